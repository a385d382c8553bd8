"""Bots that know a deck's answers, or learn some from its logs; and an answer's other spellings."""

from pathlib import Path

import pytest
from support.answers import FRUIT, PEOPLE, cast_traits, fits, fruit_topics, topic_card, with_answers
from support.bots import begin, play_out, told
from support.decks import topics, traits
from support.programs import piped

import deckkit
from deckkit.api import playing
from deckkit.api.playing import PlayOptions
from deckkit.core.problems import DeckError
from deckkit.referee.log import read_log
from deckkit.referee.protocol import let_bots_move

LISTS = "die: [red, red, blue, blue, green, yellow]"
RED = f"die: [{', '.join(['red'] * 6)}]"
GO = f"die: [{', '.join(['clockwise'] * 6)}]"


def do(session, kind, seat="Kettle", **details):
    session.submit({"seat": seat, "type": kind, **details})
    let_bots_move(session)


@pytest.mark.parametrize("seed", range(4))
def test_topic_bots_write_and_say_real_answers_and_never_repeat(seed):
    session = play_out(begin(fruit_topics(), seed=seed, rules=["elimination=off"]))
    lists = [s["action"]["entries"] for s in session.steps if s["action"]["type"] == "write"]
    said = [event["text"] for event in told(session, "answered")]
    assert lists and said and all(4 <= len(each) <= 8 for each in lists)
    assert {*said, *(entry for each in lists for entry in each)} <= {*FRUIT, "aubergine"}
    assert told(session, "matched") and "repeat" not in [e["reason"] for e in told(session, "out")]
    assert "stand-in" not in session.caveat


def test_a_person_who_writes_the_obvious_is_matched_by_bots():
    matched = 0
    for seed in range(10):
        session = begin(fruit_topics(LISTS), seed=seed)
        do(session, "roll")
        do(session, "write", entries=[FRUIT[0].upper()])
        do(session, "read", entry=FRUIT[0].upper())
        matched += bool(told(session, "read")[0]["same"])
    assert matched >= 8


def reading(path, ours, theirs, **options):
    session = begin(path, "Kettle,Bo,Cy", **{"bots": 0, **options})
    do(session, "roll")
    for seat, entry in (("Kettle", ours), ("Bo", theirs), ("Cy", "turnip")):
        do(session, "write", seat, entries=[entry])
    do(session, "read", entry=ours)
    return session


def test_another_spelling_matches_until_a_table_votes_that_it_does_not():
    path = fruit_topics(LISTS)
    session = reading(path, "Eggplants", "an aubergine")
    assert told(session, "read")[0]["same"] == [{"seat": "Bo", "entry": "an aubergine"}]
    do(session, "dispute", "Cy", entry="an aubergine")
    do(session, "settle")
    do(session, "verdict", "Cy", stands="no")
    assert told(reading(path, "eggplant", "aubergine"), "read")[0]["same"] == []


@pytest.mark.parametrize(("claimed", "stands"), [("eggplant", False), ("turnip", True)])
def test_bots_vote_only_on_answers_that_they_know_and_set_no_precedent(claimed, stands):
    session = begin(fruit_topics(LISTS), "Zed", seed=2)
    do(session, "write", "Zed", entries=[claimed])
    assert session.play.phase == "matching"
    do(session, "claim", "Zed", entry=claimed)
    do(session, "settle", session.play.view(None)["turn"])
    assert [e["stands"] for e in told(session, "ruled") if e["entry"] == claimed] == [stands]
    assert b'"ruling"' not in session.log.path.read_bytes()


def test_bots_hear_a_spoken_answer_in_any_spelling():
    for seed in range(10):
        session = begin(fruit_topics(GO), seed=seed)
        do(session, "roll")
        do(session, "answer", text=FRUIT[0].upper() + "!")
        do(session, "slip")
        first_round = session.history[: session.history.index(told(session, "round_over")[0])]
        assert FRUIT[0] not in [event.get("text") for event in first_round]


@pytest.mark.parametrize("rule", ["repeat_names=allow", "repeat_names=forbid"])
def test_trait_bots_name_someone_who_fits_the_whole_row(rule):
    session = play_out(begin(cast_traits(), "Jo", rules=[rule], skill=0.7))
    answers = told(session, "answered")
    for event in answers:
        texts = [session.game.cards[key].texts[event["colour"]] for key in event["cards"]]
        assert all(fits(event["name"], text) for text in texts)
    assert max(len(event["cards"]) for event in answers) > 1
    assert len(told(session, "scored")) == len(answers) > 3


def test_trait_bots_doubt_a_name_that_the_cast_lacks_and_the_person_decides():
    path = cast_traits()
    session = begin(path, "Josephine")
    session.submit(next(each for each in session.play.legal() if each["seat"] == "Josephine"))
    let_bots_move(session)
    row = next(iter(session.play.view(None)["rows"].values()))
    fitting = [p for p in PEOPLE if all(fits(p, card["text"]) for card in row)]
    misfit = next(each for each in PEOPLE if each not in fitting).replace("Person", "doctor")

    def shown(keys):
        return piped(
            f",1,{keys},q", path, "--players", "Josephine", "--bots", 2, "--seed", 1, "--typed"
        )

    for name in (fitting[0], "Aunt May"):
        assert "Josephine scores" in (said := shown(f"1,{name}")) and "not sure" not in said
    assert f"not sure that {misfit} fits" in (said := shown(f"1,{misfit},y"))
    assert "Josephine scores" in said and "Josephine passes" in shown(f"1,{misfit},n,p")


def test_a_readers_slip_in_a_short_known_answer_is_close():
    path = with_answers(
        "format: 1\nanswers:\n  Camping: tent, boat, boot\n", [topic_card("Camping")], header=RED
    )
    assert told(reading(path, "tnet", "tent"), "read")[0]["close"] == [
        {"seat": "Bo", "entry": "tent"}
    ]
    assert told(reading(path, "boat", "boot"), "read")[0]["close"] == []


def test_a_resumed_go_round_shows_what_has_been_said():
    session = begin(fruit_topics(GO))
    do(session, "roll")
    do(session, "answer", text="mango")
    assert "Said so far: mango, " in piped("/quit", "--resume", session.log.path)


def test_bots_drop_what_only_one_person_wrote_once_they_have_enough():
    path = topics(1, RED)
    session = begin(path, "Kettle,Bo,Cy", 0)
    do(session, "roll")
    for seat, more in (("Kettle", "shep"), ("Bo", "pizza")):
        do(session, "write", seat, entries=["cow", "pig", "hen", "goat", more])
    assert begin(path).game.known.learned == {"About red 000": ["cow", "pig", "hen", "goat"]}


def test_another_spelling_of_a_name_is_a_repeat():
    session = begin(cast_traits(), "Ann,Bo", 0, rules=["repeat_names=forbid"])
    for name in ("Person Ban", "Doctor Ban"):
        while (action := session.play.legal()[0])["type"] != "answer":
            session.submit(action)
        session.submit(action | {"name": name})
    assert [event["reason"] for event in told(session, "failed")] == ["repeated_name"]


def test_without_answers_bots_say_so_and_then_learn_from_logs():
    path = topics(1, RED)
    first = begin(path)
    assert "names no answers file" in first.caveat and "stand-in" in first.caveat
    do(first, "roll")
    do(first, "write", entries=["stand-in 1", "plums"])
    reading(path, "pear", "Plum")
    Path(first.log.path.parent, "damaged.jsonl").write_text("{")
    later = begin(path)
    do(later, "roll")
    assert "learned answers to 1 of 5" in later.caveat
    assert later.game.known.of("About red 000")[0] == ("plums",)
    assert sorted(later.play.view(1)["list"]) == ["pear", "plums", "turnip"]


def test_trait_bots_learn_the_names_that_won():
    path = traits(8)
    session = begin(path, "Ann,Bo", 0)
    while not told(session, "scored"):
        action = session.play.legal()[0]
        session.submit(action | ({"name": "Aunt May"} if action["type"] == "answer" else {}))
    learned = begin(path).game.known.learned
    assert [*learned.values()] == [["Aunt May"]] * len(told(session, "scored")[0]["cards"])


def test_a_resumed_game_keeps_its_answers_without_the_deck():
    log = begin(fruit_topics(LISTS)).log.path
    Path("answers.yaml").unlink()
    session, _ = playing.resume(log, PlayOptions())
    do(session, "roll")
    assert {*session.play.view(1)["list"]} <= {*FRUIT, "aubergine"}
    log.write_text(log.read_text().replace('["aubergine","eggplant"]', "[]"))
    with pytest.raises(DeckError):
        playing.resume(log, PlayOptions())


def test_a_log_has_no_answers_that_its_game_cannot_use():
    log = begin(fruit_topics(), "Ann,Bo,Cy", 0, typed=False).log.path
    assert "aubergine" not in log.read_text() and read_log(log).header["game"]["cards"]


def test_an_export_brings_its_answers_and_a_pipe_is_not_asked_to_type():
    export = deckkit.export_deck(fruit_topics(GO)).files[0]
    said = piped(",,q", export, "--players", "Kettle", "--bots", 2, "--seed", 1)
    assert "fruit”." in said and "--typed" in said
