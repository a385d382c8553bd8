"""Which of a simulation's columns is fairer or shorter, and whether that is beyond luck."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import comb, sqrt
from statistics import NormalDist
from typing import NamedTuple

from deckkit.playtest import column_scores
from deckkit.playtest.column_scores import ColumnScore
from deckkit.playtest.simulation import USUAL_GAMES, SimulationRun

FALSE_VERDICTS = 0.03
"""How often luck alone may give a report any verdict, however many columns it has."""
FEWEST_GAMES = 30
"""With fewer, a figure's variance is itself too much a matter of luck."""
# With this many standard errors to spare, a real gap is found four times in five.
_TO_SPARE = 0.84


class Quality(NamedTuple):
    key: str
    score: Callable[[SimulationRun], ColumnScore]
    just_worse: Callable[[float], float]
    """The score that is worse than a given one by the least that matters."""


FAIRNESS = Quality(
    "fairness",
    lambda run: column_scores.squared_unfairness(run.tally, run.players, run.games),
    lambda square: (column_scores.root(square) + 0.01) ** 2,
)
LENGTH = Quality(
    "length", lambda run: column_scores.length(run.tally, run.games), lambda minutes: 1.02 * minutes
)


class Contest(NamedTuple):
    """Columns of one size of table that differ only in one setting."""

    setting: str | None
    """None for all of the columns, where several settings are compared."""
    held: Sequence[str]
    """The other compared settings, which these columns share, such as `rows=keep`."""
    runs: Mapping[str, SimulationRun]
    """By what sets each apart."""


class RivalResult(NamedTuple):
    """How a column stands against the best."""

    name: str
    outcome: str
    """`beyond luck`, `may be luck` or `same games`."""
    games_needed: int | None = None
    """How many games would show the gap that was seen, or the least that matters if wider."""
    is_slight: bool = False
    """Whether the gap that was seen is less than matters."""


class ContestVerdict(NamedTuple):
    contest: Contest
    quality: Quality
    best: str
    rivals: Sequence[RivalResult]


def standard_errors(chance: float, tests: int) -> float:
    """How big a gap must be, for luck to give one in any of `tests` with at most this chance."""
    return NormalDist().inv_cdf(1 - chance / 2 / max(1, tests))


def verdicts(runs: Sequence[SimulationRun], unmodelled: Collection[str]) -> list[ContestVerdict]:
    """A verdict for each size of table and each compared setting that the bots model."""
    first = runs[0].choices
    settings = [key for key in first if key not in unmodelled]
    sizes: dict[int, list[SimulationRun]] = {}
    for run in runs:
        # The others only repeat these columns' games.
        if all(run.choices[key] == first[key] for key in first if key in unmodelled):
            sizes.setdefault(run.players, []).append(run)
    qualities = (FAIRNESS, LENGTH)
    # Any column might have come out best, so every pair is a chance for luck.
    pairs = sum(comb(len(columns), 2) for columns in sizes.values())
    enough = standard_errors(FALSE_VERDICTS, len(qualities) * pairs)
    return [
        _verdict(contest, quality, enough)
        for columns in sizes.values()
        for contest in _contests(columns, settings)
        for quality in qualities
    ]


def _contests(runs: Sequence[SimulationRun], settings: Sequence[str]) -> Iterator[Contest]:
    """A contest for each setting, beside each combination of the others.

    Nothing is averaged over other settings, since a rule may do the opposite beside another.
    """
    for key in settings:
        groups: dict[tuple[str, ...], dict[str, SimulationRun]] = {}
        for run in runs:
            held = tuple(run.choices[other] for other in settings if other != key)
            groups.setdefault(held, {})[run.choices[key]] = run
        yield from (Contest(key, held, group) for held, group in groups.items())
    if len(settings) > 1:
        yield Contest(None, (), {" ".join(r.choices[key] for key in settings): r for r in runs})


def _verdict(contest: Contest, quality: Quality, enough: float) -> ContestVerdict:
    scored = {name: quality.score(run) for name, run in contest.runs.items()}
    best, *others = sorted(scored, key=lambda name: scored[name].value)
    ours, games = scored[best], contest.runs[best].games

    def result(rival: str) -> RivalResult:
        theirs = scored[rival]
        if games < FEWEST_GAMES:
            return RivalResult(rival, "may be luck", USUAL_GAMES)
        if contest.runs[rival].tally.sums == contest.runs[best].tally.sums:
            return RivalResult(rival, "same games")
        if _is_clear(ours, theirs, games, enough):
            return RivalResult(rival, "beyond luck")
        possible = ours._replace(value=max(0, ours.value))
        worse = theirs._replace(value=max(theirs.value, quality.just_worse(possible.value)))
        needed = next(
            n
            for n in column_scores.round_numbers()
            if _is_clear(possible, worse, n, enough + _TO_SPARE)
        )
        return RivalResult(rival, "may be luck", needed, worse.value > theirs.value)

    return ContestVerdict(contest, quality, best, list(map(result, others)))


def _is_clear(better: ColumnScore, worse: ColumnScore, games: int, enough: float) -> bool:
    error = sqrt(better.variance(games) + worse.variance(games))
    # Rounding alone can part two figures that never vary.
    return worse.value - better.value > enough * error + 1e-12
