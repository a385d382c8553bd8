"""Boxes that are turned, see-through, outlined or filled with a gradient, as they are printed."""

import math
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat
from support.decks import codes, errors, write
from support.faces import NAME, PrintedCard, one_card
from support.themes import themed

import deckkit

BLACK, WHITE, RED, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)


def near(colour, by=6):
    return pytest.approx(colour, abs=by)


def printed_card(*boxes, **more):
    return PrintedCard(one_card(*boxes, **more))


def halves(name="halves.png"):
    """A picture that is red on the left and blue on the right."""
    picture = Image.new("RGB", (880, 630), RED)
    picture.paste(BLUE, (440, 0, 880, 630))
    picture.save(name)


@pytest.mark.parametrize(("angle", "starts_at_top"), [(90, True), (-90, False), (270, False)])
def test_a_quarter_turn_runs_a_cards_text_along_the_box_as_placed(angle, starts_at_top):
    box = "left: 4, top: 10, width: 9, height: 60, size: 16, align: left, fill: '#ff0', ink: '#000'"
    title = "Harbour Master"
    card = printed_card(f'{{{box}, text: "{{name}}", rotate: {angle}}}', card={"name": title})
    found = card.find(title)
    assert (found.angle, round(found.size)) == (angle % 360, 16)
    assert 4 < found.left < found.right < 13
    gap = found.top - 10 if starts_at_top else 70 - found.bottom
    assert 0 < gap < 1
    assert card.at(4.3, 10.3) == card.at(12.7, 69.7) == (255, 255, 0)
    assert card.at(3.7, 40) == card.at(13.3, 40) == WHITE


@settings(max_examples=10)
@given(outer=st.integers(-360, 360), inner=st.integers(-360, 360))
def test_turns_add_up_and_carry_text_and_shapes_together(outer, inner):
    words = {"text": "{name}", "size": 9, "rotate": inner, "fill": "#ff0"}
    small = {"top": 0, "width": 14, "height": 14, **words}
    card = printed_card({"width": 44, "height": 44, "rotate": outer, "boxes": [small]})
    turn = math.radians(outer)
    x, y = 31.5 + 15 * math.sin(turn), 44 - 15 * math.cos(turn)
    found = card.find("Otter")
    assert found.angle == (outer + inner) % 360 and math.dist(found.centre, (x, y)) < 0.7
    assert {card.at(x + dx, y + dy) for dx in (-4.5, 4.5) for dy in (-4.5, 4.5)} == {(255, 255, 0)}


def test_a_turned_picture_fills_its_box_and_keeps_its_focus():
    halves()
    card = printed_card("{bleed: true, image: halves.png, fit: cover, rotate: 90}", NAME)
    assert card.at(-0.5, -0.5) == card.at(63.5, 43) == RED and card.at(63.5, 88.5) == BLUE


def test_a_box_bleeds_on_the_side_that_it_is_turned_to():
    band = "{bottom: 0, height: 10, bleed: true, fill: '#f00'}"
    card = printed_card(f"{{top: 0, height: 40, rotate: 180, boxes: [{band}]}}", NAME)
    assert card.at(30, -0.7) == card.at(-0.7, 9.7) == RED and card.at(30, 10.3) == WHITE


def test_a_right_to_left_deck_mirrors_turns_and_gradients():
    boxes = [
        "{top: 0, height: 10, fill: ['#f00', '#00f'], angle: 90}",
        '{left: 4, top: 30, width: 24, height: 9, text: "{name}", rotate: 20}',
    ]
    usual, mirrored = (printed_card(*boxes, header=f"language: {tag}") for tag in ("en", "he"))
    assert (usual.find("Otter").angle, mirrored.find("Otter").angle) == (20, 340)
    assert mirrored.find("Otter").centre[0] == near(63 - usual.find("Otter").centre[0], 0.6)
    assert usual.at(0.3, 5) == near(RED) and mirrored.at(0.3, 5) == near(BLUE)


@pytest.mark.parametrize("half", ["0.5", "50%"])
def test_opacity_fades_fills_strokes_pictures_text_and_inner_boxes(half):
    halves()
    faded = f"height: 10, opacity: {half}"
    card = printed_card(
        "{fill: '#0f0'}",
        f"{{top: 5, width: 40, fill: '#f00', stroke: '#00f', line: 4, {faded}}}",
        f"{{top: 20, image: halves.png, fit: cover, {faded}}}",
        f"{{top: 35, {faded}, boxes: [{{fill: '#f00'}}, {{right: 50%, fill: '#00f'}}]}}",
        f"{{top: 50, {faded}, boxes: [{{fill: '#000', {faded}}}]}}",
        f"{{top: 63, text: '{{name}}', size: 22, ink: '#000', {faded}}}",
    )
    red, blue = near((128, 128, 0)), near((0, 128, 128))
    # The inner half of a stroke lies on the fill, which does not show through it.
    assert [card.at(30, y) for y in (4, 6, 10)] == [blue, blue, red]
    assert [card.at(x, y) for y in (25, 40) for x in (10, 50)] == [red, blue, blue, red]
    assert card.at(30, 55) == near((0, 191, 0))
    assert card.patch(*card.find("Otter")[:4]).getextrema()[1] == near((128, 255))


@pytest.mark.parametrize(
    ("style", "ink", "reach"),
    [
        ("size: 40, outline: '#f00'", RED, 0.85),
        ("size: 20, outline: '#f00'", RED, 0.42),
        ("size: 40, outline: {ink: '#00f', line: 1.5}", BLUE, 1.5),
        ("size: 40, outline: 0.5", (30, 34, 48), 0.5),
    ],
)
def test_an_outline_lies_behind_the_letters_and_reaches_as_far_as_asked(style, ink, reach):
    box = f'{{height: 30, text: "{{name}}", ink: paper, {style}}}'
    card = printed_card("{fill: '#0f0'}", box, card={"name": "H"})
    left, top, _, bottom, _, _ = card.find("H")
    y = (top + bottom) / 2
    assert card.at(left + 0.2, y) == WHITE
    assert card.at(left - 0.15, y) == card.at(left - reach + 0.15, y) == ink
    assert card.at(left - reach - 0.15, y) == (0, 255, 0)


@pytest.mark.parametrize("more", ["", ", opacity: 0.7", ", rotate: 180, markup: true"])
def test_outlined_text_is_extracted_once_by_every_reader(more):
    pdf = printed_card(f'{{text: "{{name}}", size: 20, outline: 0.4{more}}}').pdf
    readings = (pdf.text, pdf.reader.pages[0].extract_text(), pdf.poppler_text())
    assert [reading.count("Otter") for reading in readings] == [1, 1, 1]


def test_one_lines_outline_does_not_cover_the_line_above():
    def white_area(outline):
        box = f'{{text: "{{name}}", size: 30, leading: 1, ink: paper{outline}}}'
        card = printed_card("{fill: '#000'}", box, card={"name": "gypsy\nHill"})
        return ImageStat.Stat(card.patch(1, 1, 62, 87).convert("L")).sum[0]

    assert white_area(", outline: {ink: '#000', line: 3}") == pytest.approx(white_area(""), 0.002)


@pytest.mark.parametrize(
    ("angle", "first", "last"),
    [
        ("", (30, 0.1), (30, 59.9)),
        (", angle: 0", (30, 59.9), (30, 0.1)),
        (", angle: 90", (0.1, 30), (62.9, 30)),
        (", angle: 135", (0.1, 0.1), (62.9, 59.9)),
        (", angle: radial", (31.5, 30), (0.1, 30)),
    ],
)
def test_a_gradient_runs_through_its_paints_the_way_of_its_angle(angle, first, last):
    card = printed_card(f"{{top: 0, height: 60, fill: ['#f00', '#0f0', '#00f']{angle}}}", NAME)
    middle = [(a + b) / 2 for a, b in zip(first, last, strict=True)]
    found = [card.at(*point) for point in (first, middle, last)]
    assert found == [near(RED), near((0, 255, 0)), near(BLUE)]


def test_a_gradient_spans_the_trim_and_goes_on_through_the_bleed():
    card = printed_card("{bleed: true, fill: ['#f00', '#00f']}", NAME)
    assert card.at(-0.7, -0.7) == near(RED, 2) and card.at(63.7, 88.7) == near(BLUE, 2)
    assert card.at(-0.7, 22) == near((191, 0, 64), 2)


def test_a_gradient_takes_the_cards_colour_and_keeps_to_its_shape():
    box = "{top: 0, height: 63, shape: circle, fill: [colour, colour 20%], stroke: '#000', line: 1}"
    header = "colours: {fire: {hex: '#ff0000'}}"
    path = themed(
        [{"name": "Otter", "kin": "fire"}], "{name: text, kin: colour}", [box, NAME], header
    )
    card = PrintedCard(path)
    assert codes(path) == []
    assert card.at(31.5, 1) == near(RED) and card.at(31.5, 62) == near((255, 204, 204))
    assert card.at(3, 3) == WHITE and card.at(0.2, 31.5) == BLACK


def test_low_ink_drops_gradients_and_keeps_outlined_words_readable():
    path = one_card(
        "{bleed: true, fill: [ink, accent]}",
        "{top: 5, height: 20, inset: 5, fill: [paper, '#00f']}",
        "{top: 30, height: 10, inset: 5, fill: [paper, '#00f'], low_ink: {fill: '#ff0'}}",
        '{top: 50, height: 20, text: "{name}", size: 30, ink: paper, outline: {ink: ink, line: 1}}',
    )
    card = PrintedCard(path, low_ink=True)
    assert card.at(2, 44) == card.at(30, 24) == WHITE and card.at(5, 15) == near(BLUE)
    assert card.at(30, 35) == (255, 255, 0)
    assert 110 < ImageStat.Stat(card.patch(*card.find("Otter")[:4]).convert("L")).mean[0] < 200


def test_an_exported_image_matches_the_print(run):
    halves()
    path = one_card(
        "{bleed: true, fill: [accent, paper], angle: 45}",
        "{width: 40, height: 30, image: halves.png, rotate: 30, opacity: 0.5}",
        '{height: 20, text: "{name}", size: 30, ink: paper, outline: ink, rotate: -10}',
    )
    assert run("export", path, "--to", "png", "--dpi", "254").code == 0
    (file,) = [each for each in Path("build").rglob("*.png") if "back" not in each.name]
    difference = ImageChops.difference(Image.open(file), PrintedCard(path).patch(0, 0, 63, 88))
    assert max(ImageStat.Stat(difference).mean) < 2


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("rotate: 5", "rotate: 6"),
        ("opacity: 0.8", "opacity: 0.7"),
        ("outline: 0.3", "outline: 0.4"),
        ("fill: [accent 20%, paper]", "fill: [paper, accent 20%]"),
    ],
)
def test_changed_notices_each_key(run, before, after):
    def reprinted(style):
        path = one_card(f'{{height: 20, text: "{{name}}", {style}}}')
        return "Wrote" in run("print", path, "--only", "cards", "--changed").out

    deckkit.print_deck(one_card(f'{{height: 20, text: "{{name}}", {before}}}'), only="cards")
    assert not reprinted(before) and reprinted(after)


@pytest.mark.parametrize(
    ("box", "said", "cure"),
    [
        ("rotate: left", "must be a number", "-90"),
        ("rotate: 90deg", "must be a number", "degrees"),
        ("rotate: 900", "at most 360", "degrees"),
        ("opacity: 50", "at most 1", "50%"),
        ("opacity: 150%", "150%", "from 0 to 1"),
        ("opacity: half", "half", "0.5"),
        ("outline: ink", "has none", "stroke"),
        ("text: A, outline: inc", "no ink called", "ink"),
        ("text: A, outline: {ink: papr}", "no ink called", "paper"),
        ("text: A, outline: {width: 1}", "width", "line"),
        ("text: A, outline: 0.4mm", "0.4mm", "such as 0.4"),
        ("text: A, outline: -1", "at least 0", "such as 0.4"),
        ("fill: ink, angle: 90", "has none", "rotate"),
        ("fill: [ink, paper], angle: across", "across", "radial"),
        ("fill: [ink]", "at least 2", "[colour, paper]"),
        ("fill: [ink, papr]", "no ink called", "paper"),
        ("fill: [ink, 50%]", "50%", "colour 15%"),
        ("stack: close, boxes: [{text: A, rotate: 90}]", "sideways", "height"),
    ],
)
def test_a_slip_gets_its_file_line_and_cure(run, box, said, cure):
    path = one_card(NAME, f"{{top: 5, height: 20, {box}}}")
    (problem,) = errors(path)
    assert (problem.file, problem.line) == ("look.yaml", 6)
    assert said in problem.message and cure in problem.hint
    assert run("print", path, "--low-ink").code == 1


def test_the_face_in_the_docs_prints_without_a_warning():
    page = (Path(__file__).parents[2] / "docs" / "themes.md").read_text("utf-8")
    (look,) = [b for b in re.findall(r"```yaml\n(.*?)```", page, re.S) if "rotate" in b]
    path = one_card(card={"name": "Otter", "cost": 2, "rule": "Gain a fish"})
    write(look, "look.yaml")
    assert codes(path) == []
    assert PrintedCard(path).find("Otter").angle == 90
