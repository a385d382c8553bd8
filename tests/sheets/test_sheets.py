"""Where things land on paper, measured on the finished PDF."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.decks import deck, topics, traits
from support.pdfs import Pdf

PAPERS = {
    "a4": (210, 297, 9),
    "letter": (215.9, 279.4, 9),
    "legal": (215.9, 355.6, 10),
    "a3": (297, 420, 18),
    "a5": (148, 210, 4),
    "tabloid": (279.4, 431.8, 18),
    "8x10in": (203.2, 254, 6),
}


def steps(cuts):
    return [b - a for a, b in pairwise(cuts)]


def test_no_cards_is_a_clear_message(run, folder):
    deck("")
    result = run("print")
    assert result.code == 1 and "has no cards" in result.err and not (folder / "build").exists()


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (8, 1), (9, 1), (10, 2), (18, 2)])
def test_no_page_is_blank_and_no_card_is_lost(printed, count, sheets):
    traits(count)
    pdf = printed("--only", "cards")
    assert [page.text.count("Trait ") for page in pdf.pages] == [
        min(9, count - 9 * n) for n in range(sheets)
    ]
    assert all(pdf.count(f"Trait {n:03}") == 1 for n in range(count))


def test_copies_are_printed_and_zero_leaves_a_card_out(printed):
    deck([{"red": "Thrice", "copies": 3}, {"blue": "Never", "copies": 0}])
    pdf = printed("--only", "cards")
    assert (pdf.count("Thrice"), pdf.count("Never")) == (3, 0)


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_are_true_size_on_any_paper_and_the_grid_is_centred(printed, paper):
    width, height, count = PAPERS[paper]
    traits(90)
    page = printed("--only", "cards", "--sheet", paper).pages[0]
    xs, ys = page.cuts
    assert (page.width, page.height) == pytest.approx((width, height), abs=0.01)
    across, down = (88, 63) if page.find("Trait 000").angle else (63, 88)
    assert steps(xs) == pytest.approx([across] * (len(xs) - 1), abs=0.05)
    assert steps(ys) == pytest.approx([down] * (len(ys) - 1), abs=0.05)
    assert (len(xs) - 1) * (len(ys) - 1) == page.text.count("Trait ") == count
    assert (xs[0] + xs[-1], ys[0] + ys[-1]) == pytest.approx((width, height), abs=0.05)


@pytest.mark.parametrize("paper", [paper for paper in PAPERS if paper != "8x10in"])
def test_a_whole_kit_keeps_inside_the_margin_and_names_its_paper(run, paper):
    assert run("print", topics(24), "--sheet", paper).err == ""
    for page in Pdf(f"build/test/test-{paper}.pdf").pages:
        assert page.margin >= 4.85
        assert paper.capitalize() in page.text and " cm" in page.text and " in" in page.text


def test_an_exact_fit_counts(run, printed):
    traits(9)
    assert [
        len(cuts) for cuts in printed("--only", "cards", "--sheet", "199x297").pages[0].cuts
    ] == [4, 4]
    assert "crop marks run into the margin" in run("print", "--sheet", "199x297").err


def test_the_last_sheet_is_cut_like_the_others(printed):
    traits(10)
    full, last = printed("--only", "cards").pages
    assert last.cuts == full.cuts
    assert last.find("Trait 009").centre == pytest.approx(full.find("Trait 000").centre, abs=0.3)


def test_a_card_too_large_for_the_paper_is_refused_naming_what_would_fit(run, folder):
    traits(1, "size: 150x210mm")
    result = run("print", "--sheet", "a5")
    assert result.code == 1 and "--sheet a4" in result.err and "138 × 200 mm" in result.err
    assert not (folder / "build").exists()


@pytest.mark.parametrize("make", [topics, traits])
def test_a_cut_half_a_millimetre_off_leaves_no_line_on_the_card(printed, make):
    make(9)
    page = printed("--only", "cards").pages[0]
    xs, ys = page.cuts
    strips = [(x - 0.8, ys[0] - 0.8, x + 0.8, ys[-1] + 0.8) for x in xs]
    strips += [(xs[0] - 0.8, y - 0.8, xs[-1] + 0.8, y + 0.8) for y in ys]
    assert {page.patch(*strip).convert("L").getextrema() for strip in strips} == {(255, 255)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_marks_are_long_enough_and_the_ruler_takes_the_roomier_strip(printed, paper):
    traits(9)
    page = printed("--only", "cards", "--sheet", paper).pages[0]
    xs, ys = page.cuts
    assert len(page.marks) == 16
    assert min(abs(x1 - x0) + abs(y1 - y0) for x0, y0, x1, y1 in page.marks) >= 1.5
    caption = page.find("print at 100%")
    assert caption.top > ys[-1] + 2.6 if paper == "a4" else caption.right < xs[0] - 2.6


def test_the_ruler_is_true(printed):
    traits(1)
    page = printed("--only", "cards").pages[0]
    label = page.find("10 cm")

    def ticks(y):
        row = page.patch(0, y, label.left - 0.3, y + 0.05, dpi=508).convert("L").tobytes()
        return [x / 20 for x in range(1, len(row)) if row[x] < 230 <= row[x - 1]]

    assert steps(ticks(label.top + 0.7)) == pytest.approx([10] * 10, abs=0.06)
    assert steps(ticks(page.find("4 in").bottom - 0.5)) == pytest.approx([25.4] * 4, abs=0.06)


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_chips_fold_over_so_that_out_is_behind_in(printed, paper):
    topics()
    pages = printed("--only", "chips", "--sheet", paper).pages
    assert sum(len(page.find_all("OUT")) for page in pages) == 8
    for page in pages:
        ((x0, y0, _, y1),) = page.folds
        mirrored = [
            (x, 2 * y0 - y) if y0 == y1 else (2 * x0 - x, y)
            for x, y in (found.centre for found in page.find_all("IN"))
        ]
        for back, expected in zip(page.find_all("OUT"), mirrored, strict=True):
            assert back.centre == pytest.approx(expected, abs=0.5)
            assert back.angle == (180 if y0 == y1 else 0)
        cuts, fold = (page.cuts[1], y0) if y0 == y1 else (page.cuts[0], x0)
        assert fold - cuts[-1] >= 4.99


@settings(max_examples=25)
@given(st.integers(100, 330), st.integers(100, 330), st.integers(45, 88), st.integers(1, 14))
def test_each_card_is_placed_once_in_a_cell_of_its_own(printed, width, height, side, count):
    traits(count, f"size: {side}x88")
    pdf = printed("--only", "cards", "--sheet", f"{width}x{height}")
    cells = []
    for number, page in enumerate(pdf.pages):
        xs, ys = page.cuts
        assert min(xs[0], ys[0], width - xs[-1], height - ys[-1]) >= 4.99
        assert sorted((steps(xs)[0], steps(ys)[0])) == pytest.approx([side, 88], abs=0.05)
        for found in page.find_all("Trait 0"):
            x, y = found.centre
            cells.append((number, sum(cut < x for cut in xs), sum(cut < y for cut in ys)))
    assert len(cells) == count and all(a != b for a, b in combinations(cells, 2))
