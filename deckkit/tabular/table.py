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
from deckkit.tabular.detect_format import read_cells
from deckkit.tabular.entries import Entry, read_entries
from deckkit.tabular.fills import add_fill_column
from deckkit.tabular.grid import CellGrid, Row, letters
from deckkit.tabular.header_row import split_rows
from deckkit.tabular.headings import COLOUR, plainly, role_of
from deckkit.tabular.own_columns import own_columns
from deckkit.tabular.own_fields import gather_fields
from deckkit.tabular.reading import ColumnUse
from deckkit.tabular.repeats import check_size
from deckkit.tabular.rows import rows_of_cards
from deckkit.tabular.text_keys import TextKeys


class ImportedTable(NamedTuple):
    entries: list[Entry]
    headings: list[str]
    settings: set[str]
    """The settings, and the keys of meta, that have a column."""
    fields: dict[str, CardField]


def read_table(
    grid: CellGrid,
    content: bytes,
    language: str,
    text_keys: TextKeys,
    declared: Mapping[str, CardField] | None,
    most_texts: int,
) -> ImportedTable:
    """`declared` are the fields that the deck has already; None if its game's cards have none."""
    picked = {plainly(name) for name in grid.options.column if not name.isdecimal()}

    def is_heading(word: str) -> bool:
        return bool(word and (role_of(word) or text_keys.key_of(word) or plainly(word) in picked))

    game_keys = tuple(key.name for key in text_keys.format.text_keys)
    from_data = partial(read_data, grid, game_keys, declared is not None)
    read_cells(grid, content, language, is_heading, from_data)
    if not grid.rows:
        hint = "put a text on each row, and save the file"
        grid.refuse(grid.at().error("no-cards", "there is nothing in this file", hint))
    header, rows = split_rows(grid, text_keys, declared)
    _need_some(grid, rows)
    if declared is None:
        columns = read_columns(grid, header, rows, text_keys)
    else:
        columns = own_columns(grid, header, rows, declared, text_keys.format)
    rows = rows_of_cards(grid, header, rows, columns)
    if most_texts > 1 and not columns.keyed and COLOUR not in columns.settings:
        # Texts that name no key are dealt one to each colour, and one to each key of the game's.
        most_texts = (len(text_keys.colours) or len(DEFAULT_KEYS)) + len(game_keys)
    check_size(grid, rows, columns, most_texts)
    fill_column = _use_fills(grid, rows, columns, text_keys, declared) if grid.fills else None
    entries = read_entries(grid, rows, columns, text_keys)
    _need_some(grid, entries)
    fields = {}
    if declared is not None:
        fields = gather_fields(grid, header, entries, columns.keyed, declared, text_keys)
    grid.stop_on_errors()
    grid.reading.rows = len({entry.row for entry in entries})
    _note_columns(grid, header, columns, fields, fill_column)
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
            option = "another heading"
        grid.note("key" if grid.headed else f"column {use.letter}", said, option)
