"""What a deck with its own fields prints: its cards, and its rules if it has any."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from deckkit.deck.model import Card
from deckkit.layout import kit
from deckkit.layout.lettering import Field, Fields
from deckkit.layout.studio import Studio, Values
from deckkit.progress import Progress


def make(studio: Studio, progress: Progress) -> kit.Kit:
    deck = studio.deck
    kinds = [[key for key, field in deck.fields.items() if field.is_words and not field.optional]]
    cards = kit.cards(
        studio, "custom-card", partial(_design, studio), partial(_values, studio), kinds, progress
    )
    return kit.Kit(
        studio, [cards], kit.rule_sheet(studio, {}, {}) if deck.rulesheet.lines else None
    )


def _design(studio: Studio, card: Card) -> Hashable:
    fields = studio.deck.fields
    return tuple(
        (key, text.count("\n") if fields[key].is_words else text)
        for key, text in card.texts.items()
        if key in fields
    )


def _values(studio: Studio, card: Card) -> Values:
    values: dict[str, Any] = {}
    colour = studio.values["colours"][0]
    lines: list[Values] = []
    pictures = []
    for key, field in studio.deck.fields.items():
        text = card.texts.get(key)
        if field.kind == "list":
            count = 0 if text is None else text.count("\n") + 1 if text else field.items or 3
            values[key] = Fields(key, count)
            lines += values[key]
        elif text is None:
            values |= {key: None} if key != "colour" else {}
        elif field.kind == "image":
            values[key] = studio.art(text, card.places[key])
            pictures.append(values[key])
        elif field.kind == "colour":
            colour = studio.colours.get(text.lower(), colour)
            values |= {key: colour["key"]} if key != "colour" else {}
        else:
            values[key] = Field(key, sample=text)
            lines.append({"item": values[key]})
    # For a face that is written for any fields at all.
    general = {"heading": lines[0]["item"] if lines else "", "lines": lines[1:]}
    return {
        **colour,
        **general,
        **({"art": pictures[0]} if pictures and not card.art else {}),
        **values,
    }
