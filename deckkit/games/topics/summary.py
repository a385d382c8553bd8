"""The topic game in brief: how long it takes, its reference card, and what one game needs."""

from deckkit.deck.model import Deck
from deckkit.games.age_and_length import age_and_length
from deckkit.games.topics import pads
from deckkit.games.topics.rules.constants import FEWEST_PLAYERS
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.kit import EveningNeeds
from deckkit.layout.parts import Part
from deckkit.layout.reference_card import reference_card

_AGE = 8
_EVENING_PLAYERS = 5


def table_values(deck: Deck, players: int) -> Values:
    """The blanks of the rule sheet that depend on how many can play."""
    each = pads.pads_each(deck, players)
    lengths = (_minutes(deck, count) for count in (min(FEWEST_PLAYERS, players), players))
    return {
        "chip_count": players,
        "small_table": players <= FEWEST_PLAYERS,
        "pads_each": each,
        "short_of_pads": each < pads.pads_needed(deck, players),
        **age_and_length(deck, _AGE, *lengths),
    }


def _minutes(deck: Deck, players: int) -> float:
    """A fit to what `simulate` finds. Once players start to be eliminated, rounds add less."""
    rounds, before_any_leave = players * deck.rules["laps"], 1.6 * deck.rules["tokens"]
    if deck.rules["elimination"] == "on" and rounds > before_any_leave:
        rounds = before_any_leave * (rounds / before_any_leave) ** 0.6
    writing = pads.share_of_lists(deck) * deck.rules["seconds"] / 60
    return float(rounds * (0.3 + 0.32 * players + writing))


def reference(context: LayoutContext) -> Part | str:
    leaving = ["reference_elimination"] if context.deck.rules["elimination"] == "on" else []
    rounds = [["reference_list"], ["reference_go"]]
    steps = [["reference_start"], *rounds, ["reference_pay", *leaving], ["reference_win"]]
    return reference_card(context, steps, ("1", "2a", "2b"))


def evening(deck: Deck) -> EveningNeeds:
    """A card for every roll (T34), and a fresh one for a tiebreak (T38)."""
    players = min(_EVENING_PLAYERS, deck.components["chips"])
    tokens = min(deck.components["tokens"], players * deck.rules["tokens"])
    pieces = {"chips": players, "tokens": tokens, "pads": players * pads.pads_each(deck, players)}
    values = {**table_values(deck, players), "token_count": tokens}
    return EveningNeeds(players, players * deck.rules["laps"] + 1, pieces, lambda _: values)
