"""The page that opens a kit: what is in it, what to bring, and how to print and cut it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.deck.model import Deck
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Part
from deckkit.layout.prose.blocks import Block, Panel, ProseTable, plain
from deckkit.layout.prose.columns import ProseDocument
from deckkit.sheets.setup import PageSetup

_SIZES = (12, 11.5, 11, 10.5, 10, 9, 8.5, 8, 7.5, 7)


class ContentsLine(NamedTuple):
    """A line of the guide's contents: a part, its number of pieces, and its first and last page."""

    title: str
    pieces: int
    first: int
    last: int
    stiff: bool


def guide(
    context: LayoutContext,
    entries: Sequence[ContentsLine],
    parts: Sequence[Part],
    setup: PageSetup,
    folded: bool,
    bring: str,
) -> ProseDocument:
    label = context.label
    headings = ("contents_part", "contents_count", "contents_pages", "contents_paper")
    rows = [[label(key) for key in headings]]
    for entry in entries:
        if not entry.stiff:
            paper = label("plain_paper")
        elif setup.stock:
            paper = setup.stock.name
        else:
            paper = label("card_stock")
        rows.append([entry.title, str(entry.pieces), _page_range(entry.first, entry.last), paper])
    blocks: list[Block] = [
        plain(label("contents"), "h2"),
        ProseTable([[plain(cell) for cell in row] for row in rows]),
        plain(label("how_to_print"), "h2"),
        *_numbered(_printing_steps(context, entries, parts, setup)),
    ]
    # A part with its own cutting lines has its own instructions beside it.
    if marked := [part for part in parts if not part.outlined]:
        blocks.append(plain(label("how_to_cut"), "h2"))
        blocks += _numbered(_cutting_steps(context, marked, setup, folded))
    blocks.append(Panel([plain(label("what_to_bring"), "h2"), plain(label(bring))]))
    title = label("guide")
    banner = {"heading": title, "subtitle": label("tagline")}
    width, height = setup.paper.size
    return ProseDocument("guide", title, banner, blocks, _SIZES, 1, 2 if width > height else 1)


def _printing_steps(
    context: LayoutContext, entries: Sequence[ContentsLine], parts: Sequence[Part], setup: PageSetup
) -> Iterator[str]:
    label = context.label
    yield label("print_size", paper=setup.paper.name)
    if setup.by_hand:
        yield f"{label('print_by_hand')} {label(f'turn_{setup.flip}')}"
    elif setup.duplex:
        yield label(f"print_{setup.flip}_edge")
    else:
        yield label("print_one_side", shapes=_telling_shapes(context.deck))
    if (stiff := [entry for entry in entries if entry.stiff]) and not setup.stock:
        pages = _page_range(min(entry.first for entry in stiff), max(entry.last for entry in stiff))
        yield label("print_folded" if setup.layout == "fold" else "print_stock", pages=pages)
    yield label("print_ruler")
    if setup.stock and parts:
        yield label("print_precut")
    elif setup.duplex and any(part.pieces[0].back for part in parts):
        yield label("print_drift")


def _telling_shapes(deck: Deck) -> int:
    """How many shapes tell a deck's colours apart in grey, or 1 if none can be relied on."""
    shapes = {colour.symbol for colour in deck.colours.values()}
    # Cards with their own fields may have no colours, and their face need not draw a shape.
    if deck.fields or len(shapes) < len(deck.colours):
        return 1
    return len(shapes)


def _cutting_steps(
    context: LayoutContext, parts: Sequence[Part], setup: PageSetup, folded: bool
) -> Iterator[str]:
    label = context.label
    if setup.stock:
        sides = 2 if any(part.needs_back for part in parts) else 1
        yield label("cut_labels", sides=sides) if setup.stock.round else label("cut_precut")
        return
    if folded:
        yield label("cut_folded")
    if setup.duplex:
        yield label("cut_fronts")
    yield label("cut_cards" if setup.marks == "edges" else f"cut_{setup.marks}")
    has_cards = any(part.stiff and not part.small for part in parts)
    has_discs = any(part.round for part in parts)
    if (has_cards and setup.bleed) or ((has_cards or has_discs) and setup.gap):
        yield label("cut_twice")
    if setup.marks in ("edges", "crosses"):
        yield label("cut_rest")


def _numbered(sentences: Iterator[str]) -> list[Block]:
    return [plain(text, marker=f"{number}.") for number, text in enumerate(sentences, 1)]


def _page_range(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
