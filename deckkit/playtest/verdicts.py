"""Which of a simulation's columns is fairer or shorter, and whether that is beyond luck."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import comb, sqrt
from statistics import NormalDist
from typing import NamedTuple

from deckkit.playtest import scores
from deckkit.playtest.scores import ColumnScore
from deckkit.playtest.simulation import USUAL_GAMES, SimulationRun

FALSE_VERDICTS = 0.04
"""The most often that luck alone may give a report any verdict, however many columns it has."""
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
    lambda run: scores.squared_unfairness(run.tally, run.players, run.games),
    lambda square: (scores.root(square) + 0.01) ** 2,
)
LENGTH = Quality(
    "length", lambda run: scores.length(run.tally, run.games), lambda minutes: 1.02 * minutes
)


class Contender(NamedTuple):
    """One value of a compared setting, with each column that has it; or one whole column."""

    name: str
    runs: Sequence[SimulationRun]

    def score(self, quality: Quality) -> ColumnScore:
        return scores.mean_score([quality.score(run) for run in self.runs])

    def played_as(self, other: "Contender") -> bool:
        """Whether the games were the very same, as they are if a rule never comes into play."""
        return [run.tally.sums for run in self.runs] == [run.tally.sums for run in other.runs]


class Contest(NamedTuple):
    setting: str | None
    """None if whole columns are compared, which differ in several settings."""
    contenders: Sequence[Contender]


class RivalResult(NamedTuple):
    """How a contender stands against the best."""

    contender: Contender
    outcome: str
    """`beyond luck`, `may be luck` or `same games`."""
    games_needed: int | None = None
    """To show the gap that was seen, or else the least that matters, if that is more."""
    is_slight: bool = False
    """Whether the gap that was seen is less than matters."""


class ContestVerdict(NamedTuple):
    contest: Contest
    quality: Quality
    best: Contender
    rivals: Sequence[RivalResult]


def standard_errors(chance: float, tests: int) -> float:
    """How big a gap must be, for luck to give one in any of `tests` with at most this chance."""
    return NormalDist().inv_cdf(1 - chance / 2 / max(1, tests))


def verdicts(runs: Sequence[SimulationRun], unmodelled: Collection[str]) -> list[ContestVerdict]:
    """For each size of table and each compared setting that the bots model."""
    contests = [
        contest
        for players in dict.fromkeys(run.players for run in runs)
        for contest in _contests([run for run in runs if run.players == players], unmodelled)
    ]
    qualities = (FAIRNESS, LENGTH)
    # Any contender might have come out best, so every pair is a chance for luck.
    pairs = sum(comb(len(contest.contenders), 2) for contest in contests)
    enough = standard_errors(FALSE_VERDICTS, len(qualities) * pairs)
    return [_verdict(contest, quality, enough) for contest in contests for quality in qualities]


def _contests(runs: Sequence[SimulationRun], unmodelled: Collection[str]) -> Iterator[Contest]:
    settings = [key for key in runs[0].choices if key not in unmodelled]
    for key in settings:
        yield Contest(key, _grouped(runs, [key]))
    if len(settings) > 1:
        yield Contest(None, _grouped(runs, settings))


def _grouped(runs: Sequence[SimulationRun], settings: Sequence[str]) -> list[Contender]:
    groups: dict[str, list[SimulationRun]] = {}
    for run in runs:
        groups.setdefault(" ".join(run.choices[key] for key in settings), []).append(run)
    return [Contender(*group) for group in groups.items()]


def _verdict(contest: Contest, quality: Quality, enough: float) -> ContestVerdict:
    scored = {c.name: c.score(quality) for c in contest.contenders}
    best, *others = sorted(contest.contenders, key=lambda each: scored[each.name].value)
    ours, games = scored[best.name], best.runs[0].games

    def result(rival: Contender) -> RivalResult:
        theirs = scored[rival.name]
        if games < FEWEST_GAMES:
            return RivalResult(rival, "may be luck", USUAL_GAMES)
        if rival.played_as(best):
            return RivalResult(rival, "same games")
        if _is_clear(ours, theirs, games, enough):
            return RivalResult(rival, "beyond luck")
        possible = ours._replace(value=max(0, ours.value))
        worse = theirs._replace(value=max(theirs.value, quality.just_worse(possible.value)))
        needed = next(
            n for n in scores.round_numbers() if _is_clear(possible, worse, n, enough + _TO_SPARE)
        )
        return RivalResult(rival, "may be luck", needed, worse.value > theirs.value)

    return ContestVerdict(contest, quality, best, list(map(result, others)))


def _is_clear(better: ColumnScore, worse: ColumnScore, games: int, enough: float) -> bool:
    error = sqrt(better.variance(games) + worse.variance(games))
    # Rounding alone can part two figures that never vary.
    return worse.value - better.value > enough * error + 1e-12
