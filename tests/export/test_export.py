"""The JSON export, and the referee's reading of it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from support.decks import deck, topics, traits

from deckkit.core.schema_files import load_schema


def exported(run, path):
    assert run("export", path).code == 0
    return json.loads(Path("build/test/test.json").read_bytes())


@pytest.mark.parametrize("name", ["kitchen-table", "who-fits"])
def test_an_export_suits_its_schema_and_never_varies(run, name):
    assert run("export", name).code == run("export", name, "--out", "again").code == 0
    first, second = (Path(out, name, f"{name}.json").read_bytes() for out in ("build", "again"))
    Draft202012Validator(load_schema("export")).validate(json.loads(first))
    assert first == second


def test_an_export_holds_the_whole_game(run):
    cards = [{"red": "007", "id": "A", "copies": 2, "facet": "age"}, {"blue": "B", "copies": 0}]
    game = exported(run, deck(cards, header="rules: {target: 3}", name="in/deck.yaml"))
    assert game["cards"] == [
        {"id": "A", "deck": "test", "texts": {"red": "007"}, "copies": 2, "facets": ["age"]}
    ]
    assert game["sources"] == {"A": {"file": "deck.yaml", "line": 7}}
    assert (game["format"], game["rules"]["target"], game["rules"]["rows"]) == (1, 3, "keep")
    assert game["colours"]["red"]["character"] == "●"


@pytest.mark.parametrize("name", ["topicRules", "traitRules"])
def test_both_schemas_allow_the_same_house_rules(name):
    ours, theirs = (load_schema(kind)["$defs"][name]["properties"] for kind in ("deck", "export"))
    limits = ("enum", "minimum", "maximum")
    assert {key: [rule.get(limit) for limit in limits] for key, rule in ours.items()} == {
        key: [rule.get(limit) for limit in limits] for key, rule in theirs.items()
    }


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: "", "it is empty"),
        (lambda text: text[:500], "cut short"),
        (lambda text: "[" * 100_000, "limit of 32"),
        (lambda text: '{"a": 1}', "not a game that deckkit exported"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "upgrade deckkit"),
        (lambda text: json.dumps(json.loads(text) | {"cards": []}), "cards is empty"),
        (lambda text: text.replace('"laps": 3', '"laps": "x"'), "rules laps is wrong"),
        (lambda text: text.replace('"blue": "About', '"teal": "About'), "lacks a topic"),
        (lambda text: text.replace('"C001", "deck"', '"C000", "deck"'), "same id"),
    ],
)
def test_a_damaged_empty_or_newer_export_is_refused(run, damage, said):
    exported(run, topics(2))
    Path("bad.json").write_text(damage(Path("build/test/test.json").read_text("utf-8")), "utf-8")
    result = run("play", "bad.json", "--players", "A,B,C")
    assert result.code == 1 and said in result.err and "bad.json:" in result.err


def test_playing_an_export_loads_nothing_that_prints(run):
    exported(run, traits(20))
    command = [sys.executable, "-X", "importtime", "-m", "deckkit", "play", "build/test/test.json"]
    done = subprocess.run([*command, "--players", "A,B,C"], input=b"q\n", capture_output=True)
    assert done.returncode == 0 and b"deckkit.referee.session" in done.stderr
    assert not any(name in done.stderr for name in (b"reportlab", b"uharfbuzz", b" yaml"))


def test_half_a_character_in_an_export_is_a_question_mark(run):
    run("export", topics(20, title="Kitchen Table"))
    path = Path("build/test/test.json")
    spoilt = path.read_text("utf-8").replace('"red": "', '"red": "\\ud800')
    path.write_text(spoilt.replace("Kitchen Table", "A\\udc00 \\ud83d\\ude00"), "utf-8")
    assert run("simulate", path, "--games", 5).out.startswith("A? 😀")
