"""`deckkit play`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.problems import Refusal, listed

if TYPE_CHECKING:
    from deckkit.referee.game import Game
    from deckkit.referee.session import Session


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="An exported .json game, a deck, or a bundled id."),
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="A,B,C", help="Names in seat order, clockwise. Ann+Bo is a team."),
    ] = None,
    expansions: arguments.With = None,
    rule: arguments.HouseRules = None,
    typed: Annotated[
        bool, typer.Option("--typed", help="Type lists in, and let the referee match them.")
    ] = False,
    physical: Annotated[
        bool, typer.Option("--physical", help="Play with the printed cards and a real die.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same luck.")] = None,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Log here, instead of under --out.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="LOG", help="Carry on with the game in this log.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Referee for a program, in lines of JSON.")
    ] = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Referee a game: roll, draw, keep time and keep score."""
    from deckkit.cli.table import Keyboard, run_table
    from deckkit.pipeline import playing
    from deckkit.referee.engine import Mode

    if as_json and not (players or resume):
        raise typer.BadParameter("--json needs the names", param_hint="--players")
    keyboard = Keyboard()
    if resume:
        if rule or expansions or (log and log != resume):
            raise typer.BadParameter(
                "a game keeps its own cards, rules and log", param_hint="--resume"
            )
        session, warnings = playing.resume(resume)
        if game or players or seed is not None:
            warnings.append("a resumed game keeps the deck, players and seed that are in its log")
    else:
        opened = playing.open_game(game or _only_deck(expansions), expansions or ())
        opened = arguments.parsed("--rule", opened.with_rules, rule or [])
        if players is None:
            names, warnings = _ask_for_names(opened, keyboard.plain_line)
        else:
            names, warnings = playing.seat(opened, players)
        session = playing.begin(opened, names, Mode(typed or as_json, physical), seed, log, out)
    for warning in warnings:
        terminal.warn(warning)
    if as_json:
        _serve(session)
    else:
        run_table(session, keyboard)


def _only_deck(expansions: list[str] | None) -> str:
    from deckkit.deck.finding import decks_here, starters
    from deckkit.pipeline.checking import base_of

    if expansions:
        return base_of(expansions[0])
    if len(here := decks_here()) == 1:
        return str(here[0])
    choices = listed(map(str, here) if here else (path.stem for path in starters()))
    raise typer.BadParameter(terminal.safe(f"say which to play: {choices}"), param_hint="GAME")


def _ask_for_names(game: "Game", read: Callable[[], str | None]) -> tuple[list[str], list[str]]:
    from deckkit.pipeline.playing import seat

    while True:
        terminal.say("Who is playing? Go clockwise, with commas between the names.")
        if (names := read()) is None:
            raise Refusal("no names were given", "add --players Ann,Bo,Cy")
        try:
            return seat(game, names)
        except Refusal as refusal:
            terminal.show_failure(refusal)


def _serve(session: "Session") -> None:
    from deckkit.referee import protocol

    assert session.log
    print(protocol.report(session, session.history, log=str(session.log.path)), flush=True)
    while line := sys.stdin.buffer.readline(protocol.LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > protocol.LONGEST_LINE:
            rest = sys.stdin.buffer.readline(protocol.LONGEST_LINE)
        print(protocol.respond(session, line), flush=True)
