"""Decks as a table with a row for each card, which `import` reads back."""

import csv
import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from deckkit.core.focus import focus_text
from deckkit.core.problems import Refusal
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.selection import Selection
from deckkit.tabular.cells import (
    META_PREFIX,
    PLAIN_NUMBER,
    SET,
    SET_SETTINGS,
    USUAL_COLUMNS,
    escaped,
    joined,
    list_cell,
)
from deckkit.tabular.headings import sheet_role
from deckkit.tabular.partial_sheets import partial_heading
from deckkit.tabular.set_settings import settings_cell
from deckkit.tabular.translations import translation_table

_PLAIN_KEY = re.compile(r"\w([\w -]{0,38}\w)?")
_OWN_SHEET = "Cards"
_MOST_META_COLUMNS = 20
_LONGEST_CELL = 32_767
_NARROWEST, _WIDEST = 8, 45
_MADE = datetime(2000, 1, 1)


class _Sheet(NamedTuple):
    name: str
    rows: list[list[str]]
    numbers: Collection[str] = ()
    """The headings of its number fields."""


def csv_bytes(decks: Sequence[Deck], selection: Selection | None = None) -> bytes:
    """CSV with a byte order mark, without which Excel garbles accents."""
    file, sheets = StringIO(newline=""), _sheets(decks, selection)
    table = sheets[0].rows if len(sheets) == 1 else _as_one_table(sheets)
    csv.writer(file).writerows([escaped(cell, as_csv=True) for cell in row] for row in table)
    return file.getvalue().encode("utf-8-sig")


def xlsx_bytes(decks: Sequence[Deck], selection: Selection | None = None) -> bytes:
    from xlsxwriter import Workbook

    file = BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": _MADE})
    # Whole columns are formatted as text, so that a 007 or 1/2 that is typed later stays so too.
    as_text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    as_number = book.add_format({"valign": "top"})
    as_heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
    as_aside = book.add_format({"num_format": "@", "valign": "top", "font_color": "gray"})
    for name, rows, number_fields in _sheets(decks, selection):
        sheet, numbers = book.add_worksheet(name), set[int]()
        if "copies" in rows[0]:
            copies = rows[0].index("copies")
            numbers = {copies, *(n for n in range(copies) if rows[0][n] in number_fields)}
        styles = [as_aside if heading == SET_SETTINGS else as_text for heading in rows[0]]
        for column, style in enumerate(styles):
            width = min(max(_NARROWEST, *(len(row[column]) + 2 for row in rows)), _WIDEST)
            sheet.set_column(column, column, width, as_number if column in numbers else style)
        for number, row in enumerate(rows):
            for column, text in enumerate(row):
                if len(cell := escaped(text, as_csv=False)) > _LONGEST_CELL:
                    message = (
                        f"the {rows[0][column]} of card {row[0]} is too long for a workbook's cell"
                    )
                    raise Refusal(message, "shorten it, or use --to csv")
                if column in numbers and PLAIN_NUMBER.fullmatch(text):
                    sheet.write_number(number, column, int(text), as_number)
                elif cell:
                    sheet.write_string(
                        number, column, cell, styles[column] if number else as_heading
                    )
        sheet.freeze_panes(1, 0)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    book.close()
    return file.getvalue()


def _sheets(decks: Sequence[Deck], selection: Selection | None) -> list[_Sheet]:
    """`selection` is how the decks' cards were chosen, if they are not all of them."""
    if len(decks) == 1 and decks[0].edition:
        return [_Sheet("Translation", translation_table(decks[0]))]
    ids = _ids(decks)
    if any(deck.sets for deck in decks):
        sheets = list(_sheets_of_sets(decks, ids))
    else:
        sheets = [_Sheet(_OWN_SHEET, _table(decks, ids, (), len(decks) > 1))]
    if selection and selection.words:
        heading = partial_heading(selection, (card for deck in decks for card in deck.all_cards))
        for sheet in sheets:
            for number, row in enumerate(sheet.rows):
                row.append("" if number else heading)
    return sheets


def _ids(decks: Sequence[Deck]) -> dict[int, str]:
    """Each card's id, by its identity. Ids are scoped by deck, and a file must tell them apart."""
    ids, taken = {}, set()
    for deck in decks:
        for card in deck.all_cards:
            ids[id(card)] = f"{deck.id}/{card.id}" if card.id.upper() in taken else card.id
            taken.add(card.id.upper())
    return ids


def _sheets_of_sets(decks: Sequence[Deck], ids: Mapping[int, str]) -> Iterator[_Sheet]:
    """Each names its set in a column too, which outlives a renamed tab or a copy saved as CSV."""
    holders: defaultdict[str, list[tuple[Deck, CardSet]]] = defaultdict(list)
    for deck in decks:
        for card_set in deck.all_sets:
            holders[card_set.name].append((deck, card_set))
    for name, held in holders.items():
        deck, first = held[0]
        narrowed = [each.narrowed_to(card_set) for each, card_set in held]
        headings, *rows = _table(narrowed, ids, first.fields, len(decks) > 1)
        if not rows:
            continue
        table = [[headings[0], SET, *headings[1:], SET_SETTINGS]]
        table += [[row[0], name, *row[1:], ""] for row in rows]
        table[1][-1] = settings_cell(first, deck)
        # Excel keeps the name History for itself, and import would pass over a sheet of notes.
        tab = f"{name} set" if name == "history" or sheet_role(name) else name
        numbers = [key for key, field in first.fields.items() if field.kind == "number"]
        yield _Sheet(_OWN_SHEET if first.is_own else tab[:31], table, numbers)


def _as_one_table(sheets: Sequence[_Sheet]) -> list[list[str]]:
    """Every set's texts come before `copies`, and every set's settings after it."""

    def keys(headings: list[str]) -> list[tuple[int, str]]:
        # A field may have the name of another column, so each heading is paired with its region.
        starts = (2, headings.index("copies"), headings.index(SET_SETTINGS))
        return [(bisect_right(starts, n), heading) for n, heading in enumerate(headings)]

    own_keys = [keys(sheet.rows[0]) for sheet in sheets]
    columns = sorted(dict.fromkeys(chain(*own_keys)), key=itemgetter(0))
    records = (
        dict(zip(own, row, strict=True))
        for sheet, own in zip(sheets, own_keys, strict=True)
        for row in sheet.rows[1:]
    )
    return [[name for _, name in columns], *([r.get(key, "") for key in columns] for r in records)]


def _table(
    decks: Sequence[Deck],
    ids: Mapping[int, str],
    even_if_empty: Collection[str],
    names_decks: bool,
) -> list[list[str]]:
    cards = [(deck, card) for deck in decks for card in deck.cards]
    one_text = not decks[0].fields and all(len(card.texts) == 1 for _, card in cards)
    meta_keys = dict.fromkeys(key for _, card in cards if _is_flat(card) for key in card.meta)
    spread = len(meta_keys) <= _MOST_META_COLUMNS
    records = []
    for deck, card in cards:
        record = {"id": ids[id(card)]}
        if one_text:
            ((record["colour"], record["text"]),) = card.texts.items()
        else:
            record |= card.texts
            record |= {
                key: list_cell(card.texts[key]) for key in card.list_keys if key in card.texts
            }
        record |= _settings(card, spread)
        records.append(record | ({"deck": deck.id} if names_decks else {}))
    texts = (
        ["text", "colour"]
        if one_text
        else [*(decks[0].fields or decks[0].colours), *decks[0].format.card_text_keys]
    )
    names = ["id", *texts, "copies", "facet", "tags", "art", "focus", "note", "ignore", "meta"]
    names += [*(META_PREFIX + key for key in meta_keys), "deck"]
    used = {name for record in records for name, cell in record.items() if cell}
    used |= {"id", *USUAL_COLUMNS, *even_if_empty, *(["facet"] if one_text else [])}
    names = [name for name in dict.fromkeys(names) if name in used]
    return [names, *([record.get(name, "") for name in names] for record in records)]


def _settings(card: Card, spread: bool) -> dict[str, str]:
    settings = {
        "copies": str(card.copies),
        "facet": joined(card.facets),
        "tags": joined(card.tags),
        "art": card.art,
        "note": card.note,
        "ignore": joined(card.ignore),
    }
    # A deck's own field may have this name.
    if card.focus:
        settings["focus"] = focus_text(card.focus)
    if spread and _is_flat(card):
        return settings | {META_PREFIX + key: value for key, value in card.meta.items()}
    return settings | {"meta": json.dumps(card.meta, ensure_ascii=False) if card.meta else ""}


def _is_flat(card: Card) -> bool:
    """Whether each entry of its meta can have a column of its own."""
    return all(
        _PLAIN_KEY.fullmatch(key) and value and isinstance(value, str)
        for key, value in card.meta.items()
    )
