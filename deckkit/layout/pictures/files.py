"""Picture files: checked when a deck is laid out, and turned into pixels when it is drawn."""

import io
import re
import warnings
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES, MOST_PIXELS
from deckkit.core.problems import DeckError, Place
from deckkit.core.units import INCH
from deckkit.layout.pictures import svg

if TYPE_CHECKING:
    from PIL.Image import Image

FEWEST_DPI = 200
# No printer shows more, and a phone's photo on a card has several times as much.
_MOST_DPI = 600
_LONGEST_DRAWN = 6000
_ORIENTATION = 0x0112
_OTHER_KINDS = {
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "HEIC": rb"....ftyp(hei|hev|mif1)",
    "AVIF": rb"....ftypavi",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
    "Photoshop": rb"8BPS",
    "PDF": rb"%PDF-",
}
# By the digest of a file that has been decoded to its end: its kind and upright size.
_checked: dict[str, tuple[str, tuple[float, float]]] = {}


class PictureFile:
    """One picture. Two with the same content are equal, wherever they were found."""

    def __init__(self, path: Path, named_at: Place) -> None:
        self.path, self.place = path, named_at
        content = read_bytes(path, named_at, MOST_BYTES)
        self.digest = sha256(content).hexdigest()
        if self.digest not in _checked:
            _checked[self.digest] = self._examined(content)
        self.kind, self.size = _checked[self.digest]
        self.widest = 0.0
        """The greatest width, in points, at which it is drawn."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PictureFile) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def _refuse(self, code: str, reason: str, hint: str) -> DeckError:
        return DeckError([self.place.error(code, f"{self.path.name} {reason}", hint)])

    def _examined(self, content: bytes) -> tuple[str, tuple[float, float]]:
        from PIL import Image

        again = "open it in a picture editor, and save it again as PNG, JPEG or SVG"
        for name, start in _OTHER_KINDS.items():
            if re.match(start, content, re.DOTALL):
                raise self._refuse("bad-image", f"is in {name} format, which is not read", again)
        try:
            if svg.is_svg(content):
                return svg.examined(content)
            picture = _opened(content)
            width, height = picture.size
            if width * height > MOST_PIXELS:
                raise Image.DecompressionBombError
            turned = picture.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
            kind = "png" if picture.format == "PNG" else "jpeg"
            picture.draft(None, (1, 1))
            picture.load()
        except svg.UnusableSvg as fault:
            raise self._refuse(*fault.args) from None
        except Image.DecompressionBombError:
            reason = f"is over the limit of {MOST_PIXELS // 10**6} megapixels"
            raise self._refuse("over-limit", reason, "save a smaller copy") from None
        except Exception:
            # Pillow's decoders fail with many kinds of error, and each means the same to a user.
            raise self._refuse("bad-image", "is damaged, or is not a picture", again) from None
        return kind, (height, width) if turned else (width, height)

    def content(self) -> bytes:
        content = read_bytes(self.path, self.place, MOST_BYTES)
        if sha256(content).hexdigest() != self.digest:
            raise self._refuse("bad-image", "changed while it was being printed", "try again")
        return content

    @cached_property
    def is_clear(self) -> bool:
        """Whether any of it might let what is beneath show."""
        return self.kind == "svg" or _opened(self.content()).has_transparency_data

    @property
    def pixels_wanted(self) -> tuple[int, int]:
        width, height = self.size
        scale = min(self.widest / INCH * _MOST_DPI / width, _LONGEST_DRAWN / max(width, height))
        # A little too large is better than resampled.
        scale = 1 if self.kind != "svg" and scale > 0.8 else scale
        return max(1, round(width * scale)), max(1, round(height * scale))

    def untouched_jpeg(self) -> tuple[bytes, str] | None:
        """The file and its mode, if it can go into a PDF as it is, less any camera's notes."""
        if self.kind != "jpeg" or self.pixels_wanted != self.size:
            return None
        picture = _opened(content := self.content())
        upright = picture.getexif().get(_ORIENTATION, 1) == 1
        if not upright or picture.mode not in ("L", "RGB") or "icc_profile" in picture.info:
            return None
        kept, at = [content[:2]], 2
        while content[at] == 0xFF and (0xE0 <= content[at + 1] <= 0xEF or content[at + 1] == 0xFE):
            end = at + 2 + int.from_bytes(content[at + 2 : at + 4])
            # JFIF's and Adobe's segments say how to read the colours.
            kept += [content[at:end]] * (content[at + 1] in (0xE0, 0xEE))
            at = end
        return b"".join([*kept, content[at:]]), picture.mode

    def pixels(self) -> "Image":
        """Upright, in sRGB, and no larger than is needed: RGBA if any of it is clear, else RGB."""
        from PIL import Image, ImageOps

        wanted, content = self.pixels_wanted, self.content()
        picture = _opened(svg.rendered(content, *wanted) if self.kind == "svg" else content)
        picture.draft(None, (max(wanted),) * 2)
        picture = _in_srgb(ImageOps.exif_transpose(picture))
        if picture.size != wanted:
            picture = picture.resize(wanted, Image.Resampling.LANCZOS, reducing_gap=3)
        is_clear = picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255)
        return picture if is_clear else picture.convert("RGB")


def _opened(content: bytes) -> "Image":
    from PIL import Image

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        picture = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
        picture.getexif() if picture.width * picture.height <= MOST_PIXELS else None
    return picture


def _in_srgb(picture: "Image") -> "Image":
    from PIL import ImageCms

    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        # Converted directly, sixteen-bit grey would turn white.
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.mode != "CMYK":
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile:
        try:
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, own, srgb, outputMode=mode) or picture
        except ImageCms.PyCMSError:
            pass
    return picture.convert(mode)
