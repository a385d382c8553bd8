"""Taking a deck out of a folder, and putting it back. Its file is only ever moved."""

import os
from pathlib import Path

from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.new_decks import NAMING
from deckkit.core.problems import Refusal, quoted

_KEPT_IN = ".deckkit/deleted"


def delete_deck(folder: Folder, name: str) -> str:
    """Move a deck's file aside, and give its new name. Its pictures, look and rules stay."""
    with NAMING:
        if name not in folder.decks():
            raise Refusal(f"this folder has no deck called {quoted(name)}", "reload the page")
        path = folder.file(name)
        kept = folder.free_path(folder.file(_KEPT_IN), path.stem, path.suffix)
        _move(path, kept)
    return folder.name_of(kept)


def restore_deck(folder: Folder, kept: str, name: str) -> None:
    source, path = folder.file(kept), folder.file(name)
    with NAMING:
        is_kept = source.parent == folder.file(_KEPT_IN) and os.path.lexists(source)
        if not is_kept or source.suffix != path.suffix:
            raise Refusal(f"{quoted(kept)} is not among the deleted games", "reload the page")
        if os.path.lexists(path):
            message = f"another game now has the file {quoted(name)}"
            raise Refusal(message, f"delete that one first, or copy {kept} under another name")
        _move(source, path)


def _move(source: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
    except OSError as error:
        message = f"{quoted(source.name)} cannot be moved: {error.strerror}"
        raise Refusal(message, "close any program that has it open, and try again") from None
