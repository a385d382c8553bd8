"""An import says what it understood, and each guess has an option that overrides it."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.decks import write
from xlsxwriter import Workbook

import deckkit

OUT = Path("out.yaml")


def texts(deck):
    return [text for card in deck.cards for text in card.texts.values()]


def fields(deck):
    return [card.fields for card in deck.cards]


def test_the_reading_is_shown_and_is_data(attempt):
    table = "Our cards\n\nText;Qty;By\nCafé;2;Jo\n'=1;;Al\n"
    result = attempt(table)
    assert result.out.splitlines()[1:10] == [
        '  encoding   UTF-8, as in "Café"  (--encoding)',
        "  separator  semicolon  (--separator)",
        '  headings   row 3, "Text, Qty, By"  (--no-header or --header-row)',
        '  column A   "Text": the texts',
        """  column B   "Qty": the cards' copies  (rename the column)""",
        '  column C   "By": kept under meta, and not printed  (--column)',
        "  colours    2 texts with none, shared among red, blue, green and yellow"
        "  (a column headed colour)",
        "  changed    a spreadsheet's marks for plain text were dropped, in 1 text:"
        """ "'=1" became "=1"  (--as-typed)""",
        "  cards      2 rows became 3 cards, counting copies (2 different)",
    ]
    assert result.out.endswith("\ndeckkit print out.yaml\n")
    reading = deckkit.import_deck("in.csv", "b.yaml", game="traits", dry_run=True).reading
    assert (reading.encoding, reading.separator, reading.heading_row) == ("utf-8", ";", 3)
    assert (reading.rows, reading.cards, reading.columns[1].heading) == (2, 3, "Qty")
    assert all(finding.text in result.out for finding in reading.findings)


def test_a_dry_run_and_a_strict_failure_write_nothing(attempt, folder):
    clean = "".join(f"Trait {n:03}\n" for n in range(80))
    dry = attempt(clean, "--dry-run")
    assert dry.code == 0 and "would have 80 cards" in dry.out
    for faulty in (clean + "trait 001\n", clean + "Long words " * 150):
        assert attempt(faulty, "--strict").code == 1
        with pytest.raises(deckkit.DeckError, match="--strict"):
            deckkit.import_deck("in.csv", OUT, game="traits", strict=True)
    assert [path.name for path in folder.iterdir()] == ["in.csv"]
    assert attempt(clean, "--strict").code == 0 and OUT.exists()


@pytest.mark.parametrize(
    ("content", "options", "wanted"),
    [
        ('adjective,like\nCalm,"quiet, still"\nBold,"brave, keen"\n', "--column 1", "Calm|Bold"),
        ("Paris, France\nRome, Italy\n", "--separator , --column 2 --no-header", "France|Italy"),
        ("a,b\nc,d\n", "--separator none", "a,b|c,d"),
        ("C\tx\nD\ty\n", "--separator tab --column A", "C|D"),
        ("Text,Note\nWord,Rank\nA,1\n", "--header-row 2", "A"),
        ("# Ours\n1. A\n2. B\n", "--as-typed", "# Ours|1. A|2. B"),
        ("Čte knihy\n".encode("cp1250"), "--encoding windows-1250", "Čte knihy"),
        ("Şarkı söyler\n".encode("cp1254"), "--language tr", "Şarkı söyler"),
        ("Cafés\n".encode("mac-roman"), "--encoding mac-roman", "Cafés"),
        ("SANTÉ\xa0!\nCafé\n".encode("cp1252"), "", "SANTÉ\xa0!|Café"),
        ("text,set\nA,One\nB,two\nC,Three\n", "--where set=TWO --where Set=three", "B|C"),
        ("Idea,Ok,tags\nA,y,x\nB,n,x\nC,y,w;x\nD,y,z\n", "--where ok=y --where tags=x", "A|C"),
    ],
)
def test_an_option_overrides_a_guess(imported, content, options, wanted):
    assert texts(imported(content, *options.split())) == wanted.split("|")


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ("--where set", 2, "status=done"),
        ("--where kind=x", 1, 'nothing in a column "kind"'),
        ("--where set=x", 1, 'values there are "One"'),
        ("--separator ab", 2, "one character"),
        ("--encoding rot13", 2, "utf-8"),
        ("--encoding ascii", 1, "in.csv:2:4"),
        ("--header-row 9", 1, "nothing in row 9"),
    ],
)
def test_a_wrong_option_is_named(attempt, options, code, words):
    result = attempt("text,set\nCafé,One\n", *options.split())
    assert result.code == code and words in result.err and not OUT.exists()


def test_a_guessed_code_page_is_a_warning_with_a_sample(attempt):
    result = attempt("Čte knihy\n".encode("cp1250"))
    assert (
        'Windows-1252, as in "Ète" [guessed-encoding]' in result.err and "--encoding" in result.err
    )


@pytest.mark.parametrize(
    "lines",
    [
        ["5 - 10 years old", "11 - 17 years old"],
        ["1 - 2 players", "2 - 4 players", "3 - 6 players"],
        ["1. Mai", "3. Oktober"],
        ["2001: A Space Odyssey", "1917: The Movie"],
        ["2001: A", "2002: B", "2003: C"],
        ["1.5 litres", "2.5 litres"],
        ["-ing words", "-ism words"],
        ["*NSYNC", "*sigh*"],
        ["Salt: a history", "Cod: a biography"],
    ],
)
def test_only_a_count_or_a_bullet_and_a_space_is_a_marker(imported, lines):
    assert texts(imported("\n".join(lines), name="in.txt")) == lines


@pytest.mark.parametrize(
    "markers", ["1. |2. |4. |5. ", "a) |b) |c) |d) ", "1)|2)|1)|2)", "1 - |2 - |3 - |4 - "]
)
def test_markers_are_dropped_and_said(attempt, markers):
    result = attempt(
        "".join(f"{m}{word}\n" for m, word in zip(markers.split("|"), "WXYZ", strict=True))
    )
    assert texts(deckkit.load(OUT)) == [*"WXYZ"] and 'in 4 texts: "' in result.out


def test_repeats_can_be_kept_as_copies(imported):
    deck = imported("name,qty\nOre,\nGem,\nOre,2\nOre,\n", "--keep-repeats", game="custom")
    assert [(card.texts["name"], card.copies) for card in deck.cards] == [("Ore", 4), ("Gem", 1)]
    assert texts(imported("A\nA\nA\nB\nC\n", "--keep-repeats", game="topics")) == [*"AAABC"]


@pytest.mark.parametrize("text", ["One\\ntwo", "One<br>two", "Salt &amp; oil"])
def test_typed_markup_is_warned_of(attempt, text):
    assert "typed-markup" in attempt(text).err and texts(deckkit.load(OUT)) == [text]


CARDS = {
    "no headings": (
        "Who wrote it?,Nobody\nHow many legs?,8\n",
        [
            {"text": "Who wrote it?", "column_b": "Nobody"},
            {"text": "How many legs?", "column_b": "8"},
        ],
    ),
    "two rows of headings": (
        "Details,Values,\nName,Cost,Rule\nFox,1,Run\n",
        [{"name": "Fox", "cost": "1", "rule": "Run"}],
    ),
    "amount": (
        "Name,Amount\nMine,5\nTax,0\n",
        [{"name": "Mine", "amount": "5"}, {"name": "Tax", "amount": "0"}],
    ),
    "one item": (
        'q,answer 1,answer 2\nOdd?,1,3\nCity?,"Washington, D.C.",\n',
        [{"q": "Odd?", "answer": ["1", "3"]}, {"q": "City?", "answer": ["Washington, D.C."]}],
    ),
    "verses": (
        'name,poem\nA,"a\nb"\nB,"c\n\nd"\n',
        [{"name": "A", "poem": "a\nb"}, {"name": "B", "poem": "c\n\nd"}],
    ),
    "json list": (
        '[{"q":"Sky?","choices":["blue","red"]}]',
        [{"q": "Sky?", "choices": ["blue", "red"]}],
    ),
    "nested": ('[{"name":"Fox","stats":{"hp":3}}]', [{"name": "Fox", "stats_hp": "3"}]),
    "coded keys": ('{"a":"Birds","b":"Boats"}', [{"text": "Birds"}, {"text": "Boats"}]),
    "word keys": (
        '{"Tea":["cup","hot"],"Snow":["cold","white"]}',
        [{"name": "Tea", "items": ["cup", "hot"]}, {"name": "Snow", "items": ["cold", "white"]}],
    ),
    "records": (
        '{"Fox":{"cost":1},"Owl":{"cost":2}}',
        [{"name": "Fox", "cost": "1"}, {"name": "Owl", "cost": "2"}],
    ),
    "columns": (
        '{"word":["Tea","Snow"],"hint":["hot","cold"]}',
        [{"word": "Tea", "hint": "hot"}, {"word": "Snow", "hint": "cold"}],
    ),
    "yaml block": (
        "name: Small set\nwords: |\n  apple boat\n  cat\n",
        [{"text": "apple boat"}, {"text": "cat"}],
    ),
    "yaml records": ("- name: No\n  cost: 007\n", [{"name": "No", "cost": "007"}]),
    "yaml under a name": ("title: Ours\nwords:\n  - A\n  - B\n", [{"text": "A"}, {"text": "B"}]),
}


@pytest.mark.parametrize("name", CARDS)
def test_cards_with_their_own_fields(imported, name):
    content, wanted = CARDS[name]
    assert fields(imported(content, game="custom", name="in.txt")) == wanted


@pytest.mark.parametrize(
    ("content", "options", "wanted"),
    [
        ('{"a":"Birds","b":"Boats"}', "", "Birds Boats"),
        ('{"Brave":{"colour":"red"},"Shy":{"colour":"blue"}}', "", "Brave Shy"),
        ('{"text":["A","B"],"colour":["red","blue"]}', "", "A B"),
        ('{"cats":["A","B"],"dogs":["C"]}', "--column items", "A B C"),
        ('{"cards":{"c1":{"text":"A"},"c2":{"text":"B"}},"by":"Jo"}', "", "A B"),
    ],
)
def test_objects_of_texts(imported, content, options, wanted):
    assert texts(imported(content, *options.split())) == wanted.split()


def test_what_is_left_out_of_a_data_file_is_named(attempt):
    result = attempt(json.dumps({"about": "Ours", "cards": ["A"], "spare": ["B"]}))
    assert '"about: Ours" and "spare"' in result.out


@pytest.mark.parametrize("table", ["Cat,Dog\nOwl,Bat\n", "Who?,Jo\nWhy?,Fun\n"])
def test_doubtful_headings_are_warned_of_with_both_options(attempt, table):
    assert (
        "--header if that row holds headings, or --no-header" in attempt(table, game="custom").err
    )


def test_count_is_copies_and_says_so_unless_it_is_picked(attempt, imported):
    table = "Name,Count\nMine,5\n"
    assert """"Count": the cards' copies""" in attempt(table, game="custom").out
    assert deckkit.load(OUT).card_count == 5
    picked = imported(table, "--column", "name", "--column", "count", game="custom")
    assert fields(picked) == [{"name": "Mine", "count": "5"}]


def test_any_column_called_colour_makes_a_valid_deck(imported):
    deck = imported("name,color\nFox,#CC5500\nAnt,#c50\nElk,#e80\nOwl,Night Sky\n", game="custom")
    hexes = [deck.colours[card.texts["colour"].lower()].hex for card in deck.cards]
    assert hexes[:3] == ["#cc5500", "#cc5500", "#ee8800"] and len(set(hexes)) == 3
    deck = imported("name,colour\nFox,red & white\n", game="custom")
    assert fields(deck) == [{"name": "Fox", "card_colour": "red & white"}]


def test_too_many_fields_are_refused_before_writing(attempt):
    names = ",".join(a + b for a in "bcdfg" for b in "qrstvwx")
    result = attempt(f"{names}\n{names.upper()}\n", game="custom")
    assert result.code == 1 and "35 fields, over the limit of 32" in result.err and not OUT.exists()


@pytest.mark.parametrize(
    "table",
    [
        "Kind,Name\nitem,Rope\nitem,Lamp\n",
        "Cost,Thing\n3,Rope\n,Lamp\n",
        "Rank,Thing\n1,Rope\n2,Lamp\n",
    ],
)
def test_a_card_is_headed_by_what_tells_it_apart(imported, table):
    deck = imported(table, game="custom")
    assert [card.texts[next(iter(deck.fields))] for card in deck.cards] == ["Rope", "Lamp"]
    assert deckkit.validate(OUT) == []


def filled(*fills):
    file = io.BytesIO()
    with Workbook(file) as book:
        sheet = book.add_worksheet()
        for row, fill in enumerate(fills):
            sheet.write(row, 1, f"Trait {row}", book.add_format({"bg_color": fill}))
    return file.getvalue()


def test_a_few_fills_are_the_cards_colours(attempt, imported):
    book = filled("#F4CCCC", "#9900FF", "#FF0000", "#CFE2F3")
    assert [next(iter(c.texts)) for c in imported(book).cards] == ["red", "purple", "red", "blue"]
    assert [c.texts["colour"] for c in imported(book, game="custom").cards][:2] == ["red", "purple"]
    dealt = ["red", "blue", "green", "yellow"]
    assert [next(iter(c.texts)) for c in imported(book, "--as-typed").cards] == dealt
    stripes = attempt(filled("#CFE2F3", "#9FC5E8", "#CFE2F3", "#9FC5E8"), "--force")
    assert "not taken for colours" in stripes.out
    assert [next(iter(card.texts)) for card in deckkit.load(OUT).cards] == dealt


def test_text_that_is_piped_in_or_in_an_open_file():
    command = [sys.executable, "-m", "deckkit", "import", "-", "--game", "traits", "--out", OUT]
    subprocess.run(
        command, input="Café\tred\nTall\tblue\n".encode(), check=True, capture_output=True
    )
    assert [card.texts for card in deckkit.load(OUT).cards] == [{"red": "Café"}, {"blue": "Tall"}]
    assert "source" not in OUT.read_text("utf-8")
    deckkit.import_deck(io.StringIO("Zoë\n"), OUT, update=True)
    assert texts(deckkit.load(OUT)) == ["Zoë"]


def test_a_theme_is_named_from_the_new_decks_folder():
    theme, words = write("format: 1\n", "looks/a.yaml"), write("A\n", "in.txt")
    deckkit.import_deck(words, "decks/a.yaml", game="traits", theme=theme)
    assert re.search(r"theme: .*\.\./looks/a.yaml", Path("decks/a.yaml").read_text())
    assert deckkit.load("decks/a.yaml").cards


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('Question\tAnswer\n"To be\tHamlet\nAn LP?\t12"\nSky?\tUp\n', "quote marks join"),
        ("Name,Option 1,Option 2,Option 3\nBig?,Ant,,Whale\nRed?,a,b,c\n", "row 2 has a gap"),
        ('{"white":["A","B"],"black":[{"text":"C"},{"text":"D"}]}', "--sheet"),
    ],
)
def test_what_may_be_misread_is_never_silent(attempt, content, words):
    result = attempt(content, "--strict", game="custom")
    assert result.code == 1 and words in result.err
