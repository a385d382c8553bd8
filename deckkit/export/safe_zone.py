"""Finding the text on a finished PDF's pages that is too near to where they are cut."""

import io
import math
from collections.abc import Sequence
from contextlib import closing
from typing import Any, BinaryIO

from deckkit.frames import Box, outlines
from deckkit.frames.regions import Region, corners, point_in

TOLERANCE = 0.02
"""How far, in points, a measure that is read back from a PDF may be from what was meant."""
_BYTES_AT_A_TIME = 16 * 2**20
# Points of a letter's box, as shares of its sides, that an O reaches. It leaves the corners empty.
_LETTER_EDGE = [
    (0.5 + math.cos(turn * math.pi / 4) / 2, 0.5 + math.sin(turn * math.pi / 4) / 2)
    for turn in range(8)
]


def texts_near_trim(file: BinaryIO, safe: float, shapes: Sequence[str]) -> dict[int, str]:
    """Some words that are outside the safe zone, by the index of each page that has any."""
    from deckkit.pdf.raster import locked_document

    too_near: dict[int, str] = {}
    # PDFium keeps each picture that it meets, so a large file is opened afresh for each share.
    shares = math.ceil(file.seek(0, io.SEEK_END) / _BYTES_AT_A_TIME)
    for share in range(shares):
        with locked_document(file) as document:
            count = len(document)
            for index in range(count * share // shares, count * (share + 1) // shares):
                with closing(document[index]) as page:
                    if (words := _text_near_trim(page, safe, shapes[index])) is not None:
                        too_near[index] = words
    return too_near


def _text_near_trim(page: Any, safe: float, shape: str) -> str | None:
    """The start of the first line that is outside a page's safe zone, if any is."""
    with closing(page.get_textpage()) as text:
        trim = list(page.get_trimbox())
        for line in map(text.get_rect, range(text.count_rects())):
            if min(edge_gaps(list(line), trim)) < safe - TOLERANCE:
                return " ".join(text.get_text_bounded(*line).split())[:30]
        if shape != "rectangle":
            edge = Region(outlines.of_shape(shape, _as_box(*trim)))
            for index in range(text.count_chars()):
                letter = _as_box(*text.get_charbox(index))
                if letter.width and letter.height and not _keeps_inside(letter, edge, safe):
                    return " ".join(text.get_text_range().split())[:30]
    return None


def edge_gaps(inner: list[float], outer: list[float]) -> list[float]:
    """How far inside `outer` each edge of `inner` lies: left, bottom, right and top."""
    return [(a - b) * way for a, b, way in zip(inner, outer, (1, 1, -1, -1), strict=True)]


def _as_box(left: float, bottom: float, right: float, top: float) -> Box:
    return Box(left, bottom, right - left, top - bottom)


def _keeps_inside(letter: Box, edge: Region, safe: float) -> bool:
    points = (point_in(corners(letter), *shares) for shares in _LETTER_EDGE)
    return all(edge.contains(point) and edge.distance(point) > safe - TOLERANCE for point in points)
