"""The pages of a PDF to images, at exactly the size that is asked for."""

import threading
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

Pixels = tuple[int, int]

# PDFium is not thread-safe, even between documents. To draw in parallel, use processes.
_PDFIUM = threading.RLock()
# Grey anti-aliasing, and red before blue as Pillow has it.
_FLAGS = pdfium.raw.FPDF_REVERSE_BYTE_ORDER
_WHITE = (255, 255, 255, 255)


class Rasteriser:
    def __init__(self, pdf: bytes) -> None:
        with _PDFIUM:
            self._document = pdfium.PdfDocument(pdf)

    def image(self, index: int, size: Pixels) -> Image.Image:
        """A page, on white, in RGB, filling this width and height."""
        # pypdfium2's own render takes a scale and rounds up, which can give one pixel too many.
        layout = pdfium.raw.FPDFBitmap_BGR
        with (
            _PDFIUM,
            closing(self._document[index]) as page,
            closing(pdfium.PdfBitmap.new_native(*size, layout, rev_byteorder=True)) as bitmap,
        ):
            bitmap.fill_rect(_WHITE, 0, 0, *size)
            pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, _FLAGS)
            return Image.frombytes("RGB", size, bitmap.buffer, "raw", "RGB", bitmap.stride)

    def close(self) -> None:
        with _PDFIUM:
            self._document.close()


def page_image(pdf: bytes, size: Pixels) -> Image.Image:
    """The first page."""
    with closing(Rasteriser(pdf)) as pages:
        return pages.image(0, size)
