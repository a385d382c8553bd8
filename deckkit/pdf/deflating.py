"""Compressing a picture's pixels without loss, and getting them back."""

import zlib
from typing import TYPE_CHECKING, NamedTuple

from deckkit.pdf.compression import compressed

if TYPE_CHECKING:
    from PIL.Image import Image

_PNG_FILTER_UP = 2
_ZLIB_LEVEL = 3


class Deflated(NamedTuple):
    content: bytes
    is_predicted: bool
    """Whether each row is stored as in a PNG, as its difference from the row above."""


def deflated(picture: "Image") -> Deflated:
    """A picture of eight bits a channel, in whichever way makes it smaller."""
    pixels = picture.tobytes()
    predicted = compressed(_row_differences(pixels, picture.height))
    # Only flat art gains from zlib's search for repeats, which is slow on a photo.
    if len(predicted) < len(pixels) / 3:
        plain = zlib.compress(pixels, _ZLIB_LEVEL)
        if len(plain) <= len(predicted):
            return Deflated(plain, False)
    return Deflated(predicted, True)


def inflated_cmyk(stored: Deflated, size: tuple[int, int]) -> "Image":
    from PIL import Image

    if not stored.is_predicted:
        return Image.frombytes("CMYK", size, zlib.decompress(stored.content))
    return Image.frombytes("CMYK", size, stored.content, "zip", "CMYK")


def _row_differences(pixels: bytes, height: int) -> bytes:
    from PIL import Image, ImageChops

    width = len(pixels) // height
    levels = Image.frombuffer("L", (width, height), pixels)
    rows = Image.new("L", (width + 1, height), _PNG_FILTER_UP)
    rows.paste(ImageChops.subtract_modulo(levels, levels.crop((0, -1, width, height - 1))), (1, 0))
    return rows.tobytes()
