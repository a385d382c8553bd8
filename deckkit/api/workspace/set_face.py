"""A face that suits any fields, made into one for a single set, with a box for each field.

It is laid out for a card that has the longest text of every field. Each box then keeps that place
on every card, so that it can be dragged.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deckkit.api.workspace.box_names import all_boxes, named, names_shown
from deckkit.api.workspace.settled_boxes import (
    FIELD_LISTS,
    OF_AN_ENTRY,
    has_content,
    settled_box,
    settled_boxes,
    without,
)
from deckkit.api.workspace.simple_face import BoxData
from deckkit.api.workspace.written_boxes import BoxCopier
from deckkit.deck.model import Card, CardSet
from deckkit.frames import Box
from deckkit.layout.context import Values
from deckkit.layout.faces import positions, stencils
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.faces.drawing import FaceDrawing
from deckkit.layout.faces.questions import CardQuestions
from deckkit.layout.faces.stacks import Stacker
from deckkit.layout.field_values import FieldValues
from deckkit.theme.boxes import BoxSpec

_PLACE_KEYS = ("inset", "left", "top", "right", "bottom", "width", "height")
_LAYOUT_KEYS = ("boxes", "stack", "each", "gap", "direction")
_SETTLED = (
    *FIELD_LISTS,
    *("art", "colour_on_back", "has_symbol", "heading", "heading_name", "on_back", "set_title"),
)
# Over this share of the card, a box with a field in it is a panel and not that field's badge.
_LARGE = 0.4
_TOUCHING = 0.01
_LETTERS_IN_A_LINE = 25


class _Placed(NamedTuple):
    box: Box
    keys: BoxData
    part: str = ""
    """The name of the theme's part that it comes from."""


class _Row(NamedTuple):
    spec: BoxSpec
    box: Box
    values: Values


def boxes_for_set(
    copier: BoxCopier, stencil: stencils.Stencil, card_set: CardSet, side: str, has_art: bool
) -> list[BoxData] | None:
    """A side's boxes, one for each field. None if no field heads it, or only part of a list."""
    if not stencil.questions.card:
        return None
    context = stencil.context.for_a_trial()
    card = _fullest(stencil.questions.card, card_set, list(context.colours))
    values = {**context.values, **stencil.values}
    values |= FieldValues(context, card_set).of_side(side, card)
    if not isinstance(values["heading"], CardText) or values["heading"].item is not None:
        return None
    pictures = (own for own in card_set.fields.values() if own.kind == "image")
    values["art"] = (has_art and side == "front") or any(own.side == side for own in pictures)
    draw = partial(stencils.draw, context)
    drawing = FaceDrawing(context, stencil.request, CardQuestions(card), draw)
    placer = _Placer(copier, drawing, card_set)
    specs = context.deck.theme.faces[stencil.request.name].boxes
    placed = placer.boxes(specs, drawing.area, without(values, OF_AN_ENTRY[:-1]))
    return placer.written(placed, drawing.area)


def _fullest(card: Card, card_set: CardSet, colours: Sequence[str]) -> Card:
    def length(text: str) -> int:
        return len(text) + _LETTERS_IN_A_LINE * text.count("\n")

    texts = {}
    for key, field in card_set.fields.items():
        written = [each.texts[key] for each in (card, *card_set.cards) if key in each.texts]
        if field.is_words:
            texts[key] = max(written, key=length, default="0")
        elif field.kind == "colour":
            texts[key] = max(written, key=lambda word: word.lower() in colours, default=colours[0])
    return replace(card, texts=texts)


class _Placer:
    def __init__(self, copier: BoxCopier, drawing: FaceDrawing, card_set: CardSet) -> None:
        self.copier, self.drawing, self.fields = copier, drawing, card_set.fields
        self._has_frame = False

    def boxes(self, specs: Sequence[BoxSpec], outer: Box, values: Values) -> list[_Placed]:
        rows = (
            _Row(each, positions.position(each, outer, self.drawing.mm), values) for each in specs
        )
        return [placed for row in rows for placed in self._box(*row)]

    def _settled(self, values: Values) -> Values:
        names = (*_SETTLED, *(OF_AN_ENTRY if "item" in values else ()))
        return {name: values[name] for name in names if name in values}

    def _box(self, spec: BoxSpec, box: Box, values: Values) -> list[_Placed]:
        keys = settled_box(self.copier, spec, self._settled(values))
        if keys is None:
            return []
        if self._stays_whole(spec, keys, box, values):
            return [_Placed(box, keys, spec.use or "")]
        inner = self._inside(spec, box, values)
        own = dict(without(keys, _LAYOUT_KEYS))
        if spec.clip:
            return [_Placed(box, {**own, "boxes": inner})]
        return [_Placed(box, own), *inner] if has_content(own) else inner

    def _stays_whole(self, spec: BoxSpec, keys: BoxData, box: Box, values: Values) -> bool:
        """Whether a box and those inside it are one thing, or could not be taken apart."""
        if "boxes" not in keys or "when" in keys or spec.rotate or spec.opacity < 1:
            return True
        if spec.pattern or (spec.each and spec.each not in FIELD_LISTS):
            return True
        if spec.stack:
            settled = (*self._settled(values), *OF_AN_ENTRY)
            return any(row.when and row.when.name not in settled for row in spec.boxes)
        inner = list(all_boxes(keys))
        if any("stack" in each or each.get("each") in FIELD_LISTS for each in inner):
            return False
        shown = names_shown(keys) & {*self.fields, "art"}
        if sum(map(has_content, inner)) < 2 or len(shown) > 1 or box == self.drawing.area:
            return False
        return not shown or not self._is_large(box)

    def _is_large(self, box: Box) -> bool:
        area = self.drawing.area
        return box.width * box.height > _LARGE * area.width * area.height

    def _inside(self, spec: BoxSpec, box: Box, values: Values) -> list[_Placed]:
        if spec.stack:
            rows = [_Row(*row) for row in Stacker(self.drawing).placed(spec, box, values)]
        elif spec.each:
            cell = spec._replace(each=None)
            rows = [_Row(cell, *each) for each in self.drawing.repeats(spec, box, values)]
        else:
            return self.boxes(spec.boxes, box, values)
        if spec.each:
            by_field = groupby(rows, lambda row: row.values["item"].key)
            placed = [one for key, own in by_field for one in self._field(spec, key, list(own))]
        else:
            placed = [one for row in rows for one in self._box(*row)]
        return _with_spare_room(placed, rows, box) if spec.stack == "close" else placed

    def _field(self, spec: BoxSpec, key: str, rows: list[_Row]) -> Iterator[_Placed]:
        """What a box that repeats for each field has for one of them."""
        field, (_, first, values), last = self.fields[key], rows[0], rows[-1].box
        settled, in_stack = self._settled(values), bool(spec.stack)
        if field.kind == "list":
            repeats = {k: v for k, v in self.copier.own_keys(spec).items() if k in _LAYOUT_KEYS}
            for_any_item = without(settled, ("item", "number"))
            inner = settled_boxes(self.copier, spec.boxes, for_any_item, in_stack)
            whole = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
            yield _Placed(whole, {**repeats, "each": key, "boxes": inner})
            return
        if in_stack:
            placed = [one for row in rows for one in self._box(*row)]
        else:
            placed = self.boxes(spec.boxes, first, values)
            if len(placed) > 1:
                inner = settled_boxes(self.copier, spec.boxes, settled, in_stack)
                placed = [_Placed(first, {"boxes": inner})]
        for one in placed:
            if not field.optional or one.keys.get("text") == f"{{{key}}}":
                yield one
            elif "when" in one.keys:
                yield _Placed(one.box, {"when": key, "boxes": [without(one.keys, _PLACE_KEYS)]})
            else:
                yield one._replace(keys={"when": key, **one.keys})

    def written(self, placed: Sequence[_Placed], outer: Box) -> list[BoxData]:
        """The boxes as a theme has them, inside one that lies at `outer`."""
        found = []
        for box, keys, part in self._with_words_last(placed):
            keys = {**self._place_keys(keys, box, outer), **without(keys, _PLACE_KEYS)}
            if keys.get("boxes") and isinstance(keys["boxes"][0], _Placed):
                # It has no name, so that the boxes which it trims are moved one by one.
                self._has_frame = True
                found.append({**keys, "boxes": self.written(keys["boxes"], box)})
                continue
            usual = part.replace("-", " ").capitalize() or "Ornament"
            if self._is_large(box) and not names_shown(keys) and not keys.get("bleed"):
                usual, self._has_frame = "Panel" if self._has_frame else "Frame", True
            elif not part and "fill" in keys and "path" not in keys:
                usual = "Panel"
            found.append(named(keys, self.fields, usual))
        return found

    def _with_words_last(self, placed: Sequence[_Placed]) -> list[_Placed]:
        """The boxes reordered, so that a badge dragged on to the picture is not hidden by it."""

        def can_go_last(index: int) -> bool:
            box, keys, _ = placed[index]
            if keys.get("clip") or "image" in keys or names_shown(keys).isdisjoint(self.fields):
                return False
            return not any(_overlap(box, later.box) for later in placed[index + 1 :])

        return [placed[index] for index in sorted(range(len(placed)), key=can_go_last)]

    def _place_keys(self, keys: BoxData, box: Box, outer: Box) -> BoxData:
        """A box is measured from the sides that it is near, so that it suits another card size."""
        mm = self.drawing.mm
        found: BoxData = {"when": keys["when"]} if "when" in keys else {}
        for (before, length, after), start, size, room in (
            (("left", "width", "right"), box.x - outer.x, box.width, outer.width),
            (("top", "height", "bottom"), box.y - outer.y, box.height, outer.height),
        ):
            lengths = {before: start, length: size, after: room - start - size}
            del lengths[length if size > room / 2 else before if start > room / 2 else after]
            for key, points in lengths.items():
                # Outwards, since a row of a stack has only just the room that its text needs.
                rounded = math.ceil if key == length else math.floor
                amount = rounded(round(100 * points / mm, 3)) / 100
                found[key] = int(amount) if amount == int(amount) else amount
        return found


def _overlap(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > _TOUCHING


def _with_spare_room(placed: list[_Placed], rows: Sequence[_Row], stack: Box) -> list[_Placed]:
    """A stack's first and last texts take the room beyond them, for cards that are yet to come."""
    if not placed:
        return placed
    above, below = rows[0].box.y - stack.y, stack.bottom - rows[-1].box.bottom
    for index, up, down in ((0, above, 0.0), (-1, 0.0, below)):
        box, keys, part = placed[index]
        is_words = "stack" in keys or ("text" in keys and "fill" not in keys)
        is_at_end = abs(box.bottom - rows[-1].box.bottom if index else box.y - rows[0].box.y) < 1
        if is_words and is_at_end and up + down > 1:
            if len(placed) > 1 or min(above, below) <= 1:
                keys = {**keys, "valign": "top" if index else "bottom"}
            placed[index] = _Placed(box.grown(0, up, 0, down), keys, part)
    return placed
