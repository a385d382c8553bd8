"""`--to press`: PDF/X-1a files of the cards, rules, box and tokens."""

import math
from collections.abc import Iterator, Sequence

from deckkit.deck.model import Deck
from deckkit.layout import tuck_box
from deckkit.layout.frames import Ink
from deckkit.layout.kit import Kit
from deckkit.layout.studio import Finish, Studio
from deckkit.output.colouring import Cmyk, Press
from deckkit.output.pdf import pdf_bytes
from deckkit.output.preflight import Finding, Wanted, check_pdf
from deckkit.pipeline.publishing.order import (
    FAILED,
    Edition,
    Order,
    Published,
    at_vendors_size,
    report_file,
)
from deckkit.problems import counted, listed
from deckkit.progress import Progress
from deckkit.sheets import boxes, plates
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.sheet import Page
from deckkit.sheets.vendors import Vendor
from deckkit.units import MM, Size, in_mm

_ANY_PRESS = Vendor("press", "", "press")
_MOST_IN_A_BOX = 200
_MARGIN = 10 * MM


def publish(kits: Sequence[Kit], order: Order, progress: Progress) -> Published:
    vendor, notes = order.vendor or _ANY_PRESS, list[str]()
    bleed = vendor.bleed if order.bleed is None else order.bleed
    safe = vendor.safe if order.safe is None else order.safe
    finish, upright = Finish(order.size, bleed, bleed, safe=safe, for_shop=True), None
    if order.vendor:
        product, finish, notes = at_vendors_size(order.size or kits[0].studio.deck.size, vendor)
        upright = product.size
    edition = Edition(kits, order, finish, progress)
    studio = edition.base.studio
    press = Press(order.icc, vendor.ink, _exact(studio, studio.deck))
    size = upright or studio.deck.size
    jobs = {name: (pages, size) for name, pages in _cards(edition, vendor, size, bleed).items()}
    extras = dict(_extras(edition, vendor, bleed, notes))
    edition.check()
    notes += edition.notes
    for name, own, usual in (("bleed", bleed, vendor.bleed), ("safe", safe, vendor.safe)):
        if own < usual:
            notes.append(
                f"--{name} {in_mm(own)} is under the {in_mm(usual)} mm that most shops need,"
                " so a cut that is a little out may spoil the cards"
            )
    findings: dict[str, list[Finding]] = {}

    def files() -> Iterator[tuple[str, bytes]]:
        for part, (pages, trim) in [
            *jobs.items(),
            *((name, (own, None)) for name, own in extras.items()),
        ]:
            content = pdf_bytes(pages, edition.about, progress, press)
            progress(f"Checking the {part}", 0, 1)
            is_bare = part == "box" and vendor.bare_box
            wanted = Wanted(
                trim, 0 if is_bare else bleed, safe if trim else 0, vendor.ink, not is_bare
            )
            found = check_pdf(content, wanted)
            name = f"{edition.id}-{part}.pdf{FAILED * (not all(each.passed for each in found))}"
            findings[name] = [each for each in found if trim or each.check != "safe zone"]
            yield name, content
        yield report_file(findings)

    (ledger := edition.ledger(vendor.key)).write(files(), sweep=True)
    if vendor.condition and not order.icc:
        notes.append(
            f"{vendor.name} prints to {vendor.condition}; for true colour, give that to --icc"
        )
    if order.vendor and (others := [name for name in extras if name != "box"]):
        notes.append(
            f"{vendor.name} may not make the {listed(others, 'and')}: ask, or use another printer"
        )
    summary = f"{listed([*jobs, *extras], 'and')}, for {counted(edition.count, 'card')}"
    return Published(ledger.folder, summary, notes, findings)


def _exact(studio: Studio, deck: Deck) -> dict[Ink, Cmyk]:
    """The theme's own CMYK values, by the ink that each stands for."""
    exact: dict[Ink, Cmyk] = {}
    for name, values in deck.theme.cmyk.items():
        ink = deck.colours[name].hex if name in deck.colours else studio.palette.get(name)
        exact |= {ink: [value / 100 for value in values]} if ink else {}
    return exact


def _cards(edition: Edition, vendor: Vendor, size: Size, bleed: float) -> dict[str, list[Page]]:
    page = Size(*(side + 2 * bleed for side in size))
    pieces = [piece for kit in edition.kits for piece in kit.cards.pieces]
    assert pieces[0].back
    fronts = [plates.card(piece.front, page) for piece in pieces]
    back = plates.card(pieces[0].back, page, is_back=True)
    if vendor.backs_first:
        return {"cards": [side for front in fronts for side in (back, front)]}
    return {"cards": fronts, "back": [back]}


def _extras(
    edition: Edition, vendor: Vendor, bleed: float, notes: list[str]
) -> Iterator[tuple[str, list[Page]]]:
    kit, order = edition.base, edition.order
    if kit.rules and "rules" in kit.usual_parts:
        yield (
            "rules",
            plates.rule_pages(kit.studio, kit.rules(), order.paper or PAPERS["a4"], bleed),
        )
    number = math.ceil(edition.count / _MOST_IN_A_BOX)
    each = math.ceil(edition.count / number)
    notes += [f"the box holds {each} cards, so order {number:,} of them"] * (number > 1)
    inside = boxes.inside(kit.studio.deck.size, each, order.thickness)
    net = tuck_box.net(kit.studio, inside, edition.count, number, for_press=True)
    if vendor.bare_box:
        notes.append(f"the box has no die lines: check it against the template from {vendor.name}")
    yield "box", [plates.bare(net) if vendor.bare_box else plates.bled(net, bleed)]
    if pieces := [piece for part in edition.discs for piece in part.pieces]:
        yield "tokens", list(plates.token_pages(pieces, bleed))
    for part in edition.papers:
        front = part.pieces[0].front
        if part.outlined:
            size = Size(*(side + 2 * _MARGIN for side in front.size))
            front = plates.plate(front, size).frame
            notes.append(f"the {part.name} is a sheet that players cut out and glue")
        else:
            notes.append(
                f"the {part.name} file is one page: a game needs {len(part.pieces)} or more"
            )
        yield part.name, [plates.bled(front, bleed)]
