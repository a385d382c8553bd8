"""Theme files to Themes: the palette, fonts, shapes and faces that make up a look."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from deckkit.core import bundled
from deckkit.core.files import file_within
from deckkit.core.limits import DEEPEST_EXTENDS
from deckkit.core.problems import DeckError, Place, Source, quoted, suggest
from deckkit.yamlfile.document import read_document, read_settings
from deckkit.yamlfile.nodes import Table
from deckkit.yamlfile.schema import whole_schema

FORMAT = 1
DEFAULT = "classic"
_FOLDER = bundled.TEMPLATES / "themes"
_SECTIONS = ("palette", "colours", "symbols", "images", "cmyk", "faces")
_SETTINGS: dict[str, Any] = {"body_size": None, "comfortable_size": 0, "art_fit": "contain"}


@dataclass(frozen=True, eq=False)
class Theme:
    path: Path
    palette: Table
    colours: Table
    """The hex and symbol of each colour key that a deck may use without describing it."""
    symbols: Table
    images: Table
    cmyk: Table
    faces: Table
    fonts: dict[str, list[tuple[Path, Place]]]
    """The theme's own font files, by style or under `fallback`."""
    body_size: float | None
    """Of the rules and guide, in points. None leaves them to fit their usual pages."""
    comfortable_size: float
    """Under this many points, a card's own text gets a warning."""
    art_fit: str
    """How a card's art fills a box that does not say."""


def find_theme(name: str, folder: Path, named_at: Place, within: tuple[Path, ...] = ()) -> Theme:
    """The bundled theme of this name, or the theme file at this path from `folder`."""
    shipped = bundled.yaml_files(_FOLDER)
    if name in shipped:
        return _bundled_theme(shipped[name])
    if not name.lower().endswith((".yaml", ".yml")):
        hint = f"{suggest(name, shipped)} (or give the path of a theme's .yaml file)"
        message = f"there is no bundled theme called {quoted(name)}"
        raise DeckError([named_at.error("unknown-theme", message, hint)])
    path = folder / name.replace("\\", "/")
    table = read_settings(path, "theme", named_at)
    if path.resolve() in within or len(within) > DEEPEST_EXTENDS:
        message = f"themes extend each other in a circle, or past the limit of {DEEPEST_EXTENDS}"
        raise DeckError([named_at.error("over-limit", message, f"extend {DEFAULT} instead")])
    base_name, base_place = table.get("extends", DEFAULT), table.at("extends")
    base = find_theme(base_name, path.parent, base_place, (*within, path.resolve()))
    return _theme(table, path, base)


def default_theme() -> Theme:
    return find_theme(DEFAULT, _FOLDER, Place(Source(DEFAULT)))


@cache
def _bundled_theme(path: Path) -> Theme:
    # The tests check bundled themes against the schema, so that every run need not.
    table, _ = read_document(path, "theme", FORMAT)
    base = default_theme() if path.stem != DEFAULT else None
    return _theme(whole_schema("theme").typed(table), path, base)


def _theme(table: Table, path: Path, base: Theme | None) -> Theme:
    sections = []
    for name in _SECTIONS:
        merged = Table(table.at(name))
        layers: list[Table] = [getattr(base, name)] if base else []
        for layer in (*layers, table.table(name)):
            for key in layer:
                merged.take(layer, key)
        sections.append(merged)
    for name in table.table("faces"):
        if base and name not in base.faces:
            message, hint = (
                f"nothing that is printed is called {quoted(name)}",
                suggest(name, base.faces),
            )
            raise DeckError([table["faces"].key_places[name].error("unknown-name", message, hint)])
    fonts = dict(base.fonts) if base else {}
    for style in (named := table.table("fonts")):
        fonts[style] = [
            (file_within(path.parent, file, at), at) for file, at in named.several(style)
        ]
    palette, colours, symbols, images, cmyk, faces = sections
    settings = {key: table.get(key, getattr(base, key, usual)) for key, usual in _SETTINGS.items()}
    return Theme(path.resolve(), palette, colours, symbols, images, cmyk, faces, fonts, **settings)
