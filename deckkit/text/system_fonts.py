"""The computer's own fonts: the last resort for a character, chosen by the deck's language."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from deckkit.core.language import most_specific, primary
from deckkit.text.fonts import WEIGHTS, Font, faces_in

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
_CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO", "IDEOGRAPHIC")
# A font can have these letters and still not know how to join them.
_NEEDS_RULES = {
    "ARABIC": "arab",
    "DEVANAGARI": "deva dev2",
    "BENGALI": "beng bng2",
    "GURMUKHI": "guru gur2",
    "GUJARATI": "gujr gjr2",
    "TAMIL": "taml tml2",
    "TELUGU": "telu tel2",
    "KANNADA": "knda knd2",
    "MALAYALAM": "mlym mlm2",
    "KHMER": "khmr",
}
_PLACEHOLDERS = re.compile(r"last ?resort|blank|unifont|notdef|tofu", re.IGNORECASE)
_UNSUITED = re.compile(r"Mono|Serif|Mincho|Song|Nastaliq|Kufi|Rashi|Math|Condensed|Display|\bUI\b")
_RESTRICTED_LICENCE = 2
_FONTS_BY_FOLDERS: dict[tuple[str, ...], tuple[Font, ...]] = {}


class FontChoice(NamedTuple):
    """A system font that was chosen for one script in one style."""

    script: str
    style: str
    font: Font


FontChoices = tuple[FontChoice, ...]
"""A deck's system fonts, in the order in which they were chosen."""


def script_of(character: str) -> str:
    """Near enough to keep a script's letters and punctuation in one font."""
    first = re.split("[ -]", unicodedata.name(character, ""))[0]
    is_wide = "\u3000" <= character <= "\u303f" or "\uff00" <= character <= "\uffef"
    return "CJK" if first in _CJK or is_wide else first


def unsuitability(font: Font, language: str, style: str) -> tuple[object, ...]:
    """Sorts first the font that the language's readers would expect."""
    region = most_specific(_REGIONS, language, _REGIONS["zh"])
    is_local = bool(re.search(region, font.family))
    measure = font.shaper.get_style_value
    return (
        not is_local,
        len(_UNSUITED.findall(font.family)) - bool(is_local and "Nastaliq" in font.family),
        bool(measure(hb.StyleTag.ITALIC) or measure(hb.StyleTag.SLANT_ANGLE))
        != ("italic" in style),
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
        own = {"HIRA": "ja", "KATA": "ja", "HANG": "ko"}.get(unicodedata.name(first, "")[:4])
        language = (
            own if own and primary(self.language) not in ("ja", "ko", "zh") else self.language
        )
        able = [font for font in _installed(_folders()) if _draws(font, first, script)]
        if not able:
            self._lacking.add(first)
        for font in sorted(able, key=lambda font: unsuitability(font, language, style)):
            if (instance := font.at_weight(WEIGHTS[style])) not in chosen:
                yield instance

    def use(self, font: Font, cluster: str, style: str) -> None:
        if (choice := FontChoice(script_of(cluster[0]), style, font)) not in self._choices:
            self._choices += (choice,)


def _draws(font: Font, character: str, script: str) -> bool:
    if not font.shaper.get_nominal_glyph(ord(character)) or _PLACEHOLDERS.search(font.family):
        return False
    if int.from_bytes(font.face.reference_table("OS/2").data[8:10]) & 0xF == _RESTRICTED_LICENCE:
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


def _installed(folders: tuple[str, ...]) -> tuple[Font, ...]:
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
