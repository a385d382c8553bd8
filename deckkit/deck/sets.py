"""A deck's `sets`: other kinds of piece, each with its own fields, size, shape and faces."""

import math
import os
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckkit.core import bundled
from deckkit.core.focus import bad_focus, read_focus
from deckkit.core.problems import DeckError, Diagnostic, Refusal, listed, nearest, quoted, suggest
from deckkit.core.units import Size, card_size, mm, parse_size
from deckkit.deck import expansions
from deckkit.deck.cards import read_cards
from deckkit.deck.fields import read_fields
from deckkit.deck.format import CARD_SETTINGS
from deckkit.deck.ids import deck_title
from deckkit.deck.model import CardSet, Deck, NamedSide
from deckkit.deck.set_slips import setting_slips, structure_slips
from deckkit.theme.model import HEX_CODE, full_hex
from deckkit.yamlfile.nodes import Items, Table, plain_key

SMALLEST_PIECE = 10
"""The shortest side that a set's piece may have, in mm."""
_USUAL_TOKEN = mm(25.4, 25.4)


class WrittenSets(NamedTuple):
    """Each set's cards as they were written, before the schema has a say in them."""

    entries: dict[str, Items]
    slips: list[Diagnostic]


def named(table: Table, key: str, problems: list[Diagnostic]) -> NamedSide | None:
    """What a deck or a set names as its `front` or `back`."""
    focus = None
    if isinstance(table.get(key), Table):
        table, key = table.table(key), "picture"
        if "focus" in table and not (focus := read_focus(table["focus"])):
            problems.append(bad_focus(table.at("focus")))
    name = table.get(key)
    return NamedSide(name.strip(), table.at(key), focus) if isinstance(name, str) else None


def named_faces(header: Table) -> list[str]:
    """The faces that a deck's settings name, which its theme may therefore have."""
    sets = header.table("sets")
    tables = [header, *(sets.table(name) for name in sets)]
    found = (named(table, key, []) for table in tables for key in ("front", "back"))
    return [each.name for each in found if each]


def take_entries(header: Table) -> WrittenSets:
    """Each set's cards as written. Raises DeckError if it is unclear which set they are in."""
    sets = header.table("sets")
    slips = [slip for name in sets for slip in sets.table(name).respell(plain_key)]
    if faults := list(structure_slips(header)):
        raise DeckError(slips + faults)
    slips += setting_slips(header)
    lists = {name: sets.table(name).get("cards") for name in sets}
    entries = {name.lower(): cards for name, cards in lists.items() if isinstance(cards, Items)}
    return WrittenSets(entries, slips)


def read_sets(deck: Deck, written: WrittenSets, problems: list[Diagnostic]) -> dict[str, CardSet]:
    entries = written.entries
    problems += written.slips
    sets, table, count = {}, deck.header.table("sets"), deck.card_count
    problems += table.respell(str.lower)
    for name in table:
        own = table.table(name)
        if name in entries and (card_set := _card_set(deck, name, own, entries[name], problems)):
            card_set.cards.extend(read_cards(entries[name], deck, card_set, problems, count))
            sets[name], count = card_set, count + card_set.count
        # A large deck cannot afford to keep its cards' nodes.
        own.pop("cards", None)
    return sets


def _card_set(
    deck: Deck, name: str, table: Table, entries: Items, problems: list[Diagnostic]
) -> CardSet | None:
    """A set with no cards yet, or None if its cards cannot be read."""
    shape = table.get("shape", "rectangle")
    card_set = CardSet(
        name=name,
        title=table.get("title", "").strip() or deck_title(name),
        size=_size(table, shape, deck.size if shape == "rectangle" else _USUAL_TOKEN, problems),
        shape=shape,
        fields=read_fields(table, deck.format, problems) if "fields" in table else deck.fields,
        front=named(table, "front", problems),
        back=named(table, "back", problems),
        cards=[],
        header=table,
        colour=_colour(deck, table, problems),
    )
    if first := next((base.sets[name] for base in deck.lineage[:-1] if name in base.sets), None):
        assert deck.base
        for key in expansions.SET_SETTINGS:
            if key in table and not expansions.is_same(getattr(card_set, key), getattr(first, key)):
                problems.append(expansions.mismatch(table, key, deck.base, name))
        front = card_set.front or expansions.inherited_front(deck, card_set)
        return replace(first, cards=[], header=table, front=front)
    if not card_set.fields and not nearest("fields", (*table, *table.rejected)):
        keys = next((entry for entry in entries if isinstance(entry, Table)), ["name"])
        fields = ", ".join(key for key in keys if key not in CARD_SETTINGS) or "name"
        hint = f"say what its cards have, as in:\nfields: [{fields}]"
        if meant := nearest(name, (known for base in deck.lineage[:-1] for known in base.sets)):
            hint = f"did you mean {meant}, a set of its base? If not, {hint}"
        place = deck.header.table("sets").key_places[name]
        problems.append(place.error("missing-key", f"the set {name} has no fields", hint))
    return card_set if card_set.fields else None


def _colour(deck: Deck, table: Table, problems: list[Diagnostic]) -> str:
    word: str = table.get("colour", "").strip().lower()
    known = [*deck.colours, *deck.theme.colours]
    if HEX_CODE.fullmatch(word):
        return full_hex(word)
    if not word or word in known:
        return word
    if not deck.theme.is_stand_in:
        message = f"{quoted(word)} is not a colour of this deck or its theme"
        hint = suggest(word, dict.fromkeys(known))
        hint += ' (or write a hex code in quotes, such as "#7a4fc0")'
        problems.append(table.at("colour").error("unknown-colour", message, hint))
    return ""


def _size(table: Table, shape: str, usual: Size, problems: list[Diagnostic]) -> Size:
    if "size" not in table:
        return _across(usual, shape)
    text, place = table["size"], table.at("size")
    try:
        # One length is a width across: 19mm is 19x19mm.
        if parse_size(square := f"{text}x{text}", {}):
            return _across(card_size(square, SMALLEST_PIECE), shape)
        size = card_size(text, SMALLEST_PIECE)
    except Refusal as refusal:
        hint = refusal.hint
        if shape != "rectangle":
            hint = f"give its width, of {SMALLEST_PIECE} to 500 mm, as in 19mm or 1in"
        problems.append(place.error("bad-value", refusal.message, hint))
        return usual
    if shape == "round" and abs(size.width - size.height) > 0.1:
        side = str(Size(min(size), min(size))).replace(" × ", "x").replace(" ", "")
        problems.append(
            place.error("bad-value", f"a round piece cannot be {size}", f"write {side}")
        )
        return usual
    return size


def _across(size: Size, shape: str) -> Size:
    """The size of a piece that is this wide. A hexagon is less tall than it is wide."""
    return Size(size.width, size.width * math.sqrt(3) / 2) if shape == "hexagon" else size


def check_sets(deck: Deck, game_parts: tuple[str, ...]) -> Iterator[Diagnostic]:
    """Errors for a set whose name is taken, and for a side that cannot be drawn as named."""
    has_own_cards = any(each.cards or "cards" in each.header.key_places for each in deck.lineage)
    taken = ("guide", "rules", "box", *game_parts, *(["cards"] if has_own_cards else []))
    for key in ("front", "back"):
        if key in deck.header and not has_own_cards:
            message = f"this {key} is for the deck's own cards, and all of its cards are in sets"
            hint = f"put it in each set that is to have this {key}"
            yield deck.key_place(key).error("unknown-key", message, hint)
    for name in deck.sets:
        if name in taken:
            message = f"this game already has a part called {name}, so a set cannot be"
            place = deck.header.table("sets").key_places[name]
            yield place.error("reserved-key", message, f"choose another name, such as more-{name}")
    if not deck.theme.is_stand_in:
        yield from (_unknown_face(deck, face, is_back) for face, is_back in missing_faces(deck))


def missing_faces(deck: Deck) -> list[tuple[NamedSide, bool]]:
    """Each face that is named but not in the theme, and whether it is for a back."""
    return [
        (face, face is card_set.back)
        for card_set in deck.all_sets
        for face in (card_set.front, None if card_set.back_is_picture else card_set.back)
        if face and face.name not in deck.theme.faces
    ]


def _unknown_face(deck: Deck, face: NamedSide, is_back: bool) -> Diagnostic:
    faces = deck.theme.faces
    own = [
        name
        for name, each in faces.items()
        if each.boxes and not bundled.holds(each.boxes[0].place.source.path)
    ]
    fitting = [name for name in faces if name.endswith("-back") == is_back]
    if is_back and (picture := _picture_called(face)):
        hint = f"did you mean the picture {picture}?"
    elif meant := nearest(face.name, own) or nearest(face.name, fitting):
        hint = f"did you mean {meant}?"
    else:
        cures = [f"use {listed(own)}"] if own else []
        cures += ["add it to the theme's faces", "remove the line to have the usual face"]
        if is_back:
            cures.append("or give a picture's whole name, such as back.jpg")
        else:
            cures.append("or, for a picture on the front, give each card its art")
        hint = "; ".join(cures)
    message = f"the theme has no face called {quoted(face.name)}"
    return face.place.error("unknown-name", message, hint)


def _picture_called(face: NamedSide) -> str | None:
    """The picture beside the deck whose name this is, but for its ending."""
    folder = face.place.source.path.parent
    names = (face.name + suffix for suffix in (".jpg", ".jpeg", ".png", ".svg"))
    return next((name for name in names if os.path.isfile(folder / name)), None)
