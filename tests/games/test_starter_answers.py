"""The starters keep to the targets that docs/answers.md gives for editing a deck."""

import json
from pathlib import Path

import pytest
import yaml
from support.bots import begin, play_out, told
from support.decks import COLOURS

import deckkit
from deckkit.core import bundled

TOPICS = ("kitchen-table", "on-holiday", "kitchen-table --with on-holiday")
# An expansion of nine traits a colour is not played alone, and any hero fits a third of those.
PLAYED_TRAITS = ("who-fits", "who-fits --with tall-tales")


@pytest.fixture(scope="module")
def counted():
    """The figures of each deck that a test has asked for, since several tests ask."""
    return {}


@pytest.fixture
def figures(run, counted, decks):
    if decks not in counted:
        result = run("stats", *decks.split(), "--format", "json")
        assert result.code == 0, result.err
        (counted[decks],) = json.loads(result.out)["decks"]
    return counted[decks]


@pytest.mark.parametrize("decks", TOPICS)
def test_every_topic_has_eight_answers_and_every_go_topic_twenty(figures):
    assert figures["few_answers"] == []
    enough = {row["kind"]: row["with_enough"] for row in figures["answers"]}
    assert enough == {"list": len(COLOURS) * figures["cards"], "GO": figures["cards"]}


def test_the_cast_has_a_hundred_people():
    # `stats` gives only shares of the cast, so this counts it in the export.
    (file,) = deckkit.export_deck("who-fits").files
    assert len(json.loads(Path(file).read_text("utf-8"))["cast"]) >= 100


@pytest.mark.parametrize("decks", [*PLAYED_TRAITS, "tall-tales"])
def test_every_trait_is_judged_and_nine_in_ten_are_in_range(figures):
    counts = {row["kind"]: row["traits"] for row in figures["answers"]}
    assert counts["not judged"] == 0
    assert counts["in range"] >= 0.9 * figures["cards"]


@pytest.mark.parametrize("decks", PLAYED_TRAITS)
def test_nobody_fits_over_35_per_cent_of_a_colour(figures):
    widest = figures["widest_names"]
    assert {row["colour"] for row in widest} == {*COLOURS}
    assert [row for row in widest if row["traits"] > 0.35] == []


@pytest.mark.parametrize("name", ["kitchen-table", "on-holiday", "who-fits", "tall-tales"])
def test_each_file_says_that_it_is_model_written(name):
    for file in (f"{name}.yaml", f"{name}-files/answers.yaml"):
        text = (bundled.DECKS / file).read_text("utf-8")
        assert "model-written" in text.partition("\n")[0]
        assert "model-written" in " ".join(yaml.safe_load(text)["authors"])


@pytest.mark.parametrize("name", bundled.STARTERS)
def test_a_person_and_two_bots_finish_a_game_with_no_stand_in(name):
    session = play_out(begin(name, "Ann", bots=2, seed=1))
    actions = [step["action"] for step in session.steps]
    said = [event.get("text") or event.get("name") for event in told(session, "answered")]
    written = [entry for each in actions if each["type"] == "write" for entry in each["entries"]]
    assert said and all(said) and (written or name == "who-fits")
    assert "stand-in" not in json.dumps([session.caveat, actions, session.history])
