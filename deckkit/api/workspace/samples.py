"""A few of a deck's cards, drawn to stand for it, and what a list of decks says of it."""

from contextlib import suppress
from functools import cache
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from deckkit import games
from deckkit.api.checking import CheckOptions, check_alone, completed
from deckkit.api.templates import Template, templates
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.quick_cards import QuickCard, draw_card
from deckkit.core import bundled
from deckkit.core.problems import DeckError, Diagnostic, counted
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.reader import read_deck
from deckkit.deck.sets import missing_faces

_MOST_CHECKED = 400
_IN_A_FAN = 3


class Summary(NamedTuple):
    name: str
    title: str
    game: str = ""
    """Empty if the deck cannot be read."""
    pieces: str = ""
    """How many it has, in words."""
    base: str = ""
    errors: int = 0
    cards: tuple[QuickCard, ...] = ()
    edition: str = ""
    """The tag of its language, if it translates another deck."""


def sample_cards(deck: Deck, most: int, varied: bool = False) -> tuple[QuickCard, ...]:
    """The first cards of each set in turn. If `varied`, they are from all through the set."""
    if deck.theme.is_stand_in or missing_faces(deck) or not deck.colours:
        return ()

    def chosen(card_set: CardSet) -> list[Card]:
        cards = [card for card in card_set.cards if card.texts and card.copies]
        return cards[:: max(1, len(cards) // most) if varied else 1][:most]

    in_turn = filter(None, chain(*zip_longest(*map(chosen, deck.all_sets))))
    whole, drawn = completed(deck), []
    for card in islice(in_turn, most):
        with suppress(DeckError):
            drawn.append(draw_card(whole, card))
    return tuple(drawn)


def known_problems(deck: Deck) -> list[Diagnostic]:
    """All of a small deck's problems. Of a large one, those that reading it found."""
    if len(deck.all_cards) > _MOST_CHECKED:
        return list(deck.reading_problems)
    return check_alone(deck, CheckOptions()).problems


def count_in_words(deck: Deck) -> str:
    noun = "piece" if any(each.is_token for each in deck.all_sets) else "card"
    return counted(sum(each.count for each in deck.all_sets), noun)


def own_summary(folder: Folder, name: str) -> Summary:
    """The summary of one of the folder's decks, however broken."""
    try:
        deck = read_deck(folder.file(name), games.formats())
    except DeckError as error:
        return Summary(name, name, errors=len(error.problems))
    errors = sum(problem.severity == "error" for problem in known_problems(deck))
    return _summary(name, deck)._replace(errors=errors)


@cache
def template_deck(template: Template) -> Deck:
    title = None if template.is_whole_game else "My Game"
    text = template.text("deck.yaml", template.name, title)
    return read_deck(template.path, games.formats(), content=text.encode())


@cache
def template_summary(template: Template) -> Summary:
    return _summary(template.name, template_deck(template))


def starters() -> list[Template]:
    """The bundled decks: the starters proper, other whole games, and then expansions."""
    whole = [each for each in templates().values() if each.is_whole_game]
    return sorted(
        whole, key=lambda each: (each.name not in bundled.STARTERS, bool(template_deck(each).base))
    )


def plain_templates() -> list[Template]:
    """The templates that are only a kind of card, with a few examples."""
    return [each for each in templates().values() if not each.is_whole_game]


def _summary(name: str, deck: Deck) -> Summary:
    base = deck.base.title if deck.base else ""
    cards = sample_cards(deck, _IN_A_FAN, varied=True)
    title, edition = deck.title or name, deck.language if deck.edition else ""
    return Summary(name, title, deck.game, count_in_words(deck), base, 0, cards, edition)
