"""`deckkit play` in a pipe and for programs: seats, logs and resuming."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from support.decks import codes, deck, only, topics, traits
from support.games import exported
from support.programs import PLAY, Program, piped, played


@pytest.mark.parametrize("kind", ["topics", "traits"])
def test_a_program_plays_a_whole_game_by_sending_back_what_is_legal(kind):
    choose = random.Random(1).choice
    with Program(exported(kind), "--players", "A,B,C", "--seed", 1) as program:
        while not program.state["over"]:
            assert "error" not in program.send(choose(program.state["legal"]))
        state = program.state
    assert state["protocol"] == 1 and state["winners"] and not state["legal"]
    assert state["scores"][state["winners"][0]] == max(state["scores"].values())


def test_a_refused_line_gets_an_error_and_changes_nothing():
    with Program(exported("traits"), "--players", "A,B,C") as program:
        before = program.position
        for line in (
            b"",
            b"\xff",
            b"[1]",
            b'{"seat":"A","type":"pass","name":1e999}',
            b"{" * 9999,
            {"type": "undo"},
            {"seat": [], "type": {}},
        ):
            assert program.send(line)["error"] and program.position == before


def test_after_a_kill_and_a_torn_line_no_accepted_action_is_lost():
    path = traits(20)
    with Program(path, "--players", "A,B,C", "--log", "game.jsonl") as program:
        for _ in range(5):
            program.send(program.state["legal"][0])
        program.send({"type": "undo"})
        program.send({"type": "mark", "rating": "dud", "card": "C003", "note": "dull"})
        before = program.position
    path.unlink()
    with Path("game.jsonl").open("ab") as file:
        file.write(b'{"action":{"se')
    with Program("--resume", "game.jsonl") as program:
        assert program.position == before
        assert "error" not in program.send(program.state["legal"][0])
    lines = [json.loads(line) for line in Path("game.jsonl").read_bytes().splitlines()]
    assert lines[0]["format"] == 1 and lines[-2]["mark"]["note"] == "dull"


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda lines: [], "empty"),
        (lambda lines: ["hello"], "not the log of a game"),
        (lambda lines: [lines[0].replace('"format":1', '"format":2', 1)], "upgrade deckkit"),
        (lambda lines: [lines[0], "{oops", *lines[1:]], "game.jsonl:2:"),
        (lambda lines: [*lines, lines[1]], "game.jsonl:3:"),
    ],
)
def test_a_damaged_log_is_refused_and_left_alone(run, damage, said):
    piped("", topics(3), "--players", "A,B,C", "--log", "game.jsonl")
    log = Path("game.jsonl")
    log.write_text(text := "".join(f"{line}\n" for line in damage(log.read_text().splitlines())))
    result = run("play", "--resume", log)
    assert result.code == 1 and said in result.err and log.read_text() == text


def test_a_log_never_overwrites_a_file(run):
    path = topics(3)
    result = run("play", path, "--players", "A,B,C", "--log", path)
    assert result.code == 1 and "--resume" in result.err and path.read_text().startswith("format")


@pytest.mark.parametrize(
    ("make", "names", "said"),
    [
        (topics, "A,B", "at least 3 players"),
        (topics, "Ann,Bo,ann", "given twice"),
        (topics, "A,,C", "a name is missing"),
        (topics, "Ann+Bo,Cy+Di", "give the names as Ann,Bo,Cy,Di"),
        (topics, "A,B", "--bots 1"),
        (traits, "A", "2 to 6 sides"),
        (traits, ",".join("ABCDEFGHIJKLM"), "at most 12 people"),
    ],
)
def test_a_table_that_the_rules_do_not_allow_is_refused(run, folder, make, names, said):
    result = run("play", make(20), "--players", names)
    assert result.code == 1 and said in result.err and not (folder / "build").exists()


def test_a_mistyped_house_rule_is_wrong_usage(run):
    result = run("play", traits(), "--players", "A,B,C", "--rule", "targt=3")
    assert result.code == 2 and "target?" in result.err


def test_names_are_asked_for_until_they_will_do():
    done = subprocess.run([*PLAY, topics()], input=b"A,B\nA,B,C\nq\n", capture_output=True)
    assert done.stdout.count(b"Who is playing?") == 2 and b"with A, B and C" in done.stdout


ONLY_RED = "colours: [red]\ndie: [red, red, red, red, red, red]\nrules: {first: chosen}"


def test_in_a_pipe_colours_are_named_and_lines_fit_80_columns():
    path = deck([{"red": "[red]<b>{{7*7}} " + "long " * 15, "go": "B"}], "topics", ONLY_RED)
    shown = piped("1,,,,zz,y,?,n,u,+,fun", path, "--players", "Ann,Bo,Cy")
    assert "● Red   [red]<b>{{7*7}}" in shown and "\x1b" not in shown
    assert max(map(len, shown.splitlines())) <= 80
    assert all(words in shown for words in ("not a choice", "Bo pays Ann", "Undone", "as great"))


def test_typed_lists_are_matched_and_close_ones_are_voted_on():
    lists = ",oatmeal,oops,/undo,apples,," + ",an apple,," + ",oatmeal raisin,,"
    path = deck([{"red": "Breakfast", "go": "B"}], "topics", ONLY_RED)
    shown = piped(f"1,,{lists},,y,,", path, "--players", "Ann,Bo,Cy", "--typed")
    assert "For Bo to decide" in shown and "Is “oatmeal raisin” the same as “oatmeal”?" in shown
    assert "Ann stays in." in shown and "Same: Ann has “apples”" in shown
    assert "Cy is out: nothing left to read" in shown


def test_a_match_is_claimed_with_two_keys():
    lists = ",sofa,," + ",bed,couch,," + ",fig,,"
    path = deck([{"red": "Furniture", "go": "B"}], "topics", ONLY_RED)
    shown = piped(f"1,,{lists},2,2", path, "--players", "Ann,Bo,Cy", "--typed")
    assert "[2] Bo claims" in shown and "Bo claims it with “couch”" in shown


@pytest.mark.parametrize(
    "names", ["Mum, Dad, Mia and Leo", "Mum, Dad, Mia, and Leo", "Mum & Dad; Mia y Leo"]
)
def test_names_are_read_as_people_write_them(names):
    shown, warned = played(names, topics())
    assert "[3] Mia: 5   [4] Leo: 5" in shown and "Mum, Dad, Mia, Leo" in warned


def test_a_programs_names_are_taken_as_they_are():
    state = json.loads(played("", topics(), "--players", "Tom and Jo,B,C", "--json")[0])
    assert [*state["scores"]] == ["Tom and Jo", "B", "C"]


def test_bare_resume_takes_the_latest_unfinished_game(run):
    assert "no unfinished game" in run("play", "--resume").err
    piped("", topics(), "--players", "Old,B,C")
    piped("", traits(20, name="other.yaml", id="other"), "--players", "New,B,C")
    with Program("deck.yaml", "--players", "Over,B,C") as program:
        while not program.state["over"]:
            program.send(program.state["legal"][-1])
    Path("build/test/games/damaged.jsonl").write_text("{")
    assert "with New, B and C" in piped("q", "--resume")
    assert "Old" in json.loads(played("", "deck.yaml", "--resume", "--json")[0])["scores"]


def test_a_small_deck_is_given_one_target_everywhere(run, printed):
    path = traits(50)
    assert "{target: 9}" in only(path, "too-few-cards").hint
    assert "--rule target=9" in played("q", path, "--players", "A,B,C,D")[1]
    assert printed(path, "--only", "rules").count("play to 9 instead") == 1
    path = traits(50, "rules: {target: 9}")
    assert codes(path) == [] and not printed(path, "--only", "rules").count("play to 9 instead")


def test_the_terminal_imports_nothing_of_the_phones():
    command = [PLAY[0], "-X", "importtime", *PLAY[1:], topics(), "--players", "A,B,C"]
    imported = subprocess.run(command, input=b"q", capture_output=True).stderr
    assert b"deckkit.referee.host" in imported and b"phones" not in imported


def test_real_cards_are_found_by_id_or_first_letters():
    cards = [{"red": "Tall"}, {"red": "Talkative"}, {"blue": "Écossais", "id": "B0B"}]
    shown = piped("nope,tal,2,talk,tall,bob", deck(cards), "--players", "A,B,C", "--physical")
    assert "No card has that id" in shown and "already on the table" in shown
    assert shown.split("● Red")[1].split()[:2] in (["Tall", "Talkative"], ["Talkative", "Tall"])
    assert "Écossais" in shown.split("■ Blue")[1]
