"""What a deck's settings come to: its colours, its sets, and a grid's columns for each set."""

from typing import Any

from deckkit import games
from deckkit.core.units import MM
from deckkit.deck.model import CardSet, Deck

Column = dict[str, Any]
"""Its `key` on a card, its `title` and `kind`, and perhaps `needed`, `colour`, `side`, `parent`."""

_SETTINGS = (
    ("art", "Picture", "image"),
    ("copies", "Copies", "number"),
    ("tags", "Tags", "words"),
    ("note", "Note", "text"),
)


def outline(deck: Deck) -> dict[str, Any]:
    """The deck's settings, colours and sets, as plain data for a page."""
    symbols = deck.theme.symbols
    return {
        "game": deck.game,
        "id": deck.id,
        "title": deck.title,
        "language": deck.language,
        "base": deck.base and deck.base.title,
        "original": deck.edition
        and {"title": deck.edition.original.title, "language": deck.edition.original.language},
        "hasColours": deck.has_colours,
        "colours": [
            {
                "key": colour.key,
                "name": colour.name,
                "hex": colour.hex,
                "symbol": colour.symbol,
                "path": symbols[colour.symbol].path if colour.symbol in symbols else "",
            }
            for colour in deck.colours.values()
        ],
        "sets": [_set(deck, each) for each in written_sets(deck)],
    }


def written_sets(deck: Deck) -> list[CardSet]:
    """`all_sets`, for a deck without its cards: only the key shows whether it has its own."""
    has_own = "cards" in deck.header.key_places or not deck.sets
    return [*([deck.own_set] if has_own else []), *deck.sets.values()]


def _set(deck: Deck, card_set: CardSet) -> dict[str, Any]:
    settings = [{"key": key, "title": title, "kind": kind} for key, title, kind in _SETTINGS]
    return {
        "name": "" if card_set.is_own else card_set.name,
        "title": card_set.title,
        "shape": card_set.shape,
        "size": [side / MM for side in card_set.size],
        "hasFields": bool(card_set.fields),
        "columns": [*_columns(deck, card_set), *settings],
    }


def _columns(deck: Deck, card_set: CardSet) -> list[Column]:
    if card_set.fields:
        return [
            {
                "key": key,
                "title": field.title_for(key),
                "kind": field.kind,
                "needed": not field.optional,
                "side": field.side,
            }
            for key, field in card_set.fields.items()
        ]
    if games.writing(deck.game).most_texts == 1:
        # A card is one text under its colour's key, which people think of as a text and a colour.
        return [
            {"key": "", "title": "Text", "kind": "only-text", "needed": True},
            {"key": "", "title": "Colour", "kind": "only-colour", "needed": True},
        ]
    columns: list[Column] = [
        {"key": key, "title": colour.name, "kind": "band", "needed": True, "colour": key}
        for key, colour in deck.colours.items()
    ]
    for key in deck.format.text_keys:
        title = deck.labels.get(key.name, key.name)
        band = {"key": key.name, "title": title, "kind": "band", "needed": True}
        columns.append(band | {"help": key.help})
        columns += [
            {"key": part, "title": f"{title} {part}", "kind": "band", "parent": key.name}
            for part in key.parts
        ]
    return columns
