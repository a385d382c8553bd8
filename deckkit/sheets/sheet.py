"""A Sheet: pieces at their spots on one piece of paper."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import NamedTuple

from deckkit.frames import Box, Frame, Item, Placed, outlines
from deckkit.layout.parts import CutLines, Part, Piece
from deckkit.sheets.setup import PageSetup


class Spot(NamedTuple):
    """One side of a piece, and where it lies on the page."""

    frame: Frame
    box: Box
    """Where the piece's trim lies."""
    angle: int
    window: Box
    """The area of the piece that shows: the trim, and what bleed there is room for."""

    def placed(self) -> Placed:
        return Placed(
            self.frame, self.box.x, self.box.y, self.angle, outlines.rectangle(self.window)
        )

    def behind(self, back: Frame, axis: float, sideways: bool) -> "Spot":
        """The spot for this piece's back, if the paper is turned over or folded about a line."""

        def reflected(box: Box) -> Box:
            if sideways:
                return box._replace(x=2 * axis - box.right)
            return box._replace(y=2 * axis - box.bottom)

        angle = ((0 if sideways else 180) - self.angle) % 360
        return Spot(back, reflected(self.box), angle, reflected(self.window))

    def overleaf(self, back: Frame, setup: PageSetup) -> "Spot":
        """The spot for this piece's back on the next page, allowing for the printer's drift."""
        sideways, offset = setup.turns_sideways, setup.back_offset
        spot = self.behind(back, setup.paper.size[0 if sideways else 1] / 2, sideways)
        return spot._replace(box=spot.box.moved(*offset), window=spot.window.moved(*offset))


@dataclass
class Sheet:
    parts: list[str] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    backs: list[Spot] = field(default_factory=list)
    """The spots on the other side of the paper."""
    guides: list[Item] = field(default_factory=list)
    """Marks, fold lines and headings."""
    used: list[Box] = field(default_factory=list)
    """The areas that the ruler must keep clear of."""
    folded: bool = False
    shared: bool = False
    """Whether the sheet has several blocks, each under its own heading."""
    crossed: bool = False
    """Whether the sheet has crosses on its pieces, for want of room to mark its edges."""
    cuts: int = 0
    """How many straight cuts it takes to part its pieces by hand."""
    cut_lines: CutLines | None = None
    cut_file: int = 0
    """The number of the file that holds those lines, if the sheet is for a cutting machine."""

    def with_pieces(self, pieces: Sequence[Piece], parts: Sequence[str]) -> "Sheet":
        """A sheet of one block, with as many other pieces in the same spots."""
        fronts = [piece.front for piece in pieces]
        reverses = [piece.back for piece in pieces if piece.back]
        spots = _showing(self.spots, fronts + reverses if self.folded else fronts)
        backs = self.backs
        if backs and reverses != [spot.frame for spot in backs]:
            backs = _showing(backs, reverses)
        return replace(self, parts=list(parts), spots=spots, backs=backs)


def _showing(spots: Sequence[Spot], frames: Sequence[Frame]) -> list[Spot]:
    pairs = zip(frames, spots, strict=True)
    return [Spot(frame, box, angle, window) for frame, (_, box, angle, window) in pairs]


def with_blanks(part: Part, on_a_sheet: int) -> Sequence[Piece]:
    """A part's pieces, followed by any blanks that it has for filling the last sheet."""
    spare = -len(part.pieces) % on_a_sheet
    return [*part.pieces, *islice(cycle(part.blanks), spare)] if part.blanks else part.pieces


def around(boxes: list[Box]) -> Box:
    """The smallest box that holds all of these."""
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def room_round(box: Box, area: Box) -> tuple[float, float, float, float]:
    """How far `area` goes beyond `box`: left, top, right and bottom."""
    return box.x - area.x, box.y - area.y, area.right - box.right, area.bottom - box.bottom
