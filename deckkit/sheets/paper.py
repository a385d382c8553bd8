"""Paper sizes."""

from typing import NamedTuple

from deckkit.core.problems import Refusal, listed, nearest, quoted
from deckkit.core.units import MM, Size, mm, parse_size

PAPERS = {
    "a5": mm(148, 210),
    "a4": mm(210, 297),
    "letter": mm(215.9, 279.4),
    "legal": mm(215.9, 355.6),
    "tabloid": mm(279.4, 431.8),
    "a3": mm(297, 420),
}
_SHORTEST, _LONGEST = 50, 2000


class Paper(NamedTuple):
    key: str
    """The paper's name as it is written in a file name."""
    name: str
    size: Size

    @property
    def is_landscape(self) -> bool:
        return self.size.width > self.size.height


class Margins(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def as_typed(self) -> tuple[float, ...]:
        """The lengths that `--margin` takes: one for all, or four, clockwise from the top."""
        return (self.top,) if len({*self}) == 1 else (self.top, self.right, self.bottom, self.left)


def find_paper(text: str) -> Paper:
    key = text.strip().lower()
    if key in PAPERS:
        return Paper(key, key.capitalize(), PAPERS[key])
    if not (size := parse_size(key, {})):
        near = nearest(key, PAPERS) if len(key) > 2 else None
        hint = f"did you mean {near}?" if near else f"use {listed([*PAPERS, '200x300mm'])}"
        raise Refusal(f"{quoted(text)} is not a paper size", hint)
    if min(size) < _SHORTEST * MM - 1e-6 or max(size) > _LONGEST * MM + 1e-6:
        hint = f"each side must be {_SHORTEST} to {_LONGEST:,} mm; for inches write 8.5x11in"
        raise Refusal(f"paper of {size} cannot be used", hint)
    return Paper(str(size).replace(" × ", "x").removesuffix(" mm"), str(size), size)
