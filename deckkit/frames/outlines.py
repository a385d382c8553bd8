"""Outlines of rectangles, circles, lines and a theme's own shapes."""

import math
import re
from functools import lru_cache

from deckkit.core.units import Size
from deckkit.frames import Box, Outline

# How far along its tangent a Bézier's handle goes to make a quarter circle.
_HANDLE = 0.5523
_CLOSE = ("Z", ())


def polyline(*points: tuple[float, float]) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(*points: tuple[float, float]) -> Outline:
    return (*polyline(*points), _CLOSE)


@lru_cache(256)
def rectangle(box: Box, radius: float = 0) -> Outline:
    # The cache takes 0, 0.0 and -0.0 for one key, but a frame's digest tells them apart. Adding 0.0
    # makes them alike, so that a digest does not depend on which was asked for first.
    left, top, right, bottom = box.x + 0.0, box.y + 0.0, box.right + 0.0, box.bottom + 0.0
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return polygon((left, top), (right, top), (right, bottom), (left, bottom))
    r, h = radius, radius * (1 - _HANDLE)
    return (
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - h, top, right, top + h, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - h, right - h, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + h, bottom, left, bottom - h, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + h, left + h, top, left + r, top)),
        _CLOSE,
    )


def arc(x: float, y: float, radius: float, start: int, stop: int) -> list[tuple[float, float]]:
    """Points along an arc, between angles in degrees clockwise from three o'clock."""
    angles = (math.radians(start + (stop - start) * step / 24) for step in range(25))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def size_of(outline: Outline) -> Size:
    """The size of the box round all of an outline's points."""
    numbers = [number for _, at in outline for number in at]
    xs, ys = numbers[::2], numbers[1::2]
    return Size(max(xs) - min(xs), max(ys) - min(ys))


def square_in(box: Box) -> Box:
    side = min(box.width, box.height)
    return box.centred(side, side)


def circle(box: Box) -> Outline:
    return rectangle(square_in(box), max(box.width, box.height))


def trim(shape: str, size: Size) -> Outline:
    """The line along which a piece of this shape is cut."""
    return of_shape(shape, Box(0, 0, *size))


def of_shape(shape: str, box: Box) -> Outline:
    if shape == "hexagon":
        return hexagon(box)
    return circle(box) if shape == "round" else rectangle(box)


def hexagon(box: Box) -> Outline:
    """The largest regular hexagon in a box. It has a corner at the top only if the box is tall."""
    radius = min(max(box.width, box.height) / 2, min(box.width, box.height) / math.sqrt(3))
    x, y, _, _ = box.centred(0, 0)
    first = 30 if box.height > box.width else 0
    angles = (math.radians(first + 60 * corner) for corner in range(6))
    return polygon(*((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles))


def traced(path: str, box: Box, mirror: bool = False) -> Outline:
    """The outline of a path that is written for a square of 100 by 100, stretched over `box`."""
    across, down = box.width / 100, box.height / 100
    left = box.x
    if mirror:
        left, across = box.right, -across
    steps, numbers = _read_path(path)
    top, moved = box.y, list(numbers)
    moved[::2] = [left + x * across for x in numbers[::2]]
    moved[1::2] = [top + y * down for y in numbers[1::2]]
    points = tuple(moved)
    return tuple([(kind, points[own]) for kind, own in steps])


@lru_cache(1024)
def _read_path(path: str) -> tuple[list[tuple[str, slice]], list[float]]:
    """Each step's kind, with its slice of the path's numbers; and those numbers."""
    steps, numbers = [], list[float]()
    for kind, written in re.findall(r"([MLCZ])([^MLCZ]*)", path):
        first = len(numbers)
        numbers += map(float, written.split())
        steps.append((kind, slice(first, len(numbers))))
    return steps, numbers
