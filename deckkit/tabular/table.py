"""A file to Entries, by way of its cells, its headings, its columns and its rows."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from deckkit.core.problems import quoted
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.model import CardField
from deckkit.tabular.cells import META_PREFIX
from deckkit.tabular.columns import Columns, read_columns
from deckkit.tabular.data_shapes import read_data
from deckkit.tabular.detect_format import SheetPolicy, read_cells
from deckkit.tabular.entries import Entry, read_entries
from deckkit.tabular.fills import add_fill_column
from deckkit.tabular.grid import CellGrid, Row, letters
from deckkit.tabular.headings import COLOUR, plainly, role_of
from deckkit.tabular.own_columns import own_columns
from deckkit.tabular.own_fields import fields_of_new_set, gather_fields, note_possible_backs
from deckkit.tabular.reading import ColumnUse
from deckkit.tabular.repeats import check_size
from deckkit.tabular.rows import rows_of_cards
from deckkit.tabular.set_rows import SetRows
from deckkit.tabular.sides import with_sides
from deckkit.tabular.text_keys import TextKeys


class ImportedTable(NamedTuple):
    entries: list[Entry]
    headings: list[str]
    settings: set[str]
    """The settings, and the keys of meta, that have a column."""
    fields: dict[str, CardField]


def read_file(
    grid: CellGrid,
    content: bytes,
    language: str,
    text_keys: TextKeys,
    has_fields: bool,
    policy: SheetPolicy,
) -> list[CellGrid]:
    """The file's tables: the grid itself, or one for each sheet if those are sets."""
    named = (*grid.options.column, grid.options.sets or "")
    picked = {plainly(name) for name in named if name and not name.isdecimal()}

    def is_heading(word: str) -> bool:
        return bool(word and (role_of(word) or text_keys.key_of(word) or plainly(word) in picked))

    game_keys = tuple(key.name for key in text_keys.format.text_keys)
    from_data = partial(read_data, grid, game_keys, has_fields)
    sheets = read_cells(grid, content, language, is_heading, from_data, policy)
    if not (tables := [table for table in sheets or [grid] if table.rows]):
        hint = "put a text on each row, and save the file"
        grid.refuse(grid.at().error("no-cards", "there is nothing in this file", hint))
    return tables


def read_table(
    part: SetRows,
    text_keys: TextKeys,
    declared: Mapping[str, CardField] | None,
    most_texts: int,
) -> ImportedTable:
    """`declared` are the fields that the deck has already; None if these cards have no fields."""
    grid, header, rows = part.grid, part.header, part.rows
    _need_some(grid, rows)
    recorded = part.recorded.fields if part.recorded and not declared else {}
    if declared is None:
        columns = read_columns(grid, header, rows, text_keys)
    else:
        columns = own_columns(
            grid, header, rows, declared or recorded, text_keys.format, takes_more=not declared
        )
    rows = rows_of_cards(grid, header, rows, columns)
    if most_texts > 1 and not columns.keyed and COLOUR not in columns.settings:
        # Texts that name no key are dealt one to each colour, and one to each key of the game's.
        most_texts = (len(text_keys.colours) or len(DEFAULT_KEYS)) + len(text_keys.format.text_keys)
    check_size(grid, rows, columns, most_texts)
    fill_column = (
        _use_fills(grid, rows, columns, text_keys, recorded or declared) if grid.fills else None
    )
    entries = read_entries(grid, rows, columns, text_keys)
    _need_some(grid, entries)
    fields = {}
    if declared is not None:
        fields = gather_fields(
            grid, header, entries, columns.keyed, declared or recorded, text_keys, bool(part.name)
        )
        if not declared and (part.name or recorded):
            fields = fields_of_new_set(grid, fields, recorded, entries)
        if not (declared or recorded):
            fields = with_sides(grid, header, columns.keyed, fields)
    grid.stop_on_errors()
    grid.reading.rows = len({entry.row for entry in entries})
    _note_columns(grid, header, columns, fields, fill_column)
    if not (declared or recorded or grid.backs):
        note_possible_backs(grid, fields)
    headings = header.cells if header else []
    named = {role_of(cell) or cell.removeprefix(META_PREFIX) for cell in headings}
    if grid.options.keep_repeats:
        named.add("copies")
    return ImportedTable(entries, headings, named | {*columns.settings, *columns.meta}, fields)


def _need_some(grid: CellGrid, found: list[Row] | list[Entry]) -> None:
    if not found:
        hint = "put a text on each row; if the first row is a text too, add --no-header"
        grid.refuse(grid.at().error("no-cards", "there are headings but no texts", hint))


def _use_fills(
    grid: CellGrid,
    rows: list[Row],
    columns: Columns,
    text_keys: TextKeys,
    declared: Mapping[str, CardField] | None,
) -> int | None:
    """Give the cards their cells' colours, if no column gives any. Returns the column added."""
    if declared is None:
        has_colours, use = COLOUR in columns.settings or bool(columns.keyed), columns.settings
    else:
        is_named = any(role_of(key) == COLOUR for key in columns.keyed)
        has_colours, use = is_named or (bool(declared) and COLOUR not in declared), columns.keyed
    if has_colours or (added := add_fill_column(grid, rows, columns, text_keys)) is None:
        return None
    use[COLOUR] = added
    return added


def _note_columns(
    grid: CellGrid,
    header: Row | None,
    columns: Columns,
    fields: Mapping[str, CardField],
    fill_column: int | None,
) -> None:
    uses = dict.fromkeys(columns.texts, "the texts")
    for key, n in columns.keyed.items():
        name = key.partition("#")[0]
        field = fields.get(name) or fields.get(f"card_{name}")
        uses[n] = f"the {field.kind} field {name}" if field else f"the {name} texts"
    uses |= {n: f"the cards' {name}" for name, n in columns.settings.items()}
    uses |= dict.fromkeys(columns.meta.values(), "kept under meta, and not printed")
    for n in sorted(uses.keys() - {fill_column}):
        use = ColumnUse(letters(n + grid.origin), header.at(n) if header else "", uses[n])
        grid.reading.columns.append(use)
        said = f"{quoted(use.heading)}: {use.use}" if use.heading else use.use
        option = "" if n in columns.of_texts else "--column"
        if n in columns.settings.values() and not fields:
            option = "rename the column"
        grid.note("key" if grid.headed else f"column {use.letter}", said, option)
