"""Excel and OpenDocument workbooks: choosing a sheet, and reading its cells as they are shown."""

import re
import struct
import zlib
from io import BytesIO
from typing import NoReturn
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, PasswordError

from deckkit.core.problems import listed, quoted
from deckkit.tabular.detect_format import SAVE_AS
from deckkit.tabular.documents import MARKED, read_document_file
from deckkit.tabular.excel_books import ExcelBook, XlsBook, XlsxBook
from deckkit.tabular.grid import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, CellDoubt, CellGrid
from deckkit.tabular.headings import plainly
from deckkit.tabular.number_formats import shown
from deckkit.tabular.ods_books import OdsBook
from deckkit.tabular.worksheet import PLAIN, SheetTooLarge, Worksheet

MOST_UNPACKED = 256 * 1024 * 1024
_OTHER_ARCHIVES = {
    "ppt/": "a PowerPoint presentation",
    "index/": "an Apple Numbers or Pages document",
    "index.zip": "an Apple Numbers or Pages document",
    "xl/workbook.bin": "a binary (.xlsb) workbook",
}
_DAMAGE = (
    *(BadZipFile, CalamineError, SyntaxError, struct.error, zlib.error),
    *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
)
_NOT_CARDS = ("read me", "readme", "instructions", "about", "help", "how to use")
_AS_TEXT = "to print something else, format the cell as text and type it again"
_AS_DOCX = "save it as .docx, or paste its words into a plain text file"
Book = ExcelBook | OdsBook


def read_workbook(grid: CellGrid, content: bytes, wanted: str | None) -> None:
    try:
        book = _open_archive(grid, content) if content.startswith(b"PK") else XlsBook(content)
        if book is None:
            read_document_file(grid, content, wanted)
            return
        sheet = _choose(grid, book, wanted)
        grid.sheet, grid.merged = sheet.name, sheet.merged
        grid.other_sheets = [n for n in book.visible if n != sheet.name and not book.is_empty(n)]
        _read_cells(grid, sheet)
    except SheetTooLarge as far:
        what, row, column = far.args
        message = (
            f"{what}, past the limit of"
            f" {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells"
        )
        hint = "if that cell is a stray, delete it; or copy the cards to a new workbook"
        grid.refuse(grid.at(row, column).error("over-limit", message, hint))
    except PasswordError:
        _refuse(grid, "this workbook has a password", "save a copy without one")
    except _DAMAGE:
        if "WordDocument".encode("utf-16-le") in content:
            _refuse(
                grid, "this is an old Word document (.doc), which deckkit cannot import", _AS_DOCX
            )
        if "EncryptedPackage".encode("utf-16-le") in content:
            _refuse(grid, "this workbook has a password", "save a copy without one")
        hint = "open it in your spreadsheet program, and save it again as .xlsx or .csv"
        _refuse(grid, "this workbook is damaged or incomplete", hint)


def _open_archive(grid: CellGrid, content: bytes) -> Book | None:
    """The workbook in a zip archive, or None for a Word document."""
    archive = ZipFile(BytesIO(content))
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
        message = f"unpacked, this file is over the limit of {MOST_UNPACKED >> 20} MB"
        grid.refuse(grid.at().error("over-limit", message, "copy the cards to a new workbook"))
    # The sizes above are only what the file claims, until this has checked them.
    if archive.testzip():
        raise BadZipFile
    names = [name.lower().replace("\\", "/") for name in archive.namelist()]
    if "xl/workbook.xml" in names:
        if any(re.match(r"xl/(comments|threadedcomments/|drawings/drawing)", n) for n in names):
            message = "this workbook has comments or drawings, and their text is not read"
            grid.report(grid.at().warning("text-skipped", message, "put any cards' words in cells"))
        return XlsxBook(content, archive)
    if any(name.startswith("word/") for name in names):
        return None
    kind = "a zip archive"
    if "mimetype" in names:
        if b"spreadsheet" in archive.read("mimetype"):
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise PasswordError
            return OdsBook(archive)
        if archive.read("mimetype").endswith(b".text"):
            _refuse(grid, "this is an .odt document, which deckkit cannot import", _AS_DOCX)
        kind = "a document but not a spreadsheet"
    for start, other in _OTHER_ARCHIVES.items():
        kind = other if any(name.startswith(start) for name in names) else kind
    _refuse(grid, f"this is {kind}, which deckkit cannot import", SAVE_AS)


def _choose(grid: CellGrid, book: Book, wanted: str | None) -> Worksheet:
    names = list(book.visible)
    visible = [name for name in names if book.visible[name]]
    if wanted is not None:
        choices = {str(number): name for number, name in enumerate(visible, 1)}
        choices |= {name.strip().casefold(): name for name in names}
        if name := choices.get(wanted.strip().casefold()):
            return book.read(name)
        _ask(grid, f"there is no sheet {quoted(wanted)}; this workbook has", names)
    first, filled = None, []
    for name in sorted(visible, key=lambda name: plainly(name) in _NOT_CARDS):
        if first and plainly(name) in _NOT_CARDS:
            message = f"the sheet {quoted(name)} is left out"
            grid.report(grid.at().warning("sheet-skipped", message, "to read it, use --sheet"))
            continue
        if _has_text(sheet := book.read(name)):
            first = first or sheet
            filled.append(name)
    if len(filled) > 1:
        _ask(grid, "several sheets could hold the cards:", filled)
    if first:
        return first
    if hidden := [name for name in names if name not in visible and _has_text(book.read(name))]:
        _ask(grid, "only hidden sheets hold anything:", hidden)
    hint = "put a text on each row, and save the file"
    grid.refuse(grid.at().error("no-cards", "there is nothing in this workbook", hint))


def _has_text(sheet: Worksheet) -> bool:
    return bool(sheet.faults) or any(str(cell).strip() for row in sheet.rows for cell in row)


def _read_cells(grid: CellGrid, sheet: Worksheet) -> None:
    rows = sheet.rows
    for (number, column), error in sheet.faults.items():
        rows += [[] for _ in range(number - len(rows))]
        rows[number - 1] += [""] * (column + 1 - len(rows[number - 1]))
        rows[number - 1][column] = error or "#N/A"
        if error:
            message, hint = f"shows the error {error}", "mend its formula, or retype it as text"
        else:
            message = "is a formula whose result was not saved"
            hint = "open the workbook in a spreadsheet program, and save it again"
        grid.doubts[number, column] = CellDoubt(True, message, hint)
    styled = {number for number, _ in sheet.styles}
    for number, values in enumerate(rows, 1):
        if number not in styled and set(map(type, values)) <= {str}:
            grid.add(number, values)
            continue
        cells = list(values)
        for column, value in enumerate(values):
            style = sheet.styles.get((number, column), PLAIN)
            if style is PLAIN and isinstance(value, str):
                continue
            cells[column], doubt = shown(value, style.code)
            if not cells[column].strip():
                continue
            if style.fill:
                grid.fills[number, column] = style.fill
            if doubt:
                message = f"{doubt}, and is imported as {cells[column][:60]}"
                grid.doubts.setdefault((number, column), CellDoubt(False, message, _AS_TEXT))
            elif style.marked:
                grid.doubts.setdefault((number, column), MARKED)
        grid.add(number, cells)


def _ask(grid: CellGrid, lead: str, names: list[str]) -> NoReturn:
    message = f"{lead} {listed(map(quoted, names[:30]), 'and')}"
    hint = f"pick one, as in: --sheet {quoted(names[0] if names else 'Cards')}"
    grid.refuse(grid.at().error("which-sheet", message, hint))


def _refuse(grid: CellGrid, message: str, hint: str) -> NoReturn:
    grid.refuse(grid.at().error("not-a-list", message, hint))
