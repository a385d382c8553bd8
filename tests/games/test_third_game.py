"""A game that is registered from outside the package works, with no change to deckkit."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.decks import deck, write
from support.pdfs import Pdf

# In a process of its own, so that the other tests never see this game.
PROGRAM = """
import quiz
from deckkit import games
from deckkit.__main__ import run

games.register(quiz.GAME)
run()
"""
QUESTIONS = ["Largest rodent?", "Smallest planet?"]


def deckkit(*arguments, typed=""):
    path = os.pathsep.join([str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")])
    return subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"},
    )


@pytest.fixture(autouse=True)
def quiz_deck(folder):
    deck([{"question": text} for text in QUESTIONS], "quiz", "rules: {target: 2}")


def test_it_validates_by_its_own_schema_and_checks():
    assert deckkit("validate", "--strict").stdout == "test: 2 cards, no problems.\n"
    header = "rules: {target: 20}\ndie: [a, b, c, d, e, f]"
    deck([{"question": "Why?", "go": "Trees"}, {"note": "empty"}], "quiz", header)
    problems = json.loads(deckkit("validate", "--format", "json").stdout)["problems"]
    errors = [(p["line"], p["code"]) for p in problems if p["severity"] == "error"]
    assert errors == [
        (5, "bad-value"),
        (6, "unknown-key"),
        (8, "unknown-colour"),
        (9, "missing-question"),
    ]


def test_it_prints_its_own_faces_labels_and_rules():
    result = deckkit("print")
    assert result.returncode == 0, result.stderr
    pdf = Pdf("build/test/test-a4.pdf")
    for text in (*QUESTIONS, "The first to 2 right answers wins.", "Nothing but your wits."):
        assert pdf.count(text) == 1


def test_a_theme_can_restyle_its_face():
    box = '{text: "Q: {question}", left: 6, right: 6, top: 10, bottom: 10, size: 12}'
    write(f"format: 1\nfaces:\n  quiz-card:\n    size: 63x88\n    boxes: [{box}]\n", "look.yaml")
    deck([{"question": "Why?"}], "quiz", "theme: look.yaml")
    assert deckkit("print", "--only", "cards").returncode == 0
    assert Pdf("build/test/test-a4-cards.pdf").count("Q: Why?") == 1


def test_it_is_played_from_its_export_and_resumed():
    assert deckkit("export").returncode == 0
    start = ("play", "build/test/test.json", "--players", "Ann,Bo", "--rule", "target=1")
    begun = deckkit(*start, "--log", "game.jsonl", typed="n\n")
    assert any(question in begun.stdout for question in QUESTIONS), begun.stderr
    second = "Bo" if "Ann goes first" in begun.stdout else "Ann"
    assert (
        f"{second} wins the quiz." in deckkit("play", "--resume", "game.jsonl", typed="y\n").stdout
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate", "the quiz cannot be simulated"),
        ("play --players Ann --bots 1", "the quiz has no bots"),
        ("new other --game quiz", "a quiz deck cannot be started or imported"),
    ],
)
def test_a_command_whose_part_it_lacks_says_so(command, message):
    result = deckkit(*command.split())
    assert (result.returncode, result.stderr.splitlines()[0]) == (1, f"error: {message}")
