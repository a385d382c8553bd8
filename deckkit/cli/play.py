"""`deckkit play`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.typer_classes import NO_VALUE
from deckkit.core.workers import cores

if TYPE_CHECKING:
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
    bots: Annotated[
        int, typer.Option(metavar="N", min=0, max=20, help="Fill this many more seats with bots.")
    ] = 0,
    skill: arguments.Skill = None,
    expansions: arguments.With = None,
    rule: arguments.HouseRules = None,
    typed: Annotated[
        bool, typer.Option("--typed", help="Type lists in, and let the referee match them.")
    ] = False,
    physical: Annotated[
        bool, typer.Option("--physical", help="Play with the printed cards and a real die.")
    ] = False,
    focus: Annotated[
        bool,
        typer.Option("--focus", help="Deal first the cards that the logs suspect or know least."),
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same luck.")] = None,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Log here, instead of under --out.")
    ] = None,
    resume: Annotated[
        str | None,
        typer.Option(
            metavar="[LOG]", help="Carry on with this game, or the latest unfinished one."
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Referee for a program, in lines of JSON.")
    ] = False,
    phones: Annotated[
        bool, typer.Option("--phones", help="Play on phones. It listens on your network.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="With --phones: listen only here.")
    ] = None,
    port: arguments.Port = None,
    no_open: arguments.NoOpen = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Referee a game: roll, draw, keep time and keep score."""
    from deckkit.api import playing
    from deckkit.cli.table import Keyboard, run_table
    from deckkit.cli.table.starting_a_game import open_session
    from deckkit.referee.seats import with_commas

    if phones and as_json:
        raise typer.BadParameter("give --phones or --json, and not both", param_hint="--json")
    if not phones and (host or port is not None or no_open):
        raise typer.BadParameter("--host, --port and --no-open need it", param_hint="--phones")
    if as_json and not players and resume is None:
        raise typer.BadParameter("--json needs the names", param_hint="--players")
    asked = playing.PlayOptions(
        game=game,
        players=players,
        bots=bots,
        skill=skill,
        expansions=expansions or (),
        rules=rule or (),
        typed=typed or as_json,
        physical=physical,
        focus=focus,
        seed=seed,
        log=log,
        out=out,
    )
    resumed = None if resume is None else Path(resume)
    if resume == NO_VALUE:
        resumed, asked = playing.log_to_resume(asked, cores()), replace(asked, game=None)
    if phones:
        from deckkit.cli.phones import play_on_phones

        asked = replace(asked, players=players and with_commas(players))
        play_on_phones(asked, resumed, host, port, no_open)
        return
    keyboard = Keyboard()
    session = open_session(asked, resumed, None if as_json else keyboard)
    if as_json:
        _serve(session)
    else:
        run_table(session, keyboard)


def _serve(session: "Session") -> None:
    from deckkit.referee import protocol

    assert session.log
    if session.caveat:
        terminal.say(session.caveat, err=True)
    protocol.let_bots_move(session)
    extras = {"log": str(session.log.path), "bots": session.bots}
    print(protocol.report(session, session.history, **extras), flush=True)
    while line := sys.stdin.buffer.readline(protocol.LONGEST_LINE + 1):
        # The rest of a line that is too long is skipped, so that it gets just one refusal.
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > protocol.LONGEST_LINE:
            rest = sys.stdin.buffer.readline(protocol.LONGEST_LINE)
        print(protocol.respond(session, line), flush=True)
