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
# An expansion starts with other words than a new base has, or they would all be repeats.
_MORE_LISTS = (
    "Kept in a biscuit tin",
    "Things that tick",
    "Seen from a bridge",
    "Played with a bat",
    "Comes in a jar",
    "Hard to draw",
    "Heard in a storm",
    "Things with a hinge",
    "Sorts of nut",
    "Found in a barn",
    "Worn to bed",
    "Reasons to cheer",
)
_MORE_GOES = ("Rivers", "Kinds of cheese", "Words starting with M")


def example_cards(base: Deck | None) -> list[dict[str, Any]]:
    colours = list(base.colours) if base else DEFAULT_KEYS
    lists = iter(_MORE_LISTS if base else _LISTS)
    goes = _MORE_GOES if base else _GOES
    return [{key: next(lists) for key in colours} | {"go": go} for go in goes]
