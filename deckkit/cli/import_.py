"""`deckkit import`."""

from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import terminal
from deckkit.cli.arguments import GameName
from deckkit.cli.decks import tally
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import counted
from deckkit.core.workers import cores


def import_file(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV, TSV, xlsx, ods, or a plain or JSON list.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="DECK.yaml", help="The deck to write. Its name gives its id.")
    ],
    game: Annotated[
        GameName | None,
        typer.Option(case_sensitive=False, help="Needed unless --update or --extends tells."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME_OR_NUMBER", help="The column of texts. May be repeated."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME_OR_NUMBER", help="The workbook's sheet.")
    ] = None,
    header: Annotated[
        bool | None,
        typer.Option("--header/--no-header", help="Whether there are headings, if it is unclear."),
    ] = None,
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
) -> None:
    """Make a deck from a spreadsheet or a list of words."""
    from deckkit.api import importing
    from deckkit.api.checking import CheckOptions, check

    imported = importing.import_file(
        importing.ImportOptions(
            file=file,
            out=out,
            game=game,
            columns=column or (),
            sheet=sheet,
            header=header,
            language=language,
            title=title,
            extends=extends,
            theme=theme,
            force=force,
            update=update,
        )
    )
    terminal.show_problems(imported.warnings, err=True)
    rest = f", and {counted(imported.leftovers, 'text')} left over" if imported.leftovers else ""
    terminal.say(
        f"{'Updated' if update else 'Wrote'} {out}: {counted(imported.cards, 'card')}{rest}."
    )
    with ProgressBar() as progress:
        checked = check(out, CheckOptions(progress=progress, processes=cores()))
    terminal.show_problems(checked.problems, err=True)
    verdict = "It is ready to print." if checked.kit else "It cannot be printed until it is mended."
    terminal.say(f"Checked {out}: {tally(checked.problems)}. {verdict}")
