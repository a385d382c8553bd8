"""The Theme and its parts, as layout and the exports read them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.core.problems import Diagnostic, Place, Source
from deckkit.theme.boxes import Face, names_used
from deckkit.theme.reuse import WrittenFace

HEX_CODE = re.compile(r"#([0-9a-fA-F]{3}){1,2}")


class ThemeColour(NamedTuple):
    """How a colour key looks in a deck that does not describe it."""

    hex: str
    symbol: str


class Symbol(NamedTuple):
    """A shape that marks a colour, so that it can be told without seeing colour."""

    path: str
    character: str
    """The character that stands for the shape in a terminal."""


class NamedFile(NamedTuple):
    """A file's name as it was written, and where."""

    name: str
    place: Place


class ExactInk(NamedTuple):
    """The CMYK values, in per cent, that a press must use for an ink."""

    values: tuple[float, ...]
    place: Place


@dataclass(frozen=True, eq=False)
class Theme:
    path: Path
    sources: tuple[Source, ...] = ()
    """The file of each theme that it extends, and then its own."""
    palette: Mapping[str, str] = field(default_factory=dict)
    """The theme's inks, as hex codes by name."""
    colours: Mapping[str, ThemeColour] = field(default_factory=dict)
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    images: Mapping[str, NamedFile] = field(default_factory=dict)
    cmyk: Mapping[str, ExactInk] = field(default_factory=dict)
    faces: Mapping[str, Face] = field(default_factory=dict)
    written_faces: Mapping[str, WrittenFace] = field(default_factory=dict)
    """The same as written, for a theme that extends this one."""
    fonts: Mapping[str, tuple[tuple[Path, Place], ...]] = field(default_factory=dict)
    """The theme's own font files, by style or under `fallback`."""
    body_size: float | None = None
    """The type size of the rules and guide, in points. None fits them to their usual pages."""
    comfortable_size: float = 0
    """The type size, in points, under which a card's own text gets a warning."""
    art_fit: str = "contain"
    """How a card's art fills a box that has no `fit` of its own."""
    emoji: str = "colour"
    """How emoji are printed: in colour, or in one-ink."""
    warnings: tuple[Diagnostic, ...] = ()
    """What reading its files found."""
    is_stand_in: bool = False
    """Whether it replaces a theme that could not be read, so that no deck is to be judged by it."""

    def names_used(self, face: str) -> set[str]:
        return names_used(self.faces[face], self.palette)


def full_hex(code: str) -> str:
    """A hex code in its full form: `F80` gives #ff8800."""
    digits = code.lstrip("#").lower()
    return "#" + (re.sub("(.)", r"\1\1", digits) if len(digits) == 3 else digits)
