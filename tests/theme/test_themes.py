"""Schemas, and themes as data."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from jsonschema import Draft202012Validator
from support.decks import codes, deck, errors, traits, write

from deckkit.core import bundled
from deckkit.theme import reader


@pytest.mark.parametrize("path", sorted(bundled.SCHEMAS.glob("*.json")), ids=lambda p: p.name)
def test_a_schema_is_valid_and_describes_its_settings(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert all("description" in rule or "$ref" in rule for rule in schema["properties"].values())


def themed(boxes):
    write(f"format: 1\nfaces:\n  trait-card:\n    size: 63x88\n    boxes:\n{boxes}", "look.yaml")
    return traits(1, "theme: look.yaml")


def test_a_face_comes_from_the_theme_and_bleeds_round_the_block(printed):
    themed(
        '      - {bleed: true, fill: "#00ff00"}\n'
        '      - {top: 70, left: 9, text: "<{trait}>", size: 9, align: left}\n'
    )
    page = printed("--only", "cards").pages[0]
    (x, *_), (y, *_) = page.cuts
    assert page.find("<Trait 000>").left == pytest.approx(x + 9, abs=0.4)
    assert page.patch(x - 0.8, y - 0.8, x + 63.8, y + 60).getcolors()[0][1] == (0, 255, 0)
    assert page.patch(x - 2, y + 5, x - 1.2, y + 60).getcolors()[0][1] == (255, 255, 255)


@pytest.mark.parametrize(
    ("box", "code"),
    [
        ("{fil: ink}", "unknown-key"),
        ("{fill: inq}", "unknown-name"),
        ("{text: '{trat}'}", "unknown-name"),
        ("{shape: blob, fill: ink}", "unknown-name"),
        ("{each: things}", "unknown-name"),
        ("{boxes: [{left: far}]}", "bad-value"),
        ("{each: 99, boxes: [{each: 99, boxes: [{each: 99, boxes: [{}]}]}]}", "over-limit"),
    ],
)
def test_a_fault_in_a_theme_is_reported_at_its_line(box, code):
    (problem,) = errors(themed(f"      - {box}\n"))
    assert (problem.file, problem.line, problem.code) == ("look.yaml", 6, code)


@pytest.mark.parametrize("name", bundled.yaml_files(bundled.TEMPLATES / "themes"))
def test_a_theme_that_is_copied_out_prints_just_the_same(run, printed, name):
    assert run("new", "mine", "--theme", name).code == 0
    assert run("new", "mine", "--theme", name).code == 1
    assert (
        printed(traits(4, f"theme: {name}")).bytes == printed(traits(4, "theme: mine.yaml")).bytes
    )


def test_a_face_that_nothing_uses_is_a_slip():
    write("format: 1\nfaces:\n  trait-crad: {size: 63x88, boxes: []}\n", "look.yaml")
    assert [p.hint for p in errors(traits(1, "theme: look.yaml"))] == ["did you mean trait-card?"]


@pytest.mark.parametrize(
    "part", ["palette", "colours", "symbols", "images", "cmyk", "faces", "fonts"]
)
def test_a_theme_that_every_deck_shares_cannot_be_changed_but_can_be_copied(part):
    theme = reader.default_theme()
    with pytest.raises(TypeError):
        getattr(theme, part)["mine"] = None
    assert list(getattr(pickle.loads(pickle.dumps(theme)), part)) == list(getattr(theme, part))


def test_threads_that_read_a_bundled_theme_at_once_get_the_same_one(monkeypatch):
    barrier, read = Barrier(2, timeout=30), reader.read_document

    def read_together(*arguments):
        barrier.wait()
        return read(*arguments)

    monkeypatch.setattr(reader, "_bundled_themes", {})
    monkeypatch.setattr(reader, "read_document", read_together)
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: reader.default_theme(), range(2))
    assert first is second


def test_a_deck_is_not_judged_by_the_default_theme_when_its_own_has_a_slip():
    look = (
        'format: 1\ncolours: {teal: {hex: "#008080"}, plum: {hex: "#401040"}}\n'
        'symbols: {wedge: {path: "M 0 0 L 99 0 L 99 99 Z", character: w}}\n'
        "faces:\n  topic-card:\n    size: 63x88\n    boxes:\n"
        '      - {each: bands, boxes: [{inset: 1, text: "{topic}", KEY: 9}]}\n'
    )
    header = "theme: look.yaml\ncolours: {teal: {symbol: wedge}, plum: {}}"
    base = deck([{"teal": "word " * 35, "plum": "A", "go": "B"}], "topics", header)
    header = "extends: deck.yaml\ntheme: look.yaml"
    more = deck([{"teal": "C", "plum": "D", "go": "E"}], "topics", header, "more.yaml", "more")
    write(look.replace("KEY", "size"), "look.yaml")
    assert not errors(base) and not errors(more)
    usual = set(codes(base))
    write(look.replace("KEY", "sise"), "look.yaml")
    assert set(codes(base)) - usual == {"unknown-key"}
    assert [(p.code, p.file) for p in errors(more)] == [("unknown-key", "look.yaml")]


def test_a_theme_with_only_a_warning_is_still_used(printed):
    themed(
        '      - height: 20\n        text: Ours is my # 1 fan\n      - {top: 30, text: "{trait}"}\n'
    )
    path = traits(1, "theme: look.yaml")
    assert "cut-by-comment" in codes(path)
    assert printed(path, "--only", "cards").count("Ours is my") == 1


def test_a_warning_in_a_theme_hides_no_error():
    themed('      - inset: 4\n        text: My # 1 fan\n      - {inset: 4, text: "{trait}"}\n')
    found = codes(deck([{"red": "W" * 300}], header="theme: look.yaml"))
    assert {"cut-by-comment", "text-too-long"} <= set(found)
