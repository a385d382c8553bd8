"""What a game is ordered as from a print shop: a product for each set."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckkit.core.problems import DeckError, Diagnostic, Refusal, counted
from deckkit.core.units import MM, Size, in_mm
from deckkit.deck.model import CardSet
from deckkit.export.exported_sets import ExportedSet
from deckkit.layout.context import LayoutOptions
from deckkit.sheets.vendors import Product, Vendor

_TOO_LITTLE_TO_MENTION = 0.1 * MM


class ShopOrder(NamedTuple):
    vendor: Vendor
    products: Mapping[str, Product]
    """By the name of a set."""
    asked: Mapping[str, Size]
    """The size that each set would have had, but for the shop."""
    layout: LayoutOptions

    def size_note(self, name: str) -> str:
        product, asked = self.products[name], self.asked[name]
        note = f"at the {product.name} size of {self.vendor.name}, {product.size}"
        is_same = product.distance(asked) < _TOO_LITTLE_TO_MENTION
        return note if is_same else f"{note}, in place of {asked}"

    def notes(self, sets: Sequence[ExportedSet]) -> list[str]:
        """What each set was laid out as, and how many to order."""
        if len(sets) == 1 and sets[0].card_set.is_own and sets[0].shared_back:
            deck = self._deck_for(sets[0])
            return [f"laid out {self.size_note('cards')}", *([deck] if deck else [])]
        notes = []
        for each in sets:
            pieces = counted(each.count, "token" if each.card_set.is_token else "card")
            note = f"{each.name}: {pieces} {_backs(each)}, {self.size_note(each.name)}"
            notes.append(f"{note}; {deck}" if (deck := self._deck_for(each)) else note)
        return notes

    def _deck_for(self, cards: ExportedSet) -> str:
        decks = self.vendor.decks
        if not decks or self.products[cards.name] not in self.vendor.cards:
            return ""
        if enough := next((size for size in decks if size >= cards.count), None):
            return f"order a deck of up to {enough} cards"
        return f"its largest deck has {max(decks)} cards, so order this as several"


def order_from(
    vendor: Vendor, sets: Mapping[str, CardSet], size: Size | None, others: Sequence[str]
) -> ShopOrder:
    """The order for these sets. Raises DeckError or Refusal for one that the shop cannot make.

    `size` is the one asked for all cards. `others` are the export's parts beside `sets`.
    """
    asked = {name: LayoutOptions(size).size_of(each) for name, each in sets.items()}
    nearest = {
        name: vendor.nearest(asked[name], each.shape, cards_only=each.is_own)
        for name, each in sets.items()
    }
    products = {name: each for name, each in nearest.items() if each and each.suits(asked[name])}
    if unmade := [each for name, each in sets.items() if name not in products]:
        if unmade[0].is_own and len(sets) == 1:
            message, own = _no_such_size(vendor, unmade[0], asked["cards"], nearest["cards"])
            raise Refusal(message, f"add --size {own}")
        rest = [*products, *others] if products else []
        raise DeckError(
            [
                _no_product(vendor, each, asked[each.name], nearest[each.name], rest)
                for each in unmade
            ]
        )
    resized = [
        replace(each, size=_lying_like(each, products[name].size)) for name, each in sets.items()
    ]
    bleed = max((products[e.name].bleed for e in resized if not e.is_token), default=vendor.bleed)
    token_bleeds = [products[each.name].bleed for each in resized if each.is_token]
    # For a press, the game's own chips and tokens go on a board, at their own size.
    disc = vendor.disc if vendor.takes == "png" else None
    layout = LayoutOptions(
        next((products[each.name].size for each in resized if each.is_own), size),
        bleed,
        max(bleed, disc.bleed if disc else 0, *token_bleeds),
        disc=disc.size if disc else None,
        either_way=True,
        safe=vendor.safe,
        for_shop=True,
        set_sizes=tuple((each.name, each.size) for each in resized if not each.is_own),
    )
    return ShopOrder(vendor, products, asked, layout)


def _backs(cards: ExportedSet) -> str:
    if all(each.back is each.front for each in cards.cards):
        return "with both sides alike"
    return "with one back" if cards.shared_back else "with a back for each"


def _lying_like(card_set: CardSet, size: Size) -> Size:
    """`size`, turned if need be so that a wide card stays wide, and a hexagon on its point."""
    own = card_set.size
    if card_set.shape == "hexagon":
        return size.turned() if (size.height > size.width) != (own.height > own.width) else size
    return LayoutOptions(size, either_way=True).card_size(own)


def _no_such_size(
    vendor: Vendor, card_set: CardSet, size: Size, nearest: Product | None
) -> tuple[str, str]:
    """A message that names the nearest product, and that one's size as a deck would write it."""
    assert nearest
    own = _lying_like(replace(card_set, size=size), nearest.size)
    unknown = f"deckkit knows no {_kind(card_set)} of {size} from {vendor.name}"
    message = f"{unknown}; the nearest is {nearest.name}, {own}"
    return message, f"{in_mm(own.width)}x{in_mm(own.height)}"


def _no_product(
    vendor: Vendor, card_set: CardSet, size: Size, nearest: Product | None, rest: Sequence[str]
) -> Diagnostic:
    if nearest:
        message, own = _no_such_size(vendor, card_set, size, nearest)
        hint = f"write size: {own}mm" if size == card_set.size else f"use --size {own}"
    else:
        message = f"deckkit knows no {_kind(card_set)} from {vendor.name}"
        hint = f"have it made elsewhere, from --to press --only {card_set.name}"
    if rest:
        hint += f"; to leave it out, add --only {','.join(rest)}"
    what = "the cards" if card_set.is_own else f"the set {card_set.name}"
    place = card_set.header.at("size" if nearest else "shape")
    return place.error("no-product", f"{what} cannot be ordered: {message}", hint)


def _kind(card_set: CardSet) -> str:
    if card_set.shape == "rectangle":
        return "piece" if card_set.is_token else "card"
    return "round piece" if card_set.shape == "round" else "hexagon"
