"""Putting a picture in a box."""

from deckkit.core.units import INCH
from deckkit.frames import Box, Picture, PictureFile
from deckkit.layout.context import LayoutContext
from deckkit.layout.pictures.files import FEWEST_DPI


def placed(context: LayoutContext, art: PictureFile, box: Box, cover: bool) -> Picture:
    """The picture, centred, as large as fits in `box`; or with `cover`, as small as fills it."""
    width, height = art.size
    scale = (max if cover else min)(box.width / width, box.height / height)
    if art.kind != "svg" and scale * (FEWEST_DPI - 0.5) > INCH:
        message = f"{art.path.name} would be printed at {INCH / scale:.0f} dpi, and look soft"
        least = " × ".join(f"{side * scale * FEWEST_DPI / INCH:.0f}" for side in art.size)
        context.report(
            art.place.warning("low-resolution", message, f"use one of {least} pixels or more")
        )
    return Picture(art, box.centred(width * scale, height * scale))
