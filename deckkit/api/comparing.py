"""What has changed between two versions of a deck."""

from deckkit.api.checking import read
from deckkit.api.options import FileName
from deckkit.deck.comparison import Changes, compare

__all__ = ["Changes", "compare_decks"]


def compare_decks(old: FileName, new: FileName) -> Changes:
    return compare(read(old), read(new))
