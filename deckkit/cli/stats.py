"""`deckkit stats`."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from deckkit.cli import arguments, terminal
from deckkit.cli.decks import for_each_deck
from deckkit.core.problems import counted
from deckkit.core.reports import DataTable

if TYPE_CHECKING:
    from deckkit.core.progress import Progress
    from deckkit.layout.kit import Kit

_Counted = tuple[str, int, list[DataTable]]


def stats(
    decks: arguments.Decks = None,
    expansions: arguments.With = None,
    format: arguments.FormatOption = arguments.Format.TEXT,
) -> None:
    """Count a deck's cards, and find its tightest texts and its impossible rows."""
    from deckkit.api import stats

    reports: list[dict[str, Any]] = []

    def job(kits: Sequence["Kit"], _: "Progress") -> _Counted:
        family = [kit.deck for kit in kits]
        name, count = "+".join(deck.id for deck in family), sum(d.card_count for d in family)
        return name, count, stats.stats(family)

    def show(result: _Counted) -> None:
        name, count, tables = result
        if format is arguments.Format.JSON:
            reports.append({"id": name, "cards": count} | {t.key: t.as_json() for t in tables})
            return
        terminal.say(f"{name}: {counted(count, 'card')}.\n")
        for table in tables:
            terminal.show_figures(table)

    try:
        for_each_deck(decks, "counted", job, show, expansions, warnings=False)
    finally:
        if reports:
            terminal.say(json.dumps({"decks": reports}, indent=2))
