"""The referee in a real pseudo-terminal, read through a terminal emulator."""

import json
import os
import re
import signal
import sys
from itertools import cycle
from pathlib import Path

import pytest
from support.answers import fruit_topics
from support.decks import topics, traits
from support.programs import piped

import deckkit

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")
pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


class Table:
    def __init__(self, deck, *arguments, log=("--log", "game.jsonl")):
        # Exported here, where what reads a deck is already loaded.
        (game,) = deckkit.export_deck(deck).files
        settings = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PYTHONIOENCODING": "utf-8"}
        command = ["-m", "deckkit", "play", str(game), *map(str, arguments), *log]
        self.child = pexpect.spawn(
            sys.executable, command, env=settings, dimensions=(40, 80), encoding="utf-8", timeout=60
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(80, 40)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""

    def wait(self, *prompts):
        """Reads on until the line with the cursor shows one of `prompts`, and says which."""
        while True:
            line = self.screen.display[self.screen.cursor.y]
            if found := next((prompt for prompt in prompts if prompt in line), None):
                return found
            self.raw += (read := self.child.read_nonblocking(65536, 60))
            self.stream.feed(read)

    def press(self, key):
        """The prompt is wiped when a key is taken, so wipe ours rather than answer it twice."""
        self.stream.feed("\r\x1b[K")
        self.child.send(key)

    def finish(self, key):
        self.child.send(key)
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus, self.child.before

    @property
    def shown(self):
        return "\n".join(self.screen.display)


def test_a_whole_topic_game():
    table = Table(topics(9), "--players", "Ann,Bo,Cy", "--seed", 4, "--rule", "laps=2")
    keys = dict.fromkeys(["] Roll", "] Draw", "30 seconds"], cycle(" "))
    keys |= {"Nobody has it": cycle("yyn"), "Countdown": cycle("  x")}
    while (prompt := table.wait("] Finish", *keys)) != "] Finish":
        # The second space ends the time for writing.
        table.press(next(keys[prompt]) * (2 if prompt == "30 seconds" else 1))
    assert all(words in table.raw for words in ("Round 6", "Pencils down", "no good answer"))
    assert re.search(r"(Ann|Bo|Cy) wins", table.shown)
    assert sum(map(int, re.findall(r"\] \w+: (\d+)", table.shown.split("Game over")[1]))) == 15
    assert not re.search(r"\x1b\[[0-9;]*[34][0-8][;m]", table.raw)
    assert table.finish(" ")[0] == 0


def test_one_person_types_against_bots_that_know_words():
    path = fruit_topics("die: [clockwise, clockwise, clockwise, clockwise, clockwise, clockwise]")
    table = Table(path, "--players", "Kettle", "--bots", 2, "--seed", 1)
    table.wait("] Roll")
    table.press(" ")
    for answer in ("aubergine", "eggplant"):
        table.wait("Kettle:  ")
        table.press(f"{answer}\r")
    table.wait("] Roll", "Kettle:  ")
    assert re.search(r"Bot 1 says “\w+fruit”", table.raw) and "stand-in" not in table.raw
    assert "objects: said before" in table.raw and "Kettle is out: said before" in table.raw
    table.child.close(force=True)


def test_a_whole_trait_game_shows_one_hand_at_a_time():
    rules = ["--rule", "target=4", "--rule", "timer=casual"]
    table = Table(traits(40), "--players", "Ann,Bo,Cy", "--seed", 1, *rules)
    keys = {"Show the hand": " ", "Play it": "1", "] Pass": "1", "It fails": "y"}
    while (prompt := table.wait("] Finish", *keys)) != "] Finish":
        if prompt == "Play it":
            assert table.shown.count("’s hand") == 1
            assert len(re.findall(r"\[\d\] .*Trait", table.shown)) == 3
        elif prompt == "Show the hand":
            assert "’s hand" not in table.shown
        table.press(keys[prompt])
    assert re.search(r"(Ann|Bo|Cy) wins!", table.shown) and table.finish(" ")[0] == 0


def test_long_rows_stay_on_a_small_screen_and_a_kill_hides_the_hand():
    table = Table(traits(80), "--players", "A,B,C,D,E,F", "--rule", "timer=off", "--seed", 1)
    keys = {"Show the hand": " ", "Play it": "1", "] Pass": "p"}
    while "Turn 5" not in table.raw or table.wait(*keys) != "] Pass":
        table.press(keys[table.wait(*keys)])
    lines = table.shown.rstrip().splitlines()[-24:]
    assert "".join(lines).count("Trait 0") >= 30 and any("[1]  ● Red" in line for line in lines)
    table.press("p")
    table.press(keys[table.wait("Show the hand")])
    table.wait("Play it")
    table.child.kill(signal.SIGTERM)
    assert re.search(r"\x1b\[2J.*--resume", table.finish("")[1], re.S)


def test_a_countdown_rings_and_ctrl_c_says_how_to_carry_on():
    header = "die: [red, red, red, red, red, red]\nrules: {seconds: 1}"
    table = Table(topics(3, header), "--players", "Ann,Bo,Cy")
    for prompt in ("] Roll", "Start the 1"):
        table.wait(prompt)
        table.press(" ")
    table.wait("Nobody has it")
    assert "\a" in table.raw and "Time!" in table.shown
    code, said = table.finish("\x03")
    assert code == 130 and "--resume game.jsonl" in said and "Traceback" not in said


def logged():
    return [json.loads(line) for line in Path("game.jsonl").read_text().splitlines()[1:]]


def test_stray_typing_decides_nothing_and_reveals_nothing():
    table = Table(traits(40), "--players", "Ann,Bo,Cy", "--rule", "timer=off")
    keys = {"Show the hand": " ", "Play it": "1", "] Pass": "1"}
    while (prompt := table.wait("It fails", *keys)) in keys:
        table.press(keys[prompt])
    words = "santa\r\rnelson\ryoda\runcle bob\rqueen\rundo\r"
    table.press(f"{words}y")
    table.wait("Show the hand")
    table.raw = ""
    table.press(f"\r{words}santa claus")
    table.wait("> santa claus")
    assert "’s hand" not in table.raw and table.finish("\rq")[0] == 0
    assert [each["action"].get("stands") for each in logged()[3:]] == [None, "yes"]


def test_a_number_of_two_digits_is_one_player():
    header = f"die: [{'clockwise, ' * 6}]\nrules: {{first: chosen}}"
    table = Table(topics(3, header), "--players", ",".join("ABCDEFGHIJKL"))
    table.wait("Who goes first")
    assert table.finish("3 12121\rq")[0] == 0
    assert [each["action"]["seat"] for each in logged()] == ["C", "C", "L", "A"]


@pytest.mark.parametrize(("answer", "then"), [("y", "Roll the die"), ("n", "Who is playing?")])
def test_an_unfinished_game_is_offered(answer, then):
    piped("q", path := topics(), "--players", "Ann,Bo,Cy")
    table = Table(path, log=())
    table.child.expect("with Ann, Bo and Cy is unfinished")
    table.child.sendline(answer)
    table.child.expect_exact(then)
    table.finish("\x04")
    assert len([*Path("build").rglob("*.jsonl")]) == 1


def test_a_move_that_cannot_be_saved_can_be_tried_again():
    table = Table(topics(), "--players", "Ann,Bo,Cy")
    table.wait("] Roll")
    Path("game.jsonl").rename("away")
    table.press(" ")
    table.wait("Try again")
    Path("away").rename("game.jsonl")
    assert table.finish(" q")[0] == 0
    assert [each["action"]["type"] for each in logged()] == ["roll"]
