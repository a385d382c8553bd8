"""Charts, whose shapes are read back against their own axes and compared with the figures."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from deckkit.core.reports import Chart
from deckkit.playtest.charts import figure

SERIES = {
    "one": [(0.3, 0.2, 0.45), (0, 0, 0.1), (0.62, 0.5, 0.7)],
    "two": [(0.11, 0.05, 0.3), (0.5, 0.41, 0.58), (0.25, 0.25, 0.25)],
}
FIGURES = [point for points in SERIES.values() for point in points]
BAR_KINDS = pytest.mark.parametrize("kind", ["share", "ranking"])


class Drawing:
    def __init__(self, chart):
        self.root = ElementTree.fromstring(figure(chart))
        self.sideways = bool(self.all("chart sideways"))
        self.ticks = [int(tick.removesuffix("%")) / 100 for tick in self.texts("ticks")]

    def all(self, name):
        return self.root.findall(f".//*[@class='{name}']")

    def texts(self, name):
        return ["".join(child.itertext()) for parent in self.all(name) for child in parent]

    def points(self, name):
        """Each shape's points: how far along the labels they are, and what the axis reads there."""
        return [
            [self._read(float(x), float(y)) for x, y in re.findall(r"([-\d.]+),([-\d.]+)", path)]
            for path in (shape.get("d") for shape in self.all(name))
        ]

    def values(self, name):
        return [[value for _, value in shape] for shape in self.points(name)]

    def _read(self, x, y):
        across, along = (y, x) if self.sideways else (x, 100 - y)
        return across / 100, along / 100 * self.ticks[-1]


def near(values):
    return pytest.approx(values, abs=1e-4)


@BAR_KINDS
def test_bars_run_from_zero_to_their_figures(kind):
    drawing = Drawing(Chart("", "abc", SERIES, kind))
    assert drawing.sideways == (kind == "ranking")
    assert drawing.values("bar") == [near([0, 0, value, value]) for value, _, _ in FIGURES]


@BAR_KINDS
def test_whiskers_span_their_intervals_in_the_middle_of_their_bars(kind):
    drawing = Drawing(Chart("", "abc", SERIES, kind))
    assert drawing.values("whisker") == [
        near([low, high, low, low, high, high]) for _, low, high in FIGURES
    ]
    for bar, whisker in zip(drawing.points("bar"), drawing.points("whisker"), strict=True):
        assert [whisker[0][0], whisker[1][0]] == near([(bar[0][0] + bar[1][0]) / 2] * 2)


@BAR_KINDS
def test_bars_stand_apart_by_their_labels_in_the_legends_colours(kind):
    drawing = Drawing(Chart("", "abc", SERIES, kind))
    assert (drawing.texts("labels"), drawing.texts("legend")) == ([*"abc"], [*SERIES])
    bars = drawing.points("bar")
    for place in range(3):
        sides = [across for bar in bars[place::3] for across, _ in bar[:2]]
        edges = [place / 3, *sides, (place + 1) / 3]
        assert edges == sorted(set(edges))
    one, two = (entry.get("style").split(":")[1] for entry in drawing.all("legend")[0])
    assert [bar.get("fill") for bar in drawing.all("bar")] == [one] * 3 + [two] * 3


@BAR_KINDS
def test_the_dashed_line_is_level_with_a_bar_of_its_value(kind):
    drawing = Drawing(Chart("", "abc", SERIES, kind, 0.3, "a fair share"))
    end = drawing.values("bar")[0][-1]
    assert drawing.points("level") == [[(0, end), (1, end)]]
    note = drawing.root.find("p").text
    assert note == "Whiskers are 95% intervals. The dashed line is a fair share."


@pytest.mark.parametrize("high", [0, 0.004, 0.06, 0.1, 0.31, 0.6, 0.99, 1])
@pytest.mark.parametrize("level", [None, 0.2])
def test_the_axis_holds_every_figure_and_has_a_guide_at_each_tick(high, level):
    drawing = Drawing(Chart("", "a", {"": [(0, 0, high)]}, "share", level))
    assert drawing.ticks[0] == 0 and max(high, level or 0) <= drawing.ticks[-1] <= 1
    assert 2 <= len(drawing.ticks) <= 7
    assert drawing.values("guide") == [near([tick, tick]) for tick in drawing.ticks]


@pytest.mark.parametrize("count", [1, 2, 8, 9, 61])
def test_a_curve_passes_through_its_figures_above_their_labels(count):
    values = [(number / count) ** 2 for number in range(1, count + 1)]
    labels = [str(number) for number in range(count)]
    drawing = Drawing(Chart("", labels, {"": [(value, 0, 1) for value in values]}, "curve"))
    line = drawing.points("line")[0][1:]
    assert [value for _, value in line] == near(values)
    (shown,) = drawing.all("labels")
    assert min(count, 5) <= len(shown) <= 8 and not drawing.all("legend")
    for label in shown:
        assert label.get("style") == f"left:{100 * line[int(label.text)][0]:.2f}%"


@pytest.mark.parametrize(("seats", "sideways"), [(8, False), (9, True), (30, True)])
def test_bars_lie_sideways_when_their_labels_would_not_fit_under_them(seats, sideways):
    labels = [f"Seat {seat + 1}" for seat in range(seats)]
    drawing = Drawing(Chart("", labels, {"": [(0.1, 0, 0.2)] * seats}, "share"))
    assert (drawing.sideways, drawing.texts("labels")) == (sideways, labels)


def test_series_outnumbering_the_palette_still_differ_in_colour():
    drawing = Drawing(Chart("", "abc", {str(n): SERIES["one"] for n in range(20)}, "curve"))
    assert len({line.get("stroke") for line in drawing.all("line")}) == 20


@pytest.mark.parametrize("kind", ["share", "ranking", "curve"])
def test_every_text_stays_text(kind):
    text = '"><b>&amp;</b>'
    series = {text: [(0.5, 0, 1)], "other": [(0.5, 0, 1)]}
    root = Drawing(Chart(text, [text], series, kind, 0.5, text)).root
    assert root.find(".//b") is None and "".join(root.itertext()).count(text) == 4


def test_importing_the_page_writer_adds_no_import_hook():
    code = (
        "import sys; a = [*sys.meta_path]; import deckkit.playtest.page; assert a == sys.meta_path"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
