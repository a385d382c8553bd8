"""What the back of a set's cards sees of each card."""

from collections.abc import Hashable
from dataclasses import replace

from deckkit.deck.expansion_themes import theme_of_backs
from deckkit.deck.model import Card, CardSet
from deckkit.frames import PictureFile
from deckkit.layout.card_sides import CardSide, details, request_for
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.default_faces import USUAL_BACKS, back_face
from deckkit.layout.field_values import GENERAL_NAMES, FieldValues
from deckkit.layout.pictures import placing


def back_side(context: LayoutContext, card_set: CardSet) -> CardSide | None:
    """The backs of a set's cards; None for tokens that are the same on both sides.

    An expansion's backs are drawn from its base alone, to match.
    """
    if (theme := theme_of_backs(context.deck, card_set)) is not context.deck.theme:
        context = context.with_inks_of(theme)
    deck = context.deck
    if not (face := back_face(deck, card_set)):
        return None
    fields = FieldValues(context, card_set)
    picture = _back_picture(context, card_set)
    if deck.base:
        game = replace(deck.lineage[0], theme=theme)
        fits, context = context.fits, LayoutContext(game, context.options)
        context.fits = fits
    used = deck.theme.names_used(face)
    on_back = {key for key, field in card_set.fields.items() if field.side == "back"}
    # The usual back must not give a card away by its colour, and its title is the deck's.
    is_usual = face in USUAL_BACKS
    if is_usual:
        used -= set(context.values) - on_back
    has_art = "art" in used and not (on_back and face in ("answer-back", "token"))
    keys = {
        key
        for key, field in card_set.fields.items()
        if key in used
        or (key in on_back and not used.isdisjoint(GENERAL_NAMES))
        or (has_art and field.kind == "image")
        or (field.kind == "colour" and not is_usual)
    }

    def values(card: Card) -> Values:
        # With nothing of the card's on it, a default back must look like any other.
        is_bare = not card_set.back and not is_usual and on_back.isdisjoint(card.texts)
        texts = {key: text for key, text in card.texts.items() if key in keys and not is_bare}
        seen = replace(card, texts=texts)
        if is_usual or not card_set.fields:
            own = {key: value for key, value in fields.own(seen, "back").items() if key in keys}
        else:
            own = dict(fields.of_side("back", seen))
            for key in set(card_set.fields) - keys - set(GENERAL_NAMES):
                own.pop(key, None)
        if face == "plain-back":
            own = {**fields.usual_colour, **own}
        if face == "picture-back":
            own.setdefault("heading", "")
        shown = {**details(context, card_set, card, has_art), "back_picture": picture, **own}
        if has_art and not shown["art"]:
            shown["art"] = fields.own(seen, "front").get("art")
        return shown

    def design(card: Card) -> Hashable:
        return (
            (fields.design(card, keys), has_art and card.art, card.focus)
            if keys or has_art
            else None
        )

    return CardSide(context, request_for(context, card_set, face), design, values)


def _back_picture(context: LayoutContext, card_set: CardSet) -> PictureFile | None:
    if not (back := card_set.back) or not card_set.back_is_picture:
        return None
    if not (picture := context.art(back.name, back.place)):
        return None
    if not back.focus and not picture.emoji:
        cure = f"say what to keep, as in:\nback: {{picture: {back.name}, focus: centre}}"
        placing.warn_of_loss(context, picture, card_set.size, cure)
    return replace(picture, focus=back.focus)
