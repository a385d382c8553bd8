"""A deck, with any expansions, as one self-contained JSON game."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from deckkit.core import bundled
from deckkit.core.units import MM
from deckkit.deck.answers import Spellings, answers_of
from deckkit.deck.labels import exported_labels
from deckkit.deck.model import Card, CardSet, Deck

FORMAT = 1
_dump = json.JSONEncoder(ensure_ascii=False).encode


def game_data(decks: Sequence[Deck]) -> dict[str, Any]:
    """The game as JSON data.

    The first deck is the base, which decides everything but cards and house rules.
    """
    base = decks[0]
    characters = {name: symbol.character for name, symbol in base.theme.symbols.items()}
    in_play = [(deck, card) for deck in decks for card in deck.all_cards if card.copies]
    game: dict[str, Any] = {
        "format": FORMAT,
        "game": base.game,
        "id": "+".join(deck.id for deck in decks),
        "title": " + ".join(deck.title for deck in decks),
        "language": base.language,
        "version": base.version,
        "authors": list(dict.fromkeys(author for deck in decks for author in deck.authors)),
        "licence": base.licence,
        "colours": {
            key: {
                "name": colour.name,
                "hex": colour.hex,
                "symbol": colour.symbol,
                "character": characters.get(colour.symbol, colour.symbol),
            }
            for key, colour in base.colours.items()
        },
    }
    if lines := dict.fromkeys(deck.copyright for deck in decks if deck.copyright):
        game["copyright"] = "\n".join(lines)
    if base.die:
        game["die"] = list(base.die)
    game |= _fields_and_sides(base.own_set)
    sets: dict[str, dict[str, Any]] = {}
    for deck, card in in_play:
        if name := card.set_name:
            if name not in sets:
                sets[name] = _set(deck.sets[name])
            sets[name]["cards"].append(_card(deck, card))
    files = {deck.id: _path_from_base(deck, base) for deck in decks}
    house_rules = {key: rule for deck in decks for key, rule in deck.header.table("rules").items()}
    return game | {
        "rules": base.rules | house_rules,
        "components": base.components,
        "labels": exported_labels(base),
        "cards": [_card(deck, card) for deck, card in in_play if not card.set_name],
        **({"sets": sets} if sets else {}),
        "sources": {
            card.id if deck is base else f"{deck.id}/{card.id}": _source(card, files[deck.id])
            for deck, card in in_play
        },
    }


def game_with_answers(decks: Sequence[Deck]) -> dict[str, Any]:
    """The game as JSON data, with any answers. Raises DeckError if their file has errors."""
    game, answers = game_data(decks), answers_of(decks)
    texts = (t for deck in decks for c in deck.all_cards if c.copies for t in c.texts.values())
    # A name's other spellings are given once, in the cast.
    most = 1 if answers.cast else None
    known = {
        "cast": list(map(_answer, answers.cast)),
        "answers": {
            text: [_answer(each[:most]) for each in answers.by_text[text]]
            for text in texts
            if text in answers.by_text
        },
    }
    return game | {key: value for key, value in known.items() if value}


def _answer(spellings: Spellings) -> str | list[str]:
    return spellings[0] if len(spellings) == 1 else list(spellings)


def _source(card: Card, file: str) -> dict[str, Any]:
    """Where a card starts, and each of its texts that is on a later line."""
    start, places = card.place, ((key, card.places.get(key)) for key in card.texts)
    lines = {
        k: p.line for k, p in places if p and p.source is start.source and p.line != start.line
    }
    return {"file": file, "line": start.line, **({"lines": lines} if lines else {})}


def _set(card_set: CardSet) -> dict[str, Any]:
    """A set's settings, with no cards yet."""
    width, height = (round(side / MM, 3) for side in card_set.size)
    return {
        "title": card_set.title,
        "size": {"width": width, "height": height},
        "shape": card_set.shape,
        **({"colour": card_set.colour} if card_set.colour else {}),
        **_fields_and_sides(card_set),
        "cards": [],
    }


def _fields_and_sides(card_set: CardSet) -> dict[str, Any]:
    """A set's fields, front and back. Each is left out if the set has none."""
    data: dict[str, Any] = {}
    if card_set.fields:
        data["fields"] = {
            key: {"kind": field.kind, "optional": field.optional, "items": field.items}
            | ({"side": field.side} if field.side != "front" else {})
            | ({"title": field.title} if field.title else {})
            for key, field in card_set.fields.items()
        }
    if front := card_set.front:
        data["front"] = {"face": front.name}
    if back := card_set.back:
        data["back"] = {"picture" if card_set.back_is_picture else "face": back.name}
        if back.focus:
            data["back"]["focus"] = [*back.focus]
    return data


def _path_from_base(deck: Deck, base: Deck) -> str:
    """The path of a deck's file from its base's folder.

    If either is bundled it is only the name, since a path between the two would describe this
    machine.
    """
    deck_path, base_path = deck.real_path, base.real_path
    if deck_path.anchor != base_path.anchor or bundled.DECKS.resolve() in (
        deck_path.parent,
        base_path.parent,
    ):
        return deck_path.name
    return Path(os.path.relpath(deck_path, base_path.parent)).as_posix()


def _card(deck: Deck, card: Card) -> dict[str, Any]:
    extras = {
        "tags": [*card.tags],
        "facets": [*card.facets],
        "note": card.note,
        "meta": card.meta,
        "art": card.art,
        "focus": [*(card.focus or ())],
    }
    entry = {"id": card.id, "deck": deck.id, "texts": card.texts, "copies": card.copies}
    return entry | {key: value for key, value in extras.items() if value}


def json_bytes(game: dict[str, Any]) -> bytes:
    """The game as a JSON file with a line for each card, so that two can be compared by eye."""
    return (_spread_out(game, 0) + "\n").encode(errors="backslashreplace")


def _spread_out(holder: dict[str, Any], depth: int) -> str:
    """The game or one of its sets, with a line for each key."""
    lines = []
    for key, value in holder.items():
        if key == "cards" and value:
            text = _block("[]", map(_dump, value), depth + 1)
        elif key == "sets":
            sets = (f"{_dump(n)}: {_spread_out(each, depth + 2)}" for n, each in value.items())
            text = _block("{}", sets, depth + 1)
        elif key in ("colours", "labels", "sources", "answers"):
            entries = (f"{_dump(name)}: {_dump(entry)}" for name, entry in value.items())
            text = _block("{}", entries, depth + 1)
        else:
            text = _dump(value)
        lines.append(f"{_dump(key)}: {text}")
    return _block("{}", lines, depth)


def _block(brackets: str, lines: Iterable[str], depth: int) -> str:
    indent = "\n" + "  " * depth
    return f"{brackets[0]}{indent}  " + f",{indent}  ".join(lines) + indent + brackets[1]


def is_export(content: bytes) -> bool:
    """Whether a file is laid out as `json_bytes` writes it, and so is no file of a user's own."""
    return (
        bool(re.match(rb'\{\s+"format": \d+,\s+"game": ', content)) and b'"sources": {' in content
    )
