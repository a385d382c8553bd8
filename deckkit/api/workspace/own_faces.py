"""A face for the user's own theme file, in place of the one that a side of a set has now."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.api.workspace.face_boxes import DrawnSide
from deckkit.api.workspace.folder import numbered
from deckkit.api.workspace.set_face import boxes_for_set
from deckkit.api.workspace.simple_face import BoxData, simple_boxes
from deckkit.api.workspace.written_boxes import BoxCopier
from deckkit.core.problems import Refusal
from deckkit.core.units import MM, Size
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.layout.default_faces import USUAL_BACKS
from deckkit.layout.faces.stencils import Stencil

_PAINT_KEYS = ("fill", "stroke", "ink", "outline", "low_ink")
_CARD_COLOUR = re.compile(r"^(on )?colour(?= |$)")


class OwnFace(NamedTuple):
    name: str
    face: dict[str, Any]
    must_be_named: bool
    """Whether the set's `front` or `back` must name it."""


def ways_to_own(deck: Deck, drawn: DrawnSide, side: str) -> list[str]:
    """Which of `copy`, `simple` and `over` suit this side. An expansion keeps its backs."""
    if (deck.base and side == "back") or not drawn.card.piece:
        return []
    if not drawn.stencil:
        return ["simple"]
    if not _keeps_its_name(drawn, side):
        return ["copy", "simple"]
    return ["copy", "over"] if drawn.stencil.request.name in deck.theme.written_faces else ["copy"]


def own_face(
    deck: Deck,
    drawn: DrawnSide,
    side: str,
    way: str,
    theme_folder: Path,
    has_art: bool,
    cards: Sequence[Card] = (),
) -> OwnFace:
    """A face with room for all the set's `cards`. `has_art` is whether any has a picture."""
    if way not in ways_to_own(deck, drawn, side):
        raise Refusal("this side cannot be started in that way", "reload the page")
    card_set, stencil = drawn.card.card_set, drawn.stencil
    if way == "simple" or not stencil:
        face = {"size": _written(card_set.size), "boxes": simple_boxes(card_set, side, has_art)}
        return OwnFace(_new_name(deck, card_set, side), face, True)
    name = stencil.request.name
    if way == "over":
        return OwnFace(name, {"use": name, "boxes": []}, False)
    size, specs = deck.theme.faces[name]
    copier, for_set = BoxCopier(theme_folder), None
    if card_set.fields and name not in USUAL_BACKS:
        whole = replace(card_set, cards=list(cards))
        for_set = boxes_for_set(copier, stencil, whole, side, has_art)
    boxes = for_set or copier.boxes(specs, in_stack=False)
    if _keeps_its_name(drawn, side):
        return OwnFace(name, {"size": _written(size), "boxes": boxes}, False)
    if side == "back":
        boxes = _as_any_back(boxes, stencil, card_set)
    return OwnFace(_new_name(deck, card_set, side), {"size": _written(size), "boxes": boxes}, True)


def _keeps_its_name(drawn: DrawnSide, side: str) -> bool:
    """Whether the face is found by name, as a game's own cards' is, and a picture back's."""
    card_set = drawn.card.card_set
    return card_set.back_is_picture if side == "back" else not card_set.fields


def _new_name(deck: Deck, card_set: CardSet, side: str) -> str:
    plain = re.sub(r"^[^a-z]+|[^a-z0-9_-]", "", "" if card_set.is_own else card_set.name)
    stem = f"{plain or 'my'}-{'back' if side == 'back' else 'card'}"
    taken = {*deck.theme.faces, *deck.sets}
    return next(name for name in numbered(stem) if name not in taken)


def _written(size: Size) -> str:
    return "x".join(f"{round(side / MM, 4):.10g}" for side in size)


def _as_any_back(boxes: list[BoxData], stencil: Stencil, card_set: CardSet) -> list[BoxData]:
    """The bundled backs are kept from a card's colour and picture by their names. A copy is not."""
    name = stencil.request.name
    if name in USUAL_BACKS and card_set.fields:
        colour = stencil.values.get("colour", stencil.context.palette["accent"])
        return [_with_colour(box, str(colour)) for box in boxes]
    on_back = {key: field for key, field in card_set.fields.items() if field.side == "back"}
    if on_back and name in ("answer-back", "token"):
        pictures = (key for key, field in on_back.items() if field.kind == "image")
        return _with_art(boxes, next(pictures, None))
    return boxes


def _with_colour(box: BoxData, colour: str) -> BoxData:
    def painted(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: painted(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(painted, value))
        return _CARD_COLOUR.sub(rf"\g<1>{colour}", value) if isinstance(value, str) else value

    box = {key: painted(value) if key in _PAINT_KEYS else value for key, value in box.items()}
    # Each of the deck's colours brings its own.
    if "boxes" in box and box.get("each") != "colours":
        box["boxes"] = [_with_colour(inner, colour) for inner in box["boxes"]]
    return box


def _with_art(boxes: list[BoxData], field: str | None) -> list[BoxData]:
    """The same boxes with this field in place of the card's picture, or with no picture."""
    found = []
    for box in map(dict, boxes):
        if box.get("when") == "art" and not field:
            continue
        for key in ("when", "image"):
            if box.get(key) in ("art", "not art"):
                if field:
                    box[key] = box[key].replace("art", field)
                else:
                    del box[key]
        if "boxes" in box:
            box["boxes"] = _with_art(box["boxes"], field)
        found.append(box)
    return found
