"""The referee in a real pseudo-terminal, read through a terminal emulator."""

import os
import re
import signal
import sys
from itertools import cycle

import pytest
from support.decks import topics, traits

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")
pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


class Table:
    def __init__(self, *arguments):
        settings = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "PYTHONIOENCODING": "utf-8"}
        command = ["-m", "deckkit", "play", *map(str, arguments), "--log", "game.jsonl"]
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
    keys = dict.fromkeys(["] roll", "] draw", "30 seconds"], cycle(" "))
    keys |= {"no match": cycle("yyn"), "countdown": cycle("  x")}
    while (prompt := table.wait("] finish", *keys)) != "] finish":
        # The second space ends the time for writing.
        table.press(next(keys[prompt]) * (2 if prompt == "30 seconds" else 1))
    assert all(words in table.raw for words in ("Round 6", "Pencils down", "no good answer"))
    assert re.search(r"(Ann|Bo|Cy) wins", table.shown)
    assert sum(map(int, re.findall(r"\] \w+: (\d+)", table.shown.split("Game over")[1]))) == 15
    assert not re.search(r"\x1b\[[0-9;]*[34][0-8][;m]", table.raw)
    assert table.finish(" ")[0] == 0


def test_a_whole_trait_game_shows_one_hand_at_a_time():
    rules = ["--rule", "target=4", "--rule", "timer=casual"]
    table = Table(traits(40), "--players", "Ann,Bo,Cy", "--seed", 1, *rules)
    keys = {"show the hand": " ", "play it": "1", "] pass": "1", "it fails": "y"}
    while (prompt := table.wait("] finish", *keys)) != "] finish":
        if prompt == "play it":
            assert table.shown.count("'s hand") == 1
            assert len(re.findall(r"\[\d\] .*Trait", table.shown)) == 3
        elif prompt == "show the hand":
            assert "'s hand" not in table.shown
        table.press(keys[prompt])
    assert re.search(r"(Ann|Bo|Cy) wins!", table.shown) and table.finish(" ")[0] == 0


def test_long_rows_stay_on_a_small_screen_and_a_kill_hides_the_hand():
    table = Table(traits(80), "--players", "A,B,C,D,E,F", "--rule", "timer=off", "--seed", 1)
    keys = {"show the hand": " ", "play it": "1", "] pass": "p"}
    while "Turn 5" not in table.raw or table.wait(*keys) != "] pass":
        table.press(keys[table.wait(*keys)])
    lines = table.shown.rstrip().splitlines()[-24:]
    assert "".join(lines).count("Trait 0") >= 30 and any("[1]  ● Red" in line for line in lines)
    table.press("p")
    table.press(keys[table.wait("show the hand")])
    table.wait("play it")
    table.child.kill(signal.SIGTERM)
    assert re.search(r"\x1b\[2J.*--resume", table.finish("")[1], re.S)


def test_a_countdown_rings_and_ctrl_c_says_how_to_carry_on():
    header = "die: [red, red, red, red, red, red]\nrules: {seconds: 1}"
    table = Table(topics(3, header), "--players", "Ann,Bo,Cy")
    for prompt in ("] roll", "start the 1"):
        table.wait(prompt)
        table.press(" ")
    table.wait("no match")
    assert "\a" in table.raw and "Time!" in table.shown
    code, said = table.finish("\x03")
    assert code == 130 and "--resume game.jsonl" in said and "Traceback" not in said
