"""A pasted list or a dropped file as a deck in memory, which is written only when asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from deckkit import games
from deckkit.api.import_options import ImportOptions, ReadOptions, checked_options, source_setting
from deckkit.api.importing import draft_import
from deckkit.api.workspace.folder import Folder, is_file_with, safe_suffix
from deckkit.api.workspace.new_decks import NAMING, base_named, free_deck_path, plain_title
from deckkit.core import bundled
from deckkit.core.files import write_atomically
from deckkit.core.problems import DeckError, Diagnostic, Source
from deckkit.deck.ids import deck_title
from deckkit.deck.model import Deck
from deckkit.games.guessing import FIRST_TRY, FLASH_CARDS, has_answers, likely_game, pair_mark
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.reading import BackChoice
from deckkit.tabular.survey import Survey


@dataclass(frozen=True, kw_only=True)
class ImportRequest:
    content: bytes
    file_name: str = ""
    """Empty for pasted text."""
    title: str = ""
    game: str = ""
    """Empty to have it guessed."""
    language: str = ""
    base: str = ""
    """The deck that it is to be an expansion of."""
    keeps_unfinished: bool = True
    """Whether texts that do not fill a card get one. If not, they are kept as comments."""
    backs: Sequence[str] | None = None
    """The columns to print on the cards' backs. None to have them guessed."""
    read: ReadOptions = field(default_factory=ReadOptions)


class ImportDraft(NamedTuple):
    game: str
    title: str
    grid: CellGrid
    survey: Survey
    deck: Deck | None = None
    """None if the file cannot be read this way, for the reasons in `errors`."""
    content: bytes = b""
    errors: tuple[Diagnostic, ...] = ()


def draft(folder: Folder, request: ImportRequest) -> ImportDraft:
    """What the request comes to. Nothing is written, and nothing is fetched."""
    made = _draft_with_title(folder, request, request.title or _title_of(request.file_name))
    if made.survey.title and not request.title:
        return _draft_with_title(folder, request, made.survey.title)
    return made


def _draft_with_title(folder: Folder, request: ImportRequest, title: str) -> ImportDraft:
    request = replace(request, title=plain_title(title))
    out = free_deck_path(folder, request.title)
    if request.base or request.game not in ("", FLASH_CARDS):
        return _as_game(folder, request, out)
    first = _as_game(folder, replace(request, game=FIRST_TRY), out)
    codes = {problem.code for problem in first.errors}
    if (game := request.game or likely_game(first.grid, first.survey, codes)) == FIRST_TRY:
        return first
    if game == FLASH_CARDS and (mark := pair_mark(first.grid, first.survey)):
        request = replace(request, read=replace(request.read, separator=mark))
    second = _as_game(folder, replace(request, game=game), out)
    if game == games.WITH_OWN_FIELDS.name and has_answers(second.survey):
        # Only now are these headings known. Other sheets of the workbook may have no answers.
        choice = BackChoice(request.backs)
        second = _as_game(folder, replace(request, game=FLASH_CARDS), out, choice)
    return second if second.deck or request.game or not first.deck else first


def make_deck(folder: Folder, request: ImportRequest) -> str:
    """Write the deck, and keep the file that it came from. Gives the deck's name."""
    with NAMING:
        made = draft(folder, request)
        if not made.deck:
            raise DeckError(made.errors)
        kept = _kept_path(folder, request)
        is_new = kept is not None and not kept.exists()
        if kept and is_new:
            write_atomically(kept, request.content)
        try:
            write_atomically(made.deck.path, made.content)
        except BaseException:
            if kept and is_new:
                kept.unlink()
            raise
    return folder.name_of(made.deck.path)


def _title_of(file_name: str) -> str:
    return file_name and deck_title(_base_name(file_name).stem)


def _base_name(file_name: str) -> PurePosixPath:
    return PurePosixPath(PurePosixPath(file_name.replace("\\", "/")).name)


def _kept_path(folder: Folder, request: ImportRequest) -> Path | None:
    """Where a dropped file goes. If it is in the folder already, that one is used."""
    if not request.file_name:
        return None
    name = _base_name(request.file_name)
    same = folder.path / name
    # The listing has each name's own capitals, which some file systems would ignore.
    is_listed = name.name in (path.name for path in folder.path.iterdir())
    if is_listed and not same.is_symlink() and is_file_with(same, request.content):
        return same
    suffix = safe_suffix(name)
    # A list in YAML would be taken for a broken deck.
    suffix += ".txt" if suffix in (".yaml", ".yml") else ""
    return folder.free_path(folder.path, name.stem, suffix, request.content)


def _as_game(
    folder: Folder, request: ImportRequest, out: Path, backs: BackChoice | None = None
) -> ImportDraft:
    kept, extends = _kept_path(folder, request), ""
    is_flash = request.game == FLASH_CARDS and not request.base
    if not backs and (is_flash or request.backs is not None):
        backs = BackChoice(request.backs, or_all_but_first=is_flash)
    game = games.WITH_OWN_FIELDS.name if is_flash else request.game
    if request.base:
        base = base_named(folder, request.base)
        extends = base.stem if bundled.holds(base) else str(base)
    options = checked_options(
        ImportOptions(
            str(kept or "your list"),
            out,
            None if extends else game,
            request.read,
            request.content,
            request.language,
            request.title,
            extends,
        )
    )
    source = source_setting(replace(options, content=None)) if kept else None
    survey, name = Survey(), _base_name(request.file_name).name or "your list"
    grid = CellGrid(Source(name), options.read, survey=survey, keeps_long_texts=True, backs=backs)
    try:
        content, deck = draft_import(options, grid, source, request.keeps_unfinished)
    except DeckError as error:
        return ImportDraft(request.game, request.title, grid, survey, errors=tuple(error.problems))
    if not survey.title and not request.file_name:
        survey.title = _title_line(grid)
    return ImportDraft(
        FLASH_CARDS if is_flash else deck.game, request.title, grid, survey, deck, content
    )


def _title_line(grid: CellGrid) -> str:
    """The first line, if it was taken for a title though it ends in no colon."""
    lines = {each.line for each in grid.problems if "is taken for a title" in each.message}
    first = next((row for row in grid.rows if row.filled), None)
    return " ".join(first.filled).removesuffix(":") if first and first.number in lines else ""
