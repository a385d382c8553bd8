"""Importing workbooks, and the round trip through `export --to csv|xlsx`."""

import csv
import datetime
import io
import json
import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from support import decks
from support.reader_seeds import XLS, XLSX, in_xls_container, packed
from xlsxwriter import Workbook
from xlsxwriter.color import Color

import deckkit
from deckkit import games
from deckkit.core.problems import Source
from deckkit.deck.reader import read_deck
from deckkit.tabular.exporting import csv_bytes, xlsx_bytes
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.workbooks import read_workbook

OUT = Path("out.yaml")
BOOK = "in.xlsx"


@pytest.fixture
def attempt(run):
    return lambda *options, name=BOOK: run(
        "import", name, "--game", "traits", "--out", OUT, "--force", *options
    )


def cards():
    return [card.texts for card in deckkit.load(OUT).cards]


def texts():
    return [text for card in cards() for text in card.values()]


def archive(name, members):
    with ZipFile(name, "w", ZIP_DEFLATED) as file:
        for member, content in members.items():
            file.writestr(member, content)


def read(name=BOOK, sheet=None):
    grid = CellGrid(Source(name))
    read_workbook(grid, Path(name).read_bytes(), sheet)
    return grid


def ods(rows, styles=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "fo")
    )
    content = (
        f'<office:document-content {spaces} xmlns:calcext="urn:calcext">'
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f'<office:spreadsheet><table:table table:name="Cards">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    archive("in.ods", {"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def ods_row(shown, attributes='office:value-type="string"'):
    cell = f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"
    padding = '<table:table-cell table:number-columns-repeated="16383"/>'
    return f"<table:table-row>{cell}{padding}</table:table-row>"


ODS_GAP = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell/></table:table-row>'
)


def test_an_ods_file_with_too_many_tags_is_refused_unparsed(attempt):
    ods("<" * 18_000_001)
    assert "limit of 18,000,000 XML tags" in attempt(name="in.ods").err


@pytest.mark.parametrize("count", [0, -1])
def test_an_ods_cell_that_is_repeated_less_than_once_is_not_lost_in_silence(attempt, count):
    ods(ods_row("One") + ods_row("Two", f'table:number-columns-repeated="{count}"'))
    assert "damaged" in attempt(name="in.ods").err


def test_a_cell_in_row_0_is_damage(attempt):
    Path(BOOK).write_bytes(packed(XLSX.replace(b'r="A3"', b'r="ZZZZ0"')))
    assert "damaged" in attempt().err


def test_a_workbook_on_which_calamine_panics_is_damaged(attempt):
    Path("in.xls").write_bytes(in_xls_container(XLS.replace(b"\0One", b"\xffOne")))
    assert "damaged" in attempt(name="in.xls").err


def test_cells_are_read_as_they_are_shown(attempt):
    cells = [
        (1984, "General", "1984"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (1.1, "0.00", "1.10"),
        (1234.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$1,234.50"),
        (True, "General", "TRUE"),
        (datetime.time(12, 30), "h:mm", "12:30"),
        (datetime.date(2001, 9, 11), "d-mmm", "2001-09-11"),
        (0.75, "# ?/?", "0.75"),
    ]
    with Workbook(BOOK) as book:
        sheet = book.add_worksheet()
        for row, (value, code, _) in enumerate(cells):
            sheet.write(row, 1, value, book.add_format({"num_format": code}))
        sheet.write_formula(len(cells), 1, '="Big "&"cats"', None, "Big cats")
    result = attempt()
    assert texts() == [*(shown for *_, shown in cells), "Big cats"]
    assert re.findall(r"row (\d+), column B .*doubtful-cell", result.err) == ["10", "11"]


@pytest.mark.parametrize("name", ["in.xlsx", "in.xls"])
def test_a_format_is_copied_or_doubted(name):
    copied = [
        (225 / 86400, "mm:ss", "03:45"),
        (571 / 1440, "hh:mm", "09:31"),
        (1.5 / 24, "[h]:mm:ss", "1:30:00"),
        (0.75, "h:mm:ss AM/PM", "6:00:00 PM"),
        (-5, "#,##0_);(#,##0)", "(5)"),
        (0, '0;-0;"none"', "none"),
        (0.5, "#.00", ".50"),
        (3, 'General" pts"', "3 pts"),
        ("Who", "0.00", "Who"),
        ("Who", "0;0;0;_(@_)", "Who"),
    ]
    doubted = [
        (5, '[<10]"few";0', "5"),
        (5000, "0,", "5000"),
        (5000, "0.00E+00", "5000"),
        (5, ";;;", "5"),
        (0, "0;;", "0"),
        (True, ";;;", "TRUE"),
        ("Who", ";;;", "Who"),
        ("Who", '"Dr "@', "Who"),
        (225.5 / 86400, "mm:ss.0", "0:03:46"),
    ]
    cells = copied + doubted
    old = xlwt.Workbook()
    with Workbook(BOOK) as new:
        old_sheet, new_sheet = old.add_sheet("A"), new.add_worksheet()
        for row, (value, code, _) in enumerate(cells):
            new_sheet.write(row, 0, value, new.add_format({"num_format": code}))
            old_sheet.write(row, 0, value, xlwt.easyxf(num_format_str=code))
    old.save("in.xls")
    grid = read(name)
    assert [row.cells[0] for row in grid.rows] == [shown for *_, shown in cells]
    assert [*grid.doubts] == [(n + 1, 0) for n in range(len(copied), len(cells))]


@pytest.mark.parametrize("inline", [False, True])
def test_raised_and_struck_text_is_doubted(inline):
    with Workbook(BOOK, {"constant_memory": inline}) as book:
        sheet = book.add_worksheet()
        sheet.write_rich_string("A1", "mc", book.add_format({"font_script": 1}), "2")
        sheet.write("A2", "mc2")
        sheet.write("A3", "Gone", book.add_format({"font_strikeout": True}))
        sheet.write_rich_string("A4", "Very ", book.add_format({"bold": True}), "bold")
    assert [*read().doubts] == [(1, 0), (3, 0)]


def test_fills_and_other_sheets():
    with Workbook(BOOK) as book:
        sheet = book.add_worksheet("Cards")
        sheet.write("A1", "Own", book.add_format({"bg_color": "#FF0000"}))
        sheet.write("A2", "Theme", book.add_format({"bg_color": Color((1, 0))}))
        sheet.write("A3", "Hatched", book.add_format({"bg_color": "#FF0000", "pattern": 4}))
        sheet.write_blank("A4", None, book.add_format({"bg_color": "#FF0000"}))
        book.add_worksheet("Empty")
        book.add_worksheet("Lists").write("A1", "Secret")
        book.worksheets()[2].hide()
    grid = read()
    assert grid.fills == {(1, 0): "#ff0000", (2, 0): "#000000"}
    assert (grid.sheet, grid.other_sheets) == ("Cards", ["Lists"])


def test_cells_without_a_place_or_style_take_their_row_and_column():
    with Workbook(BOOK) as book:
        sheet = book.add_worksheet()
        sheet.set_column("B:B", 9, book.add_format({"bg_color": "#00FF00"}))
        sheet.set_row(1, None, book.add_format({"bg_color": "#0000FF"}))
        sheet.write_row("A1", "ab")
        sheet.write_row("A2", "cd")
    with ZipFile(BOOK) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    cells, styles = "xl/worksheets/sheet1.xml", "xl/styles.xml"
    parts[cells] = re.sub(rb'<c r="\w+"( s="\d")?', b"<c", parts[cells])
    parts[styles] = parts[styles].replace(b'rgb="FF00FF00"', b'indexed="13"')
    archive(BOOK, parts)
    assert read().fills == {(1, 1): "#ffff00", (2, 0): "#0000ff", (2, 1): "#0000ff"}


def test_an_old_workbook_has_errors_and_fills(attempt):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    sheet.write(0, 0, "One", xlwt.easyxf("pattern: pattern solid, fore_colour red"))
    sheet.write(1, 0, "Two", xlwt.easyxf("font: struck_out on"))
    sheet.row(2).set_cell_error(0, "#N/A!")
    book.save("in.xls")
    grid = read("in.xls")
    assert grid.fills == {(1, 0): "#ff0000"} and not grid.doubts[2, 0].fatal
    assert re.search("row 3, column A shows the error #N/A.*bad-cell", attempt(name="in.xls").err)


def test_open_document_styles():
    styles = (
        '<style:style style:name="red">'
        '<style:table-cell-properties fo:background-color="#FF0000"/></style:style>'
        '<style:style style:name="up">'
        '<style:text-properties style:text-position="super 58%"/></style:style>'
    )
    rows = '<table:table-column table:default-cell-style-name="red"/>'
    rows += ods_row("a <text:s/>&amp;</text:p><text:p>b")
    rows += ods_row('mc<text:span text:style-name="up">2</text:span>')
    rows += ods_row("", 'table:style-name="Default" office:value-type="float" office:value="5"')
    ods(rows, styles)
    grid = read("in.ods")
    assert [row.cells for row in grid.rows] == [["a  &\nb"], ["mc2"], ["5"]]
    assert [*grid.doubts] == [(2, 0), (3, 0)]
    assert grid.fills == {(1, 0): "#ff0000", (2, 0): "#ff0000"}


def test_titles_merged_cells_and_blank_sheets(attempt):
    with Workbook("wrong.csv") as book:
        book.add_worksheet("Read me").write("A1", "One card a row")
        book.add_worksheet("Empty")
        sheet = book.add_worksheet("Cards")
        sheet.merge_range("B2:D2", "Our cards")
        sheet.write_row("B4", ["Color", " Card Text ", "Qty"])
        sheet.merge_range("B5:B6", "RED")
        sheet.write_column("C5", ["One", "Two", "Three"])
        sheet.write_row("B7", ["Blue", "Three", 2])
        hidden = book.add_worksheet("Lists")
        hidden.write("A1", "Secret")
        hidden.hide()
    assert '"Read me" is left out' in attempt(name="wrong.csv").err
    assert cards() == [{"red": "One"}, {"red": "Two"}, {"blue": "Three"}]


def test_several_sheets(attempt):
    with Workbook(BOOK) as book:
        for name in ("Cats", "Dogs"):
            book.add_worksheet(name).write("A1", f"Likes {name}")
    for options in ([], ["--sheet", "Owls"]):
        result = attempt(*options)
        assert result.code == 1 and '"Cats" and "Dogs"' in result.err and "--sheet" in result.err
    for choice in ("dogs", "2"):
        assert attempt("--sheet", choice).code == 0 and texts() == ["Likes Dogs"]


@pytest.mark.parametrize(
    ("cell", "value", "cause"),
    [
        ("B9", ["two"], '"two" in row 9, column B'),
        ("A9", ["=1/0", None, "#DIV/0!"], "row 9, column A shows the error #DIV/0!"),
        ("A9", ["=A4"], "row 9, column A is a formula whose result was not saved"),
        ("XFD1048576", ["x"], "cell XFD1048576"),
        ("A1048576", ["x"], "cell A1048576"),
    ],
)
def test_a_faulty_cell_is_named(attempt, cell, value, cause):
    with Workbook(BOOK) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A3", ["Text", "Qty"])
        sheet.write_column("A4", "ABCDEF")
        sheet.write(cell, *value)
    result = attempt()
    assert result.code == 1 and cause in result.err and not OUT.exists()


def test_open_document(attempt):
    rows = ods_row("Café") + ods_row("50%", 'office:value-type="percentage" office:value="0.5"')
    rows += ods_row("9 Nov", 'office:value-type="date" office:date-value="2020-11-09"')
    ods(rows + ODS_GAP)
    assert attempt(name="in.ods").code == 0 and texts() == ["Café", "50%", "9 Nov"]
    ods(rows + ODS_GAP + ods_row("Stray"))
    assert "cell A1000004" in attempt(name="in.ods").err
    ods(rows + ods_row("#REF!", 'office:value-type="string" calcext:value-type="error"'))
    assert "row 4, column A shows the error #REF!" in attempt(name="in.ods").err


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        ("word/document.xml", "Word document is damaged"),
        ("Index/Document.iwa", "Apple Numbers"),
        ("words.csv", "a zip archive"),
        ("xl/workbook.xml", "damaged"),
    ],
)
def test_other_archives_are_named(attempt, member, cause):
    archive(BOOK, {member: "x"})
    result = attempt()
    assert result.code == 1 and cause in result.err


def test_a_workbook_that_is_cut_short_or_too_large(attempt):
    Path(BOOK).write_bytes(xlsx_bytes([deckkit.load("who-fits")])[:3000])
    assert "damaged" in attempt().err
    with ZipFile(BOOK, "w", ZIP_DEFLATED, compresslevel=1) as file, file.open("xl/a", "w") as part:
        for _ in range(257):
            part.write(bytes(1 << 20))
    assert "limit of 256 MB" in attempt().err


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["kitchen-table", "who-fits"])
def test_the_starters_round_trip(run, kind, name):
    deck, file = deckkit.load(name), Path(f"build/{name}/{name}.{kind}")
    assert run("export", name, "--to", kind).code == 0
    assert file.read_bytes() == {"csv": csv_bytes, "xlsx": xlsx_bytes}[kind]([deck])
    result = run("import", file, "--game", deck.game, "--out", OUT)
    assert result.err == "" and deckkit.load(OUT).cards == deck.cards


def test_no_cell_is_a_formula():
    risky = ["=1+1", "-5 degrees", "+44", "@home", "{=A1}", "'=1", "'Tis", "007", "Café"]
    deck = deckkit.load(decks.deck([{"red": text, "note": f" {text}"} for text in risky]))
    content = csv_bytes([deck])
    cells = [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]
    assert content.startswith(b"\xef\xbb\xbf") and {"'=1+1", "'Tis", "007", "Café"} < {*cells}
    assert [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))] == []
    book = ZipFile(io.BytesIO(xlsx_bytes([deck])))
    assert b"<f" not in book.read("xl/worksheets/sheet1.xml")
    assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
    assert b"2000-01-01" in book.read("docProps/core.xml")


def test_a_base_and_its_expansion_may_share_an_id(attempt):
    base = decks.deck([{"red": "One", "id": "1"}], name="base.yaml", id="base")
    more = decks.deck([{"red": "Two", "id": "1"}], header="extends: base.yaml", id="more")
    Path(BOOK).write_bytes(xlsx_bytes([deckkit.load(base), deckkit.load(more)]))
    assert attempt().code == 0
    assert [card.id for card in deckkit.load(OUT).cards] == ["1", "more/1"]


PIECES = [
    *"\"'#:,;|=-+@&*!?[]{}<>\\%`~ \t\n\r\x0b\x00\x85\xa0\u2028\ufeff：•é🍕",
    *("No", "007", "1.10", "red", "go: ", "- ", "1. ", "text", "Total", "#N/A", "the # 1", "<<"),
    *("_x0041_", "_x005F", "<U+000A>", "<r>", "</r>", '="1"', "\\N", "---", "sep=;"),
]
anything = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=5).map("".join)
wording = anything.filter(str.strip)
metas = st.recursive(
    anything,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(wording, inner, max_size=2),
)
extras = st.fixed_dictionaries(
    {},
    optional={
        "copies": st.integers(0, 3),
        "tags": st.lists(wording, max_size=2),
        "facet": wording,
        "note": anything,
        "ignore": st.just(["repeated-text"]),
        "meta": st.dictionaries(st.sampled_from(["by", "text", "a b", "x: y", "(z)"]), metas),
    },
)
ways = st.fixed_dictionaries({"clockwise": wording, "anticlockwise": wording})
# deckkit takes these short escapes for a Windows path that was typed in double quotes.
CODES = {"t": "09", "b": "08", "f": "0c", "r": "0d"}
FACES = {
    "traits": st.dictionaries(st.sampled_from(["red", "text"]), wording, min_size=1, max_size=1),
    "topics": st.fixed_dictionaries({"red": wording, "text": wording, "go": wording | ways}),
}


@pytest.mark.usefixtures("unchecked")
@pytest.mark.parametrize("game", FACES)
@given(data=st.data())
def test_any_cards_round_trip(game, data):
    entries = data.draw(
        st.lists(st.builds(dict.__or__, FACES[game], extras), min_size=1, max_size=3)
    )
    lines = "".join(f"  - {json.dumps(entry)}\n" for entry in entries)
    # JSON writes a character beyond U+FFFF in two halves, and YAML as one.
    lines = re.sub(r"\\ud[89ab]..\\ud[c-f]..", lambda m: json.loads(f'"{m[0]}"'), lines)
    lines = re.sub(r"(?<!\\)((?:\\\\)*)\\([tbfr])", lambda m: f"{m[1]}\\x{CODES[m[2]]}", lines)
    header = 'colours: {red: {}, text: {hex: "#123"}}'
    deck = read_deck(decks.deck(lines, game, header), games.formats())
    assert deck.reading_problems == ()
    for content in (csv_bytes([deck]), xlsx_bytes([deck])):
        Path("in").write_bytes(content)
        deckkit.import_deck(Path("in"), OUT, game=game, force=True)
        again = read_deck(OUT, games.formats())
        assert (again.cards, again.reading_problems) == (deck.cards, ())
