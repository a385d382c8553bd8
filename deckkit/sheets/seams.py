"""Placing pieces that touch, so that no seam shows between them.

A viewer that smooths edges gives each of two neighbours a part of the pixels on their border, and
the paper shows through both. So a piece's bleed is tucked under any later neighbour that hides it.
"""

from collections.abc import Sequence
from functools import lru_cache

from deckkit.core.units import Size
from deckkit.frames import Box, Frame, Item, Outline, Picture, Placed, Shape, Text, outlines
from deckkit.sheets.grid import SLACK
from deckkit.sheets.setup import BACK_BLEED
from deckkit.sheets.sheet import Spot, around, room_round


def seamless(spots: Sequence[Spot]) -> list[Item]:
    """The spots' pieces, placed in order."""
    grounds = [_ground(spot.frame) for spot in spots]
    solid = tuple(spot.window for spot, ground in zip(spots, grounds, strict=True) if ground)
    clips = iter(_clips(solid))
    items: list[Item] = []
    for spot, ground in zip(spots, grounds, strict=True):
        placed = spot.placed()
        if ground and (clip := next(clips)):
            placed = placed._replace(clip=clip)
            # Where bleeds meet, there may be no more art to tuck under, so its ink goes further.
            if isinstance(ground, Shape) and min(room_round(spot.box, spot.window)) > SLACK:
                items.append(Placed(Frame(spot.frame.size, [Shape(clip, ground.fill)]), clip=clip))
        items.append(placed)
    return items


# Every full sheet of a part has the same windows.
@lru_cache(16)
def _clips(windows: tuple[Box, ...]) -> list[Outline | None]:
    return [_tucked(window, windows[after:]) for after, window in enumerate(windows, 1)]


def _tucked(window: Box, later: Sequence[Box]) -> Outline | None:
    """A window's outline, reaching under the later ones that touch it; None if none does."""
    reach, border = window.inset(-BACK_BLEED), window.inset(-SLACK)
    tucks = [
        tuck for other in later if _overlap(border, other) and (tuck := _overlap(reach, other))
    ]
    along = [t for t in tucks if t.width > window.width / 2 or t.height > window.height / 2]
    if not along:
        return None
    boxes, whole = [window, *tucks], around([window, *along])
    corners = [Box(x, y, 0, 0) for x in (whole.x, whole.right) for y in (whole.y, whole.bottom)]
    # Some viewers keep a clip's edges sharp only if it is one rectangle.
    if all(any(box.holds(corner) for box in boxes) for corner in corners):
        return outlines.rectangle(whole)
    return tuple(step for box in boxes for step in outlines.rectangle(box))


def _overlap(first: Box, second: Box) -> Box | None:
    x, y = max(first.x, second.x), max(first.y, second.y)
    width, height = min(first.right, second.right) - x, min(first.bottom, second.bottom) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else None


# Cards share the frame of their art.
@lru_cache(64)
def _ground(frame: Frame) -> Shape | Picture | None:
    """The topmost fill or picture that hides all beneath a frame's trim and bleed."""
    area = _with_bleed(frame.size)
    for item in reversed(frame.items):
        if type(item) is Text:
            continue
        if isinstance(item, Shape) and item.fill and _is_rectangle_round(item.outline, area):
            return item
        if isinstance(item, Picture) and item.box.holds(area) and not item.file.may_be_transparent:
            return item
        if isinstance(item, Placed) and item == Placed(item.frame, clip=item.clip):
            is_whole = not item.clip or _is_rectangle_round(item.clip, area)
            if is_whole and (ground := _ground(item.frame)):
                return ground
    return None


@lru_cache(16)
def _with_bleed(size: Size) -> Box:
    return Box(0, 0, *size).inset(-BACK_BLEED)


def _is_rectangle_round(outline: Outline, area: Box) -> bool:
    if [kind for kind, _ in outline] != ["M", "L", "L", "L", "Z"]:
        return False
    (left, top), (right, other_top), (other_right, bottom), last = (at for _, at in outline[:4])
    upright = (other_top, other_right, last) == (top, right, (left, bottom))
    return upright and Box(left, top, right - left, bottom - top).holds(area)
