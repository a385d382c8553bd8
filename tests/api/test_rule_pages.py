"""The studio's rules: pages that are the printed ones, and what it offers to put in them."""

import shutil
from pathlib import Path

import pytest
from support.decks import deck, errors, topics, traits, write

from deckkit.api.checking import load_kit, read
from deckkit.api.sheet_options import SheetOptions, page_setup
from deckkit.api.workspace import rule_writing
from deckkit.api.workspace.quick_cards import QuickCards
from deckkit.api.workspace.rule_pages import kit_for_rules, rule_pages, with_cards
from deckkit.api.workspace.setting_forms import setting_forms
from deckkit.core import bundled
from deckkit.core.problems import Refusal
from deckkit.frames.digests import FrameDigests
from deckkit.sheets.pagination import paginate
from deckkit.yamlfile.editor import YamlText


def settings_of(path):
    return QuickCards(Path.cwd()).empty_deck(YamlText(Path(path).read_text("utf-8")).data)


def whole(path):
    return with_cards(settings_of(path), read(path), Path(path))


def looks(frames):
    return FrameDigests().of_each(frames)


def forms(path):
    groups = setting_forms(settings_of(path)).values()
    return {".".join(each["path"]): each for group in groups for each in group}


@pytest.mark.parametrize(
    ("name", "paper"), [("kitchen-table", "letter"), ("tall-tales", "a5"), ("rock-pool", "a4")]
)
def test_the_pages_are_those_that_are_printed(name, paper):
    shutil.copytree(bundled.DECKS, ".", dirs_exist_ok=True)
    path, setup = Path(f"{name}.yaml"), page_setup(SheetOptions(sheet=paper))[0]
    printed = paginate(load_kit(path), setup, ["rules"])
    pages, problems, _ = rule_pages(whole(path), paper)
    assert pages and not problems
    assert looks(pages) == looks(
        page.frame for page in printed.pages[: len(*printed.rules.values())]
    )


def test_the_rules_count_every_card_though_few_are_drawn():
    kit, _ = kit_for_rules(whole(traits(400)))
    assert kit.rules.values["card_count"] == 400
    assert len({piece.name for piece in kit.cards.pieces}) == 4


def test_cards_that_no_longer_suit_the_settings_are_read_again():
    earlier = read(topics(3))
    path = topics(5, "colours: [red, blue]", colours=("red", "blue"))
    assert with_cards(settings_of(path), earlier, path).card_count == 5


def test_an_error_in_the_text_gives_its_line_and_no_pages():
    write("Fine.\n\nSee :stra: and {nothing}.\n", "rules.md")
    pages, problems, _ = rule_pages(whole(traits(header="rulesheet: rules.md")), "a4")
    assert pages is None
    assert {(each.line, each.code) for each in problems} == {
        (3, "unknown-icon"),
        (3, "unknown-blank"),
    }


def test_no_pages_are_drawn_in_a_theme_that_is_not_the_decks():
    path = traits(header="theme: gone.yaml")
    with pytest.raises(Refusal, match="look"):
        rule_pages(with_cards(settings_of(path), None, path), "a4")


@pytest.mark.parametrize(
    ("make", "language"), [(topics, "en"), (topics, "es"), (traits, "de"), (traits, "fr")]
)
def test_a_copy_of_the_bundled_rules_says_the_same(make, language):
    def pages():
        return looks(rule_pages(whole("deck.yaml"), "a4").pages)

    path = make(4, f"language: {language}")
    copy, outline = rule_writing.beginnings(settings_of(path))
    assert outline is None and copy.count("\n") < len(settings_of(path).rulesheet.lines) - 5
    write("\n".join(settings_of(path).rulesheet.lines), "rules.md")
    make(4, f"language: {language}\nrulesheet: rules.md")
    before = pages()
    write(copy, "rules.md")
    assert pages() == before


@pytest.mark.parametrize("name", ["kitchen-table", "tall-tales", "rock-pool"])
def test_all_that_is_offered_can_be_printed(name):
    shutil.copytree(bundled.DECKS, ".", dirs_exist_ok=True)
    path = Path(f"{name}.yaml")
    game = whole(path)
    cards = [
        card for back in (False, True) for card in rule_writing.card_choices(game, "", back)[0]
    ]
    offered = [
        [f"{{{blank.name}}}" for blank in rule_writing.blanks(game)],
        [f":{icon}:" for icon in rule_writing.icons(game)],
        [f"![]({card.address})" for card in cards],
    ]
    assert all(len(kind) > 5 for kind in offered)
    outline = rule_writing.beginnings(game).outline or ""
    write("\n\n".join([outline, *(each for kind in offered for each in kind)]), "all.md")
    lines = [line for line in path.read_text("utf-8").split("\n") if "rulesheet:" not in line]
    write("\n".join(["rulesheet: all.md", *lines]), path)
    assert not errors(path)


def test_a_card_is_named_by_its_words_unless_they_could_mean_another():
    cards = [{"red": "Old Pike!"}, {"red": "Twin"}, {"blue": "Twin"}, {"red": "Kept", "id": "K1"}]
    game = whole(deck(cards))
    names = [card.address[5:] for card in rule_writing.card_choices(game, "", False)[0]]
    assert names == ["old-pike", game.cards[1].id, game.cards[2].id, "K1"]
    assert rule_writing.card_choices(game, "PÍKE", False)[1] == 1


def test_a_game_is_offered_only_its_own_settings():
    assert {"namesake", "catchphrase", "rules.laps"} <= forms(topics()).keys()
    assert "namesake" not in forms(traits()) and "rules.target" in forms(traits())
    custom = forms(deck([{"word": "Newt"}], "custom", "fields: [word]"))
    assert [*custom] == [
        "title",
        "labels.tagline",
        "authors",
        "version",
        "language",
        "licence",
        "copyright",
        "own_rules",
    ]


def test_the_usual_value_is_what_the_deck_would_have_without_its_own():
    header = "language: de\nrules: {tokens: 2}\ncomponents: {tokens: 99}\nlabels: {namesake: Ab}"
    found = forms(topics(header=header, name="base.yaml", id="base"))
    assert (found["rules.tokens"]["usual"], found["components.tokens"]["usual"]) == (5, 16)
    assert found["labels.tagline"]["usual"].startswith("Denk an") and "labels.namesake" in found
    found = forms(topics(header="extends: base.yaml\nrules: {tokens: 7}"))
    usual = [found[key]["usual"] for key in ("rules.tokens", "namesake", "language", "mark")]
    assert usual == [2, "Ab", "de", "TE"]
