"""Embedding pictures in a PDF, in RGB or for a press."""

import io
from collections.abc import Callable
from typing import Any

from deckkit.frames import PictureFile
from deckkit.pdf.colour_conversion import PressProfile
from deckkit.pdf.objects import encoded_stream, stream
from deckkit.pdf.picture_pixels import Pixels, decoded, untouched_jpeg

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


def embed(document: Any, file: PictureFile, size: Pixels) -> Any:
    if untouched := untouched_jpeg(file, size):
        content, mode = untouched
        return encoded_stream(document, content, "/DCTDecode", **_image_entries(size, mode))
    picture = decoded(file, size)
    entries = _image_entries(picture.size, "RGB")
    if file.kind in ("jpeg", "heif") and picture.mode != "RGBA":
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=93, subsampling=0)
        return encoded_stream(document, jpeg.getvalue(), "/DCTDecode", **entries)
    if picture.mode == "RGBA":
        mask = picture.getchannel("A").tobytes()
        entries["SMask"] = stream(document, mask, **_image_entries(picture.size, "L"))
    return stream(document, picture.convert("RGB").tobytes(), **entries)


def embed_for_press(
    document: Any,
    file: PictureFile,
    size: Pixels,
    press: PressProfile,
    backdrop: Callable[[tuple[int, int]], Any],
) -> Any:
    """Embed a picture in CMYK. It is never a JPEG, whose errors could pass the limit on ink."""
    picture = decoded(file, size, keep_cmyk=True)
    entries = _image_entries(picture.size, "CMYK")
    if picture.mode == "RGBA":
        # Where it is wholly transparent it is masked out, so that the art beneath stays sharp.
        holes = picture.getchannel("A").point(lambda level: 0 if level else 255, "1")
        stencil = _image_entries(picture.size, "L") | {"BitsPerComponent": 1, "ColorSpace": None}
        entries["Mask"] = stream(document, holes.tobytes(), ImageMask="true", **stencil)
        ground = backdrop(picture.size)
        ground.paste(picture, mask=picture)
        picture = ground
    return stream(document, press.picture(picture).tobytes(), **entries)


def _image_entries(size: tuple[int, int], mode: str) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    return kind | {"Width": size[0], "Height": size[1], "ColorSpace": _SPACES[mode]}
