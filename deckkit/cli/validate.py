"""`deckkit validate`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.arguments import Format
from deckkit.cli.decks import tally
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import DeckError, counted, has_errors

if TYPE_CHECKING:
    from deckkit.api.checking import Checked

_JSON_FIELDS = ("severity", "code", "file", "line", "column", "message", "hint")


def validate(
    decks: arguments.Decks = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: arguments.FormatOption = Format.TEXT,
    fix: Annotated[
        bool, typer.Option("--fix", help="Make each correction of which there is no doubt.")
    ] = False,
    pin_ids: Annotated[
        bool, typer.Option("--pin-ids", help="Write each card's id in, so that rewording keeps it.")
    ] = False,
) -> None:
    """Check decks, and say where each problem is and how to mend it."""
    from deckkit.api.checking import check_all

    paths, problems = arguments.deck_paths(decks)
    if format is Format.TEXT:
        terminal.show_problems(problems)
    for path in paths if fix or pin_ids else ():
        _edit(path, fix, pin_ids, quietly=format is Format.JSON)
    with ProgressBar() as progress:
        for checked in check_all(paths, progress):
            progress.clear()
            problems += checked.problems
            if format is Format.TEXT:
                terminal.show_problems(checked.problems)
                terminal.say(_verdict(checked))
    if format is Format.JSON:
        entries = [{key: getattr(problem, key) for key in _JSON_FIELDS} for problem in problems]
        terminal.say(json.dumps({"problems": entries}, indent=2))
    elif not fix and (mendable := sum(problem.mended is not None for problem in problems)):
        terminal.say(f"Add --fix to have {mendable:,} of these corrected for you.")
    if has_errors(problems) or (strict and problems):
        raise typer.Exit(1)


def _edit(path: Path, fix: bool, pin_ids: bool, quietly: bool) -> None:
    from deckkit.api.checking import read
    from deckkit.deck import editing

    for number, line in (editing.mend(path) if fix else {}).items():
        terminal.say(f"Fixed {path}:{number}: {line.strip()}", err=quietly)
    if pin_ids:
        try:
            pinned = editing.pin_ids(read(path))
        except DeckError:
            terminal.warn(f"no ids are written into {path} until its errors are mended")
        else:
            terminal.say(f"Wrote {counted(pinned, 'id')} into {path}.", err=quietly)


def _verdict(checked: "Checked") -> str:
    if not checked.kit:
        return f"{checked.path}: {tally(checked.problems)}."
    deck = checked.kit.deck
    return f"{deck.id}: {counted(deck.card_count, 'card')}, {tally(checked.problems)}."
