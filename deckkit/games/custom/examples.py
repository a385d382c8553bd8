"""The cards that `deckkit new` starts a deck with. They are model-written."""

from typing import Any

from deckkit.deck.model import CardField, Deck


def example_cards(base: Deck | None) -> list[dict[str, Any]]:
    if not base:
        return [
            {
                "word": "Beach",
                "forbidden": ["sand", "sea", "towel", "wave", "sun"],
                "level": "green",
            },
            {
                "word": "Piano",
                "forbidden": ["keys", "music", "play", "black", "white"],
                "level": "blue",
            },
            {
                "word": "Echo",
                "forbidden": ["sound", "repeat", "cave", "shout", "back"],
                "level": "red",
            },
        ]
    needed = {key: field for key, field in base.fields.items() if not field.optional}
    return [{key: _example_value(field, base) for key, field in (needed or base.fields).items()}]


def _example_value(field: CardField, base: Deck) -> str | list[str]:
    if field.kind == "list":
        return [f"Item {number + 1}" for number in range(field.items or 3)]
    if field.kind == "colour":
        return next(iter(base.colours))
    return "picture.png" if field.kind == "image" else "Your text"
