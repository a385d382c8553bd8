"""Typing and checking nodes with the JSON Schemas.

The reader leaves every scalar as text; only the schema says that `copies: 2` is a number and
`red: 007` is not. jsonschema has the last word on what is invalid.
"""

import re
from functools import cache, cached_property
from typing import Any

from deckkit.core.problems import Diagnostic, Place
from deckkit.core.quick_schema import compiled
from deckkit.core.schema_files import Rule, load_schema, resolved
from deckkit.yamlfile.nodes import Items, Table, plain_key
from deckkit.yamlfile.schema_errors import SchemaFault, explain, types_of

_WHOLE = re.compile(r"[+-]?[0-9]{1,15}")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,15}\.?[0-9]*|\.[0-9]+)")
_SWITCH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


class Schema:
    """A schema with its `$ref`s followed."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._accepts = compiled(rule)

    @cached_property
    def _validator(self) -> Any:
        from jsonschema import Draft202012Validator

        return Draft202012Validator(self.rule)

    def typed(self, node: Any) -> Any:
        return _typed(node, self.rule)

    def check(self, node: Any, place: Place, what: str) -> list[Diagnostic]:
        """The faults of a typed node. Faulty values are taken out, so that checks can go on."""
        if self._accepts(node):
            return []
        errors = list(self._validator.iter_errors(node))
        faults = [fault for error in errors for fault in explain(error, node, place, what)]
        for fault in faults:
            _remove(fault)
        return list(dict.fromkeys(fault.problem for fault in faults))

    def defaults(self, key: str) -> dict[str, Any]:
        settings = self.rule["properties"][key].get("properties", {})
        return {name: rule["default"] for name, rule in settings.items() if "default" in rule}


@cache
def whole_schema(name: str) -> Schema:
    whole = load_schema(name)
    return Schema(resolved(whole, whole.get("$defs", {})))


def _typed(node: Any, rule: Any) -> Any:
    if not isinstance(rule, dict):
        return node
    if isinstance(node, Table):
        named = rule.get("properties", {})
        if not named.keys() >= node.keys() and (odd := _odd_spellings(node, named)):
            node.respell(lambda key: odd.get(key, key))
        other = rule.get("additionalProperties")
        for key, value in list(node.items()):
            if value != "":
                node[key] = _typed(value, named.get(key, other))
            elif key in named:
                # `tags:` with nothing after it is the same as no tags.
                del node[key]
            elif "object" in types_of(other or {}):
                node[key] = Table(node.key_places[key])
    elif isinstance(node, Items):
        node[:] = [_typed(item, rule.get("items")) for item in node]
    elif isinstance(node, str) and (rule.get("type") != "string" or "enum" in rule):
        return _typed_scalar(node, rule)
    return node


def _odd_spellings(table: Table, named: Rule) -> dict[str, str]:
    """The schema's spelling of each key that is spelt otherwise.

    `Laps:` is `laps:`, unless both are written, which is left for the schema to refuse.
    """
    odd = {plain_key(key): key for key in table if key not in named}
    return {key: name for name, key in odd.items() if name in named and name not in table}


def _typed_scalar(text: str, rule: Rule) -> object:
    kinds, word = types_of(rule), text.strip().lower()
    if choices := rule.get("enum"):
        if "off" in choices and word in _SWITCH and word not in choices:
            word = "on" if _SWITCH[word] else "off"
        if word in choices:
            return word
    if ("integer" in kinds or "number" in kinds) and _WHOLE.fullmatch(word):
        return int(word)
    if "number" in kinds and _DECIMAL.fullmatch(word):
        return float(word)
    if "boolean" in kinds and word in _SWITCH:
        return _SWITCH[word]
    return text


def _remove(fault: SchemaFault) -> None:
    if fault.table is not None and fault.key in fault.table:
        fault.table.reject(fault.key)
