"""The kind of each of the cards' own fields, and their texts as each kind needs them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from deckkit.core.problems import quoted
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.deck.model import CardField
from deckkit.tabular.cells import PICTURE_SUFFIXES, json_list, list_items
from deckkit.tabular.entries import Entry
from deckkit.tabular.grid import CellGrid, Row
from deckkit.tabular.headings import COLOUR, MAYBE_TEXT, TEXT, names_a_back, role_of, usual_colour
from deckkit.tabular.text_keys import TextKeys, may_be_a_colour
from deckkit.yamlfile.writer import YamlWriter

_NAMES, _TEXTS = ("name", "title"), (TEXT, MAYBE_TEXT)
_LONGEST_TITLE = 60
_NUMBER = re.compile(r"[-+−]?[0-9]+([.,][0-9]+)?")
_HEX = re.compile(r"#([0-9a-fA-F]{3}){1,2}")


def gather_fields(
    grid: CellGrid,
    header: Row | None,
    entries: list[Entry],
    keyed: Mapping[str, int],
    declared: Mapping[str, CardField],
    text_keys: TextKeys,
    is_set: bool,
) -> dict[str, CardField]:
    """Each field that has any text, with the card's heading first. The entries are made to suit."""
    # Forbidden 1, Forbidden 2 and so on are one list.
    parts: dict[str, list[str]] = defaultdict(list)
    for key in keyed:
        parts[key.partition("#")[0]].append(key)
    fields: dict[str, CardField] = {}
    for name, keys in parts.items():
        cells = [entry.texts[key] for entry in entries for key in keys if key in entry.texts]
        if not cells:
            continue
        heading = header.at(keyed[keys[0]]) if header else ""
        if name in declared:
            kind = declared[name].kind
        elif len(keys) > 1:
            kind = "list"
        else:
            has_colour = any(field.kind == COLOUR for field in fields.values())
            may_be_colour = name == COLOUR or (bool(fields) and not has_colour)
            kind = _kind(grid, name, heading, cells, text_keys, may_be_colour)
        name = f"card_{name}" if name == COLOUR != kind else name
        for entry in entries:
            if len(keys) > 1 and any(
                b in entry.texts and a not in entry.texts for a, b in pairwise(keys)
            ):
                message = (
                    f"{grid.name(entry.row)} has a gap in {name}, so the items after it move up"
                )
                grid.report(grid.at(entry.row).warning("doubtful-cell", message, "fill it in"))
            if own := [entry.texts.pop(key) for key in keys if key in entry.texts]:
                entry.texts[name] = _as_list(grid, own, len(keys)) if kind == "list" else own[0]
        if kind == COLOUR:
            _key_colours(grid, name, entries, text_keys)
        is_optional = not all(name in entry.texts for entry in entries)
        title = _title(name, heading) if len(keys) == 1 else ""
        fields[name] = CardField(kind, is_optional, 0, title=title)
    fronts = {name: own for name, own in fields.items() if not (is_set and names_a_back(name))}
    first = _heading_field(grid, fronts, entries) if not declared else None
    return {name: fields[name] for name in sorted(fields, key=lambda name: name != first)}


def _title(key: str, heading: str) -> str:
    """A heading, if its key would lose its capitals or punctuation."""
    words, plain = " ".join(heading.replace("_", " ").split()), key.replace("_", " ")
    is_kept = words in (plain, plain.capitalize()) or key in (COLOUR, f"card_{words}")
    return "" if is_kept or len(words) > _LONGEST_TITLE or not words.isprintable() else words


def fields_of_new_set(
    grid: CellGrid,
    found: Mapping[str, CardField],
    recorded: Mapping[str, CardField],
    entries: list[Entry],
) -> dict[str, CardField]:
    """The fields that an export recorded, and then those found, with their numbers and backs."""
    fields = {
        name: own._replace(optional=own.optional or found[name].optional) if name in found else own
        for name, own in recorded.items()
        if name in found or own.optional
    }
    guessed = {name: field for name, field in found.items() if name not in recorded}
    fields |= guessed
    if grid.options.as_typed:
        return fields
    for name, field in guessed.items():
        texts = {entry.texts[name] for entry in entries if name in entry.texts}
        if field.kind == "text" and all(map(_NUMBER.fullmatch, texts)):
            fields[name] = field._replace(kind="number")
        fronts = [own for key, own in fields.items() if key != name and own.side == "front"]
        # One word all down a column called Back more likely names a design than is to be printed.
        is_content = field.is_words and (len(texts) > 1 or len(entries) == 1)
        is_back = names_a_back(name) and is_content and not grid.backs
        if is_back and not all(own.optional for own in fronts):
            fields[name] = fields[name]._replace(side="back")
            grid.note("back", f"{name} is printed on the back", "--as-typed")
    return fields


def note_possible_backs(grid: CellGrid, fields: Mapping[str, CardField]) -> None:
    for name, field in fields.items():
        if names_a_back(name) and field.side == "front" and len(fields) > 1:
            written = YamlWriter().value(fields_setting({name: field._replace(side="back")})[name])
            grid.note("back", f"{name} is on the front", f"under fields, {name}: {written}")


def fields_setting(fields: Mapping[str, CardField]) -> dict[str, Any]:
    setting: dict[str, Any] = {}
    for name, field in fields.items():
        side = "" if field.side == "front" else field.side
        more = {
            "optional": field.optional,
            "count": field.items,
            "side": side,
            "title": field.title,
        }
        more = {key: value for key, value in more.items() if value}
        setting[name] = {"type": field.kind, **more} if more else field.kind
    return setting


def _kind(
    grid: CellGrid,
    name: str,
    heading: str,
    cells: list[str],
    text_keys: TextKeys,
    may_be_colour: bool,
) -> str:
    words = dict.fromkeys(cells)
    is_named = name == COLOUR or role_of(heading) == COLOUR
    if is_named and (may_be_colour or name != COLOUR) and _are_colours(words, text_keys):
        return COLOUR
    if grid.unit == "item" and any(map(json_list, words)):
        return "list"
    if all(text.lower().endswith(PICTURE_SUFFIXES) for text in words):
        return "image"
    if grid.options.as_typed:
        return "text"
    if (
        may_be_colour
        and not is_named
        and role_of(heading) != TEXT
        and all(map(usual_colour, words))
    ):
        message = f"{quoted(heading or name)} is taken for each card's colour, and is not printed"
        hint = "to print its words, add --as-typed"
        grid.report(grid.at(grid.reading.heading_row or 1).warning("doubtful-cell", message, hint))
        return COLOUR
    # A list's items have no empty lines between them, and no spacing of their own.
    are_lines = all("\n" in text and not re.search(r"\s\s|\t", text) for text in words)
    if are_lines or any(map(json_list, words)):
        grid.note("lists", f"{name} is a list, as in {quoted(cells[0])}", "--as-typed")
        return "list"
    return "text"


def _are_colours(words: Mapping[str, None], text_keys: TextKeys) -> bool:
    keys = {usual_colour(word) or word.lower() for word in words}
    return len(keys) <= text_keys.most_colours and all(
        _HEX.fullmatch(key) or may_be_a_colour(key, text_keys.format) for key in keys
    )


def _as_list(grid: CellGrid, cells: list[str], columns: int) -> str:
    """A list's items, a line each. Where it has several columns, each cell is one item."""
    items = cells if columns > 1 else list_items(cells[0])
    if len(items) > 1 and columns == 1 and "\n" not in cells[0] and not json_list(cells[0]):
        grid.changed("a list was split at commas", cells[0], " / ".join(map(str.strip, items)), "")
    how = "an item of a list was put on one line"
    return "\n".join(
        grid.changed(how, item.strip(), " ".join(item.split()), "")
        for item in items
        if item.strip()
    )


def _key_colours(grid: CellGrid, name: str, entries: list[Entry], text_keys: TextKeys) -> None:
    """Put each colour's key in place of its word or code: `grün` becomes green."""
    keys: dict[str, str | None] = {}
    for entry in entries:
        if (word := entry.texts.get(name, "")) and word not in keys:
            keys[word] = text_keys.take_hex(word) if _HEX.fullmatch(word) else None
            usual = (
                word if text_keys.is_fixed or text_keys.is_export else usual_colour(word) or word
            )
            keys[word] = keys[word] or text_keys.take(usual, grid, grid.at(entry.row))
        if word and (key := keys[word]) and word.lower() != key:
            entry.texts[name] = grid.changed("a colour was given its key", word, key, "")
    if (
        not text_keys.is_fixed
        and set(text_keys.colours) <= set(DEFAULT_KEYS)
        and not text_keys.hexes
    ):
        text_keys.colours = list(DEFAULT_KEYS)


def _heading_field(
    grid: CellGrid, fields: Mapping[str, CardField], entries: list[Entry]
) -> str | None:
    """The text that heads each card: the first that every card has, and that tells them apart."""

    def faults(name: str) -> tuple[bool, ...]:
        texts = [entry.texts[name] for entry in entries if name in entry.texts]
        are_numbers = not any(letter.isalpha() for text in texts for letter in text)
        return fields[name].optional, 4 * len(set(texts)) <= 3 * len(texts), are_numbers

    names = [name for name, field in fields.items() if field.kind == "text"]
    if len(names) < 2 or grid.options.column or grid.backs:
        return next(iter(names), None)
    first = names[0]
    if any(faults(first)):
        first = min(names, key=lambda n: (*faults(n), n not in _NAMES, role_of(n) not in _TEXTS))
    elif role_of(first) not in _TEXTS:
        first = next((name for name in names if name in _NAMES and not any(faults(name))), first)
    grid.note("card top", f"each card is headed by its {first}", "--column, in the order wanted")
    return first
