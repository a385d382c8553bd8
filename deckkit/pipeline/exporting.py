"""Checked decks to the files that other programs read."""

from collections.abc import Sequence
from pathlib import Path

from deckkit.deck.model import Deck
from deckkit.files import write_atomically
from deckkit.output.export import game_data, json_bytes


def export_json(decks: Sequence[Deck], folder: Path) -> Path:
    game = game_data(decks)
    path = folder / decks[0].id / f"{game['id']}.json"
    write_atomically(path, json_bytes(game))
    return path
