"""An expansion's own brand, and printing it with its game, in a browser."""

from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from support import decks
from support.pages import (
    button,
    choose_files,
    downloaded,
    wait_for_words,
)
from support.studio import barriers, settled

import deckkit
from deckkit.api.checking import load_kit
from deckkit.frames.digests import FrameDigests


def game_and_expansion():
    decks.write('format: 1\npalette: {ink: "#203060"}\n', "look.yaml")
    base = decks.traits(4, "theme: look.yaml")
    naming = {"name": "more.yaml", "id": "more", "title": "Extra Time"}
    return base, decks.deck([{"red": "Ninjas"}], header="extends: deck.yaml", **naming)


def back_of(path):
    return FrameDigests().of(load_kit(path).cards.pieces[0].back)


def test_look_changes_its_fronts_and_leaves_the_game_alone(studio, page):
    base, more = game_and_expansion()
    before = Path("look.yaml").read_bytes()
    studio.open(page, "look", "more.yaml")
    page.get_by_role("radio", name="Parlour").check()
    wait_for_words(page, "more.yaml", "theme: parlour")
    for name in ("Colours", "Card size"):
        expect(page.get_by_role("heading", name=name, exact=True)).to_be_hidden()
    Image.new("RGB", (900, 900), "#ff00ff").save("otter.png")
    choose_files(page.get_by_role("button", name="Choose a logo"), "otter.png")
    wait_for_words(page, "more-look.yaml", "logo")
    expect(page.get_by_role("heading", name="Fonts")).to_be_visible()
    assert barriers(page) == []
    page.get_by_role("button", name="Use the game’s theme").click()
    wait_for_words(page, "more-look.yaml", "extends", is_there=False)
    assert deckkit.load(more).theme.palette["ink"] == "#203060"

    page.get_by_label("Layout").check()
    page.locator(".face-start button").first.click()
    wait_for_words(page, "more-look.yaml", "trait-card")
    settled(page)
    assert Path("look.yaml").read_bytes() == before
    assert decks.codes(more) == [] and back_of(more) == back_of(base)


def test_rules_takes_a_copyright_line_and_a_picture_mark(studio, page):
    _, more = game_and_expansion()
    studio.open(page, "rules", "more.yaml")
    page.get_by_role("textbox", name="Copyright").fill("© Otter Press")
    wait_for_words(page, "more.yaml", "Otter Press")
    Image.new("RGB", (300, 300), "#ff00ff").save("otter.png")
    choose_files(page.get_by_role("button", name="Use a picture"), "otter.png")
    wait_for_words(page, "more.yaml", "otter.png")
    deck = deckkit.load(more)
    assert deck.copyright == "© Otter Press" and deck.mark_picture.name.endswith("otter.png")
    assert barriers(page) == []


def test_print_takes_expansions_and_numbered_sets(studio, page, printed):
    base, more = game_and_expansion()
    studio.open(page, "print")
    page.get_by_label("Paper", exact=True).select_option("a4")
    page.get_by_role("group", name="With these expansions").get_by_label("Extra Time").check()
    page.get_by_label("How many sets").fill("2")
    count = page.locator(".print-count[aria-busy=false]")
    expect(count).to_contain_text("10 cards")
    assert barriers(page) == []
    ours = downloaded(button(page, "Download PDF"))
    assert ours.name == "Test + Extra Time.pdf"
    assert ours.read_bytes() == printed(base, "--with", more, "--sets", 2, "--out", "x").bytes

    more.write_text(more.read_text("utf-8") + "  - purple: Wrong\n", "utf-8")
    page.get_by_label("How many sets").fill("3")
    expect(page.get_by_text("These choices will not print")).to_be_visible()
    page.get_by_label("Extra Time").uncheck()
    expect(count).to_contain_text("12 cards")
