"""The options that say how to print, and the PageSetup that they come to."""

from dataclasses import dataclass, replace

from deckkit.api.names import FLIPS, LAYOUTS, MARKS
from deckkit.api.options import (
    FileName,
    Length,
    Lengths,
    OptionError,
    card_thickness,
    check_switches,
    choice,
    flag_of,
    length,
    lengths,
    parsed,
    text_of,
)
from deckkit.core.problems import Refusal
from deckkit.core.units import card_size
from deckkit.sheets import machine_marks
from deckkit.sheets.paper import Margins, find_paper
from deckkit.sheets.printers import find_printer
from deckkit.sheets.setup import PageSetup, Shift
from deckkit.sheets.stock import find_stock


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    """Each is named as its flag. None is an option that was not given."""

    sheet: str | None = None
    landscape: bool = False
    margin: Lengths | None = None
    printer: FileName | None = None
    low_ink: bool = False
    stock: FileName | None = None
    nudge: Lengths | None = None
    layout: str | None = None
    flip: str | None = None
    back_offset: Lengths | None = None
    split: bool = False
    reverse_backs: bool = False
    size: str | None = None
    bleed: Length | None = None
    gap: Length | None = None
    marks: str | None = None
    blanks: bool = False
    thickness: Length | None = None
    cut_file: bool = False


def page_setup(options: SheetOptions) -> tuple[PageSetup, list[str]]:
    """The setup, and a warning for each option that does nothing in it."""
    check_switches(options)
    layout = _layout(options)
    setup = _with_cutting(_paper_setup(options, layout), options)
    sides = _with_sides(setup, options)
    warnings = []
    if layout == "duplex":
        setup = sides
    else:
        unused = [name for name in ("flip", "back_offset") if getattr(options, name) is not None]
        warnings = [f"{flag_of(name)} does nothing without --layout duplex" for name in unused]
    if options.printer is not None:
        setup = _with_printer(setup, options, text_of("--printer", options.printer))
    return _for_machine(setup) if options.cut_file else setup, warnings


def _for_machine(setup: PageSetup) -> PageSetup:
    if setup.stock:
        message = f"{setup.stock.name} is already cut; leave out --stock, and print on card stock"
    elif setup.layout == "fold":
        message = "a machine cannot cut a folded sheet; for backs, use --layout duplex or --split"
    elif setup.marks:
        message = "a machine's sensor could be misled by crop marks; leave out --marks"
    elif machine_marks.inset(setup) > machine_marks.MOST_INSET:
        message = "a machine cannot find marks so far from the edge; use --margin 85 or less"
    else:
        return replace(setup, cut_file=True)
    raise OptionError("--cut-file", message)


def _layout(options: SheetOptions) -> str:
    by_hand = options.split or options.reverse_backs
    if options.layout is None:
        return "duplex" if by_hand else "fronts"
    layout = choice("--layout", options.layout, LAYOUTS)
    if by_hand and layout != "duplex":
        option = "--split" if options.split else "--reverse-backs"
        raise OptionError(option, "it needs --layout duplex")
    return layout


def _paper_setup(options: SheetOptions, layout: str) -> PageSetup:
    name = "a4" if options.sheet is None else text_of("--sheet", options.sheet)
    paper = parsed("--sheet", find_paper, name)
    setup = PageSetup(paper, layout, low_ink=options.low_ink)
    setup = replace(setup, fronts_only=layout == "fronts" and options.layout is not None)
    if options.margin is not None:
        sides = lengths("--margin", options.margin, (1, 4), 0, 100)
        top, right, bottom, left = sides * 4 if len(sides) == 1 else sides
        setup = replace(setup, margins=Margins(left, top, right, bottom))
    if options.stock is not None:
        return _on_stock(setup, options, text_of("--stock", options.stock))
    if options.nudge is not None:
        raise OptionError("--nudge", "it needs --stock")
    if options.landscape and paper.size.width < paper.size.height:
        return replace(setup, paper=paper._replace(size=paper.size.turned()))
    return setup


def _on_stock(setup: PageSetup, options: SheetOptions, name: str) -> PageSetup:
    stock = parsed("--stock", find_stock, name)
    clashes = {
        "--size": options.size is not None,
        "--gap": options.gap is not None,
        "--marks": options.marks is not None,
        "--landscape": options.landscape,
        "--sheet": options.sheet is not None and setup.paper.key != stock.paper.key,
        "--layout": setup.layout == "fold" or (stock.round and setup.layout == "duplex"),
    }
    for option, clash in clashes.items():
        if clash:
            message = f"{stock.name} is pre-cut {stock.paper.name}, with pieces of {stock.size}"
            raise OptionError("--stock", f"{message}; leave out {option}")
    return replace(setup, paper=stock.paper, stock=stock, nudge=_shift("--nudge", options.nudge))


def _with_sides(setup: PageSetup, options: SheetOptions) -> PageSetup:
    return replace(
        setup,
        flip=setup.flip if options.flip is None else choice("--flip", options.flip, FLIPS),
        back_offset=_shift("--back-offset", options.back_offset),
        by_hand=options.split or options.reverse_backs,
        reverse_backs=options.reverse_backs,
    )


def _with_cutting(setup: PageSetup, options: SheetOptions) -> PageSetup:
    if options.marks is not None:
        setup = replace(setup, marks=choice("--marks", options.marks, MARKS))
    if options.bleed is not None:
        setup = replace(setup, bleed=length("--bleed", options.bleed, 0, 25))
    if options.gap is not None:
        setup = replace(setup, gap=length("--gap", options.gap, 0, 100))
    if options.size is not None:
        setup = replace(setup, size=parsed("--size", card_size, text_of("--size", options.size)))
    return replace(setup, blanks=options.blanks, thickness=card_thickness(options.thickness))


def _with_printer(setup: PageSetup, options: SheetOptions, name: str) -> PageSetup:
    """The setup with a saved printer's figures, wherever no option gives its own."""
    printer = find_printer(name)
    turned = setup.paper.is_landscape != printer.landscape
    if options.margin is None:
        # Drivers differ in which way they turn a page, so any margin might be at any edge.
        margins = Margins(*[max(printer.margins)] * 4) if turned else printer.margins
        setup = replace(setup, margins=margins)
    if setup.layout != "duplex":
        return setup
    if options.flip is None:
        setup = replace(setup, flip=printer.flip)
    if options.back_offset is not None:
        return setup
    if (turned or setup.flip != printer.flip) and any(printer.back_offset):
        pages = "landscape" if printer.landscape else "portrait"
        way = f"{pages} pages and a {printer.flip}-edge flip"
        message = f"{name} was measured with {way}, and would drift differently now"
        raise Refusal(message, "print that way, or run deckkit calibrate and save another name")
    return replace(setup, back_offset=printer.back_offset)


def _shift(option: str, given: Lengths | None) -> Shift:
    return Shift() if given is None else Shift(*lengths(option, given, (2,), -30, 30))
