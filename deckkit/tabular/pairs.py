"""Lists with two texts to a line, such as `dog - perro`. Each is split at its first mark."""

import re
from collections.abc import Sequence

from deckkit.core.problems import quoted
from deckkit.tabular.grid import CellGrid, Row
from deckkit.tabular.plain_lists import without_markers

# In `7 - 3 = 4` the equals sign parts the two, so it is tried first.
_SPACED = {
    "equals": re.compile(r"(?<=\S) +=>? +"),
    "dash": re.compile(r"(?<=\S)(?: +(?:--?|[–—]) +|(?<!\d)[–—])"),
    "colon": re.compile(r"(?<=\S) ?: +"),
}
_BARE = {"equals": re.compile("="), "dash": re.compile("[-–—]"), "colon": re.compile("[:：]")}
_RANGE = re.compile(r"\d ?[-–—] ?\d")
_CLEAR_MAJORITY = 0.75


def likely_pair_mark(lines: Sequence[str]) -> str | None:
    """The name of the mark that parts most lines. `Dare: ...` on many lines is only a label."""
    for name, mark in _SPACED.items():
        plain = [line for line in lines if name != "dash" or not _RANGE.search(line)]
        firsts = {halves[0] for line in plain if len(halves := mark.split(line, 1)) > 1}
        if len(firsts) > 1 and len(firsts) >= _CLEAR_MAJORITY * len(lines):
            return name
    return None


def split_pairs(grid: CellGrid, name: str) -> None:
    """Make two cells of each row of a list that has been read as whole lines."""
    rows = without_markers(grid, grid.rows)
    # `well-known` stays whole, unless no line has spaces round its mark.
    is_spaced = any(_SPACED[name].search(row.cells[0]) for row in rows)
    mark = (_SPACED if is_spaced else _BARE)[name]
    grid.rows = []
    for number, (line,) in rows:
        halves = [half.strip() for half in mark.split(line, 1)]
        if len(halves) < 2 or not all(halves):
            halves = [line]
            message = f"{grid.name(number)}, {quoted(line)}, has no {name} between two texts"
            hint = "it is all taken for the first; add the second, or remove the line"
            grid.report(grid.at(number).warning("doubtful-cell", message, hint))
        grid.rows.append(Row(number, halves))
    if not grid.rows:
        grid.refuse(grid.at().error("no-cards", "there are no texts", "put a pair on each line"))
