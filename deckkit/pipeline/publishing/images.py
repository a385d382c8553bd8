"""`--to png`: an image of each face, plain or as a shop wants it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit import wording
from deckkit.deck.importing.cells import spelt
from deckkit.layout.kit import Kit
from deckkit.layout.studio import Finish
from deckkit.limits import MOST_PIXELS
from deckkit.output import preflight
from deckkit.output.pdf import pdf_bytes
from deckkit.output.png import pngs
from deckkit.output.preflight import Finding
from deckkit.pipeline.publishing.order import (
    FAILED,
    Edition,
    Order,
    Published,
    at_vendors_size,
    report_file,
)
from deckkit.problems import Refusal, counted, listed
from deckkit.progress import Progress
from deckkit.sheets import plates
from deckkit.sheets.sheet import Page
from deckkit.sheets.vendors import DPI, Vendor
from deckkit.units import INCH, Size

_PLAIN = Vendor("png", "", "png")


class _Image(NamedTuple):
    page: Page
    name: str
    part: str
    id: str = ""
    copies: int = 0
    """None of a back."""
    back: str = ""


def publish(kits: Sequence[Kit], order: Order, progress: Progress) -> Published:
    vendor, notes = order.vendor or _PLAIN, list[str]()
    size, finish = order.size or kits[0].studio.deck.size, Finish(order.size)
    if order.vendor:
        product, finish, notes = at_vendors_size(size, vendor)
        size, finish = product.page, finish._replace(disc=vendor.disc and vendor.disc.size)
    edition = Edition(kits, order, finish, progress)
    images = [*_cards(edition, vendor, size), *_discs(edition, vendor)]
    dpi = DPI if order.vendor else order.dpi
    sizes = [_pixels(image.page.frame.size, dpi) for image in images]
    pdf = pdf_bytes([image.page for image in images], edition.about, progress)
    findings: dict[str, list[Finding]] = {}

    def files() -> Iterator[tuple[str, bytes]]:
        found, strays = preflight.check_faces(pdf, vendor.safe) if order.vendor else ([], set())
        wrong = 0
        for index, (image, content) in enumerate(
            zip(images, pngs(pdf, sizes, dpi, progress), strict=True)
        ):
            is_right = not order.vendor or preflight.is_right_png(content, sizes[index])
            wrong += not is_right
            yield f"{image.name}.png{FAILED * (index in strays or not is_right)}", content
        yield "quantities.csv", _quantities(images)
        if found:
            shown = " and ".join(f"{width} × {height}" for width, height in dict.fromkeys(sizes))
            detail = f"{counted(wrong, 'image')} wrong" if wrong else f"{shown} pixels, in sRGB"
            findings[counted(len(images), "image")] = [Finding("size", detail, not wrong), *found]
            yield report_file(findings)

    (ledger := edition.ledger(vendor.key)).write(files(), sweep=True)
    summary = (
        f"{counted(len(images), 'image')} for {counted(edition.count, 'card')}, and quantities.csv"
    )
    return Published(
        ledger.folder, summary, notes + edition.notes + _advice(edition, vendor), findings
    )


def _pixels(size: Size, dpi: int) -> tuple[int, int]:
    width, height = (round(side * dpi / INCH) for side in size)
    if width * height > MOST_PIXELS:
        message = f"at {dpi} dpi a card is over the limit of {MOST_PIXELS // 10**6} megapixels"
        raise Refusal(message, "use a lower --dpi")
    return width, height


def _cards(edition: Edition, vendor: Vendor, size: Size) -> Iterator[_Image]:
    back = wording.fill(vendor.back, {"name": "back", "number": 0, "copies": edition.count})
    taken, digits, number = {"back"}, max(3, len(str(edition.count))), 0
    for kit, card, piece in edition.cards():
        stem = name = f"{kit.studio.deck.id}-{re.sub('[^A-Za-z0-9_-]', '_', card.id)}"
        # Ids that differ may be alike once they are fit to be file names.
        while name.lower() in taken:
            name = f"{stem}-{len(taken)}" if name == stem else f"{name}_"
        taken.add(name.lower())
        for copies in [1] * card.copies if vendor.file_for_each_copy else [card.copies]:
            number += 1
            own = wording.fill(
                vendor.front, {"name": name, "copies": copies, "number": f"{number:0{digits}}"}
            )
            yield _Image(plates.card(piece.front, size), own, "cards", card.id, copies, back)
    # An expansion's backs are its base's, so there is only ever one.
    assert piece.back
    yield _Image(plates.card(piece.back, size, is_back=True), back, "cards")


def _discs(edition: Edition, vendor: Vendor) -> Iterator[_Image]:
    for part in edition.discs if vendor.disc else ():
        assert vendor.disc
        piece, count = part.pieces[0], len(part.pieces)
        values = {"name": part.name, "copies": count, "number": 0}
        front, back = (wording.fill(name, values) for name in (vendor.front, vendor.back))
        back += "-back" * (back == front)
        yield _Image(plates.plate(piece.front, vendor.disc.page), front, part.name, "", count, back)
        yield _Image(plates.plate(piece.back or piece.front, vendor.disc.page), back, part.name)


def _quantities(images: Sequence[_Image]) -> bytes:
    rows = [["file", "part", "id", "quantity", "back"]]
    for _, name, part, own_id, copies, back in images:
        rows += [[f"{name}.png", part, own_id, str(copies), f"{back}.png"]] * bool(copies)
    csv.writer(file := io.StringIO()).writerows(
        [spelt(cell, as_csv=True) for cell in row] for row in rows
    )
    return file.getvalue().encode()


def _advice(edition: Edition, vendor: Vendor) -> list[str]:
    notes = []
    if vendor.decks:
        enough = next((size for size in vendor.decks if size >= edition.count), None)
        largest = f"its largest deck has {max(vendor.decks)} cards, so order this as several"
        notes.append(f"order a deck of up to {enough} cards" if enough else largest)
    if edition.discs and vendor.disc:
        notes.append(f"chips and tokens are laid out for its round pieces of {vendor.disc.size}")
    elif edition.discs and vendor.cards:
        notes.append(
            "chips and tokens are left out, since this shop's figures for them are not known"
        )
    if vendor.cards:
        names = ["rules"] * ("rules" in edition.base.usual_parts)
        names += [*(part.name for part in edition.papers), "box"]
        notes.append(f"these images leave out the {listed(names, 'and')}; see --to press")
    return notes
