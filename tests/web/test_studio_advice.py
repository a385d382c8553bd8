"""The advice in the studio's Play view."""

import json
from pathlib import Path

from playwright.sync_api import expect
from support.decks import topics
from support.games import Table
from support.studio import barriers, settled

from deckkit.api.playing import open_game


def test_a_finding_leads_to_its_topic_and_goes_when_that_is_reworded(studio, page):
    game = open_game(str(topics(30)))
    studio.open(page, "play")
    expect(page.get_by_text("After a few games")).to_be_visible()
    table = Table(game)
    table.session.keep_log(Path("build/test/games/a.jsonl"))
    for by in table.seats:
        mark = {"card": "C021", "topic": "green", "rating": "dud", "note": "<b>dull</b>", "by": by}
        table.session.submit({"type": "mark", **mark})
    page.reload()
    finding = page.locator(".advice .problem")
    expect(finding).to_contain_text("“About green 021”")
    expect(finding).to_contain_text('Marked a dud 3 times. Notes: "<b>dull</b>"')
    assert barriers(page) == []
    finding.get_by_role("button", name="Reword card 22").click()
    expect(page.get_by_role("textbox", name="Green, card 22")).to_be_focused()
    page.keyboard.type("Better words\n")
    settled(page)
    assert '"green": "Better words", "yellow": "About yellow 021"' in Path("deck.yaml").read_text()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".advice")).to_contain_text("Not enough evidence")
    expect(finding).to_have_count(0)


def test_a_game_can_be_started_with_focus(studio, page):
    topics(5)
    studio.open(page, "play")
    page.get_by_label("Only try it on this computer").check()
    page.get_by_label("Deal first the cards").check()
    page.get_by_role("button", name="Start a game").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Show the table").click()
    screen = opened.value
    address, code = (screen.locator(each).inner_text() for each in (".address", ".code"))
    phone = page.context.browser.new_context().new_page()
    phone.goto(f"http://{address}/#{code[-5:]}")
    phone.get_by_label("Your name").fill("Ann")
    phone.get_by_role("button", name="Join").click()
    for number in (1, 2):
        screen.get_by_role("button", name="Add a bot").click()
        expect(screen.get_by_text(f"Bot {number}")).to_be_visible()
    screen.get_by_role("button", name="Start the game").click()
    expect(screen.get_by_text("Round 1").first).to_be_visible()
    (log,) = Path("build/test/games").glob("*.jsonl")
    assert len(json.loads(log.read_text().splitlines()[0])["focus"]) == 5
