"""An edition as a table with both languages side by side, and that table read back."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

from deckkit.core.problems import quoted
from deckkit.deck.editions import wordings
from deckkit.deck.editions.wordings import Wording
from deckkit.deck.model import Deck
from deckkit.tabular.cells import unescaped
from deckkit.tabular.grid import HEADING_ROWS, CellGrid

SETTING = "(setting)"
"""What stands for a card's id on the row of a title or label."""
_ID, _PART, _ORIGINAL, _TRANSLATION, _STATUS = "id", "part", "original", "translation", "status"
_SEAL = "seal"
_WHOLE_SEAL = re.compile(r"x[0-9a-f]{8}-x[0-9a-f]{8}")
_STALE = "to check: clear this cell if it is still right"


class TranslatedRow(NamedTuple):
    number: int
    original: str
    translation: str
    is_checked: bool
    seal: str
    """What `seal` gave when the row was exported. Empty in a sheet that has lost the column."""

    def had_original(self, text: str) -> bool:
        return self.seal.partition("-")[0] == _digest(text)

    def had_translation(self, text: str) -> bool:
        return self.seal.partition("-")[2] == _digest(text)


def seal(wording: Wording) -> str:
    """Tells a row that a translator has changed from one that the edition has since changed."""
    return f"{_digest(wording.original)}-{_digest(wording.translation)}"


def _digest(text: str) -> str:
    # The letter keeps a spreadsheet from reading it as a number or a date.
    letters = "".join(normalize("NFKC", text).split())
    return f"x{crc32(letters.encode(errors='replace')):08x}"


def translation_table(deck: Deck) -> list[list[str]]:
    """A row for each text. `deck` may have only some of its cards."""
    assert deck.edition
    languages = (
        f"{_ORIGINAL} ({deck.edition.original.language})",
        f"{_TRANSLATION} ({deck.language})",
    )
    rows = [[_ID, _PART, *languages, _STATUS, "earlier original", f"{_SEAL} (leave as it is)"]]
    for card_id, each in _wordings(deck):
        status = _STALE if each.is_stale else "" if each.translation else "to translate"
        was = each.was if each.is_stale else ""
        rows.append([card_id, each.key, each.original, each.translation, status, was, seal(each)])
    return rows


def _wordings(deck: Deck) -> Iterator[tuple[str, Wording]]:
    chosen = {card.id for card in deck.all_cards}
    for card, _, found in wordings.all_card_wordings(deck):
        if card.id in chosen:
            yield from ((card.id, each) for each in found)
    for each in (*wordings.setting_wordings(deck), *wordings.label_wordings(deck)):
        yield SETTING, each


def is_heading(word: str) -> bool:
    return _first_word(word) in (_ID, _PART, _ORIGINAL, _TRANSLATION)


def read_translations(grid: CellGrid, deck: Deck) -> dict[tuple[str, str], TranslatedRow]:
    """The rows that have a translation, by `row_name`."""
    header = next(
        (row for row in grid.rows[:HEADING_ROWS] if sum(map(is_heading, row.cells)) >= 4), None
    )
    names = list(map(_first_word, header.cells)) if header else []
    if not header or not {_ID, _PART, _ORIGINAL, _TRANSLATION} <= {*names}:
        message = "an edition is updated from a table of id, part, original and translation"
        hint = f"start from the one that this writes: deckkit export {deck.path} --to xlsx"
        grid.refuse(grid.at().error("which-column", message, hint))
    column = names.index(_TRANSLATION)
    language = _plain(header.cells[column]).partition("(")[2].strip(") ")
    if language and language.lower() != deck.language.lower():
        message = f"these translations are in {language}, and {deck.path} is in {deck.language}"
        hint = "name the right edition with --out, or change this heading"
        grid.refuse(grid.at(header.number, column).error("base-mismatch", message, hint))
    grid.note("headings", f"{grid.name(header.number)}, of an edition's texts side by side")
    found: dict[tuple[str, str], TranslatedRow] = {}
    known = (_ID, _PART, _ORIGINAL, _TRANSLATION, _STATUS, _SEAL)
    columns = {name: names.index(name) for name in known if name in names}
    for row in (row for row in grid.rows if row.number > header.number):
        cell = {name: unescaped(row.at(n)) for name, n in columns.items()}
        place = grid.at(row.number, column)
        if doubt := grid.doubts.get((row.number, column)):
            report = place.error if doubt.fatal else place.warning
            grid.report(report("doubtful-cell", doubt.message, doubt.hint))
        is_checked = _STATUS in cell and not cell[_STATUS].lower().startswith("to check")
        sealed = cell.get(_SEAL, "").lower()
        sealed = sealed if _WHOLE_SEAL.fullmatch(sealed) else ""
        own = TranslatedRow(row.number, cell[_ORIGINAL], cell[_TRANSLATION], is_checked, sealed)
        if own.seal and not own.had_original(own.original):
            message = f"this original was changed, to {quoted(own.original)}, which is not imported"
            hint = "a translation goes in its own column; reword an original in its own deck"
            at = grid.at(row.number, columns[_ORIGINAL])
            grid.report(at.warning("doubtful-cell", message, hint))
        if not own.translation:
            continue
        first = found.setdefault(row_name(cell[_ID], cell[_PART]), own)
        if first.translation != own.translation:
            message = f"{grid.name(first.number)} has another translation of the same text"
            grid.report(place.error("duplicate-id", message, "delete one of the two rows"))
    grid.stop_on_errors()
    return found


def row_name(card_id: str, part: str) -> tuple[str, str]:
    return _plain(card_id or SETTING), _plain(part)


def _plain(word: str) -> str:
    return normalize("NFKC", word).casefold()


def _first_word(heading: str) -> str:
    return _plain(heading).partition("(")[0].strip()
