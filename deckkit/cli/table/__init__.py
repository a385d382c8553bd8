"""The referee at the table: what it shows, and the keys that it takes."""

from functools import partial

import typer

from deckkit.api.playing import host_of
from deckkit.cli import terminal
from deckkit.cli.table.keyboard import Keyboard
from deckkit.cli.table.prompts import TerminalPrompts
from deckkit.cli.table.screen import TerminalScreen
from deckkit.core.problems import shell_argument
from deckkit.referee.session import Session

__all__ = ["Keyboard", "run_table"]
_INTERRUPTED = 130


def run_table(session: Session, keyboard: Keyboard) -> None:
    screen = TerminalScreen(session.game, keyboard.live)
    host = host_of(session)(session, screen, partial(TerminalPrompts, screen, keyboard))
    assert session.log
    code = 0
    try:
        with keyboard.listening():
            host.run()
    except KeyboardInterrupt:
        code = _INTERRUPTED
    path = session.log.path
    if session.play.over:
        terminal.say(f"\nThe game is saved in {path}")
    else:
        name = shell_argument(path)
        terminal.say("\nThe game is saved, up to the last whole move. To carry on:")
        terminal.say(f"deckkit play --resume {name}")
    raise typer.Exit(code)
