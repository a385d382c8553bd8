"""Draws a Chart as an HTML figure, which templates/report.css lays out.

Bars and lines are an SVG of 100 by 100 units, stretched to fill the plot. All the text is HTML
around it, so that on a narrow screen it wraps instead of shrinking.
"""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from deckkit.core.reports import Chart

# The first five are Okabe and Ito's hues, which colour-blind readers can tell apart. All are of a
# middle lightness, so that they show on a white page and on a dark one.
_COLOURS = (
    *("#1f7fc4", "#cc8400", "#009e73", "#c9699f", "#d55e00", "#858a94"),
    *("#8a6be0", "#8a8000", "#1a9fb5", "#e0485a", "#a67655", "#5aa030"),
)
# So that lines can be told apart in black and white, and where one lies on another.
_LINE_STYLES = ("solid", "dashed", "dotted")
_TICK_STEPS = (1, 2, 5, 10, 20)
_MOST_STEPS = 6
_MOST_CURVE_LABELS = 8
# About as many letters as fit side by side under a plot on a phone.
_LETTERS_ACROSS = 32
_BARS_ACROSS = 32


class _Plot(NamedTuple):
    """Turns figures into SVG coordinates, for bars that stand upright or lie sideways."""

    ticks: range
    """The percentages that are marked on the value axis, which ends at the last of them."""
    sideways: bool

    def point(self, across: float, value: float) -> str:
        """The point for a fraction `value`, at `across` of the way along the labels' axis."""
        along = 100 * value / self.ticks[-1]
        x, y = (along, across) if self.sideways else (across, 1 - along)
        return f"{100 * x:.2f},{100 * y:.2f}"

    def line(self, value: float, start: float = 0, end: float = 1) -> str:
        """The path of a line at `value`, parallel to the labels' axis."""
        return f"M{self.point(start, value)} L{self.point(end, value)}"


def figure(chart: Chart) -> str:
    plot = _Plot(_ticks(chart), _is_sideways(chart))
    shapes = list(_guides(plot))
    if chart.kind == "curve":
        shapes += _curves(chart, plot)
        layout, labels = "curve", _curve_labels(chart.labels)
    else:
        shapes += _bars(chart, plot)
        layout = "sideways" if plot.sideways else "upright"
        labels = "".join(f"<span><bdi>{escape(label)}</bdi></span>" for label in chart.labels)
    if chart.level is not None:
        # The backing keeps the dashes visible where they cross a dark bar.
        shapes.append(f'<path class="backing" d="{plot.line(chart.level)}"/>')
        shapes.append(f'<path class="level" d="{plot.line(chart.level)}"/>')
    ticks = "".join(f"<span>{tick}%</span>" for tick in plot.ticks)
    own_colours = ' data-colours="own"' if chart.colours else ""
    return f"""<figure{own_colours}><figcaption>{escape(chart.title)}</figcaption>
<div class="chart {layout}" style="--series:{len(chart.series)}">
<div class="ticks">{ticks}</div>
<div class="labels">{labels}</div>
<div class="plot"><svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
 aria-label="{escape(chart.title)}">
{"".join(shapes)}
</svg></div>
</div>
{_legend(chart)}{_note(chart)}</figure>
"""


def _ticks(chart: Chart) -> range:
    """Round percentages, from 0 to the first that is clear of every interval and the level."""
    highs = [high for points in chart.series.values() for _, _, high in points]
    top = min(100, 102 * max(*highs, chart.level or 0, 0.01))
    step = next(step for step in _TICK_STEPS if top <= step * _MOST_STEPS)
    return range(0, step * ceil(top / step) + 1, step)


def _is_sideways(chart: Chart) -> bool:
    """Whether bars lie sideways: in a ranking, or where they or their labels would not fit."""
    if chart.kind != "share":
        return chart.kind == "ranking"
    longest = max((len(word) for label in chart.labels for word in label.split()), default=0)
    count = len(chart.labels)
    return longest * count > _LETTERS_ACROSS or len(chart.series) * count > _BARS_ACROSS


def _colour(series: int) -> str:
    """The colour of a series. Each time that the palette runs out, it starts again darker."""
    repeats, place = divmod(series, len(_COLOURS))
    channels = bytes.fromhex(_COLOURS[place].removeprefix("#"))
    return "#" + bytes(round(channel * 0.6**repeats) for channel in channels).hex()


def _line_style(series: int) -> str:
    return _LINE_STYLES[series % len(_LINE_STYLES)]


def _guides(plot: _Plot) -> Iterator[str]:
    for tick in plot.ticks:
        yield f'<path class="guide" d="{plot.line(tick / 100)}"/>'
    yield f'<path class="axis" d="{plot.line(0)}"/>'


def _bars(chart: Chart, plot: _Plot) -> Iterator[str]:
    """A bar and its whisker for each figure. Those of one label are grouped in its slot."""
    slot = 1 / len(chart.labels)
    pitch = 0.8 * slot / len(chart.series)
    half_bar, half_cap = 0.45 * pitch, min(0.2 * pitch, 0.04 if plot.sideways else 0.015)
    for series, points in enumerate(chart.series.values()):
        for place, (value, low, high) in enumerate(points):
            middle = (place + 0.1) * slot + (series + 0.5) * pitch
            start, end = middle - half_bar, middle + half_bar
            outline = f"{plot.line(0, start, end)} {plot.point(end, value)}"
            outline += f" {plot.point(start, value)} Z"
            tooltip = f"<title>{value:.1%} ({low:.1%} to {high:.1%})</title>"
            fill = escape(chart.colours[place]) if chart.colours else _colour(series)
            yield f'<path class="bar" fill="{fill}" d="{outline}">{tooltip}</path>'
            stem = f"M{plot.point(middle, low)} L{plot.point(middle, high)}"
            caps = (plot.line(at, middle - half_cap, middle + half_cap) for at in (low, high))
            whisker = f"{stem} {' '.join(caps)}"
            if chart.colours:
                # A deck's colour may be the whisker's own.
                yield f'<path class="halo" d="{whisker}"/>'
            yield f'<path class="whisker" d="{whisker}"/>'


def _curves(chart: Chart, plot: _Plot) -> Iterator[str]:
    gaps = max(1, len(chart.labels) - 1)
    for series, points in enumerate(chart.series.values()):
        path = [plot.point(place / gaps, value) for place, (value, _, _) in enumerate(points)]
        # The line begins by repeating its first point, so that a lone point shows as a dot.
        look = f'stroke="{_colour(series)}" data-line="{_line_style(series)}"'
        yield f'<path class="line" {look} d="M{path[0]} L{" ".join(path)}"/>'


def _curve_labels(labels: Sequence[str]) -> str:
    """Evenly spaced labels, as many as there is room for, each under its point."""
    gaps, step = max(1, len(labels) - 1), ceil(len(labels) / _MOST_CURVE_LABELS)
    return "".join(
        f'<span style="left:{100 * place / gaps:.2f}%">{escape(labels[place])}</span>'
        for place in range(0, len(labels), step)
    )


def _legend(chart: Chart) -> str:
    if len(chart.series) < 2:
        return ""
    entries = "".join(
        f'<li style="--colour:{_colour(series)}" data-line="{_line_style(series)}">'
        f"<bdi>{escape(name)}</bdi></li>"
        for series, name in enumerate(chart.series)
    )
    return f'<ul class="legend">{entries}</ul>'


def _note(chart: Chart) -> str:
    sentences = []
    if chart.kind != "curve":
        sentences.append("Whiskers are 95% intervals.")
    if chart.level is not None:
        sentences.append(f"The dashed line is {escape(chart.level_is)}.")
    return f"<p>{' '.join(sentences)}</p>" if sentences else ""
