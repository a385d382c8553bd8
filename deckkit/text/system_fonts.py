"""The computer's own fonts: the last resort for a character, chosen by the deck's language."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from deckkit.core.language import most_specific, primary
from deckkit.text.fonts import RESTRICTED_LICENCE, WEIGHTS, Font, faces_in

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# Chinese, Japanese and Korean share their characters, but each draws them in its own way.
_REGIONS = {
    "ja": r"\bJP\b|Hiragino (Sans$|Kaku)|Yu ?Gothic|Meiryo|MS P?Gothic|^IPA|Takao",
    "ko": r"\bKR\b|Malgun|Apple SD|Nanum|Gulim",
    "zh-hk": r"\bHK\b|\bTC\b|JhengHei",
    "zh-hant": r"\bTC\b|JhengHei|MingLiU",
    "zh": r"\bSC\b|\bCN\b|\bGB\b|YaHei|SimHei|DengXian|WenQuanYi",
    "ur": r"Nastaliq",
}
_REGIONS |= {"zh-tw": _REGIONS["zh-hant"], "zh-mo": _REGIONS["zh-hk"], "yue": _REGIONS["zh-hk"]}
_CJK = ("Hani", "Hira", "Kana", "Hang", "Bopo")
_LANGUAGE_OF_SCRIPT = {"Hira": "ja", "Kana": "ja", "Hang": "ko"}
# A font can have these letters and still not know how to join them. Each has its OpenType tags.
_NEEDS_RULES = {
    "Arab": "arab",
    "Deva": "deva dev2",
    "Beng": "beng bng2",
    "Guru": "guru gur2",
    "Gujr": "gujr gjr2",
    "Taml": "taml tml2",
    "Telu": "telu tel2",
    "Knda": "knda knd2",
    "Mlym": "mlym mlm2",
    "Khmr": "khmr",
}
_PLACEHOLDER_FONTS = re.compile(r"last ?resort|blank|unifont|notdef|tofu", re.IGNORECASE)
_UNSUITED = re.compile(r"Mono|Serif|Mincho|Song|Nastaliq|Kufi|Rashi|Math|Condensed|Display|\bUI\b")
_FONTS_BY_FOLDERS: dict[tuple[str, ...], tuple[Font, ...]] = {}


class FontChoice(NamedTuple):
    """A system font that was chosen for one script in one style."""

    script: str
    style: str
    font: Font


FontChoices = tuple[FontChoice, ...]
"""A deck's system fonts, in the order in which they were chosen."""


@cache
def script_of(character: str) -> str:
    """The script whose font a character should share: a code such as `Arab`, or `CJK`."""
    script = _unicode_script(character)
    # Full-width forms are Latin or have no script, but are drawn to go with Chinese characters.
    if script in _CJK or "\u3000" <= character <= "\u303f" or "\uff00" <= character <= "\uffef":
        return "CJK"
    if script:
        return script
    from fontTools.unicodedata import script_extension

    # Several scripts share this character, as they do the Arabic comma.
    sharing = script_extension(character)
    if not sharing.isdisjoint(_CJK):
        return "CJK"
    return next((script for script in _NEEDS_RULES if script in sharing), "")


def _unicode_script(character: str) -> str:
    """A character's script property, or "" if it has none. HarfBuzz is loaded already."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return buffer.script or ""


def unsuitability(font: Font, language: str, style: str) -> tuple[object, ...]:
    """A sort key that puts first the font that the language's readers would expect."""
    region = most_specific(_REGIONS, language, _REGIONS["zh"])
    is_local = bool(re.search(region, font.family))
    measure = font.shaper.get_style_value
    drawbacks = len(_UNSUITED.findall(font.family))
    if is_local and "Nastaliq" in font.family:
        drawbacks -= 1
    return (
        not is_local,
        drawbacks,
        font.is_italic != ("italic" in style),
        abs(measure(hb.StyleTag.WIDTH) - 100),
        not font.family.startswith("Noto Sans"),
        font.distance_from(WEIGHTS[style]),
        font.family,
        font.name,
    )


class SystemFonts:
    """The system fonts that one deck has had to use, starting with any chosen `earlier`."""

    def __init__(self, language: str, earlier: FontChoices = ()) -> None:
        self.language = language
        self._choices = earlier
        self._lacking: set[str] = set()

    def choices(self) -> FontChoices:
        """The choices so far, from which another SystemFonts can go on without changing this."""
        return self._choices

    @property
    def used(self) -> dict[str, Font]:
        """The first font chosen of each family, by the family's name."""
        used: dict[str, Font] = {}
        for choice in self._choices:
            used.setdefault(choice.font.family, choice.font)
        return used

    def candidates(self, cluster: str, style: str) -> Iterator[Font]:
        """Fonts that have the cluster's first character, starting with any used for its script."""
        first, script = cluster[0], script_of(cluster[0])
        # What a private-use character means in some font is no guide to what the writer meant.
        if unicodedata.category(first) == "Co" or first in self._lacking:
            return
        chosen = [
            each.font for each in self._choices if (each.script, each.style) == (script, style)
        ]
        yield from chosen
        language = self.language
        if primary(language) not in ("ja", "ko", "zh"):
            language = _LANGUAGE_OF_SCRIPT.get(_unicode_script(first), language)
        capable = [font for font in installed_fonts() if _can_draw(font, first, script)]
        if not capable:
            self._lacking.add(first)
        for font in sorted(capable, key=lambda font: unsuitability(font, language, style)):
            if (instance := font.at_weight(WEIGHTS[style])) not in chosen:
                yield instance

    def use(self, font: Font, cluster: str, style: str) -> None:
        if (choice := FontChoice(script_of(cluster[0]), style, font)) not in self._choices:
            self._choices += (choice,)


def _can_draw(font: Font, character: str, script: str) -> bool:
    if not font.shaper.get_nominal_glyph(ord(character)) or _PLACEHOLDER_FONTS.search(font.family):
        return False
    if RESTRICTED_LICENCE in font.restrictions:
        return False
    if script not in _NEEDS_RULES or "morx" in font.tables:
        return True
    return not set(_NEEDS_RULES[script].split()).isdisjoint(font.face.get_table_script_tags("GSUB"))


def _folders() -> tuple[str, ...]:
    if (own := os.environ.get("DECKKIT_FONTS")) is not None:
        return tuple(filter(None, own.split(os.pathsep)))
    folders = {
        "win32": ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"],
        "darwin": ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"],
    }.get(
        sys.platform,
        ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"],
    )
    return tuple(os.path.expandvars(os.path.expanduser(folder)) for folder in folders)  # noqa: PTH111 (never raises)


def installed_fonts() -> tuple[Font, ...]:
    folders = _folders()
    if folders not in _FONTS_BY_FOLDERS:
        # Threads may search at once, but all keep the first answer. functools.cache would not.
        _FONTS_BY_FOLDERS.setdefault(folders, _fonts_in(folders))
    return _FONTS_BY_FOLDERS[folders]


def _fonts_in(folders: tuple[str, ...]) -> tuple[Font, ...]:
    fonts = []
    for folder, _, names in sorted(entry for top in folders for entry in os.walk(top)):
        for path in (Path(folder, name) for name in sorted(names)):
            if path.suffix.lower() in _SUFFIXES and os.path.isfile(path):
                try:
                    fonts += faces_in(path, hb.Blob.from_file_path(str(path)))
                except (hb.HarfBuzzError, OSError, UnicodeError):
                    continue
    return tuple(fonts)
