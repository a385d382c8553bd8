"""What the exports of artwork share: their options, their laid-out kits, and their result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import DeckError, Diagnostic, counted, listed
from deckkit.core.progress import Progress
from deckkit.core.units import Size
from deckkit.deck.checks import without_ignored
from deckkit.deck.selection import Selection
from deckkit.export.chosen_parts import chosen_decks
from deckkit.export.exported_sets import ExportedSet, gathered_sets, sets_by_name
from deckkit.export.preflight import PreflightCheck
from deckkit.export.replaced import replacement_note
from deckkit.export.shop_order import ShopOrder, order_from
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import DrawKit, Kit, lay_out
from deckkit.layout.parts import Part
from deckkit.layout.rule_sheet import RuleSheet
from deckkit.pdf.document import PdfMetadata
from deckkit.sheets.vendors import Product, Vendor

REPORT = "preflight.txt"
FAILED = ".failed"
"""The suffix of a file that failed its preflight, and must not be sent to a shop."""


@dataclass(frozen=True)
class ArtworkOptions:
    out: Path
    selection: Selection = field(default_factory=Selection)
    force: bool = False
    size: Size | None = None
    vendor: Vendor | None = None
    dpi: int = 300
    icc: Path | None = None
    bleed: float | None = None
    safe: float | None = None
    paper: Size | None = None
    thickness: str | float = "plain"
    base_url: str = ""
    only: Sequence[str] = ()
    """The sets and other parts to export, if not all."""


class ArtworkRequest(NamedTuple):
    kits: Sequence[Kit]
    """The kits of a base and its expansions, as they were checked."""
    draw: DrawKit
    """The function with which their game draws a kit."""
    options: ArtworkOptions
    progress: Progress
    processes: int


class ExportedArtwork(NamedTuple):
    folder: Path
    files: list[Path]
    summary: str
    notes: list[str]
    """Advice on what to do with the files."""
    problems: list[Diagnostic]
    """The warnings met in layout, some of which validation will have given too."""
    preflight: dict[str, list[PreflightCheck]]
    """The preflight's checks, by the name of the file that they were made on."""

    @property
    def passed(self) -> bool:
        return all(check.passed for checks in self.preflight.values() for check in checks)


class ArtworkJob:
    """A base and its expansions, laid out as one export needs them.

    `layout` is for an export with no vendor. `others` are the parts that it has beside the sets.
    """

    def __init__(
        self, request: ArtworkRequest, layout: LayoutOptions, others: Sequence[str]
    ) -> None:
        self.options = options = request.options
        self.kits = list(request.kits)
        self.notes: list[str] = []
        """What `write` did to an earlier export."""
        self._problems: list[Diagnostic] = []
        whole = [kit.deck for kit in self.kits]
        decks = chosen_decks(whole, options.selection, options.only, others)
        self.decks_to_box = whole if options.only else decks
        """A box is for the cards that were chosen, but for all of the sets."""
        sets = {name: each for name, each in sets_by_name(decks).items() if self.wants(name)}
        self.order: ShopOrder | None = None
        if vendor := options.vendor:
            self.order = order_from(vendor, sets, options.size, list(filter(self.wants, others)))
            layout = self.order.layout
        if layout != self.kits[0].options or options.selection.words or options.only:
            for index, deck in enumerate(decks):
                self.kits[index], problems = lay_out(deck, request.draw, layout, request.progress)
                self._problems += without_ignored(deck, problems)
        self.base = self.kits[0]
        self.context = self.base.new_context()
        """The context in which the rules and the box are set."""
        self.check()
        self.id = "+".join(deck.id for deck in decks)
        title = " + ".join(deck.title for deck in decks)
        self.about = PdfMetadata(title, ", ".join(decks[0].authors), decks[0].language)
        self.sets = [each for each in gathered_sets(self.kits) if self.wants(each.name)]

    def wants(self, name: str) -> bool:
        """Whether a set or another part is to be exported."""
        return not self.options.only or name in self.options.only

    def product_for(self, cards: ExportedSet) -> Product | None:
        return self.order.products[cards.name] if self.order else None

    @property
    def contents(self) -> str:
        """What is exported, in words, such as "52 cards and 20 tokens"."""
        counts = {
            noun: sum(each.count for each in self.sets if each.card_set.is_token == is_token)
            for noun, is_token in (("card", False), ("token", True))
        }
        words = [counted(count, noun) for noun, count in counts.items() if count]
        return listed(words, "and") if words else f"the {listed(self.options.only, 'and')}"

    @property
    def problems(self) -> list[Diagnostic]:
        later = without_ignored(self.base.deck, self.context.problems)
        return list(dict.fromkeys([*self._problems, *later]))

    def check(self) -> None:
        if errors := [problem for problem in self.problems if problem.severity == "error"]:
            raise DeckError(errors)

    @property
    def rules(self) -> RuleSheet | None:
        return self.base.rules if "rules" in self.base.usual_parts and self.wants("rules") else None

    @property
    def other_parts(self) -> list[Part]:
        return [part for part in game_parts(self.base) if self.wants(part.name)]

    @property
    def discs(self) -> list[Part]:
        """The game's own chips and tokens."""
        return [part for part in self.other_parts if part.round]

    @property
    def papers(self) -> list[Part]:
        """The game's own parts that are not round, such as answer pads."""
        return [part for part in self.other_parts if not part.round]

    def output_folder(self, name: str) -> OutputFolder:
        return OutputFolder(self.options.out / self.base.deck.id / name, self.options.force)

    def write(self, output: OutputFolder, files: Iterable[tuple[str, bytes | Path]]) -> list[Path]:
        """Write the export in place of any earlier one, and note if that had more in it."""
        written = output.write(files, remove_others=True)
        is_partial = self.options.selection.words or self.options.only
        if output.removed or (is_partial and output.replaced):
            self.notes.append(replacement_note(output.replaced, output.removed))
        return written


def game_parts(kit: Kit) -> list[Part]:
    """The parts that the game draws, beside the deck's cards and sets, and needs in play."""
    needed = (part for part in kit.parts if not part.card_set and not part.is_reference)
    return [part for part in needed if part.name in kit.usual_parts]


def report_lines(preflight: dict[str, list[PreflightCheck]]) -> list[str]:
    lines = []
    for name, checks in preflight.items():
        lines.append(f"{name}: {'passed' if all(each.passed for each in checks) else 'FAILED'}")
        for check, detail, passed in checks:
            lines.append(f"  {'ok  ' if passed else 'FAIL'} {check}: {detail}")
    return lines


def report_file(preflight: dict[str, list[PreflightCheck]]) -> tuple[str, bytes]:
    return REPORT, "".join(f"{line}\n" for line in report_lines(preflight)).encode(errors="replace")
