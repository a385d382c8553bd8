"""Imported rows to cards with their own fields: each row is one already."""

from collections.abc import Mapping, Sequence

from deckkit.deck.model import Card
from deckkit.tabular.entries import Entry, ImportedCards
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.repeats import merged

MOST_COLOURS = 12
MOST_TEXTS = 0
FIELDS: Mapping[str, str] | None = None


def deal(
    entries: list[Entry], colours: list[str], earlier: Sequence[Card], grid: CellGrid
) -> ImportedCards:
    return ImportedCards(merged(entries, grid), [])
