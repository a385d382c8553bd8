"""Long jobs, each in a thread: how far it has got, what it made, and stopping it."""

import contextvars
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from deckkit.core.file_stamps import Stamps, add_stamps, any_changed
from deckkit.core.files import telling_of_reads
from deckkit.core.problems import Refusal
from deckkit.core.progress import Progress

Made = TypeVar("Made")
_LONGEST_STOP = 10


class _Cancelled(BaseException):
    """Like Ctrl-C, it passes through a job, which clears its drafts away as it goes."""


class Job(Generic[Made]):
    def __init__(self, work: Callable[[Progress], Made], output: Path) -> None:
        """What it reads under `output` is its own doing, and does not make it out of date."""
        self.state = "running"
        """Then done, failed or cancelled."""
        self.progress = ("Reading the game", 0, 0)
        self.made: Made | None = None
        self.error: Exception | None = None
        self._output = output.absolute()
        self._read: Stamps = {}
        self._cancelled = threading.Event()
        # The context holds the limit on what may be read.
        run = contextvars.copy_context().run
        self._thread = threading.Thread(target=run, args=(self._run, work), daemon=True)
        self._thread.start()

    @property
    def is_out_of_date(self) -> bool:
        """Whether a file that it was made from has changed since."""
        return self.state != "running" and any_changed(self._read)

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _run(self, work: Callable[[Progress], Made]) -> None:
        try:
            with telling_of_reads(self._note_read):
                self.made = work(self._note_progress)
            self.state = "done"
        except _Cancelled:
            self.state = "cancelled"
        except Exception as error:
            self.error, self.state = error, "failed"

    def _note_read(self, path: Path) -> None:
        if not path.absolute().is_relative_to(self._output):
            add_stamps(self._read, [path])

    def _note_progress(self, doing: str, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise _Cancelled
        self.progress = (doing, done, total)


class Jobs(Generic[Made]):
    """The latest job of each kind, for each deck."""

    def __init__(self, output: Path) -> None:
        self._output = output
        self._jobs: dict[Path, dict[str, Job[Made]]] = {}
        self._lock = threading.Lock()

    def start(self, deck: Path, kind: str, work: Callable[[Progress], Made]) -> Job[Made]:
        with self._lock:
            own = self._jobs.setdefault(deck, {})
            if kind in own and own[kind].state == "running":
                raise Refusal("that is already being made", "wait for it, or cancel it")
            own[kind] = Job(work, self._output)
            return own[kind]

    def of(self, deck: Path) -> dict[str, Job[Made]]:
        with self._lock:
            return dict(self._jobs.get(deck, {}))

    def stop(self) -> None:
        with self._lock:
            jobs = [job for own in self._jobs.values() for job in own.values()]
        for job in jobs:
            job.cancel()
        for job in jobs:
            job.wait(_LONGEST_STOP)
