"""A deck's file of answers: reading it, and what `stats` and `export` make of it."""

import json
from pathlib import Path

import pytest
from support.answers import NAMED, STORED, topic_card, with_answers
from support.decks import deck, errors, only, write

import deckkit

HEAD = "format: 1\nanswers:\n"
CAST = "format: 1\ncast: Cleopatra, Mozart = Amadeus\nanswers:\n"
TRAITS = [{"red": "Has a beard"}, {"red": "Alive today"}, {"blue": "Taller than you"}]


def exported(path, **options):
    return json.loads(deckkit.export_deck(path, **options).files[0].read_text("utf-8"))


def figures(run, *arguments):
    return json.loads(run("stats", *arguments, "--format", "json").out)["decks"][0]


def test_the_stored_forms():
    path = with_answers((STORED / "topic-answers.yaml").read_text(), [topic_card()])
    assert exported(path)["answers"] == {
        "Things to sit on": ["chair", ["sofa", "couch", "settee"], "stool"],
        "Fruit": ["apple", ["kiwi", "kiwi fruit"], "one, two"],
    }
    game = exported(with_answers((STORED / "trait-answers.yaml").read_text(), TRAITS, "traits"))
    assert game["cast"] == [["Father Christmas", "Santa Claus"], "Cleopatra"]
    assert game["answers"] == {"Has a beard": ["Father Christmas"], "Alive today": []}


@pytest.mark.parametrize(
    "line",
    [
        "Mum’s café: tea, sofa = couch, 1,000 buns",
        "mum's  CAFE: tea,sofa=couch,1,000 buns,",
        "Mum’s café: tea; sofa / couch; 1,000 buns",
        "Mum’s café: tea,\n    sofa = couch, 1,000 buns",
        "Mum’s café: |\n    tea\n    sofa = couch\n    1,000 buns",
        "Mum’s café: tea, sofa = couch, 1,000 buns # to do: more",
        "Mum’s café: [tea, sofa = couch, '1,000 buns']",
        "Mum’s café:\n  - tea\n  - sofa = couch\n  - 1,000 buns",
    ],
)
def test_answers_as_people_type_them(line):
    path = with_answers(f"{HEAD}  {line}\n  Birds:\n", [topic_card("Mum’s café")])
    assert exported(path)["answers"] == {"Mum’s café": ["tea", ["sofa", "couch"], "1,000 buns"]}


@pytest.mark.parametrize(
    ("text", "game", "code", "place", "cure"),
    [
        (f"{HEAD}  Thing to sit on: chair\n", "topics", "unused-answers", (3, 3), "Things to sit"),
        (f"{HEAD}  Hats: cap, beret, The Cap\n", "topics", "repeated-answer", (3, 21), "remove"),
        (f"{HEAD}  Hats: cap\n  Hats: fez\n", "topics", "duplicate-key", (4, 3), ""),
        (f"{HEAD}  Hats:\n    cap: 3\n", "topics", "bad-value", (4, 5), ""),
        (f"{HEAD}  Hats: {'cap ' * 60}\n", "topics", "over-limit", (3, 9), "commas"),
        (f"{HEAD}  Hats: {'a, ' * 1001}\n", "topics", "over-limit", (3, 9), "keep"),
        ("format: 1\nanwsers:\n  Hats: cap\n", "topics", "unknown-key", (2, 1), "answers"),
        ("Hats: cap\nBirds: owl\n", "topics", "missing-key", (1, 1), "format: 1\nanswers:"),
        (
            f"{HEAD}  Hats: cap fez beret bowler toque hood\n",
            "topics",
            "odd-answer",
            (3, 9),
            "commas",
        ),
        (f"{HEAD}  Hats:\n  - cap, fez, beret\n", "topics", "odd-answer", (4, 5), "line"),
        (f"{HEAD}  Hats: cap, fez, etc.\n", "topics", "odd-answer", (3, 19), "remove"),
        (
            f"{CAST}  Alive today: []\nabout_the_players: Alive today\n",
            "traits",
            "repeated-answer",
            (5, 20),
            "remove",
        ),
        (
            "format: 1\ncast: Tom W, Tom B\nanswers:\n  Alive today: Tom\n",
            "traits",
            "unknown-name",
            (4, 16),
            "Tom W or Tom B",
        ),
        ("format: 2\n", "topics", "newer-format", (1, 9), "upgrade"),
        ("cap, beret\n", "topics", "not-a-file-of-answers", (1, 1), "format: 1"),
        (CAST, "topics", "unknown-key", (2, 1), "remove"),
        (f"{HEAD}  Has a beard: Mozart\n", "traits", "missing-key", (1, 1), "cast:"),
        (
            f"{CAST}  Has a beard: Mozart, Cleopatar\n",
            "traits",
            "unknown-name",
            (4, 24),
            "Cleopatra",
        ),
        (f"{CAST}  Has a beard: nobody\n", "traits", "unknown-name", (4, 16), "[]"),
        (f"{CAST}  Has a beard: Mozart, Amadeus\n", "traits", "repeated-answer", (4, 24), "remove"),
    ],
)
def test_a_slip_gets_its_file_line_and_cure(text, game, code, place, cure):
    problem = only(with_answers(text, TRAITS if game == "traits" else [topic_card()], game), code)
    assert (problem.file, problem.line, problem.column) == ("answers.yaml", *place)
    assert problem.hint and cure in problem.hint


@pytest.mark.parametrize(
    ("topic", "answers"),
    [
        ("Weather: what’s outside?", "rain, sun"),
        ("Mia’s best toys", "rain, #1 doll"),
        ("#1 fans", "rain, sun"),
        ("Mia’s best toys", "rain, Star Map: the game"),
    ],
)
def test_the_cure_for_a_line_that_needs_quotes_works(topic, answers):
    line = f"  {topic}: {answers}"
    path = with_answers(f"{HEAD}{line}\n  Hats: cap\n", [topic_card(topic)])
    (problem,) = [each for each in deckkit.validate(path) if each.file == "answers.yaml"]
    assert (problem.code, problem.line) == ("needs-quotes", 3)
    write(
        Path("answers.yaml").read_text("utf-8").replace(line, problem.hint.split("\n")[-1]),
        "answers.yaml",
    )
    assert exported(path)["answers"] == {topic: answers.split(", "), "Hats": ["cap"]}


def test_emoji_may_be_left_off_unless_two_topics_then_read_alike():
    cards = [topic_card("Farm animals 🐄", "Like 🐄"), topic_card("Wheels", "Like 🚗")]
    path = with_answers(f"{HEAD}  Farm animals: cow\n  Like: bus\n  Like 🚗: van\n", cards)
    assert exported(path)["answers"] == {"Farm animals 🐄": ["cow"], "Like 🚗": ["van"]}
    assert only(path, "unused-answers").line == 4


def test_printing_does_not_read_it_and_all_that_does_refuses(run):
    path = with_answers("answers: [", [topic_card()])
    assert run("print", path, "--only", "cards").code == 0
    for command in ("validate", "stats", "export", "play --players A,B,C"):
        result = run(*command.split(), path)
        assert result.code == 1 and "answers.yaml:1:" in result.out + result.err
    Path("answers.yaml").unlink()
    assert run("print", path, "--only", "cards").code == 0
    assert only(path, "unreadable-file").line == 5


def test_it_must_be_in_the_decks_folder():
    path = deck([topic_card()], "topics", "answers: ../answers.yaml", name="in/deck.yaml")
    assert only(path, "outside-folder").line == 5


def test_it_is_not_taken_for_a_deck(run):
    with_answers(f"{HEAD}  Hats: cap\n", [topic_card()])
    assert run("validate", ".").code == 0
    assert "answers: answers.yaml" in only("answers.yaml", "not-a-deck").hint


def test_an_expansion_shares_the_cast_and_an_edition_has_no_answers(run):
    base = with_answers(f"{CAST}  Has a beard: []\n  No such card: []\n", TRAITS, "traits")
    write(
        "format: 1\ncast: Zeus\nanswers:\n  A god: Zeus\n  Has a beard: Zeus\n  Royal: Cleopatra\n",
        "more-answers.yaml",
    )
    header = f"extends: {base}\nanswers: more-answers.yaml"
    more = deck([{"red": "A god"}, {"red": "Royal"}], "traits", header, "more.yaml", "more")
    assert "unused-answers" not in [problem.code for problem in deckkit.validate(more)]
    together = exported(base, with_=more)["answers"]
    assert together == {"Has a beard": ["Zeus"], "A god": ["Zeus"], "Royal": ["Cleopatra"]}
    assert run("new", "fr.yaml", "--edition", base, "--language", "fr").code == 0
    assert not errors("fr.yaml") and "answers" not in exported("fr.yaml")


def test_a_custom_deck_may_have_them():
    write(f"{HEAD}  Hats: cap, fez\n", "answers.yaml")
    path = deck([{"word": "Hats"}], "custom", f"{NAMED}fields: [word]")
    assert exported(path)["answers"] == {"Hats": ["cap", "fez"]}


def test_stats_names_the_topics_with_few_answers(run):
    eight = ", ".join("bcdefghi")
    lines = f"  Birds: {eight}\n  Tools: saw = handsaw, drill\n  Fruit: {eight}\n"
    found = figures(run, with_answers(HEAD + lines, [topic_card()]))
    few = [(row["text"], row["answers"]) for row in found["few_answers"]]
    assert few == [("Tools", 2), ("Fruit", 8), ("Things to sit on", None), ("Hats", None)]
    assert [row["with_enough"] for row in found["answers"]] == [1, 0]


def test_stats_measures_traits_rows_and_names_against_the_cast(run):
    cast = [f"{letter}an" for letter in "BCDFGHJKLM"]
    fitting = {"One": cast[:2], "Two": cast[1:4], "Three": cast[:6], "Four": []}
    lines = "".join(f"  {text}: [{', '.join(who)}]\n" for text, who in fitting.items())
    text = f"format: 1\ncast: {', '.join(cast)}\nanswers:\n{lines}about_the_players: [Five]\n"
    cards = [{"red": each} for each in (*fitting, "Five", "Six")]
    found = figures(run, with_answers(text, cards, "traits"))
    assert [(row["text"], row["fits"], row["kind"]) for row in found["out_of_range"]] == [
        ("Three", 0.6, "fits too many"),
        ("Four", 0, "fits too few"),
        ("Six", None, "not judged"),
        ("Five", None, "about the players"),
    ]
    red = found["answerable_rows"][0]
    assert [red[f"row_of_{n}"] for n in (2, 3, 4)] == [3 / 6, 1 / 4, 0]
    widest = found["widest_names"][0]
    # The trait about the players is one of the colour's five. The one not judged is left out.
    assert [*widest.values()] == ["red", "Can", 3 / 5, 3 / 10, "too many"]
