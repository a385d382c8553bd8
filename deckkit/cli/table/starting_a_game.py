"""Before the first move: carrying on with an unfinished game, or asking who is playing."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from textwrap import fill

from deckkit.api import playing
from deckkit.api.playing import PlayOptions, Seating
from deckkit.cli import terminal
from deckkit.cli.table.keyboard import Keyboard
from deckkit.core.problems import Refusal
from deckkit.core.spelling import folded
from deckkit.core.workers import cores
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.seats import with_commas
from deckkit.referee.session import Session


def open_session(asked: PlayOptions, log: Path | None, keyboard: Keyboard | None) -> Session:
    """The game in `log`, or a new one. With no keyboard, the players are a program's."""
    game = None
    if not log and asked.game:
        game = playing.open_game(asked.game, asked.expansions, asked.rules, cores())
    is_plain = asked == PlayOptions(game=asked.game, out=asked.out)
    if not log and is_plain and keyboard and keyboard.live:
        log, asked = _offer_unfinished(asked.out, game, keyboard), replace(asked, game=None)
    if log:
        session, warnings = playing.resume(log, asked)
    else:
        game = game or playing.open_game(None, asked.expansions, asked.rules, cores())
        seating = _seating(game, asked, keyboard)
        session = playing.begin(game, seating, asked, may_type=bool(keyboard and keyboard.live))
        warnings = seating.warnings
    for warning in warnings:
        terminal.say(playing.words_of(session.game)("warning", message=warning), err=True)
    return session


def _offer_unfinished(out: Path, game: ExportedGame | None, keyboard: Keyboard) -> Path | None:
    if not (found := playing.latest_unfinished(out, game)):
        return None
    log, session = found
    words = playing.words_of(session.game)
    when = f"{datetime.fromtimestamp(log.stat().st_mtime):%Y-%m-%d %H:%M}"
    names = words.listed(session.play.seats)
    terminal.say(fill(words("offer_resume", title=session.game.title, names=names, when=when), 79))
    yes, no = ((words(f"key_{each}"), words(f"answer_{each}")) for each in ("yes", "no"))
    while True:
        terminal.say("   ".join(f"[{key}] {meaning}" for key, meaning in (yes, no)))
        if (answer := keyboard.plain_line()) is None:
            return None
        if folded(answer.strip()) in map(folded, (*yes, *no)):
            return log if folded(answer.strip()) in map(folded, yes) else None


def _seating(game: ExportedGame, asked: PlayOptions, keyboard: Keyboard | None) -> Seating:
    if not keyboard:
        return playing.seat(game, asked.players or "", asked.bots)
    if asked.players is not None:
        return _seat_as_written(game, asked.players, asked.bots)
    words = playing.words_of(game)
    while True:
        terminal.say(words("ask_names"))
        if (names := keyboard.plain_line()) is None:
            raise Refusal(words("no_names"), words("no_names_hint"))
        try:
            return _seat_as_written(game, names, asked.bots)
        except Refusal as refusal:
            for line in (refusal.message, refusal.hint):
                terminal.say(f"{line[:1].upper()}{line[1:]}", err=True)


def _seat_as_written(game: ExportedGame, names: str, bots: int) -> Seating:
    words = playing.words_of(game)
    seating = playing.seat(game, listed := with_commas(names, words), bots)
    if listed != names:
        seating.warnings.insert(0, words("names_read_as", names=", ".join(seating.names)))
    return seating
