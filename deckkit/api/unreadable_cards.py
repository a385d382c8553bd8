"""Which cards a theme's misplaced text spoils.

Layout reports such a fault once, at the theme's box, however many cards have it. So the cards are
sorted by what looks wrong with their frames, and one of each sort is laid out alone to be judged.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache

from deckkit.api.checking import drawer_of
from deckkit.core.problems import Diagnostic
from deckkit.core.progress import Progress, quietly
from deckkit.deck.model import Card
from deckkit.frames import Frame, outlines
from deckkit.frames.regions import Region
from deckkit.layout.kit import Kit, lay_out
from deckkit.layout.legibility.faults import MarkedPiece
from deckkit.layout.legibility.marks import marks

_MESSAGES = {
    "text-off-card": "some of this card's text is cut off",
    "text-overlap": "two of this card's texts are printed over each other",
    "text-hidden": "some of this card's text cannot be seen",
}


def unreadable_cards(
    kit: Kit, problems: Sequence[Diagnostic], progress: Progress
) -> dict[str, list[Diagnostic]]:
    """By card id: those of the deck's errors that are on that card, worded to stand beside it."""
    if not any(problem.code in _MESSAGES for problem in problems):
        return {}
    elsewhere = {_spot(problem) for problem in _problems_alone(kit, None)}
    cards = {card.id: card for card in kit.deck.all_cards}
    symptoms = cache(_symptoms)
    verdicts: dict[object, list[Diagnostic]] = {}
    found = {}
    for part in kit.card_parts:
        for done, piece in enumerate(part.pieces):
            progress("Checking cards", done, len(part.pieces))
            sides = tuple(symptoms(side, part.shape) for side in (piece.front, piece.back) if side)
            if not any(sides):
                continue
            if (sort := (part.name, sides)) not in verdicts:
                verdicts[sort] = [
                    replace(problem, message=_MESSAGES[problem.code], hint="")
                    for problem in _problems_alone(kit, cards[piece.name])
                    if problem.code in _MESSAGES and _spot(problem) not in elsewhere
                ]
            found[piece.name] = verdicts[sort]
    return found


def _spot(problem: Diagnostic) -> Hashable:
    return problem.file, problem.line, problem.column, problem.message


def _symptoms(frame: Frame, shape: str) -> frozenset[Hashable]:
    """What may be wrong with a side. Only its theme can say whether that is meant."""
    piece = MarkedPiece(Region(outlines.trim(shape, frame.size)), list(marks(frame.items, {})))
    return frozenset(
        # A line's height on the card tells which box it is from.
        (fault.kind, fault.detail, fault.text_mark.ink, round(fault.text_mark.bounds.bottom / 4))
        for fault in piece.faults()
    )


def _problems_alone(kit: Kit, card: Card | None) -> list[Diagnostic]:
    """The problems of a kit with only this card. With none, they are those of its other parts."""
    deck = kit.deck.with_only([card] if card else [])
    return lay_out(deck, drawer_of(deck), kit.options._replace(blanks=False), quietly)[1]
