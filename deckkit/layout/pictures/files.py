"""Opening picture files, and refusing those that cannot be printed."""

import re
from hashlib import sha256
from pathlib import Path

from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES, MOST_PIXELS
from deckkit.core.problems import DeckError, Place
from deckkit.frames import PictureFile, inks
from deckkit.layout.pictures import svg

FEWEST_DPI = 200
_OTHER_KINDS = {
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftypavi",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
    "Photoshop": rb"8BPS",
    "PDF": rb"%PDF-",
}
_MOST_REMEMBERED = 10_000
# Decoding a photo to its end is slow, and the preview meets the same ones at every save. So each
# file's kind, upright size and texts are remembered, by the digest of its content.
_Facts = tuple[str, tuple[float, float], tuple[svg.Lettering, ...]]
_known_pictures: dict[str, _Facts] = {}


def check_picture(path: Path, named_at: Place) -> tuple[PictureFile, tuple[svg.Lettering, ...]]:
    """The picture in a file, and any texts in it. Raises DeckError if it cannot be printed."""
    content = read_bytes(path, named_at, MOST_BYTES)
    digest = sha256(content).hexdigest()
    if not (found := _known_pictures.get(digest)):
        if len(_known_pictures) >= _MOST_REMEMBERED:
            _known_pictures.clear()
        found = _known_pictures[digest] = _facts(content, path, named_at)
    kind, size, texts = found
    ink = inks.BLACK if kind == "svg" and b"currentcolor" in content.lower() else None
    return PictureFile(digest, kind, size, path, named_at, ink), texts


def read_picture(file: PictureFile) -> bytes:
    """The file's content, which must still be what was checked."""
    content = read_bytes(file.path, file.place, MOST_BYTES)
    if sha256(content).hexdigest() != file.digest:
        message = f"{file.path.name} changed while it was being printed"
        raise DeckError([file.place.error("bad-image", message, "try again")])
    return content


def _facts(content: bytes, path: Path, named_at: Place) -> _Facts:
    from PIL import Image

    from deckkit.layout.pictures.bitmaps import open_bitmap, orientation

    def refusal(code: str, reason: str, hint: str) -> DeckError:
        return DeckError([named_at.error(code, f"{path.name} {reason}", hint)])

    hint_to_resave = "open it in a picture editor, and save it again as PNG, JPEG or SVG"
    for name, start in _OTHER_KINDS.items():
        if re.match(start, content, re.DOTALL):
            raise refusal("bad-image", f"is in {name} format, which is not read", hint_to_resave)
    try:
        if svg.is_svg(content):
            return "svg", *svg.size_and_texts(content)
        picture = open_bitmap(content)
        width, height = picture.size
        if width * height > MOST_PIXELS:
            raise Image.DecompressionBombError
        turned = orientation(picture) in (5, 6, 7, 8)
        kind = str(picture.format).lower()
        picture.draft(None, (1, 1))
        picture.load()
    except svg.UnusableSvg as fault:
        raise refusal(*fault.args) from None
    except Image.DecompressionBombError:
        reason = f"is over the limit of {MOST_PIXELS // 10**6} megapixels"
        raise refusal("over-limit", reason, "save a smaller copy") from None
    except Exception:
        # Pillow's decoders fail with many kinds of error, and each means the same to a user.
        raise refusal("bad-image", "is damaged, or is not a picture", hint_to_resave) from None
    return kind, (height, width) if turned else (width, height), ()


def may_be_transparent(file: PictureFile) -> bool:
    """Whether any of a picture might let what is beneath it show."""
    from deckkit.layout.pictures.bitmaps import open_bitmap

    return file.kind == "svg" or open_bitmap(read_picture(file)).has_transparency_data
