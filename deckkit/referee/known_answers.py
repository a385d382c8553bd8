"""The answers that a referee knows of: a deck's own, and any that its players have given before."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from deckkit.core import spelling
from deckkit.referee.matching import compare_answers

KNOWN_KEYS = ("cast", "answers", "learned")
"""The keys of an export, or of a log's `known`, that hold them."""
Spellings = Sequence[str]
"""One answer, in each way that it may be written. The first is the usual one."""


class KnownAnswers:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.written: Mapping[str, Sequence[Any]] = data.get("answers", {})
        self.learned: Mapping[str, Sequence[Any]] = data.get("learned", {})
        self.cast = _as_spellings(data.get("cast", ()))

    def __bool__(self) -> bool:
        return bool(self.written or self.learned)

    def __contains__(self, text: str) -> bool:
        return text in self.written or text in self.learned

    def has_any(self, text: str) -> bool:
        return bool(self.written.get(text) or self.learned.get(text))

    def of(self, text: str) -> list[Spellings]:
        """The answers to a card's text, the likeliest first."""
        return _as_spellings(self.written.get(text, self.learned.get(text, ())))


def find_answer(answer: str, among: Iterable[Spellings], language: str) -> Spellings | None:
    """The known answer of which this is a spelling."""
    start = _first_letter(answer, language)
    for spellings in among:
        for each in spellings:
            # Comparing is slow, and only words that start alike can be the same.
            other = _first_letter(each, language)
            may_be = start == other or not (start.isalpha() and other.isalpha())
            if may_be and compare_answers(answer, each, language) == "same":
                return spellings
    return None


@lru_cache(maxsize=16384)
def answer_key(answer: str, language: str) -> str:
    """What answers have in common that are the same, or nearly. It is for counting them."""
    word_rules = spelling.language(language)
    return "".join(word_rules.stems(word_rules.words(answer))) or answer


def by_popularity(answers: Iterable[str], language: str) -> dict[str, int]:
    """How often each different answer was given, by its commonest spelling; the most first."""
    groups = dict[str, Counter[str]]()
    for answer in answers:
        groups.setdefault(answer_key(answer, language), Counter())[answer] += 1
    ranked = sorted(groups.values(), key=lambda group: -group.total())
    return {group.most_common(1)[0][0]: group.total() for group in ranked}


def find_mistyped(answer: str, among: Sequence[Spellings], language: str) -> Spellings | None:
    """The one known answer that an unknown one is a single slip of the fingers from."""
    from rapidfuzz.distance import OSA

    def is_near(known: str) -> bool:
        bare = "".join(spelling.language(language).words(known))
        return len(bare) > 3 and bare[0] == typed[:1] and OSA.distance(typed, bare) == 1

    typed = "".join(spelling.language(language).words(answer))
    near = [spellings for spellings in among if any(map(is_near, spellings))]
    return near[0] if len(near) == 1 and not find_answer(answer, among, language) else None


def _as_spellings(answers: Sequence[Any]) -> list[Spellings]:
    return [(each,) if isinstance(each, str) else tuple(each) for each in answers]


@lru_cache(maxsize=4096)
def _first_letter(answer: str, language: str) -> str:
    return "".join(spelling.language(language).words(answer))[:1]
