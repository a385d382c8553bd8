"""A table of cells, from whatever kind of file, and the problems found in it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, NoReturn

from deckkit.core.limits import MOST_CARDS
from deckkit.core.problems import DeckError, Diagnostic, Place, Source, counted, quoted
from deckkit.tabular.cells import tidied
from deckkit.tabular.reading import BackChoice, Finding, ImportReading, ReadOptions
from deckkit.tabular.survey import Survey

# A list needs up to six texts to make a card.
MOST_ROWS = 6 * MOST_CARDS
MOST_COLUMNS = 1000
MOST_CELLS = 4_000_000
HEADING_ROWS = 20
"""How far down a table its headings may be."""
_MOST_ERRORS = 30
_MOST_OF_A_KIND = 10
_MOST_ROWS_LISTED = 100


class Row(NamedTuple):
    number: int
    """As the spreadsheet shows it, so a cell of several lines is still one row."""
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class CellDoubt(NamedTuple):
    """Why a cell may not hold what its writer saw. It matters only if the cell is used."""

    fatal: bool
    message: str
    hint: str


@dataclass
class CellGrid:
    source: Source
    options: ReadOptions = field(default_factory=ReadOptions)
    rows: list[Row] = field(default_factory=list)
    """Only those that hold something."""
    unit: str = "row"
    origin: int = 0
    """The column that a plain list was in, before it was moved to the first."""
    headed: bool | None = None
    """Whether the first row holds headings, where that is known."""
    doubts: dict[tuple[int, int], CellDoubt] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    """Cells that span rows: the first row's number, the last's, and the column."""
    fills: dict[tuple[int, int], str] = field(default_factory=dict)
    """The colour behind a cell, as #rrggbb, by its row's number and its column."""
    sheet: str = ""
    other_sheets: list[str] = field(default_factory=list)
    """The worksheets that were not read, and are not known to be empty."""
    asides: list[str] = field(default_factory=list)
    """Titles and remarks, which are no cards."""
    problems: list[Diagnostic] = field(default_factory=list)
    reading: ImportReading = field(init=False)
    within: str = ""
    """What problems must name if this is only a part of the file, as in `the set coins`."""
    survey: Survey | None = None
    """Filled in for someone who is to be offered choices. A grid's parts share it."""
    keeps_long_texts: bool = False
    """Whether a text over the limit goes into the deck, to be shortened there."""
    backs: BackChoice | None = None
    """Given if the cards are flash cards, or their sides have been chosen."""
    _changes: dict[tuple[str, str], tuple[int, str, str]] = field(default_factory=dict)
    _cells: int = 0
    _errors: int = 0

    def __post_init__(self) -> None:
        self.reading = ImportReading(self.source.name)

    def part(self) -> "CellGrid":
        """A grid with no rows, for one sheet or one set, that shares its problems and findings."""
        part = replace(self, rows=[], asides=[], _changes={}, _cells=0)
        part.reading = replace(self.reading)
        return part

    def add(self, number: int, cells: Iterable[str]) -> None:
        row = Row(number, list(map(tidied, cells)))
        if not any(row.cells):
            return
        while len(row.cells) > MOST_COLUMNS and not row.cells[-1]:
            row.cells.pop()
        self.rows.append(row)
        self._cells += len(row.cells)
        if len(self.rows) > MOST_ROWS:
            self.over_limit(number, f"{MOST_CARDS:,} cards")
        if self._cells > MOST_CELLS:
            self.over_limit(number, f"{MOST_CELLS:,} cells")

    def at(self, number: int = 1, column: int = 0) -> Place:
        return Place(self.source, number, column + 1)

    def name(self, number: int) -> str:
        return f"{self.unit} {number}"

    def note(self, subject: str, text: str, option: str = "") -> None:
        """Say what has been understood. Every guess is said, with the option that overrides it."""
        self.reading.findings.append(Finding(subject, text, option))

    def note_sheets(self, names: Iterable[str]) -> None:
        """Say what the option `sheet` could be."""
        if self.survey:
            self.survey.sheets = list(names)

    def changed(self, how: str, before: str, after: str, option: str = "--as-typed") -> str:
        """Record that a text is not taken as it was typed. Returns the text as it is taken."""
        if before != after:
            count, first, became = self._changes.get((how, option), (0, before, after))
            self._changes[how, option] = (count + 1, first, became)
        return after

    def note_changes(self) -> None:
        """Say each kind of change once, with its first example."""
        for (how, option), (count, before, after) in self._changes.items():
            example = f"{quoted(before)} became {quoted(after)}"
            self.note("changed", f"{how}, in {counted(count, 'text')}: {example}", option)

    def report(self, problem: Diagnostic) -> None:
        self.problems.append(problem := self._in_sheet(problem))
        self._errors += problem.severity == "error"
        if self._errors >= _MOST_ERRORS:
            self.problems[-1] = replace(problem, hint=f"{problem.hint}\nreading stopped here")
            self.stop_on_errors()

    def refuse(self, problem: Diagnostic) -> NoReturn:
        errors = [earlier for earlier in self.problems if earlier.severity == "error"]
        raise DeckError([*errors, self._in_sheet(problem)])

    def _in_sheet(self, problem: Diagnostic) -> Diagnostic:
        if not self.within:
            return problem
        return replace(problem, message=f"in {self.within}, {problem.message}")

    def stop_on_errors(self) -> None:
        if self._errors:
            raise DeckError(p for p in self.problems if p.severity == "error")

    def over_limit(self, number: int, limit: str) -> NoReturn:
        message = f"at {self.name(number)} this file passes the limit of {limit}"
        self.refuse(self.at(number).error("over-limit", message, "split it into smaller files"))

    def set_aside(self, row: Row, what: str, option: str = "--as-typed") -> None:
        text = ", ".join(row.filled)
        self.asides.append(text)
        message = f"{self.name(row.number)}, {quoted(text)}, is taken for {what} and not a card"
        hint = (
            f"it is kept as a comment; to change that, use {option}"
            if option
            else "it is kept as a comment"
        )
        self.report(self.at(row.number).warning("row-skipped", message, hint))

    def warnings(self) -> list[Diagnostic]:
        """The first few of each kind in full, and the rest by their rows."""
        seen: Counter[str] = Counter()
        shown = []
        rest: dict[str, list[Diagnostic]] = {}
        for problem in sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line):
            seen[problem.code] += 1
            if seen[problem.code] <= _MOST_OF_A_KIND:
                shown.append(problem)
            else:
                rest.setdefault(problem.code, []).append(problem)
        for more in rest.values():
            rows = ", ".join(str(problem.line) for problem in more[:_MOST_ROWS_LISTED])
            if len(more) > _MOST_ROWS_LISTED:
                rows += ", ..."
            message = f"{len(more):,} more of this kind, by {self.unit}: {rows}"
            shown.append(replace(more[0], message=message))
        return shown


def letters(column: int) -> str:
    """A column's name in a spreadsheet: A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
