"""Where a theme's box lies within the box around it."""

import math
from collections.abc import Iterator

from deckkit.frames import Box
from deckkit.theme.boxes import BoxSpec, Extent, Length


def position(spec: BoxSpec, outer: Box, mm: float) -> Box:
    """The box that `spec` describes. `mm` is the face's millimetre in points, once it is scaled."""
    x, width = _start_and_length(spec.horizontal, spec.inset, outer.width, mm)
    y, height = _start_and_length(spec.vertical, spec.inset, outer.height, mm)
    if spec.aspect:
        kept = min(width, height * spec.aspect)
        x += (width - kept) * spec.align
        y += (height - kept / spec.aspect) * spec.valign
        width, height = kept, kept / spec.aspect
    return Box(outer.x + x, outer.y + y, width, height)


def vertical_margins(spec: BoxSpec, room: float, mm: float) -> tuple[float, float]:
    """The space that a box in a stack keeps above it and below it."""
    top, _, bottom = spec.vertical
    return _points(top or spec.inset, room, mm) or 0, _points(bottom or spec.inset, room, mm) or 0


def _start_and_length(
    extent: Extent, inset: Length | None, room: float, mm: float
) -> tuple[float, float]:
    before, length, after = (_points(written, room, mm) for written in extent)
    margin = _points(inset, room, mm) or 0
    if length is None:
        before = margin if before is None else before
        return before, max(0, room - before - (margin if after is None else after))
    if before is None:
        before = (room - length) / 2 if after is None else room - after - length
    return before, max(0, length)


def _points(length: Length | None, room: float, mm: float) -> float | None:
    if length is None:
        return None
    return length.amount / 100 * room if length.is_percentage else length.amount * mm


def cells(box: Box, count: int, gap: float, across: bool) -> Iterator[Box]:
    pitch = ((box.width if across else box.height) + gap) / max(1, count)
    for index in range(count):
        if across:
            yield Box(box.x + index * pitch, box.y, pitch - gap, box.height)
        else:
            yield Box(box.x, box.y + index * pitch, box.width, pitch - gap)


def squares(
    box: Box, count: int, gap: float, across: bool, align: float, valign: float
) -> Iterator[Box]:
    """Square cells side by side, as large as the box is thick. All shrink if they would not fit."""
    length, side = (box.width, box.height) if across else (box.height, box.width)
    needed = count * (side + gap) - gap
    if needed > length:
        side, gap, needed = side * length / needed, gap * length / needed, length
    x = box.x + (box.width - (needed if across else side)) * align
    y = box.y + (box.height - (side if across else needed)) * valign
    for index in range(count):
        step = index * (side + gap)
        yield Box(x + step * across, y + step * (not across), side, side)


def tiles(box: Box, pitch: float) -> Iterator[tuple[int, Box]]:
    """Staggered cells over `box`, counted from its centre so that bleed does not shift them."""
    centre = box.centred(pitch, pitch)
    rows, columns = (math.ceil(length / pitch / 2) + 1 for length in (box.height, box.width))
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield column + 2 * row, centre.moved((column + row % 2 / 2) * pitch, row * pitch)
