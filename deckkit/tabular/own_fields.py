"""A table whose headings are the cards' own fields."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import category, normalize

from deckkit.core.problems import listed, quoted, suggest
from deckkit.core.spelling import folded
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.fields import is_reserved
from deckkit.deck.format import DeckFormat
from deckkit.deck.model import CardField
from deckkit.tabular.cells import META_PREFIX
from deckkit.tabular.columns import Columns
from deckkit.tabular.entries import Entry
from deckkit.tabular.grid import CellGrid, Row, letters
from deckkit.tabular.headings import COLOUR, TEXT, plainly, role_of, usual_colour
from deckkit.tabular.text_keys import TextKeys

_HEADING_ROWS = 20
_SETTINGS = ("id", "copies", "tags", "facet", "art", "note", "ignore", "meta")
_NUMBER = re.compile(r"[\s_#.(\[-]{0,3}\d{1,9}[)\].:]?$")
_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".heic", ".avif", ".tif", ".tiff")


def gather_fields(
    grid: CellGrid,
    header: Row | None,
    entries: list[Entry],
    columns: Columns,
    declared: Mapping[str, CardField],
    text_keys: TextKeys,
) -> dict[str, Any]:
    """Join each entry's lists, key its colours, and give what a new deck says under `fields`."""
    # Forbidden 1, Forbidden 2 and so on are one list.
    lists = {key.partition("#")[0] for key in columns.keyed if "#" in key}
    for entry in entries:
        texts: dict[str, list[str]] = {}
        for key, text in entry.texts.items():
            texts.setdefault(key.partition("#")[0], []).append(text)
        entry.texts = {key: "\n".join(parts) for key, parts in texts.items()}
    kinds: dict[str, str] = {}
    for key, n in {key.partition("#")[0]: n for key, n in columns.keyed.items()}.items():
        heading = header.at(n) if header else ""
        cells = [entry.texts[key] for entry in entries if key in entry.texts]
        if declared:
            kinds[key] = declared[key].kind
        else:
            kinds[key] = "list" if key in lists else _kind(cells)
        if not declared and key not in lists and (key == COLOUR or COLOUR not in kinds.values()):
            is_named = role_of(heading) == COLOUR
            may_be = is_named or (len(kinds) > 1 and role_of(heading) != TEXT)
            if key == COLOUR or (may_be and all(map(usual_colour, cells))):
                kinds[key] = COLOUR
            if kinds[key] == COLOUR and not is_named:
                message = f"{quoted(heading)} is taken for each card's colour, and is not printed"
                hint = f"to print its words, make {key} a text under fields, and use --update"
                place = grid.at(header.number if header else 1, n)
                grid.report(place.warning("doubtful-cell", message, hint))
        if kinds[key] == COLOUR:
            _key_colours(key, entries, text_keys)
    # A card's first words are its heading, which a list's first item should not be.
    first = next((key for key in kinds if kinds[key] == "text"), None)
    return {
        key: kinds[key]
        if all(key in entry.texts for entry in entries)
        else {"type": kinds[key], "optional": True}
        for key in sorted(kinds, key=lambda key: key != first)
    }


def _key_colours(field: str, entries: list[Entry], text_keys: TextKeys) -> None:
    """`grün` becomes green. A word that names no colour is left for validation to report."""
    text_keys.colours = text_keys.colours or list(DEFAULT_KEYS)
    for entry in entries:
        word = entry.texts.get(field, "")
        if word and (key := text_keys.key_of(word) if text_keys.fixed else usual_colour(word)):
            entry.texts[field] = word if word.lower() == key else key
            if not text_keys.fixed and key not in text_keys.colours:
                text_keys.colours.append(key)


def split_own(grid: CellGrid, declared: Mapping[str, CardField]) -> tuple[Row | None, list[Row]]:
    first = grid.rows[:_HEADING_ROWS]
    known = set(map(_key, declared))
    named = [sum(_key(cell) in known for cell in row.filled) for row in first]
    is_a_list = all(len(row.filled) == 1 for row in grid.rows) and not any(named)
    if grid.headed is False or (is_a_list and not grid.headed and not role_of(first[0].filled[0])):
        return None, grid.rows
    widths = named if any(named) else [min(2, len(row.filled)) for row in first]
    index = widths.index(max(widths))
    for row in first[:index]:
        grid.set_aside(row, "a title")
    return first[index], grid.rows[index + 1 :]


def own_columns(
    grid: CellGrid,
    header: Row | None,
    rows: list[Row],
    declared: Mapping[str, CardField],
    picked: Sequence[str],
    format: DeckFormat,
) -> Columns:
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    usual = iter(declared or ["text"])
    names = {n: header.at(n) if header else next(usual, "") for n in used}
    known, asked, columns = set(map(_key, declared)), set(map(plainly, picked)), Columns()
    for n, name in list(names.items()):
        role = role_of(name)
        if name.startswith(META_PREFIX):
            columns.meta[names.pop(n).removeprefix(META_PREFIX)] = n
        elif _key(name) not in known and role in _SETTINGS and role not in columns.settings:
            columns.settings[role] = n
            del names[n]
    line = header.number if header else 1
    for n, key in _keys(names, declared, format).items():
        name, field = names[n], key.partition("#")[0]
        is_asked = not asked or not asked.isdisjoint((plainly(name), str(n + 1)))
        if is_asked and (field in declared or not declared):
            columns.keyed[key] = n
        else:
            columns.meta[name or key] = n
            message = f"{quoted(name or key)} is no field, so it is kept under meta"
            hint = suggest(field, declared or picked)
            grid.report(grid.at(line, n).warning("unused-column", message, hint))
    found = {key.partition("#")[0] for key in columns.keyed}
    missing = [key for key, own in declared.items() if key not in found and not own.optional]
    if rows and missing:
        message = f"no column holds {listed(missing)}, which every card of the deck needs"
        hint = "head a column with each field's name; or use --force to write the deck afresh"
        grid.refuse(grid.at(line).error("which-column", message, hint))
    return columns


def _keys(
    names: Mapping[int, str], declared: Mapping[str, CardField], format: DeckFormat
) -> dict[int, str]:
    """Each column's field; for an item of a list, with # and the column's number after it."""
    known = {_key(key): key for key in declared} | {key: key for key in declared}
    spare = {n: f"column_{letters(n).lower()}" for n in names}
    names = {n: normalize("NFKC", name).lower().strip() or spare[n] for n, name in names.items()}
    stems = {n: _NUMBER.sub("", name) for n, name in names.items()}
    alike, keys = Counter(stems.values()), {}
    fields: dict[str, str] = {}
    for n, name in names.items():
        stem = stems[n]
        whole = declared.get(known.get(_key(stem), ""))
        is_item = alike[stem] > 1 or bool(whole and whole.kind == "list")
        is_item &= _key(name) not in known or _key(name) == _key(stem)
        if (name := stem if is_item else name) not in fields:
            key = name if name in declared else known.get(_key(name), _key(name)) or spare[n]
            key = key if key[0].isalpha() and not is_reserved(key, format) else f"card_{key}"
            # Headings that differ may be alike once they are fit to be names.
            fields[name] = f"{key[:27]}_{letters(n).lower()}" if key in fields.values() else key
        keys[n] = f"{fields[name]}#{n}" if is_item else fields[name]
    return keys


def _key(heading: str) -> str:
    """Latin letters lose their accents. In other scripts, a mark may make another letter."""
    plain = folded(heading).replace("color", "colour")
    if any(letter.isalpha() and not letter.isascii() for letter in plain):
        plain = normalize("NFKC", heading).lower()
    kept = "".join(letter if category(letter)[0] in "LMN" else " " for letter in plain)
    return "_".join(kept.split())[:26]


def _kind(texts: list[str]) -> str:
    if all(text.lower().endswith(_PICTURES) for text in texts):
        return "image"
    return "list" if all("\n" in text for text in texts) else "text"
