"""Shaped words to a PDF's text operators."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Any

from deckkit.pdf.fonts import EmbeddedFont
from deckkit.pdf.objects import number, string
from deckkit.text.fonts import Font
from deckkit.text.shaping import Glyph, UnseenRun, Word


class TextWriter:
    def __init__(self, document: Any) -> None:
        self.document = document
        self.fonts: dict[Font, EmbeddedFont] = {}
        self.has_emoji = False
        """Whether any word so far has had an emoji to be drawn over it."""
        self.is_unseen = False
        """Whether all text is for now being set unseen."""
        self._encoded_words: dict[Word, tuple[EmbeddedFont | None, str]] = {}
        self._simple_coders: dict[EmbeddedFont, Callable[[Glyph], str]] = {}

    def show(self, words: Sequence[Word], size: float, used: dict[str, Any]) -> str:
        """Operators that draw a line. The fonts that they name are added to `used`."""
        operators: list[str] = []
        current = None
        for word in words:
            font, codes = self._encoded_words.get(word) or self._encode(word)
            if font is not current:
                if current:
                    operators.append("]TJ")
                if font:
                    used[font.name] = font.reference
                    operators.append(_select_font(font.name, size))
                current = font
            operators.append(codes if font else self._clusters(word, size, used))
        if current:
            operators.append("]TJ")
        return "".join(operators).replace("><", "")

    def _embedded(self, font: Font) -> EmbeddedFont:
        if font not in self.fonts:
            self.fonts[font] = EmbeddedFont(self.document, font, f"F{len(self.fonts) + 1}")
            self._simple_coders[self.fonts[font]] = cache(partial(_simple_codes, self.fonts[font]))
        return self.fonts[font]

    def _encode(self, word: Word) -> tuple[EmbeddedFont | None, str]:
        """A word's font and codes, which serve at any size; no font if it needs `_clusters`.

        Most words are a simple row of glyphs in one font.
        """
        encoded: tuple[EmbeddedFont | None, str] = (None, "")
        if word.emoji:
            self.has_emoji = True
        elif len(word.runs) == 1:
            font = self._embedded(word.runs[0].font)
            if all(codes := list(map(self._simple_coders[font], word.runs[0].glyphs))):
                encoded = (font, "".join(codes))
        self._encoded_words[word] = encoded
        return encoded

    def _clusters(self, word: Word, size: float, used: dict[str, Any]) -> str:
        """Operators for a word that has several fonts, emoji, raised glyphs or clusters."""
        operators = []
        for run in word.runs:
            font = self._embedded(run.font)
            used[font.name] = font.reference
            operators.append(f"/{font.name} {size:g} Tf")
            starts = [index for index, glyph in enumerate(run.glyphs) if glyph.text]
            spans = pairwise([*starts, len(run.glyphs)])
            shown = "".join(_cluster(font, run.glyphs[start:stop], size) for start, stop in spans)
            is_hidden = isinstance(run, UnseenRun) and not self.is_unseen
            operators.append(f" 3 Tr{shown} 0 Tr" if is_hidden else shown)
        return "".join(operators)


@lru_cache(1024)
def _select_font(font: str, size: float) -> str:
    return f"/{font} {size:g} Tf["


def _cluster(font: EmbeddedFont, glyphs: Sequence[Glyph], size: float) -> str:
    drawn = [_shown_glyph(font, glyph, size) for glyph in glyphs]
    if len(glyphs) == 1:
        return drawn[0]
    # Readers take a span to reach as far as its glyphs do. An accent falls short of its letter,
    # which would read as a space, so those at either end get a span of their own with no text.
    letters = [index for index, glyph in enumerate(glyphs) if glyph.advance] or [0]
    start, stop = letters[0], letters[-1] + 1
    spans = (
        ("()", drawn[:start]),
        (string(glyphs[0].text), drawn[start:stop]),
        ("()", drawn[stop:]),
    )
    return "".join(f"/Span<</ActualText {t} >>BDC{''.join(part)} EMC " for t, part in spans if part)


def _codes(font: EmbeddedFont, glyph: Glyph) -> str:
    code, width = font.code(glyph)
    before = round(1000 * glyph.x)
    after = width + before - round(1000 * glyph.advance)
    shift = f" {-before}" if before else ""
    return f"{shift}<{code}>{after or ''}"


def _simple_codes(font: EmbeddedFont, glyph: Glyph) -> str:
    """A glyph's codes, or nothing if it is raised or is part of a cluster."""
    return _codes(font, glyph) if glyph.text and not glyph.y else ""


def _shown_glyph(font: EmbeddedFont, glyph: Glyph, size: float) -> str:
    shown = f"[{_codes(font, glyph)}]TJ"
    return f" {number(glyph.y * size)} Ts{shown} 0 Ts" if glyph.y else shown
