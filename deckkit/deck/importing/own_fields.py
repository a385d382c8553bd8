"""A table whose headings are the cards' own fields, as in a custom deck."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from deckkit.deck.fields import is_reserved
from deckkit.deck.importing.cells import META_PREFIX
from deckkit.deck.importing.columns import Columns
from deckkit.deck.importing.entries import Entry
from deckkit.deck.importing.grid import Grid, Row, letters
from deckkit.deck.importing.headings import plainly, role_of, usual_colour
from deckkit.deck.model import CardField
from deckkit.problems import quoted, suggest
from deckkit.spelling import folded

_HEADING_ROWS = 20
_SETTINGS = ("id", "copies", "tags", "facet", "art", "note", "ignore", "meta")
_NUMBERED = re.compile(r"(.*?)_?[0-9]+")


def gather_fields(entries: list[Entry], columns: Columns) -> dict[str, Any]:
    """Join each entry's lists, and give what a new deck must say under `fields`."""
    # Forbidden 1, Forbidden 2 and so on are one list.
    lists = {key.partition("#")[0] for key in columns.keyed if "#" in key}
    for entry in entries:
        texts: dict[str, list[str]] = {}
        for key, text in entry.texts.items():
            texts.setdefault(key.partition("#")[0], []).append(text)
        entry.texts = {key: "\n".join(parts) for key, parts in texts.items()}
    keys = dict.fromkeys(key.partition("#")[0] for key in columns.keyed)
    return {key: _described(key, entries, key in lists) for key in keys}


def split_own(grid: Grid, declared: Mapping[str, CardField]) -> tuple[Row | None, list[Row]]:
    first = grid.rows[:_HEADING_ROWS]
    named = [sum(_key(cell) in declared for cell in row.filled) for row in first]
    is_a_list = all(len(row.filled) == 1 for row in grid.rows) and not any(named)
    if grid.headed is False or (is_a_list and not grid.headed and not role_of(first[0].filled[0])):
        return None, grid.rows
    widths = named if any(named) else [min(2, len(row.filled)) for row in first]
    index = widths.index(max(widths))
    for row in first[:index]:
        grid.set_aside(row, "a title")
    return first[index], grid.rows[index + 1 :]


def own_columns(
    grid: Grid,
    header: Row | None,
    rows: list[Row],
    declared: Mapping[str, CardField],
    picked: Sequence[str],
) -> Columns:
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
    usual = iter(declared or ["text"])
    names = {n: header.at(n) if header else next(usual, "") for n in used}
    keys = {n: _key(name) or f"column_{letters(n).lower()}" for n, name in names.items()}
    stems = {n: m[1] if (m := _NUMBERED.fullmatch(key)) else key for n, key in keys.items()}
    alike, asked, columns = Counter(stems.values()), set(map(plainly, picked)), Columns()
    for n, key in keys.items():
        name, role = names[n], role_of(names[n])
        if key not in declared and alike[stems[n]] > 1:
            key = f"{stems[n]}#{n}"
        field = key.partition("#")[0]
        is_asked = not asked or not asked.isdisjoint((plainly(name), str(n + 1)))
        if name.startswith(META_PREFIX):
            columns.meta[name.removeprefix(META_PREFIX)] = n
        elif field not in declared and role in _SETTINGS and role not in columns.settings:
            columns.settings[role] = n
        elif is_asked and (field in declared or not declared):
            is_usable = field[:1].isalpha() and not is_reserved(field)
            columns.keyed[key if is_usable else f"card_{key}"] = n
        else:
            columns.meta[name or key] = n
            message = f"{quoted(name or key)} is no field, so it is kept under meta"
            place = grid.at(header.number if header else 1, n)
            grid.report(place.warning("unused-column", message, suggest(key, declared or picked)))
    return columns


def _key(heading: str) -> str:
    return "_".join(re.findall("[a-z0-9]+", folded(heading).replace("color", "colour")))[:26]


def _described(key: str, entries: list[Entry], is_list: bool) -> Any:
    texts = [entry.texts[key] for entry in entries if key in entry.texts]
    kind = "list" if is_list or all("\n" in text for text in texts) else "text"
    if key == "colour" and all(usual_colour(text) == text.lower() for text in texts):
        kind = "colour"
    elif all(text.lower().endswith((".png", ".jpg", ".jpeg", ".svg")) for text in texts):
        kind = "image"
    return kind if len(texts) == len(entries) else {"type": kind, "optional": True}
