"""What each column is for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NoReturn

from deckkit.core.problems import Place, listed, quoted
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.tabular.cells import META_PREFIX, are_exported, unescaped
from deckkit.tabular.focus_column import sets_focus
from deckkit.tabular.grid import CellGrid, Row, letters
from deckkit.tabular.header_row import holds_colours, holds_numbers
from deckkit.tabular.headings import ASIDE, COLOUR, MAYBE_TEXT, NUMBERED, TEXT, plainly, role_of
from deckkit.tabular.text_keys import TextKeys

_ONLY_ONE = (COLOUR, "id", "copies")


@dataclass
class Columns:
    texts: list[int] = field(default_factory=list)
    """Columns in which each cell is a text on its own."""
    keyed: dict[str, int] = field(default_factory=dict)
    """Columns that are named after the key of their texts, such as a colour."""
    settings: dict[str, int] = field(default_factory=dict)
    meta: dict[str, int] = field(default_factory=dict)

    @property
    def of_texts(self) -> list[int]:
        return [*self.texts, *self.keyed.values()]


def read_columns(
    grid: CellGrid, header: Row | None, rows: list[Row], text_keys: TextKeys
) -> Columns:
    return _Reader(grid, header, rows, text_keys).read(grid.options.column)


def filled_columns(rows: list[Row]) -> list[int]:
    widest = max(len(row.cells) for row in rows)
    return [n for n in range(widest) if any(row.at(n) for row in rows)]


def find_column(grid: CellGrid, header: Row | None, rows: list[Row], name: str) -> int:
    """The column that an option names, by its heading, number or letter."""
    return _Finder(grid, header, rows).find(name)


def has_column(grid: CellGrid, header: Row | None, rows: list[Row], name: str) -> int | None:
    """As `find_column`, but the column may be empty, and is None if there is no such thing."""
    return next(iter(_Finder(grid, header, rows).called(name)), None)


class _Finder:
    def __init__(self, grid: CellGrid, header: Row | None, rows: list[Row]) -> None:
        self.grid, self.rows = grid, rows
        self.header = header or Row(rows[0].number, [])
        self.free = filled_columns(rows)
        """The columns that hold something, and have no use yet."""

    def find(self, name: str) -> int:
        named = self.called(name)
        if not named or not any(row.at(named[0]) for row in self.rows):
            self._ask(f"there is nothing in a column {quoted(name)}; this file has", self.free)
        return named[0]

    def called(self, name: str) -> list[int]:
        every = range(max(len(row.cells) for row in (self.header, *self.rows)))
        named = [n for n in every if self.header.at(n) == name.strip()]
        named = named or [n for n in every if plainly(self.header.at(n)) == plainly(name) != ""]
        if len(named) > 1:
            self._ask(f"several columns are called {quoted(name)}:", named, by_number=True)
        for n in every:
            shown = n + self.grid.origin
            if name.strip().upper() in (str(shown + 1), letters(shown)):
                named.append(n)
        return named

    def _at(self, column: int) -> Place:
        return self.grid.at(self.header.number, column)

    def _listed(self, columns: list[int]) -> str:
        names = []
        for n in columns[:30]:
            name = self.header.at(n) or next(row.at(n) for row in self.rows if row.at(n))
            names.append(f"column {n + self.grid.origin + 1} ({quoted(name)})")
        return listed(names, "and")

    def _ask(self, lead: str, columns: list[int], by_number: bool = False) -> NoReturn:
        name = "" if by_number else self.header.at(columns[0])
        example = quoted(name) if name else columns[0] + self.grid.origin + 1
        hint = (
            f"pick one, as in: --column {example}\nrepeat --column to take several as one list;"
            " or, for a card a row, head each column with its colour"
        )
        message = f"{lead} {self._listed(columns)}"
        self.grid.refuse(self._at(columns[0]).error("which-column", message, hint))


class _Reader(_Finder):
    def __init__(
        self, grid: CellGrid, header: Row | None, rows: list[Row], text_keys: TextKeys
    ) -> None:
        super().__init__(grid, header, rows)
        self.text_keys, self.columns = text_keys, Columns()
        self.filters = [self.find(each.partition("=")[0]) for each in grid.options.where]
        text_keys.is_export = are_exported(self.header.cells)

    def read(self, picked: Sequence[str]) -> Columns:
        if picked:
            self.columns.texts = list(dict.fromkeys(map(self.find, picked)))
        elif self._is_a_list():
            self.columns.texts = [0]
        else:
            self._find_keyed()
        self._use(*self.columns.texts, *self.columns.keyed.values())
        self._find_settings()
        if not self.columns.texts and not self.columns.keyed:
            self.columns.texts = [self._only_text()]
            self._use(*self.columns.texts)
        self._keep_the_rest()
        return self.columns

    def _is_a_list(self) -> bool:
        narrow = all(len(row.cells) < 2 for row in (self.header, *self.rows))
        return narrow and not self.text_keys.key_of(self.header.at(0))

    def _use(self, *used: int) -> None:
        self.free = [n for n in self.free if n not in used]

    def _role(self, column: int) -> str | None:
        name = self.header.at(column)
        if sets_focus(self.header, self.rows, column):
            return "focus"
        return ASIDE if name.startswith(META_PREFIX) else role_of(name)

    def _find_keyed(self) -> None:
        text_keys, names = self.text_keys, self.header.cells
        found = {n: names[n] for n in self.free if text_keys.key_of(self.header.at(n))}
        own = [n for n in found if text_keys.key_of(names[n]) in text_keys.game_keys.values()]
        roles = {self._role(n) for n in self.free if n not in found}
        if not own and TEXT in roles and (COLOUR in roles or len(found) < 2):
            return
        # Left of a game's own column, full columns with names of their own are colours too.
        others = {
            n: names[n]
            for n in self.free
            if own and 0 <= n < own[0] and n not in found and names[n]
            if (n > 0 and text_keys.is_export) or self._may_be_a_colour(n)
        }
        if len(found) - len(own) + len(others) <= (
            len(text_keys.colours) or text_keys.most_colours
        ):
            found |= others
        usual = text_keys.colours or list(DEFAULT_KEYS)
        for n, name in sorted(found.items()):
            numbered = None if text_keys.is_export else NUMBERED.fullmatch(plainly(name))
            name = usual[(int(numbered[1]) - 1) % len(usual)] if numbered else name
            if key := text_keys.take(name, self.grid, self._at(n)):
                if key in self.columns.keyed:
                    self._twice(key, self.columns.keyed[key], n)
                self.columns.keyed[key] = n
        for n, name in enumerate(names):
            if n not in self.free and text_keys.key_of(name) not in (
                None,
                *text_keys.game_keys.values(),
            ):
                message = f"the column {quoted(name)} is empty, so no card has that colour"
                self.grid.report(self._at(n).warning("unused-column", message, "fill or remove it"))
        self.grid.stop_on_errors()

    def _may_be_a_colour(self, column: int) -> bool:
        full = sum(bool(row.at(column)) for row in self.rows) * 2 > len(self.rows)
        return full and not self._role(column) and not holds_numbers(self.rows, column)

    def _find_settings(self) -> None:
        settings = self.columns.settings
        for n in self.free:
            role = self._role(n)
            if role in (None, TEXT, MAYBE_TEXT, ASIDE) or (role == COLOUR and self.columns.keyed):
                continue
            assert role
            if settings.setdefault(role, n) != n and role in _ONLY_ONE:
                self._twice(role, settings[role], n)
        self._use(*settings.values())
        if COLOUR not in settings and not self.columns.keyed:
            unnamed = [n for n in self.free if self._role(n) != TEXT]
            likely = [n for n in unnamed if holds_colours(self.rows, n, self.text_keys)]
            if len(likely) == 1 and (self.columns.texts or len(self.free) > 1):
                settings[COLOUR] = likely[0]
                self._use(*likely)

    def _only_text(self) -> int:
        likely = [n for n in self.free if self._role(n) == TEXT]
        if not likely:
            likely = [n for n in self.free if self._role(n) != ASIDE and n not in self.filters]
            likely = [n for n in likely if not holds_numbers(self.rows, n)] or likely
        if len(likely) > 1:
            self._ask("several columns could hold the texts:", likely)
        if not likely:
            every = sorted([*self.free, *self.columns.settings.values()])
            self._ask("no column seems to hold the texts; this file has", every)
        return likely[0]

    def _keep_the_rest(self) -> None:
        kept = []
        for n in self.free:
            name = unescaped(self.header.at(n))
            key = name.removeprefix(META_PREFIX) or f"column {letters(n)}"
            if key in self.columns.meta:
                key += f" (column {letters(n)})"
            self.columns.meta[key] = n
            if not name.startswith(META_PREFIX) and n not in self.filters:
                kept.append(n)
        if kept:
            message = f"not printed, but kept under meta: {self._listed(kept)}"
            hint = "to print a column's texts, pick it with --column"
            self.grid.report(self._at(kept[0]).warning("unused-column", message, hint))

    def _twice(self, what: str, first: int, second: int) -> NoReturn:
        message = f"{self._listed([first, second])} both give a card's {what}"
        hint = "rename or remove one of them"
        self.grid.refuse(self._at(second).error("which-column", message, hint))
