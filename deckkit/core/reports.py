"""Tables, charts and reports, which can be shown to a person or handed to a program."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class DataTable(NamedTuple):
    key: str
    """Its name in JSON."""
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
    """Fractions of 1, each with the two ends of its interval."""
    kind: str
    """share for upright bars, ranking for level ones, or curve."""
    level: float | None = None
    level_is: str = "an ordinary card's rate"


class Report(NamedTuple):
    title: str
    intro: str
    tables: Sequence[DataTable]
    charts: Sequence[Chart]
    sections: Mapping[str, Sequence[str]]
    """Plain sentences, under their headings."""
    data: dict[str, Any]
    """All of it, for a program."""
