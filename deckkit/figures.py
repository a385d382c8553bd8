"""A table of figures, which can be shown to a person or handed to a program."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Figures(NamedTuple):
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
