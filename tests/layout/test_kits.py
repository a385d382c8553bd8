"""The whole printed games."""

import re
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat
from support.decks import COLOURS, deck, only, topics, traits, write
from support.pdfs import tool

import deckkit


def test_the_starters_pass_strict_and_are_the_promised_size(run):
    assert run("validate", "--strict").code == 0
    table, fits = deckkit.load("kitchen-table"), deckkit.load("who-fits")
    assert table.card_count == 200
    assert len({text.casefold() for card in table.cards for text in card.texts.values()}) == 1000
    assert [sum(key in card.texts for card in fits.cards) for key in COLOURS] == [40] * 4


@pytest.mark.parametrize("name", ["kitchen-table", "who-fits"])
def test_every_text_and_id_of_a_starter_is_in_a_sound_pdf(printed, name):
    pdf = printed(name)
    text = pdf.text.replace(" ", "")
    for card in deckkit.load(name).cards:
        assert all(words.replace(" ", "") in text for words in (*card.texts.values(), card.id))
    assert pdf.reader.metadata.title == deckkit.load(name).title
    assert pdf.reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    tool("qpdf", "--check", pdf.path)
    fonts = tool("pdffonts", pdf.path).splitlines()[2:]
    assert fonts and all(re.search(r"yes +yes +yes", font) for font in fonts)


def test_the_topic_kit_is_whole_and_the_guide_says_where_each_part_is(printed):
    pdf = printed(topics(120))
    assert pdf.bookmarks == {
        "Start here": 1,
        "How to play": 2,
        "Cards": 4,
        "Chips": 18,
        "Scoring tokens": 19,
        "Die": 18,
        "Answer pads": 20,
        "Reference card": 19,
    }
    guide, chips = (pdf.pages[index].text for index in (0, 17))
    for line in ("How to play 1 2–3", "Cards 120 4–17", "Chips 8 18", "Answer pads 8 20–23"):
        assert line in guide
    assert all(words in guide for words in ("card stock in for pages 4–19", "pencil", "30-second"))
    assert (chips.split().count("IN"), chips.split().count("OUT")) == (8, 8)
    assert len([found for found in pdf.pages[18].find_all("1") if found.size > 20]) == 40
    assert chips.split().count("glue") == 7 + 1 and "With an ordinary die" in chips
    assert sum(page.text.count("Name") for page in pdf.pages[19:]) == 8


def test_the_trait_kit_has_eighteen_clear_tokens(printed):
    traits()
    page = printed("--only", "tokens").pages[0]
    xs, ys = page.cuts
    picture = page.picture(254).convert("L")
    crosses = [
        (
            picture.getpixel((10 * x + 137, 10 * y + 137)),
            picture.getpixel((10 * x + 137, 10 * y + 70)),
        )
        for x in xs[:-1]
        for y in ys[:-1]
    ]
    assert sum(middle > 240 and beside < 60 for middle, beside in crosses) == 18


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["kitchen-table", "who-fits"])
def test_the_rules_take_two_pages_at_ten_points_or_more(printed, name, paper):
    pdf = printed(name, "--only", "guide,rules", "--sheet", paper)
    assert len(pdf.pages) == 1 + 2
    assert min(size for page in pdf.pages for size in page.sizes) >= 10
    for words in ("Tiebreak", "Disputes", "Teams", "Casual", "An example", "In short", "MIT"):
        assert words in pdf.text
    assert "{" not in pdf.text and deckkit.load(name).labels["catchphrase"] in pdf.text


def test_the_topic_rules_follow_the_deck(printed):
    header = (
        "colours: {red: {name: Cherry}, blue: {}, green: {}}\ncomponents: {chips: 5}\n"
        "rules: {tokens: 7, seconds: 45, laps: 1, elimination: off, no_payee: waive, first: random}"
    )
    topics(3, header, COLOURS[:3])
    text = printed("--only", "rules").text
    for words in ("3 cards, 5 chips, 35 tokens", "45 seconds", "rolled 1 time,", "Cherry"):
        assert words in text
    for words in ("you pay nothing", "you play on", "Draw lots", "Roller’s choice"):
        assert words in text
    assert not any(words in text for words in ("Yellow", "in the middle", "you leave the game"))


def test_the_trait_rules_follow_the_deck(printed):
    traits(4, "rules: {target: 9, rows: discard, timer: off, repeat_names: forbid}")
    text = printed("--only", "rules").text
    assert all(words in text for words in ("9 or more", "Discard any", "no timer", "named twice"))
    assert not any(words in text for words in ("14", "rows grow", "Start the timer"))


def test_a_card_can_have_a_go_topic_for_each_direction(printed):
    go = {"clockwise": "Fruit", "anticlockwise": "Birds"}
    deck([{"red": "Hats", "go": go}], "topics", "colours: [red]")
    page = printed("--only", "cards").pages[0]
    fruit, birds = page.find("Fruit"), page.find("Birds")
    assert page.find("Hats").bottom < fruit.top < fruit.bottom < birds.top
    arrows = [
        page.patch(f.left - 13, f.centre[1] - 5, f.left - 2, f.centre[1] + 5)
        for f in (fruit, birds)
    ]
    assert ImageChops.difference(*arrows).convert("L").getextrema()[1] > 200


def test_each_colour_can_be_told_by_its_shape_alone(printed):
    keys = ["red", "blue", "green", "yellow", "purple", "pink", "orange", "black", "brown"]
    same = ", ".join(f'{key}: {{hex: "#000"}}' for key in keys)
    deck([{key: "Same"} for key in keys], header=f"colours: {{{same}}}")
    page = printed("--only", "cards").pages[0]
    xs, ys = page.cuts
    shapes = [page.patch(x + 6, y + 6, x + 15, y + 15).convert("L") for y in ys[:3] for x in xs[:3]]
    for a, b in combinations(shapes, 2):
        assert ImageStat.Stat(ImageChops.difference(a, b)).mean[0] > 15


def test_labels_replace_fixed_words(printed):
    topics(1, "labels: {in: SAFE, out: GONE, go: ZOOM, page: 'p. {page}'}")
    text = printed().text
    assert "ZOOM rounds" in text and text.count("SAFE") > 8 and "p. 3" in text
    assert "OUT" not in text


def test_a_deck_can_bring_its_own_rule_sheet(printed):
    write(
        "# {title}\n\n## Ours\n\nScore {target}. `{raw}` <your name>\n\n1. One\n   - Two\n\n"
        "| A | B |\n|-|-|\n| left | right |\n\n---\n\n" + "w" * 200,
        "ours.md",
    )
    path = traits(4, "rulesheet: ours.md")
    pdf = printed("--only", "rules")
    assert "Ours Score 14. {raw} <your name> 1. One • Two A B left right" in pdf.text
    assert pdf.count("w" * 200) == 1 and pdf.pages[0].margin >= 5
    write("Fine\n\nand\nthen {targt}\n\n漢\n", "ours.md")
    problem = only(path, "unknown-blank")
    assert (problem.file, problem.line, problem.hint) == ("ours.md", 4, "did you mean target?")
    assert only(path, "missing-character").line == 6
