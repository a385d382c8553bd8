"""The studio's Print view, in a browser, through to what is downloaded."""

import re
from pathlib import Path
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect
from support import decks
from support.pages import (
    button,
    downloaded,
)
from support.pdfs import Pdf
from support.studio import barriers, settled


def count_of(page):
    return page.locator(".print-count[aria-busy=false]")


def test_one_click_gives_a_pdf_on_local_paper_before_any_sheet_is_shown(studio, browser, printed):
    path = decks.traits(12)
    for locale, paper, width in (("es-CL", "letter", 390), ("de-DE", "a4", 820)):
        with browser.new_page(locale=locale, viewport={"width": width, "height": 700}) as page:
            page.route("**/api/print/sheets", lambda route: None)
            page.goto(f"{studio.address}#/print/deck.yaml")
            expect(button(page, "Download PDF")).to_be_in_viewport(ratio=1)
            ours = downloaded(button(page, "Download PDF"))
            theirs = printed(path, "--sheet", paper, "--out", "theirs")
            assert (ours.name, ours.read_bytes()) == ("Test.pdf", theirs.bytes)
            expect(page.get_by_text("Your PDF is ready")).to_be_visible()
            page.get_by_role("link", name="Rules").click()
            expect(page.get_by_label("Paper to show them on")).to_have_value(paper)
    for token in ("deck.yaml", f"build/test/{theirs.path.name}"):
        assert "problems" in studio.get("print/download", token=token)


def test_choosing_calibrating_and_reprinting(studio, page, printed):
    path = decks.topics(70)
    studio.open(page, "print")
    page.get_by_label("Paper", exact=True).select_option("a4")
    whole_count = page.locator(".print-form").get_by_text("70", exact=True)
    expect(whole_count).to_be_visible()
    page.get_by_label("Enough for one evening").check()
    expect(whole_count).to_be_hidden()
    page.get_by_label("Two sides").check()
    page.get_by_label("How many sets").fill("4")
    page.get_by_label("Answer pads").uncheck()

    button(page, "Line up the backs…").click()
    test_sheet = Pdf(downloaded(button(page, "Download the test sheet"))).text
    assert "ladder X" in test_sheet and "deckkit calibrate" not in test_sheet
    page.set_viewport_size({"width": 1280, "height": 640})
    expect(button(page, "Save")).to_be_in_viewport(ratio=1)
    page.get_by_label("X", exact=True).fill("1,5")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("X and Y")
    assert barriers(page) == []
    page.get_by_label("Y", exact=True).fill("-1")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Backs are moved 1.5 mm right and 1 mm up")).to_be_visible()

    page.reload()
    flags = "--evening --sets 4 --layout duplex --back-offset 1.5,-1 --out theirs"
    theirs = printed(path, *flags.split(), "--only", "guide,rules,cards,chips,tokens,die,reference")
    sheets = len(theirs.pages) // 2
    expect(count_of(page)).to_have_text(f"{sheets} sheets of A4 64 cards · both sides")
    assert downloaded(button(page, "Download PDF")).read_bytes() == theirs.bytes
    expect(page.locator(".print-sheets img")).to_have_count(24)
    button(page, "Sheet 12, back").click()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text(f"Sheet 13, front, of {sheets}")
    assert barriers(page) == []
    page.keyboard.press("Escape")
    button(page, "Later").click()
    expect(button(page, f"Sheet {sheets}, back")).to_be_attached()

    page.get_by_text("More options").click()
    page.get_by_label("Margin, in mm").fill("wide")
    expect(page.locator(".print-obstacle")).to_contain_text('Margin: "wide" will not do')
    expect(button(page, "Download PDF")).to_be_disabled()
    page.get_by_label("Margin, in mm").fill("")
    page.get_by_label("How many sets").fill("1")
    page.get_by_label("Everything").check()
    page.get_by_label("I do").check()
    expect(count_of(page)).to_contain_text("two PDFs")
    names = []
    page.on("download", lambda file: names.append(file.suggested_filename))
    with page.expect_download(lambda file: file.suggested_filename.endswith(" - backs.pdf")):
        button(page, "Download PDF").click()
    assert names[0].endswith(" - fronts.pdf")
    assert barriers(page) == []

    page.get_by_label("One side").check()
    page.get_by_label("Only what changed").check()
    expect(count_of(page)).to_have_text("Nothing to print")
    path.write_text(path.read_text().replace("About red 005", "Things in a loft"))
    expect(count_of(page)).to_contain_text("1 card")
    changes = Pdf(downloaded(button(page, "Download PDF")))
    assert (changes.count("Things in a loft"), changes.count("About red")) == (1, 0)
    expect(count_of(page)).to_have_text("Nothing to print")
    expect(page.locator(".print-verdict")).to_contain_text("out of the printed deck: C005")


def test_a_deck_with_errors_leads_to_its_cards(studio, page):
    decks.deck([{"red": "Fine"}, {"blue": "Far too long " * 60}])
    studio.open(page, "print")
    expect(button(page, "Download PDF")).to_be_disabled()
    assert barriers(page) == []
    # The server refuses too, for a press that comes before the check.
    studio.post("print/pdf", deck="deck.yaml")
    while (job := studio.get("print/jobs", deck="deck.yaml")["pdf"])["state"] == "running":
        page.wait_for_timeout(50)
    assert job["problems"][0]["path"][:2] == ["cards", 1]
    assert not Path("build").exists()
    button(page, "Show card 2").click()
    expect(page).to_have_url(re.compile("#/write/"))


def test_exports(studio, page):
    Image.new("RGB", (60, 60), "teal").save("soft.png")
    decks.deck([{"red": "Blurred", "art": "soft.png"}])
    decks.deck([{"red": "Extra"}], header="extends: deck.yaml", name="x.yaml", id="x", title="More")
    studio.open(page, "print")
    button(page, "Export").click()
    page.get_by_label("MakePlayingCards").check()
    button(page, "Make the files").click()
    expect(page.locator(".print-verdict")).to_contain_text("Not ready to send")
    expect(page.locator(".print-checked li.error")).to_contain_text("Picture sharpness")
    assert barriers(page) == []

    decks.traits(150)
    expect(page.locator(".print-verdict")).to_contain_text("Out of date")
    page.get_by_label("A PNG of every").check()
    page.get_by_label("Sharpness").select_option("600")
    button(page, "Make the files").click()
    expect(page.locator(".print-export .print-progress")).to_contain_text("Drawing images")
    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="Print").click()
    button(page, "Export").click()
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    assert list(Path("build/test/png").glob("*")) == []

    decks.traits(3)
    expect(page.locator(".verdict")).to_contain_text("suggestion")
    settled(page)
    page.get_by_label("Press files").check()
    page.get_by_role("checkbox", name="More", exact=True).check()
    button(page, "Make the files").click()
    with ZipFile(downloaded(page.get_by_role("link", name="Download zip"))) as archive:
        assert "FAIL" not in archive.read("preflight.txt").decode()
        cards = Pdf(archive.extract("test+x-cards.pdf", "downloads"))
    assert (cards.count("Trait"), cards.count("Extra")) == (3, 1)
    assert barriers(page) == []
    page.get_by_label("Bleed, in mm").last.fill("2")
    expect(page.locator(".print-verdict")).to_contain_text("Out of date")

    page.get_by_label("CSV spreadsheet").check()
    button(page, "Make the file").click()
    rows = downloaded(page.get_by_role("link", name="Download file")).read_text("utf-8")
    assert "Trait 002" in rows


def test_a_shop_leaves_out_tokens_and_a_failure_clears_once_it_is_mended(studio, page):
    coins = "sets:\n  coins: {shape: round, size: 20mm, fields: [n], cards: [{n: A}]}\n"
    path = decks.deck([{"red": "Fine"}], header=f"size: 77x99mm\n{coins}")
    studio.open(page, "print")
    button(page, "Export").click()
    page.get_by_role("radio", name="MakePlayingCards").check()
    expect(page.get_by_label("this shop cuts none")).not_to_be_checked()
    button(page, "Make the files").click()
    expect(page.locator(".print-badge.error")).to_have_text("Failed")
    path.write_text(path.read_text().replace("size: 77x99mm\n", ""))
    expect(page.locator(".print-badge.error")).to_have_count(0)
    button(page, "Make the files").click()
    expect(page.locator(".print-badge.good")).to_have_text("Ready")


def test_the_showcase_is_shown_and_zipped(studio, page):
    decks.traits(3)
    studio.open(page, "print")
    button(page, "Export").click()
    page.get_by_label("Showcase").check()
    button(page, "Make the files").click()
    pictures = page.locator(".print-showcase img")
    expect(pictures).to_have_count(4, timeout=90_000)
    expect(pictures.first).to_have_js_property("naturalWidth", 2400)
    assert barriers(page) == []
    with ZipFile(downloaded(page.get_by_role("link", name="Download zip"))) as archive:
        assert archive.namelist() == ["fan.png", "spread.png", "box.png", "overview.png"]
        box = downloaded(page.get_by_role("link", name="box.png"))
        assert box.read_bytes() == archive.read("box.png")


def test_a_cutting_machines_download_has_its_cut_files(studio, page, run):
    path = decks.traits(12)
    studio.open(page, "print")
    page.get_by_label("Paper", exact=True).select_option("a4")
    page.get_by_text("More options").click()
    page.get_by_label("Cutting marks").select_option("lines")
    page.get_by_label("Cutting machine").select_option("Silhouette")
    expect(page.get_by_label("Cutting marks")).to_be_disabled()
    expect(page.get_by_text("test-a4-machine-cut-1.svg")).to_be_visible()
    ours = downloaded(button(page, "Download PDF"))
    expect(page.get_by_text("Your PDF and cut files are ready")).to_be_visible()
    assert barriers(page) == []
    assert run("print", path, "--cut-file", "--out", "theirs").code == 0
    theirs = {file.name: file.read_bytes() for file in Path("theirs/test").glob("test-*")}
    assert ours.name == "Test.zip" and "test-a4-machine-cut-1.dxf" in theirs
    with ZipFile(ours) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == theirs

    page.get_by_label("Fold-over").check()
    expect(page.get_by_text("for backs, choose Two sides")).to_be_visible()
