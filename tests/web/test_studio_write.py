"""The studio's grid, in a real browser, through to the deck's file."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect
from support.decks import codes, deck, errors, write
from support.preview import TOO_LONG, edit
from support.sets import river
from support.studio import barriers, drop, paste_text, settled, written_cards

import deckkit

TOPICS = """\
# Our game.
format: 1
game: topics
id: ours
title: Ours
colours: [red, blue]
cards:
  # The easy ones.
  - red: Fruit   # Gran's
    blue: Rivers
    go: Dogs

  - red: Hats
    blue: Birds
    go: Trees
"""


def cell(page, text):
    return page.get_by_role("gridcell", name=text, exact=True)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)
    settled(page)


def drag(page, start, end):
    start.hover()
    page.mouse.down()
    end.hover(force=True)
    page.mouse.up()
    settled(page)


def test_a_deck_is_written_by_keyboard_and_only_its_changed_spans_differ(studio, page):
    path = write(TOPICS)
    studio.open(page, "write")
    page.keyboard.type("Time: 12 #1")
    keys(page, "Enter")
    assert path.read_text() == TOPICS.replace("Fruit", '"Time: 12 #1"')

    keys(page, "ArrowDown")
    for text, key in (("Soups", "Tab"), ("Seas", "Tab"), ("Cats", "Enter")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    settled(page)
    assert path.read_text().endswith("Trees\n\n  - red: Soups\n    blue: Seas\n    go: Cats\n")
    expect(page.get_by_role("textbox", name="Red, new card")).to_be_focused()

    keys(page, "ArrowUp", "Alt+ArrowUp", "ArrowRight", "Alt+Shift+ArrowRight")
    assert written_cards()[1] == {"red": "Soups", "blue": "Cats", "go": "Seas"}
    keys(page, "Control+d")
    assert [card["red"] for card in written_cards()[1:]] == ["Soups", "Soups", "Hats"]
    keys(page, "Shift+ArrowDown", "Control+Delete")
    assert len(written_cards()) == 2
    page.keyboard.type("never mind")
    keys(page, "Escape")
    written = path.read_text()

    keys(page, *["Control+z"] * 9)
    expect(cell(page, "Fruit")).to_be_visible()
    assert path.read_text() == TOPICS
    keys(page, *["Control+y"] * 9)
    expect(cell(page, "Hats")).to_have_count(0)
    assert path.read_text() == written
    keys(page, "Escape", "Tab")
    expect(page.get_by_label("Only cards with problems")).to_be_focused()
    assert barriers(page) == []


def test_topics_and_cards_are_moved_with_the_pointer(studio, page):
    write(TOPICS)
    studio.open(page, "write")
    cell(page, "Birds").click()
    page.get_by_role("button", name="GO", exact=True).click()
    settled(page)
    assert written_cards()[1] == {"red": "Hats", "blue": "Trees", "go": "Birds"}
    drag(page, page.locator(".grid-grip"), cell(page, "Rivers"))
    assert (written_cards()[0]["blue"], written_cards()[1]["go"]) == ("Birds", "Rivers")
    drag(page, page.get_by_role("rowheader", name="2"), cell(page, "Fruit"))
    assert [card["red"] for card in written_cards()] == ["Hats", "Fruit"]
    assert "Fruit   # Gran's" in Path("deck.yaml").read_text()
    cell(page, "Hats").dblclick()
    page.keyboard.type(" and caps")
    page.get_by_role("link", name="Print").click()
    settled(page)
    assert written_cards()[0]["red"] == "Hats and caps"


def test_a_block_is_pasted_copied_and_searched(studio, page):
    deck([{"red": "Tall"}], header="colours: [red, blue]")
    studio.open(page, "write")
    keys(page, "ArrowDown")
    paste_text(page, '"Jaws"\tBlue\r\n"Two\nlines"\tb\r\n<b>Brave</b>\tgren\r\nShy\r\n')
    assert written_cards()[1:] == [
        {"blue": '"Jaws"'},
        {"blue": "Two\nlines"},
        {"gren": "<b>Brave</b>"},
        {"red": "Shy"},
    ]
    expect(cell(page, "<b>Brave</b>")).to_be_visible()
    expect(cell(page, "gren")).to_have_attribute("aria-invalid", "true")
    cell(page, "gren").click()
    page.get_by_role("button", name="Red", exact=True).click()
    settled(page)
    assert written_cards()[3] == {"red": "<b>Brave</b>"}

    cell(page, '"Jaws"').click()
    keys(page, "Shift+ArrowDown", "Shift+ArrowRight", "Control+c", "Control+End", "Home")
    keys(page, "Control+v")
    assert written_cards()[5:] == written_cards()[1:3]

    page.keyboard.press("Control+f")
    page.keyboard.type("SHY")
    expect(page.get_by_role("rowheader")).to_have_text(["5"])
    page.keyboard.press("Enter")
    page.keyboard.type("Bold")
    keys(page, "Enter")
    assert written_cards()[4] == {"red": "Bold"}


def test_a_problem_shows_at_its_cell_with_its_cure_and_the_text_is_kept(studio, page):
    write(TOPICS.replace("blue: Birds", "bleu: Birds"))
    studio.open(page, "write")
    page.keyboard.insert_text(TOO_LONG.strip())
    keys(page, "Enter", "ArrowUp")
    assert written_cards()[0]["red"] == TOO_LONG.strip()
    expect(page.locator("[aria-invalid]")).to_have_text([TOO_LONG.strip(), "Birds"])
    expect(page.get_by_role("complementary")).to_contain_text("does not fit")
    assert barriers(page) == []
    page.get_by_role("button", name="2 to fix").click()
    assert barriers(page) == []
    page.get_by_role("button", name="Show card 2").click()
    page.get_by_role("complementary").get_by_role("button", name="Change it to blue").click()
    settled(page)
    assert written_cards()[1]["blue"] == "Birds"
    assert [problem.code for problem in errors("deck.yaml")] == ["text-too-long"]

    cell(page, "Trees").click()
    page.keyboard.type("Dogs")
    keys(page, "Enter", "ArrowUp")
    expect(page.get_by_role("complementary")).to_contain_text("on card 1")
    page.get_by_role("button", name="Keep it as it is").first.click()
    settled(page)
    assert written_cards()[1]["ignore"] and not set(written_cards()[1]["ignore"]) & set(
        codes("deck.yaml")
    )


def test_a_file_that_cannot_be_read_is_mended_in_the_page(studio, page):
    path = write(TOPICS)
    studio.open(page, "write")
    edit(path, "red: Hats", "red: Hats: big")
    page.get_by_role("button", name="Fix it").click()
    expect(cell(page, "Hats: big")).to_be_visible()
    edit(path, "go: Dogs", "go: [Dogs")
    line = page.get_by_label("deck.yaml, line 11")
    expect(line).to_be_visible()
    assert barriers(page) == []
    line.fill("    go: Dogs")
    line.press("Enter")
    expect(cell(page, "Dogs")).to_be_visible()
    assert path.read_text() == TOPICS.replace("Hats", '"Hats: big"')


def test_sets_take_pictures_and_show_the_pixels_that_are_printed(studio, page):
    river(name="deck.yaml")
    Path("elsewhere").mkdir()
    Image.new("RGB", (900, 600), "red").save("elsewhere/My Otter!.PNG")
    write("not a picture", "elsewhere/broken.png")
    studio.open(page, "write")
    drop(page.locator(".write-card"), "elsewhere/broken.png")
    expect(page.get_by_role("alert")).to_contain_text("broken.png")
    drop(cell(page, "Heron"), "elsewhere/My Otter!.PNG")
    expect(cell(page, "My-Otter.png")).to_have_count(1)
    settled(page)
    assert [path.name for path in Path("pictures").iterdir()] == ["My-Otter.png"]
    assert deckkit.load("deck.yaml").all_cards[1].art == "pictures/My-Otter.png"

    page.get_by_role("button", name="Quiz").click()
    cell(page, "Holt").click()
    page.keyboard.type("A den")
    keys(page, "Enter", "ArrowUp")
    expect(page.get_by_role("heading", name="Card 2, back")).to_be_visible()
    sides = studio.post("card", deck="deck.yaml", set="quiz", index=1, saved_count=3)
    expect(page.locator(f".write-card img[src^='{sides['back']['address']}']")).to_be_visible()
    printed = deckkit.card_image("deck.yaml", "holt", "back", dpi=254)
    shown = studio.request("GET", f"{sides['back']['address']}?width={printed.width}").content
    assert not ImageChops.difference(Image.open(io.BytesIO(shown)), printed).getbbox()
    assert codes("deck.yaml") == []


def test_edits_from_elsewhere_appear_and_a_clash_loses_neither(studio, page, browser):
    path = write(TOPICS)
    studio.open(page, "write")
    with browser.new_page() as other:
        studio.open(other, "write")
        other.keyboard.type("Nuts")
        keys(other, "Enter")
        expect(cell(page, "Nuts")).to_be_visible()

    # A card arrives above the one that is being typed in.
    cell(page, "Hats").click()
    page.keyboard.type("Boots")
    edit(path, "cards:\n", "cards:\n  - {red: Keys, blue: Maps, go: Fish}\n")
    expect(cell(page, "Keys")).to_be_visible()
    keys(page, "Enter")
    assert [card["red"] for card in written_cards()] == ["Keys", "Nuts", "Boots"]

    # An editor saves a copy that it opened before that change.
    edit(path, "Boots\n    blue: Birds", "Hats\n    blue: Bees")
    page.get_by_role("button", name="Use my changes").click()
    expect(cell(page, "Boots")).to_be_visible()
    assert written_cards()[2] == {"red": "Boots", "blue": "Bees", "go": "Trees"}

    # The same line changes while ours is on its way.
    page.route("**/api/change", lambda route: (edit(path, "Maps", "Moons"), route.continue_()))
    cell(page, "Maps").click()
    page.keyboard.type("Mice")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("You wrote “Mice”")
    expect(cell(page, "Moons")).to_be_visible()
    assert any("Mice" in copy.read_text() for copy in Path(".deckkit").iterdir())


def test_a_change_that_cannot_be_saved_is_never_shown_as_saved(studio, page):
    path = write(TOPICS)
    studio.open(page, "write")
    page.route("**/api/change", lambda route: route.abort())
    page.keyboard.type("Nuts")
    page.keyboard.press("Enter")
    expect(page.locator(".saving")).to_have_text("Not saved")
    assert path.read_text() == TOPICS and barriers(page) == []
    page.unroute("**/api/change")
    page.get_by_role("button", name="Try again").click()
    settled(page)
    studio.process.kill()
    expect(page.locator("#banners")).to_contain_text("The studio has stopped")
    assert path.read_text() == TOPICS.replace("Fruit", "Nuts")


@pytest.mark.parametrize("size", [(820, 1180), (390, 800)])
def test_a_finger_selects_and_then_types(studio, browser, size):
    write(TOPICS)
    viewport = {"width": size[0], "height": size[1]}
    with browser.new_page(viewport=viewport, has_touch=True) as page:
        studio.open(page, "write")
        cell(page, "Hats").tap()
        cell(page, "Hats").tap()
        page.keyboard.type("!")
        keys(page, "Enter")
        assert written_cards()[1]["red"] == "Hats!"
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
