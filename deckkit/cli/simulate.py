"""`deckkit simulate` and `deckkit report`."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import Refusal, quoted
from deckkit.core.reports import Report

_MOST_PLAYERS = 30
_ROWS_IN_A_SUMMARY = 12
Html = Annotated[
    bool,
    typer.Option(
        "--html",
        help="Also write a page with charts: under --out, or to a .html file that you name.",
    ),
]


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
        typer.Option(metavar="KEY=A,B", help="Set a house rule's values side by side."),
    ] = None,
    rule: arguments.HouseRules = None,
    expansions: arguments.With = None,
    skill: arguments.Skill = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Cores to use. Default: all.")
    ] = None,
    format: arguments.FormatOption = arguments.Format.TEXT,
    html: Html = False,
    out: arguments.Out = Path("build"),
) -> None:
    """Let bots play thousands of games, to measure fairness and length."""
    from deckkit.api import playing, simulating

    counts = arguments.parsed("--players", _player_counts, players)
    names, page = _without_page(names, html)
    opened = [
        playing.open_game(name, expansions or ())
        for name in names or [arguments.only_deck(expansions)]
    ]
    opened = [arguments.parsed("--rule", game.with_rules, rule or []) for game in opened]
    contenders = simulating.named(opened, names)
    for switch in compare or ():
        contenders = arguments.parsed("--compare", partial(simulating.varied, contenders), switch)
    for warning in simulating.check(contenders, counts):
        terminal.warn(warning)
    if skill is not None and opened[0].kind != arguments.GameName.TRAITS:
        terminal.warn("--skill is only for the trait game's bots")
    with ProgressBar() as progress:
        result = simulating.simulate(contenders, counts, games, seed, skill, jobs, progress)
    if format is arguments.Format.JSON:
        terminal.say(json.dumps(result.data, indent=2))
    else:
        terminal.show_report(result)
    if html:
        _write_page(result, page or out / opened[0].base / "simulation.html", format)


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

    names, page = _without_page(names, html)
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
            _write_page(result, page or out / name / "report.html", format)


def _player_counts(text: str) -> list[int]:
    counts: list[int] = []
    for part in text.replace(" ", "").split(","):
        span = re.fullmatch(r"([0-9]{1,3})(?:(?:-|\.\.)([0-9]{1,3}))?", part)
        if not span or not 0 < int(span[1]) <= int(span[2] or span[1]) <= _MOST_PLAYERS:
            hint = "give a number such as 4, or a range such as 3-6"
            raise Refusal(f"{quoted(part)} is not a number of players", hint)
        counts += range(int(span[1]), int(span[2] or span[1]) + 1)
    return sorted(set(counts))


def _without_page(names: list[str] | None, html: bool) -> tuple[list[str], Path | None]:
    """`--html` stands alone, or before the name of a page."""
    pages = [name for name in names or () if html and name.lower().endswith((".html", ".htm"))]
    others = [name for name in names or () if name not in pages[:1]]
    return others, Path(pages[0]) if pages else None


def _write_page(result: Report, path: Path, format: arguments.Format) -> None:
    from deckkit.api.exporting import export_page

    export_page(result, path)
    terminal.say(f"Wrote {path}.", err=format is arguments.Format.JSON)
