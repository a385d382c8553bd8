"""The colour of a card that has fields: the one that it names, or else its set's."""

from deckkit.deck.model import CardSet, Deck
from deckkit.layout.context import LayoutContext, Values
from deckkit.theme.model import HEX_CODE, full_hex

# Neighbours differ in lightness too, so that the sets can be sorted in a grey print.
_FOR_CARDS = ("blue", "orange", "purple", "green", "red", "teal", "brown", "pink", "black", "lime")
_FOR_ROUND = ("yellow", "grey", "red", "teal", "purple", "lime", "blue", "pink", "brown", "green")
_FOR_TILES = ("green", "teal", "brown", "lime", "purple", "pink", "red", "grey", "blue", "orange")


def usual_colour(context: LayoutContext, card_set: CardSet) -> Values:
    """The colour of those cards of a set that name none. Each set gets a different one."""
    deck = context.deck
    first = next(iter(context.colours.values()))
    if card_set.is_own and not card_set.has_colour_on_back:
        return {**first, "has_symbol": deck.has_colours}
    key = card_set.colour or colour_in_turn(deck, card_set)
    if HEX_CODE.fullmatch(key):
        return _plain(first, key)
    is_the_decks = card_set.colour in deck.colours
    return _plain(first, deck.colours[key].hex if is_the_decks else deck.theme.colours[key].hex)


def colour_in_turn(deck: Deck, card_set: CardSet) -> str:
    """Sets that name no colour take those that are free, in their order."""
    # An expansion's sets follow its base's, so that a set keeps its colour.
    sets: dict[str, CardSet] = {}
    for each_deck in deck.lineage:
        if not card_set.is_own and card_set.name not in sets:
            sets |= each_deck.sets
    keys = _colours_for(card_set)
    alike = [name for name, own in sets.items() if not own.colour and _colours_for(own) is keys]
    # A colour that means something in the game would mislead here.
    taken = {*(deck.colours if deck.has_colours else ()), *(own.colour for own in sets.values())}
    free = [key for key in keys if key not in taken] or keys
    return free[0 if card_set.is_own else alike.index(card_set.name) % len(free)]


def _colours_for(card_set: CardSet) -> tuple[str, ...]:
    if card_set.shape == "round":
        return _FOR_ROUND
    return _FOR_TILES if card_set.is_token else _FOR_CARDS


def colour_named(context: LayoutContext, word: str, otherwise: Values) -> Values:
    if colour := context.colours.get(word.lower()):
        return {**colour, "has_symbol": True}
    return _plain(otherwise, full_hex(word)) if HEX_CODE.fullmatch(word) else otherwise


def _plain(model: Values, code: str) -> Values:
    """A colour that is only an ink, and stands for nothing."""
    return {**model, "colour": code, "key": "", "name": "", "dark": False, "has_symbol": False}
