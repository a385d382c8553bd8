"""Comparing, editing and rereading decks that have sets."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.decks import traits
from support.sets import SETS, river

import deckkit
from deckkit.deck.comparison import compare

PILES = """\
sets:
  near:
    fields: [name]
    cards:
      - name: Otter asleep on a rock
      - name: Heron
  far:
    fields: [name]
    cards:
      - name: Salmon
      - name: Pike
"""


@pytest.fixture
def diff(run):
    def diff(old, new, *options):
        result = run("diff", river(sets=old, name="old.yaml"), river(sets=new), *options)
        assert result.code == 0, result.err
        return json.loads(result.out) if options else result.out.splitlines()

    return diff


def test_diff_names_each_cards_set(diff):
    new = SETS.replace("Capybara", "Beaver").replace("copies: 12", "copies: 9")
    new = new.replace("{id: five, value: 5", "{id: ten, value: 10")
    assert diff(SETS, SETS) == ["No differences."]
    assert diff(SETS, new) == [
        "added    ten (coins, line 32)  value: 10",
        "removed  five (coins, line 32)  value: 5",
        "reworded rodent (quiz, line 16)",
        "    answer: Capybara -> Beaver",
        "altered  one (coins, line 31)  copies",
        "1 added, 1 removed, 1 reworded, 1 altered, 6 unchanged.",
    ]


def test_a_card_is_followed_into_another_set(diff):
    new = PILES.replace("      - name: Heron\n", "") + "      - name: Heron\n"
    moved, summary = diff(PILES, new)
    assert moved.startswith("moved ") and moved.endswith("(far, line 15)  from near")
    assert summary == "1 moved, 3 unchanged."
    old, new = (text.replace("name: Heron", "{id: h, name: Heron}") for text in (PILES, new))
    changes = diff(old, new.replace("Heron", "Egret"), "--format", "json")
    assert changes["moved"] == changes["reworded"]
    assert [card["set"] for card in changes["moved"][0].values()] == ["near", "far"]


def test_like_words_in_two_sets_are_not_taken_for_one_card(diff):
    both = PILES.replace("Pike", "Heron")
    changes = diff(both, both.replace("      - name: Heron\n", "", 1), "--format", "json")
    assert ([card["set"] for card in changes["removed"]], changes["moved"]) == (["near"], [])
    new = (
        PILES.replace("      - name: Otter asleep on a rock\n", "")
        + "      - name: Otter asleep on rocks\n"
    )
    assert diff(PILES, new)[-1] == "1 added, 1 removed, 3 unchanged."


def test_a_renamed_set_keeps_its_reworded_cards(diff):
    lines = diff(PILES, PILES.replace("near:", "home:").replace("a rock", "a log"))
    assert lines[-3:] == [
        "The set home is added.",
        "The set near is removed.",
        "2 moved, 1 reworded, 2 unchanged.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "name", "setting"),
    [
        ("19x19mm", "20mm", "coins", "size"),
        ("shape: round", "shape: hexagon", "coins", "shape"),
        ("shape: round", "shape: round\n    title: Gold", "coins", "title"),
        ("shape: round", "shape: round\n    front: token", "coins", "front"),
        ("answer: {side: back}", "answer: text", "quiz", "fields"),
        ("name: text, cost: number", "cost: number, name: text", "creatures", "fields"),
        ("back: back.jpg", "back: other.jpg", "creatures", "back"),
        ("back: back.jpg", "back: {picture: back.jpg, focus: top}", "creatures", "back"),
    ],
)
def test_each_setting_of_a_set_is_compared(diff, old, new, name, setting):
    changed = SETS.replace(old, new)
    assert diff(SETS, changed)[0] == f"Settings of the set {name} that differ: {setting}."
    told = diff(SETS, changed, "--format", "json")["sets"]
    assert told == [{"name": name, "change": "altered", "differs": [setting]}]


def test_the_decks_own_back_is_compared_but_not_its_line(run):
    old = traits(4, "back: a.jpg", name="old.yaml")
    assert "No differences" in run("diff", old, traits(4, "\nback: a.jpg")).out
    assert "Settings that differ: back." in run("diff", old, traits(4, "back: b.jpg")).out


piles = st.dictionaries(
    st.sampled_from("abc"),
    st.lists(st.sampled_from(["Otter", "Otters", "Heron", "Eel"]), min_size=1, max_size=4),
    min_size=1,
)


@settings(max_examples=30)
@given(piles, piles)
def test_every_card_is_accounted_for_once(before, after):
    def made(sets):
        sets = {n: {"fields": ["name"], "cards": [{"name": w} for w in sets[n]]} for n in sets}
        return deckkit.make_deck(
            {"format": 1, "game": "custom", "id": "x", "title": "X", "sets": sets}
        )

    old, new = made(before), made(after)
    changes = compare(old, new)
    touched = {now.id for _, now in (*changes.moved, *changes.reworded)}
    kept = changes.unchanged + len(touched | {card.id for card, _ in changes.altered})
    assert kept + len(changes.added) == len(new.all_cards)
    assert kept + len(changes.removed) == len(old.all_cards)
    assert compare(new, new).unchanged == len(new.all_cards)


def test_ids_are_pinned_in_every_set_wherever_it_is_written(run):
    sets = (
        "Sets:\n  Coins: {fields: [value], Cards: [{value: 1}, {value: 2}]}  # gold\n"
        "  aids:\n    cards:\n    - name: Turn order\n    - {name: Scoring, id: mine}\n"
        "    fields: [name]\nfields: [word]\ncards:\n  - word: Otter\n"
    )
    path = river(sets=sets)
    ids = [card.id for card in deckkit.load(path).all_cards]
    assert "Wrote 4 ids" in run("validate", path, "--pin-ids").out
    cards = deckkit.load(path).all_cards
    assert [card.id for card in cards] == ids and all("id" in card.places for card in cards)
    assert "]}  # gold\n" in path.read_text()
    assert "Wrote 0 ids" in run("validate", path, "--pin-ids").out


def test_fix_and_pin_a_deck_that_has_only_sets(run):
    path = river(sets=PILES.replace("Pike", "The #1 pike").replace("name: Heron", "name:Heron"))
    result = run("validate", path, "--fix", "--pin-ids")
    assert result.code == 0 and "Wrote 4 ids" in result.out
    names = [card.texts["name"] for card in deckkit.load(path).all_cards]
    assert names[1:] == ["Heron", "Salmon", "The #1 pike"]


def test_a_program_may_change_a_sets_cards():
    deck = deckkit.load(river(sets=PILES))
    deck.sets["far"].cards.append(deck.sets["near"].cards.pop())
    deck.sets["near"].cards[0].texts["name"] = "Vole"
    (file,) = deckkit.export_deck(deck).files
    sets = json.loads(Path(file).read_text())["sets"]
    names = [[card["texts"]["name"] for card in each["cards"]] for each in sets.values()]
    assert names == [["Vole"], ["Salmon", "Pike", "Heron"]]
    deck.sets["near"].cards.append(replace(deck.sets["far"].cards[0], texts={"cost": "2"}))
    assert {problem.code for problem in deckkit.validate(deck)} >= {"unknown-key", "duplicate-id"}
