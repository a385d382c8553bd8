"""The ruler and caption on every page, which show up a printer that has scaled it."""

from collections.abc import Sequence
from functools import lru_cache

from deckkit.core.units import INCH, MM, Size
from deckkit.frames import Box, Frame, Item, Outline, Placed, Shape, Text
from deckkit.frames.outlines import polyline
from deckkit.layout.context import LayoutContext
from deckkit.sheets.sheet import room_round
from deckkit.text import breaking

SMALL = 6
_CLEARANCE = 0.8 * MM
# Centimetres and inches, from the longest ruler to the shortest.
_LENGTHS = ((10, 4), (5, 2), (2, 1))


def height(size: float = SMALL) -> float:
    return 2.15 * size


def strip_needed(size: float = SMALL) -> float:
    return height(size) + _CLEARANCE


class Ruler:
    """Draws the ruler's strip for one length and size of type, with each page's own caption."""

    def __init__(self, context: LayoutContext, length: float, size: float = SMALL) -> None:
        self.face = context.typeface("regular")
        self.ink = context.palette["muted"]
        self.size = size
        self.length = length
        # The lower line is the same on every page.
        self._caption = lru_cache(2)(self._first_that_fits)
        fitting = (pair for pair in _LENGTHS if pair[1] * INCH + 27 * size <= length)
        centimetres, inches = next(fitting, _LENGTHS[-1])
        labels = (context.label("cm", length=centimetres), context.label("inch", length=inches))
        items: list[Item] = [self._ticks(centimetres, inches)]
        x = inches * INCH + size / 2
        self.caption_room = length - x
        for label, baseline in zip(labels, (0.8 * size, 2.05 * size), strict=True):
            if text := self._text(label, length - x):
                items.append(text._replace(x=x, y=baseline))
                self.caption_room = min(
                    self.caption_room, length - x - self._width(text) - 1.5 * size
                )
        self.scale = Frame(Size(length, height(size)), items, shared=True)

    def _ticks(self, centimetres: int, inches: int) -> Shape:
        middle = height(self.size) / 2
        outline: Outline = polyline((0, middle), (inches * INCH, middle))
        for step, count, way in ((5 * MM, 2 * centimetres, -1), (INCH / 2, 2 * inches, 1)):
            for tick in range(count + 1):
                reach = way * min(middle, 2 * MM) * (0.45 if tick % 2 else 0.95)
                outline += polyline((tick * step, middle), (tick * step, middle + reach))
        return Shape(outline, stroke=self.ink, line=0.35)

    def strip(self, upper: Sequence[str], lower: Sequence[str]) -> Frame:
        """The ruler, and at its far end two lines, each the first of its choices that fits."""
        lines = self._caption(tuple(upper), 0.8), self._caption(tuple(lower), 1.92)
        return Frame(self.scale.size, [Placed(self.scale), *filter(None, lines)])

    def _first_that_fits(self, choices: tuple[str, ...], ems_down: float) -> Text | None:
        for choice in choices:
            if text := self._text(choice, self.caption_room):
                return text._replace(x=self.length - self._width(text), y=ems_down * self.size)
        return None

    def _text(self, words: str, room: float) -> Text | None:
        text = Text(0, 0, self.size, self.ink, tuple(breaking.one_line(words, self.face)))
        return text if self._width(text) <= room else None

    def _width(self, text: Text) -> float:
        return sum([word.width for word in text.words]) * self.size


def find_strip(used: Box, area: Box, paper: Size) -> tuple[Box, int] | None:
    """Where the ruler goes, and its angle. It passes the margin only if it has to."""
    left, top, right, bottom = room_round(used, area)
    thick, needed = height(), strip_needed()
    across = Box(used.x, 0, used.width, thick) if used.width > 150 * MM else area
    along = Box(0, used.y, thick, used.height) if used.height > 150 * MM else area
    x, width = max(across.x, area.x), min(across.width, area.width)
    y, length = max(along.y, area.y), min(along.height, area.height)
    strips = [
        (bottom, Box(x, max(area.bottom, used.bottom + needed) - thick, width, thick), 0),
        (left, Box(min(area.x, used.x - needed), y, thick, length), 270),
        (top, Box(x, min(area.y, used.y - needed), width, thick), 0),
        (right, Box(max(area.right, used.right + needed) - thick, y, thick, length), 270),
    ]
    _, box, angle = max(strips, key=lambda strip: round(min(strip[0], needed), 2))
    return (box, angle) if min(room_round(box, Box(0, 0, *paper))) >= 0 else None
