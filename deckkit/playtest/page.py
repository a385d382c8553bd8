"""A Report as one web page, which needs no network and runs no script."""

import re
from collections.abc import Iterable
from html import escape

from deckkit.core import bundled
from deckkit.core.reports import Report
from deckkit.playtest.charts import figure
from deckkit.playtest.page_tables import table_section

SIGNATURE = '<meta name="generator" content="deckkit">'
# Up to a colon in the first sentence, but not one inside quotes or in a place such as deck.yaml:12.
_LEAD = re.compile(r'(?:"[^"]*"|[^":.]|[:.](?! ))+:(?= )')
_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def page_bytes(report: Report) -> bytes:
    last = len(report.sections) - 1
    first, *others = (
        _section(heading, lines, is_small_print=0 < place == last)
        for place, (heading, lines) in enumerate(report.sections.items())
    )
    charts = "".join(map(figure, report.charts))
    style = (bundled.TEMPLATES / "report.css").read_text(encoding="utf-8")
    page = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
{SIGNATURE}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{escape(report.title)}</title>
<style>{style}</style>
<header><h1><bdi>{escape(report.title)}</bdi></h1><p>{escape(report.intro)}</p></header>
<main>
{first}
<div class="charts">{charts}</div>
{"".join(others[:-1])}
<div class="tables">{"".join(table_section(table) for table in report.tables if table.rows)}</div>
{"".join(others[-1:])}
</main>
</html>
"""
    return _UNSHOWABLE.sub("\ufffd", page).encode()


def _section(heading: str, lines: Iterable[str], is_small_print: bool) -> str:
    entries = "".join(
        f"<li>{escape(line) if is_small_print else _with_bold_lead(line)}</li>\n" for line in lines
    )
    kind = "small-print" if is_small_print else "findings"
    return f'<section class="{kind}"><h2>{escape(heading)}</h2><ul>{entries}</ul></section>\n'


def _with_bold_lead(line: str) -> str:
    """A line as HTML, with an opening such as "4 players, rows=keep:" in bold."""
    if not (lead := _LEAD.match(line)):
        return escape(line)
    return f"<b>{escape(lead[0])}</b>{escape(line[lead.end() :])}"
