"""Decoding a picture file: upright, in sRGB, and at the size that is wanted."""

from typing import TYPE_CHECKING

from deckkit.frames import PictureFile
from deckkit.layout.pictures import svg
from deckkit.layout.pictures.emoji import as_svg
from deckkit.layout.pictures.files import decoding, read_picture

if TYPE_CHECKING:
    from PIL.Image import Image

Pixels = tuple[int, int]

# A JPEG is decoded at a half, a quarter or an eighth of its size. If that is only a little too
# large, it is better than resampled.
_NEAR_ENOUGH_REDUCED = 0.95


def decoded(file: PictureFile, wanted: Pixels, keep_cmyk: bool = False) -> "Image":
    """The picture at about this size, in sRGB: RGBA if any of it is transparent, and otherwise RGB.

    With `keep_cmyk`, a CMYK picture keeps its own inks, whatever its profile.
    """
    from PIL import Image, ImageChops, ImageOps

    from deckkit.layout.pictures.bitmaps import lies_on_its_side, open_bitmap

    content = as_svg(file.emoji) if file.emoji else read_picture(file)
    with decoding(file):
        if file.is_vector:
            content = svg.rendered(content, *wanted, file)
        picture = open_bitmap(content)
        picture.draft(None, wanted[::-1] if lies_on_its_side(picture) else wanted)
        picture.load()
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "CMYK" and "adobe" not in picture.info:
        # Pillow takes every CMYK JPEG to be stored inverted, but only those with Adobe's mark are.
        picture = ImageChops.invert(picture)
    if picture.mode != "CMYK" or not keep_cmyk:
        picture = _in_srgb(picture)
    is_near = file.kind == "jpeg" and wanted[0] > _NEAR_ENOUGH_REDUCED * picture.width
    if picture.size != wanted and not is_near:
        picture = picture.resize(wanted, Image.Resampling.LANCZOS, reducing_gap=3)
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema() == (255, 255):
        return picture.convert("RGB")
    return picture


def _in_srgb(picture: "Image") -> "Image":
    """The picture in RGB or RGBA, through its own profile unless that is damaged or unsuitable."""
    from deckkit.layout.pictures.colour_profiles import UnusableProfile, to_srgb

    try:
        transform = to_srgb(picture)
    except UnusableProfile:
        # Layout has warned of it.
        transform = None
    if picture.mode.startswith("I"):
        # Converted directly, sixteen-bit grey would turn white.
        picture = picture.point(lambda level: level / 256).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    plain = picture if picture.mode == mode else picture.convert(mode)
    if not transform:
        return plain
    source = picture if picture.mode == "CMYK" else plain.convert(transform.input_mode)
    converted: Image = transform.apply(source)
    if mode == "RGBA":
        converted.putalpha(plain.getchannel("A"))
    return converted
