"""JSON word lists: texts, rows or records, on their own or under a name."""

import json
import re
from typing import Any, NoReturn

from deckkit.core.limits import DEEPEST, MOST_CARDS
from deckkit.core.problems import Place, listed, quoted
from deckkit.tabular.grid import MOST_COLUMNS, MOST_ROWS, CellGrid
from deckkit.tabular.headings import usual_colour

_SURELY_JSON = re.compile(r'\s*(\[\s*["\[{]|\{\s*"|[\[{][ \t]*\r?\n)')
_FENCED = re.compile(r"```\w*(\r?\n.*)```", re.DOTALL)
_NEXT = re.compile(r"\s*")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_FORMS = 'write a list, as in ["Fruit", "Birds"] or [{"text": "Brave", "colour": "red"}]'


class UnusableJson(ValueError):
    """Well-formed JSON that no deck could hold."""


def _record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if key in record:
            raise UnusableJson(f"{quoted(key)} is written twice in one pair of braces")
        record[key] = value
    return record


_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_record, strict=False
)
_TOO_MANY = f"it is over the limit of {MOST_CARDS:,} cards"
_TOO_DEEP = f"it is nested deeper than the limit of {DEEPEST}"


def parse(text: str, deepest: int = DEEPEST) -> list[Any]:
    """Each JSON value in `text`, with every scalar as the text that was written."""
    values, at = [], 0
    try:
        while (at := _NEXT.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            value, at = _DECODER.raw_decode(text, at)
            values.append(_as_text(value, deepest))
    except RecursionError:
        raise UnusableJson(_TOO_DEEP) from None
    return values


def _as_text(value: Any, room: int) -> Any:
    if isinstance(value, str):
        if _HALF_CHARACTER.search(value):
            raise UnusableJson(f"{quoted(value)} holds half of a character")
        return value
    if not isinstance(value, list | dict):
        return "" if value is None else str(value).lower()
    if not room:
        raise UnusableJson(_TOO_DEEP)
    if len(value) > MOST_ROWS:
        raise UnusableJson(_TOO_MANY)
    if isinstance(value, list):
        return [_as_text(item, room - 1) for item in value]
    return {_as_text(key, 0): _as_text(item, room - 1) for key, item in value.items()}


def read_json(grid: CellGrid, text: str, sheet: str | None, named_json: bool) -> bool:
    """False if this is no JSON, but a list that starts with something like `[blank] wins`."""
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    if not text.lstrip().startswith(("[", "{", "//") if named_json else ("[", "{")):
        return False
    try:
        values = parse(text)
    except json.JSONDecodeError as error:
        if not named_json and not _SURELY_JSON.match(text):
            return False
        message = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
        hint = "texts go in double quotes, with a comma between them and none after the last"
        grid.refuse(Place(grid.source, error.lineno, error.colno).error("syntax", message, hint))
    except UnusableJson as error:
        code = "over-limit" if error.args[0] in (_TOO_DEEP, _TOO_MANY) else "bad-value"
        grid.refuse(grid.at().error(code, f"this file cannot be used: {error}", _FORMS))
    grid.unit = "item"
    _read_items(grid, _the_list(grid, values[0] if len(values) == 1 else values, sheet))
    return True


def _the_list(grid: CellGrid, value: Any, sheet: str | None) -> list[Any]:
    if isinstance(value, list):
        return value
    lists = dict(_lists(value))
    if not lists:
        _refuse(grid, "there is no list in this file")
    if sheet is None and all(
        key in grid.game_keys or usual_colour(key) for key in map(str.lower, lists)
    ):
        return [
            (item if isinstance(item, dict) else {"text": item}) | {"colour": key}
            for key, items in lists.items()
            for item in items
        ]
    if sheet is None and "cards" in lists:
        return lists["cards"]
    if sheet is None and len(lists) == 1:
        return next(iter(lists.values()))
    for number, (name, items) in enumerate(lists.items(), 1):
        if (sheet or "").casefold() in (name.casefold(), str(number)):
            return items
    names = listed(map(quoted, list(lists)[:30]), "and")
    hint = f"pick one, as in: --sheet {quoted(next(iter(lists)))}"
    grid.refuse(grid.at().error("which-sheet", f"the lists in this file are {names}", hint))


def _lists(record: dict[str, Any], within: str = "") -> list[tuple[str, list[Any]]]:
    found = []
    for key, value in record.items():
        if isinstance(value, dict):
            found += _lists(value, f"{within}{key}.")
        elif isinstance(value, list) and value:
            found.append((within + key, value))
    return found


def _read_items(grid: CellGrid, items: list[Any]) -> None:
    if not any(isinstance(item, dict) for item in items):
        grid.headed = None if any(isinstance(item, list) for item in items) else False
        for number, item in enumerate(items, 1):
            cells = item if isinstance(item, list) else [item]
            if not all(isinstance(cell, str) for cell in cells):
                _refuse(grid, f"item {number} holds lists within lists")
            grid.add(number, cells)
        return
    records = [
        _flat(item, grid) if isinstance(item, dict) else {"text": _cell(item)} for item in items
    ]
    names = list(dict.fromkeys(name for record in records for name in record))
    if len(names) > MOST_COLUMNS:
        grid.over_limit(1, f"{MOST_COLUMNS:,} columns")
    grid.headed = True
    grid.add(1, names)
    for number, record in enumerate(records, 1):
        grid.add(number, [record.get(name, "") for name in names])


def _flat(record: dict[str, Any], grid: CellGrid) -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, value in record.items():
        if key in (*grid.game_keys, "texts") and isinstance(value, dict):
            cells |= _flat(value, grid)
        else:
            cells[key] = _cell(value)
    return cells


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False) if value else ""


def _refuse(grid: CellGrid, message: str) -> NoReturn:
    grid.refuse(grid.at().error("not-a-list", message, _FORMS))
