"""Loading and validating. A deck is checked by laying it out, so one that validates, prints."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit import games
from deckkit.api.finding import one_deck
from deckkit.api.options import FileName
from deckkit.core.problems import DeckError, Diagnostic, has_errors
from deckkit.core.progress import Progress, quietly
from deckkit.core.workers import ForkedJob
from deckkit.deck.checks import check_deck, without_ignored
from deckkit.deck.deck_files import find_decks
from deckkit.deck.edited import reread
from deckkit.deck.expansions import combined
from deckkit.deck.model import Deck
from deckkit.deck.reader import deck_from_data, read_deck
from deckkit.deck.repeats import repeats
from deckkit.deck.set_counts import pieces_in_words
from deckkit.deck.sets import check_sets, missing_faces
from deckkit.layout.colour_checks import check_colours
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import DrawKit, Kit, lay_out
from deckkit.layout.pictures.card_pictures import check_card_pictures

_LARGE = 400


class Checked(NamedTuple):
    path: Path
    problems: list[Diagnostic]
    kit: Kit | None = None
    """None if the deck has errors, unless a draft was asked for."""
    layout_problems: Sequence[Diagnostic] = ()
    """The problems that were met in drawing the kit."""

    def valid_kit(self) -> Kit:
        if not self.kit:
            raise DeckError(self.problems)
        return self.kit

    def pieces_in_words(self) -> str:
        return pieces_in_words([self.valid_kit().deck])


class CheckOptions(NamedTuple):
    layout: LayoutOptions | None = None
    progress: Progress = quietly
    processes: int = 1
    draft: bool = False
    """Whether to give a kit in spite of errors. It is to be looked at, and never printed."""
    answers: bool = False
    """Whether to check the deck's answers file too, which printing has no use for."""


_USUAL = CheckOptions()


def read(name: FileName) -> Deck:
    """A deck that is not to be printed, and so need not fit its cards."""
    deck = read_deck(one_deck(name), games.formats())
    if errors := [problem for problem in deck.reading_problems if problem.severity == "error"]:
        raise DeckError(_in_order(errors))
    return completed(deck)


def load_data(data: Mapping[str, object], folder: Path) -> Deck:
    """A deck from Python's own values. Raises DeckError if it has errors."""
    return check_alone(deck_from_data(data, folder, games.formats()), _USUAL).valid_kit().deck


def completed(deck: Deck) -> Deck:
    """The deck with the defaults that only its game can work out."""
    complete = games.find(deck.game).printing().complete
    return complete(deck) if complete else deck


def drawer_of(deck: Deck) -> DrawKit:
    return games.find(deck.game).printing().draw_kit


def deck_or_path(deck: FileName | Deck) -> Path | Deck:
    return deck if isinstance(deck, Deck) else one_deck(deck)


def load_kit(deck: FileName | Deck, options: CheckOptions = _USUAL) -> Kit:
    """Raises DeckError if the deck has errors."""
    return check(deck_or_path(deck), options).valid_kit()


def check(deck: Path | Deck, options: CheckOptions = _USUAL) -> Checked:
    return next(check_all([deck], options))


def check_alone(deck: Deck, options: CheckOptions) -> Checked:
    """Check a deck that is already read, on its own."""
    return _examine(completed(deck), (), options)


def check_all(decks: Iterable[Path | Deck], options: CheckOptions = _USUAL) -> Iterator[Checked]:
    """Check each deck in turn, and each expansion against those before it."""
    return map(DeckChecker(options).check, without_doubles(decks))


def without_doubles(decks: Iterable[Path | Deck]) -> list[Path | Deck]:
    return [*{id(d) if isinstance(d, Deck) else os.path.realpath(d): d for d in decks}.values()]


def read_afresh(given: Path | Deck) -> Deck:
    """A deck as its file, or its program's changes, now have it. Raises DeckError."""
    return reread(given) if isinstance(given, Deck) else read_deck(given, games.formats())


class DeckChecker:
    """Checks decks one after another, and remembers what later ones must not clash with."""

    def __init__(self, options: CheckOptions) -> None:
        self._options = options
        self._expansions: list[Deck] = []
        self.owners: dict[str, Path] = {}
        """The file of each id that a valid deck has."""

    def check(self, given: Path | Deck) -> Checked:
        try:
            deck = read_afresh(given)
        except DeckError as error:
            path = given.path if isinstance(given, Deck) else given
            return Checked(path, _in_order(error.problems))
        deck = completed(deck)
        checked = _examine(deck, self._expansions, self._options)
        if deck.base:
            self._expansions.append(deck)
        if checked.kit and deck.id in self.owners:
            clash = id_clash(deck, self.owners[deck.id])
            return Checked(deck.path, _in_order([clash, *checked.problems]))
        if checked.kit:
            self.owners[deck.id] = deck.path
        return checked


def id_clash(deck: Deck, owner: Path) -> Diagnostic:
    """The error for a deck whose files would overwrite those of an earlier one."""
    message = f"the id {deck.id} is also that of {owner}"
    return deck.header.at("id").error("duplicate-id", message, "give each deck its own")


def check_together(
    base: FileName | Deck, expansions: Sequence[FileName | Deck], options: CheckOptions = _USUAL
) -> list[Checked]:
    """Check a deck and its expansions, with any that those build on."""
    given = [deck_or_path(base)]
    for expansion in expansions:
        given += [expansion] if isinstance(expansion, Deck) else find_decks(expansion)
    checked = list(check_all(given, options))
    if not all(each.kit for each in checked):
        return checked
    decks = combined([each.valid_kit().deck for each in checked])
    return checked if len(decks) == len(checked) else list(check_all(decks, options))


def load_together(base: FileName, expansions: Sequence[FileName], processes: int) -> list[Deck]:
    checked = check_together(base, expansions, CheckOptions(processes=processes))
    if problems := [problem for each in checked if not each.kit for problem in each.problems]:
        raise DeckError(problems)
    return [each.valid_kit().deck for each in checked]


def _is_worth_a_process(deck: Deck, processes: int) -> bool:
    """Whether a second process is allowed, and the deck is large enough to repay starting it."""
    return processes > 1 and len(deck.all_cards) > _LARGE


def _examine(deck: Deck, others: Sequence[Deck], options: CheckOptions) -> Checked:
    game = games.find(deck.game)
    printing, set_problems = game.printing(), list(check_sets(deck, game.parts))
    problems = [*deck.reading_problems, *check_deck(deck), *set_problems, *printing.check(deck)]
    relations = _relations(deck, others)
    kit, layout_problems = None, list[Diagnostic]()
    fork = _is_worth_a_process(deck, options.processes)
    with ForkedJob(lambda: list(repeats(deck, relations)), fork) as repeated:
        # A theme that stands in for a faulty one lacks the faces that only that one has.
        if deck.colours and not set_problems and not missing_faces(deck):
            kit, layout_problems = lay_out(
                deck, printing.draw_kit, options.layout, options.progress
            )
        problems += repeated.result()
    if not deck.base:
        problems += check_colours(deck)
    if options.answers and any("answers" in each.header for each in deck.lineage):
        from deckkit.deck.answers import check_answers

        problems += check_answers(deck)
    if options.layout and options.layout.decode_later and has_errors(problems + layout_problems):
        # Nothing will be drawn, and one run should find every problem.
        problems += check_card_pictures(deck)
    problems = _in_order(without_ignored(deck, problems + layout_problems))
    if has_errors(problems) and not options.draft:
        kit = None
    return Checked(deck.path, problems, kit, layout_problems)


def _relations(deck: Deck, others: Sequence[Deck]) -> list[Deck]:
    """The decks that this one may be shuffled with. A repeat is the later deck's fault."""
    if not deck.base:
        return []
    game = deck.lineage[0].real_path
    found = {each.real_path: each for each in deck.lineage[:-1]}
    for other in others:
        paths = [each.real_path for each in other.lineage]
        if paths[0] == game and deck.real_path not in paths:
            found.setdefault(paths[-1], other)
    return list(found.values())


def _in_order(problems: list[Diagnostic]) -> list[Diagnostic]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    return sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line, p.column))
