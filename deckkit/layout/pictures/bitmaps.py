"""Opening bitmap files in a way that gives Pillow nothing to warn about.

Pillow warns of large pictures and of damaged EXIF data, which cameras often write. Warnings can be
silenced only for the whole process, so their causes are avoided instead: `Image.open`, which checks
the size, is not used, and Pillow is shown no EXIF data but the orientation.
"""

import io
import re
import struct
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

_ORIENTATION = 0x0112
_UPRIGHT = 1
_TIFF_LONG = 4
# ImageMagick keeps a PNG's EXIF data under this key, in hex, after three lines of heading.
_HEX_EXIF = "Raw profile type exif"
_PNG_NOTES = (b"eXIf", b"exif\0", b"XML:com.adobe.xmp")


def open_bitmap(content: bytes) -> Image.Image:
    """The PNG, JPEG, WebP or HEIC in `content`, not yet decoded. The caller must check its size."""
    if content.startswith(b"\x89PNG"):
        return _open_png(content)
    if content.startswith(b"RIFF"):
        return _WebP(io.BytesIO(content))
    if re.match(rb"....ftyp", content, re.DOTALL):
        return _open_heic(content)
    return _Jpeg(io.BytesIO(content))


def orientation(picture: Image.Image) -> int:
    """The EXIF code for how a picture is turned: 1 is upright, and 5 to 8 lie on their side."""
    return int(picture.getexif().get(_ORIENTATION, _UPRIGHT))


def lies_on_its_side(picture: Image.Image) -> bool:
    return orientation(picture) in (5, 6, 7, 8)


class _Jpeg(JpegImageFile):
    def getexif(self) -> Image.Exif:
        _keep_only_orientation(self.info)
        return super().getexif()


class _WebP(WebPImageFile):
    def getexif(self) -> Image.Exif:
        _keep_only_orientation(self.info)
        return super().getexif()


class _Png(PngImageFile):
    def getexif(self) -> Image.Exif:
        if "exif" not in self.info:
            # EXIF data may come after the pixels.
            self.load()
        if "exif" not in self.info and _HEX_EXIF in self.info:
            self.info["exif"] = bytes.fromhex("".join(self.info[_HEX_EXIF].split("\n")[3:]))
        _keep_only_orientation(self.info)
        return super().getexif()


def _open_png(content: bytes) -> Image.Image:
    picture = _Png(io.BytesIO(content))
    if not any(mark in content for mark in _PNG_NOTES):
        # Pillow would decode all the pixels, to look for an orientation after them.
        picture.info["exif"] = Image.Exif().tobytes()
    return picture


def heic_package() -> str | None:
    """The installed package that reads HEIC, if there is one. The two have the same interface."""
    return next(filter(find_spec, ("pillow_heif", "pi_heif")), None)


def _open_heic(content: bytes) -> Image.Image:
    plugin = import_module(f"{heic_package()}.as_plugin")

    class Heic(plugin.HeifImageFile):  # type: ignore[name-defined, misc]
        def draft(self, mode: str | None, size: tuple[int, int] | None) -> None:
            """Do nothing. The decoder would give the file's thumbnail in place of its picture."""

    picture: Image.Image = Heic(io.BytesIO(content))
    # The decoder turns the picture upright, so its notes must not turn it again.
    for notes in ("exif", "xmp"):
        picture.info.pop(notes, None)
    return picture


def _keep_only_orientation(info: dict[Any, Any]) -> None:
    if "exif" not in info:
        return
    kept = Image.Exif()
    if (code := _read_orientation(info["exif"])) is not None:
        kept[_ORIENTATION] = code
    info["exif"] = kept.tobytes()


def _read_orientation(exif: bytes) -> int | None:
    """The orientation in EXIF data, whose layout is that of a TIFF file's first directory."""
    while exif.startswith(b"Exif\0\0"):
        exif = exif[6:]
    endian = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{endian}I", exif, 4)
        (count,) = struct.unpack_from(f"{endian}H", exif, start)
        for index in range(count):
            tag, kind, _, value = struct.unpack_from(f"{endian}HHI4s", exif, start + 2 + 12 * index)
            if tag == _ORIENTATION:
                (code,) = struct.unpack_from(endian + ("I" if kind == _TIFF_LONG else "H"), value)
                return int(code) if code <= 0xFFFF else None
    return None
