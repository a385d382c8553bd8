"""Whether YAML holds too much, found by skimming it, which is far quicker than reading it."""

from contextlib import suppress
from typing import Any

import yaml

from deckkit.core.limits import DEEPEST, MOST_CARDS
from deckkit.yamlfile.slips import Loader

MOST_VALUES = 2_400_000
"""The most values that a file may hold, which leaves room for the largest deck."""
TOO_MANY_VALUES = f"this file passes the limit of {MOST_VALUES:,} values"
TOO_LONG_A_LIST = f"this list passes the limit of {MOST_CARDS:,} cards or other entries"
TOO_DEEP = f"this is nested deeper than the limit of {DEEPEST}"
_TOO_MANY_IN_SETS = f"together, the sets pass the limit of {MOST_CARDS:,} cards"
_WORTH_SKIMMING = 500_000
_DEPTH_OF_A_SET = 3
"""It lies in the deck, and in its `sets`."""


def first_excess(text: str) -> tuple[Any, str] | None:
    """The parser's event that passes a limit, and the message. None leaves it to the reader."""
    if sum(map(text.count, ",:\n")) < _WORTH_SKIMMING:
        return None
    next_event = Loader(text).get_event
    outer: list[tuple[int, bool]] = []
    room, are_cards = MOST_VALUES, False
    values = cards = 0
    previous = None
    with suppress(yaml.YAMLError):
        while event := next_event():
            if isinstance(event, yaml.NodeEvent):
                room, values, cards = room - 1, values + 1, cards + are_cards
                if values > MOST_VALUES:
                    return event, TOO_MANY_VALUES
                if room < 0:
                    return event, TOO_LONG_A_LIST
                if cards > MOST_CARDS:
                    return event, _TOO_MANY_IN_SETS
                if isinstance(event, yaml.CollectionStartEvent):
                    is_list = type(event) is yaml.SequenceStartEvent
                    is_in_a_set = len(outer) == _DEPTH_OF_A_SET
                    outer.append((room, are_cards))
                    room = MOST_CARDS if is_list else MOST_VALUES
                    are_cards = (
                        is_list and is_in_a_set and getattr(previous, "value", "") == "cards"
                    )
                    if len(outer) > DEEPEST:
                        return None
            elif isinstance(event, yaml.CollectionEndEvent):
                room, are_cards = outer.pop()
            previous = event
    return None
