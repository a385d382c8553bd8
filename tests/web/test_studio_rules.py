"""The Rules view in a real browser, through to the files and the printed rules."""

import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from support.decks import deck, topics, traits, write
from support.pages import (
    press,
)
from support.studio import barriers, drop, settled

PAGES = ".rules-page-list img"


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def enter(page, name, text):
    box(page, name).fill(text)
    box(page, name).blur()
    settled(page)


def test_settings_are_saved_and_leave_the_file_when_they_are_the_usual(studio, page, printed):
    path = topics(24, "# Ours\nrules:\n  elimination: No")
    before = path.read_text()
    studio.open(page, "rules")
    first = page.locator(PAGES).first
    expect(first).to_be_visible()
    expect(page.get_by_label("Plays on", exact=True)).to_be_checked()
    assert barriers(page) == []

    old = first.get_attribute("src")
    box(page, "Title").fill("")
    expect(page.get_by_text("A game needs a title")).to_be_visible()
    box(page, "Title").press_sequentially("Tea: time #1")
    expect(page.locator("h1")).to_have_text("Tea: time #1")
    expect(first).not_to_have_attribute("src", old)
    typed = {"Tagline": "Milk first", "Authors": "Ann, Bo", "Version": "2", "Catchphrase": "Brew!"}
    for name, text in typed.items():
        enter(page, name, text)
    enter(page, "Rolls each", "100")
    expect(page.get_by_text("from 1 to 99. This is not saved")).to_be_visible()
    assert "laps" not in path.read_text()
    enter(page, "Rolls each", "1")
    box(page, "Rolls each").press("ArrowUp")
    page.get_by_label("Draw lots").check()
    press(page, "Chips and answer pads: fewer")
    expect(box(page, "Scoring tokens")).to_have_value("35")
    enter(page, "Scoring tokens", "3")
    expect(page.locator(".rules-setting .warning")).to_contain_text("start with 35 tokens")
    press(page, "Reset Scoring tokens to 35")
    settled(page)
    words = " ".join(printed("--only", "rules").text.split())
    for expected in ("Tea: time #1", "Milk first", "Ann, Bo", "Brew!", "2 times", "Draw lots"):
        assert expected in words
    assert "35 tokens" in words

    page.get_by_label("Language", exact=True).select_option("de")
    expect(box(page, "Tagline")).to_have_attribute("placeholder", re.compile("Denk an"))
    page.get_by_label("Language", exact=True).select_option("en")
    for name, text in (dict.fromkeys(typed, "") | {"Rolls each": "3", "Title": "Test"}).items():
        enter(page, name, text)
    page.get_by_label("By name", exact=True).check()
    press(page, "Chips and answer pads: more")
    page.get_by_label("Leaves the game", exact=True).check()
    settled(page)
    assert path.read_text().replace('"Test"', "Test") == before.replace(
        "rules:\n  elimination: No\n", ""
    )
    press(page, "Undo")
    expect(page.get_by_label("Plays on", exact=True)).to_be_checked()


def test_rules_are_written_with_the_toolbar_beside_their_pages(studio, page, printed):
    deck([{"word": "Old Pike", "copies": 7}, {"word": "Newt"}], "custom", "fields: [word]")
    Image.new("RGB", (900, 600), "teal").save("our map.png")
    studio.open(page, "rules")
    expect(page.get_by_text("Type some under Our own rules")).to_be_visible()
    page.get_by_role("tab").first.press("ArrowRight")
    expect(page.get_by_role("button", name="Start from an outline")).to_be_visible()
    assert barriers(page) == []
    press(page, "Start from an outline")
    expect(page.locator(PAGES)).to_have_count(1)
    area, keys = box(page, "The rules"), page.keyboard
    expect(area).to_be_focused()

    area.fill("Fishing")
    press(page, "Heading")
    keys.type("\n\nShuffle all ")
    press(page, "Count")
    expect(page.get_by_role("button", name="Cards 8")).to_be_visible()
    assert barriers(page) == []
    press(page, "Cards 8")
    keys.type(" for a ")
    press(page, "Icon")
    press(page, "star")
    keys.type(" ")
    keys.press("Control+b")
    keys.type("now")
    press(page, "Shaded panel")
    press(page, "New page")
    press(page, "Card")
    page.get_by_label("Find a card").fill("pike")
    expect(page.locator(".rules-options button")).to_have_count(1)
    assert barriers(page) == []
    press(page, "Old Pike")
    drop(area, "our map.png")
    expect(area).to_have_value(re.compile("our-map"))
    keys.type("Bait\nHook")
    keys.press("Shift+ArrowUp")
    press(page, "Numbered steps")
    area.blur()
    settled(page)
    (pinned,) = re.findall(r"\bid: (\w{6})\b", Path("deck.yaml").read_text())
    assert Path("deck-rules.md").read_text() == (
        "## Fishing\n\n> Shuffle all {cards_count} for a :star: **now**\n\n\\pagebreak\n\n"
        f"![](card:{pinned})\n\n![](pictures/our-map.png){{width=60%}}\n\n1. Bait\n2. Hook"
    )
    one, two = printed("--only", "rules").pages[:2]
    assert "Shuffle all 8" in one.text and "Old Pike" in " ".join(two.text.split())

    # With an error, the last good pages stay where they were.
    expect(page.locator(PAGES)).to_have_count(2)
    scroller = page.locator(".rules-scroller")
    scroller.evaluate("(element) => { element.scrollTop = 500 }")
    good = page.locator(PAGES).last.get_attribute("src")
    area.focus()
    keys.press("Control+End")
    keys.type(" :stra:")
    expect(page.get_by_text("These are the last good pages. Line 12")).to_be_visible()
    expect(page.locator(".rules-lines > .error")).to_have_text("2. Hook :stra:")
    expect(page.locator(PAGES).last).to_have_attribute("src", good)
    assert barriers(page) == []
    keys.press("Control+Home")
    page.get_by_role("button", name=re.compile("Line 12.*no icon")).click()
    for _ in "ra:":
        keys.press("Backspace")
    keys.type("ar:")
    expect(page.locator(PAGES).last).not_to_have_attribute("src", good)
    expect(page.locator(".rules-outdated, .rules-problems li")).to_have_count(0)
    assert scroller.evaluate("(element) => element.scrollTop") == 500

    # Going to another view does not wait for the pause.
    keys.type(" Last")
    page.evaluate("location.hash = '#/'")
    expect(page.locator(".start-view")).to_be_attached()
    studio.open(page, "rules")
    assert Path("deck-rules.md").read_text().endswith("2. Hook :star: Last")


def test_typing_and_a_text_editor_lose_nothing_of_each_other(studio, page):
    traits()
    page.clock.install()
    studio.open(page, "rules")
    page.get_by_role("tab", name="Rule sheet").click()
    press(page, "Edit a copy of the rules")
    area, sheet = box(page, "The rules"), Path("deck-rules.md")
    expect(area).to_have_value(re.compile("## Set up"))
    settled(page)
    area.fill("One\n\nTwo\n\nThree")
    area.blur()
    settled(page)

    # With the page's clock stopped, typing is not saved until the text area is left.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    area.focus()
    page.keyboard.type(" typed")
    write("One saved\n\nTwo\n\nThree", sheet)
    expect(area).to_have_value("One saved\n\nTwo\n\nThree typed")
    page.keyboard.type("!")
    write("One saved\n\nTwo\n\nThree saved", sheet)
    both = "One saved\n\nTwo\n\nThree saved\nThree typed!"
    expect(area).to_have_value(both)
    expect(page.get_by_text("Both versions are in the text")).to_be_visible()
    press(page, "Stop using these rules")
    expect(page.get_by_text("This game has the standard rules")).to_be_visible()
    assert sheet.read_text() == both and "rulesheet" not in Path("deck.yaml").read_text()


def test_an_expansion_and_a_file_with_wrong_values(studio, page):
    traits(header="rules: {target: 3}", name="base.yaml", id="base", title="Pond")
    header = "extends: base.yaml\nrulesheet: gone.md\ncomponents: [a]\nauthors: {a: b}\n"
    path = deck([{"red": "New"}], header=header + "rules: {timer: soon, tagret: 2}")
    studio.open(page, "rules")
    expect(page.get_by_text("These start as they are in Pond")).to_be_visible()
    expect(box(page, "Cards to win")).to_have_value("3")
    expect(box(page, "Tokens")).to_be_disabled()
    expect(page.get_by_text('This cannot be "soon"')).to_be_visible()
    assert barriers(page) == []
    for left in (1, 0):
        page.get_by_role("button", name="Remove it").first.click()
        settled(page)
        expect(page.get_by_role("button", name="Remove it")).to_have_count(left)
    enter(page, "Cards to win", "14")
    press(page, "Reset The timer starts to At once")
    enter(page, "Authors", "Ann")
    assert "rules: {target: 14}" in path.read_text() and "components" not in path.read_text()

    page.get_by_role("tab", name="Rule sheet").click()
    expect(page.get_by_text("“gone.md” cannot be read")).to_be_visible()
    press(page, "Do without it")
    press(page, "Start from an outline")
    settled(page)
    expect(page.locator(".verdict")).not_to_contain_text("to fix")
    assert "{base_title}" in Path("deck-rules.md").read_text()


def test_our_own_rules_are_printed_and_scrolled_to(studio, page, printed):
    traits(12)
    page.set_viewport_size({"width": 1280, "height": 500})
    studio.open(page, "rules")
    expect(page.get_by_alt_text("Page 1 of the rules")).to_be_visible()
    own = box(page, "Our own rules")
    own.fill("Gran goes *first*.")
    own.press("Enter")
    own.press_sequentially("No {phones}")
    page.wait_for_function("() => document.querySelector('.rules-scroller').scrollTop > 0")
    own.blur()
    settled(page)
    assert barriers(page) == []
    assert "Our own rules Gran goes *first*. No {phones}" in printed("--only", "rules").text
