"""A theme's face, which is a tree of boxes, to a Stencil that makes Frames.

All that cards have in common is drawn once. Only their own words are set card by card.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from deckkit import bundled, wording
from deckkit.deck.colours import full_hex
from deckkit.deck.model import Card
from deckkit.deck.nodes import Table
from deckkit.layout import inks, low_ink, outlines
from deckkit.layout.frames import Box, Frame, Ink, Item, Outline, Placed, Shape
from deckkit.layout.lettering import ALIGNMENTS, SMALLEST_CARD_TEXT, Field, Template, TextBox
from deckkit.layout.studio import Studio, Values
from deckkit.problems import DeckError, Place, quoted, suggest
from deckkit.text.fitting import Room
from deckkit.units import MM, Size, mm

MOST_BOXES = 20_000
_TOUCHING = 0.01


class Stencil(NamedTuple):
    art: Frame
    blanks: list[TextBox]

    def frame(self, studio: Studio, card: Card) -> Frame:
        items: list[Item] = [Placed(self.art)]
        for blank in self.blanks:
            items += blank.set(studio, card)
        return Frame(self.art.size, items, shared=card.copies > 1)


def own_size(studio: Studio, name: str) -> Size:
    """The size that a face was designed for."""
    return mm(*map(float, studio.deck.theme.faces[name]["size"].split("x")))


def draw(
    studio: Studio,
    name: str,
    values: Values | None = None,
    size: Size | None = None,
    bleed: float | None = None,
) -> Frame:
    """A face that has no card's words on it."""
    return stencil(studio, name, values or {}, size, bleed).art


def stencil(
    studio: Studio, name: str, values: Values, size: Size | None = None, bleed: float | None = None
) -> Stencil:
    drawing = _Drawing(studio, name, size, studio.finish.bleed if bleed is None else bleed)
    art = Frame(drawing.size, shared=True)
    try:
        boxes = studio.deck.theme.faces[name]["boxes"]
        drawing.boxes(boxes, Box(0, 0, *art.size), {**studio.values, **values}, art.items)
    except DeckError as error:
        studio.report(error.problems[0])
    for text in drawing.texts:
        if not text.varies:
            art.items += text.set(studio)
    return Stencil(art, [text for text in drawing.texts if text.varies])


class _Drawing:
    def __init__(self, studio: Studio, name: str, size: Size | None, bleed: float) -> None:
        designed = own_size(studio, name)
        self.studio = studio
        self.name = name
        self.bleed = bleed
        self.size = size or designed
        self.scale = min(min(self.size) / min(designed), max(self.size) / max(designed))
        self.mm = MM * self.scale
        self.texts: list[TextBox] = []
        self.grounds: list[tuple[Box, Ink]] = []
        self.count = 0

    def boxes(self, boxes: list[Table], outer: Box, values: Values, items: list[Item]) -> None:
        for spec in boxes:
            self.count += 1
            if self.count > MOST_BOXES:
                message = f"this face draws more than the limit of {MOST_BOXES:,} boxes"
                raise DeckError([spec.place.error("over-limit", message, "use fewer repeats")])
            if "when" not in spec or wording.holds(spec["when"], values):
                self.box(spec, self.position(spec, outer), values, items)

    def box(self, spec: Table, box: Box, values: Values, items: list[Item]) -> None:
        outline = self.outline(spec, box, values)
        fill, stroke, line, dash = self.paints(spec, box, values)
        if outline and (fill or stroke):
            items.append(Shape(outline, fill, stroke, line * self.mm, dash * self.mm))
            if fill and "path" not in spec and spec.get("shape") in (None, "rectangle", "circle"):
                self.grounds.append((box, fill))
        if "text" in spec:
            self.text(spec, box, values)
        inner: list[Item] = []
        for cell, own in self.repeats(spec, box, values):
            self.boxes(spec.get("boxes", []), cell, own, inner)
        if spec.get("clip") and outline:
            inner = [Placed(Frame(self.size, inner), clip=outline)]
        items += inner

    def position(self, spec: Table, outer: Box) -> Box:
        x, width = self.span(spec, ("left", "width", "right"), outer.width)
        y, height = self.span(spec, ("top", "height", "bottom"), outer.height)
        box = Box(outer.x + x, outer.y + y, width, height)
        if not spec.get("bleed"):
            return box
        gaps = (box.x, box.y, self.size.width - box.right, self.size.height - box.bottom)
        return box.grown(*(self.bleed * (gap < _TOUCHING) for gap in gaps))

    def span(self, spec: Table, keys: tuple[str, str, str], room: float) -> tuple[float, float]:
        before, extent, after = (self.length(spec.get(key), room) for key in keys)
        inset = self.length(spec.get("inset"), room) or 0
        if extent is None:
            before = inset if before is None else before
            return before, max(0, room - before - (inset if after is None else after))
        if before is None:
            before = (room - extent) / 2 if after is None else room - after - extent
        return before, max(0, extent)

    def length(self, written: float | str | None, room: float) -> float | None:
        if isinstance(written, str):
            return float(written[:-1]) / 100 * room
        return None if written is None else written * self.mm

    def repeats(self, spec: Table, box: Box, values: Values) -> Iterator[tuple[Box, Values]]:
        each = spec.get("each", 1)
        entries = [{}] * each if isinstance(each, int) else values.get(each)
        if not isinstance(entries, list):
            lists = [name for name, value in values.items() if isinstance(value, list)]
            raise self.unknown(spec.at("each"), "list", each, lists)
        if "pattern" in spec:
            for number, cell in _tiles(box, spec["pattern"] * self.mm) if entries else ():
                if spec.get("clip") or box.holds(cell):
                    yield cell, {**values, **entries[number % len(entries)], "tile": True}
            return
        gap, across = spec.get("gap", 0) * self.mm, spec.get("direction") == "across"
        pitch = ((box.width if across else box.height) + gap) / max(1, len(entries))
        for index, entry in enumerate(entries):
            if across:
                cell = Box(box.x + index * pitch, box.y, pitch - gap, box.height)
            else:
                cell = Box(box.x, box.y + index * pitch, box.width, pitch - gap)
            yield cell, {**values, **entry, "number": index + 1} if "each" in spec else values

    def outline(self, spec: Table, box: Box, values: Values) -> Outline | None:
        shape, symbols = spec.get("shape", "rectangle"), self.studio.deck.theme.symbols
        if "path" in spec:
            return outlines.traced(spec["path"], box, spec.get("mirror", False))
        if shape == "rectangle":
            return outlines.rectangle(box, spec.get("radius", 0) * self.mm)
        if shape == "circle":
            return outlines.circle(box)
        if shape == "symbol" and "symbol" in values:
            shape = values["symbol"]
            if shape not in symbols:
                self.character(shape, spec, box, values)
                return None
        if shape not in symbols:
            raise self.unknown(spec.at("shape"), "shape", shape, ["rectangle", *symbols])
        return outlines.traced(symbols[shape]["path"], outlines.square_in(box))

    def character(self, symbol: str, spec: Table, box: Box, values: Values) -> None:
        """A colour whose symbol is a letter or an emoji, drawn about as large as a shape."""
        side = min(box.width, box.height)
        room = box.centred(1.3 * side, 1.7 * side)
        fill, stroke, _, _ = self.paints(spec, box, values)
        ink = fill or stroke
        # Lettering goes on top and is never trimmed, so it cannot serve as a pattern or watermark.
        if ink and not spec.get("fill", "").endswith("%") and "tile" not in values:
            limits = Room(room.width, room.height, 1.2 * side, 0.5 * side)
            face = self.studio.typeface("display")
            self.texts.append(
                TextBox([[symbol]], room, limits, face, ink, 0.5, spec.place, "a tab")
            )

    def paints(self, spec: Table, box: Box, values: Values) -> low_ink.Paints:
        thrifty = self.studio.finish.low_ink
        own = spec.table("low_ink") if thrifty and "low_ink" in spec else spec
        fill, stroke = self.paint(own, "fill", values), self.paint(own, "stroke", values)
        paints = low_ink.Paints(fill, stroke, own.get("line", 0.25), own.get("dash", 0))
        if not thrifty or own is not spec:
            return paints

        def solid(key: str) -> Ink:
            words = [word for word in spec[key].split() if not word.endswith("%")]
            return self.named(words[-1], spec.at(key), values)

        return low_ink.outlined(spec, box, paints, solid, self.dark)

    @property
    def dark(self) -> Ink:
        return low_ink.readable(self.studio.palette["ink"], inks.BLACK)

    def text_ink(self, spec: Table, values: Values) -> Ink:
        ink = self.paint(spec, "ink", values) or self.studio.palette["ink"]
        if not self.studio.finish.low_ink:
            return ink
        return self.paint(spec.table("low_ink"), "ink", values) or low_ink.readable(ink, self.dark)

    def named(self, name: str, place: Place, values: Values) -> Ink:
        palette = self.studio.palette
        if name == "colour":
            return str(values.get("colour", palette["accent"]))
        if name[0] != "#" and name not in palette:
            raise self.unknown(place, "ink", name, ["colour", *palette])
        return palette.get(name) or full_hex(name)

    def paint(self, spec: Table, key: str, values: Values) -> Ink | None:
        if key not in spec:
            return None
        words, palette = spec[key].split(), self.studio.palette
        on = words[0] == "on" and len(words) > 1 and not words[1].endswith("%")
        name, *share = words[on:]
        ink = self.named(name, spec.at(key), values)
        if share:
            ink = inks.tint(ink, min(100, int(share[0][:-1])) / 100, palette["paper"])
        return inks.readable_on(ink, palette["paper"], palette["ink"]) if on else ink

    def text(self, spec: Table, box: Box, values: Values) -> None:
        choices = [self.template(text, place, values) for text, place in spec.several("text")]
        smallest = spec.get("smallest", SMALLEST_CARD_TEXT)
        if any(isinstance(part, Field) and part.key != "id" for parts in choices for part in parts):
            smallest = max(smallest, SMALLEST_CARD_TEXT)
        size = max(smallest, round(spec.get("size", 12) * self.scale * 4) / 4)
        header = self.studio.deck.header
        self.texts.append(
            TextBox(
                choices,
                box,
                Room(box.width, box.height, size, smallest, spec.get("leading", 1.14)),
                self.studio.typeface(spec.get("font", "bold")),
                self.text_ink(spec, values),
                ALIGNMENTS[spec.get("align", "centre")],
                header.at("size") if self.scale < 1 and "size" in header else spec.at("text"),
                f"the {self.name.replace('-', ' ')}",
            )
        )
        self.check_contrast(self.texts[-1], spec)

    def check_contrast(self, text: TextBox, spec: Table) -> None:
        x, y, _, _ = text.box.centred(0, 0)
        under = (
            ink for b, ink in self.grounds[::-1] if b.x <= x <= b.right and b.y <= y <= b.bottom
        )
        ground = next(under, inks.PAPER)
        if (ratio := inks.contrast(text.ink, ground)) < inks.READABLE:
            message = (
                f"text in {text.ink} on {ground} is hard to read on {text.where}:"
                f" its contrast is {ratio:.1f} to 1"
            )
            ours = spec.place.source.name.startswith(str(bundled.TEMPLATES))
            place = self.studio.deck.header.at("theme") if ours else spec.at("ink")
            hint = f"make one lighter or darker, for {inks.READABLE} to 1 or more"
            self.studio.report(place.warning("weak-contrast", message, hint))

    def template(self, text: str, place: Place, values: Values) -> Template:
        known = {key: value for key, value in values.items() if not isinstance(value, list)}
        for name in wording.blanks(text):
            if name not in known:
                raise self.unknown(place, "blank", name, list(known)[::-1][:12])
        parts = wording.split(text, known)
        return [part if isinstance(part, str | Field) else str(part) for part in parts]

    def unknown(self, place: Place, what: str, name: str, known: list[str]) -> DeckError:
        message = f"the face {self.name} has no {what} called {quoted(name)}"
        return DeckError([place.error("unknown-name", message, suggest(name, known))])


def _tiles(box: Box, pitch: float) -> Iterator[tuple[int, Box]]:
    """Staggered cells over `box`, counted from its centre so that bleed does not shift them."""
    centre = box.centred(pitch, pitch)
    rows, columns = (math.ceil(length / pitch / 2) + 1 for length in (box.height, box.width))
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield column + 2 * row, centre.moved((column + row % 2 / 2) * pitch, row * pitch)
