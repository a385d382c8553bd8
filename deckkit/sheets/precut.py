"""Pieces to the slots of pre-cut stock, where there is nothing to cut and no grid to choose."""

from collections.abc import Sequence

from deckkit.layout.parts import Part, Piece
from deckkit.sheets.setup import BACK_BLEED, BLOCK_BLEED, PageSetup
from deckkit.sheets.sheet import Sheet, Spot, with_blanks
from deckkit.sheets.stock import Stock


def fits_stock(stock: Stock, part: Part) -> bool:
    """Whether a part can be printed on this stock."""
    return part.round if stock.round else part.name == "cards"


def impose_on_stock(parts: Sequence[Part], stock: Stock, setup: PageSetup) -> list[Sheet]:
    queue = [(part.name, piece) for part in parts for piece in _pieces(part, stock)]
    sheets = []
    for start in range(0, len(queue), len(stock.slots)):
        sheets.append(sheet := Sheet())
        for (name, piece), slot in zip(
            queue[start : start + len(stock.slots)], stock.slots, strict=False
        ):
            bleed = BLOCK_BLEED if setup.bleed is None else setup.bleed
            # Pieces that touch cannot bleed, except at the outside of the sheet.
            first, last = stock.slots[0], stock.slots[-1]
            outside = (slot.x == first.x, slot.y == first.y, slot.x == last.x, slot.y == last.y)
            rooms = [
                BACK_BLEED if out else gap / 2
                for out, gap in zip(outside, [*stock.spacing] * 2, strict=True)
            ]
            box = slot.moved(*setup.nudge)
            angle = 0 if abs(piece.front.size.width - slot.width) < 0.01 else 90
            spot = Spot(piece.front, box, angle, box.grown(*(min(bleed, room) for room in rooms)))
            sheet.spots.append(spot)
            if setup.duplex and piece.back:
                wider = spot._replace(window=box.grown(*(min(BACK_BLEED, room) for room in rooms)))
                sheet.backs.append(wider.overleaf(piece.back, setup))
            if name not in sheet.parts:
                sheet.parts.append(name)
        sheet.used += [slot.moved(*setup.nudge).inset(-BLOCK_BLEED) for slot in stock.slots]
    return sheets


def _pieces(part: Part, stock: Stock) -> Sequence[Piece]:
    if not stock.round:
        return with_blanks(part, len(stock.slots))
    # A label has one side, so a chip takes two: one for each side of a coin or counter.
    sides = 2 if part.needs_back else 1
    return [
        Piece(side) for piece in part.pieces for side in (piece.front, piece.back)[:sides] if side
    ]
