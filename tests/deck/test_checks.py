"""What `validate` says of a deck that is well-formed YAML."""

import pytest
from support.decks import COLOURS, codes, deck, errors, only, topics, traits, write

import deckkit


@pytest.mark.parametrize(
    ("header", "card", "meant"),
    [
        ("", "gren: Frogs", "green"),
        ("", "{red: A, copys: 2}", "copies"),
        ("langauge: de", "red: A", "language"),
        ("size: pokr", "red: A", "poker"),
        ("theme: clasic", "red: A", "classic"),
        ("rules: {targt: 3}", "red: A", "target"),
        ("rules: {timer: casul}", "red: A", "casual"),
        ("labels: {tagine: Hi}", "red: A", "tagline"),
        ("colours: {red: {symbol: stra}}", "red: A", "star"),
    ],
)
def test_a_slip_gets_one_error_with_the_word_that_was_meant(header, card, meant):
    (problem,) = errors(deck(f"  - {card}\n", header=header))
    assert f"did you mean {meant}?" in problem.hint


def test_a_misspelt_required_key_is_not_also_missing():
    (problem,) = errors(write("format: 1\ngame: traits\nid: a\ntitel: A\ncards:\n  - red: A\n"))
    assert (problem.line, problem.column, problem.hint) == (4, 1, "did you mean title?")


@pytest.mark.parametrize(
    ("game", "header", "cards", "code"),
    [
        ("topics", "", [{"red": "A", "go": "B"}], "missing-topic"),
        ("topics", "colours: [red]", [{"red": "A"}], "missing-topic"),
        ("topics", "colours: [red]", [{"red": "A", "go": {"clockwise": "B"}}], "missing-key"),
        ("topics", "colours: [red]\ndie: [red, red]", [{"red": "A", "go": "B"}], "bad-value"),
        (
            "topics",
            "colours: [red]\ndie: [red, red, red, blue, any, any]",
            [{"red": "A", "go": "B"}],
            "unknown-colour",
        ),
        ("traits", "", [{"red": "A", "blue": "B"}], "too-many-colours"),
        ("traits", "", [{"red": "A", "go": "B"}], "unknown-key"),
        ("traits", "", [{"tags": "x"}], "missing-trait"),
        ("traits", "", [{"red": " "}], "empty-text"),
        ("traits", "", [{"red": "A", "copies": 0}], "no-cards"),
        ("traits", "", [{"red": "A", "copies": -1}], "bad-value"),
        ("traits", "", [{"red": "A", "id": "x"}, {"red": "B", "id": "X"}], "duplicate-id"),
        ("traits", "colours: [red, mauve]", [{"red": "A"}], "unknown-colour"),
        ("traits", "colours: [red, note]", [{"red": "A"}], "reserved-key"),
        ("traits", "size: 5x5mm", [{"red": "A"}], "bad-value"),
        ("traits", "die: [a, b, c, d, e, f]", [{"red": "A"}], "unknown-key"),
        ("traits", "rulesheet: ../secret.md", [{"red": "A"}], "outside-folder"),
        ("traits", "rulesheet: gone.md", [{"red": "A"}], "unreadable-file"),
        ("traits", "labels: {page: 'p {number}'}", [{"red": "A"}], "unknown-blank"),
    ],
)
def test_what_cannot_be_printed_or_played_is_an_error(game, header, cards, code):
    assert {problem.code for problem in errors(deck(cards, game, header))} == {code}


def test_advice_is_only_a_warning():
    path = deck([{"red": "Pirates"}, {"red": "pirates "}, {"red": "Ninjas"}])
    assert sorted(codes(path)) == ["colour-balance", "repeated-text", "too-few-cards"]
    assert not errors(path)
    repeat = only(path, "repeated-text")
    assert repeat.line == 7 and "line 6" in repeat.message


def test_enough_cards_follows_the_house_rules():
    assert codes(topics(23)) == ["too-few-cards"]
    assert codes(topics(24)) == codes(topics(8, "rules: {laps: 1}")) == []
    assert codes(traits(78)) == ["too-few-cards"]
    assert codes(traits(79)) == codes(traits(18, "rules: {target: 3}")) == []
    assert "deal the hands" in only(traits(17, "rules: {target: 3}"), "too-few-cards").message


def test_the_die_and_pieces_are_checked():
    assert codes(topics(24, "die: [red, red, blue, green, clockwise, clockwise]")) == [
        "colour-not-on-die"
    ]
    assert codes(topics(24, "die: [red, red, blue, green, yellow, clockwise]")) == [
        "colour-balance"
    ]
    assert codes(topics(24, "components: {tokens: 39}")) == ["too-few-pieces"]
    assert codes(traits(80, "components: {tokens: 11}")) == ["too-few-pieces"]


@pytest.mark.parametrize(
    ("count", "faces"),
    [
        (1, "red red red red"),
        (2, "red blue red blue"),
        (3, "red blue green any"),
        (4, "red blue green yellow"),
    ],
)
def test_the_colours_share_the_die_evenly(count, faces):
    path = topics(1, f"colours: [{', '.join(COLOURS[:count])}]", COLOURS[:count])
    assert deckkit.load(path).die == (*faces.split(), "clockwise", "anticlockwise")


def test_a_warning_is_silenced_by_its_code_but_an_error_is_not():
    cards = [{"red": "A"}, {"blue": "A", "ignore": "repeated-text"}, {"green": "A"}]
    path = deck(cards, header="ignore: [too-few-cards]")
    assert [(p.line, p.code) for p in deckkit.validate(path)] == [(9, "repeated-text")]
    assert "missing-character" in codes(deck([{"red": "漢", "ignore": "missing-character"}]))


def test_derived_ids_are_pinned_and_depend_only_on_the_card():
    cards = [{"red": "Wears a cape"}, {"blue": "Café"}, {"red": "Wears a cape"}]
    assert [card.id for card in deckkit.load(deck(cards)).cards] == ["PWSPH3", "YU4Y4F", "PWSPH3-2"]
    moved = [{"green": "New"}, {"blue": "Cafe\u0301", "copies": 2}, {"red": "Wears a cape"}]
    assert [card.id for card in deckkit.load(deck(moved)).cards][1:] == ["YU4Y4F", "PWSPH3"]


def test_load_raises_with_the_problems_and_validate_returns_them():
    path = deck([{"gren": "A"}])
    with pytest.raises(deckkit.DeckError) as raised:
        deckkit.load(path)
    assert raised.value.problems == deckkit.validate(path)
    assert deckkit.validate(deckkit.load("who-fits")) == []
    assert codes("nothing-here") == ["no-such-deck"]


def test_cards_that_all_lack_the_same_thing_get_one_error():
    two_colours = [{"red": f"A{n}", "blue": f"B{n}", "go": f"C{n}"} for n in range(3)]
    (problem,) = errors(deck(two_colours, "topics"))
    assert problem.hint.endswith("colours: [red, blue]")
    (problem,) = errors(deck([{"red": "A"}, {"blue": "B"}], "topics"))
    assert (problem.line, problem.hint) == (2, "did you mean traits?")


def test_what_would_be_lost_on_paper_gets_a_warning():
    assert "die-without-go" in codes(topics(1, "die: [red, blue, green, yellow, any, any]"))
    assert "emoji-in-one-ink" in codes(deck([{"red": "Likes 🇫🇷"}]))
    assert "emoji-in-one-ink" not in codes(deck([{"red": "Likes 🍕"}]))
    assert only(topics(title="A very long title " * 5), "title-left-off").line == 4


def test_a_card_too_small_for_the_theme_blames_the_size():
    assert {problem.line for problem in errors(deck([{"red": "A"}], header="size: 20x20mm"))} <= {5}


@pytest.mark.parametrize(
    "line", ["{if timer = strikt} A", "A {if timer} B", "{if timer == off} A", "|a|\n|-|\n|b|c|"]
)
def test_a_slip_in_a_rule_sheet_never_drops_words(line):
    write(f"# Rules\n\n{line}\n", "rules.md")
    (problem,) = errors(traits(header="rulesheet: rules.md"))
    assert (problem.file, problem.line) == ("rules.md", 3 + line.count("\n"))


def test_the_guide_and_rules_follow_the_timer(printed):
    assert printed(topics(1, "rules: {seconds: 45}"), "--only", "guide").count("45-second timer")
    untimed = printed(traits(4, "rules: {timer: off}"), "--only", "guide,rules")
    assert untimed.count("timer") == untimed.count("There is no timer") == 1


@pytest.mark.parametrize("text", ["\u200b", "\xad", "\u2060 \ufeff", "\u3164", "\ufe0f"])
def test_a_text_with_nothing_to_see_is_an_error(text):
    assert only(deck([{"red": text}]), "empty-text").line == 6


@pytest.mark.parametrize("text", ["Break\xadfast\xad", "\u200fBreak\xadfast\xad"])
def test_a_soft_hyphen_at_the_end_is_not_printed(printed, text):
    pdf = printed(deck([{"red": text}]), "--only", "cards")
    assert pdf.count("Breakfast") == 1 and not pdf.count("fast-")
