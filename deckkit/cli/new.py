"""`deckkit new`."""

from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import terminal
from deckkit.cli.arguments import GameName


def new(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Default: deck.yaml.")] = "",
    game: Annotated[GameName | None, typer.Option(help="Which game. Default: topics.")] = None,
    extends: Annotated[
        str | None, typer.Option(metavar="DECK", help="Make it an expansion of this deck.")
    ] = None,
    title: Annotated[str, typer.Option(help="Default: from the file's name.")] = "",
    theme: Annotated[
        str | None, typer.Option(metavar="NAME", help="Copy out this bundled theme, to edit.")
    ] = None,
    translate: Annotated[
        str | None,
        typer.Option(metavar="DECK", help="Copy out this deck's labels and rules, to translate."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Start a deck or an expansion, with a few cards to overwrite; or a theme or translation."""
    from deckkit.api.checking import read
    from deckkit.api.creating import start_deck, start_theme, start_translation

    if translate:
        if file or game or extends or title or theme:
            message = "it writes its files beside the deck, and takes nothing else but --force"
            raise typer.BadParameter(message, param_hint="--translate")
        _explain(start_translation(read(translate), force))
        return
    file = file or ("my-theme" if theme else "deck")
    path = Path(file if file.lower().endswith((".yaml", ".yml")) else f"{file}.yaml")
    if theme:
        if game or extends or title:
            message = "it writes a theme, not a deck; to use a theme, add theme: NAME to the deck"
            raise typer.BadParameter(message, param_hint="--theme")
        start_theme(path, theme.lower(), force)
        terminal.say(
            f"Wrote {path}. To use it, add this line to a deck beside it:\ntheme: {path.name}"
        )
        return
    base = read(extends) if extends else None
    if base and game and game != base.game:
        raise typer.BadParameter(f"{base.id} is for {base.game}", param_hint="--game")
    # `deckkit new traits` can only mean one thing.
    named = path.stem if path.stem in list(GameName) else GameName.TOPICS
    start_deck(path, base.game if base else str(game or named), title.strip(), base, force)
    terminal.say(f"Wrote {path}. Put your own cards in it with any text editor, then run:")
    terminal.say(f"deckkit print {terminal.as_argument(path)}")


def _explain(written: dict[str, Path]) -> None:
    if not written:
        terminal.say("The deck has its own wording for everything, so there is nothing to copy.")
        return
    if path := written.get("labels"):
        terminal.say(f"Wrote {path}. Translate it, and paste it into the deck, above cards.")
        terminal.say("If the deck has labels already, add the new ones to those.")
    if path := written.get("rulesheet"):
        terminal.say(f"Wrote {path}. Translate it, and add this line to the deck:")
        terminal.say(f"rulesheet: {path.name}")
    terminal.say("In {braces}, translate only the words that follow a |.")
