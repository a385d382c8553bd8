"""Running a command over several decks, so that one deck's errors do not stop the others."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.progress import ProgressBar
from deckkit.problems import DeckError, Diagnostic, Refusal, counted, listed

if TYPE_CHECKING:
    from deckkit.layout.kit import Kit


def tally(problems: Sequence[Diagnostic]) -> str:
    counts = {kind: sum(p.severity == kind for p in problems) for kind in ("error", "warning")}
    return listed((counted(n, kind) for kind, n in counts.items() if n), "and") or "no problems"


def for_each_deck(
    names: Sequence[str] | None, done: str, job: Callable[["Kit", ProgressBar], None]
) -> None:
    """Do `job` for each deck that has no errors. Exits with 1 unless it was done for them all."""
    from deckkit.pipeline.checking import check_all

    paths, missing = arguments.deck_paths(names)
    terminal.show_problems(missing, err=True)
    failed = bool(missing)
    with ProgressBar() as progress:
        for checked in check_all(paths, progress):
            progress.clear()
            terminal.show_problems(checked.problems, err=True)
            if not checked.kit:
                terminal.say(f"{checked.path}: {tally(checked.problems)}; not {done}.", err=True)
                failed = True
                continue
            try:
                job(checked.kit, progress)
            except (DeckError, Refusal) as error:
                progress.clear()
                terminal.show_failure(error)
                failed = True
    if failed:
        raise typer.Exit(1)
