"""A Report as one web page, which needs no network and runs no script."""

import re
from collections.abc import Iterable
from html import escape

from deckkit.core import bundled
from deckkit.core.reports import DataTable, Report
from deckkit.playtest.charts import figure

SIGNATURE = '<meta name="generator" content="deckkit">'
_ROWS_WITHOUT_SCROLLING = 19
_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def page_bytes(report: Report) -> bytes:
    first, *others = (_section(*section) for section in report.sections.items())
    charts = "".join(map(figure, report.charts))
    style = (bundled.TEMPLATES / "report.css").read_text(encoding="utf-8")
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
{SIGNATURE}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(report.title)}</title>
<style>{style}</style>
<header><h1>{escape(report.title)}</h1><p>{escape(report.intro)}</p></header>
<main>
{first}
<div class="charts">{charts}</div>
{"".join(_table(table) for table in report.tables if table.rows)}
{"".join(others)}
</main>
</html>
"""
    return _UNSHOWABLE.sub("\ufffd", page).encode()


def _section(heading: str, lines: Iterable[str]) -> str:
    entries = "".join(f"<li>{_with_bold_lead(line)}</li>\n" for line in lines)
    return f"<section><h2>{escape(heading)}</h2><ul>{entries}</ul></section>\n"


def _with_bold_lead(line: str) -> str:
    """A line as HTML, with an opening such as "4 players, rows=keep:" in bold."""
    return re.sub(r"^(\d+ players[^:]*:)", r"<b>\1</b>", escape(line))


def _table(table: DataTable) -> str:
    kinds = ["" if isinstance(value, str) else ' class="number"' for value in table.rows[0]]

    def row(cells: Iterable[str], tag: str) -> str:
        pairs = zip(cells, kinds, strict=True)
        return (
            "<tr>"
            + "".join(f"<{tag}{kind}><bdi>{escape(cell)}</bdi></{tag}>" for cell, kind in pairs)
            + "</tr>\n"
        )

    rows = "".join(row(cells, "td") for cells in table.as_text())
    body = (
        f'<div class="scrolls" tabindex="0"><table>{row(table.columns, "th")}{rows}</table></div>'
    )
    heading = escape(table.title)
    if len(table.rows) > _ROWS_WITHOUT_SCROLLING:
        heading += f" <small>{len(table.rows):,} rows; scroll for the rest</small>"
    return f"<section><h2>{heading}</h2>{body}</section>\n"
