"""Where a face's boxes are said to lie, and faces that are made the user's own."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

import pytest
from PIL import Image, ImageChops, ImageStat
from support.decks import few_cards_of, topics, traits

from deckkit import export_deck, validate
from deckkit.api.workspace.editable_deck import Change, EditableDeck, Put
from deckkit.api.workspace.face_boxes import drawn_side, face_layout
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.own_faces import own_face, ways_to_own
from deckkit.api.workspace.quick_cards import QuickCards
from deckkit.core.units import MM
from deckkit.frames import Placed, Shape
from deckkit.frames.digests import FrameDigests
from deckkit.frames.regions import UNMOVED, Region

DECKS = Path(__file__).parents[2] / "decks"
SETS = """\
format: 1
game: custom
id: mix
title: Mix
theme: {theme}
fields: {{name: text, rule: text}}
cards: [{{name: Gull, rule: Take a chip.}}]
sets:
  beasts:
    fields: {{name: text, home: colour, cost: number, rule: text}}
    cards: [{{name: Crab, home: blue, cost: 2, rule: Walk sideways., art: crab.svg}}]
  riddles:
    size: 44x63mm
    fields: {{question: text, answer: {{side: back}}}}
    cards: [{{question: What pulls the tide?, answer: Moon, art: crab.svg}}]
  words:
    back: crab.svg
    fields: {{word: text, banned: list}}
    cards: [{{word: Sea, banned: [wet, salt, blue]}}]
  coins:
    size: 20mm
    shape: round
    fields: {{value: number, other: {{side: back}}}}
    cards: [{{value: 1, other: 5}}]
"""
SIDES = [
    (name, side)
    for name in ("", "beasts", "riddles", "words", "coins")
    for side in ("front", "back")
]


class Working:
    def __init__(self, folder, text):
        shutil.copy(DECKS / "rock-pool-files" / "crab.svg", folder)
        (folder / "deck.yaml").write_text(text, "utf-8")
        self.folder, self.editable = folder, EditableDeck(Folder(folder), folder / "deck.yaml")

    def draw(self, name="", side="front"):
        self.editable.files()
        data = self.editable.settings()
        card = (data["sets"][name] if name else data)["cards"][0]
        return drawn_side(lambda: QuickCards(self.folder).draw(data, name, 0, card, None), side)

    def looks(self, sides):
        return [FrameDigests().of(self.draw(*each).frame) for each in sides]

    def printed(self, names):
        out = Path(mkdtemp(dir=self.folder))
        only = [name or "cards" for name in names]
        export_deck(self.folder / "deck.yaml", to="png", out=out, dpi=100, only=only)
        pictures = [Image.open(path).convert("RGB") for path in sorted(out.rglob("*.png"))]
        assert len(pictures) == 2 * len(names)
        return pictures

    def problems(self):
        return [(each.code, each.message) for each in validate(self.folder / "deck.yaml")]

    def own(self, name, side, way):
        drawn, deck = (
            self.draw(name, side),
            QuickCards(self.folder).empty_deck(self.editable.settings()),
        )
        if way not in ways_to_own(deck, drawn, side):
            return
        own = own_face(deck, drawn, side, way, self.folder, name in ("beasts", "riddles"))
        changes = [Change("theme", "", [Put(("faces", own.name), own.face)])]
        if own.must_be_named:
            path = ("sets", name, side) if name else (side,)
            changes.append(Change("deck", "", [Put(path, own.name)]))
        self.editable.change(changes, "classic")

    def places(self, name="", side="front"):
        own_file = self.editable.files()["theme"].path
        return face_layout(self.draw(name, side).stencil, own_file)["places"]


@pytest.mark.parametrize(
    ("theme", "names"),
    [
        ("classic", ["", "beasts", "riddles", "words", "coins"]),
        ("parlour", ["beasts"]),
        ("large-print", ["words"]),
        ("playroom", ["riddles"]),
        ("cocktail", ["", "coins"]),
    ],
)
def test_a_copied_design_looks_the_same_and_every_box_is_the_users(tmp_path, theme, names):
    deck = Working(tmp_path, SETS.format(theme=theme))
    before, problems = deck.printed(names), deck.problems()
    sides = [each for each in SIDES if each[0] in names]
    for each in sides:
        deck.own(*each, "copy")
    for old, new in zip(before, deck.printed(names), strict=True):
        assert max(ImageStat.Stat(ImageChops.difference(old, new)).mean) < 1
    assert deck.problems() == problems
    assert all(place["path"] for each in sides for place in deck.places(*each))


def kitchen_table():
    """Its faces are inherited too, and are built from drawings in their theme's file."""
    return few_cards_of("kitchen-table")


@pytest.mark.parametrize(
    ("make", "way"), [(topics, "over"), (traits, "copy"), (traits, "over"), (kitchen_table, "copy")]
)
def test_a_games_own_cards_look_the_same_once_they_are_the_users(tmp_path, make, way):
    deck = Working(tmp_path, make().read_text("utf-8"))
    before, problems = deck.looks(SIDES[:2]), deck.problems()
    for each in SIDES[:2]:
        deck.own(*each, way)
    assert (deck.looks(SIDES[:2]), deck.problems()) == (before, problems)
    assert {bool(place["path"]) for place in deck.places()} == {way == "copy"}


def test_a_simple_face_prints_every_field_in_a_box_of_its_own(tmp_path):
    deck = Working(tmp_path, SETS.format(theme="classic"))
    for each in SIDES:
        deck.own(*each, "simple")
    assert [code for code, _ in deck.problems() if code != "cropped"] == []
    places = deck.places("beasts")
    assert [place["fields"] for place in places] == [(), ("name",), (), ("cost",), ("rule",)]
    assert {len(place["path"]) for place in places} == {4}


TURNED = """\
format: 1
faces:
  part: {size: 10x10, boxes: [{inset: 1, fill: "#000001"}]}
  custom-card:
    size: 126x176
    use: part
    boxes:
      - {when: art, top: 3, height: 5}
      - {left: 10, top: 20, width: 30, height: 80, rotate: 90, boxes: [
          {left: 5, top: 10%, width: 20, height: 8, fill: "#000002"}]}
      - {left: 50, right: 8, top: 20, height: 60, stack: close, boxes: [
          {text: "{name} {rule}"}, {height: 6, left: 4, fill: "#000003"}]}
      - {top: 120, left: 4, height: 20, each: 2, direction: across, rotate: 10, boxes: [
          {right: 2, width: 9, fill: "#000004"}]}
"""


def _painted(items, transform=UNMOVED):
    """Each filled shape's ink, and its middle in mm."""
    for item in items:
        if isinstance(item, Placed):
            yield from _painted(item.frame.items, transform.inside(item))
        elif isinstance(item, Shape):
            ((x, y),) = transform.points([Region(item.outline).bounds.box.centred(0, 0)[:2]])
            yield item.fill, x / MM, y / MM


@pytest.mark.parametrize("language", ["en", "he"])
def test_boxes_are_said_to_lie_where_they_are_painted(tmp_path, language):
    (tmp_path / "look.yaml").write_text(TURNED, "utf-8")
    text = SETS.format(theme="look.yaml").split("sets:")[0] + f"language: {language}\n"
    deck = Working(tmp_path, text)
    face = ("faces", "custom-card", "boxes")
    inks = {
        ("faces", "part", "boxes", 0): "#000001",
        (*face, 1, "boxes", 0): "#000002",
        (*face, 2, "boxes", 1): "#000003",
        (*face, 3, "boxes", 0): "#000004",
    }
    places, said = deck.places(), []
    for place in (each for each in places if each["path"] in inks):
        (a, b, c, d, e, f), (x, y, width, height) = place["matrix"], place["rect"]
        x, y = x + width / 2, y + height / 2
        middle = (a * x + c * y + e, b * x + d * y + f)
        said.append((inks[place["path"]], *(pytest.approx(each, abs=0.01) for each in middle)))
    assert len(said) == 5
    assert said == list(_painted(deck.draw().frame.items))
    assert [place["path"] for place in places if not place["shown"]] == [(*face, 0)]
