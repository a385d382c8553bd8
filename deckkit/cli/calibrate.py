"""`deckkit calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli import sheet_options as options


def calibrate(
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help="Save what you read off the sheet.")
    ] = None,
    show: Annotated[bool, typer.Option("--list", help="Show the saved printers.")] = False,
    sheet: options.SheetOption = None,
    landscape: options.Landscape = False,
    margin: options.MarginOption = None,
    printer: options.PrinterName = None,
    flip: options.FlipOption = None,
    back_offset: options.BackOffset = None,
    language: Annotated[
        str, typer.Option(metavar="TAG", help="The language of the sheet: en, es, de or fr.")
    ] = "en",
    out: arguments.Out = Path("build"),
) -> None:
    """Measure a printer, so that backs land behind their fronts."""
    from deckkit.api import calibrating
    from deckkit.api.sheet_options import SheetOptions

    asked = SheetOptions(
        sheet=sheet,
        landscape=landscape,
        margin=margin,
        printer=printer,
        flip=flip,
        back_offset=back_offset,
    )
    if show:
        lines = [f"{name}: {flags}" for name, flags in calibrating.saved_printers().items()]
        terminal.say("\n".join(lines) or "No printer is saved yet.")
    elif save:
        path, flags = calibrating.save_printer(save, asked)
        terminal.say(f"{path.stem}: {flags}\nSaved in {path}. To use it:")
        terminal.say(f"deckkit print --layout duplex --printer {path.stem}")
    else:
        written = calibrating.print_calibration(asked, out, language)
        for warning in written.warnings:
            terminal.warn(warning)
        terminal.say(f"Wrote {written.path}: 1 sheet of {written.paper}.")
        terminal.say(
            "Print it on both sides of plain paper, at actual size. It says what to do next."
        )
