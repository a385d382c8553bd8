"""Routes for moving, adding and changing the boxes of a face."""

from functools import partial
from typing import Any

from starlette.routing import Route

from deckkit.api.workspace.face_boxes import DrawnSide, drawn_side, face_layout, sets_with_face
from deckkit.api.workspace.own_faces import own_face, ways_to_own
from deckkit.core.problems import Refusal
from deckkit.web.asked import Asked, BadRequest
from deckkit.web.studio.cards import draw_asked_card
from deckkit.web.studio.open_decks import OpenDeck
from deckkit.web.studio.studio import Studio


def routes(studio: Studio) -> list[Route]:
    return [
        studio.api.post("face", partial(_face, studio)),
        studio.api.post("own-face", partial(_own_face, studio)),
        studio.api.get("card-index", partial(_card_index, studio)),
    ]


def _face(studio: Studio, asked: Asked) -> dict[str, Any]:
    """One `side` of the `card` at an `index` of a `set`, and where its boxes are."""
    deck, side = studio.deck(asked), _side(asked)
    drawn, empty = _drawn(deck, asked), deck.empty_deck()
    layout = drawn.stencil and face_layout(drawn.stencil, deck.theme_file())
    return {
        "picture": drawn.frame and studio.picture(drawn.frame, drawn.card.card_set.shape),
        "layout": layout,
        "ways": ways_to_own(empty, drawn, side),
        "sets": sets_with_face(empty, layout["face"]) if layout else [],
    }


def _own_face(studio: Studio, asked: Asked) -> dict[str, Any]:
    """A face for that side, started in some `way`. The page saves it, so that it can be undone."""
    deck = studio.deck(asked)
    folder = (deck.theme_file() or deck.path).parent
    way, has_art = asked.get("way", str), asked.get("has_art", bool, False)
    drawn, last = _drawn(deck, asked), deck.last_read()
    name = asked.get("set", str, "")
    cards = [card for card in last.all_cards if card.set_name == name] if last else []
    own = own_face(deck.empty_deck(), drawn, _side(asked), way, folder, has_art, cards)
    return {"name": own.name, "face": own.face, "mustBeNamed": own.must_be_named}


def _card_index(studio: Studio, asked: Asked) -> dict[str, Any]:
    """Where the card with an `id` is."""
    last, wanted = studio.deck(asked).last_read(), asked.get("id", str)
    cards = last.all_cards if last else []
    if not (card := next((each for each in cards if each.id == wanted), None)):
        raise Refusal("that card is no longer in this deck", "wait for the deck to be checked")
    ids = [each.id for each in cards if each.set_name == card.set_name]
    return {"set": card.set_name, "index": ids.index(wanted)}


def _side(asked: Asked) -> str:
    if (side := asked.get("side", str)) not in ("front", "back"):
        raise BadRequest("there is no such side")
    return side


def _drawn(deck: OpenDeck, asked: Asked) -> DrawnSide:
    # This reads the deck's file again if it has changed.
    deck.editable.files()
    return drawn_side(partial(draw_asked_card, deck, asked, deck.quick), _side(asked))
