"""A PDF's name says what differs from the full kit, so that a partial print never replaces it."""

import os
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from deckkit.core.units import MM
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.setup import PageSetup

_LONGEST_DIFFERENCE = 80


def pdf_stem(deck_id: str, contents: Sequence[str], setup: PageSetup, has_box: bool) -> str:
    """`contents` are the words for which parts and cards are printed, if not the usual ones."""
    words = "-".join([*contents, *_differences(setup, has_box)])
    safe = re.sub(r"[^\w.-]+", "_", words)[:_LONGEST_DIFFERENCE]
    if safe != words:
        safe += "-" + sha256(words.encode(errors="replace")).hexdigest()[:6]
    return "-".join(filter(None, (deck_id, setup.paper.key, safe)))


def unused_change_word(
    folder: Path, deck_id: str, contents: Sequence[str], setup: PageSetup, has_box: bool
) -> str:
    """`changed-1`, or the first such word that names no PDF yet.

    An earlier PDF of changes may not be on paper yet, and no later one repeats what it holds.
    """

    def is_free(word: str) -> bool:
        stem = folder / pdf_stem(deck_id, [*contents, word], setup, has_box)
        return not any(os.path.lexists(f"{stem}{side}.pdf") for side in ("", "-fronts", "-backs"))

    return next(filter(is_free, (f"changed-{number}" for number in count(1))))


def _differences(setup: PageSetup, has_box: bool) -> Iterator[str]:
    usual = PageSetup(setup.paper)
    if setup.paper.is_landscape and setup.paper.key in PAPERS:
        yield "landscape"
    if setup.stock:
        yield setup.stock.key
    if setup.layout != usual.layout:
        yield setup.layout
    if setup.flip != usual.flip:
        yield setup.flip
    if setup.reverse_backs:
        yield "reversed"
    if setup.cut_file:
        yield "machine"
    if setup.low_ink:
        yield "low-ink"
    if setup.blanks:
        yield "blanks"
    if setup.size:
        yield _in_mm(*setup.size).replace("_", "x")
    if setup.bleed is not None:
        yield f"bleed{_in_mm(setup.bleed)}"
    if setup.gap:
        yield f"gap{_in_mm(setup.gap)}"
    if setup.marks != usual.marks:
        yield f"marks-{setup.marks}"
    if setup.margins != usual.margins:
        yield f"margin{_in_mm(*setup.margins.as_typed)}"
    if any(setup.back_offset):
        yield f"offset{_in_mm(*setup.back_offset)}"
    if any(setup.nudge):
        yield f"nudge{_in_mm(*setup.nudge)}"
    if has_box and (thickness := setup.thickness) != usual.thickness:
        yield thickness if isinstance(thickness, str) else f"{_in_mm(thickness)}mm"


def _in_mm(*lengths: float) -> str:
    return "_".join(f"{round(length / MM, 2):g}" for length in lengths)
