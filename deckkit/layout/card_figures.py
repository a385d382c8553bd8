"""A deck's own cards and tokens, as figures for its rules: `card:otter` and `card:otter/back`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from deckkit.core.problems import Place, Refusal, listed, listed_up_to, nearest, quoted
from deckkit.core.progress import Progress, quietly
from deckkit.core.units import MM, Size
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.frames import Box, Frame, Placed, outlines
from deckkit.layout.cards import set_part
from deckkit.layout.context import LayoutContext, LayoutOptions
from deckkit.layout.parts import CARD_CORNER, Part, Piece
from deckkit.layout.prose.blocks import Figure
from deckkit.layout.prose.figures import CARD_PREFIX, ShownCard

DrawCards = Callable[[LayoutContext, Progress], Part]
"""Draws a deck's own `cards`, for a game whose cards have no fields."""

# Two cards of the usual size then fit in a column. Small pieces are shown at their true size.
_USUAL_SCALE = 2 / 3
_LARGEST_AT_TRUE_SIZE = 28 * MM
_MOST_NAMED = 6


class _Side(NamedTuple):
    generation: int
    """Which deck of the lineage has the card."""
    card: Card
    is_back: bool = False


def card_figures(
    context: LayoutContext, addresses: Mapping[str, Place], draw_cards: DrawCards | None
) -> dict[str, ShownCard]:
    """The card at each address. One that names no card is reported, and left out."""
    decks = (context.deck.chosen_from or context.deck).lineage
    index, sides = CardIndex(decks), dict[str, _Side]()
    for address, place in addresses.items():
        try:
            side = index.side(address[len(CARD_PREFIX) :])
            if not (draw_cards or decks[side.generation].set_of(side.card).fields):
                raise Refusal("this game's own cards cannot be figures", "use a picture of one")
            sides[address] = side
        except Refusal as refusal:
            context.report(place.error("unknown-name", refusal.message, refusal.hint))
    shown = {}
    for generation, deck in enumerate(decks):
        own = {address: side for address, side in sides.items() if side.generation == generation}
        cards = {side.card.id: side.card for side in own.values()}
        pieces = _pieces(context, deck, cards.values(), draw_cards) if cards else {}
        for address, (_, card, is_back) in own.items():
            if piece := pieces.get(card.id):
                frame = piece.back if is_back and piece.back else piece.front
                shown[address] = _shown(frame, deck.set_of(card))
    return shown


def _pieces(
    context: LayoutContext, deck: Deck, cards: Iterable[Card], draw_cards: DrawCards | None
) -> dict[str, Piece]:
    """Some of a deck's cards by id, drawn as they are printed, even if this run leaves them out."""
    # Bleed is cut off here, and must not make the rules differ from one paper to another.
    usual = LayoutOptions()
    options = context.options._replace(
        bleed=usual.bleed, disc_bleed=usual.disc_bleed, blanks=False, decode_later=False
    )
    fonts = context.kit_fonts if deck.theme is context.deck.theme else None
    own = LayoutContext(deck.with_only(replace(card, copies=1) for card in cards), options, fonts)
    parts = [
        draw_cards(own, quietly) if each.is_own and draw_cards else set_part(own, each, quietly)
        for each in own.deck.all_sets
        if each.cards
    ]
    # A base's cards, and those with no copies, are checked nowhere else.
    for problem in own.problems:
        if problem.severity == "error":
            context.report(problem)
    return {piece.name: piece for part in parts for piece in part.pieces}


def _shown(side: Frame, card_set: CardSet) -> ShownCard:
    scale = min(1, max(_USUAL_SCALE, _LARGEST_AT_TRUE_SIZE / max(side.size)))
    size = Size(side.size.width * scale, side.size.height * scale)
    if card_set.is_token:
        edge = outlines.trim(card_set.shape, size)
    else:
        edge = outlines.rectangle(Box(0, 0, *size), CARD_CORNER * scale)
    frame = Frame(size, [Placed(side, clip=edge, scale=scale)])
    return ShownCard(Figure(frame, edge=edge), card_set.is_token)


class CardIndex:
    """Finds a card by its id, or else by its first text. An expansion's come before its base's."""

    def __init__(self, decks: list[Deck]) -> None:
        self.decks = decks
        self.by_id = {
            card.id.casefold(): _Side(generation, card)
            for generation, deck in enumerate(decks)
            for card in deck.all_cards
        }

    @cached_property
    def by_name(self) -> dict[str, list[_Side]]:
        found = defaultdict(list)
        for side in self.by_id.values():
            found[self._name(side)].append(side)
        # An edition's rules may still call a card what its original does.
        for deck in self.decks:
            if not (original := deck.edition and deck.edition.original):
                continue
            for card in original.all_cards:
                name = _as_name(original.set_of(card).first_text(card))
                found.setdefault(name, [self.by_id[card.id.casefold()]])
        found.pop("", None)
        return dict(found)

    def side(self, written: str) -> _Side:
        """The side that is named. Raises Refusal unless it is a side of exactly one card."""
        if found := self.by_id.get(written.casefold()):
            return found
        name, _, side = written.rpartition("/")
        if side.lower() in ("front", "back"):
            return self.card(name)._replace(is_back=side.lower() == "back")
        name = re.split("[/#:.?]", written)[0]
        if self.knows(name) and not self.knows(written):
            hint = f"write card:{name} for its front, or card:{name}/back"
            raise Refusal(f"{quoted(written)} is not a side of a card", hint)
        return self.card(written)

    def knows(self, name: str) -> bool:
        return name.casefold() in self.by_id or _as_name(name) in self.by_name

    def card(self, name: str) -> _Side:
        if found := self.by_id.get(name.casefold()):
            return found
        named = self.by_name.get(_as_name(name), [])
        if len(named) > 1:
            hint = f"use the id of one: they are {_ids(side.card for side in named)}"
            raise Refusal(f"{len(named)} cards are called {quoted(name)}", hint)
        if not named:
            raise Refusal(f"no card has the id or name {quoted(name)}", self.hint(name))
        return named[0]

    def hint(self, name: str) -> str:
        if card_set := self.decks[-1].sets.get(name.lower()):
            return f"that is a set; name one of its cards: they are {_ids(card_set.cards)}"
        ids = [side.card.id for side in self.by_id.values()]
        name = name.rpartition("/")[2]
        if longer := [known for known in self.by_name if f"-{_as_name(name)}-" in f"-{known}-"]:
            return f"did you mean {listed(f'card:{known}' for known in longer[:_MOST_NAMED])}?"
        if meant := nearest(name, [*self.by_name, *ids]):
            return f"did you mean card:{meant}?"
        known = [self._address(side) for side in self.by_id.values()]
        return f"use a card's id or its first text: they are {listed_up_to(_MOST_NAMED, known)}"

    def _address(self, side: _Side) -> str:
        """What its writer knows a card by. An id that deckkit made up means nothing to them."""
        return side.card.id if "id" in side.card.places else self._name(side) or side.card.id

    def _name(self, side: _Side) -> str:
        return _as_name(self.decks[side.generation].set_of(side.card).first_text(side.card))


def _as_name(text: str) -> str:
    """A text as an address can hold it: `King Otter!` is king-otter."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold())))


def _ids(cards: Iterable[Card]) -> str:
    return listed_up_to(_MOST_NAMED, [card.id for card in cards])
