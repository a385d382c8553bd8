"""What page 1 and the summary say of the work, and the outline for scissors."""

import math
import re

import pytest
from PIL import ImageChops
from support.decks import deck, topics, traits, write
from support.pdfs import Pdf


def cuts_in(said):
    return int(re.search(r"(\d+) straight cuts", said)[1])


@pytest.mark.parametrize("flags", ["", "--bleed 2", "--layout fold", "--layout duplex --sheet a3"])
def test_the_cuts_are_those_between_the_marks(run, flags):
    said = run("print", traits(72), "--only", "guide,cards", "--blanks", *flags.split()).out
    pdf = Pdf(re.search(r"\S+\.pdf", said)[0])
    to_cut = pdf.pages[pdf.bookmarks["Cards"] - 1 :]
    marked = sum(len(xs) + len(ys) for xs, ys in (page.cuts for page in to_cut))
    sheets = len(pdf.pages) // (2 if "duplex" in flags else 1)
    minutes = 5 * math.ceil(marked * 15 / 60 / 5)
    for words in (said, pdf.pages[0].text):
        assert f"{sheets} sheets" in words
        assert f"{marked} straight cuts: about {minutes} minutes" in words
        assert re.search("estimate at 15 seconds a cut, (untried|and has not been tried)", words)


def test_only_cuts_that_pass_a_piece_are_counted(run):
    def cuts(path, only):
        return cuts_in(run("print", path, "--only", only).out)

    assert [cuts(traits(count), "cards") for count in (1, 4, 9, 10)] == [4, 7, 8, 12]
    assert cuts(traits(), "reference") == 4
    # The net has seven bare edges and seven tabs of three sides, and its table has four.
    assert cuts(topics(), "die") == 7 + 7 * 3 + 4
    tiles = "sets: {tiles: {shape: hexagon, fields: [a], cards: [{a: b, copies: 5}]}}"
    assert cuts(traits(4, tiles), "tiles") == 5 * 6


@pytest.mark.parametrize("flags", ["--only rules", "--stock avery-5371", "--cut-file"])
def test_no_cuts_are_claimed_where_none_are_made_by_hand(run, flags):
    result = run("print", traits(20), *flags.split())
    assert result.code == 0 and "straight cuts" not in result.out


def test_a_guide_that_its_author_translated_gains_no_english(printed):
    labels = "language: nl\nlabels: {how_to_print: Afdrukken%s}"
    assert "sheets" not in printed(traits(160, labels % "")).pages[0].text.split("Afdrukken")[0]
    own = ", effort_sheets: '{count} vellen.', effort_cuts: '{cuts} sneden.'"
    assert re.search(r"22 vellen. \d+ sneden.", printed(traits(160, labels % own)).pages[0].text)


def darkest(page, x, y):
    return page.patch(x - 0.3, y - 0.3, x + 0.3, y + 0.3, 300).convert("L").getextrema()[0]


@pytest.mark.parametrize("flags", ["", "--bleed 2", "--low-ink"])
def test_the_outline_is_faint_rounded_and_on_each_trim(printed, flags):
    traits(4)
    page = printed("--only", "cards", "--marks", "outline", *flags.split()).pages[0]
    xs, ys = page.cuts
    left, top = xs[0], ys[0]
    right, bottom = xs[1], ys[1]
    for x, y in ((left, top + 20), (right, top + 20), (left + 20, top), (left + 20, bottom)):
        assert 110 < darkest(page, x, y) < 220
    # A 3 mm corner passes 0.88 mm inside the square one.
    assert darkest(page, left + 0.88, top + 0.88) < 220 and darkest(page, left, top) == 255
    assert darkest(page, xs[-1], ys[-2] + 20) == 255


def test_the_outline_shows_on_a_dark_card_and_is_on_no_back(printed):
    face = "{size: 63x88, boxes: [{bleed: true, fill: ink}, {text: '{a}', ink: paper}]}"
    write(f"format: 1\nfaces: {{custom-card: {face}}}", "t.yaml")
    deck([{"a": "Word"}], "custom", "fields: [a]\ntheme: t.yaml")
    usual = ("--only", "cards", "--layout", "duplex")
    plain, outlined = printed(*usual), printed(*usual, "--marks", "outline")
    (x, *_), (y, *_) = outlined.pages[0].cuts
    edge = outlined.pages[0].patch(x - 0.3, y + 20, x + 0.3, y + 21, 300).convert("L")
    assert edge.getextrema()[1] > 150
    assert not ImageChops.difference(
        *(pdf.pages[1].picture() for pdf in (plain, outlined))
    ).getbbox()


def test_a_round_token_has_a_round_outline(printed):
    traits()
    pages = [
        printed("--only", "tokens", "--marks", marks).pages[0] for marks in ("edges", "outline")
    ]
    (x, *_), (y, *_) = pages[0].cuts
    at = 13.7 - 12.7 / math.sqrt(2)
    patches = [
        page.patch(x + at - 0.3, y + at - 0.3, x + at + 0.3, y + at + 0.3, 300) for page in pages
    ]
    plain, outlined = (patch.convert("L").getextrema()[1] for patch in patches)
    assert plain < 60 and outlined > 150


def test_an_evening_is_outlined_unless_told_otherwise(printed):
    traits(80)
    pdf = printed("--evening")
    assert "224 corners add about 15 minutes, at 3 seconds each" in pdf.pages[0].text
    assert pdf.bytes == printed("--evening", "--marks", "outline").bytes
    assert "faint lines" in printed("--rest").text
    assert "faint lines" not in printed("--evening", "--marks", "edges").text


def test_gluing_the_chips_and_the_die_is_counted(run):
    said = run("print", topics(20), "--evening").out
    cutting = int(re.search(r"cuts: about (\d+)", said)[1])
    for words in (said, Pdf(re.search(r"\S+\.pdf", said)[0]).pages[0].text):
        assert re.search(
            rf"gluing add about 7 minutes .*allow {cutting + 7} minutes in all\.", words
        )
    assert "gluing" not in run("print", traits(20)).out


def test_glue_is_asked_for_once_and_only_if_it_is_needed(printed):
    assert printed(traits(1), "--layout", "fold").pages[0].text.count("glue stick") == 1
    assert "glue stick" not in printed(traits(1)).pages[0].text
    assert printed(topics(1), "--layout", "fold").pages[0].text.count("glue stick") == 1
