"""Picture files to the pixels that go into a PDF: upright, and no more than are needed."""

from collections.abc import Iterable

from deckkit.core.units import INCH
from deckkit.frames import Frame, Picture, PictureFile, Placed
from deckkit.layout.pictures.files import decoding, read_picture
from deckkit.layout.pictures.pixels import Pixels

# No printer shows more, and a phone's photo on a card has several times as much.
_MOST_DPI = 600
_LONGEST_SIDE = 6000
# A little too large is better than resampled.
_NEAR_ENOUGH = 0.8


def pixels_needed(frames: Iterable[Frame]) -> dict[PictureFile, Pixels]:
    """The size to store each picture at, which is set by the widest place where it is drawn."""
    widest: dict[PictureFile, float] = {}
    waiting, seen = list(frames), set[Frame]()
    while waiting:
        for item in waiting.pop().items:
            if isinstance(item, Placed) and item.frame not in seen:
                waiting.append(item.frame)
                if item.frame.shared:
                    seen.add(item.frame)
            elif isinstance(item, Picture):
                widest[item.file] = max(widest.get(item.file, 0), item.box.width)
    return {file: _pixels_at(file, width) for file, width in widest.items()}


def _pixels_at(file: PictureFile, drawn_width: float) -> Pixels:
    width, height = file.size
    scale = min(drawn_width / INCH * _MOST_DPI / width, _LONGEST_SIDE / max(width, height))
    if not file.is_vector and scale > _NEAR_ENOUGH:
        scale = 1
    return max(1, round(width * scale)), max(1, round(height * scale))


def untouched_jpeg(file: PictureFile, wanted: Pixels) -> tuple[bytes, str] | None:
    """A JPEG's bytes without its metadata, and its mode; None if it must be decoded first."""
    from deckkit.layout.pictures.bitmaps import open_bitmap, orientation

    if file.kind != "jpeg" or wanted != file.size:
        return None
    picture = open_bitmap(content := read_picture(file))
    upright = orientation(picture) == 1
    if not upright or picture.mode not in ("L", "RGB") or "icc_profile" in picture.info:
        return None
    with decoding(file):
        picture.draft(None, (1, 1))
        picture.load()
    kept, at = [content[:2]], 2
    while content[at] == 0xFF and (0xE0 <= content[at + 1] <= 0xEF or content[at + 1] == 0xFE):
        end = at + 2 + int.from_bytes(content[at + 2 : at + 4])
        # JFIF's and Adobe's segments say how to read the colours.
        if content[at + 1] in (0xE0, 0xEE):
            kept.append(content[at:end])
        at = end
    return b"".join([*kept, content[at:]]), picture.mode
