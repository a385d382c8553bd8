"""Finding the row of headings, under any title, or that there is none."""

import re
from collections.abc import Collection
from typing import NamedTuple

from deckkit.core.problems import quoted
from deckkit.tabular.grid import HEADING_ROWS, MOST_COLUMNS, CellGrid, Row
from deckkit.tabular.headings import (
    ASIDE,
    MAYBE_TEXT,
    TEXT,
    answer_column,
    is_only_a_heading,
    names_a_question,
    plainly,
    role_of,
)
from deckkit.tabular.plain_lists import without_markers
from deckkit.tabular.reading import PAIR_MARKS
from deckkit.tabular.text_keys import TextKeys

_SAMPLE = 200
_NUMBER = re.compile(r"[-+\d.,:/% ]+")
_PHRASE = re.compile(r"[?!.]\Z|, |\n|(\S+ ){3}")


class _Guess(NamedTuple):
    position: int | None
    """Which row holds the headings, if any does."""
    is_sure: bool = True


def split_rows(
    grid: CellGrid, text_keys: TextKeys, fields: Collection[str] | None
) -> tuple[Row | None, list[Row]]:
    """The headings, if there are any, and the rows of cards. A plain list has one cell a row.

    `fields` are those that a deck has already; None if its game's cards have no fields.
    """
    options = grid.options
    asked = {plainly(name) for name in (*options.column, *(fields or ())) if not name.isdecimal()}
    if fields is None and _is_a_list_across(grid, text_keys):
        return None, [Row(grid.rows[0].number, [cell]) for cell in grid.rows[0].filled]
    if len((widest := max(grid.rows, key=lambda row: len(row.cells))).cells) > MOST_COLUMNS:
        grid.over_limit(widest.number, f"{MOST_COLUMNS:,} columns")
    is_a_list = all(len(row.cells) - row.cells.count("") == 1 for row in grid.rows)
    is_paired = grid.reading.separator in PAIR_MARKS
    rows = _in_one_column(grid) if is_a_list else grid.rows
    if grid.headed is not None:
        index, is_sure = _Guess(0 if grid.headed else None)
    elif options.header_row:
        index, is_sure = _Guess(_index_of(grid, options.header_row))
    elif options.header is False:
        index, is_sure = _Guess(None)
    elif is_a_list:
        index, is_sure = _list_heading(rows, asked, options.header, fields is not None)
    elif _heads_flash_cards(rows[0]):
        index, is_sure = _Guess(0)
    elif is_paired:
        index, is_sure = _Guess(0 if options.header else None)
    else:
        index, is_sure = _table_headings(rows, text_keys, asked, options.header, fields is not None)
        if grid.backs and grid.backs.or_all_but_first and not is_sure:
            # A vocabulary seldom has headings, and its first word must not be lost to them.
            index = None
    header = None if index is None else rows[index]
    if grid.survey and grid.headed is None:
        grid.survey.note_headings(rows, header)
    titles = rows[:index] if header else _titles(grid, rows)
    for row in titles:
        grid.set_aside(row, "a title", "--header-row or --no-header")
    rows = rows[len(titles) + bool(header) :]
    if is_a_list and not is_paired:
        rows = without_markers(grid, rows)
    if first := header or next(iter(rows), None):
        _note(grid, header, first, is_sure)
    if header and grid.unit != "item" and not options.as_typed:
        again = [row.number for row in rows if row.cells == header.cells]
        if again:
            grid.note("left out", f"the headings again, as in {grid.name(again[0])}", "--as-typed")
            rows = [row for row in rows if row.cells != header.cells]
    if grid.survey:
        grid.survey.note_columns(header, rows, grid.origin)
    return header, rows


def _heads_flash_cards(row: Row) -> bool:
    """`word - palabra` and `back - espalda` are cards, so it takes a heading for each side."""
    return answer_column(row.cells) is not None and any(map(names_a_question, row.cells))


def _note(grid: CellGrid, header: Row | None, first: Row, is_sure: bool) -> None:
    if grid.headed is not None:
        return
    cells = quoted(", ".join(first.filled))
    where = f"in {grid.within}, " if grid.within else ""
    if header:
        grid.reading.heading_row = header.number
        grid.note(
            "headings", f"{where}{grid.name(header.number)}, {cells}", "--no-header or --header-row"
        )
        message = f"{grid.name(header.number)}, {cells}, is taken for headings and not a card"
    else:
        grid.note("headings", f"{where}none: {cells} is a card like the others", "--header")
        message = f"no headings were found, so {cells} is a card like the others"
    if not is_sure:
        hint = "add --header if that row holds headings, or --no-header if it does not"
        code = "row-skipped" if header else "doubtful-cell"
        grid.report(grid.at(first.number).warning(code, message, hint))


def _is_a_list_across(grid: CellGrid, text_keys: TextKeys) -> bool:
    (row, *others), options = grid.rows, grid.options
    if others or options.column or options.header or len(row.filled) < 2:
        return False
    if sum(bool(role_of(cell) or text_keys.key_of(cell)) for cell in row.filled) * 2 >= len(
        row.filled
    ):
        return False
    message = f"the file is a single row, so its {len(row.filled):,} cells are the texts"
    hint = "if it is one text, add --separator none"
    grid.report(grid.at(row.number).warning("doubtful-cell", message, hint))
    return True


def _in_one_column(grid: CellGrid) -> list[Row]:
    """A list's rows, each with its one cell moved to the first column."""
    if grid.doubts or grid.fills:
        columns = {row.number: row.cells.index(row.filled[0]) for row in grid.rows}
        grid.doubts = {
            (n, 0): doubt for (n, c), doubt in grid.doubts.items() if columns.get(n) == c
        }
        grid.fills = {(n, 0): fill for (n, c), fill in grid.fills.items() if columns.get(n) == c}
    grid.origin = grid.rows[-1].cells.index(grid.rows[-1].filled[0])
    return [row if len(row.cells) == 1 else Row(row.number, row.filled) for row in grid.rows]


def _index_of(grid: CellGrid, number: int) -> int:
    for index, row in enumerate(grid.rows):
        if row.number == number:
            return index
    message = f"there is nothing in {grid.name(number)}"
    grid.refuse(grid.at().error("which-column", message, "check --header-row"))


def _titles(grid: CellGrid, rows: list[Row]) -> list[Row]:
    """The title of a table that has no headings: a few lone cells, with a gap after them."""
    start = next((n for n, row in enumerate(rows[:4]) if len(row.filled) > 1), 0)
    is_apart = start and rows[start].number > rows[start - 1].number + 1
    return rows[:start] if is_apart and grid.options.header is None else []


def _list_heading(rows: list[Row], asked: set[str], headed: bool | None, own: bool) -> _Guess:
    if headed:
        return _Guess(0)
    for n, row in enumerate(rows[:5]):
        name, role = plainly(row.cells[0]), role_of(row.cells[0])
        before, after = rows[max(n - 1, 0)], rows[min(n + 1, len(rows) - 1)]
        is_apart = row.number > before.number + 1 and after.number == row.number + 1
        if name in asked or (role == TEXT and (is_apart or is_only_a_heading(name))):
            return _Guess(n)
        if n == 0 and (role in (TEXT, MAYBE_TEXT) or (own and role)):
            return _Guess(0, name in ("text", "word"))
    return _Guess(None)


def _table_headings(
    rows: list[Row], text_keys: TextKeys, asked: set[str], headed: bool | None, own: bool
) -> _Guess:
    start = next(n for n, row in enumerate(rows) if len(row.filled) > 1)
    first, below = rows[start], rows[start + 1 : start + _SAMPLE]
    if own:
        # Any word may be a field's name, so only the names that are asked for can pick a row.
        counts = [sum(plainly(c) in asked for c in row.filled) for row in rows[:HEADING_ROWS]]
        if any(counts):
            return _Guess(counts.index(max(counts)))
        if any(role_of(cell) not in (None, ASIDE) for cell in first.filled):
            return _Guess(start)
        # Headings may stand under a row of fewer, which name groups of them.
        wider = [
            cell for row in below[:1] if len(row.filled) > len(first.filled) for cell in row.filled
        ]
        if any(role_of(cell) in (TEXT, MAYBE_TEXT) for cell in wider):
            return _Guess(start + 1)
    elif (index := _row_of_known_headings(rows, text_keys, asked)) is not None:
        return _Guess(index)
    if start >= HEADING_ROWS:
        return _Guess(0) if headed else _Guess(None, False)
    if headed:
        return _Guess(start)
    kinds = [
        (_kind(cell, text_keys), {_kind(row.at(n), text_keys) for row in below if row.at(n)})
        for n, cell in enumerate(first.cells)
        if cell
    ]
    if any(kind != "number" and under == {"number"} for kind, under in kinds) and not any(
        kind in ("number", "phrase") and under == {kind} for kind, under in kinds
    ):
        return _Guess(start)
    if any(kind in ("number", "phrase", "colour") and kind in under for kind, under in kinds):
        return _Guess(None, not own and any(kind == "colour" for kind, _ in kinds))
    stands_out = len(below) > 1 and any(
        kind in ("word", "Word") and under and under.isdisjoint((kind, "word"))
        for kind, under in kinds
    )
    return _Guess(start if own or stands_out else None, False)


def _kind(cell: str, text_keys: TextKeys) -> str:
    """What sort of thing a cell holds. A heading is a word, and often unlike what is under it."""
    if _NUMBER.fullmatch(cell):
        return "number"
    if text_keys.key_of(cell):
        return "colour"
    if _PHRASE.search(cell[:200]):
        return "phrase"
    return "Word" if cell[0].isupper() else "word"


def _row_of_known_headings(rows: list[Row], text_keys: TextKeys, asked: set[str]) -> int | None:
    game_keys = [key.name for key in text_keys.format.text_keys]
    best, most = None, 0
    for index, row in enumerate(rows[:HEADING_ROWS]):
        others = rows[index + 1 : index + _SAMPLE] or rows[:index]
        keys = [n for n, cell in enumerate(row.cells) if cell and text_keys.key_of(cell)]
        # In `Orange,red`, red is one of a column of colours, and heads nothing.
        if len(row.filled) < 2 or any(holds_colours(others, n, text_keys) for n in keys):
            continue
        names = sum(bool(role_of(cell)) or plainly(cell) in asked for cell in row.filled)
        has_game_key = any(plainly(cell) in game_keys for cell in row.cells)
        score = names + (len(keys) if names or len(keys) > 1 or has_game_key else 0)
        under_titles = all(len(above.filled) < len(row.filled) for above in rows[:index])
        if score > most and (under_titles or (score > 1 and names)):
            best, most = index, score
    return best


def holds_numbers(rows: list[Row], column: int) -> bool:
    cells = [cell for row in rows[:_SAMPLE] if (cell := row.at(column))]
    return bool(cells) and all(map(_NUMBER.fullmatch, cells))


def holds_colours(rows: list[Row], column: int, text_keys: TextKeys) -> bool:
    cells = [cell for row in rows[:_SAMPLE] if (cell := row.at(column))]
    return sum(bool(text_keys.key_of(cell)) for cell in cells) * 4 > len(cells) * 3
