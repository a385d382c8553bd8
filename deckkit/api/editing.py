"""Changes that deckkit makes to a user's deck when it is asked to."""

from pathlib import Path

from deckkit import games
from deckkit.api.checking import read
from deckkit.deck import editing


def fix_deck(path: Path) -> dict[int, str]:
    """Make each correction of which there is no doubt. Returns the new lines, by number."""
    return editing.mend(path, games.formats())


def pin_ids(path: Path) -> int:
    """Write in each card's id. Returns how many. Raises DeckError if the deck has errors."""
    return editing.pin_ids(read(path))
