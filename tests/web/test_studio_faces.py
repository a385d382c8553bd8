"""The studio's layout editor, from a drag on the card to the theme's file and the PDF."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from support.pages import (
    choose_files,
    wait_for_words,
)
from support.studio import barriers, open_dialog, settled

from deckkit.core.problems import whole_file
from deckkit.frames import Box
from deckkit.layout.faces.positions import position
from deckkit.theme.boxes import read_boxes
from deckkit.yamlfile.nodes import Table

CRAB = Path(__file__).parents[2] / "decks" / "rock-pool-files" / "crab.svg"
DECK = """\
format: 1
game: custom
id: beasts
title: Beasts
fields: {name: text, cost: number, rule: text}
cards:
  - {name: Crab, cost: 2, rule: Walk sideways.}
  - name: Gull
    cost: 3
    rule: Take a chip from each player who has looked away from the table, and then go again.
"""
LOOK = """\
format: 1
faces:
  custom-card:
    size: 63x88
    boxes:
      # The frame.
      - {inset: 4, stroke: ink, dash: 1.5}
      - {left: 10%, right: 10%, top: 8, height: 10, text: "{name}", leading: 1.05}
      - {right: 6, bottom: 6, width: 10, height: 10, text: "{cost}"}
      - {left: 6, top: 24, width: 20, height: 44, rotate: 90, boxes: [
          {left: 2, top: 2, width: 38, height: 16, text: "{rule}", size: 8}]}
      - {when: cost, left: 40, top: 24, width: 12, height: 30, stack: close, valign: top, boxes: [
          {height: 5, fill: panel}, {top: 1, height: 6, shape: heart, fill: ink}]}
"""


def open_layout(studio, page):
    page.set_viewport_size({"width": 1360, "height": 900})
    studio.open(page, "look")
    page.get_by_role("radio", name="Layout").check()
    expect(page.locator(".face-picture img")).to_be_visible()


def boxes(page, file="look.yaml", face="custom-card"):
    settled(page)
    return yaml.safe_load(Path(file).read_text("utf-8"))["faces"][face]["boxes"]


def pick(page, name):
    page.get_by_role("listbox", name="Boxes").get_by_role("option", name=name).first.click()
    expect(page.locator(".face-selected")).to_have_count(1)


def on_screen(page, x, y):
    """A point of the card, in mm, as a point of the page."""
    card = page.locator(".face-card").bounding_box()
    return card["x"] + x * card["width"] / 63, card["y"] + y * card["height"] / 88


def drag(page, start, end, drop=True):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, *end), steps=3)
    if drop:
        page.mouse.up()


def enter(page, label, value):
    page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Tab")


def test_boxes_are_moved_and_stay_written_as_they_were(studio, page):
    Path("deck.yaml").write_text(DECK + "theme: look.yaml\n", "utf-8")
    Path("look.yaml").write_text(LOOK, "utf-8")
    open_layout(studio, page)

    drag(page, (31, 13), (31.2, 15.6))
    assert boxes(page)[1]["top"] == 10.5
    assert Path("look.yaml").read_text("utf-8") == LOOK.replace("top: 8,", "top: 10.5,")
    page.get_by_role("button", name="Undo", exact=True).click()
    assert boxes(page)[1]["top"] == 8

    pick(page, "Name")
    drag(page, (56.7, 13), (50, 13))
    assert boxes(page)[1].items() >= {"left": "10%", "right": "20.6%", "leading": 1.05}.items()

    # The cost's middle comes near the card's, and is drawn to it unless Alt is held.
    drag(page, (52, 77), (31.7, 77), drop=False)
    expect(page.locator(".face-guide").first).to_be_attached()
    page.mouse.up()
    assert boxes(page)[2] == {
        "right": 26.5,
        "bottom": 6,
        "width": 10,
        "height": 10,
        "text": "{cost}",
    }
    page.keyboard.down("Alt")
    drag(page, (31.5, 77), (32.3, 77))
    page.keyboard.up("Alt")
    assert boxes(page)[2]["right"] == 25.7
    for key in ("ArrowUp", "ArrowUp", "Shift+ArrowDown"):
        page.keyboard.press(key)
    assert boxes(page)[2].items() >= {"bottom": 6.5, "height": 10.5}.items()

    # In a box that is turned, down the screen is along its lines.
    pick(page, "Rule")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    assert boxes(page)[3]["boxes"][0].items() >= {"left": 2.5, "top": 2}.items()

    pick(page, "Heart")
    page.get_by_role("button", name="Take it out of the column").click()
    heart = {"left": 40, "top": 30, "width": 12, "height": 6, "shape": "heart", "fill": "ink"}
    assert boxes(page)[5] == {"when": "cost", "boxes": [heart]}
    expect(page.get_by_label("From the top")).to_have_value("30")

    finger = page.context.new_cdp_session(page)
    for kind, y in (("touchStart", 13), ("touchMove", 14.5), ("touchMove", 15.1), ("touchEnd", 0)):
        points = [dict(zip("xy", on_screen(page, 25, y), strict=True))] if y else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("document.querySelector('.face-label').textContent === 'Name'")
    assert boxes(page)[1]["top"] == 10

    # A box that is too small for the second card is marked, and that card can be seen.
    pick(page, "Rule")
    enter(page, "Height", "5")
    expect(page.get_by_text("Rule does not fit on card 2")).to_be_visible()
    expect(page.get_by_role("option", name="Rule has a problem")).to_be_visible()
    page.get_by_role("button", name="Show card 2").click()
    expect(page.get_by_label("Sample card")).to_have_value("1")
    assert barriers(page) == []
    enter(page, "Height", "16")
    expect(page.get_by_text("Every card fits.")).to_be_visible()

    # A slip that is made in a text editor stops the drawing, and can be put right from here.
    good = Path("look.yaml").read_text("utf-8")
    Path("look.yaml").write_text(good.replace("dash: 1.5", "dash: wide"), "utf-8")
    expect(page.get_by_text("This side cannot be drawn")).to_be_visible()
    page.reload()
    page.get_by_role("radio", name="Layout").check()
    page.get_by_role("button", name="Clear “Dash”").click()
    expect(page.get_by_text("Every card fits.")).to_be_visible()
    assert Path("look.yaml").read_text("utf-8") == good.replace(", dash: 1.5", "")


def test_a_ready_made_card_becomes_a_design_of_ones_own(studio, page, printed):
    Path("deck.yaml").write_text(DECK, "utf-8")
    open_layout(studio, page)
    assert barriers(page) == []
    page.get_by_role("button", name="Start from this design").click()
    expect(page.get_by_role("option", name="Small print")).to_be_visible()
    page.get_by_role("button", name="Undo", exact=True).click()
    page.get_by_role("button", name="Start simple").click()

    def own():
        return boxes(page, "deck-look.yaml", "my-card")

    pick(page, "Rule")
    page.keyboard.press("Delete")
    expect(page.get_by_text("Rule is not printed")).to_be_visible()
    page.get_by_role("button", name="Add a box for it").click()
    enter(page, "From the top", "40")
    enter(page, "Height", "24")
    page.get_by_label("Font").select_option("Italic")
    page.get_by_role("radio", name="Left").check()
    page.get_by_label("Outline", exact=True).select_option("Paper")
    assert own()[-1].items() >= {"font": "italic", "align": "left", "outline": "paper"}.items()

    page.get_by_role("button", name="Add text").click()
    assert barriers(page) == []
    page.get_by_role("button", name="My own words").click()
    page.keyboard.type("Low tide: <b>only</b>")
    page.keyboard.press("Tab")
    assert own()[-1]["text"] == "Low tide: <b>only</b>"
    expect(page.get_by_text("Every card fits.")).to_be_visible()
    enter(page, "Height", "11")
    enter(page, "From the top", "4")
    expect(page.get_by_text(re.compile("is printed over"))).to_have_count(0)
    enter(page, "From the top", "7.5")
    expect(page.get_by_text(re.compile("is printed over")).first).to_be_visible()
    enter(page, "From the top", "74")

    page.get_by_role("button", name="Add shape").click()
    page.get_by_label("Shape", exact=True).select_option("Star")
    page.get_by_label("Repeat").select_option("As many times as Cost")
    page.get_by_label("Fade to", exact=True).select_option("The card’s colour")
    enter(page, "Fade to: Tint %", "40")
    page.get_by_label("Fade runs").select_option("Out from the middle")
    enter(page, "Opacity %", "50")
    enter(page, "Height", "6")
    enter(page, "From the top", "66")
    wanted = {"shape": "star", "each": "cost", "fill": ["accent", "colour 40%"], "opacity": "50%"}
    assert own()[-1].items() >= {**wanted, "angle": "radial"}.items()
    page.get_by_label("Fade to", exact=True).select_option("No fade")
    page.get_by_role("button", name="Duplicate").click()
    page.get_by_role("button", name="Move up the list").click()
    assert [(box["top"], box["fill"], "angle" in box) for box in own()[-2:]] == [
        (68, "accent", False),
        (66, "accent", False),
    ]

    shutil.copy(CRAB, "upload.svg")
    page.get_by_role("button", name="Add picture").click()
    choose_files(
        page.get_by_role("dialog").get_by_role("button", name="Choose a file…"), "upload.svg"
    )
    expect(page.get_by_role("heading", name="upload.svg")).to_be_visible()
    page.get_by_label("Show on").select_option("Cards with Cost")
    page.get_by_role("radio", name="Crop to fill").check()
    assert own()[-1].items() >= {"image": "pictures/upload.svg", "when": "cost"}.items()

    text = printed("deck.yaml").text
    assert "Walk sideways." in text
    assert "Low tide: <b>only</b>" in " ".join(text.split())


def laid_out(keys):
    """Where printing puts a box with these keys, on a card of 63 by 88."""
    face, box = Table(whole_file("")), Table(whole_file(""))
    box.update(keys)
    face["boxes"] = [box]
    return position(read_boxes(face)[0], Box(0, 0, 63, 88), 1)


def test_a_box_is_printed_where_it_was_dropped_however_it_is_written(studio, page):
    studio.open(page)
    names = st.sampled_from(["inset", "left", "right", "top", "bottom", "width", "height"])
    lengths = st.integers(0, 25) | st.integers(0, 35).map("{}%".format)
    halves = st.integers(1, 120).map(lambda count: count / 2)

    @settings(max_examples=60, derandomize=True, deadline=None)
    @given(st.dictionaries(names, lengths), st.tuples(halves, halves, halves, halves))
    def check(keys, rect):
        before, changed = page.evaluate(
            """async ([keys, rect]) => {
                const { keysFor, rectOf } = await import("/look/face-geometry.js");
                const place = { room: [63, 88], stacked: false };
                return [rectOf(keys, place), keysFor(keys, place, rect)];
            }""",
            [keys, list(rect)],
        )
        assert before == pytest.approx(list(laid_out(keys)))
        # A share is written to a tenth of one per cent.
        assert list(laid_out(keys | changed)) == pytest.approx(list(rect), abs=0.1)

    check()


SETS = """\
format: 1
game: custom
id: wood
title: Wood
sets:
  beasts:
    fields:
      name: text
      cost: number
      tribe: text
      rule: text
      hp: {type: number, optional: yes, title: HP}
    cards:
      - {name: Crab, cost: 2, tribe: Shell, rule: Walk sideways., hp: 3, art: crab.svg}
      - {name: Gull, cost: 3, tribe: Bird, rule: Take a chip from each player who has looked away.}
  spells:
    fields: {name: text, cost: number}
    cards: [{name: Tide, cost: 1}]
"""


def written(page, text, file="deck.yaml", is_there=True):
    wait_for_words(page, file, text, is_there)
    page.evaluate("deck.saved()")


def test_a_copied_design_has_a_box_for_each_field_which_follows_its_column(studio, page, printed):
    Path("deck.yaml").write_text(SETS, "utf-8")
    shutil.copy(CRAB, "crab.svg")
    open_layout(studio, page)
    page.get_by_role("button", name="Start from this design").click()
    names = ["Frame", "Panel", "Small print", "Picture", "Name", "Cost", "Tribe", "Rule", "HP"]
    expect(page.get_by_role("listbox", name="Boxes").get_by_role("option")).to_have_text(names)
    expect(page.get_by_text("Every card fits.")).to_be_visible()

    def own():
        return dict(zip(names, boxes(page, "deck-look.yaml", "beasts-card"), strict=True))

    before = own()
    assert max(map(len, Path("deck-look.yaml").read_text("utf-8").splitlines())) < 200
    page.mouse.dblclick(*on_screen(page, 50, 11))
    expect(page.get_by_label("Size (pt)")).to_have_value("18")
    page.keyboard.press("Escape")
    drag(page, (50, 11), (50, 27))
    assert own()["Cost"]["top"] > 20
    assert own()["Cost"]["boxes"] == before["Cost"]["boxes"]
    drag(page, (31, 50), (31, 42))
    assert own()["Tribe"] != before["Tribe"]
    assert own()["Rule"] == before["Rule"]
    pick(page, "HP")
    expect(page.get_by_text("This box shows only on: Cards with HP.")).to_be_visible()

    pick(page, "Tribe")
    expect(page.locator(".face-safe")).to_be_attached()
    enter(page, "From the left", "0.2")
    expect(page.get_by_text("Tribe: its box crosses the green safe line")).to_be_visible()
    enter(page, "From the left", "3.2")
    expect(page.get_by_text("crosses the green safe line")).to_have_count(0)
    settled(page)

    open_dialog(page, "openSetSettings", "deck.yaml", "beasts")
    enter(page, "Name of Cost", "MP / turn")
    written(page, "{mp_turn}", "deck-look.yaml")
    words = printed("deck.yaml").text.split()
    assert (words.count("MP"), words.count("HP"), words.count("Cost")) == (2, 1, 1)
    renamed = [Path(name).read_text("utf-8") for name in ("deck.yaml", "deck-look.yaml")]
    page.get_by_role("button", name="Remove MP / turn").click()
    page.get_by_role("button", name="Remove it").click()
    written(page, "mp_turn", "deck-look.yaml", is_there=False)
    assert "MP" not in printed("deck.yaml").text.split()
    page.evaluate("deck.undo()")
    written(page, "mp_turn")
    assert [Path(name).read_text("utf-8") for name in ("deck.yaml", "deck-look.yaml")] == renamed


def test_a_rename_leaves_a_shared_face_to_the_other_set_and_names_expansions(studio, page, printed):
    sets = SETS.replace(", art: crab.svg", "").replace(
        "    fields:", "    front: both\n    fields:"
    )
    Path("deck.yaml").write_text(sets + "theme: look.yaml\n", "utf-8")
    Path("look.yaml").write_text(
        """\
format: 1
faces:
  price: {size: 20x10, boxes: [{text: "Cost: {cost} {cost|coin|coins}"}]}
  both: {size: 63x88, boxes: [{top: 5, height: 20, text: "{name}"}, {height: 20, use: price}]}
""",
        "utf-8",
    )
    Path("more.yaml").write_text(
        "format: 1\nid: more\ntitle: More Wood\nextends: deck.yaml\ngame: custom\n"
        "sets: {spells: {cards: [{name: Fog, cost: 4}]}}\n",
        "utf-8",
    )
    studio.open(page)
    open_dialog(page, "openSetSettings", "deck.yaml", "spells")
    enter(page, "Name of Cost", "Mana")
    expect(page.get_by_text("More Wood (more.yaml)")).to_be_visible()
    assert "mana" not in Path("deck.yaml").read_text("utf-8")
    page.get_by_role("button", name="Rename it").click()
    written(page, "mana")
    words = " ".join(printed("deck.yaml").text.split())
    assert "Mana: 1 coin" in words
    assert "Cost: 2 coins" in words
