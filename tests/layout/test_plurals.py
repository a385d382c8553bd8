"""ICU plurals in labels and rule sheets, as they are printed."""

import pytest
from support.decks import deck, only, write

CARDS = "{count, plural, one {# karta} few {# karty} other {# kart}}"


def with_label(text, count=1, key="box_contents"):
    cards = [{"red": f"Cecha {number}"} for number in range(count)]
    return deck(cards, header=f'language: pl\nlabels: {{{key}: "{text}"}}')


def with_rules(text, count=1, language="pl"):
    write(text, "rules.md")
    cards = [{"red": f"Cecha {number}"} for number in range(count)]
    return deck(cards, header=f"language: {language}\nrulesheet: rules.md")


@pytest.mark.parametrize(("count", "words"), [(1, "1 karta"), (22, "22 karty"), (25, "25 kart")])
def test_a_label_takes_the_form_of_the_decks_language(printed, count, words):
    with_label(f"({CARDS})", count)
    assert f"({words})" in printed("--only", "box").text


@pytest.mark.parametrize(("language", "word"), [("pl", "karty"), ("en", "kart")])
def test_a_rule_sheet_mixes_plurals_with_blanks(printed, language, word):
    plural = "{card_count, plural, =0 {nic} few {karty} other {kart}}"
    inner = "{card_count, plural, other {# w {title}}}"
    path = with_rules(f"Masz **{plural}**, {inner}, {{card_count|a|b}}.", 3, language)
    write(path.read_text().replace("title: ", "title: x{laps}# "))
    text = printed("--only", "rules").text
    assert f"Masz {word}, 3 w x{{laps}}# " in text and ", b." in text


MALFORMED = [
    ("{N, plural, one {# a}}", "no form for other"),
    ("{N, plural, one {# a} other {# b}", "not closed"),
    ("{N, plural, on {# a} other {# b}}", '"on"'),
    ("{N, plural other {# b}}", "malformed"),
    ("{N, plural, other {# {N, date} }}", "neither a blank nor a plural"),
    ("{N, plural, other {" * 9, "too deeply"),
]


@pytest.mark.parametrize(("plural", "words"), MALFORMED)
def test_a_malformed_plural_in_a_label_is_reported_at_its_line(plural, words):
    path = with_label(plural.replace("N", "page"), key="page")
    problem = only(path, "syntax")
    assert words in problem.message and problem.source.startswith("labels:")


@pytest.mark.parametrize(
    ("plural", "words"), [*MALFORMED, ("{title, plural, other {#}}", "needs a number")]
)
def test_a_malformed_plural_in_a_rule_sheet_is_reported_at_its_line(plural, words):
    problem = only(with_rules("# A\n\nB\nC " + plural.replace("N", "card_count")), "syntax")
    assert words in problem.message
    assert (problem.file, problem.line, problem.column) == ("rules.md", 4, 3)


def test_a_misspelt_count_gets_a_suggestion():
    path = with_rules("{card_cont, plural, other {#}}")
    assert "card_count" in only(path, "unknown-blank").hint


def test_a_label_that_counts_a_word_is_not_printed(run):
    with_label("{paper, plural, other {#}}", key="true_size")
    result = run("print")
    assert result.code == 1 and "needs a number" in result.err
