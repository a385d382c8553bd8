"""A print of several decks is the same whether or not a second process does some of them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

HEAD = "format: 1\ngame: traits\ntitle: Test\n"
DECKS = {
    "first": "id: first\ncards: [red: Tall]",
    "warned": "id: warned\ncards: [red: Brave, blue: Brave]",
    "extra": "id: extra\nextends: first.yaml\ncards: [red: Rich]",
    "more": "id: more\nextends: first.yaml\ncards: [red: Rich]",
    "like-warned": "id: warned\ncards: [red: Kind]",
    "like-first": "id: first\ncards: [red: Shy]",
    "seventh": "id: seventh\ncards: [red: Calm]",
    "faulty": "id: faulty\ncards: [rde: Wise]",
}


def printed_with(cores, folder):
    folder.mkdir()
    for name, text in DECKS.items():
        (folder / f"{name}.yaml").write_text(f"{HEAD}{text}\n")
    start = f"import os; os.sched_setaffinity(0, {cores}); from deckkit.__main__ import run; run()"
    files = [f"{name}.yaml" for name in DECKS]
    words = [sys.executable, "-c", start, "print", *files, "--only", "cards", "--format", "json"]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    written = {p.relative_to(folder): p.read_bytes() for p in folder.glob("build/*/*")}
    return done.returncode, done.stdout, written


def test_files_and_problems_are_the_same_on_one_core_and_on_all():
    cores = os.sched_getaffinity(0)
    code, said, written = alone = printed_with({min(cores)}, Path("one"))
    assert printed_with(cores, Path("all")) == alone
    assert code == 1
    assert [said.count(f'"{kind}"') for kind in ("duplicate-id", "repeated-text")] == [2, 2]
    assert {path.parent.name for path in written} == {"first", "warned", "extra", "more", "seventh"}
