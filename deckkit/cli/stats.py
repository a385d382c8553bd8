"""`deckkit stats`."""

import json
from typing import Any

from deckkit.cli import arguments, terminal
from deckkit.cli.decks import batch_of, show_steps
from deckkit.cli.progress import ProgressBar
from deckkit.core.workers import cores


def stats(
    decks: arguments.Decks = None,
    expansions: arguments.With = None,
    format: arguments.FormatOption = arguments.Format.TEXT,
) -> None:
    """Count a deck's cards, and find those that are too tight, too hard or too easy."""
    from deckkit.api.stats import DeckStats, count_decks

    reports: list[dict[str, Any]] = []

    def show(figures: DeckStats) -> None:
        if format is arguments.Format.JSON:
            reports.append(figures.as_json())
            return
        terminal.say(f"{figures.id}: {figures.summary}.\n")
        for table in figures.tables:
            terminal.show_figures(table)

    batch, missing = batch_of(decks, expansions)
    try:
        with ProgressBar() as progress:
            steps = count_decks(batch, progress, cores())
            show_steps(steps, missing, progress, "counted", show, warnings=False)
    finally:
        if reports:
            terminal.say(json.dumps({"decks": reports}, indent=2))
