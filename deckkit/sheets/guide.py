"""The page that opens a kit: what is in it, what to bring, and how to print and cut it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.layout.context import LayoutContext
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
        *_numbered(_printing_steps(context, entries, setup)),
        plain(label("how_to_cut"), "h2"),
        *_numbered(map(label, _cutting_labels(setup, folded))),
        Panel([plain(label("what_to_bring"), "h2"), plain(label(bring))]),
    ]
    title = label("guide")
    banner = {"heading": title, "subtitle": label("tagline")}
    width, height = setup.paper.size
    return ProseDocument("guide", title, banner, blocks, _SIZES, 1, 2 if width > height else 1)


def _printing_steps(
    context: LayoutContext, entries: Sequence[ContentsLine], setup: PageSetup
) -> Iterator[str]:
    label = context.label
    yield label("print_size", paper=setup.paper.name)
    if setup.by_hand:
        yield f"{label('print_by_hand')} {label(f'turn_{setup.flip}')}"
    else:
        yield label(f"print_{setup.flip}_edge" if setup.duplex else "print_one_side")
    if (stiff := [entry for entry in entries if entry.stiff]) and not setup.stock:
        pages = _page_range(min(entry.first for entry in stiff), max(entry.last for entry in stiff))
        yield label("print_folded" if setup.layout == "fold" else "print_stock", pages=pages)
    yield label("print_ruler")
    if setup.stock or setup.duplex:
        yield label("print_precut" if setup.stock else "print_drift")


def _cutting_labels(setup: PageSetup, folded: bool) -> list[str]:
    if setup.stock:
        return ["cut_labels" if setup.stock.round else "cut_precut"]
    steps = []
    if folded:
        steps.append("cut_folded")
    if setup.duplex:
        steps.append("cut_fronts")
    steps.append("cut_cards" if setup.marks == "edges" else f"cut_{setup.marks}")
    if setup.bleed or setup.gap:
        steps.append("cut_twice")
    if setup.marks in ("edges", "crosses"):
        steps.append("cut_rest")
    return steps


def _numbered(sentences: Iterator[str]) -> list[Block]:
    return [plain(text, marker=f"{number}.") for number, text in enumerate(sentences, 1)]


def _page_range(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
