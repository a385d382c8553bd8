"""Pages to PNG files: the real PDF, rasterised in as many processes as are allowed."""

import struct
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from isal import isal_zlib

from deckkit.core.progress import Progress
from deckkit.core.workers import map_in_processes
from deckkit.pdf.compression import compressed
from deckkit.pdf.raster import Pixels, Rasteriser

_PAGES_IN_A_BATCH = 8

Batch = Sequence[tuple[int, Pixels, int | None]]


def pngs(
    pdf: bytes,
    sizes: Sequence[Pixels],
    grounds: Sequence[int | None],
    dpi: float,
    progress: Progress,
    processes: int,
) -> Iterator[bytes]:
    """Each page of a PDF as a PNG file, at its size in `sizes`. `Rasteriser` explains grounds."""
    pages = list(zip(range(len(sizes)), sizes, grounds, strict=True))
    step = _PAGES_IN_A_BATCH if max(map(max, sizes)) < 2000 else 1
    batches = [pages[start : start + step] for start in range(0, len(pages), step)]
    for done, batch in enumerate(
        map_in_processes(partial(_batch_drawer, pdf, dpi), batches, processes)
    ):
        progress("Drawing images", done * step, len(pages))
        yield from batch


def _batch_drawer(pdf: bytes, dpi: float) -> Callable[[Batch], list[bytes]]:
    pages = Rasteriser(pdf)
    return lambda batch: [
        _png(pages.rows(index, size, ground), size, dpi) for index, size, ground in batch
    ]


def _png(rows: bytearray, size: Pixels, dpi: float) -> bytes:
    """A PNG file of these rows.

    Pillow is not used, since its search for each row's best filter would take most of an export.
    """
    width, height = size
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"sRGB\0",
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + compressed(memoryview(rows)[:-1]),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", isal_zlib.crc32(c)) for c in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
