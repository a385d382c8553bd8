"""Pictures in a PDF."""

import io
from typing import Any

from deckkit.layout.art import Art
from deckkit.output.pdf_objects import packed_stream, stream

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}


def embed(document: Any, art: Art) -> Any:
    if untouched := art.untouched_jpeg():
        content, mode = untouched
        return packed_stream(document, content, "/DCTDecode", **_described(art.pixels_wanted, mode))
    picture = art.pixels()
    entries = _described(picture.size, "RGB")
    if art.kind == "jpeg":
        picture.save(file := io.BytesIO(), "JPEG", quality=93, subsampling=0)
        return packed_stream(document, file.getvalue(), "/DCTDecode", **entries)
    if picture.mode == "RGBA":
        mask = picture.getchannel("A").tobytes()
        entries["SMask"] = stream(document, mask, **_described(picture.size, "L"))
    return stream(document, picture.convert("RGB").tobytes(), **entries)


def _described(size: tuple[int, int], mode: str) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    return kind | {"Width": size[0], "Height": size[1], "ColorSpace": _SPACES[mode]}
