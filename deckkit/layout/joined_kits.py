"""One kit for a base and its expansions. Each card stays as its own deck drew it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from deckkit.core.progress import quietly
from deckkit.deck.model import CardSet, Deck
from deckkit.layout.kit import DrawKit, Kit, lay_out
from deckkit.layout.parts import Part
from deckkit.layout.rule_sheet import counts


def joined(kits: Sequence[Kit]) -> Kit:
    """The first kit, with the others' cards in its parts. Its deck is only for counting them."""
    base, *expansions = kits
    if not expansions:
        return base
    deck = _joined_deck([kit.deck for kit in kits])
    alike: dict[str, list[Part]] = {}
    for part in (part for kit in kits for part in kit.card_parts):
        alike.setdefault(part.name, []).append(part)
    cards = [_joined_part(parts, deck) for parts in alike.values()]
    cards = [part for part in cards if part.pieces] or cards[:1]
    others = [part for part in base.parts if not part.card_set]
    return base._replace(deck=deck, parts=(*cards, *others), members=tuple(kits))


def with_shared_rules(kits: Sequence[Kit], draw: DrawKit) -> list[Kit]:
    """The kits, with the base's rules counting every card and following every house rule."""
    base, *expansions = kits
    if not expansions or not base.rules:
        return list(kits)
    rules = base.deck.rules.copy()
    for kit in expansions:
        rules |= kit.deck.header.table("rules")
    if rules != base.deck.rules:
        ruled, _ = lay_out(replace(base.unsized_deck, rules=rules), draw, base.options, quietly)
        others = [part for part in ruled.parts if not part.card_set]
        base = ruled._replace(fonts=base.fonts, parts=(*base.card_parts, *others))
    assert base.rules
    deck = _joined_deck([kit.deck for kit in kits])
    by_count = base.rules.for_cards(deck.card_count) if base.rules.for_cards else {}
    values = {**base.rules.values, **counts(deck), **by_count}
    return [base._replace(rules=base.rules._replace(values=values)), *expansions]


def _joined_deck(decks: Sequence[Deck]) -> Deck:
    sets: dict[str, CardSet] = {}
    for name, own in (each for deck in decks for each in deck.sets.items()):
        sets[name] = (
            replace(sets[name], cards=sets[name].cards + own.cards) if name in sets else own
        )
    cards = [card for deck in decks for card in deck.cards]
    return replace(decks[0], id="+".join(deck.id for deck in decks), cards=cards, sets=sets)


def _joined_part(parts: Sequence[Part], deck: Deck) -> Part:
    return replace(
        parts[0],
        pieces=tuple(chain.from_iterable(part.pieces for part in parts)),
        card_set=deck.sets.get(parts[0].name) or deck.own_set,
        blanks=next((part.blanks for part in parts if part.blanks), ()),
        needs_back=any(part.needs_back for part in parts),
        has_content_on_backs=any(part.has_content_on_backs for part in parts),
    )
