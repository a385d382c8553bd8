"""Setting groups of things out in centred rows, to fill a picture of a pleasing shape."""

import math
from collections.abc import Sequence

from deckkit.core.units import Size
from deckkit.export.showcase.things import Group, Thing, bounds_of, moved_to

_WIDTHS_TRIED = 120

_Row = list[tuple[Group, Size]]


def in_rows(sections: Sequence[Sequence[Group]], gap: float, aspect: float) -> list[Thing]:
    """Each section starts a new row. `aspect` is the width over the height to aim for."""
    measured = [[(group, Size(*bounds_of(group)[2:])) for group in own] for own in sections]
    is_grid = len({(round(w), round(h)) for own in measured for _, (w, h) in own}) == 1
    narrowest = max(size.width for own in measured for _, size in own)
    widest = max(_size([own], gap).width for own in measured) + gap
    widths = (
        narrowest * (widest / narrowest) ** (step / _WIDTHS_TRIED)
        for step in range(_WIDTHS_TRIED + 1)
    )

    def cost(rows: list[_Row]) -> float:
        """The area that the rows take, and more if it is the wrong shape or a grid is ragged."""
        width, height = _size(rows, gap)
        misshapen = 1 + 0.8 * math.log(width / height / aspect) ** 2
        ragged = 1.06 if is_grid and len(rows[-1]) != len(rows[0]) else 1
        return (width + gap) * (height + gap) * misshapen * ragged

    rows = min(
        ([row for own in measured for row in _broken(own, w, gap)] for w in widths), key=cost
    )
    things: list[Thing] = []
    top = 0.0
    for row in rows:
        width, height = _size([row], gap)
        left = -width / 2
        for group, size in row:
            things += moved_to(group, left, top + (height - size.height) / 2)
            left += size.width + gap
        top += height + gap
    return things


def _broken(groups: _Row, width: float, gap: float) -> list[_Row]:
    rows: list[_Row] = []
    used = math.inf
    for group, size in groups:
        if used + size.width > width:
            rows.append([])
            used = 0
        rows[-1].append((group, size))
        used += size.width + gap
    return rows


def _size(rows: Sequence[_Row], gap: float) -> Size:
    return Size(
        max(sum(size.width + gap for _, size in row) for row in rows) - gap,
        sum(max(size.height for _, size in row) + gap for row in rows) - gap,
    )
