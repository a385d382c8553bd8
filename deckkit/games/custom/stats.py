"""What `stats` says of a deck with its own fields."""

from collections.abc import Iterator, Sequence

from deckkit.core.reports import DataTable
from deckkit.deck.model import Card, Deck


def figures(deck: Deck, cards: Sequence[Card]) -> Iterator[DataTable]:
    counts = [(key, sum(card.copies for card in cards if key in card.texts)) for key in deck.fields]
    yield DataTable("fields", "Cards by field", ("Field", "Cards"), counts)
