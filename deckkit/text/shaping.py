"""Words to glyphs, with HarfBuzz. A word is shaped once, in ems, so fitting is arithmetic."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from deckkit.text.fonts import Font, bundled_font

_EMOJI = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI", "LRO", "FSI"))
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


class Glyph(NamedTuple):
    id: int
    text: str
    """The characters of its cluster; empty for all but a cluster's first glyph."""
    advance: float
    x: float
    y: float


class Run(NamedTuple):
    font: Font
    glyphs: list[Glyph]


class Word:
    """Text that is never broken across lines, or the space between two such."""

    __slots__ = ("above", "below", "missing", "runs", "text", "width")

    def __init__(
        self, text: str, runs: list[Run], reach: tuple[float, float], missing: str = ""
    ) -> None:
        self.text = text
        self.runs = runs
        self.width: float = sum([glyph.advance for run in runs for glyph in run.glyphs])
        self.above, self.below = reach
        self.missing = missing
        """The first cluster that cannot be drawn, if there is one."""


class Typeface:
    """One style of text: its fonts in order of preference, and the words shaped so far."""

    def __init__(self, fonts: Sequence[Font], language: str) -> None:
        self.fonts = fonts
        self.language = language
        self.cap_height = fonts[0].cap_height
        self._plain_reach = fonts[0].reach("Hbdfgjpqy(,")
        self._words: dict[str, Word] = {}
        self.space = self.word(" ")

    def word(self, text: str) -> Word:
        if (word := self._words.get(text)) is None:
            word = self._words[text] = self._shaped(text)
        return word

    def _shaped(self, text: str) -> Word:
        if text.isascii() and text.isprintable() and (run := self._run(self.fonts[0], text)):
            return Word(text, [run], self._plain_reach)
        runs, missing = [], ""
        composed = unicodedata.normalize("NFC", text)
        for font, group in groupby(clusters(composed), self._font_for):
            same_font = list(group)
            if font and (run := self._run(font, "".join(same_font))):
                runs.append(run)
            else:
                missing = missing or same_font[0]
        return Word(text, runs, self._reach(runs), missing)

    def _font_for(self, cluster: str) -> Font | None:
        for character in cluster:
            if is_right_to_left(character) or unicodedata.category(character) in ("Cc", "Cs"):
                return None
        fonts = [bundled_font("emoji"), *self.fonts] if _EMOJI.search(cluster) else self.fonts
        return next((font for font in fonts if self._run(font, cluster)), None)

    def _run(self, font: Font, text: str) -> Run | None:
        """`text` in one font, or None if the font lacks any of it."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.flags = _FLAGS
        buffer.language = self.language
        buffer.guess_segment_properties()
        hb.shape(font.shaper, buffer)
        infos, em = buffer.glyph_infos, font.em
        glyphs = []
        end = len(text)
        starts = [info.cluster for info in infos]
        positions = buffer.glyph_positions
        for index in range(len(infos) - 1, -1, -1):
            if not (glyph := infos[index].codepoint):
                return None
            start = starts[index] if index else 0
            if index and starts[index - 1] == start:
                own = ""
            else:
                own, end = text[start:end], start
            at = positions[index]
            glyphs.append(Glyph(glyph, own, at.x_advance / em, at.x_offset / em, at.y_offset / em))
        glyphs.reverse()
        return Run(font, glyphs)

    def _reach(self, runs: list[Run]) -> tuple[float, float]:
        above, below = self._plain_reach
        for font, glyphs in runs:
            for glyph in glyphs:
                if box := font.shaper.get_glyph_extents(glyph.id):
                    top = glyph.y + box.y_bearing / font.em
                    above, below = max(above, top), max(below, -top - box.height / font.em)
        return above, below


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


def clusters(text: str) -> Iterator[str]:
    """What a reader sees as single characters: a letter with its accents, or a whole emoji."""
    if max(text, default="") < "\u0300":
        return iter(text)
    from icu4py.breakers import CharacterBreaker

    return iter(CharacterBreaker(text, "und"))
