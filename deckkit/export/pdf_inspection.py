"""What the pages of a finished PDF draw with, as pypdf reads them."""

import math
from typing import Any, NamedTuple

from deckkit.core.units import INCH
from deckkit.frames import inks

_DEVICE = {b"k": "DeviceCMYK", b"g": "DeviceGray", b"rg": "DeviceRGB"}
# Inks are turned back into colours only roughly, so only a plainly pale one counts as reversed.
_PALE = 2


class PageMinimums(NamedTuple):
    """The weakest things on a page."""

    dpi: float = math.inf
    type: tuple[float, float] = (math.inf, 0)
    """By how many points its type clears the smallest allowed, and that smallest."""

    def including(self, other: "PageMinimums") -> "PageMinimums":
        return PageMinimums(min(self.dpi, other.dpi), min(self.type, other.type))


class PdfInspection:
    """No process ink overprints, so the most on a page is the most in any one paint or pixel."""

    def __init__(self, reader: Any) -> None:
        self.reader = reader
        self.fonts: dict[str, bool] = {}
        self.spaces: set[str] = set()
        self.ink = 0.0
        self.is_clear = False
        self._seen: dict[tuple[int, float], PageMinimums] = {}
        self.pages = [self._read(page["/Contents"], page["/Resources"], 1) for page in reader.pages]

    def _read(self, stream: Any, resources: Any, scale: float) -> PageMinimums:
        from pypdf.generic import ContentStream

        self._resources(resources)
        across, paint, least = scale, [0.0], PageMinimums()
        saved: list[tuple[float, list[float]]] = []
        for values, operator in ContentStream(stream.get_object(), self.reader).operations:
            if space := _DEVICE.get(operator.lower()):
                self.spaces.add(space)
                self.ink = max(self.ink, 100 * sum(values) if space == "DeviceCMYK" else 0)
                paint = values if operator.islower() else paint
            elif operator == b"q":
                saved.append((across, paint))
            elif operator == b"Q":
                across, paint = saved.pop()
            elif operator == b"cm":
                across *= math.hypot(*values[:2])
            elif operator == b"Tf":
                allowed = inks.smallest_type(_ink(paint), _PALE)
                least = least.including(PageMinimums(type=(values[1] * across - allowed, allowed)))
            elif operator == b"Do":
                least = least.including(self._drawn(resources["/XObject"][values[0]], across))
        return least

    def _resources(self, resources: Any) -> None:
        for font in (font.get_object() for font in resources.get("/Font", {}).values()):
            own = font.get("/DescendantFonts", [font])[0].get_object()
            parts = own["/FontDescriptor"].keys() if "/FontDescriptor" in own else ()
            self.fonts[font["/BaseFont"][1:]] = any(key.startswith("/FontFile") for key in parts)
        for space in resources.get("/ColorSpace", {}).values():
            self._space(space.get_object())
        for state in (state.get_object() for state in resources.get("/ExtGState", {}).values()):
            self.is_clear |= min(state.get("/ca", 1), state.get("/CA", 1)) < 1 or "/SMask" in state

    def _space(self, space: Any) -> None:
        if isinstance(space, list):
            self.spaces.add(f"spot {space[1][1:]}" if space[0] == "/Separation" else space[0][1:])
        else:
            self.spaces.add(space[1:])

    def _drawn(self, thing: Any, across: float) -> PageMinimums:
        is_image = thing["/Subtype"] == "/Image"
        key = (thing.indirect_reference.idnum, 0 if is_image else round(across, 4))
        if key not in self._seen:
            self.is_clear |= "/SMask" in thing or "/Group" in thing
            self._seen[key] = (
                PageMinimums() if is_image else self._read(thing, thing["/Resources"], across)
            )
            if is_image:
                self._space(thing["/ColorSpace"])
            if is_image and thing["/ColorSpace"] == "/DeviceCMYK":
                self.ink = max(self.ink, _heaviest(thing))
        return PageMinimums(thing["/Width"] * INCH / across) if is_image else self._seen[key]


def _ink(paint: list[float]) -> str:
    levels = [(1 - share) * (1 - paint[3]) for share in paint[:3]] if paint[3:] else paint * 3
    return "#" + bytes(round(255 * level) for level in levels[:3]).hex()


def _heaviest(image: Any) -> float:
    import zlib

    from PIL import Image, ImageMath

    # Unpacked here, since pypdf refuses a stream as large as a whole page's picture.
    picture = Image.frombytes(
        "CMYK", (image["/Width"], image["/Height"]), zlib.decompress(image._data)
    )
    bands = dict(zip("cmyk", picture.split(), strict=True))
    total = ImageMath.lambda_eval(lambda b: b["c"] + b["m"] + b["y"] + b["k"], **bands)
    return float(total.getextrema()[1]) / 2.55
