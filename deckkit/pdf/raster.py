"""Reading PDFs with PDFium, above all to draw their pages at an exact size in pixels."""

import ctypes
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import pypdfium2 as pdfium
from PIL import Image

from deckkit.core.limits import MOST_PIXELS
from deckkit.core.units import INCH, Size

Pixels = tuple[int, int]

# PDFium is not thread-safe, even between documents. To draw in parallel, use processes.
_PDFIUM = threading.RLock()
# Grey anti-aliasing, and red before blue as Pillow has it.
_FLAGS = pdfium.raw.FPDF_REVERSE_BYTE_ORDER
_MOST_GROUND_BYTES = 32 << 20


@contextmanager
def locked_document(pdf: BinaryIO) -> Iterator[Any]:
    """A PDFium document, with the lock held. Whatever is opened from it must be closed inside."""
    with _PDFIUM, closing(pdfium.PdfDocument(pdf)) as document:
        yield document


class Rasteriser:
    """Draws the pages of one PDF. It holds the lock only while it draws."""

    def __init__(self, pdf: bytes) -> None:
        with _PDFIUM:
            self._document = pdfium.PdfDocument(pdf)
        self._size, self._rows = (0, 0), bytearray()
        self._grounds: dict[int, bytearray] = {}
        # Left to the garbage collector, pypdfium2 would close the document without the lock.
        self._finalizer = weakref.finalize(self, _close, self._document)

    def rows(self, index: int, size: Pixels, ground: int | None = None) -> bytearray:
        """A page on white, filling `size`: RGB rows, each after a zero byte, as a PNG has them.

        Pages with the same `ground` have the same first object, which is then drawn only once.
        The next call draws over the rows, since fresh memory is slow to get.
        """
        if size != self._size:
            self._size, self._grounds = size, {}
        with _PDFIUM, closing(self._document[index]) as page:
            has_room = (len(self._grounds) + 1) * 3 * size[0] * size[1] < _MOST_GROUND_BYTES
            if ground is not None and ground not in self._grounds and has_room:
                self._rows, self._grounds[ground] = _white_rows(size), _white_rows(size)
                _show_objects(page, first=True, others=False)
                _draw(page, size, self._grounds[ground])
            if ground is not None and ground in self._grounds:
                _show_objects(page, first=False, others=True)
                memoryview(self._rows)[:] = self._grounds[ground]
            else:
                self._rows = _white_rows(size)
            _draw(page, size, self._rows)
        return self._rows

    def image(self, index: int, size: Pixels) -> Image.Image:
        pixels = memoryview(self.rows(index, size))[1:]
        return Image.frombytes("RGB", size, pixels, "raw", "RGB", 3 * size[0] + 1)

    def layer(self, index: int, size: Pixels) -> Image.Image:
        """A page on nothing, in RGBA."""
        content = bytearray(4 * size[0] * size[1])
        pixels = (ctypes.c_ubyte * len(content)).from_buffer(content)
        raw = pdfium.raw
        with _PDFIUM, closing(self._document[index]) as page:
            bitmap = raw.FPDFBitmap_CreateEx(*size, raw.FPDFBitmap_BGRA, pixels, 4 * size[0])
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
            raw.FPDFBitmap_Destroy(bitmap)
        return Image.frombytes("RGBA", size, memoryview(content), "raw", "BGRA")

    def close(self) -> None:
        self._finalizer()


def _white_rows(size: Pixels) -> bytearray:
    width, height = size
    # The last row needs a zero after it too, since PDFium takes that as part of a row.
    return bytearray().join([b"\0" + b"\xff" * 3 * width] * height + [b"\0"])


def _draw(page: Any, size: Pixels, rows: bytearray) -> None:
    pixels = (ctypes.c_ubyte * (len(rows) - 1)).from_buffer(rows, 1)
    raw = pdfium.raw
    # pypdfium2's own render takes a scale and rounds up, which can give one pixel too many.
    bitmap = raw.FPDFBitmap_CreateEx(*size, raw.FPDFBitmap_BGR, pixels, 3 * size[0] + 1)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, _FLAGS)
    raw.FPDFBitmap_Destroy(bitmap)


def _show_objects(page: Any, first: bool, others: bool) -> None:
    raw, handle = pdfium.raw, page.raw
    for index in range(raw.FPDFPage_CountObjects(handle)):
        is_shown = others if index else first
        raw.FPDFPageObj_SetIsActive(raw.FPDFPage_GetObject(handle, index), is_shown)


def _close(document: Any) -> None:
    with _PDFIUM:
        document.close()


class TooManyPixels(Exception):
    """The dpi that was asked for is too high for a card. The argument says so, for a user."""


def pixels_at(size: Size, dpi: int) -> Pixels:
    """The size of a card's image. Raises TooManyPixels."""
    width, height = (round(side * dpi / INCH) for side in size)
    if width * height > MOST_PIXELS:
        limit = f"the limit of {MOST_PIXELS // 10**6} megapixels"
        raise TooManyPixels(f"at {dpi} dpi a card is over {limit}; use a lower one")
    return width, height


def page_image(pdf: bytes, size: Pixels, on_paper: bool = True) -> Image.Image:
    """The first page of a PDF, as an image of this size: in RGB on paper, or else in RGBA."""
    with closing(Rasteriser(pdf)) as pages:
        return pages.image(0, size) if on_paper else pages.layer(0, size)
