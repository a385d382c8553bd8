"""Warning of a set in a default layout, when the user's theme has a face that was meant for it.

That happens when a set is renamed. A theme may also have faces for other decks, so one that nothing
here uses is reported only if it prints the set's fields, and needs no others.
"""

from collections.abc import Iterator

from deckkit.core.problems import Diagnostic
from deckkit.deck.model import CardSet, Deck
from deckkit.layout.context import LayoutContext
from deckkit.layout.default_faces import front_face, is_users_face
from deckkit.theme.reader import default_theme, faces_in
from deckkit.theme.reuse import WrittenFace

_ON_ANY_CARD = ("art", "id", "tags", "facet", "blank")


def check_unused_faces(context: LayoutContext) -> Iterator[Diagnostic]:
    deck = context.deck
    inherited = {name for base in deck.lineage[:-1] for name in base.sets}
    new_sets = [each for name, each in deck.sets.items() if name not in inherited]
    plain = [
        each
        for each in new_sets
        if not each.front and not is_users_face(deck, front_face(deck, each))
    ]
    unused = _unused_faces(deck) if plain else []
    for card_set in plain:
        if face := next((name for name in unused if _suits(context, name, card_set)), None):
            message = (
                f"the set {card_set.name} is printed in the usual layout,"
                f" and nothing uses the theme's face {face}"
            )
            hint = (
                f"to use that face, give the set front: {face};"
                " or, if it is for another deck, add ignore: [never-drawn]"
            )
            place = deck.header.table("sets").key_places.get(card_set.name, card_set.header.place)
            yield place.warning("never-drawn", message, hint)


def _unused_faces(deck: Deck) -> list[str]:
    """The user's faces that no set of this deck or its bases has, and no other face uses."""
    used = {*default_theme().faces}
    if games_own := deck.format.data_file("faces.yaml"):
        used.update(faces_in(games_own))
    for card_set in (own for each in deck.lineage for own in (each.own_set, *each.sets.values())):
        used.add(card_set.name)
        used.update(side.name for side in (card_set.front, card_set.back) if side)
    for face in deck.theme.written_faces.values():
        used.update(_faces_within(face))
    return [
        name for name in deck.theme.written_faces if name not in used and is_users_face(deck, name)
    ]


def _faces_within(face: WrittenFace) -> Iterator[str]:
    yield from face.used_names
    if face.inherited:
        yield from _faces_within(face.inherited)


def _suits(context: LayoutContext, face: str, card_set: CardSet) -> bool:
    names, usual = context.deck.theme.names_used(face), default_theme()
    known = {*card_set.fields, *context.values, *_ON_ANY_CARD}
    known.update(*map(usual.names_used, usual.faces))
    on_front = (key for key, field in card_set.fields.items() if field.side == "front")
    return names <= known and not names.isdisjoint(on_front)
