"""The pictures that Tabletop Simulator cuts its cards and die from."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.units import INCH, Size
from deckkit.frames import Box, Frame, Item, Placed, outlines

# One more cell holds the back, which older clients show in place of a card that is in a hand.
ON_A_SHEET = 69
_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
_MOST_DPI = 300
_DIE_PIXELS, _THUMBNAIL = 2048, 256
# Each face's column, row and angle in the client's template.
_DIE = ((0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180))


class TabletopPicture(NamedTuple):
    frame: Frame
    pixels: tuple[int, int]
    columns: int = 1
    rows: int = 1


def single(frame: Frame, most: int = _MOST_PIXELS) -> TabletopPicture:
    scale = min(_MOST_DPI / INCH, most / max(frame.size))
    return TabletopPicture(
        frame, (round(frame.size.width * scale), round(frame.size.height * scale))
    )


def card_sheet(fronts: Sequence[Frame], back: Frame) -> TabletopPicture:
    width, height = back.size
    grids = (
        (columns, max(2, math.ceil((len(fronts) + 1) / columns)))
        for columns in range(2, _MOST_COLUMNS + 1)
    )
    columns, rows = min(
        (grid for grid in grids if grid[1] <= _MOST_ROWS),
        key=lambda grid: (max(grid[0] * width, grid[1] * height), grid[0] * grid[1]),
    )
    cells = [*enumerate(fronts), (columns * rows - 1, back)]
    items = [
        _cell(frame, Box(n % columns * width, n // columns * height, width, height))
        for n, frame in cells
    ]
    whole = Frame(Size(columns * width, rows * height), items)
    scale = min(_MOST_DPI / INCH, _MOST_PIXELS / max(whole.size))
    # A whole number of pixels to a cell, or cards would show a line of their neighbours.
    return TabletopPicture(
        whole, (columns * int(width * scale), rows * int(height * scale)), columns, rows
    )


def die_sheet(sides: Sequence[Frame]) -> TabletopPicture:
    side = min(sides[0].size)
    items = [
        _cell(frame, Box(column * side, row * side, side, side), angle)
        for frame, (column, row, angle) in zip(sides, _DIE, strict=True)
    ]
    return TabletopPicture(Frame(Size(3 * side, 3 * side), items), (_DIE_PIXELS, _DIE_PIXELS))


def thumbnail(back: Frame) -> TabletopPicture:
    side = max(back.size)
    box = Box(0, 0, side, side).centred(*back.size)
    return TabletopPicture(Frame(Size(side, side), [_cell(back, box)]), (_THUMBNAIL, _THUMBNAIL))


def _cell(frame: Frame, box: Box, angle: int = 0) -> Item:
    return Placed(frame, box.x, box.y, angle, outlines.rectangle(box))
