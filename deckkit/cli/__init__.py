"""The command line. It alone prints, prompts and sets exit codes.

Each command imports what it works with only when it runs, so that all of them start quickly.
"""

import atexit
import gc
from collections.abc import Callable
from typing import Annotated

import typer

import deckkit
from deckkit.cli import plain_help, terminal
from deckkit.cli.calibrating import calibrate
from deckkit.cli.comparing import diff
from deckkit.cli.counting import stats
from deckkit.cli.exporting import export
from deckkit.cli.importing import import_file
from deckkit.cli.playing import play
from deckkit.cli.playtesting import report, simulate
from deckkit.cli.previewing import preview
from deckkit.cli.printing import print_decks
from deckkit.cli.starting import new
from deckkit.cli.validating import validate
from deckkit.problems import DeckError, Refusal

app = typer.Typer(
    name="deckkit",
    cls=plain_help.Group,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Start with: deckkit print",
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "new": new,
    "import": import_file,
    "validate": validate,
    "preview": preview,
    "print": print_decks,
    "calibrate": calibrate,
    "export": export,
    "play": play,
    "simulate": simulate,
    "report": report,
    "stats": stats,
    "diff": diff,
}
for name, command in _COMMANDS.items():
    app.command(name, cls=plain_help.Command)(command)


def _show_version(asked: bool) -> None:
    if asked:
        terminal.say(f"deckkit {deckkit.__version__}")
        raise typer.Exit


@app.callback()
def _deckkit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn a list of words into a complete party game: checked, printed and playtested."""


def main() -> None:
    terminal.prepare()
    # A run makes millions of small objects and hardly any cycles, so looking for them is waste.
    gc.set_threshold(200_000, 50, 100)
    # Nor need it look for them on the way out, which takes as long as drawing a small deck.
    atexit.register(gc.freeze)
    try:
        app(prog_name="deckkit")
    except (DeckError, Refusal) as error:
        terminal.show_failure(error)
        raise SystemExit(1) from None
    except OSError as error:
        terminal.give_up(error)
        raise SystemExit(1) from None
