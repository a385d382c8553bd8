import json
import re
from pathlib import Path

import pytest
from support.decks import codes, deck, errors, only, topics, traits, write
from support.pdfs import Pdf

import deckkit
from deckkit import games
from deckkit.api.checking import read
from deckkit.core import bundled, placeholders
from deckkit.deck.labels import check_translation, default_labels, label_section
from deckkit.theme.reader import default_theme

LANGUAGES = ["es", "de", "fr"]
SECTIONS = ("all", "colours", "topics", "traits", "custom", "calibration")
GAMES = {"topics": topics, "traits": traits}
TELLTALES = re.compile(
    r"\b(the|and|of|to|with|you|your|is|or|by|cards?|players?|tokens?|round|rules|print|printer|"
    r"paper|glue|box|backs?|front|side|blank|red|blue|green|yellow|home|apple)\b"
)
CREDITS = "version: '2'\nauthors: [Ana]\nlicence: MIT\n"
# The wordiest choice of each house rule.
WORDY = {
    "topics": "die: [red, blue, green, any, clockwise, anticlockwise]",
    "traits": "rules: {timer: casual, repeat_names: forbid}",
}


def english_in(pdf):
    text = " ".join([pdf.text, *pdf.bookmarks, pdf.reader.metadata.title])
    text = re.sub(r"About \w+|--[\w-]+", "", text)
    return TELLTALES.findall(text.lower()) + re.findall(r"\b(?:IN|OUT|GO)\b", text)


def labels_of(game, language):
    return default_labels(games.find(game).format, language)


def sheet(game, language):
    return games.find(game).format.data_file(f"rulesheets/{language}.md").read_text("utf-8")


def expansion(header):
    return traits(header=f"extends: deck.yaml\n{header}", name="more.yaml", id="more")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_is_there_with_the_same_blanks(language):
    def blanks(section, language):
        is_game = section in games.formats()
        labels = labels_of(section, language) if is_game else label_section(section, language)
        return {key: sorted(placeholders.blanks(text)) for key, text in labels.items()}

    for section in SECTIONS:
        assert blanks(section, language) == blanks(section, "en")
    assert set(label_section("colours", language)) == set(default_theme().colours)
    assert "Model-translated" in (bundled.TEMPLATES / f"labels/{language}.yaml").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_rule_sheets_have_the_same_conditions_figures_and_blanks(game, language):
    ours, english = sheet(game, language), sheet(game, "en")
    for pattern in (r"\{if [^}]*\}", r"\(figure:\w+\)", r"(?m)^(?:> )?(?:#+|\d\.|-) "):
        assert re.findall(pattern, ours) == re.findall(pattern, english)
    assert set(placeholders.blanks(ours)) == set(placeholders.blanks(english))
    assert set(re.findall(r"\d+", ours)) == set(re.findall(r"\d+", english))
    assert "Model-translated" in ours


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_the_examples_quote_their_pictures(language):
    def quoted(game):
        return re.findall(r"[“„«]\s?([^“”„«»]+?)\s?[”“»]", sheet(game, language))

    labels = labels_of("topics", language) | labels_of("traits", language)
    first, second, third = (labels[f"example_list_{n}"].split(", ") for n in (1, 2, 3))
    assert {first[0], second[0], second[1]} <= set(quoted("topics"))
    assert {first[0], second[1]} <= set(third) and second[0] not in first + third
    assert labels["example_row_2"].split(", ")[-1] in quoted("traits")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_english_is_left_in_a_kit(printed, game, language):
    GAMES[game](4, f"language: {language}\n{CREDITS}{WORDY[game]}")
    parts = "guide,rules,cards,tokens,box" + ",chips,die,pads" * (game == "topics")
    for layout in ("duplex", "fold"):
        assert english_in(printed("--only", parts, "--layout", layout, "--blanks")) == []


def test_the_telltales_do_tell(printed):
    traits()
    assert {"red", "the", "cards"} <= set(english_in(printed()))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_take_two_pages_at_ten_points_or_more(printed, game, language, paper):
    header = f"language: {language}\n{CREDITS}{WORDY[game]}"
    if game == "topics":
        card = {key: key for key in ("red", "blue", "green", "yellow")}
        deck([card | {"go": {"clockwise": "A", "anticlockwise": "B"}}], game, header)
    else:
        traits(4, header)
    pdf = printed("--only", "guide,rules", "--sheet", paper)
    assert len(pdf.pages) == 1 + 2
    labels = labels_of(game, language)
    # Only the words on the pictured chips and die may be smaller.
    pictured = "".join(labels.get(key, "") for key in ("in", "out", "go"))
    for page in pdf.pages:
        small = {letter for letter, size in page.sized_letters if size < 9.99}
        assert small <= set(pictured) and min(page.sizes) >= 8
    assert pdf.count(labels["translation_credit"]) == 1
    assert not re.search(r"[{*]|Model-translated", pdf.text)


@pytest.mark.parametrize("header", ["", "language: nl", "language: de\nrulesheet: own.md"])
def test_only_our_translations_are_marked_as_such(printed, header):
    write("Alles erlaubt.", "own.md")
    traits(header=header)
    assert not re.search("AI model|KI-Modell", printed("--only", "rules").text)


def test_a_region_gets_its_language_and_colour_names_can_be_replaced(printed):
    colours = "colours: {red: {name: Kirsche}, blue: {}, green: {}, yellow: {}}"
    path = traits(header=f"language: DE-at\n{colours}\nlabels: {{red: Mohn, blue: Meer}}")
    assert "no-translation" not in codes(path)
    text = printed("--only", "cards").text
    assert all(name in text for name in ("Kirsche", "Meer", "Grün", "Gelb")) and "Mohn" not in text


def test_a_colour_label_that_is_too_long_is_blamed():
    path = traits(header=f"labels:\n  red: {'W' * 60}")
    assert only(path, "text-too-long").line == 6


def test_another_language_falls_back_to_english_with_a_warning(printed):
    path = traits(header="language: nl")
    warning = only(path, "no-translation")
    assert (warning.severity, warning.line) == ("warning", 5)
    assert "under labels" in warning.hint and "under rulesheet" in warning.hint
    assert "How to play" in printed("--only", "rules").text
    assert "no-translation" not in codes(expansion("language: nl-BE"))
    assert "no-translation" in codes(expansion("language: pl"))
    assert "no-translation" not in codes(traits(header="language: nl\nignore: [no-translation]"))


@pytest.mark.parametrize("game", GAMES)
def test_doing_as_the_warning_says_ends_it_and_leaves_no_english(printed, game):
    german, labels = labels_of(game, "de"), {}
    write(sheet(game, "de"), "own.md")
    while True:
        header = f"language: gsw\nrulesheet: own.md\nlabels: {json.dumps(labels)}"
        path = GAMES[game](4, header)
        if not (warnings := list(check_translation(read(path)))):
            break
        (hint,) = (warning.hint for warning in warnings)
        assert "rulesheet" not in hint
        named = re.findall(r"\w+", re.search("translate (.*);", hint)[1])
        more = {key: german[key] for key in named if key in german}
        assert more.keys() - labels.keys()
        labels |= more
    assert "no-translation" not in codes(path)
    assert not {"purple", "version_credit", "bring_no_timer"} & labels.keys()
    assert english_in(printed("--layout", "duplex")) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_warnings_command_copies_out_all_that_is_left_to_translate(run, game):
    hint = only(GAMES[game](4, "language: nl"), "no-translation").hint
    assert "templates" not in hint
    command = hint.partition("run: deckkit ")[2].split()
    assert run(*command).code == 0 and run(*command).code == 1
    labels = Path("deck-labels.txt").read_text("utf-8")
    path = GAMES[game](4, f"language: nl\nrulesheet: deck-rules.md\n{labels}")
    assert "no-translation" not in codes(path) and errors(path) == []
    assert "nothing to copy" in run(*command).out


def test_an_expansion_in_another_language_keeps_what_the_base_wrote(printed):
    colours = "colours: {red: {name: Cherry}, blue: {}, green: {}, yellow: {}}\n"
    traits(header=f"{colours}catchphrase: Bingo!\nlabels: {{glue: paste, blue: Sea}}")
    more = deckkit.load(expansion(f"{colours}language: fr"))
    words = [more.labels[key] for key in ("catchphrase", "glue", "cards")]
    assert words == ["Bingo!", "paste", "Cartes"]
    assert [colour.name for colour in more.colours.values()] == ["Cherry", "Sea", "Vert", "Jaune"]
    assert "Mise en place" in printed("more.yaml", "--only", "rules").text
    write("Anything goes.", "own.md")
    traits(header="rulesheet: own.md")
    assert "Anything goes." in printed(expansion("language: fr"), "--only", "rules").text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_calibration_sheet_is_translated(run, language):
    assert run("calibrate", "--language", f"{language}-CH").code == 0
    pdf = Pdf(f"build/calibration/calibration-a4-{language}.pdf")
    assert english_in(pdf) == []
    assert pdf.count(label_section("calibration", language)["light"]) == 1


def test_calibrating_in_another_language(run):
    result = run("calibrate", "--language", "nl")
    assert result.code == 0 and "in English" in result.err
    assert "Printer calibration" in Pdf("build/calibration/calibration-a4.pdf").text
    assert run("calibrate", "--language", "Deutsch!").code == 2


@pytest.mark.parametrize("game", games.formats())
def test_a_games_labels_and_any_rule_sheet_are_in_every_language(game):
    folder, wanted = games.find(game).format.folder, {"en", *LANGUAGES}
    assert {path.stem for path in folder.glob("labels/*")} == wanted
    assert {path.stem for path in folder.glob("rulesheets/*")} == (
        wanted if game in GAMES else set()
    )
