"""What people put around a list's texts: bullets, numbers and remarks."""

import re

from deckkit.tabular.grid import CellGrid, Row

_BULLET = re.compile(r"[•◦▪▫‣●○·\uf0b7\uf0a7☐]\s*(?=\S)")
# These may as well be the start of a text, so they count only when most rows have one.
_MARKER = re.compile(
    r"(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[-*](?=[^\W\d])|\(?\d{1,6}[.)](?:\s+|(?=[^\W\d]))"
    r"|\d{1,6}(?:\t| - |: )|[a-z]\)\s+|(?:[^\w\s]|\w{1,4}[.)])\t)(?=\S)"
)
_REMARK = re.compile(r"#{1,6} (?!of )|// |```|[-=_*]{3,}\Z")


def without_markers(grid: CellGrid, rows: list[Row]) -> list[Row]:
    """`rows` have one cell each."""
    kept = []
    for row in rows:
        if _REMARK.match(row.cells[0]):
            grid.set_aside(row, "a remark")
        else:
            kept.append(row)
    marks = [_BULLET.match(row.cells[0]) or _MARKER.match(row.cells[0]) for row in kept]
    marked = sum(map(bool, marks))
    is_marked = marked > 1 and marked * 2 > sum(not row.cells[0].endswith(":") for row in kept)
    texts = []
    for index, (row, mark) in enumerate(zip(kept, marks, strict=True)):
        text = row.cells[0]
        if mark and (is_marked or mark.re is _BULLET):
            texts.append(Row(row.number, [text[mark.end() :]]))
        elif is_marked and (text.endswith(":") or (index == 0 and marks[1])):
            grid.set_aside(row, "a title")
        else:
            texts.append(row)
    return texts
