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
    assert "unknown-icon" not in codes("deck.yaml")
    pdf = made("yes")
    assert ":nope:" in only("deck.yaml", "unknown-icon").message
    assert pdf.count("Two soft 2 * 3 :nope: *x*") == 1
    assert b"+Inter-Bold" in pdf.bytes and b"+Inter-Italic" in pdf.bytes
    assert (209, 67, 31) in {colour for _, colour in pdf.pages[0].picture().getcolors(99_999)}


def test_a_time_or_an_escaped_colon_is_no_slip_for_an_icon():
    cards = [{"word": r"12:30:45 a:b:c \:stra: :star::red:"}, {"word": "**:stra:**"}]
    path = custom(cards, ['{text: "{word}", markup: yes}'], "fields: [word]")
    warning = only(path, "unknown-icon")
    assert warning.line == 9 and "did you mean star?" in warning.hint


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


def imported(run, table, *options):
    result = run("import", write(table, "a.csv"), "--game", "custom", "--out", "a.yaml", *options)
    assert result.code == 0, result.err
    return deckkit.load("a.yaml")


@pytest.mark.parametrize(
    ("headings", "keys"),
    [
        ("Мой 1,Мой 2,Пример 1,Пример 2,Слово", ["слово", "мой", "пример"]),
        ("禁止１,禁止２,ヒント1,ヒント2,単語", ["単語", "禁止", "ヒント"]),
        ("ممنوع ٣,ممنوع ٤,مثال 1,مثال 2,كلمة", ["كلمة", "ممنوع", "مثال"]),
        ("मना 1,मना 2,मीना 1,मीना 2,शब्द", ["शब्द", "मना", "मीना"]),
        ("🚫 1,🚫 2,✅ 1,✅ 2,Lines", ["card_lines", "column_a", "column_c"]),
        ("Año 1,Año 2,Ano,Ano,Größe", ["grosse", "ano", "ano_c"]),
        (",".join(f"{'x' * 30}{end}" for end in ("a1", "a2", "b1", "b2", "")), None),
    ],
    ids=range(7),
)
def test_headings_in_any_script_stay_apart_and_update_in_place(run, headings, keys):
    table = f"{headings}\na,b,c,d,Beach\n"
    first = imported(run, table)
    assert list(first.cards[0].texts.values()) == ["Beach", "a\nb", "c\nd"]
    assert keys in (None, list(first.fields))
    assert imported(run, table, "--update") == first
    run("export", "a.yaml", "--to", "csv")
    assert run("import", "build/a/a.csv", "--out", "a.yaml", "--update").code == 0
    assert deckkit.load("a.yaml") == first


def test_a_theme_names_fields_in_any_script(printed):
    boxes = ['{when: शब्द, top: 40, text: "{शब्द}"}', '{each: мой, boxes: [{text: "{item}"}]}']
    path = custom([{"शब्द": "Beach", "Мой": "sand"}], boxes, "fields: {शब्द: text, Мой: list}")
    assert codes(path) == [] and printed(path, "--only", "cards").count("Beach") == 1


def test_an_update_that_lacks_a_field_is_refused(run):
    before = custom().read_bytes()
    table = write("Word,Other,Level\nA,b,red\n", "a.csv")
    result = run("import", table, "--out", "deck.yaml", "--update")
    assert result.code == 1 and "no column holds banned" in result.err
    assert Path("deck.yaml").read_bytes() == before


@pytest.mark.parametrize("heading", ["Farbe", "Stufe"])
def test_colours_are_known_in_other_languages(run, heading):
    table = f"Wort,{heading}\nRot,grün\nBlau,Lila\n"
    for options in (("--language", "de"), ("--update",)):
        loaded = imported(run, table, *options)
        assert [field.kind for field in loaded.fields.values()] == ["text", "colour"]
        assert [card.texts[heading.lower()] for card in loaded.cards] == ["green", "purple"]
    said = run("import", "a.csv", "--game", "custom", "--out", "b.yaml").err
    assert ("is taken for each card's colour" in said) == (heading == "Stufe")
