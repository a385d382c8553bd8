"""`deckkit play`, fed from a file in this process, or as a process of its own."""

import io
import json
import os
import subprocess
import sys
import threading
from tempfile import TemporaryFile
from unittest.mock import patch

import pytest

from deckkit.cli import main

PLAY = [sys.executable, "-m", "deckkit", "play"]


def played(typed, *arguments):
    """What it writes to stdout and to stderr, given all of its input."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="") for _ in range(2))
    command = ["deckkit", "play", *map(str, arguments)]
    earlier_threads = set(threading.enumerate())
    with TemporaryFile("w+", encoding="utf-8", newline="") as keys:
        keys.write(typed)
        keys.seek(0)
        with (
            patch.multiple(sys, argv=command, stdin=keys, stdout=out, stderr=err),
            patch.dict(os.environ, COLUMNS="80"),
            pytest.raises(SystemExit) as stopped,
        ):
            main()
        # The thread that reads the keys must be done with their file before it is closed.
        for reader in set(threading.enumerate()) - earlier_threads:
            reader.join()
    shown, warned = (stream.detach().getvalue().decode() for stream in (out, err))
    assert not stopped.value.code, warned
    return shown, warned


def piped(keys, *arguments):
    """What it writes to stdout. Each of `keys`, between commas, is a line."""
    return played(keys.replace(",", "\n") + "\n", *arguments)[0]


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
