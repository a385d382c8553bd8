"""What is on each trait card, in a form that is quick to look up."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from deckkit.referee.exported_game import ExportedGame


class TraitFace(NamedTuple):
    colour: str
    text: str
    folded_text: str
    facets: frozenset[str]


Faces = Mapping[str, TraitFace]
"""Each card's face, by the card's key."""


@lru_cache(maxsize=2)
def faces_of(game: ExportedGame) -> Faces:
    return {
        key: TraitFace(colour, text, text.casefold(), frozenset(map(str.casefold, card.facets)))
        for key, card in game.cards.items()
        for colour, text in card.texts.items()
    }


def clashes(faces: Faces, card: str, others: Iterable[str]) -> bool:
    """Whether a card shares a facet with a different trait among others, so nobody fits both."""
    _, _, text, facets = faces[card]
    if facets:
        for other in others:
            if not facets.isdisjoint(faces[other].facets) and faces[other].folded_text != text:
                return True
    return False
