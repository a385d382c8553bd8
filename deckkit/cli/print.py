"""`deckkit print`."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli import sheet_options as options
from deckkit.cli.decks import for_each_deck
from deckkit.core.files import write_atomically
from deckkit.core.problems import Refusal, counted, listed

if TYPE_CHECKING:
    from deckkit.api.printing import Printed
    from deckkit.core.progress import Progress
    from deckkit.layout.kit import Kit
    from deckkit.sheets.setup import PageSetup

PARTS = ("guide", "rules", "cards", "chips", "tokens", "die", "pads", "box")
_MOST_IDS = 40


def print_decks(
    decks: arguments.Decks = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PART,...",
            help=f"Print just these parts: {', '.join(PARTS)}. The box is printed only if named.",
            autocompletion=lambda: list(PARTS),
        ),
    ] = None,
    sheet: options.SheetOption = None,
    landscape: options.Landscape = False,
    margin: options.MarginOption = None,
    printer: options.PrinterName = None,
    low_ink: options.LowInk = False,
    stock: options.StockName = None,
    nudge: options.Nudge = None,
    layout: options.LayoutOption = None,
    flip: options.FlipOption = None,
    back_offset: options.BackOffset = None,
    split: options.Split = False,
    reverse_backs: options.ReverseBacks = False,
    size: options.CardSize = None,
    bleed: options.Bleed = None,
    gap: options.Gap = None,
    marks: options.MarksOption = None,
    blanks: options.Blanks = False,
    thickness: options.Thickness = None,
    tag: arguments.Tags = None,
    without_tag: arguments.WithoutTags = None,
    card: arguments.CardIds = None,
    sample: arguments.Sample = None,
    changed_since: arguments.ChangedSince = None,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write each as one PDF: guide, rules, cards and pieces."""
    setup = options.setup_from(locals())
    # Nearly all that a print makes is needed to the end, so sweeping up sooner is waste.
    gc.set_threshold(3_000_000)
    from deckkit.api.checking import load_kit
    from deckkit.api.printing import PrintChoice, Printed, print_kit

    parts = arguments.words("--only", only, PARTS)
    if thickness and "box" not in parts:
        terminal.warn("--thickness does nothing without --only box")
    old = load_kit(changed_since, setup.layout_options) if changed_since else None
    order = PrintChoice(parts, arguments.selection(tag, without_tag, card, sample), old)
    lacking: list[Refusal] = []
    done: list[str] = []

    def job(kits: Sequence["Kit"], progress: "Progress") -> Printed | Refusal:
        (kit,) = kits
        if parts and set(parts).isdisjoint(kit.part_names):
            message = f"{kit.deck.id} has no {listed(parts)}"
            return Refusal(message, f"its parts are {listed(kit.part_names, 'and')}")
        try:
            return print_kit(kit, setup, order, out, progress)
        except Refusal as refusal:
            raise Refusal(f"{kit.deck.id}: {refusal.message}", refusal.hint) from None

    def deliver(printed: Printed | Refusal) -> None:
        if isinstance(printed, Refusal):
            lacking.append(printed)
            return
        for path, content in printed.files.items():
            write_atomically(path, content)
        done.append(printed.deck)
        _report(printed, setup, bool(old or order.selection.words))

    for_each_deck(decks, "printed", job, deliver, finish=setup.layout_options, overlap=True)
    if setup.stock and done and not parts:
        terminal.say("Print the rules and other parts without --stock, using --only.", err=True)
    if lacking and not done:
        raise lacking[0]
    for refusal in lacking:
        terminal.warn(refusal.message)


def _report(printed: "Printed", setup: "PageSetup", some_cards: bool) -> None:
    for warning in printed.warnings:
        terminal.warn(warning)
    if outdated := printed.outdated:
        ids = listed([*outdated[:_MOST_IDS], *["more"] * (len(outdated) > _MOST_IDS)], "and")
        terminal.say(f"Take these out of the printed deck: {ids}.", err=True)
    if not printed.files:
        terminal.say(f"No card of {printed.deck} needs printing, so nothing was written.")
        return
    cards = f"{counted(printed.cards, 'card')} on " if some_cards and printed.cards else ""
    paper = setup.stock.name if setup.stock else setup.paper.name
    sides = f", both sides, flipped on the {setup.flip} edge" * setup.duplex
    sheets = f"{cards}{counted(printed.sheets, 'sheet')} of {paper}{sides}"
    terminal.say(f"Wrote {listed(map(str, printed.files), 'and')}: {sheets}.")
