"""A kit cut down to what one full game takes. Its pieces are the whole kit's, and look the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from deckkit.deck.model import Card
from deckkit.layout.joined_kits import joined
from deckkit.layout.kit import EveningNeeds, Kit
from deckkit.layout.parts import Part


def evening_kits(kits: Sequence[Kit], chosen: Sequence[Sequence[Card]]) -> list[Kit]:
    """A base's kit and its expansions', each with only these of its own cards, and all its sets."""
    needs, count = kits[0].evening, sum(card.copies for card in chain(*chosen))
    assert needs
    base, *others = (_cut_down(kit, own, needs) for kit, own in zip(kits, chosen, strict=True))
    if rules := base.rules:
        counts = dict.fromkeys(("card_count", "cards_count"), count)
        rules = rules._replace(values={**rules.values, **needs.values(count), **counts})
    return [base._replace(rules=rules, is_evening=True), *others]


def any_evening(kit: Kit) -> Kit:
    """An evening's kit with the first cards to hand, which take as many sheets as any others."""
    assert kit.evening
    kits, left, chosen = kit.members or [kit], kit.evening.cards, []
    for each in kits:
        own = []
        for card in islice((card for card in each.deck.cards if card.copies), left):
            own.append(replace(card, copies=min(left, card.copies)))
            left -= own[-1].copies
        chosen.append(own)
    return joined(evening_kits(kits, chosen))


def _cut_down(kit: Kit, cards: Sequence[Card], needs: EveningNeeds) -> Kit:
    def fewer(part: Part) -> Part:
        if not part.card_set:
            return replace(part, pieces=part.pieces[: needs.pieces.get(part.name)])
        if not part.card_set.is_own:
            return part
        left, pieces = Counter({card.id: card.copies for card in cards}), []
        for piece in part.pieces:
            if left[piece.name]:
                left[piece.name] -= 1
                pieces.append(piece)
        return replace(part, pieces=tuple(pieces))

    in_sets = (card for each in kit.deck.sets.values() for card in each.cards)
    deck = kit.deck.with_only([*cards, *in_sets])
    return kit._replace(deck=deck, parts=tuple(map(fewer, kit.parts)))
