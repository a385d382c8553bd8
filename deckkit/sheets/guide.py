"""The page that opens a kit: what is in it, what to bring, and how to print and cut it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from deckkit.core.units import in_mm
from deckkit.deck.labels import can_say
from deckkit.deck.model import Deck
from deckkit.layout.context import LayoutContext
from deckkit.layout.credits import credit_line, has_rule_sheet, to_credit
from deckkit.layout.kit import Kit
from deckkit.layout.parts import Part
from deckkit.layout.prose.blocks import Block, Panel, ProseTable, numbered, plain
from deckkit.layout.prose.columns import ProseDocument
from deckkit.sheets.effort import (
    MINUTES_A_FOLD,
    MINUTES_A_NET,
    SECONDS_A_CORNER,
    SECONDS_A_CUT,
    Effort,
)
from deckkit.sheets.setup import PageSetup
from deckkit.sheets.sheet import Sheet

_SIZES = (12, 11.5, 11, 10.5, 10, 9, 8.5, 8, 7.5, 7)
_COMMAND_WIDTH = 52


class ContentsLine(NamedTuple):
    """A line of the guide's contents."""

    title: str
    part: Part | None
    """None for the rules."""
    pages: Sequence[int]
    sheets: int
    """How many sheets it is on. It may share some of them."""

    @property
    def stiff(self) -> bool:
        return self.part is not None and self.part.stiff


def guide(
    context: LayoutContext,
    kit: Kit,
    entries: Sequence[ContentsLine],
    parts: Sequence[Part],
    sheets: Sequence[Sheet],
    setup: PageSetup,
    sets: int,
    effort: Effort,
    for_machine: Sequence[Block] = (),
) -> ProseDocument:
    label = context.label
    blocks: list[Block] = [
        *(_rest_panel(context, entries) if kit.is_rest else []),
        plain(label("contents"), "h2"),
        _contents_table(context, entries, setup, sets),
        *([plain(_cards_by_deck(context, kit, parts, sets))] if kit.members else []),
        *_effort_lines(context, effort),
        *_evening_panel(context, kit, effort),
        *([Panel([plain(label("print_sets", count=sets))])] if sets > 1 else []),
        plain(label("how_to_print"), "h2"),
        *numbered(_printing_steps(context, entries, parts, setup)),
    ]
    if for_machine:
        blocks += for_machine
    # A part with its own cutting lines has its own instructions beside it.
    elif marked := [part for part in parts if not part.outlined]:
        blocks.append(plain(label("how_to_cut"), "h2"))
        blocks += numbered(_cutting_steps(context, marked, sheets, setup, effort))
    if not kit.is_rest:
        blocks.append(_last_panel(context, kit, effort))
    for deck in to_credit(each.deck for each in kit.members or [kit]):
        if not has_rule_sheet(deck):
            blocks.append(plain(credit_line(context, deck, is_named=bool(kit.members)), "note"))
    title = guide_title(context, kit)
    banner = {"heading": title, "subtitle": label("tagline")}
    columns = 2 if setup.paper.is_landscape else 1
    return ProseDocument("guide", title, banner, blocks, _SIZES, pages=1, most_columns=columns)


def guide_title(context: LayoutContext, kit: Kit) -> str:
    is_rest = kit.is_rest and can_say(context.deck, "rest_title")
    return context.label("rest_title" if is_rest else "guide")


def _last_panel(context: LayoutContext, kit: Kit, effort: Effort) -> Panel:
    """What else to bring; or, for an expansion, how to add it to its game."""
    label = context.label
    if kit.deck.base:
        return Panel([plain(label("how_to_add"), "h2"), plain(label("add_to_base"))])
    needs = label(kit.bring)
    # A game with a paper die always asks for glue.
    has_die = any(part.sides for part in kit.parts)
    if effort.glue_minutes and not has_die and can_say(context.deck, "bring_glue"):
        needs += f" {label('bring_glue')}"
    return Panel([plain(label("what_to_bring"), "h2"), plain(needs)])


def _effort_lines(context: LayoutContext, effort: Effort) -> list[Block]:
    if not can_say(context.deck, "effort_sheets", "effort_cuts"):
        return []
    sentences = [context.label("effort_sheets", count=effort.sheets)]
    if effort.cuts:
        figures = {"cuts": effort.cuts, "minutes": effort.minutes, "seconds": SECONDS_A_CUT}
        sentences.append(context.label("effort_cuts", **figures))
        if effort.glue_minutes and can_say(context.deck, "effort_glue"):
            figures = {"minutes": effort.glue_minutes, "total": effort.all_minutes}
            rates = {"fold": MINUTES_A_FOLD, "net": MINUTES_A_NET}
            sentences.append(context.label("effort_glue", **figures, **rates))
    return [plain(" ".join(sentences))]


def _evening_panel(context: LayoutContext, kit: Kit, effort: Effort) -> list[Block]:
    """What an evening's kit is good for; or, in a large kit, the offer of one."""
    if not (needs := kit.evening):
        return []
    command = _command_lines(kit.rest_command) if kit.is_evening else []
    if effort.evening_sheets:
        keys = ["evening_offer_heading", "evening_offer"]
    elif kit.is_evening and kit.deck.card_count >= needs.cards:
        keys = ["evening_heading", "evening_kit", *(["evening_later"] if command else [])]
    else:
        return []
    return _panel(context, keys, command, count=effort.evening_sheets, players=needs.players)


def _rest_panel(context: LayoutContext, entries: Sequence[ContentsLine]) -> list[Block]:
    has_rules = any(entry.part is None for entry in entries)
    return _panel(context, ["rest_heading", "rest_kit", *(["rest_rules"] if has_rules else [])])


def _panel(
    context: LayoutContext, keys: Sequence[str], below: Sequence[Block] = (), **blanks: int
) -> list[Block]:
    """A heading and its sentences, if the guide's language has them."""
    heading, *sentences = (context.label(key, **blanks) for key in keys)
    panel = Panel([plain(heading, "h2"), plain(" ".join(sentences)), *below])
    return [panel] if can_say(context.deck, *keys) else []


def _command_lines(runs: Sequence[str]) -> list[Block]:
    """Broken here, since a paragraph could be broken at a flag's hyphens."""
    lines = list(runs[:1])
    for run in runs[1:]:
        if len(lines[-1]) + len(run) < _COMMAND_WIDTH:
            lines[-1] += f" {run}"
        else:
            lines.append(run)
    return [plain("\n".join(lines), style="bold")] if lines else []


def _cards_by_deck(context: LayoutContext, kit: Kit, parts: Sequence[Part], sets: int) -> str:
    """Each deck with its count, as in: Who Fits? (200 cards) + Tall Tales (27 cards)."""
    names, decks = {part.name for part in parts if not part.is_token}, []
    for member in kit.members:
        count = sets * sum(len(part.pieces) for part in member.card_parts if part.name in names)
        cards = context.label("box_contents", count=count, boxes=1).replace(" ", "\xa0")
        decks.append(context.curled(member.deck.title) + (f" ({cards})" if count else ""))
    return " + ".join(decks)


def _contents_table(
    context: LayoutContext, entries: Sequence[ContentsLine], setup: PageSetup, sets: int
) -> ProseTable:
    label, rows = context.label, []
    columns = ["part", "count", "pages", "paper"]
    if context.deck.sets:
        columns[2:2] = ["size", "sheets"]
    stock = setup.stock.name if setup.stock else label("card_stock")
    for entry in entries:
        cells = {
            "part": entry.title,
            "count": str(len(entry.part.pieces) if entry.part else sets),
            "size": _size(entry.part),
            "sheets": str(entry.sheets),
            "pages": page_ranges(entry.pages) if context.deck.sets else _span(entry.pages),
            "paper": stock if entry.stiff else label("plain_paper"),
        }
        rows.append([plain(cells[column]) for column in columns])
    return ProseTable([[plain(label(f"contents_{column}")) for column in columns], *rows])


def _size(part: Part | None) -> str:
    """A piece's size, on one line. What is read or folded up has none worth giving."""
    if not part or part.outlined:
        return ""
    words = f"Ø {in_mm(part.size.width)} mm" if part.round else str(part.size)
    return words.replace(" ", "\xa0")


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
        pages = {page for entry in stiff for page in entry.pages}
        cut_out = [part for part in parts if part.stiff and not part.outlined]
        folded = [part for part in cut_out if part.card_set and setup.folds(part)]
        if folded and setup.layout != "fold":
            yield label("print_backs_beside", parts=", ".join(part.title for part in folded))
        all_fold = setup.layout == "fold" or (folded and len(folded) == len(cut_out))
        yield label(
            "print_folded" if all_fold else "print_stock", pages=_span([*pages]), count=len(pages)
        )
    yield label("print_ruler")
    if setup.stock and parts:
        yield label("print_precut")
    elif setup.duplex and any(part.pieces[0].back for part in parts):
        yield label("print_drift")


def _telling_shapes(deck: Deck) -> int:
    """How many shapes tell a deck's colours apart in grey, or 1 if none can be relied on."""
    shapes = {colour.symbol for colour in deck.colours.values()}
    # Cards with their own fields may have no colours, and their face need not draw a shape.
    if deck.fields or deck.sets or len(shapes) < len(deck.colours):
        return 1
    return len(shapes)


def _cutting_steps(
    context: LayoutContext,
    parts: Sequence[Part],
    sheets: Sequence[Sheet],
    setup: PageSetup,
    effort: Effort,
) -> Iterator[str]:
    label = context.label
    if setup.stock:
        sides = 2 if any(part.needs_back for part in parts) else 1
        yield label("cut_labels", sides=sides) if setup.stock.round else label("cut_precut")
        return
    cards = {part.name for part in parts if part.is_cards}
    shared = {name for sheet in sheets if sheet.shared for name in sheet.parts}
    cards_share = bool(cards & shared) and can_say(context.deck, "cut_apart", "cut_sets")
    sheets_differ = bool(context.deck.sets) or cards_share
    # Whatever shares a sheet with pieces that fold must come off before they are glued.
    shares_a_fold = any(sheet.shared and sheet.folded for sheet in sheets)
    if (sheets_differ and shared) or (shares_a_fold and can_say(context.deck, "cut_apart")):
        yield label("cut_apart")
    if any(sheet.folded for sheet in sheets):
        yield label("cut_folded")
    if setup.duplex:
        yield label("cut_fronts")
    if straight := [part for part in parts if part.shape != "hexagon"]:
        yield from _straight_cuts(context, straight, setup, effort, sheets_differ)
    if setup.marks != "none" and any(part.has_cut_line for part in parts):
        yield label("cut_shapes")


def _straight_cuts(
    context: LayoutContext,
    parts: Sequence[Part],
    setup: PageSetup,
    effort: Effort,
    sheets_differ: bool,
) -> Iterator[str]:
    label = context.label
    if setup.marks == "outline":
        if effort.corners and can_say(context.deck, "cut_outline", "effort_corners"):
            figures = {"minutes": effort.corner_minutes, "seconds": SECONDS_A_CORNER}
            corners = label("effort_corners", corners=effort.corners, **figures)
            yield f"{label('cut_outline')} {corners}"
        else:
            yield label("cut_lines")
    elif setup.marks != "edges":
        yield label(f"cut_{setup.marks}")
    else:
        yield label("cut_sets" if sheets_differ else "cut_cards")
    has_rectangles = any(part.stiff and not part.is_shaped for part in parts)
    has_discs = any(part.round for part in parts)
    if (has_rectangles and setup.bleed) or ((has_rectangles or has_discs) and setup.gap):
        yield label("cut_twice")
    if setup.marks in ("edges", "crosses"):
        yield label("cut_rest")


def _span(pages: Sequence[int]) -> str:
    first, last = min(pages), max(pages)
    return str(first) if first == last else f"{first}–{last}"


def page_ranges(pages: Sequence[int]) -> str:
    """Pages in order, as in 2–5, 9."""
    runs = groupby(enumerate(pages), lambda pair: pair[1] - pair[0])
    return ", ".join(_span([page for _, page in run]) for _, run in runs)
