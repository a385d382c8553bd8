"""The looks of Kitchen Table and On Holiday, and of the decks that are made from them."""

import re
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops
from support.decks import COLOURS, codes, deck, few_cards_of, layout_problems, write

import deckkit
from deckkit.api.checking import read
from deckkit.core import bundled
from deckkit.core.units import CARD_SIZES
from deckkit.layout.colour_checks import confused_by

SHEET = ("--only", "cards")
CARD = dict(zip((*COLOURS, "go"), ("Ants", "Bees", "Cows", "Dogs", "Eels"), strict=True))

both = pytest.mark.parametrize("name", ["kitchen-table", "on-holiday"])


class Sides(NamedTuple):
    front: Image.Image
    back: Image.Image


def sides(name):
    """The front and back of a deck's first card."""
    made = read(name)
    images = (deckkit.card_image(made, made.cards[0].id, side, 254) for side in ("front", "back"))
    return Sides(*(image.convert("RGB") for image in images))


bundled_sides = cache(sides)


def without_theme(path):
    return write(re.sub(r"(?m)^theme: .*\n", "", Path(path).read_text("utf-8")), path)


def in_classic():
    return few_cards_of("kitchen-table", "plain.yaml", id="plain", theme=None)


@both
def test_there_is_no_problem_in_low_ink(name):
    loaded = read(name)
    for size in ("standard", "bridge"):
        assert layout_problems(loaded, size=CARD_SIZES[size], low_ink=True) == []


@both
def test_the_colours_are_classics_and_differ_to_every_eye(name):
    colours = read(name).colours
    assert colours == read(in_classic()).colours
    for first, second in combinations(colours.values(), 2):
        assert not confused_by(first.hex, second.hex)


@both
def test_fronts_take_less_ink_than_classics_and_low_ink_far_less(printed, name):
    classic = printed(in_classic(), *SHEET).pages[0].coverage
    usual = printed(path := few_cards_of(name), *SHEET).pages[0].coverage
    assert usual < classic
    assert printed(path, *SHEET, "--low-ink").pages[0].coverage < 0.6 * usual


@both
@pytest.mark.parametrize("side", ["front", "back"])
def test_three_millimetres_round_the_edge_are_plain(name, side):
    card = getattr(bundled_sides(name), side)
    card = card.crop((1, 1, card.width - 1, card.height - 1))
    ground = Image.new("RGB", card.size, card.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(card, ground).getbbox()
    assert min(left, top, card.width - right, card.height - bottom) >= 30


@both
def test_a_topic_of_forty_letters_is_still_large(printed, name):
    long = "What you would find at the back of a van"
    path = deck([CARD | {"red": long}], "topics", f"extends: {name}")
    assert printed(path, "--only", "cards").pages[0].find(long).size >= 11


def test_expansions_have_the_bases_backs_and_a_users_has_its_fronts(printed):
    own = sides(deck([CARD], "topics", "extends: kitchen-table"))
    base, holiday = bundled_sides("kitchen-table"), bundled_sides("on-holiday")
    assert base.back == holiday.back == own.back

    def top(card):
        return card.front.crop((0, 0, 180, 220))

    assert top(own) == top(base) != top(holiday)
    assert printed("on-holiday", *SHEET).pages[0].text.count("OH") >= 9


@both
def test_a_copy_has_the_look_and_no_problem(run, name):
    assert run("new", "games/mine", "--from", name).code == 0
    assert codes("games/mine.yaml") == []
    assert sides("games/mine.yaml") == bundled_sides(name)


def test_a_copy_with_no_theme_gives_an_expansion_classic_backs(run):
    assert run("new", "mine", "--from", "kitchen-table").code == 0
    without_theme("mine.yaml")
    assert run("new", "more", "--from", "on-holiday").code == 0
    write(Path("more.yaml").read_text("utf-8").replace("kitchen-table", "mine.yaml"), "more.yaml")
    assert codes("more.yaml") == []
    assert sides("more.yaml").back == sides(in_classic()).back


@pytest.mark.parametrize("font", sorted(bundled.DECKS.glob("*/*.ttf")), ids=lambda font: font.name)
def test_each_font_has_its_licence(font):
    licence = font.with_name(f"{font.stem.partition('-')[0]}-OFL.txt")
    assert "SIL Open Font License" in licence.read_text("utf-8")
