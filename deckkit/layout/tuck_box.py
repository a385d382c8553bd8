"""A tuck box, flat: glue tab, back, side, front and side, with a lid at each end of the back."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.problems import has_errors
from deckkit.core.units import MM, Size, mm
from deckkit.deck.model import CardSet, Deck
from deckkit.frames import Box, Frame, Item, Outline, Placed, Shape, inks
from deckkit.frames.filters import has_opacity, without_text
from deckkit.frames.outlines import arc, polyline, rectangle
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.credits import credit_line, has_rule_sheet, to_credit
from deckkit.layout.faces import stencils
from deckkit.layout.faces.copyright_line import foot_line
from deckkit.layout.faces.drawing import FaceRequest
from deckkit.layout.parts import CutLines

_LIP = 13 * MM
_WIDEST_TAB = 14 * MM
_NOTCH = 9 * MM
_MOST_CREDIT_LINES = 6
# Flaps are cut back a little, so that they slide past each other.
_EASE = 0.8 * MM
# A set may be too small for a box of its own size to be folded up, or to carry a title.
_LEAST_FOR_SETS = mm(40, 55)


class BoxInterior(NamedTuple):
    width: float
    height: float
    depth: float

    @property
    def tab(self) -> float:
        return min(_WIDEST_TAB, 0.95 * self.depth)

    @property
    def flat(self) -> Size:
        return Size(self.tab + 2 * (self.width + self.depth), self.height + 2 * (self.depth + _LIP))

    def walls(self) -> list[Box]:
        """The back, a side, the front and the other side."""
        walls, x = [], self.tab
        for width in (self.width, self.depth) * 2:
            walls.append(Box(x, self.depth + _LIP, width, self.height))
            x += width
        return walls


def outline_only(inside: BoxInterior) -> Frame:
    return Frame(inside.flat)


def card_size(deck: Deck, sets: Sequence[CardSet]) -> Size:
    """The size that a box for these sets is made for: it covers each card, turned if need be.

    It lies the way that the first of them does. With no cards, it covers the tokens.
    """
    if not deck.sets:
        return deck.size
    sets = [each for each in sets if each.count]
    sizes = [each.size for each in sets if not each.is_token]
    sizes = [*(sizes or [deck.size, *(each.size for each in sets)]), _LEAST_FOR_SETS]
    upright = Size(max(map(min, sizes)), max(map(max, sizes)))
    return upright.turned() if sizes[0].width > sizes[0].height else upright


def check(context: LayoutContext) -> None:
    """Report any words that would not fit on the box.

    A box's face is always larger than a card, so words that fit at that size will fit it.
    """
    sets = context.deck.all_sets
    size = card_size(context.deck, sets)
    tokens = sum(each.count for each in sets if each.is_token)
    values = _values(context, sum(each.count for each in sets) - tokens, tokens, 1)
    for face in ("box-front", "box-back"):
        stencils.draw(context, face, values, size)
    # These are never this shape, so where their words lie says nothing: only whether they fit.
    for face in ("box-side", "glue-tab"):
        stencils.Stencil(context, FaceRequest(face, size, 0), values)


def _values(context: LayoutContext, cards: int, tokens: int, boxes: int) -> Values:
    if not tokens:
        contents = context.label("box_contents", count=cards, boxes=boxes)
    else:
        contents = context.label("box_pieces", count=tokens, boxes=boxes)
        if cards:
            contents = f"{context.label('box_contents', count=cards, boxes=1)} · {contents}"
    return {"contents": contents, "split": boxes > 1}


def _back_values(context: LayoutContext) -> Values:
    """A shopper learns from the back whose box it is, and whether it needs another."""
    deck, values = context.deck, {}
    if deck.base:
        values["tagline"] = context.label("box_expansion", base_title=deck.lineage[0].title)
    if deck.copyright:
        values["authors"] = " · ".join(filter(None, [", ".join(deck.authors), deck.copyright]))
    return values


def back_with_credits(
    context: LayoutContext,
    inside: BoxInterior,
    expansions: Sequence[Deck],
    cards: int,
    boxes: int,
    tokens: int = 0,
) -> Frame | None:
    """The back, above the credits that no rule sheet has. None if there are none, or no room."""
    deck, credits = context.deck, []
    if deck.licence and to_credit([deck]) and not has_rule_sheet(deck):
        credits.append(context.label("licence_credit"))
    credits += [credit_line(context, each, is_named=True) for each in to_credit(expansions)]
    trial, size = context.for_a_trial(), Size(inside.width, inside.height)
    if not credits or not (line := foot_line(trial, size, " · ".join(credits), _MOST_CREDIT_LINES)):
        return None
    values = {**_values(context, cards, tokens, boxes), **_back_values(context)}
    request = FaceRequest("box-back", size, context.options.bleed)
    stencil = stencils.above_line(trial, request, values, None, line)
    stencil.check_art()
    return None if has_errors(trial.problems) else stencil.art


def net(
    context: LayoutContext,
    inside: BoxInterior,
    cards: int,
    boxes: int,
    for_press: bool = False,
    tokens: int = 0,
    for_machine: bool = False,
    expansions: Sequence[Deck] = (),
) -> Frame:
    """The box, flat, with its art and its lines to cut and fold. It credits any `expansions`."""
    back, side, front, last = inside.walls()
    lids = [Box(back.x, y, back.width, inside.depth) for y in (_LIP, back.bottom)]
    cut, folds = _cut(inside), _folds(inside)
    values = _values(context, cards, tokens, boxes)
    panels: list[Item] = []
    bleeds: list[Item] = []
    # The top lid is folded over towards the front, from where it then reads the right way up.
    for face, box, angle in (
        ("box-back", back, 0),
        ("box-side", side, 270),
        ("box-front", front, 0),
        ("box-side", last, 90),
        ("box-side", lids[0], 180),
        ("box-side", lids[1], 180),
    ):
        size = Size(box.height, box.width) if angle % 180 else Size(box.width, box.height)
        own = _back_values(context) if face == "box-back" else {}
        picture = stencils.draw(context, face, {**values, **own}, size)
        if face == "box-back":
            picture = (
                back_with_credits(context, inside, expansions, cards, boxes, tokens) or picture
            )
        if has_opacity(picture):
            # Otherwise the bleeds would show through it.
            panels.append(Shape(rectangle(box), inks.PAPER))
        panels.append(Placed(picture, box.x, box.y, angle, rectangle(box)))
        # Only the art goes on past the edge: the words are in the panel itself.
        art = without_text(picture)
        bleeds.append(
            Placed(art, box.x, box.y, angle, rectangle(box.inset(-context.options.bleed)))
        )
    if for_press:
        lines = [Shape(folds, stroke=inks.CREASE), Shape(cut, stroke=inks.DIE_CUT)]
        return Frame(inside.flat, [*bleeds, *panels, *lines])
    word = stencils.draw(context, "glue-tab")
    at = Box(0, back.y, inside.tab, back.height).centred(*word.size.turned())
    over: list[Item] = [
        Placed(word, at.x, at.y, 90),
        Shape(folds, stroke=inks.FOLD, line=0.5, dash=1.1 * MM),
    ]
    if for_machine:
        # With bleed and no printed outline, a cut that is slightly out does not show.
        flaps = Shape(cut, context.shade, context.shade, 2 * context.options.bleed)
        return Frame(inside.flat, [flaps, *bleeds, *panels, *over], shared=boxes > 1)
    items: list[Item] = [
        Shape(cut, context.shade),
        Placed(Frame(inside.flat, panels), clip=cut),
        *over,
        Shape(cut, stroke=inks.BLACK, line=0.4),
    ]
    return Frame(inside.flat, items, shared=boxes > 1)


def cut_lines(inside: BoxInterior) -> CutLines:
    return CutLines(_cut(inside), _folds(inside))


def _cut(inside: BoxInterior) -> Outline:
    """The outline to cut, clockwise from the glue tab.

    The lower half is the upper one mirrored, less the notch.
    """
    back, height = inside.walls()[0], inside.flat.height
    upper = _upper_edge(inside, notch=min(_NOTCH, inside.width / 5))
    lower = [(x, height - y) for x, y in reversed(_upper_edge(inside, notch=0))]
    bevel = min(inside.tab / 2, back.height / 4)
    return (*polyline((0, back.y + bevel), *upper, *lower, (0, back.bottom - bevel)), ("Z", ()))


def _upper_edge(inside: BoxInterior, notch: float) -> list[tuple[float, float]]:
    back, side, front, last = inside.walls()
    top, corner = back.y, min(_LIP * 0.7, inside.width / 3)
    points = [(back.x, top), (back.x, _LIP), (back.x + _EASE, _LIP)]
    points += arc(back.x + _EASE + corner, corner, corner, 180, 270)
    points += arc(back.right - _EASE - corner, corner, corner, 270, 360)
    points += [(back.right - _EASE, _LIP), (back.right, _LIP)]
    flap = min(max(0.6 * inside.depth, 9 * MM), inside.width / 2)
    for wall in (side, last):
        taper = min(0.2 * wall.width, 0.3 * flap)
        points += [(wall.x, top), (wall.x + _EASE + taper / 2, top - flap)]
        points += [
            (wall.right - _EASE - taper, top - flap),
            (wall.right - _EASE, top),
            (wall.right, top),
        ]
        if wall is side and notch:
            points += arc(front.x + front.width / 2, top, notch, 180, 0)
    return points


def _folds(inside: BoxInterior) -> Outline:
    back, side, _, last = walls = inside.walls()
    lines = [((wall.x, wall.y), (wall.x, wall.bottom)) for wall in walls]
    for wall in (back, side, last):
        lines += [((wall.x, y), (wall.right, y)) for y in (wall.y, wall.bottom)]
    lines += [((back.x, y), (back.right, y)) for y in (_LIP, inside.flat.height - _LIP)]
    return tuple(step for line in lines for step in polyline(*line))
