"""`deckkit new`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import terminal


class Game(StrEnum):
    TOPICS = "topics"
    TRAITS = "traits"


def new(
    file: Annotated[str, typer.Argument(metavar="[FILE]", help="The file to write.")] = "deck.yaml",
    game: Annotated[Game | None, typer.Option(help="Which game. Default: topics.")] = None,
    extends: Annotated[
        str | None, typer.Option(metavar="DECK", help="Make it an expansion of this deck.")
    ] = None,
    title: Annotated[str, typer.Option(help="Default: from the file's name.")] = "",
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Start a deck or an expansion, with a few cards to overwrite."""
    from deckkit.pipeline.checking import read
    from deckkit.pipeline.starting import start_deck

    path = Path(file if file.lower().endswith((".yaml", ".yml")) else f"{file}.yaml")
    base = read(extends) if extends else None
    if base and game and game != base.game:
        raise typer.BadParameter(f"{base.id} is for {base.game}", param_hint="--game")
    # `deckkit new traits` can only mean one thing.
    named = path.stem if path.stem in list(Game) else Game.TOPICS
    start_deck(path, base.game if base else str(game or named), title.strip(), base, force)
    terminal.say(f"Wrote {path}. Put your own cards in it with any text editor, then run:")
    terminal.say(f"deckkit print {terminal.as_argument(path)}")
