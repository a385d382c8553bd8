"""Pages to images, a run at a time, so that memory does not grow with the number of pictures."""

import gc
import io
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngImageFile, PngInfo

from deckkit.core.progress import Progress, quietly
from deckkit.core.units import Size
from deckkit.frames import Frame, Page, PictureFile, Placed, Shape, inks, outlines
from deckkit.pdf.document import PdfMetadata, pdf_bytes
from deckkit.pdf.picture_pixels import pixels_needed
from deckkit.pdf.png import pngs
from deckkit.pdf.raster import Pixels, page_image

_MOST_PAGES = 2000
_MOST_PICTURE_PIXELS = 48 * 10**6
_UNTITLED = PdfMetadata("", "", "und")


class PageRun(NamedTuple):
    """Some pages that follow one another, as a PDF of their own."""

    indexes: range
    pdf: bytes
    grounds: Sequence[int | None]

    def pngs(
        self, sizes: Sequence[Pixels], dpi: float, progress: Progress, processes: int
    ) -> Iterator[tuple[int, bytes]]:
        """Each page's index and PNG file. `sizes` has those of the other runs' pages too."""
        start, stop = self.indexes.start, self.indexes.stop

        def overall(what: str, done: int, _: int) -> None:
            progress(what, start + done, len(sizes))

        files = pngs(self.pdf, sizes[start:stop], self.grounds, dpi, overall, processes)
        return zip(self.indexes, files, strict=True)


def page_runs(pages: Sequence[Page]) -> Iterator[PageRun]:
    start, pixels, held = 0, 0, set[PictureFile]()
    for stop, page in enumerate(pages, 1):
        for file, (width, height) in pixels_needed([page.frame]).items():
            pixels += 0 if file in held else width * height
            held.add(file)
        if stop in (len(pages), start + _MOST_PAGES) or pixels > _MOST_PICTURE_PIXELS:
            run = pages[start:stop]
            yield PageRun(range(start, stop), pdf_bytes(run, _UNTITLED, quietly), _grounds(run))
            start, pixels, held = stop, 0, set()
            if stop < len(pages):
                # Writers and readers of PDFs hold theirs in cycles, which are seldom collected.
                gc.collect()


def _grounds(pages: Sequence[Page]) -> list[int | None]:
    """A number for each page that starts with the same art as several others, in the same place."""
    arts = [_first_art(page.frame) for page in pages]
    counts = Counter(arts)
    numbers = {art: number for number, art in enumerate(counts) if art and counts[art] > 2}
    return list(map(numbers.get, arts))


def _first_art(frame: Frame) -> Hashable:
    """The shared frame that is painted first, which is one object in a PDF, and its place."""
    placings: list[Hashable] = []
    while frame.items and isinstance(first := frame.items[0], Placed) and first.opacity == 1:
        placings.append((frame.size, first[1:], first.frame.size))
        frame = first.frame
        if frame.shared:
            return (frame, *placings) if frame.items else None
    return None


def cut_out(picture: Image.Image, shape: str, size: Size) -> None:
    """Make the picture of a piece, at its trim size, transparent outside the piece's shape."""
    if shape != "rectangle":
        picture.putalpha(_mask(shape, size, picture.size))


def cut_out_png(content: bytes, shape: str, size: Size) -> bytes:
    if shape == "rectangle":
        return content
    # Image.open would warn of a large picture.
    with PngImageFile(io.BytesIO(content)) as opened:
        picture, dpi = opened.copy(), opened.info["dpi"]
    cut_out(picture, shape, size)
    return srgb_png(picture, compress_level=1, dpi=dpi)


def srgb_png(picture: Image.Image, compress_level: int, dpi: object = None) -> bytes:
    """A picture as a PNG file that says that it is in sRGB."""
    chunks, file = PngInfo(), io.BytesIO()
    chunks.add(b"sRGB", b"\0")
    picture.save(file, "PNG", compress_level=compress_level, dpi=dpi, pnginfo=chunks)
    return file.getvalue()


def frame_image(frame: Frame, pixels: Pixels) -> Image.Image:
    """A frame on white paper, drawn from the PDF that it would print as."""
    return page_image(pdf_bytes([Page(frame)], _UNTITLED, quietly), pixels)


@lru_cache(1)
def _mask(shape: str, size: Size, pixels: Pixels) -> Image.Image:
    drawn = frame_image(Frame(size, [Shape(outlines.trim(shape, size), inks.BLACK)]), pixels)
    return ImageChops.invert(drawn.convert("L"))
