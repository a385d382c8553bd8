"""The usual slips in writing `sets`, sides and shapes, for which the schema knows no good cure."""

from collections.abc import Iterator

from deckkit.core.problems import Diagnostic, listed, nearest, quoted
from deckkit.yamlfile.nodes import Items, Table, plain_key

_SHAPES = ("rectangle", "round", "hexagon")
_SHAPE_WORDS = {
    **dict.fromkeys(("circle", "circular", "disc", "disk"), "round"),
    **dict.fromkeys(("hex", "hexagonal"), "hexagon"),
    **dict.fromkeys(("rect", "rectangular"), "rectangle"),
}
_NOT_OF_A_SET = {
    "copies": "put copies on each card that you want more than one of",
    "side": "put it on a field, as in:\nfields: {question: text, answer: {side: back}}",
    "name": "write title in its place",
    "theme": "a deck has one theme; to give this set its own look, name a face as its front",
}
_SIDES = ("front", "back")


def structure_slips(header: Table) -> Iterator[Diagnostic]:
    """Errors that leave no telling which cards are in which set."""
    if "sets" not in header:
        if "cards" not in header and (key := nearest("sets", header)):
            message = f"{quoted(key)} is not a setting of the deck"
            yield header.key_places[key].error("unknown-key", message, "did you mean sets?")
        return
    sets, place = header["sets"], header.key_places["sets"]
    example = "as in:\nsets:\n  coins:\n    fields: [value]\n    cards:\n      - value: 1"
    if isinstance(sets, Items):
        hint = f"give each set a line with its name and no dash, {example}"
        yield place.error("bad-value", "sets cannot be a list", hint)
    elif not isinstance(sets, Table) or not sets:
        # With cards beside it, an empty `sets:` is the same as none.
        if sets or "cards" not in header:
            yield place.error("bad-value", "there is no set under sets", f"indent each, {example}")
    elif isinstance(sets.get("cards"), Items) and not any(
        {"fields", "cards"} & sets.table(name).keys() for name in sets
    ):
        yield place.error("bad-value", "this set has no name", f"give it one, {example}")
    else:
        yield from _names_in_two_cases(sets)
        for name in sets:
            yield from _without_cards(header, name)


def _names_in_two_cases(sets: Table) -> Iterator[Diagnostic]:
    firsts: dict[str, str] = {}
    for name in sets:
        if (first := firsts.setdefault(name.lower(), name)) != name:
            line = sets.key_places[first].line
            message = f"the sets {name} and {first} (line {line}) differ only in their capitals"
            hint = f"give one another name, such as more-{name.lower()}"
            yield sets.key_places[name].error("duplicate-key", message, hint)


def _without_cards(header: Table, name: str) -> Iterator[Diagnostic]:
    sets = header.table("sets")
    table, place = sets.table(name), sets.key_places[name]
    if isinstance(cards := table.get("cards"), Items) and cards:
        return
    if "cards" not in table and nearest("cards", table):
        # The schema finds the misspelt key.
        return
    if name == "cards" and not table and len(sets) > 1:
        hint = "indent it, and its cards, as far as the other settings of its set"
        yield place.error("bad-value", "this cards is not inside a set", hint)
        return
    fields = table.get("fields")
    names = fields if isinstance(fields, Table | Items) else ()
    field = next((each for each in names if isinstance(each, str)), "name")
    indent = " " * (table.place.column - 1 if table else place.column + 1)
    lines = f"{indent}cards:\n{indent}  - {field}: 1\n{indent}    copies: 20"
    if not table:
        lines = f"{indent}fields: [{field}]\n{lines}"
    hint = f"list them under the set, each starting with a dash, as in:\n{lines}"
    if cards:
        message = f"the cards of the set {name} must be a list"
        yield table.key_places["cards"].error("bad-value", message, hint)
    elif sets[name] and not table:
        hint = f"if {name} is a setting of the deck, remove the spaces before it; if not, {hint}"
        yield place.error("bad-value", f"the set {name} needs its fields and its cards", hint)
    else:
        place = table.key_places.get("cards", place)
        yield place.error("missing-key", f"the set {name} has no cards", hint)


def setting_slips(header: Table) -> Iterator[Diagnostic]:
    """Errors in single settings. Each is put right or taken out, so that reading can go on."""
    sets = header.table("sets")
    if "shape" in header:
        hint = "put these cards in a set, under sets, and give that the shape"
        yield header.key_places["shape"].error("unknown-key", "only a set has a shape", hint)
        header.reject("shape")
    yield from _side_slips(header.table("fields"))
    for name in sets:
        table = sets.table(name)
        yield from _shape_slips(table)
        yield from _side_slips(table.table("fields"))
        if isinstance(table.get("size"), Table | Items):
            hint = "write it as size: 19x19mm"
            yield table.at("size").error("bad-value", "a size is one word", hint)
            table.reject("size")
        for key in [key for key in table if key in _NOT_OF_A_SET]:
            message = f"{quoted(key)} is not a setting of the set {name}"
            yield table.key_places[key].error("unknown-key", message, _NOT_OF_A_SET[key])
            table.reject(key)


def _shape_slips(table: Table) -> Iterator[Diagnostic]:
    written = table.get("shape")
    if not isinstance(written, str) or (word := written.strip().lower()) in ("", *_SHAPES):
        return
    place, message = table.at("shape"), f"shape cannot be {quoted(written)}"
    if meant := _SHAPE_WORDS.get(word):
        problem = place.error("bad-value", message, f"did you mean {meant}?")
        line, at = place.typed_line, place.column - 1
        if line.startswith(written, at):
            problem = problem.mending(line[:at] + meant + line[at + len(written) :])
        table["shape"] = meant
        yield problem
        return
    hint = f"use {listed(_SHAPES)}"
    if word == "square":
        hint = "write shape: rectangle, with a size whose sides are equal, such as size: 19x19mm"
    table.reject("shape")
    yield place.error("bad-value", message, hint)


def _side_slips(fields: Table) -> Iterator[Diagnostic]:
    """Errors for a side that is written in place of a field's type, or of its settings."""
    for key, value in fields.items():
        if isinstance(value, Table):
            side = next((plain_key(word) for word in value if plain_key(word) in _SIDES), "")
        else:
            side = str(value).lower().strip("{ }").removeprefix("side:").strip()
        if side in _SIDES:
            place, hint = fields.at(key), f"write it as:\n{key}: {{side: {side}}}"
            yield place.error("bad-value", f"this is not how to put {key} on the {side}", hint)
            fields[key] = meant = Table(place)
            meant.put("side", side, place, place)
