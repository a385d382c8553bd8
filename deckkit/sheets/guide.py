"""The page that opens a kit: what is in it, what to bring, and how to print and cut it."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.layout.columns import Leaflet
from deckkit.layout.prose import Block, Chart, Panel, plain
from deckkit.layout.studio import Studio
from deckkit.sheets.paper import Setup

_SIZES = (12, 11.5, 11, 10.5, 10, 9, 8.5, 8, 7.5, 7)


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    pieces: int
    first: int
    last: int
    stiff: bool


def guide(studio: Studio, entries: Sequence[Entry], setup: Setup, folded: bool) -> Leaflet:
    label = studio.label
    headings = ("contents_part", "contents_count", "contents_pages", "contents_paper")
    rows = [[label(key) for key in headings]]
    for entry in entries:
        paper = label("card_stock" if entry.stiff else "plain_paper")
        rows.append([entry.title, f"{entry.pieces:,}", _pages(entry.first, entry.last), paper])
    printing = [label("print_size", paper=setup.paper.name), label("print_one_side")]
    if stiff := [entry for entry in entries if entry.stiff]:
        printing.append(label("print_stock", pages=_pages(stiff[0].first, stiff[-1].last)))
    cutting = [label("cut_cards"), *([label("cut_folded")] if folded else [])]
    bring = "bring_no_timer" if studio.deck.rules.get("timer") == "off" else "bring"
    blocks: list[Block] = [
        plain(label("contents"), "h2"),
        Chart([[plain(cell) for cell in row] for row in rows]),
        plain(label("how_to_print"), "h2"),
        *_steps([*printing, label("print_ruler")]),
        plain(label("how_to_cut"), "h2"),
        *_steps([*cutting, label("cut_rest")]),
        Panel([plain(label("what_to_bring"), "h2"), plain(label(bring))]),
    ]
    title = label("guide")
    banner = {"heading": title, "subtitle": label("tagline")}
    return Leaflet("guide", title, banner, blocks, _SIZES, pages=1, most_columns=1)


def _steps(sentences: Sequence[str]) -> list[Block]:
    return [plain(text, marker=f"{number}.") for number, text in enumerate(sentences, 1)]


def _pages(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
