"""`deckkit validate`."""

import json
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.decks import tally
from deckkit.cli.progress import ProgressBar
from deckkit.problems import counted, has_errors

if TYPE_CHECKING:
    from deckkit.pipeline.checking import Checked

_JSON_FIELDS = ("severity", "code", "file", "line", "column", "message", "hint")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def validate(
    decks: arguments.Decks = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[Format, typer.Option(help="For people, or for programs.")] = Format.TEXT,
) -> None:
    """Check decks, and say where each problem is and how to mend it."""
    from deckkit.pipeline.checking import check_all

    paths, problems = arguments.deck_paths(decks)
    if format is Format.TEXT:
        terminal.show_problems(problems)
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
    if has_errors(problems) or (strict and problems):
        raise typer.Exit(1)


def _verdict(checked: "Checked") -> str:
    if not checked.kit:
        return f"{checked.path}: {tally(checked.problems)}."
    deck = checked.kit.studio.deck
    return f"{deck.id}: {counted(deck.card_count, 'card')}, {tally(checked.problems)}."
