"""Slips in a game with sets, whose cards are in braces and whose settings may come last."""

from pathlib import Path

import pytest

import deckkit

GAME = """format: 1
game: custom
id: fair
title: Fair
sets:
  toys:
    fields: {name: text, price: number}
    cards:
      - {name: Kite, price: 2, copies: 5}
      - {name: Drum, price: 3}
  jokes:
    fields: [joke]
    cards:
      - {joke: Knock knock}
  coins:
    fields: [value]
    cards:
      - {value: One}
version: two
"""


def first_error(text):
    Path("fair.yaml").write_text(text, "utf-8")
    return next(p for p in deckkit.validate("fair.yaml") if p.severity == "error")


@pytest.mark.parametrize("key", ["name: K", "price: 2", "copies: 5"])
def test_a_key_with_no_space_is_given_one_and_never_made_part_of_a_text(run, key):
    problem = first_error(GAME.replace(key, key.replace(" ", "")))
    assert (problem.line, problem.message) == (9, "a space is missing after the colon")
    assert run("validate", "fair.yaml", "--fix").code == 0
    assert Path("fair.yaml").read_text() == GAME


@pytest.mark.parametrize("typed", ["Kite, price 2", "Kite price: 2"])
def test_a_key_that_lost_its_colon_or_comma_is_named_and_not_fixed(run, typed):
    text = GAME.replace("Kite, price: 2", typed)
    Path("fair.yaml").write_text(text)
    result = run("validate", "fair.yaml", "--fix")
    assert result.code == 1 and "if price is a key" in result.out + result.err
    assert Path("fair.yaml").read_text() == text


def test_curly_quotes_that_stand_for_straight_ones_are_not_kept(run):
    text = GAME.replace("Knock knock", "“Knock, knock”")
    assert '{joke: "Knock, knock"}' in first_error(text).hint
    assert run("validate", "fair.yaml", "--fix").code == 1


@pytest.mark.parametrize(
    ("added", "like"),
    [("      - {value: Two}\n", 18), ("  dice:\n    fields: [side]\n    cards: [side: A]\n", 15)],
)
def test_what_is_added_below_a_setting_is_sent_up_to_its_kind(added, like):
    problem = first_error(GAME + added)
    assert problem.line == 20 and "below version" in problem.message
    assert problem.hint.startswith("move it up") and problem.hint.endswith(f"line {like}")


def test_a_set_that_lost_its_indent_is_blamed_and_not_the_next():
    problem = first_error(GAME.replace("  jokes:", "jokes:"))
    assert (problem.line, problem.hint) == (11, "write the line as:\n  jokes:")


def test_a_file_that_an_editor_gave_txt_is_pointed_out(run):
    Path("look.yaml.txt").write_text("format: 1\n")
    assert "rename it without the .txt" in first_error(GAME + "theme: look.yaml\n").hint
    assert "saved as look.yaml.txt" in "".join(run("validate", "look.yaml")[1:])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("{joke: “{knock}”}", '{joke: "{knock}"}'),
        ("{id: a,\n         joke: “{knock}”, note: b}", 'joke: "{knock}", note: b}'),
        ('{joke: "Who. Is it?, note: b}', '{joke: "Who. Is it?", note: b}'),
    ],
)
def test_a_hint_adds_no_quote_mark_to_the_card(typed, meant):
    assert first_error(GAME.replace("{joke: Knock knock}", typed)).hint.endswith(meant)


def test_a_card_out_of_place_is_sent_to_the_set_with_its_fields():
    assert first_error(GAME + "      - {joke: Boo}\n").hint.endswith("line 14")


@pytest.mark.parametrize(
    "text",
    [
        GAME.replace("version:", "  version:"),
        "format: 1\ngame: traits\nid: a\ntitle: A\ncards:\n  - red: Tall\n  mark: X\n",
    ],
)
def test_an_indented_setting_is_told_to_lose_its_spaces(text):
    assert "remove the spaces before it" in first_error(text).hint
