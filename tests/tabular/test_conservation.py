"""Every filled cell ends up in the deck or is named in a message, and an export reads back."""

import csv
import io
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import deckkit
from deckkit.api.checking import read
from deckkit.tabular.exporting import csv_bytes, xlsx_bytes

pytestmark = pytest.mark.usefixtures("unchecked")

OUT = Path("out.yaml")
GLUE = [
    " ",
    " ",
    ", ",
    ",",
    "; ",
    ";",
    "|",
    "\t",
    "\n",
    "\n\n",
    ' "so" ',
    '"',
    "'s ",
    ": ",
    " - ",
    " é ",
]
STARTS = ["", "", "", "", "1. ", "5 - ", "- ", "# ", "=", "'", '"', "[", "{", "12", "Total "]
HEADINGS = ["text", "name", "note", "tags", "clue", "Odd one", "item 1", "item 2", "by", "by", ""]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@st.composite
def tables(draw):
    """Rows of prose and numbers. Each filled cell has its own mark, by which it can be found."""
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 7))

    def cell(row, column):
        mark = f"{700 + 10 * row + column}9"
        kind = draw(st.sampled_from(["prose", "prose", "word", "number", "empty"]))
        if kind == "prose":
            glue = draw(st.lists(st.sampled_from(GLUE), min_size=1, max_size=3))
            return draw(st.sampled_from(STARTS)) + f"W{mark}" + "".join(f"{g}word" for g in glue)
        return {"word": f"W{mark}", "number": mark, "empty": ""}[kind]

    rows = [[cell(row, column) for column in range(width)] for row in range(height)]
    headings = draw(st.none() | st.permutations(HEADINGS).map(lambda names: names[:width]))
    return headings, rows


def saved(headings, rows, separator, encoding):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([headings, *rows] if headings else rows)
    Path("in.csv").write_bytes(file.getvalue().encode(encoding))
    return "in.csv"


@settings(max_examples=250)
@given(
    tables(),
    st.sampled_from(",;\t|"),
    st.sampled_from(ENCODINGS),
    st.sampled_from([("custom", None), ("traits", None), ("traits", 1), ("topics", 1)]),
)
def test_no_cell_is_lost_in_silence(table, separator, encoding, how):
    OUT.unlink(missing_ok=True)
    try:
        result = deckkit.import_deck(
            saved(*table, separator, encoding), OUT, game=how[0], column=how[1]
        )
    except deckkit.DeckError as error:
        assert not OUT.exists() and all(problem.hint for problem in error.problems)
        return
    said = [OUT.read_text("utf-8"), *(finding.text for finding in result.reading.findings)]
    said += [column.heading for column in result.reading.columns]
    for row_number, row in enumerate(table[1]):
        for column, cell in enumerate(row):
            assert not cell or any(f"{700 + 10 * row_number + column}9" in text for text in said)


@settings(max_examples=150)
@given(tables(), st.sampled_from(",;\t|"), st.sampled_from(ENCODINGS))
def test_a_table_with_headings_gives_each_cell_whole(table, separator, encoding):
    rows = [[f"Card {number}", *row] for number, row in enumerate(table[1])]
    headings = ["name", "first", "second", "third", "fourth"][: len(rows[0])]
    file = saved(headings, rows, separator, encoding)
    result = deckkit.import_deck(file, OUT, game="custom", force=True)
    assert result.reading.separator == separator or not any(any(row[1:]) for row in rows)
    wanted = [
        {name: cell for name, cell in zip(headings, row, strict=True) if cell} for row in rows
    ]
    assert [card.texts for card in read(OUT).cards] == wanted


ITEMS = st.sampled_from(["1,000", "a; b", "x", '["y"]', "=1", "007", "Café", '"q"'])


@given(
    tables(),
    st.lists(st.lists(ITEMS, min_size=1, max_size=3), min_size=7),
    st.sampled_from(["csv", "xlsx"]),
)
def test_an_export_reads_back_into_its_deck(table, lists, kind):
    cards = [
        {"name": f"Card {number}", "items": items}
        | dict(zip(("text", "note", "tags"), filter(None, row), strict=False))
        for number, (row, items) in enumerate(zip(table[1], lists, strict=False))
    ]
    settings = {"format": "1", "game": "custom", "id": "a", "title": "A"}
    fields = {"name": "text", "items": "list", "text": {"optional": "yes"}}
    text = yaml.safe_dump(
        settings | {"fields": fields, "cards": cards},
        sort_keys=False,
        default_style='"',
        width=9999,
    )
    OUT.write_text(text.replace("\\t", "\\x09"))
    before = read(OUT)
    content = (csv_bytes if kind == "csv" else xlsx_bytes)([before])
    deckkit.import_deck(io.BytesIO(content), OUT, update=True)
    assert read(OUT) == before
