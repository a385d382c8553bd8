"""Sharing ColumnRows out among the columns of pages.

Page breaks and wide figures divide the rows into runs. Each run fills whole pages, and what is left
of it is spread evenly over the columns of its last.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.layout.prose.rows import ColumnRow

Rows = Sequence[ColumnRow]


class SetColumn(NamedTuple):
    page: int
    place: int
    """Which column of its page it is, from 0, in the order of reading."""
    y: float
    rows: Rows


class ColumnFlow:
    """Rows, in the columns of pages that are `height` tall. The first page's start at `top`."""

    def __init__(self, rows: Rows, across: int, height: float, top: float) -> None:
        self._across, self._height, self._top = across, height, top
        self._page, self._y = 0, top
        self.columns: list[SetColumn] = []
        # Runs may then be only a few rows long, and a heading could get a column to itself.
        self._keeps_strictly = any(row.ends or row.is_sized for row in rows)
        run: list[ColumnRow] = []
        for index, row in enumerate(rows):
            if row.is_wide:
                # A heading belongs with the figure under it.
                heading: list[ColumnRow] = []
                while run and run[-1].keep and not run[-1].ends:
                    if _height_of([run[-1], *heading]) > height - top:
                        break
                    heading.insert(0, run.pop())
                self._add_run(run)
                self._add_wide(heading, row)
                run = []
            else:
                run.append(row)
            if row.ends == "page" and index < len(rows) - 1:
                self._add_run(run)
                self._turn_page()
                run = []
        self._add_run(run)

    @property
    def pages(self) -> int:
        return self._page + 1

    @property
    def breaks_and_pages(self) -> tuple[int, list[tuple[int, int]]]:
        """How many pages there are, and the page and column in which each break falls."""
        ended = [column for column in self.columns if column.rows[-1].ends]
        return self.pages, [(c.page, c.place if c.rows[-1].ends == "column" else 0) for c in ended]

    def _add_run(self, rows: Rows) -> None:
        while rows:
            if not self._is_at_top:
                self._y += rows[0].gap
            room = self._height - self._y
            columns = self._on_this_page(rows, room)
            if rest := rows[sum(map(len, columns)) :]:
                self._add(columns)
                self._turn_page()
            else:
                self._add(_balanced_columns(rows, self._across, room, self._keeps_strictly))
            rows = rest

    def _on_this_page(self, rows: Rows, room: float) -> list[Rows]:
        columns: list[Rows] = []
        for column in _filled_columns(rows, room):
            # Under a wide figure, what cannot be divided may need more room than is left.
            is_forced = _height_of(column) > room or (column[-1].keep and not column[-1].ends)
            is_last = column[-1] is rows[-1] and _height_of(column) <= room
            if len(columns) == self._across or (is_forced and not (self._is_at_top or is_last)):
                break
            columns.append(column)
        return columns

    def _add_wide(self, heading: Rows, figure: ColumnRow) -> None:
        rows = [*heading, figure]
        if not self._is_at_top:
            self._y += rows[0].gap
            if self._y + _height_of(rows) > self._height:
                self._turn_page()
        if heading:
            self._add([heading])
            self._y += figure.gap
            # A figure as tall as the page leaves no room even for its heading.
            if self._y + figure.height > self._height:
                self._turn_page()
        self._add([[figure]])

    def _add(self, columns: Sequence[Rows]) -> None:
        self.columns += [
            SetColumn(self._page, place, self._y, rows) for place, rows in enumerate(columns)
        ]
        self._y += max(map(_height_of, columns), default=0)

    def _turn_page(self) -> None:
        self._page, self._y = self._page + 1, 0

    @property
    def _is_at_top(self) -> bool:
        return self._y == (0 if self._page else self._top)


def _height_of(rows: Rows) -> float:
    return sum(row.gap + row.height for row in rows) - rows[0].gap


def _filled_columns(rows: Rows, room: float) -> Iterator[Rows]:
    """Columns of this height, as full as they can be. Each has at least one row."""
    start = 0
    while start < len(rows):
        stop, used = start, -rows[start].gap
        while stop < len(rows) and (used := used + rows[stop].gap + rows[stop].height) <= room:
            stop += 1
            if rows[stop - 1].ends:
                break
        stop = max(stop, start + 1)
        if stop < len(rows) and not rows[stop - 1].ends:
            stop = next((end for end in range(stop, start, -1) if not rows[end - 1].keep), stop)
        yield rows[start:stop]
        start = stop


def _balanced_columns(rows: Rows, across: int, tallest: float, keeps_strictly: bool) -> list[Rows]:
    """Columns that are as nearly of one height as they can be."""
    low, high = max(row.height for row in rows), tallest
    # A column break says where the next column starts, so no other may be moved there for it.
    while high - low > 2 and not any(row.ends == "column" for row in rows):
        middle = (low + high) / 2
        columns = list(_filled_columns(rows, middle))
        is_parted = keeps_strictly and any(column[-1].keep for column in columns[:-1])
        if len(columns) <= across and not is_parted:
            high = middle
        else:
            low = middle
    return list(_filled_columns(rows, high))
