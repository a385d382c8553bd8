"""The looks of Who Fits? and Tall Tales, which a parent prints on an inkjet."""

import pytest
from PIL import Image, ImageChops
from support.decks import deck, few_cards_of, layout_problems

from deckkit.api.checking import check, read
from deckkit.core import bundled
from deckkit.core.units import CARD_SIZES
from deckkit.frames.digests import FrameDigests

STARTERS = ("who-fits", "tall-tales")
SHEET = ("--only", "cards", "--layout", "duplex")

each_starter = pytest.mark.parametrize("name", STARTERS)


def checked(name):
    return check(bundled.DECKS / f"{name}.yaml")


def in_classic(name):
    base = few_cards_of("who-fits", "base.yaml", theme=None)
    return base if name == "who-fits" else few_cards_of(name, theme=None, extends="base.yaml")


@each_starter
def test_there_is_no_problem_in_low_ink(name):
    loaded = read(name)
    for size in ("standard", "mini", "business"):
        assert layout_problems(loaded, size=CARD_SIZES[size], low_ink=True) == []


def test_the_expansion_has_the_backs_and_the_type_size_of_its_base():
    pieces = [piece for name in STARTERS for piece in checked(name).kit.cards.pieces]
    digests = FrameDigests()
    assert len({digests.of(piece.back) for piece in pieces}) == 1
    assert {max(line.size for line in piece.front.items[1:]) for piece in pieces} == {19}


@each_starter
def test_the_fronts_take_no_more_ink_than_the_classic_ones(printed, name):
    path = few_cards_of(name)
    own, thrifty = printed(path, *SHEET), printed(path, *SHEET, "--low-ink")
    assert own.pages[0].coverage <= printed(in_classic(name), *SHEET).pages[0].coverage
    assert max(page.coverage for page in thrifty.pages) < 0.08


@each_starter
def test_both_sides_are_plain_near_the_trim(printed, name):
    fronts, backs = printed(few_cards_of(name), *SHEET).pages
    xs, ys = fronts.cuts
    x, y = xs[1], ys[1]
    for page in (fronts, backs):
        card = page.patch(x + 0.1, y + 0.1, x + 62.9, y + 87.9, 254)
        ground = Image.new("RGB", card.size, card.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(card, ground).getbbox()
        assert min(left, top, card.width - right, card.height - bottom) >= 28


@each_starter
def test_a_further_expansion_has_room_for_its_own_mark(printed, name):
    path = deck([{"red": "Keeps bees"}], header=f"extends: {name}\nmark: WWW")
    assert printed(path, "--only", "cards").count("WWW") == 1
