"""Tables, charts and reports, which can be shown to a person or handed to a program."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class DataTable(NamedTuple):
    key: str
    """The table's name in JSON."""
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]
    note: str = ""
    shares: Sequence[str] = ()
    """The columns that hold fractions of 1."""

    def as_json(self) -> list[dict[str, Any]]:
        keys = [column.lower().replace(" ", "_") for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]

    def as_text(self) -> list[list[str]]:
        return [list(map(self._shown, self.columns, row)) for row in self.rows]

    def _shown(self, column: str, value: object) -> str:
        if value is None:
            return "-"
        if column in self.shares:
            return f"{value:.1%}"
        return f"{value:,g}" if isinstance(value, int | float) else str(value)


class Chart(NamedTuple):
    title: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[tuple[float, float, float]]]
    """For each series, a (value, low, high) for each label: a fraction of 1, and its interval."""
    kind: str
    """`share` for upright bars, `ranking` for sideways bars, or `curve` for lines."""
    level: float | None = None
    """The value at which a dashed line crosses the chart."""
    level_is: str = "an ordinary card's rate"
    """What the dashed line stands for, as the note under the chart puts it."""
    colours: Sequence[str] = ()
    """A hex code for each label's bar, in a chart of one series whose labels are colours."""


class Report(NamedTuple):
    title: str
    intro: str
    tables: Sequence[DataTable]
    charts: Sequence[Chart]
    sections: Mapping[str, Sequence[str]]
    """Plain sentences, under their headings."""
    data: dict[str, Any]
    """The whole report, as `--format json` gives it."""
