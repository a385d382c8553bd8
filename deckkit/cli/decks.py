"""Showing a job over several decks as it goes, for people or as JSON."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from deckkit.api.results import Result
from deckkit.cli import terminal
from deckkit.cli.arguments import Format
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import DeckError, Diagnostic, Refusal, counted, has_errors, listed

if TYPE_CHECKING:
    from deckkit.api.batch import Batch, HasResult, Step

Made = TypeVar("Made")


def tally(problems: Sequence[Diagnostic]) -> str:
    counts = {kind: sum(p.severity == kind for p in problems) for kind in ("error", "warning")}
    return listed((counted(n, kind) for kind, n in counts.items() if n), "and") or "no problems"


def deck_paths(names: Sequence[str] | None) -> tuple[list[Path], list[Diagnostic]]:
    """The files meant, and a problem for each name that means none."""
    from deckkit.api.finding import find_decks

    found = find_decks(names or ())
    for note in found.notes:
        terminal.say(note, err=True)
    return found.paths, found.problems


def batch_of(
    names: Sequence[str] | None, expansions: Sequence[str] | None = None
) -> tuple["Batch", list[Diagnostic]]:
    from deckkit.api.batch import Batch, base_for

    if expansions:
        return base_for(names or (), expansions), []
    paths, missing = deck_paths(names)
    return Batch(paths), missing


def show_steps(
    steps: Iterable["Step[Made]"],
    missing: Sequence[Diagnostic],
    progress: ProgressBar,
    verb: str,
    show: Callable[[Made], None],
    warnings: bool = True,
) -> None:
    """Show each deck's problems, and then what was made of it. Exits with 1 if any failed."""
    from deckkit.api.batch import Done, Failed, Passed, Skipped

    terminal.show_problems(missing, err=True)
    failed = bool(missing)
    for step in steps:
        progress.clear()
        if isinstance(step, Done):
            show(step.made)
        elif isinstance(step, Skipped):
            terminal.warn(step.reason)
        elif isinstance(step, Failed):
            terminal.show_failure(step.error)
            failed = True
        elif not isinstance(step, Passed) and not step.kit:
            terminal.show_problems(step.problems, err=True)
            terminal.say(f"{step.path}: {tally(step.problems)}; not {verb}.", err=True)
            failed = True
        elif warnings:
            terminal.show_problems(step.problems, err=True)
    if failed:
        raise typer.Exit(1)


def show_steps_as_json(
    steps: Iterable["Step[HasResult]"], problems: Sequence[Diagnostic], progress: ProgressBar
) -> None:
    """Show every file and problem in one object. Exits with 1 if there are errors."""
    from deckkit.api.batch import step_result

    result = Result(problems=list(problems))
    for step in steps:
        result.add(step_result(step))
    progress.clear()
    _show_result(result)


@contextmanager
def failing_in(format: Format) -> Iterator[None]:
    """A program that asked for JSON gets it even when the job fails before it reaches a deck."""
    try:
        yield
    except (DeckError, Refusal) as error:
        if format is Format.TEXT:
            raise
        problems = error.problems if isinstance(error, DeckError) else [error.problem("(options)")]
        _show_result(Result(problems=problems))


def _show_result(result: Result) -> None:
    for note in result.notes:
        terminal.say(f"note: {note}", err=True)
    terminal.say(json.dumps(result.as_json(), indent=2))
    if has_errors(result.problems):
        raise typer.Exit(1)
