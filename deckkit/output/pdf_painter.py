"""Frames to PDF content streams. A frame's y runs down and a PDF's runs up, so y is negated."""

from functools import cache
from typing import Any

from deckkit.layout.art import Art
from deckkit.layout.frames import Frame, Ink, Outline, Picture, Placed, Shape, Text
from deckkit.layout.inks import channels
from deckkit.output.pdf_images import embed
from deckkit.output.pdf_objects import array, dictionary, number, stream
from deckkit.output.pdf_text import Letterer

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
# Far enough round a stored frame to take in any bleed.
_OVERHANG = 100


class Canvas:
    """One content stream, and what it refers to."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.fonts: dict[str, Any] = {}
        self.forms: dict[str, Any] = {}

    def content(self) -> bytes:
        return "\n".join(self.lines).encode()

    def resources(self) -> Any:
        return dictionary(Font=dictionary(**self.fonts), XObject=dictionary(**self.forms))


class Painter:
    def __init__(self, document: Any) -> None:
        self.document = document
        self.letterer = Letterer(document)
        self._forms: dict[Frame, tuple[str, Any]] = {}
        self._images: dict[Art, tuple[str, Any]] = {}

    def page(self, frame: Frame) -> Canvas:
        canvas = Canvas()
        canvas.lines.append(f"1 0 0 1 0 {number(frame.size.height)} cm")
        self._paint(frame, canvas)
        return canvas

    def finish(self) -> None:
        for font in self.letterer.fonts.values():
            font.finish()

    def _paint(self, frame: Frame, canvas: Canvas) -> None:
        add = canvas.lines.append
        for item in frame.items:
            if isinstance(item, Text):
                shown = self.letterer.show(item.words, item.size, canvas.fonts)
                add(f"BT {_rgb(item.ink)} rg {item.x:.2f} {-item.y:.2f} Td{shown} ET")
            elif isinstance(item, Shape):
                add(_shape(item))
            elif isinstance(item, Placed):
                self._place(item, canvas)
            else:
                self._picture(item, canvas)

    def _picture(self, picture: Picture, canvas: Canvas) -> None:
        art, box = picture
        if art not in self._images:
            self._images[art] = (f"P{len(self._images) + 1}", embed(self.document, art))
        name, reference = self._images[art]
        canvas.forms[name] = reference
        matrix = " ".join(map(number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        canvas.lines.append(f"q {matrix} cm /{name} Do Q")

    def _place(self, placed: Placed, canvas: Canvas) -> None:
        moved = placed[1:] != (0, 0, 0, None, 1)
        if moved:
            clip = f"{_path(placed.clip)} W n " if placed.clip else ""
            canvas.lines.append(f"q {clip}{_matrix(placed)} cm")
        if placed.frame.shared:
            name, reference = self._forms.get(placed.frame) or self._store(placed.frame)
            canvas.forms[name] = reference
            canvas.lines.append(f"/{name} Do")
        else:
            self._paint(placed.frame, canvas)
        if moved:
            canvas.lines.append("Q")

    def _store(self, frame: Frame) -> tuple[str, Any]:
        canvas = Canvas()
        self._paint(frame, canvas)
        width, height = frame.size
        bounds = (-_OVERHANG, -height - _OVERHANG, width + _OVERHANG, _OVERHANG)
        reference = stream(
            self.document,
            canvas.content(),
            Type="/XObject",
            Subtype="/Form",
            BBox=array(map(number, bounds)),
            Resources=canvas.resources(),
        )
        self._forms[frame] = (f"X{len(self._forms) + 1}", reference)
        return self._forms[frame]


@cache
def _rgb(ink: Ink) -> str:
    return " ".join(map(number, channels(ink)))


def _matrix(placed: Placed) -> str:
    scale, x, y = placed.scale, placed.x, placed.y
    width, height = (side * scale for side in placed.frame.size)
    matrix = {
        0: (scale, 0, 0, scale, x, -y),
        90: (0, -scale, scale, 0, x + height, -y),
        180: (-scale, 0, 0, -scale, x + width, -y - height),
        270: (0, scale, -scale, 0, x, -y - width),
    }[placed.angle]
    return " ".join(map(number, matrix))


def _path(outline: Outline) -> str:
    words = []
    for kind, points in outline:
        words += [number(-value if index % 2 else value) for index, value in enumerate(points)]
        words.append(_OPERATORS[kind])
    return " ".join(words)


def _shape(shape: Shape) -> str:
    state = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if shape.stroke:
        dash = number(shape.dash) if shape.dash >= 0.01 else ""
        state += f"{_rgb(shape.stroke)} RG {number(shape.line)} w [{dash}] 0 d 1 j "
    operator = "S" if not shape.fill else "B*" if shape.stroke else "f*"
    return f"{state}{_path(shape.outline)} {operator}"
