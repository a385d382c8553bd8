"""Cards and pages as pixels. They are always the PDF that would be printed, rasterised."""

import io
from dataclasses import replace

from PIL import Image

from deckkit.api.checking import drawer_of, load_kit
from deckkit.api.export_options import DPI_LIMITS
from deckkit.api.options import FileName, OptionError, choice, whole_number
from deckkit.core.problems import DeckError, has_errors, nearest, quoted
from deckkit.core.progress import quietly
from deckkit.deck.edited import reread
from deckkit.deck.model import Card, Deck
from deckkit.export.page_images import cut_out, frame_image
from deckkit.frames import Frame
from deckkit.layout.kit import lay_out
from deckkit.pdf.raster import TooManyPixels, pixels_at
from deckkit.sheets import press_pages


def card_picture(deck: FileName | Deck, card_id: str, side: str, dpi: int | str) -> Image.Image:
    """One side of one card, at its trim size. Outside the card's shape, it is transparent."""
    side, dpi = choice("side", side, ("front", "back")), whole_number("dpi", dpi, *DPI_LIMITS)
    # A Deck has been checked already, so a picture of each card does not lay out all the others.
    deck = deck if isinstance(deck, Deck) else load_kit(deck).deck
    card = replace(_find_card(deck, str(card_id)), copies=1)
    alone = reread(deck.with_only([card]))
    kit, problems = lay_out(alone, drawer_of(deck), None, quietly)
    if has_errors(problems):
        raise DeckError(problems)
    if not (pieces := [piece for part in kit.card_parts for piece in part.pieces]):
        raise DeckError([card.place.error("empty-text", "this card is empty", "give it a text")])
    (piece,) = pieces
    frame = piece.front if side == "front" else piece.back or piece.front
    # Placed as an export places it, or the two would round some edges differently.
    page = press_pages.card(frame, frame.size, side == "back", frame.size)
    try:
        picture = frame_image(page.frame, pixels_at(frame.size, dpi))
    except TooManyPixels as fault:
        raise OptionError("dpi", str(fault)) from None
    cut_out(picture, deck.set_of(card).shape, frame.size)
    picture.info["dpi"] = (dpi, dpi)
    return picture


def frame_png(frame: Frame, widest: int, tallest: int) -> bytes:
    """A frame as a PNG that is quick to make, as large as fits in so many pixels."""
    scale = min(widest / frame.size.width, tallest / frame.size.height)
    width, height = (max(1, round(side * scale)) for side in frame.size)
    file = io.BytesIO()
    frame_image(frame, (width, height)).save(file, "PNG", compress_level=1, compress_type=3)
    return file.getvalue()


def _find_card(deck: Deck, card_id: str) -> Card:
    for card in deck.all_cards:
        if card.id.casefold() == card_id.casefold():
            return card
    near = nearest(card_id, (card.id for card in deck.all_cards))
    hint = f"did you mean {near}?" if near else "each of deck.all_cards has its id"
    raise OptionError("card_id", f"no card of {deck.id} has the id {quoted(card_id)}; {hint}")
