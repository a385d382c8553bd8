"""Measuring a printer: the calibration sheet, and saving what was read off it."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckkit.api.options import OptionError, language_tag, parsed
from deckkit.api.sheet_options import SheetOptions, page_setup
from deckkit.core.files import write_atomically
from deckkit.core.problems import listed
from deckkit.core.progress import quietly
from deckkit.core.units import in_mm
from deckkit.deck import labels
from deckkit.deck.reader import plain_deck
from deckkit.layout.context import LayoutContext
from deckkit.pdf.document import PdfMetadata, pdf_bytes
from deckkit.sheets import printers
from deckkit.sheets.calibration import calibration_pages
from deckkit.sheets.printers import Printer


class CalibrationSheet(NamedTuple):
    path: Path
    paper: str
    warnings: list[str]


def print_calibration(
    options: SheetOptions, out: Path, language: str = "en", last_step: str = ""
) -> CalibrationSheet:
    setup, warnings = page_setup(replace(options, layout="duplex"))
    tag = language_tag(language, f"use {listed(labels.languages())}")
    if not labels.is_bundled(tag):
        others = listed(labels.languages(), "and")
        warnings.append(
            f"there is no sheet in {tag}, so this one is in English; there are {others}"
        )
    language = labels.printed_in(tag)
    deck = plain_deck(labels.label_section("calibration", language)["title"], language)
    pages = calibration_pages(LayoutContext(deck), setup, last_step)
    words = ["calibration", setup.paper.key]
    if setup.paper.is_landscape:
        words.append("landscape")
    if any(setup.back_offset):
        words.append("check")
    if language != "en":
        words.append(language)
    path = out / "calibration" / f"{'-'.join(words)}.pdf"
    about = PdfMetadata(deck.title, "", deck.language, setup.flip)
    write_atomically(path, pdf_bytes(pages, about, quietly))
    return CalibrationSheet(path, setup.paper.name, warnings)


def save_printer(name: str, measured: SheetOptions) -> tuple[Path, str]:
    """Save the measurements that are given, and keep any others. Returns the file and its flags."""
    setup, _ = page_setup(replace(measured, layout="duplex"))
    if not (measured.margin or measured.flip or measured.back_offset):
        raise OptionError("--save", "add what you measured: --back-offset, --flip or --margin")
    is_known = os.path.exists(parsed("--save", printers.profile_path, name))
    earlier = printers.find_printer(name) if is_known else Printer()
    printer = Printer(
        setup.flip if measured.flip else earlier.flip,
        setup.paper.is_landscape if measured.back_offset or not is_known else earlier.landscape,
        setup.back_offset if measured.back_offset else earlier.back_offset,
        setup.margins if measured.margin else earlier.margins,
    )
    return printers.save_printer(name, printer), _as_flags(printer)


def saved_printers() -> dict[str, str]:
    """The flags that each saved printer stands for, by its name."""
    return {name: _as_flags(printers.find_printer(name)) for name in printers.saved_printers()}


def _as_flags(printer: Printer) -> str:
    left, top, right, bottom = map(in_mm, printer.margins)
    offset = ",".join(map(in_mm, printer.back_offset))
    flags = f"--back-offset {offset} --flip {printer.flip} --margin {top},{right},{bottom},{left}"
    return f"{flags} --landscape" if printer.landscape else flags
