"""The preview of sets, of each card's own back, and of faults in a theme's faces."""

import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.decks import traits, write
from support.preview import TOO_LONG, edit, serving, sound
from support.sets import BACK_COLOUR, SETS, river


def tile(page, name):
    return page.locator("#tiles .tile").filter(has=page.get_by_text(re.compile(f"^{name}( ×|$)")))


def unprintable(listing):
    return [item["name"] for item in listing["items"] if not item["printable"]]


def test_each_set_is_under_its_title_at_its_own_size_and_shape(page):
    with serving(
        river(sets=SETS.replace("  coins:\n", "  coins:\n    title: <b>Gold\n"))
    ) as server:
        page.goto(server.address)
        expect(page.locator("#tiles h2 bdi")).to_have_text(
            ["Creatures", "Quiz", "Tiles", "<b>Gold"]
        )
        expect(page.locator("#tiles h2").last).to_contain_text("16 pieces, 19 × 19 mm, round")
        sizes = {"otter": (63, 88), "holt": (44, 68), "bank": (46, 40), "five": (19, 19)}
        pieces = {name: tile(page, name).locator(".piece").first for name in sizes}
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 900})
            scale = pieces["otter"].bounding_box()["width"] / 63
            for name, size in sizes.items():
                box = pieces[name].bounding_box()
                assert (box["width"] / scale, box["height"] / scale) == pytest.approx(size, abs=0.3)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        expect(pieces["five"]).to_have_css("clip-path", "circle(50%)")
        expect(pieces["bank"]).to_have_css("clip-path", re.compile(r"^polygon\(([^,]+,){5}[^,]+$"))
        page.get_by_label("Search").fill("gold")
        expect(page.locator("#tiles .caption b")).to_have_text(["one ×12", "five ×4"])


def test_backs_are_beside_their_fronts_or_in_their_place(page):
    def shown(name):
        faces = tile(page, name).locator(".face")
        return faces.evaluate_all("faces => faces.map((face) => face.dataset.side)")

    with serving(river()) as server:
        page.goto(server.address)
        expect(page.get_by_label("Both")).to_be_checked()
        both = ["front", "back"]
        assert list(map(shown, ("otter", "heron", "holt", "one"))) == [
            both,
            ["front"],
            both,
            ["front"],
        ]
        backs = {item["name"]: item["back"] for item in server.listing()["items"]}
        assert backs["otter"] == backs["heron"] and backs["holt"] != backs["elver"]
        page.get_by_label("Backs").check()
        for name in ("holt", "elver"):
            expect(tile(page, name).locator("img")).to_have_attribute(
                "src", re.compile(backs[name])
            )
        page.get_by_label("Fronts").check()
        page.reload()
        expect(page.get_by_label("Fronts")).to_be_checked()
        assert shown("holt") == ["front"]


def test_a_problem_is_on_the_right_card_of_the_right_set():
    faulty = SETS.replace("Holt", TOO_LONG).replace("value: 5", "value: five")
    faulty = faulty.replace("    size: 46x40mm\n", "").replace(
        "  coins:", "    size: huge\n  coins:"
    )
    with serving(river("fields: [word]\ncards: [{word: Own}]\n", faulty)) as server:
        listing = server.listing()
    codes = {i["name"]: [p["code"] for p in i["problems"]["shown"]] for i in listing["items"]}
    assert unprintable(listing) == ["holt", "five"]
    assert (codes["holt"], codes["five"], codes["bank"]) == (["text-too-long"], ["bad-value"], [])
    assert "huge" in listing["deck"]["problems"]["shown"][0]["message"]
    assert [each["name"] for each in listing["deck"]["sets"]][:2] == ["", "creatures"]


def test_a_back_picture_is_watched_even_while_it_is_missing():
    def middle(listing):
        return server.picture(listing["items"][0]["back"], 240).convert("RGB").getpixel((120, 160))

    path = river()
    with serving(path) as server:
        before = server.listing(sound)
        assert middle(before) == pytest.approx(BACK_COLOUR, abs=3)
        Path("back.jpg").unlink()
        assert unprintable(server.listing(lambda now: not sound(now))) == ["otter", "heron"]
        Image.new("RGB", (830, 1130), (200, 30, 30)).save("saving.jpg")
        Path("saving.jpg").replace("back.jpg")
        assert middle(server.listing(sound)) == pytest.approx((200, 30, 30), abs=3)


FAULTY_SET = """\
sets:
  plain:
    fields: [name]
    cards: [{id: plain, name: A name that runs on and on}]
  own:
    %s: own
    fields: {name: text}
    cards:
      - {id: short, name: Eel}
      - {id: long, name: A name that runs on and on}
      - {id: brief, name: Pike}
      - {id: longer, name: One more name that runs on}
"""
NAME = "{left: 4, top: 10, width: %d, height: 10, align: left, size: %d, text: '{name}'}"


@pytest.mark.parametrize("side", ["front", "back"])
@pytest.mark.parametrize(
    ("code", "boxes"),
    [
        ("text-off-card", [NAME % (150, 20)]),
        (
            "text-overlap",
            [NAME % (55, 11), "{left: 30, top: 10, width: 20, height: 10, text: MMM}"],
        ),
        ("text-hidden", ["{left: 30, top: 5, width: 30, height: 20, fill: ink}", NAME % (55, 11)]),
    ],
)
def test_only_the_cards_that_a_misplaced_text_spoils_are_marked(code, boxes, side):
    write(
        f"format: 1\nfaces:\n  own:\n    size: 63x88\n    boxes: [{', '.join(boxes)}]\n",
        "look.yaml",
    )
    with serving(river("theme: look.yaml\n", FAULTY_SET % side)) as server:
        listing = server.listing()
    assert (unprintable(listing), listing["deck"]["errors"]) == (["long", "longer"], 1)
    (problem,) = listing["items"][-1]["problems"]["shown"]
    assert (problem["code"], problem["where"]) == (code, "look.yaml:5")


def test_a_misplaced_text_on_every_card_of_a_game_marks_them_all():
    boxes = "[{top: 90, height: 10, text: '{title}'}, {inset: 5, text: '{trait}'}]"
    write(f"format: 1\nfaces:\n  trait-card:\n    size: 63x88\n    boxes: {boxes}\n", "look.yaml")
    path = traits(3, "theme: look.yaml")
    with serving() as server:
        listing = server.listing()
        assert [problem["code"] for problem in listing["items"][2]["problems"]["shown"]] == [
            "text-off-card"
        ]
        assert len(unprintable(listing)) == 3
        edit(path, "theme: look.yaml\n", "")
        assert unprintable(server.listing(sound)) == []
