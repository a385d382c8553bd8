"""Imported rows to cards with their own fields: each row is one already."""

from collections.abc import Sequence

from deckkit.deck.model import Card
from deckkit.tabular.entries import Entry, ImportedCards
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.repeats import merged


def make_cards(
    entries: list[Entry], colours: list[str], earlier: Sequence[Card], grid: CellGrid
) -> ImportedCards:
    return ImportedCards(merged(entries, grid), [])
