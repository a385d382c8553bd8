"""The words that come to a bot's mind for a topic: real answers, or else numbered stand-ins."""

from bisect import bisect
from collections.abc import KeysView, Sequence
from functools import cache, lru_cache
from itertools import accumulate, filterfalse
from random import Random

from deckkit.games.topics.narration import TopicNarrator
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.known_answers import find_answer

STAND_INS = 200
EXPONENTS = (0.72, 1.5, 0.95)
"""The exponent of Zipf's law: its least, its most, and a mode that puts its median at 1.05."""
TRIES = 2
MOST_WRITTEN = 0.6
"""The most of a topic's real answers that go on one list, so that two lists differ."""
RECALL = (0.9, 0.35)
"""The chance that a topic's first real answer comes to mind in a GO round, and its last."""
USUAL_EXPONENT = 1.05


class StandIns:
    """Answers that mean nothing, numbered from the most popular."""

    def __init__(self, game: ExportedGame, topic: str, random: Random) -> None:
        self.answers, self.curve, self.random = _stand_ins(game), popularity(topic), random.random

    def _draw(self) -> str:
        return self.answers[bisect(self.curve, self.random() * self.curve[-1], 0, STAND_INS - 1)]

    def write(self, length: int) -> list[str]:
        """A list in the order drawn, which tends to put the popular answers early."""
        answers: list[str] = []
        while len(answers) < length:
            if (answer := self._draw()) not in answers:
                answers.append(answer)
        return answers

    def speak(self, said: Sequence[str]) -> str | None:
        for _ in range(TRIES):
            if (answer := self._draw()) not in said:
                return answer
        return None


class RealAnswers:
    """A topic's known answers, in the order in which they come to one bot's mind."""

    def __init__(self, game: ExportedGame, topic: str, random: Random) -> None:
        self.game, self.topic, self.random = game, topic, random
        self.usual = _usual_spellings(game, topic)
        answers = list(self.usual)
        # Sorting by these times draws each in turn with the chance that Zipf's law gives it.
        times = [random.expovariate((1 + rank) ** -USUAL_EXPONENT) for rank in range(len(answers))]
        order = sorted(range(len(answers)), key=times.__getitem__)
        first, last = RECALL
        self.in_order = [answers[rank] for rank in order]
        self.recalled = [
            answers[rank]
            for rank in order
            if random.random() < first + (last - first) * rank / len(answers)
        ]

    def write(self, length: int) -> list[str]:
        return self.in_order[: min(length, max(3, round(MOST_WRITTEN * len(self.in_order))))]

    def speak(self, said: Sequence[str]) -> str | None:
        used = set(said)
        unusual = filterfalse(self.usual.__contains__, said)
        used |= {usual_spelling(self.game, self.topic, each) or "" for each in unusual}
        # Like a person, it goes blank more often as the answers run low.
        if self.random.random() < (len(said) / len(self.in_order)) ** 2 / 2:
            return None
        return next(filterfalse(used.__contains__, self.recalled), None)


@lru_cache(maxsize=16384)
def usual_spelling(game: ExportedGame, topic: str, answer: str) -> str | None:
    """How a known answer is usually written; None if it is not known."""
    if answer in _usual_spellings(game, topic):
        return answer
    found = find_answer(answer, game.known.of(topic), game.language)
    return found[0] if found else None


@lru_cache(maxsize=4096)
def _usual_spellings(game: ExportedGame, topic: str) -> KeysView[str]:
    """A topic's known answers as they are usually written, the likeliest first."""
    return dict.fromkeys(spellings[0] for spellings in game.known.of(topic)).keys()


@lru_cache(maxsize=8)
def _stand_ins(game: ExportedGame) -> list[str]:
    word = TopicNarrator(game).words("stand_in")
    return [f"{word} {rank}" for rank in range(1, STAND_INS + 1)]


@cache
def _curve(exponent: float) -> list[float]:
    return list(accumulate(rank**-exponent for rank in range(1, STAND_INS + 1)))


@lru_cache(maxsize=4096)
def popularity(topic: str) -> list[float]:
    """Running totals of each answer's weight. Every bot finds the same curve for a topic."""
    return _curve(round(Random(topic).triangular(*EXPONENTS), 2))
