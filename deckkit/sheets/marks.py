"""Crop marks and fold lines."""

from deckkit.layout.frames import Box, Outline, Shape
from deckkit.layout.outlines import polyline
from deckkit.sheets.grid import Grid
from deckkit.sheets.paper import Margins
from deckkit.units import MM

_BLACK = "#000000"
_HAIRLINE = 0.25
_CLEARANCE = 0.1 * MM
SHORTEST, LONGEST = 1.5 * MM, 4 * MM


def room_needed(bleed: float) -> float:
    return bleed + _CLEARANCE + SHORTEST


def edge_marks(grid: Grid, fronts: Box, bleed: float, room: Margins) -> tuple[Shape, Box]:
    """Marks round the fronts, as long as `room` allows, and the box that they reach to."""
    start = bleed + _CLEARANCE
    inner = fronts.inset(-start)
    outer = inner.grown(*(min(LONGEST, max(SHORTEST, side - start)) for side in room))
    outline: Outline = ()
    for x in _cuts(fronts.x, grid.cell.width, grid.spacing, grid.columns):
        outline += polyline((x, outer.y), (x, inner.y))
        outline += polyline((x, inner.bottom), (x, outer.bottom))
    for y in _cuts(fronts.y, grid.cell.height, grid.spacing, grid.rows):
        outline += polyline((outer.x, y), (inner.x, y))
        outline += polyline((inner.right, y), (outer.right, y))
    return Shape(outline, stroke=_BLACK, line=_HAIRLINE), outer


def fold_line(grid: Grid, block: Box, reach: Box) -> Shape:
    x, y = block.x + block.width / 2, block.y + block.height / 2
    if grid.fold == "below":
        outline = polyline((reach.x, y), (reach.right, y))
    else:
        outline = polyline((x, reach.y), (x, reach.bottom))
    return Shape(outline, stroke=_BLACK, line=0.5, dash=1.5 * MM)


def _cuts(start: float, side: float, spacing: float, count: int) -> list[float]:
    before = [start + index * (side + spacing) for index in range(count)]
    after = [cut + side for cut in before]
    return sorted(before + after) if spacing else [*before, after[-1]]
