"""Finding the decks in a folder that build on another."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from deckkit import games
from deckkit.api.workspace.folder import Folder
from deckkit.core.files import read_source
from deckkit.core.problems import DeckError
from deckkit.deck.editions.settings import originals_of
from deckkit.deck.model import Deck
from deckkit.deck.reader import read_deck


def expansions_of(folder: Folder, base: Path) -> dict[str, Deck]:
    """The folder's decks that build on this one, directly or not, by their names there."""
    return {
        name: deck
        for name, deck in decks_mentioning(folder, "extends")
        if any(each.real_path == base.resolve() for each in deck.lineage[:-1])
    }


def built_on(folder: Folder, name: str) -> list[str]:
    """The titles of the folder's expansions and editions that could not be read without this."""
    found, path = [], folder.file(name).resolve()
    for _, deck in decks_mentioning(folder, "extends", "translates"):
        needed = [each for base in deck.lineage for each in originals_of(base)]
        if deck.real_path != path and any(each.real_path == path for each in needed):
            found.append(f"{deck.title} ({deck.language})" if deck.edition else deck.title)
    return found


def decks_mentioning(folder: Folder, *keys: str) -> Iterator[tuple[str, Deck]]:
    """The readable decks whose text has one of these keys. The rest are not read as decks."""
    for name in folder.decks():
        with suppress(DeckError):
            path = folder.file(name)
            if any(key in line.lower() for line in read_source(path).lines for key in keys):
                yield name, read_deck(path, games.formats())
