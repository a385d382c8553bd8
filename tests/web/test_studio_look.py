"""The studio's Look view, in a real browser, through to the files and the printed PDF."""

import re
from pathlib import Path

import yaml
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from support.pages import choose_files, screenshot, wait_until
from support.studio import barriers, drop, settled

from deckkit import validate
from deckkit.core import bundled

TRAITS = """\
format: 1
game: traits
id: deck
title: Family  # ours
colours: [red, blue]
cards:
  - red: Says "hello" to cats
  - blue: Has a tall hat
"""
SETS = """\
format: 1
game: custom
id: deck
title: Shore
sets:
  creatures:
    back: card-back
    fields: {name: text, rule: text}
    cards:
      - {name: Limpet, rule: Holds on tight.}
  shells:
    shape: round
    fields: {value: number}
    cards: [{value: 1}]
"""


def read(name="deck.yaml"):
    return yaml.safe_load(Path(name).read_text("utf-8")) if Path(name).exists() else {}


def until(page, is_done):
    wait_until(page, is_done)
    settled(page)


def corner_of_back(page):
    return screenshot(page.locator(".look-back")).getpixel((6, 60))


def typed(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def group(page, title):
    return page.get_by_role("region", name=title, exact=True)


def test_colours_inks_fonts_and_a_logo_outlive_a_change_of_theme(studio, page, printed):
    Path("deck.yaml").write_text(TRAITS)
    Image.new("RGB", (600, 300), "#ff00ff").save("logo.png")
    Path("broken.png").write_text("not a picture")
    studio.open(page, "look")
    themes = bundled.yaml_files(bundled.TEMPLATES / "themes")
    expect(group(page, "Theme").locator("img")).to_have_count(2 * len(themes))
    group(page, "Theme").get_by_label("Large print").check()
    until(page, lambda: read().get("theme") == "large-print")
    group(page, "Theme").get_by_label("Classic").check()

    # A drag shows each colour on the card, and is one step to undo.
    well = page.get_by_label("Text and backs: colour", exact=True)
    for code in ("#102030", "#203040", "#402060"):
        well.evaluate("(it, hex) => { it.value = hex; it.dispatchEvent(new Event('input')) }", code)
    until(page, lambda: corner_of_back(page) == (0x40, 0x20, 0x60))
    assert not Path("deck-look.yaml").exists()
    well.dispatch_event("change")
    until(page, lambda: read("deck-look.yaml").get("palette") == {"ink": "#402060"})
    page.get_by_role("button", name="Undo").click()
    expect(well).to_have_value("#1e2230")
    page.get_by_role("button", name="Redo").click()
    expect(well).to_have_value("#402060")

    typed(page, "Blue: colour code", "bluish")
    expect(group(page, "Colours")).to_contain_text("is not a colour’s code")
    typed(page, "Blue: colour code", "D04020")
    expect(group(page, "Colours")).to_contain_text("Red and Blue look alike")
    typed(page, "Accent: colour code", "#402060")
    expect(group(page, "Inks").locator(".problem").first).to_be_visible()
    page.get_by_label("Red: shape").click()
    assert barriers(page) == []
    page.get_by_role("button", name="Square Swap with Blue").click()
    until(page, lambda: read()["colours"]["blue"] == {"hex": "#d04020", "symbol": "circle"})
    assert barriers(page) == []
    page.get_by_role("button", name="Reset Blue").click()
    page.get_by_role("button", name="Reset Accent").click()

    # What is being typed outlives a change from a text editor.
    settled(page)
    page.get_by_label("Red: name").fill("Cher")
    Path("deck.yaml").write_text(Path("deck.yaml").read_text().replace("Family", "Cousins"))
    expect(page.locator("h1")).to_have_text("Cousins")
    settled(page)
    page.keyboard.type("ry\n")
    until(page, lambda: read()["colours"]["red"] == {"symbol": "square", "name": "Cherry"})

    drop(group(page, "Logo").locator(".look-file"), "broken.png")
    expect(group(page, "Logo")).to_contain_text("is damaged")
    drop(group(page, "Logo").locator(".look-file"), "logo.png")
    page.get_by_role("group", name="Text", exact=True).get_by_label("Atkinson").check()
    choose_files(
        page.get_by_label("Use a font file for headings"),
        bundled.TEMPLATES / "fonts" / "Inter-BoldItalic.ttf",
    )
    expect(page.get_by_role("radio", name="Inter Your file")).to_be_checked()
    page.get_by_label("Curly").check()
    page.get_by_label("Fill the box").check()
    page.get_by_label("Card size").select_option("tarot")
    group(page, "Theme").get_by_label("Parlour").check()
    until(page, lambda: read("deck-look.yaml")["extends"] == "parlour")

    theme = read("deck-look.yaml")
    assert (theme["palette"], theme["art_fit"]) == ({"ink": "#402060"}, "cover")
    assert theme["images"] == {"logo": "pictures/logo.png"}
    assert (read()["size"], read()["colours"]["blue"]) == ("tarot", {})
    assert "# ours" in Path("deck.yaml").read_text()
    assert Path("fonts/AtkinsonHyperlegible-OFL.txt").is_file()
    pdf = printed("deck.yaml", "--only", "cards")
    assert "“hello”" in pdf.text
    assert "cherry" in pdf.text.lower()
    assert b"AtkinsonHyperlegible" in Path(pdf.path).read_bytes()

    page.get_by_label("Remove the logo").click()
    for use in ("Text", "Headings"):
        page.get_by_role("group", name=use, exact=True).get_by_label("The theme’s").check()
    until(page, lambda: not {"images", "fonts"} & set(read("deck-look.yaml")))


def test_each_set_has_its_own_front_size_and_photo(studio, page):
    Path("deck.yaml").write_text(SETS)
    stripes = Image.new("RGB", (2400, 1200), "#2060c0")
    for left in range(0, 2400, 300):
        stripes.paste((left // 10, 200, 40), (left, 0, left + 150, 1200))
    stripes.save("beach.png")
    studio.open(page, "look")

    def creatures():
        return read()["sets"]["creatures"]

    expect(group(page, "Fronts").locator("img")).to_have_count(5)
    group(page, "Fronts").get_by_label("Prompt").check()
    until(page, lambda: creatures().get("front") == "prompt-card")
    group(page, "Fronts").get_by_label("Picture").check()
    until(page, lambda: "front" not in creatures())

    drop(page.locator(".look-back"), "beach.png")
    crop = page.get_by_role("application")
    expect(crop).to_be_visible()
    settled(page)
    box = crop.bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 99)
    page.mouse.down()
    page.mouse.move(box["x"] + 50 + box["width"] / 2, box["y"] + 140, steps=5)
    until(page, lambda: crop.locator("img").first.evaluate("(it) => it.naturalWidth"))
    dragged = screenshot(crop)
    page.mouse.up()
    # With its bleed the photo is 188 mm wide, and it has moved by half of 63.
    until(page, lambda: creatures()["back"]["focus"] == "33.2% 50%")
    expect(crop).not_to_have_class(re.compile("moving"))
    assert max(ImageStat.Stat(ImageChops.difference(dragged, screenshot(crop))).mean) < 3

    for _ in range(3):
        page.keyboard.press("Shift+ArrowLeft")
    until(page, lambda: creatures()["back"]["focus"] in ("43.2% 50%", "43.3% 50%"))
    assert barriers(page) == []
    page.get_by_label("Remove the photo").click()
    until(page, lambda: creatures()["back"] == "card-back")

    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_label("Set", exact=True).select_option("shells")
    expect(page.get_by_label("Height, mm")).to_be_hidden()
    typed(page, "Width, mm", "3")
    expect(group(page, "Size")).to_contain_text("10 to 500 mm")
    typed(page, "Width, mm", "30")
    until(page, lambda: read()["sets"]["shells"].get("size") == "30x30mm")
    assert "size" not in creatures()
    assert page.locator(".look-controls").evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_an_expansion_and_a_faulty_theme_say_why_they_have_few_controls(studio, page):
    Path("deck.yaml").write_text(TRAITS.replace("cards:", "theme: own.yaml\ncards:"))
    Path("own.yaml").write_text("format: 1\n")
    more = "format: 1\ngame: traits\nextends: deck.yaml\nid: more\ntitle: More\n"
    Path("more.yaml").write_text(more + "cards: [{red: Can whistle}, {blue: Hums}]\n")
    studio.open(page, "look", "more.yaml")
    expect(group(page, "Backs")).to_contain_text("These backs are those of Family")
    expect(group(page, "Backs").get_by_role("button")).to_have_count(0)
    expect(group(page, "Theme")).to_be_visible()
    page.get_by_label("Previous card").click()
    expect(page.get_by_alt_text("The front of card 2")).to_be_visible()
    assert barriers(page) == []

    page.get_by_role("link", name="Change the game’s look").click()
    expect(group(page, "Inks")).to_be_visible()
    Path("own.yaml").write_text("format: 1\npalette: [navy]\n")
    expect(group(page, "Theme").locator(".problem.error")).to_contain_text("alette")
    expect(group(page, "Inks")).to_be_hidden()
    assert barriers(page) == []
    page.get_by_label("Layout").check()
    expect(page.locator(".look-style")).to_have_count(0)


def test_a_sets_colour_is_its_own_and_the_other_sets_keep_theirs(studio, page):
    more = "  weeds:\n    fields: {name: text}\n    cards: [{name: Kelp}]\n"
    Path("deck.yaml").write_text(SETS + more, "utf-8")
    studio.open(page, "look")
    typed(page, "Creatures: colour code", "Sea green")
    until(page, lambda: read()["sets"]["creatures"].get("colour") == "#2e8b57")
    assert read()["sets"]["weeds"]["colour"] == "orange"
    assert not Path("deck-look.yaml").exists()

    Path("look.yaml").write_text('format: 1\ncolours: {blue: {hex: "#2e6b34"}}\n', "utf-8")
    Path("other.yaml").write_text(SETS + "theme: look.yaml\n", "utf-8")
    assert "colours-alike" not in [problem.code for problem in validate("other.yaml")]


def test_colours_are_added_and_removed(studio, page):
    Path("deck.yaml").write_text(TRAITS, "utf-8")
    studio.open(page, "look")
    page.get_by_role("button", name="Add a colour").click()
    page.get_by_role("button", name="Pink").click()
    until(page, lambda: read()["colours"] == ["red", "blue", "pink"])
    page.get_by_role("button", name="Remove Blue").click()
    expect(page.get_by_text("This is the colour of 1 card")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Remove Pink").click()
    until(page, lambda: read()["colours"] == ["red", "blue"])


def test_font_files_are_told_apart_and_missing_styles_are_named(studio, page):
    def give(*styles):
        files = []
        for style, name in styles:
            content = (bundled.TEMPLATES / f"themes/parlour/Literata-{style}.ttf").read_bytes()
            files.append({"name": f"{name}.ttf", "mimeType": "font/ttf", "buffer": content})
        choose_files(page.get_by_label("Use font files for text"), files)

    Path("deck.yaml").write_text(TRAITS, "utf-8")
    studio.open(page, "look")
    give(("Regular", "a"))
    expect(page.get_by_text("no bold, italic or bold italic file")).to_be_visible()
    expect(page.get_by_text("Bold prints as regular")).to_be_visible()
    give(("Italic", "b"), ("SemiBoldItalic", "c"), ("SemiBold", "d"))
    wanted = {"regular": "a", "italic": "b", "bold-italic": "c", "bold": "d"}
    wanted = {style: f"fonts/{name}.ttf" for style, name in wanted.items()}
    until(page, lambda: read("deck-look.yaml")["fonts"] == wanted)
    expect(page.get_by_text("prints as")).to_have_count(0)
