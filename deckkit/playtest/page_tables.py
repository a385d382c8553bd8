"""Sets a DataTable as HTML that shows every column, at any width and on paper.

A page runs no script, so the width that a table needs is estimated here from its words. With less
room than that, templates/report.css sets each row as a block of labelled cells.
"""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from deckkit.core.reports import DataTable

_MOST_ROWS_WHOLE = 45
_ROWS_OF_A_LONG_TABLE = 20
# In letters. A longer word, such as a file's path, may be broken anywhere.
_LONGEST_WORD = 22
_LONGEST_SHORT_TEXT = 8
_NARROWEST_PROSE, _WIDEST_PROSE = 18, 40
# In rem, for the widest of the usual system fonts.
_LETTER, _GAP = 0.55, 0.9
_WORD = re.compile(r"\S+?(?:=|-(?!\d)|(?!\S))")
_WITH_INTERVAL = re.compile(r"([0-9.]+%?) (\([0-9.]+-[0-9.]+\))")


class _Column(NamedTuple):
    heading: str
    kind: str
    """`number`, `figure` (with an interval), `short`, `text`, or `long` (with a long word)."""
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
    headings = "".join(map(_heading, columns))
    head = f"<thead><tr>{headings}</tr></thead>" if any(table.columns) else ""
    needs = sum(column.narrowest + _GAP for column in columns) - _GAP
    wants = min(100, sum(column.widest + _GAP for column in columns))
    note = f'<p class="note">{escape(table.note)}</p>' if table.note else ""
    # A container query cannot read a variable, but its `em` is the container's font size.
    return f"""<section style="--wants:{wants:.1f}rem"><h2>{escape(table.title)}</h2>{note}
{_left_off(shown, len(cells)) if rest else ""}
<div class="table" style="font-size:{needs / 10:.2f}rem"><table>{head}{body}</table></div>
{f"<details><summary>Show all {len(cells):,} rows</summary></details>" if rest else ""}</section>
"""


def _column(heading: str, values: Sequence[object], cells: Sequence[str]) -> _Column:
    longest, word = max(map(_letters, cells)), max(map(_longest_word, cells))
    letters = max(word, min(longest / 4, _NARROWEST_PROSE), min(longest, _LONGEST_SHORT_TEXT))
    if not any(isinstance(value, str) for value in values):
        kind = "number"
    elif any(map(_WITH_INTERVAL.fullmatch, cells)):
        kind = "figure"
    elif word > _LONGEST_WORD:
        kind, letters = "long", _NARROWEST_PROSE
    elif max(map(len, cells)) <= _LONGEST_SHORT_TEXT:
        kind, letters = "short", longest
    else:
        kind = "text"
    narrowest = max(letters, min(_LONGEST_WORD, _longest_word(heading)))
    widest = max(narrowest, min(longest, _WIDEST_PROSE))
    return _Column(heading, kind, _LETTER * narrowest, _LETTER * widest)


def _letters(text: str) -> float:
    """A text's width, in ordinary letters."""
    return sum(map(_width, text))


def _width(letter: str) -> float:
    if east_asian_width(letter) in ("W", "F") or letter in "MWmw%":
        return 1.7
    return 0.7 if letter in " .,:-()ijl" else 1.3 if letter.isupper() else 1.05


def _longest_word(text: str) -> float:
    """A line may break at a space, or after a hyphen or an equals sign."""
    return max(map(_letters, _WORD.findall(text)), default=0)


def _heading(column: _Column) -> str:
    is_long = _longest_word(column.heading) > _LONGEST_WORD
    # A little under the estimate, so that a column that needs more can take it.
    style = f"min-width:{0.85 * column.narrowest:.1f}rem"
    kinds = f"{column.kind} long" if is_long else column.kind
    return f'<th class="{kinds}" scope="col" style="{style}">{_text(column.heading)}</th>'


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
    return f"<bdi>{escape(text).replace('=', '=<wbr>')}</bdi>" if text else ""


def _left_off(shown: int, total: int) -> str:
    return (
        f'<p class="left-off">The first {shown} of {total:,} rows; {total - shown:,} are left off.'
        f" To print them too, press “Show all {total:,} rows” on the page.</p>"
    )
