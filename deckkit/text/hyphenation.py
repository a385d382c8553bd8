"""Extra places to break a word that cannot fit on a line."""

import re
from functools import cache
from typing import Any

from deckkit.core.language import primary
from deckkit.text.breaking import INVISIBLE_BREAK, SOFT_HYPHEN

_LETTERS = re.compile(r"[^\W\d_]{6,}")
_KEPT_TOGETHER = 3
# pyphen's own choice for a bare language is whichever of its regions sorts first.
_USUAL_REGION = {"en": "en_GB", "de": "de_DE", "pt": "pt_PT", "nb": "nb_NO", "no": "nb_NO"}


def breakable(word: str, language: str) -> str:
    """`word` with soft hyphens where its language allows them."""
    if primary(language) in ("ja", "ko"):
        from icu4py.breakers import LineBreaker

        # These need no hyphen. Their words are kept whole only while they fit.
        return INVISIBLE_BREAK.join(LineBreaker(word, "ja@lb=strict"))
    rules = _rules(language)
    if not rules:
        return word
    return _LETTERS.sub(lambda letters: _hyphenated(letters[0], rules), word)


def _hyphenated(letters: str, rules: Any) -> str:
    # A break that changes the spelling, as in Hungarian, would stop the word being found.
    for at in reversed([at for at in rules.positions(letters) if not at.data]):
        letters = letters[:at] + SOFT_HYPHEN + letters[at:]
    return letters


@cache
def _rules(language: str) -> Any:
    """A language's hyphenation rules, or None if pyphen has none for it."""
    import pyphen

    known = pyphen.language_fallback(_USUAL_REGION.get(language.lower(), language))
    if not known:
        return None
    return pyphen.Pyphen(lang=known, left=_KEPT_TOGETHER, right=_KEPT_TOGETHER)
