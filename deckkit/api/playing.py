"""Starting and resuming a refereed game."""

import os
import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from deckkit import games
from deckkit.core.problems import Place, Refusal, Source
from deckkit.referee import seats
from deckkit.referee.engine import Mode
from deckkit.referee.exported_game import ExportedGame, damaged, read_game
from deckkit.referee.log import Log, read_log
from deckkit.referee.session import Session


def is_export(name: str) -> bool:
    return name.lower().endswith(".json")


def open_game(name: str, expansions: Sequence[str] = ()) -> ExportedGame:
    """An export; or a deck, by path or bundled id, exported on the way."""
    if not is_export(name):
        from deckkit.api.checking import load_together
        from deckkit.export.json_game import game_data

        game = ExportedGame(game_data(load_together(name, expansions)))
        games.rules(game.kind)
        return game
    if expansions:
        hint = "give the base deck's .yaml file or bundled id, or add --with when you export"
        raise Refusal("an expansion cannot be added to a game that is already exported", hint)
    game = read_game(Path(name))
    if fault := games.rules(game.kind).fault(game):
        damaged(Place(Source(name)), fault)
    return game


class Seating(NamedTuple):
    names: list[str]
    bots: list[str]
    warnings: list[str]


def seat(game: ExportedGame, names: str, bots: int = 0) -> Seating:
    """The seats for a list of names, followed by those of any bots."""
    people = seats.teams(names)
    added = seats.bot_names(bots, people)
    teams, warnings = games.rules(game.kind).seating(game, people + [[name] for name in added])
    if not all([name] in teams for name in added):
        raise Refusal("with so many players, a bot would have to join a team", "use fewer bots")
    return Seating(["+".join(team) for team in teams], added, warnings)


def begin(
    game: ExportedGame,
    seating: Seating,
    mode: Mode,
    seed: int | None,
    log: Path | None,
    folder: Path,
    skill: float | None = None,
) -> Session:
    seed = secrets.randbelow(1_000_000_000) if seed is None else seed
    notes = {"bots": seating.bots, "skill": skill} if seating.bots else {}
    session = Session.begin(games.rules(game.kind), game, seating.names, mode, seed, **notes)
    session.seat_bots(games.bot(game.kind))
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"
    session.keep_log(log or folder / game.base / "games" / f"{stamp}.jsonl")
    return session


def resume(path: Path) -> tuple[Session, list[str]]:
    record = read_log(path)
    session = Session.replay(record, games.rules)
    session.seat_bots(games.bot(session.game.kind))
    session.log = Log.reopen(record)
    return session, ["the log's last line was cut short, so it is dropped"] if record.torn else []
