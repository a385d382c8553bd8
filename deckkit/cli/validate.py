"""`deckkit validate`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.api.options import words
from deckkit.api.results import problems_json
from deckkit.cli import arguments, terminal
from deckkit.cli.arguments import Format
from deckkit.cli.decks import deck_paths, tally
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import DeckError, Diagnostic, counted, has_errors
from deckkit.core.workers import cores

if TYPE_CHECKING:
    from deckkit.api.checking import Checked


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
    mark_checked: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Say that a stale translation is right: an id, or all."),
    ] = None,
) -> None:
    """Check decks, and say where each problem is and how to mend it."""
    from deckkit.api.checking import CheckOptions, check_all

    paths, problems = deck_paths(decks)
    if format is Format.TEXT:
        terminal.show_problems(problems)
    if fix or pin_ids:
        for path in paths:
            _edit(path, fix, pin_ids, quietly=format is Format.JSON)
    if mark_checked:
        _mark(paths, mark_checked, quietly=format is Format.JSON)
    with ProgressBar() as progress:
        options = CheckOptions(progress=progress, processes=cores(), answers=True)
        for checked in check_all(paths, options):
            progress.clear()
            problems += checked.problems
            if format is Format.TEXT:
                terminal.show_problems(checked.problems)
                terminal.say(_verdict(checked))
    if format is Format.JSON:
        terminal.say(json.dumps({"problems": problems_json(problems)}, indent=2))
    elif not fix and (mendable := _count_mendable(problems, paths)):
        terminal.say(f"Add --fix to have {mendable:,} of these corrected for you.")
    if has_errors(problems) or (strict and problems):
        raise typer.Exit(1)


def _count_mendable(problems: Sequence[Diagnostic], paths: Sequence[Path]) -> int:
    """--fix edits only the decks that are named, and never a theme or base that they use."""
    files = set(map(str, paths))
    return sum(each.mended is not None and each.file in files for each in set(problems))


def _edit(path: Path, fix: bool, pin_ids: bool, quietly: bool) -> None:
    from deckkit.api import editing

    if fix:
        for number, line in editing.fix_deck(path).items():
            terminal.say(f"Fixed {path}:{number}: {line.strip()}", err=quietly)
    if pin_ids:
        try:
            pinned = editing.pin_ids(path)
        except DeckError:
            terminal.warn(f"no ids are written into {path} until its errors are mended")
        else:
            terminal.say(f"Wrote {counted(pinned, 'id')} into {path}.", err=quietly)


def _mark(paths: Sequence[Path], names: Sequence[str], quietly: bool) -> None:
    from deckkit.api.editions import mark_checked

    for path in paths:
        count = mark_checked(path, words("--mark-checked", names))
        terminal.say(f"Marked {counted(count, 'translation')} in {path} as checked.", err=quietly)


def _verdict(checked: "Checked") -> str:
    if not checked.kit:
        return f"{checked.path}: {tally(checked.problems)}."
    return f"{checked.kit.deck.id}: {checked.pieces_in_words()}, {tally(checked.problems)}."
