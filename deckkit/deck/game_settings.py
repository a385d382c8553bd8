"""What a game adds to deck.schema.json's settings, or takes from them. This loads no YAML."""

from functools import cache
from typing import Any

from deckkit.core.schema_files import Rule, load_schema, resolved
from deckkit.deck.format import DeckFormat

_FORBIDDEN: Rule = {"not": {}}


def house_rules(format: DeckFormat) -> dict[str, Any]:
    """The schema of each of a game's house rules."""
    return dict(own_settings(format).get("rules", {}).get("properties", {}))


def has_own_fields(format: DeckFormat) -> bool:
    """Whether the game's decks declare their cards' `fields`, in place of texts by colour."""
    return "not" not in own_settings(format).get("fields", {})


@cache
def published_schema() -> Rule:
    whole = load_schema("deck")
    rule: Rule = resolved(whole, whole["$defs"])
    return rule


@cache
def own_settings(format: DeckFormat) -> Rule:
    branches: dict[str, Rule] = {
        branch["if"]["properties"]["game"]["const"]: branch["then"]["properties"]
        for branch in published_schema()["allOf"]
    }
    if format.game in branches:
        return branches[format.game]
    # A setting that any game forbids is one that a new game has only if it says so.
    optional = (key for own in branches.values() for key in own if own[key] == _FORBIDDEN)
    return {**dict.fromkeys(optional, _FORBIDDEN), **format.settings}
