"""The schemas of one game's decks, put together from deck.schema.json and the game's format."""

from functools import cache
from typing import Any

from deckkit.deck.format import CARD_SETTINGS, DeckFormat
from deckkit.yamlfile.schema import Rule, Schema, load_schema, resolved

_FORBIDDEN: Rule = {"not": {}}


@cache
def settings_schema(format: DeckFormat | None, games: tuple[str, ...]) -> Schema:
    """The schema of all but the cards, which are checked one by one.

    `format` is None for a deck that names none of `games`.
    """
    rule = {key: value for key, value in _published().items() if key != "allOf"}
    settings = rule["properties"] = dict(rule["properties"])
    if format:
        for key, extra in _own_settings(format).items():
            settings[key] = extra if "not" in extra else settings.get(key, {}) | extra
    settings["game"] = settings["game"] | {"enum": list(games)}
    settings["cards"] = {key: value for key, value in settings["cards"].items() if key != "items"}
    return Schema(rule)


@cache
def card_schema(format: DeckFormat) -> Schema:
    card, text = _published()["properties"]["cards"]["items"], load_schema("deck")["$defs"]["text"]
    keys = [*(key.name for key in format.text_keys), *CARD_SETTINGS]
    properties = {key: card["properties"].get(key, text) for key in keys}
    # A list field has been made into a text by the time that its card is checked.
    return Schema(card | {"properties": properties, "additionalProperties": text})


def house_rules(format: DeckFormat) -> dict[str, Any]:
    """The schema of each of a game's house rules."""
    return dict(_own_settings(format).get("rules", {}).get("properties", {}))


def has_own_fields(format: DeckFormat) -> bool:
    """Whether the game's decks declare their cards' `fields`, in place of texts by colour."""
    return "not" not in _own_settings(format).get("fields", {})


@cache
def _published() -> Rule:
    whole = load_schema("deck")
    rule: Rule = resolved(whole, whole["$defs"])
    return rule


@cache
def _own_settings(format: DeckFormat) -> Rule:
    """What a game adds to the settings that all games have, or takes from them."""
    branches: dict[str, Rule] = {
        branch["if"]["properties"]["game"]["const"]: branch["then"]["properties"]
        for branch in _published()["allOf"]
    }
    if format.game in branches:
        return branches[format.game]
    # A setting that any game forbids is one that a new game has only if it says so.
    optional = (key for own in branches.values() for key in own if own[key] == _FORBIDDEN)
    return {**dict.fromkeys(optional, _FORBIDDEN), **format.settings}
