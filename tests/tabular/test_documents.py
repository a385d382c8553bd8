"""Reading Word and RTF documents."""

from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from support.reader_seeds import DOCX, packed

import deckkit
from deckkit.core.problems import DeckError, Source
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.rich_text import rtf_text
from deckkit.tabular.workbooks import read_workbook


def read(document, wanted=None):
    grid, file = CellGrid(Source("in.docx")), BytesIO()
    document.save(file)
    read_workbook(grid, file.getvalue(), wanted)
    return grid


def add_table(document, *rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def add_xml(document, inner):
    document.element.body.insert(-1, parse_xml(f"<w:p {nsdecls('w')}>{inner}</w:p>"))


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_each_paragraph_is_a_row():
    document = docx.Document()
    for text, style in (("Café", "List Bullet"), ("", None), ("Two\nlines", "List Number")):
        document.add_paragraph(text, style)
    document.add_paragraph("mc").add_run("2").font.superscript = True
    grid = read(document)
    assert grid.rows == [(1, ["Café"]), (2, ["Two\nlines"]), (3, ["mc2"])]
    assert (grid.unit, grid.problems, [*grid.doubts]) == ("paragraph", [], [(3, 0)])


def test_a_table_and_the_paragraphs_around_it():
    document = docx.Document()
    document.add_paragraph("Our cards")
    table = add_table(document, ["Colour", "Text"], ["red", "One"], ["", "Two"])
    table.cell(1, 0).merge(table.cell(2, 0))
    document.add_paragraph("The end")
    grid = read(document)
    cells = [["Our cards"], ["Colour", "Text"], ["red", "One"], ["", "Two"], ["The end"]]
    assert [row.cells for row in grid.rows] == cells and grid.merged == [(3, 4, 0)]


def test_several_tables():
    document = docx.Document()
    for text in ("Cats", "Dogs"):
        add_table(document, [text])
    for wanted in (None, "3"):
        with pytest.raises(DeckError, match="has 2 tables"):
            read(document, wanted)
    assert read(document, "2").rows == [(1, ["Dogs"])]


def test_tracked_changes_count_as_accepted():
    document = docx.Document()
    gone = "<w:del><w:r><w:tab/><w:delText>old</w:delText></w:r></w:del>"
    add_xml(document, f"{run('A')}{gone}<w:ins>{run('new')}</w:ins>")
    add_xml(document, f"<w:moveFrom>{run('Moved')}</w:moveFrom>")
    add_xml(document, f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Join')}")
    add_xml(document, run("ed"))
    assert [row.cells for row in read(document).rows] == [["Anew"], ["Joined"]]


def test_text_that_is_not_read_is_named():
    document = docx.Document()
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent></w:pict></w:r>"
    add_xml(document, f"{run('One')}{box}<w:r><w:footnoteReference/></w:r>")
    document.add_comment(document.add_paragraph("Two").runs, "Too rude?")
    document.sections[0].header.add_paragraph("Draft")
    grid = read(document)
    assert [row.cells for row in grid.rows] == [["One"], ["Two"]]
    assert "text boxes, footnotes, comments and headers" in grid.problems[0].message


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        (
            rb"{\listtext	\uc0\u8226 	}One\
{\listtext	2.	}Two",
            ["One", "Two"],
        ),
        (rb"{\pntext\f1\'B7\tab}{\*\pn\pnlvlblt{\pntxtb\'B7}}One\par", ["One"]),
        (rb"{\listtext\pard\plain\f3 \'b7\tab}\pard\ls1 {One}{\deleted  old}\par", ["One"]),
        (rb"\ansicpg1252 Caf\'e9", ["Café"]),
        (rb"\ansicpg1251 \'c4\'e0 " + "нет".encode("cp1251"), ["Да нет"]),
        (rb"\u-10180?\u-8363? \uc0\u55356 \u57173 ", ["🍕 🍕"]),
        (rb"\intbl a|b\cell c\par d\cell\row\intbl e\cell\cell\row", ["a|b\tc d", "e\t"]),
        (rb'{\field{\*\fldinst{HYPERLINK "x"}}{\fldrslt One}} \\cell \{', ["One \\cell {"]),
    ],
)
def test_rtf(body, lines):
    assert rtf_text(rb"{\rtf1\ansi " + body + b"}").splitlines() == lines


@pytest.mark.parametrize("body", [rb"One\par Tw", rb"\u9999999?}", rb"\u-10180?}", rb"\uc}"])
def test_damaged_rtf(body):
    with pytest.raises(ValueError, match="damaged"):
        rtf_text(rb"{\rtf1 " + body)


def test_titles_and_headings_are_no_cards(attempt):
    document = docx.Document()
    document.add_heading("Party words", 0)
    for heading, words in (("Animals", "Cat Dog"), ("Food", "Pie Jam")):
        document.add_heading(heading)
        for word in words.split():
            document.add_paragraph(word, "List Bullet")
    document.save(file := BytesIO())
    assert attempt(file.getvalue()).err.count("[row-skipped]") == 3
    cards = deckkit.load("out.yaml").cards
    assert [text for card in cards for text in card.texts.values()] == ["Cat", "Dog", "Pie", "Jam"]


def test_a_table_whose_spans_have_no_value_is_read(imported):
    content = packed(DOCX.replace(b' w:val="0"', b"").replace(b' w:val="2"', b""))
    assert {"Three"} < {text for card in imported(content).cards for text in card.texts.values()}
