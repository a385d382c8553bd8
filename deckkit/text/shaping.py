"""Words to glyphs, with HarfBuzz. A word is shaped once, in ems, so fitting is arithmetic."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from math import ceil
from operator import attrgetter
from typing import Any, NamedTuple, cast

import uharfbuzz as hb

from deckkit.text.emoji import Emoji, asks_for_colour
from deckkit.text.emoji_drawings import in_colour
from deckkit.text.fonts import Font, bundled_font
from deckkit.text.system_fonts import SystemFonts, script_of

_EMOJI = re.compile("[\ufe0f\u20e3\U0001f000-\U0001faff]")
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NUMBERS_ONLY = hb.BufferSerializeFlags.NO_GLYPH_NAMES
# HarfBuzz's text form of a glyph: id=cluster@x,y+advance. The offsets are left out if both are 0.
_ENTRY = re.compile(r"(\d+)=(\d+)(?:@(-?\d+),(-?\d+))?\+(-?\d+)")
_ADVANCE = attrgetter("advance")
_ICON_HEIGHT, _ICON_REACH = 1.12, (0.92, 0.2)
_NARROWEST_SPACE = 0.1


class Glyph(NamedTuple):
    id: int
    text: str
    """The characters of the glyph's cluster; empty for all but a cluster's first glyph."""
    advance: float
    x: float
    y: float


class GlyphRun(NamedTuple):
    font: Font
    glyphs: tuple[Glyph, ...]
    """The glyphs from left to right, whichever way they are read."""


class UnseenRun(GlyphRun):
    """An emoji in the one-ink font, which holds the room and the text of one drawn in colour.

    So a text is fitted alike in colour and in one ink.
    """


class Word(NamedTuple):
    """Text that is never broken across lines, or the space between two such texts.

    Words are compared and hashed by identity, which keeps tables of them quick.
    """

    text: str
    runs: tuple[GlyphRun, ...]
    width: float
    above: float
    below: float
    missing: str = ""
    """The first cluster that cannot be drawn, if there is one."""
    level: int = 0
    """The word's bidi level, which is odd if it runs right to left."""
    parts: "tuple[Word, ...] | None" = None
    """The word's pieces in reading order, if it may have several styles or directions."""
    icon: Any = None
    is_blank: bool = False
    """Whether it holds room for a rule to fill in."""
    emoji: tuple[tuple[float, Emoji], ...] = ()
    """The emoji to draw for each UnseenRun, after the distance to its middle."""

    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__  # type: ignore[misc]

    @classmethod
    def of_runs(
        cls,
        text: str,
        runs: Sequence[GlyphRun],
        reach: tuple[float, float],
        missing: str = "",
        level: int = 0,
    ) -> "Word":
        width: float = 0
        for run in runs:
            width += sum(map(_ADVANCE, run.glyphs))
        return cls(text, tuple(runs), width, *reach, missing, level)

    @classmethod
    def joined(cls, parts: "Sequence[Word]") -> "Word":
        return cls(
            text="".join(part.text for part in parts),
            runs=(),
            width=sum(part.width for part in parts),
            above=max((part.above for part in parts), default=0),
            below=max((part.below for part in parts), default=0),
            missing=next((part.missing for part in parts if part.missing), ""),
            parts=tuple(parts),
        )

    @classmethod
    def picture(cls, icon: Any, level: int) -> "Word":
        """A word that holds room for an icon as tall as the type."""
        width = _ICON_HEIGHT * icon.size.width / icon.size.height
        return cls("", (), width, *_ICON_REACH, level=level, icon=icon)


class Chunk(NamedTuple):
    """A word, with what follows it if the line goes on, and if the line ends there."""

    word: Word
    space: Word | None = None
    hyphen: Word | None = None
    ends_line: bool = False


class Typeface:
    """One style of text: its fonts in order of preference, and the words shaped so far."""

    def __init__(
        self,
        fonts: Sequence[Font],
        language: str,
        system: SystemFonts | None = None,
        style: str = "",
        colour_emoji: bool = False,
    ) -> None:
        self.has_emoji = False
        """Whether any of its words so far has an emoji in colour."""
        self._colour_emoji = colour_emoji
        self.fonts = fonts
        self.language = language
        self.style = style
        self.cap_height = fonts[0].cap_height
        self._system = system
        self.plain_reach = fonts[0].reach("Hbdfgjpqy(,")
        """How far plain letters go above and below the baseline, in ems."""
        self._words: dict[object, Word] = {}
        self._font_of: dict[str, Font | None] = {}
        self._coloured: set[str] = set()
        self.space = self.word(" ")
        self.spaced = cache(lambda text: Chunk(self.word(text), self.space))
        """The chunk for a word with a space after it."""

    def word(self, text: str, level: int = 0) -> Word:
        key = (text, level) if level else text
        if (word := self._words.get(key)) is None:
            word = self._words[key] = self._shaped(text, level)
        return word

    def blank(self, text: str, length: float, level: int = 0) -> Word:
        """Room for a rule. Its glyphs are spaces, which a PDF's reader gives as underscores."""
        key = (text, level, length)
        if (word := self._words.get(key)) is None:
            font, (space, *_) = self.space.runs[0]
            count = ceil(length / max(space.advance, _NARROWEST_SPACE))
            run = GlyphRun(font, (Glyph(space.id, "_", length / count, 0, 0),) * count)
            word = Word(text, (run,), length, *self.plain_reach, level=level, is_blank=True)
            self._words[key] = word
        return word

    def _shaped(self, text: str, level: int) -> Word:
        backwards = bool(level % 2)
        is_ascii = text.isascii() and text.isprintable()
        if is_ascii and (run := self._run(self.fonts[0], text, backwards)):
            width = sum(map(_ADVANCE, run.glyphs))
            return Word(text, (run,), width, *self.plain_reach, "", level)
        runs: list[GlyphRun] = []
        missing = ""
        composed = unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", text))
        emoji: dict[GlyphRun, Emoji] = {}
        for (font, _), group in groupby(self._clusters_with_fonts(composed), lambda item: item[:2]):
            alike = [cluster for _, _, cluster in group]
            if not font or not (run := self._run(font, "".join(alike), backwards)):
                missing = missing or alike[0]
            elif alike[0] in self._coloured:
                runs.append(UnseenRun(*run))
                emoji[run] = Emoji(alike[0])
            else:
                runs.append(run)
        if backwards:
            runs.reverse()
        word = Word.of_runs(text, runs, self._reach(runs), missing, level)
        if not emoji:
            return word
        self.has_emoji = True
        return word._replace(emoji=tuple((x, emoji[run]) for x, run in _unseen_middles(runs)))

    def _clusters_with_fonts(self, text: str) -> Iterator[tuple[Font | None, str | int, str]]:
        """Each cluster with its font and script, since a run can have only one of each.

        An emoji in colour is a run by itself, so it has its index in place of a script.
        """
        script = ""
        for index, cluster in enumerate(clusters(text)):
            if cluster not in self._font_of:
                self._font_of[cluster] = self._font_for(cluster)
            if cluster[0].isalpha():
                script = script_of(cluster[0]) if cluster >= "\u0590" else ""
            yield self._font_of[cluster], index if cluster in self._coloured else script, cluster

    def _font_for(self, cluster: str) -> Font | None:
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in cluster):
            return None
        fonts = self.fonts
        if self._colour_emoji and asks_for_colour(cluster) and in_colour(cluster):
            self._coloured.add(cluster)
        if cluster in self._coloured or _EMOJI.search(cluster):
            fonts = [bundled_font("emoji"), *fonts]
        if font := next((font for font in fonts if self._run(font, cluster, False)), None):
            return font
        if self._system is None:
            return None
        for font in self._system.candidates(cluster, self.style):
            if self._run(font, cluster, False):
                self._system.use(font, cluster, self.style)
                return font
        return None

    def _run(self, font: Font, text: str, backwards: bool) -> GlyphRun | None:
        """`text` in one font, or None if the font lacks any of it."""
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.flags = _FLAGS
        buffer.language = self.language
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font.shaper, buffer)
        # One text for the whole word is much quicker to get than an object for each glyph.
        entries = buffer.serialize(font.shaper, flags=_NUMBERS_ONLY)[1:-1].split("|")
        if len(entries) == len(text) == len(buffer):
            glyphs = tuple(map(_letter_glyph(font.em), entries, text, range(len(text))))
            if all(glyphs):
                return GlyphRun(font, cast(tuple[Glyph, ...], glyphs))
        shaped = [_read_entry(entry, font.em) for entry in entries if entry]
        if any(glyph.id == 0 for _, glyph in shaped):
            return None
        texts = _glyph_texts(text, [start for start, _ in shaped], backwards)
        named = (glyph._replace(text=own) for (_, glyph), own in zip(shaped, texts, strict=True))
        return GlyphRun(font, tuple(named))

    def _reach(self, runs: list[GlyphRun]) -> tuple[float, float]:
        above, below = self.plain_reach
        for font, glyphs in runs:
            for glyph in glyphs:
                if box := font.shaper.get_glyph_extents(glyph.id):
                    top = glyph.y + box.y_bearing / font.em
                    above, below = max(above, top), max(below, -top - box.height / font.em)
        return above, below


def _unseen_middles(runs: list[GlyphRun]) -> Iterator[tuple[float, GlyphRun]]:
    pen = 0.0
    for run in runs:
        width = sum(map(_ADVANCE, run.glyphs))
        if isinstance(run, UnseenRun):
            yield pen + width / 2, run
        pen += width


def _glyph_texts(text: str, starts: list[int], backwards: bool) -> list[str]:
    """The characters that each glyph stands for, given where in `text` its cluster starts."""
    bounds = sorted(set(starts))
    # The first cluster also stands for any invisible characters before it.
    spans = pairwise([0, *bounds[1:], len(text)])
    texts = {start: text[first:end] for start, (first, end) in zip(bounds, spans, strict=False)}
    # A PDF reader turns right-to-left text round, so a ligature's letters go in reversed.
    if backwards:
        texts = {start: letters[::-1] for start, letters in texts.items()}
    return [texts.pop(start, "") for start in starts]


@cache
def _read_entry(entry: str, em: int) -> tuple[int, Glyph]:
    """Where a glyph's cluster starts in its word, and the glyph with no text."""
    found = _ENTRY.match(entry)
    assert found, entry
    glyph, start, x, y, advance = map(int, found.groups("0"))
    return start, Glyph(glyph, "", advance / em, x / em, y / em)


@cache
def _letter_glyph(em: int) -> Callable[[str, str, int], Glyph | None]:
    """A function that gives the Glyph of an entry, if it stands for just the letter at its index.

    Each is made once, for all words to share.
    """

    @cache
    def letter_glyph(entry: str, letter: str, index: int) -> Glyph | None:
        start, (number, _, *position) = _read_entry(entry, em)
        return Glyph(number, letter, *position) if number and start == index else None

    return letter_glyph


def clusters(text: str) -> Iterator[str]:
    """The characters of a text as a reader sees them: a letter with its accents, a whole emoji."""
    if max(text, default="") < "\u0300":
        return iter(text)
    from icu4py.breakers import CharacterBreaker

    return iter(CharacterBreaker(text, "und"))
