"""How a kit is to be printed: on what, on which sides, and with what room for cutting."""

from dataclasses import dataclass
from typing import NamedTuple

from deckkit.core.units import MM, Size
from deckkit.frames import Box
from deckkit.layout.context import LayoutOptions
from deckkit.layout.parts import Part
from deckkit.sheets.paper import Margins, Paper
from deckkit.sheets.stock import Stock

USUAL_MARGINS = Margins(*[5 * MM] * 4)
# Unless each card is given a bleed, they share their cuts and only the block of them bleeds.
BLOCK_BLEED = 1 * MM
# Backs have no marks to keep clear of, and it is backs that drift.
BACK_BLEED = 3 * MM


class Shift(NamedTuple):
    right: float = 0
    down: float = 0


@dataclass(frozen=True)
class PageSetup:
    paper: Paper
    layout: str = "fronts"
    margins: Margins = USUAL_MARGINS
    flip: str = "long"
    back_offset: Shift = Shift()  # noqa: RUF009 (immutable)
    by_hand: bool = False
    """Whether fronts and backs go in separate files, for turning the paper over by hand."""
    reverse_backs: bool = False
    bleed: float | None = None
    gap: float = 0
    marks: str = ""
    """The style of crop marks. If empty: edges, or crosses where the margins leave no room."""
    size: Size | None = None
    low_ink: bool = False
    blanks: bool = False
    stock: Stock | None = None
    nudge: Shift = Shift()  # noqa: RUF009 (immutable)
    thickness: str | float = "plain"
    fronts_only: bool = False
    """Whether the layout `fronts` was asked for, and is not just the default."""
    cut_file: bool = False
    """Whether card stock is laid out for a cutting machine."""

    def folds(self, part: Part) -> bool:
        """Whether a part's backs are printed beside its fronts, to be folded behind them."""
        if self.duplex or self.stock or not part.stiff or part.pieces[0].back is None:
            return False
        by_default = part.has_content_on_backs and not self.fronts_only
        return self.layout == "fold" or part.needs_back or by_default

    def prints_backs(self, part: Part) -> bool:
        if self.stock and self.stock.round:
            return part.needs_back
        return self.duplex or (bool(part.pieces) and self.folds(part))

    @property
    def duplex(self) -> bool:
        return self.layout == "duplex"

    @property
    def turns_sideways(self) -> bool:
        """Whether the sheet is turned over like the page of a book, rather than a calendar."""
        return (self.flip == "long") != self.paper.is_landscape

    @property
    def within_margins(self) -> Box:
        return Box(0, 0, *self.paper.size).grown(*(-margin for margin in self.margins))

    @property
    def printable(self) -> Box:
        """Where a piece may lie. In duplex, its back must be inside the margins too."""
        left, top, right, bottom = self.margins
        if self.duplex and self.turns_sideways:
            left = right = max(left, right)
        elif self.duplex:
            top = bottom = max(top, bottom)
        return Box(0, 0, *self.paper.size).grown(-left, -top, -right, -bottom)

    @property
    def layout_options(self) -> LayoutOptions:
        """The part of this setup that affects how the pieces themselves are drawn."""
        bleed = BLOCK_BLEED if self.bleed is None else self.bleed
        options = LayoutOptions(self.size, max(bleed, BACK_BLEED), bleed, self.low_ink, self.blanks)
        if self.stock and self.stock.round:
            return options._replace(
                disc=self.stock.size, disc_bleed=min(bleed, self.stock.clearance)
            )
        if self.stock:
            return options._replace(size=self.stock.size, either_way=True)
        return options
