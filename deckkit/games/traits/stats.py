"""What `stats` says of a deck for the trait game."""

from collections.abc import Iterator, Sequence

from deckkit.core.reports import DataTable
from deckkit.deck.model import Card, Deck
from deckkit.games.traits.clashes import LONGEST_ROW, clash_chances
from deckkit.games.traits.rules.sides import HAND

# Simulated games take a little over one turn for each card of the target, at any size of table.
_TURNS_A_POINT = 1.2


def figures(deck: Deck, cards: Sequence[Card]) -> Iterator[DataTable]:
    turns = max(1, round(_TURNS_A_POINT * deck.rules["target"]))
    drawn = {sides: sides * (HAND + turns - 1) for sides in (3, 4, 6)}
    yield DataTable(
        "games_before_repeat",
        "Games before a card comes up again",
        ("Players", "Cards a game", "Games"),
        [(sides, count, len(cards) // count) for sides, count in drawn.items()],
        f"An estimate, for games of {turns} turns, if you keep the used cards aside between them.",
    )
    lengths = range(2, LONGEST_ROW + 1)
    columns = [f"Row of {length}" for length in lengths]
    rows = []
    for key in deck.colours:
        chances = clash_chances(card for card in cards if key in card.texts)
        rows.append([key, *(float(chances[n]) if n in chances else None for n in lengths)])
    yield DataTable(
        "facet_clashes",
        "Chance that a row holds two traits of one facet",
        ("Colour", *columns),
        rows,
        "Exact, for cards drawn at random. A dash means too few cards, or facets too tangled to"
        " count.",
        columns,
    )
