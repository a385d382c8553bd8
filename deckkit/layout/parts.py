"""The things that a kit is made of: pieces to cut out, gathered into parts."""

from dataclasses import dataclass
from typing import NamedTuple

from deckkit.core.units import Size
from deckkit.frames import Frame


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
    pieces: tuple[Piece, ...]
    advice: str = ""
    """How to make them up; printed above the small parts."""
    stiff: bool = True
    """Whether it wants card stock."""
    small: bool = False
    """Whether it may share a sheet with other small parts."""
    round: bool = False
    needs_back: bool = False
    """Whether it cannot be played with one side blank."""
    outlined: bool = False
    """Whether it carries its own cutting lines, and so needs no crop marks."""
    sides: tuple[Piece, ...] = ()
    """The faces of the die that it folds up into, if it is one."""
    blanks: tuple[Piece, ...] = ()
    """What to fill spare slots with, in turn."""

    @property
    def size(self) -> Size:
        return self.pieces[0].front.size
