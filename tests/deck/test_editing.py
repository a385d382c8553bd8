"""`new`, and the commands that change a deck's own file."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from support.decks import codes, deck, errors, only, write

import deckkit
from deckkit.api.checking import read
from deckkit.api.editing import fix_deck

SLIPS = """\
# My deck, café edition
format: 1
game: traits
id: test
title: Movies: the game   # a comment
cards:
  - red: My #1 fan
  - blue: *NSYNC # the band
\t- green: Tabbed
  - yellow:Squashed

  - {red: Hello, world}
  - blue: [red]  # brackets
  - green:   'Left alone'"""
MENDED = """\
# My deck, café edition
format: 1
game: traits
id: test
title: "Movies: the game"   # a comment
cards:
  - red: "My #1 fan"
  - blue: "*NSYNC" # the band
  - green: Tabbed
  - yellow: Squashed

  - {red: "Hello, world"}
  - blue: "[red]"  # brackets
  - green:   'Left alone'"""
SAVED = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
SAVED += [("utf-16-be", "\n"), ("utf-8", "\r")]


@pytest.mark.parametrize(("encoding", "ending"), SAVED)
def test_fix_mends_the_traps_and_leaves_every_other_byte(run, encoding, ending):
    Path("deck.yaml").write_bytes(SLIPS.replace("\n", ending).encode(encoding))
    assert "Add --fix" in run("validate").out
    assert run("validate", "--fix").code == 0
    assert Path("deck.yaml").read_bytes() == MENDED.replace("\n", ending).encode(encoding)


@pytest.mark.parametrize(
    "cards",
    [
        "  - red: Cats blue: Dogs\n",
        "  - red: A\n      - B\n",
        "  - red: [a, b]\n",
        "  - gren: A\n",
        "  - red: Cats #reword this\n",
        "  - red: Cats: why #reword this\n",
        "  - red: Note: we are # 1\n",
        '  - red: "Room # 5" things\n',
        "  - red: A\n    note: #todo\n",
        "  - red: blue: Dogs\n",
        "  - red: Cats Blue: Dogs\n",
        "  - red:Cats blue:Dogs\n",
        "  - red::Cats\n",
        '  - red: "Yes"/"No"\n',
        '  - red: "The "best" one"\n',
        '  - red: "One\\nC:\\path"\n',
        '  - red: "Name\\tAge"\n',
        '  - red: "Big things”\n',
        "  - red: 'Big things\n",
        '  - red: "Rules,\n      one: two"\n',
        "  - red: Movies: the\n      sequels\n",
        "  - red: Tall and\n      my #1 fan\n",
        "  - red: I like\n    blue cheese\n",
        "  - red: Tall\n      – note: thin\n",
        "  - red: A\n    tags:\n      - 注意：小心\n",
        "  - red: &spare Cats\n",
        "  - red: !!int 3\n",
        "  - red: |\n",
        "  - red: > Folded text\n",
        "  - red: []\n",
        '  - red: ["Cats"]\n',
        "  - red: [a,b]\n",
        "  - red: [blank wins\n",
        "  - red: A\n    tags: - x\n",
        "  - red: A\n    tags: [x] y\n",
        "  - red: A\n    meta: source: me\n",
        "  - {red: A, tags: &mine [x]}\n  - blue: B\n    tags: *mien\n",
        "  - {red: A, copies 2}\n",
        "  - {red: A, tags: x, y}\n",
        "  - {red: Hello, world,}\n",
        "  - red: A, blue: B}\n",
        "  - red: A\n    meta:\n      a: b\n     copies: 2\n",
        "  - red: A\n    meta:\n      a: b\n\t\tcopies: 2\n",
        "  - red: Cats\x0bDogs\n",
        "  - red: Dad\x92s car\n",
        "  - red: A\n``` and that is all\n",
    ],
)
def test_fix_does_not_guess(run, cards):
    before = deck(cards).read_bytes()
    assert run("validate", "--fix").code == 1 and Path("deck.yaml").read_bytes() == before


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("  - red: 'Tis the season", '  - red: "\'Tis the season"'),
        ("  - red: 'It's good'", '  - red: "It\'s good"'),
        ('  - red: "Big things', '  - red: "Big things"'),
        ('  - red: "Big" things', "  - red: '\"Big\" things'"),
        ('  - red: "C:\\path"', "  - red: 'C:\\path'"),
        ("  - red: [blank] wins", '  - red: "[blank] wins"'),
        ("  - red: > 5 things", '  - red: "> 5 things"'),
        ("  - red: Why:", '  - red: "Why:"'),
        ("  • red: A", "  - red: A"),
        ("  - red：A", "  - red: A"),
        ("  -red: A", "  - red: A"),
        (" - red: A", "  - red: A"),
        ("  - red: A\n   copies: 2", "  - red: A\n    copies: 2"),
        ("  - red: A\n    copies 2", "  - red: A\n    copies: 2"),
        ("\t- red: A\n\t\ttags:\n\t\t\t- x", "  - red: A\n    tags:\n      - x"),
        ("  - red: A\x07", "  - red: A"),
        (
            "  - red: a: b\n    note: |\n      c\n      \td",
            '  - red: "a: b"\n    note: |\n      c\n      \td',
        ),
    ],
)
def test_fix_mends_what_can_mean_only_one_thing(typed, mended):
    cards = "  - blue: Before\n{}\n  - green: After\n"
    expected = deck(cards.format(mended)).read_bytes()
    fix_deck(path := deck(cards.format(typed)))
    assert path.read_bytes() == expected and not errors(path)


WORDS = [
    "amanhã",
    "irmã",
    "lã",
    "santé",
    "café",
    "hyvä",
    "på",
    "perù",
    "così",
    "gruß",
    "está",
    "zvýší",
    "öö",
    "við",
    "été",
    "kuş",
    "máš",
]
FRAMES = ["{}", "“{}”", "«{}»", "„{}“", "‚{}‘", "‘{}’", "{}…", "{}\xa0!", "{}®", "{}™", "{}°"]
FRAMES += ["{}—oh", "—{}", "l’{}", "{}’s", "{}…”"]
RIGHT_WORD = st.builds(
    lambda frame, case, word: frame.format(case(word)),
    st.sampled_from(FRAMES),
    st.sampled_from([str.lower, str.upper, str.capitalize]),
    st.sampled_from(WORDS),
)


@given(st.lists(st.lists(RIGHT_WORD, min_size=1, max_size=3).map(" ".join), min_size=1))
def test_fix_never_changes_a_deck_of_right_text(texts):
    path = deck("".join(f"  - red: {text}\n" for text in texts))
    before = path.read_bytes()
    assert not read(path).reading_problems
    assert fix_deck(path) == {} and path.read_bytes() == before


@given(st.data())
def test_a_second_fix_changes_nothing(data):
    text = SLIPS + "\n  - red: CafÃ©"
    for _ in range(data.draw(st.integers(0, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(st.text("\n\t :-#[]{}'\"&*", max_size=2)) + text[at + 1 :]
    fix_deck(path := write(text))
    once = path.read_bytes()
    assert fix_deck(path) == {} and path.read_bytes() == once


def test_pinned_ids_are_added_as_lines_and_survive_rewording(run):
    cards = (
        "  - red: One # first\n    tags:\n    - x\n\n  # a comment\n"
        "  - blue: >\n      Two\n\n      # too\n"
        "  - {green: Three}\n  - id: MINE\n    red: Four\n  - id:\n    red: Five\n  - yellow: Six"
    )
    path = deck(cards)
    before, text = deckkit.load(path), path.read_text()
    assert "Wrote 5 ids" in run("validate", "--pin-ids").out and deckkit.load(path) == before
    lost = [line for line in text.splitlines() if line not in path.read_text().splitlines()]
    assert lost == ["  - {green: Three}", "  - id:"]
    reworded = deckkit.load(write(path.read_text().replace("One", "Uno").replace("Six", "Sei")))
    assert [card.id for card in reworded.cards] == [card.id for card in before.cards]
    assert "Wrote 0 ids" in run("validate", "--pin-ids").out


def test_pinning_keeps_cards_that_build_on_each_other_linked(run):
    cards = "  - &one\n    red: One\n    tags: [x]\n  - &two {<<: *one, red: Two}\n"
    path = deck(cards + "  - <<: *two\n    red: Three\n  - &twin {red: Four}\n  - *twin\n")
    before = deckkit.load(path)
    assert "Wrote 3 ids" in run("validate", "--pin-ids").out and deckkit.load(path) == before
    changed = deckkit.load(write(path.read_text().replace("[x]", "[y]").replace("Four", "Five")))
    assert [card.tags for card in changed.cards[:3]] == [("y",)] * 3
    assert [card.texts["red"] for card in changed.cards[3:]] == ["Five"] * 2


def test_a_pinned_id_is_a_text_to_other_programs_too(run):
    # These words derive an id that is all digits.
    path = deck("  - red: Trait 39371\n")
    run("validate", "--pin-ids")
    (card,) = yaml.safe_load(path.read_text())["cards"]
    assert card["id"].isdigit()


def test_a_bundled_deck_is_never_changed(run):
    result = run("validate", "who-fits", "--pin-ids")
    assert result.code == 1 and "part of deckkit" in result.err
    assert run(*result.err.partition("to change: deckkit ")[2].splitlines()[0].split()).code == 0
    assert run("validate", "my-who-fits.yaml", "--pin-ids").code == 0


def test_keys_may_be_in_any_case_or_spelling():
    text = "format: 1\ngame: topics\nid: a\ntitle: A\ncolours: [red, blue]\nrules: {laps: 2}\n"
    text += "die: [red, red, blue, blue, clockwise, anticlockwise]\ncards:\n"
    text += "  - {red: B, blue: C, go: {clockwise: D, anticlockwise: E}, tags: x}\n"
    clean = deckkit.load(write(text))
    for word in ("title", "red", "laps", "go:", "tags", "cards", "topics"):
        text = text.replace(word, word.capitalize())
    assert (
        deckkit.load(write(text.replace("colours", "COLORS").replace("anti", "counter"))) == clean
    )
    assert "duplicate-key" in codes(deck("  - {red: A, Red: B}\n"))


def test_an_old_encoding_is_read_only_where_it_is_certain():
    path = deck([{"red": "Żółć, proszę"}, {"red": "Café"}], header="# language: pl")
    text = path.read_text("utf-8")
    path.write_bytes(text.encode("cp1250"))
    assert only(path, "encoding").line == 7
    path.write_bytes(text.replace("# ", "").encode("cp1250"))
    assert deckkit.load(path).cards[0].texts == {"red": "Żółć, proszę"}
    path.write_bytes(text.encode().replace("é".encode(), b"\xe9"))
    # One byte that is not UTF-8 makes it Windows-1252, in which the other accents are garbled.
    assert only(path, "encoding").line == 7


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--game", "traits", "--title", 'No: "really" #1'],
        ["--extends", "kitchen-table"],
        ["--extends", "on-holiday"],
        ["--extends", "who-fits"],
        ["--extends", "tall-tales"],
        ["--extends", "deck.yaml"],
        ["--game", "custom"],
    ],
)
def test_a_new_deck_validates_prints_and_suits_its_editors_schema(run, options):
    run("new", "--game", "traits")
    assert run("new", "sub/Été 84", *options).code == 0
    path = Path("sub/Été 84.yaml")
    assert set(codes(path)) <= {"too-few-cards"} and run("print", path).code == 0
    assert read(path).id == "ete-84"
    first, text = path.read_text("utf-8").split("\n", 1)
    schema = json.loads((path.parent / first.partition("$schema=")[2]).read_bytes())
    as_editors_read_it = yaml.safe_load(text + "    note: 1984\n")
    Draft202012Validator(schema).validate(as_editors_read_it)
    assert not Draft202012Validator(schema).is_valid(as_editors_read_it | {"titel": "A"})


@pytest.mark.parametrize("game", ["topics", "traits"])
def test_the_commented_settings_of_a_new_deck_work(run, game):
    run("new", "--game", game)
    text = Path("deck.yaml").read_text("utf-8")
    for key in ("authors", "catchphrase", "rules"):
        assert f"# {key}:" in text
        text = text.replace(f"# {key}:", f"{key}:")
    assert not errors(write(text))


def test_new_overwrites_nothing_unasked(run):
    path = write("mine")
    assert run("new").code == 1 and path.read_text() == "mine"
    assert run("new", "--force").code == 0 and not errors(path)


def test_fix_is_offered_only_for_the_files_that_it_edits(run):
    deck("  - red: The #1 fan\n", name="base.yaml", id="base")
    write("format: 1\npalette:\n  ink: #111111\n", "look.yaml")
    for header in ("extends: base.yaml", "theme: look.yaml"):
        result = run("validate", deck("  - red: Tall\n", header=header))
        assert header.split()[1] in result.out and "Add --fix" not in result.out
    both = run("validate", "base.yaml", deck("  - red: Tall\n", header="extends: base.yaml"))
    assert "Add --fix to have 1 of" in both.out
