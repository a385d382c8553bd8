"""What `stats` says of a deck for the topic game."""

from collections.abc import Iterator, Sequence

from deckkit.core.reports import DataTable
from deckkit.deck.model import Card, Deck


def figures(deck: Deck, cards: Sequence[Card]) -> Iterator[DataTable]:
    different, laps = len(cards), deck.rules["laps"]
    yield DataTable(
        "games_before_repeat",
        "Games before a card comes up again",
        ("Players", "Cards a game", "Games"),
        [(players, players * laps, different // (players * laps)) for players in (3, 4, 6, 8)],
        "If you keep the used cards aside between games. A tiebreak takes one more card, and a"
        " game in which players are eliminated takes fewer.",
    )
