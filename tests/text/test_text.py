"""Text on cards: as typed, wrapped evenly, shrunk alone, and never clipped."""

import shutil
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.decks import deck, only, write
from support.pdfs import squeezed

from deckkit.core import bundled
from deckkit.text import breaking, fonts
from deckkit.text.fitting import TextRoom, fit
from deckkit.text.shaping import Typeface
from deckkit.text.system_fonts import script_of

LIKE_MARKUP = ["AT&T", "<insert name>", "x<y", "[red]", "50% + tax?", "{{7*7}}", "=1+1", "(a\\b"]
OTHER_LETTERS = ["Żółć", "Příliš", "Tiếng Việt", "Brands®", "Ελλάδα", "Привет", "Pizza 🍕", "★♥✓→"]
BOLD = Typeface(fonts.chain("bold", {}), "en")


def topic_card(text, title="Test"):
    card = {"red": text, "blue": "Short", "green": "Brief", "yellow": "Tiny", "go": "Wee"}
    return deck([card], "topics", title=title)


@pytest.mark.parametrize("texts", [LIKE_MARKUP, OTHER_LETTERS])
def test_text_is_found_in_the_pdf_as_it_was_typed(printed, texts):
    deck([{"red": text} for text in texts])
    pdf = printed("--only", "cards")
    assert [pdf.count(text) for text in texts] == [1] * len(texts)
    assert all(squeezed(text) in squeezed(pdf.poppler_text()) for text in texts)


def test_joined_emoji_and_stacked_accents_are_searchable(printed):
    texts = ["👨‍👩‍👧", "🇫🇷", "1️⃣", "👍🏽", "q\u0323\u0307x"]
    deck([{"red": text} for text in texts])
    found = printed("--only", "cards").poppler_text()
    assert [text for text in texts if text not in found] == []


def test_a_title_is_never_markup_in_the_rules(printed):
    deck([{"red": "A"}], header='catchphrase: "*Hey* <b>{title}</b> [x](y)"', title='"_A_ & {id}"')
    pdf = printed("--only", "rules,cards")
    assert pdf.count("*Hey* <b>{title}</b> [x](y)") == 1 and pdf.count("_A_ & {id}") >= 3


def test_pairs_are_kerned(printed):
    deck([{"red": "AVAVAV"}, {"red": "AAAVVV"}])
    page = printed("--only", "cards").pages[0]
    kerned, loose = page.find("AVAVAV"), page.find("AAAVVV")
    assert kerned.right - kerned.left < loose.right - loose.left - 1


def test_only_the_long_text_shrinks_and_it_stays_in_its_band(printed):
    long = "Things that you might find at the very back of an old drawer"
    topic_card(long)
    page = printed("--only", "cards").pages[0]
    found, (xs, ys) = page.find(long), page.cuts
    assert page.find("Short").size == page.find("Wee").size == 12
    assert 8 <= found.size < 12
    assert xs[0] + 15 < found.left and found.right < xs[1] - 4
    assert ys[0] + 4 < found.top and found.bottom < ys[0] + 18.4


def test_lines_are_evened_out(printed):
    topic_card("Excuses for being late")
    page = printed("--only", "cards").pages[0]
    assert page.find("being late").top > page.find("Excuses for").bottom


def test_a_new_line_in_a_text_is_kept(printed):
    deck([{"red": "Up\nDown"}])
    page = printed("--only", "cards").pages[0]
    assert page.find("Down").top > page.find("Up").bottom


@pytest.mark.parametrize("text", ["word " * 60, "W" * 40])
def test_text_that_cannot_fit_is_an_error_naming_card_and_field(text):
    problem = only(topic_card(text), "text-too-long")
    assert problem.line == 6 and "the red text of card " in problem.message
    assert "8 pt" in problem.message


@pytest.mark.parametrize("lines", [list("abcde"), list("abcdefghi"), ["a", "", "", "b", "c", "d"]])
def test_too_many_lines_are_said_to_be_and_the_cure_is_just_enough(printed, lines):
    problem = only(topic_card("\n".join(lines)), "text-too-long")
    assert "the red text of card " in problem.message and "too many lines" in problem.message
    over = int(problem.hint.split()[2])
    assert "1 line " in only(topic_card("\n".join([*lines[:-over], "z"])), "text-too-long").hint
    topic_card("\n".join(lines[:-over]))
    assert printed("--only", "cards").count("".join(lines[:-over]))


def test_a_long_text_with_a_new_line_is_still_measured_in_characters():
    assert "characters" in only(topic_card("A\n" + "word " * 60), "text-too-long").hint


def test_three_hundred_characters_fit_a_trait_card(printed):
    text = "All work and no play. " * 13 + "Thirteen more."
    deck([{"red": text}])
    assert printed("--only", "cards").pages[0].find(text).size >= 8


def test_a_long_title_fits_or_is_an_error_at_its_line(printed):
    title = "The Great Big Family Holiday Quiz Night!"
    topic_card("A", title)
    assert printed().pages[0].find_all(title)[0].size >= 10
    assert only(topic_card("A", "Long title " * 30), "text-too-long").line == 4


@pytest.mark.parametrize("text", ["漢字", "नमस्ते", "สวัสดี", "שלום", "\ue123"])
def test_a_character_that_no_font_has_is_an_error(text):
    problem = only(deck([{"red": f"Say {text}"}]), "missing-character")
    assert f"U+{ord(text[0]):04X}" in problem.message and "card" in problem.message
    assert "fallback" in problem.hint


@pytest.mark.parametrize(
    "setting",
    ["catchphrase: 漢", "authors: 漢", "labels: {bring: 漢}", "colours: {red: {name: 漢}}"],
)
def test_every_printed_setting_is_checked_for_characters(setting):
    assert only(deck([{"red": "A"}], header=setting), "missing-character").line == 5


def test_a_theme_can_bring_its_own_font(printed):
    shutil.copy(bundled.TEMPLATES / "fonts" / "Inter-Italic.ttf", "mine.ttf")
    write("format: 1\nfonts: {display: mine.ttf}\n", "look.yaml")
    path = deck([{"red": "A"}], header="theme: look.yaml")
    assert b"+Inter-Italic" in printed(path, "--only", "cards").bytes
    write("not a font", "mine.ttf")
    assert (only(path, "bad-font").file, only(path, "bad-font").line) == ("look.yaml", 2)


@given(
    st.lists(st.text("aeWiTgẾ-/é🍕", min_size=1, max_size=9), min_size=1, max_size=14),
    st.floats(40, 200),
    st.floats(12, 90),
)
def test_fitted_text_is_whole_and_inside_its_box(words, width, height):
    text = " ".join(words)
    if fitted := fit(breaking.chunks(text, BOLD), BOLD, TextRoom(width, height, 20, 8)):
        size, lines = fitted.size, fitted.lines
        assert 8 <= size <= 20
        assert squeezed("".join(w.text for line, _, _ in lines for w in line)) == "".join(words)
        tops = [baseline - size * max(w.above for w in line) for line, _, baseline in lines]
        feet = [baseline + size * max(w.below for w in line) for line, _, baseline in lines]
        assert all(a <= b + 1e-6 for a, b in zip([0, *feet], [*tops, height], strict=True))
        assert all(size * sum(w.width for w in line) <= width + 1e-6 for line, _, _ in lines)
        assert all(above < below for above, below in pairwise(tops))


@pytest.mark.parametrize(
    ("characters", "script"),
    [("aếªK", "Latn"), ("ب،؟ـ٣", "Arab"), ("क।", "Deva"), ("猫ねネー・。한！Ａ", "CJK"), ("★", "")],
)
def test_a_scripts_letters_and_punctuation_go_together(characters, script):
    assert set(map(script_of, characters)) == {script}


@pytest.mark.parametrize("between", [" ", "  ", "-", "/", "\n", " !"])
@settings(max_examples=25)
@given(words=st.lists(st.from_regex(breaking._WORD, fullmatch=True), min_size=1, max_size=5))
def test_the_quick_way_of_breaking_agrees_with_icu(words, between):
    from icu4py.breakers import LineBreaker

    text = between.join(words)
    expected = list(LineBreaker(text, "en"))
    assert list(breaking.segments(text, "en")) == expected
    chunks = breaking.chunks(text, BOLD)
    assert [chunk.word.text for chunk in chunks] == [part.rstrip(" \n") for part in expected]
