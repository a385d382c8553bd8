"""How many answer pads a player needs for a whole game."""

import math
from collections.abc import Sequence

from deckkit.deck.model import Deck
from deckkit.games.common import DIRECTIONS
from deckkit.theme.boxes import BoxSpec

# How many answers are written in 30 seconds, usually and at most. The bots write as many.
_USUAL_LIST, _LONGEST_LIST = 6, 8
# For a theme whose lines cannot be counted: the room that a written answer takes, in square points.
_ROOM_FOR_A_LINE = 2500
_MOST_PADS = 48
_TIMES_THROUGH_THE_PILE = 2


def pads_each(deck: Deck, players: int) -> int:
    """As many as are needed, unless a game would wear out its cards, or take a heap of paper."""
    rounds = (deck.chosen_from or deck).lineage[0].card_count * _TIMES_THROUGH_THE_PILE
    return max(1, min(pads_needed(deck, players, rounds), _MOST_PADS // players))


def pads_needed(deck: Deck, players: int, most_rounds: float = math.inf) -> int:
    """For a game in which nobody is eliminated (T34).

    The fronts hold the usual share of list rounds. With the backs, they hold the longest of lists
    on every roll.
    """
    rounds = min(players * deck.rules["laps"], most_rounds)
    pace = math.sqrt(deck.rules["seconds"] / 30)
    usual = rounds * share_of_lists(deck) * _USUAL_LIST * pace
    most = rounds * round(_LONGEST_LIST * pace) if usual else 0
    return math.ceil(round(max(usual, most / 2) / _lines_on_a_pad(deck), 6))


def share_of_lists(deck: Deck) -> float:
    """The share of rolls that start a list round."""
    return sum(face not in DIRECTIONS for face in deck.die) / max(1, len(deck.die))


def _lines_on_a_pad(deck: Deck) -> int:
    face = deck.theme.faces["pad"]
    by_area = face.size.width * face.size.height / _ROOM_FOR_A_LINE
    return _ruled_lines(face.boxes) or max(1, round(by_area))


def _ruled_lines(boxes: Sequence[BoxSpec]) -> int:
    """The most lines that any of these boxes holds: those that repeat downwards, in all."""

    def lines(box: BoxSpec) -> int:
        inner = _ruled_lines(box.boxes)
        if not isinstance(box.each, int) or box.pattern:
            return inner
        return box.each * (inner or not box.across)

    return max(map(lines, boxes), default=0)
