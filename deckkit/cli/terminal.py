"""Writing to the terminal. Users' text is only ever text here: no markup, no control codes."""

import io
import os
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Sequence

import typer

from deckkit.problems import DeckError, Diagnostic, Refusal

_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST_SOURCE = 100
_MOST_OF_A_KIND = 20


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a character gets its code, not a crash.
            stream.reconfigure(errors="backslashreplace")


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda match: " " if match[0] == "\t" else "\ufffd", text)


def say(text: str, err: bool = False) -> None:
    _write(safe(text), err)


def _write(text: str, err: bool) -> None:
    typer.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def width(text: str) -> int:
    """How many columns `text` takes up."""
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def warn(message: str) -> None:
    _write(f"{_severity('warning')} {safe(message)}", err=True)


def show_failure(error: DeckError | Refusal) -> None:
    if isinstance(error, DeckError):
        show_problems(error.problems, err=True)
    else:
        _write(f"{_severity('error')} {safe(error.message)}\n{_hint(error.hint)}", err=True)


def show_problems(problems: Sequence[Diagnostic], err: bool = False) -> None:
    """Every error, and enough of each kind of warning to act on."""
    seen: Counter[str] = Counter()
    for problem in problems:
        seen[problem.code] += problem.severity == "warning"
        if seen[problem.code] <= _MOST_OF_A_KIND:
            _write(_described(problem), err)
    for code, count in seen.items():
        if count > _MOST_OF_A_KIND:
            more = f"{count - _MOST_OF_A_KIND:,} more [{code}] warnings"
            say(f"... and {more}; validate --format json lists them all\n", err)


def _described(problem: Diagnostic) -> str:
    where = typer.style(safe(f"{problem.file}:{problem.line}:{problem.column}:"), bold=True)
    lines = [f"{where} {_severity(problem.severity)} {safe(problem.message)} [{problem.code}]"]
    if problem.source.strip():
        start = max(0, problem.column - _WIDEST_SOURCE // 2) * (problem.column > _WIDEST_SOURCE)
        shown = safe(problem.source[start : start + _WIDEST_SOURCE])
        more = "..." if len(problem.source) > start + _WIDEST_SOURCE else ""
        indent = " " * width(shown[: problem.column - 1 - start])
        lines += [f"{problem.line:>6} | {shown}{more}", f"{'':>6} | {indent}^"]
    return "\n".join([*lines, _hint(problem.hint), ""])


def _severity(severity: str) -> str:
    return typer.style(f"{severity}:", fg=_COLOURS[severity], bold=True)


def _hint(hint: str) -> str:
    return f"  {typer.style('hint:', fg='cyan')} " + safe(hint).replace("\n", "\n" + " " * 9)
