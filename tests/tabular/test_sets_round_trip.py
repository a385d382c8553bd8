"""A deck with sets, exported and imported again: as a new deck, and as an update."""

import csv
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook
from support import decks
from support.sets import SETS, river

import deckkit
from deckkit import games
from deckkit.deck.reader import read_deck
from deckkit.tabular.exporting import csv_bytes, xlsx_bytes

DECK, SHEET = Path("river.yaml"), Path("build/river/river.csv")
BYTES = {"csv": csv_bytes, "xlsx": xlsx_bytes}

TEXTS = st.sampled_from(
    ["Otter", "007", "=1+1", "a, b", "two\nlines", "Total", "red", "x.png", "#1 #2", "Ünï 川", "'"]
) | st.text("ab \"',:;[{#-&\n", min_size=1, max_size=6).map(str.strip).filter(bool)
VALUES = {
    "text": TEXTS,
    "number": st.sampled_from(["0", "3", "007", "-2", "1,5", "12345678901234567890"]),
    "list": st.lists(TEXTS.map(lambda text: " ".join(text.split())), min_size=1, max_size=3),
    "colour": st.sampled_from(["red", "blue"]),
    "image": st.just("back.jpg"),
}
FIELD_NAMES = ["name", "set", "count", "focus", "cost1", "cost2", "answer", "deck", "red", "text"]
SET_NAMES = ["coins", "notes", "help", "history", "生き物", "a_b", "1", "no", "topics", "x" * 31]
SETTINGS = {
    "copies": st.integers(0, 3),
    "tags": st.lists(st.sampled_from(["rare", "a, b"]), min_size=1, unique=True),
    "art": st.just("back.jpg"),
    "note": TEXTS,
    "meta": st.sampled_from([{"by": "Ann"}, {"deep": {"a": ["b"]}}]),
}
OWN_CARDS = {
    "topics": [{key: f"About {key}" for key in (*decks.COLOURS, "go")}],
    "traits": [{"red": "Can whistle"}, {"blue": "Owns a boat", "facet": "boat"}],
}


@st.composite
def card_sets(draw):
    names = draw(st.lists(st.sampled_from(FIELD_NAMES), min_size=1, max_size=4, unique=True))
    fields = {
        name: {
            "type": draw(st.sampled_from(list(VALUES))),
            "optional": name != names[0] and draw(st.booleans()),
            "side": "front" if name == names[0] else draw(st.sampled_from(["front", "back"])),
        }
        for name in names
    }
    values = {name: VALUES[field["type"]] for name, field in fields.items()}
    optional = {name: values.pop(name) for name in names if fields[name]["optional"]}
    focus = {} if "focus" in names else {"focus": st.sampled_from(["top", "30% 20%"])}
    card = st.fixed_dictionaries(values, optional=optional | SETTINGS | focus)
    return {"fields": fields, "cards": draw(st.lists(card, min_size=1, max_size=3))}


@st.composite
def decks_with_sets(draw):
    game = draw(st.sampled_from(["custom", "custom", "topics", "traits"]))
    own = {"cards": OWN_CARDS[game]} if game in OWN_CARDS else draw(st.just({}) | card_sets())
    names = st.sampled_from(SET_NAMES + ([] if own else ["cards"]))
    looks = st.sampled_from([{}, {"title": "Our: pieces", "size": "19mm", "shape": "round"}])
    sets = draw(st.dictionaries(names, card_sets(), min_size=1, max_size=3))
    sets = {name: draw(looks) | each for name, each in sets.items()}
    return {"format": 1, "game": game, "id": "river", "title": "River", **own, "sets": sets}


def read(path):
    deck = read_deck(path, games.formats())
    assert not [problem for problem in deck.reading_problems if problem.severity == "error"]
    return deck


def contents(deck):
    return [
        (each.name, each.title, each.size, each.shape, list(each.fields.items()), each.cards)
        for each in deck.all_sets
    ]


def as_yaml(value, indent, in_brackets):
    """A line for each setting. The cards have a dash each, or are all in brackets."""
    for key, own in value.items():
        if key == "sets" or indent == 2:
            yield f"{' ' * indent}{json.dumps(key, ensure_ascii=False)}: # kept"
            yield from as_yaml(own, indent + 2, in_brackets)
        elif key == "cards" and not in_brackets:
            yield f"{' ' * indent}cards:"
            for card in own:
                yield f"{' ' * indent}# kept"
                yield f"{' ' * indent}- {json.dumps(card, ensure_ascii=False)}"
        else:
            yield f"{' ' * indent}{key}: {json.dumps(own, ensure_ascii=False)} # kept"


@pytest.mark.usefixtures("unchecked")
@settings(max_examples=25)
@given(decks_with_sets(), st.sampled_from(list(BYTES)), st.booleans())
def test_nothing_is_lost(data, kind, in_brackets):
    def write(data):
        return decks.write("\n".join(as_yaml(data, 0, in_brackets)), DECK).read_text("utf-8")

    text, file = write(data), Path(f"sheet.{kind}")
    deck = read(DECK)
    file.write_bytes(BYTES[kind]([deck]))
    deckkit.import_deck(file, "new.yaml", game=deck.game, force=True)
    assert contents(read(Path("new.yaml"))) == contents(deck)
    deckkit.import_deck(file, DECK, update=True)
    assert DECK.read_text("utf-8") == text
    # An older version of the deck is brought up to the sheet.
    for each in data["sets"].values():
        each["cards"] = [card | {"copies": 7} for card in each["cards"][:1]]
    text = write(data)
    deckkit.import_deck(file, DECK, update=True)
    assert contents(read(DECK)) == contents(deck)
    assert DECK.read_text("utf-8").count("# kept") == text.count("# kept")


@pytest.fixture
def edit(run):
    """Exports the deck, changes the rows, and updates the deck from them."""

    def edit(change, *options, choosing=()):
        assert run("export", DECK, "--to", "csv", "--force", *choosing).code == 0
        with SHEET.open(encoding="utf-8-sig", newline="") as file:
            rows = {row["id"]: row for row in csv.DictReader(file)}
        headings = list(next(iter(rows.values())))
        change(rows)
        with SHEET.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, headings)
            writer.writeheader()
            writer.writerows(rows.values())
        return run("import", SHEET, "--update", "--out", DECK, *options)

    return edit


def ids():
    return {name: [card.id for card in each.cards] for name, each in read(DECK).sets.items()}


def test_a_workbook_has_a_sheet_for_each_set_and_no_formula(run):
    river(sets=SETS.replace("Gain a fish", '"=1+1"'))
    assert run("export", DECK, "--to", "xlsx").code == 0
    book = CalamineWorkbook.from_path("build/river/river.xlsx")
    assert book.sheet_names == ["creatures", "quiz", "tiles", "coins"]
    headings, otter, _ = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert headings[:6] == ["id", "set", "name", "cost", "rule", "copies"]
    assert otter[:6] == ["otter", "creatures", "Otter", 2, "=1+1", 1]
    assert b"<f>" not in ZipFile("build/river/river.xlsx").read("xl/worksheets/sheet1.xml")
    assert b",'=1+1," in csv_bytes([read(DECK)])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_update_changes_only_the_lines_of_changed_cards(edit, newline):
    sets = SETS.replace("      - {id: holt", "      # Easy ones\n      - {id: holt")
    sets = sets.replace("copies: 12}", "copies: 12}  # plenty")
    before = river(sets=sets).read_text()
    DECK.write_bytes(before.replace("\n", newline).encode())

    def change(rows):
        rows["one"]["copies"] = "20"
        rows["ten"] = {"id": "ten", "set": "coins", "value": "10"}
        del rows["holt"]

    assert edit(change, "--dry-run").code == 0 and DECK.read_text() == before
    assert edit(change).code == 0
    after = before.replace(next(line for line in before.splitlines(True) if "holt" in line), "")
    after = after.replace(
        "- {id: one, value: 1, copies: 12}  # plenty",
        "# plenty\n      - {value: 1, id: one, copies: 20}",
    )
    after += "      - {value: 10, id: ten}\n"
    assert DECK.read_bytes() == after.replace("\n", newline).encode()
    assert Path(".deckkit/river-1.yaml").read_text() == before


def test_comments_in_a_changed_card_stay_and_its_texts_are_not_taken_for_any(edit):
    card = '  - id: a # first\n    # why\n    name: "No # 1"\n    note: |-\n      # typed\n'
    sets = f"cards:\n{card}fields: [name]\n{SETS}"
    river(sets=sets)
    assert edit(lambda rows: rows["a"].update(name="Pike")).code == 0
    card = '  # first\n  # why\n  - name: Pike\n    id: a\n    note: "# typed"\n'
    assert DECK.read_text().endswith(f"cards:\n{card}fields: [name]\n{SETS}")


def test_the_summary_counts_the_cards_of_sets(edit):
    river()
    result = edit(lambda rows: rows.pop("holt"))
    assert "removed  holt" in result.out and "1 removed, 8 unchanged" in result.out


def test_a_set_in_braces_and_a_card_that_moves(edit):
    river(sets=SETS + "  gems: {cards: [{id: jet, value: 9}], fields: [value]} # rare\n")
    assert edit(lambda rows: rows["five"].update(set="gems")).code == 0
    assert (ids()["coins"], ids()["gems"]) == (["one"], ["five", "jet"])
    assert DECK.read_text().endswith("], fields: [value]} # rare\n")


def test_sets_that_share_their_lines_are_not_updated(edit):
    sets = "sets:\n  a: &both\n    fields: [name]\n    cards:\n      - name: Otter\n  b: *both\n"
    before = river(sets=sets).read_bytes()
    result = edit(lambda rows: next(iter(rows.values())).update(name="Pike"))
    assert result.code == 1 and "no lines of their own" in result.err
    assert DECK.read_bytes() == before


def test_a_filtered_export_updates_only_its_own_cards(edit):
    river()
    before = ids()
    choosing = ("--card", "holt", "--card", "elver", "--card", "five")
    result = edit(lambda rows: rows.pop("holt"), "--strict", choosing=choosing)
    assert result.code == 0, result.err
    assert ids() == before | {"quiz": ["rodent", "elver"]}


def test_a_set_that_is_renamed_in_the_sheet_is_not_doubled(edit):
    before = river().read_bytes()
    result = edit(lambda rows: [rows[key].update(set="money") for key in ("one", "five")])
    assert result.code == 1 and "do so in the deck first" in result.err
    assert DECK.read_bytes() == before


def test_an_export_with_capital_headings_and_a_total():
    headings, rows = csv_bytes([read(river())]).split(b"\n", 1)
    Path("in.csv").write_bytes(headings.upper() + b"\n" + rows + b"Total,,,5\n")
    deckkit.import_deck("in.csv", "new.yaml", game="custom")
    assert contents(read(Path("new.yaml"))) == contents(read(DECK))


def test_spoilt_settings_are_refused_with_their_cell(run):
    SHEET.parent.mkdir(parents=True)
    SHEET.write_bytes(csv_bytes([read(river())]).replace(b"hexagon", b"star"))
    result = run("import", SHEET, "--game", "custom", "--out", "new.yaml")
    assert result.code == 1 and "set settings in row 7 cannot be read" in result.err
