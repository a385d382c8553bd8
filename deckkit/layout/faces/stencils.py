"""A theme's face, which is a tree of boxes, to a Stencil that makes Frames.

All that cards have in common is drawn once. Only their own words are set card by card.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckkit.core import placeholders
from deckkit.core.problems import DeckError
from deckkit.core.units import MM, Size, mm
from deckkit.deck.model import Card
from deckkit.frames import Box, Frame, Item, Outline, Placed, Shape, outlines
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import positions
from deckkit.layout.faces.paints import PaintChooser, is_ground
from deckkit.layout.faces.text_box import TextBox
from deckkit.layout.faces.text_box_builder import TextBoxBuilder, latest, unknown
from deckkit.layout.pictures import placing
from deckkit.layout.pictures.files import PictureFile
from deckkit.yamlfile.nodes import Table

MOST_BOXES = 20_000
_TOUCHING = 0.01
# What a theme is taken to leave free round a card, at the size that it was designed for.
_CLEAR_OF_TEXT = 3.2 * MM
# A condition may name these where they have no value, since boxes are shared between faces.
_SOMETIMES = ("art", "blank", "dark", "direction", "kind", "logo", "number", "tags", "tile")


class Stencil(NamedTuple):
    art: Frame
    blanks: list[TextBox]
    shown: set[object]
    """The keys of the fields that it prints, and its pictures."""

    def frame(self, context: LayoutContext, card: Card) -> Frame:
        items: list[Item] = [Placed(self.art)]
        for blank in self.blanks:
            items += blank.set(context, card)
        return Frame(self.art.size, items, shared=card.copies > 1)


def own_size(context: LayoutContext, name: str) -> Size:
    """The size that a face was designed for."""
    return mm(*map(float, context.deck.theme.faces[name]["size"].split("x")))


def conditions(boxes: list[Table]) -> Iterator[str]:
    """Every test that these boxes make of a value, plurals included."""
    for spec in boxes:
        yield from [spec["when"]] if "when" in spec else ()
        for text, _ in spec.several("text"):
            yield from (
                f"{blank[1]} = 1"
                for blank in placeholders.BLANK.finditer(text)
                if blank[2] is not None
            )
        yield from conditions(spec.get("boxes", []))


def draw(
    context: LayoutContext,
    name: str,
    values: Values | None = None,
    size: Size | None = None,
    bleed: float | None = None,
) -> Frame:
    """A face that has no card's words on it."""
    return stencil(context, name, values or {}, size, bleed).art


def stencil(
    context: LayoutContext,
    name: str,
    values: Values,
    size: Size | None = None,
    bleed: float | None = None,
) -> Stencil:
    drawing = _Drawing(context, name, size, context.options.bleed if bleed is None else bleed)
    art = Frame(drawing.size, shared=True)
    try:
        boxes = context.deck.theme.faces[name]["boxes"]
        drawing.boxes(boxes, drawing.area, {**context.values, **values}, art.items)
    except DeckError as error:
        context.report(error.problems[0])
    for text in drawing.words.texts:
        if not text.varies:
            art.items += text.set(context)
    return Stencil(
        art,
        [text for text in drawing.words.texts if text.varies],
        drawing.pictures | drawing.words.fields,
    )


class _Drawing:
    def __init__(self, context: LayoutContext, name: str, size: Size | None, bleed: float) -> None:
        designed = own_size(context, name)
        self.context = context
        self.name = name
        self.bleed = bleed
        self.size = size or designed
        self.area = Box(0, 0, *self.size)
        self.scale = _scale(self.area, designed)
        # A small card's margins shrink with it, but a shop's safe zone does not.
        for _ in range(4 * ("card" in name.split("-") and bool(context.options.safe))):
            short = context.options.safe - _CLEAR_OF_TEXT * self.scale
            self.area = Box(0, 0, *self.size).inset(max(0, short))
            self.scale = _scale(self.area, designed)
        self.mm = MM * self.scale
        self.drawn: list[Item] = []
        self.paint_chooser = PaintChooser(context)
        self.words = TextBoxBuilder(
            context, name, self.scale, self.paint_chooser, partial(draw, context)
        )
        self.pictures: set[object] = set()
        self.count = 0

    def boxes(self, boxes: list[Table], outer: Box, values: Values, items: list[Item]) -> None:
        for spec in boxes:
            self.count += 1
            if self.count > MOST_BOXES:
                message = f"this face draws more than the limit of {MOST_BOXES:,} boxes"
                raise DeckError([spec.place.error("over-limit", message, "use fewer repeats")])
            if "when" not in spec or self.holds(spec, values):
                self.box(spec, self.position(spec, outer), values, items)

    def holds(self, spec: Table, values: Values) -> bool:
        if (name := placeholders.subject(spec["when"])) not in values and name not in _SOMETIMES:
            raise unknown(self.name, spec.at("when"), "value", name, [*_SOMETIMES, *latest(values)])
        return placeholders.holds(spec["when"], values)

    def position(self, spec: Table, outer: Box) -> Box:
        box = positions.position(spec, outer, self.mm)
        if not spec.get("bleed"):
            return box
        gaps = (box.x, box.y, self.size.width - box.right, self.size.height - box.bottom)
        margin = self.area.x
        return box.grown(*((self.bleed + margin) * (gap < margin + _TOUCHING) for gap in gaps))

    def box(self, spec: Table, written: Box, values: Values, items: list[Item]) -> None:
        # Boxes change sides in a right-to-left deck. What is in them does not: a GO arrow must not.
        box = (
            written._replace(x=self.size.width - written.right)
            if self.context.mirrored
            else written
        )
        outline = self.outline(spec, box, values)
        fill, stroke, line, dash = self.paint_chooser.paints(spec, box, values)
        shape = Shape(outline or (), fill, stroke, line * self.mm, dash * self.mm)
        if fill and is_ground(spec):
            self.words.grounds.append((box, fill))
        if outline and "image" in spec:
            self.add(items, [shape._replace(stroke=None)] * bool(fill))
            self.add(items, self.image(spec, box, outline, values))
            shape = shape._replace(fill=None)
        if outline and (shape.fill or shape.stroke):
            self.add(items, [shape])
        if "text" in spec:
            self.words.text(spec, box, values)
        inner: list[Item] = []
        for cell, own in self.repeats(spec, written, values):
            self.boxes(spec.get("boxes", []), cell, own, inner)
        if spec.get("clip") and outline:
            inner = [Placed(Frame(self.size, inner), clip=outline)]
        items += inner

    def add(self, items: list[Item], new: Sequence[Item]) -> None:
        items += new
        self.drawn += new

    def repeats(self, spec: Table, box: Box, values: Values) -> Iterator[tuple[Box, Values]]:
        each = spec.get("each", 1)
        entries = [{}] * each if isinstance(each, int) else values.get(each)
        if not isinstance(entries, list):
            lists = [name for name, value in values.items() if isinstance(value, list)]
            raise unknown(self.name, spec.at("each"), "list", each, lists)
        if "pattern" in spec:
            for number, cell in positions.tiles(box, spec["pattern"] * self.mm) if entries else ():
                if spec.get("clip") or box.holds(cell):
                    yield cell, {**values, **entries[number % len(entries)], "tile": True}
            return
        gap, across = spec.get("gap", 0) * self.mm, spec.get("direction") == "across"
        for index, cell in enumerate(positions.cells(box, len(entries), gap, across)):
            yield (
                cell,
                {**values, **entries[index], "number": index + 1} if "each" in spec else values,
            )

    def outline(self, spec: Table, box: Box, values: Values) -> Outline | None:
        shape, symbols = spec.get("shape", "rectangle"), self.context.deck.theme.symbols
        if "path" in spec:
            return outlines.traced(spec["path"], box, spec.get("mirror", False))
        if shape == "rectangle":
            return outlines.rectangle(box, spec.get("radius", 0) * self.mm)
        if shape == "circle":
            return outlines.circle(box)
        if shape == "symbol" and "symbol" in values:
            shape = values["symbol"]
            if shape not in symbols:
                self.words.character(shape, spec, box, values)
                return None
        if shape not in symbols:
            raise unknown(self.name, spec.at("shape"), "shape", shape, ["rectangle", *symbols])
        return outlines.traced(symbols[shape]["path"], outlines.square_in(box))

    def image(self, spec: Table, box: Box, outline: Outline, values: Values) -> list[Item]:
        name = spec["image"].strip("{}")
        if "." in name:
            art = self.context.art(name, spec.at("image"))
        elif not isinstance(art := values.get(name), PictureFile | None) or name not in {
            *values,
            *_SOMETIMES,
        }:
            known = [key for key, value in values.items() if isinstance(value, PictureFile)]
            raise unknown(
                self.name, spec.at("image"), "image", name, [*known, "art", "a file's name"]
            )
        if not art or not box.width or not box.height:
            return []
        self.pictures.add(art)
        usual = self.context.deck.theme.art_fit if name == "art" else "contain"
        cover = spec.get("fit", usual) == "cover"
        if cover and spec.get("bleed") and self.paint_chooser.low_ink:
            return []
        self.words.grounds.append((box, None))
        picture = placing.placed(self.context, art, box, cover)._replace(under=tuple(self.drawn))
        return [Placed(Frame(self.size, [picture]), clip=outline)]


def _scale(area: Box, designed: Size) -> float:
    return min(min(area[2:]) / min(designed), max(area[2:]) / max(designed))
