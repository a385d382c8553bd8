"""Which of a theme's faces a set is drawn with, when it names none."""

import re

from deckkit.core import bundled
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.theme.boxes import every_box

USUAL_BACKS = ("card-back", "plain-back")
"""The backs that are alike on every card, unless a theme prints a field on them."""
_IN_BUNDLED_BACKS = {"title", "logo", "dark"}
_QUESTION = re.compile("[?？؟]")
_BLANK = re.compile(r"(?<![^\W_])_+(?![^\W_])")


def front_face(deck: Deck, card_set: CardSet) -> str:
    if card_set.front:
        return card_set.front.name
    if not card_set.is_own and is_users_face(deck, card_set.name):
        return card_set.name
    if card_set.is_token:
        return "token"
    if _serves(deck, "custom-card", "card-frame", card_set):
        return "custom-card"
    fields = card_set.fields.values()
    kinds = [field.kind for field in fields if field.side == "front" and field.kind != "colour"]
    if "number" not in kinds and _has_questions(deck, card_set):
        return "question-card"
    if card_set.is_own:
        return "custom-card"
    if "list" in kinds:
        return "list-card"
    cards = _first_cards(deck, card_set)
    if "image" in kinds or any(card.art for card in cards):
        return "art-card"
    key = next(iter(card_set.fields))
    has_blanks = any(_BLANK.search(card.texts.get(key, "")) for card in cards)
    return "prompt-card" if has_blanks or len(kinds) == 1 else "art-card"


def _first_cards(deck: Deck, card_set: CardSet) -> list[Card]:
    """The cards that decide a set's face. They are the whole set's, and an expansion's follow."""
    first = next(each for each in deck.lineage if card_set.is_own or card_set.name in each.sets)
    whole = first.chosen_from or first
    return whole.cards if card_set.is_own else whole.sets[card_set.name].cards


def _has_questions(deck: Deck, card_set: CardSet) -> bool:
    """Whether the fronts ask what the backs answer, as in a quiz or on flash cards."""
    fields = {key: field for key, field in card_set.fields.items() if field.kind != "colour"}
    asking = [key for key, field in fields.items() if field.side == "front"]
    if len(asking) == len(fields):
        return False
    words = [fields[key] for key in asking if fields[key].is_words]
    if "question" in fields or "answer" in fields or [own.kind for own in words] in ([], ["text"]):
        return True
    cards = _first_cards(deck, card_set)
    firsts = (card.texts.get(asking[0], "") for card in cards)
    return 2 * sum(bool(_QUESTION.search(t) or _BLANK.search(t)) for t in firsts) >= len(cards)


def back_face(deck: Deck, card_set: CardSet) -> str | None:
    """The face of a set's backs; None for a token that is the same on both sides."""
    if card_set.back:
        return "picture-back" if card_set.back_is_picture else card_set.back.name
    on_back = {key for key, field in card_set.fields.items() if field.side == "back"}
    if card_set.is_token:
        return "token" if on_back else None
    is_served = _serves(deck, "card-back", "plain-back", card_set)
    if on_back:
        # The user's own back is kept if it was written for these fields. A copy of a bundled
        # theme was not, though it has the names that the bundled back has.
        named = on_back & deck.theme.names_used("card-back")
        if not is_served:
            named -= _IN_BUNDLED_BACKS
        is_kept = named and (is_served or (card_set.is_own and is_users_face(deck, "card-back")))
        return "card-back" if is_kept else "answer-back"
    if is_served:
        return "card-back"
    return "card-back" if card_set.is_own and deck.has_colours else "plain-back"


def is_users_face(deck: Deck, name: str) -> bool:
    """Whether the deck's theme has a face of this name that is not deckkit's."""
    face = deck.theme.written_faces.get(name)
    places = [box.place for box in every_box(face.boxes)] if face else []
    if face and face.use:
        places.append(face.use[1])
    return any(not place.source.path.is_relative_to(bundled.TEMPLATES) for place in places)


def _serves(deck: Deck, name: str, for_sets: str, card_set: CardSet) -> bool:
    """Whether the user's face for a deck's own cards is to be used for this set.

    It is not if their theme has the face `for_sets` too, or if it needs a field that the set lacks.
    """
    if not is_users_face(deck, name) or is_users_face(deck, for_sets):
        return False
    if card_set.is_own:
        return True
    others = {key for each in (deck.own_set, *deck.sets.values()) for key in each.fields}
    return deck.theme.names_used(name).isdisjoint(others - {*card_set.fields, "title"})
