"""`print --changed`, and the record that every print leaves for it."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from support.decks import deck, topics, traits, write
from support.pdfs import Pdf
from support.readers import copy_stored

import deckkit
from deckkit.api import checking, kit_looks, print_pages
from deckkit.core import bundled
from deckkit.layout.faces import stencils
from deckkit.layout.parts import Piece

RECORD = Path("build/test/.deckkit-printed.json")
WORDS = ("Alpha", "Bravo", "Charlie", "Delta", "Echo")
A, B, C = (
    {"red": "Alpha", "id": "A", "tags": "one"},
    {"blue": "Bravo", "id": "B"},
    {"green": "Charlie", "id": "C"},
)
NEW_A, NEW_B = A | {"red": "Delta"}, B | {"blue": "Echo"}


def print_(path="deck.yaml", **options):
    return deckkit.print_deck(path, **options)


def changed(path="deck.yaml", **options):
    return print_(path, changed=True, **options)


def initials(result):
    """A letter for each card in the PDFs."""
    pdfs = list(map(Pdf, result.files))
    return "".join(word[0] * pdf.count(word) for word in WORDS for pdf in pdfs)


def parts(result):
    return [title for path in result.files for title in Pdf(path).bookmarks]


def photo(colour):
    Image.new("RGB", (700, 700), colour).save("a.png")


def test_only_changed_cards_are_printed_and_no_pdf_of_changes_is_lost(run):
    assert print_(deck([A, B, C])).files == [Path("build/test/test-a4.pdf")]
    deck([C | {"note": "x"}, B, NEW_A])
    result = run("print", "--changed")
    first = Path("build/test/test-a4-changed-1.pdf")
    assert result.out.startswith(f"Wrote {first}: 1 card on 1 sheet of A4.\n")
    assert result.err.endswith("Take these out of the printed deck: A.\n")
    content = first.read_bytes()
    again = run("print", "--changed")
    assert again.code == 0 and "nothing was written" in again.out and str(first) in again.err
    assert initials(changed(deck([NEW_A, NEW_B, C]))) == "E"
    assert first.read_bytes() == content and Pdf(first).count("Delta") == 1


def test_with_no_earlier_print_everything_is_printed_with_a_warning(run):
    print_(deck([A, B, C]), out="elsewhere")
    found = json.loads(run("print", "--changed", "--format", "json").out)
    assert "no-earlier-print" in [problem["code"] for problem in found["problems"]]
    assert Path(*found["files"]).read_bytes() == Path("elsewhere/test/test-a4.pdf").read_bytes()
    assert changed().files == []
    assert "no earlier print" in run("print", "--changed", "--out", "third").err


def test_overwritten_art_is_seen_and_changed_since_says_that_it_cannot():
    photo("red")
    print_(deck([A | {"art": "a.png"}, B]))
    shutil.copy("deck.yaml", "deck.old")
    photo("blue")
    since = print_(changed_since="deck.old")
    assert not since.files and "a.png" in since.notes[0] and "--changed can" in since.notes[0]
    assert initials(changed()) == "A"


def test_an_edited_base_is_seen():
    traits(4, name="base.yaml", id="base")
    print_(deck([A, B], header="extends: base.yaml"))
    shutil.copy("deck.yaml", "deck.old")
    traits(
        4, 'colours: {red: {hex: "#900"}, blue: , green: , yellow: }', name="base.yaml", id="base"
    )
    assert "base.yaml" in print_(changed_since="deck.old").notes[0]
    assert initials(changed()) == "A"


def test_an_edited_theme_and_an_overwritten_font_are_seen():
    def theme(ink, font):
        shutil.copy(bundled.TEMPLATES / "fonts" / f"Inter-{font}.ttf", "own.ttf")
        write(f'format: 1\npalette: {{ink: "{ink}"}}\nfonts: {{bold: own.ttf}}\n', "look.yaml")

    theme("#111", "Bold")
    print_(deck([A, B], header="theme: look.yaml"), only="cards")
    shutil.copy("deck.yaml", "deck.old")
    assert "look.yaml and own.ttf" in print_(changed_since="deck.old").notes[0]
    for ink, font, cards in (
        ("#111", "Bold", ""),
        ("#222", "Bold", "AB"),
        ("#222", "Italic", "AB"),
    ):
        theme(ink, font)
        assert initials(changed()) == cards


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({"card": "A"}, "E"),
        ({"tag": "one", "bleed": 5}, "E"),
        ({"without_tag": "one"}, "D"),
        ({"only": "rules,tokens"}, "DE"),
        ({"only": "guide"}, "DE"),
        ({"only": "cards"}, ""),
        ({"card": "B", "changed": True}, "D"),
        ({"only": "tokens", "changed": True}, "DE"),
        ({"changed_since": "deck.old"}, ""),
    ],
)
def test_a_partial_print_updates_only_what_it_printed(options, left):
    print_(deck([A, B, C]))
    shutil.copy("deck.yaml", "deck.old")
    print_(deck([NEW_A, NEW_B, C]), **options)
    result = changed()
    assert initials(result) == left and parts(result) == (["Cards"] if left else [])


def test_the_rest_of_a_sample_is_printed_and_parts_never_printed_are_named():
    sample = initials(print_(deck([A | {"copies": 3}, B, C]), sample=3, only="cards"))
    rest = changed()
    assert sorted(sample + initials(rest)) == [*"AAABC"] and "--only rules,tokens" in rest.notes[0]
    assert len(parts(changed(only="tokens"))) == 1 and not changed(only="tokens").files


def test_a_changed_card_that_is_not_chosen_is_not_to_be_taken_out_yet():
    print_(deck([A, B, C]))
    assert changed(deck([NEW_A, NEW_B, C]), card="A").notes[0].endswith(": A.")
    assert changed().notes[0].endswith(": B.")


def test_copies_and_removed_cards():
    print_(deck([A, B, C]))
    more = changed(deck([A | {"copies": 3}, B, C]))
    assert initials(more) == "AA" and parts(more) == ["Cards"]
    assert "rules are for 3 cards, and there are now 5" in more.notes[0]
    fewer = changed(deck([A | {"copies": 2}, B]))
    assert not fewer.files and fewer.notes[0].endswith(": C and A (1 of 3).")


def test_every_removed_card_is_named():
    print_(traits(60), only="cards")
    assert changed(traits(10)).notes[0].count("C0") == 50


def test_a_back_matters_only_when_it_is_printed():
    def back(fill):
        face = f'{{size: 63x88, boxes: [{{bleed: true, fill: "{fill}"}}]}}'
        write(f"format: 1\nfaces: {{card-back: {face}}}\n", "look.yaml")

    back("#111")
    print_(deck([A, B], header="theme: look.yaml"), only="cards")
    assert initials(changed(layout="duplex")) == "AB"
    assert not changed(layout="fold").files and not changed().files
    back("#222")
    assert initials(changed(deck([NEW_A, B], header="theme: look.yaml"))) == "D"
    assert initials(changed(split=True)) == "BD" and not changed(layout="duplex").files


@pytest.mark.parametrize(
    "paper",
    [
        {"sheet": "letter", "margin": 9, "bleed": 0},
        {"sheet": "a3", "landscape": True, "gap": 2, "marks": "lines", "blanks": True, "bleed": 5},
    ],
)
def test_paper_alone_changes_nothing(paper):
    print_(topics(2))
    assert not changed(**paper).files
    print_(**paper)
    assert not changed().files


@pytest.mark.parametrize(
    ("options", "said"), [({"size": "tarot"}, "70 × 120 mm"), ({"low_ink": True}, "low ink")]
)
def test_another_size_or_ink_is_a_change_and_is_explained(options, said):
    print_(deck([A, B]), only="cards")
    result = changed(**options)
    assert initials(result) == "AB" and said in result.notes[1]
    assert not changed(**options).files


@pytest.mark.parametrize(
    ("before", "after", "printed"),
    [
        ("rulesheet: a.md", "rulesheet: b.md", "the rules"),
        ("components: {tokens: 20}", "components: {tokens: 22}", "the tokens"),
        (
            "die: [red, blue, green, yellow, red, red]",
            "die: [blue, red, green, yellow, red, red]",
            "the die",
        ),
        ("components: {chips: 6}", "components: {chips: 7}", "the chips, the tokens and the pads"),
    ],
)
def test_other_parts_are_reprinted_too(run, before, after, printed):
    write("Play fair.", "a.md")
    write("Play well.", "b.md")
    own = "" if "rulesheet" in before else "\nrulesheet: a.md"
    print_(topics(2, before + own))
    assert f".pdf: {printed} on " in run("print", topics(2, after + own), "--changed").out
    assert not changed(sheet="letter").files


def test_a_changed_box_is_named():
    print_(deck([A, B]), only="cards,box")
    assert not changed(only="box", sheet="a3", bleed=5).files
    assert not any("--only box" in note for note in changed().notes)
    assert "--only box" in changed(deck([A, B, C])).notes[-1]
    assert changed(only="box").files and changed(only="box", thickness="sleeved").files


def test_a_second_set_of_cards_with_a_back_for_each(monkeypatch):
    usual = checking.drawer_of(deckkit.load(deck([A, B])))
    backs = {"X": "Charlie", "Y": "Delta"}

    def draw(context, progress):
        def side(words):
            return stencils.draw(context, "banner", {"heading": words, "subtitle": ""})

        kit = usual(context, progress)
        pieces = tuple(Piece(side(name), side(back), name) for name, back in backs.items())
        extra = [replace(kit.parts[0], name="quests", pieces=pieces)] if pieces else []
        return kit._replace(parts=(*kit.parts, *extra))

    real = checking.lay_out
    for module in (checking, print_pages, kit_looks):
        monkeypatch.setattr(module, "lay_out", lambda deck, _, *rest: real(deck, draw, *rest))
    print_(layout="duplex")
    backs["Y"] = "Echo"
    assert not changed().files
    result = changed(layout="duplex", bleed=4)
    assert initials(result) == "E" and result.notes == ["Take these out of the printed quests: Y."]
    backs.clear()
    assert "no longer has quests" in changed().notes[0]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format":1', '"format":2', "newer deckkit"),
        ("}}}", "", "damaged"),
        ('"names":["A",', '"names":[', "damaged"),
        ('"names":["A",', '"names":[7,', "damaged"),
        ('"names":["A",', '"names":["\\ud800",', "damaged"),
        ('"measures":[', '"measures":[-', "damaged"),
    ],
)
def test_an_unusable_record_is_refused_until_a_print_replaces_it(run, old, new, said):
    print_(deck([A, B]), only="cards")
    RECORD.write_text(RECORD.read_text().replace(old, new))
    result = run("print", "--changed")
    assert result.code == 1 and said in result.err and "without --changed" in result.err
    assert "record-replaced" in [problem.code for problem in print_(only="cards").problems]
    assert not changed().files


def test_a_failed_print_leaves_the_record_alone(run):
    print_(deck([A, B]))
    before = RECORD.read_bytes()
    deck([NEW_A, B])
    Path("build/test/test-a4-duplex-backs.pdf").mkdir()
    assert run("print", "--split").code == 1
    assert run("print", "--changed", "--sheet", "50x50").code == 1
    assert RECORD.read_bytes() == before and initials(changed()) == "D"


def test_each_of_several_decks_has_its_own_record(run):
    decks = [deck([A, B], name=f"{name}.yaml", id=name) for name in ("one", "two", "three")]
    run("print", *decks[:2])
    deck([NEW_A, B], name="two.yaml", id="two")
    found = json.loads(run("print", *decks, "--changed", "--format", "json").out)
    names = [Path(file).name for file in found["files"]]
    assert names == ["two-a4-changed-1.pdf", "three-a4.pdf"]
    assert [p["file"] for p in found["problems"] if p["code"] == "no-earlier-print"] == [
        "three.yaml"
    ]


def test_the_record_is_the_same_from_another_process_and_folder(folder):
    photo("red")
    print_(deck([A | {"art": "a.png"}, B]))
    Path("moved").mkdir()
    for name in ("deck.yaml", "a.png"):
        shutil.copy(name, "moved")
    command = [sys.executable, "-m", "deckkit", "print", "--out", folder / "moved/build"]
    subprocess.run(command, cwd="moved", env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    assert ("moved" / RECORD).read_bytes() == RECORD.read_bytes()


def test_options_that_do_not_go_with_changed(run):
    path = deck([A])
    assert run("print", "--changed", "--changed-since", path).code == 2
    with pytest.raises(ValueError, match="guide"):
        changed(only="guide")
    assert not Path("build").exists()


def test_a_stored_record():
    copy_stored()
    Path("build/stored-traits").mkdir(parents=True)
    shutil.copy("printed.json", Path("build/stored-traits") / RECORD.name)
    result = changed("traits.yaml")
    assert "no-earlier-print" not in [problem.code for problem in result.problems]
    assert any("GONE" in note for note in result.notes)


def test_a_print_without_backs_says_that_printed_backs_have_changed():
    photo("teal")
    cards = [{"word": "Alpha"}, {"word": "Bravo"}]
    header = "fields: [word]\nback: a.png"
    print_(deck(cards, "custom", header), layout="duplex")
    assert not any("have changed" in note for note in changed().notes)
    photo("orange")
    assert any("backs of the cards have changed" in note for note in changed().notes)
    assert initials(changed(layout="duplex")) == "AB"


def test_a_card_with_no_id_of_its_own_is_named_by_its_words():
    print_(deck([{"word": "Alpha"}, {"word": "Bravo"}], "custom", "fields: [word]"))
    (note,) = changed(deck([{"word": "Alpha"}], "custom", "fields: [word]")).notes[:1]
    assert note.startswith("Take these out")
    assert note.endswith(' "Bravo".')
