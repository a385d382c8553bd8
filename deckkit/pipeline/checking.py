"""Loading and validating. A deck is checked by laying it out, so one that validates, prints."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from deckkit import games
from deckkit.deck.checks import check_deck, without_ignored
from deckkit.deck.finding import find_decks
from deckkit.deck.model import Deck
from deckkit.deck.reader import read_deck
from deckkit.layout.kit import Kit, Progress
from deckkit.layout.studio import Studio
from deckkit.problems import DeckError, Diagnostic, Place, Source, has_errors

DeckName = str | os.PathLike[str]


class Checked(NamedTuple):
    path: Path
    problems: list[Diagnostic]
    kit: Kit | None = None
    """None if the deck has errors."""


def quietly(doing: str, done: int, total: int) -> None:
    """Progress that nobody is watching."""


def load(deck: DeckName) -> Deck:
    """The deck in a file, or the bundled deck with this id. Raises DeckError if it has errors."""
    first, *others = find_decks(deck)
    if others:
        message = f"this folder holds {1 + len(others)} decks"
        raise DeckError([Place(Source(str(deck))).error("no-such-deck", message, "name one")])
    checked = check(first)
    if not checked.kit:
        raise DeckError(checked.problems)
    return checked.kit.studio.deck


def validate(deck: DeckName | Deck) -> list[Diagnostic]:
    """Every problem of a deck, a folder of decks, or a Deck that `load` returned."""
    if isinstance(deck, Deck):
        return _examined(deck, [], quietly).problems
    try:
        return [problem for each in check_all(find_decks(deck)) for problem in each.problems]
    except DeckError as error:
        return error.problems


def check(path: Path, progress: Progress = quietly) -> Checked:
    try:
        deck, problems = read_deck(path)
    except DeckError as error:
        return Checked(path, _in_order(error.problems))
    return _examined(games.cards(deck.game).complete(deck), problems, progress)


def check_all(paths: Iterable[Path], progress: Progress = quietly) -> Iterable[Checked]:
    """Each deck in turn. Two with one id would overwrite each other's files: an error."""
    owners: dict[str, Path] = {}
    for path in {os.path.realpath(path): path for path in paths}.values():
        checked = check(path, progress)
        if checked.kit:
            deck = checked.kit.studio.deck
            if (owner := owners.setdefault(deck.id, path)) != path:
                message = f"the id {deck.id} is also that of {owner}"
                clash = deck.header.at("id").error(
                    "duplicate-id", message, "give each deck its own"
                )
                checked = Checked(path, _in_order([clash, *checked.problems]))
        yield checked


def _examined(deck: Deck, problems: list[Diagnostic], progress: Progress) -> Checked:
    problems = [*problems, *check_deck(deck), *games.cards(deck.game).check(deck)]
    kit = None
    if deck.colours:
        studio = Studio(deck)
        kit = games.kit(deck.game).make(studio, progress)
        problems += studio.problems
    problems = _in_order(without_ignored(deck, problems))
    return Checked(deck.path, problems, None if has_errors(problems) else kit)


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    return sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line, p.column))
