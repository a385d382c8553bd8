"""The exact chance that a row holds two different traits with a facet in common."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import comb

from deckkit.deck.model import Card

LONGEST_ROW = 5
_MOST_STEPS = 2_000_000

Ways = list[int]
"""How many ways there are to pick 0, 1, 2 and so on up to LONGEST_ROW cards."""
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
    free = sum(count for trait, count in copies.items() if not facets[trait])
    # Traits with the same facets exclude each other, so a row has copies of at most one of them.
    groups: dict[Facets, Ways] = {}
    for trait, count in copies.items():
        if own := frozenset(facets[trait]):
            groups[own] = _sum(groups.get(own), [0, *_any_of(count)[1:]])
    if (without_clash := _ways_without_clash(groups, _any_of(free))) is None:
        return {}
    total = copies.total()
    lengths = range(2, min(LONGEST_ROW, total) + 1)
    return {length: 1 - Fraction(without_clash[length], comb(total, length)) for length in lengths}


def _ways_without_clash(groups: dict[Facets, Ways], start: Ways) -> Ways | None:
    """The ways to pick a row with no clash, or None if counting them takes too many steps.

    Each group is taken or left in turn. To keep the states few, a used facet is remembered only
    while a later group has it.
    """
    waiting = Counter(facet for group in groups for facet in group)
    by_used: dict[Facets, Ways] = {frozenset(): start}
    steps = 0
    for group in _neighbours_together(groups):
        waiting.subtract(group)
        done = {facet for facet in group if not waiting[facet]}
        later: dict[Facets, Ways] = {}
        for used, ways in by_used.items():
            outcomes = [(used, ways)]
            if used.isdisjoint(group):
                outcomes.append((used | group, _product(ways, groups[group])))
            for now_used, count in outcomes:
                # A full row can take no more cards, so its facets no longer matter.
                key = now_used - done if any(count[:-1]) else frozenset()
                later[key] = _sum(later.get(key), count)
        by_used = later
        if (steps := steps + len(later)) > _MOST_STEPS:
            return None
    return by_used[frozenset()]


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


def _any_of(count: int) -> Ways:
    return [comb(count, picked) for picked in range(LONGEST_ROW + 1)]


def _sum(first: Ways | None, second: Ways) -> Ways:
    return [a + b for a, b in zip(first, second, strict=True)] if first else second


def _product(first: Ways, second: Ways) -> Ways:
    return [sum(first[k] * second[n - k] for k in range(n + 1)) for n in range(LONGEST_ROW + 1)]
