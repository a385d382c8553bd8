"""The exact chance that a row holds two different traits with a facet in common."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import comb

from deckkit.deck.model import Card

LONGEST_ROW = 5
_MOST_STEPS = 2_000_000

Ways = int
"""How many ways there are to pick 0, 1, 2 and so on up to LONGEST_ROW cards.

The counts are packed into one number, each in so many bits, with the first lowest. Then a sum is
the ways to pick from one pile or another, and a product is the ways to pick from both.
"""
Facets = frozenset[str]


def clash_chances(cards: Iterable[Card]) -> dict[int, Fraction]:
    """The chance of a clash in a row drawn at random, for each length of row.

    The result is empty if the facets overlap in too many ways to count.
    """
    copies: Counter[str] = Counter()
    facets: defaultdict[str, set[str]] = defaultdict(set)
    for card in cards:
        trait = " ".join(card.texts.values()).casefold()
        copies[trait] += card.copies
        facets[trait] |= {facet.casefold() for facet in card.facets}
    total = copies.total()
    # No count of rows can reach this, so none spills into the next.
    bits = LONGEST_ROW * total.bit_length() + 1
    free = sum(count for trait, count in copies.items() if not facets[trait])
    # Traits with the same facets exclude each other, so a row has copies of at most one of them.
    groups: defaultdict[Facets, Ways] = defaultdict(int)
    for trait, count in copies.items():
        if own := frozenset(facets[trait]):
            groups[own] += _any_of(count, bits) - 1
    if (ways := _ways_without_clash(groups, _any_of(free, bits), bits)) is None:
        return {}
    return {
        length: 1 - Fraction((ways >> bits * length) % (1 << bits), comb(total, length))
        for length in range(2, min(LONGEST_ROW, total) + 1)
    }


def _ways_without_clash(groups: dict[Facets, Ways], start: Ways, bits: int) -> Ways | None:
    """The ways to pick a row with no clash, or None if counting them takes too many steps.

    Each group is taken or left in turn, which is a step for each state. To keep the states few,
    a used facet is remembered only while a later group has it.
    """
    order = list(_neighbours_together(groups))
    last_turn = {facet: turn for turn, group in enumerate(order) for facet in group}
    any_row = (1 << bits * (LONGEST_ROW + 1)) - 1
    room_for_two = any_row >> 2 * bits
    nothing: Facets = frozenset()
    by_used = {nothing: start}
    ending: defaultdict[int, list[Facets]] = defaultdict(list)
    steps = len(order)
    for turn, group in enumerate(order):
        done, own = {facet for facet in group if last_turn[facet] == turn}, groups[group]
        changed = []
        nearly_full = 0
        for used in filter(group.isdisjoint, by_used):
            if (ways := by_used[used]) & room_for_two:
                changed.append((used | group, ways * own & any_row))
            else:
                nearly_full += ways
        # A full row can take no more cards, so its facets no longer matter.
        by_used[nothing] += nearly_full * own & any_row
        changed += [(used, by_used.pop(used)) for used in ending.pop(turn, ())]
        for used, ways in changed:
            key = used - done
            if key in by_used:
                by_used[key] += ways
                continue
            by_used[key] = ways
            end = min(map(last_turn.__getitem__, key))
            ending[end].append(key)
            # A state's steps are counted in advance, so a hopeless count stops before taking them.
            steps += end - turn
            if steps > _MOST_STEPS:
                return None
    return by_used[nothing]


def _neighbours_together(groups: Iterable[Facets]) -> Iterator[Facets]:
    """The groups, with those that share facets near each other, so facets are soon forgotten."""
    holders: defaultdict[str, list[Facets]] = defaultdict(list)
    unvisited = dict.fromkeys(groups)
    for group in unvisited:
        for facet in group:
            holders[facet].append(group)
    for first in list(unvisited):
        queue = [first]
        for group in queue:
            if group in unvisited:
                del unvisited[group]
                yield group
                queue += [other for facet in sorted(group) for other in holders.pop(facet, ())]


def _any_of(count: int, bits: int) -> Ways:
    return sum(comb(count, picked) << bits * picked for picked in range(LONGEST_ROW + 1))
