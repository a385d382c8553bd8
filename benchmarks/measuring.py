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


def cost(command, folder=None, codes=(0,)):
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in codes:
        sys.exit(f"exit {process.returncode} from {' '.join(map(str, command))}")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Cost(time.perf_counter() - start, usage.ru_maxrss / unit)


def median(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))
