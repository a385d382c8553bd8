"""What a deck with its own fields must have."""

from collections.abc import Iterator

from deckkit.core.problems import Diagnostic, counted, listed, quoted, suggest
from deckkit.deck.model import Card, Deck
from deckkit.games.common import DIRECTIONS


def check(deck: Deck) -> Iterator[Diagnostic]:
    for card in deck.cards:
        if not card.texts.keys().isdisjoint(("go", *DIRECTIONS)):
            yield card.places["go"].error(
                "unknown-key", "this game's cards have no go", "remove it"
            )
        has = {*card.texts, *card.rejected}
        if missing := [key for key, f in deck.fields.items() if key not in has and not f.optional]:
            hint = f"add it; or under fields, write:\n{missing[0]}: {{optional: yes}}"
            yield card.place.error("missing-field", f"this card has no {listed(missing)}", hint)
        elif not has:
            yield card.place.error("missing-field", "this card is empty", "give it some text")
        yield from _check_values(deck, card)


def _check_values(deck: Deck, card: Card) -> Iterator[Diagnostic]:
    for key, field in deck.fields.items():
        if key not in card.texts:
            continue
        text, place = card.texts[key], card.places[key]
        if field.kind == "colour" and text.lower() not in deck.colours:
            message = f"{quoted(text)} is not one of this deck's colours"
            yield place.error("unknown-colour", message, suggest(text, deck.colours))
        if field.items and (count := len(text.split("\n"))) != field.items:
            message = f"{key} has {counted(count, 'item')}, and every card needs {field.items}"
            yield place.error("bad-value", message, "write them as [one, two, three]")
