"""`deckkit print`."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.decks import for_each_deck
from deckkit.cli.progress import ProgressBar
from deckkit.problems import Refusal, counted, listed

if TYPE_CHECKING:
    from deckkit.layout.kit import Kit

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
    tag: arguments.Tags = None,
    without_tag: arguments.WithoutTags = None,
    card: arguments.CardIds = None,
    sample: arguments.Sample = None,
    changed_since: arguments.ChangedSince = None,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write each as one PDF: guide, rules, cards and pieces."""
    from deckkit.pipeline.checking import load_kit
    from deckkit.pipeline.printing import Order, print_kit
    from deckkit.sheets.paper import Setup, find_paper

    setup = Setup(arguments.parsed("--sheet", find_paper, sheet), layout.value)
    parts = arguments.words("--only", only, PARTS)
    lacking: list[Refusal] = []
    written: list[Path | None] = []
    old = load_kit(changed_since) if changed_since else None
    order = Order(parts, arguments.selection(tag, without_tag, card, sample), old)

    def job(kits: Sequence["Kit"], progress: ProgressBar) -> None:
        (kit,) = kits
        if parts and set(parts).isdisjoint(kit.part_names):
            message = f"{kit.studio.deck.id} has no {listed(parts)}"
            lacking.append(Refusal(message, f"its parts are {listed(kit.part_names, 'and')}"))
            return
        printed = print_kit(kit, setup, order, out, progress)
        progress.clear()
        for warning in printed.warnings:
            terminal.warn(warning)
        if printed.outdated:
            ids = listed(printed.outdated[:40], "and") + " and more" * (len(printed.outdated) > 40)
            terminal.say(f"Take these out of the printed deck: {ids}.", err=True)
        cards = f"{counted(printed.cards, 'card')} on " if old or order.selection.words else ""
        sheets = f"{cards}{counted(printed.sheets, 'sheet')} of {setup.paper.name}"
        unchanged = f"No card of {kit.studio.deck.id} needs printing, so nothing was written."
        terminal.say(f"Wrote {printed.path}: {sheets}." if printed.path else unchanged)
        written.append(printed.path)

    for_each_deck(decks, "printed", job)
    if lacking and not written:
        raise lacking[0]
    for refusal in lacking:
        terminal.warn(refusal.message)
