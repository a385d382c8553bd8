"""The `--html` option of `simulate` and `report`."""

from pathlib import Path
from typing import Annotated

import typer

from deckkit.cli import arguments, terminal
from deckkit.core.reports import Report

Html = Annotated[
    bool,
    typer.Option(
        "--html",
        help="Also write a page with charts: under --out, or to a .html file that you name.",
    ),
]


def without_page(names: list[str] | None, html: bool) -> tuple[list[str], Path | None]:
    """The other arguments, and the page's name, which may follow `--html`."""
    pages = [name for name in names or () if html and name.lower().endswith((".html", ".htm"))]
    others = [name for name in names or () if name not in pages[:1]]
    return others, Path(pages[0]) if pages else None


def write_page(result: Report, path: Path, format: arguments.Format) -> None:
    from deckkit.api import pages

    pages.write_page(result, path)
    terminal.say(f"Wrote {path}.", err=format is arguments.Format.JSON)
