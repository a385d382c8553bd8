"""Pieces to the slots of pre-cut stock, where there is nothing to cut and no grid to choose."""

from collections.abc import Sequence
from itertools import cycle, islice

from deckkit.layout.parts import Part, Piece
from deckkit.sheets.setup import BACK_BLEED, BLOCK_BLEED, PageSetup
from deckkit.sheets.shaped_pieces import in_shape
from deckkit.sheets.sharing import blanks_in_turn
from deckkit.sheets.sheet import Sheet, Spot
from deckkit.sheets.stock import Stock


def fits_stock(stock: Stock, part: Part) -> bool:
    """Whether a part can be printed on this stock."""
    if stock.round or part.is_shaped:
        return stock.round and part.round
    # Cards are laid out afresh at the stock's size, but a token keeps its own.
    if part.is_token:
        sides = zip(sorted(part.size), sorted(stock.size), strict=True)
        return all(abs(own - slot) < 0.01 for own, slot in sides)
    return part.name == "cards" or part.card_set is not None


def impose_on_stock(parts: Sequence[Part], stock: Stock, setup: PageSetup) -> list[Sheet]:
    parts = [in_shape(part, setup.layout_options.disc_bleed, with_line=False) for part in parts]
    queue = [(part.name, piece) for part in parts for piece in _pieces(part, stock)]
    blanks = islice(cycle(blanks_in_turn(parts)), -len(queue) % len(stock.slots))
    queue += [(parts[-1].name, blank) for blank in blanks]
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
        return part.pieces
    # A label has one side, so a chip takes two: one for each side of a coin or counter.
    sides = 2 if part.needs_back else 1
    return [
        Piece(side) for piece in part.pieces for side in (piece.front, piece.back)[:sides] if side
    ]
