"""How well a text stands out at one point, allowing for opacity, gradients and its outline."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckkit.frames import Ink, inks
from deckkit.frames.regions import Point
from deckkit.layout.legibility.marks import AreaMark, TextMark

# An outline that reaches less than this, in points, is too fine to set a letter off.
_FINEST_OUTLINE = 0.25
# One that reaches further than this, in ems, fills the gaps in letters, and is all their ground.
_FILLING_OUTLINE = 0.08
_MOST_GROUNDS = 200
ANY_GROUND = (inks.BLACK, inks.PAPER)
"""The ends of the range of a ground that is not known, such as a damaged picture."""


class Contrast(NamedTuple):
    ratio: float
    ground: Ink
    area: AreaMark | None
    """The topmost area under the text."""
    is_on_a_picture: bool


class Layer(NamedTuple):
    """An area, as it is at one point."""

    area: AreaMark
    ink: Ink | None
    opacity: float


def contrast_at(text: TextMark, point: Point, under: Sequence[AreaMark]) -> Contrast:
    """A text's contrast at a point. `under` has the topmost area first.

    A damaged picture is taken to be whatever suits the text best.
    """
    layers = layers_at(point, under)
    unknown = ANY_GROUND if any(layer.ink is None for layer in layers) else ANY_GROUND[:1]
    ratio, ground = max(contrast_on(text, blended(layers, each)) for each in unknown)
    is_on_a_picture = any(layer.area.picture for layer in layers)
    return Contrast(ratio, ground, layers[0].area if layers else None, is_on_a_picture)


def layers_at(point: Point, areas: Sequence[AreaMark]) -> list[Layer]:
    """What can be seen of these areas at a point. Both have the topmost first."""
    layers: list[Layer] = []
    hiding = None
    for area in areas:
        if (hiding and area.group is hiding) or not area.covers(point):
            continue
        ink, opacity = area.paint_at(point)
        if opacity:
            layers.append(Layer(area, ink, opacity))
        if opacity == 1:
            break
        # Within what is made see-through as a whole, one area hides another as usual.
        if opacity == area.opacity:
            hiding = area.group
    return layers


def blended(layers: Sequence[Layer], unknown: Ink = inks.BLACK) -> Ink:
    """The ink that these layers make on the paper."""
    ink = inks.PAPER
    for layer in reversed(layers):
        ink = inks.mixed(layer.ink or unknown, layer.opacity, ink)
    return ink


def contrast_on(text: TextMark, ground: Ink) -> tuple[float, Ink]:
    """A text's contrast on a ground, and the ink that it is seen against: that, or its outline."""
    # An icon's colours are not known either.
    solid = text.ink or inks.readable_on(ground, inks.PAPER, inks.BLACK)
    ink, edge = inks.mixed(solid, text.opacity, ground), text.edge
    plain = (inks.contrast(ink, ground), ground)
    if not edge or edge.reach < _FINEST_OUTLINE:
        return plain
    outline = inks.mixed(edge.ink, text.opacity, ground)
    outlined = (inks.contrast(ink, outline), outline)
    return outlined if edge.reach > _FILLING_OUTLINE * text.size else max(plain, outlined)


def surely_reads(text: TextMark, under: Sequence[AreaMark]) -> bool:
    """Whether a text is readable all over its bounds. It may wrongly say no.

    `under` has the topmost first, and ends at any that is opaque and covers the bounds.
    """
    if text.opacity == 1 and all(area.opacity == 1 for area in under):
        grounds = [ink for area in under for ink in area.inks_within(text.bounds)]
        if not (under and under[-1].surely_covers(text.bounds)):
            grounds.append(inks.PAPER)
        return _reads_on_all(text, grounds)
    return any(
        (possible := _possible_grounds(text, under, picture)) and _reads_on_all(text, possible)
        for picture in ANY_GROUND
    )


def _reads_on_all(text: TextMark, grounds: Iterable[Ink]) -> bool:
    return all(contrast_on(text, ground)[0] >= inks.READABLE for ground in grounds)


def _possible_grounds(text: TextMark, under: Sequence[AreaMark], picture: Ink) -> set[Ink]:
    """Inks that include all that lie under a text; or none, if there would be too many."""
    grounds = {inks.PAPER}
    in_group = Counter(id(area.group) for area in under)
    for area in reversed(under):
        own = area.inks_within(text.bounds) or (picture,)
        over = {inks.mixed(ink, area.opacity, ground) for ink in own for ground in grounds}
        # One that is see-through together with others may be hidden by them.
        is_alone = area.opacity == 1 or in_group[id(area.group)] == 1
        grounds = over if is_alone and area.surely_covers(text.bounds) else over | grounds
        if len(grounds) > _MOST_GROUNDS:
            return set()
    return grounds


def reads_anywhere(text: TextMark) -> bool:
    """Whether a text is readable on any ground at all, as an icon is taken to be."""
    ink, edge = text.ink, text.edge
    if text.opacity < 1:
        return False
    if ink and edge and edge.reach >= _FINEST_OUTLINE:
        return inks.contrast(ink, edge.ink) >= inks.READABLE
    return ink is None
