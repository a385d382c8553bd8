"""What a card must have, if its deck or its set declares fields."""

import re
from collections.abc import Iterator

from deckkit.core.problems import Diagnostic, counted, listed, quoted, suggest
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.theme.model import HEX_CODE
from deckkit.yamlfile.nodes import Table

_NUMBER = re.compile(r"[-+−]?[0-9]+([.,][0-9]{2,3})*([.,][0-9]+)?")


def check_fields(deck: Deck, card_set: CardSet) -> Iterator[Diagnostic]:
    fields = card_set.fields
    if not fields:
        return
    needed = [key for key, field in fields.items() if not field.optional]
    for card in card_set.cards:
        has = {*card.texts, *card.rejected}
        if missing := [key for key in needed if key not in has]:
            hint = f"add it; or under fields, write:\n{missing[0]}: {{optional: yes}}"
            yield card.place.error("missing-field", f"this card has no {listed(missing)}", hint)
        elif not has:
            yield card.place.error("missing-field", "this card is empty", "give it some text")
        yield from _check_values(deck, card_set, card)


def _colour_cure(deck: Deck, word: str) -> str:
    where = f"in {deck.lineage[0].path.name}" if deck.base else "at the top of the deck"
    if word not in deck.theme.colours:
        return f"{suggest(word, deck.colours)} (or add it under colours, {where})"
    if isinstance(deck.lineage[0].header.get("colours"), Table):
        return f"add it under colours, {where}, as in:\n{word}: {{}}"
    return f"add it under colours, {where}:\ncolours: [{', '.join([*deck.colours, word])}]"


def _check_values(deck: Deck, card_set: CardSet, card: Card) -> Iterator[Diagnostic]:
    for key, field in card_set.fields.items():
        if key not in card.texts:
            continue
        text, place = card.texts[key], card.places[key]
        if field.kind == "colour" and text.lower() not in deck.colours:
            if HEX_CODE.fullmatch(text):
                continue
            message = f"{quoted(text)} is not one of this deck's colours"
            yield place.error("unknown-colour", message, _colour_cure(deck, text.lower()))
        if field.kind == "number" and not _NUMBER.fullmatch(text):
            hint = f"write it in digits, as in 3; or under fields, write {key}: text"
            yield place.error("bad-value", f"{key} is a number, and {quoted(text)} is not", hint)
        if field.items and (count := len(text.split("\n"))) != field.items:
            message = f"{key} has {counted(count, 'item')}, and every card needs {field.items}"
            yield place.error("bad-value", message, "write them as [one, two, three]")
