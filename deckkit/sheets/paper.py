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


class Margins(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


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
