"""Sharing a long job among the computer's cores."""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, Generic, Self, TypeVar, cast

from deckkit.core.problems import Refusal

Job = TypeVar("Job")
Result = TypeVar("Result")

# Windows cannot wait on more.
_MOST_WORKERS = 61
# Each may hold a whole photo.
_MOST_THREADS = 4
_work: Any = None


def cores() -> int:
    own = getattr(os, "sched_getaffinity", None)
    return min(_MOST_WORKERS, len(own(0)) if own else os.cpu_count() or 1)


def map_in_processes(
    start: Callable[[], Callable[[Job], Result]], jobs: Sequence[Job], workers: int
) -> Iterator[Result]:
    """Each job's result, in order. `start` runs once in each worker, and gives what does a job."""
    workers = min(workers, len(jobs), _MOST_WORKERS)
    if workers < 2:
        yield from map(start(), jobs)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_begin, initargs=(start,))
    # Only a few are ever in hand, so that memory does not grow with the number of jobs.
    waiting: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            waiting.append(pool.submit(_do, job))
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise Refusal(
            "one of deckkit's processes was stopped", "free some memory, and try again"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def map_in_threads(
    work: Callable[[Job], Result], jobs: Iterable[Job]
) -> Generator[Result, None, None]:
    """Each job's result, in order, for work that is mostly done outside Python, such as decoding.

    Only a few jobs are taken at a time, by the caller's own thread.
    """
    later = iter(jobs)
    first = list(islice(later, 2))
    if len(first) < 2 or (threads := min(cores(), _MOST_THREADS)) < 2:
        yield from map(work, chain(first, later))
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    waiting: deque[Future[Result]] = deque()
    try:
        for job in chain(first, later):
            waiting.append(pool.submit(work, job))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(start: Callable[[], Any]) -> None:
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    global _work
    # Ctrl-C reaches every process, and is the parent's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    _work = start()


def _do(job: Any) -> Any:
    return _work(job)


class ForkedJob(Generic[Result]):
    """Work with no side effects, begun on a spare core and collected later.

    It needs a copy of this process, which only Linux makes both quickly and safely. Elsewhere, or
    if the copy fails, the work is done when it is collected.
    """

    def __init__(self, work: Callable[[], Result], fork: bool) -> None:
        """Without `fork`, no process is started."""
        self.work = work
        self.child: tuple[int, BinaryIO] | None = None
        with suppress(OSError):
            if fork and sys.platform == "linux" and cores() > 1 and _is_one_thread():
                self._fork()

    def _fork(self) -> None:
        ours, theirs = os.pipe()
        if not (child := os.fork()):
            try:
                os.close(ours)
                with os.fdopen(theirs, "wb") as pipe:
                    pipe.write(pickle.dumps([self.work()]))
            finally:
                os._exit(0)
        os.close(theirs)
        self.child = (child, os.fdopen(ours, "rb"))

    def result(self) -> Result:
        return sent[0] if (sent := self._sent()) else self.work()

    def result_if_forked(self) -> Result | None:
        """None where `result` would do the work in this process."""
        return sent[0] if (sent := self._sent()) else None

    def _sent(self) -> list[Result]:
        with suppress(EOFError, pickle.UnpicklingError):
            if self.child:
                return cast(list[Result], pickle.loads(self.child[1].read()))
        return []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.child:
            (child, pipe), self.child = self.child, None
            pipe.close()
            # Where SIGCHLD is ignored, a child that has ended is already gone.
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _is_one_thread() -> bool:
    """Whether it is safe to fork: a copy could wait for ever on another thread's lock."""
    return len([*Path("/proc/self/task").iterdir()]) == 1
