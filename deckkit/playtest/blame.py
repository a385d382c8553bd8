"""Which cards are at fault, given the times that they were tried, alone or together.

A trial fails by ordinary bad luck, or because any one of its cards spoils it: a noisy OR. Each card
has an effect on each kind of trial, which is the share of them that it spoils. Nearly all cards are
taken to be sound, so it takes repeated failures that no other card explains to accuse one. The
effects are drawn by Gibbs sampling, from a fixed seed and in a fixed order.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import exp, log, prod
from random import Random
from typing import NamedTuple

FAULTY = 0.13
"""The share of cards that are thought to have a fault, before any is played."""
_IF_SOUND, _IF_AT_FAULT = (0.8, 0.2, 0, 0, 0), (0, 0, 0.45, 0.5, 0.05)
"""How likely each effect is: none, slight, strong, severe and total.

Without the last, a card that always fails would leave a little blame each time for its neighbours.
"""
_EACH_FAULT = 0.2
"""The chance that a faulty card has any one kind of fault."""
ONE_FAULT = FAULTY * _EACH_FAULT

WHOLE = 60
"""The weight of one trial. Whole numbers add up to the same in any order."""
_USUAL_LUCK = 0.15
_GUESS_IS_WORTH = 8
"""How many trials a guess at the rate of bad luck counts as."""
_LARGEST_SIZE = 8
_MOST_SWEEPS, _FEWEST_SWEEPS, _MOST_STEPS = 240, 6, 250_000


class TrialKey(NamedTuple):
    kind: str
    group: str
    """Trials of one kind, group and size are taken to have the same luck."""
    cards: tuple[str, ...]
    failed: bool

    @property
    def size(self) -> int:
        return min(len(self.cards), _LARGEST_SIZE)


class Blame(NamedTuple):
    chance: float
    """The chance that the card has a fault."""
    prior: float
    """What `chance` would be with no evidence."""
    by_kind: Mapping[str, float]
    """The chance that it has each kind of fault."""
    is_shared: bool = False
    """Whether other cards were in any of the trials that it failed."""


def blame(trials: Mapping[TrialKey, int], most_luck: Mapping[str, float]) -> dict[str, Blame]:
    """The blame of each card that was tried. `trials` has the total weight of each.

    `most_luck` is the highest rate of failure that can pass for ordinary, for each kind of trial.
    """
    ordered = sorted(trials.items())
    found: dict[str, Blame] = {}
    # A faulty card makes luck look worse than it is, and can hide behind that. So luck is first
    # taken to be better than it looks, and then measured without the cards that stand out.
    for effort, share in ((0.25, 0.4), (0.25, 1), (1, 1)):
        suspects = {card for card, each in found.items() if each.chance > 0.5}
        luck = _BadLuck([each for each in ordered if suspects.isdisjoint(each[0].cards)], most_luck)
        found = _Sampler(ordered, luck, share).run(effort)
    return found


class _BadLuck:
    """How often a trial of sound cards fails. Where trials are few, it leans on those like them."""

    def __init__(self, trials: Iterable[tuple[TrialKey, int]], most: Mapping[str, float]) -> None:
        self.most = most
        self.weights = Counter[Hashable]()
        self.alone = Counter[tuple[str, str, bool]]()
        """The weights of the trials that a card had to itself."""
        for trial, weight in trials:
            if trial.size == 1:
                self.alone[trial.kind, trial.cards[0], trial.failed] += weight
            self.weights[trial.kind, trial.failed] += weight
            self.weights[trial.kind, trial.size, trial.failed] += weight
            self.weights[trial.kind, trial.size, trial.group, trial.failed] += weight
        self.rates: dict[Hashable, float] = {}

    def of(self, trial: TrialKey) -> float:
        if trial.size == 1:
            return self._estimate(trial, but_for=trial.cards[0])
        if (key := (trial.kind, trial.size, trial.group)) not in self.rates:
            self.rates[key] = self._estimate(trial)
        return self.rates[key]

    def _estimate(self, trial: TrialKey, but_for: str = "") -> float:
        """A card that is tried alone is no measure of its own luck, so `but_for` leaves it out."""
        guess = min(_USUAL_LUCK, 1 if but_for else self._measured(_USUAL_LUCK, trial.kind))
        for size in range(1, trial.size + 1):
            rate = self._measured(guess, trial.kind, size, but_for=but_for)
            guess = 1 - (1 - rate) * (1 - min(_USUAL_LUCK, rate / 3))
        if trial.group and not but_for:
            rate = self._measured(rate, trial.kind, trial.size, trial.group)
        rate = min(rate, self.most[trial.kind])
        # What was measured includes sound cards' slight effects, which are added again.
        slight = _IF_SOUND[1] * self.effects(trial.kind)[1]
        return max(rate / 2, 1 - (1 - rate) / (1 - slight) ** trial.size)

    def effects(self, kind: str, share: float = 1) -> tuple[float, ...]:
        """The effects that a card may have. Where failures are rare, fewer of them make a fault."""
        rate = share * min(self._measured(_USUAL_LUCK, kind), self.most[kind])
        return 0, min(0.33, 0.03 + 0.7 * rate), min(0.7, 0.3 + 1.3 * rate), 0.87, 0.995

    def _measured(self, guess: float, kind: str, *like: Hashable, but_for: str = "") -> float:
        failed, passed = (
            (self.weights[kind, *like, each] - self.alone[kind, but_for, each]) / WHOLE
            for each in (True, False)
        )
        return (failed + guess * _GUESS_IS_WORTH) / (failed + passed + _GUESS_IS_WORTH)


class _SharedFailure:
    """A failure that any of several cards may have caused."""

    __slots__ = ("success", "weight")

    def __init__(self, success: float, weight: float) -> None:
        self.success = success
        """The chance that it would have succeeded, with the effects that are now drawn."""
        self.weight = weight


class _CardRecord:
    """One card's trials of one kind."""

    def __init__(self, effects: Sequence[float]) -> None:
        self.effects = effects
        self.own_fit = [0.0] * len(effects)
        """For each effect, the log-likelihood of the trials that no other card bears on."""
        self.shared: list[_SharedFailure] = []
        self.effect = 0.0

    def add_own(self, weight: float, success: float | None) -> None:
        """Add a success; or a failure of its own, with the chance that it had of succeeding."""
        for index, effect in enumerate(self.effects):
            chance = 1 - effect if success is None else 1 - success * (1 - effect)
            self.own_fit[index] += weight * log(chance)

    def likelihoods(self) -> list[float]:
        """Each effect's likelihood, given the other cards' effects, as a share of the greatest."""
        others = [(each.success / (1 - self.effect), each.weight) for each in self.shared]
        fits = [
            own + sum(weight * log(1 - success * (1 - effect)) for success, weight in others)
            for own, effect in zip(self.own_fit, self.effects, strict=True)
        ]
        best = max(fits)
        return [exp(fit - best) for fit in fits]

    def set_effect(self, effect: float) -> None:
        if effect != self.effect:
            for each in self.shared:
                each.success *= (1 - effect) / (1 - self.effect)
            self.effect = effect


class _Sampler:
    def __init__(
        self, trials: Sequence[tuple[TrialKey, int]], luck: _BadLuck, share: float
    ) -> None:
        """`share` is how much of the measured bad luck to allow for."""
        self.random = Random(0)
        self.effects = {kind: luck.effects(kind, share) for kind in luck.most}
        self.cards = defaultdict[str, dict[str, _CardRecord]](dict)
        passed = Counter[tuple[str, str]]()
        for trial, weight in trials:
            if not trial.failed:
                for card in trial.cards:
                    passed[card, trial.kind] += weight
            elif len(trial.cards) == 1:
                self._record(trial.cards[0], trial.kind).add_own(weight / WHOLE, 1 - luck.of(trial))
            else:
                failure = _SharedFailure(1 - share * luck.of(trial), weight / WHOLE)
                for card in trial.cards:
                    self._record(card, trial.kind).shared.append(failure)
        for (card, kind), weight in passed.items():
            self._record(card, kind).add_own(weight / WHOLE, None)

    def _record(self, card: str, kind: str) -> _CardRecord:
        if kind not in (records := self.cards[card]):
            records[kind] = _CardRecord(self.effects[kind])
        return records[kind]

    def run(self, effort: float) -> dict[str, Blame]:
        steps = {card: sum(len(r.shared) for r in own.values()) for card, own in self.cards.items()}
        found = {card: self._draw(card) for card in self.cards}
        if not (sharing := [card for card in self.cards if steps[card]]):
            return found
        # The more evidence there is, the less doubt is left, and the fewer sweeps it takes.
        most = min(_MOST_SWEEPS, _MOST_STEPS // (sum(steps.values()) + 10 * len(sharing)))
        sweeps = max(2, round(effort * max(_FEWEST_SWEEPS, most)))
        draws = [[self._draw(card) for card in sharing] for _ in range(sweeps)][sweeps // 4 :]
        return found | dict(zip(sharing, map(_mean, zip(*draws, strict=True)), strict=True))

    def _draw(self, card: str) -> Blame:
        """Draw a card's effects afresh, given the others'. Returns the chances that were used."""
        records = self.cards[card]
        likelihoods = [record.likelihoods() for record in records.values()]
        sound, at_fault = (
            [[a * b for a, b in zip(prior, each, strict=True)] for each in likelihoods]
            for prior in (_IF_SOUND, _IF_AT_FAULT)
        )
        without = [(1 - _EACH_FAULT) * sum(each) for each in sound]
        either = [a + _EACH_FAULT * sum(each) for a, each in zip(without, at_fault, strict=True)]
        # The likelihoods are scaled, so at least one of these two is far from 0.
        as_sound = (1 - FAULTY) * prod(map(sum, sound))
        as_faulty = FAULTY * prod(either)
        open_to_faults = as_faulty / (as_sound + as_faulty)
        faults = [1 - a / b for a, b in zip(without, either, strict=True)]
        is_open = self.random.random() < open_to_faults
        for record, fault, *weights in zip(records.values(), faults, sound, at_fault, strict=True):
            if record.shared:
                has_it = is_open and self.random.random() < fault
                record.set_effect(self.random.choices(record.effects, weights[has_it])[0])
        return Blame(
            open_to_faults * (1 - prod(1 - fault for fault in faults)),
            FAULTY * (1 - (1 - _EACH_FAULT) ** len(records)),
            {kind: open_to_faults * fault for kind, fault in zip(records, faults, strict=True)},
        )


def _mean(draws: Sequence[Blame]) -> Blame:
    by_kind = {
        kind: sum(each.by_kind[kind] for each in draws) / len(draws) for kind in draws[0].by_kind
    }
    return Blame(sum(each.chance for each in draws) / len(draws), draws[0].prior, by_kind, True)
