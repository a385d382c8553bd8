"""`deckkit simulate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.html_page import Html, without_page, write_page
from deckkit.cli.progress import ProgressBar
from deckkit.core.workers import cores


def simulate(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="GAME",
            help="An exported .json game, a deck, or a bundled id. Give more to compare them.",
            show_default=False,
        ),
    ] = None,
    players: Annotated[
        str, typer.Option(metavar="N", help="Players or sides: 4, or 3-6, or 3,6.")
    ] = "4",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000_000, help="How many, for each column.")
    ] = 2000,
    compare: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=A,B",
            help="Set values of a house rule, or of skill, side by side. May be repeated.",
        ),
    ] = None,
    rule: arguments.HouseRules = None,
    expansions: arguments.With = None,
    skill: arguments.Skill = None,
    answers: Annotated[
        bool, typer.Option("--answers", help="Let the bots play with the deck's own answers.")
    ] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Cores to use. Default: all.")
    ] = None,
    format: arguments.FormatOption = arguments.Format.TEXT,
    html: Html = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Let bots play thousands of games, to measure fairness and length."""
    from deckkit.api import simulating

    names, page = without_page(names, html)
    asked = simulating.SimulationOptions(
        names=names,
        players=players,
        games=games,
        compare=compare or (),
        rules=rule or (),
        expansions=expansions or (),
        skill=skill,
        answers=answers,
        seed=seed,
    )
    processes = jobs or cores()
    plan = simulating.plan_simulation(asked, processes)
    for warning in plan.warnings:
        terminal.warn(warning)
    with ProgressBar() as progress:
        result = simulating.simulate(plan, progress, processes)
    if format is arguments.Format.JSON:
        terminal.say(json.dumps(result.data, indent=2))
    else:
        terminal.show_report(result)
    if html:
        write_page(result, page or out / plan.variants[0].game.base / "simulation.html", format)
