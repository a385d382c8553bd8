"""Fitting a text in a box: wrap it evenly, then shrink it, and never clip it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from deckkit.text.breaking import MeasuredParagraph
from deckkit.text.shaping import Chunk, Typeface, Word


class TextRoom(NamedTuple):
    """A box, and the sizes of type that may be tried in it, all in points."""

    width: float
    height: float
    size: float
    smallest: float
    leading: float = 1.14
    valign: float = 0.5
    """The share of any spare height that goes above the text."""


Line = tuple[list[Word], float, float]
"""A line's words, width and baseline. The baseline is measured down from the top of the box."""


@dataclass(slots=True)
class Fitted:
    size: float
    lines: list[Line]
    height: float
    """The least height of box that holds the lines."""
    lefts: list[float] | None = None
    """Where each line starts, if they are not all simply aligned in the box."""


def fit(chunks: list[Chunk], face: Typeface, room: TextRoom) -> Fitted | None:
    """The text at the largest size that fits. In the middle of a box, its capitals are centred."""
    paragraph = MeasuredParagraph(chunks)
    width, height, size, smallest, leading, _ = room
    capital = face.cap_height
    one_line, pitch = line_heights(paragraph.above, paragraph.below, capital, leading)
    while True:
        breaks = paragraph.fewest_lines(width / size)
        if breaks and (needed := (one_line + (len(breaks) - 2) * pitch) * size) <= height:
            break
        if size <= smallest:
            return None
        size = smaller(size, smallest)
    if len(breaks) > 2:
        breaks = paragraph.evened(breaks, width / size)
    if size != room.size:
        room = room._replace(size=size)
    baseline = first_baseline(room, capital, (len(breaks) - 2) * pitch, needed)
    lines = []
    for first, stop in pairwise(breaks):
        lines.append((paragraph.words(first, stop), paragraph.width(first, stop) * size, baseline))
        baseline += pitch * size
    return Fitted(size, lines, needed)


def first_baseline(room: TextRoom, capital: float, later_lines: float, needed: float) -> float:
    """`capital` and `later_lines` are heights in ems; `needed` is the whole text's, in points."""
    baseline = (room.height + (capital - later_lines) * room.size) / 2
    return baseline + (room.valign - 0.5) * (room.height - needed)


def smaller(size: float, smallest: float) -> float:
    """The next size of type to try."""
    return max(smallest, size - max(0.5, size // 16 / 2))


def line_heights(above: float, below: float, capital: float, leading: float) -> tuple[float, float]:
    """The height in ems of a text's first line, and what each further line adds."""
    # Stacked accents must not touch the line above.
    return capital + 2 * max(above - capital, below), max(leading, above + below)


def lines_over(chunks: list[Chunk], face: Typeface, room: TextRoom) -> int:
    """How many lines too many a text takes at the smallest size; 0 if a word is too wide."""
    paragraph = MeasuredParagraph(chunks)
    if not (breaks := paragraph.fewest_lines(room.width / room.smallest)):
        return 0
    one_line, pitch = line_heights(paragraph.above, paragraph.below, face.cap_height, room.leading)
    most = 1 + int((room.height / room.smallest - one_line) // pitch)
    return len(breaks) - 1 - most


def too_wide(chunks: list[Chunk], room: TextRoom) -> list[str]:
    """The words that are wider than the box even at the smallest size."""
    return [chunk.word.text for chunk in chunks if chunk.word.width * room.smallest > room.width]
