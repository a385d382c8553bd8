"""The printer that has been measured for a folder. Its profile is one that `--printer` can use."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckkit.api.calibrating import print_calibration
from deckkit.api.names import FLIPS
from deckkit.api.options import choice, lengths
from deckkit.api.sheet_options import SheetOptions
from deckkit.api.workspace.build_folder import build_path, require_safe_output
from deckkit.api.workspace.folder import Folder
from deckkit.core.problems import DeckError, Refusal
from deckkit.core.units import MM
from deckkit.sheets.printers import Printer, read_printer, write_printer
from deckkit.sheets.setup import Shift

_NAME = ".deckkit/printers/studio.yaml"


def profile_path(folder: Folder) -> Path:
    return folder.path / _NAME


def measured_printer(folder: Folder) -> Printer | None:
    if not os.path.lexists(path := profile_path(folder)):
        return None
    try:
        return read_printer(path)
    except DeckError:
        message = f"your printer's measurements, in {_NAME}, cannot be read"
        raise Refusal(message, "choose Line up the backs, and save them again") from None


def measurements(folder: Folder) -> dict[str, Any] | None:
    """The printer's offset in millimetres, and its flip edge. None if they cannot be read."""
    with suppress(Refusal):
        if printer := measured_printer(folder):
            right, down = (round(length / MM, 2) for length in printer.back_offset)
            return {"right": right, "down": down, "flip": printer.flip}
    return None


def save_measurements(folder: Folder, right: str, down: str, flip: str) -> None:
    """Write the printer's profile, keeping any margins that were written into it."""
    offset = Shift(*lengths("--back-offset", [right, down], (2,), -30, 30))
    margins = Printer().margins
    with suppress(Refusal):
        margins = (measured_printer(folder) or Printer()).margins
    if (path := folder.own(profile_path(folder))).is_symlink():
        raise Refusal(f"{_NAME} is a link to another file", "remove the link, and try again")
    write_printer(path, Printer(choice("--flip", flip, FLIPS), False, offset, margins))


def write_test_sheet(folder: Folder, paper: str, flip: str, is_check: bool) -> Path:
    """A sheet to measure with; or, to check, one whose back is moved by what was measured."""
    require_safe_output(folder, "calibration")
    options = SheetOptions(sheet=paper, flip=flip)
    step = "Type X, Y and the dot's ring into Line up the backs, in the studio."
    if is_check and measured_printer(folder):
        options = SheetOptions(sheet=paper, printer=profile_path(folder))
        step = "If you read 0 and 0, that is right. If not, add them to your saved numbers."
    return print_calibration(options, build_path(folder), last_step=step).path
