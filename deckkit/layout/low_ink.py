"""What a box is painted with under --low-ink, when its theme does not say.

Grounds become outlines, and whatever was light on a dark ground becomes dark on the paper.
"""

from collections.abc import Callable
from typing import NamedTuple

from deckkit.deck.nodes import Table
from deckkit.layout import inks
from deckkit.layout.frames import Box, Ink
from deckkit.units import MM

_OUTLINE = 0.28
# Anything thinner than this is a rule, not a ground.
_THIN = 0.8 * MM
_PALE = 1.3
_SEEN_IN_GREY = 2


class Paints(NamedTuple):
    fill: Ink | None
    stroke: Ink | None
    line: float
    dash: float


def outlined(
    spec: Table, box: Box, usual: Paints, solid: Callable[[str], Ink], dark: Ink
) -> Paints:
    """`solid` gives the ink that a key names, without any `on` or tint."""

    def seen(key: str) -> Ink:
        return dark if inks.contrast(solid(key), inks.PAPER) < _PALE else solid(key)

    stroke = seen("stroke") if usual.stroke else None
    if not usual.fill or min(box.width, box.height) < _THIN:
        return usual._replace(stroke=stroke)
    if "path" in spec or spec.get("shape", "circle") not in ("rectangle", "circle"):
        if spec["fill"].endswith("%") and inks.contrast(usual.fill, inks.PAPER) < _PALE:
            return usual._replace(fill=None, stroke=None)
        if inks.contrast(fill := seen("fill"), inks.PAPER) < _SEEN_IN_GREY:
            return Paints(fill, dark, 0.2, 0)
        return usual._replace(fill=fill, stroke=stroke)
    # White rather than nothing, since a ground may be there to hide a pattern.
    if stroke or spec.get("bleed") or inks.contrast(solid("fill"), inks.PAPER) < _PALE:
        return usual._replace(fill=inks.PAPER, stroke=stroke)
    return Paints(inks.PAPER, solid("fill"), _OUTLINE, 0)


def readable(ink: Ink, dark: Ink) -> Ink:
    return ink if inks.contrast(ink, inks.PAPER) >= 4.5 else dark
