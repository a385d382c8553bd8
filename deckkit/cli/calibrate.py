"""`deckkit calibrate`."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli import sheet_options as options
from deckkit.core.units import in_mm

if TYPE_CHECKING:
    from deckkit.sheets.printers import Printer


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
    given = dict(locals())
    from deckkit.api.calibrating import print_calibration
    from deckkit.sheets import printers

    if show:
        lines = [
            _described(name, printers.find_printer(name)) for name in printers.saved_printers()
        ]
        terminal.say("\n".join(lines) or "No printer is saved yet.")
        return
    setup = options.setup_from(given | {"layout": "duplex"})
    if not save:
        path = print_calibration(setup, out, _language(language))
        terminal.say(f"Wrote {path}: 1 sheet of {setup.paper.name}.")
        terminal.say(
            "Print it on both sides of plain paper, at actual size. It says what to do next."
        )
        return
    if not (margin or flip or back_offset):
        message = "add what you measured: --back-offset, --flip or --margin"
        raise typer.BadParameter(message, param_hint="--save")
    is_known = os.path.exists(arguments.parsed("--save", printers.profile_path, save))
    earlier = printers.find_printer(save) if is_known else printers.Printer()
    width, height = setup.paper.size
    measured = printers.Printer(
        setup.flip if flip else earlier.flip,
        width > height if back_offset or not is_known else earlier.landscape,
        setup.back_offset if back_offset else earlier.back_offset,
        setup.margins if margin else earlier.margins,
    )
    path = printers.save_printer(save, measured)
    terminal.say(f"{_described(path.stem, measured)}\nSaved in {path}. To use it:")
    terminal.say(f"deckkit print --layout duplex --printer {path.stem}")


def _language(tag: str) -> str:
    from deckkit.core.problems import listed
    from deckkit.deck import labels
    from deckkit.yamlfile.schema import load_schema

    tag = tag.strip().replace("_", "-")
    if not re.fullmatch(load_schema("deck")["properties"]["language"]["pattern"], tag):
        raise typer.BadParameter(f"use {listed(labels.languages())}", param_hint="--language")
    if not labels.is_bundled(tag):
        others = listed(labels.languages(), "and")
        terminal.warn(f"there is no sheet in {tag}, so this one is in English; there are {others}")
    return labels.printed_in(tag)


def _described(name: str, printer: "Printer") -> str:
    left, top, right, bottom = map(in_mm, printer.margins)
    offset = ",".join(map(in_mm, printer.back_offset))
    turned = " --landscape" * printer.landscape
    margins = f"{top},{right},{bottom},{left}"
    return f"{name}: --back-offset {offset} --flip {printer.flip} --margin {margins}{turned}"
