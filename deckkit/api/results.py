"""A Result: what a job wrote, and what it found wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckkit.core.problems import Diagnostic

if TYPE_CHECKING:
    from deckkit.tabular.reading import ImportReading

_JSON_FIELDS = ("severity", "code", "file", "line", "column", "message", "hint")


@dataclass(frozen=True)
class Result:
    files: list[Path] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Advice on what to do with the files."""
    reading: "ImportReading | None" = None
    """What an import understood of its file."""

    def add(self, other: "Result") -> None:
        """Take in a later step's result. A problem that both have is kept once."""
        known = set(self.problems)
        self.files.extend(other.files)
        self.problems.extend(problem for problem in other.problems if problem not in known)
        self.notes.extend(other.notes)

    def as_json(self) -> dict[str, Any]:
        return {"files": list(map(str, self.files)), "problems": problems_json(self.problems)}


def problems_json(problems: Iterable[Diagnostic]) -> list[dict[str, Any]]:
    return [{key: getattr(problem, key) for key in _JSON_FIELDS} for problem in problems]
