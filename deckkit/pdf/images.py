"""Pictures to the images of a PDF, in RGB or for a press. Any thread may make them."""

import math
import zlib
from collections.abc import Callable, Sequence
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from deckkit.core.units import INCH
from deckkit.frames import Box, Item, PictureFile
from deckkit.layout.pictures.pixels import Pixels, decoded
from deckkit.pdf.colour_conversion import PressProfile
from deckkit.pdf.deflating import deflated
from deckkit.pdf.flattening import SeeThroughPart
from deckkit.pdf.objects import dictionary
from deckkit.pdf.picture_pixels import untouched_jpeg

if TYPE_CHECKING:
    from PIL.Image import Image

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_PNG_PREDICTOR = 15
# What is merged may be type, so it is drawn finely, unless that takes too many pixels.
_MERGED_DPI, _LEAST_MERGED_DPI, _MOST_MERGED_PIXELS = 600, 300, 24_000_000


class DrawItems(Protocol):
    def __call__(
        self, items: Sequence[Item], box: Box, pixels: Pixels, on_paper: bool = True
    ) -> "Image":
        """What is in a box, as an image: in RGB on paper, or else in RGBA."""


class PdfImage(NamedTuple):
    content: bytes
    entries: dict[str, Any]
    mask: "tuple[str, PdfImage] | None" = None
    """The key that refers to its mask, and the mask."""


def rgb_image(file: PictureFile, size: Pixels) -> PdfImage:
    if untouched := untouched_jpeg(file, size):
        content, mode = untouched
        return PdfImage(content, _entries(size, mode, "/DCTDecode"))
    picture = decoded(file, size)
    if picture.mode == "RGBA":
        mask = ("SMask", _lossless(picture.getchannel("A")))
        return _lossless(picture.convert("RGB"))._replace(mask=mask)
    if file.kind in ("jpeg", "heif"):
        return PdfImage(_jpeg(picture), _entries(picture.size, "RGB", "/DCTDecode"))
    return _lossless(picture)


def press_image(
    file: PictureFile, size: Pixels, press: PressProfile, backdrop: Callable[[Pixels], "Image"]
) -> PdfImage:
    """A picture in CMYK. It is never a JPEG, whose errors could pass the limit on ink."""
    picture = decoded(file, size, keep_cmyk=True)
    in_inks = press.grey_picture if file.is_grey else press.picture
    if picture.mode != "RGBA":
        return _lossless(in_inks(picture))
    alpha, ground = picture.getchannel("A"), backdrop(picture.size)
    if file.is_grey:
        merged = press.picture(ground)
        merged.paste(in_inks(picture), mask=alpha)
    else:
        ground.paste(picture, mask=alpha)
        merged = in_inks(ground)
    # Where it is wholly transparent it is masked out, so that the art beneath stays sharp.
    return _lossless(merged)._replace(mask=("Mask", _holes(alpha)))


def merged_image(part: SeeThroughPart, press: PressProfile, draw: DrawItems) -> PdfImage:
    """Something see-through and what shows through it, in CMYK, masked to its own outline."""
    width, height = (side * part.scale / INCH for side in part.box[2:])
    dpi = max(_LEAST_MERGED_DPI, min(_MERGED_DPI, math.sqrt(_MOST_MERGED_PIXELS / width / height)))
    size = (math.ceil(width * dpi), math.ceil(height * dpi))
    layer = draw(part.frame.items, part.box, size, on_paper=False)
    ground, alpha = draw(part.beneath.items, part.box, size), layer.getchannel("A")
    ground.paste(layer, mask=alpha.point(lambda level: round(level * part.opacity)))
    return _lossless(press.picture(ground))._replace(mask=("Mask", _holes(alpha)))


def _holes(alpha: "Image") -> PdfImage:
    holes = alpha.point(lambda level: 0 if level else 255, "1")
    stencil = {"BitsPerComponent": 1, "ColorSpace": None, "ImageMask": "true"}
    entries = _entries(alpha.size, "L", "/FlateDecode") | stencil
    return PdfImage(zlib.compress(holes.tobytes()), entries)


def _jpeg(picture: "Image") -> bytes:
    def saved(optimize: bool) -> bytes:
        # Pillow lets other threads run while it encodes to a real file, but not to memory.
        with TemporaryFile() as file:
            picture.save(file, "JPEG", quality=93, subsampling=0, optimize=optimize)
            file.seek(0)
            return file.read()

    # Pillow fails to optimise a JPEG that takes more than a byte for each pixel.
    plain = saved(False)
    return saved(True) if len(plain) < 0.9 * picture.width * picture.height else plain


def _lossless(picture: "Image") -> PdfImage:
    content, is_predicted = deflated(picture)
    entries = _entries(picture.size, picture.mode, "/FlateDecode")
    if is_predicted:
        entries["DecodeParms"] = dictionary(
            Predictor=_PNG_PREDICTOR, Colors=len(picture.getbands()), Columns=picture.width
        )
    return PdfImage(content, entries)


def _entries(size: Pixels, mode: str, filter_name: str) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8, "Filter": filter_name}
    return kind | {"Width": size[0], "Height": size[1], "ColorSpace": _SPACES[mode]}
