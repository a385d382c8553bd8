"""Whatever validates can be read: inside its card, clear of other text, and against its ground."""

import math
import re
from itertools import combinations

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageStat
from support.decks import codes, deck, errors, only, topics, traits
from support.pdfs import Pdf
from support.themes import theme, themed

import deckkit
from deckkit.core import bundled
from deckkit.core.units import Size
from deckkit.frames import Box, Frame, Placed, Shape, Text, outlines
from deckkit.frames.regions import Region
from deckkit.layout.legibility.faults import MarkedPiece
from deckkit.layout.legibility.marks import marks
from deckkit.text.fonts import bundled_font
from deckkit.text.shaping import Typeface

OTTER = [{"name": "Otter", "rule": "Gain a fish"}]
NAME = '{top: 5, height: 12, text: "{name}"}'
RULE = '{top: 50, height: 20, text: "{rule}"}'
every_theme = pytest.mark.parametrize("look", bundled.yaml_files(bundled.TEMPLATES / "themes"))


def otter(*boxes, header="", **faces):
    return themed(OTTER, "[name, rule]", boxes, header, **faces)


@pytest.mark.parametrize(
    ("place", "side"),
    [
        ("top: 90, height: 8, left: 5", "bottom"),
        ("top: -7, height: 8, left: 5", "top"),
        ("top: 40, height: 8, left: 50, width: 30", "right"),
        ("top: 40, height: 8, left: -20, width: 30", "left"),
    ],
)
def test_text_past_the_trim_is_an_error_whose_cure_works(place, side):
    problem = only(otter(NAME, f'{{{place}, text: "{{rule}}"}}'), "text-off-card")
    assert (problem.file, problem.line, problem.severity) == ("look.yaml", 6, "error")
    assert "Gain a fish" in problem.message and problem.message.endswith(side)
    distance, way = re.search(r"(\d+) mm (\w+)", problem.hint).groups()
    key, step = ("top" if way in ("up", "down") else "left"), int(distance)
    step = -step if way in ("up", "left") else step
    moved = re.sub(rf"{key}: (-?\d+)", lambda found: f"{key}: {int(found[1]) + step}", place)
    assert codes(otter(NAME, f'{{{moved}, text: "{{rule}}"}}')) == []


def test_a_box_may_stick_out_if_its_words_do_not():
    assert codes(otter(NAME, '{top: 60, height: 40, left: -9, right: -9, text: "{rule}"}')) == []


@pytest.mark.parametrize("face", ["card_back", "box_front", "pad", "die_face", "banner"])
def test_every_face_is_checked(face):
    theme(**{face: ["{top: 200, height: 9, text: Lost}"]})
    assert "Lost" in only(topics(1, "theme: look.yaml"), "text-off-card").message


def test_a_round_piece_is_checked_against_its_circle():
    theme(size="25x25", clear_token=["{top: 0.5, left: 0.5, width: 6, height: 5, text: No}"])
    assert "clear token" in only(traits(1, "theme: look.yaml"), "text-off-card").message


def test_texts_may_not_overlap_unless_that_is_meant():
    problem = only(otter(NAME, '{top: 6, height: 12, text: "{rule}"}'), "text-overlap")
    assert problem.line == 6 and "line 5" in problem.hint and "overlap: true" in problem.hint
    assert "Otter" in problem.message and "Gain a fish" in problem.message
    assert codes(otter(NAME, '{top: 6, height: 12, text: "{rule}", overlap: true}')) == []
    assert codes(otter(f"{{overlap: true, boxes: [{NAME}]}}", NAME.replace("name", "rule"))) == []


def test_only_the_card_whose_ink_overlaps_is_refused():
    boxes = [
        '{height: 9, text: "{a}", align: left, inset: 4}',
        '{height: 9, text: "{b}", align: right, inset: 4}',
    ]
    cards = [{"a": "One", "b": "Two"}]
    assert codes(themed(cards, "[a, b]", boxes)) == []
    cards.append({"id": "LONG", "a": "A much longer text", "b": "And another one"})
    assert "card LONG" in only(themed(cards, "[a, b]", boxes), "text-overlap").message


@pytest.mark.parametrize(
    "under",
    [
        '{top: 5.3, height: 12, left: 0.6, text: "{name}", ink: muted}',
        "{top: 0, height: 22, text: DRAFT, size: 40, ink: ink 12%}",
    ],
)
def test_a_shadow_or_a_watermark_needs_no_mark(under):
    assert errors(otter(under, NAME, RULE)) == []


def test_a_number_may_be_set_on_a_large_sign():
    boxes = [
        NAME,
        RULE,
        "{top: 20, height: 26, boxes: [{text: ●, size: 50}, {text: '3', ink: paper}]}",
    ]
    assert codes(otter(*boxes)) == []


@pytest.mark.parametrize(
    "cover",
    [
        "{top: 0, height: 30, fill: ink}",
        "{top: 0, height: 30, right: 50%, fill: ink}",
        "{top: -4, height: 30, shape: hexagon, fill: ink}",
        "{top: 11, height: 30, stroke: ink, line: 8}",
    ],
)
def test_a_later_box_may_not_swallow_a_text(cover):
    problem = only(otter(NAME, RULE, cover), "text-hidden")
    assert problem.line == 5 and "line 7" in problem.hint and "Otter" in problem.message


def test_a_rule_through_a_text_does_not_hide_it():
    assert codes(otter(NAME, RULE, "{top: 11, height: 0.3, fill: ink}")) == []


def test_text_is_judged_against_the_shape_that_is_really_under_it():
    white = '{top: 5, height: 12, text: "{name}", ink: paper}'
    assert codes(otter("{top: -4, height: 30, shape: hexagon, fill: ink}", white, RULE)) == []
    problem = only(otter(white, RULE), "text-hidden")
    cure = re.search(r'ink: "#\w+"', problem.hint)[0]
    assert codes(otter(white.replace("ink: paper", cure), RULE)) == []


def test_turned_text_is_checked_where_it_lands():
    near_the_top = '{top: 3, height: 8, text: "{rule} and another", rotate: %d}'
    name = NAME.replace("top: 5", "top: 70")
    assert codes(otter(name, near_the_top % 180)) == []
    assert only(otter(name, near_the_top % 40), "text-off-card").message.endswith("top")
    under_the_name = '{top: 16, height: 8, text: "{rule}", size: 24, rotate: %d}'
    assert codes(otter(NAME, under_the_name % 0)) == []
    assert "line 5" in only(otter(NAME, under_the_name % 80), "text-overlap").hint
    opposite = f"{{rotate: 180, boxes: [{NAME.replace('name', 'rule')}]}}"
    assert codes(otter(NAME, opposite)) == []
    assert only(otter(name, opposite), "text-overlap").line == 6


def test_the_same_words_upside_down_are_no_shadow():
    upside_down = '{top: 5, height: 12, text: "{name}", ink: muted, rotate: 180}'
    assert codes(otter(upside_down, NAME, RULE)) == ["text-overlap"]


@pytest.mark.parametrize("ground", ["fill: paper", "fill: [accent 20%, paper]", "image: photo.png"])
@pytest.mark.parametrize(
    "faint",
    [
        '{top: 50, height: 20, text: "{rule}", opacity: 0}',
        '{top: 50, height: 20, text: "{rule}", opacity: 4%, outline: 0.5}',
        '{top: 5, height: 12, text: "{rule}", opacity: 0, overlap: true}',
        f"{{opacity: 0.2, boxes: [{{opacity: 0.2, boxes: [{RULE}]}}]}}",
    ],
)
def test_text_that_is_faded_away_is_an_error(ground, faint):
    Image.new("RGB", (630, 880), "white").save("photo.png")
    problem = only(otter(f"{{{ground}}}", NAME, faint), "text-hidden")
    assert problem.line == 7 and "Gain a fish" in problem.message and "opacity" in problem.hint


def test_text_is_judged_against_its_own_part_of_a_gradient():
    white, dark = NAME.replace("top: 5", "ink: paper, top: 5"), RULE.replace("50", "66")
    assert codes(otter("{fill: [ink, paper]}", white, dark)) == []
    assert codes(otter("{fill: [paper, ink], rotate: 180}", white, dark)) == []
    assert codes(otter("{fill: [ink, paper], angle: 0}", white, dark)) == ["weak-contrast"] * 2
    across = "{fill: [paper, ink, ink, paper], angle: 90}"
    assert "line 5" in only(otter(across, white, dark), "text-hidden").hint


def test_an_outline_counts_as_contrast_unless_it_drowns_the_letters():
    def found(style):
        return codes(otter(NAME, RULE.replace("top", f"{style}, top")))

    assert found("ink: paper, outline: ink") == found("ink: paper, outline: 0.3") == []
    assert found("ink: paper, outline: paper") == found("ink: paper, outline: 0.02")
    assert found("ink: paper, outline: paper") == found("outline: {ink: ink, line: 1}")
    assert found("ink: paper, outline: paper") == ["text-hidden"]


def test_a_wide_outline_may_not_cover_other_text():
    close = '{top: 10, height: 12, text: "{rule}", outline: %s}'
    assert codes(otter(NAME, close % 0.3)) == []
    assert codes(otter(NAME, close % 4)) == ["text-overlap"]


def test_what_is_see_through_hides_no_text_and_no_picture():
    assert codes(otter(NAME, RULE, "{fill: ink, opacity: 0.3}")) == []
    assert "text-hidden" in codes(otter(NAME, RULE, "{fill: ink, opacity: 0.98}"))
    Image.new("RGB", (630, 880), "teal").save("photo.png")
    card = [{"name": "Otter", "art": "photo.png"}]
    assert (
        codes(themed(card, "[name]", ["{image: art}", "{fill: paper, opacity: 0.6}", NAME])) == []
    )
    assert codes(themed(card, "[name]", ["{image: art, opacity: 0}", NAME])) == ["not-printed"]


def test_the_pass_reads_any_frame_however_it_is_placed_clipped_or_covered():
    word = Typeface([bundled_font("bold")], "en").word("Word")
    label = Frame(Size(60, 20), [Text(10, 15, 12, "#000000", (word,))])
    trim = Region(outlines.rectangle(Box(0, 0, 100, 100)))

    def faults(*items):
        return [fault.kind for fault in MarkedPiece(trim, list(marks(items, {}))).faults()]

    assert faults(Placed(label, 70, 10, 90)) == []
    assert faults(Placed(label, 70, 10)) == ["outside"]
    assert faults(Placed(label, clip=outlines.rectangle(Box(0, 0, 30, 30)))) == ["clipped"]
    assert faults(Placed(label), Shape(outlines.rectangle(Box(0, 0, 30, 30)), "#ffffff")) == [
        "covered"
    ]
    assert faults(Placed(label, 0, 20), Placed(label, 10, 0, 90)) == ["overlap"]
    assert faults(Placed(label, 0, 20), Placed(label, 60, 0, 90)) == []


FROM_BOTH_ENDS = [
    '{inset: 4, top: 4, bottom: 15, each: words, boxes: [{text: "{item}", size: 13}]}',
    '{inset: 4, top: 74, height: 6, text: "{bonus}", size: 9}',
]


@pytest.mark.parametrize("option", [("--size", "70x107"), ("--stock", "avery-5371")])
def test_a_fault_that_comes_of_the_size_says_so_and_shares_cure_it(run, option):
    cards = [{"words": list("ABCDEFG"), "bonus": "Extra"}]
    fields = "{words: list, bonus: text}"
    path = themed(cards, fields, FROM_BOTH_ENDS)
    assert codes(path) == []
    result = run("print", path, *option)
    assert result.code == 1 and "designed for 63 × 88 mm" in result.err
    shares = [
        FROM_BOTH_ENDS[0].replace("top: 4, bottom: 15", "top: 5%, bottom: 17%"),
        FROM_BOTH_ENDS[1].replace("top: 74, height: 6", "top: 84%, height: 9%"),
    ]
    assert run("print", themed(cards, fields, shares), *option).code == 0


@every_theme
@pytest.mark.parametrize("size", ["business", "70x62"])
def test_a_wide_box_keeps_all_its_words(printed, look, size):
    path = traits(12, f"theme: {look}\nauthors: Jo Bloggs")
    (page,) = printed(path, "--size", size, "--only", "box", "--sheet", "a3").pages
    for words in ("12 cards", "Jo Bloggs"):
        found = page.find(words)
        assert ImageStat.Stat(page.patch(*found[:4]).convert("L")).stddev[0] > 30


@pytest.mark.parametrize("game", ["traits", "custom"])
def test_small_print_gives_way_on_a_small_card(printed, game):
    header = "fields: [red]" if game == "custom" else ""
    path = deck([{"red": "Tall", "id": "C1"}], game, header)
    page = printed(path, "--size", "45x45", "--only", "cards").pages[0]
    assert page.find("Tall").size >= 8 and page.find("C1").size >= 4
    tiny = deck([{"red": "Tall", "id": "C1"}], game, header + "\nsize: 30x30")
    assert "C1" in only(tiny, "small-print-left-off").message
    assert printed(tiny, "--only", "cards").count("Tall") == 1


def test_a_box_that_holds_no_line_is_not_blamed_on_the_texts_length():
    problem = only(otter(NAME, '{top: 50, height: 1, text: "{rule}"}'), "text-too-long")
    assert "holds no line" in problem.message and "line 6" in problem.hint


@every_theme
def test_the_default_face_gives_each_field_its_room_and_labels_numbers(printed, look):
    rule = "When this otter enters the river, every other player passes one fish to the left,"
    rule += " and you draw two"
    card = {"name": "Otter", "cost": 1, "power": 2, "speed": 3, "life": 4, "rule": rule}
    path = deck([card], "custom", f"theme: {look}\nfields: [{', '.join(card)}]")
    page = printed(path, "--only", "cards").pages[0]
    assert page.find(rule).size >= 10
    for label, number in (("Cost", "1"), ("Power", "2"), ("Speed", "3"), ("Life", "4")):
        x, y = page.find(label).centre
        places = [found.centre for found in page.find_all(number)]
        assert any(abs(x - across) < 1 and 0 < y - down < 9 for across, down in places)


def test_many_numbers_are_labelled_line_by_line(printed):
    card = {"name": "Otter", "intelligence": 11, "constitution": 12, "dexterity": 13, "luck": 14}
    pdf = printed(deck([card], "custom", f"fields: [{', '.join(card)}]"), "--only", "cards")
    assert pdf.count("Intelligence: 11") == pdf.count("Luck: 14") == 1


WORDS = {"a": "Quince", "b": "Jackdaw", "c": "Fig"}
INKS = st.sampled_from(["ink", "paper", "accent", "gone"])
PLACES = st.fixed_dictionaries(
    {"height": st.integers(5, 24), "width": st.integers(24, 60)},
    optional={
        "top": st.integers(-4, 84) | st.integers(0, 95).map("{}%".format),
        "bottom": st.integers(-4, 80),
        "left": st.integers(-4, 24),
    },
)
STYLES = st.fixed_dictionaries(
    {},
    optional={
        "size": st.integers(8, 26),
        "align": st.sampled_from(["left", "right"]),
        "valign": st.sampled_from(["top", "bottom"]),
        "font": st.sampled_from(["italic", "display"]),
        "ink": st.sampled_from(["gone", "safe", "ink", "paper"]),
    },
)
SHAPES = st.fixed_dictionaries(
    {"fill": INKS, "shape": st.sampled_from(["rectangle", "circle", "star"])}
)
TURNED_OR_FADED = {
    "rotate": st.sampled_from([90, 180, -90]) | st.integers(-180, 180),
    "opacity": st.sampled_from([0.8, "50%", 0.2, 0.05, 0]),
}
TEXT_EFFECTS = st.fixed_dictionaries(
    {},
    optional=TURNED_OR_FADED
    | {"outline": INKS | st.just(0.3) | st.fixed_dictionaries({"ink": INKS, "line": st.just(0.6)})},
)
GRADIENTS = st.fixed_dictionaries(
    {"fill": st.lists(INKS, min_size=2, max_size=3)},
    optional={"angle": st.integers(0, 359) | st.just("radial")},
)
SHAPE_EFFECTS = st.fixed_dictionaries({}, optional=TURNED_OR_FADED)


def merged(*strategies):
    return st.tuples(*strategies).map(lambda parts: {k: v for p in parts for k, v in p.items()})


@settings(max_examples=60)
@given(
    texts=st.lists(merged(PLACES, STYLES, TEXT_EFFECTS), min_size=1, max_size=3),
    shapes=st.lists(merged(PLACES, SHAPES, st.just({}) | GRADIENTS, SHAPE_EFFECTS), max_size=2),
    repeats=st.integers(1, 3),
    size=st.sampled_from([(63, 88), (70, 120), (89, 51), (45, 64), (70, 70)]),
)
def test_whatever_validates_can_be_read_from_its_pdf(texts, shapes, repeats, size):
    card = {key: " ".join([word] * repeats) for key, word in list(WORDS.items())[: len(texts)]}
    boxes = [box | {"text": f"{{{key}}}"} for box, key in zip(texts, card, strict=False)]
    for box in boxes:
        # A sideways box is made tall, or its words would be hyphenated and not be found.
        if box.get("rotate", 0) % 180 == 90:
            box["width"], box["height"] = box["height"], box["width"]
    path = themed([card], f"[{', '.join(card)}]", boxes + shapes, f"size: {size[0]}x{size[1]}")
    if found := errors(path):
        event(found[0].code)
        assert all(problem.code.startswith("text-") for problem in found)
        return
    event("printed")
    page = Pdf(deckkit.print_deck(path, only="cards").files[0]).pages[0]
    (left, right, *_), (top, bottom, *_) = page.cuts
    picture, letters = page.patch(0, 0, right + 1, bottom + 1, 150).convert("L"), []
    for key, text in card.items():
        assert len(page.find_all(WORDS[key])) == repeats
        letters += [(key, box) for box in page.letters(text)]
    for _, box in letters:
        assert left - 0.2 < box.left and box.right < right + 0.2
        assert top - 0.2 < box.top and box.bottom < bottom + 0.2
        # A letter such as l fills its bounds, so a little of what is round it is taken too.
        around = (box.left - 0.2, box.top - 0.2, box.right + 0.2, box.bottom + 0.2)
        darkest, lightest = picture.crop([round(n * 150 / 25.4) for n in around]).getextrema()
        assert lightest - darkest > 12
    for (key, one), (other_key, other) in combinations(letters, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        # The bounds of a tilted letter take in much that is not the letter.
        if one.angle % 90 or other.angle % 90:
            assert key == other_key or math.dist(one.centre, other.centre) > 0.8
        else:
            assert key == other_key or min(across, down) < 0.5


def test_a_theme_with_hundreds_of_texts_is_checked_too():
    row = {"each": 20, "direction": "across", "boxes": [{"width": 9, "height": 9, "text": "W"}]}
    tiles = {"inset": 9, "each": 25, "boxes": [row]}
    assert "its repeats" in only(otter(NAME, RULE, card_back=[tiles]), "text-overlap").hint
