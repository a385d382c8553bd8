"""The copy of a schema that a text editor completes and checks a file with."""

from copy import deepcopy
from typing import Any

from deckkit.core.schema_files import load_schema
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.yamlfile.schema_errors import types_of


def for_editors(kind: str) -> dict[str, Any]:
    """A schema that allows other types wherever deckkit would read them as text.

    An editor reads `1984` as a number and `off` as no, and must not call them errors.
    """
    schema = deepcopy(load_schema(kind))
    if kind == "deck":
        for key in DEFAULT_KEYS:
            text = {"$ref": "#/$defs/text", "description": f"This card's {key} text."}
            schema["$defs"]["card"]["properties"][key] = text

    def widen(rule: Any) -> None:
        if isinstance(rule, dict):
            if isinstance(rule.get("type"), str | list) and "string" in types_of(rule):
                rule["type"] = [*types_of(rule), "number", "boolean", "null"]
            if "off" in rule.get("enum", ()):
                rule["enum"] += [True, False] if "on" in rule["enum"] else [False]
        for inner in rule.values() if isinstance(rule, dict) else rule:
            if isinstance(inner, dict | list):
                widen(inner)

    widen(schema)
    return schema
