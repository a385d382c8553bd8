"""The looks of Who Fits? and Tall Tales, which a parent prints on an inkjet."""

import re

import pytest
from PIL import Image, ImageChops
from support.decks import deck, write

from deckkit.api.checking import CheckOptions, check
from deckkit.core import bundled
from deckkit.core.units import CARD_SIZES
from deckkit.frames.digests import FrameDigests
from deckkit.layout.context import LayoutOptions

STARTERS = ("who-fits", "tall-tales")
SHEET = ("--only", "cards", "--sample", "9", "--layout", "duplex")

each_starter = pytest.mark.parametrize("name", STARTERS)


def checked(name, **options):
    return check(bundled.DECKS / f"{name}.yaml", CheckOptions(LayoutOptions(**options)))


def in_classic(name):
    for each in STARTERS:
        text = (bundled.DECKS / f"{each}.yaml").read_text("utf-8")
        text = re.sub(r"(?m)^theme: .*\n", "", text)
        write(text.replace("extends: who-fits", "extends: who-fits.yaml"), f"{each}.yaml")
    return f"{name}.yaml"


@each_starter
@pytest.mark.parametrize("low_ink", [False, True])
def test_there_is_no_problem_at_any_size(name, low_ink):
    for size in CARD_SIZES.values():
        assert [str(p) for p in checked(name, size=size, low_ink=low_ink).problems] == []


def test_the_expansion_has_the_backs_and_the_type_size_of_its_base():
    pieces = [piece for name in STARTERS for piece in checked(name).kit.cards.pieces]
    digests = FrameDigests()
    assert len({digests.of(piece.back) for piece in pieces}) == 1
    assert {max(line.size for line in piece.front.items[1:]) for piece in pieces} == {19}


@each_starter
def test_the_fronts_take_no_more_ink_than_the_classic_ones(printed, name):
    own, thrifty = printed(name, *SHEET), printed(name, *SHEET, "--low-ink")
    assert own.pages[0].coverage <= printed(in_classic(name), *SHEET).pages[0].coverage
    assert max(page.coverage for page in thrifty.pages) < 0.08


@each_starter
def test_both_sides_are_plain_near_the_trim(printed, name):
    fronts, backs = printed(name, *SHEET).pages
    xs, ys = fronts.cuts
    x, y = round(10 * xs[1]), round(10 * ys[1])
    for page in (fronts, backs):
        card = page.picture(254).crop((x + 1, y + 1, x + 629, y + 879))
        ground = Image.new("RGB", card.size, card.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(card, ground).getbbox()
        assert min(left, top, card.width - right, card.height - bottom) >= 28


@each_starter
def test_a_further_expansion_has_room_for_its_own_mark(printed, name):
    path = deck([{"red": "Keeps bees"}], header=f"extends: {name}\nmark: WWW")
    assert printed(path, "--only", "cards").count("WWW") == 1
