"""`deckkit print`."""

import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckkit.api.names import part_names
from deckkit.cli import arguments, terminal
from deckkit.cli import sheet_options as options
from deckkit.cli.decks import batch_of, failing_in, show_steps, show_steps_as_json
from deckkit.cli.progress import ProgressBar
from deckkit.core.problems import counted, listed
from deckkit.core.workers import cores

if TYPE_CHECKING:
    from deckkit.api.print_options import PrintPlan
    from deckkit.api.print_pages import Printed

_PARTS = part_names()


def print_decks(
    decks: arguments.Decks = None,
    expansions: arguments.With = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PART,...",
            help=f"Print just these parts: {', '.join(_PARTS)}, or a set's name."
            " The box is printed only if named.",
            autocompletion=lambda: list(_PARTS),
        ),
    ] = None,
    sets: Annotated[
        int, typer.Option(metavar="N", help="Make this many copies of the game, each numbered.")
    ] = 1,
    evening: Annotated[
        bool, typer.Option("--evening", help="Only what one full game needs: about ten sheets.")
    ] = False,
    rest: Annotated[bool, typer.Option("--rest", help="All that --evening left out.")] = False,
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
    cut_file: options.CutFileOption = False,
    thickness: options.Thickness = None,
    tag: arguments.Tags = None,
    without_tag: arguments.WithoutTags = None,
    card: arguments.CardIds = None,
    sample: arguments.Sample = None,
    changed: arguments.Changed = False,
    changed_since: arguments.ChangedSince = None,
    format: arguments.FormatOption = arguments.Format.TEXT,
    out: arguments.Out = Path("build"),
) -> None:
    """Check decks, then write each as one PDF: guide, rules, cards and pieces."""
    # Nearly all that a print makes is needed to the end, so sweeping up sooner is waste.
    gc.set_threshold(3_000_000)
    from deckkit.api import printing
    from deckkit.api.card_options import CardOptions
    from deckkit.api.print_options import PrintOptions, plan_print
    from deckkit.api.sheet_options import SheetOptions

    asked = PrintOptions(
        out=out,
        only=only,
        sets=sets,
        evening=evening,
        rest=rest,
        changed=changed,
        changed_since=changed_since,
        sheets=SheetOptions(
            sheet=sheet,
            landscape=landscape,
            margin=margin,
            printer=printer,
            low_ink=low_ink,
            stock=stock,
            nudge=nudge,
            layout=layout,
            flip=flip,
            back_offset=back_offset,
            split=split,
            reverse_backs=reverse_backs,
            size=size,
            bleed=bleed,
            gap=gap,
            marks=marks,
            blanks=blanks,
            cut_file=cut_file,
            thickness=thickness,
        ),
        cards=CardOptions(tag=tag, without_tag=without_tag, card=card, sample=sample),
    )
    with failing_in(format), ProgressBar() as progress:
        plan = plan_print(asked, cores())
        if format is arguments.Format.TEXT:
            for warning in plan.warnings:
                terminal.warn(warning)
        batch, missing = batch_of(decks, expansions)
        steps = printing.print_decks(batch, plan, progress, cores())
        if format is arguments.Format.JSON:
            show_steps_as_json(steps, [*plan.problems, *missing], progress)
            return
        show_steps(steps, missing, progress, "printed", partial(_show, plan))
    if plan.setup.stock and not only:
        terminal.say("Print the rules and other parts without --stock, using --only.", err=True)


def _show(plan: "PrintPlan", printed: "Printed") -> None:
    terminal.show_problems(printed.problems, err=True)
    for warning in printed.warnings:
        terminal.warn(warning)
    for note in printed.notes:
        terminal.say(note, err=True)
    if not printed.files:
        what = "No part" if plan.changed or plan.rest else "No card"
        terminal.say(f"{what} of {printed.deck_id} needs printing, so nothing was written.")
        return
    setup = plan.setup
    paper = setup.stock.name if setup.stock else setup.paper.name
    summary = f"{counted(printed.effort.sheets, 'sheet')} of {paper}"
    counts = {"card": printed.cards, "piece": printed.tokens}
    pieces = [counted(count, noun) for noun, count in counts.items() if count]
    if plan.changed:
        others = [f"the {name}" for name in printed.other_parts]
        summary = f"{listed([*pieces, *others], 'and')} on {summary}"
    elif pieces and (plan.evening or plan.rest or plan.choice.old or plan.choice.selection.words):
        summary = f"{listed(pieces, 'and')} on {summary}"
    if printed.flip:
        summary += f", both sides, flipped on the {printed.flip} edge"
    if printed.cut_files:
        summary += ", with the cut files in the same folder"
    pdfs = [str(path) for path in printed.files if path not in printed.cut_files]
    terminal.say(f"Wrote {listed(pdfs, 'and')}: {summary}.")
    if words := printed.effort.in_words():
        terminal.say(words)
