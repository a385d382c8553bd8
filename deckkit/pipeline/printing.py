"""A checked deck to its PDF."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.selection import Selection
from deckkit.files import write_atomically
from deckkit.layout.changes import changed
from deckkit.layout.kit import Kit, Progress
from deckkit.output.pdf import About, pdf_bytes
from deckkit.pipeline.checking import make_kit
from deckkit.problems import Refusal
from deckkit.sheets.binding import bind
from deckkit.sheets.paper import Setup

_LONGEST_DIFFERENCE = 80


class Order(NamedTuple):
    """What to print of a kit."""

    only: Sequence[str] = ()
    selection: Selection = Selection()
    old: Kit | None = None
    """What is already printed."""


class Printed(NamedTuple):
    path: Path | None
    """None if nothing has changed."""
    sheets: int
    cards: int
    warnings: list[str]
    outdated: list[str]
    """The ids on printed cards that should be taken out."""


def print_kit(kit: Kit, setup: Setup, order: Order, folder: Path, progress: Progress) -> Printed:
    deck = kit.studio.deck
    usual = ["cards"] if order.old or order.selection.ids else kit.usual_parts
    wanted = [name for name in kit.part_names if name in (order.only or usual)]
    whole = kit
    if order.selection.words:
        kit = make_kit(order.selection.of([deck])[0], progress)
    outdated: list[str] = []
    if order.old:
        kit, outdated = _changes(order.old, whole, kit, setup)
        if not kit.cards.pieces and not (wanted := [name for name in wanted if name != "cards"]):
            return Printed(None, 0, 0, [], outdated)
    binding = bind(kit, setup, wanted)
    about = About(deck.title, ", ".join(deck.authors), deck.language)
    # The name says what differs from the full kit, so that a partial print never replaces it.
    differs = [*(wanted if wanted != usual else []), *order.selection.words]
    differs += ["changed"] if order.old else []
    path = folder / deck.id / f"{_file_name(deck.id, setup.paper.key, differs)}.pdf"
    write_atomically(path, pdf_bytes(binding.pages, about, progress))
    cards = len(kit.cards.pieces) if "cards" in wanted else 0
    return Printed(path, binding.sheets, cards, binding.warnings, outdated)


def _changes(old: Kit, whole: Kit, chosen: Kit, setup: Setup) -> tuple[Kit, list[str]]:
    if (game := old.studio.deck.game) != whole.studio.deck.game:
        message = f"{old.studio.deck.path} is for {game}, so it is no earlier version of this deck"
        raise Refusal(message, "give --changed-since a copy of the deck as you last printed it")
    backs = setup.layout != "fronts"
    fresh, _ = changed(old.cards.pieces, chosen.cards.pieces, backs)
    _, outdated = changed(old.cards.pieces, whole.cards.pieces, backs)
    parts = [replace(chosen.cards, pieces=fresh), *chosen.parts[1:]]
    return chosen._replace(parts=parts), [piece.name for piece in outdated]


def _file_name(deck: str, paper: str, differs: Sequence[str]) -> str:
    words = "-".join(differs)
    safe = re.sub(r"[^\w.-]+", "_", words)[:_LONGEST_DIFFERENCE]
    if safe != words:
        safe += "-" + sha256(words.encode(errors="replace")).hexdigest()[:6]
    return "-".join(filter(None, (deck, paper, safe)))
