"""What every kind of publishing shares: the order, its kits, and what came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from deckkit.api.checking import make_kit
from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import DeckError, counted, has_errors
from deckkit.core.progress import Progress
from deckkit.core.units import Size
from deckkit.deck.checks import without_ignored
from deckkit.deck.model import Card
from deckkit.deck.selection import Selection
from deckkit.export.preflight import PreflightCheck
from deckkit.frames import Part, Piece
from deckkit.layout.context import LayoutOptions
from deckkit.layout.kit import Kit
from deckkit.pdf.document import PdfMetadata
from deckkit.sheets.vendors import Product, Vendor

REPORT = "preflight.txt"
FAILED = ".failed"
"""Added to the name of a file that must not be sent."""
_MOST_NOTES = 10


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


class ExportedArtwork(NamedTuple):
    folder: Path
    summary: str
    notes: list[str]
    findings: dict[str, list[PreflightCheck]]
    """By file."""

    @property
    def passed(self) -> bool:
        return all(finding.passed for findings in self.findings.values() for finding in findings)


class ArtworkJob:
    """A base and its expansions, laid out as an order asks."""

    def __init__(
        self, kits: Sequence[Kit], order: ArtworkOptions, finish: LayoutOptions, progress: Progress
    ) -> None:
        decks = order.selection.of([kit.context.deck for kit in kits])
        self._known = {(p.file, p.line, p.code) for kit in kits for p in kit.context.problems}
        if finish != kits[0].context.options or order.selection.words:
            kits = [make_kit(deck, finish, progress) for deck in decks]
        self.kits, self.base, self.order = kits, kits[0], order
        self.check()
        deck = self.base.context.deck
        self.id = "+".join(deck.id for deck in decks)
        self.about = PdfMetadata(
            " + ".join(d.title for d in decks), ", ".join(deck.authors), deck.language
        )
        self.count = sum(deck.card_count for deck in decks)

    def check(self) -> None:
        for kit in self.kits:
            if has_errors(problems := without_ignored(kit.context.deck, kit.context.problems)):
                raise DeckError(problem for problem in problems if problem.severity == "error")

    @property
    def notes(self) -> list[str]:
        """Warnings that only this layout has, and so validation did not give."""
        new = [
            f"{problem.file}:{problem.line}: {problem.message}"
            for kit in self.kits
            for problem in without_ignored(kit.context.deck, kit.context.problems)
            if (problem.file, problem.line, problem.code) not in self._known
        ]
        more = len(new) - _MOST_NOTES
        return new[:_MOST_NOTES] + [f"and {counted(more, 'more warning')}"] * (more > 0)

    def cards(self) -> Iterator[tuple[Kit, Card, Piece]]:
        """Each card once, however many copies it has."""
        for kit in self.kits:
            pieces = {piece.name: piece for piece in kit.cards.pieces}
            yield from (
                (kit, card, pieces[card.id]) for card in kit.context.deck.cards if card.copies
            )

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
        return OutputFolder(self.order.out / self.base.context.deck.id / name, self.order.force)


def at_vendors_size(size: Size, vendor: Vendor) -> tuple[Product, LayoutOptions, list[str]]:
    product = vendor.product_for(size)
    bleed = max(page - side for page, side in zip(product.page, product.size, strict=True)) / 2
    finish = LayoutOptions(
        product.size, bleed, bleed, either_way=True, safe=vendor.safe, for_shop=True
    )
    note = f"laid out at the {product.name} size of {vendor.name}, {product.size}"
    is_same = all(
        abs(a - b) < 0.01 for a, b in zip(sorted(size), sorted(product.size), strict=True)
    )
    return product, finish, [note + f", in place of {size}" * (not is_same)]


def report(findings: dict[str, list[PreflightCheck]]) -> list[str]:
    lines = []
    for name, own in findings.items():
        lines.append(f"{name}: {'passed' if all(finding.passed for finding in own) else 'FAILED'}")
        lines += [
            f"  {'ok  ' if passed else 'FAIL'} {check}: {detail}" for check, detail, passed in own
        ]
    return lines


def report_file(findings: dict[str, list[PreflightCheck]]) -> tuple[str, bytes]:
    return REPORT, "".join(f"{line}\n" for line in report(findings)).encode(errors="replace")
