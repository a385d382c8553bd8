"""Running a command over several decks, so that one deck's errors do not stop the others."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.progress import ProgressBar
from deckkit.problems import DeckError, Diagnostic, Refusal, counted, listed

if TYPE_CHECKING:
    from deckkit.layout.kit import Kit
    from deckkit.layout.studio import Finish
    from deckkit.pipeline.checking import Checked


def tally(problems: Sequence[Diagnostic]) -> str:
    counts = {kind: sum(p.severity == kind for p in problems) for kind in ("error", "warning")}
    return listed((counted(n, kind) for kind, n in counts.items() if n), "and") or "no problems"


def for_each_deck(
    names: Sequence[str] | None,
    done: str,
    job: Callable[[Sequence["Kit"], ProgressBar], None],
    expansions: Sequence[str] | None = None,
    warnings: bool = True,
    finish: "Finish | None" = None,
) -> None:
    """Do `job` for each deck that has no errors, or once for a deck and its expansions.

    Exits with 1 unless it was done for them all.
    """
    from deckkit.pipeline import checking

    paths, missing = ([], []) if expansions else arguments.deck_paths(names)
    terminal.show_problems(missing, err=True)
    failed = bool(missing)
    with ProgressBar() as progress:
        if expansions:
            base = _base(names, expansions)
            groups: Iterable[list[Checked]] = [checking.check_together(base, expansions, progress)]
        else:
            groups = ([checked] for checked in checking.check_all(paths, progress, finish))
        for group in groups:
            progress.clear()
            for path, problems, kit in group:
                if warnings or not kit:
                    terminal.show_problems(problems, err=True)
                if not kit:
                    terminal.say(f"{path}: {tally(problems)}; not {done}.", err=True)
            try:
                if len(kits := [checked.kit for checked in group if checked.kit]) == len(group):
                    job(kits, progress)
                    continue
            except (DeckError, Refusal) as error:
                progress.clear()
                terminal.show_failure(error)
            failed = True
    if failed:
        raise typer.Exit(1)


def _base(names: Sequence[str] | None, expansions: Sequence[str]) -> str:
    from deckkit.pipeline.checking import base_of

    if names and len(names) > 1:
        raise typer.BadParameter("name one base deck, and repeat --with", param_hint="--with")
    return names[0] if names else base_of(expansions[0])
