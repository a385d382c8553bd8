"""Whole games in a real browser, with a context for each player, at the size of a phone."""

import json
import re
import time
from pathlib import Path

from playwright.sync_api import expect
from support.decks import topics, traits
from support.studio import barriers
from support.table import PHONE, table

# What a willing player taps. Reading out or striking is an entry, unless it would be a claim.
WILLING = (
    ".controls :is(.good, button.card, button.row:enabled, .bare, .main:not(:text('Answered')),"
    " :text('No answer'), [aria-label='Your list'] button)"
)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def sit_down(server, browser, page, *names):
    page.goto(server.address)
    phones = {name: server.open_phone(browser, name) for name in names}
    expect(page.get_by_role("listitem").filter(has_text=names[-1])).to_be_visible()
    return phones


def logged():
    return [json.loads(line) for line in Path("game.jsonl").read_text().splitlines()]


def play_out(server, phones, page=None):
    """Tap through to the end of the game, and give its winners. The host hurries the clocks."""
    for _ in range(1000):
        if (game := server.as_host()["game"])["isOver"]:
            return [each["name"].replace("+", " + ") for each in game["players"] if each["hasWon"]]
        targets = [phone.locator(WILLING) for phone in phones.values()]
        targets += [page.get_by_role("button", name=re.compile("Go on|Everyone"))] if page else []
        for target in targets:
            # A button may go at any moment, so it is tapped only if it is there just now.
            target.evaluate_all("buttons => buttons[0]?.click()")
        # A phone ignores a tap that follows its last at once, so there is no use in hurrying.
        time.sleep(0.15)
    raise AssertionError("the game did not end")


def test_a_trait_game_with_a_team_and_a_bot(browser, page, run):
    with table(
        traits(60), "--rule", "target=4", "--rule", "timer=off", "--seed", 5, "--log", "game.jsonl"
    ) as server:
        phones = sit_down(server, browser, page, "Ann", "<b>Bo", "Cy")
        press(page, "Team with the one above: Cy")
        press(page, "Add a bot")
        expect(page.get_by_text("Bot 1")).to_be_visible()
        assert barriers(page) == []
        press(page, "Start the game")
        hands = [phone.locator(".hand .words") for phone in phones.values()]
        for hand in hands:
            expect(hand).to_have_count(3)
        ann, bo, cy = (hand.all_inner_texts() for hand in hands)
        assert bo == cy and not any(text in page.content() + phones["Cy"].content() for text in ann)
        assert barriers(phones["Ann"]) == []
        press(phones["Ann"], "Rate a card")
        phones["Ann"].get_by_role("radio").nth(1).check()
        phones["Ann"].get_by_label("Why?").fill("=too hard")
        press(phones["Ann"], "Dud")
        expect(phones["Ann"].get_by_role("status")).to_contain_text("Noted")
        ended = play_out(server, phones)
        expect(page.locator(".winners")).to_have_text(" · ".join(ended))
        assert barriers(page) == []
        press(page, "Play again")
        expect(phones["Cy"].get_by_text("You are in")).to_be_visible()
    assert logged()[0]["seats"] == ["Ann", "<b>Bo+Cy", "Bot 1"]
    report = run("report", "game.jsonl")
    assert report.code == 0 and "=too hard" in report.out


def test_a_topic_game_through_a_reload_a_kill_and_a_player_who_leaves(browser, page):
    rules = ("--rule", "laps=1", "--rule", "seconds=300", "--seed", 2, "--log", "game.jsonl")
    with table(topics(6), *rules) as server:
        phones = sit_down(server, browser, page, "Ann", "Bo", "Cy", "Di")
        press(page, "Start the game")
        press(page, "Roll the die")
        ann, bo = phones["Ann"], phones["Bo"]
        bo.get_by_label("An answer").fill("Cats, dogs")
        press(bo, "Add")
        press(bo, "I’ve finished")
        ann.get_by_label("An answer").press_sequentially("cat\nhalf a wor")
        ann.reload()
        expect(ann.get_by_label("An answer")).to_have_value("half a wor")
        expect(page.get_by_text("Bo ✓")).to_be_visible()
        assert barriers(ann) == barriers(page) == []
        server.process.kill()
        expect(ann.get_by_role("status")).to_have_text("Reconnecting…")
        ann.get_by_label("An answer").fill("half a word")
    with table("--resume", "game.jsonl") as server:
        page.goto(server.address)
        expect(ann.get_by_role("heading", name="Paused")).to_be_visible()
        phones.pop("Di").close()
        press(page, "Play without: Di")
        assert barriers(page) == []
        press(page, "Carry on")
        expect(ann.get_by_role("heading", name="Write what")).to_be_visible()
        token = ann.evaluate("localStorage['deckkit-token']")
        stamp = ""
        while not (state := server.as_phone(token, f"state?seen={stamp}")[1])["draft"]["typing"]:
            stamp = state["stamp"]
        press(page, "Everyone has finished")
        (winner,) = play_out(server, phones, page)
        expect(page.locator(".winners")).to_have_text(winner)
    lists = [line["action"] for line in logged() if "entries" in line.get("action", ())][:4]
    assert {each["seat"]: each["entries"] for each in lists} == {
        "Ann": ["cat", "half a word"],
        "Bo": ["Cats", "dogs"],
        "Cy": [],
        "Di": [],
    }


def test_the_studio_opens_a_game_and_closes_it(studio, page, browser):
    traits(40)
    studio.open(page, "play")
    page.get_by_label("Only try it on this computer").check()
    press(page, "Start a game")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Show the table").click()
    assert barriers(page) == []
    screen = opened.value
    address, code = (screen.locator(each).inner_text() for each in (".address", ".code"))
    phone = browser.new_context(**PHONE).new_page()
    assert phone.goto(f"http://{address}/main.js").status == 404
    phone.goto(f"http://{address}/#{code[-5:]}")
    phone.get_by_label("Your name").fill("Ann")
    press(phone, "Join")
    expect(screen.get_by_text("Ann")).to_be_visible()
    press(screen, "Add a bot")
    expect(screen.get_by_text("Bot 1")).to_be_visible()
    press(screen, "Start the game")
    hand = phone.locator(".hand .words")
    expect(hand).to_have_count(3)
    before = hand.all_inner_texts()
    press(page, "Close the game")
    expect(phone.get_by_role("status")).to_have_text("Reconnecting…")
    press(page, "Carry on with the last one")
    expect(phone.get_by_role("heading", name="Paused")).to_be_visible()
    assert hand.all_inner_texts() == before


def test_a_double_click_is_one_move_and_the_host_is_told_of_a_phone_that_has_gone(browser, page):
    only_go = topics(6, header=f"die: {['clockwise'] * 6}")
    with table(only_go, "--log", "game.jsonl") as server:
        phones = sit_down(server, browser, page, "Ann", "Bo", "Cy")
        phones.pop("Ann").close()
        # The page's clock is set by hand, so the two clicks are as close on any machine.
        page.evaluate("() => { performance.now = () => window.at ?? 0; }")
        press(page, "Start the game")
        press(page, "Roll the die")
        expect(page.locator(".prompt")).to_have_text("Cy!")
        for at in (5000, 5600):
            page.evaluate(f"window.at = {at}")
            press(page, "Answered")
            expect(page.locator(".prompt")).to_have_text("Ann!")
        press(page, "Play without: Ann")
        expect(page.locator(".prompt")).to_have_text("Bo!")
    moves = [line["action"] for line in logged() if "action" in line]
    assert [each["seat"] for each in moves if each["type"] == "answer"] == ["Cy"]
