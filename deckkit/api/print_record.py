"""The record of what has been printed of a deck, which is kept beside its PDFs."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError
from deckkit.core.units import Size
from deckkit.layout.context import LayoutOptions

RECORD_NAME = ".deckkit-printed.json"
EVENING_RECORD_NAME = ".deckkit-evening.json"
"""A record of `--evening` alone, since a whole kit's PDF may have been written and not printed."""
_FORMAT = 1
_COLUMNS = ("names", "fronts", "backs")
# The least value of each measure, for a part that is cut out, and for the two that are not.
_LEAST_BLEED = (0,)
_LEAST_MEASURES = {"rules": (100, 100, 0), "box": (1, 1, 1)}
_LARGEST_MEASURE = 1e7
# Parsed JSON takes far more memory than its text when it is all brackets and commas.
_MOST_VALUES = 6_000_000

Look = tuple[str, str, str]
"""One printed piece: its name, and digests of its front and back. A blank back's is empty."""

Measures = tuple[float, ...]
"""What a part was drawn with that is no change in itself, and so must be alike to compare it.

For pieces, their bleed. For the rules, the width and height of the text and the number of cards
that it gives. For the box, its inside.
"""


Flags = Mapping[str, str]
"""Flags of `print`, with their values. A switch has an empty one."""


class DrawnAs(NamedTuple):
    """Those of the LayoutOptions that change how a piece looks."""

    low_ink: bool = False
    either_way: bool = False
    size: Size | None = None
    disc: Size | None = None

    @staticmethod
    def of(options: LayoutOptions) -> "DrawnAs":
        return DrawnAs(options.low_ink, options.either_way, options.size, options.disc)


class PrintedPart(NamedTuple):
    looks: list[Look]
    measures: Measures
    style: str
    """The options that changed how it looks, in words, by which to explain a reprint."""
    drawn: DrawnAs = DrawnAs()
    flags: Flags = MappingProxyType({})
    """How it was printed. Only an evening's record has this and `drawn`, for `--rest`."""


class PrintRecord(NamedTuple):
    parts: dict[str, PrintedPart]
    files: list[str]
    """The names of the last print's PDFs."""


class UnusableRecord(Exception):
    """The record is there, and cannot be read. The argument says why, to follow the file's name."""


class NewerRecord(UnusableRecord):
    """The record is in a format that this version does not know."""


def read_record(path: Path) -> PrintRecord | None:
    """None if nothing has been printed here."""
    if not os.path.lexists(path):
        return None
    try:
        content = read_bytes(path, most=MOST_BYTES)
        if content.count(b",") > _MOST_VALUES:
            raise UnusableRecord(f"is over the limit of {_MOST_VALUES:,} values")
        stored = json.loads(content)
        if stored["format"] > _FORMAT:
            raise NewerRecord("was written by a newer deckkit")
        parts = {name: _part(name, part) for name, part in stored["parts"].items()}
        return PrintRecord(parts, _texts(stored["files"]))
    except DeckError:
        raise UnusableRecord("cannot be read") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnusableRecord("is damaged") from None


def record_bytes(record: PrintRecord) -> bytes:
    parts: dict[str, dict[str, object]] = {}
    for name, part in sorted(record.parts.items()):
        columns = list(zip(*part.looks, strict=True)) or [()] * len(_COLUMNS)
        parts[name] = {"measures": part.measures, "style": part.style}
        if part.flags or any(part.drawn):
            parts[name] |= {"drawn": part.drawn, "flags": dict(part.flags)}
        parts[name].update(zip(_COLUMNS, columns, strict=True))
    stored = {"format": _FORMAT, "files": record.files, "parts": parts}
    return json.dumps(stored, separators=(",", ":")).encode() + b"\n"


def _part(name: str, stored: Any) -> PrintedPart:
    measures = tuple(stored["measures"])
    least = _LEAST_MEASURES.get(name, _LEAST_BLEED)
    if not all(low <= size < _LARGEST_MEASURE for low, size in zip(least, measures, strict=True)):
        raise ValueError
    names, fronts, backs = (_texts(stored[key]) for key in _COLUMNS)
    (style,) = _texts([stored["style"]])
    looks, flags = list(zip(names, fronts, backs, strict=True)), stored.get("flags", {})
    _texts([*flags, *flags.values()])
    low_ink, either_way, size, disc = stored.get("drawn", DrawnAs())
    drawn = DrawnAs(bool(low_ink), bool(either_way), _size(size), _size(disc))
    return PrintedPart(looks, measures, style, drawn, flags)


def _size(stored: Any) -> Size | None:
    if stored is None:
        return None
    if not all(1 <= side < _LARGEST_MEASURE for side in stored):
        raise ValueError
    return Size(*stored)


def _texts(stored: object) -> list[str]:
    if not isinstance(stored, list):
        raise TypeError
    # This fails on anything but texts that can be shown, and is quicker than asking each.
    "".join(stored).encode()
    return stored
