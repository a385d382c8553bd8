"""The advice of `deckkit report`, on games with faults planted in known cards; and `--focus`."""

import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from support import planted
from support.decks import COLOURS, deck, topics, traits, write
from support.games import Table
from support.programs import Program, piped

from deckkit.api import playing
from deckkit.api.playing import PlayOptions, open_game

TOPICS = """\
format: 1
game: topics
id: mine
title: Mine
rules: {first: chosen, elimination: "off", laps: 9}
colours: {red: {name: Cherry, hex: "#c01030"}, blue: {}}
cards:
  - id: A
    red: Biscuits
    blue: Seasons
    go: Numbers
  - {id: B, red: Birds, blue: Hats, go: Moons of Earth}
"""


def advised(found, advice):
    return {each["text"] for each in found["topics"] if each["advice"] == advice}


def logged(game, name, **mode):
    table = Table(game, seed=name, **mode)
    table.session.keep_log(Path(f"build/games/{name}.jsonl"))
    return table


def trait_games(count, culprit, passing=0.0):
    """Each side tries the first row. One with the culprit is always voted down."""
    game, random = open_game(str(traits(40, "rules: {first: random}"))), Random(1)
    for number in range(count):
        table = logged(game, number)
        while not table.play.over:
            action = table.play.legal()[0]
            if action["type"] == "answer" and random.random() < passing:
                table.do(f"{action['seat']} pass")
            elif action["type"] == "answer":
                rows = table["rows"]
                colour = random.choice(list(rows))
                table.do(f"{action['seat']} answer", colour=colour, name="Zorro")
                stands = "no" if culprit in [card["text"] for card in rows[colour]] else "yes"
                table.do(f"{table.may('verdict')[0]} verdict", stands=stands)
            else:
                table.session.submit(action)


@pytest.mark.parametrize("passing", [0, 0.2])
def test_a_trait_that_is_always_voted_down_is_cut_and_its_neighbours_are_not(reported, passing):
    trait_games(25, "Trait 005", passing)
    found = reported()
    assert (advised(found, "cut"), advised(found, "watch")) == ({"Trait 005"}, set())
    (reason,) = found["of"]["Trait 005"]["reasons"]
    assert (reason["kind"], reason["answers"]) == ("refused", ["Zorro"])
    assert "Unclear. The table refused" in found["findings"][0]


@pytest.mark.parametrize("style", ["careful", "hasty"])
def test_planted_faults_of_each_kind_are_found_and_named(reported, style):
    trial = planted.trait_trial(40, style=style, seed="test")
    write(json.dumps(trial.game.data), "game.json")
    for number in range(20):
        trial.play(number, Path(f"build/{number}.jsonl"))
    found = reported("--deck", "game.json")
    assert advised(found, "cut") == set(trial.faults)
    kinds = {fault: found["of"][text]["reasons"][0]["kind"] for text, fault in trial.faults.items()}
    assert (kinds["vague"], kinds["dull"]) == ("refused", "disliked")
    assert (kinds["hard"] == "refused") == (style == "hasty")


def test_nothing_is_cut_from_a_sound_deck_and_the_order_of_logs_does_not_matter(reported):
    trial = planted.trait_trial(40, faults=(), noise=0.3, seed="test")
    write(json.dumps(trial.game.data), "game.json")
    logs = [trial.play(n, Path(f"build/{n}.jsonl")).log.path for n in range(12)]
    found = reported("--deck", "game.json")
    assert not advised(found, "cut")
    for age, path in enumerate(logs):
        os.utime(path, (1000 - age, 1000 - age))
    assert reported(*logs[::-1], "--deck", "game.json") == found


def topic_table(name):
    game = open_game(str(write(TOPICS.replace("title: Mine", f"title: Mine\n{DIE}"))))
    return logged(game, name, physical=True, typed=True).do("Ann go_first")


DIE = "die: [red, blue, red, blue, clockwise, anticlockwise]"


def list_round(table, card, colour, *lists, stands="yes"):
    table.do(f"{table['turn']} roll", face=colour, card=card)
    for seat, entries in zip(table.seats, lists, strict=True):
        table.do(f"{seat} write", entries=entries.split(","))
    while table.play.current:
        action = table.play.legal()[0]
        table.session.submit(action | ({"stands": stands} if "stands" in action else {}))


def go_round(table, card, answers, finish=True):
    table.do(f"{table['turn']} roll", face="clockwise", card=card)
    for number in range(answers):
        table.do(f"{table['turn']} answer", text=f"answer {number}")
    while finish and table.play.current:
        table.do(f"{table['turn']} slip")


@pytest.mark.parametrize(("stands", "advice"), [("yes", "keep"), ("no", "cut")])
def test_a_vote_is_trouble_only_if_it_refuses(reported, stands, advice):
    for number, kind in enumerate(("oatmeal", "ginger", "lemon", "almond")):
        table = topic_table(number)
        lists = (f"wafer,{kind},rusk", f"wafer,{kind} raisin,bourbon", "wafer,macaroon,nice")
        list_round(table, "A", "red", *lists, stands=stands)
        for _ in range(3):
            list_round(table, "B", "red", "owl,tit,jay", "owl,emu,wren", "owl,rook,gull")
    biscuits = reported()["of"]["Biscuits"]
    assert (biscuits["advice"], biscuits["disputed"], "evidence" in biscuits) == (advice, 4, False)
    assert (biscuits["trouble"]["value"], biscuits["refused"]) == (
        (stands == "no"),
        4 * (stands == "no"),
    )


def test_each_kind_of_bad_topic_is_named_with_its_answers_and_its_own_line(reported):
    for number in range(5):
        table = topic_table(number)
        list_round(table, "A", "blue", *["spring,Summer,autumn,winter"] * 3)
        list_round(table, "B", "blue", "cap,fez", "beret,toque", "bowler")
        table.session.submit({"type": "mark", "rating": "dud", "note": "too many hats"})
        for _ in range(3):
            list_round(table, "B", "red", "owl,tit,jay", "owl,emu,wren", "owl,rook,gull")
        go_round(table, "B", 1)
        go_round(table, "A", 31, finish=False)
    found = reported()
    assert advised(found, "cut") == {"Seasons", "Hats", "Moons of Earth", "Numbers"}
    seasons, hats, moons, numbers = map(
        found["of"].get, ("Seasons", "Hats", "Moons of Earth", "Numbers")
    )
    assert seasons["why"].startswith("Too narrow. Everyone wrote the same few things in 5 of 5")
    assert {*seasons["reasons"][0]["answers"]} == {"spring", "Summer", "autumn", "winter"}
    assert all(each in hats["why"] for each in ("Nobody matched in 5 of 5", '"fez"', "many hats"))
    assert [each["reasons"][0]["kind"] for each in (moons, numbers)] == ["dies", "endless"]
    assert [seasons["line"], numbers["line"], hats["line"]] == [11, 12, 13]
    assert any(
        line.startswith('Cut or reword "Seasons" (deck.yaml:11)') for line in found["findings"]
    )


def test_a_watched_topic_has_its_reason(reported):
    table = topic_table(1)
    for _ in range(2):
        list_round(table, "A", "blue", *["spring,summer,autumn,winter"] * 3)
    for _ in range(12):
        list_round(table, "B", "red", "owl,tit,jay", "owl,emu,wren", "owl,rook,gull")
    (line,) = [each for each in reported()["findings"] if each.startswith("Watch")]
    assert "Too narrow" in line and "2 of 2 rounds" in line and '"autumn"' in line


def test_the_colour_chart_has_the_decks_own_names_and_colours(run):
    list_round(topic_table(1), "A", "red", "a", "b", "c")
    assert run("report", "--html").code == 0
    page = Path("build/mine/report.html").read_text("utf-8").split("Trouble by colour", 1)[1]
    assert "Cherry" in page and "#c01030" in page.lower()


def test_cards_that_were_laid_and_never_tried_are_not_judged(reported):
    game = open_game(str(traits(12, "rules: {first: random}")))
    for number in range(6):
        table = logged(game, number)
        while table.may("commit"):
            table.session.submit(table.play.legal()[0])
    found = reported()
    assert found["topics"] and found["cards"]
    assert {(each["advice"], each["evidence"]) for each in found["topics"] + found["cards"]} == {
        ("keep", "thin")
    }
    said = " ".join(found["findings"])
    assert "Not enough evidence yet on 12 of 12" in said and "more games" in said


def test_the_games_still_needed_are_about_right_and_focus_needs_fewer(reported):
    trial = planted.topic_trial(8, faults=(), noise=0, seed="test")
    write(json.dumps(trial.game.data), "game.json")

    def coverage(games):
        for number in games:
            trial.play(number, Path(f"build/{number}.jsonl"))
        return reported("--deck", "game.json")["coverage"]

    first = coverage(range(4))
    assert first["judged"] < 10 and 0 < first["more_games_with_focus"] < first["more_games"]
    later = coverage(range(4, 4 + first["more_games"]))
    assert 0.8 <= later["judged"] / later["total"] < 1


def test_games_with_one_seed_and_the_same_keys_are_noted(run, reported):
    for _ in range(3):
        piped(",,,n,n,q", topics(4), "--players", "Ann,Bo,Cy", "--seed", 1)
    assert reported()["copies"] == 2 and "Left out: 2 logs" in run("report").out


def test_an_earlier_wording_keeps_the_blame_for_its_own_failures(reported):
    trait_games(12, "Trait 005")
    write(Path("deck.yaml").read_text().replace("Trait 005", "Reworded"))
    found = reported()
    assert not advised(found, "cut") and found["of"]["Reworded"]["evidence"] == "thin"


def played_topics(session):
    """Everyone has a few answers, or is matched once."""
    good = ["roll", "time_up", "matched", "answer", "draw"]
    for _ in range(400):
        if session.play.over:
            break
        since = [e["type"] for e in session.history][::-1]
        turns = since.index("topic") if "topic" in since else 0
        kinds = good if turns < 6 else ["roll", "draw", "unmatched", "slip"]
        action = next(a for kind in kinds for a in session.play.legal() if a["type"] == kind)
        session.submit({"seat": action["seat"], "type": action["type"]})
    return [(e["card"], e["topic"]) for e in session.history if e["type"] == "topic"]


def focused(name="deck.yaml", seed=1, **options):
    game = open_game(name, options.get("expansions", ()))
    options = PlayOptions(focus=True, seed=seed, **options)
    return playing.begin(game, playing.seat(game, "Ann,Bo,Cy"), options)


def test_focus_repeats_no_topic_while_any_of_that_colour_is_unplayed():
    topics(40)
    dealt = [topic for seed in range(6) for topic in played_topics(focused(seed=seed))]
    assert len(dealt) >= 40 and len(set(dealt)) == len(dealt)


def test_focus_deals_a_suspect_first_then_an_expansion_and_a_cut_card_last(reported):
    trait_games(12, "Trait 005")
    table = logged(open_game("deck.yaml"), "marked")
    for by in ("Ann", "Bo"):
        table.session.submit({"type": "mark", "rating": "dud", "card": "C010", "by": by})
    more = [{colour: f"New {colour}"} for colour in COLOURS]
    deck(more, "traits", "extends: deck.yaml", "more.yaml", "more")
    session = focused(expansions=["more.yaml"])
    hands = [card for hand in zip(*session.play.piles.hands, strict=True) for card in hand]
    assert sum(card.startswith("more/") for card in hands[:5]) == 4
    order = {key: min(own.values()) for key, own in session.header["focus"].items()}
    assert max(order, key=order.get) == "C005"


def test_a_focused_game_resumes_without_its_evidence_and_takes_no_real_cards(run):
    trait_games(3, "")
    arguments = ("deck.yaml", "--players", "Ann,Bo", "--seed", 1, "--focus")
    with Program(*arguments, "--log", "a.jsonl") as program:
        position = program.position
    shutil.rmtree("build")
    with Program("--resume", "a.jsonl") as program:
        assert program.position == position
    assert run("play", *arguments, "--physical").code == 2
