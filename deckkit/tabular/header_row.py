"""Finding the row of headings, under any title, or that there is none."""

import re
from collections.abc import Sequence

from deckkit.core.problems import quoted
from deckkit.tabular.grid import MOST_COLUMNS, CellGrid, Row
from deckkit.tabular.headings import MAYBE_TEXT, TEXT, is_only_a_heading, plainly, role_of
from deckkit.tabular.plain_lists import without_markers
from deckkit.tabular.text_keys import TextKeys

_HEADING_ROWS = 20
_SAMPLE = 200
_NUMBER = re.compile(r"[-+\d.,:/% ]+")


def split_rows(
    grid: CellGrid, text_keys: TextKeys, picked: Sequence[str]
) -> tuple[Row | None, list[Row]]:
    """The headings, if there are any, and the rows of cards. A plain list has one cell a row."""
    rows = grid.rows
    asked = {plainly(name) for name in picked if not name.isdecimal()}
    if len(rows) == 1 and not picked and _is_a_list_across(rows[0], text_keys):
        (row,) = rows
        message = f"the file is a single row, so its {len(row.filled):,} cells are the texts"
        hint = "if it is one text, put it in double quotes"
        grid.report(grid.at(row.number).warning("doubtful-cell", message, hint))
        return None, [Row(row.number, [cell]) for cell in row.filled]
    if max(len(row.cells) for row in rows) > MOST_COLUMNS:
        grid.over_limit(max(rows, key=lambda r: len(r.cells)).number, f"{MOST_COLUMNS:,} columns")
    if all(len(row.cells) - row.cells.count("") == 1 for row in rows):
        return _split_list(grid, asked)
    start = next(n for n, row in enumerate(rows) if len(row.filled) > 1)
    index = None if grid.headed is False else _named_row(rows, text_keys, asked)
    if index is None and grid.headed is not False and start < _HEADING_ROWS:
        index = start if grid.headed or _stands_out(rows[start:], text_keys) else None
    if grid.unit == "item" and grid.headed:
        index = 0
    if index is None:
        apart = 0 < start < 4 and rows[start].number > rows[start - 1].number + 1
        titles = rows[:start] if apart and grid.headed is None else []
    else:
        titles = rows[:index]
    for row in titles:
        grid.set_aside(row, "a title")
    if index is None:
        return None, rows[len(titles) :]
    return rows[index], [row for row in rows[index + 1 :] if row.cells != rows[index].cells]


def _is_a_list_across(row: Row, text_keys: TextKeys) -> bool:
    known = sum(bool(role_of(cell) or text_keys.key_of(cell)) for cell in row.filled)
    return len(row.filled) > 1 and known * 2 < len(row.filled)


def _split_list(grid: CellGrid, asked: set[str]) -> tuple[Row | None, list[Row]]:
    columns = {row.number: row.cells.index(row.filled[0]) for row in grid.rows}
    grid.doubts = {(n, 0): doubt for (n, c), doubt in grid.doubts.items() if columns.get(n) == c}
    grid.origin = columns[grid.rows[-1].number]
    rows = [Row(row.number, row.filled) for row in grid.rows]
    index = 0 if grid.headed else None
    for n, row in enumerate(rows[:5] if grid.headed is None else ()):
        name, role = plainly(row.cells[0]), role_of(row.cells[0])
        before, after = rows[max(n - 1, 0)], rows[min(n + 1, len(rows) - 1)]
        apart = row.number > before.number + 1 and after.number == row.number + 1
        if name in asked or (role == TEXT and (apart or is_only_a_heading(name))):
            index = n
            break
        if n == 0 and role in (TEXT, MAYBE_TEXT):
            index = n
            if not is_only_a_heading(name) and name not in ("text", "word"):
                message = f"{quoted(row.cells[0])} is taken for a heading and not a card"
                hint = "if it is a text like the others, add --no-header"
                grid.report(grid.at(row.number).warning("row-skipped", message, hint))
    if index is None:
        is_json = grid.unit == "item"
        return None, rows if is_json else without_markers(grid, rows)
    for row in rows[:index]:
        grid.set_aside(row, "a title")
    return rows[index], without_markers(grid, rows[index + 1 :])


def _named_row(rows: list[Row], text_keys: TextKeys, asked: set[str]) -> int | None:
    game_keys = [key.name for key in text_keys.format.text_keys]
    best, most = None, 0
    for index, row in enumerate(rows[:_HEADING_ROWS]):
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


def _stands_out(rows: list[Row], text_keys: TextKeys) -> bool:
    """Unknown headings still show, where a word stands above a column of numbers or colours."""
    below = rows[1:_SAMPLE]
    return any(
        (holds_numbers(below, n) and not _NUMBER.fullmatch(cell))
        or (holds_colours(below, n, text_keys) and not text_keys.key_of(cell) and len(below) > 1)
        for n, cell in enumerate(rows[0].cells)
        if cell
    )


def holds_numbers(rows: list[Row], column: int) -> bool:
    cells = [cell for row in rows[:_SAMPLE] if (cell := row.at(column))]
    return bool(cells) and all(map(_NUMBER.fullmatch, cells))


def holds_colours(rows: list[Row], column: int, text_keys: TextKeys) -> bool:
    cells = [cell for row in rows[:_SAMPLE] if (cell := row.at(column))]
    return sum(bool(text_keys.key_of(cell)) for cell in cells) * 4 > len(cells) * 3
