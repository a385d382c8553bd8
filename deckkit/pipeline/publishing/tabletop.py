"""`--to tts`: the whole game as a Tabletop Simulator saved object, with its pictures."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from urllib.parse import quote

from deckkit.layout.kit import Kit
from deckkit.layout.studio import Finish
from deckkit.output import tabletop_sheets as sheets
from deckkit.output.pdf import pdf_bytes
from deckkit.output.png import pngs
from deckkit.output.tabletop import Sheet, Table
from deckkit.output.tabletop_sheets import ON_A_SHEET, Picture
from deckkit.pipeline.publishing.order import Edition, Order, Published
from deckkit.problems import counted
from deckkit.progress import Progress
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.plates import rule_pages
from deckkit.sheets.sheet import Page
from deckkit.units import INCH

_DISC_PIXELS = 512


def publish(kits: Sequence[Kit], order: Order, progress: Progress) -> Published:
    edition = Edition(kits, order, Finish(order.size), progress)
    ledger, pictures = edition.ledger("tts"), dict(_pictures(edition))
    urls: dict[str, str] = {}

    def kept(key: str, suffix: str, content: bytes) -> tuple[str, bytes]:
        # The client keeps what it has fetched, so a changed file needs a new name.
        name = f"{edition.id.replace('+', '-')}-{key}-{sha256(content).hexdigest()[:8]}.{suffix}"
        hosted = f"{order.base_url.rstrip('/')}/{quote(name)}"
        urls[key] = (
            hosted
            if order.base_url
            else "file:///" + (ledger.folder / name).resolve().as_posix().lstrip("/")
        )
        return name, content

    def files() -> Iterator[tuple[str, bytes]]:
        kit, every = edition.base, pictures.values()
        pdf = pdf_bytes([Page(picture.frame) for picture in every], edition.about, progress)
        for key, content in zip(
            pictures, pngs(pdf, [p.pixels for p in every], INCH, progress), strict=True
        ):
            yield (
                (f"{edition.id}.png", content) if key == "thumbnail" else kept(key, "png", content)
            )
        if kit.rules and "rules" in kit.usual_parts:
            pages = rule_pages(kit.studio, kit.rules(), order.paper or PAPERS["a4"], 0)
            yield kept("rules", "pdf", pdf_bytes(pages, edition.about, progress))
        yield f"{edition.id}.json", _table(edition, pictures, urls).saved()

    ledger.write(files(), sweep=True)
    notes = [
        f"copy {edition.id}.json and {edition.id}.png into Tabletop Simulator's Saves/Saved Objects"
    ]
    if order.base_url:
        notes.append(f"upload the other files to {order.base_url}")
    else:
        notes.append(
            "the pictures are local files, which other players will not see;"
            " to play online, host them and add --base-url"
        )
    return Published(
        ledger.folder, f"a saved object with {counted(edition.count, 'card')}", notes, {}
    )


def _pictures(edition: Edition) -> Iterator[tuple[str, Picture]]:
    pieces = [piece for _, _, piece in edition.cards()]
    back = pieces[0].back
    assert back
    for number, start in enumerate(range(0, len(pieces), ON_A_SHEET), 1):
        fronts = [piece.front for piece in pieces[start : start + ON_A_SHEET]]
        yield (
            f"cards-{number}",
            sheets.card_sheet(fronts, back) if edition.count > 1 else sheets.single(fronts[0]),
        )
    yield "back", sheets.single(back)
    yield "thumbnail", sheets.thumbnail(back)
    for part in edition.discs:
        piece = part.pieces[0]
        yield part.name, sheets.single(piece.front, _DISC_PIXELS)
        if part.needs_back and piece.back:
            yield f"{part.name}-back", sheets.single(piece.back, _DISC_PIXELS)
    for part in edition.base.parts:
        if part.sides and part.name in edition.base.usual_parts:
            yield part.name, sheets.die_sheet([side.front for side in part.sides])


def _table(edition: Edition, pictures: dict[str, Picture], urls: dict[str, str]) -> Table:
    table, cards = Table(edition.about.title), [card for _, card, _ in edition.cards()]
    made = []
    for number, start in enumerate(range(0, len(cards), ON_A_SHEET), 1):
        _, _, columns, rows = pictures[key := f"cards-{number}"]
        made.append(Sheet(urls[key], columns, rows, cards[start : start + ON_A_SHEET]))
    table.add_cards(made, urls["back"])
    for part in edition.base.parts[1:]:
        if part.name in urls and part.sides:
            table.add_die(part.title, urls[part.name], [side.name for side in part.sides])
        elif part.name in urls:
            front, back = urls[part.name], urls.get(f"{part.name}-back", urls[part.name])
            table.add_discs(
                part.title, front, back, len(part.pieces), part.size.width / INCH, part.needs_back
            )
    if "rules" in urls:
        table.add_rules(edition.base.studio.label("rules"), urls["rules"])
    return table
