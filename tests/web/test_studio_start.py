"""The studio's first screen, and the dialogs that change what a deck is made of."""

import re
from pathlib import Path

import xlsxwriter
import yaml
from playwright.sync_api import expect
from support.pages import (
    press,
)
from support.pdfs import Pdf
from support.studio import barriers, drop, open_dialog

SETS = """\
format: 1
game: custom
id: shore
title: Shore
theme: look.yaml
sets:
  # The ones that bite.
  creatures:
    fields: [name, rule]
    cards:
      - {name: Crab, rule: Walk sideways.}  # A favourite.
      - {name: Limpet, rule: Hold on.}
"""
LOOK = """\
format: 1
faces:
  creatures:
    size: 63x88
    boxes:
      - {inset: 6, height: 20, top: 6, text: "{name}", size: 18}
      - {inset: 6, top: 30, text: "{rule}", size: 10}
"""


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def reads(page, words):
    expect(page.locator(".start-result h2")).to_have_text(words)
    expect(page.locator(".start-result")).to_have_attribute("aria-busy", "false")


def data(name):
    return yaml.safe_load(Path(name).read_text("utf-8"))


def test_from_a_paste_and_a_workbook_to_decks(studio, page, run, tmp_path_factory):
    studio.open(page)
    expect(page.get_by_label("Paste your list")).to_be_focused()
    expect(page.locator(".start-invitation img")).to_have_count(3)
    assert barriers(page) == []
    paste(page, "1. Can whistle\n2. Owns a <b>boat\n3. Hums")
    reads(page, "3 lines make 3 cards")
    assert page.get_by_alt_text("Card 3").evaluate("image => image.naturalWidth") > 100
    assert list(Path().iterdir()) == []
    press(page, "Make my game")
    expect(page).to_have_url(re.compile("#/write/my-game.yaml"))
    assert run("print", "my-game.yaml", "--sheet", "a4").code == 0
    assert Pdf(next(Path("build").rglob("*.pdf"))).count("Can whistle") == 1

    path = tmp_path_factory.mktemp("elsewhere") / "Our Pets.xlsx"
    with xlsxwriter.Workbook(path) as book:
        cats = book.add_worksheet("Cats")
        cats.write_column("A1", ["Ours", "Purrs", "Naps"])
        cats.write_column("B1", ["Theirs", "Hisses", "Hunts"])
        book.add_worksheet("Dogs").write("A1", "Barks")
    page.get_by_role("link", name="your games").click()
    expect(page.get_by_role("link", name="My Game")).to_contain_text("Trait game 3 cards")
    drop(page.locator(".start-page"), path)
    reads(page, re.compile("in 2 sets"))
    page.get_by_role("radio", name="Trait game").check()
    reads(page, "This needs your help")
    page.get_by_label("Sheet", exact=True).select_option("Cats")
    page.get_by_label("Headings").select_option("1")
    reads(page, "This needs your help")
    assert barriers(page) == []
    page.get_by_role("checkbox", name="Theirs").check()
    reads(page, "2 rows make 2 cards")
    expect(page.get_by_role("checkbox", name="Theirs")).to_be_focused()
    page.get_by_label("Language").select_option("de")
    assert not list(Path().glob("*.xlsx"))
    page.get_by_label("Name of your game").press("Enter")
    expect(page).to_have_url(re.compile("#/write/our-pets.yaml"))
    made = data("our-pets.yaml")
    assert (made["language"], made["cards"][1]["blue"]) == ("de", "Hunts")
    assert Path(made["source"]["file"]).read_bytes() == path.read_bytes()
    assert run("import", "--update", "--out", "our-pets.yaml").code == 0
    assert data("our-pets.yaml") == made


def test_broken_decks_starters_and_expansions(studio, page):
    Path("broken.yaml").write_text("game: [")
    studio.open(page)
    expect(page.get_by_role("link", name="broken.yaml")).to_contain_text("Cannot be read")
    page.get_by_role("button", name=re.compile("^Rock Pool")).click()
    assert barriers(page) == []
    page.keyboard.type("Our Pool\n")
    expect(page).to_have_url(re.compile("#/write/our-pool.yaml"))
    assert Path(data("our-pool.yaml")["theme"]).is_file()
    page.go_back()
    expect(page.get_by_role("link", name="Our Pool").locator("img")).to_have_count(3)
    page.get_by_role("button", name="Make an expansion").click()
    page.get_by_label("The game to add to").select_option("our-pool.yaml")
    press(page, "Make my expansion")
    expect(page).to_have_url(re.compile("#/write/our-pool-expansion.yaml"))
    expect(page.locator(".verdict")).to_contain_text("to fix")
    assert data("our-pool-expansion.yaml")["extends"] == "our-pool.yaml"
    page.get_by_role("link", name="Print", exact=True).click()
    expect(page.locator(".print-obstacle")).to_contain_text('still says "Your text"')

    page.get_by_role("link", name="your games").click()
    before = Path("our-pool.yaml").read_bytes()
    press(page, "Delete our-pool.yaml")
    expect(page.get_by_role("dialog")).to_contain_text("Our Pool Expansion needs this game")
    assert barriers(page) == []
    press(page, "Delete it")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    assert not Path("our-pool.yaml").exists()
    assert Path(".deckkit/deleted/our-pool.yaml").read_bytes() == before
    press(page, "Undo")
    expect(page.get_by_role("button", name="Delete our-pool.yaml")).to_be_visible()
    assert Path("our-pool.yaml").read_bytes() == before
    assert "problems" in studio.post("restore-deck", kept="broken.yaml", deck="moved.yaml")


def test_a_list_of_pairs_outlives_a_reload_and_makes_flash_cards(studio, page):
    studio.open(page)
    page.get_by_label("Paste your list").fill("Spanish:\ndog - perro\ncat - gato")
    page.reload()
    reads(page, "2 lines make 2 cards")
    expect(page.get_by_role("radio", name="Flash cards")).to_be_checked()
    page.get_by_label("Where Column A goes").select_option("back")
    reads(page, "This needs your help")
    page.get_by_label("Where Column B goes").select_option("front")
    reads(page, "2 lines make 2 cards")
    assert barriers(page) == []
    press(page, "Make my game")
    expect(page).to_have_url(re.compile("#/write/spanish.yaml"))
    fields = data("spanish.yaml")["fields"]
    assert fields == {"question": {"type": "text", "side": "back"}, "answer": "text"}
    page.go_back()
    expect(page.get_by_label("Paste your list")).to_have_value("")


def test_unticking_a_column_of_several_sheets(studio, page, tmp_path_factory):
    path = tmp_path_factory.mktemp("elsewhere") / "Wood.xlsx"
    with xlsxwriter.Workbook(path) as book:
        for name in ("Beasts", "Spells"):
            sheet = book.add_worksheet(name)
            sheet.write_row("A1", ["Card Name", "Rule", "Qty", "Designer notes"])
            sheet.write_row("A2", [f"Old {name}", "Draw one.", 2, "Secret"])
            sheet.write_row("A3", [f"New {name}", "Draw two.", 1, "Private"])
    studio.open(page)
    expect(page.get_by_label("Paste your list")).to_be_visible()
    drop(page.locator(".start-page"), path)
    reads(page, "4 rows make 6 cards in 2 sets")
    expect(page.get_by_role("checkbox", name="Qty")).to_be_checked()
    expect(page.locator(".start-findings")).to_contain_text("headed by its Card Name")
    page.get_by_role("checkbox", name="Designer notes").uncheck()
    expect(page.locator(".start-columns")).to_contain_text("Kept, but not printed")
    reads(page, "4 rows make 6 cards in 2 sets")
    press(page, "Make my game")
    expect(page).to_have_url(re.compile("#/write/wood.yaml"))
    assert [[*each["fields"]] for each in data("wood.yaml")["sets"].values()] == [
        ["card_name", "rule"]
    ] * 2


def saved(page, name="shore.yaml"):
    page.evaluate("deck.saved()")
    return data(name)


def test_topping_up_fills_an_unfinished_card(studio, page, run):
    short = "format: 1\ngame: topics\nid: few\ntitle: Few\ncards:\n  - red: Our cousins\n"
    Path("few.yaml").write_text(short)
    studio.open(page)
    open_dialog(page, "openTopUp", "few.yaml")
    expect(page.get_by_role("dialog")).to_contain_text("It also fills 4 empty cells")
    page.keyboard.press("Enter")
    assert saved(page, "few.yaml")["cards"][0]["red"] == "Our cousins"
    checked = run("validate", "few.yaml")
    assert (checked.code, checked.err) == (0, "")


def test_topping_up_and_changing_sets(studio, page, run):
    short = "format: 1\ngame: traits\nid: few\ntitle: Few\ncards:\n  - red: Wears a cape  # Ours.\n"
    for name, text in {"few.yaml": short, "shore.yaml": SETS, "look.yaml": LOOK}.items():
        Path(name).write_text(text)
    studio.open(page)
    open_dialog(page, "openTopUp", "few.yaml")
    expect(page.get_by_role("dialog")).to_contain_text("A full game needs 79 cards. Yours has 1.")
    expect(page.get_by_alt_text("New card 4")).to_be_visible()
    assert barriers(page) == []
    page.keyboard.press("Enter")
    assert len(saved(page, "few.yaml")["cards"]) == 79
    page.evaluate("deck.undo(), deck.saved()")
    assert Path("few.yaml").read_text() == short

    open_dialog(page, "openNewSet", "shore.yaml")
    page.get_by_role("radio", name="Tokens").check()
    assert barriers(page) == []
    page.get_by_label("Its name").fill("Sea shells")
    press(page, "Add the set")
    page.wait_for_function("() => deck.chosen.set === 'sea-shells'")
    open_dialog(page, "openSetSettings", "shore.yaml", "sea-shells")
    page.get_by_label("Width in mm").fill("30")
    page.keyboard.press("Enter")
    assert saved(page)["sets"]["sea-shells"]["size"] == "30x30mm"
    press(page, "Delete this set")
    press(page, "Delete it")
    saved(page)
    assert Path("shore.yaml").read_text() == SETS

    open_dialog(page, "openSetSettings", "shore.yaml", "creatures")
    page.get_by_label("Name of Rule").fill("Copies")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("already means something else")
    page.get_by_label("Name of Rule").fill("Special power")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name of Special power")).to_be_focused()
    assert saved(page)["sets"]["creatures"]["fields"] == ["name", "special_power"]
    for column in ("Cost", "Spare"):
        page.get_by_label("New column").fill(column)
        page.keyboard.press("Enter")
        expect(page.get_by_label("New column")).to_have_value("")
    page.get_by_label("Kind of Cost").select_option("number")
    page.get_by_label("Side for Cost").select_option("back")
    press(page, "Remove Spare")
    press(page, "Move Cost up")
    page.keyboard.press("Enter")
    assert barriers(page) == []
    creatures = saved(page)["sets"]["creatures"]
    assert list(creatures["fields"]) == ["cost", "name", "special_power"]
    assert creatures["fields"]["cost"] == {"type": "number", "optional": "yes", "side": "back"}
    assert "# A favourite." in Path("shore.yaml").read_text()
    assert run("print", "shore.yaml", "--sheet", "a4").code == 0
    assert Pdf(next(Path("build").rglob("*.pdf"))).count("Walk sideways.") == 1
    press(page, "Remove Special power")
    press(page, "Remove it")
    assert saved(page)["sets"]["creatures"]["cards"] == [{"name": "Crab"}, {"name": "Limpet"}]
