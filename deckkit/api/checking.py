"""Loading and validating. A deck is checked by laying it out, so one that validates, prints."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit import games
from deckkit.core.problems import DeckError, Diagnostic, Place, Source, has_errors
from deckkit.core.progress import Progress, quietly
from deckkit.core.workers import ForkedJob
from deckkit.deck.checks import check_deck, without_ignored
from deckkit.deck.deck_files import find_decks
from deckkit.deck.expansions import combined
from deckkit.deck.model import Deck
from deckkit.deck.reader import read_deck
from deckkit.deck.repeats import repeats
from deckkit.layout.colour_checks import check_colours
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import Kit, lay_out

_LARGE = 400
DeckName = str | os.PathLike[str]


class Checked(NamedTuple):
    path: Path
    problems: list[Diagnostic]
    kit: Kit | None = None
    """None if the deck has errors, unless a draft was asked for."""


def load(deck: DeckName) -> Deck:
    """The deck in a file, or the bundled deck with this id. Raises DeckError if it has errors."""
    return load_kit(deck).deck


def load_kit(name: DeckName, finish: LayoutOptions | None = None) -> Kit:
    checked = check(one_deck(name), finish=finish)
    if not checked.kit:
        raise DeckError(checked.problems)
    return checked.kit


def validate(deck: DeckName | Deck) -> list[Diagnostic]:
    """Every problem of a deck, a folder of decks, or a Deck that `load` returned."""
    if isinstance(deck, Deck):
        return _examined(deck, [], quietly, ()).problems
    try:
        return [problem for each in check_all(find_decks(deck)) for problem in each.problems]
    except DeckError as error:
        return error.problems


def read(name: DeckName) -> Deck:
    """A deck that is not to be printed, and so need not fit its cards."""
    deck, problems = read_deck(one_deck(name))
    if has_errors(problems):
        raise DeckError(_in_order([problem for problem in problems if problem.severity == "error"]))
    return games.cards(deck.game).complete(deck)


def one_deck(name: DeckName) -> Path:
    first, *others = find_decks(name)
    if others:
        message = f"this folder holds {1 + len(others)} decks"
        raise DeckError([Place(Source(str(name))).error("no-such-deck", message, "name one")])
    return first


def check(
    path: Path,
    progress: Progress = quietly,
    others: list[Deck] | None = None,
    finish: LayoutOptions | None = None,
    draft: bool = False,
) -> Checked:
    """`others` are the expansions checked so far, and it is added to them if it is one.

    A `draft` has a kit in spite of errors. It is to be looked at, and never printed.
    """
    try:
        deck, problems = read_deck(path)
    except DeckError as error:
        return Checked(path, _in_order(error.problems))
    checked = _examined(
        games.cards(deck.game).complete(deck), problems, progress, others or (), finish, draft
    )
    if deck.base and others is not None:
        others.append(deck)
    return checked


def make_kit(
    deck: Deck, finish: LayoutOptions | None, progress: Progress = quietly
) -> tuple[Kit, list[Diagnostic]]:
    return lay_out(deck, games.kit(deck.game).draw_kit, finish, progress)


def check_all(
    paths: Iterable[Path], progress: Progress = quietly, finish: LayoutOptions | None = None
) -> Iterable[Checked]:
    """Each deck in turn. Two with one id would overwrite each other's files: an error."""
    owners: dict[str, Path] = {}
    expansions: list[Deck] = []
    for path in {os.path.realpath(path): path for path in paths}.values():
        checked = check(path, progress, expansions, finish)
        if checked.kit:
            deck = checked.kit.deck
            if (owner := owners.setdefault(deck.id, path)) != path:
                message = f"the id {deck.id} is also that of {owner}"
                clash = deck.header.at("id").error(
                    "duplicate-id", message, "give each deck its own"
                )
                checked = Checked(path, _in_order([clash, *checked.problems]))
        yield checked


def check_together(
    base: DeckName, expansions: Sequence[DeckName], progress: Progress = quietly
) -> list[Checked]:
    """A deck and its expansions, with any that those build on."""
    paths = [one_deck(base), *(path for name in expansions for path in find_decks(name))]
    checked = list(check_all(paths, progress))
    if not all(each.kit for each in checked):
        return checked
    decks = combined([each.kit.deck for each in checked if each.kit])
    return checked if len(decks) == len(checked) else list(check_all([d.path for d in decks]))


def load_together(base: DeckName, expansions: Sequence[DeckName]) -> list[Deck]:
    checked = check_together(base, expansions)
    if problems := [problem for each in checked if not each.kit for problem in each.problems]:
        raise DeckError(problems)
    return [each.kit.deck for each in checked if each.kit]


def base_of(expansion: DeckName) -> str:
    return str(read(find_decks(expansion)[0]).lineage[0].path)


def is_large(deck: Deck) -> bool:
    """Enough so to repay starting another process."""
    return len(deck.cards) > _LARGE


def _examined(
    deck: Deck,
    problems: list[Diagnostic],
    progress: Progress,
    others: Sequence[Deck],
    finish: LayoutOptions | None = None,
    draft: bool = False,
) -> Checked:
    problems = [*problems, *check_deck(deck), *games.cards(deck.game).check(deck)]
    relations = _relations(deck, others)
    with ForkedJob(lambda: list(repeats(deck, relations)), is_large(deck)) as repeated:
        kit, met = make_kit(deck, finish, progress) if deck.colours else (None, [])
        problems += repeated.result()
    problems += () if deck.base else check_colours(deck)
    problems += met
    problems = _in_order(without_ignored(deck, problems))
    return Checked(deck.path, problems, None if has_errors(problems) and not draft else kit)


def _relations(deck: Deck, others: Sequence[Deck]) -> list[Deck]:
    """The decks that this one may be shuffled with. A repeat is the later deck's fault."""
    game = deck.lineage[0].path.resolve()
    found = {each.path.resolve(): each for each in deck.lineage[:-1]}
    for other in others if deck.base else ():
        paths = [each.path.resolve() for each in other.lineage]
        if paths[0] == game and deck.path.resolve() not in paths:
            found.setdefault(paths[-1], other)
    return list(found.values())


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    return sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line, p.column))
