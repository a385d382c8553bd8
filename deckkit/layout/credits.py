"""The authors and licence of a deck that has no rule sheet to print them on."""

from collections.abc import Iterable

from deckkit.core import bundled
from deckkit.deck.model import Deck
from deckkit.layout.context import LayoutContext


def has_rule_sheet(deck: Deck) -> bool:
    """Whether its usual print has rules. An expansion's has only those that it wrote."""
    if deck.base:
        return "rulesheet" in deck.header or "own_rules" in deck.header
    return deck.has_rules


def to_credit(decks: Iterable[Deck]) -> list[Deck]:
    """Those of the user's decks that have authors or a licence."""
    return [
        deck for deck in decks if (deck.authors or deck.licence) and not bundled.holds(deck.path)
    ]


def credit_line(context: LayoutContext, deck: Deck, is_named: bool) -> str:
    """As in: Tall Tales · By Ana · Licence: MIT."""
    own = {"authors": ", ".join(deck.authors), "licence": deck.licence}
    words = [context.label(f"{key}_credit", **own) for key, text in own.items() if text]
    return " · ".join([context.curled(deck.title), *words] if is_named else words)
