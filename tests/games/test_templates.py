"""What `new --from` starts, the faces that need no theme, and the example game."""

import re
from pathlib import Path

import pytest
import yaml
from support.decks import codes, deck, errors, write
from support.sets import river
from support.themes import theme

import deckkit
from deckkit.api.checking import load_kit, read
from deckkit.core import bundled

TEMPLATES = ("list", "question", "prompt", "art", "token")
SETS = "sets:\n  aids: {fields: [name, rule], cards: [{id: a, name: Aid, rule: Roll}]}\n"
THEMES = ("classic", "parlour", "large-print", "playroom", "cocktail")


def words_of(card, fields):
    texts = (card.texts[key] for key in card.texts if fields[key].is_words)
    parts = (part for text in texts for part in re.split(r"_+|\n(?:- )?|'", text))
    return [part for part in parts if part.strip(" .")]


@pytest.mark.parametrize("look", THEMES)
@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_prints_all_its_words_in_every_theme(run, printed, name, look):
    assert run("new", "mine", "--game", "custom", "--from", name).code == 0
    path = write(Path("mine.yaml").read_text("utf-8") + f"theme: {look}\n", "mine.yaml")
    assert set(codes(path)) <= ({"small-text"} if look == "large-print" else set())
    made = read(path)
    assert (made.id, made.title) == ("mine", "Mine")
    # Each template and each theme is printed both ways, though not each pair.
    is_low_ink = (TEMPLATES.index(name) + THEMES.index(look)) % 2
    pdf = printed(path, *(["--low-ink", "--blanks"] if is_low_ink else []))
    for card in made.all_cards:
        assert all(map(pdf.count, words_of(card, made.set_of(card).fields)))


@pytest.mark.parametrize("name", ["rock-pool", "who-fits", "on-holiday"])
def test_a_copy_of_a_bundled_deck_has_its_cards_under_another_id(run, name):
    assert run("new", f"games/{name}", "--from", name).code == 0
    copy, original = read(f"games/{name}.yaml"), read(name)
    assert (copy.id, copy.title) == (f"my-{name}", original.title)
    assert [card.texts for card in copy.all_cards] == [card.texts for card in original.all_cards]
    assert errors(f"games/{name}.yaml") == []


def test_a_template_never_replaces_a_picture(run):
    write("mine", "art-files/kite.svg")
    result = run("new", "--from", "art")
    assert result.code == 1 and "already exists" in result.err
    assert Path("art-files/kite.svg").read_text() == "mine" and not Path("deck.yaml").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--from", "quesiton"], "did you mean question?"),
        (["--from", "art", "--game", "topics"], "art is for custom"),
        (["--from", "art", "--extends", "who-fits"], "starts from its base"),
    ],
)
def test_a_bad_template_is_refused(run, options, words):
    result = run("new", *options)
    assert result.code == 2 and words in " ".join(result.err.replace("│", "").split())


@pytest.mark.parametrize("look", THEMES)
def test_a_game_with_no_colours_shows_no_shapes(printed, look):
    """Giving every shape another outline then changes nothing that is printed."""
    shapes = ("circle", "square", "triangle", "star", "heart", "spade", "club", "diamond")
    symbols = {key: {"character": "x", "path": "M 0 0 L 99 9 L 0 99 Z"} for key in shapes}
    write(yaml.safe_dump({"format": 1, "extends": look, "symbols": symbols}), "look.yaml")
    own = "fields: [word, clue]\ncards: [{word: Otter, clue: Swims}]\n"

    def pictures(header, *runs):
        river(header + own)
        pdfs = [printed("river.yaml", "--layout", "duplex", *options) for options in runs]
        return [page.picture(30).tobytes() for pdf in pdfs for page in pdf.pages]

    changed, usual = "theme: look.yaml\n", f"theme: {look}\n"
    kit, box, cards = [], ["--only", "box"], ["--only", "cards"]
    assert pictures(changed, kit, box) == pictures(usual, kit, box)
    coloured = "colours: [red, blue]\n"
    assert pictures(changed + coloured, cards) != pictures(usual + coloured, cards)


def test_a_copied_theme_draws_sets_as_the_original_does(run):
    assert run("new", "look", "--theme", "parlour").code == 0

    def pictures(look):
        made = deckkit.load(river(f"theme: {look}\n", SETS))
        return [deckkit.card_image(made, "a", side, 72).tobytes() for side in ("front", "back")]

    assert pictures("look.yaml") == pictures("parlour")


def test_a_users_face_serves_only_the_sets_that_have_its_fields(printed):
    theme(custom_card=['{text: "Word is {word}"}'])
    more = "  more: {fields: [word], cards: [{word: Heron}]}\n"
    deck([{"word": "Otter"}], "custom", f"theme: look.yaml\nfields: [word]\n{SETS}{more}")
    pdf = printed()
    assert [pdf.count(text) for text in ("Word is Otter", "Word is Heron", "Roll")] == [1, 1, 1]


def test_backs_that_look_alike_are_one_back():
    creatures, *_ = load_kit("rock-pool").card_parts
    assert len({piece.back for piece in creatures.pieces}) == 1


def test_the_example_game_is_short_and_has_no_problems():
    text = (bundled.DECKS / "rock-pool.yaml").read_text("utf-8")
    settings = [line for line in text.splitlines() if not line.startswith(" " * 6)]
    look = (bundled.DECKS / "rock-pool-files" / "look.yaml").read_text("utf-8").splitlines()
    assert len(settings) + len(look) < 150
    assert codes("rock-pool") == []
