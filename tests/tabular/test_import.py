"""Importing text files, dealing their rows into cards, and writing the deck."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.decks import COLOURS, write

import deckkit
from deckkit import games
from deckkit.deck.reader import read_deck

OUT = Path("out.yaml")
CLEAN = 'text,colour,copies\nCafé owner,red,2\n"Tall, dark",blue,\n007,green,1\nBrave,yellow,0\n'
WORDS = ["Fruit", "Café", "Salt, pepper and oil", '12" records', "007", "No"]


def texts(deck):
    return [text for card in deck.cards for text in card.texts.values()]


def numbered(count):
    return "".join(f"Thing {n}\n" for n in range(count))


def test_the_deck_is_tidy_and_named_after_its_file(run):
    write(CLEAN, "in.csv")
    result = run("import", "in.csv", "--game", "traits", "--out", "decks/Zoë's café_2.yaml")
    assert "4 cards" in result.out and "ready to print" in result.out
    assert Path("decks/Zoë's café_2.yaml").read_text("utf-8") == (
        "format: 1\ngame: traits\nid: zoes-cafe-2\ntitle: Zoë's Café 2\n"
        'source:\n  file: "../in.csv"\ncards:\n'
        "  - red: Café owner\n    copies: 2\n  - blue: Tall, dark\n"
        '  - green: "007"\n  - yellow: Brave\n    copies: 0\n'
    )


def separated(mark):
    return CLEAN.replace(",", mark).replace(f'"Tall{mark} dark"', "Tall, dark")


SAME_TABLE = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16": separated("\t").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "sep-line": "sep=;\n" + separated(";"),
    "title": "My cards, second draft\n\n" + CLEAN,
    "padded-title": "Traits,,\nAuthor,Jo,\n,,\n" + CLEAN,
    "blank-rows": CLEAN.replace("\n", "\n\n,,\n"),
    "headings": CLEAN.replace("text,colour,copies", " Card Text ,Color,Qty").replace("red", "RED"),
    "trailing-commas": CLEAN.replace("\n", ",,\n"),
    "empty-first-column": "," + CLEAN.replace("\n", "\n,"),
    "spaces": CLEAN.replace(",", ", ").replace(",  dark", ", dark"),
    "repeated-header": CLEAN.replace("007", "text,colour,copies\n007"),
    "total": CLEAN + "Total,,4\n",
    "full-width": CLEAN.replace("red,2", "ｒｅｄ,２"),
    "forced-text": CLEAN.replace("007", '="007"').replace(",2", ",2.0"),
    "markdown": "| text | colour | copies |\n|---|---|---|\n"
    + "".join(f"| {line} |\n" for line in separated("|").splitlines()[1:]),
    "fenced": f"```csv\n{CLEAN}```\n",
    "json": '[{"text": "Café owner", "color": "red", "copies": 2}, {"text": "Tall, dark",'
    '"color": "blue"}, {"text": "007", "color": "green"},'
    '{"text": "Brave", "color": "yellow", "copies": 0}]',
    "by-colour": 'red,blue,green,yellow,qty\nCafé owner,,,,2\n,"Tall, dark",007\n,,,Brave,0',
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_a_table_as_people_save_it(imported, name):
    assert imported(SAME_TABLE[name]) == imported(CLEAN)


SAME_LIST = {
    "plain": "\n".join(WORDS),
    "heading": "Topics\n" + "\n".join(WORDS),
    "title-and-heading": "Party list\n\nText\n" + "\n".join(WORDS),
    "excel": 'Fruit\r\nCafé\r\n"Salt, pepper and oil"\r\n"12"" records"\r\n007\r\nNo\r\n',
    "padded": 'Fruit,,\nCafé,,\n"Salt, pepper and oil",,\n,,\n"12"" records",,\n007,,\nNo,,\n',
    "second-column": ',Fruit\n,Café\n,"Salt, pepper and oil"\n,"12"" records"\n,007\n,No\n',
    "trailing-commas": ",\n".join(WORDS),
    "dashes": "# Party\n\n" + "".join(f"- {word}\n" for word in WORDS),
    "word-bullets": "Ideas:\n" + "".join(f"•\t{word}\n" for word in WORDS),
    "numbered": "".join(f"{n}. {word}\n" for n, word in enumerate(WORDS, 1)),
    "word-numbered": "".join(f"{n})\t{word}\n" for n, word in enumerate(WORDS, 1)),
    "indented": "".join(f"\t{word}\xa0\n\n" for word in WORDS),
    "one-line": 'Fruit, Café, "Salt, pepper and oil", 12" records, 007, No',
    "json": json.dumps(WORDS),
    "named-json": json.dumps({"description": "Ours", "words": WORDS}, indent=2),
    "fenced-json": f"```json\n{json.dumps(WORDS, indent=1)}\n```\n",
    "json-lines": "\n".join(json.dumps({"word": word}) for word in WORDS),
}


@pytest.mark.parametrize("name", SAME_LIST)
@pytest.mark.parametrize("file", ["in.txt", "in.csv"])
def test_a_list_as_people_type_it(imported, name, file):
    assert texts(imported(SAME_LIST[name], name=file)) == WORDS


@pytest.mark.parametrize(
    "lines",
    [
        ['"Big" things', '"Unclosed', "Pears"],
        ['"', "Pears", "Plums"],
        ["Red, white and blue", "Pears", "Plums"],
        ["Red, green, blue", "Pears", "Plums"],
        ["Paris, France", "Rome, Italy", "Oslo, Norway"],
        ["1,000 cuts", "20,000 leagues"],
        ["Red", "Blue", "Green"],
        ["Email", "Phone", "Text", "Fax"],
        ["[blank] wins", "{{7*7}}", "#1 fan", "# of legs"],
        ["1. FC Köln", "-5 degrees", "*NSYNC", "'Tis", "=1+1"],
    ],
)
def test_every_line_of_a_list_is_a_text(imported, lines):
    assert texts(imported("\n".join(lines))) == lines


def test_quotes_in_a_table(imported):
    deck = imported('text,colour\n"Two\r\nlines",red\n"Big" things,red\n"Open,red\n"A, B",red\n')
    assert texts(deck) == ["Two\nlines", '"Big" things', '"Open', "A, B"]


@pytest.mark.parametrize(
    "cells",
    [
        ["quiet, still, cool", "brave, daring, keen"],
        ["quiet;still;cool", "brave;daring;keen"],
        ["quiet|still", "brave|daring"],
        ['"quiet", still', "'tis\nbrave, daring,\nkeen"],
    ],
)
def test_a_valid_csv_file_is_a_table_whatever_its_cells_hold(imported, cells):
    with Path("made.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("adjective", "like"), ("Calm", cells[0]), ("Bold", cells[1])])
    deck = imported(Path("made.csv").read_bytes(), "--column", "adjective")
    assert texts(deck) == ["Calm", "Bold"]
    assert [card.meta["like"] for card in deck.cards] == cells


def test_a_run_of_quote_marks_is_read(attempt):
    """Given these 600 quote marks, csv.Sniffer's patterns take five minutes."""
    result = attempt('text,colour\n"A",red\n' + '"' * 600 + "x,red\n")
    assert "2 cards" in result.out


def test_a_table_without_headings(imported):
    deck = imported("Orange,red\nTall,blue\nName,red\n")
    assert [c.texts for c in deck.cards] == [{"red": "Orange"}, {"blue": "Tall"}, {"red": "Name"}]


def test_an_id_is_no_count(imported):
    deck = imported("id,text,Qty\n50001,A,3\n,B,\n,C,0\n")
    assert deck.cards[0].id == "50001"
    assert [card.copies for card in deck.cards] == [3, 1, 0]


@pytest.mark.parametrize(
    ("content", "game", "words"),
    [
        ('Title\n\ntext,Qty\n"A\nB",3\n\nC,two\n', "traits", ['"two" in row 6, column B']),
        ("text,qty\nA,-1\nB,1.5\n", "traits", ["row 2", "row 3"]),
        ("Name,Description\nA,B\n", "traits", ['1 ("Name")', '2 ("Description")', "--column"]),
        ("Cats,Dogs\nOwls,Bats\n", "traits", ['1 ("Cats")', "--column 1"]),
        ("text,qty,copies\nA,1,2\n", "traits", ["both give a card's copies"]),
        ("text,colour\nA,red\nHello, world,red\n", "traits", ["row 3 has more cells"]),
        ("text,colour\nA,gren\n", "traits", ["row 2", "did you mean green?"]),
        ("text,colour\nA,#ff0000\n", "traits", ["cannot be the name of a colour"]),
        ("id,text\nA 1,A\n", "traits", ["row 2", "no spaces"]),
        ("id,text\nx,A\nX,B\n", "traits", ["row 2 and row 3"]),
        ("red,blue,go\nA,B,C\n", "traits", ["--game topics"]),
        ("red,blue\nA,B\n", "topics", ["no row has a go topic"]),
        ("red,blue,go\nA,,C\nD,E,F\n", "topics", ["row 2 has no blue topic"]),
        ("red,go,clockwise,anticlockwise\nA,B,C,D\n", "topics", ["either go, or both"]),
        ("red,blue,green,yellow,pink,go\nA,B,C,D,E,F\n", "topics", ["more than the 4"]),
        ("A\nB\n", "topics", ["2 topics cannot fill a card"]),
        ("", "traits", ["nothing in this file"]),
        ("text,colour\n", "traits", ["no texts"]),
        ('["A",\n"B",]', "traits", ["in.csv:2:", "not valid JSON"]),
        ('{"cats": ["A"], "dogs": ["B"]}', "traits", ['"cats" and "dogs"', "--sheet"]),
        ('{"cats": ["A"], "cats": ["B"]}', "traits", ["written twice"]),
        ('["\\ud83d"]', "traits", ["half of a character"]),
        ("%PDF-1.7\n", "traits", ["a PDF"]),
        ("<html><table>", "traits", ["web page"]),
        ("format: 1\ngame: traits\ncards:\n  - red: A\n", "traits", ["already a deck"]),
        (b"Cats\nCaf\x81s\n", "traits", ["in.csv", "UTF-8"]),
        ("Cats\nCafés\n".encode("mac-roman"), "traits", ["in.csv:2:3", "UTF-8"]),
        ("[" * 50_000 + "]" * 50_000, "traits", ["limit of 32"]),
        ("A\n" + "x" * 2001, "traits", ["row 2", "limit of 2,000"]),
        ("text,qty\nA,60000\nB,60000\n", "traits", ["row 3", "100,000 cards"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_names_its_cause_and_writes_nothing(attempt, content, game, words):
    result = attempt(content, game=game)
    assert result.code == 1 and not OUT.exists()
    assert [word for word in words if word not in result.err] == [], result.err


@pytest.mark.parametrize(("game", "row"), [("traits", 7), ("topics", 23)])
def test_reading_stops_at_the_first_text_that_no_deck_could_hold(attempt, monkeypatch, game, row):
    monkeypatch.setattr("deckkit.tabular.repeats.MOST_CARDS", 3)
    repeats = "Word 1\nWORD 1\nword  1\n"
    result = attempt(repeats + "".join(f"Word {n}\n" for n in range(1, 99)), game=game)
    assert result.code == 1 and f"at row {row} this file passes the limit of 3 cards" in result.err


def test_a_file_over_the_limit(attempt):
    assert "limit of 32 MB" in attempt(bytes(33 << 20)).err
    assert "limit of 1,000 columns" in attempt("a," * 700_000).err
    assert "limit of 600,000 rows" in attempt("a\n" * 3_000_000).err


def test_the_language_gives_the_encoding(imported):
    deck = imported("Кошки\nСобаки\n".encode("cp1251"), "--language", "ru")
    assert (texts(deck), deck.language) == (["Кошки", "Собаки"], "ru")


@pytest.mark.parametrize("column", [["german"], ["2", "--header"], ["B", "--header"]])
def test_picking_a_column_keeps_the_others(attempt, column):
    result = attempt("English,German\nDog,Hund\nCat,Katze\n", "--column", *column)
    deck = deckkit.load(OUT)
    assert (texts(deck), deck.cards[0].meta) == (["Hund", "Katze"], {"English": "Dog"})
    assert 'kept under meta: column 1 ("English")' in result.err


def test_several_columns_make_one_list(imported):
    deck = imported("Cats,Dogs\nOwls,\n", "--column", "1", "--column", "2")
    assert texts(deck) == ["Cats", "Dogs", "Owls"]


def test_colours_come_from_the_file(attempt, imported):
    deck = imported("text,colour\nA,Purple\nB,blue\nC,Rot\n")
    assert list(deck.colours) == ["blue", "purple", "rot"]
    assert deck.colours["rot"].hex == deckkit.load("who-fits").colours["red"].hex
    result = attempt("Red,Sea Foam,GO,Source\nA,B,C,Jo\n", "--force", game="topics")
    deck = deckkit.load(OUT)
    assert deck.cards[0].texts == {"red": "A", "sea_foam": "B", "go": "C"}
    assert len({colour.hex for colour in deck.colours.values()}) == 2 and "new-colour" in result.err


def test_an_empty_colour_column_is_reported(attempt):
    assert '"blue" is empty' in attempt("red,blue,go\nA,,B\n", game="topics").err


def test_a_topic_card_a_row(attempt):
    table = "Topic 1,Topic 2,Go,CW,Counter-clockwise\nA,B,C\nD,E,,F,G\nH\n"
    assert '1 text left over, on no card: "H"' in attempt(table, game="topics").err
    assert [card.texts for card in deckkit.load(OUT).cards] == [
        {"red": "A", "blue": "B", "go": "C"},
        {"red": "D", "blue": "E", "clockwise": "F", "anticlockwise": "G"},
    ]


def test_topics_keep_the_colours_that_they_name(imported):
    deck = imported("topic,colour,by\nA,go,Jo\nB,blue\nC,\nD,\nE,red\n", game="topics")
    (card,) = deck.cards
    assert card.texts == {"red": "E", "blue": "B", "green": "C", "yellow": "D", "go": "A"}
    assert card.meta == {"go": {"by": "Jo"}}


def test_repeats_are_merged_and_leftovers_kept(attempt):
    result = attempt(numbered(12) + "THING  3\nThings 3\n", game="topics")
    assert '"THING  3" in row 13 repeats row 4' in result.err
    assert "2 cards, and 3 texts left over" in result.out
    assert texts(deckkit.load(OUT)) == numbered(10).splitlines()
    assert OUT.read_text().endswith("  #   Thing 10\n  #   Thing 11\n  #   Things 3\n")


def test_a_merged_repeat_loses_nothing(imported):
    (card,) = imported("text,tags,note,by\nA,x,One,Jo\na,y,Two,Al\n").cards
    assert (card.tags, card.note) == (("x", "y"), "One; Two")
    assert sorted(card.meta.values()) == ["Al", "Jo"]


def dealt(facets, game):
    rows = [{"text": f"T{n}", "facet": facet} for n, facet in enumerate(facets)]
    deckkit.import_deck(write(json.dumps(rows), "in.json"), OUT, game=game, force=True)
    return read_deck(OUT, games.formats()).cards


@pytest.mark.usefixtures("unchecked")
@given(st.lists(st.sampled_from(["", "age", "hair", "job"]), min_size=1, max_size=40))
def test_traits_are_balanced_and_facets_spread(facets):
    cards = dealt(facets, "traits")
    assert [text for c in cards for text in c.texts.values()] == [
        f"T{n}" for n in range(len(facets))
    ]
    for group in (cards, *([c for c in cards if f in c.facets] for f in ("age", "hair", "job"))):
        counts = [sum(key in card.texts for card in group) for key in COLOURS]
        assert max(counts) - min(counts) <= 1


@pytest.mark.usefixtures("unchecked")
@given(st.permutations([*"abcd"] * 4 + [""] * 4))
def test_a_topic_card_has_no_facet_twice(facets):
    for card in dealt(facets, "topics"):
        assert len(card.texts) == 5
        assert max(Counter(meta["facet"] for meta in card.meta.values()).values()) == 1


def test_a_text_too_long_to_print_is_imported_and_reported(attempt):
    result = attempt("Short\n" + "Long words " * 150)
    assert result.code == 0 and "text-too-long" in result.err and "cannot be printed" in result.out
    assert len(read_deck(OUT, games.formats()).cards) == 2


def test_nothing_is_overwritten_unasked(attempt, run):
    write("mine", OUT)
    result = attempt(CLEAN)
    assert result.code == 1 and "--force" in result.err
    assert run("import", OUT, "--game", "traits", "--out", OUT, "--force").code == 1
    assert attempt(CLEAN, "--update").code == 1
    assert OUT.read_text() == "mine"


HEAD = "# Café\nformat: 1\ngame: traits\nid: mine\ntitle:  'Mine'  # ours\ncards:  # all\n"
TAIL = "\n# Ours\ncolours:\n  red: {name: Cherry}\n  pink:\n# The end"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_update_changes_only_the_cards(attempt, encoding, newline):
    def saved(cards):
        return (HEAD + cards + TAIL).replace("\n", newline).encode(encoding)

    OUT.write_bytes(saved("- red: Old\n# gone\n- pink: Kept\n  id: K1\n  # left over\n"))
    assert attempt("text,colour\nNéw,Cherry\nKept,\n", "--update").code == 0
    assert OUT.read_bytes() == saved("  - red: Néw\n  - pink: Kept\n    id: K1\n")
    assert "not one of the deck's colours" in attempt("text,colour\nA,blue\n", "--update").err
    assert attempt("Łódź\n", "--update").code == 0
    assert texts(deckkit.load(OUT)) == ["Łódź"]


@pytest.mark.parametrize("ending", ["", "\ncards:", "\ncards: []\n", "\ncards:\n- red: A\n...\n"])
def test_update_fills_a_deck_that_is_only_begun(attempt, ending):
    write("format: 1\ngame: traits\nid: a\ntitle: A" + ending, OUT)
    assert attempt("One\nTwo\n", "--update").code == 0
    assert texts(deckkit.load(OUT)) == ["One", "Two"]


@pytest.mark.parametrize("game", ["topics", "traits"])
def test_update_leaves_dealt_cards_alone(attempt, imported, game):
    before = imported(numbered(12), game=game).cards
    for _ in range(2):
        assert attempt("New\n" + numbered(12), "--update", game=game).code == 0
    assert [card for card in before if card not in deckkit.load(OUT).cards] == []
    assert OUT.read_text().count("New") == 1


def test_an_expansion_has_its_bases_colours(run):
    write(HEAD + "- red: Old\n" + TAIL, "base.yaml")
    write("One\nTwo\nThree\n", "in.txt")
    assert run("import", "in.txt", "--extends", "base.yaml", "--out", "more/x.yaml").code == 0
    deck = deckkit.load("more/x.yaml")
    assert (deck.base.id, [[*c.texts] for c in deck.cards]) == (
        "mine",
        [["red"], ["pink"], ["red"]],
    )
    wrong = run("import", "in.txt", "--extends", "who-fits", "--game", "topics", "--out", OUT)
    assert wrong.code == 1 and "--game traits" in wrong.err
    assert run("import", "in.txt", "--out", OUT).code == 2
