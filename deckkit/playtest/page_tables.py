"""Sets a DataTable as HTML that shows every column, at any width and on paper.

A page runs no script, so the width that a table needs is estimated here from its words. With less
room than that, templates/report.css sets each row as a block of labelled cells.
"""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from deckkit.core.reports import DataTable

_MOST_ROWS_WHOLE = 45
_ROWS_OF_A_LONG_TABLE = 20
# In letters. A longer word, such as a file's path, may be broken anywhere.
_LONGEST_WORD = 22
_NARROWEST_PROSE = 16
# In rem, for the widest of the usual system fonts.
_LETTER, _HEADING_LETTER, _GAP = 0.6, 0.55, 1.0
_WITH_INTERVAL = re.compile(r"([0-9.]+%?) (\([0-9.]+-[0-9.]+\))")


class _Column(NamedTuple):
    heading: str
    kind: str
    """`number`, `figure` (which has an interval), `text`, or `long` (which has a long word)."""
    narrowest: float
    widest: float


def table_section(table: DataTable) -> str:
    cells = table.as_text()
    columns = [
        _column(heading, [row[place] for row in table.rows], [row[place] for row in cells])
        for place, heading in enumerate(table.columns)
    ]
    shown = len(cells) if len(cells) <= _MOST_ROWS_WHOLE else _ROWS_OF_A_LONG_TABLE
    body = f"<tbody>{_rows(cells[:shown], columns)}</tbody>"
    if rest := cells[shown:]:
        body += f'<tbody class="rest">{_rows(rest, columns)}</tbody>'
    headings = "".join(
        f'<th class="{kind}" scope="col" style="min-width:{narrowest:.1f}rem">{_text(heading)}</th>'
        for heading, kind, narrowest, _ in columns
    )
    head = f"<thead><tr>{headings}</tr></thead>" if any(table.columns) else ""
    needs = sum(column.narrowest + _GAP for column in columns) - _GAP
    wants = min(100, sum(column.widest + 2 * _GAP for column in columns))
    note = f'<p class="note">{escape(table.note)}</p>' if table.note else ""
    # A container query cannot read a variable, but its `em` is the container's font size.
    return f"""<section style="--wants:{wants:.1f}rem"><h2>{escape(table.title)}</h2>{note}
{_rest_of_table(shown, len(cells)) if rest else ""}
<div class="table" style="font-size:{needs / 10:.2f}rem"><table>{head}{body}</table></div>
</section>
"""


def _column(heading: str, values: Sequence[object], cells: Sequence[str]) -> _Column:
    longest = max(map(len, cells))
    word = max((len(word) for cell in cells for word in cell.split()), default=0)
    letters = min(_LONGEST_WORD, max(word, min(longest, _NARROWEST_PROSE)))
    if not any(isinstance(value, str) for value in values):
        kind = "number"
    elif any(map(_WITH_INTERVAL.fullmatch, cells)):
        kind, letters = "figure", min(_LONGEST_WORD, word) - 2
    else:
        kind = "long" if word > _LONGEST_WORD else "text"
    heading_word = min(_LONGEST_WORD, max(map(len, heading.split()), default=0))
    narrowest = max(_LETTER * letters, _HEADING_LETTER * heading_word)
    return _Column(heading, kind, narrowest, max(narrowest, _HEADING_LETTER * longest))


def _rows(rows: Sequence[Sequence[str]], columns: Sequence[_Column]) -> str:
    return "".join(f"<tr>{''.join(map(_cell, row, columns))}</tr>\n" for row in rows)


def _cell(text: str, column: _Column) -> str:
    if column.kind == "figure" and (parts := _WITH_INTERVAL.fullmatch(text)):
        content = f"<span>{parts[1]} <small>{parts[2]}</small></span>"
    else:
        content = _text(text)
    label = f' data-label="{escape(column.heading)}"' if column.heading else ""
    return f'<td class="{column.kind}"{label}>{content}</td>'


def _text(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>" if text else ""


def _rest_of_table(shown: int, total: int) -> str:
    return (
        f"<details><summary>Show all {total:,} rows</summary></details>"
        f'<p class="left-off">The first {shown} of {total:,} rows; {total - shown:,} are left off.'
        f" To print them too, press “Show all {total:,} rows” on the page.</p>"
    )
