"""What a face sees of a card whose deck declares its own fields."""

import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any

from deckkit.deck.model import Card, CardField, CardSet
from deckkit.layout.context import LayoutContext, UserText, Values
from deckkit.layout.faces.card_text import CardList, CardText
from deckkit.layout.set_colours import colour_named, usual_colour

GENERAL_NAMES = (
    "heading",
    "lines",
    "number_fields",
    "text_fields",
    "first_number",
    "other_numbers",
    "art",
)
"""The values by which a face prints fields without knowing their names."""
_NUMBER = re.compile(r"[-+−×$€£]?\d+(?:[.,/]\d+)?[%+]?")
_LONGEST_NUMBER = 5
# Numbers stand side by side if there are so few, and their names take so few letters across.
_MOST_IN_A_ROW, _ROW_LETTERS = 5, 40


class ColourWord(str):
    """What a card has in a colour field: one of its deck's colours, or a hex code."""


class FieldValues:
    def __init__(self, context: LayoutContext, card_set: CardSet) -> None:
        self.context, self.card_set, self.fields = context, card_set, card_set.fields
        fields, whole = card_set.fields, context.deck.chosen_from or context.deck
        cards = whole.cards if card_set.is_own else whole.sets.get(card_set.name, card_set).cards
        in_front = _labelled_numbers(fields, "front", cards)
        self._numbers = [*in_front, *_labelled_numbers(fields, "back", cards)]
        first = next((k for k, own in fields.items() if own.is_words and own.side == "front"), "")
        row = [key for key in in_front if key != first]
        letters = len(row) * (1 + max((len(fields[key].title_for(key)) for key in row), default=0))
        self._in_a_row = row if len(row) <= _MOST_IN_A_ROW and letters <= _ROW_LETTERS else []
        self._has_back_colour = card_set.has_colour_on_back
        self.usual_colour = usual_colour(context, card_set)

    def design(self, card: Card, keys: Collection[str] | None = None) -> Hashable:
        """What tells apart the cards that cannot share a stencil, if it uses only these keys."""
        fields = self.fields
        return tuple(
            (key, text.count("\n") if fields[key].is_words else text)
            for key, text in card.texts.items()
            if key in fields and (keys is None or key in keys)
        )

    def own(self, card: Card, side: str) -> dict[str, Any]:
        """The card's fields by name. A side's first picture is its `art` too, if it has none."""
        values: dict[str, Any] = {}
        for key, field in self.fields.items():
            text = card.texts.get(key)
            if field.kind == "list":
                values[key] = CardList(key, _item_count(text, field))
            elif text is None:
                values[key] = None
            elif field.kind == "image":
                values[key] = self.context.art(text, card.places[key], card)
                if field.side == side and not (card.art and side == "front"):
                    values.setdefault("art", values[key])
            elif field.kind == "colour":
                values[key] = ColourWord(text.lower())
            else:
                values[key] = CardText(key)
        # A field may be called colour, but in a theme that word is always the ink.
        values.pop("colour", None)
        return values

    def of_side(self, side: str, card: Card) -> Values:
        """The card's fields and its colour, and the values for a face that suits any fields.

        Those are made of the fields that belong on this side.
        """
        own, colour = self.own(card, side), self._colour(side, card)
        lines: list[Values] = []
        for key, field in self.fields.items():
            if field.side != side:
                continue
            if field.kind == "list":
                lines += ({**line, "in_list": True} for line in own[key])
            elif field.is_words and own[key]:
                lines.append({"item": own[key], "in_list": False})
        colour_on_back = side == "back" and self._has_back_colour and colour["has_symbol"]
        lines = [{**line, "field_name": self._label(line["item"].key)} for line in lines]
        wordless = {"item": colour["name"] if colour_on_back else "", "field_name": ""}
        heading, *labelled = lines or [wordless]
        numbers = [line for line in labelled if line["item"].key in self._in_a_row]
        general = {
            "heading": heading["item"],
            "heading_name": heading["field_name"],
            "lines": labelled,
            "colour_on_back": colour_on_back,
            "on_back": side == "back",
            "number_fields": numbers,
            "first_number": numbers[:1],
            "other_numbers": numbers[1:],
            "text_fields": [line for line in labelled if line["item"].key not in self._in_a_row],
        }
        return {**colour, **general, **own}

    def _colour(self, side: str, card: Card) -> Values:
        """The colour of one side. A back has the front's, unless it has a colour field itself."""
        side, colour = side if self._has_back_colour else "front", self.usual_colour
        for key, field in self.fields.items():
            if field.kind == "colour" and field.side == side:
                colour = colour_named(self.context, card.texts.get(key, ""), colour)
        return colour

    def _label(self, key: str) -> str:
        """What a number is called. Words speak for themselves, and have no label."""
        if key not in self._numbers:
            return ""
        place = self.card_set.header.table("fields").key_places.get(
            key, self.card_set.header.at("fields")
        )
        return UserText(self.fields[key].title_for(key), place, f"the name of the field {key}")


def _labelled_numbers(
    fields: Mapping[str, CardField], side: str, cards: Sequence[Card]
) -> list[str]:
    """The numbers on a side that need their names. A heading does only beside another number."""
    words = [key for key, field in fields.items() if field.is_words and field.side == side]
    numbers = [key for key in words[1:] if _holds_numbers(key, fields[key], cards)]
    if numbers and _holds_numbers(words[0], fields[words[0]], cards):
        return [words[0], *numbers]
    return numbers


def _holds_numbers(key: str, field: CardField, cards: Sequence[Card]) -> bool:
    """Whether a text field holds numbers. A few cards may have a short word, such as X."""
    if field.kind == "number":
        return True
    if field.kind != "text":
        return False
    numbers = others = 0
    for card in cards:
        if text := card.texts.get(key):
            if len(text) > _LONGEST_NUMBER:
                return False
            if _NUMBER.fullmatch(text):
                numbers += 1
            else:
                others += 1
    return numbers > 0 and numbers >= others


def _item_count(text: str | None, field: CardField) -> int:
    """How many items a list has. An empty text is a blank card's, which has lines to write on."""
    if text is None:
        return 0
    return text.count("\n") + 1 if text else field.items or 3
