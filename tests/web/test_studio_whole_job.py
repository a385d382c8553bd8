"""From an empty folder to a downloaded PDF, and what a kill or a full disk leaves behind."""

import sys
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from support.decks import traits
from support.pages import (
    button,
    downloaded,
)
from support.pdfs import Pdf
from support.studio import settled

WORDS = ["Can whistle", "Owns a <b>boat</b>", "Claps on one & three", "Says 'no: never'", "007"]


@pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
def test_a_pasted_list_is_a_pdf_in_three_clicks(studio, page):
    studio.open(page)
    expect(page.get_by_label("Paste your list")).to_be_focused()
    page.keyboard.insert_text("\n".join(WORDS))
    expect(page.get_by_alt_text("Card 3")).to_be_visible()
    page.get_by_role("button", name="Make my game").click()
    settled(page)
    page.keyboard.type("Can yodel\n")
    page.get_by_role("link", name="Print", exact=True).click()
    pdf = Pdf(downloaded(button(page, "Download PDF")))
    assert [pdf.count(words) for words in ("Can yodel", *WORDS)] == [1, 0, 1, 1, 1, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of the server's files")
def test_a_full_disk_keeps_the_file_and_the_change(studio, page):
    import resource

    before = (path := traits(40)).read_text()
    studio.open(page, "write")
    usual = resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, (200, usual[1]))
    page.keyboard.type("Can yodel\n")
    expect(page.locator(".saving")).to_have_text("Not saved")
    assert path.read_text() == before
    assert [each.name for each in Path().iterdir()] == [path.name]
    resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, usual)
    page.get_by_role("button", name="Try again").click()
    settled(page)
    assert path.read_text() == before.replace("Trait 000", "Can yodel")


def test_a_kill_while_typing_leaves_a_whole_file_with_all_that_was_shown_as_saved(studio, page):
    path = traits(400)
    studio.open(page, "write")
    page.keyboard.type("First\nSecond\n")
    expect(page.locator(".saving")).to_have_text("Saved")
    page.keyboard.type("Third\nFourth\n")
    studio.process.kill()
    studio.process.wait()
    cards = yaml.safe_load(path.read_text())["cards"]
    assert (len(cards), cards[0]["red"], cards[1]["blue"]) == (400, "First", "Second")
