"""`deckkit preview`."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.cli import sheet_options as options
from deckkit.cli.decks import deck_paths
from deckkit.core.problems import DeckError, listed


def preview(
    decks: arguments.Decks = None,
    port: arguments.Port = None,
    no_open: arguments.NoOpen = False,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="PART,...", help="Show the sheets of just these parts or sets."),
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
) -> None:
    """Show every card and sheet in a browser, and redraw them whenever you save."""
    from deckkit.api.print_options import PrintOptions, plan_print
    from deckkit.api.sheet_options import SheetOptions
    from deckkit.web.address import listen

    asked = PrintOptions(
        only=only,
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
            thickness=thickness,
        ),
    )
    for warning in plan_print(asked).warnings:
        terminal.warn(warning)
    paths, missing = deck_paths(decks)
    if missing:
        raise DeckError(missing)
    with suppress(KeyboardInterrupt), listen(port) as listener:
        # The port already takes connections, so the browser can start while the server loads.
        address = "http://{}:{}/".format(*listener.getsockname())
        terminal.say(f"Preview at {address}")
        names = listed((path.name for path in paths), "and")
        terminal.say(f"Watching {names}. Press Ctrl-C to stop.", err=True)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        from deckkit.web.preview.site import Preview
        from deckkit.web.server import serve

        serve(listener, Preview(paths, asked))
