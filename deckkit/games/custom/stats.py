"""What `stats` says of a deck with its own fields."""

from collections.abc import Iterator, Sequence

from deckkit.deck.model import Card, Deck
from deckkit.figures import Figures


def figures(deck: Deck, cards: Sequence[Card]) -> Iterator[Figures]:
    counts = [(key, sum(card.copies for card in cards if key in card.texts)) for key in deck.fields]
    yield Figures("fields", "Cards by field", ("Field", "Cards"), counts)
