"""One side of many cards: the stencils that they share, and the frame of each."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from deckkit.deck.model import Card, CardSet
from deckkit.frames import Frame
from deckkit.frames.digests import FrameDigests
from deckkit.layout.context import LayoutContext, UserText, Values
from deckkit.layout.faces.card_text import CardText, words_of
from deckkit.layout.faces.drawing import FaceRequest
from deckkit.layout.faces.questions import Question
from deckkit.layout.faces.stencils import Stencil, checked_stencil


class CardSide:
    """A face, for cards. Those with one `design` may share art, which is drawn from `values`."""

    def __init__(
        self,
        context: LayoutContext,
        request: FaceRequest,
        design: Callable[[Card], Hashable],
        values: Callable[[Card], Values],
    ) -> None:
        self.context, self.request, self.design, self.values = context, request, design, values
        # By a design and the answers so far: the next question to put to a card, or its stencil.
        self._known: dict[Hashable, Stencil | Question] = {}

    def stencil(self, card: Card) -> Stencil:
        key = design = self.design(card)
        while found := self._known.get(key):
            if isinstance(found, Stencil):
                return found
            key = (key, found(card))
        stencil, key = checked_stencil(self.context, self.request, self.values(card), card), design
        for question, answer in stencil.questions.asked.values():
            self._known.setdefault(key, question)
            key = (key, answer)
        self._known[key] = stencil
        return stencil


def request_for(context: LayoutContext, card_set: CardSet, face: str) -> FaceRequest:
    options = context.options
    bleed = options.disc_bleed if card_set.is_token else options.bleed
    return FaceRequest(face, card_set.size, bleed, card_set.shape, not card_set.is_token)


def details(context: LayoutContext, card_set: CardSet, card: Card, with_art: bool = True) -> Values:
    """What a face sees of a card of any game."""
    title = "" if card_set.is_own else card_set.title
    return {
        "id": CardText("id"),
        "art": context.art(card.art, card.places["art"], card) if card.art and with_art else None,
        "tags": card.tags,
        "facet": card.facets,
        "blank": False,
        "set_title": title and UserText(title, card_set.header.at("title"), "the set's title"),
    }


def frames_stored_once(cards: Sequence[Card], stencils: Sequence[Stencil]) -> list[Frame]:
    """The frame of each card. Cards that look alike on this side get the same one."""
    stencils = _without_doubles(stencils)
    looks = [
        (
            stencil,
            *(words_of(part, card) for text in stencil.card_texts for part in text.card_parts),
        )
        for card, stencil in zip(cards, stencils, strict=True)
    ]
    counts, frames = Counter(looks), dict[Hashable, Frame]()
    for card, stencil, look in zip(cards, stencils, looks, strict=True):
        if look not in frames:
            is_shared = counts[look] > 1 or card.copies > 1
            frames[look] = stencil.frame(card, is_shared) if stencil.card_texts else stencil.art
    return [frames[look] for look in looks]


def _without_doubles(stencils: Sequence[Stencil]) -> Sequence[Stencil]:
    """The stencils, with one for all those that have no card's words and came out alike.

    Cards that differ, in colour for example, get a stencil each, though a face may not show that.
    """
    wordless = [stencil for stencil in dict.fromkeys(stencils) if not stencil.card_texts]
    if len(wordless) < 2:
        return stencils
    digests, first = FrameDigests(), dict[str, Stencil]()
    same = {stencil: first.setdefault(digests.of(stencil.art), stencil) for stencil in wordless}
    return [same.get(stencil, stencil) for stencil in stencils]
