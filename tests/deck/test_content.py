"""Advice on a deck's words and colours, and its figures."""

import json
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.decks import codes, deck, only, topics, traits, write

from deckkit.api.checking import read
from deckkit.core import bundled
from deckkit.deck.colours import DEFAULT_KEYS
from deckkit.games.traits.clashes import clash_chances
from deckkit.layout.colour_checks import confused_by


def test_texts_that_are_really_different_are_left_in_peace():
    texts = [
        "Has a cat",
        "Has a hat",
        "Born in 1984",
        "Born in 1985",
        "1 12",
        "11 2",
        "Mice",
        "Rice",
    ]
    assert "near-repeat" not in codes(deck([{"red": text} for text in texts]))
    assert "near-repeat" in codes(deck([{"red": "Knives"}, {"red": "A knife"}]))
    assert "near-repeat" not in codes(
        deck([{"red": "Cats", "ignore": "near-repeat"}, {"red": "Cat"}])
    )


@pytest.mark.parametrize("meant", ["Dad’s car", "Café", "Żółw", "Кошка", "Pizza 🍕"])
@pytest.mark.parametrize("misread_as", ["cp1252", "mac-roman"])
def test_an_encoding_mix_up_is_named_and_mended(run, meant, misread_as):
    garbled = meant.encode().decode(misread_as, "ignore")
    path = deck([{"red": garbled}])
    assert "encoding-mix-up" in codes(path)
    if len(garbled) == len(meant.encode()):
        run("validate", "--fix")
        assert read(path).cards[0].texts == {"red": meant}


def test_right_text_is_no_mix_up():
    texts = ["„Gruß“", "«CAFÉ»", "l’été", "¿Qué?", "Příliš žluťoučký", "Ísbjörn á ís", "não é"]
    assert "encoding-mix-up" not in codes(deck([{"red": text} for text in texts]))


def test_colours_that_would_be_confused_or_lost_get_a_warning():
    def with_colours(red, green):
        return traits(1, f'colours:\n  red: {{hex: "{red}"}}\n  green: {{hex: "{green}"}}')

    problem = only(with_colours("#cc3300", "#4d8000"), "colours-alike")
    assert problem.line == 7 and "colour-blind" in problem.message
    assert "colours-alike" not in codes(with_colours("#d55e00", "#0072b2"))
    assert only(with_colours("#ffffcc", "#0072b2"), "weak-contrast").line == 6
    write('format: 1\npalette: {muted: "#dddddd"}\n', "pale.yaml")
    assert only(traits(1, "theme: pale.yaml"), "weak-contrast").line == 5


@pytest.mark.parametrize("theme", bundled.yaml_files(bundled.TEMPLATES / "themes"))
def test_everyone_can_tell_a_bundled_themes_usual_colours_apart(theme):
    colours = read(traits(1, f"theme: {theme}")).colours
    pairs = combinations([colours[key].hex for key in DEFAULT_KEYS], 2)
    assert [pair for pair in pairs if confused_by(*pair)] == []


def test_a_large_decks_report_stays_short(run):
    shown = run("validate", deck([{"red": "Same"}] * 500)).out
    assert shown.count("[repeated-text]") == 11 and "489 more" in shown


@given(
    st.lists(
        st.tuples(st.sets(st.sampled_from("abcde")), st.integers(1, 2)), min_size=1, max_size=8
    )
)
def test_the_chance_of_a_clash_is_that_found_by_enumeration(specs):
    entries = [
        {"red": f"Trait {n}", "facet": sorted(facets), "copies": copies}
        for n, (facets, copies) in enumerate(specs)
    ]
    cards = read(deck(entries)).cards
    pile = [card for card in cards for _ in range(card.copies)]
    counted = {}
    for length in range(2, min(5, len(pile)) + 1):
        clashes = [
            any(a is not b and {*a.facets} & {*b.facets} for a, b in combinations(row, 2))
            for row in combinations(pile, length)
        ]
        counted[length] = Fraction(sum(clashes), len(clashes))
    assert clash_chances(cards) == counted


def test_a_large_deck_has_exact_clashes_in_each_colour_that_is_not_too_tangled(run):
    size = 500
    ring = [{"red": f"Ring {n}", "facet": [f"f{n}", f"f{(n + 1) % size}"]} for n in range(size)]
    pairs = [(f"f{a}", f"f{b}") for a, b in combinations(range(60), 2)]
    tangle = [{"blue": f"Knot {a} {b}", "facet": [a, b]} for a, b in pairs]
    (report,) = json.loads(run("stats", deck(ring + tangle), "--format", "json").out)["decks"]
    red, blue = report["facet_clashes"][:2]
    for length in range(2, 6):
        apart = size / (size - length) * comb(size - length, length)
        assert red[f"row_of_{length}"] == pytest.approx(1 - apart / comb(size, length))
        assert blue[f"row_of_{length}"] is None


def test_stats_counts_and_finds_the_tightest_text(run):
    cards = [
        {"red": "Young", "facet": "age", "tags": ["a", "b"], "copies": 2},
        {"red": "Old", "facet": "age", "tags": "a"},
        {"blue": "A great deal of text " * 6},
    ]
    (report,) = json.loads(run("stats", deck(cards), "--format", "json").out)["decks"]
    assert report["colours"][:2] == [{"colour": "red", "cards": 3}, {"colour": "blue", "cards": 1}]
    assert report["tags"] == [{"tag": "a", "cards": 3}, {"tag": "b", "cards": 2}]
    assert report["tightest"][0]["where"] == "deck.yaml:8" and report["tightest"][0]["points"] < 20
    assert report["facet_clashes"][0]["row_of_2"] == pytest.approx(2 / 3)
    assert "66.7%" in run("stats").out
    assert "4 12 2" in " ".join(run("stats", topics(25)).out.split())
