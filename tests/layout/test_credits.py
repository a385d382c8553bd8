"""A deck with no rule sheet still prints its authors and licence."""

import pytest
from support.decks import deck, traits
from support.pdfs import Pdf

import deckkit

LICENCE = (
    "Emoji from Twemoji, © Twitter, Inc and other contributors, with some outlines added."
    " CC BY 4.0: creativecommons.org/licenses/by/4.0"
)


def expansion(licence=LICENCE):
    traits(title="Who Is It?")
    header = f'extends: deck.yaml\nauthors: [Jo Bloggs]\ncopyright: Jo Games\nlicence: "{licence}"'
    return deck([{"red": "Hums"}], header=header, name="more.yaml", id="more", title="More")


def pressed(path, **options):
    result = deckkit.export_deck(path, to="press", **options)
    (box,) = (file for file in result.files if file.name.endswith("-box.pdf"))
    return Pdf(box).text, [note for note in result.notes if "licence" in note]


def test_the_guide_credits_a_deck_that_has_no_rules(printed):
    guide = printed(expansion()).pages[0].text
    assert "By Jo Bloggs · Licence: Emoji from Twemoji" in guide
    assert "add to Who Is It? Print" in guide
    assert "More · By Jo Bloggs" in printed("deck.yaml", "--with", "more.yaml").pages[0].text


def test_a_deck_with_rules_has_its_licence_only_there(printed):
    assert printed(traits(1, "licence: Gratis"), "--only", "guide,rules,box").count("Gratis") == 1


@pytest.mark.parametrize("is_with_base", [False, True])
def test_the_press_box_has_the_licence(is_with_base):
    path = expansion()
    box, notes = pressed("deck.yaml", with_=path) if is_with_base else pressed(path)
    assert "Twemoji" in box and "Jo Bloggs" in box
    assert notes == []


def test_a_licence_too_long_for_the_box_gets_a_note():
    box, (note,) = pressed(expansion(LICENCE * 9))
    assert "Jo Games" in box and "Twemoji" not in box
    assert "licence of more is in none of these files" in note
