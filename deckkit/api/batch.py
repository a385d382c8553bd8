"""Doing one job for several decks, so that one deck's errors do not stop the others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from deckkit import games
from deckkit.api.checking import (
    Checked,
    CheckOptions,
    DeckChecker,
    check_alone,
    check_together,
    read_afresh,
    without_doubles,
)
from deckkit.api.finding import base_of, one_deck
from deckkit.api.options import FileName, OptionError
from deckkit.api.results import Result
from deckkit.core.problems import DeckError, Diagnostic, Refusal, listed, whole_file
from deckkit.core.progress import Progress, quietly
from deckkit.core.workers import ForkedJob
from deckkit.deck.model import Deck
from deckkit.deck.reader import read_deck
from deckkit.deck.selection import Selection
from deckkit.layout.pictures.card_pictures import has_card_pictures

Made = TypeVar("Made", covariant=True)


class Batch(NamedTuple):
    """The decks that a job is for."""

    decks: Sequence[Path | Deck]
    expansions: Sequence[FileName | Deck] = ()
    """If there are any, there is one deck, and the job is done once for them all together."""


@dataclass(frozen=True)
class Done(Generic[Made]):
    made: Made


class Failed(NamedTuple):
    path: Path
    error: DeckError | Refusal

    @property
    def problems(self) -> list[Diagnostic]:
        if isinstance(self.error, DeckError):
            return self.error.problems
        return [self.error.problem(self.path)]


class Passed(NamedTuple):
    """Stands for `Checked`, for a deck with no errors whose kit was left in another process."""

    path: Path
    problems: list[Diagnostic]


class Skipped(NamedTuple):
    """A deck for which there was nothing to do, though there was for others."""

    path: Path
    reason: str


class NothingToDo(Refusal):
    """A deck has none of what was asked for. Among several decks, that is no error."""


Step = Checked | Passed | Done[Made] | Failed | Skipped
"""What a batch reports as it goes. A job is done, or fails, only for decks that have kits."""


class HasResult(Protocol):
    def result(self) -> Result: ...


def step_result(step: Step[HasResult]) -> Result:
    """The files and problems of one step."""
    if isinstance(step, Done):
        return step.made.result()
    if isinstance(step, Skipped):
        return Result(problems=[whole_file(step.path).warning("skipped", step.reason, "")])
    return Result(problems=step.problems)


def base_for(names: Sequence[str], expansions: Sequence[str]) -> Batch:
    """The batch for expansions that are shuffled into the deck named, or else their own base."""
    if len(names) > 1:
        raise OptionError("--with", "name one base deck, and repeat --with")
    return Batch([one_deck(names[0] if names else base_of(expansions[0]))], expansions)


def selections(batch: Batch, selection: Selection) -> Callable[[Deck], Selection]:
    """Gives each deck's share of a selection: it is not asked for another deck's tags and ids.

    A name that none of the decks has is left in, for each to refuse.
    """
    if len(batch.decks) == 1 or not any(selection[:3]):
        return lambda _: selection
    nowhere = selection
    for given in batch.decks:
        # A deck that cannot be read shows its errors when its turn comes.
        with suppress(DeckError):
            deck = given if isinstance(given, Deck) else read_deck(given, games.formats())
            nowhere = nowhere.unknown_to(deck)

    def share_of(deck: Deck) -> Selection:
        own = selection.without_names(selection.unknown_to(deck).without_names(nowhere))
        if (asked := [*selection.tags, *selection.ids]) and not (own.tags or own.ids):
            raise NothingToDo(f"{deck.id} has no card for {listed(asked)}", "leave that deck out")
        return own

    return share_of


def skipping(steps: Iterable[Step[Made]]) -> Iterator[Step[Made]]:
    """The steps, with those decks skipped that had nothing to do, unless none had anything."""
    lacking, any_done = list[Failed](), False
    for step in steps:
        any_done |= isinstance(step, Done)
        if isinstance(step, Failed) and isinstance(step.error, NothingToDo):
            lacking.append(step)
        else:
            yield step
    if any_done:
        yield from (Skipped(path, str(error.args[0])) for path, error in lacking)
    else:
        yield from lacking[:1]


def for_each_deck(
    batch: Batch,
    job: Callable[[Sequence[Checked], Progress], Made],
    options: CheckOptions,
    finish: Callable[[Made], object] | None = None,
) -> Iterator[Step[Made]]:
    """Check each deck, and do `job` for those that have no errors.

    A job that writes nothing gives its writing as `finish`. Every second deck may then be checked
    and drawn in another process, beside the deck before it.
    """

    def steps(group: Sequence[Checked]) -> Iterator[Step[Made]]:
        yield from group
        if all(checked.kit for checked in group):
            yield _outcome(group[0].path, partial(job, group, options.progress), finish)

    if batch.expansions:
        yield from steps(check_together(batch.decks[0], batch.expansions, options))
        return
    checker, decks = DeckChecker(options), without_doubles(batch.decks)
    for first, second in zip_longest(decks[::2], decks[1::2]):
        fork = bool(second and finish and options.processes > 1)
        with ForkedJob(partial(_done_apart, second, job, options), fork) as forked:
            yield from steps([checker.check(first)])
            apart = forked.result_if_forked()
        if apart and apart.deck_id not in checker.owners:
            checker.owners[apart.deck_id] = apart.path
            yield Passed(apart.path, apart.problems)
            yield _outcome(apart.path, apart.result, finish)
        elif second:
            yield from steps([checker.check(second)])


class _DoneApart(NamedTuple, Generic[Made]):
    path: Path
    deck_id: str
    problems: list[Diagnostic]
    made: Made

    def result(self) -> Made:
        return self.made


def _done_apart(
    given: Path | Deck, job: Callable[[Sequence[Checked], Progress], Made], options: CheckOptions
) -> _DoneApart[Made] | None:
    """A deck's whole job. If this gives None or raises, the deck is done again in its turn."""
    deck = read_afresh(given)
    # An expansion is checked against those before it. Pictures are drawn as they are written.
    if deck.base or has_card_pictures(deck):
        return None
    checked = check_alone(deck, options._replace(progress=quietly, processes=1))
    if not checked.kit:
        return None
    return _DoneApart(deck.path, deck.id, checked.problems, job([checked], quietly))


def _outcome(
    path: Path, work: Callable[[], Made], finish: Callable[[Made], object] | None
) -> Done[Made] | Failed:
    try:
        made = work()
        if finish:
            finish(made)
    except (DeckError, Refusal) as error:
        return Failed(path, error)
    return Done(made)
