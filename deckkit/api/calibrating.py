"""The calibration sheet, as a PDF."""

from pathlib import Path

from deckkit.core.files import write_atomically
from deckkit.core.progress import quietly
from deckkit.deck.labels import label_section
from deckkit.deck.reader import plain_deck
from deckkit.layout.context import LayoutContext
from deckkit.pdf.document import PdfMetadata, pdf_bytes
from deckkit.sheets.calibration import calibration_pages
from deckkit.sheets.setup import PageSetup


def print_calibration(setup: PageSetup, folder: Path, language: str = "en") -> Path:
    deck = plain_deck(label_section("calibration", language)["title"], language)
    pages = calibration_pages(LayoutContext(deck), setup)
    width, height = setup.paper.size
    differs = "-landscape" * (width > height) + "-check" * any(setup.back_offset)
    differs += f"-{language}" * (language != "en")
    path = folder / "calibration" / f"calibration-{setup.paper.key}{differs}.pdf"
    write_atomically(
        path, pdf_bytes(pages, PdfMetadata(deck.title, "", deck.language, setup.flip), quietly)
    )
    return path
