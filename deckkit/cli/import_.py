"""`deckkit import`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import terminal
from deckkit.cli.arguments import GameName
from deckkit.cli.decks import tally
from deckkit.cli.progress import ProgressBar
from deckkit.cli.sheet_options import panel
from deckkit.core.problems import counted, has_errors, shell_argument
from deckkit.core.workers import cores

if TYPE_CHECKING:
    from deckkit.api.import_options import ImportOptions
    from deckkit.api.importing import Imported

_reading = panel("How to read the file")
_MOST_CHANGES = 40


def import_file(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE",
            help="A spreadsheet, a list, JSON or YAML; an https address, such as a Google sheet's;"
            " or - for what is pasted or piped in. With --update, the deck may remember it.",
            show_default=False,
        ),
    ] = None,
    *,
    out: Annotated[
        Path, typer.Option(metavar="DECK.yaml", help="The deck to write. Its name gives its id.")
    ],
    game: Annotated[
        GameName | None,
        typer.Option(case_sensitive=False, help="Needed unless --update or --extends tells."),
    ] = None,
    column: Annotated[
        list[str] | None,
        _reading("--column", "NAME_OR_NUMBER", "A column to print. May be repeated."),
    ] = None,
    sheet: Annotated[
        str | None, _reading("--sheet", "NAME_OR_NUMBER", "The workbook's sheet.")
    ] = None,
    sets: Annotated[
        str | None,
        _reading("--sets", "sheets|COLUMN", "Make a set of each sheet, or each type in a column."),
    ] = None,
    header: Annotated[
        bool | None, _reading("--header/--no-header", None, "Whether there are headings.")
    ] = None,
    header_row: Annotated[
        int | None, _reading("--header-row", "N", "The row of the headings.")
    ] = None,
    separator: Annotated[
        str | None,
        _reading("--separator", "MARK", "What is between cells: a character, tab, or none."),
    ] = None,
    encoding: Annotated[
        str | None, _reading("--encoding", "NAME", "Such as utf-8, cp1250 or mac-roman.")
    ] = None,
    where: Annotated[
        list[str] | None, _reading("--where", "COLUMN=VALUE", "Only such rows. May be repeated.")
    ] = None,
    keep_repeats: Annotated[
        bool, _reading("--keep-repeats", None, "Make identical rows into copies.")
    ] = False,
    as_typed: Annotated[
        bool, _reading("--as-typed", None, "Keep bullets, numbers and remarks; ignore fills.")
    ] = False,
    language: Annotated[
        str, typer.Option(metavar="TAG", help="The language of the cards, such as de or pt-BR.")
    ] = "",
    title: Annotated[str, typer.Option(metavar="TEXT", help="Default: from the file's name.")] = "",
    extends: Annotated[
        str, typer.Option(metavar="BASE", help="Write an expansion of this deck, in its colours.")
    ] = "",
    theme: Annotated[str, typer.Option(metavar="NAME", help="The new deck's theme.")] = "",
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    update: Annotated[
        bool, typer.Option("--update", help="Replace a deck's cards, and keep all the rest.")
    ] = False,
    remember: Annotated[
        bool, typer.Option("--remember", help="With --update: make FILE the deck's source.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the reading, and write nothing.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Write nothing if there is any problem.")
    ] = False,
) -> None:
    """Make a deck from a spreadsheet or a list of words."""
    from deckkit.api import importing
    from deckkit.api.import_options import ImportOptions, ReadOptions, pasted

    content = None
    if file == "-":
        if sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            terminal.say(f"Paste the list, then press {end} on a line of its own.", err=True)
        file, content = pasted(sys.stdin.buffer)
    read = ReadOptions(
        column=column or (),
        sheet=sheet,
        sets=sets,
        header=header,
        header_row=header_row,
        separator=separator,
        encoding=encoding,
        where=where or (),
        keep_repeats=keep_repeats,
        as_typed=as_typed,
    )
    options = ImportOptions(
        file,
        out,
        game,
        read,
        content,
        language=language,
        title=title,
        extends=extends,
        theme=theme,
        force=force,
        update=update,
        remember=remember,
        dry_run=dry_run,
        strict=strict,
    )
    with ProgressBar() as progress:
        imported = importing.import_file(options, progress, cores(), terminal.say)
    _show_reading(imported)
    terminal.show_problems([*imported.warnings, *imported.deck_problems], err=True)
    _show_changes(imported)
    if imported.refusal:
        raise imported.refusal
    _show_outcome(imported, options)


def _show_reading(imported: "Imported") -> None:
    terminal.say(
        f"Read {imported.reading.source}. To change a guess below, see the brackets after it."
    )
    for subject, text, option in imported.reading.findings:
        terminal.say(f"  {subject:<10} {text}  ({option})" if option else f"  {subject:<10} {text}")
    terminal.say("")


def _show_changes(imported: "Imported") -> None:
    """Every card that an update removes, and enough of its other changes to judge them by."""
    from deckkit.api.comparing import change_lines

    if not imported.changes:
        return
    *lines, summary = change_lines(imported.changes)
    others = 0
    for line in lines:
        others += not line.startswith("removed")
        if line.startswith("removed") or others <= _MOST_CHANGES:
            terminal.say(line)
    if others > _MOST_CHANGES:
        terminal.say(f"... and {others - _MOST_CHANGES:,} more lines, of cards that stay.")
    terminal.say(summary)
    if imported.previous:
        terminal.say(f"The deck as it was is kept in {imported.previous}.")


def _show_outcome(imported: "Imported", options: "ImportOptions") -> None:
    out, made = options.out, counted(imported.cards, "card")
    if imported.leftovers:
        made += f", and {counted(imported.leftovers, 'text')} left over"
    if not imported.written:
        problems = tally(imported.deck_problems)
        terminal.say(f"Nothing was written. {out} would have {made}, with {problems}.")
        return
    terminal.say(f"{'Updated' if options.update else 'Wrote'} {out}: {made}.")
    checked = f"Checked {out}: {tally(imported.deck_problems)}."
    if has_errors(imported.deck_problems):
        terminal.say(f"{checked} It cannot be printed until it is mended. Then run:")
    elif imported.warnings or imported.deck_problems:
        terminal.say(f"{checked} If the warnings above do not matter, it is ready to print:")
    else:
        terminal.say(f"{checked} It is ready to print:")
    terminal.say(f"deckkit print {shell_argument(out)}")
