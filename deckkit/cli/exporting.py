"""`deckkit export`."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.decks import for_each_deck
from deckkit.cli.progress import ProgressBar
from deckkit.problems import counted

if TYPE_CHECKING:
    from deckkit.layout.kit import Kit


class Target(StrEnum):
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"


def export(
    decks: arguments.Decks = None,
    to: Annotated[
        Target, typer.Option(help="json is a whole game, for play; csv and xlsx are its cards.")
    ] = Target.JSON,
    expansions: arguments.With = None,
    tag: arguments.Tags = None,
    without_tag: arguments.WithoutTags = None,
    card: arguments.CardIds = None,
    sample: arguments.Sample = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace exported files that you have edited.")
    ] = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write them for other programs."""
    from deckkit.pipeline.exporting import export_data

    selection = arguments.selection(tag, without_tag, card, sample)

    def job(kits: Sequence["Kit"], progress: ProgressBar) -> None:
        chosen = selection.of([kit.studio.deck for kit in kits])
        count = counted(sum(deck.card_count for deck in chosen), "card")
        terminal.say(f"Wrote {export_data(chosen, to.value, out, force)}: {count}.")

    for_each_deck(decks, "exported", job, expansions)
