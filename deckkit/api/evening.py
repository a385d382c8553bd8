"""`print --evening`: which of a deck's cards make one full game, and what to say of them."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit import games
from deckkit.api.batch import NothingToDo
from deckkit.api.templates import templates
from deckkit.api.the_rest import deck_argument
from deckkit.core import bundled
from deckkit.core.problems import Refusal, counted, listed, shell_argument
from deckkit.deck.labels import has_own_rulesheet
from deckkit.deck.model import Card, Deck
from deckkit.deck.reader import read_deck
from deckkit.deck.selection import Selection
from deckkit.layout.evening import evening_kits
from deckkit.layout.kit import EveningNeeds, Kit


class Evening(NamedTuple):
    kits: list[Kit]
    """The base's and each expansion's, cut down."""
    notes: list[str]
    has_every_card: bool


def an_evening(kits: Sequence[Kit], selection: Selection) -> Evening:
    """One game's kit, from the cards of a base and its expansions that have the chosen tags."""
    needs, decks = _needs(kits[0]), [kit.deck for kit in kits]
    own = _own_cards(decks)
    sample = selection._replace(sample=needs.cards, first=frozenset(card.id for card in own))
    chosen = [deck.cards for deck in sample.of(decks, ["cards"])]
    cards = [card for each in chosen for card in each]
    count, total = sum(card.copies for card in cards), sum(deck.card_count for deck in decks)
    game = f"a full game for up to {needs.players} players"
    if count < min(needs.cards, total):
        message = f"that leaves {counted(count, 'card')}, and {game} takes {needs.cards:,}"
        raise Refusal(message, "choose more cards, or leave out --evening")
    if count < needs.cards:
        notes = [f"This has all {counted(count, 'card')}, though {game} takes {needs.cards:,}."]
    else:
        mine = sum(card.copies for card in cards if card.id in sample.first)
        notes = [
            f"Enough for {game}, or twice as many in pairs. {_how_chosen(count, mine, total, own)}"
        ]
    if sets := list(dict.fromkeys(name for deck in decks for name in deck.sets)):
        notes.append(
            f"deckkit cannot tell how much of {listed(sets)} a game needs, so none is left out."
        )
    if any(has_own_rulesheet(deck) or deck.own_rules for deck in decks):
        notes.append("That is worked out from the usual rules, and your own may need more.")
    cut_down = evening_kits(kits, chosen)
    if count == total and _pieces(cut_down[0]) < _pieces(kits[0]):
        notes.append(f"Its pieces are for {needs.players} players. For more, leave out --evening.")
    return Evening(cut_down, notes, count == total)


def _pieces(kit: Kit) -> int:
    return sum(len(part.pieces) for part in kit.parts)


def _needs(kit: Kit) -> EveningNeeds:
    """What one full game takes. Raises NothingToDo if that is not known for this deck."""
    deck = kit.deck
    if not kit.evening or not deck.lineage[0].cards:
        message = "deckkit does not know its rules, and so cannot tell what one game needs"
        raise NothingToDo(f"{deck.id}: {message}", "print some of its cards with --sample")
    if deck.base:
        base, own = (shell_argument(deck_argument(each)) for each in (deck.lineage[0], deck))
        hint = f"print it with its base: deckkit print {base} --with {own} --evening"
        raise NothingToDo(f"{deck.id} is an expansion, and no full game by itself", hint)
    return kit.evening


def _own_cards(decks: Sequence[Deck]) -> list[Card]:
    """The cards with any text that no bundled deck has. They are chosen first."""
    if not (users := [deck for deck in decks if not bundled.holds(deck.path)]):
        return []
    ours = (t for t in templates().values() if t.is_whole_game and t.game == decks[0].game)
    cards = (card for each in ours for card in read_deck(each.path, games.formats()).cards)
    texts = {text for card in cards for text in card.texts.values()}
    return [card for deck in users for card in deck.cards if not texts >= {*card.texts.values()}]


def _how_chosen(count: int, mine: int, total: int, own: Sequence[Card]) -> str:
    if count == total:
        return "That takes every card."
    if not mine or sum(card.copies for card in own) == total:
        return f"An even mix of {count:,} of the {total:,} cards, the same each time."
    if mine == count:
        return f"An even mix of {count:,} of your own cards, and none from a starter."
    return f"{mine:,} of your own cards first, then {count - mine:,} from a starter."
