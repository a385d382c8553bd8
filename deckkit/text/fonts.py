"""Font files, and the order in which each style of text tries them."""

import struct
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from deckkit.core import bundled
from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError, Place

_BUNDLED = {
    "regular": "Inter-Regular",
    "bold": "Inter-Bold",
    "italic": "Inter-Italic",
    "bold-italic": "Inter-BoldItalic",
    "display": "Inter-ExtraBold",
    "emoji": "NotoEmoji-SemiBold",
    "colour-emoji": "TwemojiMozilla",
}
WEIGHTS = {"regular": 400, "italic": 400, "bold": 700, "bold-italic": 700, "display": 800}
_FAMILY, _POSTSCRIPT_NAME, _WHOLE_FAMILY = 1, 6, 16
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
# The tables of colour fonts, whose outlines are often empty, and would print as nothing.
_COLOUR_TABLES = {"COLR", "CBDT", "sbix", "SVG "}
_MOST_FACES = 64
RESTRICTED_LICENCE = 0x0002
LICENCE_BITS = {
    RESTRICTED_LICENCE: "restricted licence embedding",
    0x0100: "no subsetting",
    0x0200: "bitmap embedding only",
}
"""The bits of a font's fsType that forbid what a PDF does with it: embed some of its outlines."""


class Font:
    """One face of a font file, opened when it is first needed. Its measures are in ems.

    A PDF embeds each Font object that it meets, so one face must never be handed out as two.
    """

    def __init__(self, path: Path, blob: Any = None, index: int = 0, weight: int = 0) -> None:
        self.path = path
        self._blob = blob
        self._index = index
        self._weight = weight
        self._instances: dict[int, Font] = {}

    @cached_property
    def face(self) -> Any:
        blob = hb.Blob(self.path.read_bytes()) if self._blob is None else self._blob
        return hb.Face(blob, self._index)

    @cached_property
    def shaper(self) -> Any:
        shaper = hb.Font(self.face)
        if self._weight:
            shaper.set_variations({"wght": self._weight})
        return shaper

    @cached_property
    def tables(self) -> set[str]:
        return set(self.face.table_tags)

    @property
    def is_usable(self) -> bool:
        needed = {"cmap", "head", "hmtx"} <= self.tables and not _OUTLINE_TABLES.isdisjoint(
            self.tables
        )
        return needed and _COLOUR_TABLES.isdisjoint(self.tables) and self.face.glyph_count > 1

    @property
    def is_plain_truetype(self) -> bool:
        return "glyf" in self.tables and "fvar" not in self.tables

    @cached_property
    def restrictions(self) -> list[int]:
        """Which of the LICENCE_BITS the font sets."""
        bits = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        # An old font may set a bit that allows embedding as well, and then that one holds.
        if bits & 0x000C:
            bits &= ~RESTRICTED_LICENCE
        return [bit for bit in LICENCE_BITS if bits & bit]

    @cached_property
    def weights(self) -> tuple[float, float]:
        """The lightest and heaviest weights that this font can take."""
        axes = (axis for axis in self.face.axis_infos if axis.tag == "wght")
        own = self.shaper.get_style_value(hb.StyleTag.WEIGHT)
        return next(((axis.min_value, axis.max_value) for axis in axes), (own, own))

    @cached_property
    def is_italic(self) -> bool:
        styles = (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)
        return any(self.shaper.get_style_value(style) for style in styles)

    def distance_from(self, weight: int) -> float:
        return max(0, self.weights[0] - weight, weight - self.weights[1])

    def at_weight(self, weight: int) -> "Font":
        """This font at `weight` if it is a variable font, or else as it is."""
        if self.weights[0] == self.weights[1]:
            return self
        weight = round(min(max(weight, self.weights[0]), self.weights[1]))
        # setdefault is one step, so threads that race here all get the same instance.
        return self._instances.setdefault(weight, Font(self.path, self._blob, self._index, weight))

    @cached_property
    def em(self) -> int:
        return int(self.face.upem)

    @cached_property
    def family(self) -> str:
        return str(
            self.face.get_name(_WHOLE_FAMILY) or self.face.get_name(_FAMILY) or self.path.stem
        )

    @cached_property
    def name(self) -> str:
        name = self.face.get_name(_POSTSCRIPT_NAME) or self.path.stem
        if self._weight:
            name = f"{self.family}-{self._weight}"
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

    def steps(self, glyph: int) -> list[tuple[str, Any]]:
        """A glyph's outline, as the calls of a fontTools pen, in the font's own units."""
        from fontTools.pens.recordingPen import RecordingPen

        self.shaper.draw_glyph_with_pen(glyph, pen := RecordingPen())
        return list(pen.value)

    def width(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.em)


_BUNDLED_FONTS = {
    style: Font(bundled.TEMPLATES / "fonts" / f"{name}.ttf") for style, name in _BUNDLED.items()
}


def bundled_font(style: str) -> Font:
    return _BUNDLED_FONTS[style]


def faces_in(path: Path, blob: Any) -> list[Font]:
    """The usable faces of a font file. A collection has several."""
    fonts = (Font(path, blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES)))
    return [font for font in fonts if font.is_usable]


def open_fonts(path: Path, named_at: Place) -> list[Font]:
    content = read_bytes(path, named_at, MOST_BYTES)
    if _is_whole(content) and (fonts := faces_in(path, hb.Blob(content))):
        return fonts
    message = f"{path.name} is damaged, or is not a font that can be printed"
    hint = "use a .ttf, .otf or .ttc file; web fonts and colour fonts will not do"
    raise DeckError([named_at.error("bad-font", message, hint)])


def _is_whole(content: bytes) -> bool:
    """Whether a font file is complete. HarfBuzz would draw a cut file's lost letters as blanks."""
    try:
        starts = [0]
        if content.startswith(b"ttcf"):
            count = min(_MOST_FACES, *struct.unpack_from(">I", content, 8))
            starts = list(struct.unpack_from(f">{count}I", content, 12))
        return all(
            sum(struct.unpack_from(">II", content, start + 20 + 16 * table)) <= len(content)
            for start in starts
            for table in range(*struct.unpack_from(">H", content, start + 4))
        )
    except struct.error:
        return False


def chain(style: str, own: Mapping[str, Sequence[Font]]) -> list[Font]:
    """The fonts to try for a character. Every style ends with them all, so all draw the same."""
    related = own.get(style, ())
    if not related and style == "display":
        related = own.get("bold", ())
    spare = [*own.get("fallback", ()), *(font for fonts in own.values() for font in fonts)]
    weight, families = WEIGHTS[style], [font.family for font in spare]
    # Of one family's files, the nearest in weight comes first.
    spare.sort(key=lambda font: (families.index(font.family), font.distance_from(weight)))
    related = [font.at_weight(weight) for font in related]
    spare = [font.at_weight(weight) for font in spare]
    return list(dict.fromkeys([*related, bundled_font(style), *spare, bundled_font("emoji")]))
