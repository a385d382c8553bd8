"""The cards that `deckkit new` starts a deck with. They are model-written."""

from itertools import cycle
from typing import Any

from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.model import Deck

_TRAITS = (
    "Can whistle",
    "Has freckles",
    "Owns a bicycle",
    "Gets up early",
    "Tells bad jokes",
    "Afraid of spiders",
    "Sings in the shower",
    "Keeps a diary",
    "Loves gardening",
    "Has climbed a mountain",
    "Collects something",
    "Can juggle",
)
# An expansion must repeat no words of its base, which may be a new deck or a starter.
_MORE_TRAITS = (
    "Can skate",
    "Has dimples",
    "Owns a boat",
    "Reads in bed",
    "Hums while working",
    "Afraid of heights",
    "Writes letters",
    "Bakes bread",
    "Loves puzzles",
    "Has run a race",
    "Forgets names",
    "Can knit",
)


def example_cards(base: Deck | None) -> list[dict[str, Any]]:
    """As many cards as can be shared evenly among the colours."""
    colours = list(base.colours) if base else DEFAULT_KEYS
    traits = _MORE_TRAITS if base else _TRAITS
    count = len(traits) - len(traits) % len(colours)
    return [{colour: trait} for colour, trait in zip(cycle(colours), traits[:count])]
