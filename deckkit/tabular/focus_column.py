"""Telling the column that sets each card's focus from a user's own that is also called Focus.

The word is not among the known headings, since it could well be the first text of a list.
"""

from deckkit.core.focus import read_focus
from deckkit.tabular.cells import PICTURE_SUFFIXES, are_exported
from deckkit.tabular.grid import Row
from deckkit.tabular.headings import plainly


def sets_focus(header: Row, rows: list[Row], column: int, may_be_a_field: bool = False) -> bool:
    """Whether a column says what to keep of each card's picture."""
    if plainly(header.at(column)) != "focus" or not any(read_focus(r.at(column)) for r in rows):
        return False
    if are_exported(header.cells):
        # An export has a deck's own fields before `copies`, and the settings after it.
        return column > header.cells.index("copies") or not may_be_a_field
    return any(cell.lower().endswith(PICTURE_SUFFIXES) for row in rows for cell in row.cells)
