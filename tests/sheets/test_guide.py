"""The guide and the warnings say only what is true of the kit, for whoever reads them."""

import pytest
from support.decks import deck, topics, traits

from deckkit.deck.labels import languages

SHAPES = "Grey is fine, because every colour has its own shape."


@pytest.mark.parametrize("marks", ["edges", "crosses", "lines", "none"])
def test_only_marks_that_are_drawn_can_run_into_the_margin(run, marks):
    result = run("print", traits(9), "--only", "cards", "--sheet", "199x297", "--marks", marks)
    assert result.code == 0 and ("crop marks" in result.err) == (marks != "none")


def test_an_offset_is_not_blamed_unless_there_is_one(run):
    options = ("--stock", "avery-c32011", "--layout", "duplex", "--margin", "20")
    warnings = run("print", traits(10), *options).err
    assert "some backs run past the margin" in warnings and "offset" not in warnings


def test_grey_is_fine_only_where_shapes_tell_the_colours_apart(printed):
    def guide(path):
        return printed(path, "--only", "guide").text

    assert f"Print on one side. {SHAPES} 3." in guide(traits())
    assert "Print on one side. 3." in guide(deck([{"word": "A"}], "custom", "fields: {word: text}"))
    twins = "colours: {red: {symbol: star}, blue: {symbol: star}}"
    assert SHAPES not in guide(traits(2, twins))
    assert "One side only. 3." in guide(traits(4, "labels: {print_one_side: One side only.}"))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "options", ["", "--layout duplex", "--stock avery-c32011 --only guide,cards"]
)
def test_the_guide_needs_no_program_to_follow(printed, language, options):
    text = printed(traits(1, f"language: {language}"), *options.split()).pages[0].text
    assert not [word for word in ("deckkit", "--", "{", "|") if word in text]


def test_the_guide_has_steps_only_for_the_parts_that_are_printed(printed):
    def guide(parts, *options):
        return printed("--only", f"guide,{parts}", *options).pages[0].text

    traits()
    for parts in ("cards", "rules", "box"):
        text = guide(parts, "--layout", "duplex")
        assert ("How to cut" in text) == ("to the light" in text) == (parts == "cards")
    assert "each gap" in guide("cards", "--bleed", "2")
    assert "each gap" not in guide("tokens", "--bleed", "2")
    assert "on coins or counters. " in guide("tokens", "--stock", "ol1025")
    topics()
    assert "a chip’s two labels" in guide("chips", "--stock", "ol1025")
