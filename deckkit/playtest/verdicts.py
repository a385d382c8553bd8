"""The advice on each text, from its blame; and how many more games the rest would take."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from math import exp, factorial
from typing import NamedTuple

from deckkit.playtest.blame import FAULTY, ONE_FAULT, Blame, blame
from deckkit.playtest.evidence import DISLIKED, Evidence, TextRecord, TroubleKind

FEWEST_PLAYS = 3
CHANCE_TO_CUT, CHANCE_TO_WATCH = 0.85, 0.3
WELL_JUDGED = 0.9
"""The share of a deck that should be judged. The last few cards would take as long as the rest."""
_DISLIKED = TroubleKind("not enjoyed", "marked a dud {failed} {failed|time|times}", "", 0.15)
_PLAYS_TO_A_DUD = 5
"""One dud mark is forgiven for each so many plays."""
_TRIES_AT_USUAL_PACE = 10
_SUSPECT_FROM = 1.3
"""How many times likelier than before a fault must be, for `--focus` to deal its card again.

It is low, since a single round in which nobody matches says little, and must be followed up.
"""
_UNTRIED = Blame(FAULTY, FAULTY, {})


class Verdict(NamedTuple):
    advice: str
    """cut, watch or keep."""
    is_thin: bool
    """Whether it is kept only for lack of evidence."""
    blame: Blame
    troubles: Sequence[str]
    """The kinds of trouble that it is cut or watched for, the likeliest first."""

    @property
    def rank(self) -> tuple[int, float]:
        """Sorts the worst first."""
        return ("cut", "watch", "keep").index(self.advice), -self.blame.chance

    @property
    def is_suspect(self) -> bool:
        """Whether its record counts against it, though not yet enough for a cut."""
        is_doubtful = max(self.blame.by_kind.values(), default=0) > _SUSPECT_FROM * ONE_FAULT
        return self.advice == "watch" or (self.advice == "keep" and is_doubtful)


class GamesNeeded(NamedTuple):
    as_dealt: int
    with_focus: int


def trouble_kinds(evidence: Evidence) -> dict[str, TroubleKind]:
    return {**evidence.playtest.kinds, DISLIKED: _DISLIKED}


def verdicts_of(evidence: Evidence) -> dict[TextRecord, Verdict]:
    most_luck = {key: kind.most_luck for key, kind in trouble_kinds(evidence).items()}
    blames = blame(evidence.trials, most_luck)
    return {
        record: _verdict(record, blames.get(record.name_as(record.text), _UNTRIED))
        for record in evidence.records.values()
    }


def _verdict(record: TextRecord, blame: Blame) -> Verdict:
    counts, chances = record.recent, blame.by_kind
    is_disliked = counts["dud"] - counts["great"] > counts["played"] // _PLAYS_TO_A_DUD
    if blame.chance >= CHANCE_TO_CUT and max(counts["played"], counts["dud"]) >= FEWEST_PLAYS:
        advice = "cut"
    elif blame.chance >= CHANCE_TO_WATCH or is_disliked:
        advice = "watch"
    else:
        is_thin = counts["tried"] < FEWEST_PLAYS or blame.chance > blame.prior
        return Verdict("keep", is_thin, blame, ())
    failed = [
        kind for kind in sorted(chances, key=lambda k: -chances[k]) if record.trials[kind, True]
    ]
    troubles = [
        kind
        for kind in failed
        if (kind == DISLIKED and is_disliked)
        or (blame.chance >= CHANCE_TO_WATCH and chances[kind] >= chances[failed[0]] / 2)
    ]
    return Verdict(advice, False, blame, troubles)


def games_needed(verdicts: dict[TextRecord, Verdict], games: int) -> GamesNeeded | None:
    """How many more games would judge nine texts in ten. None if nothing was played."""
    by_key = defaultdict[str, list[TextRecord]](list)
    for record in verdicts:
        if record.line:
            by_key[record.text_key].append(record)
    played = Counter({key: sum(r.counts["tried"] for r in own) for key, own in by_key.items()})
    if not played.total():
        played = Counter({key: sum(r.counts["played"] for r in own) for key, own in by_key.items()})
    if not played.total():
        return None
    lacking = Counter[tuple[float, int]]()
    in_order: list[tuple[float, list[int]]] = []
    for key, records in by_key.items():
        # Each colour comes up at its own pace, but a few games say little of that.
        usual_pace = played.total() / len(by_key) / games
        pace = (played[key] + _TRIES_AT_USUAL_PACE) / (games + _TRIES_AT_USUAL_PACE / usual_pace)
        needs = [max(1, FEWEST_PLAYS - r.recent["tried"]) for r in records if verdicts[r].is_thin]
        lacking.update((pace / len(records), need) for need in needs)
        in_order.append((pace, needs))
    allowed = round((1 - WELL_JUDGED) * sum(map(len, by_key.values())), 6)
    as_dealt = next(n for n in _round_numbers() if _still_thin(lacking, n) <= allowed)
    with_focus = next(n for n in _round_numbers() if _still_thin_in_order(in_order, n) <= allowed)
    return GamesNeeded(as_dealt, min(as_dealt, with_focus))


def _still_thin_in_order(colours: Iterable[tuple[float, list[int]]], games: int) -> float:
    """How many texts would lack tries if the least tried were always dealt first."""
    return sum(min(len(needs), max(0, sum(needs) - pace * games)) for pace, needs in colours)


def _still_thin(lacking: Counter[tuple[float, int]], games: int) -> float:
    """How many texts would still lack tries, each of which comes at random at its own rate."""
    return sum(
        texts * exp(-rate * games) * (rate * games) ** tries / factorial(tries)
        for (rate, need), texts in lacking.items()
        for tries in range(need)
    )


def _round_numbers() -> Iterable[int]:
    """0 to 19, and then numbers of two figures, since an estimate is good for no more."""
    yield from range(20)
    for power in count():
        yield from (n * 10**power for n in (*range(20, 100, 5), *range(100, 200, 10)))
