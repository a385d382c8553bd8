"""What layout returns and output paints. Lengths are in points, and y runs down."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deckkit.core.units import Size
from deckkit.layout.pictures.files import PictureFile
from deckkit.text.shaping import Word

Ink = str
"""A hex code such as #1e2230."""

Step = tuple[str, tuple[float, ...]]
Outline = tuple[Step, ...]
"""Steps of M (move), L (line), C (curve) and Z (close), each with its x and y pairs."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, left: float, top: float, right: float, bottom: float) -> "Box":
        width, height = self.width + left + right, self.height + top + bottom
        return Box(self.x - left, self.y - top, width, height)

    def inset(self, by: float) -> "Box":
        return self.grown(-by, -by, -by, -by)

    def holds(self, other: "Box") -> bool:
        gaps = (
            other.x - self.x,
            other.y - self.y,
            self.right - other.right,
            self.bottom - other.bottom,
        )
        return min(gaps) > -0.01

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float) -> "Box":
        """A box of this size with the same centre."""
        x, y = self.x + (self.width - width) / 2, self.y + (self.height - height) / 2
        return Box(x, y, width, height)


class Shape(NamedTuple):
    outline: Outline
    fill: Ink | None = None
    stroke: Ink | None = None
    line: float = 0.5
    dash: float = 0


class Text(NamedTuple):
    """Words on one baseline, from the left."""

    x: float
    y: float
    size: float
    ink: Ink
    words: Sequence[Word]


class Placed(NamedTuple):
    """A frame, turned clockwise and scaled, with the top left of what results at x, y."""

    frame: "Frame"
    x: float = 0
    y: float = 0
    angle: int = 0
    clip: Outline | None = None
    """In the lengths of the frame that holds this one."""
    scale: float = 1


class Picture(NamedTuple):
    art: PictureFile
    box: Box
    under: "Sequence[Item]" = ()
    """What shows through it, for a press that cannot print anything half clear."""


Item = Shape | Text | Picture | Placed


@dataclass(eq=False, slots=True)
class Frame:
    size: Size
    items: list[Item] = field(default_factory=list)
    shared: bool = False
    """Placed many times, and so worth storing once."""


class Piece(NamedTuple):
    """One thing to cut out. The front's size is its trim size."""

    front: Frame
    back: Frame | None = None
    name: str = ""


@dataclass(frozen=True)
class Part:
    """Pieces of one kind and size, such as the cards or the chips."""

    name: str
    title: str
    pieces: Sequence[Piece]
    advice: str = ""
    """How to make them up; printed above the small parts."""
    stiff: bool = True
    """Wants card stock."""
    small: bool = False
    """May share a sheet with other small parts."""
    round: bool = False
    needs_back: bool = False
    """Cannot be played with one side blank."""
    outlined: bool = False
    """Carries its own cutting lines, and so needs no crop marks."""
    sides: Sequence[Piece] = ()
    """If it folds up into a die."""
    blanks: Sequence[Piece] = ()
    """What to fill spare slots with, in turn."""

    @property
    def size(self) -> Size:
        return self.pieces[0].front.size
