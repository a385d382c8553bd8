"""What it takes to make a print: a count of its sheets and cuts, and an estimate of the time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.problems import counted
from deckkit.layout.parts import Part
from deckkit.sheets.setup import PageSetup
from deckkit.sheets.sheet import Sheet

# No rate has been timed on paper, so whatever gives the minutes must give the rate too.
SECONDS_A_CUT = 15
SECONDS_A_CORNER = 3
MINUTES_A_FOLD = 2
MINUTES_A_NET = 5
_STEP = 5


class Effort(NamedTuple):
    sheets: int = 0
    cuts: int = 0
    """The straight cuts to make by hand, one sheet at a time."""
    corners: int = 0
    """The corners of cards that are outlined, for rounding."""
    glue_minutes: int = 0
    """The time for gluing each sheet that is folded over, and each die or box."""
    evening_sheets: int = 0
    """How many sheets one evening's kit would take, if that is worth offering."""

    @property
    def minutes(self) -> int:
        return _minutes(self.cuts * SECONDS_A_CUT)

    @property
    def all_minutes(self) -> int:
        return self.minutes + self.glue_minutes

    @property
    def corner_minutes(self) -> int:
        return _minutes(self.corners * SECONDS_A_CORNER)

    def in_words(self) -> str:
        """The sentences that follow the number of sheets in a message; empty if none."""
        sentences = []
        if self.cuts:
            sentences.append(
                f"It has {self.cuts:,} straight cuts: about {counted(self.minutes, 'minute')}, an"
                f" estimate at {SECONDS_A_CUT} seconds a cut, untried on paper."
            )
        if self.cuts and self.glue_minutes:
            sentences.append(
                f"Folding and gluing add about {self.glue_minutes} minutes ({MINUTES_A_FOLD} for"
                f" each folded sheet, {MINUTES_A_NET} for each die or box), so allow"
                f" {self.all_minutes} minutes in all."
            )
        if self.evening_sheets:
            sentences.append(f"For one game, --evening takes {self.evening_sheets} sheets.")
        return " ".join(sentences)


def effort_of(
    count: int, to_cut: Sequence[Sheet], parts: Sequence[Part], setup: PageSetup
) -> Effort:
    """The effort of a print of `count` sheets, of which `to_cut` are cut up into `parts`."""
    cuts = sum(sheet.cuts for sheet in to_cut if not sheet.cut_file)
    cards = sum(len(part.pieces) for part in parts if part.is_cards)
    nets = sum(len(part.pieces) for part in parts if part.lines and part.lines.folds)
    gluing = MINUTES_A_FOLD * sum(sheet.folded for sheet in to_cut) + MINUTES_A_NET * nets
    return Effort(count, cuts, 4 * cards if setup.marks == "outline" else 0, gluing)


def _minutes(seconds: int) -> int:
    """Rounded up, and no more exact than an estimate deserves."""
    minutes = math.ceil(seconds / 60)
    return minutes if minutes <= 2 * _STEP else _STEP * math.ceil(minutes / _STEP)
