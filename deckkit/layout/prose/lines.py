"""A paragraph of mixed styles and icons, broken into lines."""

import re
from collections.abc import Sequence
from itertools import groupby

from deckkit.frames import Frame, Ink, Item, Placed, Text
from deckkit.layout.context import LayoutContext, UserText
from deckkit.layout.prose.blocks import Para, words_of
from deckkit.text import bidi, breaking
from deckkit.text.breaking import Span
from deckkit.text.hyphenation import breakable
from deckkit.text.shaping import Chunk, Word

# Widths here are in ems, so one cutting of a paragraph serves every size that is tried.
_LONG_WORD = re.compile(r"(?<![\w/.@])[^\W\d_]{24,}(?![\w/@])")
_WIDEST_WORD = 12


def chunks(
    context: LayoutContext, para: Para, style: str | None, right_to_left: bool
) -> list[Chunk]:
    """A paragraph cut into the chunks between which a line may break.

    `style`, if given, replaces the regular one.
    """
    language, spans = context.deck.language, []
    # Icons and filled blanks are fenced by marks of the paragraph's direction. Otherwise neighbours
    # that run the other way would turn round together, and a colour's name leave its symbol.
    is_mixed = len(para.inlines) > 1 and (right_to_left or bidi.is_needed(words_of([para])))
    mark = bidi.MARKS[right_to_left]
    for part in para.inlines:
        if isinstance(part, Frame):
            face = context.typeface(style or "regular")
            if is_mixed:
                spans.append(Span(mark, face))
            spans.append(Span("", face, part))
            continue
        face = context.typeface(style if style and part.style == "regular" else part.style)
        if para.place and not isinstance(part.text, UserText) and not part.text.isascii():
            context.drawable(breaking.chunks(part.text, face), para.place, "this paragraph")
        text = _LONG_WORD.sub(lambda word: breakable(word[0], language), part.text)
        if is_mixed and isinstance(part.text, UserText):
            text = f"{mark}{bidi.embedded(text, bidi.mostly_right(text))}{mark}"
        spans.append(Span(text, face))
    found = breaking.mixed(spans, right_to_left, _WIDEST_WORD)
    if para.place and all(isinstance(part, Frame) or part.text.isascii() for part in para.inlines):
        context.drawable(found, para.place, "this paragraph")
    return found


def broken(parts: Sequence[Chunk], room: float) -> list[list[Word]]:
    """Each line's words, from left to right. A word wider than `room` is split where it must be."""
    lines: list[list[Word]] = [[]]
    used = 0.0
    last: Chunk | None = None
    for chunk in parts:
        gap = last.space.width if last and last.space else 0
        hyphen = chunk.hyphen.width if chunk.hyphen else 0
        if last and (last.ends_line or used + gap + chunk.word.width + hyphen > room):
            if last.hyphen:
                lines[-1].append(last.hyphen)
            lines.append([])
            used = 0
        elif last and last.space:
            lines[-1] += last.space.parts or ()
            used += gap
        for word in chunk.word.parts or ():
            if chunk.word.width > room and used and used + word.width > room:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += word.width
        last = chunk
    return [bidi.reordered(line) for line in lines]


def length(words: Sequence[Word]) -> float:
    return sum(word.width for word in words)


def drawn(words: Sequence[Word], x: float, baseline: float, size: float, ink: Ink) -> list[Item]:
    items: list[Item] = []
    for is_icon, alike in groupby(words, lambda word: word.icon is not None):
        run = tuple(alike)
        if not is_icon:
            items.append(Text(x, baseline, size, ink, run))
        for word in run:
            if is_icon:
                scale = word.width * size / word.icon.size.width
                items.append(Placed(word.icon, x, baseline - word.above * size, scale=scale))
            x += word.width * size
    return items
