"""Writers to one output folder take turns."""

import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import portalocker
import pytest

from deckkit.core.output_folder import OutputFolder
from deckkit.core.problems import Refusal

HOLD_THE_LOCK = """
import sys
from pathlib import Path
from deckkit.core.output_folder import OutputFolder
with OutputFolder(Path())._locked():
    print("held", flush=True)
    sys.stdin.read()
"""


def write():
    return OutputFolder(Path()).write([("a.txt", b"a")])


def test_a_writer_waits_for_another_thread():
    with ThreadPoolExecutor(1) as pool:
        with OutputFolder(Path())._locked():
            writing = pool.submit(write)
            assert not wait([writing], timeout=0.5).done and not Path("a.txt").exists()
        assert writing.result(30) == [Path("a.txt")]


def test_a_writer_waits_for_another_process_even_one_that_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        ThreadPoolExecutor(1) as pool,
        subprocess.Popen([sys.executable, "-c", HOLD_THE_LOCK], **pipes) as holder,
    ):
        assert holder.stdout.readline().strip() == b"held"
        writing = pool.submit(write)
        assert not wait([writing], timeout=0.5).done and not Path("a.txt").exists()
        holder.kill()
        assert writing.result(30) == [Path("a.txt")]


def test_a_writer_waits_again_when_the_system_gives_up_as_windows_does(monkeypatch):
    lock, refusals = portalocker.lock, [portalocker.AlreadyLocked()] * 2

    def impatient(file, flags):
        if refusals:
            raise refusals.pop()
        lock(file, flags)

    monkeypatch.setattr(portalocker, "lock", impatient)
    assert write() == [Path("a.txt")] and not refusals


def test_a_disk_without_locks_is_refused_in_words(monkeypatch):
    def unsupported(file, flags):
        raise portalocker.LockException(OSError(errno.ENOLCK, "No locks available"))

    monkeypatch.setattr(portalocker, "lock", unsupported)
    with pytest.raises(Refusal, match="cannot be locked"):
        write()
    assert not [*Path().glob("*.tmp")]
