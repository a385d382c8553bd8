"""The route that draws one card."""

from functools import partial
from pathlib import PurePosixPath
from typing import Any

from starlette.background import BackgroundTask
from starlette.responses import Response
from starlette.routing import Route

from deckkit.api.proof import Proof, ProofCard
from deckkit.api.workspace.quick_cards import QuickCard, QuickCards
from deckkit.frames.digests import FrameDigests
from deckkit.web.asked import Asked
from deckkit.web.picture_cache import WIDEST
from deckkit.web.server import json_response
from deckkit.web.studio.open_decks import OpenDeck
from deckkit.web.studio.studio import Studio


def routes(studio: Studio) -> list[Route]:
    return [studio.api.post("card", partial(_card_and_its_pixels, studio))]


def _card_and_its_pixels(studio: Studio, asked: Asked) -> Response:
    """If the page says that it will ask for a side, `shown`, that is drawn while it gets ready."""
    card, shown = _card(studio, asked), asked.inner("shown")
    response = json_response(card)
    picture = (shown.get("back", bool, False) and card["back"]) or card["front"]
    if picture and 0 < (width := shown.get("pixels", int, 0)) <= WIDEST:
        name = PurePosixPath(picture["address"]).stem
        response.background = BackgroundTask(studio.pictures.png, name, width)
    return response


def _card(studio: Studio, asked: Asked) -> dict[str, Any]:
    """The `card` at an `index` of a `set`.

    `saved_count` is the size of the set, if the page has no unsaved changes. Then, once the deck is
    checked, the very frame that would be printed is used.
    `settings` stand in for the deck's own, to show how it would look with those.
    """
    deck, set_name, index = studio.deck(asked), asked.get("set", str, ""), asked.get("index", int)
    settings = asked.get("settings", dict, {})
    count = asked.get("saved_count", int, 0)
    proof = deck.current_proof() if count and not settings else None
    if (
        proof
        and not proof.deck.edition
        and (entry := _entry(proof, set_name, index, count))
        and entry.piece
    ):
        drawn = QuickCard(proof.deck.set_of(entry.card), entry.piece, entry.printable)
        return sides(studio, drawn, proof.digests)
    return sides(studio, draw_asked_card(deck, asked, deck.quick))


def draw_asked_card(deck: OpenDeck, asked: Asked, quick: QuickCards) -> QuickCard:
    """The request's `card` at its `index` of its `set`, with any `settings` over the deck's."""
    deck.delay_check()
    data = {**deck.editable.settings(), **asked.get("settings", dict, {})}
    set_name, index = asked.get("set", str, ""), asked.get("index", int)
    drawn = quick.draw(data, set_name, index, asked.values.get("card", {}), deck.last_read())
    deck.delay_check()
    return drawn


def sides(studio: Studio, drawn: QuickCard, digests: FrameDigests | None = None) -> dict[str, Any]:
    """A card's pictures. It has no back if that is the same as its front."""
    card_set, piece, printable = drawn
    front = piece and piece.front
    back = piece.back if piece and piece.back is not front else None
    return {
        "front": front and studio.picture(front, card_set.shape, digests),
        "back": back and studio.picture(back, card_set.shape, digests),
        "printable": printable,
    }


def _entry(proof: Proof, set_name: str, index: int, count: int) -> ProofCard | None:
    entries = [entry for entry in proof.entries if entry.card.set_name == set_name]
    # A line that is not a card at all has no entry, and puts the rest out of step.
    return entries[index] if len(entries) == count and 0 <= index < count else None
