"""How far the ink of a frame's items reaches."""

from collections.abc import Iterable
from functools import lru_cache

from deckkit.frames import Item, Picture, Placed, Shape, Text, TextOutline
from deckkit.frames.emoji import emoji_in
from deckkit.frames.regions import UNMOVED, Bounds, Region, corners
from deckkit.text.shaping import Word

# The most that the line round an emoji reaches past it, in ems.
_EMOJI_EDGE = 0.05


def extent_of_all(items: Iterable[Item]) -> Bounds | None:
    """Bounds that hold all that the items paint, or None if they paint nothing."""
    return _around(filter(None, map(extent, items)))


def extent(item: Item) -> Bounds | None:
    if isinstance(item, Shape):
        return Region(item.outline).bounds.grown(item.line / 2 if item.stroke else 0)
    if isinstance(item, Picture):
        return Bounds.of(corners(item.box))
    if isinstance(item, Text):
        return _of_text(item)
    if isinstance(item, TextOutline):
        letters = _of_text(item.text)
        return letters.grown(item.reach) if letters else None
    return _of_placed(item)


# Every card of a set has the same art.
@lru_cache(256)
def _of_placed(placed: Placed) -> Bounds | None:
    if not (inner := extent_of_all(placed.frame.items)):
        return None
    whole = Bounds.of(UNMOVED.inside(placed).points(corners(inner.box)))
    return whole.within(Region(placed.clip).bounds) if placed.clip else whole


def _of_text(text: Text) -> Bounds | None:
    pen, y, size, found = text.x, text.y, text.size, []
    for word in text.words:
        if ink := _of_word(word):
            left, top, right, bottom = (size * ems for ems in ink)
            found.append(Bounds(pen + left, y + top, pen + right, y + bottom))
        pen += word.width * size
    found += (Bounds.of(corners(box)).grown(_EMOJI_EDGE * size) for _, box in emoji_in(text))
    return _around(found)


@lru_cache(4096)
def _of_word(word: Word) -> Bounds | None:
    """The bounds of a word's ink, in ems from the start of its baseline."""
    pen, found = 0.0, []
    for font, glyphs in word.runs:
        for glyph in glyphs:
            if (ink := font.shaper.get_glyph_extents(glyph.id)) and ink.width:
                x, y = pen + glyph.x + ink.x_bearing / font.em, -glyph.y - ink.y_bearing / font.em
                found.append(Bounds(x, y, x + ink.width / font.em, y - ink.height / font.em))
            pen += glyph.advance
    return _around(found)


def _around(bounds: Iterable[Bounds]) -> Bounds | None:
    points = [point for each in bounds for point in (each[:2], each[2:])]
    return Bounds.of(points) if points else None
