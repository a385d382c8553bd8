"""What an updated deck's cards keep of the cards that they replace."""

from collections.abc import Collection, Sequence

from deckkit.core.problems import quoted
from deckkit.deck.comparison import partners
from deckkit.deck.model import Card
from deckkit.tabular.entries import Entry
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.repeats import comparable

_SETTINGS = {
    "copies": "copies",
    "tags": "tags",
    "facet": "facets",
    "art": "art",
    "focus": "focus",
    "note": "note",
    "ignore": "ignore",
}


def continued(entries: Sequence[Entry], earlier: Sequence[Card], language: str) -> dict[int, int]:
    """For each entry that continues one of a set's earlier cards, that card's position."""
    if not earlier:
        return {}
    place, set_name = earlier[0].place, earlier[0].set_name
    cards = []
    for n, entry in enumerate(entries):
        card_id, places = (entry.id, {"id": place}) if entry.id else (f"\0{n}", {})
        cards.append(
            Card(card_id, entry.texts, 1, (), (), "", {}, (), place, places, (), set_name=set_name)
        )
    return partners(earlier, cards, language)


def carry_over(
    entries: list[Entry],
    earlier: Sequence[Card],
    columns: Collection[str],
    language: str,
    grid: CellGrid,
) -> None:
    """A written id, and with it the card's history; and each setting that has no column."""
    taken = {entry.id.upper() for entry in entries}
    for now, was in continued(entries, earlier, language).items():
        entry, old = entries[now], earlier[was]
        for column, name in _SETTINGS.items():
            if column not in columns:
                setattr(entry, name, getattr(old, name))
        if "meta" not in columns:
            entry.meta = {
                key: value for key, value in old.meta.items() if key not in columns
            } | entry.meta
        if not entry.id and "id" in old.places and old.id.upper() not in taken:
            entry.id = old.id
            if set(map(comparable, entry.texts.values())).isdisjoint(
                map(comparable, old.texts.values())
            ):
                new, gone = (quoted(next(iter(c.texts.values()), "")) for c in (entry, old))
                message = f"{new} is taken for a rewording of {gone}, and keeps the id {old.id}"
                hint = "if it is a new card, delete its id in the deck"
                grid.report(grid.at(entry.row).warning("doubtful-cell", message, hint))
