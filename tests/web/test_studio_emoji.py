"""Giving a card an emoji in the studio, and choosing how emoji print."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from support.decks import traits
from support.studio import barriers, settled

import deckkit

OCTOPUS = (146, 102, 204)


def test_an_emoji_is_chosen_or_typed_and_shown_as_it_prints(studio, page):
    def shown():
        settled(page)
        front = studio.post("card", deck="deck.yaml", set="", index=0, saved_count=4)["front"]
        content = studio.request("GET", f"{front['address']}?width=300").content
        picture = Image.open(io.BytesIO(content)).convert("RGB")
        return {colour for _, colour in picture.getcolors(2**24)}

    traits()
    studio.open(page, "write")
    page.get_by_role("button", name="Use an emoji").click()
    assert barriers(page) == []
    assert page.evaluate("async () => (await document.fonts.load('9px Twemoji', '🐙')).length") == 1
    page.get_by_label("Any emoji").fill("🦥")
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell", name="🦥")).to_be_visible()
    page.get_by_role("button", name="Use an emoji").click()
    page.get_by_role("button", name="🐙").click()
    expect(page.get_by_role("gridcell", name="🐙")).to_be_visible()
    assert OCTOPUS in shown()
    assert deckkit.load("deck.yaml").cards[0].art == "🐙"

    page.get_by_role("link", name="Look", exact=True).click()
    page.get_by_label("In one ink").check()
    assert OCTOPUS not in shown()
    assert "emoji: one-ink" in Path("deck-look.yaml").read_text("utf-8")
