"""The walk-throughs' pictures. Each is drawn by following its page as far as the step it shows."""

from pathlib import Path

from PIL import ImageDraw, ImageFont
from playwright.sync_api import expect
from support.manual import ROOT, WALKTHROUGHS, blocks, follow
from support.studio import running, settled
from support.table import table

from deckkit.api.checking import load_kit
from drawing.screens import choose, list_round, press, screenshot, table_and_phone, window
from drawing.tabletop import (
    PER_MM,
    card,
    open_pdf,
    page,
    piece,
    printed,
    row,
    run,
    save,
    side_by_side,
    spread,
)

# With this seed, the first roll is "Our worst dinners".
FAMILY_SEED = 2
TRIM, SAFE = "#e6007e", "#00a06a"


def reader(name):
    """A function that follows the page until the step with a given number is done."""
    done = follow(WALKTHROUGHS / name, run)
    return lambda step: next(heading for heading in done if heading.startswith(f"{step}. "))


def save_sheets(pdf, indexes, name):
    save(side_by_side(*(page(pdf, index) for index in indexes)), name, 1300)


def family_game():
    _family_in_the_studio()
    save_sheets(open_pdf("evening.pdf"), (0, 3, 5), "family-sheets.webp")
    kit = load_kit(Path("family-night.yaml"))
    pieces = spread(
        340,
        112,
        (piece(kit, 0, "back"), 42, 56, 7),
        (piece(kit, 0), 104, 54, 2),
        (piece(kit, 1), 169, 56, -2),
        (piece(kit, 2), 234, 55, -5),
        (piece(kit, "chips"), 296, 29, 10),
        (piece(kit, "chips", "back"), 314, 62, -10),
        (piece(kit, "tokens"), 284, 84, 12),
        (piece(kit, "tokens"), 308, 95, -14),
    )
    save(pieces, "family-pieces.webp", 1400)
    phones = list_round("family-night.yaml", FAMILY_SEED, "Burnt toast\nSprouts\nCold soup\nLiver")
    save(phones, "family-phones.webp", 1500)


def _family_in_the_studio():
    (topics,) = blocks(WALKTHROUGHS / "family-game.md", 'text title="family.txt"')
    with window(1200, 780) as screen, running() as studio:
        studio.open(screen)
        screen.get_by_label("Paste your list").fill(topics.strip())
        choose(screen, "Topic game")
        expect(screen.get_by_role("heading", name="make 3 cards")).to_be_visible()
        screen.get_by_label("Name of your game").fill("Family Night")
        screen.get_by_label("Paste your list").evaluate("box => box.scrollTo(0, 0)")
        save(screenshot(screen), "family-paste.webp", 1200)
        press(screen, "Make my game")
        settled(screen)
        press(screen, "Top up")
        save(screenshot(screen), "family-top-up.webp", 1200)
        press(screen, "Add 21 cards")
        expect(screen.get_by_role("button", name="Ready to print")).to_be_visible()
        press(screen, "1", "rowheader")
        press(screen, "Look", "link")
        choose(screen, "Playroom")
        settled(screen)
        save(screenshot(screen), "family-look.webp", 1200)
        press(screen, "Print", "link")
        choose(screen, "Enough for one evening")
        save(screenshot(screen), "family-print.webp", 1200)
        with screen.expect_download() as download:
            press(screen, "Download PDF")
        download.value.save_as("evening.pdf")


def expansion():
    follow_to, deck = reader("expansion.md"), Path("school-days.yaml")
    follow_to(5)
    save_sheets(
        open_pdf("build/school-days/school-days-a4.pdf"), (0, 1, 2), "expansion-sheets.webp"
    )
    kit = load_kit(deck)
    cards = spread(
        340,
        110,
        (piece(kit, 0, "back"), 42, 56, 7),
        (card(kit, "Would forget their homework"), 105, 54, 3),
        (card(kit, "Good at sums"), 170, 53, 0),
        (card(kit, "Would win the sack race"), 235, 54, -3),
        (card(kit, "Would bring a pet to class"), 299, 57, -6),
    )
    save(cards, "expansion-cards.webp", 1400)
    save(_playtest(), "expansion-playtest.webp", 1500)
    follow_to(7)
    old, new = (
        card(kit, "Has broken the rules"),
        card(load_kit(deck), "Famous for breaking the rules"),
    )
    save(row(old, new), "expansion-reprint.webp", 640)
    follow_to(8)
    save(_bleed_diagram(Path("build/school-days/press")), "expansion-bleed.webp", 1100)


def _playtest():
    game = ("who-fits", "--with", "school-days.yaml", "--focus", "--seed", 1, "--out", "trial")
    with window(1280, 760) as screen, table(*game) as server:
        screen.goto(server.address)
        names = ("Ann", "Bo", "Cy", "Di")
        phones = [server.open_phone(screen.context.browser, name) for name in names]
        press(screen, "Start the game")
        for phone in phones:
            hand = phone.locator(".hand button")
            hand.first.wait_for()
            weak = hand.filter(has_text="Has broken the rules")
            (weak if weak.count() else hand.first).click()
        press(phones[1], "Rate a card")
        rating = phones[1].get_by_role("dialog")
        rating.get_by_text("Has broken the rules").click()
        rating.get_by_role("textbox").fill("Everybody fits")
        return table_and_phone(screen, phones[1])


def _bleed_diagram(folder):
    """A card's two press pages, with their lines drawn on and named."""
    margin, bleed, safe = 7, 3, 3
    front = page(open_pdf(folder / "school-days-cards.pdf"), 3)
    back = page(open_pdf(folder / "school-days-back.pdf"), 0)
    pages = side_by_side(front, back, margin=margin * PER_MM)
    picture = spread(pages.width // PER_MM + 68, pages.height // PER_MM)
    picture.paste(pages)
    pen = ImageDraw.Draw(picture)
    for left in (margin * PER_MM, 2 * margin * PER_MM + front.width):
        for inset, colour in ((bleed, TRIM), (bleed + safe, SAFE)):
            x, y = left + inset * PER_MM, (margin + inset) * PER_MM
            right, bottom = (
                x + front.width - 2 * inset * PER_MM,
                y + front.height - 2 * inset * PER_MM,
            )
            pen.rectangle((x - 2, y - 2, right + 2, bottom + 2), outline=colour, width=4)
    edge = pages.width - margin * PER_MM
    for inset, y, colour, name, meaning in (
        (bleed / 2, 26, "#5c6273", "Bleed", "Printed, and then cut off"),
        (bleed, 52, TRIM, "Trim", "The edge of the finished card"),
        (bleed + safe, 78, SAFE, "Safe zone", "Words stay inside this line"),
    ):
        x, y, words = edge - inset * PER_MM, y * PER_MM, edge + 10 * PER_MM
        pen.line((x, y, words - 2 * PER_MM, y), colour, 4)
        pen.circle((x, y), 8, colour, "white", 2)
        pen.text((words, y), name, colour, _font("Bold", 44), "lm")
        pen.text((words, y + 6 * PER_MM), meaning, "#1e2230", _font("Regular", 30), "lm")
    return picture


def _font(style, size):
    return ImageFont.truetype(ROOT / "templates" / "fonts" / f"Inter-{style}.ttf", size)


def own_game():
    follow_to, deck = reader("own-game.md"), Path("night-market.yaml")
    snacks = ("Dumpling", "Sweetcorn", "Noodles", "Shaved Ice")
    follow_to(2)
    kit = load_kit(deck)
    save(row(*(card(kit, name) for name in snacks)), "own-snacks.webp", 1200)
    follow_to(3)
    kit = load_kit(deck)
    riddles = [card(kit, name, side) for name in ("Corn", "An onion") for side in ("front", "back")]
    save(row(*riddles), "own-riddles.webp", 1200)
    follow_to(4)
    one, three = _coins(load_kit(deck))
    save(spread(70, 38, (one, 20, 18), (three, 50, 18)), "own-coins.webp", 290)
    follow_to(5)
    kit = load_kit(deck)
    one, three = _coins(kit)
    cards = [*(card(kit, name) for name in snacks[::2]), card(kit, "Noodles", "back")]
    placed = [(each, 40 + 70 * index, 50) for index, each in enumerate(cards)]
    save(spread(252, 102, *placed, (one, 231, 34), (three, 231, 66)), "own-look.webp", 1100)
    save(_night_market(kit), "own-pieces.webp", 1400)
    follow_to(6)
    rules = page(printed(deck, "--only", "rules"), 0)
    save(side_by_side(rules.crop((0, 0, rules.width, 184 * PER_MM))), "own-rules.webp", 1000)
    follow_to(7)
    (path,) = Path("build/night-market").glob("*.pdf")
    pdf = open_pdf(path)
    save_sheets(pdf, (3, len(pdf) - 2, len(pdf) - 1), "own-sheets.webp")


def _coins(kit):
    return [piece(kit, each.id) for each in kit.deck.all_cards[-2:]]


def _night_market(kit):
    one, three = _coins(kit)
    return spread(
        422,
        134,
        (card(kit, "Dumpling", "back"), 43, 58, 7),
        (card(kit, "Dumpling"), 112, 54, 3),
        (card(kit, "Noodles"), 179, 53, 0),
        (card(kit, "Shaved Ice"), 247, 55, -4),
        (card(kit, "An onion", "back"), 378, 72, -7),
        (card(kit, "An onion"), 319, 56, 3),
        (one, 84, 114, 14),
        (three, 146, 113, -8),
        (one, 173, 115, -18),
        (three, 284, 114, 10),
    )


JOBS = (family_game, expansion, own_game)
