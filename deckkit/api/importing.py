"""A spreadsheet or word list to a deck's file."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import games
from deckkit.api.names import game_names
from deckkit.api.options import OptionError, check_switches, choice, language_tag
from deckkit.core.files import write_atomically
from deckkit.core.problems import (
    DeckError,
    Diagnostic,
    Place,
    Refusal,
    Source,
    counted,
    listed,
    listed_up_to,
    quoted,
)
from deckkit.deck.deck_files import find_base
from deckkit.deck.ids import deck_id, deck_title
from deckkit.deck.model import CardField, Deck
from deckkit.deck.reader import FORMAT, read_deck
from deckkit.tabular.card_yaml import card_lines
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
from deckkit.yamlfile.writer import YamlWriter


@dataclass(frozen=True)
class ImportOptions:
    """Each is named as its flag."""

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


def import_file(options: ImportOptions) -> Imported:
    """Write a deck. After an OptionError, DeckError or Refusal, nothing has been written."""
    options = _checked_options(options)
    _check_out(options)
    deck, extends = _deck_to_follow(options)
    game = options.game or (deck.game if deck else "")
    if deck and deck.game != game:
        message = f"{deck.path} is a deck of {deck.game}, not {game}"
        raise Refusal(message, f"use --game {deck.game}, or name another deck")
    writing, format = games.writing(game), games.find(game).format
    text_keys = TextKeys(format, writing.headings or {}, writing.most_colours, deck)
    language = options.language or (deck.language if deck else "")
    own = None
    if writing.headings is None:
        own = deck.fields if deck else {}
    grid, entries, headings, fields = _read(options, language, text_keys, own, writing.most_texts)
    colours = text_keys.settle(any(NO_COLOUR in entry.texts for entry in entries))
    earlier = deck.cards if deck and options.update else []
    imported = writing.make_cards(entries, colours, earlier, grid)
    if earlier:
        carry_over(imported.cards, earlier, headings, language, grid)
    check_cards(imported.cards, grid)
    _report_leftovers(imported, grid)
    if deck and options.update:
        content = with_new_cards(
            deck, lambda writer: card_lines(writer, imported, grid.asides, format)
        )
    else:
        header = {
            "format": FORMAT,
            "game": game,
            "id": deck_id(options.out.stem),
            "title": options.title.strip() or deck_title(options.out.stem),
            "extends": extends,
            "language": "" if language == (deck.language if deck else "en") else language,
            "colours": text_keys.setting(grid),
            "theme": options.theme,
            "fields": {} if deck else fields,
        }
        writer = YamlWriter()
        lines = [
            *writer.settings(header),
            "cards:",
            *card_lines(writer, imported, grid.asides, format),
            "",
        ]
        content = "\n".join(lines).encode(errors="replace")
    write_atomically(
        Path(os.path.realpath(options.out)) if options.update else options.out, content
    )
    leftovers = sum(len(entry.texts) for entry in imported.leftovers)
    return Imported(sum(card.copies for card in imported.cards), leftovers, grid.warnings())


def _checked_options(options: ImportOptions) -> ImportOptions:
    check_switches(options)
    if options.header not in (None, True, False):
        raise OptionError("--header", "give True, False or None")
    if options.game:
        options = replace(options, game=choice("--game", options.game, game_names()))
    elif not (options.update or options.extends):
        raise OptionError("--game", f"say which game: {listed(game_names())}")
    if options.language.strip():
        language = language_tag(options.language, "use a code such as en, de or pt-BR")
    else:
        language = ""
    if options.update and (options.title or options.extends or options.theme):
        message = "it keeps the deck's settings, so leave out --title, --theme and --extends"
        raise OptionError("--update", message)
    return replace(options, language=language)


def _check_out(options: ImportOptions) -> None:
    out = options.out
    if os.path.isdir(out) or out.suffix.lower() not in (".yaml", ".yml"):
        raise Refusal(f"{out} cannot be a deck's file", "give --out a name such as animals.yaml")
    if os.path.exists(out) and os.path.exists(options.file) and out.samefile(options.file):
        raise Refusal(f"{out} is the file to import", "give --out another name")
    if options.update and not os.path.exists(out):
        raise Refusal(f"there is no {out} to update", "check the name, or leave out --update")
    if os.path.lexists(out) and not (options.force or options.update):
        hint = "add --update to replace only its cards, or --force to replace it all"
        raise Refusal(f"{out} exists already", hint)


def _deck_to_follow(options: ImportOptions) -> tuple[Deck | None, str]:
    """The deck whose colours the cards must have, and what a new deck says under `extends`."""
    if not (options.update or options.extends):
        return None, ""
    path, extends = options.out, options.extends
    if not options.update:
        path = find_base(extends, Path(), Place(Source(extends)))
        if os.path.exists(options.out) and options.out.samefile(path):
            raise Refusal(f"{options.out} cannot extend itself", "give --out another name")
        if os.path.isfile(extends) or not re.fullmatch(r"[a-z0-9-]+", extends):
            try:
                extends = Path(os.path.relpath(path, options.out.parent)).as_posix()
            except ValueError:
                raise Refusal(f"{path} is on another drive", "copy it beside --out") from None
    deck = read_deck(path, games.formats())
    problems = deck.reading_problems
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
    options: ImportOptions,
    language: str,
    text_keys: TextKeys,
    own: Mapping[str, CardField] | None,
    texts_a_card: int,
) -> _Table:
    picked = {plainly(name) for name in options.columns if not name.isdecimal()}

    def known(word: str) -> bool:
        return bool(word and (role_of(word) or text_keys.key_of(word) or plainly(word) in picked))

    game_keys = tuple(key.name for key in text_keys.format.text_keys)
    grid = read_grid(options.file, language, options.sheet, known, game_keys)
    grid.headed = options.header if grid.headed is None else grid.headed
    if own is None:
        header, rows = split_rows(grid, text_keys, options.columns)
        columns = (
            read_columns(grid, header, rows, text_keys, options.columns) if rows else Columns()
        )
    else:
        header, rows = split_own(grid, own)
        columns = own_columns(grid, header, rows, own, options.columns, text_keys.format)
    reading = read_entries(grid, header, rows, columns, text_keys)
    entries = within_limit(reading, texts_a_card or len(columns.keyed) or 1, grid)
    fields = {} if own is None else gather_fields(grid, header, entries, columns, own, text_keys)
    if not entries:
        hint = "put a text on each row; if the first row is a text too, add --no-header"
        grid.refuse(grid.at().error("no-cards", "there are headings but no texts", hint))
    cells = header.cells if header else ()
    named = {role_of(cell) or cell.removeprefix(META_PREFIX) for cell in cells}
    return _Table(grid, entries, named | {*columns.settings, *columns.meta}, fields)


def _report_leftovers(imported: ImportedCards, grid: CellGrid) -> None:
    if texts := [text for entry in imported.leftovers for text in entry.texts.values()]:
        some = listed_up_to(8, list(map(quoted, texts)))
        message = f"{counted(len(texts), 'text')} left over, on no card: {some}"
        hint = "they are kept as comments after the cards; add enough to fill another card"
        grid.report(grid.at(imported.leftovers[0].row).warning("left-over", message, hint))
