"""The public Python functions give what the command line gives."""

import json
import pickle
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from support.decks import deck, traits, write
from support.pdfs import Pdf

import deckkit
from deckkit.core import bundled

HEAD = {"format": 1, "game": "traits", "id": "test", "title": "Test"}
TOO_LONG = "Far too many words " * 40


def made(*cards, folder=".", **settings):
    return deckkit.make_deck(HEAD | settings | {"cards": cards}, folder)


def problems_of(call, *arguments, **options):
    with pytest.raises(deckkit.DeckError) as raised:
        call(*arguments, **options)
    return [problem for problem in raised.value.problems if problem.severity == "error"]


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("command", "flags", "options"),
    [
        ("print", "", {}),
        ("print", "--sheet letter --low-ink", {"sheet": "letter", "low_ink": True}),
        ("print", "--only cards,tokens --sample 2", {"only": "cards,tokens", "sample": "2"}),
        ("print", "--only cards --card C001,C002", {"only": ["cards"], "card": ("C001", "C002")}),
        ("print", "--split --back-offset 1.5,-1", {"split": True, "back_offset": (1.5, -1)}),
        ("print", "--bleed 0 --margin 0.2in --gap 2", {"bleed": 0, "margin": "0.2in", "gap": 2.0}),
        ("export", "", {}),
        ("export", "--to xlsx", {"to": "xlsx"}),
        ("export", "--to png --dpi 40", {"to": "png", "dpi": 40}),
        (
            "export",
            "--to press --bleed 2 --only cards",
            {"to": "press", "bleed": "2", "only": "cards"},
        ),
        ("export", "--with more.yaml --to csv", {"with_": Path("more.yaml"), "to": "csv"}),
    ],
)
def test_a_function_writes_what_its_command_does(run, capsys, command, flags, options):
    path = traits()
    traits(header="extends: deck.yaml", name="more.yaml", id="more")
    result = getattr(deckkit, f"{command}_deck")(path, "ours", **options)
    assert capsys.readouterr() == ("", "")
    said = run(command, path, "--out", "theirs", "--format", "json", *flags.split())
    assert said.code == 0 and contents("ours") == contents("theirs")
    shown = json.loads(said.out)
    assert list(shown) == ["files", "problems"]
    assert [name.replace("theirs", "ours", 1) for name in shown["files"]] == [
        *map(str, result.files)
    ]
    assert result.files and all(file.is_file() for file in result.files)
    assert [p["code"] for p in shown["problems"]] == [p.code for p in result.problems]
    assert "too-few-cards" in [p.code for p in result.problems]


@pytest.mark.parametrize("name", ["who-fits", "on-holiday"])
def test_a_made_deck_a_loaded_one_and_a_file_print_alike(name):
    data = yaml.safe_load((bundled.DECKS / f"{name}.yaml").read_text("utf-8"))
    untouched = pickle.dumps(data)
    decks = (name, deckkit.load(name), deckkit.make_deck(data, folder=bundled.DECKS))
    pdfs = [deckkit.print_deck(each, str(n)).files[0] for n, each in enumerate(decks)]
    assert len({pdf.read_bytes() for pdf in pdfs}) == 1
    assert pickle.dumps(data) == untouched


def test_a_made_deck_takes_text_as_it_is_and_finds_files_in_its_folder():
    Path("art").mkdir()
    Image.new("RGB", (600, 600), "red").save("art/a.png")
    texts = ["My #1 fan", "No", "a: b", "[x]", "*", 1984]
    cards = [{"red": text, "art": Path("a.png"), "blue": None} for text in texts]
    ours = made(*cards, folder="art", rules={"timer": False, "target": 2})
    assert [card.texts["red"] for card in ours.cards] == list(map(str, texts))
    assert (ours.rules["timer"], ours.rules["target"]) == ("off", 2)
    assert Pdf(deckkit.print_deck(ours, only="cards").files[0]).count("My #1 fan") == 1


def circle():
    card = {"red": "A"}
    card["meta"] = card
    return card


@pytest.mark.parametrize(
    ("card", "code"),
    [
        ({"red": False}, "bad-value"),
        ({"red": float("nan")}, "bad-value"),
        ({"red": b"bytes"}, "bad-value"),
        ({"red": "half \ud800"}, "bad-value"),
        ({"red": TOO_LONG}, "text-too-long"),
        ({"rde": "A"}, "unknown-colour"),
        (circle(), "over-limit"),
    ],
)
def test_bad_data_is_a_deck_error(card, code):
    (problem,) = problems_of(made, {"red": "Fine"}, card)
    assert (problem.code, problem.file) == (code, "(data)")


KEYS = st.sampled_from(
    ["red", "go", "id", "copies", "tags", "meta", "cards", "colours", "rules", 3]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(KEYS, VALUES, max_size=2), st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_data_makes_a_valid_deck_or_a_deck_error(settings, card):
    try:
        ours = deckkit.make_deck(HEAD | {"cards": [{"red": "A"} | card]} | settings)
    except deckkit.DeckError as error:
        assert any(problem.severity == "error" for problem in error.problems)
    else:
        assert all(problem.severity == "warning" for problem in deckkit.validate(ours))


def test_a_list_field_is_a_list():
    words = ["sand", "Washington, D.C."]
    ours = made(
        {"word": "Beach", "not": words}, game="custom", fields={"word": "text", "not": "list"}
    )
    assert ours.cards[0].fields == {"word": "Beach", "not": words}
    assert ours.cards[0].texts["not"] == "\n".join(words)


@pytest.mark.parametrize(
    ("call", "options", "named"),
    [
        (deckkit.print_deck, {"sheet": "a9"}, "--sheet"),
        (deckkit.print_deck, {"sheet": 4}, "--sheet"),
        (deckkit.print_deck, {"layout": "both"}, "--layout"),
        (deckkit.print_deck, {"only": "card"}, "did you mean cards"),
        (deckkit.print_deck, {"only": "die"}, "has no die"),
        (deckkit.print_deck, {"low_ink": "no"}, "--low-ink"),
        (deckkit.print_deck, {"bleed": float("nan")}, "--bleed"),
        (deckkit.print_deck, {"card": []}, "the list is empty"),
        (deckkit.print_deck, {"sample": 0}, "--sample"),
        (deckkit.print_deck, {"nudge": "1,1"}, "needs --stock"),
        (deckkit.print_deck, {"tag": "none"}, "none"),
        (deckkit.print_deck, {"printer": "none"}, "none"),
        (deckkit.export_deck, {"to": "gif"}, "--to"),
        (deckkit.export_deck, {"dpi": 100}, "it is for --to png"),
        (deckkit.export_deck, {"to": "png", "dpi": 1.5}, "--dpi"),
        (deckkit.card_image, {"card_id": "C00"}, "did you mean"),
        (deckkit.card_image, {"card_id": "C001", "side": "top"}, "side"),
        (deckkit.card_image, {"card_id": "C001", "dpi": 0}, "dpi"),
    ],
)
def test_a_bad_option_is_a_value_error_and_nothing_is_written(call, options, named):
    with pytest.raises(ValueError, match=named):
        call(traits(), **options)
    assert not Path("build").exists()


@pytest.mark.parametrize("call", [deckkit.print_deck, deckkit.export_deck])
def test_a_bad_deck_or_folder_is_a_deck_error(call):
    assert problems_of(call, "nothing.yaml")[0].code == "no-such-deck"
    assert problems_of(call, deck([{"red": TOO_LONG}]))[0].code == "text-too-long"
    changed = deckkit.load(traits())
    changed.cards[0].texts["red"] = TOO_LONG
    assert problems_of(call, changed)[0].code == "text-too-long"
    assert not Path("build").exists()
    assert "cannot write" in problems_of(call, traits(), write("", "a-file"))[0].message


@pytest.mark.parametrize("command", ["print", "export"])
def test_json_lists_the_errors_of_one_deck_and_the_files_of_another(run, command):
    bad, good = deck([{"red": TOO_LONG}], name="bad.yaml", id="bad"), traits()
    result = run(command, bad, good, "nothing", "--format", "json")
    shown = json.loads(result.out)
    errors = [(p["file"], p["code"]) for p in shown["problems"] if p["severity"] == "error"]
    assert errors == [("nothing", "no-such-deck"), ("bad.yaml", "text-too-long")]
    assert result.code == 1 and [Path(name).parent.name for name in shown["files"]] == ["test"]


def test_json_is_given_when_the_options_name_a_missing_file(run):
    result = run("print", traits(), "--changed-since", "nothing", "--format", "json")
    assert (result.code, json.loads(result.out)["problems"][0]["code"]) == (1, "no-such-deck")


def test_an_option_that_does_nothing_is_a_warning():
    problem = deckkit.print_deck(traits(), only="cards", flip="short").problems[0]
    assert (problem.severity, problem.code) == ("warning", "unused-option")


def test_import_writes_what_its_command_does_and_never_overwrites(run):
    write("Note,Trait\nx,Can whistle\ny,Has a boat\n", "in.csv")
    result = deckkit.import_deck("in.csv", "ours/a.yaml", game="traits", column=2, title="T")
    run(
        "import",
        "in.csv",
        "--out",
        "theirs/a.yaml",
        "--game",
        "traits",
        "--column",
        2,
        "--title",
        "T",
    )
    assert result.files == [Path("ours/a.yaml")] and contents("ours") == contents("theirs")
    assert "too-few-cards" in [problem.code for problem in result.problems]
    assert (
        "exists"
        in problems_of(deckkit.import_deck, "in.csv", "ours/a.yaml", game="custom")[0].message
    )
    with pytest.raises(ValueError, match="say which game"):
        deckkit.import_deck("in.csv", "b.yaml")


@pytest.mark.parametrize("name", ["on-holiday", "who-fits"])
def test_a_cards_image_is_the_one_that_is_exported(name):
    ours = deckkit.load(name)
    card = ours.cards[5].id
    result = deckkit.export_deck(name, to="png", dpi=40, card=card)
    files = {file.stem: file for file in result.files}
    for side, stem in (("front", f"{name}-{card}"), ("back", "back")):
        with Image.open(files[stem]) as exported:
            assert not ImageChops.difference(
                deckkit.card_image(ours, card, side, 40), exported
            ).getbbox()
    assert deckkit.card_image(name, card.lower()).size == (744, 1039)


def test_a_loaded_deck_has_the_problems_of_its_file():
    path = deck("  - red: Is my # 1 fan\n  - blue: Is my\n")
    assert "cut-by-comment" in [problem.code for problem in deckkit.validate(path)]
    assert deckkit.validate(deckkit.load(path)) == deckkit.validate(path)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda cards: cards[0].texts.update(red=""), "empty-text"),
        (lambda cards: cards[0].texts.update(mauve="A"), "unknown-colour"),
        (lambda cards: cards[0].texts.update(blue="A"), "too-many-colours"),
        (lambda cards: cards[0].texts.clear(), "missing-trait"),
        (lambda cards: setattr(cards[1], "id", "C000"), "duplicate-id"),
        (lambda cards: setattr(cards[0], "copies", -1), "bad-value"),
        (lambda cards: cards.append("A"), "bad-value"),
        (lambda cards: cards.clear(), "bad-value"),
    ],
)
def test_a_changed_deck_is_held_to_the_rules_of_a_file(change, code):
    ours = deckkit.load(traits())
    change(ours.cards)
    assert [problem.code for problem in problems_of(deckkit.print_deck, ours)] == [code]


def test_a_deck_keeps_its_files_when_the_working_folder_changes(monkeypatch, folder):
    for name, colour in (("a", "red"), ("b", "blue")):
        deck([{"red": "Bold", "art": "art.png", "id": "X"}], name=f"{name}/deck.yaml")
        Image.new("RGB", (600, 600), colour).save(f"{name}/art.png")
        traits(1, "extends: deck.yaml", name=f"{name}/more.yaml", id="more")
    monkeypatch.chdir(folder / "a")
    ours = deckkit.load("deck.yaml")
    before = deckkit.card_image(ours, "X", dpi=40)
    monkeypatch.chdir(folder / "b")
    assert deckkit.card_image(ours, "X", dpi=40) == before
    assert deckkit.export_deck(ours, with_="../a/more.yaml").files
    assert (
        "not an expansion" in problems_of(deckkit.export_deck, ours, with_="more.yaml")[0].message
    )


def test_a_print_without_backs_says_that_they_have_a_picture(run):
    Image.new("RGB", (600, 600), "red").save("logo.png")
    write("format: 1\nimages: {logo: logo.png}\n", "look.yaml")
    path = traits(header="theme: look.yaml")
    assert "add --layout duplex" in run("print", path).err
    assert deckkit.print_deck(path, only="cards", layout="fold").notes == []
    assert deckkit.print_deck(path, only="rules").notes == []
    assert deckkit.print_deck(traits(), only="cards").notes == []


def test_an_svg_has_the_look_that_it_asks_for_on_a_light_ground():
    def art(css):
        shape = f'<style>{css}</style><rect width="9" height="9"/>'
        write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shape}</svg>', "a.svg")
        return deckkit.card_image(deck([{"red": "A", "art": "a.svg", "id": "A"}]), "A", dpi=40)

    blue = "rect {fill: blue}"
    assert art(f"@media (prefers-color-scheme: light) {{{blue}}}") == art(blue) != art("")
    assert problems_of(art, "@media print {" * 3000)[0].code == "bad-image"
