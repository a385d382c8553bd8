"""A Proof: one saved state of a deck, laid out as cards and as sheets, errors and all."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deckkit.api import card_problems
from deckkit.api.checking import Checked, CheckOptions, check
from deckkit.api.printing import PrintChoice, parts_to_print
from deckkit.core.problems import (
    DeckError,
    Diagnostic,
    Refusal,
    has_errors,
    whole_file,
)
from deckkit.core.progress import Progress
from deckkit.deck.model import Card
from deckkit.frames import Frame, Page
from deckkit.frames.digests import FrameDigests
from deckkit.layout.parts import Piece
from deckkit.sheets.pagination import paginate
from deckkit.sheets.setup import PageSetup


class ProofCard(NamedTuple):
    card: Card
    piece: Piece | None
    """None if it has no copies, or nothing to draw."""
    problems: Sequence[Diagnostic]
    printable: bool


class ProofResult(NamedTuple):
    problems: list[Diagnostic]
    proof: "Proof | None"
    readable: bool
    """Whether the deck and its theme were read. If not, an earlier proof is better than this."""


class Proof:
    def __init__(self, checked: Checked, setup: PageSetup) -> None:
        self.kit = checked.valid_kit()
        self.deck = self.kit.deck
        self.digests = FrameDigests()
        self.pages: list[Page] = []
        self.problems = list(dict.fromkeys([*checked.problems, *self._paginate(setup)]))
        own, self.general = card_problems.problems_by_card(self.deck, self.problems)
        self.entries = self._entries(own, checked.layout_problems)

    def _paginate(self, setup: PageSetup) -> list[Diagnostic]:
        """Lay out the pages. What the paper will not allow has no line to blame: line 0."""
        nowhere = whole_file("")
        if not self.kit.cards.pieces:
            return []
        try:
            pagination = paginate(
                self.kit, setup, parts_to_print(self.kit, setup, PrintChoice())[0]
            )
        except Refusal as refusal:
            return [nowhere.error("", refusal.message, refusal.hint)]
        except DeckError as error:
            return error.problems
        self.pages = pagination.pages
        errors = [problem for problem in pagination.problems if problem.severity == "error"]
        return [*(nowhere.warning("", warning, "") for warning in pagination.warnings), *errors]

    def _entries(
        self, own: dict[int, list[Diagnostic]], layout_problems: Sequence[Diagnostic]
    ) -> list[ProofCard]:
        pieces, at, entries = self.kit.cards.pieces, 0, []
        # An error of layout that is blamed on no card may have cost any of them some text.
        in_doubt = has_errors({*self.general} & {*layout_problems})
        unusable = card_problems.bad_pictures(self.deck, own)
        for index, card in enumerate(self.deck.cards):
            piece = None
            if card.copies and at < len(pieces) and pieces[at].name == card.id:
                piece, at = pieces[at], at + card.copies
            problems = own.get(index, ())
            spoilt = (
                in_doubt and piece and card_problems.lacks_text(self.deck, card, piece.front)
            ) or (unusable and unusable & {*card_problems.picture_files(self.deck, card).values()})
            entries.append(ProofCard(card, piece, problems, not (has_errors(problems) or spoilt)))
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


def read(path: Path, setup: PageSetup, progress: Progress) -> ProofResult:
    checked = check(path, CheckOptions(setup.layout_options, progress, draft=True))
    if not checked.kit or not checked.kit.deck.cards:
        return ProofResult(checked.problems, None, False)
    proof = Proof(checked, setup)
    return ProofResult(proof.problems, proof, not proof.deck.theme.is_stand_in)
