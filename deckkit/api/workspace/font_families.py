"""The bundled font families, and copies of them for a theme of the user's."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.theme_trials import bundled_themes
from deckkit.core import bundled
from deckkit.core.files import path_from, read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError, Refusal, listed, quoted, whole_file
from deckkit.text.fonts import WEIGHTS, Font, bundled_font, open_fonts
from deckkit.theme.model import Theme

STYLES = {"headings": ("display",), "text": ("regular", "bold", "italic", "bold-italic")}
"""The styles of a theme that each use of a font sets."""
_LIGHTEST_BOLD = 600


@cache
def bundled_families() -> dict[str, dict[str, list[Path]]]:
    """Each family's files by style. Later files have the alphabets that the first lacks.

    A family that a theme has only for its headings has no other style.
    """
    families: dict[str, dict[str, list[Path]]] = {}
    for theme in bundled_themes().values():
        files = {
            style: [path for path, _ in theme.fonts.get(style, ())] or [bundled_font(style).path]
            for styles in STYLES.values()
            for style in styles
        }
        text, headings = (Font(files[style][0]).family for style in ("regular", "display"))
        families[text] = files
        if headings != text:
            families.setdefault(headings, {"display": files["display"]})
            files["display"] = files["bold"]
    return families


def families_for(use: str) -> list[str]:
    return [name for name, files in bundled_families().items() if STYLES[use][0] in files]


def family_in(theme: Theme, use: str) -> str:
    """The family that sets most of a theme's headings or text; a file's name if it is faulty."""
    # Cards' text is mostly bold, and headings follow it if they have no font of their own.
    named = theme.fonts.get("display") if use == "headings" else None
    if not (named := named or theme.fonts.get("bold")):
        return bundled_font("bold").family
    try:
        return open_fonts(*named[0])[0].family
    except DeckError:
        return named[0][0].name


def uses_bundled_file(theme: Theme, use: str) -> bool:
    """Whether the font for this use is a bundled family's, or a copy. A name cannot tell that."""
    style = "display" if use == "headings" else "bold"
    if not (named := theme.fonts.get(style)):
        return True
    try:
        content = read_bytes(*named[0], MOST_BYTES)
    except DeckError:
        return False
    families = bundled_families()
    return any(families[name][style][0].read_bytes() == content for name in families_for(use))


def files_by_style(
    folder: Folder, beside: Path, names: Sequence[str], use: str, theme: Theme
) -> dict[str, str]:
    """Which of the user's files best suits each style, by what the fonts say of themselves.

    The theme's files of the same family count too, so that styles can be added one at a time.
    """
    if not names or use not in STYLES:
        raise Refusal("no font file was given", "choose one")
    paths = {name: folder.own(beside.parent / name) for name in names}
    fonts = {name: open_fonts(path, whole_file(name))[0] for name, path in paths.items()}
    if len(families := sorted({font.family for font in fonts.values()})) > 1:
        message = f"these files are of different fonts: {listed(families, 'and')}"
        raise Refusal(message, "choose the regular, bold and italic files of one font")
    if use == "text":
        for font in _text_fonts(theme).values():
            if font.family in families and not bundled.holds(font.path):
                fonts.setdefault(path_from(beside.parent, font.path), font)

    def best(style: str) -> str:
        is_italic, weight = "italic" in style, WEIGHTS[style]
        return min(
            fonts, key=lambda n: (fonts[n].is_italic != is_italic, fonts[n].distance_from(weight))
        )

    return {style: best(style) for style in STYLES[use]}


def missing_styles(theme: Theme) -> dict[str, str]:
    """Each style of text whose file is not of that style, and the style that it prints in."""
    printed = {}
    for style, font in _text_fonts(theme).items():
        lightest, heaviest = font.weights
        is_bold = min(max(WEIGHTS[style], lightest), heaviest) >= _LIGHTEST_BOLD
        if font.is_italic:
            printed[style] = "bold-italic" if is_bold else "italic"
        else:
            printed[style] = "bold" if is_bold else "regular"
    return {style: other for style, other in printed.items() if other != style}


def _text_fonts(theme: Theme) -> dict[str, Font]:
    fonts = {}
    for style in STYLES["text"]:
        if named := theme.fonts.get(style):
            with suppress(DeckError):
                fonts[style] = open_fonts(*named[0])[0]
    return fonts


def copy_family(folder: Folder, beside: Path, family: str, use: str) -> dict[str, list[str]]:
    """Copy fonts with their licences. Gives the names by which the file `beside` can use them."""
    if use not in STYLES or family not in families_for(use):
        raise Refusal(f"deckkit has no font called {quoted(family)} for that", "reload the page")

    def copy(path: Path) -> str:
        kept = folder.add_file(beside.parent / "fonts", path.name, path.read_bytes())
        return path_from(beside.parent, kept)

    files = {style: bundled_families()[family][style] for style in STYLES[use]}
    for licence in {_licence_of(path) for paths in files.values() for path in paths}:
        copy(licence)
    return {style: [*map(copy, paths)] for style, paths in files.items()}


def _licence_of(font: Path) -> Path:
    return font.with_name(f"{font.stem.partition('-')[0]}-OFL.txt")
