"""`--to tts`: the whole game as a Tabletop Simulator saved object, with its pictures."""

from collections.abc import Iterator
from hashlib import sha256
from urllib.parse import quote

from deckkit.core.problems import counted
from deckkit.core.units import INCH
from deckkit.export import tabletop_pictures as sheets
from deckkit.export.artwork import ArtworkJob, ArtworkRequest, ExportedArtwork
from deckkit.export.tabletop_object import CardSheet, SavedObject
from deckkit.export.tabletop_pictures import ON_A_SHEET, TabletopPicture
from deckkit.frames import Page
from deckkit.layout.context import LayoutOptions
from deckkit.pdf.document import pdf_bytes
from deckkit.pdf.png import pngs
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.press_pages import rule_pages

_DISC_PIXELS = 512


def export_tabletop(request: ArtworkRequest) -> ExportedArtwork:
    options, progress = request.options, request.progress
    job = ArtworkJob(request, LayoutOptions(options.size))
    output_folder, pictures = job.output_folder("tts"), dict(_pictures(job))
    urls: dict[str, str] = {}

    def named_by_content(key: str, suffix: str, content: bytes) -> tuple[str, bytes]:
        # The client keeps what it has fetched, so a changed file needs a new name.
        name = f"{job.id.replace('+', '-')}-{key}-{sha256(content).hexdigest()[:8]}.{suffix}"
        if options.base_url:
            urls[key] = f"{options.base_url.rstrip('/')}/{quote(name)}"
        else:
            urls[key] = "file:///" + (output_folder.folder / name).resolve().as_posix().lstrip("/")
        return name, content

    def files() -> Iterator[tuple[str, bytes]]:
        kit = job.base
        pdf = pdf_bytes([Page(picture.frame) for picture in pictures.values()], job.about, progress)
        sizes = [picture.pixels for picture in pictures.values()]
        contents = pngs(pdf, sizes, INCH, progress, request.processes)
        for key, content in zip(pictures, contents, strict=True):
            if key == "thumbnail":
                yield f"{job.id}.png", content
            else:
                yield named_by_content(key, "png", content)
        if kit.rules and "rules" in kit.usual_parts:
            pages = rule_pages(job.context, kit.rules, options.paper or PAPERS["a4"], 0)
            yield named_by_content("rules", "pdf", pdf_bytes(pages, job.about, progress))
        yield f"{job.id}.json", _saved_object(job, pictures, urls).json_bytes()

    written = output_folder.write(files(), remove_others=True)
    notes = [f"copy {job.id}.json and {job.id}.png into Tabletop Simulator's Saves/Saved Objects"]
    if options.base_url:
        notes.append(f"upload the other files to {options.base_url}")
    else:
        notes.append(
            "the pictures are local files, which other players will not see;"
            " to play online, host them and add --base-url"
        )
    summary = f"a saved object with {counted(job.count, 'card')}"
    return ExportedArtwork(output_folder.folder, written, summary, notes, job.problems, {})


def _pictures(job: ArtworkJob) -> Iterator[tuple[str, TabletopPicture]]:
    pieces = [piece for _, _, piece in job.cards()]
    back = pieces[0].back
    assert back
    for number, start in enumerate(range(0, len(pieces), ON_A_SHEET), 1):
        fronts = [piece.front for piece in pieces[start : start + ON_A_SHEET]]
        yield (
            f"cards-{number}",
            sheets.card_sheet(fronts, back) if job.count > 1 else sheets.single(fronts[0]),
        )
    yield "back", sheets.single(back)
    yield "thumbnail", sheets.thumbnail(back)
    for part in job.discs:
        piece = part.pieces[0]
        yield part.name, sheets.single(piece.front, _DISC_PIXELS)
        if part.needs_back and piece.back:
            yield f"{part.name}-back", sheets.single(piece.back, _DISC_PIXELS)
    for part in job.base.parts:
        if part.sides and part.name in job.base.usual_parts:
            yield part.name, sheets.die_sheet([side.front for side in part.sides])


def _saved_object(
    job: ArtworkJob, pictures: dict[str, TabletopPicture], urls: dict[str, str]
) -> SavedObject:
    saved, cards = SavedObject(job.about.title), [card for _, card, _ in job.cards()]
    card_sheets = []
    for number, start in enumerate(range(0, len(cards), ON_A_SHEET), 1):
        _, _, columns, rows = pictures[key := f"cards-{number}"]
        card_sheets.append(CardSheet(urls[key], columns, rows, cards[start : start + ON_A_SHEET]))
    saved.add_cards(card_sheets, urls["back"])
    for part in job.base.parts[1:]:
        if part.name in urls and part.sides:
            saved.add_die(part.title, urls[part.name], [side.name for side in part.sides])
        elif part.name in urls:
            front, back = urls[part.name], urls.get(f"{part.name}-back", urls[part.name])
            saved.add_discs(
                part.title, front, back, len(part.pieces), part.size.width / INCH, part.needs_back
            )
    if "rules" in urls:
        saved.add_rules(job.context.label("rules"), urls["rules"])
    return saved
