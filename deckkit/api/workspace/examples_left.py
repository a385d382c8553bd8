"""The cards that a new deck came with, and that have not been written over."""

import re
from collections.abc import Iterator
from functools import cache

from deckkit import games
from deckkit.api.workspace.samples import plain_templates, template_deck
from deckkit.core.problems import Diagnostic, counted, quoted
from deckkit.deck.checks import without_ignored
from deckkit.deck.model import Card, Deck

_PLACEHOLDER = re.compile(r"Your text|Item 1(\nItem \d+)+")


def examples_left(deck: Deck) -> list[Diagnostic]:
    """An error for each placeholder, and a warning for examples, which are real cards."""
    return without_ignored(deck, [*_placeholders(deck), *_examples(deck)])


def _placeholders(deck: Deck) -> Iterator[Diagnostic]:
    if not deck.base:
        return
    for card in deck.all_cards:
        for key, text in card.texts.items():
            if card.copies and _PLACEHOLDER.fullmatch(text):
                message = f"this card still says {quoted(text.splitlines()[0])}"
                unwanted = "set, if you are adding nothing to it" if card.set_name else "card"
                hint = f"write over it, or delete the {unwanted}"
                yield card.places[key].error("example-card", message, hint)


def _examples(deck: Deck) -> Iterator[Diagnostic]:
    if deck.base and not deck.fields and deck.cards:
        written = games.writing(deck.game).example_cards(deck.base)
        examples = {frozenset(card.values()) for card in written}
    else:
        examples = _in_templates(deck.game)
    if not examples:
        return
    for card_set in deck.all_sets:
        left = [card for card in card_set.cards if card.copies and _words(card) in examples]
        # A coin that says 1 is as likely to be the user's own.
        if left and not card_set.is_token:
            place = left[0].places[next(iter(left[0].texts))]
            where = "this game" if card_set.is_own else card_set.title
            message = f"{where} still has {counted(len(left), 'example card')} that it came with"
            hint = "write over them or delete them, unless you want them printed"
            yield place.warning("example-card", message, hint)


@cache
def _in_templates(game: str) -> set[frozenset[str]]:
    decks = (template_deck(each) for each in plain_templates() if each.game == game)
    return {_words(card) for deck in decks for card in deck.all_cards}


def _words(card: Card) -> frozenset[str]:
    return frozenset(card.texts.values())
