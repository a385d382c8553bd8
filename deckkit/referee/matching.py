"""Whether two answers are the same. This only suggests: the table has the last word."""

from typing import Literal

from deckkit.core import spelling
from deckkit.core.spelling import Language

Verdict = Literal["same", "close", "different"]
# In shorter words one letter makes another word, as with car and cat.
_SHORTEST_WITH_TYPO = 5


def compare_answers(a: str, b: str, language: str = "en") -> Verdict:
    """How alike two answers are.

    They are `same` if they differ only in case, accents, articles and plurals, and `close` if they
    are near enough to be worth a vote.
    """
    word_rules = spelling.language(language)
    first, second = word_rules.words(a), word_rules.words(b)
    if not first or not second:
        return "same" if a.strip() and a.strip() == b.strip() else "different"
    if _same(first, second, word_rules):
        return "same"
    if _contained(first, second, word_rules) or _one_typo("".join(first), "".join(second)):
        return "close"
    return "different"


def _same(first: list[str], second: list[str], word_rules: Language) -> bool:
    def alike(a: str, b: str) -> bool:
        return a == b or a in word_rules.singulars(b) or b in word_rules.singulars(a)

    if len(first) == len(second):
        return all(map(alike, first, second))
    joined = "".join(first), "".join(second)
    return alike(*joined) and not any(map(str.isdigit, joined[0]))


def _contained(first: list[str], second: list[str], word_rules: Language) -> bool:
    """Whether all the stems of one answer are in the other."""
    ours, theirs = (
        set(
            word_rules.stems(
                [word for word in words if word not in word_rules.little_words] or words
            )
        )
        for words in (first, second)
    )
    return ours <= theirs or theirs <= ours


def _one_typo(a: str, b: str) -> bool:
    from rapidfuzz.distance import OSA

    if max(len(a), len(b)) < _SHORTEST_WITH_TYPO or a[0] != b[0]:
        return False
    same_numbers = list(filter(str.isdigit, a)) == list(filter(str.isdigit, b))
    return same_numbers and OSA.distance(a, b, score_cutoff=1) <= 1
