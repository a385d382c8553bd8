"""Decks with their own fields, and the markup and conditions that their themes use."""

import json
from pathlib import Path

import pytest
from support.decks import codes, deck, errors, only, write

import deckkit

FIELDS = "fields: {word: text, banned: {count: 2}, level: colour, hint: {optional: yes}}"
CARDS = [
    {"word": "Beach", "banned": ["sand", "sea, salt"], "level": "Green", "tags": "easy"},
    {"word": "*Echo*", "banned": "cave, shout", "level": "red", "hint": "007"},
]


def custom(cards=CARDS, boxes=None, header=FIELDS):
    if boxes:
        lines = "".join(f"      - {box}\n" for box in boxes)
        write(
            f"format: 1\nfaces:\n  custom-card:\n    size: 63x88\n    boxes:\n{lines}", "look.yaml"
        )
    return deck(cards, "custom", header + "\ntheme: look.yaml" * bool(boxes))


def test_it_prints_every_field_with_no_theme_of_its_own(printed):
    pdf = printed(custom(), "--layout", "duplex", "--blanks")
    assert codes("deck.yaml") == [] and list(pdf.bookmarks) == ["Start here", "Cards"]
    assert all(pdf.count(text) == 1 for text in ("Beach", "sea, salt", "*Echo*", "shout", "007"))
    assert pdf.pages[2].find("sand").top < pdf.pages[2].find("sea, salt").top


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"word": " "}, "empty-text"),
        ({"banned": ["one"]}, "bad-value"),
        ({"level": "mauve"}, "unknown-colour"),
        ({"hnit": "A"}, "unknown-key"),
        ({"word": ["a", "b"]}, "needs-quotes"),
        ({"banned": []}, "missing-field"),
    ],
)
def test_a_card_must_suit_the_fields(change, code):
    assert {problem.code for problem in errors(custom([CARDS[0] | change]))} == {code}


def test_the_fields_themselves_are_checked():
    assert [p.code for p in errors(custom(header=""))] == ["missing-key"]
    assert "reserved-key" in codes(custom(header="fields: [word, copies]"))
    assert "bad-value" in codes(custom(header="fields: {word: number}"))
    assert "unknown-key" in codes(deck([{"red": "A"}], header="fields: [word]"))


def test_conditions_follow_each_card(printed):
    boxes = [
        '{top: 0, height: 20, text: "{word} {banned}"}',
        '{when: hint, top: 20, height: 9, text: "Hint {hint}"}',
        '{when: level = red, top: 30, height: 9, text: "Hard {name}"}',
        "{when: tags = easy, top: 40, height: 9, text: Gentle}",
        "{when: word != beach, top: 50, height: 9, text: Dry}",
    ]
    cards = [*CARDS, CARDS[0] | {"word": "Cliff", "tags": "other"}]
    text = printed(custom(cards, boxes), "--only", "cards").text
    assert [text.count(word) for word in ("Hint 007", "Hard Red", "Gentle", "Dry")] == [1, 1, 1, 2]


def test_a_field_that_the_theme_leaves_out_gets_a_warning():
    assert "hint" in only(custom(boxes=['{text: "{word} {banned}"}']), "not-printed").message
    assert (
        only(custom(boxes=["{when: hnt, fill: ink}"]), "unknown-name").hint == "did you mean hint?"
    )


def test_text_is_markup_only_where_a_box_opts_in(printed):
    text = r"**Two** *soft* :star: :red: 2 * 3 :nope: \*x\*"

    def made(markup):
        boxes = [f'{{text: "{{word}}", font: regular, markup: {markup}}}']
        return printed(custom([{"word": text}], boxes, "fields: [word]"), "--only", "cards")

    assert made("no").count(text) == 1
    pdf = made("yes")
    assert pdf.count("Two soft 2 * 3 :nope: *x*") == 1
    assert b"+Inter-Bold" in pdf.bytes and b"+Inter-Italic" in pdf.bytes
    assert (209, 67, 31) in {colour for _, colour in pdf.pages[0].picture().getcolors(99_999)}


def test_it_exports_but_has_no_referee(run):
    assert run("export", custom()).code == 0 and "Cards by field" in run("stats").out
    game = json.loads(Path("build/test/test.json").read_bytes())
    assert game["cards"][1]["texts"]["banned"] == "cave\nshout"
    for name in ("deck.yaml", "build/test/test.json"):
        result = run("play", name, "--players", "A,B,C")
        assert result.code == 1 and "no referee" in result.err


def test_a_spreadsheets_headings_become_fields(run):
    write(
        "My game,,,,,\nWord,Banned 1,Banned 2,Colour,Hint,Qty\n"
        "Beach,sand,sea,green,,2\nEcho,cave,007,red,Hi,\n",
        "a.csv",
    )
    assert run("import", "a.csv", "--game", "custom", "--out", "a.yaml").code == 0
    loaded = deckkit.load("a.yaml")
    assert {key: field[:2] for key, field in loaded.fields.items()} == {
        "word": ("text", False),
        "banned": ("list", False),
        "colour": ("colour", False),
        "hint": ("text", True),
    }
    assert [(card.texts["banned"], card.copies) for card in loaded.cards] == [
        ("sand\nsea", 2),
        ("cave\n007", 1),
    ]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_it_goes_through_a_spreadsheet_unchanged(run, kind):
    before = deckkit.load(custom())
    run("export", "--to", kind)
    assert run("import", f"build/test/test.{kind}", "--out", "deck.yaml", "--update").code == 0
    assert deckkit.load("deck.yaml") == before


def test_an_expansion_has_its_bases_fields(run, printed):
    custom()
    assert run("new", "more", "--extends", "deck.yaml").code == 0
    assert printed("more.yaml").count("Item 2") == 1
