"""The functions that `deckkit` offers to Python programs. docs/python.md describes them.

Each keyword is named as a flag of the command line, and takes that flag's text too.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, cast

from deckkit.api import checking
from deckkit.api.batch import Batch, Failed, Step, step_result
from deckkit.api.card_options import CardOptions
from deckkit.api.options import (
    FileName,
    Length,
    Lengths,
    OptionError,
    Words,
    path_of,
    several,
    text_of,
    whole_number,
)
from deckkit.api.results import Result
from deckkit.core.problems import DeckError, Diagnostic, Refusal, has_errors, whole_file
from deckkit.deck.deck_files import find_decks
from deckkit.deck.model import Deck
from deckkit.deck.reader import DATA_NAME

if TYPE_CHECKING:
    from PIL.Image import Image

    from deckkit.api.exporting import Exported
    from deckkit.api.print_pages import Printed


class RefusedError(DeckError, ValueError):
    """A deck and its options do not go together, so either may be thought of as the fault."""


def load(deck: FileName) -> Deck:
    """The deck in a file, or the bundled deck with this id. Raises DeckError if it has errors."""
    with _public_errors(deck):
        return checking.load_kit(deck).deck


def make_deck(data: Mapping[str, object], folder: FileName = ".") -> Deck:
    """A deck from a mapping that is shaped like a deck's file. Raises DeckError if it has errors.

    Any base, theme, rule sheet or picture that it names is looked for in `folder`.
    """
    if not isinstance(data, Mapping):
        message = f"a deck is a mapping of settings, and this is a {type(data).__name__}"
        hint = "give a dict with format, game, id, title and cards"
        raise DeckError([whole_file(DATA_NAME).error("not-a-deck", message, hint)])
    with _public_errors(DATA_NAME):
        return checking.load_data(data, path_of("folder", folder))


def validate(deck: FileName | Deck) -> list[Diagnostic]:
    """Every problem of a deck, or of a folder of decks."""
    _check_deck_argument("deck", deck)
    try:
        decks = [deck] if isinstance(deck, Deck) else find_decks(deck)
        checked = checking.check_all(decks, checking.CheckOptions(answers=True))
        return [problem for each in checked for problem in each.problems]
    except DeckError as error:
        return error.problems


def print_deck(
    deck: FileName | Deck,
    out: FileName = "build",
    *,
    with_: FileName | Deck | Sequence[FileName | Deck] | None = None,
    only: Words | None = None,
    sets: int | str = 1,
    evening: bool = False,
    rest: bool = False,
    sheet: str | None = None,
    landscape: bool = False,
    margin: Lengths | None = None,
    printer: FileName | None = None,
    low_ink: bool = False,
    stock: FileName | None = None,
    nudge: Lengths | None = None,
    layout: str | None = None,
    flip: str | None = None,
    back_offset: Lengths | None = None,
    split: bool = False,
    reverse_backs: bool = False,
    size: str | None = None,
    bleed: Length | None = None,
    gap: Length | None = None,
    marks: str | None = None,
    blanks: bool = False,
    cut_file: bool = False,
    thickness: Length | None = None,
    tag: Words | None = None,
    without_tag: Words | None = None,
    card: Words | None = None,
    sample: int | str | None = None,
    changed: bool = False,
    changed_since: FileName | Deck | None = None,
) -> Result:
    """Check a deck, then write its PDF under `out`, as `deckkit print` does."""
    from deckkit.api.print_options import PrintOptions, plan_print
    from deckkit.api.printing import print_decks
    from deckkit.api.sheet_options import SheetOptions

    options = PrintOptions(
        out=path_of("--out", out),
        only=only,
        sets=sets,
        evening=evening,
        rest=rest,
        changed=changed,
        changed_since=changed_since,
        sheets=SheetOptions(
            sheet=sheet,
            landscape=landscape,
            margin=margin,
            printer=printer,
            low_ink=low_ink,
            stock=stock,
            nudge=nudge,
            layout=layout,
            flip=flip,
            back_offset=back_offset,
            split=split,
            reverse_backs=reverse_backs,
            size=size,
            bleed=bleed,
            gap=gap,
            marks=marks,
            blanks=blanks,
            cut_file=cut_file,
            thickness=thickness,
        ),
        cards=CardOptions(tag=tag, without_tag=without_tag, card=card, sample=sample),
    )
    if changed_since is not None:
        _check_deck_argument("--changed-since", changed_since)
    expansions = _expansions(with_)
    with _public_errors(deck):
        plan = plan_print(options)
        steps = print_decks(Batch([checking.deck_or_path(deck)], expansions), plan)
        return _gathered(Result(problems=plan.problems), steps)


def export_deck(
    deck: FileName | Deck,
    out: FileName = "build",
    *,
    with_: FileName | Deck | Sequence[FileName | Deck] | None = None,
    to: str | None = None,
    only: Words | None = None,
    vendor: FileName | None = None,
    size: str | None = None,
    dpi: int | str | None = None,
    icc: FileName | None = None,
    bleed: Length | None = None,
    safe: Length | None = None,
    sheet: str | None = None,
    thickness: Length | None = None,
    base_url: str | None = None,
    force: bool = False,
    tag: Words | None = None,
    without_tag: Words | None = None,
    card: Words | None = None,
    sample: int | str | None = None,
) -> Result:
    """Check a deck, then write it for another program or a shop, as `deckkit export` does."""
    from deckkit.api.export_options import ExportOptions, plan_export
    from deckkit.api.exporting import export_decks

    options = ExportOptions(
        out=path_of("--out", out),
        to=to,
        only=only,
        vendor=vendor,
        size=size,
        dpi=dpi,
        icc=icc,
        bleed=bleed,
        safe=safe,
        sheet=sheet,
        thickness=thickness,
        base_url=base_url,
        force=force,
        cards=CardOptions(tag=tag, without_tag=without_tag, card=card, sample=sample),
    )
    expansions = _expansions(with_)
    with _public_errors(deck):
        plan = plan_export(options)
        batch = Batch([checking.deck_or_path(deck)], expansions)
        return _gathered(Result(), export_decks(batch, plan))


def import_deck(
    file: FileName | IO[bytes] | IO[str] | None,
    out: FileName,
    *,
    game: str | None = None,
    column: str | int | Sequence[str | int] | None = None,
    sheet: str | int | None = None,
    sets: str | int | None = None,
    header: bool | None = None,
    no_header: bool = False,
    header_row: int | str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    where: str | Sequence[str] | None = None,
    keep_repeats: bool = False,
    as_typed: bool = False,
    language: str | None = None,
    title: str | None = None,
    extends: FileName | Deck | None = None,
    theme: FileName | None = None,
    force: bool = False,
    update: bool = False,
    remember: bool = False,
    dry_run: bool = False,
    strict: bool = False,
) -> Result:
    """Write the deck `out` from a spreadsheet or a list, then check it, as `deckkit import` does.

    `file` is a path, an https address, an open file, or None for the deck's own source.
    A deck that is written but cannot be printed yet has errors among the result's problems.
    """
    from deckkit.api.comparing import change_lines
    from deckkit.api.import_options import ImportOptions, ReadOptions, pasted
    from deckkit.api.importing import import_file

    if no_header and header:
        raise OptionError("--no-header", "it cannot go with header=True")
    if isinstance(extends, Deck):
        extends = extends.real_path
    name, content = None, None
    if hasattr(file, "read"):
        name, content = pasted(cast(IO[bytes], file))
    elif file is not None:
        name = text_of("file", file)
    read = ReadOptions(
        column=[str(each) for each in several(column)],
        sheet=None if sheet is None else str(sheet),
        sets=None if sets is None else str(sets),
        header=False if no_header else header,
        header_row=None if header_row is None else whole_number("--header-row", header_row, 1),
        separator=None if separator is None else text_of("--separator", separator),
        encoding=None if encoding is None else text_of("--encoding", encoding),
        where=[text_of("--where", each) for each in several(where)],
        keep_repeats=keep_repeats,
        as_typed=as_typed,
    )
    options = ImportOptions(
        name,
        path_of("--out", out),
        game,
        read,
        content,
        language=text_of("--language", language or ""),
        title=text_of("--title", title or ""),
        extends=text_of("--extends", extends or ""),
        theme=text_of("--theme", theme or ""),
        force=force,
        update=update,
        remember=remember,
        dry_run=dry_run,
        strict=strict,
    )
    notes: list[str] = []
    with _public_errors(name or out):
        imported = import_file(options, announce=notes.append)
    problems = [*imported.warnings, *imported.deck_problems]
    if imported.refusal:
        raise DeckError([*problems, imported.refusal.problem(out)])
    if imported.changes:
        notes += change_lines(imported.changes)
    if imported.previous:
        notes.append(f"The deck as it was is kept in {imported.previous}.")
    return Result([options.out] if imported.written else [], problems, notes, imported.reading)


def card_image(
    deck: FileName | Deck, card_id: str, side: str = "front", dpi: int | str = 300
) -> "Image":
    """The `front` or `back` of one card, at its trim size, as an RGB image of Pillow's.

    That of a round or hexagonal piece is RGBA, and clear outside its shape.
    """
    from deckkit.api.pictures import card_picture

    with _public_errors(deck):
        return card_picture(deck, card_id, side, dpi)


def _gathered(result: Result, steps: Iterable["Step[Printed] | Step[Exported]"]) -> Result:
    """`result` with every step's added to it. Raises DeckError if any step has an error."""
    failure: type[DeckError] = DeckError
    for step in steps:
        result.add(step_result(step))
        if isinstance(step, Failed) and isinstance(step.error, Refusal):
            failure = RefusedError
    if has_errors(result.problems):
        raise failure(result.problems)
    return result


def _expansions(given: object) -> list[FileName | Deck]:
    expansions = several(given)
    for expansion in expansions:
        _check_deck_argument("--with", expansion)
    return expansions


def _check_deck_argument(option: str, deck: object) -> None:
    if not isinstance(deck, Deck | str | os.PathLike):
        message = f"give a path, a bundled id or a Deck from make_deck, not {type(deck).__name__}"
        raise OptionError(option, message)


@contextmanager
def _public_errors(deck: FileName | Deck) -> Iterator[None]:
    """Turn a Refusal, which is no part of the public interface, into an error that is."""
    _check_deck_argument("deck", deck)
    try:
        yield
    except Refusal as refusal:
        raise RefusedError(
            [refusal.problem(deck.path if isinstance(deck, Deck) else deck)]
        ) from None
