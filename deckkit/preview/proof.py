"""A Proof: one saved state of a deck, laid out as cards and as sheets, errors and all."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deckkit.deck.model import Card, Deck
from deckkit.deck.theme import DEFAULT, default_theme
from deckkit.layout.changes import Looks
from deckkit.layout.frames import Frame, Piece
from deckkit.layout.kit import Kit
from deckkit.pipeline.checking import check
from deckkit.pipeline.printing import Order, parts_to_print
from deckkit.preview import blame
from deckkit.problems import DeckError, Diagnostic, Place, Refusal, Source, has_errors
from deckkit.progress import Progress
from deckkit.sheets.binding import bind
from deckkit.sheets.setup import Setup
from deckkit.sheets.sheet import Page


class Entry(NamedTuple):
    card: Card
    piece: Piece | None
    """None if it has no copies, or nothing to draw."""
    problems: Sequence[Diagnostic]
    printable: bool


class Reading(NamedTuple):
    problems: list[Diagnostic]
    proof: "Proof | None"
    readable: bool
    """If not, any proof is in the wrong theme, and worth showing only for want of a better."""


class Proof:
    def __init__(self, kit: Kit, problems: list[Diagnostic], setup: Setup) -> None:
        self.kit = kit
        self.deck = kit.studio.deck
        self.looks = Looks()
        self.pages: list[Page] = []
        known = set(kit.studio.problems)
        self.problems = [*problems, *self._bind(setup)]
        self.problems += [p for p in kit.studio.problems if p not in known and has_errors([p])]
        own, self.general = blame.share_out(self.deck, self.problems)
        self.entries = self._entries(own)

    def _bind(self, setup: Setup) -> list[Diagnostic]:
        """Lay out the pages. What the paper will not allow has no line to blame: line 0."""
        nowhere = Place(Source(""), 0, 0)
        if not self.kit.cards.pieces:
            return []
        try:
            binding = bind(self.kit, setup, parts_to_print(self.kit, setup, Order())[0])
        except Refusal as refusal:
            return [nowhere.error("", refusal.message, refusal.hint)]
        except DeckError as error:
            return error.problems
        self.pages = binding.pages
        return [nowhere.warning("", warning, "") for warning in binding.warnings]

    def _entries(self, own: dict[int, list[Diagnostic]]) -> list[Entry]:
        pieces, at, entries = self.kit.cards.pieces, 0, []
        in_doubt = has_errors(set(self.general) & set(self.kit.studio.problems))
        unusable = blame.bad_pictures(self.deck, own)
        for index, card in enumerate(self.deck.cards):
            piece = None
            if card.copies and at < len(pieces) and pieces[at].name == card.id:
                piece, at = pieces[at], at + card.copies
            problems = own.get(index, ())
            spoilt = (in_doubt and piece and blame.lacks_text(self.deck, card, piece.front)) or (
                unusable and unusable & {*blame.picture_files(self.deck, card).values()}
            )
            entries.append(Entry(card, piece, problems, not (has_errors(problems) or spoilt)))
        return entries

    @cached_property
    def spoilt(self) -> set[Frame]:
        """The fronts of the cards that cannot be printed."""
        return {entry.piece.front for entry in self.entries if entry.piece and not entry.printable}

    @cached_property
    def outlines(self) -> dict[Frame, bool]:
        """Each side of a piece that is cut along its edge, and whether it is round."""
        parts = (part for part in self.kit.parts if not part.outlined)
        return {
            side: part.round
            for part in parts
            for piece in (*part.pieces, *part.blanks)
            for side in (piece.front, piece.back)
            if side
        }


def read(path: Path, setup: Setup, progress: Progress) -> Reading:
    checked = check(path, progress, finish=setup.finish, draft=True)
    if not checked.kit or not checked.kit.studio.deck.cards:
        return Reading(checked.problems, None, False)
    proof = Proof(checked.kit, checked.problems, setup)
    return Reading(proof.problems, proof, not (has_errors(proof.problems) and _lost(proof.deck)))


def _lost(deck: Deck) -> bool:
    """Whether the usual theme is standing in for one that could not be read."""
    named = deck.lineage[0].header.get("theme", DEFAULT)
    return named != DEFAULT and deck.theme is default_theme()
