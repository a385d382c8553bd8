"""JSON and YAML to plain values, with every scalar as the text that was written."""

import json
import re
from typing import Any

from deckkit.core.decoding import HALF_CHARACTER
from deckkit.core.files import lines_and_breaks
from deckkit.core.limits import DEEPEST, MOST_CARDS
from deckkit.core.problems import Place, Source, quoted
from deckkit.tabular.grid import MOST_ROWS, CellGrid
from deckkit.yamlfile.nodes import Table
from deckkit.yamlfile.reader import read_yaml

_SURELY_JSON = re.compile(r'\s*(\[\s*["\[{]|\{\s*"|[\[{][ \t]*\r?\n)')
_NEXT = re.compile(r"\s*")
# A list's lines may look like YAML's too, so it takes a sign that only data has: a block of text,
# a setting above a list, or an item with several keys.
_SURELY_YAML = re.compile(
    r"^[\w-]+: +[|>][-+]?\r?$"
    r"|\A(?:---\s+|#.*\s+)*[a-z_]+: +\S.*\s+(?:[a-z_]+: .*\s+){0,20}[a-z_]+:(?: +\[|\s+- )"
    r"|^( *)- +[\w-]+: .*\n\1  +[\w-]+: |\A[a-z_]+: +\[",
    re.MULTILINE,
)
FORMS = 'write a list, as in ["Fruit", "Birds"] or [{"text": "Brave", "colour": "red"}]'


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


def parse_json(text: str, deepest: int = DEEPEST) -> list[Any]:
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
        if HALF_CHARACTER.search(value):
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


def parse_data(grid: CellGrid, text: str) -> Any:
    """The value in a JSON or YAML file, or None if the text is neither."""
    if grid.options.separator is not None:
        return None
    name = grid.source.name.lower()
    is_named_yaml = name.endswith((".yaml", ".yml"))
    if (value := _json_value(grid, text, name.endswith(".json"), is_named_yaml)) is not None:
        grid.note("format", "JSON")
    elif is_named_yaml or _SURELY_YAML.search(text[:5000]):
        value = _yaml_value(grid, text)
    return value


def _yaml_value(grid: CellGrid, text: str) -> Any:
    lines = lines_and_breaks(text)[::2]
    value, problems = read_yaml(Source(grid.source.name, lines))
    if isinstance(value, str):
        return None
    for problem in problems:
        grid.report(problem)
    grid.stop_on_errors()
    grid.note("format", "YAML", "--separator none")
    if isinstance(value, Table):
        for key, place in value.places.items():
            # A block of text under a key of the file's own is a list, with an item on each line.
            if lines[place.line - 1].startswith("|", place.column - 1):
                value[key] = value[key].splitlines()
    return value


def _json_value(grid: CellGrid, text: str, is_named_json: bool, may_be_yaml: bool) -> Any:
    """None if this is no JSON, but perhaps a list that starts with a text like `[blank] wins`."""
    if not text.lstrip().startswith(("[", "{", "//") if is_named_json else ("[", "{")):
        return None
    try:
        values = parse_json(text)
    except json.JSONDecodeError as error:
        if may_be_yaml or not (is_named_json or _SURELY_JSON.match(text)):
            return None
        message = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
        hint = "texts go in double quotes, with a comma between them and none after the last"
        grid.refuse(Place(grid.source, error.lineno, error.colno).error("syntax", message, hint))
    except UnusableJson as error:
        code = "over-limit" if error.args[0] in (_TOO_DEEP, _TOO_MANY) else "bad-value"
        grid.refuse(grid.at().error(code, f"this file cannot be used: {error}", FORMS))
    return values[0] if len(values) == 1 else values
