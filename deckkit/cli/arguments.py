"""Arguments that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from deckkit.cli import terminal
from deckkit.problems import DeckError, Diagnostic, Refusal, listed, quoted, suggest

Given = TypeVar("Given")
Value = TypeVar("Value")

Decks = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[DECK]...",
        help="A deck file, a folder of them, or a bundled deck's id. With none: deck.yaml and"
        " decks/ here, else the starter decks.",
        show_default=False,
    ),
]
Out = Annotated[
    Path, typer.Option(metavar="DIR", help="Write under this folder, in one for each deck.")
]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="Change a house rule. May be repeated."),
]


def deck_paths(names: Sequence[str] | None) -> tuple[list[Path], list[Diagnostic]]:
    """The files meant, and a problem for each name that means none."""
    from deckkit.deck import finding

    if not names:
        if here := finding.decks_here():
            return here, []
        starters = finding.starters()
        ids = listed((path.stem for path in starters), "and")
        terminal.say(f"No deck.yaml or decks/ here, so using the starter decks, {ids}.", err=True)
        if others := finding.likely_decks():
            hint = (
                f"To use {listed(map(str, others[:3]))} instead, give its name after the command."
            )
            terminal.say(hint, err=True)
        return starters, []
    paths: list[Path] = []
    problems: list[Diagnostic] = []
    for name in names:
        try:
            paths += finding.find_decks(name)
        except DeckError as error:
            problems += error.problems
    return paths, problems


def parsed(option: str, parse: Callable[[Given], Value], text: Given) -> Value:
    """An option's value. One that cannot be read is wrong usage."""
    try:
        return parse(text)
    except Refusal as refusal:
        message = terminal.safe(f"{refusal.message}; {refusal.hint}")
        raise typer.BadParameter(message, param_hint=option) from None


def words(option: str, texts: Sequence[str] | None, choices: Sequence[str]) -> list[str]:
    """The values of an option that may be repeated, or given as a list with commas."""
    given = [word.strip().lower() for text in texts or () for word in text.split(",")]
    for word in given:
        if word not in choices:
            message = f"there is no {quoted(word)}; {suggest(word, choices)}"
            raise typer.BadParameter(terminal.safe(message), param_hint=option)
    return given
