"""One side of a card, with where each box lies on it and in the user's theme file."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.api.workspace.quick_cards import QuickCard
from deckkit.core.units import MM
from deckkit.deck.model import Deck
from deckkit.frames import Frame
from deckkit.layout.default_faces import back_face, front_face
from deckkit.layout.faces.recording import DrawnBox, RecordedDrawing, recording, stencil_of
from deckkit.layout.faces.stencils import Stencil
from deckkit.theme.boxes import BoxSpec
from deckkit.theme.model import Theme
from deckkit.theme.reuse import WrittenFace

KeyPath = tuple[str | int, ...]
# A pattern's tiles are all alike, and there may be thousands.
_MOST_PLACES_OF_A_BOX = 24


class DrawnSide(NamedTuple):
    card: QuickCard
    frame: Frame | None
    """None for a card with nothing on it, and for the back of a token that has none of its own."""
    stencil: Stencil | None


class _Written(NamedTuple):
    path: KeyPath | None
    """None if the box is in some other theme's file."""
    inner: list["_Written"]


def drawn_side(draw: Callable[[], QuickCard], side: str) -> DrawnSide:
    with recording() as stencils:
        card = draw()
    piece = card.piece
    if not piece or (side == "back" and piece.back is piece.front):
        return DrawnSide(card, None, None)
    frame = piece.back if side == "back" else piece.front
    return DrawnSide(card, frame, stencil_of(frame, stencils) if frame else None)


def face_layout(stencil: Stencil, own_file: Path | None) -> dict[str, Any]:
    """Where a face's boxes lie, as plain data. Lengths are the face's own millimetres."""
    drawing, theme = stencil.drawing, stencil.context.deck.theme
    assert isinstance(drawing, RecordedDrawing)
    name, paths = drawing.name, {}
    if name in theme.written_faces:
        tree = _WrittenBoxes(theme, own_file).of_face(name, theme.written_faces[name])
        paths = dict(_by_indexes(tree, ()))
    places: dict[tuple[int, ...], list[DrawnBox]] = {}
    for drawn in drawing.record:
        places.setdefault(drawn.indexes, []).append(drawn)
    return {
        "face": name,
        "scale": drawing.scale,
        "mirrored": drawing.mirrored,
        "room": [side / drawing.mm for side in drawing.area[2:]],
        "places": [
            {"path": paths.get(indexes), **_place(drawing, drawn)}
            for indexes, each in places.items()
            for drawn in sorted(each, key=lambda one: not one.is_shown)[:_MOST_PLACES_OF_A_BOX]
        ],
        "palette": dict(theme.palette),
        "cardColour": str(stencil.values.get("colour", theme.palette["accent"])),
        "symbols": list(theme.symbols),
        "images": list(theme.images),
        "artFit": theme.art_fit,
    }


def sets_with_face(deck: Deck, name: str) -> list[str]:
    """The names of the sets that have this face on either side."""
    return [
        each.name
        for each in deck.sets.values()
        if name in (front_face(deck, each), back_face(deck, each))
    ]


def _place(drawing: RecordedDrawing, drawn: DrawnBox) -> dict[str, Any]:
    outer, box, mm = drawn.outer, drawn.box, drawing.mm
    points = [(outer.x, outer.y), (outer.x + mm, outer.y), (outer.x, outer.y + mm)]
    if drawing.mirrored:
        points = [(drawing.size.width - x, y) for x, y in points]
    (x, y), (across_x, across_y), (down_x, down_y) = drawn.turn.points(points)
    matrix = (across_x - x, across_y - y, down_x - x, down_y - y, x, y)
    return {
        # From the room's millimetres to the card's, in the order of SVG's matrix().
        "matrix": [round(each / MM, 6) for each in matrix],
        "room": [round(side / mm, 4) for side in outer[2:]],
        "rect": [round(each / mm, 4) for each in box.moved(-outer.x, -outer.y)],
        "tilt": drawn.tilt,
        "stacked": drawn.is_stacked,
        "shown": drawn.is_shown,
        "fields": drawn.fields,
    }


class _WrittenBoxes:
    """Follows `use` as the theme's reader does, so that its boxes match the whole face's."""

    def __init__(self, theme: Theme, own_file: Path | None) -> None:
        self.faces = theme.written_faces
        is_own = own_file and own_file.resolve() == theme.path
        self.own_source = theme.sources[-1] if is_own else None

    def of_face(self, name: str, face: WrittenFace) -> list[_Written]:
        used = self._used(face.use and face.use[0], name, face)
        return used + self._boxes(face.boxes, ("faces", name), name, face)

    def _boxes(
        self, boxes: tuple[BoxSpec, ...], parent: KeyPath, name: str, face: WrittenFace
    ) -> list[_Written]:
        found = []
        for index, box in enumerate(boxes):
            path = (*parent, "boxes", index)
            inner = self._used(box.use, name, face) + self._boxes(box.boxes, path, name, face)
            found.append(_Written(path if box.place.source is self.own_source else None, inner))
        return found

    def _used(self, used: str | None, name: str, face: WrittenFace) -> list[_Written]:
        written = face.inherited if used == name else self.faces.get(used or "")
        return self.of_face(used, written) if used and written else []


def _by_indexes(
    boxes: list[_Written], parent: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], KeyPath | None]]:
    for index, box in enumerate(boxes):
        yield (*parent, index), box.path
        yield from _by_indexes(box.inner, (*parent, index))
