"""Writing to the terminal. Users' text is only ever text here: no markup, no control codes."""

import io
import os
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import typer

from deckkit.core.problems import DeckError, Diagnostic, Refusal
from deckkit.core.reports import DataTable, Report

_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST_SOURCE = 100
_MOST_OF_A_KIND = {"error": 50, "warning": 10}
_MOST_ROWS = 40
_WIDEST_CELL = 60


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (open to the end)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that cannot show a character gets its code, not a crash.
            stream.reconfigure(errors="backslashreplace")


def give_up(error: OSError) -> None:
    """Report trouble that no command expects, such as a full disk under its redirected output."""
    with suppress(OSError):
        reason = f"{error.filename or 'cannot go on'}: {(error.strerror or str(error)).lower()}"
        show_failure(Refusal(reason, "check the disk, and any file that the output is sent to"))
    # Or Python would try once more to write what is waiting, and fail aloud.
    _silence(1)
    _silence(2)


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda match: " " if match[0] == "\t" else "\ufffd", text)


def say(text: str, err: bool = False) -> None:
    _write(safe(text), err)


def _write(text: str, err: bool) -> None:
    try:
        typer.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)
    except BrokenPipeError:
        # Whoever stopped reading, as `head` does, still wants their files.
        _silence(2 if err else 1)


def _silence(descriptor: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def width(text: str) -> int:
    """How many columns `text` takes up."""
    from rich.cells import cell_len

    return cell_len(text)


def warn(message: str) -> None:
    _write(f"{_severity('warning')} {safe(message)}", err=True)


def show_figures(table: DataTable, most: int = _MOST_ROWS) -> None:
    if not table.rows:
        return
    _write(typer.style(safe(table.title), bold=True), err=False)
    for line in _table_lines(table, most):
        say(f"  {line}".rstrip())
    more = f"... and {len(table.rows) - most:,} more. " if len(table.rows) > most else ""
    for line in textwrap.wrap(more + table.note, 76):
        say(f"  {line}")
    say("")


def _table_lines(table: DataTable, most: int) -> list[str]:
    """The first rows in columns, with words to the left and figures to the right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table.grid(padding=(0, 2))
    for value in table.rows[0]:
        grid.add_column(justify="left" if isinstance(value, str) else "right", no_wrap=True)
    for row in (table.columns, *table.as_text()[:most]):
        grid.add_row(*(Text(" ".join(safe(cell).split())[:_WIDEST_CELL]) for cell in row))
    # Wide enough that no figure is ever cut short to fit.
    console = Console(width=len(table.columns) * 3 * _WIDEST_CELL)
    lines = console.render_lines(grid, pad=False)
    return ["".join(segment.text for segment in line) for line in lines]


def show_report(report: Report, most: int = _MOST_ROWS) -> None:
    _write(typer.style(safe(report.title), bold=True), err=False)
    say(textwrap.fill(report.intro, 79) + "\n")
    for table in report.tables:
        show_figures(table, most)
    for heading, lines in report.sections.items():
        _write(typer.style(heading, bold=True), err=False)
        for line in lines:
            say(
                textwrap.fill(
                    line,
                    79,
                    initial_indent="  - ",
                    subsequent_indent="    ",
                    break_long_words=False,
                    break_on_hyphens=False,
                )
            )
        say("")


def show_failure(error: DeckError | Refusal) -> None:
    if isinstance(error, DeckError):
        show_problems(error.problems, err=True)
    else:
        _write(f"{_severity('error')} {safe(error.message)}\n{_hint(error.hint)}", err=True)


def show_problems(problems: Sequence[Diagnostic], err: bool = False) -> None:
    """Show enough of each kind of problem to act on, and count the rest."""
    seen: Counter[tuple[str, str]] = Counter()
    for problem in problems:
        seen[kind := (problem.code, problem.severity)] += 1
        if seen[kind] <= _MOST_OF_A_KIND[problem.severity]:
            _write(_described(problem), err)
    for (code, severity), count in seen.items():
        if count > (most := _MOST_OF_A_KIND[severity]):
            more = f"{count - most:,} more [{code}] {severity}s"
            say(f"... and {more}; validate --format json lists them all\n", err)


def _described(problem: Diagnostic) -> str:
    where = typer.style(safe(f"{problem.file}:{problem.line}:{problem.column}:"), bold=True)
    lines = [f"{where} {_severity(problem.severity)} {safe(problem.message)} [{problem.code}]"]
    if problem.source.strip():
        start = problem.column - _WIDEST_SOURCE // 2 if problem.column > _WIDEST_SOURCE else 0
        shown = safe(problem.source[start : start + _WIDEST_SOURCE])
        more = "..." if len(problem.source) > start + _WIDEST_SOURCE else ""
        indent = " " * width(shown[: problem.column - 1 - start])
        lines += [f"{problem.line:>6} | {shown}{more}", f"{'':>6} | {indent}^"]
    return "\n".join([*lines, _hint(problem.hint), ""])


def _severity(severity: str) -> str:
    return typer.style(f"{severity}:", fg=_COLOURS[severity], bold=True)


def _hint(hint: str) -> str:
    return f"  {typer.style('hint:', fg='cyan')} " + safe(hint).replace("\n", "\n" + " " * 9)
