"""What `simulate` concludes, what it admits that it cannot, and how often luck misleads it."""

import json
from collections import Counter
from random import Random
from statistics import fmean

import pytest
from support.answers import PEOPLE, cast_traits, topic_card, with_answers
from support.decks import traits
from support.games import starter

from deckkit import games
from deckkit.deck.game_settings import house_rules
from deckkit.playtest import column_scores
from deckkit.playtest.contests import verdicts
from deckkit.playtest.simulation import SimulationRun
from deckkit.playtest.tally import Tally

pytestmark = pytest.mark.usefixtures("starters")


def invented(random, name, chances, count, minutes=20, shared=0):
    """A column of games whose seats win by these chances."""
    seats, tally = range(len(chances)), Tally()
    firsts, seconds = (random.choices(seats, chances, k=count) for _ in range(2))
    results = Counter(
        frozenset(pair if random.random() < shared else pair[:1])
        for pair in zip(firsts, seconds, strict=True)
    )
    for winners, times in results.items():
        tally.counts["winners", " ".join(map(str, sorted(winners)))] = times
    for seat in seats:
        won = [(times, 1 / len(winners)) for winners, times in results.items() if seat in winners]
        sums = (sum(times * part**power for times, part in won) for power in (1, 2))
        tally.sums[f"seat {seat}"] = [count, *sums]
    for _ in range(count):
        tally.add("minutes", random.gammavariate(16, minutes / 16))
    return SimulationRun({"rule": name}, None, len(chances), count, tally)


def outcomes(runs):
    return [rival.outcome for verdict in verdicts(runs, ()) for rival in verdict.rivals]


@pytest.mark.parametrize(
    ("chances", "columns", "count", "shared"),
    [
        ([1, 1], 2, 30, 0),
        ([1] * 4, 2, 100, 0.3),
        ([31, 27, 23, 19], 2, 400, 0),
        ([70, 20, 10], 2, 50, 0),
        ([1] * 12, 2, 60, 0),
        ([39, 33, 28], 6, 100, 0),
    ],
)
def test_columns_that_differ_only_by_luck_are_seldom_called_different(
    chances, columns, count, shared
):
    random = Random(1)
    reports = [
        outcomes([invented(random, str(n), chances, count, shared=shared) for n in range(columns)])
        for _ in range(400)
    ]
    assert fmean("beyond luck" in each for each in reports) <= 0.05


@pytest.mark.parametrize(("chances", "truth"), [([1] * 4, 0), ([35, 25, 25, 15], 0.005)])
def test_unfairness_is_right_on_average_and_its_interval_holds_the_truth(chances, truth):
    random = Random(2)
    tallies = [invented(random, "", chances, 100).tally for _ in range(1000)]
    squares = [column_scores.squared_unfairness(tally, 4, 100).value for tally in tallies]
    # Luck alone would add 0.0019.
    assert fmean(squares) == pytest.approx(truth, abs=0.0003)
    intervals = [column_scores.unfairness(tally, 4, 100) for tally in tallies]
    assert fmean(low <= truth**0.5 <= high for _, low, high in intervals) >= 0.94


def test_an_unfair_middle_seat_counts():
    random = Random(3)
    runs = [invented(random, *each, 2000) for each in (("a", [25, 35, 15, 25]), ("b", [1] * 4))]
    fairness, _ = verdicts(runs, ())
    assert (fairness.best, fairness.rivals[0].outcome) == ("b", "beyond luck")


@pytest.mark.parametrize(
    ("quality", "worse"), [(0, {"chances": [31, 27, 23, 19]}), (1, {"minutes": 21})]
)
def test_the_games_that_are_said_to_be_needed_usually_tell(quality, worse):
    random = Random(4)

    def result(count):
        runs = [
            invented(random, name, **{"chances": [1] * 4, "count": count, **changes})
            for name, changes in (("a", {}), ("b", worse))
        ]
        return verdicts(runs, ())[quality].rivals[0]

    asked = sorted(filter(None, (result(200).games_needed for _ in range(60))))
    assert asked[0] > 200
    assert fmean(result(asked[len(asked) // 2]).outcome == "beyond luck" for _ in range(30)) > 0.7


def test_a_comparison_says_which_rule_is_fairer_and_which_shorter(simulated):
    found = simulated(
        "traits.json --players 3 --games 300 --rule target=1 --compare fair_turns=off,on"
    )
    fairness, length = found["comparisons"]
    assert (fairness["best"], fairness["beyond_luck"]) == ("fair_turns=on", True)
    assert (length["best"], length["beyond_luck"]) == ("fair_turns=off", True)
    assert "fair_turns=on is fairer than fair_turns=off, beyond luck" in found["conclusions"][0]
    assert "fair_turns=off is shorter than fair_turns=on, beyond luck" in found["conclusions"][1]
    assert fairness["value"] == found["runs"][1]["measures"]["unfairness"]["value"]


@pytest.mark.parametrize("count", [1, 40])
def test_a_gap_that_may_be_luck_comes_with_the_games_that_would_tell(simulated, count):
    found = simulated(f"topics.json --games {count} --compare no_payee=pot,waive")
    (rival,) = found["comparisons"][0]["against"]
    assert rival["outcome"] == "may be luck" and rival["games_needed"] > count
    assert f"{rival['games_needed']:,}" in found["conclusions"][0]
    assert "beyond luck" not in found["conclusions"][0]


def every_house_rule():
    for kind in ("topics", "traits"):
        for key, schema in house_rules(games.find(kind).format).items():
            values = schema.get("enum") or (schema["minimum"], starter(kind).rules[key])
            yield kind, key, ",".join(map(str, values))


@pytest.mark.parametrize(("kind", "key", "values"), list(every_house_rule()))
def test_each_house_rule_changes_the_games_or_is_said_not_to_be_modelled(
    simulated, kind, key, values
):
    deck = "topics.json" if kind == "topics" else "traits.json --skill 0.1 --rule target=4"
    found = simulated(f"{deck} --players 3 --games 30 --compare {key}={values}")
    is_idle = len({json.dumps(run["measures"]) for run in found["runs"]}) == 1
    assert is_idle == (key in ("first", "timer", "repeat_names"))
    assert is_idle == (key in found["not_modelled"]) == (not found["comparisons"])
    assert is_idle == (f"Bots do not model {key}:" in found["said"])
    assert [str(run["settings"][key]) for run in found["runs"]] == values.split(",")


def test_a_rule_that_never_comes_into_play_is_said_not_to(simulated):
    found = simulated("traits.json --games 30 --compare stall_laps=5,6")
    (said,) = found["conclusions"]
    assert "stall_laps=5 played the very same games as stall_laps=6" in said


def test_each_of_several_rules_is_judged_beside_each_value_of_the_others(simulated):
    compared = "--compare rows=keep,discard --compare fair_turns=off,on --compare timer=strict,off"
    found = simulated(f"traits.json --games 30 --rule target=8 {compared}")
    said = found["said"]
    # The one rule lengthens a game, or shortens it, depending on the other.
    assert "(rows=keep), fair_turns=off is shorter than fair_turns=on, beyond luck" in said
    assert "(rows=discard), fair_turns=on is shorter than fair_turns=off, beyond luck" in said
    assert "of all the columns, rows=keep fair_turns=off is shorter than" in said
    assert "Under fair_turns=on, rows has no effect" in said and "do not model timer" in said
    assert len(found["runs"]) == 8 and "timer" not in json.dumps(found["comparisons"])


def test_decks_are_compared_with_whatever_rules_they_differ_in(run, simulated):
    traits(80, "rules: {target: 3, timer: off}\n", name="a.yaml", id="quick")
    traits(80, "rules: {target: 9}\n", name="b.yaml", id="slow")
    said = simulated("a.yaml b.yaml --games 30")["said"]
    assert "quick is shorter than slow, beyond luck" in said
    assert "do not read the decks' words" in said and "do not model timer" in said
    assert "target 3 in quick target 9 in slow" in " ".join(
        run("simulate", "a.yaml", "b.yaml", "--games", 2).out.split()
    )
    twice = simulated("a.yaml a.yaml --games 30")
    assert "a.yaml (1) played the very same games as a.yaml (2)" in twice["said"]


def test_a_lone_column_names_every_setting(run, simulated):
    arguments = "who-fits --with tall-tales --games 5 --players 3 --skill 0.6 --seed 7"
    arguments += " --rule target=6 --rule timer=off"
    found = simulated(arguments)
    assert found["settings"] == found["rules"] | {
        **{"deck": "who-fits", "expansions": ["tall-tales"], "cards": found["settings"]["cards"]},
        **{"tokens": 18, "players": 3, "skill": 0.6, "answers": False, "games": 5, "seed": 7},
    }
    assert "do not model timer" in found["said"] and "--compare target=14,6" in found["said"]
    text = " ".join(run("simulate", *arguments.split()).out.split())
    assert (
        "with target=6 and timer=off" in text and "target 6 set by --rule; the deck has 14" in text
    )
    assert "expansions tall-tales" in text and "skill 0.6" in text


def test_skill_can_be_compared_and_a_repeated_key_is_one_setting(simulated):
    found = simulated(
        "traits.json --games 30 --skill 1 --compare skill=0.4 --compare Skill=.9,0.90"
    )
    assert [run["name"] for run in found["runs"]] == ["skill=0.4", "skill=0.9"]
    assert "skill=0.9 is shorter than skill=0.4, beyond luck" in found["said"]
    assert "--compare skill overrides --skill" in found["err"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("traits.json --compare players=3,4", "--players 3,4"),
        ("traits.json --compare fair_turns=on,yes", "nothing to compare"),
        ("traits.json --compare skill=0.5,2", "0 to 1"),
        ("topics.json --compare skill=0.5,1", "only for the trait game"),
        ("traits.json --compare target=1,2,3,4,5 --compare timer=strict,casual,off", "12 columns"),
    ],
)
def test_what_cannot_be_compared_is_refused(run, arguments, words):
    result = run("simulate", *arguments.split())
    assert result.code == 2 and words in " ".join(result.err.replace("│", " ").split())


def test_answers_are_offered_and_change_nothing_until_they_are_asked_for(simulated, folder):
    deck = cast_traits()
    plain, with_them = (simulated(f"{deck} --games 10 {more}") for more in ("", "--answers"))
    assert "Add --answers" in plain["said"] and "Add --answers" not in with_them["said"]
    assert "26.7% of the cast of 30" in with_them["assumptions"][0]
    assert with_them["mean_rounds"] != plain["mean_rounds"] and with_them["settings"]["answers"]
    path = folder / deck
    path.write_text(path.read_text().replace("answers: answers.yaml\n", ""))
    bare = simulated(f"{deck} --games 10")
    assert bare["runs"] == plain["runs"] and "--answers" not in bare["said"]


def test_too_few_answers_are_refused(run):
    result = run("simulate", traits(40), "--answers")
    assert result.code == 1 and "test has no answers" in result.err
    cards = [{"red": f"Trait {n}"} for n in range(40)]
    deck = with_answers("format: 1\ncast: Ann, Bo\nanswers:\n  Trait 1: Ann\n", cards, "traits")
    result = run("simulate", deck, "--answers")
    assert result.code == 1 and "answers for 1 of its 40 traits" in result.err


def test_the_trait_that_blocks_rows_and_the_name_that_wins_them_are_found(simulated):
    """The last of the cast fits all but one trait, and each of the others fits two."""
    fitting = {f"Trait {n}": f"{PEOPLE[n]}, {PEOPLE[n - 1]}, Star" for n in range(30)}
    fitting["Lonely"] = "Hermit"
    lines = "".join(f"  {text}: {names}\n" for text, names in fitting.items())
    answers = f"format: 1\ncast: {', '.join(PEOPLE)}, Hermit, Star\nanswers:\n{lines}"
    deck = with_answers(answers, [{"red": text} for text in (*fitting, "Unjudged")], "traits")
    found = simulated(f"{deck} --answers --skill 1 --games 30 --rule target=6")
    worst = found["blocking_traits"][0]
    assert (worst["text"], worst["fits"], worst["blocks"]) == ("Lonely", 1 / 32, 1)
    assert found["winning_names"][0]["name"] == "Star" and '"Star" wins the most' in found["said"]
    assert "no answers for 1 of its 32 traits" in found["assumptions"][1]
    assert 0 < found["measures"]["unfit_rows"]["value"] < 0.5


def test_with_a_cast_bots_model_repeated_names(simulated):
    found = simulated(f"{cast_traits()} --answers --games 30 --compare repeat_names=allow,forbid")
    allowed, forbidden = (run["mean_rounds"] for run in found["runs"])
    assert allowed < forbidden and "repeat_names" not in found["not_modelled"]


def test_the_topics_whose_rounds_die_soonest_are_found(simulated):
    sizes = {"Vague": 150, "Snug": 12, "Birds": 12, "Tools": 12, "Tiny": 3, "Roomy": 40}
    words = [f"{a}{b}{c}" for a in "bdfgkmpt" for b in ("an", "elt", "imo", "orp") for c in "bgkwz"]
    lines = "".join(f"  {text}: {', '.join(words[:size])}\n" for text, size in sizes.items())
    cards = [topic_card("Vague", "Tiny"), topic_card("Snug", "Roomy")]
    deck = with_answers(f"format: 1\nanswers:\n{lines}", cards)
    found = simulated(f"{deck} --answers --games 40")
    vague, (tiny,) = found["short_list_topics"][0], found["short_go_topics"]
    assert (vague["topic"], vague["answers"], tiny["topic"]) == ("Vague", 150, "Tiny")
    assert tiny["answers_a_round"] <= 3
    assert found["measures"]["stand_in_rounds"]["value"] == pytest.approx(1 / 6, abs=0.06)
    assert "no answers for 1 of its 7 topics" in found["assumptions"][2]
