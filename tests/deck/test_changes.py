"""`diff`, reprinting what changed, and choosing some of the cards."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support.decks import deck, traits, write

import deckkit
from deckkit.core import bundled

TAGGED = [
    {"red": "Alpha", "tags": ["Family"], "id": "A"},
    {"blue": "Bravo", "tags": ["family", "rude"], "id": "B"},
    {"green": "Charlie", "id": "C"},
]


@pytest.fixture
def edited():
    shutil.copytree(bundled.DECKS / "who-fits-files", "who-fits-files")
    text = (bundled.DECKS / "who-fits.yaml").read_text("utf-8")
    text = text.replace("Has a beard", "Has a bushy beard")
    return write(text.replace("cards:\n", "cards:\n  - blue: Juggles\n"))


def test_adding_one_card_and_rewording_another_costs_two_cards(run, printed, edited):
    assert "2 cards on 1 sheet" in run("print", "--changed-since", "who-fits").out
    pdf = printed("--changed-since", "who-fits")
    assert pdf.path.name == "who-fits-a4-changed.pdf" and pdf.count("Who Fits? ·") == 3
    assert pdf.count("Juggles") == pdf.count("Has a bushy beard") == 1


def test_a_change_of_look_or_copies_counts_and_a_change_of_notes_does_not(run, folder):
    def reprinted(cards, header=""):
        return run("print", deck(cards, header=header), "--changed-since", "old.yaml").out

    deck(TAGGED, name="old.yaml")
    assert "nothing was written" in reprinted([card | {"note": "x"} for card in TAGGED[::-1]])
    assert not (folder / "build").exists()
    assert "2 cards on" in reprinted([TAGGED[0] | {"copies": 3}, *TAGGED[1:]])
    assert "1 card on" in reprinted(TAGGED, 'colours: {red: {hex: "#900"}, blue: , green: }')


def test_diff_lists_added_removed_and_reworded_cards(run, edited):
    first = deckkit.load("who-fits").cards[0]
    written = f"  - red: {first.texts['red']}\n    id: {first.id}\n"
    write(edited.read_text("utf-8").replace(written, "  - red: Keeps bees\n"))
    found = json.loads(run("diff", "who-fits", edited, "--format", "json").out)
    assert [card["texts"] for card in found["added"]] == [
        {"blue": "Juggles"},
        {"red": "Keeps bees"},
    ]
    assert [card["texts"] for card in found["removed"]] == [first.texts]
    shown = run("diff", "who-fits", edited).out
    assert "red: Has a beard -> Has a bushy beard" in shown
    assert shown.endswith("2 added, 1 removed, 1 reworded, 158 unchanged.\n")
    assert run("diff", edited, edited).out == "No differences.\n"


def test_diff_follows_a_written_id_wherever_it_goes(run):
    new = deck([TAGGED[2] | {"copies": 2}, TAGGED[1], TAGGED[0] | {"red": "Utterly new"}])
    shown = run("diff", deck(TAGGED, name="old.yaml"), new).out
    assert "Alpha -> Utterly new" in shown and "1 reworded, 1 altered, 1 unchanged" in shown


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ("--tag FAMILY", "AB"),
        ("--tag family --without-tag rude", "A"),
        ("--without-tag family", "C"),
        ("--card c,a", "AC"),
    ],
)
def test_cards_are_chosen_for_print_and_export(run, printed, options, ids):
    pdf = printed(deck(TAGGED), *options.split())
    assert "".join(word[0] for word in ("Alpha", "Bravo", "Charlie") if pdf.count(word)) == ids
    assert pdf.path.name != "test-a4.pdf" and (len(pdf.pages) == 1) == ("--card" in options)
    run("export", *options.split())
    cards = json.loads(Path("build/test/test.json").read_bytes())["cards"]
    assert "".join(card["id"] for card in cards) == ids


@pytest.mark.parametrize(
    "options", ["--tag famly", "--without-tag nice", "--card Z", "--card B --without-tag rude"]
)
def test_an_unknown_tag_or_card_is_an_error(run, folder, options):
    for command in ("print", "export"):
        assert run(command, deck(TAGGED), *options.split()).code == 1
    assert not (folder / "build").exists()


@pytest.mark.parametrize(("asked", "counts"), [(10, [2, 2, 3, 3]), (12, [3] * 4), (99, [5] * 4)])
def test_a_sample_is_balanced(run, asked, counts):
    run("export", traits(20), "--sample", asked)
    cards = json.loads(Path("build/test/test.json").read_bytes())["cards"]
    assert sorted(Counter(key for card in cards for key in card["texts"]).values()) == counts


def test_an_update_keeps_ids_through_rewording_and_settings_that_have_no_column(run):
    cards = [
        {"red": "Bakes bread", "id": "A", "tags": "food", "copies": 2},
        {"blue": "Tall", "note": "x"},
    ]
    write("text,colour,note\nBakes fresh bread,red,\nTall,blue,\n", "list.csv")
    assert "rewording" in run("import", "list.csv", "--out", deck(cards), "--update").err
    first, second = deckkit.load("deck.yaml").cards
    assert (first.id, first.tags, first.copies, second.note) == ("A", ("food",), 2, "")


def test_an_exported_spreadsheet_that_was_edited_is_not_overwritten(run):
    assert run("export", deck(TAGGED), "--to", "csv").code == 0
    assert run("export", deck(TAGGED[:2]), "--to", "csv").code == 0
    path = write("my evening's work", "build/test/test.csv")
    assert "--force" in run("export", "--to", "csv").err and path.read_text() == "my evening's work"
    assert run("export", "--to", "csv", "--force").code == 0 and "Alpha" in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("before", "after", "setting"),
    [
        ("", "theme: parlour", "theme"),
        ("theme: a.yaml", "theme: b.yaml", "theme"),
        ("", "rulesheet: a.md", "rulesheet"),
        ("rulesheet: a.md", "rulesheet: b.md", "rulesheet"),
        ("", "extends: who-fits", "extends"),
        ("", "ignore: small-text", "ignore"),
    ],
)
def test_diff_compares_every_setting(run, before, after, setting):
    for name, ink in (("a", "#111"), ("b", "#222")):
        write(f'format: 1\npalette: {{ink: "{ink}"}}\n', f"{name}.yaml")
        write(f"Rules {name}.", f"{name}.md")
    old, new = traits(4, before, name="old.yaml"), traits(4, after, name="new.yaml")
    assert setting in json.loads(run("diff", old, new, "--format", "json").out)["settings"]
    assert run("diff", new, new).out == "No differences.\n"


def test_copies_of_a_theme_and_rules_are_no_difference(run):
    for folder in ("old", "new"):
        write('format: 1\npalette: {ink: "#111"}\n', f"{folder}/look.yaml")
        write("Play.", f"{folder}/rules.md")
        traits(4, "theme: look.yaml\nrulesheet: rules.md", name=f"{folder}/deck.yaml")
    assert run("diff", "old/deck.yaml", "new/deck.yaml").out == "No differences.\n"
