"""A deck's copyright line, at the foot of a card whose face does not print it."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.units import MM, Size
from deckkit.frames import Box, Ink, Item, Shape, inks, outlines
from deckkit.frames.regions import Bounds, corners
from deckkit.layout.context import LayoutContext
from deckkit.layout.faces.typesetter import Typesetter
from deckkit.layout.legibility.marks import AreaMark, Mark, TextMark
from deckkit.text.fitting import Fitted, TextRoom

_SIZE = 5
_MOST_LINES = 3
_LEADING = 1.15
# The distance from the cut, on a card of the usual width.
_MARGIN, _USUAL_WIDTH = 3 * MM, 63 * MM
_PADDING = 0.8 * MM
_GRAZE = 0.3


class CopyrightLine(NamedTuple):
    setter: Typesetter
    fitted: Fitted
    box: Box
    margin: float

    @property
    def feet(self) -> tuple[float, float]:
        """How far a face must move up: if it has a margin of its own, and if it has none."""
        return self.box.height, self.box.height + self.margin

    @property
    def _bounds(self) -> Bounds:
        return Bounds.of(corners(self.box.inset(_GRAZE)))

    def meets_text(self, marks: Sequence[Mark]) -> bool:
        return any(isinstance(mark, TextMark) and mark.bounds.meets(self._bounds) for mark in marks)

    def crosses_an_edge(self, marks: Sequence[Mark]) -> bool:
        top = self._topmost(marks)
        regions = (top.region, *top.clips) if top else ()
        return not all(region.surely_holds(self._bounds) for region in regions)

    def drawn(self, context: LayoutContext, marks: Sequence[Mark]) -> list[Item]:
        """The line's items, on a white strip if it could not be read on its ground."""
        ground = self._ground(marks)
        for ink in (context.palette["muted"], inks.BLACK, inks.PAPER):
            is_printable = inks.smallest_type(ink) <= self.fitted.size
            if context.options.for_shop and not is_printable:
                continue
            if ground and inks.contrast(ink, ground) >= inks.READABLE:
                return self.setter.drawn(self.fitted, self.box, ink)
        strip = outlines.rectangle(self.box.grown(_PADDING, 0, _PADDING, 0), _PADDING)
        return [Shape(strip, inks.PAPER), *self.setter.drawn(self.fitted, self.box, inks.BLACK)]

    def _topmost(self, marks: Sequence[Mark]) -> AreaMark | None:
        areas = (mark for mark in reversed(marks) if isinstance(mark, AreaMark))
        return next((mark for mark in areas if mark.may_touch(self._bounds)), None)

    def _ground(self, marks: Sequence[Mark]) -> Ink | None:
        """The one flat ink beneath it, if there is only one."""
        if not (top := self._topmost(marks)):
            return inks.PAPER
        is_flat = top.opacity == 1 and not top.gradient and top.surely_covers(self._bounds)
        return top.ink if is_flat else None


def copyright_line(context: LayoutContext, card: Size) -> CopyrightLine | None:
    """The line, fitted to the foot of a card. None if a fault is reported."""
    return foot_line(context, card, context.deck.copyright, _MOST_LINES)


def foot_line(
    context: LayoutContext, card: Size, text: str, most_lines: int
) -> CopyrightLine | None:
    """Any small print, set as the copyright line is. None if a fault is reported."""
    margin = max(context.options.safe, _MARGIN * min(1, min(card) / _USUAL_WIDTH))
    size = inks.smallest_type(inks.BLACK) if context.options.for_shop else _SIZE
    width = card.width - 2 * (margin + _PADDING)
    setter = Typesetter(context.typeface("regular"), 0.5, None, False, None)
    cut = setter.cut(context, context.curled(text))
    place = context.deck.header.at("copyright")
    if not context.drawable(cut.chunks, place, "the copyright line"):
        return None
    room = TextRoom(width, (most_lines + 0.5) * _LEADING * size, size, size, _LEADING, 0)
    if not (fitted := setter.fit(cut, room)):
        message = f"the copyright line does not fit in {most_lines} lines on a card of {card}"
        hint = "shorten it; longer terms can go under licence, which is printed in the rules"
        context.report(place.error("text-too-long", message, hint))
        return None
    widest = max(length for _, length, _ in fitted.lines)
    box = Box(
        (card.width - widest) / 2, card.height - margin - fitted.height, widest, fitted.height
    )
    return CopyrightLine(setter, fitted, box, margin)
