"""The reference card, the answer pads, and what the rule sheets tell a new family."""

import json
import re
import shutil
from itertools import pairwise
from pathlib import Path

import pytest
from support.decks import codes, deck, only, topics, traits, write
from support.games import bot_games

import deckkit
from deckkit.api.checking import read
from deckkit.core import bundled

GAMES = {"topics": topics, "traits": traits}
EXTENDS = "extends: deck.yaml"
STEPS = ("lay", "clear", "name", "timer", "draw", "win")


@pytest.mark.parametrize(
    ("make", "rules", "said", "unsaid"),
    [
        (topics, "", ["30 seconds", "3 rolls", "leave the game"], []),
        (
            topics,
            "seconds: 45, laps: 1, elimination: off",
            ["45 seconds", "1 roll each"],
            ["leave"],
        ),
        (traits, "", ["You have 30 seconds", "14 cards"], ["twice", "Rows left", "pile."]),
        (traits, "timer: off, rows: discard, target: 9", ["Rows left", "9 cards"], ["30"]),
        (traits, "timer: casual, repeat_names: forbid", ["if asked", "No name twice"], []),
        (traits, "fair_turns: on", ["2 a player", "Rows left", "finish the lap"], ["First"]),
    ],
)
def test_the_reference_follows_the_house_rules(printed, make, rules, said, unsaid):
    pdf = printed(make(80, f"rules: {{{rules}}}"), "--only", "reference")
    card = " ".join(pdf.poppler_text().split()).replace("out of the pile.", "")
    assert [words for words in said if words not in card] == []
    assert [words for words in unsaid if words in card] == []


@pytest.mark.parametrize("theme", ["classic", "parlour", "large-print", "playroom", "cocktail"])
@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_wordiest_reference_can_be_read_in_each_language_and_theme(printed, theme, language):
    rules = "rules: {timer: casual, repeat_names: forbid, fair_turns: on}\nown_rules: Sing."
    path = traits(4, f"theme: {theme}\nlanguage: {language}\n{rules}")
    (page,), labels = printed("--only", "reference").pages, read(path).labels
    for key in ("reference_heading", "reference_foot", "reference_own_rules"):
        assert page.find(labels[key].split(":")[-1]).size >= 5.5


@pytest.mark.parametrize("flags", ["", "--sheet letter", "--layout fold", "--layout duplex"])
@pytest.mark.parametrize("game", GAMES)
def test_it_costs_no_sheet_and_is_no_card(printed, game, flags):
    GAMES[game](22)
    parts = "guide,rules,cards,tokens" + ",chips,die,pads" * (game == "topics")
    whole = printed(*flags.split())
    assert len(whole.pages) == len(printed("--only", parts, *flags.split()).pages)
    assert "Cards 22" in whole.pages[0].text and "Reference card 1" in whole.pages[0].text


@pytest.mark.parametrize("flags", ["", "--blanks", "--layout duplex", "--layout fold"])
def test_with_no_tokens_to_join_it_takes_a_spare_slot_among_the_cards(printed, flags):
    traits(10)
    pdf = printed("--only", "cards,reference", *flags.split())
    assert len(pdf.pages) == len(printed("--only", "cards", *flags.split()).pages)
    assert pdf.count("A turn in brief") == 1 + ("--layout" in flags) and pdf.count("Trait 0") == 10


def test_it_is_printed_at_a_size_that_leaves_no_room_for_its_heading(printed):
    assert printed(traits(1, "size: 190x275mm")).count("A turn in brief") == 1


@pytest.mark.parametrize(
    ("header", "why"),
    [
        ("size: 30x40mm", "cannot be read"),
        ("rulesheet: own.md", "may not agree"),
        ("language: ar\nignore: [no-translation]", "none in ar"),
    ],
)
def test_it_is_left_out_without_complaint_where_ours_will_not_do(run, printed, header, why):
    write("Anything goes.", "own.md")
    assert codes(traits(80, header)) == []
    assert "Reference card" not in printed().bookmarks
    refused = run("print", "--only", "reference")
    assert refused.code == 1 and why in refused.err
    assert why in run("print", "--only", "tokens,reference").err


def test_a_deck_can_word_it_and_a_theme_can_draw_it(printed):
    write("Anything goes.", "own.md")
    labels = {f"reference_{key}": f"Do: our *{key}*" for key in STEPS}
    traits(80, f"rulesheet: own.md\nlabels: {json.dumps(labels)}")
    assert printed().count("our *win*") == 1
    assert "text-too-long" in codes(traits(80, f"labels: {{reference_win: {'word ' * 300}}}"))
    write(
        "format: 1\nfaces: {reference-card: {size: 63x88, boxes: [{text: '{nothing}'}]}}", "t.yaml"
    )
    assert only(traits(80, "theme: t.yaml"), "unknown-name").file == "t.yaml"


def test_a_copy_of_our_theme_is_not_blamed_for_it_on_a_tiny_card(run):
    assert run("new", "look", "--theme", "classic").code == 0
    assert codes(traits(80, "theme: look.yaml\nsize: 30x40mm")) == []


def test_no_export_has_it():
    path = traits(4)
    files = [
        file for to in ("json", "png", "press") for file in deckkit.export_deck(path, to=to).files
    ]
    assert not [file for file in files if "reference" in file.name]
    assert not re.search('"(reference|evening|effort)', Path(files[0]).read_text())


def lines_on_pads(pdf, players):
    """Each player's writing lines, counted down one column of a printed pad."""
    page, name = pdf.pages[0], pdf.pages[0].find_all("Name")[0]
    xs, ys = page.cuts
    strip = page.patch(xs[0] + 15, name.bottom + 3.5, xs[0] + 15.2, ys[1] - 5, 300).convert("L")
    levels = [strip.getpixel((0, y)) < 245 for y in range(strip.height)]
    rules = sum(below and not above for above, below in pairwise(levels))
    return (rules + 1) * 5 * pdf.count("Name") // players


@pytest.mark.parametrize(
    ("players", "rules", "sheets"),
    [(8, "", 4), (3, "", 2), (8, "elimination: off", 4), (6, "laps: 6, seconds: 45", 6)],
)
def test_pads_hold_all_that_bots_write_in_a_whole_game(printed, players, rules, sheets):
    path = topics(60, f"components: {{chips: {players}}}\nrules: {{{rules}}}")
    pdf = printed("--only", "pads")
    lines, written = lines_on_pads(pdf, players), []
    for play, events in bot_games(path, players, 10):
        lists = [event for event in events if event["type"] == "list written"]
        written += [sum(len(e["entries"]) for e in lists if e["seat"] == s) for s in play.seats]
    assert len(pdf.pages) == sheets and lines % 100 == 0
    # The fronts are enough for most, and nobody fills the backs as well.
    assert 0 < sum(written) / len(written) <= lines and max(written) <= 2 * lines


@pytest.mark.parametrize(
    "header",
    ["theme: cocktail", "theme: playroom", "extends: kitchen-table", "extends: on-holiday"],
)
def test_an_illustrated_look_has_one_pad_each_and_two_to_a_sheet(printed, header):
    pdf = printed(topics(24, header), "--only", "pads")
    assert (len(pdf.pages), pdf.count("Name")) == (4, 8)


def test_a_theme_with_a_small_pad_gets_more_of_them(printed):
    lines = "{each: 6, boxes: [{bottom: 0, height: 0.2, fill: line}]}"
    pad = "[{top: 0, height: 9, text: '{player}'}, {top: 9, each: 6, boxes: [" + lines + "]}]"
    write(f"format: 1\nfaces: {{pad: {{size: 92x126, boxes: {pad}}}}}", "t.yaml")
    topics(24, "theme: t.yaml")
    assert printed("--only", "pads").count("Name") == 24
    assert printed("--only", "rules").count("takes 3 pads") == 1


def test_an_endless_game_is_told_to_find_paper_and_small_paper_gets_small_pads(printed):
    topics(80, "rules: {laps: 99}")
    assert printed("--only", "pads").count("Name") == 48
    assert "spare paper" in printed("--only", "rules").text
    topics(4)
    assert printed("--only", "pads", "--sheet", "4x6in").count("Name") == 8


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        (
            "topics",
            "aged 8 and up|count the steps|Must it fit|Who is “you”|starts the timer|discard heap"
            "|Must I show my list|Plurals and misspellings|written twice|poodle|Only two",
        ),
        (
            "traits",
            "aged 10 and up|living or dead|an animal|Who is “you”|on your right|Discards go"
            "|Which name counts|by their story|best known|if nobody knows them|Clearing tokens",
        ),
    ],
)
def test_the_rules_answer_a_new_family(printed, game, answers):
    pdf = printed(GAMES[game](80), "--only", "rules")
    assert [words for words in answers.split("|") if not pdf.count(words)] == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_keep_to_two_pages_under_a_much_taller_heading(printed, game, language):
    write("format: 1\nfaces: {banner: {size: 182x75, boxes: [{text: '{title}'}]}}", "t.yaml")
    GAMES[game](20, f"theme: t.yaml\nlanguage: {language}\nauthors: [Ana]")
    assert len(printed("--only", "rules", "--sheet", "letter").pages) == 2


@pytest.mark.parametrize(
    ("game", "rules", "tables"),
    [
        ("topics", "", (3, 8)),
        ("topics", "laps: 1, seconds: 60", (3, 8)),
        ("traits", "", (2, 6)),
        ("traits", "target: 20, rows: discard", (2, 6)),
    ],
)
def test_the_length_is_near_what_simulate_finds(run, printed, game, rules, tables):
    path = GAMES[game](160, f"rules: {{{rules}}}")
    stated = re.search(r"About (\d+)–(\d+) minutes", printed("--only", "rules").text).groups()
    for minutes, players in zip(stated, tables, strict=True):
        report = run("simulate", path, "--players", players, "--games", 15, "--jobs", 1).out
        found = float(re.search(r"Minutes \(estimated\) +([\d.]+)", report)[1])
        assert int(minutes) == pytest.approx(found, rel=0.35, abs=3)


def test_a_deck_states_its_own_age_and_length(printed):
    traits(80, "age: 18+\nminutes: 45 - 60")
    more = traits(4, "extends: deck.yaml\nminutes: 90", name="more.yaml", id="more")
    assert "aged 18 and up. About 45–60 minutes" in printed("deck.yaml", "--only", "rules").text
    assert "aged 18 and up. About 90 minutes" in printed(more, "--only", "rules").text
    problems = deckkit.validate(traits(80, "age: young\nminutes: an hour"))
    assert [(p.severity, p.line) for p in problems] == [("error", 5), ("error", 6)]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("rules", ["", "fair_turns: on"])
def test_a_small_deck_prints_the_referees_target(printed, language, rules):
    path = traits(24, f"language: {language}\nrules: {{{rules}}}")
    card = " ".join(printed("--only", "reference").poppler_text().split())
    caveat = " ".join(read(path).labels["reference_run_out"].split())
    assert card.count("14") == card.count(caveat) == 1
    sheet = printed("--only", "rules").text
    # The only other 4s are the colours, the steps' numbers, and the one suggestion.
    assert len(re.findall(r"\b14\b", sheet)) == 3 + (not rules)
    assert len(re.findall(r"[a-z] 4(?:\.| instead| einigen)", sheet)) == 1


def test_cards_are_said_to_run_out_only_in_a_kit_where_they_may(printed):
    traits(60)
    assert printed("deck.yaml", "--only", "rules").count("If the cards run out first") == 2
    more = deck([{"red": f"Extra {n}"} for n in range(30)], header=EXTENDS, name="m.yaml", id="m")
    for flags in (["--evening"], ["--with", more]):
        rules = printed("deck.yaml", "--only", "rules", *flags)
        assert rules.count("cards run out") == rules.count("this few cards") == 0


def test_the_two_kinds_of_round_are_one_step(printed):
    text = " ".join(printed(topics(), "--only", "reference").poppler_text().split())
    assert "If a colour" in text and "Or, if GO" in text
    assert {"2a", "2b"} <= {*text.split()} and "5" not in text.split()


def test_a_few_cards_get_no_pads_for_a_long_game(printed):
    few = printed(topics(4, "rules: {laps: 9}"), "--only", "rules,pads")
    assert few.count("takes 1 pad,") == few.count("spare paper") == 1
    assert not printed(topics(80, "rules: {laps: 9}"), "--only", "rules").count("takes 1 pad,")


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize(("game", "starter"), [("topics", "kitchen-table"), ("traits", "who-fits")])
def test_the_rules_keep_to_two_pages_in_a_starters_look(printed, game, starter, language):
    shutil.copytree(bundled.DECKS / f"{starter}-files", "files")
    GAMES[game](20, f"theme: files/look.yaml\nlanguage: {language}\nauthors: [Ana]")
    assert len(printed("--only", "rules", "--sheet", "letter").pages) == 2
