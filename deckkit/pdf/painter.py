"""Frames to PDF content streams. A frame's y runs down and a PDF's runs up, so y is negated."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

from deckkit.core.units import Size
from deckkit.frames import (
    Box,
    Frame,
    Gradient,
    Outline,
    Picture,
    PictureFile,
    Placed,
    Shape,
    Text,
    TextOutline,
)
from deckkit.frames.digests import FrameDigests
from deckkit.frames.emoji import Edge, emoji_in
from deckkit.frames.filters import only_text
from deckkit.frames.inks import CREASE, SPOTS
from deckkit.frames.outlines import size_of
from deckkit.frames.regions import UNMOVED, Bounds
from deckkit.layout.pictures.pixels import Pixels
from deckkit.pdf import shadings
from deckkit.pdf.colour_conversion import PressProfile, rgb
from deckkit.pdf.extents import extent_of_all
from deckkit.pdf.flattening import Flattener, SeeThroughPart
from deckkit.pdf.images import DrawItems, PdfImage, merged_image, press_image, rgb_image
from deckkit.pdf.objects import array, dictionary, number, stream
from deckkit.pdf.text import TextWriter

if TYPE_CHECKING:
    from deckkit.pdf.emoji import EmojiWriter

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
# Far enough round a stored frame to take in any bleed.
_OVERHANG = 100
# Every sheet has its cards and marks in the same places.
_CACHE_SIZE = 256


class Canvas:
    """One content stream, and what it refers to."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.fonts: dict[str, Any] = {}
        self.forms: dict[str, Any] = {}
        self.spots: dict[str, Any] = {}
        self.states: dict[str, Any] = {}
        self.shadings: dict[str, Any] = {}

    def content(self) -> bytes:
        return "\n".join(self.lines).encode()

    def resources(self) -> Any:
        return dictionary(
            Font=dictionary(**self.fonts),
            XObject=dictionary(**self.forms),
            ColorSpace=dictionary(**self.spots) if self.spots else None,
            ExtGState=dictionary(**self.states) if self.states else None,
            Shading=dictionary(**self.shadings) if self.shadings else None,
        )


class Painter:
    def __init__(
        self,
        document: Any,
        press: PressProfile | None,
        draw: DrawItems,
        picture_sizes: Callable[[], Mapping[PictureFile, Pixels]],
    ) -> None:
        self.document = document
        self.press = press
        self.draw = draw
        self.picture_sizes = picture_sizes
        self._digests = FrameDigests()
        self.text_writer = TextWriter(document)
        self._forms: dict[Frame, tuple[str, Any]] = {}
        self._shadings: dict[object, tuple[str, Any]] = {}
        self._flattener = Flattener()
        self._form_count = 0
        self._resources: dict[frozenset[str], Any] = {}
        self._images: dict[object, tuple[str, Any]] = {}
        self.images_to_make: list[tuple[Any, Callable[[], PdfImage]]] = []
        """The reference kept for each image that the pages use, and the function that makes it."""

    def page(self, frame: Frame) -> Canvas:
        canvas = Canvas()
        canvas.lines.append(f"1 0 0 1 0 {number(frame.size.height)} cm")
        self._paint(self._flattener.page(frame) if self.press else frame, canvas)
        return canvas

    def resources(self, canvas: Canvas) -> Any:
        """A reference to a page's resources, shared by every page that uses the same ones."""
        key = frozenset(
            [*canvas.fonts, *canvas.forms, *canvas.spots, *canvas.states, *canvas.shadings]
        )
        if key not in self._resources:
            self._resources[key] = self.document.Reference(canvas.resources())
        return self._resources[key]

    def finish(self) -> None:
        for font in self.text_writer.fonts.values():
            font.finish()

    def _paint(self, frame: Frame, canvas: Canvas) -> None:
        writer = self.text_writer
        add, show, press = canvas.lines.append, writer.show, self.press
        for item in frame.items:
            if isinstance(item, Text):
                x, y, size, ink, words = item
                paint = f"{press.text(ink, size)} k" if press else f"{rgb(ink)} rg"
                add(f"BT {paint} {x:.2f} {-y:.2f} Td{show(words, size, canvas.fonts)} ET")
                if writer.has_emoji and not writer.is_unseen:
                    self._emoji(item, canvas)
            elif isinstance(item, Shape):
                add(self._shape(item, canvas))
            elif isinstance(item, Placed):
                self._place(item, canvas)
            elif isinstance(item, TextOutline):
                self._outline(item, canvas)
            elif item.file.emoji:
                self._emoji(item, canvas)
            else:
                self._picture(item, canvas)

    @cached_property
    def _emoji_writer(self) -> "EmojiWriter":
        from deckkit.pdf.emoji import EmojiWriter

        return EmojiWriter(self.document, self.press)

    def _emoji(self, item: Text | Picture, canvas: Canvas) -> None:
        for emoji, square in emoji_in(item):
            canvas.lines.append(self._emoji_writer.show(emoji, square, canvas.forms))

    def _outline(self, outline: TextOutline, canvas: Canvas) -> None:
        from deckkit.pdf.letter_outlines import stroked_letters

        ink, press = outline.ink, self.press
        colour = f"{press.line(ink, outline.reach)} K" if press else f"{rgb(ink)} RG"
        canvas.lines.append(stroked_letters(outline, colour))
        for emoji, square in emoji_in(outline.text):
            edge = Edge(ink, outline.reach)
            canvas.lines.append(self._emoji_writer.outline(emoji, square, edge, canvas.forms))

    def _shape(self, shape: Shape, canvas: Canvas) -> str:
        path, press = _path(shape.outline), self.press
        if shape.stroke in SPOTS:
            canvas.spots[shape.stroke] = _spot_colour(shape.stroke)
            canvas.states["Over"] = dictionary(Type="/ExtGState", OP="true", op="true", OPM=1)
            return f"q /Over gs /{shape.stroke} CS 1 SCN 0.5 w [] 0 d {path} S Q"
        if shape.gradient:
            filled = f"q {path} W* n {self._gradient(shape.gradient, canvas)} Q"
            edge = shape._replace(fill=None, gradient=None)
            return f"{filled}\n{self._shape(edge, canvas)}" if shape.stroke else filled
        state = ""
        if ink := shape.fill:
            state += (
                f"{press.line(ink, _narrowest_side(shape.outline))} k "
                if press
                else f"{rgb(ink)} rg "
            )
        if ink := shape.stroke:
            # An edge in its own shape's ink is part of that shape, and must match it.
            width = _narrowest_side(shape.outline) if ink == shape.fill else shape.line
            state += f"{press.line(ink, width)} K " if press else f"{rgb(ink)} RG "
            dash = number(shape.dash) if shape.dash >= 0.01 else ""
            state += f"{number(shape.line)} w [{dash}] 0 d 1 j "
        if not shape.fill:
            operator = "S"
        elif shape.stroke:
            operator = "B*"
        else:
            operator = "f*"
        return f"{state}{path} {operator}"

    def _gradient(self, gradient: Gradient, canvas: Canvas) -> str:
        # Two inks that look alike may differ on a press, if one is a tint of exact values.
        inks = tuple(map(self.press.shape, gradient.inks)) if self.press else gradient.inks
        key = (inks, gradient.angle is None)
        if key not in self._shadings:
            stored = self.document.Reference(shadings.shading(gradient, self.press))
            self._shadings[key] = (f"S{len(self._shadings) + 1}", stored)
        name, reference = self._shadings[key]
        canvas.shadings[name] = reference
        return f"{shadings.matrix(gradient)} cm /{name} sh"

    def _picture(self, picture: Picture, canvas: Canvas) -> None:
        file, box, under = picture
        key: object = file
        if self.press and file.may_be_transparent:
            # For a press, a transparent picture is merged with what is under it, which varies.
            key = (file, box, self._digests.of(Frame(Size(0, 0), under), remember=False))
        if key not in self._images:
            size = self.picture_sizes()[file]
            if self.press:
                backdrop = partial(self.draw, under, box)
                make = partial(press_image, file, size, self.press, backdrop)
            else:
                make = partial(rgb_image, file, size)
            self._reserve_image(key, make)
        self._show_image(key, box, canvas)

    def _merged(self, part: SeeThroughPart, press: PressProfile, canvas: Canvas) -> None:
        looks = self._digests.of_each([part.frame, part.beneath])
        key = (*looks, part.opacity, *(round(n, 3) for n in (*part.box, part.scale)))
        if key not in self._images:
            self._reserve_image(key, partial(merged_image, part, press, self.draw))
        self._show_image(key, part.box, canvas)
        # The picture shows the words. They are also set unseen, for searching and for preflight.
        if (words := only_text(part.frame)).items:
            canvas.lines.append("q 3 Tr")
            self.text_writer.is_unseen = True
            self._paint(words, canvas)
            self.text_writer.is_unseen = False
            canvas.lines.append("Q")

    def _reserve_image(self, key: object, make: Callable[[], PdfImage]) -> None:
        reserved = self.document.reserve()
        self.images_to_make.append((reserved, make))
        self._images[key] = (f"P{len(self._images) + 1}", reserved)

    def _show_image(self, key: object, box: Box, canvas: Canvas) -> None:
        name, reference = self._images[key]
        canvas.forms[name] = reference
        matrix = " ".join(map(number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        canvas.lines.append(f"q {matrix} cm /{name} Do Q")

    def _place(self, placed: Placed, canvas: Canvas) -> None:
        if moved := placed[1:] != (0, 0, 0, None, 1, 1):
            canvas.lines.append(_clip_and_transform(placed.frame.size, *placed[1:6]))
        if placed.opacity < 1:
            self._see_through(placed.frame, placed.opacity, canvas)
        elif placed.frame.shared:
            name, reference = self._forms.get(placed.frame) or self._store_as_form(placed.frame)
            canvas.forms[name] = reference
            canvas.lines.append(f"/{name} Do")
        else:
            self._paint(placed.frame, canvas)
        if moved:
            canvas.lines.append("Q")

    def _see_through(self, frame: Frame, opacity: float, canvas: Canvas) -> None:
        if self.press:
            self._merged(self._flattener.see_through_parts[frame], self.press, canvas)
        elif bounds := extent_of_all(frame.items):
            share = number(opacity)
            canvas.states[f"A{share}"] = dictionary(Type="/ExtGState", ca=share, CA=share)
            group = dictionary(S="/Transparency", I="true", CS="/DeviceRGB")
            name, reference = self._form(frame, bounds.grown(1), group)
            canvas.forms[name] = reference
            canvas.lines.append(f"/A{share} gs /{name} Do")

    def _store_as_form(self, frame: Frame) -> tuple[str, Any]:
        self._forms[frame] = self._form(frame, Bounds(0, 0, *frame.size).grown(_OVERHANG))
        return self._forms[frame]

    def _form(self, frame: Frame, bounds: Bounds, group: Any = None) -> tuple[str, Any]:
        canvas = Canvas()
        self._paint(frame, canvas)
        left, top, right, bottom = bounds
        reference = stream(
            self.document,
            canvas.content(),
            Type="/XObject",
            Subtype="/Form",
            BBox=array(map(number, (left, -bottom, right, -top))),
            Resources=canvas.resources(),
            Group=group,
        )
        self._form_count += 1
        return f"X{self._form_count}", reference


def _narrowest_side(outline: Outline) -> float:
    return min(size_of(outline)) if any(points for _, points in outline) else 0


def _spot_colour(name: str) -> Any:
    """A spot colour's colour space, with the CMYK that a proof shows it in."""
    shown = [1, 0, 1, 0] if name == CREASE else [0, 1, 0, 0]
    tint = dictionary(FunctionType=2, Domain=array([0, 1]), C0=array([0] * 4), C1=array(shown), N=1)
    return array(["/Separation", f"/{name}", "/DeviceCMYK", tint])


@lru_cache(_CACHE_SIZE)
def _clip_and_transform(
    size: Size, x: float, y: float, angle: float, clip: Outline | None, scale: float
) -> str:
    clipping = f"{_path(clip)} W n " if clip else ""
    if angle % 90:
        cos, sin, x, y = UNMOVED.inside(Placed(Frame(size), x, y, angle, None, scale))
        return f"q {clipping}{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f} {number(x)} {number(-y)} cm"
    width, height = (side * scale for side in size)
    matrix = {
        0: (scale, 0, 0, scale, x, -y),
        90: (0, -scale, scale, 0, x + height, -y),
        180: (-scale, 0, 0, -scale, x + width, -y - height),
        270: (0, scale, -scale, 0, x, -y - width),
    }[round(angle) % 360]
    return f"q {clipping}{' '.join(map(number, matrix))} cm"


@lru_cache(_CACHE_SIZE)
def _path(outline: Outline) -> str:
    tokens = []
    for kind, points in outline:
        tokens += [number(-value if index % 2 else value) for index, value in enumerate(points)]
        tokens.append(_OPERATORS[kind])
    return " ".join(tokens)
