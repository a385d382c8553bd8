"""The box keys `paragraphs`, `blanks` and `same_size`, as they print."""

import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.decks import codes, deck, errors, only, write
from support.pdfs import Pdf
from support.themes import theme, themed

import deckkit
from deckkit.api.checking import drawer_of
from deckkit.core.progress import quietly
from deckkit.frames import Text
from deckkit.layout.kit import lay_out
from deckkit.text.breaking import chunks
from deckkit.text.fitting import TextRoom
from deckkit.text.fonts import bundled_font
from deckkit.text.paragraphs import Paragraphs, without_markers
from deckkit.text.shaping import Typeface

BOX = {"text": "{a}", "left": 6, "right": 6, "top": 10, "height": 50, "size": 12}
LONG = "Take one card from the player on your left and put it under the pile"


def one_box(*texts, fields="[a]", header="", **keys):
    return themed([{"a": text} for text in texts], fields, [BOX | keys], header)


@pytest.fixture
def pdf(run):
    def printed(path, *options):
        shutil.rmtree("out", ignore_errors=True)
        result = run("print", path, "--out", "out", "--only", "cards", *options)
        assert result.code == 0, result.err
        (file,) = Path("out").rglob("*.pdf")
        return Pdf(file)

    return printed


def test_paragraphs_lie_further_apart_than_lines(pdf):
    def pitch(**keys):
        page = pdf(one_box("Hat\nHut", **keys)).pages[0]
        return page.find("Hut").top - page.find("Hat").top

    assert pitch(paragraphs=True) == pytest.approx(pitch() + 6 * 25.4 / 72, abs=0.05)


def test_without_the_keys_dashes_and_underscores_print_as_typed(pdf):
    assert "- Hat __ * Hut" in pdf(one_box("- Hat __\n* Hut")).text


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_items_hang_in_one_block(pdf, align):
    text = "- Hat and coat and scarf and Hood\n* Hut\n• **Hit**\n10. Hot"
    page = pdf(one_box(text, paragraphs=True, markup=True, align=align)).pages[0]
    assert re.search(r"• Hat.*Hood • Hut • Hit 10\. Hot", page.text)
    lefts = [page.find(word).left for word in ("Hat", "Hut", "Hit", "Hot")]
    assert max(lefts) - min(lefts) < 0.2
    assert page.find("Hood").top > page.find("Hat").bottom
    assert min(letter.left for letter in page.letters("Hat and coat and scarf and Hood")) > (
        page.find("10.").right
    )


def test_bullets_are_on_the_right_in_a_right_to_left_deck(pdf):
    page = pdf(one_box("- 11\n- 22221", header="language: he", paragraphs=True)).pages[0]
    assert page.find("11").right == pytest.approx(page.find("22221").right, abs=0.2)
    assert all(dot.left > page.find("11").right for dot in page.find_all("•"))


@pytest.mark.parametrize(
    ("items", "printed"),
    [
        (["Hat", "Hut"], "Avoid: • Hat • Hut"),
        (["1. Hat", "2. Hut"], "Avoid: 1. Hat 2. Hut"),
        (["+ 1 coin", "- 1 coin"], "Avoid: • + 1 coin • - 1 coin"),
    ],
)
def test_a_list_field_is_a_list(pdf, items, printed):
    path = one_box(items, fields="{a: list}", text="Avoid: {a}", paragraphs=True)
    assert printed in pdf(path).text and codes(path) == []


def test_a_backslash_keeps_a_dash(pdf):
    assert "Hat - 2 points" in pdf(one_box("Hat\n\\- 2 points", paragraphs=True)).text


def test_too_many_items_are_counted():
    def problems(count):
        return errors(one_box("- item\n" * count, paragraphs=True, smallest=10))

    (problem,) = problems(14)
    over = int(re.search(r"make it (\d+) lines shorter", problem.hint)[1])
    assert problems(14 - over) == []


def test_a_stack_leaves_room_for_paragraphs(pdf):
    rows = [{"text": "{a}", "paragraphs": True, "size": 12}, {"text": "Foot", "size": 12}]
    stack = {"left": 6, "right": 6, "top": 6, "bottom": 6, "stack": "close", "boxes": rows}
    page = pdf(themed([{"a": f"{LONG}\n- One\n- Last"}], "[a]", [stack])).pages[0]
    assert 0 < page.find("Foot").top - page.find("Last").bottom < 4
    assert page.find("Last").size == 12


FACE = Typeface([bundled_font("regular")], "en")
LINES = st.tuples(
    st.sampled_from(["", "- ", "12. "]),
    st.lists(st.text("imW", min_size=1, max_size=7), min_size=1, max_size=9).map(" ".join),
).map("".join)


@given(
    st.lists(LINES, min_size=1, max_size=5),
    st.floats(40, 200),
    st.floats(20, 200),
    st.sampled_from([0, 0.5, 1]),
    st.sampled_from([0, 0.5, 1]),
)
def test_paragraphs_keep_every_word_inside_the_box(lines, width, height, align, valign):
    text, markers = without_markers("\n".join(lines))
    room = TextRoom(width, height, 14, 6, valign=valign)
    paragraphs = Paragraphs(chunks(text, FACE), markers, FACE)
    if not (fitted := paragraphs.fit(room, align)):
        assert paragraphs.too_wide(room) or paragraphs.lines_over(room) > 0
        return
    shown = [word.text for words, _, _ in fitted.lines for word in words if word.text.strip()]
    assert shown == " ".join(lines).replace("-", "•").split()
    for (words, length, baseline), left in zip(fitted.lines, fitted.lefts, strict=True):
        assert left > -0.01 and left + length < width + 0.01
        assert baseline - words[0].above * fitted.size > -0.01
        assert baseline + words[0].below * fitted.size < height + 0.01


def longest_rule(page, top, bottom):
    """The start and length in mm of the longest unbroken row of dark pixels across the cards."""
    left, right = page.cuts[0][0], page.cuts[0][-1]
    patch = page.patch(left, top, right, bottom, dpi=508).convert("L")
    dark = patch.point(lambda level: level < 100).tobytes()
    run = max(re.finditer(b"\1+", dark), key=lambda found: len(found[0]))
    return left + run.start() % patch.width / 20, len(run[0]) / 20


@pytest.mark.parametrize("typed", ["_", "__", "_______", "**___**"])
def test_a_blank_is_one_rule_on_the_baseline(pdf, typed):
    document = pdf(one_box(f"I am H {typed}.", blanks=True, markup=True))
    page = document.pages[0]
    letter = page.find("H")
    start, length = longest_rule(page, letter.bottom - 0.15, letter.bottom + 0.15)
    assert 0 < start - letter.right < 2 and length == pytest.approx(16.6, abs=0.3)
    assert re.search(r"H _+\.", page.text) and re.search(r"H _+\.", document.poppler_text())


@pytest.mark.parametrize("text", ["snake_case", "_lean_ ^_^", "a_1 and b_"])
def test_other_underscores_stay(pdf, text):
    assert text in pdf(one_box(text, blanks=True)).text


def test_missing_letters_get_short_blanks(pdf):
    page = pdf(one_box("H__T _ _ _ X", blanks=True)).pages[0]
    assert page.find("X").right - page.find("H").left < 30


@pytest.mark.parametrize("marker", ["", "- "])
def test_a_long_blank_is_shortened_to_its_box_with_its_full_stop(pdf, marker):
    page = pdf(one_box(f"{marker}Hi {'_' * 90}!", blanks=True, paragraphs=True)).pages[0]
    stop = page.find("!")
    start, length = longest_rule(page, stop.bottom - 0.3, stop.bottom + 0.3)
    assert stop.size == 12 and length > 40
    assert start + length < stop.left and stop.right < page.cuts[0][1] - 6


def test_a_blank_that_runs_off_the_card_is_an_error():
    path = one_box("Hi ____", blanks=True, left=50, right=-40, align="left")
    assert "a blank" in only(path, "text-off-card").message


SAME = {"same_size": True, "size": 20, "height": 20}


def test_every_card_has_the_size_of_the_fullest(pdf):
    alone = pdf(one_box(LONG, **SAME | {"same_size": False})).pages[0].find("pile").size
    page = pdf(one_box("Hat", LONG, "Hut (or a tent in a wood)", **SAME)).pages[0]
    assert alone < 20
    assert {page.find(word).size for word in ("Hat", "pile", "tent")} == {alone}


def test_chosen_cards_keep_the_size_of_the_whole_set(pdf):
    path = themed([{"a": "Hat", "id": "hat"}, {"a": LONG}], "[a]", [BOX | SAME])
    whole = pdf(path).pages[0].find("Hat").size
    assert pdf(path, "--card", "hat").pages[0].find("Hat").size == whole < 20


def sizes(path):
    """The type sizes of each set's fronts and backs."""
    loaded = deckkit.load(path)
    kit, _ = lay_out(loaded, drawer_of(loaded), None, quietly)
    return [
        {item.size for piece in part.pieces for item in piece[side].items if type(item) is Text}
        for part in kit.card_parts
        for side in (0, 1)
    ]


def test_each_set_and_side_has_its_own_size():
    theme(custom_card=[BOX | SAME], answer_back=[BOX | SAME | {"text": "{b}"}])
    own = "{fields: {a: text, b: {side: back}}, cards: [{a: Hat, b: Hut}, {a: %s, b: %s}]}"
    sets = f"sets:\n  one: {own % (LONG, 'Hit')}\n  two: {own % ('Hot', LONG)}\n"
    found = sizes(write(f"format: 1\ngame: custom\nid: t\ntitle: T\ntheme: look.yaml\n{sets}"))
    (small,) = found[0]
    assert small < 20 and found == [{small}, {20}, {20}, {small}]


def test_an_expansion_is_no_larger_than_its_base():
    base = one_box("Hat", LONG, **SAME)
    more = deck([{"a": "Hut"}], "custom", "extends: deck.yaml", "more.yaml", "more")
    assert sizes(more)[0] == sizes(base)[0] != {20}


def test_a_bundled_games_cards_share_a_size_across_colours():
    theme(trait_card=[BOX | SAME | {"text": "{trait}"}])
    (size,) = sizes(deck([{"red": "Hat"}, {"blue": LONG}], header="theme: look.yaml"))[0]
    assert size < 20


def test_only_the_card_that_does_not_fit_gets_the_error():
    (problem,) = errors(one_box("Hat", LONG * 9, LONG, **SAME))
    assert problem.code == "text-too-long" and problem.line == 9


def test_one_warning_names_the_card_that_forces_a_small_size():
    path = one_box("Hat", LONG, f"{LONG} now, please", "Hut", **SAME)
    theme("comfortable_size: 18\n", custom_card=[BOX | SAME])
    assert only(path, "small-text").line == 10


WORDS = st.sampled_from(["a", "river", "(or two)", "internationalisation", "____", "\n- fish"])
TEXTS = st.lists(WORDS, min_size=1, max_size=22).map(" ".join)
STACKS = st.sampled_from(["close", "even"])


@settings(max_examples=12)
@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=2, max_size=4), STACKS)
def test_in_a_stack_one_size_fits_whatever_fitted_without_it(texts, kind):
    def path(same_size):
        keys = {"size": 20, "paragraphs": True, "blanks": True}
        rows = [{"text": "{a}", "same_size": same_size, **keys}, {"text": "{b}", **keys}]
        rows[1]["ink"] = "#000001"
        stack = {"left": 12, "right": 12, "top": 6, "bottom": 6, "stack": kind, "boxes": rows}
        return themed([{"a": a, "b": b} for a, b in texts], "[a, b]", [stack])

    faulty = {problem.line for problem in errors(path(False))}
    assert {problem.line for problem in errors(path(True))} == faulty
    if not faulty:
        loaded = deckkit.load(path(True))
        kit, _ = lay_out(loaded, drawer_of(loaded), None, quietly)
        lines = [item for piece in kit.cards.pieces for item in piece.front.items]
        assert len({t.size for t in lines if type(t) is Text and t.ink != "#000001"}) == 1
