"""One set's share of a file, and what --where and --column mean for it."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NoReturn

from deckkit.core.problems import counted, listed_up_to, quoted
from deckkit.deck.model import CardSet
from deckkit.tabular.cells import META_PREFIX
from deckkit.tabular.columns import filled_columns, has_column
from deckkit.tabular.grid import CellGrid, Row
from deckkit.tabular.headings import role_of
from deckkit.tabular.rows import fill_merged, rows_with


@dataclass
class SetRows:
    grid: CellGrid
    title: str = ""
    """What the file calls the set. Empty for the deck's own cards."""
    name: str = ""
    header: Row | None = None
    rows: list[Row] = field(default_factory=list)
    recorded: CardSet | None = None
    """The settings that an export gave the set."""
    set_columns: tuple[int, ...] = ()
    """The columns that tell of the set and not of a card. Empty if it is a whole table."""
    origin: str = ""
    option: str = ""

    @property
    def description(self) -> str:
        named = self.name or "the deck's own cards"
        return f"{named}, from {self.origin}"


def apply_options(grid: CellGrid, parts: list[SetRows]) -> None:
    """Apply --where and --column to each set that has their columns."""
    options = grid.options
    conditions = [condition.partition("=")[::2] for condition in options.where]
    missing = dict.fromkeys(options.column, "--column") | {n: "--where" for n, _ in conditions}
    headings = [cell for part in parts if part.header for cell in part.header.cells]
    for part in [part for part in parts if part.rows]:
        asked = (*options.column, *(name for name, _ in conditions))
        found = {name: has_column(part.grid, part.header, part.rows, name) for name in asked}
        columns = {name: column for name, column in found.items() if column is not None}
        missing = {name: flag for name, flag in missing.items() if name not in columns}
        _keep_rows(part, conditions, columns)
        if part.set_columns and part.rows:
            _clear_columns(part)
        filled = filled_columns(part.rows) if part.rows and options.column else []
        picked = [name for name in options.column if columns.get(name) in filled]
        part.grid.options = replace(options, column=picked, where=())
    for name, flag in missing.items():
        refuse_column(grid, name, flag, headings)


def _keep_rows(part: SetRows, conditions: list[tuple[str, str]], columns: dict[str, int]) -> None:
    wanted: defaultdict[int, set[str]] = defaultdict(set)
    for name, value in conditions:
        if name in columns:
            wanted[columns[name]].add(value.strip().casefold())
        else:
            part.origin += f", which has no {quoted(name)} for --where"
    if wanted:
        fill_merged(part.grid, part.rows, wanted)
        lists = [
            n for n in wanted if part.header and role_of(part.header.at(n)) in ("tags", "facet")
        ]
        before, part.rows = len(part.rows), rows_with(part.rows, wanted, lists)
        if part.rows:
            part.origin += f", less {counted(before - len(part.rows), part.grid.unit)} by --where"


def _clear_columns(part: SetRows) -> None:
    """Empty the columns that are not the cards', so that the others keep their letters."""

    def cleared(row: Row, columns: set[int]) -> Row:
        return Row(row.number, ["" if n in columns else cell for n, cell in enumerate(row.cells)])

    set_columns = set(part.set_columns)
    part.rows = [cleared(row, set_columns) for row in part.rows]
    for row in part.rows:
        if not row.filled:
            message = f"{part.grid.name(row.number)} has a type but no card"
            hint = "fill in the row, or remove it"
            part.grid.report(part.grid.at(row.number).warning("row-skipped", message, hint))
    part.rows = [row for row in part.rows if row.filled]
    if part.header:
        part.header = cleared(part.header, set_columns)
        names = part.header.cells
        if len(set_columns) > 1 and "copies" in names and "deck" in names[names.index("copies") :]:
            # A game that is exported with its expansions says whose each card is.
            names[names.index("deck", names.index("copies"))] = f"{META_PREFIX}deck"


def refuse_column(grid: CellGrid, name: str, flag: str, headings: list[str]) -> NoReturn:
    known = [quoted(heading) for heading in dict.fromkeys(headings) if heading]
    hint = f"the headings are {listed_up_to(30, known)}" if known else "give its number instead"
    message = f"there is no column {quoted(name)}, which {flag} names"
    grid.refuse(grid.at().error("which-column", message, hint))
