"""Merging the rows that say the same thing, and checking the cards as a whole."""

from collections.abc import Iterable, Mapping
from itertools import chain
from unicodedata import normalize

from deckkit.core.limits import LONGEST_TEXT, MOST_CARDS
from deckkit.core.problems import quoted
from deckkit.tabular.columns import Columns
from deckkit.tabular.entries import Entry
from deckkit.tabular.grid import CellGrid, Row


def comparable(text: str) -> str:
    """A text without its case and spacing. Near-repeats may be meant, so are left to validation."""
    return " ".join((text if text.isascii() else normalize("NFC", text)).lower().split())


def repeat_key(texts: Mapping[str, str]) -> tuple[str, ...]:
    """What two cards share if one repeats the other. A single text is the same in any colour."""
    if len(texts) == 1:
        return tuple(map(comparable, texts.values()))
    return tuple(f"{key} {comparable(text)}" for key, text in sorted(texts.items()))


def check_size(grid: CellGrid, rows: list[Row], columns: Columns, most_texts: int) -> None:
    """Refuse a table that must pass the limit of cards, before any time is spent on its rows.

    `most_texts` is how many one card can have; 0 if a row is always one card.
    """
    of_texts, copies = columns.of_texts, columns.settings.get("copies")
    if copies is None and len(rows) * len(of_texts) <= MOST_CARDS:
        return
    id_column, keep_repeats = columns.settings.get("id"), grid.options.keep_repeats
    counts: dict[tuple[str, ...], float] = {}
    total = 0.0
    seen: set[tuple[str, ...]] = set()
    for row in rows:
        if (cells := tuple(row.cells)) in seen and not keep_repeats:
            continue
        seen.add(cells)
        texts = [comparable(text) for column in of_texts if (text := row.at(column))]
        own_id = "" if id_column is None else row.at(id_column)
        written = "" if copies is None else row.at(copies)
        count = max(1.0, float(written)) if written.isdecimal() else 1.0
        if not most_texts or (columns.keyed and 1 < len(texts) <= most_texts):
            cards = [(own_id, *texts)]
        else:
            cards = [(own_id, text) for text in texts]
            count = count if most_texts == 1 else 1 / most_texts
        for card in cards:
            more = count if keep_repeats else max(0, count - counts.get(card, 0))
            counts[card] = counts.get(card, 0) + more
            total += more
        if total > MOST_CARDS + 0.99:
            grid.over_limit(row.number, f"{MOST_CARDS:,} cards, copies included")


def merged(entries: Iterable[Entry], grid: CellGrid) -> list[Entry]:
    """The entries, with each repeat merged into the first. Different ids are different cards."""
    keep_repeats = grid.options.keep_repeats
    seen: dict[tuple[str, ...], Entry] = {}
    for entry in entries:
        words = chain(*entry.texts.items()) if keep_repeats else repeat_key(entry.texts)
        first = seen.setdefault((entry.id, *words), entry)
        if first is entry:
            continue
        text = next(iter(entry.texts.values()))
        if keep_repeats:
            first.copies += entry.copies
        else:
            first.copies = max(first.copies, entry.copies)
            message = f"{quoted(text)} in {grid.name(entry.row)} repeats {grid.name(first.row)}"
            hint = "they are merged; to make them copies, add --keep-repeats"
            grid.report(grid.at(entry.row).warning("merged-repeat", message, hint))
        if first.art and entry.art not in ("", first.art):
            entry.meta["art"] = entry.art
        first.art = first.art or entry.art
        if entry.art in ("", first.art):
            first.focus = first.focus or entry.focus
        first.facets = tuple(dict.fromkeys(first.facets + entry.facets))
        absorb(first, entry)
        for key, value in entry.meta.items():
            if first.meta.setdefault(key, value) != value:
                first.meta[f"{key} ({grid.name(entry.row)})"] = value
    return list(seen.values())


def absorb(card: Entry, other: Entry) -> None:
    """Give `card` the tags, silenced warnings and note of `other` too."""
    card.tags = tuple(dict.fromkeys(card.tags + other.tags))
    card.ignore = tuple(dict.fromkeys(card.ignore + other.ignore))
    if other.note and other.note not in card.note:
        note = f"{card.note}; {other.note}" if card.note else other.note
        if len(note) <= LONGEST_TEXT:
            card.note = note
        else:
            card.meta[f"note {other.row}"] = other.note


def check_cards(cards: list[Entry], grid: CellGrid) -> None:
    rows: dict[str, Entry] = {}
    count = 0
    for number, card in enumerate(cards, 1):
        count += card.copies
        if max(count, number) > MOST_CARDS:
            grid.over_limit(card.row, f"{MOST_CARDS:,} cards, copies included")
        if card.id and (first := rows.setdefault(card.id.upper(), card)) is not card:
            message = f"the id {card.id} is in {grid.name(first.row)} and {grid.name(card.row)}"
            hint = "give each card its own, or leave the cell blank to have one made"
            if first.row == card.row:
                message = f"{grid.name(card.row)} makes several cards, which cannot share an id"
            grid.report(grid.at(card.row).error("duplicate-id", message, hint))
    grid.stop_on_errors()
