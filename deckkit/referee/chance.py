"""All that the rules cannot work out for themselves: rolls, draws and the matcher's verdicts.

Each outcome is logged, so a replay needs no generator or matcher, and outlives changes to both.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, TypeVar

from deckkit.referee.known_answers import Spellings, find_answer, find_mistyped
from deckkit.referee.matching import compare_answers

Option = TypeVar("Option", str, int)
VERDICTS = ("same", "close", "different")
Held = tuple[int, str]
"""A seat, and an entry on its list."""
DealingOrder = Mapping[str, Mapping[str, int]]
"""For each card, and each text on it, how soon it is to be dealt. The lowest come first."""


class Ruling(NamedTuple):
    """A table's decision on whether two answers are one."""

    answer: str
    other: str
    same: bool


class KnownSpellings(NamedTuple):
    """The answers that a deck gives more than one spelling of."""

    names: Sequence[Spellings] = ()
    """Those of its cast, each of whom is certainly one person."""
    answers: Sequence[Spellings] = ()
    """Those for the text in play. A table may disagree that they are one."""


class Chance(ABC):
    @abstractmethod
    def pick(self, options: Sequence[Option]) -> Option: ...

    def draw(self, pile: list[str], text_key: str = "") -> str:
        """Take a card out of `pile`. Drawing at random is as good as shuffling first.

        `text_key` is the text on it that will be played, if that is known.
        """
        pile.remove(card := self.pick(pile))
        return card

    @abstractmethod
    def compare(self, answer: str, others: Sequence[str]) -> Sequence[str]:
        """One of VERDICTS for each of `others`."""

    def suggest(self, answer: str, others: Sequence[str]) -> Sequence[str]:
        """As `compare`, with the deck's and the tables' pairs. People must be able to object."""
        return self.compare(answer, others)

    def remember(self, ruling: Ruling) -> None:  # noqa: B027 (only a logged game has a use for it)
        """Note what the table has decided."""

    def is_repeat(self, answer: str, others: Sequence[str]) -> bool:
        return "same" in self.compare(answer, others)

    def find_matches(
        self, answer: str, lists: Mapping[int, list[str]], reader: int
    ) -> tuple[list[Held], list[Held]]:
        """The entries on others' lists that seem the same as the reader's answer; and the close."""
        held = [(seat, text) for seat, own in lists.items() if seat != reader for text in own]
        verdicts = list(zip(held, self.suggest(answer, [text for _, text in held]), strict=True))
        same = [pair for pair, verdict in verdicts if verdict == "same"]
        return same, [pair for pair, verdict in verdicts if verdict == "close"]


class RandomChance(Chance):
    """Luck for one action of a real game. `outcomes` and `ruling` are then for its log."""

    def __init__(
        self,
        random: Random,
        language: str,
        rulings: Callable[[], Sequence[Ruling]] = tuple,
        spellings: Callable[[], KnownSpellings] = KnownSpellings,
        order: DealingOrder | None = None,
    ) -> None:
        """`rulings` and `spellings` are functions, since few actions need either."""
        self.random = random
        self.language = language
        self.earlier_rulings = rulings
        self._find_spellings = spellings
        self.order = order
        self.outcomes: list[Any] = []
        self.ruling: Ruling | None = None

    @cached_property
    def spellings(self) -> KnownSpellings:
        return self._find_spellings()

    def pick(self, options: Sequence[Option]) -> Option:
        # random() is the one method whose results Python promises to keep.
        picked = options[int(self.random.random() * len(options))]
        self.outcomes.append(picked)
        return picked

    def draw(self, pile: list[str], text_key: str = "") -> str:
        due = pile
        if self.order:
            owns = (self.order.get(card) or {"": 0} for card in pile)
            ranks = [own.get(text_key, min(own.values())) for own in owns]
            soonest = min(ranks)
            due = [card for card, rank in zip(pile, ranks, strict=True) if rank == soonest]
        pile.remove(card := self.pick(due))
        return card

    def compare(self, answer: str, others: Sequence[str]) -> Sequence[str]:
        verdicts = [compare_answers(answer, other, self.language) for other in others]
        for index in self._spelt_otherwise(answer, others, self.spellings.names):
            verdicts[index] = "same"
        self.outcomes.append(verdicts)
        return verdicts

    def _spelt_otherwise(
        self, answer: str, others: Sequence[str], among: Sequence[Spellings]
    ) -> list[int]:
        """The place of each of `others` that is the same known answer as `answer`."""
        if not (found := find_answer(answer, among, self.language)):
            return []
        return [n for n, other in enumerate(others) if find_answer(other, [found], self.language)]

    def suggest(self, answer: str, others: Sequence[str]) -> Sequence[str]:
        def same(a: str, b: str) -> bool:
            return compare_answers(a, b, self.language) == "same"

        verdicts = self.compare(answer, others)
        accepted = dict.fromkeys(
            self._spelt_otherwise(answer, others, self.spellings.answers), True
        )
        # The latest ruling on a pair is the one that holds, even against the deck.
        accepted |= {
            index: ruling.same
            for ruling in self.earlier_rulings()
            for ours, theirs in ((ruling.answer, ruling.other), (ruling.other, ruling.answer))
            if same(answer, ours)
            for index, other in enumerate(others)
            if same(other, theirs)
        }
        # The matcher cannot tell a typo in a short word, and a reader cannot claim a match.
        known = self.spellings.answers
        meant = find_mistyped(answer, known, self.language) if known else None
        near = self._spelt_otherwise(meant[0], others, [meant]) if meant else []
        if accepted or near:
            verdicts = [
                "same" if accepted.get(n) else "close" if n in near and each != "same" else each
                for n, each in enumerate(verdicts)
            ]
            self.outcomes[-1] = verdicts
        return verdicts

    def remember(self, ruling: Ruling) -> None:
        self.ruling = ruling


class RecordedChance(Chance):
    """Replays logged outcomes. Raises ValueError if they do not fit what the rules ask for."""

    def __init__(self, outcomes: Any) -> None:
        if not isinstance(outcomes, list):
            raise ValueError("its rolls and draws are missing")
        self.left = outcomes[::-1]

    def pick(self, options: Sequence[Option]) -> Option:
        if not self.left or self.left[-1] not in options:
            raise ValueError("it records a roll or draw that cannot have happened")
        return options[options.index(self.left.pop())]

    def compare(self, answer: str, others: Sequence[str]) -> Sequence[str]:
        verdicts = self.left.pop() if self.left else None
        known = isinstance(verdicts, list) and all(verdict in VERDICTS for verdict in verdicts)
        if not isinstance(verdicts, list) or not known or len(verdicts) != len(others):
            raise ValueError("it does not record how the answers were matched")
        return verdicts


class SimulatedChance(Chance):
    """Luck for bots alone. Nothing is logged, and as they spell alike, no matcher is asked."""

    def __init__(self, random: Random, has_copies: bool) -> None:
        self.random = random.random
        self.has_copies = has_copies

    def pick(self, options: Sequence[Option]) -> Option:
        return options[int(self.random() * len(options))]

    def draw(self, pile: list[str], text_key: str = "") -> str:
        if self.has_copies:
            return super().draw(pile)
        # The same card and pile as above, without a search for it.
        return pile.pop(int(self.random() * len(pile)))

    def compare(self, answer: str, others: Sequence[str]) -> Sequence[str]:
        return ["same" if other == answer else "different" for other in others]

    def is_repeat(self, answer: str, others: Sequence[str]) -> bool:
        return answer in others

    def find_matches(
        self, answer: str, lists: Mapping[int, list[str]], reader: int
    ) -> tuple[list[Held], list[Held]]:
        return [(seat, answer) for seat in lists if seat != reader and answer in lists[seat]], []
