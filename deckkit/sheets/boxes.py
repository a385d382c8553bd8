"""How many tuck boxes a deck needs on a given paper, and how large."""

import math
from bisect import bisect_left

from deckkit.core.problems import Refusal, counted, listed
from deckkit.core.units import MM, Size
from deckkit.frames import Frame
from deckkit.layout import tuck_box
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Part, Piece
from deckkit.sheets.imposition import fits, papers_that
from deckkit.sheets.setup import PageSetup

THICKNESSES = {"plain": 0.32 * MM, "sleeved": 0.55 * MM}
_SLEEVE = 3 * MM
_SLACK = 2.5 * MM
_SHALLOWEST = 8 * MM


def boxes(context: LayoutContext, count: int, setup: PageSetup) -> tuple[Part, list[str]]:
    """The fewest tuck boxes of one size that hold `count` cards, and notes for the user."""

    def interior_for(cards: int) -> tuck_box.BoxInterior:
        return inside(context.deck.size, cards, setup.thickness, setup.layout == "fold")

    def too_large(cards: int, setup: PageSetup = setup) -> bool:
        return not fits(context, _part(context, tuck_box.outline_only(interior_for(cards))), setup)

    most = bisect_left(range(1, count + 1), True, key=too_large)
    larger_papers = papers_that(lambda other: not too_large(count, other), setup)
    if not most:
        larger_papers = larger_papers or papers_that(lambda other: not too_large(1, other), setup)
        message = f"no box for cards of {context.deck.size} will fit on {setup.paper.name} paper"
        raise Refusal(
            message, f"use --sheet {listed(larger_papers)}" if larger_papers else "use larger paper"
        )
    number = math.ceil(count / most)
    each = math.ceil(count / number)
    net = tuck_box.net(context, interior_for(each), count, number)
    notes = []
    if number > 1:
        note = (
            f"one box for {counted(count, 'card')} will not fit on {setup.paper.name} paper,"
            f" so there are {number:,} boxes, each for {each}"
        )
        if larger_papers:
            note += f"; --sheet {listed(larger_papers)} would take a single box"
        notes.append(note)
    return _part(context, net, number), notes


def _part(context: LayoutContext, net: Frame, number: int = 1) -> Part:
    pieces, advice = (Piece(net, name="box"),) * number, context.label("make_box")
    return Part("box", context.label("box"), pieces, advice, small=True, outlined=True)


def inside(
    card: Size, cards: int, thickness: str | float, folded: bool = False
) -> tuck_box.BoxInterior:
    """The interior of a box for this many cards. A folded card is two layers of stock."""
    sleeve = _SLEEVE if thickness == "sleeved" else 0
    face = Size(*(side + _SLACK + sleeve for side in card))
    if isinstance(thickness, str):
        thickness = THICKNESSES[thickness]
        if folded:
            thickness += THICKNESSES["plain"]
    return tuck_box.BoxInterior(*face, max(_SHALLOWEST, cards * thickness + 1.5 * MM))
