"""The grid's cures, and what it makes of several pictures, a pasted list and a broken file."""

import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from support import fonts
from support.decks import codes, deck, topics, traits, write
from support.pages import (
    button,
    choose_files,
    press,
)
from support.preview import edit
from support.studio import drop, paste_text, settled, written_cards


def test_several_pictures_go_to_the_cards_that_they_are_named_for(studio, page):
    rows = [{"name": "Zebra", "art": "art/stripes.png"}, {"name": "Ember Fox"}, {"name": "Bee"}]
    deck(rows, "custom", "fields: [name]")
    Path("elsewhere").mkdir()
    files = [Path("elsewhere", name) for name in ("ember_fox.png", "other.png", "Stripes.png")]
    for number, path in enumerate(files):
        Image.new("RGB", (2400, 600), (80 * number, 0, 0)).save(path)
    studio.open(page, "write")
    drop(page.get_by_role("gridcell", name="Zebra"), *files)
    expect(page.get_by_role("alert")).to_contain_text("No card here is named for other.png")
    settled(page)
    arts = [Path(card.get("art", "")).name for card in written_cards()]
    assert arts == ["Stripes.png", "ember_fox.png", ""]
    press(page.get_by_role("complementary"), "Left")
    settled(page)
    assert written_cards()[0]["focus"] == "left"


def test_what_is_being_typed_when_an_editor_breaks_the_file_is_saved(studio, page):
    path = write(traits(6).read_text().replace('"red": "Trait 004"', '"red": "Last"'))
    studio.open(page, "write")
    page.keyboard.type("Half typed")
    edit(path, '"red": "Last"', '"red": ["Last"')
    expect(page.get_by_role("heading", name="needs mending")).to_be_visible()
    settled(page)
    edit(path, '["Last"', '"Last"')
    expect(page.get_by_role("gridcell", name="Half typed")).to_be_visible()
    assert (written_cards()[0]["red"], written_cards()[4]["red"]) == ("Half typed", "Last")


def test_a_list_that_is_pasted_into_one_band_can_be_shared_out(studio, page):
    topics(1)
    studio.open(page, "write")
    page.keyboard.press("ArrowDown")
    paste_text(page, "\n".join("ABCDEFG"))
    page.get_by_role("button", name="Put 5 on each card").click()
    settled(page)
    assert [list(card.values()) for card in written_cards()[1:]] == [list("ABCDE"), list("FG")]


def test_problems_speak_of_the_page_and_their_buttons_cure_them(studio, page):
    deck([{"red": "दादी"}, {"blue": ""}, {"purple": "Odd"}, {"red": "Twin"}, {"red": "Twin"}])
    studio.open(page, "write")
    page.get_by_role("button", name=re.compile("to fix")).click()
    expect(page.get_by_role("dialog")).to_contain_text("This cell is empty")
    assert not re.search(r"U\+|\w: [{\[\d]|meta|yaml", page.get_by_role("dialog").inner_text())
    page.keyboard.press("Escape")
    add_font = button(page.get_by_role("complementary"), "Add a font…")
    choose_files(add_font, fonts.copy_font("hi", "hindi.ttf"))
    expect(page.get_by_role("button", name="Add a font…")).to_have_count(0)
    settled(page)
    assert "missing-character" not in codes("deck.yaml")
    too_few = page.get_by_role("complementary").locator(".problem", has_text="A full game")
    too_few.get_by_role("button", name="Keep it as it is").click()
    settled(page)
    assert "too-few-cards" not in codes("deck.yaml")
