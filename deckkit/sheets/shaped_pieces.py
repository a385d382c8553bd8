"""Round and hexagonal pieces on paper: bled to their own shape, with a line to cut on."""

import math
from dataclasses import replace
from functools import cache

from deckkit.frames import Box, Frame, Outline, Placed, outlines
from deckkit.layout.parts import Part, Piece
from deckkit.sheets import marks


def in_shape(part: Part, bleed: float, with_line: bool) -> Part:
    """A set whose art ends `bleed` beyond its shape. Any other part is returned as it is.

    Only fronts have the line: cuts are made from the front, which alone is sure to be true.
    """
    if not part.has_cut_line:
        return part
    size, edge = part.size, _grown(part, bleed)
    line = marks.over_art(outlines.trim(part.shape, size)) if with_line else []

    @cache
    def side(frame: Frame, is_front: bool) -> Frame:
        return Frame(size, [Placed(frame, clip=edge), *(line if is_front else ())], frame.shared)

    pieces = (
        Piece(side(front, True), back and side(back, False), name)
        for front, back, name in part.pieces
    )
    return replace(part, pieces=tuple(pieces))


def _grown(part: Part, bleed: float) -> Outline:
    box = Box(0, 0, *part.size)
    if part.round:
        return outlines.circle(box.inset(-bleed))
    x, y, _, _ = box.centred(0, 0)
    corners = [at for _, at in outlines.trim(part.shape, part.size) if at]
    to_a_side = math.dist((x, y), corners[0]) * math.cos(math.pi / len(corners))
    scale = 1 + bleed / to_a_side
    return outlines.polygon(*((x + (a - x) * scale, y + (b - y) * scale) for a, b in corners))
