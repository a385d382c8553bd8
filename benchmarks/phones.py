"""How soon a move reaches every screen, with twelve phones on loopback; and the server's memory.

    python benchmarks/phones.py

It needs Linux and the test extra. docs/speed.md says how each is measured.
"""

import os
import re
import statistics
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import preview  # noqa: F401 (It puts the tests' support on the path.)
from support.table import table

NAMES = [f"Player {number}" for number in range(1, 13)]
MOVES = 300
PAUSE = 0.05


class Screen(threading.Thread):
    """Follows the state as a page does, and notes when each arrives."""

    def __init__(self, ask):
        super().__init__(daemon=True)
        self.ask, self.state, self.arrived = ask, {"stamp": ""}, 0

    def run(self):
        with suppress(OSError, KeyError, TypeError):
            while True:
                state = self.ask(f"state?seen={self.state['stamp']}")
                self.arrived, self.state = time.perf_counter(), state


def next_move(server, tokens, screens):
    """A function that makes one move, from the first phone that has one."""
    for token, screen in zip(tokens, screens[1:], strict=True):
        game = screen.state["game"]
        for control in game["controls"]:
            if control["kind"] == "list":
                entries = [f"answer {number}" for number in range(8)]
                draft = screen.state["draft"] | {"entries": entries, "is_finished": True}
                return lambda t=token, d=draft: server.as_phone(t, "draft", d)
            parts = control.get("options") or control.get("entries") or control.get("cards") or ()
            actions = [each["action"] for each in parts if each["action"]]
            actions += [
                {"type": "answer", "colour": row["face"]} for row in control.get("rows", ())
            ]
            wanted = ("roll", "draw", "read", "slip", "commit", "answer", "vouch", "vote", "strike")
            for action in (each for each in reversed(actions) if each["type"] in wanted):
                move = {"action": action, "moment": game["moment"]}
                return lambda t=token, m=move: server.as_phone(t, "move", m)
    game = screens[0].state["game"]
    move = {"action": game["controls"][0]["options"][0]["action"], "moment": game["moment"]}
    return lambda: server.as_host("move", move)


def measure(deck, *options):
    with table(deck, "--seed", 1, *options) as server:
        tokens = [server.join(name) for name in NAMES]
        server.as_host("start", {})
        screens = [Screen(server.as_host)]
        screens += [Screen(lambda path, t=token: server.as_phone(t, path)[1]) for token in tokens]
        for screen in screens:
            screen.start()
        time.sleep(1)
        times = []
        while len(times) < MOVES and not screens[0].state["game"]["isOver"]:
            move, start = next_move(server, tokens, screens), time.perf_counter()
            move()
            # Anything that is slower than this is still counted, as the next move's.
            time.sleep(4 * PAUSE)
            times.append(max(screen.arrived for screen in screens) - start)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        megabytes = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1000
    median, most = (1000 * statistics.quantiles(times, n=20)[at] for at in (9, 18))
    speed = f"median {median:.0f} ms, 95% within {most:.0f} ms"
    print(f"{deck}: {len(times)} moves, {speed}; {megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        measure("kitchen-table")
        measure("who-fits", "--rule", "target=30")
