"""Each piece's own back lands behind its own front, as measured on the pixels of the PDF."""

import math
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from PIL import ImageChops
from support.decks import write
from support.pdfs import Pdf

import deckkit

DPI = 150
CLOSE = 0.25
MOST = 7
GROUND = (255, 200, 0)
DOTS = ("front", "front top", "back", "back top")


def level(piece, dot):
    """The red in a dot. Every dot has no green and full blue, which nothing else on a page has."""
    return 4 * (len(DOTS) * piece + DOTS.index(dot))


def theme():
    def face(side, key):
        dots = [
            f"{{when: {key} = n{piece}, {place}width: 16%, height: 14%,"
            f" fill: '#{level(piece, dot):02x}00ff'}}"
            for piece in range(2 * MOST)
            for dot, place in ((side, ""), (f"{side} top", "top: 20%, "))
        ]
        boxes = ", ".join(["{bleed: true, fill: '#ffc800'}", *dots])
        return f"  dots-{side}: {{size: 40x40, boxes: [{boxes}]}}\n"

    return f"format: 1\nfaces:\n{face('front', 'near')}{face('back', 'far')}"


def game(sets):
    """Sets of (shape, width, height, count). Gives the deck's path and its pieces' numbers."""
    text, pieces = "format: 1\ngame: custom\nid: dots\ntitle: Dots\ntheme: look.yaml\nsets:\n", []
    for index, (shape, width, height, count) in enumerate(sets):
        own = range(index * MOST, index * MOST + count)
        cards = ", ".join(f"{{near: n{piece}, far: n{piece}}}" for piece in own)
        text += (
            f"  set{index}: {{shape: {shape}, size: {width}x{height}mm, front: dots-front,"
            f" back: dots-back, fields: {{near: text, far: {{side: back}}}}, cards: [{cards}]}}\n"
        )
        pieces += own
    folder = Path(mkdtemp(dir="."))
    write(theme(), folder / "look.yaml")
    return write(text, folder / "dots.yaml"), pieces


def dots_on(page):
    """The centre of each dot on a page, in mm, by its level."""
    picture = page.picture(DPI)
    red, green, blue = picture.split()
    is_dot = ImageChops.darker(
        green.point(lambda n: 255 * (n == 0)), blue.point(lambda n: 255 * (n == 255))
    )
    across, down, found = page.width / picture.width, page.height / picture.height, {}
    levels = ImageChops.lighter(red, ImageChops.invert(is_dot))
    pixels, width = levels.tobytes(), picture.width
    for value, count in enumerate(red.histogram(is_dot)):
        if count:
            top, bottom = pixels.index(value) // width, pixels.rindex(value) // width + 1
            rows = levels.crop((0, top, width, bottom))
            left, _, right, _ = rows.point([255 * (n == value) for n in range(256)]).getbbox()
            found[value] = ((left + right) / 2 * across, (top + bottom) / 2 * down)
    return found


def mirrored(point, sideways, axis):
    x, y = point
    return (2 * axis - x, y) if sideways else (x, 2 * axis - y)


sides, counts = st.integers(10, 100), st.integers(1, MOST)
SETS = st.one_of(
    st.tuples(st.sampled_from(["rectangle", "hexagon"]), sides, sides, counts),
    st.builds(lambda shape, side, count: (shape, side, side, count),
              st.sampled_from(["round", "rectangle", "hexagon"]), st.integers(10, 60), counts),
)  # fmt: skip
drifts = st.integers(-6, 6).map(lambda halves: halves / 2)
LAYOUTS = st.sampled_from([{}, {"layout": "fold"}]) | st.fixed_dictionaries(
    {
        "layout": st.just("duplex"),
        "flip": st.sampled_from(["long", "short"]),
        "back_offset": st.tuples(drifts, drifts),
    }
)
PAPER = st.fixed_dictionaries(
    {"sheet": st.sampled_from(["a4", "letter", "a5", "180x320mm"]), "landscape": st.booleans()},
    optional={
        "margin": st.tuples(*[st.integers(4, 12)] * 4),
        "bleed": st.integers(0, 3),
        "gap": st.integers(0, 4),
    },
)
SHORT = {"layout": "duplex", "flip": "short", "back_offset": (2, -1.5)}
A4 = {"sheet": "a4"}


@settings(max_examples=10)
@given(st.lists(SETS, min_size=1, max_size=2), LAYOUTS, PAPER)
@example([("round", 10, 10, 7), ("hexagon", 10, 10, 7)], SHORT, A4)
@example([("round", 10, 10, 7), ("rectangle", 10, 10, 7)], {}, A4)
@example([("rectangle", 88, 63, 7), ("rectangle", 88, 63, 7)], SHORT, A4)
@example([("rectangle", 63, 88, 7), ("rectangle", 63, 88, 6)], {}, A4)
def test_each_back_is_behind_its_own_front_and_the_same_way_up(sets, layout, paper):
    path, pieces = game(sets)
    only = [f"set{index}" for index in range(len(sets))]
    try:
        files = deckkit.print_deck(path, path.parent, only=only, **layout, **paper).files
    except ValueError as error:
        assert "will not fit" in str(error)
        assume(False)
    pages = [page for side in zip(*(Pdf(f).pages for f in files), strict=True) for page in side]
    is_duplex = layout.get("layout") == "duplex" or len(files) == 2
    found = [dots_on(page) for page in pages]
    assert sorted(value for dots in found for value in dots) == [
        level(piece, dot) for piece in pieces for dot in DOTS
    ]
    for piece in pieces:
        index = next(n for n, dots in enumerate(found) if level(piece, "front") in dots)
        page, fronts = pages[index], [found[index][level(piece, dot)] for dot in DOTS[:2]]
        backs = [found[index + is_duplex][level(piece, dot)] for dot in DOTS[2:]]
        if is_duplex:
            assert index % 2 == 0
            right, down = layout.get("back_offset", (0, 0))
            backs = [(x - right, y - down) for x, y in backs]
            sideways = (layout.get("flip", "long") == "long") == (page.width < page.height)
            turns = [(sideways, (page.width if sideways else page.height) / 2)]
        else:
            turns = [(x0 == x1, x0 if x0 == x1 else y0) for x0, y0, x1, _ in page.folds]
        errors = [
            max(
                math.dist(mirrored(back, *turn), front)
                for front, back in zip(fronts, backs, strict=True)
            )
            for turn in turns
        ]
        assert min(errors) < CLOSE


@pytest.mark.parametrize(
    ("shape", "size", "to_the_cut", "directions", "bleed"),
    [
        ("round", (10, 10), 5, range(0, 360, 45), 2.5),
        ("round", (50, 50), 25, range(0, 360, 45), None),
        ("hexagon", (46, 40), 23 * math.sqrt(3) / 2, range(30, 390, 60), 2.5),
        ("hexagon", (20, 24), 10, range(0, 360, 60), None),
    ],
)
def test_a_shaped_piece_has_a_line_on_its_trim_and_bleeds_beyond_it(
    shape, size, to_the_cut, directions, bleed
):
    path, _ = game([(shape, *size, 1)])
    (file,) = deckkit.print_deck(path, only="set0", layout="duplex", bleed=bleed).files
    for page, side in zip(Pdf(file).pages, ("front", "back"), strict=True):
        dots = dots_on(page)
        x, y = dots[level(0, side)]
        picture = page.patch(0, 0, x + 30, y + 30, 400)

        def colour(angle, distance, x=x, y=y, picture=picture):
            at = (x + distance * math.cos(angle), y + distance * math.sin(angle))
            return picture.getpixel(tuple(int(n * 400 / 25.4) for n in at))

        top = dots[level(0, f"{side} top")]
        turn = math.atan2(top[0] - x, y - top[1])
        for angle in (turn + math.radians(degrees) for degrees in directions):
            darkest = min(colour(angle, to_the_cut + step / 50)[0] for step in range(-10, 11))
            assert (darkest < 160) == (side == "front")
            assert colour(angle, to_the_cut + (bleed or 1) - 0.3) == GROUND
            assert colour(angle, to_the_cut + (bleed or 1) + 0.3) != GROUND
