"""The things that a kit is made of: pieces to cut out, gathered into parts."""

from dataclasses import dataclass
from typing import NamedTuple

from deckkit.core.units import MM, Size
from deckkit.deck.model import CardSet
from deckkit.frames import Box, Frame, Outline, outlines

REFERENCE = "reference"
CARD_CORNER = 3 * MM


class Piece(NamedTuple):
    """One thing to cut out. The front's size is its trim size."""

    front: Frame
    back: Frame | None = None
    name: str = ""


class CutLines(NamedTuple):
    """Where a machine cuts, and where it scores."""

    cuts: Outline
    folds: Outline = ()


@dataclass(frozen=True)
class Part:
    """Pieces of one kind and size, such as the cards or the chips."""

    name: str
    title: str
    pieces: tuple[Piece, ...]
    advice: str = ""
    """How to make the pieces up, which is printed above a small part."""
    stiff: bool = True
    """Whether the part should be printed on card stock."""
    small: bool = False
    """Whether the part may share a sheet with other small parts."""
    shape: str = "rectangle"
    needs_back: bool = False
    """Whether the pieces cannot be played with one side blank."""
    outlined: bool = False
    """Whether the pieces carry their own cutting lines, and so need no crop marks."""
    lines: CutLines | None = None
    """Those lines, for a cutting machine. They reach every side of a piece's frame."""
    sides: tuple[Piece, ...] = ()
    """The faces of the die that the part folds up into, if it is one."""
    blanks: tuple[Piece, ...] = ()
    """The pieces that fill a sheet's spare slots, in turn."""
    card_set: CardSet | None = None
    """The cards that its pieces are, if they are the deck's own or one of its sets."""
    has_content_on_backs: bool = False
    """Whether its backs print some of each card's own fields."""
    sides_without_pictures: tuple[str, ...] = ()
    """`fronts` and `backs`, if low ink has left out a picture that would fill them."""

    @property
    def round(self) -> bool:
        return self.shape == "round"

    @property
    def is_token(self) -> bool:
        """Whether its pieces are chips, tokens or tiles, of the game's own or of a set."""
        return self.small and not self.outlined

    @property
    def is_reference(self) -> bool:
        """Whether it is the card that sums up a turn. A deck's own set may have the same name."""
        return self.name == REFERENCE and not self.card_set

    @property
    def is_cards(self) -> bool:
        """Whether its pieces are cards to hold and shuffle."""
        return self.card_set is not None and not self.is_token

    @property
    def is_shaped(self) -> bool:
        return self.shape != "rectangle"

    @property
    def has_cut_line(self) -> bool:
        """Whether sheets must show its shape. The faces of a game's own discs are drawn round."""
        return self.is_shaped and self.card_set is not None

    @property
    def size(self) -> Size:
        return self.pieces[0].front.size


def card_outline(box: Box) -> Outline:
    """The line round a card whose corners are to be rounded."""
    return outlines.rectangle(box, CARD_CORNER)
