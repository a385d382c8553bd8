"""Cards from a bundled deck, to make up a short one's numbers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from deckkit import games
from deckkit.api.checking import completed
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.samples import starters, template_deck
from deckkit.core.limits import MOST_CARDS
from deckkit.core.problems import Refusal
from deckkit.deck.model import Card, Deck
from deckkit.deck.reader import read_deck
from deckkit.deck.repeats import repeats
from deckkit.tabular.repeats import comparable


class Offer(NamedTuple):
    name: str
    title: str
    language: str
    cards: list[dict[str, Any]]
    """As they would be written. However many are taken from the start, the colours even out."""
    fillings: list[dict[str, Any]]
    """For each of the deck's own cards, the texts that it lacks. None of them is in `cards`."""


class TopUp(NamedTuple):
    has: int
    needed: int
    """How many cards a full game takes; 0 for an expansion."""
    offers: list[Offer]


def top_up(folder: Folder, name: str) -> TopUp:
    deck = completed(read_deck(folder.file(name), games.formats()))
    sources = [template_deck(each) for each in starters() if each.game == deck.game]
    if deck.fields or not deck.colours or not (sources := [s for s in sources if s.cards]):
        message = "no starter has cards of this kind"
        raise Refusal(message, "a game with its own fields has no starter to be topped up from")
    offers = [_offer(each, deck) for each in sources]
    return TopUp(deck.card_count, 0 if deck.base else _needed(deck, sources[0].cards[0]), offers)


def _offer(source: Deck, deck: Deck) -> Offer:
    fillings = []
    if games.writing(deck.game).most_texts == 1:
        cards = _one_text_each(_unlike(source, deck), source, deck)
    else:
        cards = _every_colour(_unlike(source, deck), source, deck)
        for card in deck.cards:
            gaps = _gaps(card, deck)
            spare = cards.pop() if gaps and cards else {}
            fillings.append({key: spare[key] for key in gaps if key in spare})
    return Offer(source.id, source.title, source.language, cards, fillings)


def _gaps(card: Card, deck: Deck) -> list[str]:
    own = [key.name for key in deck.format.text_keys if card.texts.keys().isdisjoint(key.parts)]
    return [key for key in (*deck.colours, *own) if key not in card.texts]


def _needed(deck: Deck, card: Card) -> int:
    """The fewest cards that the game's own check is content with, under this deck's rules."""
    check = games.find(deck.game).printing().check

    def is_enough(count: int) -> bool:
        problems = check(replace(deck, cards=[replace(card, copies=count)]))
        return all(problem.code != "too-few-cards" for problem in problems)

    return 1 + bisect_left(range(1, MOST_CARDS), True, key=is_enough)


def _unlike(source: Deck, deck: Deck) -> list[Card]:
    """The source's cards that repeat nothing in the deck or its base, even nearly."""
    lines = {problem.line for problem in repeats(source, deck.lineage)}
    # A card that is switched off, or whose warnings are, is not looked at for repeats.
    texts = {comparable(t) for each in deck.lineage for c in each.cards for t in c.texts.values()}
    return [
        card
        for card in source.cards
        if all(card.places[key].line not in lines for key in card.texts)
        if texts.isdisjoint(map(comparable, card.texts.values()))
    ]


def _their_colours(source: Deck, deck: Deck) -> dict[str, str]:
    """For each of the deck's colours, the same one of the source's or else a spare, if any."""
    spare = iter([key for key in source.colours if key not in deck.colours])
    return {key: key if key in source.colours else next(spare, "") for key in deck.colours}


def _every_colour(cards: Sequence[Card], source: Deck, deck: Deck) -> list[dict[str, Any]]:
    theirs = _their_colours(source, deck)
    return [
        _written(
            {own: card.texts[key] for own, key in theirs.items() if key}
            | {key: text for key, text in card.texts.items() if key not in source.colours},
            card,
            deck,
        )
        for card in cards
    ]


def _one_text_each(cards: Sequence[Card], source: Deck, deck: Deck) -> list[dict[str, Any]]:
    theirs, counts = _their_colours(source, deck), Counter[str]()
    for card in deck.cards:
        counts.update(dict.fromkeys(card.texts, card.copies))
    piles = {key: [card for card in cards if key in card.texts] for key in source.colours}
    written = []
    for _ in cards:
        colour = min(deck.colours, key=counts.__getitem__)
        # A starter's colours keep clashing texts apart, so a card keeps its own where it can.
        card = (piles.get(theirs[colour]) or max(piles.values(), key=len)).pop(0)
        counts[colour] += 1
        written.append(_written({colour: next(iter(card.texts.values()))}, card, deck))
    return written


def _written(texts: dict[str, str], card: Card, deck: Deck) -> dict[str, Any]:
    facet = card.facets[0] if len(card.facets) == 1 else list(card.facets)
    return deck.format.as_written(texts) | ({"facet": facet} if facet else {})
