"""The trait game in brief: how long it takes, its reference card, and what one game needs."""

import math

from deckkit.deck.model import Deck
from deckkit.games.age_and_length import age_and_length
from deckkit.games.traits.rules.sides import (
    HAND,
    MOST_SIDES,
    STARTING_TOKENS,
    TURNED_UP_A_SIDE,
    sure_target,
)
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.kit import EveningNeeds
from deckkit.layout.parts import Part
from deckkit.layout.reference_card import reference_card

_AGE = 10
_EVENING_SIDES = 4
# The minutes that `simulate` finds for each card of the target, with two sides and with six.
_PACES = {"keep": (1.05, 1.3), "discard": (1.65, 2.4), "fair": (1.05, 1.85)}


def table_values(deck: Deck, sides: int = MOST_SIDES) -> Values:
    """The blanks of the rule sheet that depend on how many can play."""
    quick, slow = _PACES["fair" if deck.rules["fair_turns"] == "on" else deck.rules["rows"]]
    slow = quick + (slow - quick) * (sides - 2) / (MOST_SIDES - 2)
    lower = _lower_target(deck)
    target = lower or deck.rules["target"]
    return {
        "most_sides": sides,
        "most_people": 2 * sides,
        "lower_target": lower,
        **age_and_length(deck, _AGE, quick * target, slow * target),
    }


def _lower_target(deck: Deck) -> int:
    """What to play to if the game's cards may run out before its target is reached; else 0."""
    sure = sure_target((deck.chosen_from or deck).lineage[0].card_count)
    return sure if sure and sure < deck.rules["target"] else 0


def reference(context: LayoutContext) -> Part | str:
    rules = context.deck.rules
    is_fair = rules["fair_turns"] == "on"
    steps = [
        {"lay": True, "turn_up": is_fair},
        {"clear": True},
        {
            "name": True,
            "timer": rules["timer"] == "strict",
            "casual": rules["timer"] == "casual",
            "no_repeats": rules["repeat_names"] == "forbid",
        },
        {"draw": True, "sweep": is_fair or rules["rows"] == "discard"},
        {"win": not is_fair, "win_lap": is_fair},
    ]
    keys = [[f"reference_{key}" for key, holds in step.items() if holds] for step in steps]
    target = _lower_target(context.deck) or rules["target"]
    return reference_card(context, keys, target=target, hand=HAND, count=TURNED_UP_A_SIDE)


def evening(deck: Deck) -> EveningNeeds:
    """Enough cards that some side must reach the target (H31), as many of each colour.

    However low the target, there are enough to deal the hands and play a first turn.
    """
    sides, colours = _EVENING_SIDES, max(1, len(deck.colours))
    turned_up = TURNED_UP_A_SIDE if deck.rules["fair_turns"] == "on" else 0
    fewest = max(sides * (deck.rules["target"] - 1) + 1, sides * (HAND + turned_up + 1))
    # What each side starts with and one more, as in the usual kit.
    tokens = min(deck.components["tokens"], sides * (STARTING_TOKENS + 1))
    values = {**table_values(deck, sides), "token_count": tokens}
    return EveningNeeds(sides, colours * math.ceil(fewest / colours), {"tokens": tokens}, values)
