"""Taking the transparency out of a page, for a press.

What is see-through on one flat ink is painted in the inks that result, and so stays sharp. On
anything else, it is merged with what lies beneath into a picture.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from deckkit.core.units import Size
from deckkit.frames import Box, Frame, Ink, Item, Picture, Placed, Shape, Text, TextOutline, inks
from deckkit.frames.digests import FrameDigests
from deckkit.frames.emoji import with_each_emoji
from deckkit.frames.regions import UNMOVED, Bounds, Region, Transform, corners
from deckkit.pdf.extents import extent, extent_of_all
from deckkit.text.emoji import Emoji

# Bounds that are shared, as by two boxes that both bleed, may differ by this much.
_ROUNDING = 0.01
# Room in a merged picture for the smoothing of its edges, in points.
_MARGIN = 0.5


class SeeThroughPart(NamedTuple):
    """Something see-through that is to become a picture, in its own frame's coordinates."""

    frame: Frame
    opacity: float
    beneath: Frame
    box: Box
    scale: float
    """How much larger than its frame it is printed."""


class _Surroundings(NamedTuple):
    """What surrounds a frame, in its own coordinates."""

    beneath: Sequence[Item]
    seen: Bounds
    scale: float


class Flattener:
    def __init__(self) -> None:
        self.see_through_parts: dict[Frame, SeeThroughPart] = {}
        """How to paint each frame that is still see-through in a flattened page."""
        self._digests = FrameDigests()
        self._shared: dict[object, Frame] = {}
        self._any_see_through = cache(self._search)

    def page(self, frame: Frame) -> Frame:
        if not self._has_opacity(frame):
            return frame
        return self._flat(frame, _Surroundings((), Bounds(0, 0, *frame.size), 1))

    def _has_opacity(self, frame: Frame) -> bool:
        return self._any_see_through(frame) if frame.shared else self._search(frame)

    def _search(self, frame: Frame) -> bool:
        return any(
            isinstance(item, Placed) and (item.opacity < 1 or self._has_opacity(item.frame))
            for item in frame.items
        )

    def _flat(self, frame: Frame, around: _Surroundings) -> Frame:
        earlier = [(item, extent(item)) for item in around.beneath]
        items: list[Item] = []
        for item in frame.items:
            bounds = extent(item)
            if not isinstance(item, Placed) or (
                item.opacity == 1 and not self._has_opacity(item.frame)
            ):
                items.append(item)
            elif item.opacity and bounds and (seen := bounds.within(around.seen)):
                near = seen.grown(_MARGIN)
                beneath = [other for other, reach in earlier if reach and reach.meets(near)]
                items.append(self._flat_placed(item, _Surroundings(beneath, seen, around.scale)))
            earlier.append((item, bounds))
        return Frame(frame.size, items, frame.shared)

    def _flat_placed(self, placed: Placed, outer: _Surroundings) -> Placed:
        back = UNMOVED.inside(placed).inverse
        around = _Surroundings(
            [back.placed(outer.beneath)] if outer.beneath else [],
            Bounds.of(back.points(corners(outer.seen.box))),
            outer.scale * placed.scale,
        )
        frame = placed.frame
        if placed.opacity < 1:
            ground = _flat_ink(outer.beneath, outer.seen.grown(-_ROUNDING), inks.PAPER)
            if not ground or _has_picture(frame):
                return self._merged(placed, around)
            frame = _mixed(frame, placed.opacity, ground)
        if not frame.shared:
            return placed._replace(frame=self._flat(frame, around), opacity=1)
        beneath = self._digests.of(Frame(Size(0, 0), around.beneath), remember=False)
        key = (frame, beneath, *(round(n, 2) for n in (*around.seen, around.scale)))
        if key not in self._shared:
            self._shared[key] = self._flat(frame, around)
        return placed._replace(frame=self._shared[key])

    def _merged(self, placed: Placed, around: _Surroundings) -> Placed:
        frame = Frame(placed.frame.size, placed.frame.items)
        own = extent_of_all(frame.items) or around.seen
        box = (own.within(around.seen) or own).grown(_MARGIN).box
        beneath = Frame(Size(0, 0), around.beneath)
        self.see_through_parts[frame] = SeeThroughPart(
            frame, placed.opacity, beneath, box, around.scale
        )
        return placed._replace(frame=frame)


def _flat_ink(
    items: Iterable[Item], area: Bounds, ink: Ink | None, transform: Transform = UNMOVED
) -> Ink | None:
    """The one ink that all of an area has, once items are painted over `ink`; or else None."""
    for item in items:
        bounds = extent(item)
        if not bounds or not Bounds.of(transform.points(corners(bounds.box))).meets(area):
            continue
        if isinstance(item, Placed):
            over = _flat_ink(item.frame.items, area, ink, transform.inside(item))
            if item.opacity < 1:
                over = inks.mixed(over, item.opacity, ink) if over and ink else None
            is_whole = not item.clip or Region(item.clip, transform).surely_holds(area)
            ink = over if is_whole or over == ink else None
        elif isinstance(item, Shape):
            stroke = item.line * transform.scale / 2 if item.stroke else 0
            is_inside = Region(item.outline, transform).surely_holds(area.grown(stroke))
            ink = (item.fill or ink) if is_inside and not item.gradient else None
        else:
            ink = None
    return ink


def _has_picture(frame: Frame) -> bool:
    return any(
        (isinstance(item, Picture) and not item.file.emoji)
        or (isinstance(item, Placed) and _has_picture(item.frame))
        for item in frame.items
    )


def _mixed(frame: Frame, opacity: float, ground: Ink) -> Frame:
    """A frame with no picture files, in the inks that it shows with this opacity on a ground."""

    def mix(ink: Ink) -> Ink:
        return inks.tint(ink, opacity, ground)

    def fade(emoji: Emoji, _: Box) -> Emoji:
        return emoji._replace(fades=(*emoji.fades, (opacity, ground)))

    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Placed):
            items.append(item._replace(frame=_mixed(item.frame, opacity, ground)))
        elif isinstance(item, Shape):
            fill, stroke = (ink and mix(ink) for ink in (item.fill, item.stroke))
            if gradient := item.gradient:
                gradient = gradient._replace(inks=tuple(map(mix, gradient.inks)))
            items.append(item._replace(fill=fill, stroke=stroke, gradient=gradient))
        elif isinstance(item, TextOutline):
            items.append(item._replace(ink=mix(item.ink)))
        else:
            faded = with_each_emoji(item, fade)
            items.append(faded._replace(ink=mix(faded.ink)) if isinstance(faded, Text) else faded)
    return Frame(frame.size, items)
