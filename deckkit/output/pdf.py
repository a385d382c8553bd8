"""Pages to the bytes of a PDF. The same pages always give the same bytes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from deckkit.layout.kit import Progress
from deckkit.output.pdf_objects import Document, array, dictionary, number, stream, string
from deckkit.output.pdf_painter import Painter
from deckkit.sheets.sheet import Page

_SIDES = {"": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class About(NamedTuple):
    title: str
    author: str
    language: str
    flip: str = ""
    """long or short, if it is to be printed on both sides."""


def pdf_bytes(pages: Sequence[Page], about: About, progress: Progress) -> bytes:
    document = Document(invariant=1, pdfVersion=(1, 7))
    painter = Painter(document)
    tree = dictionary(Type="/Pages", Count=len(pages))
    parent = document.Reference(tree)
    references, bookmarks = [], []
    for done, page in enumerate(pages):
        progress("Drawing pages", done, len(pages))
        canvas = painter.page(page.frame)
        entry = dictionary(
            Type="/Page",
            Parent=parent,
            MediaBox=array([0, 0, *map(number, page.frame.size)]),
            Resources=canvas.resources(),
            Contents=stream(document, canvas.content()),
        )
        references.append(document.Reference(entry))
        bookmarks += [(title, references[-1]) for title in page.bookmarks]
    painter.finish()
    tree["Kids"] = array(references)
    document.Catalog = dictionary(
        Type="/Catalog",
        Pages=parent,
        Outlines=_outline(document, bookmarks),
        Lang=string(about.language),
        ViewerPreferences=dictionary(
            PrintScaling="/None", Duplex=_SIDES[about.flip], DisplayDocTitle="true"
        ),
    )
    document.info = dictionary(
        Title=string(about.title),
        Author=string(about.author) if about.author else None,
        Creator="(deckkit)",
    )
    return bytes(document.format())


def _outline(document: Any, bookmarks: Sequence[tuple[str, Any]]) -> Any:
    if not bookmarks:
        return None
    root = dictionary(Type="/Outlines", Count=len(bookmarks))
    reference = document.Reference(root)
    entries = [
        dictionary(Title=string(title), Parent=reference, Dest=array([page, "/Fit"]))
        for title, page in bookmarks
    ]
    for before, after in pairwise(entries):
        before["Next"], after["Prev"] = document.Reference(after), document.Reference(before)
    root["First"], root["Last"] = document.Reference(entries[0]), document.Reference(entries[-1])
    return reference
