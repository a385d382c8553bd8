"""The ways in which the studio starts a deck, and adds to one."""

import io
import json
import re
from collections import Counter
from pathlib import Path

import docx
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from deckkit.api.checking import check, read
from deckkit.api.import_options import ReadOptions
from deckkit.api.templates import templates
from deckkit.api.workspace import new_sets
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.import_draft import ImportRequest, draft, make_deck
from deckkit.api.workspace.import_reading import reading
from deckkit.api.workspace.new_decks import copy_template, start_expansion
from deckkit.api.workspace.samples import own_summary
from deckkit.api.workspace.top_up import top_up
from deckkit.core.problems import DeckError, Refusal


@pytest.fixture
def here(folder):
    return Folder(folder)


def request(text, **choices):
    return ImportRequest(content=text.encode() if isinstance(text, str) else text, **choices)


def codes(name, severity="error"):
    return [each.code for each in check(Path(name)).problems if each.severity == severity]


def files():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize(
    ("text", "game", "summary"),
    [
        ("Apple", "traits", "1 line makes 1 card"),
        ("- Apple\n- Pear\n- Plum\n", "traits", "3 lines make 3 cards"),
        ("Text\tColour\tQty\nTall\tred\t2\nShy\tblue\t1\n", "traits", "2 rows make 3 cards"),
        ("Red,Blue,Green,Yellow,Go\nA,B,C,D,E\n", "topics", "1 row makes 1 card"),
        ("Question\tAnswer\nWhy?\tBecause\nWho?\tMe\n", "flash", "2 rows make 2 cards"),
        ("Word,Hint\nCat,Purrs\nDog,Barks\n", "custom", "2 rows make 2 cards"),
        ("https://example.invalid/list.csv", "traits", "1 line makes 1 card"),
    ],
)
def test_a_list_needs_no_choices_and_a_reading_writes_nothing(here, text, game, summary):
    said = reading(here, draft(here, request(text)))
    assert (said["game"], said["summary"], files()) == (game, summary, [])
    assert codes(make_deck(here, request(text))) == []


@given(st.integers(1, 23), st.booleans())
def test_every_topic_is_on_a_card_however_many_there_are(here, count, has_colours):
    topics = [f"Topic number {n}" for n in range(count)]
    rows = [f"{each},{('red', 'go', 'blue')[n % 3]}" for n, each in enumerate(topics)]
    text = "\n".join(["Text,Colour", *rows] if has_colours else topics)
    cards = draft(here, request(text, game="topics")).deck.cards
    assert sorted(text for card in cards for text in card.texts.values()) == sorted(topics)


def test_text_in_error_is_kept(here):
    gaps = "Red,Blue,Green,Yellow,Go\nA,,C,D,E\nF,G,H,I,J\nK,L,,,\n"
    assert codes(make_deck(here, request(gaps))) == ["missing-topic"] * 2
    long = "very long " * 600 + "end"
    name = make_deck(here, request(f"Short\n{long}\n"))
    assert long in str(yaml.safe_load(Path(name).read_text("utf-8"))["cards"])
    assert own_summary(here, name).errors == 1


def test_left_over_topics_can_be_left_out(here):
    text = "\n".join("ABCDEFG")
    name = make_deck(here, request(text, game="topics", keeps_unfinished=False))
    assert (codes(name), len(read(name).cards)) == ([], 1)
    assert "#   G" in Path(name).read_text("utf-8")


def test_a_dropped_file_is_kept_for_updates_and_replaces_nothing(here, run):
    Path("pets.csv").write_text("someone else's")
    Path("old.yaml").write_text("format: 1\ngame: traits\nid: pets\ncards: [")
    text, only = "Trait,Status\nPurrs,done\nBarks,draft\n", ReadOptions(where=["Status=done"])
    name = make_deck(here, request(text, file_name="../pets.csv", read=only))
    assert (name, files()) == ("pets-2.yaml", ["old.yaml", "pets-2.csv", "pets-2.yaml", "pets.csv"])
    assert Path("pets.csv").read_text() == "someone else's"
    Path("pets-2.csv").write_text(f"{text}Swims,done\n")
    assert run("import", "--update", "--out", name).code == 0
    assert [[*card.texts.values()] for card in read(name).cards] == [["Purrs"], ["Swims"]]


def test_a_file_that_is_in_the_folder_is_not_copied_and_a_refused_one_is_not_kept(here):
    Path("My List.txt").write_bytes(b"Tall\nShy\n")
    make_deck(here, request("Tall\nShy\n", file_name="My List.txt"))
    with pytest.raises(DeckError):
        make_deck(here, request(b"%PDF-1.4", file_name="rules.pdf"))
    assert files() == ["My List.txt", "my-list.yaml"]


def two_tables():
    document, content = docx.Document(), io.BytesIO()
    for word in ("Tall", "Shy"):
        document.add_table(1, 1).cell(0, 0).text = word
        document.add_paragraph()
    document.save(content)
    return content.getvalue()


def test_a_refusal_comes_with_the_choices_that_settle_it(here):
    for content, sheets in [
        (two_tables(), ["1", "2"]),
        (json.dumps({"title": "x", "a": ["Tall"], "b": ["Shy"]}), ["a", "b"]),
    ]:
        said = reading(here, draft(here, request(content, game="traits")))
        assert (said["summary"], said["sheets"]) == (None, sheets)
        assert not re.search(r"--\w", str(said["problems"]))
        chosen = request(content, game="traits", read=ReadOptions(sheet=sheets[1]))
        assert draft(here, chosen).deck.cards[0].texts == {"red": "Shy"}


@pytest.mark.parametrize("template", templates())
def test_each_template_can_be_copied_twice_and_expanded(here, template):
    one, two = (copy_template(here, template, "Who Fits?") for _ in range(2))
    assert (one, two) == ("my-who-fits.yaml", "my-who-fits-2.yaml")
    copy = read(two)
    assert (copy.id, copy.title) == ("my-who-fits-2", "Who Fits?")
    assert "my-who-fits-files" not in Path(two).read_text("utf-8")
    more = start_expansion(here, two, "More")
    assert (codes(more), read(more).base.id) == ([], "my-who-fits-2")
    assert own_summary(here, more).cards


def test_an_expansion_is_only_of_a_starter_or_a_deck_here(here):
    assert read(start_expansion(here, "who-fits", "More")).base.id == "who-fits"
    assert draft(here, request("Tall", base="more.yaml")).deck.base.id == "more"
    with pytest.raises(Refusal, match="no deck called"):
        start_expansion(here, "../more.yaml", "More")


def write_deck(game, cards, **settings):
    data = {"format": 1, "game": game, "id": "ours", "title": "Ours", **settings, "cards": cards}
    Path("deck.yaml").write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")


@pytest.mark.parametrize(
    ("game", "colours", "cards"),
    [
        ("traits", ["red", "purple", "teal"], [{"red": "wears a CAPE"}, {"red": "Has a beards"}]),
        ("topics", ["purple", "yellow"], [{"purple": "Pizza topping", "yellow": "B", "go": "C"}]),
    ],
)
def test_topping_up_makes_a_full_game_with_no_repeats(here, game, colours, cards):
    write_deck(game, cards, colours=colours)
    has, needed, (offer, _) = top_up(here, "deck.yaml")
    write_deck(game, cards + offer.cards[: needed - has - 1], colours=colours)
    assert codes("deck.yaml", "warning") == ["too-few-cards"]
    write_deck(game, cards + offer.cards[: needed - has], colours=colours)
    assert check(Path("deck.yaml")).problems == []
    shares = Counter(key for card in read("deck.yaml").cards for key in card.texts)
    assert max(shares[key] for key in colours) - min(shares[key] for key in colours) <= 1


def test_every_kind_of_set_suits_a_deck_with_its_own_colours():
    write_deck("traits", [{"teal": "Tall"}], colours=["teal"])
    deck = read("deck.yaml")
    sets = {}
    for kind in new_sets.set_kinds(deck):
        sets[new_sets.free_set_name(deck, "Tokens", sets)] = kind.written
    assert list(sets)[:2] == ["more-tokens", "more-tokens-2"]
    write_deck("traits", [{"teal": "Tall"}], colours=["teal"], sets=sets)
    assert (len(sets), codes("deck.yaml")) == (5, [])
