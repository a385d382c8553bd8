"""A spreadsheet or word list to a deck's file."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import games
from deckkit.api.checking import CheckOptions, check_alone
from deckkit.api.import_cards import CardMaker, errors_in
from deckkit.api.import_options import (
    ImportOptions,
    checked_options,
    is_address,
    source_setting,
    with_remembered,
)
from deckkit.api.options import flag_of
from deckkit.core.files import path_from, read_bytes, write_atomically
from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.core.problems import (
    DeckError,
    Diagnostic,
    Place,
    Refusal,
    Source,
    listed,
)
from deckkit.core.progress import Progress, quietly
from deckkit.deck.comparison import Changes, compare
from deckkit.deck.deck_files import find_base
from deckkit.deck.ids import deck_id, deck_title
from deckkit.deck.model import Deck
from deckkit.deck.reader import FORMAT, read_deck
from deckkit.tabular.card_yaml import CardsToWrite
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.reading import SHEETS, ImportReading
from deckkit.tabular.unfinished import keeping_unfinished
from deckkit.tabular.updating import keep_copy, with_new_cards
from deckkit.yamlfile.writer import YamlWriter

_FEW_CARDS = 3


class Imported(NamedTuple):
    reading: ImportReading
    warnings: list[Diagnostic]
    """About the imported file."""
    deck_problems: list[Diagnostic]
    """About the deck that was made of it."""
    cards: int
    leftovers: int
    changes: Changes | None = None
    """What an update does to the deck."""
    refusal: Refusal | None = None
    """Why nothing was written, under `strict`."""
    written: bool = False
    previous: Path | None = None
    """The copy of the deck as it was before an update."""


def import_file(
    options: ImportOptions,
    progress: Progress = quietly,
    processes: int = 1,
    announce: Callable[[str], object] = lambda notice: None,
) -> Imported:
    """Write a deck. After an OptionError, DeckError or Refusal, nothing has been written.

    `announce` is told before a file is read, or an address fetched, that only the deck names.
    """
    given = options = checked_options(options)
    _check_out(options)
    deck, extends = _deck_to_follow(options)
    if deck and options.update:
        options = with_remembered(options, deck)
    assert options.file is not None
    grid = CellGrid(Source(options.file), options.read)
    if given.file is None:
        verb = "Fetching" if is_address(options.file) else "Reading"
        announce(f"{verb} {options.file}, which {options.out} names as its source.")
    content, lists = _deck_content(options, deck, extends, grid, source_setting(options))
    made = read_deck(options.out, games.formats(), content=content)
    _check_made(made, options, any(each.name for each in lists))
    changes = compare(deck, made)._replace(settings=[]) if deck and options.update else None
    if deck and changes and len(changes.removed) > max(_FEW_CARDS, len(deck.all_cards) / 2):
        message = f"most of the deck's cards are not in this file, so {len(changes.removed):,} go"
        grid.report(grid.at().warning("most-removed", message, "check that it is the right file"))
    problems = check_alone(made, CheckOptions(None, progress, processes)).problems
    leftovers = sum(len(entry.texts) for each in lists for entry in each.imported.leftovers)
    count = sum(each.count for each in made.all_sets)
    imported = Imported(grid.reading, grid.warnings(), problems, count, leftovers, changes)
    if options.strict and (imported.warnings or problems):
        message = f"there are problems, so with --strict {options.out} is not written"
        return imported._replace(refusal=Refusal(message, "mend them, or leave out --strict"))
    if options.dry_run:
        return imported
    is_changed = options.update and read_bytes(options.out) != content
    previous = keep_copy(options.out) if is_changed else None
    write_atomically(options.out, content)
    return imported._replace(written=True, previous=previous)


def draft_import(
    options: ImportOptions, grid: CellGrid, source: Mapping[str, Any] | None, keeps_unfinished: bool
) -> tuple[bytes, Deck]:
    """A new deck's file, unwritten, and the deck in it. Its cards may have faults to be mended.

    `options` are already checked. `source` is what the deck is to remember.
    """
    deck, extends = _deck_to_follow(options)
    content, _ = _deck_content(options, deck, extends, grid, source, keeps_unfinished)
    made = read_deck(options.out, games.formats(), content=content)
    if errors := errors_in(made, ["source", "colours", "fields"]):
        raise DeckError(errors)
    return content, made


def _check_out(options: ImportOptions) -> None:
    out, file = options.out, options.file or ""
    if os.path.isdir(out) or out.suffix.lower() not in (".yaml", ".yml"):
        raise Refusal(f"{out} cannot be a deck's file", "give --out a name such as animals.yaml")
    if os.path.exists(out) and os.path.exists(file) and out.samefile(file):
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
            extends = path_from(options.out.parent, path)
    deck = read_deck(path, games.formats())
    # Faults among the cards do not matter here, but one in these would spoil every card.
    if faults := errors_in(deck, ("colours", "extends", "source")):
        raise DeckError(faults)
    if options.game and deck.game != options.game:
        message = f"{deck.path} is a deck of {deck.game}, not {options.game}"
        raise Refusal(message, f"use --game {deck.game}, or name another deck")
    return deck, extends


def _check_made(deck: Deck, options: ImportOptions, has_sets: bool) -> None:
    """Refuse to write what could not be read back. A text too long for its card can be."""
    settings = ["cards", "source"] if options.update else ["cards", "source", "colours", "fields"]
    if errors := errors_in(deck, [*settings, "sets"] if has_sets else settings):
        message = f"the deck would not be valid, so {options.out} is not written"
        hint = "mend those cells in the file to import, or leave them out with --column"
        raise DeckError([*errors, Refusal(message, hint).problem(options.file)])


def _content(options: ImportOptions, grid: CellGrid) -> bytes:
    """The bytes to import."""
    file = grid.source.name
    if options.content is not None:
        if len(options.content) > MOST_TYPED_BYTES:
            grid.over_limit(1, f"{MOST_TYPED_BYTES >> 20} MB")
        return options.content
    if is_address(file):
        from deckkit.tabular.download import download

        return download(file, options.read.sheet is not None or options.read.sets == SHEETS)
    if file.lower().endswith(".numbers") and os.path.isdir(file):
        message = "this is an Apple Numbers document, which deckkit cannot import"
        grid.refuse(grid.at().error("not-a-list", message, "export it as .xlsx or .csv"))
    return read_bytes(Path(file))


def _deck_content(
    options: ImportOptions,
    deck: Deck | None,
    extends: str,
    grid: CellGrid,
    source: Mapping[str, Any] | None,
    keeps_unfinished: bool = False,
) -> tuple[bytes, list[CardsToWrite]]:
    """The whole of the deck's file as it is to be, and the cards that were imported into it."""
    if deck and deck.edition and options.update:
        from deckkit.api.import_translations import with_translations

        return with_translations(deck, grid, _content(options, grid)), []
    game = games.find(deck.game if deck else options.game or "")
    language = options.language or (deck.language if deck else "")
    maker = CardMaker(grid, game, deck, options.update, language)
    if keeps_unfinished and maker.writing.most_texts > 1:
        make_cards = keeping_unfinished(maker.writing.make_cards, game.format)
        maker.writing = maker.writing._replace(make_cards=make_cards)
    lists = maker.read(_content(options, grid))
    if deck and options.update:
        source = None if maker.is_partial else _new_source(deck, source, options, grid)
        return with_new_cards(deck, lists, source), lists
    own = next((each for each in lists if not each.name), None)
    settings = {
        "format": FORMAT,
        "game": game.name,
        "id": deck_id(options.out.stem),
        "title": options.title.strip() or deck_title(options.out.stem),
        "extends": extends,
        "language": "" if language == (deck.language if deck else "en") else language,
        "colours": maker.text_keys.setting(grid),
        "theme": path_from(options.out.parent, options.theme)
        if os.path.isfile(options.theme)
        else options.theme,
        **(own.settings if own else {}),
        "source": source,
    }
    writer = YamlWriter()
    lines = [*writer.settings(settings), *(["cards:", *own.lines(writer)] if own else [])]
    if sets := [line for each in lists if each.name for line in ("", *each.as_set(writer))]:
        lines += ["", "sets:", *sets[1:]]
    return "\n".join([*lines, ""]).encode(errors="replace"), lists


def _new_source(
    deck: Deck, source: Mapping[str, Any] | None, options: ImportOptions, grid: CellGrid
) -> Mapping[str, Any] | None:
    """What an update must write under `source`, if anything. It adds that setting only if asked."""
    if source is None:
        return None
    if "source" not in deck.header and not options.remember:
        grid.note("source", "the deck does not remember this file", "--remember")
        return None
    if "source" in deck.header:
        stored = with_remembered(ImportOptions(None, options.out), deck)
        if (remembered := source_setting(stored) or {}) == source:
            return None
        if dropped := [flag_of(key) for key in remembered if key not in source]:
            message = f"the deck's last source was read with {listed(dropped, 'and')}, but not this"
            hint = "if this is the same sheet under a new name, give those options again"
            grid.report(grid.at().warning("options-dropped", message, hint))
    grid.note("source", f"from now on, the deck remembers {source['file']} and these options")
    return source
