"""A checked deck to its PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit.files import write_atomically
from deckkit.layout.kit import Kit, Progress
from deckkit.output.pdf import About, pdf_bytes
from deckkit.sheets.binding import bind
from deckkit.sheets.paper import Setup


class Printed(NamedTuple):
    path: Path
    pages: int
    sheets: int
    warnings: list[str]


def print_kit(
    kit: Kit, setup: Setup, only: Sequence[str], folder: Path, progress: Progress
) -> Printed:
    deck = kit.studio.deck
    everything = kit.part_names
    wanted = [name for name in everything if name in only or not only]
    binding = bind(kit, setup, wanted)
    about = About(deck.title, ", ".join(deck.authors), deck.language)
    # The name says what differs from the full kit, so that a partial print never replaces it.
    differs = wanted if wanted != everything else []
    path = folder / deck.id / f"{'-'.join([deck.id, setup.paper.key, *differs])}.pdf"
    write_atomically(path, pdf_bytes(binding.pages, about, progress))
    return Printed(path, len(binding.pages), binding.sheets, binding.warnings)
