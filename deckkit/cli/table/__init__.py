"""The referee at the table: what it shows, and the keys that it takes."""

from importlib import import_module

import typer

from deckkit.cli import terminal
from deckkit.cli.table.host import Host
from deckkit.cli.table.keyboard import Keyboard
from deckkit.referee.session import Session

__all__ = ["Keyboard", "run_table"]
_INTERRUPTED = 130


def run_table(session: Session, keyboard: Keyboard) -> None:
    host: Host = import_module(f"{__name__}.{session.game.kind}").GameHost(session, keyboard)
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
        name = terminal.as_argument(path)
        terminal.say("\nThe game is saved, up to the last whole move. To carry on:")
        terminal.say(f"deckkit play --resume {name}")
    raise typer.Exit(code)
