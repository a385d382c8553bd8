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
    """By the length of a row drawn at random. Empty if the facets are too tangled to count."""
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
    if (peaceful := _peaceful(groups, _any_of(free))) is None:
        return {}
    total = copies.total()
    lengths = range(2, min(LONGEST_ROW, total) + 1)
    return {length: 1 - Fraction(peaceful[length], comb(total, length)) for length in lengths}


def _peaceful(groups: dict[Facets, Ways], start: Ways) -> Ways | None:
    """Take or leave each group in turn, remembering only the facets that a later one has."""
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
    holders: defaultdict[str, list[Facets]] = defaultdict(list)
    for group in (unmet := dict.fromkeys(groups)):
        for facet in group:
            holders[facet].append(group)
    for first in list(unmet):
        queue = [first]
        for group in queue:
            if group in unmet:
                del unmet[group]
                yield group
                queue += [other for facet in sorted(group) for other in holders.pop(facet, ())]


def _any_of(count: int) -> Ways:
    return [comb(count, picked) for picked in range(LONGEST_ROW + 1)]


def _sum(first: Ways | None, second: Ways) -> Ways:
    return [a + b for a, b in zip(first, second, strict=True)] if first else second


def _product(first: Ways, second: Ways) -> Ways:
    return [sum(first[k] * second[n - k] for k in range(n + 1)) for n in range(LONGEST_ROW + 1)]
