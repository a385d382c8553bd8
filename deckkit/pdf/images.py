"""Pictures in a PDF."""

import io
from collections.abc import Callable
from typing import Any

from deckkit.frames import PictureFile
from deckkit.pdf.colour_conversion import PressProfile
from deckkit.pdf.objects import packed_stream, stream
from deckkit.pdf.picture_pixels import Pixels, decoded, untouched_jpeg

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


def embed(document: Any, file: PictureFile, size: Pixels) -> Any:
    if untouched := untouched_jpeg(file, size):
        content, mode = untouched
        return packed_stream(document, content, "/DCTDecode", **_described(size, mode))
    picture = decoded(file, size)
    entries = _described(picture.size, "RGB")
    if file.kind == "jpeg":
        picture.save(packed := io.BytesIO(), "JPEG", quality=93, subsampling=0)
        return packed_stream(document, packed.getvalue(), "/DCTDecode", **entries)
    if picture.mode == "RGBA":
        mask = picture.getchannel("A").tobytes()
        entries["SMask"] = stream(document, mask, **_described(picture.size, "L"))
    return stream(document, picture.convert("RGB").tobytes(), **entries)


def embed_for_press(
    document: Any,
    file: PictureFile,
    size: Pixels,
    press: PressProfile,
    backdrop: Callable[[tuple[int, int]], Any],
) -> Any:
    """A picture in CMYK. It is never a JPEG, whose errors could pass the limit on ink."""
    picture = decoded(file, size)
    entries = _described(picture.size, "CMYK")
    if picture.mode == "RGBA":
        # Where it is wholly clear it is cut away, so that the art beneath stays sharp.
        holes = picture.getchannel("A").point(lambda level: 255 * (not level), "1")
        stencil = _described(picture.size, "L") | {"BitsPerComponent": 1, "ColorSpace": None}
        entries["Mask"] = stream(document, holes.tobytes(), ImageMask="true", **stencil)
        ground = backdrop(picture.size)
        ground.paste(picture, mask=picture)
        picture = ground
    return stream(document, press.picture(picture).tobytes(), **entries)


def _described(size: tuple[int, int], mode: str) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    return kind | {"Width": size[0], "Height": size[1], "ColorSpace": _SPACES[mode]}
