"""A Report as one web page, which needs no network and runs no script."""

import re
import sys
from collections.abc import Iterable
from html import escape
from typing import Any

import pygal
from pygal.style import Style
from pygal.view import View

from deckkit.core import bundled
from deckkit.core.reports import Chart, DataTable, Report

# pygal adds an import hook of a kind that Python now warns of at every later import.
sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__module__ != "pygal"]

SIGNATURE = '<meta name="generator" content="deckkit">'
# Okabe and Ito's, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a8000", "#555555")
_LONGEST_LABEL = 36
_IN_SIGHT = 19
_UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def page_bytes(report: Report) -> bytes:
    first, *others = (_section(*section) for section in report.sections.items())
    charts = "".join(_chart(chart, number) for number, chart in enumerate(report.charts))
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
    entries = "".join(f"<li>{_led(line)}</li>\n" for line in lines)
    return f"<section><h2>{escape(heading)}</h2><ul>{entries}</ul></section>\n"


def _led(line: str) -> str:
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
    count = f" <small>{len(table.rows):,} rows; scroll for the rest</small>" * (
        len(table.rows) > _IN_SIGHT
    )
    return f"<section><h2>{escape(table.title)}{count}</h2>{body}</section>\n"


def _chart(chart: Chart, number: int) -> str:
    ranking, curve = chart.kind == "ranking", chart.kind == "curve"
    top = max(high for points in chart.series.values() for _, _, high in points)
    drawing = (pygal.HorizontalBar if ranking else pygal.Line if curve else pygal.Bar)(
        width=560,
        height=70 + 26 * len(chart.labels) if ranking else 320,
        js=[],
        disable_xml_declaration=True,
        show_legend=len(chart.series) > 1,
        legend_at_bottom=True,
        legend_at_bottom_columns=2,
        truncate_legend=-1,
        truncate_label=_LONGEST_LABEL,
        show_dots=len(chart.labels) == 1,
        range=(0, min(1, 1.05 * max(top, chart.level or 0, 0.01))),
        max_scale=7,
        x_labels_major_count=8 if curve else None,
        show_minor_x_labels=not curve,
        margin=10,
        margin_right=24,
        value_formatter=lambda value: f"{100 * value:.3g}%",
        style=Style(
            background="transparent",
            plot_background="transparent",
            foreground="#3a4050",
            guide_stroke_color="#dfe2e9",
            major_guide_stroke_color="#dfe2e9",
            guide_stroke_dasharray="none",
            major_guide_stroke_dasharray="none",
            colors=_COLOURS,
            opacity=1,
            font_family="system-ui, sans-serif",
            label_font_size=13,
            major_label_font_size=13,
            legend_font_size=13,
            ci_colors=["#1e2230"] * len(chart.series),
        ),
    )
    # Left alone it is random, and the same report would not give the same bytes.
    drawing.uuid = str(number)
    step = -1 if ranking else 1
    drawing.x_labels = [_UNSHOWABLE.sub("\ufffd", label) for label in chart.labels[::step]]
    for name, points in chart.series.items():
        values: list[Any] = [
            value if curve else {"value": value, "ci": {"low": low, "high": high}}
            for value, low, high in points[::step]
        ]
        drawing.add(_UNSHOWABLE.sub("\ufffd", name), values)
    if chart.level is not None:
        drawing.add_xml_filter(lambda root: _with_level(root, drawing, chart))
    svg = re.sub(
        r"<script.*?(</script>|/>(?=</defs>))|<!--.*?-->",
        "",
        drawing.render(is_unicode=True),
        flags=re.DOTALL,
    )
    key = (
        "" if curve else f"<p>Whiskers are 95% intervals. The dashed line is {chart.level_is}.</p>"
    )
    return f"<figure><figcaption>{escape(chart.title)}</figcaption>{svg}{key}</figure>\n"


def _with_level(root: Any, drawing: Any, chart: Chart) -> Any:
    """A dashed line across the bars."""
    view = drawing.view
    if chart.kind == "ranking":
        path = f"M{View.x(view, chart.level):.1f} 0 v{view.height:.1f}"
    else:
        path = f"M0 {view.y(chart.level):.1f} h{view.width:.1f}"
    style = "stroke:#b8260f;stroke-width:1.5;stroke-dasharray:5 4;fill:none"
    drawing.svg.node(drawing.nodes["overlay"], "path", d=path, style=style)
    return root
