from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.yaml_files import RandomFile, after, at, paths_in, random_edit, read

from deckkit.core.files import lines_and_breaks
from deckkit.core.problems import Source
from deckkit.yamlfile.editor import (
    CannotEdit,
    Insert,
    Lines,
    Move,
    Put,
    Remove,
    Rename,
    YamlText,
    with_lines,
)
from deckkit.yamlfile.reader import read_yaml

ROOT = Path(__file__).parents[2]
BUNDLED = sorted([*ROOT.glob("decks/**/*.yaml"), *ROOT.glob("templates/themes/*.yaml")])
randoms = st.integers(0, 2**32).map(Random)


def edit_at_random(random, text, count):
    """Checks some edits one by one, and then as a batch."""
    first = version = YamlText(text)
    original = expected = read(text)
    assert (first.text, first.data) == (text, original)
    edits = []
    for _ in range(count):
        edits.append(random_edit(random, expected))
        expected = after(expected, edits[-1])
        version = version.edited(edits[-1:])
        assert read(version.text) == version.data == expected
    batch = first.edited(edits)
    assert read(batch.text) == batch.data == expected
    assert (first.text, first.data, first.edited([]).text) == (text, original, text)
    return version


@settings(max_examples=200)
@given(randoms, st.booleans())
def test_the_reader_sees_what_the_edits_mean(random, has_anchors):
    text = RandomFile(random, has_anchors).text
    edited = edit_at_random(random, text, 6).text
    if "\r\n" in text:
        assert "\n" not in edited.replace("\r\n", "")


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.name)
def test_bundled_files_can_be_edited(path):
    edit_at_random(Random(path.name), path.read_text("utf-8"), 4)


@settings(max_examples=300)
@given(randoms, st.booleans())
def test_only_a_removed_entry_loses_its_comments(random, has_anchors):
    file = RandomFile(random, has_anchors)
    edit = random_edit(random, read(file.text))
    edited = YamlText(file.text).edited([edit]).text
    for comment, owner in file.comments.items():
        is_inside = owner[: len(edit.path)] == edit.path
        was_text = is_inside and isinstance(at(read(file.text), edit.path), str)
        if not (is_inside and isinstance(edit, Put | Remove)) or (was_text and type(edit) is Put):
            assert edited.count(comment) == 1


def places(text):
    """Each path, with the line and column at which the reader says that it starts."""
    data = read_yaml(Source("deck.yaml", lines_and_breaks(text)[::2]))[0]
    for path in list(paths_in(data))[1:]:
        parent = at(data, path[:-1])
        found = parent.key_places if isinstance(parent, dict) else parent.places
        yield path, found[path[-1]][1:]


@settings(max_examples=300)
@given(randoms)
def test_lines_outside_the_entry_are_unchanged(random):
    text = RandomFile(random, False).text + "\nlast: line\n"
    edit = random_edit(random, data := read(text))
    starts = {path: line for path, (line, _) in places(text)}
    # A new, moved or only entry is the concern of its parent, too.
    path = edit.path
    if path not in starts or type(edit) in (Insert, Move) or len(at(data, path[:-1])) == 1:
        path = path[:-1]
    order = list(starts)
    earlier = order[: order.index(path)] if path else []
    later = [other for other in order[len(earlier) :] if other[: len(path)] != path]
    old, new = text.split("\n"), YamlText(text).edited([edit]).text.split("\n")
    above = starts[earlier[-1]] - 1 if earlier else 0
    below = starts[later[0]] if later else len(old)
    assert new[:above] == old[:above]
    assert new[len(new) - len(old) + below :] == old[below:]


@settings(max_examples=200)
@given(randoms)
def test_a_new_text_replaces_only_the_old_one(random):
    text = RandomFile(random, False).text + "\nlast: Dogs"
    data = read(text)
    path = random.choice([path for path in paths_in(data) if at(data, path) == "Dogs"])
    edited = YamlText(text).edited([Put(path, "Wolves")]).text
    assert edited != text == edited.replace("Wolves", "Dogs")


@given(randoms)
def test_places_lead_back_to_paths(random):
    version = YamlText(RandomFile(random, False).text)
    for _ in range(3):
        for path, place in places(version.text):
            if isinstance(path[-1], str) or isinstance(at(version.data, path), str):
                assert version.path_at(*place) == path
        version = version.edited([random_edit(random, version.data)])


@settings(max_examples=300)
@given(st.text() | st.text(" \n\t\xa0#:：-'\"\\,[{a1|•`"), st.booleans())
def test_any_text_is_read_back(text, ascii_only):
    old = "a: x # c\nb: 'x' #c\nc: {d: x}\ne:\n- x\nf: |\n  x\ng: x\n"
    paths = [("a",), ("b",), ("c", "d"), ("e", 0), ("f",), ("g",), ("c", f"{text}!"), (f"{text}!",)]
    expected = read(old)
    for path in paths:
        expected = after(expected, Put(path, text))
    edited = YamlText(old, ascii_only).edited([Put(path, text) for path in paths]).text
    assert read(edited) == expected
    assert edited.isascii() or not ascii_only


CARDS = "cards:\n  # Pets\n  - a: x # one\n    # b: y\n\n  # Food\n  - a: y\n\n  - a: z\n"


@pytest.mark.parametrize(
    ("old", "edit", "new"),
    [
        ("\ufeffa: 😀\r\nb: x  # c", Put(("B",), "-2"), "\ufeffa: 😀\r\nb: -2  # c"),
        ("colors: 'x'\n", Put(("colours",), "y"), "colors: 'y'\n"),
        ("a: x\nA: x\n", Put(("A",), "007"), 'a: x\nA: "007"\n'),
        ("a: x # c\n", Put(("a",), "Pick the"), 'a: "Pick the" # c\n'),
        ("a: 1\n# c\nb: 2\n", Put(("k",), True, ("z", "b")), "a: 1\nk: yes\n# c\nb: 2\n"),
        ("", Put(("a", "b"), 1.5), "a:\n  b: 1.5\n"),
        ("# c\n", Put(("a",), ["b", "c"]), "# c\na: [b, c]\n"),
        ("a: [x # c\n  , y]\n", Put(("a", 0), "it's"), 'a: ["it\'s" # c\n  , y]\n'),
        ("a:\n  x\n", Put(("a",), "问：答"), 'a:\n  "问：答"\n'),
        ("---\n", Put(("a",), 1), "---\na: 1\n"),
        ('{"a":"b"}', Put(("a",), 1), '{"a": 1}'),
        ("a: [b: c]\n", Put(("a", 0, "d"), "e"), "a: [{b: c, d: e}]\n"),
        ("a: | # c\n    x\nb: 1\n", Put(("a",), "p\nq"), "a: |- # c\n    p\n    q\nb: 1\n"),
        ("a: |\n  x", Put(("b",), 1), "a: |-\n  x\nb: 1"),
        ("a:\n  b: 1 # c\n  d: 2\n", Put(("a",), {"b": 1, "e": 3}), "a:\n  b: 1 # c\n  e: 3\n"),
        (
            "a:\n    b: 1\n",
            Put(("c", "boxes"), [{"top": 1}]),
            "a:\n    b: 1\nc:\n    boxes:\n        - {top: 1}\n",
        ),
        (
            "cards: # c\n",
            Insert(("cards", 0), [{"a": 1, "b": 2}]),
            "cards: # c\n  - a: 1\n    b: 2\n",
        ),
        ("cards: []\n", Insert(("cards", 0), [{"a": 1}]), "cards:\n  - a: 1\n"),
        ("c:\n- { a: 1 }\n", Insert(("c", 1), [{"a": 2}]), "c:\n- { a: 1 }\n- { a: 2 }\n"),
        ("c: [a, b]\n", Insert(("c", 0), ["x, y"]), 'c: ["x, y", a, b]\n'),
        (CARDS, Insert(("cards", 3), [{"a": "w"}]), CARDS + "\n  - a: w\n"),
        (CARDS, Remove(("cards", 0)), "cards:\n  # Pets\n\n  # Food\n  - a: y\n\n  - a: z\n"),
        (CARDS, Remove(("cards", 1)), CARDS.replace("  - a: y\n\n", "")),
        (CARDS, Remove(("sets", "x")), CARDS),
        (
            CARDS,
            Move(("cards", 0), 2),
            "cards:\n  # Pets\n\n  # Food\n  - a: y\n\n  - a: z\n\n  - a: x # one\n    # b: y\n",
        ),
        ("a: # c\n  - x\nb: 1\n", Remove(("a", 0)), "a: [] # c\nb: 1\n"),
        ("- a: 1\n  b: 2\n", Remove((0, "a")), "- b: 2\n"),
        ("a: {b: 1} # c\n", Rename(("a", "b"), "c d"), "a: {c d: 1} # c\n"),
        ("a: &x [1]\nb: *x\nc: *x\n", Put(("b", 0), 2), "a: &x [1]\nb: [2]\nc: *x\n"),
        ("a: &x [1]\nb: *x\n", Put(("a", 0), 2), "a: &x [2]\nb: [1]\n"),
        ("a: &x p\nb: *x\n", Put(("b",), "q"), "a: p\nb: q\n"),
        ("a: &x {p: 1}\nb: {<<: *x}\n", Put(("b", "p"), 2), "a: &x {p: 1}\nb: {<<: *x, p: 2}\n"),
    ],
)
def test_what_is_written(old, edit, new):
    assert YamlText(old).edited([edit]).text == new


@pytest.mark.parametrize(
    "edit",
    [
        Put(("cards", 3, "a"), "x"),
        Put(("cards", 0, "a", "b"), "x"),
        Put(("a",), None),
        Put(("a",), "\ud800"),
        Put(("a",) * 40, "x"),
        Put(("<<",), {"a": "b"}),
        Remove(("cards", -1)),
        Insert(("cards", 4), ["x"]),
        Insert(("other", 1), ["x"]),
        Move(("cards", 0), 3),
        Rename(("other",), "x"),
        Rename(("title",), "cards"),
    ],
)
def test_a_batch_with_an_impossible_edit_changes_nothing(edit):
    version = YamlText(CARDS)
    data = deepcopy(version.data)
    with pytest.raises(CannotEdit):
        version.edited([Put(("title",), "T"), Put(("cards", 0, "a"), "new"), edit])
    assert (version.edited([]).text, version.data) == (CARDS, data)


def test_a_text_under_the_merge_key_cannot_become_a_merge():
    with pytest.raises(CannotEdit, match="<< cannot be a key"):
        YamlText("<<: a\n").edited([Put(("<<",), {"b": "c"})])


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    "text",
    [
        "a: &x b\n&x c: *x",
        "a: [",
        "a: b: c",
        "a: *x",
        "a: 1\n---\nb: 2",
        "[a]: b",
        "a: \x07",
        "[" * 99,
        BOMB,
    ],
)
def test_what_cannot_be_edited_is_refused(text):
    with pytest.raises(CannotEdit):
        YamlText(text)


def test_versions_share_what_did_not_change():
    old = YamlText(CARDS)
    assert old.edited([Put(("cards", 0, "a"), "new")]).data["cards"][1] is old.data["cards"][1]


def test_lines_keep_their_endings():
    edits = [Lines(1, ["x", "y"]), Lines(2, []), Lines(4, ["p", "q"])]
    assert with_lines("a: [\r\nb\nc\nd", edits) == "x\r\ny\r\nc\np\r\nq"
    with pytest.raises(CannotEdit, match="no line 2"):
        with_lines("a", [Lines(2, [])])
