"""Where a theme's box lies within the box around it."""

import math
from collections.abc import Iterator

from deckkit.frames import Box
from deckkit.yamlfile.nodes import Table


def position(spec: Table, outer: Box, mm: float) -> Box:
    """`mm` is the length that the face's millimetre has come to."""
    x, width = _span(spec, ("left", "width", "right"), outer.width, mm)
    y, height = _span(spec, ("top", "height", "bottom"), outer.height, mm)
    return Box(outer.x + x, outer.y + y, width, height)


def _span(spec: Table, keys: tuple[str, str, str], room: float, mm: float) -> tuple[float, float]:
    before, extent, after = (_length(spec.get(key), room, mm) for key in keys)
    inset = _length(spec.get("inset"), room, mm) or 0
    if extent is None:
        before = inset if before is None else before
        return before, max(0, room - before - (inset if after is None else after))
    if before is None:
        before = (room - extent) / 2 if after is None else room - after - extent
    return before, max(0, extent)


def _length(written: float | str | None, room: float, mm: float) -> float | None:
    if isinstance(written, str):
        return float(written[:-1]) / 100 * room
    return None if written is None else written * mm


def cells(box: Box, count: int, gap: float, across: bool) -> Iterator[Box]:
    pitch = ((box.width if across else box.height) + gap) / max(1, count)
    for index in range(count):
        if across:
            yield Box(box.x + index * pitch, box.y, pitch - gap, box.height)
        else:
            yield Box(box.x, box.y + index * pitch, box.width, pitch - gap)


def tiles(box: Box, pitch: float) -> Iterator[tuple[int, Box]]:
    """Staggered cells over `box`, counted from its centre so that bleed does not shift them."""
    centre = box.centred(pitch, pitch)
    rows, columns = (math.ceil(length / pitch / 2) + 1 for length in (box.height, box.width))
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield column + 2 * row, centre.moved((column + row % 2 / 2) * pitch, row * pitch)
