"""The options of a print, and reading them into a plan."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.api.card_options import CardOptions
from deckkit.api.checking import CheckOptions, load_kit
from deckkit.api.options import FileName, OptionError, Words, check_switches, whole_number, words
from deckkit.api.sheet_options import SheetOptions, page_setup
from deckkit.core.problems import Diagnostic, whole_file
from deckkit.core.progress import quietly
from deckkit.deck.model import Deck
from deckkit.deck.selection import Selection
from deckkit.layout.kit import Kit
from deckkit.sheets.setup import PageSetup

MOST_SETS = 50


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    out: Path = Path("build")
    only: Words | None = None
    sets: int | str = 1
    evening: bool = False
    rest: bool = False
    changed: bool = False
    changed_since: FileName | Deck | None = None
    sheets: SheetOptions = field(default_factory=SheetOptions)
    cards: CardOptions = field(default_factory=CardOptions)


class PrintChoice(NamedTuple):
    """What to print of a kit."""

    only: Sequence[str] = ()
    selection: Selection = Selection()
    old: Kit | None = None
    """What is already printed."""


class PrintPlan(NamedTuple):
    """PrintOptions that have been read, and found to go together."""

    setup: PageSetup
    choice: PrintChoice
    out: Path
    warnings: Sequence[str] = ()
    """About options that do nothing."""
    changed: bool = False
    """Whether to print only what differs from the print record."""
    sheets: SheetOptions | None = None
    """The options that the setup was read from."""
    sets: int = 1
    """How many numbered copies of the game to make."""
    evening: bool = False
    """Whether to print only what one full game needs."""
    rest: bool = False
    """Whether to print only what the last such print left out."""

    @property
    def problems(self) -> list[Diagnostic]:
        place = whole_file("(options)")
        return [place.warning("unused-option", text, "leave it out") for text in self.warnings]


def plan_print(options: PrintOptions, processes: int = 1) -> PrintPlan:
    setup, warnings = page_setup(options.sheets)
    only = [word.strip().lower() for word in words("--only", options.only)]
    if options.sheets.thickness is not None and "box" not in only:
        warnings.append("--thickness does nothing without --only box")
    if options.changed and options.changed_since is not None:
        message = "it compares with the last print, and --changed-since with a file; give only one"
        raise OptionError("--changed", message)
    if options.changed and set(only) == {"guide"}:
        raise OptionError("--changed", "a guide only describes its own print; name other parts too")
    selection, old = options.cards.selection(), None
    _check_amount(options, selection)
    if options.changed_since:
        old = load_kit(
            options.changed_since, CheckOptions(setup.layout_options, quietly, processes)
        )
    choice = PrintChoice(only, selection, old)
    sets = whole_number("--sets", options.sets, 1, MOST_SETS)
    return PrintPlan(
        setup,
        choice,
        options.out,
        warnings,
        options.changed,
        options.sheets,
        sets,
        options.evening,
        options.rest,
    )


def _check_amount(options: PrintOptions, selection: Selection) -> None:
    """`--evening` and `--rest` each decide how much is printed, and so must be alone in that."""
    check_switches(options)
    given = {
        "--evening": options.evening,
        "--rest": options.rest,
        "--changed": options.changed,
        "--changed-since": options.changed_since,
        "--sample": selection.sample,
        "--card": selection.ids,
    }
    flags = [flag for flag, value in given.items() if value]
    if (options.evening or options.rest) and len(flags) > 1:
        raise OptionError(flags[0], f"it chooses the cards, and so does {flags[1]}; give only one")
