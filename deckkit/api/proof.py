"""A Proof: one saved state of a deck, laid out as cards and as sheets, errors and all."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deckkit.api import card_problems, checking
from deckkit.api.checking import Checked, CheckOptions, check, id_clash
from deckkit.api.named_parts import check_part_names
from deckkit.api.options import OptionError
from deckkit.api.print_options import PrintOptions, PrintPlan, plan_print
from deckkit.api.print_pages import parts_to_print, setup_for_backs
from deckkit.api.unreadable_cards import unreadable_cards
from deckkit.core.files import read_source
from deckkit.core.problems import (
    DeckError,
    Diagnostic,
    Refusal,
    has_errors,
    listed,
    whole_file,
)
from deckkit.core.progress import Progress
from deckkit.deck.model import Card, CardSet
from deckkit.frames import Frame, Page
from deckkit.frames.digests import FrameDigests
from deckkit.layout.parts import Part, Piece
from deckkit.sheets.pagination import paginate


class ProofCard(NamedTuple):
    card: Card
    piece: Piece | None
    """None if it has no copies, or nothing to draw."""
    problems: Sequence[Diagnostic]
    printable: bool


class ProofSet(NamedTuple):
    card_set: CardSet
    backs: str
    """`own` to each card; `shared` by all; or `fronts`, if each is the same on both sides."""
    has_content_on_backs: bool


class ProofResult(NamedTuple):
    problems: list[Diagnostic]
    proof: "Proof | None"
    readable: bool
    """Whether the deck and its theme were read. If not, an earlier proof is better than this."""


class Proof:
    def __init__(self, checked: Checked, plan: PrintPlan, progress: Progress) -> None:
        self.kit = checked.valid_kit()
        self.deck = self.kit.deck
        self.digests = FrameDigests()
        self.pages: list[Page] = []
        self.problems = list(dict.fromkeys([*checked.problems, *self._paginate(plan)]))
        own, self.general = card_problems.problems_by_card(self.deck, self.problems)
        self.entries = self._entries(own, checked.layout_problems, progress)

    def _paginate(self, plan: PrintPlan) -> list[Diagnostic]:
        """Lay out the pages. What the paper will not allow has no line to blame: line 0."""
        nowhere = whole_file("")
        if not self.kit.cards.pieces:
            return []
        try:
            check_part_names(plan.choice.only, [self.deck])
            wanted, _ = parts_to_print(self.kit, plan.setup, plan.choice)
            if not wanted:
                hint = f"its parts are {listed(self.kit.part_names, 'and')}"
                raise Refusal(f"{self.deck.id} has no {listed(plan.choice.only)}", hint)
            pagination = paginate(self.kit, setup_for_backs(self.kit, plan, wanted)[0], wanted)
        except Refusal as refusal:
            return [nowhere.error("", refusal.message, refusal.hint)]
        except OptionError as error:
            return [nowhere.error("", str(error), "")]
        except DeckError as error:
            return error.problems
        self.pages = pagination.pages
        errors = [problem for problem in pagination.problems if problem.severity == "error"]
        return [*(nowhere.warning("", warning, "") for warning in pagination.warnings), *errors]

    def _entries(
        self,
        own: dict[int, list[Diagnostic]],
        layout_problems: Sequence[Diagnostic],
        progress: Progress,
    ) -> list[ProofCard]:
        deck, entries = self.deck, list[ProofCard]()
        # An error of layout that is blamed on no card may have cost any of them some text.
        in_doubt = has_errors({*self.general} & {*layout_problems})
        unusable = card_problems.bad_pictures(deck, own)
        unreadable = unreadable_cards(self.kit, self.general, progress)
        for card_set, part in self._sets_and_parts():
            pieces, at = part.pieces if part else (), 0
            lacks_back = card_problems.lacks_back(card_set, self.general)
            for card in card_set.cards:
                piece = None
                if card.copies and at < len(pieces) and pieces[at].name == card.id:
                    piece, at = pieces[at], at + card.copies
                problems = [*own.get(len(entries), ()), *unreadable.get(card.id, ())]
                spoilt = (
                    has_errors(problems)
                    or (piece and lacks_back)
                    or (piece and in_doubt and card_problems.lacks_text(deck, card, piece))
                    or (unusable and unusable & {*card_problems.picture_files(deck, card).values()})
                )
                entries.append(ProofCard(card, piece, problems, not spoilt))
        return entries

    def _sets_and_parts(self) -> list[tuple[CardSet, Part | None]]:
        """A set with nothing to draw has no part."""
        parts = {part.card_set.name: part for part in self.kit.card_parts if part.card_set}
        return [(each, parts.get(each.name)) for each in self.deck.all_sets]

    @cached_property
    def sets(self) -> dict[str, ProofSet]:
        """Each set, by the `set_name` of its cards."""
        sets = {}
        for card_set, part in self._sets_and_parts():
            pieces = part.pieces if part else ()
            backs = {piece.back for piece in pieces if piece.back is not piece.front}
            has_content = bool(part and part.has_content_on_backs)
            kind = "own" if has_content or len(backs) > 1 else "shared" if backs else "fronts"
            name = "" if card_set.is_own else card_set.name
            sets[name] = ProofSet(card_set, kind, has_content)
        return sets

    @cached_property
    def spoilt(self) -> dict[Frame, ProofCard]:
        """The cards that cannot be printed, by each side that no printable card has too."""
        spoilt: dict[Frame, ProofCard] = {}
        for entry in self.entries:
            if entry.piece and not entry.printable:
                spoilt[entry.piece.front] = entry
                if entry.piece.back and self.sets[entry.card.set_name].backs == "own":
                    spoilt[entry.piece.back] = entry
        sound = {entry.piece.back for entry in self.entries if entry.piece and entry.printable}
        return {side: entry for side, entry in spoilt.items() if side not in sound}

    @cached_property
    def left_off(self) -> list[int]:
        """The indexes of the cards that are on no sheet, because of their errors."""
        entries = enumerate(self.entries)
        return [index for index, entry in entries if not entry.piece and not entry.printable]

    @cached_property
    def outlines(self) -> dict[Frame, str]:
        """Each side of a piece that is cut along its edge, and the shape of that cut."""
        parts = (part for part in self.kit.parts if not part.outlined)
        return {
            side: part.shape
            for part in parts
            for piece in (*part.pieces, *part.blanks)
            for side in (piece.front, piece.back)
            if side
        }


def read(
    path: Path, options: PrintOptions, progress: Progress, earlier: Sequence[Path] = ()
) -> ProofResult:
    """A deck as `print` would make it with these options, after the decks in `earlier`."""
    try:
        # The options may name files, such as a stock's, which can change as the deck does.
        plan = plan_print(options)
    except DeckError as error:
        return ProofResult(error.problems, None, False)
    except Refusal as refusal:
        return ProofResult([whole_file("").error("", refusal.message, refusal.hint)], None, False)
    except OptionError as error:
        return ProofResult([whole_file("").error("", str(error), "")], None, False)
    checked = check(path, CheckOptions(plan.setup.layout_options, progress, draft=True))
    if not checked.kit or not checked.kit.deck.all_cards:
        return ProofResult(checked.problems, None, False)
    deck = checked.kit.deck
    if owner := next((other for other in earlier if _has_id(other, deck.id)), None):
        checked = checked._replace(problems=[id_clash(deck, owner), *checked.problems])
    proof = Proof(checked, plan, progress)
    return ProofResult(proof.problems, proof, not deck.theme.is_stand_in)


def _has_id(path: Path, deck_id: str) -> bool:
    try:
        # Most decks can be ruled out without being read as decks.
        is_named = any(deck_id in line for line in read_source(path).lines)
        return is_named and checking.read(path).id == deck_id
    except DeckError:
        return False
