"""The trait game in brief: how long it takes, its reference card, and what one game needs."""

import math

from deckkit.deck.labels import has_worded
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


def table_values(deck: Deck, cards: int, sides: int = MOST_SIDES) -> Values:
    """The blanks of the rule sheet that depend on how many can play, and with how many cards."""
    quick, slow = _PACES["fair" if deck.rules["fair_turns"] == "on" else deck.rules["rows"]]
    slow = quick + (slow - quick) * (sides - 2) / (MOST_SIDES - 2)
    target, may_run_out = deck.rules["target"], _may_run_out(deck, cards, sides)
    # A game also ends once every card is scored (H32).
    lengths = quick * min(target, cards / 2), slow * min(target, cards / sides)
    return {
        "most_sides": sides,
        "most_people": 2 * sides,
        "may_run_out": may_run_out,
        "lower_target": (sure_target(cards) or 0) if may_run_out else 0,
        **age_and_length(deck, _AGE, *sorted(lengths)),
    }


def cards_in_game(deck: Deck) -> int:
    return (deck.chosen_from or deck).lineage[0].card_count


def _may_run_out(deck: Deck, cards: int, sides: int) -> bool:
    """Whether every card could be scored with each side still short of the target (H31)."""
    return bool(sides * (deck.rules["target"] - 1) >= cards)


def reference(context: LayoutContext) -> Part | str:
    rules = context.deck.rules
    is_fair = rules["fair_turns"] == "on"
    may_run_out = _may_run_out(context.deck, cards_in_game(context.deck), MOST_SIDES)
    # An author who has worded the card need not word this too.
    may_run_out &= has_worded(context.deck, ["reference_run_out"]) or not has_worded(
        context.deck, ["reference_win_lap" if is_fair else "reference_win"]
    )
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
        {"win": not is_fair, "win_lap": is_fair, "run_out": may_run_out},
    ]
    keys = [[f"reference_{key}" for key, holds in step.items() if holds] for step in steps]
    return reference_card(context, keys, hand=HAND, count=TURNED_UP_A_SIDE)


def evening(deck: Deck) -> EveningNeeds:
    """Enough cards that some side must reach the target (H31), as many of each colour.

    However low the target, there are enough to deal the hands and play a first turn.
    """
    sides, colours = _EVENING_SIDES, max(1, len(deck.colours))
    turned_up = TURNED_UP_A_SIDE if deck.rules["fair_turns"] == "on" else 0
    fewest = max(sides * (deck.rules["target"] - 1) + 1, sides * (HAND + turned_up + 1))
    # What each side starts with and one more, as in the usual kit.
    tokens = min(deck.components["tokens"], sides * (STARTING_TOKENS + 1))

    def values(cards: int) -> Values:
        return {**table_values(deck, cards, sides), "token_count": tokens}

    return EveningNeeds(sides, colours * math.ceil(fewest / colours), {"tokens": tokens}, values)
