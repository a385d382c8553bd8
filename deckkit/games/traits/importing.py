"""Imported rows to trait cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckkit.deck.model import Card
from deckkit.games.common import DIRECTIONS
from deckkit.tabular.entries import NO_COLOUR, Entry, ImportedCards
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.repeats import merged, repeat_key

# A trait card has none of these. They are known so that a sheet of topics can be named as one.
HEADINGS: Mapping[str, str] = {key: key for key in ("go", *DIRECTIONS)}


def make_cards(
    entries: list[Entry], colours: list[str], earlier: Sequence[Card], grid: CellGrid
) -> ImportedCards:
    singles = []
    for entry in entries:
        if not HEADINGS.keys().isdisjoint(entry.texts):
            message = f"{grid.name(entry.row)} has a GO topic, and a trait card has none"
            hint = "use --game topics, or pick the columns of traits with --column"
            grid.refuse(grid.at(entry.row).error("bad-row", message, hint))
        if len(entry.texts) == 1:
            singles.append(entry)
        else:
            singles += [
                replace(entry, texts={k: t}, meta={**entry.meta}) for k, t in entry.texts.items()
            ]
    cards = merged(singles, grid)
    # A trait keeps the colour that it had, so that a new row does not change every card after it.
    had = {repeat_key(card.texts): key for card in earlier for key in card.texts if key in colours}
    for card in cards:
        if had and NO_COLOUR in card.texts:
            card.texts = {had.get(repeat_key(card.texts), NO_COLOUR): card.texts[NO_COLOUR]}
    _give_colours(cards, colours)
    return ImportedCards(cards, [])


def _give_colours(cards: list[Entry], colours: list[str]) -> None:
    """Colour the cards evenly, and spread each facet's traits, which would clash in one row."""
    sizes = dict.fromkeys(colours, 0)
    facets: Counter[tuple[str, str]] = Counter()

    def count(card: Entry, colour: str) -> None:
        sizes[colour] += card.copies
        for facet in card.facets:
            facets[facet, colour] += card.copies

    groups: dict[tuple[str, ...], list[Entry]] = {}
    for card in cards:
        if NO_COLOUR in card.texts:
            groups.setdefault(card.facets[:1], []).append(card)
        else:
            count(card, next(iter(card.texts)))
    for facet in sorted(groups, key=lambda facet: not facet):
        for card in groups[facet]:
            ranks = {key: (sizes[key], sum(facets[f, key] for f in card.facets)) for key in colours}
            colour = min(colours, key=ranks.__getitem__)
            card.texts = {colour: card.texts[NO_COLOUR]}
            count(card, colour)
