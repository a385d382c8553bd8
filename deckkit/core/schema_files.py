"""The bundled JSON Schemas."""

import json
from functools import cache
from typing import Any

from deckkit.core import bundled

Rule = dict[str, Any]


@cache
def load_schema(name: str) -> Rule:
    schema: Rule = json.loads((bundled.SCHEMAS / f"{name}.schema.json").read_bytes())
    return schema


def resolved(rule: Any, definitions: Rule) -> Any:
    """`rule` with each `$ref` replaced by what it names, which is far quicker to check against."""
    return _Resolver(definitions).resolve(rule)


class _Resolver:
    def __init__(self, definitions: Rule) -> None:
        self.definitions = definitions
        self.done: dict[str, Rule] = {}

    def resolve(self, rule: Any) -> Any:
        if isinstance(rule, list):
            return [self.resolve(item) for item in rule]
        if not isinstance(rule, dict):
            return rule
        own = {key: self.resolve(value) for key, value in rule.items() if key[0] != "$"}
        if "$ref" not in rule:
            return own
        name = rule["$ref"].rpartition("/")[2]
        if name not in self.done:
            # Filled after it is listed, since a box holds boxes.
            self.done[name] = {}
            self.done[name].update(self.resolve(self.definitions[name]))
        return self.done[name] | own if own else self.done[name]
