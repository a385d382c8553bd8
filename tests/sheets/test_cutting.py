"""Margins, bleed, marks, low ink, pre-cut stock and the tuck box, on the finished PDF."""

from itertools import combinations, pairwise

import pytest
from PIL import ImageChops, ImageStat
from support.decks import few_cards_of, layout_problems, topics, traits, write
from support.pdfs import Pdf

from deckkit.api.checking import read
from deckkit.core import bundled
from deckkit.core.units import CARD_SIZES, MM
from deckkit.sheets.stock import bundled_stock, find_stock

CARDS = ("--only", "cards")


def steps(cuts):
    return [round(b - a, 1) for a, b in pairwise(cuts)]


def test_a_wider_margin_means_fewer_cards_and_never_smaller_ones(printed):
    page = printed(traits(18), *CARDS, "--sheet", "letter", "--margin", "8").pages[0]
    assert page.text.count("Trait ") == 6 and page.margin >= 7.9
    assert {*steps(page.cuts[0]), *steps(page.cuts[1])} == {63, 88}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_do_not_fit_with_two_millimetres_of_bleed_each(printed, paper):
    page = printed(traits(18), *CARDS, "--sheet", paper, "--bleed", "2", "--gap", "1").pages[0]
    assert page.text.count("Trait ") < 9
    assert {*steps(page.cuts[0]), *steps(page.cuts[1])} == {63, 88, 5}


def test_bleed_lies_outside_the_cut(printed):
    front, back = printed(traits(1), *CARDS, "--layout", "duplex", "--bleed", "0.2in").pages
    dark = ImageChops.invert(back.patch(0, 0, 210, 200, 254).convert("L")).point(lambda v: v > 128)
    left, top, right, bottom = dark.getbbox()
    assert (right - left, bottom - top) == pytest.approx((732, 982), abs=2)
    assert steps(front.cuts[0])[0] == 63


@pytest.mark.parametrize(("size", "sides"), [("tarot", {70, 120}), ("2x3in", {50.8, 76.2})])
def test_another_size_is_laid_out_afresh(printed, size, sides):
    xs, ys = printed(topics(1), *CARDS, "--size", size).pages[0].cuts
    assert {*steps(xs), *steps(ys)} == sides


@pytest.mark.parametrize(
    ("marks", "inner"), [("edges", 0), ("crosses", 3), ("lines", 266.2), ("none", None)]
)
def test_some_marks_outlast_the_margins(printed, marks, inner):
    page = printed(traits(9), *CARDS, "--marks", marks, "--low-ink").pages[0]
    # At the corner that four cards share.
    over = [y1 - y0 for x0, y0, _, y1 in page.marks if abs(x0 - 73.5) < 0.01 and y0 < 104.5 < y1]
    assert bool(page.marks) == (inner is not None)
    assert over == pytest.approx([inner] if inner else [], abs=0.05)


def test_blanks_fill_only_the_spare_slots(printed):
    assert [
        page.text.count("Write your own") for page in printed(traits(11), *CARDS, "--blanks").pages
    ] == [0, 7]
    assert printed(topics(9), *CARDS, "--blanks").count("Write your own") == 0


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ("--size 205x250", 1, "--margin 2"),
        ("--size 190x250 --bleed 8", 1, "--bleed 5"),
        ("--size 150x200 --layout fold", 1, "--layout duplex"),
        ("--size 150x200 --only box", 1, "no box"),
        ("--stock ol1025 --only cards", 1, "only chips and tokens"),
        ("--margin 100", 1, "--margin"),
        ("--margin 1,2", 2, "--margin"),
        ("--bleed -1", 2, "--bleed"),
        ("--back-offset 3 --layout duplex", 2, "--back-offset"),
        ("--stock avery-5371 --sheet a4", 2, "--sheet"),
        ("--nudge 1,1", 2, "--stock"),
        ("--split --layout fold", 2, "duplex"),
    ],
)
def test_what_cannot_be_met_is_refused_with_what_would_do(run, folder, options, code, said):
    result = run("print", traits(), *options.split())
    assert result.code == code and said in result.err and not (folder / "build").exists()


@pytest.mark.parametrize("name", ["topics", "traits", "kitchen-table", "who-fits"])
def test_low_ink_saves_most_of_the_ink_and_moves_nothing(printed, name):
    options = ("--layout", "duplex", "--only", "cards,chips,tokens,die,box")
    make = {"topics": topics, "traits": traits}.get(name)
    path = make(9) if make else few_cards_of(name)
    usual, thrifty = printed(path, *options), printed(path, *options, "--low-ink")
    # Kitchen Table's fronts are mostly white already, so it is held to what classic's would take.
    full = printed(topics(9), *options) if name == "kitchen-table" else usual
    assert thrifty.pages[0].coverage < 0.4 * full.pages[0].coverage
    assert max(page.coverage for page in thrifty.pages) < 0.08
    for ours, theirs in zip(thrifty.pages, usual.pages, strict=True):
        assert (ours.text, ours.cuts) == (theirs.text, theirs.cuts)


def test_low_ink_colours_differ_in_grey(printed):
    page = printed(traits(9), *CARDS, "--low-ink").pages[0]
    xs, ys = page.cuts
    corners = [(xs[n % 3] + 6, ys[n // 3] + 6) for n in range(4)]
    shapes = [
        page.patch(x, y, x + 9, y + 9)
        .convert("L")
        .point(lambda v: 255 if v < 215 else 0)
        .resize((60, 60))
        for x, y in corners
    ]
    assert all(
        ImageStat.Stat(ImageChops.difference(a, b)).mean[0] > 15 for a, b in combinations(shapes, 2)
    )


@pytest.mark.parametrize("name", bundled_stock())
def test_pieces_land_in_the_slots_of_pre_cut_stock(printed, name):
    stock = find_stock(name)
    pdf = printed(topics(1) if stock.round else traits(10), "--stock", name, "--nudge", "1,-2")
    (page,) = pdf.pages
    found = page.find_all("OUT") if stock.round else page.find_all("Trait 0")
    slots = stock.slots[1:16:2] if stock.round else stock.slots
    assert not page.marks and (page.width * MM, page.height * MM) == pytest.approx(
        stock.paper.size, abs=0.01
    )
    for text, slot in zip(found, slots, strict=True):
        x, y, _, _ = slot.centred(0, 0)
        assert text.centre == pytest.approx((x / MM + 1, y / MM - 2), abs=0.3 if stock.round else 6)


def test_your_own_stock_is_checked(run, printed):
    text = "format: 1\npaper: a4\nsize: 60x90\ncolumns: 3\nrows: 3\nleft: 15\ntop: 1cm\n"
    page = printed(traits(9), "--stock", write(text, "mine.yaml")).pages[0]
    assert page.find("Trait 004").centre[0] == pytest.approx(105, abs=0.3)
    result = run("print", "--stock", write(text.replace("rows: 3", "rows: 4"), "mine.yaml"))
    assert result.code == 1 and "mine.yaml:5:7" in result.err and "370 mm" in result.err


def box_depth(page):
    """From the names on its two sides, which are a face and a side apart."""
    a, b = (found.centre[0] for found in page.find_all("Test") if found.angle in (90, 270))
    return abs(a - b)


@pytest.mark.parametrize(
    ("thickness", "face", "card"),
    [("plain", 65.5, 0.32), ("sleeved", 68.5, 0.55), ("0.4", 65.5, 0.4)],
)
def test_the_box_is_sized_for_the_cards(printed, thickness, face, card):
    pdf = printed(traits(30), "--only", "box", "--thickness", thickness)
    assert box_depth(pdf.pages[0]) == pytest.approx(face + 30 * card + 1.5, abs=0.3)
    assert pdf.count("30 cards") == 1 and pdf.pages[0].text.split().count("glue") == 1


def test_a_box_too_large_for_the_paper_becomes_several(run, printed):
    assert "2 boxes, each for 80" in run("print", traits(160), "--only", "box").err
    assert [page.margin > 4.85 for page in Pdf("build/test/test-a4-box.pdf").pages] == [True] * 2
    assert "Tuck box" not in printed(traits()).text


def test_crosses_stand_in_for_marks_that_the_printer_cannot_reach(run, printed):
    options = (traits(9), *CARDS, "--sheet", "letter", "--margin", "3,3,12,3")
    assert "small crosses" in run("print", *options).err
    assert len(printed(*options).pages[0].marks) > len(
        printed(*options, "--marks", "edges").pages[0].marks
    )


# The example game's faces are drawn for the sizes of its own sets.
@pytest.mark.parametrize("name", sorted(bundled.yaml_files(bundled.DECKS).keys() - {"rock-pool"}))
def test_the_bundled_decks_fit_every_named_size(name):
    loaded = read(name)
    for size in CARD_SIZES.values():
        assert layout_problems(loaded, size=size) == []
