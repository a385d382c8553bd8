"""Time and memory of whole processes. Needs Linux or macOS."""

import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

DECKKIT = [sys.executable, "-m", "deckkit"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""


def cost(command, folder=None, said=None):
    """It must succeed, unless there is a file for what it `said`."""
    start, out = time.perf_counter(), said or subprocess.DEVNULL
    words = list(map(str, command))
    process = subprocess.Popen(words, cwd=folder, stdin=subprocess.DEVNULL, stdout=out, stderr=out)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode and not said:
        sys.exit(f"exit {process.returncode} from {' '.join(words)}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(time.perf_counter() - start, usage.ru_maxrss / unit)


def median(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))
