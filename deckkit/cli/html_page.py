"""The `--html` option of `simulate` and `report`."""

from pathlib import Path
from typing import Annotated

import typer

from deckkit.api.options import OptionError
from deckkit.cli import arguments, terminal
from deckkit.core.problems import quoted
from deckkit.core.reports import Report

_ENDINGS = (".html", ".htm")

Html = Annotated[
    bool,
    typer.Option(
        "--html",
        help="Also write a page with charts: under --out, or to a .html file that you name.",
    ),
]


def with_page_apart(args: list[str]) -> list[str]:
    """The arguments, with `--html=page.html` as `--html page.html`, since a flag takes no value."""
    end, words = args.index("--") if "--" in args else len(args), []
    for word in args[:end]:
        flag, equals, name = word.partition("=")
        if flag != "--html" or not equals:
            words.append(word)
        elif name.lower().endswith(_ENDINGS):
            words += [flag, f"./{name}" if name.startswith("-") else name]
        else:
            example = "end it in .html, as in --html=page.html"
            raise OptionError("--html", f"{quoted(name)} is not a page's name; {example}")
    return words + args[end:]


def without_page(names: list[str] | None, html: bool) -> tuple[list[str], Path | None]:
    """The other arguments, and the page's name, which may follow `--html`."""
    pages = [name for name in names or () if html and name.lower().endswith(_ENDINGS)]
    if len(set(pages)) > 1:
        raise OptionError("--html", f"name one page, not both {pages[0]} and {pages[-1]}")
    others = [name for name in names or () if name not in pages]
    return others, Path(pages[0]) if pages else None


def write_page(result: Report, path: Path, format: arguments.Format) -> None:
    from deckkit.api import pages

    pages.write_page(result, path)
    terminal.say(f"Wrote {path}.", err=format is arguments.Format.JSON)
