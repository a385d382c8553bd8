"""Arguments that several commands share."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from deckkit.cli import terminal
from deckkit.core.problems import DeckError, Diagnostic, Refusal, listed, quoted, suggest

if TYPE_CHECKING:
    from deckkit.deck.selection import Selection

Given = TypeVar("Given")
Value = TypeVar("Value")

Decks = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="DECK",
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


def _skill(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:
        raise typer.BadParameter("use a number from 0 to 1")
    return value


Skill = Annotated[
    float | None,
    typer.Option(
        metavar="0..1",
        callback=_skill,
        help="How often a trait bot's person fits each further trait. Default: 0.5.",
    ),
]


class GameName(StrEnum):
    TOPICS = "topics"
    TRAITS = "traits"
    CUSTOM = "custom"


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", help="For people, or for programs.")]
With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="EXPANSION", help="Shuffle in an expansion. May be repeated."),
]


def _choosing(name: str, metavar: str, help: str, **more: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Which cards", **more)


Tags = Annotated[list[str] | None, _choosing("--tag", "TAG", "Only cards with this tag.")]
WithoutTags = Annotated[
    list[str] | None, _choosing("--without-tag", "TAG", "Leave out cards with this tag.")
]
CardIds = Annotated[list[str] | None, _choosing("--card", "ID", "Only the card with this id.")]
Sample = Annotated[
    int | None, _choosing("--sample", "N", "Only this many, balanced by colour.", min=1)
]
ChangedSince = Annotated[
    str | None, _choosing("--changed-since", "OLD", "Only cards that look different from OLD's.")
]


def selection(
    tags: list[str] | None, without: list[str] | None, ids: list[str] | None, sample: int | None
) -> "Selection":
    from deckkit.deck.selection import Selection

    def each(given: list[str] | None) -> list[str]:
        return [word.strip() for text in given or () for word in text.split(",")]

    return Selection(each(tags), each(without), each(ids), sample)


def deck_paths(names: Sequence[str] | None) -> tuple[list[Path], list[Diagnostic]]:
    """The files meant, and a problem for each name that means none."""
    from deckkit.deck import deck_files

    if not names:
        if here := deck_files.decks_here():
            return here, []
        starters = deck_files.starters()
        ids = listed((path.stem for path in starters), "and")
        terminal.say(f"No deck.yaml or decks/ here, so using the starter decks, {ids}.", err=True)
        if others := deck_files.likely_decks():
            hint = (
                f"To use {listed(map(str, others[:3]))} instead, give its name after the command."
            )
            terminal.say(hint, err=True)
        return starters, []
    paths: list[Path] = []
    problems: list[Diagnostic] = []
    for name in names:
        try:
            paths += deck_files.find_decks(name)
        except DeckError as error:
            problems += error.problems
    return paths, problems


def only_deck(expansions: list[str] | None) -> str:
    """The game that is meant when none is named."""
    from deckkit.api.checking import base_of
    from deckkit.deck.deck_files import decks_here, starters

    if expansions:
        return base_of(expansions[0])
    if len(here := decks_here()) == 1:
        return str(here[0])
    choices = listed(map(str, here) if here else (path.stem for path in starters()))
    raise typer.BadParameter(terminal.safe(f"say which to play: {choices}"), param_hint="GAME")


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
