"""What a deck for the trait game must have."""

from collections.abc import Iterator

from deckkit.core.problems import Diagnostic, listed
from deckkit.deck.model import Card, Deck
from deckkit.games.common import DIRECTIONS
from deckkit.games.traits.rules.sides import HAND, MOST_SIDES, STARTING_TOKENS, sure_target

# A colour is scarce when it has less than this share of the commonest one's cards.
_BALANCED = 0.75


def check(deck: Deck) -> Iterator[Diagnostic]:
    counts = dict.fromkeys(deck.colours, 0)
    for card in deck.cards:
        yield from _check_card(deck, card)
        for key in card.texts.keys() & counts.keys():
            counts[key] += card.copies
    fewest, most = min(counts.values(), default=0), max(counts.values(), default=0)
    if most - fewest > 1 and fewest < _BALANCED * most:
        shares = listed((f"{key} {count}" for key, count in counts.items()), "and")
        hint = "give each colour about as many cards, or list only those you use under colours"
        message = f"the colours are uneven: {shares}"
        yield deck.key_place("cards").warning("colour-balance", message, hint)
    if not deck.base:
        yield from _check_supplies(deck)


def _check_supplies(deck: Deck) -> Iterator[Diagnostic]:
    target = deck.rules["target"]
    # With fewer, every side could be one short of the target when the cards run out.
    if 0 < deck.card_count < (needed := max(MOST_SIDES * (target - 1) + 1, MOST_SIDES * HAND)):
        aim, hint = "to deal the hands", "add more cards, or play with fewer"
        if target > HAND:
            aim = f"so that they cannot run out before anyone scores {target}"
        if lower := sure_target(deck.card_count):
            hint = f"add more cards, or set a lower target, as in:\nrules: {{target: {lower}}}"
        message = (
            f"a full game for {MOST_SIDES} players or teams needs {needed} cards {aim},"
            f" and this deck has {deck.card_count}"
        )
        yield deck.key_place("cards").warning("too-few-cards", message, hint)
    if (tokens := deck.components["tokens"]) < (needed := MOST_SIDES * STARTING_TOKENS):
        message = f"{MOST_SIDES} sides start with {needed} tokens, and there are {tokens}"
        place = deck.header.table("components").at("tokens")
        yield place.warning("too-few-pieces", message, f"use tokens: {needed} or more")


def _check_card(deck: Deck, card: Card) -> Iterator[Diagnostic]:
    colours = sorted(card.texts.keys() & deck.colours.keys(), key=lambda key: card.places[key][1:])
    if not card.texts.keys().isdisjoint(("go", *DIRECTIONS)):
        hint = "remove it, or set game: topics"
        yield card.places["go"].error("unknown-key", "a trait card has no go", hint)
    elif not colours and not card.rejected:
        hint = f"give it one of {listed(deck.colours)}, with its text"
        yield card.place.error("missing-trait", "this card has no trait", hint)
    if len(colours) > 1:
        message = f"a trait card has one colour, and this one has {listed(colours, 'and')}"
        hint = "if a new card starts here, put a dash (-) before it"
        yield card.places[colours[1]].error("too-many-colours", message, hint)
