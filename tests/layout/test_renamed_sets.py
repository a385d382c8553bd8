"""A set that is renamed must not quietly lose its face or its count."""

import pytest
from support.decks import codes, only, write

FACE = '{size: 63x88, boxes: [{inset: 9, height: 20, text: "{%s}"}]}'


def market(header="", own="", faces=""):
    write(f"format: 1\nfaces:\n  snacks: {FACE % 'dish'}\n{faces}", "look.yaml")
    return write(
        f"format: 1\ngame: custom\nid: a\ntitle: A\ntheme: look.yaml\n{header}\nsets:\n"
        f"  monsters: {{{own}fields: [dish], cards: [{{dish: Soup}}]}}\n"
        "  coins: {shape: round, size: 25mm, fields: [value], cards: [{value: 1}]}\n"
    )


def test_a_face_that_was_left_behind_is_named():
    problem = only(market(), "never-drawn")
    assert "set monsters" in problem.message and "front: snacks" in problem.hint
    assert problem.line == 8
    assert codes(market(own="front: snacks, ")) == []
    assert codes(market("ignore: [never-drawn]")) == []


def test_a_face_for_another_deck_or_within_another_face_is_no_fault():
    assert codes(market(faces="  spare: {use: snacks, boxes: [{when: cost, fill: ink}]}\n")) == []


def test_an_expansion_is_not_blamed_for_its_bases_sets():
    market()
    sets = "sets: {monsters: {cards: [{dish: Stew}]}}"
    more = write(f"format: 1\ngame: custom\nid: b\ntitle: B\nextends: deck.yaml\n{sets}", "b.yaml")
    assert codes(more) == []


@pytest.mark.parametrize(
    ("blank", "hint"),
    [
        ("snacks_count", "use monsters_count or coins_count"),
        ("monster_count", "did you mean monsters_count?"),
    ],
)
def test_the_hint_for_an_unknown_count(blank, hint):
    write(f"Deal {{{blank}}} cards.", "rules.md")
    assert only(market("rulesheet: rules.md"), "unknown-blank").hint == hint
