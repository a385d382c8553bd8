"""Lengths and sizes. Past this module, every length is in points."""

import re
from collections.abc import Mapping
from typing import NamedTuple

MM = 72 / 25.4
INCH = 72.0

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"([0-9]{1,5}(?:[.,][0-9]{1,6})?)"
_UNIT = r'\s*(mm|cm|in|pt|")?'
_SIZE = re.compile(rf"{_NUMBER}{_UNIT}\s*[x×]\s*{_NUMBER}{_UNIT}")


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{in_mm(self.width)} × {in_mm(self.height)} mm"


def mm(width: float, height: float) -> Size:
    return Size(width * MM, height * MM)


def in_mm(length: float) -> str:
    return f"{round(length / MM, 1):g}"


CARD_SIZES = {
    "standard": mm(63, 88),
    "poker": mm(63.5, 88.9),
    "bridge": mm(57.15, 88.9),
    "mini": mm(44.45, 63.5),
    "euro": mm(59, 92),
    "tarot": mm(70, 120),
    "square": mm(70, 70),
    "business": mm(88.9, 50.8),
}


def parse_size(text: str, names: Mapping[str, Size]) -> Size | None:
    """A size given by name or as WxH. Bare numbers are millimetres."""
    text = text.strip().lower()
    if text in names:
        return names[text]
    if not (match := _SIZE.fullmatch(text)):
        return None
    width, width_unit, height, height_unit = match.groups()
    return Size(
        float(width.replace(",", ".")) * _UNITS[width_unit or height_unit or "mm"],
        float(height.replace(",", ".")) * _UNITS[height_unit or width_unit or "mm"],
    )
