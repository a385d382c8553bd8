"""Properties of every way of laying pieces on paper."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckkit.core.problems import Refusal
from deckkit.core.units import CARD_SIZES, MM, mm
from deckkit.deck.reader import plain_deck
from deckkit.frames import Box, Frame, Shape
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Part, Piece
from deckkit.sheets.imposition import impose
from deckkit.sheets.paper import PAPERS, Margins, Paper
from deckkit.sheets.setup import PageSetup, Shift

CLOSE = 0.05 * MM


def lengths(low, high):
    return st.integers(2 * low, 2 * high).map(lambda halves: halves / 2 * MM)


def sizes(named, low, high):
    return st.sampled_from(list(named.values())) | st.builds(mm, *[st.integers(low, high)] * 2)


SETUPS = st.builds(
    PageSetup,
    paper=sizes(PAPERS, 120, 450).map(lambda size: Paper("any", "Any", size)),
    layout=st.sampled_from(["fronts", "duplex", "fold"]),
    margins=st.builds(Margins, *[lengths(0, 14)] * 4),
    flip=st.sampled_from(["long", "short"]),
    back_offset=st.just(Shift()) | st.builds(Shift, lengths(-4, 4), lengths(-4, 4)),
    bleed=st.none() | lengths(0, 5),
    gap=st.just(0) | lengths(0, 6),
    marks=st.just("edges"),
)


@cache
def deck():
    return plain_deck("Any")


def part(name, size, count, **kind):
    return Part(name, name, [Piece(Frame(size), Frame(size)) for _ in range(count)], **kind)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1e-3 < min(a.bottom, b.bottom) - max(a.y, b.y)


def segments(sheet, dashed):
    for shape in sheet.guides:
        if isinstance(shape, Shape) and bool(shape.dash) == dashed:
            for (_, (x0, y0)), (_, (x1, y1)) in zip(
                shape.outline[::2], shape.outline[1::2], strict=True
            ):
                yield Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))


def turned_over(spot, sideways, axis):
    """Where a back is as seen from the front, and which way its top points."""
    x, y, _, _ = spot.box.centred(0, 0)
    up = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}[spot.angle]
    if sideways is None:
        return x, y, *up
    return (2 * axis - x, y, -up[0], up[1]) if sideways else (x, 2 * axis - y, up[0], -up[1])


@settings(max_examples=120)
@given(SETUPS, sizes(CARD_SIZES, 25, 130), st.integers(1, 30), st.integers(1, 12))
def test_pieces_are_placed_once_apart_inside_the_margins_and_back_to_back(
    setup, size, cards, discs
):
    parts = [part("cards", size, cards)]
    parts.append(part("chips", mm(38, 38), discs, small=True, shape="round", needs_back=True))
    try:
        sheets = impose(LayoutContext(deck(), setup.layout_options), parts, setup)
    except Refusal as refusal:
        assert "use " in refusal.hint or "--only" in refusal.hint
        return
    backs = {piece.front: piece.back for each in parts for piece in each.pieces}
    placed = Counter(spot.frame for sheet in sheets for spot in sheet.spots + sheet.backs)
    assert set(placed.values()) == {1} and backs.keys() <= placed.keys()
    assert setup.layout == "fronts" or len(placed) == 2 * len(backs)
    unmoved = setup.within_margins.moved(*setup.back_offset)
    for sheet in sheets:
        for side, area in ((sheet.spots, setup.within_margins), (sheet.backs, unmoved)):
            assert all(area.holds(spot.window) and spot.window.holds(spot.box) for spot in side)
            assert not any(
                overlap(a.window, b.box) or overlap(b.window, a.box)
                for a, b in combinations(side, 2)
            )
        for spot in sheet.spots:
            assert not any(
                overlap(mark.inset(-0.1), spot.window) for mark in segments(sheet, False)
            )
            assert spot.window.holds(spot.box.inset(-(setup.bleed or 0)))
        check_backs(sheet, backs, setup)


def check_backs(sheet, backs, setup):
    spots = {spot.frame: spot for spot in sheet.spots + sheet.backs}
    for front in (spot for spot in sheet.spots if backs.get(spot.frame) in spots):
        back, expected = spots[backs[front.frame]], turned_over(front, None, 0)
        if setup.duplex:
            width, height = setup.paper.size
            sideways = (setup.flip == "long") == (height >= width)
            back = back._replace(box=back.box.moved(*(-way for way in setup.back_offset)))
            found = [turned_over(back, sideways, (width if sideways else height) / 2)]
        else:
            folds = [(not f.width, f.y if f.width else f.x) for f in segments(sheet, True)]
            found = [turned_over(back, *fold) for fold in folds]
            assert not any(overlap(f.inset(-4.99 * MM), front.box) for f in segments(sheet, True))
        assert any(place == pytest.approx(expected, abs=CLOSE) for place in found)
