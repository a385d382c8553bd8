"""What a theme's box is painted with, usually and under --low-ink."""

from typing import NamedTuple

from deckkit.core.problems import DeckError, quoted, suggest
from deckkit.core.units import MM
from deckkit.deck.colours import full_hex
from deckkit.frames import Box, Ink, inks
from deckkit.layout.context import LayoutContext, Values
from deckkit.yamlfile.nodes import Table

_OUTLINE = 0.28
# Anything thinner than this is a rule, not a ground.
_THIN = 0.8 * MM
_PALE, _SEEN_IN_GREY, _READ_EASILY = 1.3, 2, 4.5


class Paints(NamedTuple):
    fill: Ink | None
    stroke: Ink | None
    line: float
    dash: float


def is_ground(spec: Table) -> bool:
    return "path" not in spec and spec.get("shape", "circle") in ("rectangle", "circle")


class PaintChooser:
    def __init__(self, context: LayoutContext) -> None:
        self.palette = context.palette
        self.low_ink = context.options.low_ink

    def paints(self, spec: Table, box: Box, values: Values) -> Paints:
        own = spec.table("low_ink") if self.low_ink and "low_ink" in spec else spec
        fill, stroke = self.paint(own, "fill", values), self.paint(own, "stroke", values)
        paints = Paints(fill, stroke, own.get("line", 0.25), own.get("dash", 0))
        return self._outlined(spec, box, paints, values) if self.low_ink and own is spec else paints

    def text_ink(self, spec: Table, values: Values) -> Ink:
        ink = self.paint(spec, "ink", values) or self.palette["ink"]
        if not self.low_ink:
            return ink
        return self.paint(spec.table("low_ink"), "ink", values) or _or(
            ink, _READ_EASILY, self._dark
        )

    def paint(self, spec: Table, key: str, values: Values) -> Ink | None:
        if key not in spec:
            return None
        words, ink = spec[key].split(), self._solid(spec, key, values)
        if words[-1].endswith("%"):
            ink = inks.tint(ink, min(100, int(words.pop()[:-1])) / 100, self.palette["paper"])
        return (
            inks.readable_on(ink, self.palette["paper"], self.palette["ink"]) if words[1:] else ink
        )

    def _solid(self, spec: Table, key: str, values: Values) -> Ink:
        """The ink that is named, without any `on` or tint."""
        name = [word for word in spec[key].split() if not word.endswith("%")][-1]
        if name == "colour":
            return str(values.get("colour", self.palette["accent"]))
        if name[0] != "#" and name not in self.palette:
            message, hint = (
                f"the theme has no ink called {quoted(name)}",
                suggest(name, ["colour", *self.palette]),
            )
            raise DeckError([spec.at(key).error("unknown-name", message, hint)])
        return self.palette.get(name) or full_hex(name)

    @property
    def _dark(self) -> Ink:
        return _or(self.palette["ink"], _READ_EASILY, inks.BLACK)

    def _outlined(self, spec: Table, box: Box, usual: Paints, values: Values) -> Paints:
        """Grounds become outlines, and what was light on a dark ground turns dark on the paper."""
        stroke = (
            _or(self._solid(spec, "stroke", values), _PALE, self._dark) if usual.stroke else None
        )
        if not usual.fill or min(box.width, box.height) < _THIN:
            return usual._replace(stroke=stroke)
        solid = self._solid(spec, "fill", values)
        if is_ground(spec):
            # White rather than nothing, since a ground may be there to hide a pattern.
            if stroke or spec.get("bleed") or inks.contrast(solid, inks.PAPER) < _PALE:
                return usual._replace(fill=inks.PAPER, stroke=stroke)
            return Paints(inks.PAPER, solid, _OUTLINE, 0)
        if spec["fill"].endswith("%") and inks.contrast(usual.fill, inks.PAPER) < _PALE:
            return usual._replace(fill=None, stroke=None)
        if inks.contrast(fill := _or(solid, _PALE, self._dark), inks.PAPER) < _SEEN_IN_GREY:
            return Paints(fill, self._dark, 0.2, 0)
        return usual._replace(fill=fill, stroke=stroke)


def _or(ink: Ink, contrast: float, otherwise: Ink) -> Ink:
    return ink if inks.contrast(ink, inks.PAPER) >= contrast else otherwise
