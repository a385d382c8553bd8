"""New decks in a folder. Each is named after its title, and replaces nothing."""

import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from deckkit.api import editions
from deckkit.api.checking import read
from deckkit.api.creating import NewOptions, create
from deckkit.api.workspace.folder import Folder, numbered
from deckkit.core import bundled
from deckkit.core.files import read_text
from deckkit.core.problems import DeckError, Refusal, quoted
from deckkit.deck.editions.settings import usual_id
from deckkit.deck.ids import deck_id

NAMING = threading.Lock()
"""Held from finding a free name until the deck is written."""
USUAL_TITLE = "My Game"
_ID = re.compile(r"""(?im)^id *: *["']?([\w-]+)""")
_LONGEST_STEM, _LONGEST_TITLE = 48, 200


def plain_title(title: str) -> str:
    return " ".join(title.split())[:_LONGEST_TITLE] or USUAL_TITLE


def free_deck_path(folder: Folder, title: str) -> Path:
    """A file for a new deck. Its stem is the deck's id, which no other deck here has."""
    stem = deck_id(title)[:_LONGEST_STEM].rstrip("-")
    # A deck called deck.yaml takes its id from elsewhere, and a bundled deck's id is taken.
    if stem in ("deck", *bundled.yaml_files(bundled.DECKS)):
        stem = f"my-{stem}"
    taken = _ids(folder)
    for name in numbered(stem):
        path = folder.free_path(folder.path, name, ".yaml")
        is_used = path.stem in taken or os.path.lexists(folder.path / f"{path.stem}-files")
        if not is_used:
            break
    return path


def base_named(folder: Folder, name: str) -> Path:
    """The bundled deck, or the folder's own, that an expansion is to be of."""
    if name in (shipped := bundled.yaml_files(bundled.DECKS)):
        return shipped[name]
    if name not in folder.decks():
        raise Refusal(f"this folder has no deck called {quoted(name)}", "choose another game")
    return folder.file(name)


def copy_template(folder: Folder, template: str, title: str) -> str:
    """Copy a starter or a template, with its own copy of any files. Gives the deck's name."""
    return _create(folder, title, template=template)


def start_expansion(folder: Folder, base: str, title: str) -> str:
    return _create(folder, title, extends=str(base_named(folder, base)))


def start_edition(folder: Folder, original: str, language: str, title: str) -> str:
    deck = read(base_named(folder, original))
    with NAMING:
        path = free_deck_path(folder, usual_id(deck, language))
        editions.start_edition(path, deck, language, " ".join(title.split())[:_LONGEST_TITLE])
    return folder.name_of(path)


def _create(folder: Folder, title: str, template: str = "", extends: str = "") -> str:
    title = plain_title(title)
    # The schema for editors goes here, and a link might lead out of the folder.
    folder.file(".deckkit/deck.schema.json")
    with NAMING:
        path = free_deck_path(folder, title)
        files = f"{path.stem}-files"
        create(
            NewOptions(
                file=str(path), title=title, template=template, extends=extends, files_folder=files
            )
        )
    return folder.name_of(path)


def _ids(folder: Folder) -> set[str]:
    """Found without reading the decks as YAML, so that a broken one keeps its id too."""
    ids: set[str] = set()
    for name in folder.decks():
        with suppress(DeckError):
            ids.update(found.lower() for found in _ID.findall(read_text(folder.file(name)).text))
    return ids
