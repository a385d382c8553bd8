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
_WORTH_SKIMMING = 500_000


def first_excess(text: str) -> tuple[Any, str] | None:
    """The parser's event that passes a limit, and the message. None leaves it to the reader."""
    if sum(map(text.count, ",:\n")) < _WORTH_SKIMMING:
        return None
    next_event = Loader(text).get_event
    outer_rooms: list[int] = []
    room, values = MOST_VALUES, 0
    with suppress(yaml.YAMLError):
        while event := next_event():
            if isinstance(event, yaml.NodeEvent):
                room, values = room - 1, values + 1
                if values > MOST_VALUES:
                    return event, TOO_MANY_VALUES
                if room < 0:
                    return event, TOO_LONG_A_LIST
                if isinstance(event, yaml.CollectionStartEvent):
                    outer_rooms.append(room)
                    room = MOST_CARDS if type(event) is yaml.SequenceStartEvent else MOST_VALUES
                    if len(outer_rooms) > DEEPEST:
                        return None
            elif isinstance(event, yaml.CollectionEndEvent):
                room = outer_rooms.pop()
    return None
