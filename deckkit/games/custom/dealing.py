"""Imported rows to cards with their own fields: each row is one already."""

from collections.abc import Mapping, Sequence

from deckkit.deck.importing.entries import Dealt, Entry
from deckkit.deck.importing.grid import Grid
from deckkit.deck.importing.repeats import merged
from deckkit.deck.model import Card

MOST_COLOURS = 12
MOST_TEXTS = 0
FIELDS: Mapping[str, str] | None = None


def deal(entries: list[Entry], colours: list[str], earlier: Sequence[Card], grid: Grid) -> Dealt:
    return Dealt(merged(entries, grid), [])
