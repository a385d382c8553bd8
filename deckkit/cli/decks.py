"""Running a command over several decks, so that one deck's errors do not stop the others."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import DeckError, Diagnostic, Refusal, counted, listed
from deckkit.core.progress import quietly

if TYPE_CHECKING:
    from deckkit.api.checking import Checked
    from deckkit.core.progress import Progress
    from deckkit.layout.context import LayoutOptions
    from deckkit.layout.kit import Kit

Result = TypeVar("Result")


def tally(problems: Sequence[Diagnostic]) -> str:
    counts = {kind: sum(p.severity == kind for p in problems) for kind in ("error", "warning")}
    return listed((counted(n, kind) for kind, n in counts.items() if n), "and") or "no problems"


def for_each_deck(
    names: Sequence[str] | None,
    done: str,
    job: Callable[[Sequence["Kit"], "Progress"], Result],
    deliver: Callable[[Result], None],
    expansions: Sequence[str] | None = None,
    *,
    warnings: bool = True,
    finish: "LayoutOptions | None" = None,
    overlap: bool = False,
) -> None:
    """Do `job` for each deck that has no errors, or once for a deck and its expansions.

    With `overlap`, which is for a job that writes nothing, it may run while the next deck is
    checked. Exits with 1 unless every result was delivered.
    """
    from deckkit.api import checking
    from deckkit.core.workers import ForkedJob

    paths, missing = ([], []) if expansions else arguments.deck_paths(names)
    terminal.show_problems(missing, err=True)
    delivered, waiting = [not missing], list[ForkedJob[Result]]()

    def collect(work: Callable[[], Result]) -> None:
        try:
            result = work()
            progress.clear()
            deliver(result)
        except (DeckError, Refusal) as error:
            progress.clear()
            terminal.show_failure(error)
            delivered.append(False)

    def collect_waiting() -> None:
        while waiting:
            with waiting.pop() as errand:
                collect(errand.result)

    with ProgressBar() as progress:
        if expansions:
            base = _base(names, expansions)
            groups: Iterable[list[Checked]] = [checking.check_together(base, expansions, progress)]
        else:
            groups = ([checked] for checked in checking.check_all(paths, progress, finish))
        for number, group in enumerate(groups, 1):
            collect_waiting()
            progress.clear()
            if not (kits := _kits(group, done, warnings)):
                delivered.append(False)
            elif overlap and number < len(paths) and checking.is_large(kits[0].deck):
                waiting.append(ForkedJob(partial(job, kits, quietly)))
            else:
                collect(partial(job, kits, progress))
        collect_waiting()
    if not all(delivered):
        raise typer.Exit(1)


def _kits(group: Sequence["Checked"], done: str, warnings: bool) -> list["Kit"]:
    """Show their problems. There are no kits unless every deck has one."""
    for path, problems, kit in group:
        if warnings or not kit:
            terminal.show_problems(problems, err=True)
        if not kit:
            terminal.say(f"{path}: {tally(problems)}; not {done}.", err=True)
    kits = [checked.kit for checked in group if checked.kit]
    return kits if len(kits) == len(group) else []


def _base(names: Sequence[str] | None, expansions: Sequence[str]) -> str:
    from deckkit.api.checking import base_of

    if names and len(names) > 1:
        raise typer.BadParameter("name one base deck, and repeat --with", param_hint="--with")
    return names[0] if names else base_of(expansions[0])
