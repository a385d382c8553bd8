"""Redraws the pictures in the docs from real output. Run it with `make pictures`."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

import deckkit
from deckkit.api.checking import CheckOptions, load_kit
from deckkit.core.units import MM
from deckkit.export.showcase.drawing import draw_on
from deckkit.export.showcase.shadows import shadow_of
from deckkit.export.showcase.things import FlatPiece
from deckkit.layout.context import LayoutOptions
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.press_pages import rule_pages

PICTURES = Path(__file__).parent / "pictures"
ROOT = Path(__file__).parent.parent
PER_MM = 8
TABLE = "#e3e5ec"


def printed(*arguments, command="print"):
    with tempfile.TemporaryDirectory() as folder:
        line = [sys.executable, "-m", "deckkit", command, *arguments, "--out", folder]
        subprocess.run(line, check=True, capture_output=True)
        (path,) = Path(folder).rglob("*.pdf")
        return pypdfium2.PdfDocument(path.read_bytes())


def page(pdf, index):
    return pdf[index].render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGBA")


def piece(kit, which, side="front"):
    """One side of a piece: by its id, or by its place among the deck's own cards."""
    every = [(each, part.shape) for part in kit.parts for each in part.pieces]
    found, shape = (
        every[which] if isinstance(which, int) else next(e for e in every if e[0].name == which)
    )
    return FlatPiece(getattr(found, side), shape)


def new_table(width, height):
    return Image.new("RGBA", (width * PER_MM, height * PER_MM), TABLE)


def lay(table, piece, x, y, angle=0):
    draw_on(table, [piece._replace(x=x * MM, y=y * MM, angle=-angle)], PER_MM / MM)


def save(picture, name, width):
    picture.thumbnail((width, 10 * width), Image.Resampling.LANCZOS)
    PICTURES.mkdir(exist_ok=True)
    picture.convert("RGB").save(PICTURES / f"{name}.png", optimize=True)


def kit():
    topics, traits = load_kit("kitchen-table"), load_kit("who-fits")
    table = new_table(400, 196)
    rules = rule_pages(topics.new_context(), topics.rules, PAPERS["a4"], 0)[0].frame
    lay(table, FlatPiece(rules, "sheet", scale=0.6), 199, 98)
    for kit, which, side, x, y, angle in (
        (topics, 0, "back", 40, 54, 7),
        (topics, 0, "front", 101, 54, -3),
        (traits, 0, "back", 356, 54, -7),
        (traits, 0, "front", 296, 53, 4),
        (traits, 71, "front", 298, 141, -4),
        (traits, 136, "front", 358, 143, 5),
        (topics, 5, "front", 101, 144, 3),
        (topics, "chips", "front", 27, 125, 10),
        (topics, "chips", "back", 44, 166, -8),
        (topics, "tokens", "front", 57, 115, -12),
    ):
        lay(table, piece(kit, which, side), x, y, angle)
    save(table, "kit", 1400)


def sheets(name, *pages):
    """Whole pages, side by side."""
    table = new_table(224 * len(pages), 313)
    for index, picture in enumerate(pages):
        left, top = (7 + 224 * index) * PER_MM, 8 * PER_MM
        shape = Image.new("L", table.size)
        shape.paste(255, (left, top + 6, left + picture.width, top + 6 + picture.height))
        table.alpha_composite(shadow_of(shape, 9, 0.33))
        table.paste(picture, (left, top))
    save(table, name, 330 * len(pages))


def printing():
    def cards(*options, deck="who-fits"):
        return printed(deck, "--only", "cards", "--sample", "8", *options)

    duplex, folded = cards("--layout", "duplex"), cards("--layout", "fold")
    sheets("layouts", page(duplex, 0), page(duplex, 1), page(folded, 0))
    thrifty = cards("--low-ink", "--blanks", deck="kitchen-table")
    spaced, box = (
        cards("--bleed", "2", "--marks", "crosses"),
        printed("on-holiday", "--only", "box"),
    )
    sheets("options", page(thrifty, 0), page(spaced, 0), page(box, 0))
    front, back = (page(printed(command="calibrate"), side) for side in (0, 1))
    through = Image.blend(ImageOps.mirror(front), Image.new("RGBA", front.size, "white"), 0.6)
    drifted = ImageChops.offset(back, -2 * PER_MM, PER_MM)
    middle = [n * PER_MM for n in (40, 88, 165, 198)]
    save(ImageChops.multiply(drifted, through).crop(middle), "calibration", 560)


def gallery():
    """Each bundled theme, by way of a deck that is the starter's first cards in that theme."""
    for theme in sorted(path.stem for path in (ROOT / "templates" / "themes").glob("*.yaml")):
        table = new_table(290, 102)
        with tempfile.TemporaryDirectory() as folder:
            kits = []
            for name in ("kitchen-table", "who-fits"):
                text = (ROOT / "decks" / f"{name}.yaml").read_text("utf-8")
                text = re.sub(r"(?m)^(theme|answers): .*\n", "", text)
                (path := Path(folder, f"{name}.yaml")).write_text(
                    f"theme: {theme}\n{text}", "utf-8"
                )
                kits.append(load_kit(path))
        pieces = (
            piece(kits[0], 0),
            piece(kits[1], 0),
            piece(kits[1], 121),
            piece(kits[0], 0, "back"),
        )
        for index, each in enumerate(pieces):
            lay(table, each, 40 + 70 * index, 50)
        save(table, f"theme-{theme}", 1000)


def kitchen_table():
    table, base, extra = new_table(220, 102), load_kit("kitchen-table"), load_kit("on-holiday")
    for index, each in enumerate((piece(base, 0), piece(base, 0, "back"), piece(extra, 0))):
        lay(table, each, 40 + 70 * index, 50)
    save(table, "kitchen-table", 760)


def showcase():
    with tempfile.TemporaryDirectory() as folder:
        deckkit.export_deck("rock-pool", folder, to="showcase")
        with Image.open(Path(folder, "rock-pool", "showcase", "spread.png")) as spread:
            table = Image.alpha_composite(Image.new("RGBA", spread.size, TABLE), spread)
    save(table, "showcase", 1400)


def who_fits():
    table, base, extra = new_table(290, 102), load_kit("who-fits"), load_kit("tall-tales")
    pieces = (piece(base, 0), piece(base, 136), piece(base, 0, "back"), piece(extra, 18))
    for index, each in enumerate(pieces):
        lay(table, each, 40 + 70 * index, 50)
    save(table, "who-fits", 1000)


def rock_pool():
    table, kit = new_table(400, 165), load_kit("rock-pool")
    for card_id, side, x, y, angle in (
        ("crab", "back", 40, 56, 9),
        ("crab", "front", 88, 53, 3),
        ("blenny", "front", 152, 52, -2),
        ("octopus", "front", 217, 55, -6),
        ("storm", "back", 345, 42, -5),
        ("storm", "front", 338, 108, 3),
        ("moon", "front", 277, 48, 2),
        ("moon", "back", 268, 124, -5),
        ("sand-3", "front", 48, 133, 0),
        ("rock-2", "back", 102, 133, 0),
        ("weed-2", "front", 156, 133, 0),
        ("one-shell", "front", 202, 122, 15),
        ("three-shells", "front", 222, 137, -10),
        ("one-shell", "front", 199, 147, -25),
    ):
        lay(table, piece(kit, card_id, side), x, y, angle)
    save(table, "rock-pool", 1400)


def faces():
    """The first card of each template."""
    table, x = new_table(420, 102), 40
    with tempfile.TemporaryDirectory() as folder:
        for name in ("question", "list", "prompt", "art", "token"):
            path = Path(folder, f"{name}.yaml")
            line = [sys.executable, "-m", "deckkit", "new", path, "--from", name]
            subprocess.run(line, check=True, capture_output=True)
            kit = load_kit(path)
            cards = kit.deck.all_cards
            if name == "token":
                lay(table, piece(kit, cards[1].id), x, 26)
                lay(table, piece(kit, cards[2].id), x, 68)
            for side in {"question": ["front", "back"], "token": []}.get(name, ["front"]):
                lay(table, piece(kit, cards[0].id, side), x, 50)
                x += 69
    save(table, "faces", 1400)


def edition():
    """A card of each starter, with the English beneath the French."""
    table = new_table(150, 102)
    topics = {
        "red": "Sur une pizza",
        "blue": "Réel mais invisible",
        "green": "Échoué sur la plage",
        "yellow": "Fait sursauter",
        "go": "Sortes de magasins",
    }
    french = (
        ("kitchen-table", "À table", topics),
        ("who-fits", "Qui colle ?", {"red": "Porte une cape"}),
    )
    for index, (name, title, texts) in enumerate(french):
        first = deckkit.load(name).cards[0].id
        settings = {"format": 1, "translates": name, "language": "fr", "show_original": True}
        made = deckkit.make_deck(settings | {"title": title, "cards": [{"id": first, **texts}]})
        lay(table, piece(load_kit(made), first), 40 + 70 * index, 50)
    save(table, "edition", 560)


def emoji():
    """The cards of that page's example, and the first of them in low ink."""
    table, text = new_table(290, 102), (ROOT / "docs" / "emoji.md").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        example = text.partition('zoo.yaml"\n')[2].partition("```")[0]
        (path := Path(folder, "zoo.yaml")).write_text(example, "utf-8")
        kit = load_kit(path)
        thrifty = load_kit(path, CheckOptions(layout=LayoutOptions(low_ink=True)))
    for index, each in enumerate([*(piece(kit, n) for n in range(3)), piece(thrifty, 0)]):
        lay(table, each, 40 + 70 * index, 50)
    save(table, "emoji", 1000)


if __name__ == "__main__":
    gallery()
    kitchen_table()
    kit()
    printing()
    rock_pool()
    who_fits()
    showcase()
    faces()
    edition()
    emoji()
