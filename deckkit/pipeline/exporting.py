"""Checked decks to the files that other programs read."""

from collections.abc import Sequence
from pathlib import Path

from deckkit.deck.model import Deck
from deckkit.files import write_atomically
from deckkit.ledger import Ledger


def export_data(decks: Sequence[Deck], kind: str, folder: Path, force: bool = False) -> Path:
    """A base and its expansions as one file of json, csv or xlsx."""
    if kind == "json":
        from deckkit.output.export import game_data, json_bytes

        content = json_bytes(game_data(decks))
    else:
        from deckkit.output.spreadsheet import csv_bytes, xlsx_bytes

        content = csv_bytes(decks) if kind == "csv" else xlsx_bytes(decks)
    path = folder / decks[0].id / f"{'+'.join(deck.id for deck in decks)}.{kind}"
    if kind == "json":
        write_atomically(path, content)
    else:
        # A spreadsheet is there to be edited.
        Ledger(path.parent, force).write([(path.name, content)])
    return path
