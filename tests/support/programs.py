"""`deckkit play` as a process of its own."""

import json
import os
import subprocess
import sys

PLAY = [sys.executable, "-m", "deckkit", "play"]


def piped(keys, *arguments):
    """Each of `keys`, between commas, is a line."""
    settings = os.environ | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "80"}
    done = subprocess.run(
        [*PLAY, *map(str, arguments)],
        input=keys.replace(",", "\n") + "\n",
        capture_output=True,
        encoding="utf-8",
        env=settings,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


class Program:
    def __init__(self, *arguments):
        pipe = subprocess.PIPE
        command = [*PLAY, *map(str, arguments), "--json"]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.state = json.loads(self.process.stdout.readline())

    def send(self, line):
        self.process.stdin.write(line if isinstance(line, bytes) else json.dumps(line).encode())
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()
        self.state = json.loads(self.process.stdout.readline())
        return self.state

    @property
    def position(self):
        return [self.state[key] for key in ("views", "legal", "scores")]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
