"""Choosing the fonts for an SVG's text. resvg would swap a missing one, or leave the text out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from deckkit.core.problems import DeckError, Diagnostic, listed, quoted
from deckkit.frames import PictureFile
from deckkit.layout.pictures.files import picture_name
from deckkit.layout.pictures.svg import SvgText
from deckkit.text import fonts
from deckkit.text.shaping import Typeface
from deckkit.text.system_fonts import installed_fonts

_ANY_FONT = {"", "sans", "sans-serif", "system-ui", "ui-sans-serif"}
_GENERIC = {
    "serif": r"^(Times|Times New Roman|Georgia|(Liberation|DejaVu|Noto) Serif)$",
    "monospace": r"^(Courier New|Menlo|Consolas|(Liberation|DejaVu Sans|Noto Sans) Mono)$",
}


def with_fonts(
    file: PictureFile, texts: Sequence[SvgText], regular: Typeface
) -> tuple[PictureFile, list[Diagnostic]]:
    """The picture with fonts for its texts, and a warning if any is this computer's own.

    Raises DeckError if a font or a letter is missing.
    """
    name = picture_name(file.path, file.card_id)
    own = [*regular.fonts, *map(fonts.bundled_font, fonts.WEIGHTS)]
    chosen: dict[str, list[fonts.Font]] = {}
    spare: list[fonts.Font] = []
    for families, text in texts:
        if families not in chosen:
            chosen[families] = _first_family(families, own)
        if not chosen[families]:
            message = f"{name} has text in the font {quoted(families)}, which is not here"
            hint = (
                "install the font, or name its file under the theme's fonts: fallback; or convert"
                " the text to outlines (in Inkscape: Path, Object to Path)"
            )
            raise DeckError([file.place.error("bad-font", message, hint)])
        has_glyph = chosen[families][0].shaper.get_nominal_glyph
        word = regular.word("".join(letter for letter in text if not has_glyph(ord(letter))))
        if word.missing:
            message = f"{name} has {quoted(word.missing)}, which no font can draw"
            hint = "install a font that has it, or convert the text to outlines"
            raise DeckError([file.place.error("missing-character", message, hint)])
        spare += [run.font for run in word.runs]
    used = [*(font for family in chosen.values() for font in family), *spare]
    file = replace(
        file,
        families=tuple((asked, family[0].family) for asked, family in chosen.items()),
        fonts=tuple(dict.fromkeys(font.path for font in used)),
    )
    installed = {quoted(family[0].family) for family in chosen.values() if family[0] not in own}
    if not installed:
        return file, []
    message = f"{name} has text in this computer's font {listed(sorted(installed), 'and')}"
    hint = (
        "to print the same anywhere, convert the text to outlines; or copy the font beside a theme"
        " and name it under fonts: fallback"
    )
    return file, [file.place.warning("system-font", message, hint)]


def _first_family(families: str, own: list[fonts.Font]) -> list[fonts.Font]:
    """The faces of the first family in a CSS list that is here. The theme's come first."""
    for written in families.split(","):
        name = written.strip(" '\"").lower()
        if name in _ANY_FONT:
            name = own[0].family.lower()
        if found := _family(name, own) or _family(name, installed_fonts()):
            return found
    return []


def _family(name: str, among: Sequence[fonts.Font]) -> list[fonts.Font]:
    for font in among:
        is_generic = name in _GENERIC and re.match(_GENERIC[name], font.family)
        if is_generic or name in (font.family.lower(), font.name.lower()):
            return [other for other in among if other.family == font.family]
    return []
