"""What someone at a printer chooses, and the options of `deckkit print` that it comes to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deckkit.api.options import choice
from deckkit.api.print_options import PrintChoice, PrintOptions
from deckkit.api.print_pages import parts_to_print
from deckkit.api.sheet_options import SheetOptions, page_setup
from deckkit.api.workspace.build_folder import build_path
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.own_printer import measured_printer, profile_path
from deckkit.core.problems import Refusal
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import Kit
from deckkit.sheets.stock import bundled_stock, find_stock

KitAt = Callable[[LayoutOptions], Kit]
"""Gives the deck, laid out in that way. Raises DeckError."""


@dataclass(frozen=True, kw_only=True)
class PrintChoices:
    """An empty text leaves the choice to deckkit."""

    paper: str = "a4"
    sides: str = "one"
    """one, fold or two."""
    by_hand: bool = False
    flip: str = "long"
    reverse_backs: bool = False
    low_ink: bool = False
    amount: str = "all"
    """all, evening, rest or changed."""
    sets: str = "1"
    together: tuple[str, ...] = ()
    """The names of the expansions to print with it."""
    parts: Mapping[str, bool] = field(default_factory=dict)
    """Whether to print each part. Any other is printed if it usually is."""
    thickness: str = "plain"
    blanks: bool = False
    bleed: str = ""
    marks: str = ""
    margin: str = ""
    stock: str = ""
    cut_file: bool = False


def stock_on_offer() -> list[dict[str, Any]]:
    return [
        {"key": stock.key, "name": stock.name, "paper": stock.paper.name, "round": stock.round}
        | {"size": str(stock.size)}
        for stock in map(find_stock, bundled_stock())
    ]


def print_options(folder: Folder, choices: PrintChoices, kit_at: KitAt) -> PrintOptions:
    """The options for these choices. The deck is laid out only if they depend on it."""
    sheets = sheet_options(folder, choices)
    setup, _ = page_setup(sheets)
    amount = choice("How much", choices.amount, ("all", "evening", "rest", "changed"))
    only = None
    if choices.parts:
        kit = kit_at(setup.layout_options)
        usual = parts_to_print(kit, setup, PrintChoice())[1]
        wanted = [name for name in kit.part_names if choices.parts.get(name, name in usual)]
        if not wanted:
            raise Refusal("nothing is chosen", "tick at least one of the parts")
        only = wanted if set(wanted) != set(usual) else None
    if only and "box" in only:
        thickness = choice("--thickness", choices.thickness, ("plain", "sleeved"))
        sheets = replace(sheets, thickness=thickness)
    return PrintOptions(
        out=build_path(folder),
        only=only,
        sets=choices.sets,
        evening=amount == "evening",
        rest=amount == "rest",
        changed=amount == "changed",
        sheets=sheets,
    )


def sheet_options(folder: Folder, choices: PrintChoices) -> SheetOptions:
    options = SheetOptions(
        low_ink=choices.low_ink,
        blanks=choices.blanks,
        bleed=choices.bleed or None,
        margin=choices.margin or None,
    )
    if choices.stock:
        # Only a bundled one, since any other name would be taken for a path.
        options = replace(options, stock=choice("--stock", choices.stock, bundled_stock()))
    elif choices.cut_file:
        options = replace(options, sheet=choices.paper, cut_file=True)
    else:
        options = replace(options, sheet=choices.paper, marks=choices.marks or None)
    sides = choice("Sides", choices.sides, ("one", "fold", "two"))
    if sides != "two":
        return replace(options, layout="fold" if sides == "fold" else None)
    printer = measured_printer(folder)
    return replace(
        options,
        layout="duplex",
        flip=choices.flip,
        split=choices.by_hand,
        reverse_backs=choices.by_hand and choices.reverse_backs,
        # Paper that turns on its other edge drifts differently.
        printer=profile_path(folder) if printer and printer.flip == choices.flip else None,
    )
