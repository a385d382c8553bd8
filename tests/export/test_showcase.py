"""Pictures for a shop's page."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from support.decks import deck, topics, traits
from support.pdfs import eroded
from support.sets import BACK_COLOUR, river

import deckkit
from deckkit.export.showcase import pictures, scenes

RED, BLUE, DARK = (209, 67, 31), (31, 85, 189), (30, 34, 48)


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_PIXELS", {})
    monkeypatch.setattr(pictures, "_MOST_IN_AN_OVERVIEW", (900, 700))


def showcase(path, **options):
    result = deckkit.export_deck(path, to="showcase", **options)
    return {file.stem: Image.open(file).copy() for file in result.files}, result.notes


def amount(picture, colour):
    counts = picture.getcolors(picture.width * picture.height)
    return sum(count for count, each in counts if each == (*colour, 255))


def solid(picture):
    return picture.getchannel("A").point(lambda level: 255 * (level == 255))


def pieces_across(picture):
    """How many pieces the line through the middle of a picture crosses."""
    row = solid(picture).crop((0, picture.height // 2, picture.width, picture.height // 2 + 1))
    return row.tobytes().count(b"\0\xff")


def test_the_command_makes_four_pictures_with_whole_black_shadows(run):
    assert run("export", topics(3), "--to", "showcase").code == 0
    files = sorted(Path("build/test/showcase").glob("*.png"))
    assert [file.stem for file in files] == ["box", "fan", "overview", "spread"]
    for picture in map(Image.open, files):
        assert picture.mode == "RGBA" and "srgb" in picture.info and max(picture.size) >= 1800
        alpha = picture.getchannel("A")
        left, top, right, bottom = alpha.getbbox()
        assert left > 0 and top > 0 and right < picture.width and bottom < picture.height
        assert all(alpha.histogram()[1:30])
        near = solid(picture).filter(ImageFilter.BoxBlur(5))
        away = near.point(lambda level: 0 if level else 255)
        assert ImageChops.multiply(picture.convert("L"), away).getbbox() is None


def test_the_same_deck_gives_the_same_bytes(small):
    first, second = (deckkit.export_deck(river(), out, to="showcase").files for out in "ab")
    assert [file.read_bytes() for file in first] == [file.read_bytes() for file in second]


def test_a_dark_edge_is_smooth_and_has_no_pale_fringe(small):
    made, _ = showcase(traits(1))
    fan, box = made["fan"], made["box"]
    # Only the back is at the left of the fan, and no lettering is near this corner of the box.
    back = fan.crop((0, 0, fan.width // 3, fan.height))
    for picture in (back, box.crop((0, box.height // 2, box.width // 2, box.height))):
        inner = eroded(solid(picture), 2)
        edge = ImageChops.multiply(picture.convert("L"), ImageChops.invert(inner))
        assert edge.getextrema()[1] < 110
        assert sum(picture.getchannel("A").histogram()[200:250]) > 50


def test_the_fan_finds_the_rare_colour_and_the_small_expansion(small):
    cards = [{"red": f"Red {number}"} for number in range(30)]
    base = deck([*cards[:13], {"blue": "Rare"}, *cards[13:]])
    more = deck([{"green": "More"}], header="extends: deck.yaml", name="x.yaml", id="x")
    green = tuple(bytes.fromhex(deckkit.load(base).colours["green"].hex[1:]))
    fan = showcase(base, with_=more)[0]["fan"]
    assert min(amount(fan, colour) for colour in (RED, BLUE, green, DARK)) > 1000


def test_each_set_is_cut_to_its_shape(small):
    for name, share in (("tiles", 3 / 4), ("coins", 3.1416 / 4), ("quiz", 1)):
        card = {"tiles": "reeds", "coins": "one", "quiz": "holt"}[name]
        shape = solid(showcase(river(), only=name, card=card)[0]["overview"])
        shape = shape.crop(shape.getbbox())
        assert shape.histogram()[255] / shape.width / shape.height == pytest.approx(share, abs=0.01)
        assert shape.getpixel((0, 0)) == 0
    spread = showcase(river())[0]["spread"].convert("RGB")
    away = ImageChops.difference(spread, Image.new("RGB", spread.size, BACK_COLOUR)).convert("L")
    assert sum(away.histogram()[:3]) > 5000


def test_a_long_overview_is_paged_and_then_sampled_and_says_so(small, monkeypatch):
    monkeypatch.setattr(scenes, "ON_AN_OVERVIEW", 20)
    monkeypatch.setattr(scenes, "MOST_OVERVIEWS", 2)
    made, notes = showcase(traits(22), only="cards")
    assert [*made] == ["fan", "spread", "overview-01", "overview-02"]
    assert notes == ["the overview of 22 cards takes 2 pictures"]
    assert pieces_across(made["overview-02"]) == 2
    assert "shows 40 of the 90 cards" in showcase(traits(90), only="cards")[1][0]


def test_only_the_parts_asked_for_are_pictured(small):
    assert [*showcase(topics(), only="box")[0]] == ["box"]
    assert [*showcase(topics(), only="rules")[0]] == ["spread"]
    assert pieces_across(showcase(topics(), only="die")[0]["spread"]) == 1
