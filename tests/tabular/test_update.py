"""`import --update` loses nothing, and a deck remembers where its cards come from."""

import csv
from pathlib import Path

import pytest
from support.decks import deck, traits, write

import deckkit

OUT = Path("out.yaml")
TAGGED = [
    {"red": "Alpha", "tags": "family"},
    {"blue": "Beta", "note": "Keep me", "meta": {"by": "Jo"}},
    {"green": "Gamma", "tags": "family", "id": "G"},
    {"red": "Delta", "tags": "family"},
]


def texts(path=OUT):
    return [text for card in deckkit.load(path).cards for text in card.texts.values()]


def test_an_update_lists_its_changes_and_keeps_each_earlier_deck(attempt):
    attempt("Keeps bees\nPlays the tuba\nCan skate\n")
    first = OUT.read_bytes()
    result = attempt("Keeps bees\nPlays the tuba well\nOwns a yacht\n", "--update")
    for words in ("Owns a yacht", "Can skate", "the tuba -> Plays the tuba well", "1 removed"):
        assert words in result.out
    assert f"kept in {Path('.deckkit/out-1.yaml')}" in result.out
    second = OUT.read_bytes()
    assert "kept in" not in attempt(Path("in.csv").read_bytes(), "--update").out
    assert (
        "removed" in attempt("Other\n", "--update", "--dry-run").out and OUT.read_bytes() == second
    )
    attempt("Other\n", "--update")
    assert [path.read_bytes() for path in sorted(Path(".deckkit").iterdir())] == [first, second]


def test_the_wrong_file_is_warned_of_and_every_removal_is_listed(attempt):
    before = traits(60, name=OUT).read_bytes()
    assert attempt("Other\n", "--update", "--strict").code == 1 and OUT.read_bytes() == before
    result = attempt("Other\n", "--update")
    assert "most-removed" in result.err and result.out.count("\nremoved ") == 60


def test_a_deck_remembers_its_file_and_options(run, monkeypatch, folder):
    def save(rows):
        Path("in.txt").write_bytes(f"Idea;Czech;Ok\n{rows}".encode("cp1250"))

    save("Reads;Čte;y\nNo;Ne;n\n")
    options = "--column Czech --where Ok=y --encoding cp1250 --separator ; --keep-repeats --header"
    assert (
        run("import", "in.txt", "--game", "traits", "--out", "a/a.yaml", *options.split()).code == 0
    )
    save("Reads;Čte;y\nSings;Zpívá;y\nNo;Ne;n\n")
    monkeypatch.chdir("a")
    result = run("import", "--update", "--out", "a.yaml")
    assert result.out.startswith(f"Reading {Path('../in.txt')}, which a.yaml names as its source.")
    assert texts("a.yaml") == ["Čte", "Zpívá"]
    assert (
        run("import", folder / "in.txt", "--update", "--out", "a.yaml", "--where", "Ok=n").code == 0
    )
    deckkit.import_deck(None, "a.yaml", update=True)
    assert texts("a.yaml") == ["Ne"]


def test_another_file_becomes_the_source_without_the_old_options(attempt, run):
    attempt("a,b\nOne,Two\n", "--column", "b")
    result = attempt("Three\n", "--update", name="new.txt")
    assert "remembers new.txt" in result.out and "read with --column, but not this" in result.err
    write("Four\n", "new.txt")
    assert run("import", "--update", "--out", OUT).code == 0 and texts() == ["Four"]


def test_a_deck_with_no_source_gains_one_only_if_asked(attempt, run):
    traits(name=OUT)
    assert "--remember" in attempt("One\n", "--update").out and "source" not in OUT.read_text()
    assert "does not say where" in run("import", "--update", "--out", OUT).err
    attempt("One\n", "--update", "--remember")
    write("Two\n", "in.csv")
    assert run("import", "--update", "--out", OUT).code == 0 and texts() == ["Two"]


@pytest.mark.parametrize(
    "source", ["{file: in.csv, encoding: none}", "{file: in.csv, colum: a}", "gone.csv"]
)
def test_a_faulty_source_changes_nothing(run, source):
    write("A\n", "in.csv")
    before = traits(header=f"source: {source}", name=OUT).read_bytes()
    result = run("import", "--update", "--out", OUT)
    assert result.code == 1 and "error:" in result.err and OUT.read_bytes() == before


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("choice", [{"tag": "family"}, {"card": "G"}, {"sample": 2}])
def test_a_filtered_sheet_leaves_the_other_cards(kind, choice):
    before = deckkit.load(deck(TAGGED))
    (sheet,) = deckkit.export_deck(before, to=kind, **choice).files
    deckkit.import_deck(sheet, "deck.yaml", update=True)
    assert deckkit.load("deck.yaml") == before


def edited_family_sheet():
    (sheet,) = deckkit.export_deck(deck(TAGGED), to="csv", tag="family").files
    head, alpha, gamma, _ = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    gamma[1] = "Wholly new words"
    with sheet.open("w", newline="") as file:
        csv.writer(file).writerows([head, ["", "Epsilon", "red"], gamma, alpha])
    return sheet


def test_a_filtered_sheet_rewords_adds_and_removes_its_own_cards():
    sheet = edited_family_sheet()
    for _ in range(2):
        deckkit.import_deck(sheet, "deck.yaml", update=True)
        assert texts("deck.yaml") == ["Alpha", "Beta", "Wholly new words", "Epsilon"]


def test_a_filtered_sheet_removes_nothing_once_the_deck_has_other_such_cards(run):
    sheet = edited_family_sheet()
    deck([*TAGGED, {"red": "Later", "tags": "family"}])
    assert (
        "a deleted row removes none" in run("import", sheet, "--update", "--out", "deck.yaml").err
    )
    assert texts("deck.yaml") == ["Alpha", "Beta", "Wholly new words", "Delta", "Later", "Epsilon"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_lone_item_with_a_comma_stays_one(kind):
    cards = [{"q": "A", "answers": ["1,000"]}, {"q": "B", "answers": ["x", "y, z"]}]
    before = deckkit.load(deck(cards, "custom", "fields: {q: text, answers: list}"))
    (sheet,) = deckkit.export_deck(before, to=kind).files
    deckkit.import_deck(sheet, "deck.yaml", update=True)
    deckkit.import_deck(sheet, OUT, game="custom")
    for path in ("deck.yaml", OUT):
        assert [card.fields for card in deckkit.load(path).cards] == cards


def test_a_json_export_replaces_only_an_export(run):
    mine = write('{"words": ["mine"]}', "build/test/test.json")
    result = run("export", traits())
    assert result.code == 1 and "--force" in result.err and "mine" in mine.read_text()
    assert run("export", "--force").code == run("export", traits(5)).code == 0
    assert "Trait 004" in mine.read_text()


def test_kept_repeats_follow_the_file(attempt):
    attempt("Cat\nCat\nCat\nDog\n", "--keep-repeats")
    attempt("Cat\nDog\nDog\n", "--update")
    assert [card.copies for card in deckkit.load(OUT).cards] == [1, 2]


def test_cards_whose_settings_alone_change_count_as_staying(attempt):
    traits(20, name=OUT)
    rows = "".join(f"Trait {n:03},C{n:03},new\n" for n in range(15))
    result = attempt(f"text,id,tags\n{rows}", "--update")
    assert "5 removed" in result.out and "15 altered" in result.out
    assert "most-removed" not in result.err


def test_a_source_that_no_file_could_be_called_is_only_another_file(run):
    Path("out.yaml").write_text(
        'format: 1\ngame: traits\nid: a\ntitle: A\nsource: "a\\0"\ncards: [{red: Old}]\n'
    )
    Path("in.csv").write_text("New\n")
    assert "cannot read" in run("import", "--update", "--out", "out.yaml").err
    assert run("import", "in.csv", "--update", "--out", "out.yaml").code == 0
