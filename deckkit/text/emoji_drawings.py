"""Emoji as layers of flat ink, from the bundled fonts."""

import struct
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from deckkit.text.emoji import spellings
from deckkit.text.fonts import Font, bundled_font

_BLACK_FLAG = "\U0001f3f4"
_END_OF_TAGS = "\U000e007f"
_MOST_REMEMBERED = 4096


class EmojiLayer(NamedTuple):
    glyph: int
    ink: str
    opacity: float = 1


class Drawing(NamedTuple):
    """Glyphs that are painted one over another. Lengths are in ems, and y runs up."""

    font: Font
    layers: tuple[EmojiLayer, ...]
    middle: tuple[float, float]
    side: float
    """The side of a square round `middle` that holds it."""


@lru_cache(_MOST_REMEMBERED)
def in_colour(emoji: str) -> Drawing | None:
    """An emoji's drawing in colour; None if the colour font lacks it."""
    font = bundled_font("colour-emoji")
    for spelling in spellings(emoji):
        if (glyph := _only_glyph(font, spelling)) and (
            layers := font.face.get_glyph_color_layers(glyph)
        ):
            palette = _palette(font)
            return _drawing(
                font, [EmojiLayer(each.glyph, *palette[each.color_index]) for each in layers]
            )
    return None


@lru_cache(_MOST_REMEMBERED)
def in_one_ink(emoji: str, ink: str) -> Drawing | None:
    font = bundled_font("emoji")
    glyph = _only_glyph(font, emoji)
    return _drawing(font, [EmojiLayer(glyph, ink)]) if glyph else None


def _only_glyph(font: Font, emoji: str) -> int:
    """The one glyph that a font has for all of an emoji, or else 0."""
    buffer = hb.Buffer()
    buffer.add_str(emoji)
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer)
    glyphs: list[int] = [info.codepoint for info in buffer.glyph_infos]
    # The tags that name a region are invisible, so a flag that is not known would come out black.
    if emoji.endswith(_END_OF_TAGS) and glyphs == [_only_glyph(font, _BLACK_FLAG)]:
        return 0
    return glyphs[0] if len(glyphs) == 1 else 0


@lru_cache(1)
def _palette(font: Font) -> list[tuple[str, float]]:
    """Each ink and its opacity. uharfbuzz's get_color_palette never returns from so many."""
    table = font.face.reference_table("CPAL").data
    count, start = struct.unpack_from(">HI", table, 6)
    records = struct.iter_unpack("4B", table[start : start + 4 * count])
    return [(f"#{r:02x}{g:02x}{b:02x}", alpha / 255) for b, g, r, alpha in records]


def _drawing(font: Font, layers: list[EmojiLayer]) -> Drawing:
    boxes = [font.shaper.get_glyph_extents(layer.glyph) for layer in layers]
    boxes = [box for box in boxes if box.width] or boxes
    xs = [x / font.em for box in boxes for x in (box.x_bearing, box.x_bearing + box.width)]
    ys = [y / font.em for box in boxes for y in (box.y_bearing, box.y_bearing + box.height)]
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    # What is meant to be small, such as a small square, stays so.
    return Drawing(font, tuple(layers), middle, max(1, max(xs) - min(xs), max(ys) - min(ys)))
