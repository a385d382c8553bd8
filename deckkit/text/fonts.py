"""Font files, and the order in which each style of text tries them."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from deckkit import bundled
from deckkit.files import read_bytes
from deckkit.problems import DeckError, Place

_BUNDLED = {
    "regular": "Inter-Regular",
    "bold": "Inter-Bold",
    "italic": "Inter-Italic",
    "bold-italic": "Inter-BoldItalic",
    "display": "Inter-ExtraBold",
    "emoji": "NotoEmoji-SemiBold",
}
_POSTSCRIPT_NAME = 6


class Font:
    """One face, opened when it is first needed. Its measures are in ems."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path = path
        self._content = content

    @cached_property
    def face(self) -> Any:
        return hb.Face(hb.Blob(self._content or self.path.read_bytes()))

    @cached_property
    def shaper(self) -> Any:
        return hb.Font(self.face)

    @cached_property
    def em(self) -> int:
        return int(self.face.upem)

    @cached_property
    def name(self) -> str:
        name = self.face.get_name(_POSTSCRIPT_NAME) or self.path.stem
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-"))[:60] or "Font"

    @cached_property
    def cap_height(self) -> float:
        return self.reach("H")[0] or 0.7

    def reach(self, characters: str) -> tuple[float, float]:
        """How far these characters go above the baseline, and below it."""
        glyphs = filter(None, (self.shaper.get_nominal_glyph(ord(c)) for c in characters))
        boxes = [box for glyph in glyphs if (box := self.shaper.get_glyph_extents(glyph))]
        above = max((box.y_bearing for box in boxes), default=0)
        below = max((-box.y_bearing - box.height for box in boxes), default=0)
        return above / self.em, below / self.em

    def width(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.em)


@cache
def bundled_font(style: str) -> Font:
    return Font(bundled.TEMPLATES / "fonts" / f"{_BUNDLED[style]}.ttf")


def open_font(path: Path, named_at: Place) -> Font:
    font = Font(path, read_bytes(path, named_at) or b"\0")
    tables = set(font.face.table_tags)
    if not {"glyf", "loca", "cmap", "head", "hmtx"} <= tables or "fvar" in tables:
        message = f"{path.name} is damaged, or is not a static TrueType font"
        raise DeckError([named_at.error("bad-font", message, "use a .ttf file of a single weight")])
    return font


def chain(style: str, own: Mapping[str, Sequence[Font]]) -> list[Font]:
    """The fonts to try for a character. Every style ends with them all, so all draw the same."""
    related = own.get(style) or own.get("bold" if style == "display" else style, ())
    others = [font for fonts in own.values() for font in fonts]
    bundle = [bundled_font(style), *own.get("fallback", ()), *others, bundled_font("emoji")]
    return list(dict.fromkeys([*related, *bundle]))
