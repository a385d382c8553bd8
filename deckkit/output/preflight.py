"""Reading finished files back as a print shop would, with libraries that did not write them."""

import io
import math
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from deckkit.layout.art import FEWEST_DPI
from deckkit.problems import counted, listed
from deckkit.units import INCH, Size, in_mm

_CLOSE = 0.02
_DEVICE = {b"k": "DeviceCMYK", b"g": "DeviceGray", b"rg": "DeviceRGB"}
_MOST_PAGES_NAMED = 5


class Finding(NamedTuple):
    check: str
    detail: str
    passed: bool = True


class Wanted(NamedTuple):
    size: Size | None
    """At the trim. None if its pages may differ."""
    bleed: float
    safe: float
    most_ink: int


def check_pdf(content: bytes, wanted: Wanted) -> list[Finding]:
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(content))
    survey = _Survey(reader)
    for page in reader.pages:
        survey.read(page["/Contents"], page["/Resources"], 1)
    embedded = all(survey.fonts.values())
    loose = listed(sorted(name for name, inside in survey.fonts.items() if not inside), "and")
    spaces = sorted(survey.spaces)
    is_cmyk = all(
        space in ("DeviceCMYK", "DeviceGray") or space.startswith("spot ") for space in spaces
    )
    lowest = survey.lowest_dpi
    return [
        _standard(reader),
        *_geometry(reader, wanted),
        Finding(
            "fonts",
            f"{len(survey.fonts)}, all embedded" if embedded else f"{loose} not embedded",
            embedded,
        ),
        Finding("colour spaces", ", ".join(spaces) or "none", is_cmyk),
        Finding("transparency", "found" if survey.is_clear else "none", not survey.is_clear),
        Finding(
            "highest ink",
            f"{survey.ink:.0f}%, of {wanted.most_ink}% allowed",
            survey.ink <= wanted.most_ink + 0.05,
        ),
        Finding(
            "lowest image resolution",
            f"{lowest:.0f} dpi" if lowest < math.inf else "no images",
            lowest >= FEWEST_DPI - 0.5,
        ),
        check_safe_zone(content, wanted.safe)[0],
    ]


def _standard(reader: Any) -> Finding:
    info, intents = reader.metadata or {}, reader.root_object.get("/OutputIntents", ())
    lacking = [
        key[1:] for key in ("/Title", "/CreationDate", "/ModDate", "/Trapped") if key not in info
    ]
    lacking += ["its version"] * (
        info.get("/GTS_PDFXVersion") != "PDF/X-1a:2003" or reader.pdf_header > "%PDF-1.4"
    )
    if len(intents) != 1 or "/DestOutputProfile" not in (intent := intents[0].get_object()):
        lacking.append("an output intent")
    if lacking:
        return Finding(
            "standard", f"not PDF/X-1a:2003, for want of {listed(lacking, 'and')}", False
        )
    return Finding("standard", f"PDF/X-1a:2003, for {intent['/Info']}")


def _geometry(reader: Any, wanted: Wanted) -> Iterator[Finding]:
    sizes, bleeds = set(), []
    for page in reader.pages:
        media, bleed, trim = (
            list(map(float, page.get(f"/{n}Box", ()))) for n in ("Media", "Bleed", "Trim")
        )
        if not bleed or not trim or min(_gaps(bleed, media)) < -_CLOSE:
            bleeds.append(-1.0)
        else:
            bleeds.append(min(_gaps(trim, bleed)))
        left, bottom, right, top = trim or media
        sizes.add(Size(right - left, top - bottom))
    is_right = all(math.dist(size, wanted.size or size) < _CLOSE for size in sizes)
    shown = listed(map(str, sorted(sizes)[:_MOST_PAGES_NAMED]), "and")
    detail = f"{counted(len(bleeds), 'page')} of {shown}" + f", not {wanted.size}" * (not is_right)
    yield Finding("size", detail, is_right)
    detail = f"TrimBox inside BleedBox, with {in_mm(min(bleeds))} mm of bleed"
    yield Finding(
        "boxes",
        detail if min(bleeds) >= 0 else "missing, or not nested",
        min(bleeds) >= wanted.bleed - _CLOSE,
    )


def _gaps(inner: list[float], outer: list[float]) -> list[float]:
    return [(a - b) * way for a, b, way in zip(inner, outer, (1, 1, -1, -1), strict=True)]


def check_safe_zone(content: bytes, safe: float) -> tuple[Finding, set[int]]:
    """With the index of each page whose text is too near its trim."""
    import pypdfium2

    strays: dict[int, str] = {}
    with closing(pypdfium2.PdfDocument(content)) as document:
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as text:
                trim = list(page.get_trimbox())
                for line in map(text.get_rect, range(text.count_rects())):
                    if min(_gaps(list(line), trim)) < safe - _CLOSE:
                        strays.setdefault(
                            index, " ".join(text.get_text_bounded(*line).split())[:30]
                        )
    if not strays:
        return Finding("safe zone", f"all text is {in_mm(safe)} mm or more inside the trim"), set()
    first = ", ".join(
        f'"{words}"' for words in list(dict.fromkeys(strays.values()))[:_MOST_PAGES_NAMED]
    )
    detail = f"text within {in_mm(safe)} mm of the trim on {counted(len(strays), 'page')}: {first}"
    return Finding("safe zone", detail, False), set(strays)


def is_right_png(content: bytes, pixels: tuple[int, int]) -> bool:
    from PIL import Image

    with Image.open(io.BytesIO(content), formats=["PNG"]) as picture:
        return picture.size == pixels and picture.mode == "RGB" and "srgb" in picture.info


class _Survey:
    """What the pages draw with. No process ink overprints, so the most on a page is the most in
    any one paint or pixel."""

    def __init__(self, reader: Any) -> None:
        self.reader = reader
        self.fonts: dict[str, bool] = {}
        self.spaces: set[str] = set()
        self.ink = 0.0
        self.lowest_dpi = math.inf
        self.is_clear = False
        self._seen: set[tuple[int, float]] = set()

    def read(self, stream: Any, resources: Any, scale: float) -> None:
        from pypdf.generic import ContentStream

        self._resources(resources)
        across, saved = scale, []
        for values, operator in ContentStream(stream.get_object(), self.reader).operations:
            if space := _DEVICE.get(operator.lower()):
                self.spaces.add(space)
                self.ink = max(self.ink, 100 * sum(values) if space == "DeviceCMYK" else 0)
            elif operator == b"q":
                saved.append(across)
            elif operator == b"Q":
                across = saved.pop()
            elif operator == b"cm":
                across *= math.hypot(*values[:2])
            elif operator == b"Do":
                self._drawn(resources["/XObject"][values[0]], across)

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

    def _drawn(self, thing: Any, across: float) -> None:
        is_image = thing["/Subtype"] == "/Image"
        if is_image:
            self.lowest_dpi = min(self.lowest_dpi, thing["/Width"] * INCH / across)
        if (
            key := (thing.indirect_reference.idnum, 0 if is_image else round(across, 4))
        ) in self._seen:
            return
        self._seen.add(key)
        self.is_clear |= "/SMask" in thing or "/Group" in thing
        if not is_image:
            self.read(thing, thing["/Resources"], across)
            return
        self._space(thing["/ColorSpace"])
        if thing["/ColorSpace"] == "/DeviceCMYK":
            self.ink = max(self.ink, _heaviest(thing))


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
