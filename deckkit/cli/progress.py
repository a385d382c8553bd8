"""A progress bar on stderr, which appears only once a job has turned out to be long."""

import sys
import time
from typing import Any

from deckkit.cli import terminal

_PATIENCE = 0.7
_BETWEEN_PLAIN_LINES = 5.0


class ProgressBar:
    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE
        self._bar: Any = None

    def __call__(self, doing: str, done: int, total: int) -> None:
        if self._bar is None:
            if time.monotonic() < self._due:
                return
            if not sys.stderr.isatty():
                # A log cannot be redrawn, so it gets a line now and then.
                terminal.say(f"{doing}: {done:,} of {total:,}", err=True)
                self._due = time.monotonic() + _BETWEEN_PLAIN_LINES
                return
            self._start()
        self._bar.update(self._task, description=doing, completed=done, total=total)

    def _start(self) -> None:
        from rich.console import Console
        from rich.progress import Progress

        self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        self._task = self._bar.add_task("")
        self._bar.start()

    def clear(self) -> None:
        """Take the bar away, so that something can be said."""
        if self._bar is not None:
            self._bar.stop()
            self._bar = None

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.clear()
        if kind is KeyboardInterrupt:
            terminal.say("Stopped. No file is left half written.", err=True)
