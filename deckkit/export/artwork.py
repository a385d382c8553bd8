"""What the exports of artwork share: their options, their laid-out kits, and their result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import DeckError, Diagnostic
from deckkit.core.progress import Progress
from deckkit.core.units import Size
from deckkit.deck.checks import without_ignored
from deckkit.deck.model import Card
from deckkit.deck.selection import Selection
from deckkit.export.preflight import PreflightCheck
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import DrawKit, Kit, lay_out
from deckkit.layout.parts import Part, Piece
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
    """A base and its expansions, laid out as one export needs them."""

    def __init__(self, request: ArtworkRequest, layout: LayoutOptions) -> None:
        self.options = request.options
        self.kits = list(request.kits)
        self._problems: list[Diagnostic] = []
        selection = self.options.selection
        decks = selection.of([kit.deck for kit in self.kits])
        if layout != self.kits[0].options or selection.words:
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
        self.count = sum(deck.card_count for deck in decks)

    @property
    def problems(self) -> list[Diagnostic]:
        later = without_ignored(self.base.deck, self.context.problems)
        return list(dict.fromkeys([*self._problems, *later]))

    def check(self) -> None:
        if errors := [problem for problem in self.problems if problem.severity == "error"]:
            raise DeckError(errors)

    def cards(self) -> Iterator[tuple[Kit, Card, Piece]]:
        """Each card with its kit and its piece, once, however many copies it has."""
        for kit in self.kits:
            pieces = {piece.name: piece for piece in kit.cards.pieces}
            yield from ((kit, card, pieces[card.id]) for card in kit.deck.cards if card.copies)

    @property
    def discs(self) -> list[Part]:
        return [
            part for part in self.base.parts if part.round and part.name in self.base.usual_parts
        ]

    @property
    def papers(self) -> list[Part]:
        """The parts that are neither cards nor round, such as answer pads."""
        usual = self.base.usual_parts
        return [part for part in self.base.parts[1:] if not part.round and part.name in usual]

    def output_folder(self, name: str) -> OutputFolder:
        return OutputFolder(self.options.out / self.base.deck.id / name, self.options.force)


def at_vendors_size(size: Size, vendor: Vendor) -> tuple[Product, LayoutOptions, list[str]]:
    """The vendor's product for cards of this size, the options to lay it out, and a note."""
    product = vendor.product_for(size)
    bleed = max(page - side for page, side in zip(product.page, product.size, strict=True)) / 2
    layout = LayoutOptions(
        product.size, bleed, bleed, either_way=True, safe=vendor.safe, for_shop=True
    )
    note = f"laid out at the {product.name} size of {vendor.name}, {product.size}"
    is_same = all(
        abs(a - b) < 0.01 for a, b in zip(sorted(size), sorted(product.size), strict=True)
    )
    return product, layout, [note if is_same else f"{note}, in place of {size}"]


def report_lines(preflight: dict[str, list[PreflightCheck]]) -> list[str]:
    lines = []
    for name, checks in preflight.items():
        lines.append(f"{name}: {'passed' if all(each.passed for each in checks) else 'FAILED'}")
        for check, detail, passed in checks:
            lines.append(f"  {'ok  ' if passed else 'FAIL'} {check}: {detail}")
    return lines


def report_file(preflight: dict[str, list[PreflightCheck]]) -> tuple[str, bytes]:
    return REPORT, "".join(f"{line}\n" for line in report_lines(preflight)).encode(errors="replace")
