"""A library call leaves the program that made it as it was, and works from several threads."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.decks import few_cards_of, traits, write

import deckkit

WATCHFUL_PROGRAM = """
import gc, os, signal, sys, threading, warnings

def state():
    handlers = [signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)]
    return [
        list(sys.meta_path), list(sys.path), dict(os.environ), os.getcwd(), handlers,
        gc.get_threshold(), gc.isenabled(), threading.active_count(), sys.getrecursionlimit(),
        sys.stdout, sys.stderr, sys.excepthook,
    ]

events = []
watched = ("os.fork", "os.posix_spawn", "subprocess.Popen", "sys.addaudithook")
sys.addaudithook(lambda event, _: event in watched and events.append(event))
if hasattr(signal, "SIGCHLD"):
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
before = state()

import deckkit

deck = deckkit.load("deck.yaml")
deckkit.print_deck(deck)
deckkit.export_deck(deck, to="png", dpi=36)
for target in ("json", "csv", "xlsx", "press", "tts"):
    deckkit.export_deck("tall-tales", to=target, sample=2)
deckkit.import_deck("build/tall-tales/tall-tales.xlsx", "again.yaml", game="traits")
deckkit.card_image(deck, "C001", dpi=36)
assert events == [], events
assert state() == before
"""


def test_calls_do_not_print_fork_or_change_the_interpreter():
    traits(450)
    result = subprocess.run(
        [sys.executable, "-c", WATCHFUL_PROGRAM], capture_output=True, text=True
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGCHLD")
def test_the_command_line_works_where_its_parent_ignores_sigchld():
    ignoring = "import os, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN);"
    start = "os.execv(sys.executable, [sys.executable, '-m', 'deckkit', 'validate'])"
    traits(450)
    result = subprocess.run(
        [sys.executable, "-c", ignoring + start], capture_output=True, text=True
    )
    # On a slow machine, it also shows its progress.
    said = [line for line in result.stderr.splitlines() if not line.startswith("Checking cards")]
    assert (result.returncode, said) == (0, []) and "450 cards" in result.stdout


def test_threads_write_the_same_bytes_as_one_does():
    parlour = traits(8, "theme: parlour")
    write("Can whistle\nHas a boat\n", "words.txt")
    shared = deckkit.load(few_cards_of("kitchen-table"))
    jobs = [
        lambda out: deckkit.print_deck(shared, out, layout="duplex").files,
        lambda out: deckkit.print_deck(shared, out, low_ink=True, size="poker", only="cards").files,
        lambda out: deckkit.print_deck(parlour, out, only="rules,cards").files,
        lambda out: deckkit.export_deck(parlour, out, to="png", dpi=50).files,
        lambda out: deckkit.export_deck(parlour, out, to="press", only="cards,box").files,
        lambda out: deckkit.import_deck("words.txt", Path(out, "a.yaml"), game="traits").files,
    ] * 2

    def written(number, folder):
        return [file.read_bytes() for file in jobs[number](f"{folder}-{number}")]

    with ThreadPoolExecutor(len(jobs)) as threads:
        together = list(threads.map(written, range(len(jobs)), ["together"] * len(jobs)))
    assert together == [written(number, "alone") for number in range(len(jobs) // 2)] * 2
