"""YAML as people type it: either the text as typed, or a problem that shows the mended line."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.decks import codes, deck, errors, only, write

import deckkit
from deckkit.api import checking

LOOKS_LIKE_DATA = ["No", "Off", "null", "~", "007", "1.10", "12:30", "2024-13-45", "1e3", "0x1F"]


def test_text_that_looks_like_data_prints_as_typed(printed):
    path = deck("".join(f"  - red: {text}\n" for text in LOOKS_LIKE_DATA))
    assert [card.texts["red"] for card in deckkit.load(path).cards] == LOOKS_LIKE_DATA
    words = printed("--only", "cards").text.split()
    assert all(text in words for text in LOOKS_LIKE_DATA)


def test_the_schema_gives_settings_their_types():
    header = "version: 1.10\nrules: {target: 010, timer: Off}"
    loaded = deckkit.load(deck("  - {red: 3, copies: 3, id: 007}\n", header=header, title="1984"))
    assert (loaded.title, loaded.version) == ("1984", "1.10")
    assert (loaded.rules["target"], loaded.rules["timer"]) == (10, "off")
    assert (loaded.cards[0].texts, loaded.cards[0].copies) == ({"red": "3"}, 3)
    assert loaded.cards[0].id == "007"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("  - red: My #1 fan", "My #1 fan"),
        ("  - red: #1 fan", "#1 fan"),
        ("  - red: &more fun", "&more fun"),
        ("  - red: Movies: sequels", "Movies: sequels"),
        ("  - red: Why:", "Why:"),
        ("  - red: *NSYNC", "*NSYNC"),
        ('  - red: "Big" things', '"Big" things'),
        ("  - red: 'Tis the season", "'Tis the season"),
        ("  - red: @home", "@home"),
        ("  - red: !important news", "!important news"),
        ("  - red: [blank] wins", "[blank] wins"),
        ("  - red: [red]", "[red]"),
        ("  - red: {{7*7}}", "{{7*7}}"),
        ("  - red: %age", "%age"),
        ('  - red: "C:\\path"', "C:\\path"),
        ("  - {red: Hello, world}", "Hello, world"),
        ("\t- red: Tabbed", "Tabbed"),
        ("  - red:Squashed", "Squashed"),
        ('  - red: "Yes\\No"', "Yes\\No"),
        ('  - red: "this\\that"', "this\\that"),
        ("  – red: Dashed", "Dashed"),
        ("  • red: Bulleted", "Bulleted"),
        ("  - red:\xa0Pasted", "Pasted"),
    ],
)
def test_a_trap_is_an_error_whose_hint_is_the_mended_line(line, meant):
    cards = "  - blue: Before\n{}\n  - green: After\n"
    (problem,) = errors(deck(cards.format(line)))
    assert (problem.line, problem.source) == (7, line)
    assert not any(word in problem.message for word in ("scalar", "mapping", "token", "found"))
    mended = problem.hint.splitlines()[-1]
    assert deckkit.load(deck(cards.format(mended))).cards[1].texts == {"red": meant}


def test_an_unquoted_hex_code_is_not_dropped():
    (problem,) = errors(deck("  - red: A\n", header="colours:\n  red:\n    hex: #ff0000"))
    assert problem.line == 7 and 'hex: "#ff0000"' in problem.hint


def test_a_hash_and_a_space_start_a_comment():
    assert deckkit.load(deck("  - red: C# major  # easy\n")).cards[0].texts == {"red": "C# major"}


def test_a_key_written_twice_names_both_lines():
    problem = only(deck("  - red: One\n    red: Two\n"), "duplicate-key")
    assert "line 6" in problem.message and "line 7" in problem.message


def test_one_run_finds_every_problem():
    cards = (
        "  - red: Movies: sequels\n  - gren: Frogs\n  - red: My #1 fan\n  - blue: *NSYNC\n"
        "  - {red: A, copies: two}\n  - red: " + "long " * 150 + "\n  - yellow: 漢\n"
    )
    found = [(problem.line, problem.code) for problem in errors(deck(cards, header="titel: X"))]
    assert found == [
        (5, "unknown-key"),
        (7, "needs-quotes"),
        (8, "unknown-colour"),
        (9, "needs-quotes"),
        (10, "needs-quotes"),
        (11, "bad-value"),
        (12, "text-too-long"),
        (13, "missing-character"),
    ]


def test_anchors_that_are_used_work():
    path = deck("  - {red: A, tags: &mine [x, y]}\n  - {blue: B, tags: *mine}\n")
    assert [card.tags for card in deckkit.load(path).cards] == [("x", "y")] * 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_windows_line_ends_change_nothing(encoding):
    path = deck("  - red: Café\n")
    clean = deckkit.load(path)
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert deckkit.load(path) == clean


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not-a-deck"),
        ("- a\n- b\n", "not-a-deck"),
        ("format: 2\n", "newer-format"),
        ("a: " + "[" * 50_000, "over-limit"),
        ("a: " + "[" * 40 + "]" * 40, "over-limit"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}x]\n" for n in range(1, 12)),
            "over-limit",
        ),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_deck_is_refused(monkeypatch, text, code):
    monkeypatch.setattr("deckkit.yamlfile.reader.MOST_ALIASED", 10_000)
    assert code in codes(write(text))


def test_limits_are_named():
    assert "100,000" in only(deck([{"red": "A", "copies": 60_000}] * 2), "over-limit").message
    assert "2,000" in only(deck([{"red": "a " * 1001}]), "over-limit").message


@given(st.text(st.sampled_from("ab 1:#-*&!'\"[]{},|>%@?\\\t"), min_size=1, max_size=10))
def test_no_plain_text_is_silently_changed(text):
    path = deck(f"  - red: {text}\n")
    yaml_means_more = text.strip()[:1] in "'\"|>" or " # " in f" {text} ".replace("\t", " ")
    if not yaml_means_more:
        with suppress(deckkit.DeckError):
            assert checking.read(path).cards[0].texts == {"red": text.strip()}


@given(st.data())
def test_any_damage_gives_a_deck_or_problems_at_real_lines(data):
    header = "colours: [red, blue]\nrules:\n  laps: 2\nlabels: {in: YES}"
    cards = "  - red: A\n    blue: B\n    go: {clockwise: C, anticlockwise: D}\n    tags: [x]\n"
    text = deck(cards, "topics", header).read_text()
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        slip = data.draw(st.text("\n\t :-#[]{}'\"&*?é", max_size=2))
        text = text[:at] + slip + text[at + data.draw(st.integers(0, 6)) :]
    for problem in deckkit.validate(write(text)):
        assert 1 <= problem.line <= text.count("\n") + 1 and problem.column >= 1
        assert problem.message and problem.hint


@pytest.mark.parametrize("line", ["      - blue: Funny", "       blue:Short", "      tags:"])
def test_a_line_that_is_indented_too_far_never_joins_the_text_above(line):
    assert 7 in [problem.line for problem in errors(deck(f"  - red: Tall\n{line}\n"))]


def test_a_text_may_still_run_over_two_lines():
    path = deck("  - red: Tall and\n      thin\n    note: |\n      • see: this\n")
    assert deckkit.load(path).cards[0].texts == {"red": "Tall and thin"}


def test_a_comment_that_looks_like_more_text_gets_a_warning():
    assert '"Is my # 1 fan"' in only(deck("  - red: Is my # 1 fan\n"), "cut-by-comment").hint
    for text in ("Room # 101", "We are # 1", "Fan of the # key"):
        assert "cut-by-comment" in codes(deck(f"  - red: {text}\n"))
    assert "cut-by-comment" not in codes(deck("  - red: Cheerful # 2 votes\n"))


def test_a_file_from_a_word_processor_or_a_chat_is_named_as_such():
    assert "RTF" in only(write("{\\rtf1\\ansi format: 1}"), "encoding").message
    fenced = "```yaml\n" + deck("  - red: A\n").read_text() + "```\n"
    assert [problem.line for problem in errors(write(fenced))] == [1, 8]


@pytest.mark.parametrize(
    "card",
    [
        "red: A\n    tags: &spare [x]",
        "red: A\n    tags: &spare\n      - x",
        "red: &spare 'A'",
        "red: &spare |-\n      A",
        "&spare {red: A}",
        "&spare\n    red: A",
        "&spare red: A",
    ],
)
def test_an_anchor_that_is_not_used_is_fine_unless_it_could_be_a_word(card):
    assert deckkit.load(deck(f"  - {card}\n")).cards[0].texts == {"red": "A"}


@pytest.mark.parametrize(
    ("cards", "line", "bracket"),
    [
        ("  - {red: A\n", 6, "{"),
        ("  - {red: A]\n", 6, "{"),
        ("  - {red: A}}\n", 6, "}"),
        ("  - {red: A, tags: [x}\n", 6, "["),
        ("  - {red: A, tags: [x]\n", 6, "{"),
        ("  - {red: 'A }', tags: [x  # ]}\n", 6, "["),
        ("  - {red: A,\n     tags: [x, y]\n", 6, "{"),
        ("  - tags: [x, y\n    red: A\n", 6, "["),
        ("  - tags: &mine [x,\n      y\n    red: Smile [now]\n", 6, "["),
        ("  - red: A\n    meta: {\n      a: {b: c,\n      d: {e: f}\n    }\n", 8, "{"),
        ("  - red: A\n    tags: [\n      x,\n    }\n", 7, "["),
        ("  [\n    {red: A,\n    {red: B},\n  ]\n", 7, "{"),
    ],
)
@pytest.mark.parametrize("after", ["", "version: 2\n", "  - {blue: B}\n  - green: C\n"])
def test_a_bracket_without_its_partner_is_one_error_at_its_own_line(cards, line, bracket, after):
    (problem,) = errors(deck(cards + after))
    assert (problem.code, problem.line, problem.mended) == ("syntax", line, None)
    assert problem.source[problem.column - 1] == bracket and f"the {bracket} " in problem.message


@pytest.mark.parametrize(
    ("card", "cure"),
    [("{red: [1, 2]}", '{red: "[1, 2]"}'), ("red: {a: b}", 'red: "{a: b}"')],
)
def test_brackets_where_a_text_is_wanted_are_shown_in_quotes(card, cure):
    problem = only(deck(f"  - {card}\n  - red: Sound\n"), "needs-quotes")
    assert problem.hint.endswith(f"- {cure}") and problem.mended is None
    assert not errors(deck(f"  - {cure}\n"))


@pytest.mark.parametrize(
    ("box", "cure"),
    [
        ("fill: [#aaa, #bbb]", 'fill: ["#aaa", "#bbb"]'),
        ("{left: 2, fill: [#aaa,#bbbbbb]}", '{left: 2, fill: ["#aaa","#bbbbbb"]}'),
        ("{fill: #aaa, left: 2}  # or, #ccc, say", '{fill: "#aaa", left: 2}  # or, #ccc, say'),
        ('{text: "a, #abc, b", fill: #aaa}', '{text: "a, #abc, b", fill: "#aaa"}'),
    ],
)
def test_colour_codes_in_brackets_are_shown_in_quotes(box, cure):
    faces = f"  card-back:\n    boxes:\n      - {box}\n      - left: 1\n"
    write(f"format: 1\nextends: classic\nfaces:\n{faces}", "look.yaml")
    problem = only(deck("  - red: A\n", header="theme: look.yaml"), "needs-quotes")
    assert (problem.line, problem.mended) == (6, f"      - {cure}")
    assert "colour code must be in quotes" in problem.message
