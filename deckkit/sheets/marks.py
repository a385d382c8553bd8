"""Crop marks and fold lines."""

from collections.abc import Iterable

from deckkit.core.units import MM
from deckkit.frames import Box, Outline, Shape, inks
from deckkit.frames.outlines import polyline
from deckkit.sheets.grid import Grid
from deckkit.sheets.paper import Margins

_HAIRLINE = 0.25
_CLEARANCE = 0.1 * MM
_ARM = 1.5 * MM
SHORTEST, LONGEST = 1.5 * MM, 4 * MM


def room_needed(bleed: float) -> float:
    return bleed + _CLEARANCE + SHORTEST


def crop_marks(
    style: str, grid: Grid, fronts: Box, bleed: float, room: Margins
) -> tuple[list[Shape], Box]:
    """Marks for the fronts, as long as `room` allows, and the box that they reach to."""
    if style == "none":
        return [], fronts
    start = bleed + _CLEARANCE
    inner = fronts.inset(-start)
    outer = inner.grown(*(min(LONGEST, max(SHORTEST, side - start)) for side in room))
    xs, ys = straight_cuts(grid, fronts)
    outside = [
        ((x, a), (x, b)) for x in xs for a, b in ((outer.y, inner.y), (inner.bottom, outer.bottom))
    ]
    outside += [
        ((a, y), (b, y)) for y in ys for a, b in ((outer.x, inner.x), (inner.right, outer.right))
    ]
    inside = []
    if style == "lines":
        inside += [((x, inner.y), (x, inner.bottom)) for x in xs]
        inside += [((inner.x, y), (inner.right, y)) for y in ys]
    elif style == "crosses":
        inside += [
            ((x, max(y - _ARM, inner.y)), (x, min(y + _ARM, inner.bottom))) for x in xs for y in ys
        ]
        inside += [
            ((max(x - _ARM, inner.x), y), (min(x + _ARM, inner.right), y)) for x in xs for y in ys
        ]
    shapes = []
    if inside:
        shapes.append(_white_edge(_joined(inside)))
    shapes.append(Shape(_joined(outside + inside), stroke=inks.BLACK, line=_HAIRLINE))
    return shapes, outer


def straight_cuts(grid: Grid, fronts: Box) -> tuple[list[float], list[float]]:
    """The x of each upright cut through a grid, and the y of each other."""
    xs = _cuts(fronts.x, grid.cell.width, grid.spacing, grid.columns)
    return xs, _cuts(fronts.y, grid.cell.height, grid.spacing, grid.rows)


def over_art(outline: Outline) -> list[Shape]:
    """A line to cut on, which lies on a piece's art."""
    return [_white_edge(outline), Shape(outline, stroke=inks.BLACK, line=_HAIRLINE)]


def faint(outlines: Iterable[Outline]) -> list[Shape]:
    """Lines to follow with scissors, pale enough that what a cut leaves of them hardly shows."""
    outline = tuple(step for each in outlines for step in each)
    return [_white_edge(outline), Shape(outline, stroke=inks.FOLD, line=_HAIRLINE)]


def _white_edge(outline: Outline) -> Shape:
    """Marks that cross the pieces are edged in white, so that they show on a dark card."""
    return Shape(outline, stroke=inks.PAPER, line=3 * _HAIRLINE)


def fold_line(grid: Grid, block: Box, reach: Box) -> Shape:
    x, y = block.x + block.width / 2, block.y + block.height / 2
    if grid.fold == "below":
        outline = polyline((reach.x, y), (reach.right, y))
    else:
        outline = polyline((x, reach.y), (x, reach.bottom))
    return Shape(outline, stroke=inks.BLACK, line=0.5, dash=1.5 * MM)


def _joined(lines: list[tuple[tuple[float, float], tuple[float, float]]]) -> Outline:
    return tuple(step for line in lines for step in polyline(*line))


def _cuts(start: float, side: float, spacing: float, count: int) -> list[float]:
    before = [start + index * (side + spacing) for index in range(count)]
    after = [cut + side for cut in before]
    return sorted(before + after) if spacing else [*before, after[-1]]
