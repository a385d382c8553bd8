"""`--to press`: PDF/X-1a files of each set of cards, and the rules, box and tokens."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckkit.core.problems import DeckError, Refusal, listed
from deckkit.core.units import MM, Size, in_mm
from deckkit.export.artwork import (
    FAILED,
    ArtworkJob,
    ArtworkRequest,
    ExportedArtwork,
    report_file,
)
from deckkit.export.card_box import CardBox, box_for, parts_beside_sets
from deckkit.export.exported_sets import ExportedSet
from deckkit.export.preflight import PreflightCheck, PressRequirements, check_pdf
from deckkit.export.soft_pictures import soft_pictures
from deckkit.frames import Frame, Ink, Page
from deckkit.layout import tuck_box
from deckkit.layout.context import LayoutOptions
from deckkit.layout.credits import to_credit
from deckkit.layout.kit import Kit
from deckkit.pdf.colour_conversion import Cmyk, PressProfile
from deckkit.pdf.document import write_pdf
from deckkit.sheets import press_pages
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.vendors import Vendor

_ANY_PRESS = Vendor("press", "", "press")
_MARGIN = 10 * MM


class _PressFile(NamedTuple):
    part: str
    pages: list[Page]
    trim: Size | None = None
    """The size of the piece on each page, if the file is of a set."""
    shape: str = "rectangle"


def export_press(request: ArtworkRequest) -> ExportedArtwork:
    options, progress = request.options, request.progress
    vendor = options.vendor or _ANY_PRESS
    bleed = vendor.bleed if options.bleed is None else options.bleed
    safe = vendor.safe if options.safe is None else options.safe
    layout = LayoutOptions(options.size, bleed, bleed, safe=safe, for_shop=True)
    job = ArtworkJob(request, layout, parts_beside_sets(request))
    notes = job.order.notes(job.sets) if job.order else []
    press = PressProfile(options.icc, vendor.ink, _exact_inks(job.kits))
    set_files = [file for cards in job.sets for file in _set_files(job, cards, vendor, bleed)]
    extras = dict(_extras(job, vendor, bleed, notes))
    press_files = [*set_files, *(_PressFile(*extra) for extra in extras.items())]
    parts = [file.part for file in press_files]
    if twice := next((part for part in parts if parts.count(part) > 1), None):
        message = f"the set {twice} would have the same file as another set's backs"
        raise Refusal(message, "give it another name")
    job.check()
    _check_pictures(job, extras, vendor.least_dpi)
    for name, chosen, usual in (("bleed", bleed, vendor.bleed), ("safe", safe, vendor.safe)):
        if chosen < usual:
            notes.append(
                f"--{name} {in_mm(chosen)} is under the {in_mm(usual)} mm that most shops need,"
                " so a cut that is a little out may spoil the cards"
            )
    findings: dict[str, list[PreflightCheck]] = {}
    output = job.output_folder(vendor.key)

    def files() -> Iterator[tuple[str, bytes | Path]]:
        for part, pages, trim, shape in press_files:
            is_bare = part == "box" and vendor.bare_box
            wanted = PressRequirements(
                trim,
                0 if is_bare else bleed,
                safe if trim else 0,
                vendor.ink,
                not is_bare,
                vendor.least_dpi,
                shape,
            )
            name = f"{job.id}-{part}.pdf"
            with output.draft(name) as (draft, file):
                write_pdf(file, pages, job.about, progress, press)
                progress(f"Checking the {part}", 0, 1)
                checks = check_pdf(file, wanted)
            if part == "rules" and (rules := request.kits[0].rules) and rules.cards:
                # The type on a reduced card is part of a picture, and need not be read.
                checks = [each for each in checks if each.check != "smallest type"]
            if not all(each.passed for each in checks):
                name += FAILED
            findings[name] = [each for each in checks if trim or each.check != "safe zone"]
            yield name, draft
        yield report_file(findings)

    written = job.write(output, files())
    if press.blackened:
        notes.append(_blackened_note(sorted(press.blackened)))
    if vendor.condition and not options.icc:
        notes.append(
            f"{vendor.name} prints to {vendor.condition}; for true colour, give that to --icc"
        )
    if options.vendor and (others := [name for name in extras if name != "box"]):
        notes.append(
            f"{vendor.name} may not make the {listed(others, 'and')}: ask, or use another printer"
        )
    summary = listed(parts, "and") + (f", for {job.contents}" if job.sets else "")
    return ExportedArtwork(
        output.folder, written, summary, notes + job.notes, job.problems, findings
    )


def _blackened_note(inks: list[Ink]) -> str:
    shown = [*inks[:5], *([f"{len(inks) - 5} more"] if len(inks) > 5 else [])]
    return (
        f"small text or thin lines in {listed(shown, 'and')} will print in black ink alone, which"
        " stays sharp on a press. That is usual for a colour so near to black or grey, and you need"
        " do nothing"
    )


def _check_pictures(job: ArtworkJob, extras: dict[str, list[Page]], least_dpi: int) -> None:
    """Raise DeckError for soft pictures, which preflight would find only after the slow work."""
    frames: list[tuple[str, Frame]] = []
    for cards in job.sets:
        frames += [(f"card {each.card.id}", each.front) for each in cards.cards]
        if back := cards.shared_back:
            of_set = "" if cards.card_set.is_own else f" of the {cards.name}"
            frames.append((f"the back{of_set}", back))
        else:
            frames += [(f"the back of card {each.card.id}", each.back) for each in cards.cards]
    frames += [(f"the {part}", page.frame) for part, pages in extras.items() for page in pages]
    if errors := list(soft_pictures(frames, least_dpi)):
        raise DeckError(errors)


def _exact_inks(kits: Sequence[Kit]) -> dict[Ink, Cmyk]:
    """The themes' own CMYK values, by the ink that each stands for.

    An expansion has a say only in its new inks, since its backs and colours must match its base's.
    """
    exact: dict[Ink, Cmyk] = {}
    for deck in (deck for kit in reversed(kits) for deck in reversed(kit.deck.lineage)):
        inks = {**deck.theme.palette, **{key: own.hex for key, own in deck.colours.items()}}
        if deck.base:
            shared = {*deck.base.theme.palette.values(), *map(inks.get, deck.colours)}
            inks = {name: ink for name, ink in inks.items() if ink not in shared}
        for name, own in deck.theme.cmyk.items():
            if name in inks:
                exact[inks[name]] = [value / 100 for value in own.values]
    return exact


def _set_files(
    job: ArtworkJob, cards: ExportedSet, vendor: Vendor, bleed: float
) -> list[_PressFile]:
    product, shape = job.product_for(cards), cards.card_set.shape
    trim = product.size if product else cards.size
    size = Size(*(side + 2 * bleed for side in trim))
    fronts: list[Page] = []
    backs: list[Page] = []
    for _, card, front, back in cards.cards:
        fronts += [press_pages.with_die_line(press_pages.card(front, size), shape)] * card.copies
        backs += [press_pages.card(back, size, is_back=True)] * card.copies
    if vendor.backs_first:
        files = {cards.name: [side for pair in zip(backs, fronts, strict=True) for side in pair]}
    elif cards.shared_back:
        files = {cards.name: fronts, cards.part_called("back"): backs[:1]}
    else:
        files = {cards.name: fronts, cards.part_called("backs"): backs}
    return [_PressFile(part, pages, trim, shape) for part, pages in files.items()]


def _extras(
    job: ArtworkJob, vendor: Vendor, bleed: float, notes: list[str]
) -> Iterator[tuple[str, list[Page]]]:
    """The name and pages of each file beside the cards'. Advice on them is added to `notes`."""
    if job.rules:
        paper = job.options.paper or PAPERS["a4"]
        yield "rules", press_pages.rule_pages(job.context, job.rules, paper, bleed)
    if box := box_for(job):
        yield "box", [_box(job, box, vendor, bleed, notes)]
    if not job.options.only:
        notes += _licence_notes(job, box)
    if pieces := [piece for part in job.discs for piece in part.pieces]:
        yield "tokens", list(press_pages.token_pages(pieces, bleed))
    for part in job.papers:
        front = part.pieces[0].front
        if part.outlined:
            size = Size(*(side + 2 * _MARGIN for side in front.size))
            front = press_pages.centred_page(front, size).frame
            notes.append(f"the {part.name} is a sheet that players cut out and glue")
        else:
            notes.append(
                f"the {part.name} file is one page: a game needs {len(part.pieces)} or more"
            )
        yield part.name, [press_pages.with_bleed(front, bleed)]


def _licence_notes(job: ArtworkJob, box: CardBox | None) -> list[str]:
    """A note for each licence that neither the rules nor the box could carry."""
    base, *expansions = (kit.deck for kit in job.kits)
    if box and tuck_box.back_with_credits(
        job.context, box.inside, expansions, box.cards, box.number
    ):
        return []
    cure = "shorten it to fit the back of the box, or print it" if box else "print it"
    return [
        f"the licence of {deck.id} is in none of these files: {cure} yourself, on a slip or label"
        for deck in to_credit(expansions if job.rules else [base, *expansions])
        if deck.licence
    ]


def _box(job: ArtworkJob, box: CardBox, vendor: Vendor, bleed: float, notes: list[str]) -> Page:
    if box.number > 1:
        notes.append(f"the box holds {box.each} cards, so order {box.number:,} of them")
    if tokens := [each.name for each in job.sets if each.card_set.is_token]:
        notes.append(f"the box is for the cards, and has no room for the {listed(tokens, 'and')}")
    expansions = [kit.deck for kit in job.kits[1:]]
    net = tuck_box.net(
        job.context, box.inside, box.cards, box.number, for_press=True, expansions=expansions
    )
    if vendor.bare_box:
        notes.append(f"the box has no die lines: check it against the template from {vendor.name}")
        return press_pages.without_bleed(net)
    return press_pages.with_bleed(net, bleed)
