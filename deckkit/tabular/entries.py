"""Rows to Entries: the texts and settings of a card, or a text that is yet to be dealt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from unicodedata import normalize

from deckkit.core.focus import FOCUS_HINT, Focus, read_focus
from deckkit.core.limits import DEEPEST, LONGEST_TEXT, MOST_CARDS
from deckkit.core.problems import quoted
from deckkit.deck.model import Card
from deckkit.tabular import cells, parsed_data
from deckkit.tabular.columns import Columns
from deckkit.tabular.grid import CellDoubt, CellGrid, Row, letters
from deckkit.tabular.headings import COLOUR
from deckkit.tabular.text_keys import TextKeys

NO_COLOUR = ""
"""The key of a text whose row names no colour."""
_ID = re.compile(r"[^\s\x00-\x1f]{1,40}")
_COPIES = re.compile(r"[x×+]? ?([0-9]{1,30})(?:[.,]0{1,2})?(?:e\+00)? ?[x×]?", re.IGNORECASE)
_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)")
_MARKUP = re.compile(
    r"(?i)\\n|</?(?:br|p|b|i|em|strong) ?/?>|&(?:amp|nbsp|quot|lt|gt|#\d+);|\*\*\w|\A\[?\{\""
)
_MARKUP_SIGNS = frozenset("\\<&*{")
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
    focus: Focus | None = None

    @classmethod
    def of(cls, card: Card) -> "Entry":
        """A deck's card as an entry. An id that was made from its words will be made again."""
        written_id = card.id if "id" in card.places else ""
        settings = (card.copies, card.tags, card.facets, card.art, card.note, card.ignore)
        return cls(0, card.texts, written_id, *settings, dict(card.meta), card.focus)


class ImportedCards(NamedTuple):
    cards: list[Entry]
    leftovers: list[Entry]


def read_entries(
    grid: CellGrid, rows: list[Row], columns: Columns, text_keys: TextKeys
) -> list[Entry]:
    entries = [entry for row in rows for entry in _RowReader(grid, row, columns).entries(text_keys)]
    grid.stop_on_errors()
    return entries


class _RowReader:
    def __init__(self, grid: CellGrid, row: Row, columns: Columns) -> None:
        self.grid, self.row, self.columns = grid, row, columns

    def entries(self, text_keys: TextKeys) -> Iterator[Entry]:
        keyed = {key: text for key, n in self.columns.keyed.items() if (text := self._text(n))}
        loose = [text for n in self.columns.texts for text in self._texts(n)]
        if not keyed and not loose:
            self.grid.set_aside(self.row, "unfinished, as it has no text,", option="")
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
        entry.focus = self._focus()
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
        return self._unescaped(cell)

    def _unescaped(self, cell: str) -> str:
        if self.grid.options.as_typed or not (cell[:1] in "'=" or "<" in cell):
            return cell
        text = cells.unescaped(cells.without_text_formula(cell))
        return self.grid.changed("a spreadsheet's marks for plain text were dropped", cell, text)

    def _texts(self, column: int) -> list[str]:
        """A cell's text, or each of them if it is a list from JSON or YAML."""
        if self.grid.unit == "item" and (items := cells.json_list(self.row.at(column))):
            return [item.strip() for item in items if item.strip()]
        return [text] if (text := self._text(column)) else []

    def _text(self, column: int) -> str:
        text = self._cell(column).strip()
        self._check_length(text, column)
        if not _MARKUP_SIGNS.isdisjoint(text) and (markup := _MARKUP.search(text)):
            message = f"{self._name(column)} holds {markup[0]}, which will be printed just so"
            hint = "type the text as it should look; in a spreadsheet, Alt+Enter starts a new line"
            place = self.grid.at(self.row.number, column)
            self.grid.report(place.warning("typed-markup", message, hint))
        return text

    def _check_length(self, text: str, column: int) -> None:
        if len(text) > LONGEST_TEXT and not self.grid.keeps_long_texts:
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

    def _focus(self) -> Focus | None:
        if not (text := self._setting("focus")):
            return None
        if not (focus := read_focus(text)):
            self._bad("focus", text, FOCUS_HINT)
        return focus

    def _meta(self) -> dict[str, Any]:
        row = self.row
        meta = {
            key: self._unescaped(row.at(n)) for key, n in self.columns.meta.items() if row.at(n)
        }
        if not (text := self._setting("meta")):
            return meta
        if not text.startswith("{"):
            return {"meta": text} | meta
        try:
            (whole,) = parsed_data.parse_json(text, _DEEPEST_META)
        except ValueError as error:
            hint = 'write it as JSON, as in {"source": "Ann"}, or rename the column'
            self._bad(
                "meta", text, str(error) if isinstance(error, parsed_data.UnusableJson) else hint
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
