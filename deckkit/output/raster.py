"""The pages of a PDF to images, at exactly the size that is asked for."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import closing

import pypdfium2 as pdfium
from PIL import Image

Pixels = tuple[int, int]

# PDFium is not thread-safe, even between documents. To draw in parallel, use processes.
_PDFIUM = threading.RLock()
# Grey anti-aliasing, and red before blue as Pillow has it.
_FLAGS = pdfium.raw.FPDF_REVERSE_BYTE_ORDER
_WHITE = (255, 255, 255, 255)


def page_images(pdf: bytes, sizes: Iterable[Pixels]) -> Iterator[Image.Image]:
    """Each page in turn, on white, in RGB, filling its width and height in `sizes`."""
    with _PDFIUM:
        document = pdfium.PdfDocument(pdf)
    try:
        for index, size in zip(range(_length(document)), sizes, strict=False):
            yield _drawn(document, index, size)
    finally:
        with _PDFIUM:
            document.close()


def page_image(pdf: bytes, size: Pixels) -> Image.Image:
    """The first page."""
    (image,) = page_images(pdf, [size])
    return image


def _length(document: pdfium.PdfDocument) -> int:
    with _PDFIUM:
        return len(document)


def _drawn(document: pdfium.PdfDocument, index: int, size: Pixels) -> Image.Image:
    # pypdfium2's own render takes a scale and rounds up, which can give one pixel too many.
    layout = pdfium.raw.FPDFBitmap_BGR
    with (
        _PDFIUM,
        closing(document[index]) as page,
        closing(pdfium.PdfBitmap.new_native(*size, layout, rev_byteorder=True)) as bitmap,
    ):
        bitmap.fill_rect(_WHITE, 0, 0, *size)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, _FLAGS)
        return Image.frombytes("RGB", size, bitmap.buffer, "raw", "RGB", bitmap.stride)
