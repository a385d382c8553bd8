"""The preview's close-up, its ways to an error, and the options that it shares with `print`."""

import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.decks import traits, write
from support.preview import TOO_LONG, edit, fronts, serving, sound

from deckkit.core import bundled
from deckkit.core.units import MM


def enlarge(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}(:|$)")).click()
    caption = page.locator("dialog .caption b")
    expect(caption).to_have_text(name)
    return caption


def swipe(page, start, end):
    device = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": 350} for x in points]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def test_a_close_up_leads_to_the_next_card_and_back_closes_it(page):
    traits(242)
    with serving() as server:
        page.goto(server.address)
        caption = enlarge(page, "C238")
        page.keyboard.press("ArrowRight")
        expect(caption).to_have_text("C239")
        page.get_by_label("The one after").click()
        expect(caption).to_have_text("C240")
        swipe(page, 700, 550)
        expect(caption).to_have_text("C241")
        expect(page.get_by_label("The one after")).to_be_disabled()
        page.keyboard.press("ArrowLeft")
        expect(caption).to_have_text("C240")
        page.go_back()
        expect(page.locator("dialog")).to_be_hidden()
        expect(page).to_have_url(server.address + "#page=1")

        enlarge(page, "C241")
        page.get_by_role("button", name="Close").click()
        expect(page.locator("dialog")).to_be_hidden()
        page.wait_for_function("() => !history.state")


def test_a_close_up_follows_its_card(page):
    path = traits(241)
    with serving() as server:
        page.goto(server.address)
        caption = enlarge(page, "C239")
        edit(path, "cards:\n", "cards:\n  - red: Brand new\n")
        expect(page.locator("#count")).to_have_text("242 cards")
        expect(page.locator("dialog .caption span")).to_have_text("line 246")
        expect(caption).to_have_text("C239")
        edit(path, '"Trait 239", "id": "C239"', '"Reworded"')
        expect(page.locator("dialog .face")).to_have_accessible_name(re.compile("Reworded"))


def test_an_enlarged_sheet_is_larger_on_a_narrow_screen(page):
    traits(4)
    with serving() as server:
        page.goto(server.address + "#view=sheets")
        for width in (390, 640):
            page.set_viewport_size({"width": width, "height": 800})
            small = page.locator("#tiles .face").first.bounding_box()["width"]
            enlarge(page, "Page 1")
            assert page.locator("dialog .face").bounding_box()["width"] > 1.4 * small
            close, sheet = page.get_by_role("button", name="Close"), page.locator("dialog ul")
            expect(close).to_be_in_viewport(ratio=1)
            assert sheet.evaluate("list => (list.scrollLeft = 99, list.scrollLeft)")
            close.click()
            page.wait_for_function("() => !history.state")


def test_the_sheets_show_a_card_that_is_left_off_them_and_why_one_is_spoilt(page):
    path = traits(4)
    edit(path, '"red"', '"rde"')
    edit(path, "Trait 002", TOO_LONG)
    with serving() as server:
        page.goto(server.address + "#view=sheets")
        expect(page.locator("#tiles .unprintable")).to_contain_text(
            [re.compile("Not printable.*C000.*did you mean red", re.S), "C002 does not fit"]
        )


def test_the_status_leads_to_the_first_error(page):
    path = traits(300)
    with serving() as server:
        page.goto(server.address + "#search=001")
        expect(page.locator("#tiles .tile")).to_have_count(1)
        edit(path, "Trait 280", TOO_LONG)
        page.get_by_role("button", name="1 error: will not print").click()
        expect(page.get_by_text("C280 does not fit")).to_be_in_viewport()
        edit(path, "cards:", "size: huge\ncards:")
        page.get_by_role("button", name="2 errors: will not print").click()
        expect(page.locator("#errors")).to_be_in_viewport()


def test_duplex_backs_have_trim_lines_where_the_offset_puts_them():
    def cuts(*options):
        with serving("--only", "cards", "--layout", "duplex", *options) as server:
            front, back = server.listing(query="view=sheets")["items"]
        assert len(front["cuts"]) == len(back["cuts"]) == 4
        return front["cuts"][0]["box"], back["cuts"][0]["box"], back["size"][0]

    traits(4)
    front, back, paper = cuts()
    assert back == pytest.approx([paper - front[0] - front[2], *front[1:]], abs=0.01)
    moved = cuts("--back-offset", "2,1")[1]
    assert [abs(a - b) for a, b in zip(moved, back, strict=True)] == pytest.approx(
        [2 * MM, MM, 0, 0]
    )


def test_only_the_box():
    traits(4)
    with serving("--only", "box") as server:
        listing = server.listing(query="view=sheets")
    assert sound(listing) and "box" in listing["items"][0]["words"].lower()
    with serving("--only", "die") as server:
        assert "has no die" in server.listing()["deck"]["problems"]["shown"][0]["message"]


def test_two_decks_with_one_id():
    first, second = traits(4, name="a.yaml"), traits(4, name="b.yaml")
    with serving(first, second) as server:
        assert sound(server.listing())
        (problem, *_) = server.listing(deck=1)["deck"]["problems"]["shown"]
        assert (problem["code"], problem["where"]) == ("duplicate-id", "b.yaml:3")
        edit(first, "id: test", "id: other")
        server.listing(sound, deck=1)


def test_a_picture_that_the_rules_lack_is_watched():
    write("Take turns.\n\n![Set-up](art/table.png)\n", "rules.md")
    traits(4, "rulesheet: rules.md")
    with serving() as server:
        assert not sound(server.listing())
        Image.new("RGB", (1500, 900), "teal").save("saving.png")
        Path("art").mkdir()
        Path("saving.png").replace("art/table.png")
        server.listing(sound)


def test_a_stocks_file_is_watched():
    (bundled_stock,) = bundled.TEMPLATES.rglob("avery-5371.yaml")
    stock = write(bundled_stock.read_text("utf-8"), "stock.yaml")
    traits(4)
    with serving("deck.yaml", "--stock", stock) as server:
        before = fronts(server.listing(sound, "view=sheets"))
        edit(stock, "rows: 5", "rows: many")
        unreadable = server.listing(lambda listing: listing["unreadable"])["unreadable"]
        assert unreadable["shown"][0]["where"].startswith("stock.yaml:")
        edit(stock, "rows: many", "rows: 1")
        assert fronts(server.listing(sound, "view=sheets")) != before
