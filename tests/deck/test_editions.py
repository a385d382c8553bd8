"""Editions: following the original, saying what is left to do, and keeping the work done."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support.decks import COLOURS, deck, errors, only, topics, write
from support.editions import EDITION, data, put, translate_all
from support.pdfs import Pdf
from support.sets import river

import deckkit
from deckkit.api import editions
from deckkit.api.checking import read

CARDS = [
    {"id": "A", "red": "Can whistle", "copies": 2, "tags": "music"},
    {"id": "B", "blue": "Owns a boat"},
    {"id": "C", "green": "Loves maps"},
]
CODES = ("untranslated-card", "stale-translation", "orphan-translation", "no-translation")


def found(path=EDITION):
    assert errors(path) == []
    return [(each.code, each.message) for each in deckkit.validate(path) if each.code in CODES]


def codes(path=EDITION):
    return [code for code, _ in found(path)]


def texts(path=EDITION):
    return {card.id: card.texts for card in read(path).all_cards}


@pytest.fixture
def start(run):
    def start(original, language="fr", name=EDITION):
        result = run("new", name, "--edition", original, "--language", language)
        assert result.code == 0, result.err
        return result

    return start


def by_hand(cards, header=""):
    return write(
        f"format: 1\ntranslates: deck.yaml\nlanguage: fr\n{header}cards: {cards}\n", EDITION
    )


def test_a_new_edition_has_the_originals_words_and_fails_strict_until_it_is_done(
    run, start, printed
):
    original = deck(CARDS, header="ignore: [too-few-cards, colour-balance]\nsize: bridge")
    assert "3 cards to translate" in start(original).out
    assert data()["cards"][0] == {"id": "A", "original": "Can whistle", "red": ""}
    assert codes() == ["untranslated-card"] * 3
    assert run("validate", EDITION, "--strict").code == 1
    put(EDITION, ("title", "Mon Jeu"))
    translate_all()
    assert run("validate", EDITION, "--strict").code == 0
    french, english = printed(EDITION), printed(original)
    assert (french.path.parent.name, english.path.parent.name) == ("test-fr", "test")
    assert (french.count("Le Can whistle"), french.count("Test"), english.count("Le Can")) == (
        2,
        0,
        0,
    )
    assert french.count("Rouge") and french.count("Mon Jeu")
    made = deckkit.load(EDITION)
    assert (made.size, made.cards[0].tags) == (deckkit.load(original).size, ("music",))


def test_a_card_that_is_missing_or_not_in_the_original_is_named(printed):
    deck(CARDS)
    by_hand("[{id: a, red: Siffle}, {id: B, blue: Navigue}, {id: Z, red: Perdu}]")
    assert found() == [
        ("untranslated-card", 'card C is not translated, and prints "Loves maps"'),
        ("orphan-translation", "test has no card Z, so this one is not printed"),
    ]
    pdf = printed(EDITION, "--only", "cards")
    assert [pdf.count(words) for words in ("Siffle", "Loves maps", "Perdu")] == [2, 1, 0]


@pytest.mark.parametrize("has_ids", [True, False])
def test_a_rewording_is_stale_through_an_update_until_it_is_marked(run, start, has_ids):
    cards = [{k: v for k, v in card.items() if has_ids or k != "id"} for card in CARDS]
    start(deck(cards))
    translate_all()
    write(EDITION.read_text() + "# Checked with Gran.\n", EDITION)
    deck([{"yellow": "Is new"}, cards[0] | {"red": "Can whistle well"}, *cards[1:]])
    assert sorted(codes()) == ["stale-translation", "untranslated-card"]
    assert '"Can whistle" to "Can whistle well"' in only(EDITION, "stale-translation").message
    assert "1 card to translate and 1 card to check" in run("new", EDITION, "--update").out
    translate_all()
    assert codes() == ["stale-translation"]
    command = only(EDITION, "stale-translation").hint.partition("run: deckkit ")[2]
    assert "Marked 1 translation" in run(*command.split()).out
    assert codes() == []
    assert [*texts().values()][:2] == [{"yellow": "Le Is new"}, {"red": "Le Can whistle"}]
    assert "# Checked with Gran." in EDITION.read_text()


def test_a_card_can_be_left_out_or_replaced(printed):
    deck(CARDS)
    by_hand(
        "[{id: A, copies: 0}, {id: B, yellow: Aime le brie, replaced: yes, original: Old words},"
        " {id: C, green: Lit les cartes, copies: 3}]"
    )
    assert found() == []
    pdf = printed(EDITION, "--only", "cards")
    assert [pdf.count(w) for w in ("whistle", "boat", "Aime le brie", "Lit les cartes")] == [
        0,
        0,
        1,
        3,
    ]


def test_texts_that_the_original_moves_take_their_translations_along(run, start):
    first = {key: f"First {key}" for key in COLOURS} | {"id": "A", "go": "Dogs"}
    second = {key: f"Second {key}" for key in COLOURS} | {"id": "B"}
    ways = {"clockwise": "Hats", "anticlockwise": "Birds"}
    start(deck([first, second | {"go": ways}], "topics"))
    put(EDITION, ("cards", 1, "go", "clockwise", "Chapeaux"))
    assert texts()["B"]["clockwise"] == "Chapeaux" and texts()["B"]["anticlockwise"] == "Birds"
    put(EDITION, ("cards", 1, "go", "anticlockwise", "Oiseaux"))
    translate_all()
    swapped = first | {"red": "Dogs", "go": "First red"}
    deck([swapped, second | {"go": ways}], "topics")
    assert (found(), texts()["A"]["red"]) == ([], "Le Dogs")
    deck([swapped | {"blue": "Hats"}, second | {"go": "First blue"}], "topics")
    assert run("new", EDITION, "--update").code == 0
    assert (texts()["A"]["blue"], texts()["B"]["go"]) == ("Chapeaux", "Le First blue")
    assert codes() == []
    assert data(".deckkit/fr-1.yaml")["cards"][1]["go"]["anticlockwise"] == "Oiseaux"


_card = st.tuples(
    st.sampled_from(COLOURS), st.sampled_from(["Hums", "No: never", "1 #2", "Été", "[x]", "yes"])
)
_cards = st.dictionaries(st.sampled_from("ABCDE"), _card, min_size=1)


@settings(max_examples=25)
@given(_cards, _cards)
def test_an_update_loses_no_translation_and_a_second_changes_nothing(before, after):
    def original(cards):
        return deck([{"id": own, key: f"{text} {own}"} for own, (key, text) in cards.items()])

    editions.start_edition(EDITION, read(original(before)), "fr")
    translate_all()
    original(after)
    editions.update_edition(EDITION)
    updated = EDITION.read_bytes()
    state = editions.update_edition(EDITION)
    assert EDITION.read_bytes() == updated
    written = [value for card in data()["cards"] for value in card.values()]
    assert all(f"Le {text} {own}" in written for own, (_, text) in before.items())
    stale = sum(own in before and before[own][1] != text for own, (_, text) in after.items())
    assert state[:3] == (
        len(after.keys() - before.keys()),
        stale,
        len(before.keys() - after.keys()),
    )
    assert {own: [*card] for own, card in texts().items()} == {
        o: [k] for o, (k, _) in after.items()
    }


def test_a_whole_game_in_another_folder_keeps_its_pictures_and_has_its_own_words(
    run, start, printed
):
    Path("game").mkdir()
    Image.new("RGB", (600, 400), "teal").save("game/map.png")
    write(
        "Look at\n\n![The river](map.png)\n\n![](card:Otter)\n",
        "game/rules.md",
    )
    river("rulesheet: rules.md\nlabels: {tagline: Down by the water}\n", name="game/river.yaml")
    start("game/river.yaml")
    assert data()["sets"]["creatures"]["cards"][0]["original"] == {
        "name": "Otter",
        "rule": "Gain a fish",
    }
    assert "cards" not in data()["sets"]["coins"]
    translate_all()
    assert "the rules are not translated" in dict(map(reversed, found()))
    put(
        EDITION,
        *(
            (*key.split("."), f"Mot {n}")
            for n, key in enumerate(data()["original"])
            if key != "rulesheet"
        ),
    )
    put(EDITION, ("sets", "quiz", "title", "Devinettes"))
    write(Path("fr-rules.md").read_text().replace("Look at", "Regardez"), "fr-rules.md")
    assert found() == []
    pdf = printed(EDITION, "--layout", "duplex")
    assert all(pdf.count(words) for words in ("Regardez", "Devinettes", "Le Capybara", "Le Marsh"))
    assert not any(pdf.count(words) for words in ("Down by the water", "Creatures", "Look at"))
    write("Other rules.\n", "game/rules.md")
    write(Path("game/river.yaml").read_text().replace("the water", "the weir"), "game/river.yaml")
    assert codes() == ["stale-translation"] * 2
    assert run("validate", EDITION, "--mark-checked", "all", "--strict").code == 0


def test_a_field_that_the_original_renames_keeps_its_translations(run, start):
    start(deck([{"id": "A", "name": "Otter", "rule": "Swim"}], "custom", "fields: [name, rule]"))
    translate_all()
    deck([{"id": "A", "name": "Otter", "power": "Swim"}], "custom", "fields: [name, power]")
    assert (found(), texts()["A"]["power"]) == ([], "Le Swim")
    run("new", EDITION, "--update")
    assert [*data()["cards"][0]] == ["id", "original", "name", "power"]


def test_a_language_that_we_lack_is_given_the_labels_its_plural_forms_and_the_rules(start, printed):
    start(topics(3), "pl")
    assert "one {# …} few {# …} many {# …} other {# …}" in EDITION.read_text("utf-8")
    assert (
        Path("fr-rules.md").read_text("utf-8").split()
        == "\n".join(deckkit.load("deck.yaml").rulesheet.lines).split()
    )
    translate_all()
    assert codes() == ["no-translation"] * 2
    put(
        EDITION,
        ("labels", "box_contents", "{count, plural, one {# karta} few {# karty} other {# kart}}"),
    )
    assert printed(EDITION, "--only", "box").count("3 karty")


def test_an_expansions_edition_has_the_backs_and_title_of_the_bases_edition(start, printed):
    deck(CARDS)
    more = deck(
        [{"id": "M", "red": "Juggles"}], header="extends: deck.yaml", name="more.yaml", id="more"
    )
    assert "Its backs are those of test" in start(more, name="alone.yaml").out
    start("deck.yaml")
    put(EDITION, ("title", "Mon Jeu"))
    start(more, name="more-fr.yaml")
    assert (data("more-fr.yaml")["extends"], data("more-fr.yaml")["id"]) == (
        "fr.yaml",
        "more-fr-more-fr",
    )
    translate_all("more-fr.yaml")
    backs = [
        deckkit.card_image(*each, "back", 50).tobytes()
        for each in (("more-fr.yaml", "M"), (EDITION, "A"))
    ]
    assert backs[0] == backs[1] != deckkit.card_image("alone.yaml", "M", "back", 50).tobytes()
    pdf = printed("more-fr.yaml", "--only", "cards")
    assert pdf.count("Mon Jeu") and pdf.count("Le Juggles")
    assert deckkit.export_deck(EDITION, with_=["more-fr.yaml"]).files


@pytest.mark.parametrize("theme", ["classic", "parlour", "large-print", "playroom", "cocktail"])
def test_the_originals_words_are_printed_small_beneath(start, printed, theme):
    start(topics(1, f"theme: {theme}"))
    translate_all()
    put(EDITION, ("show_original", "yes"), ("cards", 0, "red", "Fromages"))
    page = printed(EDITION, "--only", "cards").pages[0]
    own, beneath = page.find("Fromages"), page.find("About red 000")
    assert own.bottom - 1 < beneath.top < own.bottom + 3
    assert beneath.bottom - beneath.top < 0.8 * (own.bottom - own.top)


@pytest.mark.parametrize(
    ("header", "code", "words"),
    [
        ("game: topics", "base-mismatch", "this deck is for topics"),
        ("size: tarot", "base-mismatch", "cannot change the size"),
        ("colours: {red: {hex: '#000'}}", "base-mismatch", "cannot change the colours"),
        ("extends: who-fits", "base-mismatch", "is no expansion"),
        ("id: test", "duplicate-id", "whose files it would overwrite"),
        ("titel: Jeu", "unknown-key", "titel"),
    ],
)
def test_what_would_make_it_another_game_is_an_error_at_its_line(header, code, words):
    deck(CARDS)
    problem = only(by_hand("[{id: A, red: Siffle}]", f"{header}\n"), code)
    assert (problem.file, problem.line, words in problem.message) == ("fr.yaml", 4, True)
    assert problem.hint


def test_a_missing_or_circular_original_and_a_card_with_no_id_are_errors(run):
    problem = only(by_hand("[{red: Siffle}]"), "no-such-base")
    assert (problem.line, "no original called" in problem.message) == (2, True)
    write("format: 1\ntranslates: fr.yaml\nlanguage: de\n")
    assert (
        "fr.yaml translates deck.yaml translates fr.yaml" in only(EDITION, "circular-base").message
    )
    deck(CARDS)
    assert only(EDITION, "missing-key").message == "this card has no id"
    before = EDITION.read_bytes()
    refused = run("new", EDITION, "--edition", "deck.yaml", "--language", "fr")
    assert (refused.code, "--update" in refused.err, EDITION.read_bytes()) == (1, True, before)
    assert (
        run("new", "deck.yaml", "--edition", "deck.yaml", "--language", "fr", "--force").code == 1
    )
    assert run("new", "deck.yaml", "--update").code == 1


@pytest.mark.parametrize("name", ["kitchen-table", "who-fits", "on-holiday", "rock-pool"])
def test_each_bundled_deck_can_have_an_edition(start, name):
    start(name, "de")
    assert Pdf(deckkit.print_deck(EDITION, sample=2).files[0]).pages
    assert texts() == texts(name)


@pytest.mark.parametrize(
    ("original", "translation", "words"),
    [
        ("Gain :star:", "Gagne :étoile:", "lacks :star:"),
        ("Loves ____", "Aime", "lacks a blank"),
        ("Is **bold**", "Est fort", "lacks bold"),
        ("Can swim", "“Sait nager”", "quote marks"),
        ("Can swim", 'Sait nager""', "quote marks"),
        ("Is **bold** at 10:30:00 ____", "Est **fort** à 10 h 30 ________", None),
        ('"Well, well"', "“Tiens”", None),
    ],
)
def test_a_translation_that_loses_a_marking_is_named(start, original, translation, words):
    start(deck([{"id": "A", "red": original}]))
    put(EDITION, ("cards", 0, "red", translation))
    said = [each.message for each in deckkit.validate(EDITION) if "differs" in each.code]
    assert [words in message for message in said] == ([True] if words else [])


def test_a_label_keeps_its_blanks_and_bars_take_two_forms(start):
    start(deck(CARDS), "pl")
    put(EDITION, ("labels", "box_contents", "karty"))
    assert "lacks {count}" in only(EDITION, "translation-differs").message
    put(EDITION, ("labels", "box_contents", "{count} {count|karta|karty|kart}"))
    assert "plural, one" in only(EDITION, "syntax").hint


def test_words_typed_after_the_empty_quotes_are_mended_without_them(run, start):
    start(deck(CARDS))
    EDITION.write_text(EDITION.read_text("utf-8").replace('red: ""', 'red: ""Siffle'), "utf-8")
    run("validate", EDITION, "--fix")
    assert texts()["A"] == {"red": "Siffle"}


def test_an_untranslated_card_with_no_id_is_followed_when_it_is_reworded(start):
    start(deck([{"red": "Can whistle a tune"}, {"blue": "Owns a boat"}]))
    deck([{"red": "Can whistle any tune"}, {"blue": "Owns a boat"}])
    assert codes() == ["untranslated-card"] * 2
