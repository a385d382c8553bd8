"""Which decks a command's arguments mean."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit.api.options import FileName, OptionError
from deckkit.core.problems import DeckError, Diagnostic, Place, Source, listed
from deckkit.deck import deck_files


class FoundDecks(NamedTuple):
    paths: list[Path]
    problems: list[Diagnostic]
    """An error for each name that means no deck."""
    notes: list[str]
    """What was assumed, where no deck was named."""


def find_decks(names: Sequence[str]) -> FoundDecks:
    """The decks with these names. With none: those in this folder, or else the starters."""
    if not names:
        return _usual_decks()
    found = FoundDecks([], [], [])
    for name in names:
        try:
            found.paths.extend(deck_files.find_decks(name))
        except DeckError as error:
            found.problems.extend(error.problems)
    return found


def _usual_decks() -> FoundDecks:
    if here := deck_files.decks_here():
        return FoundDecks(here, [], [])
    starters = deck_files.starters()
    ids = listed((path.stem for path in starters), "and")
    notes = [f"No deck.yaml or decks/ here, so using the starter decks, {ids}."]
    if others := deck_files.likely_decks():
        names = listed(map(str, others[:3]))
        notes.append(f"To use {names} instead, give its name after the command.")
    return FoundDecks(starters, [], notes)


def one_deck(name: FileName) -> Path:
    first, *others = deck_files.find_decks(name)
    if others:
        message = f"this folder holds {1 + len(others)} decks"
        raise DeckError([Place(Source(str(name))).error("no-such-deck", message, "name one")])
    return first


def base_of(expansion: FileName) -> str:
    """The path of the base game of an expansion, or of the first in a folder of them."""
    from deckkit.api.checking import read

    return str(read(deck_files.find_decks(expansion)[0]).lineage[0].path)


def deck_to_play(expansions: Sequence[str]) -> str:
    """The game that is meant when none is named."""
    if expansions:
        return base_of(expansions[0])
    if len(here := deck_files.decks_here()) == 1:
        return str(here[0])
    choices = listed(map(str, here) if here else (path.stem for path in deck_files.starters()))
    raise OptionError("GAME", f"say which to play: {choices}")
