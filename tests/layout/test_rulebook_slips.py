"""What a rule sheet cannot print is an error, and prose that only looks like markup is not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support.decks import errors, only, write
from support.sets import river

import deckkit

SLIPS = [
    ("![](map.png){widht=40mm}", "bad-value", "did you mean width?"),
    ("![](map.png){width=40}", "bad-value", "mm, cm, in"),
    ("![](map.png){width=200px}", "bad-value", "mm, cm, in"),
    ("![](map.png){width=0.5\\textwidth}", "bad-value", "{width=50%}"),
    ("![](map.png){width=150%}", "bad-value", "give a length"),
    ("![](map.png){width=0mm}", "bad-value", "3mm"),
    ("![](map.png){height=50%}", "bad-value", "height in mm"),
    ("![](map.png){width=40mm", "bad-value", "{width=40mm}"),
    ("![](map.png){40mm}", "bad-value", "{width=40mm}"),
    ("![](map.png){.center}", "bad-value", "{width=40mm}"),
    ("![](map.png){width=40mm align=left}", "bad-value", "{width=40mm}"),
    ("![](map.png){width=4cm width=5cm}", "bad-value", "remove one"),
    ("![](map.png)(width=40mm)", "syntax", "{width=40mm}"),
    ("{width=40mm}", "syntax", "{width=40mm}"),
    ("![](map.png =40x)", "syntax", "{width=40mm}"),
    ("![](my map.png)", "syntax", "<my map.png>"),
    ("![[map.png]]", "syntax", "![Caption](map.png)"),
    ("See ![](map.png){width=40mm} here", "syntax", "line of its own"),
    ("See ![](card:otter) here", "syntax", "line of its own"),
    ("[Otter](card:otter)", "syntax", "put !"),
    ("![](card:oter)", "unknown-name", "did you mean card:otter?"),
    ("![](card:otter/bak)", "unknown-name", "card:otter/back"),
    ("![](card:coins)", "unknown-name", "one and five"),
    ("![](card:)", "unknown-name", "otter, heron"),
    ("![](otter)", "unknown-name", "card:"),
    ("\\pagebrake", "syntax", "did you mean \\pagebreak?"),
    ("\\vspace{1cm}", "syntax", "\\columnbreak"),
    ("Stop \\newpage here", "syntax", "line of its own"),
    ("Stop <!-- pagebreak --> here", "syntax", "line of its own"),
    ("> \\pagebreak", "syntax", "remove the >"),
    ("<!-- pagebrek -->", "syntax", "\\pagebreak"),
    ("<!-- never closed", "syntax", "-->"),
    ("A <b>bold</b> word", "syntax", "**bold**"),
    ('<img src="map.png" width="200">', "syntax", "![Caption]"),
    ('<a href="x">here</a>', "syntax", "Markdown"),
    ("Words[^1]", "syntax", "brackets"),
    ("[^1]: Note", "syntax", "brackets"),
    ("Not ~~this~~", "syntax", "italics"),
    ("See ==this==", "syntax", "italics"),
    ("x^2^", "syntax", "²"),
    ("$$a = b$$", "syntax", "plain characters"),
    ("**Bold ** word", "syntax", "no space"),
    ("**Cost:**5", "syntax", "put a space"),
    ("**Bold word", "syntax", "close it"),
    ("##Set up", "syntax", "space"),
    ("## Set up {#set-up}", "syntax", "remove it"),
    ("::: note", "syntax", ">"),
    ("> [!NOTE]", "syntax", ">"),
    ("[TOC]", "syntax", "remove it"),
    ("- [ ] Shuffle", "syntax", "plain list"),
    ("| a | b |\n| c | d |", "syntax", "|---|---|"),
    ("```\nNever closed", "syntax", "```"),
    ("```mermaid\ngraph TD\n```", "syntax", "picture"),
    ("    **Indented**", "syntax", "remove the spaces"),
    ("Pay :coin: now", "unknown-icon", "`:coin:`"),
    ("Pay 2:Star:", "unknown-icon", "did you mean star?"),
    ("{coin_count}", "unknown-blank", "coins_count"),
]
PROSE = [
    "a < b and c > d, <insert name>, <name> and <3",
    "At 10:30:15, in the ratio red:blue:green, Spieler:innen: go",
    "{Braces}, { spaced }, {2}, {a, b} and {W}{U}",
    "C:\\Games\\Otter, either\\or and \\o/",
    "$5 or $6, 2^3, ~10 minutes, a == b, 2 * 3 * 4",
    "#1 fan [sic] wins! [Really]",
    "Otters** swim. **Only in summer.",
]


def game(rules):
    write(rules, "rules.md")
    Image.new("RGB", (800, 200)).save("map.png")
    return river("rulesheet: rules.md\n")


@pytest.mark.parametrize(("text", "code", "cure"), SLIPS)
def test_a_slip_gets_its_line_and_cure(text, code, cure):
    found = errors(game(f"<!-- A\n\ncomment -->\n{{if low_ink}} Left out\nWords\n\n{text}\n"))
    assert {(error.file, error.line, error.code) for error in found} == {("rules.md", 7, code)}
    assert cure in found[0].hint


def test_a_slip_is_found_on_a_later_line_of_its_block():
    assert only(game("One\ntwo\nthree <i>x</i>"), "syntax").line == 3
    assert only(game("```\nName  Cost\n```"), "syntax").line == 2


def test_one_run_finds_every_slip_of_a_line():
    found = errors(game("{nope} {nada} :coim: \\bold"))
    assert [error.column for error in found] == [2, 9, 15, 22]


def test_settings_at_the_top_are_an_error():
    assert "deck" in only(game("---\ntitle: Rules\n---\nWords"), "syntax").hint


def test_prose_prints_as_typed(printed):
    path = game("\n\n".join(PROSE))
    assert [problem for problem in deckkit.validate(path) if problem.file == "rules.md"] == []
    pdf = printed(path, "--only", "rules")
    assert [text for text in PROSE if not pdf.count(text)] == []


def test_backticks_print_any_slip_as_typed(printed):
    texts = [text for text, _, _ in SLIPS if "\n" not in text]
    pdf = printed(game("\n\n".join(f"`{text}`" for text in texts)), "--only", "rules")
    assert [text for text in texts if not pdf.count(text)] == []


def test_a_backslash_or_a_fence_keeps_markup_as_text(printed):
    text = (
        "\\<b> &lt;i> \\\\newpage \\:star: \\[^1] \\<!-- x -->\n\n```\n<!-- y -->\n\\newpage\n```"
    )
    pdf = printed(game(text), "--only", "rules")
    assert pdf.count("<b> <i> \\newpage :star: [^1] <!-- x --> <!-- y --> \\newpage") == 1


def test_comments_are_left_out_and_br_starts_a_line(printed):
    text = "|A|B|\n|-|-|\n<!-- {secret} -->\n|Upper<br/>Lower|[Set up](#set-up) <!-- secret -->|"
    page = printed(game(text), "--only", "rules").pages[0]
    assert page.find("Lower").top > page.find("Upper").bottom
    assert "Set up" in page.text and not set("<|#") & set(page.text) and "secret" not in page.text


def test_what_may_be_an_icon_is_only_a_warning():
    assert only(game("Choose option :b: now"), "unknown-icon").severity == "warning"


BITS = [
    *(text for text, _, _ in SLIPS),
    *[
        "\n",
        "\n\n",
        "> ",
        "- ",
        "# ",
        "**",
        "`",
        "[",
        "](x)",
        "{",
        "}",
        " ",
        ":",
        "\\",
        "\\pagebreak",
        "![](card:one)",
        "![",
        "](card:otter)",
    ],
    "|a|b|\n|-|-|\n|",
    "![](map.png){width=170mm}",
]


@settings(max_examples=30)
@given(st.lists(st.sampled_from(BITS), max_size=10).map("".join))
def test_any_mixture_validates_or_has_errors_with_lines(text):
    for error in errors(game(text)):
        assert error.file == "rules.md" and 1 <= error.line <= text.count("\n") + 1 and error.hint
