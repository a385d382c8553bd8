import gc
import itertools
import math
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings
from support.pdfs import Pdf

from deckkit.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# A shell starts a background job with Ctrl-C ignored, and the programs that it starts inherit that.
# They inherit no handler, so with one here, those that the tests start can be interrupted.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Spare the garbage collector from searching all the tests and libraries, over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


class Result(NamedTuple):
    code: int
    out: str
    err: str


_FOLDER_NUMBERS = itertools.count()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to find a free name, which grows slow."""
    return tmp_path_factory.mktemp(f"test{next(_FOLDER_NUMBERS)}", numbered=False)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKKIT_CONFIG", str(tmp_path / "config"))
    monkeypatch.setenv("DECKKIT_FONTS", "")
    return tmp_path


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command line in this process."""

    # Progress is shown once a job is slow, which depends on the machine.
    monkeypatch.setattr("deckkit.cli.progress._PATIENCE", math.inf)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["deckkit", *map(str, arguments)])
        thresholds = gc.get_threshold()
        with pytest.raises(SystemExit) as stopped:
            main()
        gc.set_threshold(*thresholds)
        return Result(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def printed(run):
    """Prints a deck, and reads the PDF back."""

    def printed(*arguments):
        result = run("print", *arguments)
        assert result.code == 0, result.err
        return Pdf(result.out.removeprefix("Wrote ").partition(".pdf")[0] + ".pdf")

    return printed
