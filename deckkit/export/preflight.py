"""Reading finished files back as a print shop would, with libraries that did not write them."""

import io
import math
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO, NamedTuple

from deckkit.core.problems import counted, listed
from deckkit.core.units import Size, in_mm
from deckkit.export.pdf_inspection import PageMinimums, PdfInspection
from deckkit.export.safe_zone import TOLERANCE, edge_gaps, texts_near_trim
from deckkit.layout.pictures.files import FEWEST_DPI

_MOST_PAGES_NAMED = 5


class PreflightCheck(NamedTuple):
    check: str
    detail: str
    passed: bool = True


class PressRequirements(NamedTuple):
    size: Size | None
    """The size of each page at the trim, or None if the pages may differ."""
    bleed: float
    safe: float
    most_ink: int
    die_lines: bool = True
    """Whether the file may have die lines, in spot colours."""
    least_dpi: int = FEWEST_DPI
    shape: str = "rectangle"
    """The shape of the piece on each page, from whose edge the safe zone is measured."""


def check_pdf(file: BinaryIO, wanted: PressRequirements) -> list[PreflightCheck]:
    from pypdf import PdfReader

    reader = PdfReader(file)
    inspection = PdfInspection(reader)
    ink = inspection.highest_ink()
    embedded = all(inspection.fonts.values())
    not_embedded = listed(
        sorted(name for name, inside in inspection.fonts.items() if not inside), "and"
    )
    spaces = sorted(inspection.spaces)
    is_cmyk = all(
        space in ("DeviceCMYK", "DeviceGray") or (wanted.die_lines and space.startswith("spot "))
        for space in spaces
    )
    shapes = [wanted.shape] * len(inspection.pages)
    return [
        _standard(reader),
        *_geometry(reader, wanted),
        PreflightCheck(
            "fonts",
            f"{len(inspection.fonts)}, all embedded"
            if embedded
            else f"{not_embedded} not embedded",
            embedded,
        ),
        PreflightCheck("colour spaces", ", ".join(spaces) or "none", is_cmyk),
        PreflightCheck(
            "transparency",
            "found" if inspection.has_transparency else "none",
            not inspection.has_transparency,
        ),
        PreflightCheck(
            "highest ink",
            f"{ink:.0f}%, of {wanted.most_ink}% allowed",
            ink <= wanted.most_ink + 0.05,
        ),
        *_sharpness(inspection.pages, wanted.least_dpi),
        _safe_zone(texts_near_trim(file, wanted.safe, shapes), wanted.safe),
    ]


class FaceChecks:
    """The checks on pages that are to become images, which come as one PDF after another."""

    def __init__(self, safe: float, least_dpi: int) -> None:
        self.failed: set[int] = set()
        """The index of each page that fails, counting on from one PDF to the next."""
        self._safe, self._least_dpi = safe, least_dpi
        self._pages: list[PageMinimums] = []
        self._too_near: dict[int, str] = {}

    def add(self, content: bytes, shapes: Sequence[str]) -> None:
        from pypdf import PdfReader

        start = len(self._pages)
        self._pages += PdfInspection(PdfReader(io.BytesIO(content))).pages
        for index, words in texts_near_trim(io.BytesIO(content), self._safe, shapes).items():
            self._too_near[start + index] = words
        for index, page in enumerate(self._pages[start:], start):
            is_sound = all(check.passed for check in _sharpness([page], self._least_dpi))
            if not is_sound or index in self._too_near:
                self.failed.add(index)

    def checks(self) -> list[PreflightCheck]:
        return [*_sharpness(self._pages, self._least_dpi), _safe_zone(self._too_near, self._safe)]


def is_sharp(dpi: float, least_dpi: int) -> bool:
    return dpi >= least_dpi - 0.5


def _sharpness(pages: list[PageMinimums], least_dpi: int) -> Iterator[PreflightCheck]:
    dpi = min(page.dpi for page in pages)
    detail = f"{dpi:.0f} dpi, where {least_dpi} is needed" if dpi < math.inf else "no pictures"
    yield PreflightCheck("lowest image resolution", detail, is_sharp(dpi, least_dpi))
    spare, allowed = min(page.type for page in pages)
    detail = f"{allowed + spare:.3g} pt, where {allowed:g} pt is needed" if allowed else "no text"
    yield PreflightCheck("smallest type", detail, spare > -TOLERANCE)


def _standard(reader: Any) -> PreflightCheck:
    info, intents = reader.metadata or {}, reader.root_object.get("/OutputIntents", ())
    lacking = [
        key[1:] for key in ("/Title", "/CreationDate", "/ModDate", "/Trapped") if key not in info
    ]
    if info.get("/GTS_PDFXVersion") != "PDF/X-1a:2003" or reader.pdf_header > "%PDF-1.4":
        lacking.append("its version")
    if len(intents) != 1 or "/DestOutputProfile" not in (intent := intents[0].get_object()):
        lacking.append("an output intent")
    if lacking:
        return PreflightCheck(
            "standard", f"not PDF/X-1a:2003, for want of {listed(lacking, 'and')}", False
        )
    return PreflightCheck("standard", f"PDF/X-1a:2003, for {intent['/Info']}")


def _geometry(reader: Any, wanted: PressRequirements) -> Iterator[PreflightCheck]:
    sizes, bleeds = set(), []
    for page in reader.pages:
        media, bleed, trim = (
            list(map(float, page.get(f"/{n}Box", ()))) for n in ("Media", "Bleed", "Trim")
        )
        if not bleed or not trim or min(edge_gaps(bleed, media)) < -TOLERANCE:
            bleeds.append(-1.0)
        else:
            bleeds.append(min(edge_gaps(trim, bleed)))
        left, bottom, right, top = trim or media
        sizes.add(Size(right - left, top - bottom))
    is_right = all(math.dist(size, wanted.size or size) < TOLERANCE for size in sizes)
    shown = listed(map(str, sorted(sizes)[:_MOST_PAGES_NAMED]), "and")
    detail = f"{counted(len(bleeds), 'page')} of {shown}"
    if not is_right:
        detail += f", not {wanted.size}"
    yield PreflightCheck("size", detail, is_right)
    detail = f"TrimBox inside BleedBox, with {in_mm(min(bleeds))} mm of bleed"
    yield PreflightCheck(
        "boxes",
        detail if min(bleeds) >= 0 else "missing, or not nested",
        all(abs(bleed - wanted.bleed) < TOLERANCE for bleed in bleeds),
    )


def _safe_zone(too_near: dict[int, str], safe: float) -> PreflightCheck:
    if not too_near:
        detail = f"all text is {in_mm(safe)} mm or more inside the trim"
        return PreflightCheck("safe zone", detail)
    first = ", ".join(
        f'"{words}"' for words in list(dict.fromkeys(too_near.values()))[:_MOST_PAGES_NAMED]
    )
    detail = (
        f"text within {in_mm(safe)} mm of the trim on {counted(len(too_near), 'page')}: {first}"
    )
    return PreflightCheck("safe zone", detail, False)


def is_right_png(content: bytes, pixels: tuple[int, int]) -> bool:
    from PIL.PngImagePlugin import PngImageFile

    # Image.open would warn of a large picture.
    with PngImageFile(io.BytesIO(content)) as picture:
        return picture.size == pixels and picture.mode == "RGB" and "srgb" in picture.info
