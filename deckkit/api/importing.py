"""A spreadsheet or word list to a deck's file."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import games
from deckkit.core.files import write_atomically
from deckkit.core.problems import (
    DeckError,
    Diagnostic,
    Place,
    Refusal,
    Source,
    counted,
    listed,
    quoted,
)
from deckkit.deck.deck_files import find_base
from deckkit.deck.ids import deck_id, deck_title
from deckkit.deck.model import CardField, Deck
from deckkit.deck.reader import FORMAT, read_deck
from deckkit.tabular.card_yaml import YamlWriter
from deckkit.tabular.cells import META_PREFIX
from deckkit.tabular.columns import Columns, read_columns
from deckkit.tabular.detect_format import read_grid
from deckkit.tabular.entries import NO_COLOUR, Entry, ImportedCards, read_entries
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.header_row import split_rows
from deckkit.tabular.headings import plainly, role_of
from deckkit.tabular.merge import carry_over
from deckkit.tabular.own_fields import gather_fields, own_columns, split_own
from deckkit.tabular.repeats import check_cards, within_limit
from deckkit.tabular.text_keys import TextKeys
from deckkit.tabular.updating import with_new_cards


@dataclass(frozen=True)
class ImportOptions:
    file: Path
    out: Path
    game: str | None = None
    """May be left to the deck that is updated or extended."""
    columns: Sequence[str] = ()
    sheet: str | None = None
    header: bool | None = None
    language: str = ""
    title: str = ""
    extends: str = ""
    theme: str = ""
    force: bool = False
    update: bool = False


class Imported(NamedTuple):
    cards: int
    leftovers: int
    warnings: list[Diagnostic]


def import_deck(request: ImportOptions) -> Imported:
    """Raises DeckError or Refusal, and then nothing is written."""
    _check_out(request)
    deck, extends = _deck_to_follow(request)
    game = request.game or (deck.game if deck else "")
    if deck and deck.game != game:
        message = f"{deck.path} is a deck of {deck.game}, not {game}"
        raise Refusal(message, f"use --game {deck.game}, or name another deck")
    dealer = games.dealer(game)
    text_keys = TextKeys(dealer.FIELDS or {}, dealer.MOST_COLOURS, deck)
    language = request.language or (deck.language if deck else "")
    own = None if dealer.FIELDS is not None else deck.fields if deck else {}
    grid, entries, headings, fields = _read(request, language, text_keys, own, dealer.MOST_TEXTS)
    colours = text_keys.settle(any(NO_COLOUR in entry.texts for entry in entries))
    earlier = deck.cards if deck and request.update else []
    dealt = dealer.deal(entries, colours, earlier, grid)
    if earlier:
        carry_over(dealt.cards, earlier, headings, language, grid)
    check_cards(dealt.cards, grid)
    _report_leftovers(dealt, grid)
    if deck and request.update:
        content = with_new_cards(deck, lambda writer: writer.cards(dealt, grid.asides))
    else:
        header = {
            "format": FORMAT,
            "game": game,
            "id": deck_id(request.out.stem),
            "title": request.title.strip() or deck_title(request.out.stem),
            "extends": extends,
            "language": "" if language == (deck.language if deck else "en") else language,
            "colours": text_keys.setting(grid),
            "theme": request.theme,
            "fields": {} if deck else fields,
        }
        writer = YamlWriter()
        lines = [*writer.settings(header), "cards:", *writer.cards(dealt, grid.asides), ""]
        content = "\n".join(lines).encode(errors="replace")
    write_atomically(
        Path(os.path.realpath(request.out)) if request.update else request.out, content
    )
    leftovers = sum(len(entry.texts) for entry in dealt.leftovers)
    return Imported(sum(card.copies for card in dealt.cards), leftovers, grid.warnings())


def _check_out(request: ImportOptions) -> None:
    out = request.out
    if os.path.isdir(out) or out.suffix.lower() not in (".yaml", ".yml"):
        raise Refusal(f"{out} cannot be a deck's file", "give --out a name such as animals.yaml")
    if os.path.exists(out) and os.path.exists(request.file) and out.samefile(request.file):
        raise Refusal(f"{out} is the file to import", "give --out another name")
    if request.update and not os.path.exists(out):
        raise Refusal(f"there is no {out} to update", "check the name, or leave out --update")
    if os.path.lexists(out) and not (request.force or request.update):
        hint = "add --update to replace only its cards, or --force to replace it all"
        raise Refusal(f"{out} exists already", hint)


def _deck_to_follow(request: ImportOptions) -> tuple[Deck | None, str]:
    """The deck whose colours the cards must have, and what a new deck says under `extends`."""
    if not (request.update or request.extends):
        return None, ""
    path, extends = request.out, request.extends
    if not request.update:
        path = find_base(extends, Path(), Place(Source(extends)))
        if os.path.exists(request.out) and request.out.samefile(path):
            raise Refusal(f"{request.out} cannot extend itself", "give --out another name")
        if os.path.isfile(extends) or not re.fullmatch(r"[a-z0-9-]+", extends):
            try:
                extends = Path(os.path.relpath(path, request.out.parent)).as_posix()
            except ValueError:
                raise Refusal(f"{path} is on another drive", "copy it beside --out") from None
    deck, problems = read_deck(path)
    # Faults among the cards do not matter here, but those in the colours would spoil every card.
    lines = sorted(place.line for place in deck.header.key_places.values())
    for key in ("colours", "extends"):
        if key in deck.header.key_places:
            first = deck.key_place(key).line
            last = next((line for line in lines if line > first), float("inf"))
            if faults := [p for p in problems if p.severity == "error" and first <= p.line < last]:
                raise DeckError(faults)
    return deck, extends


class _Table(NamedTuple):
    grid: CellGrid
    entries: list[Entry]
    headings: set[str]
    """The settings, and the keys of meta, that have a column."""
    fields: dict[str, Any]


def _read(
    request: ImportOptions,
    language: str,
    text_keys: TextKeys,
    own: Mapping[str, CardField] | None,
    texts_a_card: int,
) -> _Table:
    picked = {plainly(name) for name in request.columns if not name.isdecimal()}

    def known(word: str) -> bool:
        return bool(word and (role_of(word) or text_keys.key_of(word) or plainly(word) in picked))

    grid = read_grid(request.file, language, request.sheet, known)
    grid.headed = request.header if grid.headed is None else grid.headed
    if own is None:
        header, rows = split_rows(grid, text_keys, request.columns)
        columns = (
            read_columns(grid, header, rows, text_keys, request.columns) if rows else Columns()
        )
    else:
        header, rows = split_own(grid, own)
        columns = own_columns(grid, header, rows, own, request.columns)
    reading = read_entries(grid, header, rows, columns, text_keys)
    entries = within_limit(reading, texts_a_card or len(columns.keyed) or 1, grid)
    fields = {} if own is None else gather_fields(grid, header, entries, columns, own, text_keys)
    if not entries:
        hint = "put a text on each row; if the first row is a text too, add --no-header"
        grid.refuse(grid.at().error("no-cards", "there are headings but no texts", hint))
    cells = header.cells if header else ()
    named = {role_of(cell) or cell.removeprefix(META_PREFIX) for cell in cells}
    return _Table(grid, entries, named | {*columns.settings, *columns.meta}, fields)


def _report_leftovers(dealt: ImportedCards, grid: CellGrid) -> None:
    if texts := [text for entry in dealt.leftovers for text in entry.texts.values()]:
        some = [*map(quoted, texts[:8]), *([f"{len(texts) - 8:,} more"] if texts[8:] else [])]
        message = f"{counted(len(texts), 'text')} left over, on no card: {listed(some, 'and')}"
        hint = "they are kept as comments after the cards; add enough to fill another card"
        grid.report(grid.at(dealt.leftovers[0].row).warning("left-over", message, hint))
