"""Rows to Entries: the texts and settings of a card, or a text that is yet to be dealt."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from unicodedata import normalize

from deckkit.core.limits import DEEPEST, LONGEST_TEXT, MOST_CARDS
from deckkit.core.problems import quoted
from deckkit.tabular import cells, json_lists
from deckkit.tabular.columns import Columns
from deckkit.tabular.grid import CellDoubt, CellGrid, Row, letters
from deckkit.tabular.headings import COLOUR
from deckkit.tabular.text_keys import TextKeys

NO_COLOUR = ""
"""The key of a text whose row names no colour."""
_ID = re.compile(r"[^\s\x00-\x1f]{1,40}")
_COPIES = re.compile(r"[x×+]? ?([0-9]{1,30})(?:[.,]0{1,2})?(?:e\+00)? ?[x×]?", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub)?totals?:?|sum(me)?:?", re.IGNORECASE)
_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_WAS_AN_ERROR = CellDoubt(False, "looks like a formula's error", "look at it in the spreadsheet")
# Meta lies inside the deck, its list of cards and a card.
_DEEPEST_META = DEEPEST - 3


@dataclass(slots=True)
class Entry:
    row: int
    texts: dict[str, str]
    id: str = ""
    copies: int = 1
    tags: tuple[str, ...] = ()
    facets: tuple[str, ...] = ()
    art: str = ""
    note: str = ""
    ignore: tuple[str, ...] = ()
    meta: dict[str, Any] = field(default_factory=dict)


class ImportedCards(NamedTuple):
    cards: list[Entry]
    leftovers: list[Entry]


def read_entries(
    grid: CellGrid, header: Row | None, rows: list[Row], columns: Columns, text_keys: TextKeys
) -> Iterator[Entry]:
    _fill_merged(grid, rows, columns)
    for row in rows:
        if header and grid.separator and any(row.cells[len(header.cells) :]):
            message = f"{grid.name(row.number)} has more cells than there are headings"
            hint = f"put double quotes round a text that holds {grid.separator!r}, or add a heading"
            grid.report(grid.at(row.number, len(header.cells)).error("bad-row", message, hint))
        elif row is rows[-1] and _is_total(row, columns):
            grid.set_aside(row, "a total")
        else:
            yield from _RowReader(grid, row, columns).entries(text_keys)
    grid.stop_on_errors()


def _fill_merged(grid: CellGrid, rows: list[Row], columns: Columns) -> None:
    """A colour or tag that is merged down several rows is meant for them all."""
    numbers = [row.number for row in rows]
    shared = {*columns.settings.values(), *columns.meta.values()} - {columns.settings.get("id")}
    done: dict[int, int] = {}
    for top, bottom, column in sorted(grid.merged):
        first = bisect_right(numbers, top)
        if column in shared and first and numbers[first - 1] == top > done.get(column, 0):
            done[column] = bottom
            for row in rows[first : bisect_right(numbers, bottom)]:
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = rows[first - 1].at(column)


def _is_total(row: Row, columns: Columns) -> bool:
    first, *rest = row.filled
    has_id = "id" in columns.settings and row.at(columns.settings["id"]) not in ("", first)
    sums = bool(rest) and all(re.fullmatch(r"[\d.,]+|=.*", cell) for cell in rest)
    return bool(_TOTAL.fullmatch(first)) and sums and not has_id


class _RowReader:
    def __init__(self, grid: CellGrid, row: Row, columns: Columns) -> None:
        self.grid, self.row, self.columns = grid, row, columns

    def entries(self, text_keys: TextKeys) -> Iterator[Entry]:
        keyed = {key: text for key, n in self.columns.keyed.items() if (text := self._text(n))}
        loose = [text for n in self.columns.texts if (text := self._text(n))]
        if not keyed and not loose:
            self.grid.set_aside(self.row, "unfinished, as it has no text,")
            return
        key = NO_COLOUR
        if colour := self._setting(COLOUR):
            place = self.grid.at(self.row.number, self.columns.settings[COLOUR])
            key = text_keys.take(colour, self.grid, place) or NO_COLOUR
        for texts in [keyed] if keyed else [{key: text} for text in loose]:
            entry = Entry(self.row.number, texts)
            if self.columns.settings or self.columns.meta:
                self._add_settings(entry)
            yield entry

    def _add_settings(self, entry: Entry) -> None:
        entry.id, entry.copies, entry.meta = self._id(), self._copies(), self._meta()
        entry.tags, entry.facets, entry.ignore = map(self._words, ("tags", "facet", "ignore"))
        entry.art, entry.note = self._setting("art"), self._setting("note")
        for name in ("art", "note"):
            self._check_length(getattr(entry, name), self.columns.settings.get(name, 0))

    def _cell(self, column: int) -> str:
        cell = self.row.at(column)
        doubt = self.grid.doubts.get((self.row.number, column))
        if not doubt and cell[:1] == "#" and _ERROR.fullmatch(cell):
            doubt = _WAS_AN_ERROR
        if doubt:
            place = self.grid.at(self.row.number, column)
            message = f"{self._name(column)} {doubt.message}"
            if doubt.fatal:
                self.grid.report(place.error("bad-cell", message, doubt.hint))
                return ""
            self.grid.report(place.warning("doubtful-cell", message, doubt.hint))
        return cells.meant(cell)

    def _text(self, column: int) -> str:
        text = self._cell(column).strip()
        self._check_length(text, column)
        return text

    def _check_length(self, text: str, column: int) -> None:
        if len(text) > LONGEST_TEXT:
            message = (
                f"{self._name(column)} has {len(text):,} characters,"
                f" over the limit of {LONGEST_TEXT:,}"
            )
            place = self.grid.at(self.row.number, column)
            self.grid.report(place.error("over-limit", message, "give each text its own row"))

    def _setting(self, name: str) -> str:
        column = self.columns.settings.get(name)
        return "" if column is None else self._cell(column)

    def _words(self, name: str) -> tuple[str, ...]:
        words = cells.split(text) if (text := self._setting(name)) else ()
        for word in words:
            self._check_length(word, self.columns.settings[name])
        return words

    def _id(self) -> str:
        if (text := self._setting("id")) and not _ID.fullmatch(text):
            self._bad("id", text, "an id has no spaces and up to 40 characters, as in T-012")
        return text

    def _copies(self) -> int:
        text = self._setting("copies")
        if match := _COPIES.fullmatch(normalize("NFKC", text) or "1"):
            if int(match[1]) > MOST_CARDS:
                self.grid.over_limit(self.row.number, f"{MOST_CARDS:,} cards, copies included")
            return int(match[1])
        self._bad("copies", text, "write a whole number such as 2; blank is 1, and 0 leaves it out")
        return 1

    def _meta(self) -> dict[str, Any]:
        row = self.row
        meta = {key: cells.meant(row.at(n)) for key, n in self.columns.meta.items() if row.at(n)}
        if not (text := self._setting("meta")):
            return meta
        if not text.startswith("{"):
            return {"meta": text} | meta
        try:
            (whole,) = json_lists.parse(text, _DEEPEST_META)
        except ValueError as error:
            hint = 'write it as JSON, as in {"source": "Ann"}, or rename the column'
            self._bad(
                "meta", text, str(error) if isinstance(error, json_lists.UnusableJson) else hint
            )
            return meta
        return dict(whole) | meta

    def _bad(self, name: str, text: str, hint: str) -> None:
        column = self.columns.settings[name]
        message = f"{quoted(text)} in {self._name(column)} cannot be a card's {name}"
        self.grid.report(self.grid.at(self.row.number, column).error("bad-value", message, hint))

    def _name(self, column: int) -> str:
        row = self.grid.name(self.row.number)
        if self.grid.unit != "row":
            return row
        return f"{row}, column {letters(column + self.grid.origin)}"
