"""Frames: what layout returns and what every output paints.

They are immutable data: text, shapes and references to pictures. Lengths are in points, and y runs
down.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.core.focus import Focus
from deckkit.core.problems import Place
from deckkit.core.units import Size
from deckkit.text.emoji import Emoji
from deckkit.text.shaping import Word

Ink = str
"""A colour, as a hex code such as #1e2230."""

Step = tuple[str, tuple[float, ...]]
Outline = tuple[Step, ...]
"""A path, as steps of M (move), L (line), C (curve) and Z (close), each with its x and y pairs."""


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


class Gradient(NamedTuple):
    """Inks that blend, evenly spaced, across a box. The first and the last go on beyond it."""

    inks: tuple[Ink, ...]
    box: Box
    angle: float | None
    """The way that it runs, in degrees clockwise from upwards; None for out from the centre."""


class Shape(NamedTuple):
    outline: Outline
    fill: Ink | None = None
    stroke: Ink | None = None
    line: float = 0.5
    dash: float = 0
    gradient: Gradient | None = None
    """What is painted in place of `fill`, which then holds the ink of its middle."""


class Text(NamedTuple):
    """Words on one baseline, from the left."""

    x: float
    y: float
    size: float
    ink: Ink
    words: tuple[Word, ...]


class TextOutline(NamedTuple):
    """A line round the letters of a text, which is painted after it as an item of its own."""

    text: Text
    ink: Ink
    reach: float
    """How far it reaches past the letters."""


class Placed(NamedTuple):
    """A frame, turned clockwise and scaled, with the top left of what results at x, y."""

    frame: "Frame"
    x: float = 0
    y: float = 0
    angle: float = 0
    clip: Outline | None = None
    """The outline that it is clipped to, in the coordinates of the frame that holds it."""
    scale: float = 1
    opacity: float = 1
    """The opacity of the frame as a whole: its items hide each other as usual."""


@dataclass(frozen=True, slots=True)
class PictureFile:
    """A picture that has been checked. Two with the same content are equal, wherever they are."""

    digest: str
    kind: str
    """The file's format: png, jpeg, webp, heif or svg; or emoji, which has no file."""
    size: tuple[float, float]
    """The picture's size in pixels, once it is upright."""
    path: Path = field(compare=False)
    place: Place = field(compare=False)
    """Where a deck, theme or rule sheet names the file."""
    card_id: str = field(default="", compare=False)
    """The card that names it, if one does."""
    focus: Focus | None = field(default=None, compare=False)
    """The point that its card asks a crop to keep."""
    may_be_transparent: bool = True
    is_grey: bool = False
    """Whether the file has one channel of colour, which a press prints in black ink alone."""
    ink: Ink | None = None
    """The ink of an SVG's `currentColor`, or None if it has no use for one."""
    families: tuple[tuple[str, str], ...] = ()
    """Each list of font families that an SVG's text asks for, and the family chosen for it."""
    fonts: tuple[Path, ...] = ()
    """The font files that an SVG's text is drawn with."""
    emoji: Emoji | None = field(default=None, compare=False)
    """What is drawn in place of a file. It is the same picture on any ground."""

    @property
    def is_vector(self) -> bool:
        """Whether it is sharp at any size."""
        return self.kind in ("svg", "emoji")


class Picture(NamedTuple):
    file: PictureFile
    box: Box
    under: "tuple[Item, ...]" = ()
    """The items beneath the picture, for a press, which cannot print transparency."""


Item = Shape | Text | TextOutline | Picture | Placed


@dataclass(frozen=True, eq=False, slots=True)
class Frame:
    """Items, painted in order. A frame equals only itself; digests.py compares how they look."""

    size: Size
    items: tuple[Item, ...]
    shared: bool
    """Whether the frame is placed many times, and so is worth storing once."""

    def __init__(self, size: Size, items: Iterable[Item] = (), shared: bool = False) -> None:
        object.__setattr__(self, "size", size)
        object.__setattr__(self, "items", tuple(items))
        object.__setattr__(self, "shared", shared)


class Page(NamedTuple):
    frame: Frame
    bookmarks: tuple[str, ...] = ()
    trim: Box | None = None
    """Where a print shop is to cut the page. The rest is bleed."""
    holds: tuple[str, ...] = ()
    """The title of every part that has pieces or text on it."""
