"""Python's own mappings and lists to nodes, as if they had been read from a YAML file.

Problems need a line to point at, so each key and each item of a list is given one, in order.
"""

import math
import numbers
import os
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import NoReturn

from deckkit.core.decoding import HALF_CHARACTER
from deckkit.core.limits import DEEPEST, MOST_CARDS
from deckkit.core.problems import DeckError, Diagnostic, Place, Source
from deckkit.yamlfile.nodes import Items, Node, Table
from deckkit.yamlfile.size import MOST_VALUES, TOO_DEEP, TOO_LONG_A_LIST, TOO_MANY_VALUES

_LONGEST_LINE = 200
_MOST_PROBLEMS = 50


def table_from_data(
    data: Mapping[str, object], path: Path, switches: Collection[str] = ()
) -> Table:
    """A table with every scalar as text. Raises DeckError for values that have no sure text.

    True and False are taken only under the keys in `switches`. Anywhere else they are most likely
    words, such as `No`, that another YAML reader has spoilt.
    """
    builder = _Builder(path, switches)
    table = builder.table(data, Place(builder.source), 0, False)
    if builder.problems:
        raise DeckError(builder.problems)
    return table


class _Builder:
    def __init__(self, path: Path, switches: Collection[str]) -> None:
        self.lines: list[str] = []
        self.source = Source(str(path), self.lines, path=path.absolute())
        self.switches = switches
        self.problems: list[Diagnostic] = []

    def table(self, data: Mapping[str, object], place: Place, depth: int, is_switch: bool) -> Table:
        table = Table(place)
        for key, value in data.items():
            lead = f"{key!s:.{_LONGEST_LINE}}: "
            key_place, value_place = self._add_line(depth, lead, value)
            name = self._text(key, key_place, False)
            if name in table:
                self._report(key_place, "duplicate-key", f"{name} is here twice", "remove one")
            inner_switch = is_switch or name.lower() in self.switches
            table.put(
                name, self._node(value, value_place, depth, inner_switch), key_place, value_place
            )
        return table

    def _items(self, data: Sequence[object], place: Place, depth: int, is_switch: bool) -> Items:
        if len(data) > MOST_CARDS:
            self._over_limit(place, TOO_LONG_A_LIST)
        items = Items(place)
        for value in data:
            _, value_place = self._add_line(depth, "- ", value)
            items.put(self._node(value, value_place, depth, is_switch), value_place)
        return items

    def _node(self, value: object, place: Place, depth: int, is_switch: bool) -> Node:
        if _is_scalar(value):
            return self._text(value, place, is_switch)
        if depth >= DEEPEST:
            self._over_limit(place, TOO_DEEP)
        if isinstance(value, Mapping):
            return self.table(value, place, depth + 1, is_switch)
        assert isinstance(value, list | tuple)
        return self._items(value, place, depth + 1, is_switch)

    def _text(self, value: object, place: Place, is_switch: bool) -> str:
        if isinstance(value, str):
            if not value.isascii() and HALF_CHARACTER.search(value):
                message = "this text holds half of a character (a lone surrogate)"
                self._report(place, "bad-value", message, "check how it was decoded")
            # A plain str, even from a subclass such as an enum.
            return str.__str__(value)
        if value is None:
            return ""
        if isinstance(value, bool):
            if not is_switch:
                hint = 'give the words as a str, such as "No"'
                self._report(place, "bad-value", f"{value} is a bool, and not a text", hint)
            return str(value).lower()
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if isinstance(value, date) or _is_plain_number(value):
            return str(value)
        message = f"a deck cannot hold this {type(value).__name__}"
        self._report(place, "bad-value", message, "use a str, a finite number, a list or a dict")
        return ""

    def _add_line(self, depth: int, lead: str, value: object) -> tuple[Place, Place]:
        """Add a line that shows a value. Returns where its key or dash is, and where it is."""
        if len(self.lines) >= MOST_VALUES:
            self._over_limit(Place(self.source, len(self.lines)), TOO_MANY_VALUES)
        indent = "  " * depth
        shown = value[:_LONGEST_LINE] if isinstance(value, str) else ""
        self.lines.append(f"{indent}{lead}{shown}".replace("\n", " "))
        start = Place(self.source, len(self.lines), len(indent) + 1)
        return start, Place(self.source, start.line, start.column + len(lead))

    def _report(self, place: Place, code: str, message: str, hint: str) -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(place.error(code, message, hint))

    def _over_limit(self, place: Place, message: str) -> NoReturn:
        raise DeckError([place.error("over-limit", message, "make a smaller deck")])


def _is_scalar(value: object) -> bool:
    return isinstance(value, str) or not isinstance(value, Mapping | list | tuple)


def _is_plain_number(value: object) -> bool:
    """Whether a value is a number with a short text. NaN is how data frames mark an empty cell."""
    if not isinstance(value, numbers.Real | Decimal):
        return False
    try:
        return math.isfinite(value)
    except (OverflowError, ValueError):
        return False
