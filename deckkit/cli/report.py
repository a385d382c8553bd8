"""`deckkit report`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.html_page import Html, without_page, write_page
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import Refusal

_ROWS_IN_A_SUMMARY = 12


def report(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LOG",
            help="Game logs, or folders of them. With none: all that are under --out.",
            show_default=False,
        ),
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            "--deck",
            metavar="DECK",
            help="The deck as it is now, if it is not in this folder. May be repeated.",
        ),
    ] = None,
    format: arguments.FormatOption = arguments.Format.TEXT,
    html: Html = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Turn the logs of real games into advice on which cards to cut."""
    from deckkit.api import reporting

    names, page = without_page(names, html)
    with ProgressBar() as progress:

        def warn(message: str) -> None:
            progress.clear()
            terminal.warn(message)

        logs = reporting.find_logs([Path(name) for name in names] or [out])
        results = reporting.review(logs, deck or (), warn, progress)
    if page and len(results) > 1:
        raise Refusal(
            "these logs are of several games, which need a page each",
            f"leave out {page}, or choose one with --deck",
        )
    if format is arguments.Format.JSON:
        entries = [{"id": name} | result.data for name, result in results.items()]
        terminal.say(json.dumps({"decks": entries}, indent=2))
    for name, result in results.items():
        if format is arguments.Format.TEXT:
            terminal.show_report(result, _ROWS_IN_A_SUMMARY)
            if not html:
                terminal.say("For every row, add --html or --format json.\n", err=True)
        if html:
            write_page(result, page or out / name / "report.html", format)
