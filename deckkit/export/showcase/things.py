"""What a showcase picture is made of: pieces that lie flat, and blocks that stand."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.units import MM
from deckkit.frames import Box, Frame, Outline, outlines
from deckkit.frames.regions import Point
from deckkit.sheets.sheet import around

Vector = tuple[float, float, float]

_CORNER = 3.2 * MM
# The camera's distance from a block, in lengths of its longest edge. A die is seen from no nearer
# than a box is.
_DISTANCE, _NEAREST = 4.5, 300 * MM


class FlatPiece(NamedTuple):
    """One side of a piece, seen from above, with its centre at x, y."""

    frame: Frame
    shape: str = "rectangle"
    """A set's shape, or `sheet` for paper, whose corners are not rounded."""
    x: float = 0
    y: float = 0
    angle: float = 0
    """In degrees clockwise."""
    scale: float = 1
    thickness: float = 0
    """How much of its edge shows below it."""
    is_pile: bool = False
    """Whether that edge is of many sheets."""

    def outline(self, inset: float = 0) -> Outline:
        """Its cut, before it is turned or scaled."""
        box = Box(0, 0, *self.frame.size).inset(inset)
        if self.shape == "rectangle":
            return outlines.rectangle(box, min(_CORNER, min(self.frame.size) / 10))
        return outlines.of_shape(self.shape, box)

    @property
    def turned_frame(self) -> Box:
        """The box round its whole frame."""
        width, height = (side * self.scale for side in self.frame.size)
        sin, cos = (abs(f(math.radians(self.angle))) for f in (math.sin, math.cos))
        return Box(self.x, self.y, 0, 0).centred(
            width * cos + height * sin, width * sin + height * cos
        )

    @property
    def bounds(self) -> Box:
        box = (self._replace(angle=0) if self.shape == "round" else self).turned_frame
        return box.grown(0, 0, 0, self.thickness)


class StandingBlock(NamedTuple):
    """A box or a die, which shows its front, its right side and its top."""

    front: Frame
    side: Frame
    top: Frame
    turn: float
    """How far it is turned from facing the camera, in degrees."""
    slope: float
    """How steeply the camera looks down on it, as a gradient."""
    x: float = 0
    y: float = 0

    @property
    def extent(self) -> Vector:
        """Its width, height and depth."""
        return (*self.front.size, self.side.size.width)

    def projected(self, across: float, down: float, back: float) -> Vector:
        """A point's place in the picture, in homogeneous coordinates.

        It is given in shares of the block's edges, from the top left of its front. The picture's
        plane is upright, so that upright edges stay so, as in a product photograph.
        """
        width, height, depth = self.extent
        right, away = (across - 0.5) * width, (back - 0.5) * depth
        sin, cos = math.sin(math.radians(self.turn)), math.cos(math.radians(self.turn))
        right, away = right * cos + away * sin, away * cos - right * sin
        divisor = 1 + away / max(_NEAREST, _DISTANCE * max(self.extent))
        below = (down * height - self.slope * away) / math.hypot(1, self.slope)
        return right + self.x * divisor, below + self.y * divisor, divisor

    def point(self, across: float, down: float, back: float) -> Point:
        x, y, divisor = self.projected(across, down, back)
        return x / divisor, y / divisor

    @property
    def bounds(self) -> Box:
        corners = [self.point(a, b, c) for a in (0, 1) for b in (0, 1) for c in (0, 1)]
        return around([Box(x, y, 0, 0) for x, y in corners])


Thing = FlatPiece | StandingBlock
Group = Sequence[Thing]
"""Things that belong together, from the lowest to the uppermost."""


def bounds_of(group: Group) -> Box:
    return around([thing.bounds for thing in group])


def moved_to(group: Group, left: float, top: float) -> list[Thing]:
    box = bounds_of(group)
    return [each._replace(x=each.x + left - box.x, y=each.y + top - box.y) for each in group]
