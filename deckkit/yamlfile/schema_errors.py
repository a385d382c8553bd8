"""jsonschema's findings, said in plain words at the line that caused them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from deckkit.core.other_words import setting_cure
from deckkit.core.problems import Diagnostic, Place, listed, nearest, quoted, suggest
from deckkit.yamlfile import slips
from deckkit.yamlfile.nodes import Items, Table

_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "yes or no",
    "array": "a list",
    "object": "lines of the form key: value",
}
_IN_BRACKETS = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}")


class SchemaFault(NamedTuple):
    """A problem, and the entry that has to go for the rest of the file to be usable."""

    problem: Diagnostic
    table: Table | None = None
    key: str = ""


def types_of(rule: dict[str, Any]) -> list[str]:
    kinds = rule.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def explain(error: Any, root: Any, place: Place, what: str) -> Iterator[SchemaFault]:
    table, key, node = None, "", root
    for step in error.absolute_path:
        place = node.places[step]
        if isinstance(node, Table):
            table, key, what = node, step, step
        else:
            what = f"an entry of {what}"
        node = node[step]
    rule = error.schema
    if error.validator == "required":
        yield from _missing_keys(node, rule, what)
    elif error.validator == "additionalProperties":
        yield from _unknown_keys(node, rule, what)
    elif "propertyNames" in error.absolute_schema_path:
        message = f"{quoted(error.instance)} cannot be used as a name here"
        problem = node.key_places[error.instance].error("bad-value", message, _advice(rule))
        yield SchemaFault(problem, node, error.instance)
    elif isinstance(node, Table | Items) and (slip := _bracket_slip(error.validator, rule, place)):
        yield SchemaFault(slip.problem(place.source), table, key)
    else:
        yield SchemaFault(place.error(*_bad_value(error.validator, rule, node, what)), table, key)


def _missing_keys(table: Table, rule: dict[str, Any], what: str) -> Iterator[SchemaFault]:
    known = rule.get("properties", {})
    misspelt = {nearest(key, known) for key in table if key not in known}
    for key in rule["required"]:
        if key not in table and key not in misspelt and key not in table.rejected:
            place = table.key_places.get(key, table.place)
            hint = _advice(known.get(key, {}), key)
            yield SchemaFault(place.error("missing-key", f"{what} has no {key}", hint))


def _unknown_keys(table: Table, rule: dict[str, Any], what: str) -> Iterator[SchemaFault]:
    known = rule["properties"]
    for key in table:
        if key not in known:
            message = f"{quoted(key)} is not a setting of {what}"
            problem = table.key_places[key].error("unknown-key", message, setting_cure(key, known))
            yield SchemaFault(problem, table, key)


def _advice(rule: dict[str, Any], key: str = "") -> str:
    """A hint that says what a good value looks like. Editors show `patternErrorMessage` too."""
    example = next(iter(rule.get("examples", ())), None)
    if isinstance(example, list):
        example = f"[{', '.join(map(_as_yaml, example))}]"
    if key and example is not None:
        return f"add a line such as:\n{key}: {_as_yaml(example)}"
    if advice := rule.get("patternErrorMessage"):
        return str(advice)
    if "enum" in rule:
        return f"use {listed(rule['enum'])}"
    if example is not None:
        return f"for example: {_as_yaml(example)}"
    return "correct or remove it"


def _as_yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_as_yaml(item)}" for key, item in value.items()) + "}"
    return f'"{value}"' if str(value).startswith("#") else str(value)


def _bad_value(keyword: str, rule: dict[str, Any], value: Any, what: str) -> tuple[str, str, str]:
    bound = rule.get(keyword)
    if keyword in ("type", "enum") and isinstance(value, Table | Items):
        return _wrong_shape(rule, what)
    if isinstance(value, str) and not value.strip():
        return "empty-text", f"{what} is empty", "write its text, or remove the line"
    shown = quoted(value) if isinstance(value, str) else str(value)[:48]
    match keyword:
        case "type":
            kinds = listed(_KINDS[kind] for kind in types_of(rule))
            return "bad-value", f"{what} must be {kinds}, not {shown}", _advice(rule)
        case "enum":
            return "bad-value", f"{what} cannot be {shown}", suggest(str(value), rule["enum"])
        case "minimum" | "maximum" | "exclusiveMinimum":
            relation = {"minimum": "at least", "maximum": "at most"}.get(keyword, "more than")
            message = f"{what} must be {relation} {bound:,}, not {shown}"
            code = "over-limit" if keyword == "maximum" and what == "copies" else "bad-value"
            return code, message, _advice(rule)
        case "maxLength":
            message = f"{what} has {len(value):,} characters, over the limit of {bound:,}"
            return "over-limit", message, "shorten it"
        case "minItems" | "maxItems" | "minProperties" | "maxProperties":
            relation = "at least" if keyword.startswith("min") else "at most"
            if rule.get("minItems", 0) == rule.get("maxItems"):
                relation = "exactly"
            message = f"{what} must list {relation} {bound:,}, but lists {len(value):,}"
            return "bad-value", message, _advice(rule)
        case "not":
            return "unknown-key", f"this game has no {what}", "remove it"
    return "bad-value", f"{what} cannot be {shown}", _advice(rule)


def _bracket_slip(keyword: str, rule: dict[str, Any], place: Place) -> slips.Slip | None:
    """The slip of a text that starts with a bracket, and so was read as a list or table."""
    line = place.typed_line
    first = line[place.column - 1 : place.column]
    if keyword != "type" or "string" not in types_of(rule) or first not in ("[", "{"):
        return None
    message = f"a text cannot start with {first} unless it is in quotes"
    slip = slips.quote([line], 0, message, place.column - 1)
    if slip.mended == line:
        # What is in the brackets needs no quotes, so it is the brackets themselves that do.
        if not (found := _IN_BRACKETS.match(line, place.column - 1)):
            return None
        mended = line[: found.start()] + slips.in_quotes(found[0]) + line[found.end() :]
        slip = slip._replace(mended=mended, sure=False)
    # With a comma or colon in it, it may well have been meant as a list.
    sure = slip.sure and not re.search(r"[,:] ", line[place.column :])
    sure = sure and "{" not in line[: place.column - 1]
    return slip._replace(line=place.line - 1, sure=sure)


def _wrong_shape(rule: dict[str, Any], what: str) -> tuple[str, str, str]:
    kinds = listed(_KINDS[kind] for kind in types_of(rule) or ["string"])
    hint = _advice(rule)
    if types_of(rule) == ["string"] and "examples" not in rule:
        hint = "write it on the line of its key, in quotes if it holds a colon"
    return "bad-value", f"{what} must be {kinds}", hint
