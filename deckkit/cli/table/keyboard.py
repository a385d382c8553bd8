"""Keys from a terminal, or lines from a pipe, either with a time limit."""

import os
import queue
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

ENTER, BACKSPACE = "\n", "\b"
_SECONDS_FOR_LATE_KEYS = 0.4
_SECONDS_BETWEEN_LETTERS = 0.4


class Keyboard:
    def __init__(self) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        """Whether single keys can be read, and what is on the screen redrawn."""
        self._terminal: Any = None
        self._next_key: Any = None
        self._lines: queue.Queue[str | None] | None = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        if not self.live:
            yield
            return
        from blessed import Terminal

        self._terminal = Terminal()
        with self._terminal.cbreak():
            yield

    def key(self, seconds: float | None) -> str | None:
        """One key, or None if none came in time. Raises EOFError on Ctrl-D."""
        key, self._next_key = self._next_key or self._terminal.inkey(timeout=seconds), None
        if not key:
            return None
        if key == "\x04":
            raise EOFError
        named = {"KEY_ENTER": ENTER, "KEY_BACKSPACE": BACKSPACE, "KEY_DELETE": BACKSPACE}
        return named.get(key.name) or (str(key) if len(key) == 1 and key.isprintable() else "")

    def word_goes_on(self, letter: str) -> bool:
        """Whether another letter follows this one at once. Whatever follows is left to be read."""
        key = self._next_key = self._terminal.inkey(timeout=_SECONDS_BETWEEN_LETTERS)
        return len(key) == 1 and key.isalpha() and key != letter

    def forget(self) -> None:
        """Drop keys already pressed, so that one meant for the clock answers nothing else."""
        self._next_key = None
        until = time.monotonic() + _SECONDS_FOR_LATE_KEYS
        while self.live and (left := until - time.monotonic()) > 0:
            self._terminal.inkey(timeout=left)

    def line(self, seconds: float | None) -> str | None:
        """One line, or None if none came in time. Raises EOFError when there will be no more."""
        if self._lines is None:
            self._lines = queue.Queue()
            threading.Thread(target=_read_lines, args=[self._lines], daemon=True).start()
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return None
        if line is None:
            self._lines.put(None)
            raise EOFError
        return line

    def plain_line(self) -> str | None:
        """A line with the terminal's own editing, before `listening`; None at the end of input."""
        try:
            return input("> ") if self.live else self.line(None)
        except EOFError:
            return None


def _read_lines(lines: "queue.Queue[str | None]") -> None:
    # Unbuffered, since a thread that holds stdin's lock would stop Python from exiting.
    pending = b""
    try:
        while chunk := os.read(sys.stdin.fileno(), 65536):
            *whole, pending = (pending + chunk).split(b"\n")
            for line in whole:
                lines.put(line.decode(errors="replace").strip())
        if pending:
            lines.put(pending.decode(errors="replace").strip())
    except (OSError, ValueError):
        pass
    lines.put(None)
