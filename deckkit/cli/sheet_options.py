"""The options that say how to print, and the Setup that they come to."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckkit.cli import terminal
from deckkit.cli.arguments import parsed
from deckkit.core.problems import Refusal, listed, quoted
from deckkit.core.units import CARD_SIZES, MM, card_size, parse_length

if TYPE_CHECKING:
    from deckkit.sheets.paper import Margins
    from deckkit.sheets.setup import PageSetup, Shift


class LayoutName(StrEnum):
    FRONTS = "fronts"
    DUPLEX = "duplex"
    FOLD = "fold"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class Marks(StrEnum):
    EDGES = "edges"
    CROSSES = "crosses"
    LINES = "lines"
    NONE = "none"


def panel(title: str) -> Callable[..., Any]:
    def option(name: str, metavar: str | None, help: str, *choices: str) -> Any:
        more = {"autocompletion": lambda: list(choices)} if choices else {}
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
    str | None, _paper("--printer", "NAME", "Use what deckkit calibrate saved.")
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
        "No backs; backs on the other side; or backs beside a fold. Default: fronts.",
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
    Marks | None, _cutting("--marks", None, "How cuts are shown. Default: edges, if there is room.")
]
Blanks = Annotated[bool, _cutting("--blanks", None, "Fill the last sheet with cards to write on.")]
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


def lengths(
    option: str, text: str, counts: tuple[int, ...], least: float, most: float
) -> list[float]:
    """Lengths with commas between, each from `least` to `most` millimetres."""

    def parse(text: str) -> list[float]:
        found = [parse_length(word) for word in text.split(",")]
        good = [n for n in found if n is not None and least * MM - 1e-6 <= n <= most * MM + 1e-6]
        if len(good) != len(found) or len(good) not in counts:
            several = f"{listed(map(str, counts))} lengths, with commas between, each"
            what = "a length" if counts == (1,) else several
            hint = (
                f"give {what} from {least:g} to {most:g} mm; write decimals as 1.5, inches as 0.1in"
            )
            raise Refusal(f"{quoted(text)} will not do", hint)
        return good

    return parsed(option, parse, text)


def shift(option: str, text: str) -> "Shift":
    from deckkit.sheets.setup import Shift

    return Shift(*lengths(option, text, (2,), -30, 30))


def margins(text: str) -> "Margins":
    from deckkit.sheets.paper import Margins

    top, right, bottom, left = (lengths("--margin", text, (1, 4), 0, 100) * 4)[:4]
    return Margins(left, top, right, bottom)


def setup_from(given: dict[str, Any]) -> "PageSetup":
    """`given` has each of a command's arguments, by its name."""
    from deckkit.sheets.setup import PageSetup

    asked = {name: value for name, value in given.items() if value not in (None, False)}
    settings: dict[str, Any] = {
        name: True for name in ("low_ink", "blanks", "reverse_backs") if name in asked
    }
    settings |= _paper_settings(asked) | _side_settings(asked) | _cutting_settings(asked)
    if "printer" in asked:
        settings = _printer_settings(asked, settings) | settings
    return PageSetup(**settings)


def _paper_settings(asked: dict[str, Any]) -> dict[str, Any]:
    from deckkit.sheets.paper import find_paper
    from deckkit.sheets.stock import find_stock

    paper = parsed("--sheet", find_paper, asked.get("sheet", "a4"))
    settings: dict[str, Any] = {"margins": margins(asked["margin"])} if "margin" in asked else {}
    if "stock" not in asked:
        _needs("nudge", "--stock", asked)
        wide = paper.size.turned() if paper.size.width < paper.size.height else paper.size
        return settings | {"paper": paper._replace(size=wide) if "landscape" in asked else paper}
    stock = parsed("--stock", find_stock, asked["stock"])
    fixed: list[str] = [name for name in ("size", "gap", "marks", "landscape") if name in asked]
    fixed += ["sheet"] * ("sheet" in asked and paper.key != stock.paper.key)
    if asked.get("layout") == "fold" or (stock.round and _is_duplex(asked)):
        fixed.append("layout")
    if fixed:
        message = f"{stock.name} is pre-cut {stock.paper.name}, with pieces of {stock.size}"
        raise typer.BadParameter(
            terminal.safe(f"{message}; leave out --{fixed[0]}"), param_hint="--stock"
        )
    nudge = {"nudge": shift("--nudge", asked["nudge"])} if "nudge" in asked else {}
    return settings | nudge | {"paper": stock.paper, "stock": stock}


def _is_duplex(asked: dict[str, Any]) -> bool:
    return asked.get("layout") == "duplex" or "split" in asked or "reverse_backs" in asked


def _side_settings(asked: dict[str, Any]) -> dict[str, Any]:
    settings: dict[str, Any] = {"flip": str(asked["flip"])} if "flip" in asked else {}
    if "back_offset" in asked:
        settings["back_offset"] = shift("--back-offset", asked["back_offset"])
    if not _is_duplex(asked):
        for name in settings:
            terminal.warn(f"--{name.replace('_', '-')} does nothing without --layout duplex")
        return {"layout": str(asked.get("layout", "fronts"))}
    if asked.get("layout", "duplex") != "duplex":
        _needs("split" if "split" in asked else "reverse_backs", "--layout duplex", asked)
    return settings | {"layout": "duplex", "by_hand": "split" in asked or "reverse_backs" in asked}


def _cutting_settings(asked: dict[str, Any]) -> dict[str, Any]:
    settings: dict[str, Any] = {"marks": str(asked["marks"])} if "marks" in asked else {}
    for name, most in (("bleed", 25), ("gap", 100)):
        if name in asked:
            (settings[name],) = lengths(f"--{name}", asked[name], (1,), 0, most)
    if "size" in asked:
        settings["size"] = parsed("--size", card_size, asked["size"])
    return settings | {"thickness": thickness(asked.get("thickness", "plain"))}


def thickness(text: str) -> str | float:
    if text.lower() in ("plain", "sleeved"):
        return text.lower()
    return lengths("--thickness (or plain, or sleeved)", text, (1,), 0.05, 5)[0]


def _printer_settings(asked: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
    from deckkit.sheets.paper import Margins
    from deckkit.sheets.printers import find_printer

    printer = find_printer(asked["printer"])
    width, height = settings["paper"].size
    turned = (width > height) != printer.landscape
    # Drivers differ in which way they turn a page, so any margin might be at any edge.
    own: dict[str, Any] = {
        "margins": Margins(*[max(printer.margins)] * 4) if turned else printer.margins
    }
    if settings["layout"] != "duplex":
        return own
    other_flip = settings.get("flip", printer.flip) != printer.flip
    if (turned or other_flip) and any(printer.back_offset) and "back_offset" not in settings:
        pages = "landscape" if printer.landscape else "portrait"
        way = f"{pages} pages and a {printer.flip}-edge flip"
        message = f"{asked['printer']} was measured with {way}, and would drift differently now"
        raise Refusal(message, "print that way, or run deckkit calibrate and save another name")
    return own | {"flip": printer.flip, "back_offset": printer.back_offset}


def _needs(name: str, other: str, asked: dict[str, Any]) -> None:
    if name in asked:
        raise typer.BadParameter(f"it needs {other}", param_hint=f"--{name.replace('_', '-')}")
