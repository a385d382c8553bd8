"""The one pass over a piece's marks: each text is inside the trim, whole, alone and visible.

A text is first judged by its bounds, which is quick and settles nearly all. Only one that is left
in doubt is judged letter by letter.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from deckkit.frames import Ink, PictureFile, inks
from deckkit.frames.regions import Bounds, Point, Polygon, Region, overlap, point_in
from deckkit.layout.legibility.contrasts import (
    ANY_GROUND,
    contrast_at,
    contrast_on,
    reads_anywhere,
    surely_reads,
)
from deckkit.layout.legibility.marks import AreaMark, Mark, TextMark

# How far a letter's ink may stand out sideways from its line, in ems, as italics do.
_OVERHANG = 0.25
# Where in its box each letter is compared with its ground. A rule through it crosses at most three.
_SAMPLES = ((0.5, 0.5), (0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8))
_MOST_SAMPLES_LOST = 3
LOST = 1.25
"""A letter with less contrast than this is not merely hard to read, but missing."""
# The same on a picture, whose grain hides more than a flat ink does.
_LOST_ON_A_PICTURE = 1.5
_FAINT = 2
# A picture that is less opaque than this cannot be made out.
_FAINTEST_PICTURE = 0.03
# With more marks than this, those near a text are found through a grid of cells of this size.
_MOST_UNSORTED, _CELL = 400, 24


class Fault(NamedTuple):
    kind: Literal["outside", "clipped", "covered", "overlap", "contrast"]
    text_mark: TextMark
    other: Mark | None = None
    """The text that it overlaps, or the area that covers it or lies under it."""
    amount: float = 0
    """How far it is outside, in points; or its contrast."""
    detail: str = ""
    """The side where it is outside; or the ink of its ground."""
    is_lost: bool = True
    """False if its contrast only makes it hard to read."""
    is_on_a_picture: bool = False


class MarkedPiece:
    """One side of a piece: its trim, and its marks in the order that they are painted."""

    def __init__(self, trim: Region, marks: Sequence[Mark]) -> None:
        self.trim, self.marks = trim, marks

    def with_more(self, marks: Sequence[Mark]) -> "MarkedPiece":
        return MarkedPiece(self.trim, [*self.marks, *marks])

    def faults(self, first: int = 0) -> Iterator[Fault]:
        """The faults of the texts from the mark at index `first` on."""
        for index, text_mark in self._text_marks(first):
            if not self._is_plainly_clear(index, text_mark):
                yield from self._faults_of(index, text_mark)

    def is_plainly_clear(self, first: int) -> bool:
        """Whether any text would be faultless that kept within the marks from `first` on."""
        return all(self._is_plainly_clear(*numbered) for numbered in self._text_marks(first))

    def has(self, picture: PictureFile) -> bool:
        return any(isinstance(mark, AreaMark) and mark.picture == picture for mark in self.marks)

    def shows(self, picture: PictureFile) -> bool:
        """Whether some of a picture is inside the trim, with no shape over it."""
        for index, area in enumerate(self.marks):
            if isinstance(area, AreaMark) and area.picture == picture:
                if area.opacity < _FAINTEST_PICTURE:
                    continue
                later = (mark for mark in self.marks[index + 1 :] if isinstance(mark, AreaMark))
                over = [m for m in later if m.ink and (m.hides or m.group is area.group)]
                for point in _grid(area, self.trim):
                    if area.covers(point) and not any(other.covers(point) for other in over):
                        return True
        return False

    def _text_marks(self, first: int) -> Iterator[tuple[int, TextMark]]:
        for index in range(first, len(self.marks)):
            if isinstance(mark := self.marks[index], TextMark):
                yield index, mark

    def _is_plainly_clear(self, index: int, text_mark: TextMark) -> bool:
        bounds = text_mark.bounds
        wider = bounds.grown(_OVERHANG * text_mark.size)
        if not all(region.surely_holds(wider) for region in (self.trim, *text_mark.clips)):
            return False
        has_ground = needs_no_ground = reads_anywhere(text_mark)
        under: list[AreaMark] = []
        for at in self._near(bounds):
            mark = self.marks[at]
            if isinstance(mark, TextMark):
                if at < index and mark.bounds.meets(bounds) and not mark.is_set_with(text_mark):
                    return False
            elif (at > index or not has_ground) and mark.may_touch(bounds):
                if at > index:
                    return False
                under.append(mark)
                has_ground = mark.opacity == 1 and mark.surely_covers(bounds)
        return needs_no_ground or surely_reads(text_mark, under)

    def _faults_of(self, index: int, text_mark: TextMark) -> Iterator[Fault]:
        if not text_mark.letters:
            return
        if fault := self._outside(text_mark):
            yield fault
            return
        bounds = text_mark.bounds.grown(_OVERHANG * text_mark.size)
        near = [
            (at, mark) for at in self._near(bounds) if bounds.meets((mark := self.marks[at]).bounds)
        ]
        under = [mark for at, mark in near if at < index and isinstance(mark, AreaMark)]
        is_on_a_letter = False
        for at, mark in near:
            if isinstance(mark, AreaMark):
                if (
                    at > index
                    and mark.hides
                    and any(_hides(mark, letter) for letter in text_mark.letters)
                ):
                    yield Fault("covered", text_mark, mark)
            elif at < index and not mark.is_set_with(text_mark) and _touch(mark, text_mark):
                if (
                    mark.may_overlap
                    or text_mark.may_overlap
                    or _is_ground_or_shadow(mark, text_mark)
                ):
                    is_on_a_letter = True
                elif not _is_watermark(mark, text_mark, under):
                    yield Fault("overlap", text_mark, mark)
        if text_mark.ink and not is_on_a_letter:
            yield from _weakness(text_mark, under)
        elif text_mark.opacity < 1:
            # A letter may be a good ground, but none makes up for too little opacity.
            ratio, ground = max(contrast_on(text_mark, ground) for ground in ANY_GROUND)
            if ratio < LOST:
                yield Fault("contrast", text_mark, None, ratio, ground)

    def _outside(self, text_mark: TextMark) -> Fault | None:
        points = [point for letter in text_mark.letters for point in letter]
        ink = Bounds.of(points)
        doubtful = () if self.trim.surely_holds(ink) else points
        if strays := [point for point in doubtful if not self.trim.contains(point)]:
            x, y = furthest = max(strays, key=self.trim.distance)
            left, top, right, bottom = self.trim.bounds
            past = {"left": left - x, "top": top - y, "right": x - right, "bottom": y - bottom}
            side = max(past, key=past.__getitem__)
            return Fault("outside", text_mark, None, self.trim.distance(furthest), side)
        for clip in text_mark.clips:
            if not clip.surely_holds(ink) and not all(map(clip.contains, points)):
                return Fault("clipped", text_mark)
        return None

    def _near(self, bounds: Bounds) -> Sequence[int]:
        """The indexes of the marks that may meet `bounds`, the topmost first."""
        if len(self.marks) <= _MOST_UNSORTED:
            return range(len(self.marks) - 1, -1, -1)
        found = {at for cell in self._cells(bounds) for at in self._marks_by_cell[cell]}
        return sorted(found, reverse=True)

    @cached_property
    def _marks_by_cell(self) -> dict[tuple[int, int], list[int]]:
        found = defaultdict(list)
        for at, mark in enumerate(self.marks):
            for cell in self._cells(mark.bounds):
                found[cell].append(at)
        return found

    def _cells(self, bounds: Bounds) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (
            math.floor(n / _CELL) for n in _common(bounds, self.trim.bounds)
        )
        return product(range(left, right + 1), range(top, bottom + 1))


def _contrast(ink: Ink | None, ground: Ink | None) -> float:
    """An icon's colours are not known, so it is taken to read with anything."""
    return inks.contrast(ink, ground) if ink and ground else math.inf


def _samples(letter: Polygon) -> list[Point]:
    return [point_in(letter, *shares) for shares in _SAMPLES]


def _hides(area: AreaMark, letter: Polygon) -> bool:
    return sum(map(area.covers, _samples(letter))) > _MOST_SAMPLES_LOST


def _touch(first: TextMark, second: TextMark) -> bool:
    ones = [(Bounds.of(letter), letter) for letter in first.letters]
    for letter in second.letters:
        bounds = Bounds.of(letter)
        if any(bounds.meets(other) and overlap(letter, one) for other, one in ones):
            return True
    return False


def _is_ground_or_shadow(lower: TextMark, upper: TextMark) -> bool:
    """Whether a text is set on one large sign, such as a star, or on its own shadow."""
    is_paler = lower.ink != upper.ink or lower.opacity < upper.opacity
    if lower.words == upper.words and lower.size == upper.size and is_paler:
        # The same words, turned another way, may have the same bounds.
        apart = math.dist(_middle(lower.letters[0]), _middle(upper.letters[0]))
        return apart < 0.15 * upper.size
    is_sign = len(lower.letters) == 1 and not lower.words.strip().isalnum()
    is_large = lower.size >= 1.5 * upper.size
    return is_sign and is_large and _contrast(lower.ink, upper.ink) >= inks.READABLE


def _is_watermark(lower: TextMark, upper: TextMark, under: Sequence[AreaMark]) -> bool:
    is_large = lower.size >= 1.5 * upper.size
    return is_large and contrast_at(lower, _middle(lower.letters[0]), under).ratio < _FAINT


def _middle(letter: Polygon) -> Point:
    return point_in(letter, 0.5, 0.5)


def _weakness(text_mark: TextMark, under: Sequence[AreaMark]) -> Iterator[Fault]:
    """A fault if any letter is lost in its ground, or a quarter of them are hard to read.

    A picture's tones are known only roughly, so there half of the letters must be lost.
    """
    faults = []
    for letter in text_mark.letters:
        found = [contrast_at(text_mark, point, under) for point in _samples(letter)]
        ratio, ink, area, pictured = sorted(found, key=lambda each: each.ratio)[_MOST_SAMPLES_LOST]
        if ratio < inks.READABLE:
            is_lost = ratio < (_LOST_ON_A_PICTURE if pictured else LOST)
            faults.append(Fault("contrast", text_mark, area, ratio, ink, is_lost, pictured))
    if 2 * sum(fault.is_lost for fault in faults) < len(text_mark.letters):
        faults = [f._replace(is_lost=False) if f.is_on_a_picture else f for f in faults]
    worst = min(faults, key=lambda fault: (not fault.is_lost, fault.amount), default=None)
    if worst and (worst.amount < LOST or 4 * len(faults) >= len(text_mark.letters)):
        yield worst


def _common(*bounds: Bounds) -> Bounds:
    lefts, tops, rights, bottoms = zip(*bounds, strict=True)
    return Bounds(max(lefts), max(tops), min(rights), min(bottoms))


def _grid(area: AreaMark, trim: Region) -> Iterator[Point]:
    """Points that are spread over what can be seen of an area, starting from its middle."""
    left, top, right, bottom = _common(area.bounds, trim.bounds, *(c.bounds for c in area.clips))
    if left < right and top < bottom:
        for across, down in product((0.5, 0.3, 0.7, 0.15, 0.85, 0.03, 0.97), repeat=2):
            yield left + across * (right - left), top + down * (bottom - top)
