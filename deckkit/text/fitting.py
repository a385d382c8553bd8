"""Fitting a text in a box: wrap it evenly, then shrink it, and never clip it."""

from itertools import pairwise
from typing import NamedTuple

from deckkit.text.breaking import Chunk, Paragraph
from deckkit.text.shaping import Typeface, Word


class Room(NamedTuple):
    """A box, and the sizes of type that may be tried in it. All in points."""

    width: float
    height: float
    size: float
    smallest: float
    leading: float = 1.14


class Line(NamedTuple):
    words: list[Word]
    width: float
    baseline: float
    """Measured down from the top of the box."""


class Fitted(NamedTuple):
    size: float
    lines: list[Line]


def fit(chunks: list[Chunk], face: Typeface, room: Room) -> Fitted | None:
    """The text at the largest size that fits, centred from top to bottom on its capitals."""
    paragraph = Paragraph(chunks)
    above = max([chunk.word.above for chunk in chunks])
    below = max([chunk.word.below for chunk in chunks])
    # Stacked accents must not touch the line above.
    pitch = max(room.leading, above + below)
    one_line = face.cap_height + 2 * max(above - face.cap_height, below)
    size = room.size
    while True:
        breaks = paragraph.fewest_lines(room.width / size)
        if breaks and (one_line + (len(breaks) - 2) * pitch) * size <= room.height:
            break
        if size <= room.smallest:
            return None
        size = max(room.smallest, size - max(0.5, size // 16 / 2))
    if len(breaks) > 2:
        breaks = paragraph.evened(breaks, room.width / size)
    top = (room.height + (face.cap_height - (len(breaks) - 2) * pitch) * size) / 2
    lines = [
        Line(paragraph.words(a, b), paragraph.width(a, b) * size, top + row * pitch * size)
        for row, (a, b) in enumerate(pairwise(breaks))
    ]
    return Fitted(size, lines)


def too_wide(chunks: list[Chunk], room: Room) -> list[str]:
    """The words that are wider than the box even at the smallest size."""
    return [chunk.word.text for chunk in chunks if chunk.word.width * room.smallest > room.width]
