"""Sharing a long job among the computer's cores."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from deckkit.problems import Refusal

Job = TypeVar("Job")
Result = TypeVar("Result")

# Windows cannot wait on more.
_MOST_WORKERS = 61
_work: Any = None


def cores() -> int:
    own = getattr(os, "sched_getaffinity", None)
    return min(_MOST_WORKERS, len(own(0)) if own else os.cpu_count() or 1)


def spread(
    start: Callable[[], Callable[[Job], Result]], jobs: Sequence[Job], workers: int | None = None
) -> Iterator[Result]:
    """Each job's result, in order. `start` runs once in each worker, and gives what does a job."""
    workers = min(workers or cores(), len(jobs), _MOST_WORKERS)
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


def _begin(start: Callable[[], Any]) -> None:
    from multiprocessing import parent_process

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    global _work
    # Ctrl-C reaches every process, and is the parent's to deal with.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    _work = start()


def _do(job: Any) -> Any:
    return _work(job)
