"""Merging the rows that say the same thing, and checking the cards as a whole."""

from collections.abc import Iterable, Mapping
from unicodedata import normalize

from deckkit.core.limits import LONGEST_TEXT, MOST_CARDS
from deckkit.core.problems import quoted
from deckkit.tabular.entries import Entry
from deckkit.tabular.grid import CellGrid


def sameness(text: str) -> str:
    """Only case and spacing are ignored. Near-repeats may be meant, so validation warns of them."""
    return " ".join(normalize("NFC", text).lower().split())


def likeness(texts: Mapping[str, str]) -> tuple[str, ...]:
    """A single text is the same in any colour."""
    if len(texts) == 1:
        return tuple(map(sameness, texts.values()))
    return tuple(f"{key} {sameness(text)}" for key, text in sorted(texts.items()))


def within_limit(entries: Iterable[Entry], texts_a_card: int, grid: CellGrid) -> list[Entry]:
    """Stops reading as soon as there are too many texts, however they are merged and dealt."""
    kept = []
    different: set[tuple[str, str]] = set()
    for entry in entries:
        kept.append(entry)
        for text in entry.texts.values():
            different.add((entry.id, sameness(text)))
        if len(different) > MOST_CARDS * texts_a_card:
            grid.over_limit(entry.row, f"{MOST_CARDS:,} cards")
    return kept


def merged(entries: Iterable[Entry], grid: CellGrid) -> list[Entry]:
    """Rows with different ids are different cards, whatever they say."""
    seen: dict[tuple[str, ...], Entry] = {}
    for entry in entries:
        first = seen.setdefault((entry.id, *likeness(entry.texts)), entry)
        if first is entry:
            continue
        text = quoted(next(iter(entry.texts.values())))
        message = f"{text} in {grid.name(entry.row)} repeats {grid.name(first.row)}"
        hint = "they are merged; for a card that you want twice, put 2 in a column called copies"
        grid.report(grid.at(entry.row).warning("merged-repeat", message, hint))
        first.copies = max(first.copies, entry.copies)
        first.art = first.art or entry.art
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
