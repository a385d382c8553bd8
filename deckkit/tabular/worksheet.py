"""One sheet of a workbook: its values, and what else decides how they are shown."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deckkit.core.problems import quoted
from deckkit.tabular.grid import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, letters

CellAddress = tuple[int, int]
"""A row's number, and a column counted from 0."""


class SheetTooLarge(Exception):
    """Its arguments are what is wrong, and the row and column at which to say so."""


class Style(NamedTuple):
    code: str = ""
    """The number format, or nothing for General."""
    fill: str = ""
    marked: bool = False
    """Whether any text is struck out, raised or lowered."""


PLAIN = Style()


@dataclass
class Worksheet:
    name: str
    rows: list[list[Any]] = field(default_factory=list)
    styles: dict[CellAddress, Style] = field(default_factory=dict)
    faults: dict[CellAddress, str] = field(default_factory=dict)
    """A formula's error, or nothing if its result was never saved."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        """Note that a cell is used. Raises ValueError if there can be no such cell."""
        if row < 1:
            raise ValueError
        if row > self.height or column >= self.width:
            self.height, self.width = max(self.height, row), max(self.width, column + 1)
            too_many = self.height * self.width > MOST_CELLS
            if too_many or self.height > MOST_ROWS or self.width > MOST_COLUMNS:
                sheet = f"sheet {quoted(self.name)}" if self.name else "a sheet"
                far = f"{sheet} reaches cell {letters(column)}{row}"
                raise SheetTooLarge(far, row, column)


def fill_code(rgb: str) -> str:
    """A fill such as FFCC0000 as #cc0000, or nothing if it is no colour."""
    return f"#{rgb[-6:].lower()}" if re.fullmatch("[0-9A-Fa-f]{6}", rgb[-6:]) else ""
