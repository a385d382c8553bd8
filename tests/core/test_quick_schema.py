"""The quick test of a schema gives jsonschema's answer, for sound values and spoilt ones."""

import copy
import json
from functools import cache

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from support.readers import STORED

from deckkit.core import bundled
from deckkit.core.quick_schema import compiled
from deckkit.core.schema_files import load_schema

SAMPLES = {
    "deck": [STORED / "topics.yaml", STORED / "traits.yaml", STORED / "custom.yaml"],
    "export": [STORED / "export.json"],
    "printer": [STORED / "printers" / "inkjet.yaml"],
    "stock": [STORED / "stock.yaml"],
    "theme": [STORED / "theme.yaml"],
    "vendor": sorted((bundled.TEMPLATES / "vendors").glob("*.yaml")),
}
SCALARS = st.sampled_from(
    [None, True, False, 0, 1, 1.0, -1, 2.5, 999, 10**6, "", " ", "\x1c", "\x85", "a\n", "a" * 2001]
) | st.sampled_from(["on", "red", "topics", "traits", "custom", "#fff", "63x88", "é", "A b"])
KEYS = st.sampled_from(["red", "go", "id", "rules", "die", "copies", "fields", "Odd key", "text"])
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=7) | st.dictionaries(KEYS, inner), max_leaves=7
)


@cache
def sample(path):
    return yaml.safe_load(path.read_bytes())


@cache
def judges(name):
    return compiled(load_schema(name)), Draft202012Validator(load_schema(name)).is_valid


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        yield from (
            slots(value[key]) if isinstance(value[key], dict | list) and key != "labels" else ()
        )


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=200)
@given(data=st.data())
def test_it_agrees_with_jsonschema(name, data):
    value = copy.deepcopy(sample(data.draw(st.sampled_from(SAMPLES[name]))))
    places = list(slots(value))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    change = data.draw(st.sampled_from(["replace", "replace", "remove", "add", "none"]))
    if change == "remove":
        del holder[key]
    elif change != "none":
        is_new = change == "add" and isinstance(holder, dict)
        holder[data.draw(KEYS) if is_new else key] = data.draw(SCALARS | VALUES)
    quick, thorough = judges(name)
    assert quick(value) == thorough(value) and (change != "none" or quick(value))


def rules_in(rule):
    yield rule
    for key, value in rule.items():
        inner = (
            value.values() if key in ("properties", "$defs") else value if key == "allOf" else []
        )
        single = key in ("items", "not", "if", "then", "additionalProperties", "propertyNames")
        for each in [value] if single else inner:
            yield from rules_in(each) if isinstance(each, dict) else ()


@pytest.mark.parametrize("path", sorted(bundled.SCHEMAS.glob("*.json")), ids=lambda path: path.name)
def test_every_rule_of_every_schema_agrees_on_awkward_values(path):
    whole = json.loads(path.read_bytes())
    values = [None, True, 0, 1, 1.0, 10**6, "", "a", "a\n", "a" * 2001, [], ["a"] * 6, {}, {"A": 1}]
    for rule in rules_in(whole):
        rule = {"$defs": whole.get("$defs", {})} | rule
        quick, thorough = compiled(rule), Draft202012Validator(rule).is_valid
        assert list(map(quick, values)) == list(map(thorough, values))
