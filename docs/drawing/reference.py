"""The printed pieces and sheets that the README and the reference pages show."""

import re
from pathlib import Path

from PIL import Image, ImageChops, ImageOps
from support.manual import ROOT, blocks

import deckkit
from deckkit.api.checking import CheckOptions, load_kit
from deckkit.export.showcase.things import FlatPiece
from deckkit.layout.context import LayoutOptions
from deckkit.sheets.paper import PAPERS
from deckkit.sheets.press_pages import rule_pages
from drawing.tabletop import (
    PER_MM,
    TABLE,
    lay,
    new_table,
    page,
    piece,
    printed,
    row,
    run,
    save,
    side_by_side,
)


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
    save(table, "kit.webp", 1150)


def printing():
    def cards(*options, deck="who-fits"):
        return printed(deck, "--only", "cards", "--sample", "8", *options)

    duplex, folded = cards("--layout", "duplex"), cards("--layout", "fold")
    save(side_by_side(page(duplex, 0), page(duplex, 1), page(folded, 0)), "layouts.png", 990)
    thrifty = cards("--low-ink", "--blanks", deck="kitchen-table")
    spaced, box = (
        cards("--bleed", "2", "--marks", "crosses"),
        printed("on-holiday", "--only", "box"),
    )
    save(side_by_side(page(thrifty, 0), page(spaced, 0), page(box, 0)), "options.png", 990)
    front, back = (page(printed(command="calibrate"), side) for side in (0, 1))
    through = Image.blend(ImageOps.mirror(front), Image.new("RGBA", front.size, "white"), 0.6)
    drifted = ImageChops.offset(back, -2 * PER_MM, PER_MM)
    middle = [n * PER_MM for n in (40, 88, 165, 198)]
    save(ImageChops.multiply(drifted, through).crop(middle), "calibration.png", 560)


def gallery():
    """Each bundled theme, by way of a deck that is the starter's first cards in that theme."""
    for theme in sorted(path.stem for path in (ROOT / "templates" / "themes").glob("*.yaml")):
        topics, traits = (_in_theme(name, theme) for name in ("kitchen-table", "who-fits"))
        cards = row(
            piece(topics, 0), piece(traits, 0), piece(traits, 121), piece(topics, 0, "back")
        )
        save(cards, f"theme-{theme}.png", 1000)


def _in_theme(starter, theme):
    text = (ROOT / "decks" / f"{starter}.yaml").read_text("utf-8")
    path = Path(f"{starter}.yaml")
    path.write_text(f"theme: {theme}\n" + re.sub(r"(?m)^(theme|answers): .*\n", "", text), "utf-8")
    return load_kit(path)


def kitchen_table():
    base, extra = load_kit("kitchen-table"), load_kit("on-holiday")
    save(row(piece(base, 0), piece(base, 0, "back"), piece(extra, 0)), "kitchen-table.png", 760)


def showcase():
    deckkit.export_deck("rock-pool", "build", to="showcase")
    with Image.open("build/rock-pool/showcase/spread.png") as spread:
        table = Image.alpha_composite(Image.new("RGBA", spread.size, TABLE), spread)
    save(table, "showcase.png", 1100)


def who_fits():
    base, extra = load_kit("who-fits"), load_kit("tall-tales")
    cards = row(piece(base, 0), piece(base, 136), piece(base, 0, "back"), piece(extra, 18))
    save(cards, "who-fits.png", 1000)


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
    save(table, "rock-pool.png", 1100)


def faces():
    """The first card of each template."""
    table, x = new_table(420, 102), 40
    for name in ("question", "list", "prompt", "art", "token"):
        run("new", f"{name}.yaml", "--from", name)
        kit = load_kit(Path(f"{name}.yaml"))
        cards = kit.deck.all_cards
        if name == "token":
            lay(table, piece(kit, cards[1].id), x, 26)
            lay(table, piece(kit, cards[2].id), x, 68)
        for side in {"question": ["front", "back"], "token": []}.get(name, ["front"]):
            lay(table, piece(kit, cards[0].id, side), x, 50)
            x += 69
    save(table, "faces.png", 1400)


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
    save(table, "edition.png", 560)


def emoji():
    """The cards of that page's example, and the first of them in low ink."""
    path = Path("zoo.yaml")
    path.write_text(blocks(ROOT / "docs" / "emoji.md", 'yaml title="zoo.yaml"')[0], "utf-8")
    kit, thrifty = load_kit(path), load_kit(path, CheckOptions(layout=LayoutOptions(low_ink=True)))
    save(row(*(piece(kit, index) for index in range(3)), piece(thrifty, 0)), "emoji.png", 1000)


JOBS = (kit, printing, gallery, kitchen_table, showcase, who_fits, rock_pool, faces, edition, emoji)
