"""A PieceBlock: as many of one part's pieces as go on a sheet, and how they are laid on it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.units import MM
from deckkit.frames import Box, Frame, Outline, outlines
from deckkit.layout.parts import Part, Piece, card_outline
from deckkit.sheets import marks
from deckkit.sheets.grid import Grid
from deckkit.sheets.paper import Margins
from deckkit.sheets.setup import BACK_BLEED, BLOCK_BLEED, PageSetup
from deckkit.sheets.sheet import Sheet, Spot, room_round

UNDER_HEADING = 0.5 * MM


class PieceBlock(NamedTuple):
    part: Part
    pieces: Sequence[Piece]
    grid: Grid
    bleed: float
    """How far the art goes beyond each cell, wherever there is room."""
    heading: Frame | None = None
    border: float = 0
    """Room kept all round for bleed and marks, when the sheet is shared."""
    names: Sequence[str] = ()
    """The parts that its pieces are from. Sets that are cut alike are laid out as one `part`."""
    alone: "PieceBlock | None" = None
    """How a set's last cards lie if nothing shares their sheet: as its other sheets do."""

    @property
    def height(self) -> float:
        heading = self.heading.size.height + UNDER_HEADING if self.heading else 0
        return heading + self.grid.size.height + 2 * self.border

    @property
    def clearance(self) -> float:
        """How far the crop marks keep from the pieces.

        However little the bleed, a cut that is slightly out must not take in a mark.
        """
        return 0 if self.part.is_shaped else max(self.bleed, BLOCK_BLEED)

    def lies_like(self, other: "PieceBlock") -> bool:
        """Whether the sheets of two blocks would differ only in what is on their pieces."""
        are_alone = not (self.heading or other.heading)
        return are_alone and self.part is other.part and len(self.pieces) == len(other.pieces)

    @property
    def cuts(self) -> int:
        """How many cuts it takes: one for each line that passes a piece, or for each side.

        Round pieces count as cut square, which their marks allow.
        """
        part, grid, count = self.part, self.grid, len(self.pieces)
        if part.outlined or part.shape == "hexagon":
            outline = part.lines.cuts if part.lines else outlines.trim(part.shape, part.size)
            return count * _straight_sides(outline)
        used = grid._replace(columns=min(count, grid.columns), rows=math.ceil(count / grid.columns))
        return sum(map(len, marks.straight_cuts(used, Box(0, 0, *used.fronts))))

    def lay(self, sheet: Sheet, box: Box, room: Margins, setup: PageSetup) -> None:
        """Put the pieces in `box`, with marks that go no further out than `room`."""
        grid, part, area = self.grid, self.part, setup.printable
        spots = self._spots(box, self.bleed, area)
        sheet.parts += self.names
        sheet.spots += spots
        sheet.cuts += self.cuts
        sheet.used.append(box.inset(-self.bleed))
        if setup.duplex:
            # Tokens are drawn with no more bleed than their fronts show.
            bleed = self.bleed if part.is_token else max(self.bleed, BACK_BLEED)
            wider = self._spots(box, bleed, area)
            pairs = zip(wider, self.pieces, strict=True)
            sheet.backs += [spot.overleaf(piece.back, setup) for spot, piece in pairs if piece.back]
        if part.is_reference and not setup.cut_file:
            sheet.guides += marks.faint(card_outline(spot.box) for spot in spots)
        if part.outlined:
            return
        if setup.marks == "outline" and not part.has_cut_line:
            sheet.guides += marks.faint(self._outline(spot.box) for spot in spots)
        if grid.fold:
            edge = "bottom" if grid.fold == "below" else "right"
            room = room._replace(**{edge: grid.fold_gap - 1.5 * MM})
        fronts = Box(box.x, box.y, *grid.fronts)
        # No straight cut follows a hexagon's sides, so marks would only mislead.
        style = "none" if part.shape == "hexagon" else setup.marks
        shapes, reach = marks.crop_marks(style or "edges", grid, fronts, self.clearance, room)
        if not style and not setup.within_margins.holds(reach):
            shapes, reach = marks.crop_marks("crosses", grid, fronts, self.clearance, room)
            sheet.crossed = True
        sheet.guides += shapes
        sheet.used.append(reach)
        if grid.fold:
            sideways = grid.fold == "beside"
            axis = box.x + box.width / 2 if sideways else box.y + box.height / 2
            for spot, piece in zip(spots, self.pieces, strict=True):
                if piece.back:
                    sheet.spots.append(spot.behind(piece.back, axis, sideways))
            sheet.guides.append(marks.fold_line(grid, box, reach))
            sheet.folded = True

    def _outline(self, trim: Box) -> Outline:
        return (
            card_outline(trim) if self.part.is_cards else outlines.of_shape(self.part.shape, trim)
        )

    def _spots(self, box: Box, bleed: float, area: Box) -> list[Spot]:
        grid, count = self.grid, len(self.pieces)
        size = self.part.size.turned() if grid.angle else self.part.size
        between = min(bleed, grid.spacing / 2)
        spots = []
        for index, piece in enumerate(self.pieces):
            cell = grid.box(index).moved(box.x, box.y)
            column = index % grid.columns
            # A piece bleeds freely only where it has no neighbour.
            open_sides = (
                column == 0,
                index < grid.columns,
                column == grid.columns - 1 or index == count - 1,
                index + grid.columns >= count,
            )
            reach = [
                max(0, min(bleed, room)) if is_open else between
                for is_open, room in zip(open_sides, room_round(cell, area), strict=True)
            ]
            spots.append(Spot(piece.front, cell.centred(*size), grid.angle, cell.grown(*reach)))
        return spots


def _straight_sides(outline: Outline) -> int:
    """How many straight sides an outline has. A closing step is one, unless after a curve."""
    kinds = "".join(kind for kind, _ in outline)
    return kinds.count("L") + kinds.count("LZ")
