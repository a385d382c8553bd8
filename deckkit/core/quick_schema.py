"""A JSON Schema as a quick yes or no, so that jsonschema is loaded only to explain a no.

It knows the keywords that our schemas use, and a property test holds it to jsonschema's answers.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

Test = Callable[[Any], bool]
Rule = Mapping[str, Any] | bool

_NOTES = {"$defs", "$schema", "default", "description", "examples", "patternErrorMessage", "title"}
# Each is tested together with the keyword that it goes with.
_PARTNERS = {"then", "additionalProperties", "properties"}
_TYPES: dict[str, Test] = {
    "array": lambda value: isinstance(value, list),
    "boolean": lambda value: isinstance(value, bool),
    "integer": lambda value: type(value) is int or (type(value) is float and value.is_integer()),
    "null": lambda value: value is None,
    "number": lambda value: type(value) in (int, float),
    "object": lambda value: isinstance(value, dict),
    "string": lambda value: isinstance(value, str),
}
_SIZED: dict[str, Any] = {"Length": str, "Items": list, "Properties": dict}


def compiled(schema: Mapping[str, Any]) -> Test:
    return _Compiler(schema.get("$defs", {})).later(schema)


class _Compiler:
    def __init__(self, definitions: Mapping[str, Rule]) -> None:
        self.definitions = definitions

    def later(self, rule: Rule) -> Test:
        """Compiled when it is first used: most of a schema never is, and a box holds boxes."""
        tests = cache(lambda: self.tests(rule))

        def passes(value: Any) -> bool:
            for test in tests():  # noqa: SIM110 (twice as quick as all)
                if not test(value):
                    return False
            return True

        return passes

    def tests(self, rule: Rule) -> list[Test]:
        if isinstance(rule, bool):
            return [lambda _: rule]
        own = [self.keyword(key, rule) for key in rule.keys() - _NOTES - _PARTNERS]
        return own + [self.entries(rule)] * ("properties" in rule or "additionalProperties" in rule)

    def entries(self, rule: Mapping[str, Any]) -> Test:
        named = {key: self.later(own) for key, own in rule.get("properties", {}).items()}
        other = self.later(rule.get("additionalProperties", True))
        return lambda v: not isinstance(v, dict) or all(named.get(k, other)(v[k]) for k in v)

    def keyword(self, key: str, rule: Mapping[str, Any]) -> Test:
        given = rule[key]
        match key:
            case "type" if isinstance(given, str):
                return _TYPES[given]
            case "type":
                return lambda v: any(_TYPES[name](v) for name in given)
            case "enum" | "const":
                choices = given if key == "enum" else [given]
                return lambda v: any(
                    v == c and (v is c or bool not in (type(v), type(c))) for c in choices
                )
            case "pattern":
                search = re.compile(given).search
                return lambda v: not isinstance(v, str) or bool(search(v))
            case "minimum":
                return lambda v: type(v) not in (int, float) or not v < given
            case "maximum":
                return lambda v: type(v) not in (int, float) or not v > given
            case "minLength" | "minItems" | "minProperties":
                kind = _SIZED[key[3:]]
                return lambda v: not isinstance(v, kind) or len(v) >= given
            case "maxLength" | "maxItems" | "maxProperties":
                kind = _SIZED[key[3:]]
                return lambda v: not isinstance(v, kind) or len(v) <= given
            case "required":
                needed = set(given)
                return lambda v: not isinstance(v, dict) or v.keys() >= needed
            case "items" | "propertyNames":
                each, kind = self.later(given), list if key == "items" else dict
                return lambda v: not isinstance(v, kind) or all(map(each, v))
            case "$ref":
                return self.later(self.definitions[given.rpartition("/")[2]])
            case "allOf":
                parts = list(map(self.later, given))
                return lambda v: all(part(v) for part in parts)
            case "not":
                barred = self.later(given)
                return lambda v: not barred(v)
            case "if":
                applies, then = self.later(given), self.later(rule.get("then", True))
                return lambda v: not applies(v) or then(v)
        raise NotImplementedError(f"the schema keyword {key}")
