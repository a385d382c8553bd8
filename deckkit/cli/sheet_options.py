"""The options that say how to print."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckkit.api.names import FLIPS, LAYOUTS, MARKS
from deckkit.cli.arguments import choices
from deckkit.core.units import CARD_SIZES

if TYPE_CHECKING:
    LayoutName = str
    Flip = str
    Marks = str
else:
    LayoutName = choices("LayoutName", LAYOUTS)
    Flip = choices("Flip", FLIPS)
    Marks = choices("Marks", MARKS)


def panel(title: str) -> Callable[..., Any]:
    def option(name: str, metavar: str | None, help: str, *completions: str) -> Any:
        more = {"autocompletion": lambda: list(completions)} if completions else {}
        return typer.Option(name, metavar=metavar, help=help, rich_help_panel=title, **more)  # type: ignore[arg-type]

    return option


_paper, _sides, _cutting = panel("Paper and ink"), panel("Two sides"), panel("Cutting")
_PAPERS = ("a4", "letter", "legal", "a3", "a5", "tabloid")

SheetOption = Annotated[
    str | None,
    _paper(
        "--sheet", "PAPER", f"{', '.join(_PAPERS)}, or WxH such as 8x10in. Default: a4.", *_PAPERS
    ),
]
Landscape = Annotated[bool, _paper("--landscape", None, "Turn the page on its side.")]
MarginOption = Annotated[
    str | None,
    _paper(
        "--margin",
        "MM",
        "What the printer cannot reach: one length, or TOP,RIGHT,BOTTOM,LEFT. Default: 5.",
    ),
]
PrinterName = Annotated[
    str | None,
    _paper("--printer", "NAME", "Use what deckkit calibrate saved, or a profile's .yaml file."),
]
LowInk = Annotated[bool, _paper("--low-ink", None, "Outlines in place of solid colour.")]
StockName = Annotated[
    str | None,
    _paper(
        "--stock", "NAME", "Pre-cut cards or labels, such as avery-5371, or your own .yaml file."
    ),
]
Nudge = Annotated[
    str | None, _paper("--nudge", "X,Y", "With --stock: move the page right and down, in mm.")
]
LayoutOption = Annotated[
    LayoutName | None,
    _sides(
        "--layout",
        None,
        "No backs; backs on the other side; or backs beside a fold. Default: fronts,"
        " with a fold for backs that are needed in play.",
    ),
]
FlipOption = Annotated[
    Flip | None, _sides("--flip", None, "The edge that the sheet turns on. Default: long.")
]
BackOffset = Annotated[
    str | None,
    _sides("--back-offset", "X,Y", "Move backs right and down, in mm, as seen on the back page."),
]
Split = Annotated[
    bool, _sides("--split", None, "Fronts and backs in separate files, to feed by hand.")
]
ReverseBacks = Annotated[
    bool, _sides("--reverse-backs", None, "The same, with the last back first.")
]
CardSize = Annotated[
    str | None, _cutting("--size", "SIZE", f"{', '.join(CARD_SIZES)}, or WxH.", *CARD_SIZES)
]
Bleed = Annotated[
    str | None,
    _cutting("--bleed", "MM", "Give each card its own bleed. Default: cards share their cuts."),
]
Gap = Annotated[str | None, _cutting("--gap", "MM", "Space between pieces, beyond their bleed.")]
MarksOption = Annotated[
    Marks | None,
    _cutting(
        "--marks",
        None,
        "How cuts are shown; outline is for scissors. Default: edges, if there is room;"
        " with --evening, outline.",
    ),
]
Blanks = Annotated[bool, _cutting("--blanks", None, "Fill the last sheet with cards to write on.")]
CutFileOption = Annotated[
    bool,
    _cutting(
        "--cut-file", None, "For a Silhouette: print its marks, and write the cuts as SVG and DXF."
    ),
]
Thickness = Annotated[
    str | None,
    _cutting(
        "--thickness",
        "MM",
        "For the box: plain, sleeved, or one card's thickness.",
        "plain",
        "sleeved",
    ),
]
