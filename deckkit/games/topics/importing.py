"""Imported rows to topic cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckkit.core.focus import focus_text
from deckkit.core.problems import counted, listed
from deckkit.deck.model import Card
from deckkit.games.common import DIRECTIONS
from deckkit.tabular.entries import NO_COLOUR, Entry, ImportedCards
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.repeats import absorb, comparable, merged

_WAYS = {
    "clockwise": ("clockwise", "cw"),
    "anticlockwise": (
        "anticlockwise",
        "anti clockwise",
        "counterclockwise",
        "counter clockwise",
        "ccw",
    ),
}
HEADINGS: Mapping[str, str] = {"go": "go"} | {
    lead + name: way for way, names in _WAYS.items() for name in names for lead in ("", "go ")
}
CardTopics = dict[str, Entry]
"""The topics for one card, by their keys on it."""


def make_cards(
    entries: list[Entry], colours: list[str], earlier: Sequence[Card], grid: CellGrid
) -> ImportedCards:
    if any(len(entry.texts) > 1 for entry in entries):
        return _card_a_row(merged(entries, grid), colours, grid)
    topics = list(map(_as_topic, entries))
    # A topic has no copies of its own, so a repeat that is kept is dealt again.
    if not grid.options.keep_repeats:
        topics = merged(topics, grid)
    groups = _as_before([topic for topic in topics if topic.copies], colours, earlier)
    used = {id(topic) for group in groups for topic in group.values()}
    groups += _group_into_cards([t for t in topics if t.copies and id(t) not in used], colours)
    if not groups:
        message = f"{counted(len(topics), 'topic')} cannot fill a card"
        hint = f"a card takes one each for {listed([*colours, 'go'], 'and')}; add more"
        grid.refuse(grid.at().error("no-cards", message, hint))
    used = {id(topic) for group in groups for topic in group.values()}
    return ImportedCards(
        list(map(_card, groups)), [topic for topic in topics if id(topic) not in used]
    )


def _card_a_row(rows: list[Entry], colours: list[str], grid: CellGrid) -> ImportedCards:
    """The cards of a table that has a card on each row.

    Rows that are short of topics at the foot are where the columns ran out, one by one.
    """
    gaps = [_missing(row, colours) for row in rows]
    end = max((n + 1 for n, gap in enumerate(gaps) if not gap), default=0)
    if not end and (nowhere := [key for key in gaps[0] if all(key in gap for gap in gaps)]):
        message = f"no row has a {listed(nowhere)} topic"
        hint = f"a topic card has {listed([*colours, 'go'], 'and')}; add a column, or check --game"
        grid.refuse(grid.at(rows[0].row).error("missing-topic", message, hint))
    for row, gap in zip(rows[: end or None], gaps, strict=False):
        if gap:
            message = f"{grid.name(row.row)} has no {listed(gap)} topic"
            hint = "fill in the row, or remove it"
            grid.report(grid.at(row.row).error("missing-topic", message, hint))
        elif "go" in row.texts and not row.texts.keys().isdisjoint(DIRECTIONS):
            message = f"{grid.name(row.row)} has a go topic, and one for a direction too"
            hint = "fill in either go, or both clockwise and anticlockwise"
            grid.report(grid.at(row.row).error("bad-row", message, hint))
        row.texts = {k: row.texts[k] for k in (*colours, "go", *DIRECTIONS) if k in row.texts}
    return ImportedCards(rows[:end], rows[end:])


def _missing(row: Entry, colours: list[str]) -> list[str]:
    two_ways = "go" not in row.texts and not row.texts.keys().isdisjoint(DIRECTIONS)
    return [
        key for key in (*colours, *(DIRECTIONS if two_ways else ["go"])) if key not in row.texts
    ]


def _as_topic(entry: Entry) -> Entry:
    """An entry as one topic, with the settings that only a card can have moved to its meta."""
    own = {
        "id": entry.id,
        "art": entry.art,
        "focus": focus_text(entry.focus),
        "copies": str(entry.copies) if entry.copies > 1 else "",
    }
    if not any(own.values()):
        return entry
    meta = {key: value for key, value in own.items() if value} | entry.meta
    return replace(entry, id="", art="", focus=None, copies=min(entry.copies, 1), meta=meta)


def _text(topic: Entry) -> str:
    return next(iter(topic.texts.values()))


def _as_before(
    topics: list[Entry], colours: list[str], earlier: Sequence[Card]
) -> list[CardTopics]:
    """The cards whose topics are all still there, so that a new row does not change them."""
    waiting = {comparable(_text(topic)): topic for topic in topics} if earlier else {}
    groups = []
    for card in earlier:
        names = {key: comparable(text) for key, text in card.texts.items()}
        whole = not _missing(Entry(0, card.texts), colours) and len({*names.values()}) == len(names)
        if whole and all(
            name in waiting and waiting[name].texts.keys() <= {key, NO_COLOUR}
            for key, name in names.items()
        ):
            groups.append({key: waiting.pop(name) for key, name in names.items()})
    return groups


def _group_into_cards(topics: list[Entry], colours: list[str]) -> list[CardTopics]:
    piles: dict[str, list[Entry]] = {key: [] for key in (*colours, "go", *DIRECTIONS, NO_COLOUR)}
    for topic in topics:
        piles[next(iter(topic.texts))].append(topic)
    pairs = zip(*(piles[way] for way in DIRECTIONS), strict=False)
    slots = {key: [{key: topic} for topic in piles[key]] for key in (*colours, "go")}
    slots["go"] += [dict(zip(DIRECTIONS, pair, strict=True)) for pair in pairs]
    keys, free = list(slots), piles[NO_COLOUR]
    count = len(topics) // len(keys)
    while sum(max(0, count - len(slot)) for slot in slots.values()) > len(free):
        count -= 1
    groups: list[CardTopics] = [{} for _ in range(count)]
    holes = []
    for number, group in enumerate(groups):
        for key, slot in slots.items():
            if number < len(slot):
                group |= slot[number]
            else:
                holes.append((number, key))
    free = free[: len(holes)]
    if any(topic.facets for topic in free):
        # A facet's topics go to one card after another, and a colour further on each time.
        free.sort(key=lambda topic: (not topic.facets, topic.facets[:1]))
        holes.sort(key=lambda hole: ((keys.index(hole[1]) - hole[0]) % len(keys), hole[0]))
    for (number, key), topic in zip(holes, free, strict=True):
        groups[number][key] = topic
    return [{k: group[k] for k in (*keys, *DIRECTIONS) if k in group} for group in groups]


def _card(group: CardTopics) -> Entry:
    card = Entry(max(topic.row for topic in group.values()), {})
    for key, topic in group.items():
        card.texts[key] = _text(topic)
        absorb(card, topic)
        if meta := ({"facet": ", ".join(topic.facets)} if topic.facets else {}) | topic.meta:
            card.meta[key] = meta
    return card
