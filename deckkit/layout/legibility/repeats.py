"""Whether each repeat of a box can be seen, where a card's number says how many there are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple

from deckkit.core.problems import Place
from deckkit.frames import Frame, Ink, Item, Placed, inks
from deckkit.frames.regions import Bounds, Point, Region
from deckkit.layout.context import Values
from deckkit.layout.legibility.contrasts import blended, layers_at
from deckkit.layout.legibility.faults import LOST, MarkedPiece
from deckkit.layout.legibility.marks import AreaMark, Owner, Owners, marks
from deckkit.theme.boxes import BoxSpec

REPEATS = "(repeats)"
"""Among a box's values, the repeats that it is a part of."""

Cause = Literal["undrawn", "outside", "clipped", "covered", "contrast"]

_GRIDS, _FEWEST_POINTS = (5, 16, 48), 6
_POINTS_ON_A_STROKE = 12
# Icons may overlap, as a pile of coins does, and still be counted.
_LEAST_SEEN, _MOST_CUT_OFF = 1 / 4, 1 / 5
# Inks of one lightness are told apart if their red, green or blue differs by this much.
_OTHER_HUE = 0.12


@dataclass
class Repeat:
    """What was drawn for one of a box's repeats."""

    items: list[Item] = field(default_factory=list)
    texts: list[Owner] = field(default_factory=list)


class RepeatRow(NamedTuple):
    """A box that repeats as often as the field `key` says."""

    key: str
    spec: BoxSpec
    repeats: list[Repeat]


class Loss(NamedTuple):
    cause: Cause
    other: AreaMark | None = None
    """The area that covers it."""
    ground: Ink = ""


class RepeatLog:
    """Gathers the rows of a face while it is drawn."""

    def __init__(self) -> None:
        self.rows: dict[tuple[Place, str], RepeatRow] = {}

    def entries(self, spec: BoxSpec, key: str, count: int, values: Values) -> list[Values]:
        """The values of each repeat. A stack asks more than once, to measure the box."""
        if spec.pattern:
            return [{}] * count
        fresh = RepeatRow(key, spec, [Repeat() for _ in range(count)])
        row = self.rows.setdefault((spec.place, key), fresh)
        return [{REPEATS: [*values.get(REPEATS, ()), repeat]} for repeat in row.repeats]

    def note(self, values: Values, items: Sequence[Item], texts: Sequence[Owner]) -> None:
        """Note what a box with these values has drawn."""
        for repeat in values.get(REPEATS, ()):
            repeat.items += items
            repeat.texts += texts


def lost_repeats(
    log: RepeatLog, art: Frame, owners: Owners, piece: MarkedPiece
) -> list[tuple[RepeatRow, list[Loss]]]:
    """Each row that has any repeats, with the loss of each that cannot be seen."""
    if not (rows := [row for row in log.rows.values() if row.repeats]):
        return []
    visibility = _Visibility(art, owners, piece)
    found = []
    for row in rows:
        # If only some draw nothing, a `when` has left those out on purpose.
        drawn = [repeat for repeat in row.repeats if repeat.items or repeat.texts] or row.repeats
        found.append((row, [loss for repeat in drawn if (loss := visibility.loss(repeat))]))
    return found


class _Visibility:
    def __init__(self, art: Frame, owners: Owners, piece: MarkedPiece) -> None:
        self.piece = piece
        every = marks(art.items, owners, every_stroke=True)
        self.areas = [mark for mark in every if isinstance(mark, AreaMark)]
        self.indexes = defaultdict[int, list[int]](list)
        for index, area in enumerate(self.areas):
            self.indexes[id(area.item)].append(index)

    def loss(self, repeat: Repeat) -> Loss | None:
        """Why a repeat cannot be seen; None if any part of it can."""
        own = sorted(index for item in _flat(repeat.items) for index in self.indexes[id(item)])
        losses = []
        for index in own:
            if not (loss := self._loss_of_area(index, own)):
                return None
            losses.append(loss)
        if repeat.texts:
            # Any other fault of a text is an error already.
            faults = (fault for fault in self.piece.faults() if fault.kind == "contrast")
            lost = next(
                (f for f in faults if f.is_lost and f.text_mark.owner in repeat.texts), None
            )
            return Loss("contrast", ground=lost.detail) if lost else None
        return losses[0] if losses else Loss("undrawn")

    def _loss_of_area(self, index: int, own: Sequence[int]) -> Loss | None:
        area, trim = self.areas[index], self.piece.trim
        near = [
            (at, other)
            for at, other in reversed(list(enumerate(self.areas)))
            if other.may_touch(area.bounds)
        ]
        over = [other for at, other in near if at > index and at not in own]
        others = [other for at, other in near if at not in own]
        if not over and _is_plainly_seen(area, others, trim):
            return None
        points = list(_points(area))
        if isinstance(area.owner, BoxSpec) and area.owner.bleed:
            points = list(filter(trim.contains, points)) or points
        if not points:
            return Loss("undrawn")
        if sum(not trim.contains(point) for point in points) > _MOST_CUT_OFF * len(points):
            return Loss("outside")
        every = [other for _, other in near]
        losses = [loss for point in points if (loss := _loss_at(point, area, every, others, over))]
        if len(points) - len(losses) >= _LEAST_SEEN * len(points):
            return None
        ((cause, _),) = Counter(loss.cause for loss in losses).most_common(1)
        return next(loss for loss in losses if loss.cause == cause)


def _loss_at(
    point: Point,
    area: AreaMark,
    every: Sequence[AreaMark],
    others: Sequence[AreaMark],
    over: Sequence[AreaMark],
) -> Loss | None:
    """Why an area is lost at a point; None if the card would look different without it."""
    if not area.covers(point):
        return Loss("clipped")
    layers, ground = layers_at(point, every), blended(layers_at(point, others))
    if _differ(blended(layers), ground) or any(layer.ink is None for layer in layers):
        return None
    if layers and layers[0].area in over:
        return Loss("covered", layers[0].area)
    return Loss("contrast", ground=ground)


def _is_plainly_seen(area: AreaMark, under: Sequence[AreaMark], trim: Region) -> bool:
    """Whether an area surely shows. It is quick, and may wrongly say no."""
    bounds = area.bounds
    if area.picture or area.opacity < 1 or not min(area.region.bounds.box[2:]):
        return False
    if not all(region.surely_holds(bounds) for region in (trim, *area.clips)):
        return False
    grounds: list[Ink] = []
    for other in under:
        if other.picture or other.opacity < 1:
            return False
        grounds += other.inks
        if other.surely_covers(bounds):
            break
    else:
        grounds.append(inks.PAPER)
    return all(_differ(ink, ground) for ink in area.inks for ground in grounds)


def _differ(first: Ink, second: Ink) -> bool:
    pairs = zip(inks.channels(first), inks.channels(second), strict=True)
    return inks.contrast(first, second) >= LOST or any(abs(a - b) >= _OTHER_HUE for a, b in pairs)


def _points(area: AreaMark) -> Iterator[Point]:
    """Points that are spread over an area's own ink."""
    if area.line:
        edges = area.region.edges
        yield from (start for start, _ in edges[:: max(1, len(edges) // _POINTS_ON_A_STROKE)])
        return
    bounds: Bounds | None = area.bounds
    if area.picture and area.clips:
        # A picture that fills its box is larger than the box.
        bounds = area.bounds.within(area.clips[-1].bounds)
    if not bounds:
        return
    x, y, width, height = bounds.box
    # A fine shape, such as a thin ring, may slip between the points of a coarse grid.
    for count in _GRIDS:
        shares = [(step + 0.5) / count for step in range(count)]
        grid = ((x + across * width, y + down * height) for across, down in product(shares, shares))
        inside = [point for point in grid if area.region.contains(point)]
        if area.picture and area.opacity:
            inside = [point for point in inside if area.paint_at(point)[1] > area.opacity / 4]
        if len(inside) >= _FEWEST_POINTS or count == _GRIDS[-1]:
            yield from inside
            return


def _flat(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield from _flat(item.frame.items) if isinstance(item, Placed) else (item,)
