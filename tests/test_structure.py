"""Rules of the code's shape that the import contracts cannot state."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import deckkit

PACKAGE = Path(deckkit.__file__).parent
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}
GAME_WORD = re.compile(r"(?<![a-z])(topic|trait)|^(go|custom)$|[-_`]go\b", re.I)
# Keys of stored logs and of reports' JSON, and the PDF/X term for an unregistered profile.
RELEASED_WORDS = {"topic", "topics", "Custom"}
MAY_USE_THEM = ("referee/session.py", "playtest/", "pdf/")


def words(tree):
    for node in ast.walk(tree):
        for name in ("id", "attr", "name", "arg", "value"):
            if isinstance(word := getattr(node, name, None), str):
                yield word, isinstance(node, ast.Constant)


def test_nothing_outside_games_names_a_game_or_its_keys():
    found = [
        (name, word)
        for name, tree in MODULES.items()
        for word, is_text in words(tree)
        if not name.startswith("games/") and GAME_WORD.search(word)
        if not (is_text and word in RELEASED_WORDS and name.startswith(MAY_USE_THEM))
    ]
    assert found == []
    assert any(GAME_WORD.search(word) for word, _ in words(MODULES["games/common.py"]))


def test_no_two_public_classes_share_a_name():
    homes = defaultdict(list)
    for name, tree in MODULES.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(name)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
