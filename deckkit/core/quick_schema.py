"""A JSON Schema as a quick yes or no, so that jsonschema is loaded only to explain a no.

It knows the keywords that our schemas use, and a property test holds it to jsonschema's answers.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

Test = Callable[[Any], bool]
Rule = Mapping[str, Any] | bool

_ANNOTATIONS = {
    "$defs",
    "$schema",
    "default",
    "description",
    "examples",
    "patternErrorMessage",
    "title",
}
# Each of these keywords is tested together with another.
_TESTED_WITH_OTHERS = {"then", "additionalProperties", "properties"}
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
    """A function that says whether a value suits `schema`."""
    return _Compiler(schema.get("$defs", {})).lazy_test(schema)


def _is_same(value: Any, choice: Any) -> bool:
    """Whether two values are equal in JSON, where true is not 1."""
    if isinstance(value, bool) or isinstance(choice, bool):
        return value is choice
    return bool(value == choice)


class _Compiler:
    def __init__(self, definitions: Mapping[str, Rule]) -> None:
        self.definitions = definitions

    def lazy_test(self, rule: Rule) -> Test:
        """A rule's test, compiled on first use: most rules go unused, and some hold themselves."""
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
        own = [self.keyword(key, rule) for key in rule.keys() - _ANNOTATIONS - _TESTED_WITH_OTHERS]
        if "properties" in rule or "additionalProperties" in rule:
            own.append(self.entries(rule))
        return own

    def entries(self, rule: Mapping[str, Any]) -> Test:
        named = {key: self.lazy_test(own) for key, own in rule.get("properties", {}).items()}
        other = self.lazy_test(rule.get("additionalProperties", True))

        def passes(value: Any) -> bool:
            if isinstance(value, dict):
                for key, entry in value.items():
                    if not named.get(key, other)(entry):
                        return False
            return True

        return passes

    def keyword(self, key: str, rule: Mapping[str, Any]) -> Test:
        given = rule[key]
        match key:
            case "type" if isinstance(given, str):
                return _TYPES[given]
            case "type":
                return lambda v: any(_TYPES[name](v) for name in given)
            case "enum" | "const":
                choices = given if key == "enum" else [given]
                return lambda v: any(_is_same(v, choice) for choice in choices)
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
                each = self.lazy_test(given)
                kind = list if key == "items" else dict
                return lambda v: not isinstance(v, kind) or all(map(each, v))
            case "$ref":
                return self.lazy_test(self.definitions[given.rpartition("/")[2]])
            case "allOf" | "anyOf":
                parts = list(map(self.lazy_test, given))
                enough = all if key == "allOf" else any
                return lambda v: enough(part(v) for part in parts)
            case "not":
                barred = self.lazy_test(given)
                return lambda v: not barred(v)
            case "if":
                applies, then = self.lazy_test(given), self.lazy_test(rule.get("then", True))
                return lambda v: not applies(v) or then(v)
        raise NotImplementedError(f"the schema keyword {key}")
