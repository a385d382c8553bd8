"""Problems as values: what is wrong, where, and what to do about it."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. The message names the fault and the hint names the fix."""

    severity: Severity
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str
    source: str = ""
    mended: str | None = None
    """The whole line as it should be, where there is no doubt of that."""

    def mending(self, line: str | None) -> "Diagnostic":
        return replace(self, mended=line)

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}"
        return f"{where}: {self.severity}: {self.message} [{self.code}]"


class DeckError(Exception):
    """The input cannot be used. `problems` says why."""

    def __init__(self, problems: Iterable[Diagnostic]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(Exception):
    """A request that cannot be met, where no line of a file is to blame."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def problem(self, file: object) -> Diagnostic:
        return whole_file(file).error("refused", self.message, self.hint)


@dataclass(frozen=True, eq=False)
class Source:
    """A file's name, as the user gave it, and its lines."""

    name: str
    lines: Sequence[str] = ()
    encoding: str = "utf-8"
    path: Path = Path()
    """The file's absolute path, which still holds if a program changes its working folder."""


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1

    @property
    def briefly(self) -> str:
        """As a table of figures names it: `deck.yaml:12`."""
        return f"{Path(self.source.name).name}:{self.line}"

    @property
    def typed_line(self) -> str:
        """The whole of its line; empty if it has none."""
        return "".join(self.source.lines[self.line - 1 : self.line])

    def error(self, code: str, message: str, hint: str) -> Diagnostic:
        return self._problem("error", code, message, hint)

    def warning(self, code: str, message: str, hint: str) -> Diagnostic:
        return self._problem("warning", code, message, hint)

    def _problem(self, severity: Severity, code: str, message: str, hint: str) -> Diagnostic:
        text = self.typed_line[:4000]
        name = self.source.name
        return Diagnostic(severity, code, name, self.line, self.column, message, hint, text)


def whole_file(file: object) -> Place:
    """The place of a problem for which no line is to blame: line 0."""
    return Place(Source(str(file)), 0, 0)


def has_errors(problems: Iterable[Diagnostic]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def quoted(text: str) -> str:
    """A user's text, short enough for a one-line message."""
    text = text.replace("\n", " ")
    return f'"{text}"' if len(text) <= 48 else f'"{text[:45]}..."'


def listed(words: Iterable[str], last: str = "or") -> str:
    *first, final = list(words) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def listed_up_to(most: int, words: Sequence[str]) -> str:
    """The first `most` words, and a count of any others: `a, b and 3 more`."""
    if len(words) <= most:
        return listed(words, "and")
    return listed([*words[:most], f"{len(words) - most:,} more"], "and")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for."""
    return _nearest(word[:80], tuple(choices))


@lru_cache(64)
def _nearest(word: str, choices: tuple[str, ...]) -> str | None:
    """The result is cached, since a slip on one card is often on thousands."""
    from difflib import get_close_matches

    by_spelling = {choice.casefold(): choice for choice in choices}
    found = get_close_matches(word.casefold(), by_spelling, n=1, cutoff=0.65)
    return by_spelling[found[0]] if found else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is not one of `choices`."""
    choices = list(choices)
    if match := nearest(word, choices):
        return f"did you mean {match}?"
    return f"use {listed(choices)}"


def shell_argument(name: object) -> str:
    """A file's name as it can be typed after a command, on one line."""
    text = re.sub(r"\s", " ", str(name))
    if " " in text:
        return f'"{text}"'
    # A backslash is Windows's, whose shells do not know single quotes.
    return text if "\\" in text or re.fullmatch(r"[\w@%+=:,./-]+", text) else shlex.quote(text)
