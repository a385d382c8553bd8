"""Putting a picture in a box."""

from deckkit.core.focus import Focus
from deckkit.core.units import INCH, Size
from deckkit.frames import Box, Picture, PictureFile
from deckkit.layout.context import LayoutContext
from deckkit.layout.pictures.files import FEWEST_DPI, picture_name

# Just over a third, which is what a square takes from a camera's 3:2 photo.
_MOST_LOST = 0.34


def placed(
    context: LayoutContext,
    art: PictureFile,
    box: Box,
    cover: bool,
    focus: Focus | None = None,
    trim: Size | None = None,
) -> Picture:
    """The picture, centred, as large as fits in `box`; or with `cover`, as small as fills it.

    A crop is centred as near as it can be to the focus of the picture's card, or else to `focus`.
    `trim` is the size of the face, beyond which `box` is only bleed.
    """
    if art.emoji:
        # It has no ground to fill a box with, so it is always whole, and clear of the bleed.
        cover, box = False, _within(box, trim) if trim else box
    width, height = art.size
    scale = (max if cover else min)(box.width / width, box.height / height)
    if not art.is_vector and scale * (FEWEST_DPI - 0.5) > INCH:
        _warn_of_softness(context, context.first_named(art), scale)
    drawn = box.centred(width * scale, height * scale)
    if not cover:
        return Picture(art, drawn)
    seen = _within(box, trim) if trim else box
    if focus := art.focus or focus:
        x = _start(box.x, box.width, drawn.width, seen.x + seen.width / 2, focus[0])
        y = _start(box.y, box.height, drawn.height, seen.y + seen.height / 2, focus[1])
        return Picture(art, drawn._replace(x=x, y=y))
    # A theme's own pictures were chosen for their boxes.
    if art.card_id:
        warn_of_loss(context, art, Size(seen.width, seen.height))
    return Picture(art, drawn)


def _start(start: float, room: float, length: float, middle: float, per_cent: float) -> float:
    """Where a picture starts along one axis, with its focus near `middle` and no gap at an end."""
    return min(start, max(start + room - length, middle - length * per_cent / 100))


def _within(box: Box, trim: Size) -> Box:
    x, y = max(0, box.x), max(0, box.y)
    width, height = min(trim.width, box.right) - x, min(trim.height, box.bottom) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else box


def _warn_of_softness(context: LayoutContext, art: PictureFile, scale: float) -> None:
    message = f"{art.path.name} would be printed at {INCH / scale:.0f} dpi, and look soft"
    least = " × ".join(f"{side * scale * FEWEST_DPI / INCH:.0f}" for side in art.size)
    hint = f"use one of {least} pixels or more"
    context.report(art.place.warning("low-resolution", message, hint))


def warn_of_loss(context: LayoutContext, art: PictureFile, seen: Size, cure: str = "") -> None:
    """Warn if filling `seen` loses much of a picture. `cure` is for one that is no card's own."""
    wideness = art.size[0] / art.size[1] / (seen.width / seen.height)
    lost = 1 - min(wideness, 1 / wideness)
    if lost <= _MOST_LOST:
        return
    edges, example = ("sides", "left") if wideness > 1 else ("top and bottom", "top")
    name = picture_name(art.path, art.card_id)
    message = f"{name} is cropped to fill its box, and loses {lost:.0%} from its {edges}"
    owner = "the card" if context.deck.cards_take_focus else "its box in the theme"
    hint = (
        f"say what to keep by giving {owner} focus: centre, focus: {example} or focus: 30% 20%;"
        " or show it whole, with art_fit: contain in the theme, or fit: contain on its box"
    )
    context.report(art.place.warning("cropped", message, cure or hint))
