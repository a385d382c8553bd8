"""Checked decks, and reports, to the files that other programs read."""

import os
from collections.abc import Sequence
from pathlib import Path

from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import Refusal
from deckkit.core.reports import Report
from deckkit.deck.model import Deck


def export_data(decks: Sequence[Deck], kind: str, folder: Path, force: bool = False) -> Path:
    """A base and its expansions as one file of json, csv or xlsx."""
    if kind == "json":
        from deckkit.export.json_game import game_data, json_bytes

        content = json_bytes(game_data(decks))
    else:
        from deckkit.tabular.exporting import csv_bytes, xlsx_bytes

        content = {"csv": csv_bytes, "xlsx": xlsx_bytes}[kind](decks)
    path = folder / decks[0].id / f"{'+'.join(deck.id for deck in decks)}.{kind}"
    if kind == "json":
        write_atomically(path, content)
    else:
        # A spreadsheet is there to be edited.
        OutputFolder(path.parent, force).write([(path.name, content)])
    return path


def export_page(report: Report, path: Path) -> None:
    from deckkit.playtest.page import SIGNATURE, page_bytes

    if os.path.exists(path) and (earlier := read_bytes(path)) and SIGNATURE.encode() not in earlier:
        message = f"{path} is not a page that deckkit wrote, and would be overwritten"
        raise Refusal(message, "move it, or name another .html file")
    write_atomically(path, page_bytes(report))
