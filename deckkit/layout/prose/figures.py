"""What the address of a rule sheet's picture shows: a file, a card or a figure of the game's."""

from collections.abc import Mapping
from typing import NamedTuple

from deckkit.core.problems import Place, listed, quoted
from deckkit.core.units import INCH, MM, Size
from deckkit.frames import Box, Frame
from deckkit.layout.context import LayoutContext
from deckkit.layout.pictures import placing
from deckkit.layout.pictures.icons import picture_icon
from deckkit.layout.prose import figure_lines
from deckkit.layout.prose.blocks import Figure, FigureLine
from deckkit.layout.prose.picture_sizes import PictureSize
from deckkit.text.emoji import is_emoji

CARD_PREFIX = "card:"
_EMOJI_WIDTH = 25 * MM
_USUAL_WIDTH = 86 * MM
_USUAL_DPI = 300


class ShownCard(NamedTuple):
    figure: Figure
    is_token: bool


class FigureSource(NamedTuple):
    context: LayoutContext
    named: Mapping[str, Frame]
    """The game's own figures."""
    cards: Mapping[str, ShownCard]
    """By address. The fault of an address that is not here has been reported."""

    def figure(self, address: str, size: PictureSize, place: Place) -> Figure | None:
        """The figure at an address. None if a fault is reported."""
        if is_card(address):
            card = self.cards.get(address)
            return card.figure._replace(size=size) if card else None
        if frame := self.named.get(address.removeprefix("figure:")):
            return Figure(frame, size)
        if is_file(address):
            return self._picture(address, size, place)
        names = [*(f"figure:{name}" for name in self.named), "card: and a card's id"]
        hint = f"use {listed([*names, 'a file’s whole name, such as map.png'])}"
        message = f"there is no figure called {quoted(address)}"
        self.context.report(place.error("unknown-name", message, hint))
        return None

    def icon(self, address: str, place: Place) -> Frame | None:
        """A file or a token, to stand among words. None if a fault is reported."""
        if not is_card(address):
            art = self.context.art(address, place)
            return picture_icon(self.context, art, self.context.palette["ink"]) if art else None
        if not (card := self.cards.get(address)):
            return None
        if not card.is_token:
            message = f"{address} is among words, where a card would be too small to read"
            self.context.report(place.error("syntax", message, "put it on a line of its own"))
            return None
        frame = card.figure.frame
        return figure_lines.with_edge(
            card.figure, self.context.palette["muted"], 4 * MM / frame.size.height
        )

    def _picture(self, name: str, size: PictureSize, place: Place) -> Figure | None:
        if not (art := self.context.art(name, place)):
            return None
        width = _USUAL_WIDTH
        if any(size):
            # Its sharpness is judged at this width, since the paper is not yet known.
            unscaled = Figure(Frame(Size(*art.size)), size)
            width = figure_lines.wanted_width(FigureLine([unscaled]), _USUAL_WIDTH)
        elif art.emoji:
            width = _EMOJI_WIDTH
        elif not art.is_vector:
            width = min(width, art.size[0] * INCH / _USUAL_DPI)
        box = Box(0, 0, width, width * art.size[1] / art.size[0])
        return Figure(Frame(Size(*box[2:]), [placing.placed(self.context, art, box, False)]), size)


def is_card(address: str) -> bool:
    return address.lower().startswith(CARD_PREFIX)


def is_file(address: str) -> bool:
    return (
        not is_card(address)
        and not address.startswith("figure:")
        and ("." in address or is_emoji(address))
    )
