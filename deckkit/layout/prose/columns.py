"""Setting a ProseDocument in columns on pages, under a banner, in the largest type that fits."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.units import MM, Size
from deckkit.frames import Frame, Item, Placed
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import stencils
from deckkit.layout.prose.blocks import Block, words_of
from deckkit.layout.prose.rows import ColumnRow, ProseSetter, stacked
from deckkit.text import bidi

_GUTTER = 7 * MM
_NARROWEST_COLUMN = 80 * MM
_UNDER_BANNER = 5 * MM


class ProseDocument(NamedTuple):
    """Blocks of prose, with the type sizes, pages and columns that they should be set in."""

    name: str
    title: str
    banner: Values
    blocks: Sequence[Block]
    sizes: Sequence[float]
    """The type sizes to try, from the largest to the smallest allowed."""
    pages: int
    most_columns: int


def typeset(context: LayoutContext, document: ProseDocument, area: Size) -> list[Frame]:
    """A document's pages, each of size `area`: more than it asks for only if no type size fits."""
    banner = _banner(context, document.banner, area.width)
    top = banner.frame.size.height * banner.scale + _UNDER_BANNER
    body = context.deck.theme.body_size
    # Larger type needs a wider column, to keep as many words on a line.
    narrowest = _NARROWEST_COLUMN * max(1, (body or 0) / document.sizes[0])
    across = int((area.width + _GUTTER) // (narrowest + _GUTTER))
    across = max(1, min(document.most_columns, across))
    width = (area.width + _GUTTER) / across - _GUTTER
    first_page = [area.height - top] * across
    # By its own words, since a right-to-left deck may still have our English rules.
    setter = ProseSetter(context, bidi.mostly_right(words_of(document.blocks)))
    sizes = [body] if body else document.sizes
    for size in sizes:
        rows = setter.rows(document.blocks, Size(width, first_page[0]), size)
        columns = _filled_columns(rows, first_page, area.height)
        if len(columns) <= document.pages * across:
            break
    last = (len(columns) - 1) // across * across
    tallest = area.height if last else first_page[0]
    columns[last:] = _balanced_columns(
        [row for rows in columns[last:] for row in rows], across, tallest
    )
    pages: list[list[Item]] = [[] for _ in range(0, len(columns), across)]
    pages[0].append(banner)
    for index, column in enumerate(columns):
        page, place = divmod(index, across)
        if setter.mirrored:
            place = across - 1 - place
        x, y = place * (width + _GUTTER), 0 if page else top
        pages[page].append(Placed(stacked(column, width), x, y))
    return [Frame(area, items) for items in pages]


def _banner(context: LayoutContext, values: Values, width: float) -> Placed:
    """The banner, scaled and not narrowed, so that a title which validates always fits."""
    designed = stencils.own_size(context, "banner")
    size = Size(max(width, designed.width), designed.height)
    return Placed(stencils.draw(context, "banner", values, size), scale=width / size.width)


def _filled_columns(
    rows: Sequence[ColumnRow], first: Sequence[float], others: float
) -> list[list[ColumnRow]]:
    """Columns as full as they can be, given the heights of the first few and of the rest."""
    columns: list[list[ColumnRow]] = []
    start = 0
    while start < len(rows) or not columns:
        room = first[len(columns)] if len(columns) < len(first) else others
        stop, used = start, -rows[start].gap if rows else 0
        while stop < len(rows) and (used := used + rows[stop].gap + rows[stop].height) <= room:
            stop += 1
        stop = max(stop, start + 1)
        if stop < len(rows):
            stop = next((end for end in range(stop, start, -1) if not rows[end - 1].keep), stop)
        columns.append(list(rows[start:stop]))
        start = stop
    return columns


def _balanced_columns(
    rows: Sequence[ColumnRow], across: int, tallest: float
) -> list[list[ColumnRow]]:
    """The last page's columns, as nearly of one height as they can be."""
    low, high = max((row.height for row in rows), default=0), tallest
    while high - low > 2:
        middle = (low + high) / 2
        if len(_filled_columns(rows, (), middle)) <= across:
            high = middle
        else:
            low = middle
    return _filled_columns(rows, (), high)
