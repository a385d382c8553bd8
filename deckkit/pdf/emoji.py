"""Emoji as paths, each stored once as a form. None has transparency, which a press cannot print."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from deckkit.frames import Box, Ink, inks
from deckkit.frames.emoji import Edge, drawing_of, edge_of, faded
from deckkit.pdf.colour_conversion import PressProfile, rgb
from deckkit.pdf.letter_outlines import UNITS, glyph_path
from deckkit.pdf.objects import array, dictionary, number, stream
from deckkit.text.emoji import Emoji
from deckkit.text.emoji_drawings import Drawing, EmojiLayer
from deckkit.text.fonts import Font

# Far enough round an emoji to take in a thick outline.
_BOUNDS = (-10 * UNITS, -10 * UNITS, 10 * UNITS, 10 * UNITS)


class EmojiWriter:
    """Gives the operators that draw emoji, and adds the forms that those name to `used`."""

    def __init__(self, document: Any, press: PressProfile | None) -> None:
        self.document = document
        self.press = press
        self._forms: dict[object, tuple[str, Any]] = {}

    def show(self, emoji: Emoji, square: Box, used: dict[str, Any]) -> str:
        drawing = drawing_of(emoji)

        def fill(ink: Ink) -> str:
            ink = faded(ink, emoji)
            return f"{self.press.shape(ink)} k" if self.press else f"{rgb(ink)} rg"

        form = self._form((drawing, emoji.fades), _filled(drawing.font, drawing.layers, fill), used)
        shown = f"q {_matrix(drawing, square)} cm /{form} Do Q"
        if not (edge := edge_of(emoji, square.width)):
            return shown
        edge = edge._replace(ink=faded(edge.ink, emoji))
        return f"{self.outline(emoji, square, edge, used)}\n{shown}"

    def outline(self, emoji: Emoji, square: Box, edge: Edge, used: dict[str, Any]) -> str:
        """A line round every layer. The emoji, painted after it, hides all but the outside."""
        drawing, press = drawing_of(emoji), self.press
        paths = (f"{glyph_path(drawing.font, layer.glyph)} S" for layer in drawing.layers)
        form = self._form(drawing, paths, used)
        colour = f"{press.line(edge.ink, edge.reach)} K" if press else f"{rgb(edge.ink)} RG"
        width = number(2 * edge.reach * UNITS * drawing.side / square.width)
        return f"q {_matrix(drawing, square)} cm {colour} {width} w [] 0 d 1 j 1 J /{form} Do Q"

    def _form(self, key: object, lines: Iterator[str], used: dict[str, Any]) -> str:
        if key not in self._forms:
            reference = stream(
                self.document,
                "\n".join(lines).encode(),
                Type="/XObject",
                Subtype="/Form",
                BBox=array(_BOUNDS),
                Resources=dictionary(),
            )
            self._forms[key] = (f"E{len(self._forms) + 1}", reference)
        name, used[name] = self._forms[key]
        return name


def _filled(font: Font, layers: Sequence[EmojiLayer], fill: Callable[[Ink], str]) -> Iterator[str]:
    """A see-through layer is drawn as those beneath it, clipped to it and tinted with its ink."""
    for index, layer in enumerate(layers):
        if not (path := glyph_path(font, layer.glyph)):
            continue
        yield f"{fill(inks.mixed(layer.ink, layer.opacity, inks.PAPER))} {path} f"
        if layer.opacity < 1:
            tinted = [
                each._replace(ink=inks.mixed(layer.ink, layer.opacity, each.ink))
                for each in layers[:index]
            ]
            yield f"q {path} W n"
            yield from _filled(font, tinted, fill)
            yield "Q"


def _matrix(drawing: Drawing, square: Box) -> str:
    em = square.width / drawing.side
    x = square.x + square.width / 2 - drawing.middle[0] * em
    y = -square.y - square.height / 2 - drawing.middle[1] * em
    return f"{em / UNITS:.6f} 0 0 {em / UNITS:.6f} {x:.2f} {y:.2f}"
