"""From a list or an example to a print, with nothing lost or printed unasked."""

from pathlib import Path

import pytest
from PIL import Image
from support import decks
from support.pdfs import Pdf

import deckkit
from deckkit.api.workspace import new_decks
from deckkit.api.workspace.examples_left import examples_left
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.import_draft import ImportRequest, draft, make_deck
from deckkit.api.workspace.import_reading import reading
from deckkit.api.workspace.making import make_pdf
from deckkit.api.workspace.print_choices import PrintChoices
from deckkit.api.workspace.print_sheets import SheetFinder
from deckkit.api.workspace.top_up import top_up
from deckkit.core.problems import DeckError
from deckkit.core.progress import quietly


def drafted(text, **choices):
    return draft(Folder(Path()), ImportRequest(content=text.encode(), **choices))


def finder(name):
    return SheetFinder(Folder(Path()), Path(name).resolve(), lambda: None)


@pytest.mark.parametrize(
    ("text", "front", "back"),
    [
        ("dog - perro\nwell-known - conocido - famoso", "well-known", "conocido - famoso"),
        ("1. word – palabra\n2. cat–gato", "cat", "gato"),
        ("2 + 2 = 4\n7 - 3 = 4", "7 - 3", "4"),
        ("France: Paris\nNoon: 12:00", "Noon", "12:00"),
        ("Q\tA\nWho?\tMe\nWhen?\tNow", "When?", "Now"),
        ("Question,Correct Answer\nWho?,Me\nWhen?,Now", "When?", "Now"),
        ("Front\tBack\ndog\tperro\ncat\tgato", "cat", "gato"),
        ("Term\tDefinition\nIon\tA charged atom\nOre\tRock", "Ore", "Rock"),
        ("Answer\tQuestion\nMe\tWho?\nNow\tWhen?", "When?", "Now"),
    ],
)
def test_flash_cards_are_guessed_and_print_answers_on_backs(printed, text, front, back):
    assert drafted(text).game == "flash"
    name = make_deck(Folder(Path()), ImportRequest(content=text.encode()))
    assert len(deckkit.load(name).cards) == 2
    pages = printed(name, "--only", "cards", "--layout", "duplex").pages
    fronts, backs = (" ".join(page.text.split()) for page in pages)
    assert front in fronts and front not in backs and back in backs
    assert back.isdecimal() or back not in fronts


@pytest.mark.parametrize(
    "text",
    ["5 - 10 years old\n11 - 17 years old", "Dare: hop\nDare: sing\nDare: spin", "A - b\nC\nD"],
)
def test_other_lists_stay_whole(text):
    made = drafted(text)
    assert [text for card in made.deck.cards for text in card.texts.values()] == text.split("\n")


def test_flash_cards_can_be_asked_for_and_updated(run):
    assert len(drafted("dog\tperro\ncat\tgato", game="flash").deck.cards) == 2
    request = ImportRequest(content=b"dog - perro\ncat - gato\n", file_name="pets.txt")
    name = make_deck(Folder(Path()), request)
    Path("pets.txt").write_text("dog - perro\nox - buey\n")
    assert run("import", "--update", "--out", name).code == 0
    assert deckkit.load(name).cards[1].texts == {"question": "ox", "answer": "buey"}


def test_a_messy_list():
    kept = ["-5", "1.5 litres", "- 5 points", *"ABCDE"]
    marked = ["1. Toast", "2) Remote", "- Naps", "• Hums", "* Knits", "☐ Rows"]
    made = drafted("\n".join(["Smith family:", *marked, *kept]))
    texts = [text for card in made.deck.cards for text in card.texts.values()]
    assert texts == [*(line.split()[1] for line in marked), *kept]
    assert made.deck.title == "Smith family"
    said = reading(Folder(Path()), made)["findings"]
    assert any('"-5", "1.5 litres"' in each for each in said)


def test_low_ink_says_that_it_leaves_out_a_photo(run):
    Image.new("RGB", (800, 1100), "teal").save("us.jpg")
    path = decks.traits(3, "back: us.jpg")
    assert "fills the backs" in run("print", path, "--layout", "duplex", "--low-ink").err
    assert "fills the backs" not in run("print", path, "--layout", "duplex").err
    notes = make_pdf(finder(path), PrintChoices(sides="two", low_ink=True), quietly).notes
    assert any("Low ink leaves out" in note and "Full colour" in note for note in notes)


def test_an_evening_keeps_the_users_own_cards():
    own = [{"red": f"Ours {word}"} for word in ("alone", "forever", "entirely")]
    short = decks.deck(own)
    more = top_up(Folder(Path()), short.name).offers[0].cards
    path, choices = decks.deck([*own, *more]), PrintChoices(amount="evening")
    made = make_pdf(finder(path), choices, quietly)
    assert "3 of your own cards first" in made.notes[0]
    assert Pdf(made.downloads[0]).count("Ours") == 3


def test_examples_are_not_printed_unnoticed():
    folder = Folder(Path())
    for name in (
        new_decks.start_expansion(folder, "who-fits", "More Traits"),
        new_decks.start_expansion(folder, "kitchen-table", "More Topics"),
        new_decks.copy_template(folder, "question", "Quiz"),
    ):
        assert [each.severity for each in examples_left(deckkit.load(name))] == ["warning"]
    assert examples_left(deckkit.load("rock-pool")) == []
    name = new_decks.start_expansion(folder, "rock-pool", "More Pools")
    with pytest.raises(DeckError, match="Your text"):
        make_pdf(finder(name), PrintChoices(), quietly)


def test_a_sheet_names_every_set_on_it():
    sets = "".join(
        f"  {n}: {{fields: [a], cards: [{{a: X{n}, copies: 6}}]}}\n" for n in ("elks", "imps")
    )
    Path("deck.yaml").write_text(f"format: 1\ngame: custom\nid: a\ntitle: A\nsets:\n{sets}")
    assert "Elks, Imps" in [page.holds for page in finder("deck.yaml").sheets(PrintChoices()).pages]


OWN = 'own_rules: |\n  # Gran is "*first*" {always} :red:\n  1. No phones\nquotes: curly\n'


@pytest.mark.parametrize(
    ("more", "heading"),
    [
        ("", "Our own rules"),
        ("language: de\n", "Unsere eigenen Regeln"),
        ("language: es\n", "Nuestras propias reglas"),
        ("language: fr\n", "Nos règles maison"),
        ("rulesheet: rules.md\n", "Our own rules"),
    ],
)
def test_own_rules_are_printed_as_typed_and_inherited(printed, more, heading):
    Path("rules.md").write_text("Shuffle.\n\n" * 30)
    decks.traits(3, OWN + more)
    more_cards = decks.deck([{"red": "Extra"}], header="extends: deck.yaml", name="x.yaml", id="x")
    for deck in ("deck.yaml", more_cards):
        pages = printed(deck, "--only", "rules").pages
        text = "".join(each.page.get_textpage().get_text_range() + "\n" for each in pages)
        lines = [line.strip() for line in text.splitlines()]
        start = lines.index(heading) + 1
        assert lines[start : start + 2] == ['# Gran is "*first*" {always} :red:', "1. No phones"]


def test_own_rules_need_no_rule_sheet_and_are_checked(printed, run):
    path = decks.deck([{"word": "Elk"}], "custom", "fields: [word]\nown_rules: Take turns.")
    assert "Take turns." in printed(path).text
    result = run("validate", decks.traits(3, 'own_rules: "Take \\U0010FFFD"'))
    assert result.code and "deck.yaml:5" in result.out + result.err


def test_every_page_of_the_rules_is_named():
    pages = finder(decks.topics(1).name).sheets(PrintChoices()).pages
    assert pages[1].holds == pages[2].holds == "How to play"


def test_a_pasted_line_that_is_taken_for_a_title_names_the_game():
    text = "Christmas at Nana's\n1. Hums\n2. Naps\n3. Knits"
    assert drafted(text).deck.title == "Christmas at Nana's"
    assert drafted(text, title="Ours").deck.title == "Ours"


def test_an_expansion_is_told_that_it_has_only_its_bases_colours(run):
    decks.traits()
    Path("more.csv").write_text("Trait,Colour\nHums,red\nNaps,purple\n")
    said = run("import", "more.csv", "--extends", "deck.yaml", "--out", "more.yaml").err
    assert "use red, blue, green or yellow" in said and "only its base's colours" in said
