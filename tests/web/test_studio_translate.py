"""An edition in the studio, from its start to its PDF."""

import re

from playwright.sync_api import expect
from support.decks import codes, deck, write
from support.editions import data
from support.pages import (
    button,
    choose_files,
    downloaded,
    press,
)
from support.pdfs import Pdf
from support.sets import river
from support.studio import barriers, settled

CARDS = [{"id": "A", "red": "Hums"}, {"id": "B", "blue": "Sails"}, {"id": "C", "green": "Knits"}]
HEADER = "ignore: [too-few-cards, colour-balance]"


def test_an_edition_is_translated_kept_in_step_and_printed(studio, page):
    deck(CARDS, header=HEADER)
    studio.open(page)
    expect(page.get_by_role("link", name="Test")).to_contain_text("3 cards")
    page.get_by_role("button", name="Translate a game").click()
    page.get_by_label("Its name").fill("Essai")
    press(page, "Make my edition")
    expect(page.get_by_label("Hums")).to_be_focused()
    page.keyboard.type("Fredonne\nNavigue\n")
    page.get_by_role("group", name="C", exact=True).get_by_label("Leave out").check()
    page.get_by_label("Print the original beneath").check()
    settled(page)
    expect(page.get_by_alt_text("The card as it prints")).to_be_visible()
    assert (codes("test-fr.yaml"), barriers(page)) == ([], [])

    deck([CARDS[0] | {"red": "Hums aloud"}, {"id": "D", "yellow": "Digs"}], header=HEADER)
    press(page, "Bring in the changes")
    page.get_by_label("Digs").fill("Creuse")
    expect(page.get_by_text("This translated “Hums”.")).to_be_visible()
    assert barriers(page) == []
    press(page, "It is still right")
    settled(page)
    press(page, "Remove them")
    expect(page.get_by_role("button", name="Ready to print")).to_be_visible()
    assert [card["id"] for card in data("test-fr.yaml")["cards"]] == ["A", "D"]

    for view in ("Look", "Rules", "Print"):
        page.get_by_role("link", name=view, exact=True).click()
    pdf = Pdf(downloaded(button(page, "Download PDF")))
    assert [pdf.count(each) for each in ("Fredonne", "Hums aloud", "Creuse", "Navigue")] == [
        1,
        1,
        1,
        0,
    ]


def test_sets_labels_and_a_spreadsheet(studio, page, run):
    run("new", "fr.yaml", "--edition", river(), "--language", "fr")
    studio.open(page, "write", "fr.yaml")
    page.get_by_label("Capybara").fill("Le capybara")
    expect(page.get_by_alt_text("Its back")).to_be_visible()
    page.get_by_label(re.compile("^Set ?Quiz")).fill("Devinettes")
    page.keyboard.press("Enter")
    sheet = write("id,part,original,translation\notter,name,Otter,Loutre\n", "s.csv")
    choose_files(button(page, "Import a spreadsheet"), sheet)
    expect(page.get_by_role("textbox", name="Otter").first).to_have_value("Loutre")
    settled(page)
    sets = data("fr.yaml")["sets"]
    assert (sets["quiz"]["title"], sets["quiz"]["cards"][0]["answer"]) == (
        "Devinettes",
        "Le capybara",
    )
    page.get_by_label("Show").select_option("stale")
    expect(page.get_by_text("There is nothing of that kind.")).to_be_visible()


def test_its_settings_start_from_the_originals(studio, page, run):
    original = deck(CARDS, header="rules: {target: 5}\nlabels: {tagline: Ours}")
    run("new", "fr.yaml", "--edition", original, "--language", "fr")
    studio.open(page, "rules", "fr.yaml")
    expect(page.get_by_label("Tagline", exact=True)).to_have_attribute("placeholder", "Ours")
    page.get_by_label("Cards to win", exact=True).fill("14")
    page.keyboard.press("Tab")
    settled(page)
    assert data("fr.yaml")["rules"] == {"target": "14"}
