"""How a text is spelt in a cell. Export and import share this, so that each undoes the other."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from deckkit.deck.fields import split_list

META_PREFIX = "meta."
USUAL_COLUMNS = ("copies", "tags", "note")
"""An export starts with `id` and always has these, by which import knows its own headings."""
SET, SET_SETTINGS = "set", "set settings"
"""The export of a deck with sets has these too. One row of each set has its settings."""
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".svg",
    ".webp",
    ".gif",
    ".heic",
    ".avif",
    ".tif",
    ".tiff",
)
PLAIN_NUMBER = re.compile("0|[1-9][0-9]{0,8}")
"""What any program reads as a number and shows again just so."""

_SIGN = r"\s*[=+\-@＝＋－＠]"
_FORMULA = re.compile(f"'*{_SIGN}")
_GUARDED = re.compile(f"'+{_SIGN}")
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_EDGE = "\ufeff\u200b"
# What a workbook or the tidying of a cell would change, and what could be taken for a code.
_FRAGILE = re.compile(
    r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|\A[\s\ufeff\u200b]|[\s\ufeff\u200b]\Z"
    r"|<(?=U\+[0-9A-F]{4}>)|\A<(?=r>)|_(?=x[0-9A-Fa-f]{4})"
)
_CODE = re.compile(r"<U\+([0-9A-F]{4})>")
_LINE_BREAK = re.compile("\r\n?|\x0b")
_BETWEEN_WORDS = re.compile("[,;|\n]")


def are_exported(headings: Sequence[str]) -> bool:
    """Whether these are the headings of deckkit's own export."""
    return headings[:1] == ["id"] and all(name in headings for name in USUAL_COLUMNS)


def are_exported_sets(headings: Sequence[object]) -> bool:
    return {SET, SET_SETTINGS} <= {str(heading).lower() for heading in headings}


def escaped(text: str, as_csv: bool) -> str:
    """A text as a cell. CSV cannot mark one as text, so an apostrophe stops a formula there."""
    text = _FRAGILE.sub(lambda match: f"<U+{ord(match[0]):04X}>", text)
    return "'" + text if (_FORMULA if as_csv else _GUARDED).match(text) else text


def tidied(cell: str) -> str:
    if cell.isprintable():
        return cell.strip()
    return _LINE_BREAK.sub("\n", cell).strip().strip(_EDGE).strip()


def unescaped(cell: str) -> str:
    """The text that a tidied cell stands for."""
    if _GUARDED.match(cell):
        cell = cell[1:]
    return _CODE.sub(_character, cell) if "<" in cell else cell


def without_text_formula(field: str) -> str:
    """007 for ="007", which programs write in a CSV file to keep Excel from dropping the zeros."""
    return match[1] if field[:1] == "=" and (match := _FORCED_TEXT.fullmatch(field)) else field


def _character(code: re.Match[str]) -> str:
    number = int(code[1], 16)
    ours = _FRAGILE.match(chr(number)) or chr(number) in "<_"
    return chr(number) if ours else code[0]


def joined(words: Sequence[str]) -> str:
    text = ", ".join(words)
    return text if split(text) == tuple(words) else json.dumps(list(words), ensure_ascii=False)


def split(text: str) -> tuple[str, ...]:
    words = json_list(text) or _BETWEEN_WORDS.split(text)
    return tuple(dict.fromkeys(filter(None, map(str.strip, words))))


def json_list(text: str) -> list[str]:
    """The texts in a cell such as `["a", "b"]`; none if it holds anything else."""
    if text.startswith("["):
        with suppress(ValueError, RecursionError):
            items: list[str] = json.loads(text, parse_int=str, parse_float=str)
            if all(isinstance(item, str) for item in items):
                # Half of a character cannot be saved, and raises a ValueError.
                "".join(items).encode()
                return items
    return []


def list_cell(text: str) -> str:
    """A list field's lines as a cell. A lone item that would be split at its commas is JSON."""
    if list_items(text) == text.split("\n"):
        return text
    return json.dumps(text.split("\n"), ensure_ascii=False)


def list_items(cell: str) -> list[str]:
    return json_list(cell) or split_list(cell)
