"""`deckkit print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.progress import ProgressBar
from deckkit.cli.validating import tally
from deckkit.problems import Refusal, counted

PARTS = ("guide", "rules", "cards", "chips", "tokens", "die", "pads")


class Layout(StrEnum):
    FRONTS = "fronts"


def _papers() -> list[str]:
    from deckkit.sheets.paper import PAPERS

    return list(PAPERS)


def print_decks(
    decks: arguments.Decks = None,
    sheet: Annotated[
        str,
        typer.Option(
            metavar="PAPER",
            help="a4, letter, legal, a3, a5, tabloid, or WxH such as 200x300mm or 8x10in.",
            autocompletion=_papers,
        ),
    ] = "a4",
    layout: Annotated[Layout, typer.Option(help="fronts prints on one side.")] = Layout.FRONTS,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PART,...",
            help=f"Print just these parts: {', '.join(PARTS)}.",
            autocompletion=lambda: list(PARTS),
        ),
    ] = None,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write each as one PDF: guide, rules, cards and pieces."""
    from deckkit.pipeline.checking import check_all
    from deckkit.pipeline.printing import print_kit
    from deckkit.sheets.paper import Setup, find_paper

    setup = Setup(arguments.parsed("--sheet", find_paper, sheet), layout.value)
    parts = arguments.words("--only", only, PARTS)
    paths, missing = arguments.deck_paths(decks)
    terminal.show_problems(missing, err=True)
    failed, written = bool(missing), 0
    with ProgressBar() as progress:
        for checked in check_all(paths, progress):
            progress.clear()
            terminal.show_problems(checked.problems, err=True)
            if not checked.kit:
                terminal.say(f"{checked.path}: {tally(checked.problems)}; not printed.", err=True)
                failed = True
                continue
            if parts and len(paths) > 1 and set(parts).isdisjoint(checked.kit.part_names):
                terminal.say(f"{checked.kit.studio.deck.id} has none of those parts.", err=True)
                continue
            try:
                printed = print_kit(checked.kit, setup, parts, out, progress)
            except Refusal as refusal:
                progress.clear()
                terminal.show_refusal(refusal)
                failed = True
                continue
            progress.clear()
            for warning in printed.warnings:
                terminal.warn(warning)
            sheets = counted(printed.sheets, "sheet")
            terminal.say(f"Wrote {printed.path}: {sheets} of {setup.paper.name}.")
            written += 1
    if failed or not written:
        raise typer.Exit(1)
