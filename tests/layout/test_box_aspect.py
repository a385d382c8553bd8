"""The box key `aspect`, as it prints."""

import pytest
from PIL import Image, ImageChops
from support.decks import errors
from support.themes import themed

WORD = {"text": "{a}", "top": 1, "height": 8}
ROOM = {"left": 10, "width": 40, "top": 20, "height": 30, "fill": "#0000ff"}


def blue_area(page):
    """Its left, top, width and height on the first card, in millimetres."""
    xs, ys = page.cuts
    picture = page.patch(0, 0, xs[1], ys[1], 254)
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, "#0000ff"))
    left, top, right, bottom = difference.convert("L").point(lambda level: level == 0).getbbox()
    return left / 10 - xs[0], top / 10 - ys[0], (right - left) / 10, (bottom - top) / 10


@pytest.mark.parametrize(
    ("keys", "area"),
    [
        ({"aspect": 1}, (15, 20, 30, 30)),
        ({"aspect": 1, "align": "right"}, (20, 20, 30, 30)),
        ({"aspect": 2}, (10, 25, 40, 20)),
        ({"aspect": 2, "valign": "bottom"}, (10, 30, 40, 20)),
    ],
)
def test_a_box_shrinks_to_its_aspect(printed, keys, area):
    path = themed([{"a": "Hat"}], "[a]", [WORD, ROOM | keys])
    assert blue_area(printed(path, "--only", "cards").pages[0]) == pytest.approx(area, abs=0.3)


def test_an_aspect_of_nothing_is_refused():
    path = themed([{"a": "Hat"}], "[a]", [WORD, ROOM | {"aspect": 0}])
    assert [(problem.code, problem.line) for problem in errors(path)] == [("bad-value", 6)]
