"""House rules that are given as options, such as `--rule target=10`."""

from collections.abc import Iterable, Mapping
from typing import Any

from deckkit import games
from deckkit.core.problems import Refusal, listed, quoted, suggest
from deckkit.deck.game_settings import house_rules
from deckkit.referee.exported_game import ExportedGame

_SWITCH = {"yes": "on", "true": "on", "no": "off", "false": "off"}


def with_house_rules(game: ExportedGame, switches: Iterable[str]) -> ExportedGame:
    """The game with each `key=value` in force. Raises Refusal for one that it does not allow."""
    rules = house_rules(games.find(game.kind).format)
    return game.with_rules(dict(_house_rule(rules, switch) for switch in switches))


def _house_rule(rules: Mapping[str, Any], switch: str) -> tuple[str, object]:
    key, _, value = (part.strip().lower() for part in switch.partition("="))
    key = key.replace("-", "_")
    if key not in rules:
        raise Refusal(f"this game has no house rule called {quoted(key)}", suggest(key, rules))
    if choices := rules[key].get("enum"):
        if (chosen := _SWITCH.get(value, value)) in choices:
            return key, chosen
        raise Refusal(f"{key} cannot be {quoted(value)}", f"use {listed(choices)}")
    least, most = rules[key]["minimum"], rules[key]["maximum"]
    if value.isdecimal() and len(value) < 9 and least <= int(value) <= most:
        return key, int(value)
    raise Refusal(f"{key} cannot be {quoted(value)}", f"use a whole number from {least} to {most}")
