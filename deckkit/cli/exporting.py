"""`deckkit export`."""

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


def export(
    decks: arguments.Decks = None,
    to: Annotated[Target, typer.Option(help="json is a whole game, for play.")] = Target.JSON,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write them for other programs."""
    from deckkit.pipeline.exporting import export_json

    def job(kit: "Kit", progress: ProgressBar) -> None:
        deck = kit.studio.deck
        terminal.say(f"Wrote {export_json([deck], out)}: {counted(deck.card_count, 'card')}.")

    for_each_deck(decks, "exported", job)
