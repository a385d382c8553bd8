"""Opening a room for a game on phones, and keeping it so that a killed game can be rejoined."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deckkit import games
from deckkit.api import playing
from deckkit.api.game_logs import replay_each
from deckkit.api.options import OptionError
from deckkit.api.playing import PlayOptions
from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.problems import DeckError, Refusal
from deckkit.referee.exported_game import ExportedGame, parse_json
from deckkit.referee.log import logs_by_age
from deckkit.referee.phones.room import Room
from deckkit.referee.session import Session

FORMAT = 1
_REAL_CARDS = "phones deal their own cards, so a game with real ones is played in the terminal"


def can_play(game: str) -> bool:
    load = games.find(game).playing
    return bool(load and load().phones)


def unfinished_game(out: Path, deck_id: str) -> Path | None:
    """The log of this deck's last game, unless that has ended."""
    for path, session in replay_each(logs_by_age(out / deck_id / "games", "*.jsonl")[-1:]):
        if not (session.play.over or session.play.mode.physical):
            return path
    return None


def open_room(
    options: PlayOptions, processes: int = 1, now: Callable[[], float] = time.monotonic
) -> Room:
    """A room that waits for people; or, if `players` names them, for their phones."""
    if options.physical:
        raise OptionError("--physical", _REAL_CARDS)
    game = playing.open_game(options.game, options.expansions, options.rules, processes)
    room = _room(game, replace(options, typed=True), now)
    room.set_bots(options.bots)
    if options.players is not None:
        room.start_with(options.players).pause(True)
    return room


def reopen_room(
    log: Path, options: PlayOptions, now: Callable[[], float] = time.monotonic
) -> tuple[Room, int | None]:
    """The room of the game in a log, paused; and the port at which its phones last found it."""
    session, warnings = playing.resume(log, options)
    if session.play.mode.physical:
        raise OptionError("--phones", _REAL_CARDS)
    room = _room(session.game, PlayOptions(typed=True, out=options.out), now)
    live = room.take_over(session)
    live.pause(not session.play.over)
    room.warnings = warnings
    # Without this file, or with a damaged one, people simply join again.
    with suppress(DeckError, ValueError, KeyError, TypeError, AttributeError):
        kept = parse_json(read_bytes(_room_path(log)))
        code, port, digests = kept["code"], kept["port"], dict(kept["phones"])
        is_a_port = type(port) is int and port in range(65536)
        if kept["format"] == FORMAT and code.isascii() and code.isalpha() and is_a_port:
            for person in room.people:
                person.digest = str(digests.get(person.name, "")).encode("ascii").decode()
            room.code, live.away = code, {*kept["away"]} & {*session.play.seats}
            return room, port
    return room, None


def keep_room(room: Room, port: int) -> None:
    """Note beside the log how to let the same phones back in. It holds none of their tokens."""
    if not (live := room.live) or not (log := live.session.log):
        return
    phones = {person.name: person.digest for person in room.people}
    kept = {"format": FORMAT, "code": room.code, "port": port, "phones": phones}
    write_atomically(_room_path(log.path), json.dumps(kept | {"away": sorted(live.away)}).encode())


def _room_path(log: Path) -> Path:
    return log.with_name(f".{log.name}.room")


def _room(game: ExportedGame, options: PlayOptions, now: Callable[[], float]) -> Room:
    if not (screens := games.playing(game.kind).phones):
        title = games.find(game.kind).title
        raise Refusal(f"the {title} cannot be played on phones", "leave out --phones")

    def begin(names: str, bots: int) -> tuple[Session, list[str]]:
        nonlocal options
        seating = playing.seat(game, names, bots)
        session = playing.begin(game, seating, options)
        # Another game in the same room needs its own log, and its own luck.
        options = replace(options, log=None, seed=None)
        return session, [*seating.warnings, *filter(None, [session.caveat])]

    return Room(game, screens, begin, now)
