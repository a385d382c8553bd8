"""A frame's items as flat marks on the piece, in the order that they are painted."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, Protocol

from deckkit.frames import (
    Box,
    Gradient,
    Ink,
    Item,
    Picture,
    PictureFile,
    Placed,
    Shape,
    Text,
    TextOutline,
    gradients,
    outlines,
)
from deckkit.frames.regions import UNMOVED, Bounds, Point, Polygon, Region, Transform, corners
from deckkit.layout.pictures import tones


class Owner(Protocol):
    """The box that an item was made for."""

    @property
    def overlap(self) -> bool:
        """Whether its text is meant to lie on or under other text."""


Owners = Mapping[int, Owner]
"""What made each item, by the item's `id`. A placed frame with an owner is an icon in a text."""

# A stroke that is thinner than this, in points, cannot hide a letter.
_THINNEST_STROKE = 2
# Letters do not fill the corners of their boxes, so two boxes may overlap by this much, in ems.
_GRAZE = 0.025
# What is less opaque than this lets text and pictures be seen through it.
_HIDING = 0.9
# How many steps stand for the blend from one of a gradient's inks to the next.
_BLEND_STEPS = 8
_ABOVE, _BELOW, _WIDTH = map(attrgetter, ("above", "below", "width"))


@dataclass(eq=False)
class AreaMark:
    """A filled shape, a wide stroke or a picture."""

    region: Region
    clips: tuple[Region, ...]
    owner: Owner | None
    ink: Ink | None = None
    """None for a picture."""
    line: float = 0
    """The width of a stroke, which covers the region's edge and not its inside."""
    picture: PictureFile | None = None
    gradient: Gradient | None = None
    opacity: float = 1
    group: Placed | None = None
    """The innermost see-through frame that it is in."""
    item: Shape | Picture | None = None
    """What it is the mark of."""

    @property
    def hides(self) -> bool:
        return self.opacity >= _HIDING

    @cached_property
    def inks(self) -> tuple[Ink, ...]:
        """The inks that it has in one place or another."""
        if not self.gradient:
            return (self.ink,) if self.ink else ()
        stops = self.gradient.inks
        steps = _BLEND_STEPS * (len(stops) - 1)
        return tuple(gradients.ink_along(stops, step / steps) for step in range(steps + 1))

    def inks_within(self, bounds: Bounds) -> tuple[Ink, ...]:
        """Inks that span those that it has there. A picture is decoded only if it shows there."""
        if not self.picture:
            return self.inks
        part: Bounds | None = bounds
        for region in (self.region, *self.clips):
            part = part and part.within(region.bounds)
        if not part:
            return ()
        return tones.tones_within(self.picture, Bounds.of(self._shares(corners(part.box))))

    def paint_at(self, point: Point) -> tuple[Ink | None, float]:
        """Its ink and opacity at a point that it covers. A damaged picture has no ink."""
        if self.picture:
            ink, opacity = tones.tone_at(self.picture, *self._shares([point]))
            return ink, opacity * self.opacity
        if not self.gradient:
            return self.ink, self.opacity
        (own,) = self.region.transform.inverse.points([point])
        return gradients.ink_at(self.gradient, own), self.opacity

    def _shares(self, points: Polygon) -> Polygon:
        """Points on the piece, as shares of a picture's width and height."""
        assert isinstance(self.item, Picture)
        left, top, width, height = self.item.box
        own = self.region.transform.inverse.points(points)
        return [((x - left) / width, (y - top) / height) for x, y in own]

    @cached_property
    def bounds(self) -> Bounds:
        return self.region.bounds.grown(self.line / 2) if self.line else self.region.bounds

    def covers(self, point: Point) -> bool:
        if not self.bounds.meets(Bounds(*point, *point)):
            return False
        if not all(clip.contains(point) for clip in self.clips):
            return False
        if self.line:
            return self.region.distance(point) < self.line / 2
        return self.region.contains(point)

    def may_touch(self, bounds: Bounds) -> bool:
        if not self.bounds.meets(bounds):
            return False
        return not (self.line and self.region.surely_holds(bounds.grown(self.line / 2)))

    def surely_covers(self, bounds: Bounds) -> bool:
        if self.line or (self.picture and self.picture.may_be_transparent):
            return False
        return all(region.surely_holds(bounds) for region in (self.region, *self.clips))


class LetterEdge(NamedTuple):
    """The outline round a text's letters."""

    ink: Ink
    reach: float


@dataclass(eq=False)
class TextMark:
    """A line of text; an icon, which has no `ink`; or a box that a text is yet to fill."""

    box: Box
    transform: Transform
    clips: tuple[Region, ...]
    owner: Owner | None
    size: float
    ink: Ink | None
    text: Text | None = None
    opacity: float = 1
    edge: LetterEdge | None = None

    def __post_init__(self) -> None:
        self.bounds = Bounds.of(self._on_the_piece(self.box))

    def _on_the_piece(self, box: Box) -> Polygon:
        if self.edge:
            box = box.inset(-self.edge.reach / self.transform.scale)
        return self.transform.points(corners(box))

    @property
    def may_overlap(self) -> bool:
        return bool(self.owner and self.owner.overlap)

    def is_set_with(self, other: "TextMark") -> bool:
        """Whether both are lines of one box, whose fitting has already kept them apart."""
        return self.owner is not None and self.owner is other.owner

    @property
    def words(self) -> str:
        return "".join(word.text for word in self.text.words) if self.text else ""

    @cached_property
    def letters(self) -> list[Polygon]:
        """The rectangle round the ink of each glyph, with its outline."""
        boxes = _glyph_boxes(self.text) if self.text else [self.box.inset(0.1 * self.box.height)]
        return list(map(self._on_the_piece, boxes))


Mark = AreaMark | TextMark


def marks(
    items: Iterable[Item],
    owners: Owners,
    transform: Transform = UNMOVED,
    clips: tuple[Region, ...] = (),
    opacity: float = 1,
    group: Placed | None = None,
    every_stroke: bool = False,
) -> Iterator[Mark]:
    """The items' marks. Only with `every_stroke` are strokes kept that cannot hide a letter."""
    edges: dict[int, LetterEdge] = {}
    for item in items:
        owner = owners.get(id(item))
        if isinstance(item, Shape):
            region = Region(item.outline, transform)
            if item.fill:
                yield AreaMark(
                    region, clips, owner, item.fill, 0, None, item.gradient, opacity, group, item
                )
            line = item.line * transform.scale if item.stroke else 0
            if line and (every_stroke or (not item.dash and line >= _THINNEST_STROKE)):
                yield AreaMark(
                    region, clips, owner, item.stroke, line, None, None, opacity, group, item
                )
        elif isinstance(item, Text):
            if item.words:
                box, size, edge = _line_box(item), item.size * transform.scale, edges.get(id(item))
                yield TextMark(box, transform, clips, owner, size, item.ink, item, opacity, edge)
        elif isinstance(item, TextOutline):
            edges[id(item.text)] = LetterEdge(item.ink, item.reach * transform.scale)
        elif isinstance(item, Picture):
            region = Region(outlines.rectangle(item.box), transform)
            yield AreaMark(
                region, clips, owner, picture=item.file, opacity=opacity, group=group, item=item
            )
        else:
            yield from _placed_marks(item, owners, transform, clips, opacity, group, every_stroke)


def _placed_marks(
    placed: Placed,
    owners: Owners,
    outer: Transform,
    clips: tuple[Region, ...],
    opacity: float,
    group: Placed | None,
    every_stroke: bool,
) -> Iterator[Mark]:
    if placed.opacity < 1:
        opacity, group = opacity * placed.opacity, placed
    if placed.clip:
        clips = (*clips, Region(placed.clip, outer))
    transform, size = outer.inside(placed), placed.frame.size
    if owner := owners.get(id(placed)):
        height = size.height * placed.scale
        yield TextMark(Box(0, 0, *size), transform, clips, owner, height, None, opacity=opacity)
    else:
        yield from marks(placed.frame.items, owners, transform, clips, opacity, group, every_stroke)


def _line_box(text: Text) -> Box:
    x, y, size, _, words = text
    above, below = max(map(_ABOVE, words)) * size, max(map(_BELOW, words)) * size
    return Box(x, y - above, sum(map(_WIDTH, words)) * size, above + below)


def _glyph_boxes(text: Text) -> Iterator[Box]:
    pen, size = text.x, text.size
    for word in text.words:
        for font, glyphs in word.runs:
            unit = size / font.em
            for glyph in glyphs:
                ink = font.shaper.get_glyph_extents(glyph.id)
                if ink and ink.width:
                    x = pen + glyph.x * size + ink.x_bearing * unit
                    y = text.y - glyph.y * size - ink.y_bearing * unit
                    box = Box(x, y, ink.width * unit, -ink.height * unit)
                    yield box.inset(min(_GRAZE * size, box.width / 4, box.height / 4))
                pen += glyph.advance * size
