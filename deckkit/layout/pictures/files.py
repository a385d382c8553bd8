"""Opening picture files, and refusing those that cannot be printed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES, MOST_PIXELS
from deckkit.core.problems import DeckError, Diagnostic, Place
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
_HINT_TO_RESAVE = "open it in a picture editor, and save it again as PNG, JPEG or SVG"
_HEIC = rb"....ftyp(hei|hev|mif1|msf1)"
_HINT_FOR_HEIC = (
    "save it as JPEG; or, in the folder that you installed deckkit from, run one of:"
    ' uv tool install ".[heic]"; pipx install --force ".[heic]"; pip install ".[heic]"'
)
_MOST_REMEMBERED = 10_000


class _Facts(NamedTuple):
    kind: str
    size: tuple[float, float]
    may_be_transparent: bool = True
    is_grey: bool = False
    texts: tuple[svg.SvgText, ...] = ()
    unusable_profile: str = ""


class CheckedPicture(NamedTuple):
    file: PictureFile
    texts: tuple[svg.SvgText, ...]
    warnings: list[Diagnostic]


# Decoding a photo to its end is slow, and the preview meets the same ones at every save. So the
# facts of each file, and whether it has been decoded, are remembered by the digest of its content.
_known_pictures: dict[str, _Facts] = {}
_sound_pictures: set[str] = set()


def check_picture(
    path: Path, named_at: Place, card_id: str = "", decode: bool = True
) -> CheckedPicture:
    """The picture in a file. Raises DeckError if it cannot be printed.

    Without `decode`, damage among a bitmap's pixels is not found.
    """
    name = picture_name(path, card_id)
    content = _read(path, named_at, name)
    digest = sha256(content).hexdigest()
    if len(_known_pictures) >= _MOST_REMEMBERED:
        _known_pictures.clear()
        _sound_pictures.clear()
    with _refusing_faults(name, named_at):
        if not (facts := _known_pictures.get(digest)):
            facts = _known_pictures[digest] = _facts(content)
        if decode and facts.kind != "svg" and digest not in _sound_pictures:
            _decode_to_the_end(content)
            _sound_pictures.add(digest)
    ink = inks.BLACK if facts.kind == "svg" and b"currentcolor" in content.lower() else None
    file = PictureFile(
        digest,
        facts.kind,
        facts.size,
        path,
        named_at,
        card_id,
        may_be_transparent=facts.may_be_transparent,
        is_grey=facts.is_grey,
        ink=ink,
    )
    warnings = []
    if facts.unusable_profile:
        message = f"{name} has {facts.unusable_profile}, so its colours may be printed wrongly"
        hint = "open it in a picture editor, check its colours, and save it again in sRGB"
        warnings.append(named_at.warning("colour-profile", message, hint))
    return CheckedPicture(file, facts.texts, warnings)


def picture_name(path: Path, card_id: str) -> str:
    """What a message calls a picture."""
    return f"{path.name} on card {card_id}" if card_id else path.name


def read_picture(file: PictureFile) -> bytes:
    """The file's content, which must still be what was checked."""
    name = picture_name(file.path, file.card_id)
    content = _read(file.path, file.place, name)
    if sha256(content).hexdigest() != file.digest:
        message = f"{name} changed while it was being printed"
        raise DeckError([file.place.error("bad-image", message, "try again")])
    return content


@contextmanager
def decoding(file: PictureFile) -> Iterator[None]:
    """A block that decodes a picture to its end, and so checks it. Raises DeckError if it fails."""
    with _refusing_faults(picture_name(file.path, file.card_id), file.place):
        yield
    _sound_pictures.add(file.digest)


def _read(path: Path, named_at: Place, name: str) -> bytes:
    return read_bytes(path, named_at, MOST_BYTES, called=name)


class _OtherKind(Exception):
    """A picture is in a format that is not read. The argument names it."""


class _NoHeicReader(Exception):
    """A picture is a HEIC, and the extra that reads those is not installed."""


@contextmanager
def _refusing_faults(name: str, named_at: Place) -> Iterator[None]:
    from PIL import Image

    def refusal(code: str, reason: str, hint: str) -> DeckError:
        return DeckError([named_at.error(code, f"{name} {reason}", hint)])

    try:
        yield
    except _OtherKind as kind:
        reason = f"is in {kind} format, which is not read"
        raise refusal("bad-image", reason, _HINT_TO_RESAVE) from None
    except _NoHeicReader:
        reason = 'is in HEIC format, which needs deckkit\'s "heic" extra'
        raise refusal("bad-image", reason, _HINT_FOR_HEIC) from None
    except svg.UnusableSvg as fault:
        raise refusal(*fault.args) from None
    except Image.DecompressionBombError:
        reason = f"is over the limit of {MOST_PIXELS // 10**6} megapixels"
        raise refusal("over-limit", reason, "save a smaller copy") from None
    except MemoryError:
        raise refusal("over-limit", "is too large for the memory", "save a smaller copy") from None
    except Exception:
        # Pillow's decoders fail with many kinds of error, and each means the same to a user.
        raise refusal("bad-image", "is damaged, or is not a picture", _HINT_TO_RESAVE) from None


def _facts(content: bytes) -> _Facts:
    from PIL import Image

    from deckkit.layout.pictures.bitmaps import heic_package, lies_on_its_side, open_bitmap
    from deckkit.layout.pictures.colour_profiles import UnusableProfile, is_grey, to_srgb

    for name, start in _OTHER_KINDS.items():
        if re.match(start, content, re.DOTALL):
            raise _OtherKind(name)
    if re.match(_HEIC, content, re.DOTALL) and not heic_package():
        raise _NoHeicReader
    if svg.is_svg(content):
        size, texts = svg.size_and_texts(content)
        return _Facts("svg", size, texts=texts)
    picture = open_bitmap(content)
    width, height = picture.size
    if width * height > MOST_PIXELS:
        raise Image.DecompressionBombError
    size = (height, width) if lies_on_its_side(picture) else (width, height)
    facts = _Facts(
        str(picture.format).lower(), size, picture.has_transparency_data, is_grey(picture)
    )
    try:
        to_srgb(picture)
    except UnusableProfile as fault:
        return facts._replace(unusable_profile=fault.args[0])
    return facts


def _decode_to_the_end(content: bytes) -> None:
    from deckkit.layout.pictures.bitmaps import open_bitmap

    picture = open_bitmap(content)
    picture.draft(None, (1, 1))
    picture.load()
