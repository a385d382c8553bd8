"""What the page is told of a deck: one page of the cards or sheets that match its search."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.api.card_problems import wording
from deckkit.api.proof import Proof, ProofCard
from deckkit.core.problems import Diagnostic
from deckkit.core.spelling import folded
from deckkit.core.units import MM
from deckkit.frames import Frame, Placed
from deckkit.web.preview.live import Revision
from deckkit.web.preview.picture_cache import PictureCache

Json = dict[str, Any]

CARDS_ON_A_PAGE = 240
SHEETS_ON_A_PAGE = 60
SAFE_MARGIN = 3 * MM
_MOST_PROBLEMS = 50
# Beyond the vowels that `folded` drops: hamza, madda, the small alef and the stretching stroke.
_ARABIC_MARKS = re.compile("[\u0640\u0653-\u065f\u0670\u06d6-\u06ed]")


class Search(NamedTuple):
    sheets: bool = False
    words: str = ""
    colour: str = ""
    problems: bool = False
    """Only the cards that have any."""
    page: int = 0


def listing(revision: Revision, search: Search, pictures: PictureCache) -> Json:
    proof = revision.proof
    told: Json = {"edition": revision.number, "unreadable": None, "deck": None}
    if revision.unreadable is not None:
        errors = [problem for problem in revision.unreadable if problem.severity == "error"]
        told["unreadable"] = _problems(errors)
    if not proof:
        return told
    found = range(len(proof.pages)) if search.sheets else _found(proof, search)
    each = SHEETS_ON_A_PAGE if search.sheets else CARDS_ON_A_PAGE
    pages = max(1, -(-len(found) // each))
    page = max(0, min(search.page, pages - 1))
    shown = found[page * each : (page + 1) * each]
    if search.sheets:
        items = [_sheet(proof, index, pictures) for index in shown]
    else:
        items = [_card(proof, index, search.colour, pictures) for index in shown]
    if revision.edited:
        first = revision.edited[0]
        told["edited"] = {"count": len(revision.edited), "index": first}
        told["edited"] |= {"id": proof.deck.cards[first].id, "page": first // CARDS_ON_A_PAGE}
    paging = {"found": len(found), "page": page, "pages": pages}
    return told | paging | {"deck": _deck(proof), "items": items}


def _deck(proof: Proof) -> Json:
    deck = proof.deck
    tinted = not deck.fields or deck.colour_fields
    errors = sum(problem.severity == "error" for problem in proof.problems)
    return {
        "title": deck.title,
        "language": deck.language,
        "cards": len(deck.cards),
        "pages": len(proof.pages),
        "colours": [{"key": c.key, "name": c.name} for c in deck.colours.values() if tinted],
        "errors": errors,
        "warnings": len(proof.problems) - errors,
        "troubled": sum(map(_troubled, proof.entries)),
        "problems": _problems(proof.general),
        "safe": SAFE_MARGIN,
    }


def _troubled(entry: ProofCard) -> bool:
    return bool(entry.problems) or not entry.printable


def _found(proof: Proof, search: Search) -> list[int]:
    words = _plain(search.words).split()
    colour = search.colour if search.colour in proof.deck.colours else ""
    tints = proof.deck.colour_fields

    def matches(entry: ProofCard) -> bool:
        card = entry.card
        if search.problems and not _troubled(entry):
            return False
        if colour and colour not in ([card.texts.get(k, "").lower() for k in tints] or card.texts):
            return False
        if not words:
            return True
        texts = [card.texts[colour]] if colour in card.texts else card.texts.values()
        said = _plain(" ".join([card.id, *texts, *card.tags]))
        return all(word in said for word in words)

    return [index for index, entry in enumerate(proof.entries) if matches(entry)]


def _plain(text: str) -> str:
    """A text without the capitals, accents and curly apostrophes that nobody searches with."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", folded(text)).replace("\u0671", "\u0627")
    return _ARABIC_MARKS.sub("", letters)


def _card(proof: Proof, index: int, colour: str, pictures: PictureCache) -> Json:
    card, piece, problems, printable = proof.entries[index]
    bleed = proof.kit.options.bleed
    size = piece.front.size if piece else proof.deck.size
    sides = (piece.front, piece.back) if piece else (None, None)
    front, back = (side and pictures.offer(side, proof.digests, bleed) for side in sides)
    return {
        "index": index,
        "name": card.id,
        "line": card.place.line,
        "copies": card.copies,
        "words": " · ".join(wording(proof.deck, card))[:1000],
        "chosen": card.texts.get(colour, "")[:200] if len(card.texts) > 1 else "",
        "front": front,
        "back": back,
        "size": size,
        "bleed": bleed,
        "cuts": [{"box": [0, 0, *size]}],
        "printable": printable,
        "problems": _problems(problems),
    }


def _sheet(proof: Proof, index: int, pictures: PictureCache) -> Json:
    frame, bookmarks, _ = proof.pages[index]
    placed = (item for item in frame.items if isinstance(item, Placed))
    cuts = [_cut(proof, item) for item in placed if item.frame in proof.outlines]
    return {
        "index": index,
        "name": f"Page {index + 1:,}",
        "words": ", ".join(bookmarks),
        "front": pictures.offer(frame, proof.digests),
        "size": frame.size,
        "bleed": 0,
        "cuts": cuts,
        "printable": not any(cut["spoilt"] for cut in cuts),
        "problems": _problems([]),
    }


def _cut(proof: Proof, placed: Placed) -> Json:
    piece: Frame = placed.frame
    size = piece.size.turned() if placed.angle % 180 else piece.size
    return {
        "box": [placed.x, placed.y, *(side * placed.scale for side in size)],
        "round": proof.outlines[piece],
        "spoilt": piece in proof.spoilt,
    }


def _problems(problems: Sequence[Diagnostic]) -> Json:
    errors_first = sorted(problems, key=lambda problem: problem.severity)
    shown = [
        {
            "severity": problem.severity,
            "where": f"{Path(problem.file).name}:{problem.line}" if problem.line else "",
            "message": problem.message,
            "hint": problem.hint,
            "code": problem.code,
            "source": problem.source.strip()[:200],
        }
        for problem in errors_first[:_MOST_PROBLEMS]
    ]
    return {"shown": shown, "more": len(problems) - len(shown)}
