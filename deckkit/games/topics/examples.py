"""The cards that `deckkit new` starts a deck with. They are model-written."""

from typing import Any

from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.model import Deck

_LISTS = (
    "Breakfast foods",
    "Kept in a glovebox",
    "Things with wings",
    "Heard in a library",
    "Packed for school",
    "Hard to spell",
    "Seen at a wedding",
    "Things that hatch",
    "Cakes",
    "Found in a rock pool",
    "Worn in the rain",
    "Reasons to phone home",
)
_GOES = ("Dog breeds", "Capital cities", "Words starting with B")
# An expansion must repeat no words of its base, which may be a new deck or a starter.
_MORE_LISTS = (
    "Kept in a biscuit tin",
    "Things that creak",
    "Seen from a bridge",
    "Played with a bat",
    "Sold by the dozen",
    "Hard to draw",
    "Heard in a storm",
    "Things with a hinge",
    "Sorts of nut",
    "Found in a barn",
    "Worn to bed",
    "Reasons to cheer",
)
_MORE_GOES = ("Rivers", "Cities in Asia", "Words starting with M")


def example_cards(base: Deck | None) -> list[dict[str, Any]]:
    colours = list(base.colours) if base else DEFAULT_KEYS
    lists = iter(_MORE_LISTS if base else _LISTS)
    goes = _MORE_GOES if base else _GOES
    return [{key: next(lists) for key in colours} | {"go": go} for go in goes]
