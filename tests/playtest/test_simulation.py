"""Bots, at the table and by the thousand."""

import json
import math
from pathlib import Path
from random import Random

import pytest
from support.answers import cast_traits
from support.decks import deck, topics, traits
from support.games import Table, topic_game, trait_game
from support.programs import Program, piped

from deckkit import games
from deckkit.games.topics.bot_words import popularity
from deckkit.playtest.tally import share
from deckkit.referee.bots import BotSeats
from deckkit.referee.log import read_log

pytestmark = pytest.mark.usefixtures("starters")


def red_cards(count, **more):
    cards = [{"red": f"Trait {n}", **more} for n in range(count)]
    header = {"format": 1, "game": "traits", "id": "reds", "title": "Reds"}
    Path("reds.yaml").write_text(json.dumps(header | {"cards": cards}, indent=1))
    return "reds.yaml"


def test_a_small_game_gives_the_answer_that_can_be_worked_out(simulated):
    """One row a turn, and one card wins: the first side that is not stumped takes it."""
    rules = "--rule target=1 --rule rows=discard --rule stall_laps=99"
    found = simulated(f"{red_cards(30)} --players 3 --games 4000 --skill 0.15 {rules}")
    stumped = 0.85**3
    exact = [stumped**seat * (1 - stumped) / (1 - stumped**3) for seat in range(3)]
    assert found["seat_wins"] == pytest.approx(exact, abs=0.022)
    assert found["mean_rounds"] == pytest.approx(1 / (1 - stumped), abs=0.1)
    low, high = found["seat_wins_intervals"][0]
    assert high - low == pytest.approx(3.92 * math.sqrt(exact[0] * (1 - exact[0]) / 4000), rel=0.02)


@pytest.mark.parametrize(
    "game",
    [
        "topics.json --rule laps=1",
        "traits.json --rule target=5",
        "deck.yaml --answers --rule target=3",
    ],
)
def test_a_seed_gives_the_same_result_on_any_number_of_cores(simulated, game):
    cast_traits()
    one, three, other = (
        simulated(f"{game} --games 230 --seed {seed}", jobs)
        for seed, jobs in ((5, 1), (5, 3), (6, 1))
    )
    assert one == three and one["seat_wins"] != other["seat_wins"]
    assert one["games"] == 230 and sum(one["seat_wins"]) == pytest.approx(1)


def test_elimination_is_measured_and_its_house_rule_ends_it(simulated):
    found = simulated("topics.json --players 6 --games 150 --compare elimination=on,off")
    on, off = (run["measures"] for run in found["runs"])
    assert on["eliminated"]["value"] == pytest.approx(0.40, abs=0.04)
    assert on["rounds"]["value"] == pytest.approx(14.5, abs=0.6)
    assert off["eliminated"]["value"] == off["sitting_out"]["value"] == 0
    assert off["rounds"]["value"] == 18


def test_the_first_seat_is_favoured_and_its_house_rule_mends_that(simulated):
    found = simulated("traits.json --players 3 --games 1200 --compare fair_turns=off,on")
    usual, fair = (run["seat_wins"] for run in found["runs"])
    assert usual[0] - usual[-1] > 0.08
    assert fair == pytest.approx([1 / 3] * 3, abs=0.03)
    assert f"the first seat wins {usual[0]:.0%}, the last {usual[-1]:.0%}" in found["findings"][0]


def test_traits_of_one_facet_are_never_answered_together_and_are_named(simulated):
    found = simulated(f"{red_cards(60, facet='age')} --games 20 --skill 1 --rule target=2")
    assert found["measures"]["impossible red"]["value"] == 1
    assert found["mean_rounds"] == 5  # One card a turn, for each of four sides, and then a second.
    assert found["impossible_cards"][0]["text"].startswith("Trait ")


def test_a_base_is_compared_with_its_expansion_over_a_range_of_players(run, simulated):
    traits(80)
    deck([{"red": "Extra"}], header="extends: deck.yaml", name="more.yaml", id="more")
    assert run("export", "deck.yaml", "--with", "more.yaml").code == 0
    runs = simulated("deck.yaml build/test/test+more.json --players 3-4 --games 10")["runs"]
    assert [(each["players"], each["game"]) for each in runs] == [
        (players, game) for players in (3, 4) for game in ("test", "test+more")
    ]


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("traits.json --players 9", 1, "2 to 6"),
        ("topics.json --players 2", 1, "not 2"),
        ("traits.json --players 6-3", 2, "6-3"),
        ("traits.json --games 0", 2, "--games"),
        ("traits.json --skill nan", 2, "0 to 1"),
        ("traits.json --compare target=5", 2, "nothing to compare"),
        ("traits.json --compare tagret=5,6", 2, "target?"),
        ("traits.json topics.json", 1, "cannot be compared"),
    ],
)
def test_what_cannot_be_simulated_is_refused(run, arguments, code, words):
    result = run("simulate", *arguments.split())
    assert (result.code, result.out) == (code, "") and words in result.err


@pytest.mark.parametrize("count", [1, 2, 7])
def test_a_tiny_deck_and_a_single_game_still_give_a_report(run, count):
    result = run("simulate", traits(count), "--games", 1, "--skill", 0, "--html")
    assert result.code == 0 and "What the bots assume" in result.out


def test_the_commonest_answer_has_about_a_fifth_of_the_curve():
    shares = sorted(popularity(f"topic {n}")[0] / popularity(f"topic {n}")[-1] for n in range(401))
    assert shares[200] == pytest.approx(0.19, abs=0.015)


def test_an_interval_matches_wilsons_formula():
    assert share(5, 10) == pytest.approx((0.5, 0.2366, 0.7634), abs=1e-4)


def trait_bots_part(view):
    def keys(cards):
        return [card["card"] for card in cards]

    return {
        "round": view["round"],
        "is_own_turn": view["turn"] == view["seat"],
        "rows": {colour: keys(row) for colour, row in view["rows"].items()},
        "hand": keys(view["hand"]),
        "own_tokens": view["tokens"][view["seat"]],
        "cleared": view["cleared"],
        "named": view.get("named", []),
    }


@pytest.mark.parametrize(("make", "typed"), [(trait_game, 0), (topic_game, 0), (topic_game, 1)])
def test_a_bot_is_shown_only_what_is_in_its_own_seats_view(make, typed):
    table, seen = Table(make(first="random"), typed=bool(typed)), []

    class Spy(games.playing(table.play.game.kind).bot):
        def act(self, kind, view):
            seen.append(view)
            return super().act(kind, view)

    bot_seats = BotSeats.of(Spy, table.play, table.seats, Random(1), 0.5)
    while action := bot_seats.next_action(table.play):
        own = table.view(action["seat"])
        if make is trait_game:
            assert seen[-1] == trait_bots_part(own)
        else:
            assert seen[-1] == {key: own.get(key) for key in seen[-1]}
        table.session.submit(action)
    assert table.play.over


@pytest.mark.parametrize(
    ("game", "keys", "more"),
    [("topics", ",n,x,", []), ("traits", ",1,p,y,", ["--rule", "fair_turns=on"])],
)
def test_one_person_can_play_a_whole_game_with_bots(game, keys, more):
    shown = piped(keys * 150, f"{game}.json", "--players", "Ann", "--bots", 3, "--seed", 2, *more)
    assert "stand-ins" in shown and "Bot 3" in shown and "Game over" in shown


def test_undo_goes_back_over_bots_moves_and_a_resumed_game_keeps_its_bots():
    arguments = ("traits.json", "--players", "Ann", "--bots", 2, "--seed", 1, "--log", "a.jsonl")
    with Program(*arguments) as program:
        before = program.position
        assert program.state["bots"] == ["Bot 1", "Bot 2"]
        assert "error" in program.send({"type": "undo"})
        program.send(program.state["legal"][0])
        program.send({"type": "undo"})
        assert program.position == before
    with Program("--resume", "a.jsonl") as program:
        while not program.state["over"]:
            move = program.state["legal"][0]
            assert move["seat"] == "Ann"
            program.send(move)
    assert any(entry.get("bot") for _, entry in read_log(Path("a.jsonl")).entries)


def test_bots_take_no_real_cards_and_join_no_team(run):
    assert run("play", "traits.json", "--bots", 2, "--physical").code == 2
    assert "join a team" in run("play", "traits.json", "--players", "A,B", "--bots", 5).err


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        ("deck.yaml --html", "build/test/simulation.html"),
        ("--html deck.yaml", "build/test/simulation.html"),
        ("deck.yaml --html x.html", "x.html"),
        ("--html x.html deck.yaml", "x.html"),
        ("x.HTM deck.yaml --html", "x.HTM"),
        ("deck.yaml --html=x.html", "x.html"),
        ("--html=pages/a=b.html deck.yaml", "pages/a=b.html"),
        ("--html=-x.html", "-x.html"),
    ],
)
def test_a_page_can_be_named_in_any_of_these_ways(run, arguments, written):
    traits(40)
    assert run("simulate", "--games", 1, *arguments.split()).code == 0
    assert [path.as_posix() for path in Path().rglob("*.[hH][tT][mM]*")] == [written]


@pytest.mark.parametrize("command", ["simulate", "report"])
@pytest.mark.parametrize("arguments", ["--html=", "--html=deck.yaml", "--html=a.html b.html"])
def test_a_page_needs_one_name_of_its_own(run, command, arguments):
    result = run(command, *arguments.split())
    assert result.code == 2 and "--html" in result.err and "page" in result.err


@pytest.mark.parametrize("kind", ["topics", "traits"])
def test_a_seed_gives_the_figures_that_it_always_has(simulated, kind):
    make = {"topics": topics, "traits": traits}[kind]
    found = simulated(f"{make(60)} --games 20")
    released = {
        "topics": ([0.4, 0.15, 0.25, 0.2], 10.85),
        "traits": ([0.45, 0.15, 0.2, 0.2], 16.95),
    }
    assert (found["seat_wins"], found["mean_rounds"]) == released[kind]
