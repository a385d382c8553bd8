"""A checked deck to its PDF."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from deckkit.api.checking import make_kit
from deckkit.core.problems import DeckError, Refusal
from deckkit.core.progress import Progress
from deckkit.core.units import MM
from deckkit.deck.selection import Selection
from deckkit.layout.changes import changed
from deckkit.layout.kit import Kit
from deckkit.pdf.document import PdfMetadata, pdf_bytes
from deckkit.sheets.pagination import paginate
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.precut import takes
from deckkit.sheets.setup import PageSetup

_LONGEST_DIFFERENCE = 80


class PrintChoice(NamedTuple):
    """What to print of a kit."""

    only: Sequence[str] = ()
    selection: Selection = Selection()
    old: Kit | None = None
    """What is already printed."""


class Printed(NamedTuple):
    deck: str
    files: dict[Path, bytes]
    """Empty if nothing has changed."""
    sheets: int
    cards: int
    warnings: list[str]
    outdated: list[str]
    """The ids on printed cards that should be taken out."""


def print_kit(
    kit: Kit, setup: PageSetup, order: PrintChoice, folder: Path, progress: Progress
) -> Printed:
    """Its PDFs, and where they belong. Nothing is written yet."""
    deck = kit.deck
    wanted, usual = parts_to_print(kit, setup, order)
    whole = kit
    if order.selection.words:
        kit, _ = make_kit(order.selection.of([deck])[0], setup.layout_options, progress)
    outdated: list[str] = []
    if order.old:
        kit, outdated = _changes(order.old, whole, kit, setup)
        if not kit.cards.pieces and not (wanted := [name for name in wanted if name != "cards"]):
            return Printed(deck.id, {}, 0, 0, [], outdated)
    pagination = paginate(kit, setup, wanted)
    if late := [problem for problem in pagination.problems if problem.severity == "error"]:
        raise DeckError(late)
    # The name says what differs from the full kit, so that a partial print never replaces it.
    differs = [*(wanted if wanted != usual else []), *order.selection.words]
    differs += [*["changed"] * bool(order.old), *_differences(setup, wanted)]
    stem = folder / deck.id / _file_name(deck.id, setup.paper.key, differs)
    files = {Path(f"{stem}.pdf"): pagination.pages}
    if setup.by_hand:
        backs = pagination.pages[1::2][:: -1 if setup.reverse_backs else 1]
        files = {
            Path(f"{stem}-fronts.pdf"): pagination.pages[::2],
            Path(f"{stem}-backs.pdf"): backs,
        }
    flip = setup.flip if setup.duplex and not setup.by_hand else ""
    about = PdfMetadata(deck.title, ", ".join(deck.authors), deck.language, flip)
    drawn = {path: pdf_bytes(pages, about, progress) for path, pages in files.items()}
    cards = len(kit.cards.pieces) if "cards" in wanted else 0
    return Printed(deck.id, drawn, pagination.sheets, cards, pagination.warnings, outdated)


def parts_to_print(kit: Kit, setup: PageSetup, order: PrintChoice) -> tuple[list[str], list[str]]:
    """The parts to print, and those that would be if none were named."""
    usual = ["cards"] if order.old or order.selection.ids else kit.usual_parts
    if setup.stock:
        usual = [part.name for part in kit.parts if takes(setup.stock, part)]
    wanted = [name for name in kit.part_names if name in (order.only or usual)]
    if setup.stock and (not usual or set(wanted) - {*usual, "guide", "rules"}):
        message = (
            f"{setup.stock.name} takes only {'chips and tokens' if setup.stock.round else 'cards'}"
        )
        raise Refusal(message, "print the other parts without --stock")
    return wanted, usual


def _differences(setup: PageSetup, parts: Sequence[str]) -> list[str]:
    def figures(*lengths: float) -> str:
        return "_".join(f"{round(length / MM, 2):g}" for length in lengths)

    usual = PageSetup(setup.paper)
    left, top, right, bottom = setup.margins
    margins = [top] if len({*setup.margins}) == 1 else [top, right, bottom, left]
    width, height = setup.paper.size
    thickness = setup.thickness if "box" in parts else usual.thickness
    words = {
        "landscape": width > height and setup.paper.key in PAPERS,
        setup.stock.key if setup.stock else "": setup.stock,
        setup.layout: setup.layout != usual.layout,
        setup.flip: setup.flip != usual.flip,
        "reversed": setup.reverse_backs,
        "low-ink": setup.low_ink,
        "blanks": setup.blanks,
        figures(*setup.size or ()).replace("_", "x"): setup.size,
        f"bleed{figures(setup.bleed or 0)}": setup.bleed is not None,
        f"gap{figures(setup.gap)}": setup.gap,
        f"marks-{setup.marks}": setup.marks != usual.marks,
        f"margin{figures(*margins)}": setup.margins != usual.margins,
        f"offset{figures(*setup.back_offset)}": any(setup.back_offset),
        f"nudge{figures(*setup.nudge)}": any(setup.nudge),
        thickness if isinstance(thickness, str) else f"{figures(thickness)}mm": thickness
        != usual.thickness,
    }
    return [word for word, differs in words.items() if differs]


def _changes(old: Kit, whole: Kit, chosen: Kit, setup: PageSetup) -> tuple[Kit, list[str]]:
    if (game := old.deck.game) != whole.deck.game:
        message = f"{old.deck.path} is for {game}, so it is no earlier version of this deck"
        raise Refusal(message, "give --changed-since a copy of the deck as you last printed it")
    backs = setup.layout != "fronts"
    fresh, _ = changed(old.cards.pieces, chosen.cards.pieces, backs)
    _, outdated = changed(old.cards.pieces, whole.cards.pieces, backs)
    parts = (replace(chosen.cards, pieces=tuple(fresh)), *chosen.parts[1:])
    return chosen._replace(parts=parts), [piece.name for piece in outdated]


def _file_name(deck: str, paper: str, differs: Sequence[str]) -> str:
    words = "-".join(differs)
    safe = re.sub(r"[^\w.-]+", "_", words)[:_LONGEST_DIFFERENCE]
    if safe != words:
        safe += "-" + sha256(words.encode(errors="replace")).hexdigest()[:6]
    return "-".join(filter(None, (deck, paper, safe)))
