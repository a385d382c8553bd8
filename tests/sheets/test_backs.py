"""Two-sided printing and calibration, checked by turning the rendered page over."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps
from support.decks import deck, topics, traits, write
from support.pdfs import Pdf, eroded

DUPLEX = ("--only", "cards", "--layout", "duplex")
# Both sides have a black corner at the card's top, on the same edge of the card.
CORNERS = """format: 1
faces:
  trait-card: {size: 63x88, boxes: [{left: 0, top: 0, width: 20, height: 30, fill: "#000"}]}
  card-back: {size: 63x88, boxes: [{right: 0, top: 0, width: 20, height: 30, fill: "#000"}]}
"""


def solid(page, dpi=127):
    """A mask of the page's large black areas, at 5 pixels to the millimetre."""
    small = page.picture(dpi).convert("L")
    return eroded(small.point(lambda level: 255 * (level <= 60)), 3)


def mismatch(front, back, sideways, drift=(0, 0)):
    """Whether the corners are over 0.4 mm apart, once the back has drifted and been turned."""
    moved = ImageChops.offset(solid(back), *(round(5 * way) for way in drift))
    turned = ImageOps.mirror(moved) if sideways else ImageOps.flip(moved)
    corners = solid(front)
    assert corners.getbbox()
    return bool(eroded(ImageChops.difference(corners, turned), 1).getbbox())


@pytest.mark.parametrize(
    ("options", "sideways", "asks_for"),
    [
        ("", True, "Long"),
        ("--flip short --sheet letter", False, "Short"),
        ("--landscape", False, "Long"),
        ("--landscape --flip short --bleed 2 --margin 3,4,13,9", True, "Short"),
        ("--stock avery-c32011 --nudge 1,2", True, "Long"),
    ],
)
def test_each_back_is_behind_its_front_and_upright(printed, options, sideways, asks_for):
    write(CORNERS, "corners.yaml")
    pdf = printed(traits(5, "theme: corners.yaml"), *DUPLEX, *options.split())
    assert not mismatch(*pdf.pages[:2], sideways) and mismatch(*pdf.pages[:2], not sideways)
    preferences = pdf.reader.root_object["/ViewerPreferences"]
    assert preferences["/Duplex"] == f"/DuplexFlip{asks_for}Edge"


def test_backs_run_the_other_way_and_carry_the_base_title_unmirrored(printed):
    deck([{"red": "Hums"}], name="base.yaml", id="base", title="The Base")
    front, back = printed(traits(2, "extends: base.yaml"), *DUPLEX).pages
    assert {round(found.centre[0]) for found in back.find_all("The Base")} == {168, 105}
    assert round(front.find("Trait 000").centre[0]) == 42
    assert {found.angle for found in back.find_all("The Base")} == {0} and not back.marks


def test_the_whole_kit_keeps_its_fronts_on_odd_pages(printed):
    pdf = printed(topics(10), "--layout", "duplex")
    assert all(page % 2 for page in pdf.bookmarks.values()) and len(pdf.pages) % 2 == 0
    front, back = pdf.pages[pdf.bookmarks["Chips"] - 1 :][:2]
    assert [page.text.split().count("IN") for page in (front, back)] == [8, 0]
    assert back.text.split().count("OUT") == 8 and not front.folds
    assert len([found for found in back.find_all("1") if found.size > 20]) == 40
    assert "Flip on long edge" in pdf.pages[0].text and "Cards 10 5–8" in pdf.pages[0].text


def test_an_offset_moves_only_the_backs_and_by_exactly_that(printed):
    traits(9)
    plain, moved = printed(*DUPLEX), printed(*DUPLEX, "--back-offset", "3,-1")
    assert plain.path != moved.path and plain.pages[0].picture() == moved.pages[0].picture()
    (x0, y0), (x1, y1) = (pdf.pages[1].find_all("Test")[0].centre for pdf in (plain, moved))
    assert (x1 - x0, y1 - y0) == pytest.approx((3, -1), abs=0.01)


@pytest.mark.parametrize("offset", ["4,4", "-4,-4"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_large_offset_keeps_the_grid_and_the_caption_off_the_cards(run, printed, paper, offset):
    options = (traits(9), *DUPLEX, "--sheet", paper, "--back-offset", offset)
    front, back = printed(*options).pages
    xs, ys = front.cuts
    by = float(offset.partition(",")[0])
    assert front.text.count("Trait ") == 9
    for found in back.find_all("print at 100%"):
        beside = found.right < xs[0] + by - 3 or found.left > xs[-1] + by + 3
        assert beside or found.top > ys[-1] + by + 3 or found.bottom < ys[0] + by - 3
    assert ("past the margin" in run("print", *options).err) == (paper == "letter")


def test_fronts_and_backs_can_go_to_separate_files(run):
    assert run("print", traits(10), "--only", "cards", "--reverse-backs").code == 0
    fronts, backs = (Pdf(next(Path("build").rglob(f"*-{s}.pdf"))) for s in ("fronts", "backs"))
    assert [page.text.count("Trait ") for page in fronts.pages] == [9, 1]
    assert [len([f for f in page.find_all("Test") if f.size > 20]) for page in backs.pages] == [
        1,
        9,
    ]
    assert "page 2 of 2" in backs.pages[0].text
    assert fronts.reader.root_object["/ViewerPreferences"]["/Duplex"] == "/Simplex"


def test_the_fold_layout_has_each_back_on_the_same_side(printed):
    pdf = printed(traits(4), "--layout", "fold")
    page = pdf.pages[pdf.bookmarks["Cards"] - 1]
    assert len([found for found in page.find_all("Test") if found.size > 20]) == 4
    assert len(page.folds) == 1 and "folded double" in pdf.pages[0].text


def test_a_long_title_fits_the_back_and_box_or_is_an_error(run, printed):
    title = "The Extraordinarily Long Evening of Fun!"
    assert (
        printed(traits(1, title=title), "--only", "cards,box", "--layout", "duplex").count(title)
        >= 3
    )
    result = run("validate", deck([{"red": "A"}], title="W" * 60))
    assert result.code == 1 and "the title" in result.out


def read_against_the_light(sheet, sideways, drift):
    """Follows the sheet's words, with the back as a printer that drifts would print it."""
    front, back = sheet.pages
    left, top = front.width / 2 - 60, front.height / 2 - 60
    through, behind = (
        page.patch(left, top, left + 120, top + 120, 508).convert("L") for page in sheet.pages
    )
    through = ImageOps.mirror(through) if sideways else ImageOps.flip(through)
    through = ImageChops.offset(through, *(round(-20 * way) for way in drift))
    both = ImageChops.invert(ImageChops.lighter(through, behind))
    numbers = [f"{half / 2:g}" for half in range(-14, 15)]
    readings = []
    for angle in (0, 270):
        # The dash that lies on the line has the most ink in common with it.
        def on_the_line(number, angle=angle):
            x, y = number_at(back, number, angle)
            x, y = x - left, y - top
            box = (x - 7, y - 1, x + 7, y + 1) if not angle else (x - 1, y - 7, x + 1, y + 7)
            return (
                both.crop([round(20 * n) for n in box])
                .resize((1, 1), Image.Resampling.BOX)
                .getpixel((0, 0))
            )

        readings.append(max(numbers, key=on_the_line))
    flips = []
    for word in ("long", "short"):
        x, y = next(f for f in back.find_all(word) if f.size == 11).centre
        if through.getpixel((round(20 * (x - left)), round(20 * (y - top - 15.5)))) < 60:
            flips.append(word)
    return ",".join(readings), *flips


def number_at(page, number, angle):
    """The whole number, and not the 5 of 0.5 or the 1 of -1."""
    found = [f for f in page.find_all(number) if f.size == 7 and f.angle == angle]
    longer = [f for text in (f"-{number}", f".{number}", f"{number}.") for f in page.find_all(text)]
    (own,) = [
        f
        for f in found
        if all(
            abs(f.centre[not angle] - g.centre[not angle]) > 1 or g.angle != angle or g.size != 7
            for g in longer
        )
    ]
    return own.centre


@pytest.mark.parametrize(
    ("options", "flip", "sideways", "drift"),
    [
        ([], "long", True, (3, -1)),
        ([], "short", False, (-1.4, 2.6)),
        (["--landscape"], "long", False, (0.6, -2)),
    ],
)
def test_the_numbers_that_a_user_reads_cancel_the_drift(
    run, printed, options, flip, sideways, drift
):
    assert run("calibrate", *options).code == 0
    offset, edge = read_against_the_light(Pdf(next(Path("build").rglob("*.pdf"))), sideways, drift)
    assert edge == flip
    assert (
        run("calibrate", "--save", "Home", "--back-offset", offset, "--flip", edge, *options).code
        == 0
    )
    write(CORNERS, "corners.yaml")
    path = traits(5, "theme: corners.yaml")
    assert not mismatch(
        *printed(path, *DUPLEX, "--printer", "home", *options).pages, sideways, drift
    )
    assert mismatch(*printed(path, *DUPLEX, "--flip", flip, *options).pages, sideways, drift)


def test_the_margin_ladders_are_as_far_from_the_edge_as_they_say(run):
    run("calibrate")
    page = Pdf(next(Path("build").rglob("*.pdf"))).pages[0]
    x, _ = next(found for found in page.find_all("12") if 10 < found.top < 20).centre
    column = page.patch(x + 1.8, 0, x + 1.9, 20, 508).convert("L").point(lambda v: v < 128)
    assert column.getbbox()[1] / 20 == pytest.approx(12, abs=0.06)


def test_a_profile_gives_margins_keeps_what_is_not_restated_and_refuses_another_flip(run, printed):
    run("calibrate", "--save", "home", "--back-offset", "1,-0.5")
    run("calibrate", "--save", "home", "--margin", "4,4,30,4")
    assert (
        "home: --back-offset 1,-0.5 --flip long --margin 4,4,30,4" in run("calibrate", "--list").out
    )
    assert printed(traits(9), "--only", "cards", "--printer", "home").pages[0].cuts[1][-1] <= 267
    assert "measured with" in run("print", *DUPLEX, "--printer", "home", "--flip", "short").err
    assert "did you mean home?" in run("print", "--printer", "hom").err
    assert run("calibrate", "--save", "../up", "--flip", "long").code == 2
    write("format: 1\nflip: sideways\n", "config/printers/home.yaml")
    assert "home.yaml:2:7" in run("print", "--printer", "home").err
