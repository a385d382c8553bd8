"""An expansion's own theme, mark and guide, and any deck's copyright line."""

import json
from itertools import product
from pathlib import Path

import pytest
from PIL import Image
from support.decks import codes, deck, only, topics, traits, write

import deckkit
from deckkit.api.checking import check, load_kit, read
from deckkit.frames.digests import FrameDigests
from deckkit.pdf.picture_pixels import pixels_needed

THEMES = ["classic", "parlour", "large-print", "playroom", "cocktail"]
LINE = "© 2031 Otter Press"
SETS = """format: 1
game: custom
id: {id}
title: Sea
{header}
sets:
  fish: {{{fish}cards: [{{name: {id} cod}}]}}
  quiz: {{{quiz}cards: [{{question: "{id}?", answer: Salt}}]}}
"""
OWN_FACE = "format: 1\nfaces:\n  trait-card:\n    size: 63x88\n    boxes:\n      - {}\n"


def more(header, extends="deck.yaml"):
    header = f"extends: {extends}\n{header}"
    return deck([{"red": "Ninjas"}], header=header, name="more.yaml", id="more", title="Extra Time")


def looks(path, side):
    pieces = [part.pieces[0] for part in load_kit(path).card_parts]
    return [FrameDigests().of(getattr(piece, side)) for piece in pieces]


def codes_and_back(path):
    checked = check(path)
    back = FrameDigests().of(checked.kit.cards.pieces[0].back)
    return [problem.code for problem in checked.problems], back


def logo(name="a-long-name-for-a-logo.png"):
    Image.new("RGB", (300, 300), "#ff00ff").save(name)
    return name


def has_logo(page):
    return any(colour == (255, 0, 255) for _, colour in page.picture(150).getcolors(10**6))


@pytest.mark.parametrize("theme", [*THEMES[1:], "own.yaml"])
def test_its_theme_styles_its_fronts_and_never_its_backs(theme, printed):
    write(f'format: 1\npalette: {{ink: "#402000"}}\nimages: {{logo: {logo()}}}\n', "own.yaml")
    base = traits()
    plain = looks(more(""), "front")
    path = more(f"theme: {theme}")
    assert codes_and_back(path) == ([], *looks(base, "back"))
    assert looks(path, "front") != plain and read(path).colours == read(base).colours
    assert has_logo(printed(path, "--only", "box").pages[0]) == (theme == "own.yaml")


@pytest.mark.parametrize("theme", THEMES[1:])
def test_the_backs_of_sets_stay_too_and_a_face_of_the_base_is_kept(theme):
    write(OWN_FACE.replace("trait-card", "cod").format('{inset: 5, text: "{name}"}'), "sea.yaml")
    quiz = "fields: {question: {}, answer: {side: back}}, "
    fish = "fields: [name], front: cod, "
    base = write(SETS.format(id="sea", header="theme: sea.yaml", fish=fish, quiz=quiz))
    header = f"extends: deck.yaml\ntheme: {theme}"
    path = write(SETS.format(id="deep", header=header, fish="", quiz=""), "more.yaml")
    assert looks(path, "back") == looks(base, "back")


def test_a_theme_file_builds_on_that_of_the_base_unless_it_names_another():
    traits(header="theme: parlour")
    plain = looks(more(""), "front")
    write("format: 1\n", "own.yaml")
    assert looks(more("theme: own.yaml"), "front") == plain
    write("format: 1\nextends: classic\n", "own.yaml")
    assert looks("more.yaml", "front") != plain


@pytest.mark.parametrize(
    "setting",
    [
        'colours: {red: {hex: "#ff0000"}}',
        "symbols: {circle: {character: o, path: M 0 0 L 99 0 L 0 99 Z}}",
        "faces: {card-back: {size: 63x88, boxes: [{fill: ink}]}}",
    ],
)
def test_what_would_give_it_away_has_no_effect_and_is_named(setting):
    traits()
    plain = [looks(more(""), side) for side in ("front", "back")]
    write(f"format: 1\n{setting}\n", "own.yaml")
    problem = only(path := more("theme: own.yaml"), "kept-from-base")
    assert (problem.file, problem.line) == ("own.yaml", 2)
    assert [looks(path, side) for side in ("front", "back")] == plain
    assert codes(more("theme: own.yaml\nignore: [kept-from-base]")) == []


@pytest.mark.parametrize("theme", [*THEMES, "own.yaml"])
def test_a_picture_can_be_the_set_mark(theme, printed):
    write(OWN_FACE.format('{inset: 5, text: "{trait} · {mark}"}'), "own.yaml")
    base, path = traits(), more(f"theme: {theme}\nmark: {logo()}")
    assert codes_and_back(path) == ([], *looks(base, "back"))
    (sheet,) = printed(path, "--only", "cards").pages
    assert has_logo(sheet) and "ET" not in sheet.text and ".png" not in sheet.text


@pytest.mark.parametrize("theme", THEMES)
def test_the_faces_for_sets_show_a_picture_mark(theme):
    quiz = "fields: {question: {}, answer: {side: back}}, "
    write(SETS.format(id="sea", header="", fish="fields: [name], ", quiz=quiz))
    header = f"extends: deck.yaml\ntheme: {theme}\nmark: {logo()}"
    path = write(SETS.format(id="deep", header=header, fish="", quiz=""), "more.yaml")
    assert codes(path) == []
    assert all(pixels_needed([part.pieces[0].front]) for part in load_kit(path).card_parts)


@pytest.mark.parametrize("mark", ["gone.png", "far too long for a mark"])
def test_a_bad_mark_is_an_error_at_its_line(mark):
    traits()
    assert [(p.line, p.severity) for p in deckkit.validate(more(f"mark: {mark}"))] == [(6, "error")]


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "add to"), ("de", "erweitern"), ("es", "amplían"), ("fr", "complètent")],
)
def test_it_has_a_short_guide_and_keeps_its_file_name(printed, language, words):
    traits(header=f"language: {language}")
    pdf = printed(more(""))
    assert len(pdf.pages) == 2 and f"{words} Test" in pdf.pages[0].text
    assert (
        pdf.path == printed("more.yaml", "--only", "cards").path == Path("build/more/more-a4.pdf")
    )


@pytest.mark.parametrize(
    ("theme", "size"),
    [("classic", "standard"), *product(THEMES, ["mini", "88x63"])],
)
def test_the_copyright_is_on_every_front(printed, theme, size):
    path = traits(3, f"theme: {theme}\nsize: {size}")
    before = codes_and_back(path)
    traits(3, f"theme: {theme}\nsize: {size}\ncopyright: {LINE}")
    assert codes_and_back(path) == before
    (sheet,) = printed(path, "--only", "cards").pages
    assert len(sheet.find_all(LINE)) == 3


@pytest.mark.parametrize(
    "boxes",
    [
        '{bottom: 1, height: 8, left: 2, right: 2, text: "{trait}"}',
        '{bleed: true, fill: ink, boxes: [{bottom: 6, height: 8, text: "{trait}", ink: paper}]}',
        '{boxes: [{height: 9, text: "{copyright}"}, {bottom: 4, height: 8, text: "{trait}"}]}',
    ],
)
def test_it_is_printed_once_on_any_face_clear_of_its_words(printed, boxes):
    write(OWN_FACE.format(boxes), "own.yaml")
    path = traits(1, f"theme: own.yaml\ncopyright: {LINE}")
    (sheet,) = printed(path, "--only", "cards").pages
    (line,), words = sheet.find_all(LINE), sheet.find("Trait 000")
    assert line.top > words.bottom or "{copyright}" in boxes


def test_a_line_that_is_too_long_is_an_error():
    assert only(topics(1, f"copyright: {LINE * 20}"), "text-too-long").line == 5


def test_editions_inherit_it_and_the_export_has_it(run, printed):
    base = traits(2, f"copyright: {LINE}")
    assert run("new", "fr.yaml", "--edition", base, "--language", "fr").code == 0
    assert printed("fr.yaml", "--only", "cards").count(LINE) == 2
    assert not printed(more("")).count(LINE)
    (path,) = deckkit.export_deck(base, with_=more("copyright: © Fan")).files
    assert json.loads(path.read_bytes())["copyright"] == f"{LINE}\n© Fan"


@pytest.mark.parametrize("theme", THEMES)
def test_its_box_says_whose_it_is_and_what_it_adds_to(theme, printed):
    traits()
    box = printed(more(f"theme: {theme}\ncopyright: {LINE}"), "--only", "box")
    assert box.count("An expansion for Test") == box.count(LINE) == 1


def test_the_bases_rules_keep_the_bases_copyright(printed):
    write("# Rules\n\nTake turns.\n", "rules.md")
    traits(header="rulesheet: rules.md\ncopyright: © 2030 First Press")
    assert printed(more(f"copyright: {LINE}"), "--only", "rules").count("First Press") == 1
