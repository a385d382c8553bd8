"""Finding a theme's file, and reading it on top of the theme that it extends."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deckkit.core import bundled
from deckkit.core.files import file_from, file_within
from deckkit.core.limits import DEEPEST_EXTENDS
from deckkit.core.problems import DeckError, Place, quoted, suggest
from deckkit.theme.boxes import Face
from deckkit.theme.model import ExactInk, NamedFile, Symbol, Theme, ThemeColour, full_hex
from deckkit.theme.read_only import ReadOnlyMapping
from deckkit.theme.reuse import read_written_face, whole_faces
from deckkit.yamlfile.document import read_document, read_settings, read_settings_and_warnings
from deckkit.yamlfile.nodes import Table
from deckkit.yamlfile.schema import whole_schema

FORMAT = 1
DEFAULT = "classic"
_FOLDER = bundled.TEMPLATES / "themes"
_bundled_themes: dict[Path, Theme] = {}


class ExtraFaces(NamedTuple):
    """The faces that a theme may have beyond the default theme's."""

    names: Collection[str] = ()
    any_other: bool = False
    """Whether it may have any face at all, unless its name looks like a slip for a known one."""


_NO_EXTRA_FACES = ExtraFaces()


def find_theme(
    name: str,
    folder: Path,
    named_at: Place,
    extra_faces: ExtraFaces = _NO_EXTRA_FACES,
    extended_by: tuple[Path, ...] = (),
    usual_base: Theme | None = None,
) -> Theme:
    """The bundled theme of this name, or the theme file at this path from `folder`.

    `extended_by` holds the files of the themes that extend it. A file with no `extends` builds
    on `usual_base`, or else on the default theme.
    """
    shipped = bundled.yaml_files(_FOLDER)
    if name in shipped:
        return _bundled_theme(shipped[name])
    if not name.lower().endswith((".yaml", ".yml")):
        hint = f"{suggest(name, shipped)} (or give the path of a theme's .yaml file)"
        message = f"there is no bundled theme called {quoted(name)}"
        raise DeckError([named_at.error("unknown-theme", message, hint)])
    path = file_from(folder, name)
    table, warnings = read_settings_and_warnings(path, "theme", named_at)
    if path.resolve() in extended_by or len(extended_by) > DEEPEST_EXTENDS:
        message = f"themes extend each other in a circle, or past the limit of {DEEPEST_EXTENDS}"
        raise DeckError([named_at.error("over-limit", message, f"extend {DEFAULT} instead")])
    base_name, base_place = table.get("extends", DEFAULT), table.at("extends")
    faces = table.table("faces")
    used = [name for face in faces.values() for name in read_written_face(face).used_names]
    extra_faces = extra_faces._replace(names=[*extra_faces.names, *used])
    if usual_base and "extends" not in table:
        base = replace(usual_base, warnings=())
    else:
        base = find_theme(
            base_name, path.parent, base_place, extra_faces, (*extended_by, path.resolve())
        )
    theme = theme_from(table, path, base)
    _check_face_names(faces, [*base.faces, *extra_faces.names], extra_faces.any_other)
    return replace(theme, warnings=(*base.warnings, *warnings))


def default_theme() -> Theme:
    return _bundled_theme(_FOLDER / f"{DEFAULT}.yaml")


@cache
def faces_in(path: Path) -> Mapping[str, Face]:
    """The faces of a theme file that comes with a game; none if there is no such file."""
    if not path.is_file():
        return ReadOnlyMapping()
    return theme_from(read_settings(path, "theme"), path, Theme(path)).faces


def _bundled_theme(path: Path) -> Theme:
    if path not in _bundled_themes:
        # A theme equals only itself, so threads that read one at once must all keep the first.
        _bundled_themes.setdefault(path, _read_bundled_theme(path))
    return _bundled_themes[path]


def _read_bundled_theme(path: Path) -> Theme:
    # The tests check bundled themes against the schema, so that every run need not.
    table, _ = read_document(path, "theme", FORMAT)
    base = Theme(path) if path.stem == DEFAULT else default_theme()
    return theme_from(whole_schema("theme").typed(table), path, base)


def _check_face_names(faces: Table, known: list[str], any_other: bool) -> None:
    for name in faces:
        if name not in known and (not any_other or _is_slip(name, known)):
            message = f"nothing that is printed is called {quoted(name)}"
            hint = suggest(name, known)
            raise DeckError([faces.key_places[name].error("unknown-name", message, hint)])


def _is_slip(name: str, known: list[str]) -> bool:
    from rapidfuzz.distance import OSA

    return any(OSA.distance(name, other) == 1 for other in known if len(other) > 4)


def theme_from(table: Table, path: Path, base: Theme) -> Theme:
    """The theme in a table that suits the schema. What it leaves out comes from `base`."""
    palette = {name: full_hex(code) for name, code in table.table("palette").items()}
    colours = {
        key: ThemeColour(full_hex(colour["hex"]), colour.get("symbol", ""))
        for key, colour in table.table("colours").items()
    }
    symbols = {
        name: Symbol(symbol["path"], symbol["character"])
        for name, symbol in table.table("symbols").items()
    }
    files, inks, styles = table.table("images"), table.table("cmyk"), table.table("fonts")
    images = {name: NamedFile(files[name], files.at(name)) for name in files}
    cmyk = {name: ExactInk(tuple(inks[name]), inks.key_places[name]) for name in inks}
    fonts = {
        style: tuple(
            (file_within(path.absolute().parent, file, at), at)
            for file, at in styles.several(style)
        )
        for style in styles
    }
    written = dict(base.written_faces)
    for name, face in table.table("faces").items():
        written[name] = read_written_face(face, written.get(name))
    return Theme(
        path=path.resolve(),
        sources=(*base.sources, table.place.source),
        palette=ReadOnlyMapping({**base.palette, **palette}),
        colours=ReadOnlyMapping({**base.colours, **colours}),
        symbols=ReadOnlyMapping({**base.symbols, **symbols}),
        images=ReadOnlyMapping({**base.images, **images}),
        cmyk=ReadOnlyMapping({**base.cmyk, **cmyk}),
        faces=ReadOnlyMapping(whole_faces(written)),
        written_faces=ReadOnlyMapping(written),
        fonts=ReadOnlyMapping({**base.fonts, **fonts}),
        body_size=table.get("body_size", base.body_size),
        comfortable_size=table.get("comfortable_size", base.comfortable_size),
        art_fit=table.get("art_fit", base.art_fit),
        emoji=table.get("emoji", base.emoji),
    )
