"""Excel and OpenDocument workbooks: choosing a sheet, and reading its cells as they are shown."""

import re
import struct
import zlib
from collections.abc import Callable
from functools import cache
from io import BytesIO
from typing import NoReturn
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, PasswordError

from deckkit.core.problems import listed, quoted
from deckkit.tabular.cells import are_exported_sets
from deckkit.tabular.detect_format import SAVE_AS, SheetPolicy
from deckkit.tabular.documents import MARKED, count_tags, read_document_file
from deckkit.tabular.excel_books import ExcelBook, XlsBook, XlsxBook
from deckkit.tabular.grid import (
    HEADING_ROWS,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    CellDoubt,
    CellGrid,
)
from deckkit.tabular.headings import sheet_role
from deckkit.tabular.number_formats import shown
from deckkit.tabular.ods_books import OdsBook
from deckkit.tabular.reading import SHEETS
from deckkit.tabular.worksheet import PLAIN, SheetTooLarge, Worksheet

MOST_UNPACKED = 256 * 1024 * 1024
MOST_ODS_TAGS = 18_000_000
"""Room for the most cells, at four tags each, and the most rows, at two."""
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
_AS_TEXT = "to print something else, format the cell as text and type it again"
_AS_DOCX = "save it as .docx, or paste its words into a plain text file"
_AS_SETS = f"; or make a set of each, with --sets {SHEETS}"
Book = ExcelBook | OdsBook


def read_workbook(
    grid: CellGrid, content: bytes, wanted: str | None, policy: SheetPolicy | None = None
) -> list[CellGrid]:
    """Fill the grid from one sheet; or, if the sheets are sets, return a grid for each."""
    try:
        book = _open_archive(grid, content) if content.startswith(b"PK") else XlsBook(content)
        if book is None:
            read_document_file(grid, content, wanted)
            return []
        read = cache(book.read)
        if grid.survey:
            grid.note_sheets(name for name in book.visible if not book.is_empty(name))
        sheets = _sheets_of_sets(grid, book, read, policy) if policy and wanted is None else []
        if len(sheets) > 1:
            return [_own_grid(grid, sheet) for sheet in sheets]
        sheet = sheets[0] if sheets else _choose(grid, book, read, wanted)
        grid.other_sheets = [n for n in book.visible if n != sheet.name and not book.is_empty(n)]
        _read_cells(grid, sheet)
        return []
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
    except BaseException as error:
        # calamine is written in Rust, whose panics are of a class that cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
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
            return _open_ods(grid, archive)
        if archive.read("mimetype").endswith(b".text"):
            _refuse(grid, "this is an .odt document, which deckkit cannot import", _AS_DOCX)
        kind = "a document but not a spreadsheet"
    for start, other in _OTHER_ARCHIVES.items():
        kind = other if any(name.startswith(start) for name in names) else kind
    _refuse(grid, f"this is {kind}, which deckkit cannot import", SAVE_AS)


def _open_ods(grid: CellGrid, archive: ZipFile) -> OdsBook:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise PasswordError
    if count_tags(archive) > MOST_ODS_TAGS:
        message = f"this .ods workbook is over the limit of {MOST_ODS_TAGS:,} XML tags"
        grid.refuse(grid.at().error("over-limit", message, "save it as .xlsx or .csv"))
    return OdsBook(archive)


def _sheets_of_sets(
    grid: CellGrid, book: Book, read: Callable[[str], Worksheet], policy: SheetPolicy
) -> list[Worksheet]:
    """The sheets of cards, if each is to be a set. The others are named as left out."""
    visible = [name for name, is_shown in book.visible.items() if is_shown]
    notes = [n for n in visible if sheet_role(n) == "instructions" and not policy.is_a_set(n)]
    filled = [read(name) for name in visible if name not in notes and _has_text(read(name))]
    is_exported = any(map(_is_exported, filled))
    if not (grid.options.sets == SHEETS or is_exported or (policy.takes_all and len(filled) > 1)):
        return []
    notes += [each.name for each in filled if _holds_notes(each) and not policy.is_a_set(each.name)]
    sheets = [sheet for sheet in filled if sheet.name not in notes]
    if not sheets:
        return []
    taken = {sheet.name for sheet in sheets}
    for name in book.visible:
        if name in notes:
            message = f"the sheet {quoted(name)} is taken for notes, and left out"
            hint = "if it holds cards, give it another name"
            grid.report(grid.at().warning("sheet-skipped", message, hint))
        elif name not in taken:
            why = "empty" if name in visible else "hidden"
            grid.note("left out", f"the {why} sheet {quoted(name)}")
    return sheets


def _is_exported(sheet: Worksheet) -> bool:
    return any(map(are_exported_sets, sheet.rows[:HEADING_ROWS]))


def _holds_notes(sheet: Worksheet) -> bool:
    if (role := sheet_role(sheet.name)) == "prose":
        return all(sum(cell != "" for cell in row) < 2 for row in sheet.rows)
    return role is not None and not _is_exported(sheet)


def _own_grid(grid: CellGrid, sheet: Worksheet) -> CellGrid:
    own = grid.part()
    own.within, own.doubts, own.fills = f"the sheet {quoted(sheet.name)}", {}, {}
    _read_cells(own, sheet)
    return own


def _choose(
    grid: CellGrid, book: Book, read: Callable[[str], Worksheet], wanted: str | None
) -> Worksheet:
    names = list(book.visible)
    visible = [name for name in names if book.visible[name]]
    if wanted is not None:
        choices = {str(number): name for number, name in enumerate(visible, 1)}
        choices |= {name.strip().casefold(): name for name in names}
        if name := choices.get(wanted.strip().casefold()):
            return read(name)
        _ask(grid, f"there is no sheet {quoted(wanted)}; this workbook has", names)
    first, filled = None, []
    for name in sorted(visible, key=lambda name: sheet_role(name) == "instructions"):
        if first and sheet_role(name) == "instructions":
            message = f"the sheet {quoted(name)} is left out"
            grid.report(grid.at().warning("sheet-skipped", message, "to read it, use --sheet"))
            continue
        if _has_text(sheet := read(name)):
            first = first or sheet
            filled.append(name)
    if len(filled) > 1:
        _ask(grid, "several sheets could hold the cards:", filled, _AS_SETS)
    if first:
        return first
    if hidden := [name for name in names if name not in visible and _has_text(read(name))]:
        _ask(grid, "only hidden sheets hold anything:", hidden)
    hint = "put a text on each row, and save the file"
    grid.refuse(grid.at().error("no-cards", "there is nothing in this workbook", hint))


def _has_text(sheet: Worksheet) -> bool:
    return bool(sheet.faults) or any(str(cell).strip() for row in sheet.rows for cell in row)


def _read_cells(grid: CellGrid, sheet: Worksheet) -> None:
    grid.sheet, grid.merged, rows = sheet.name, sheet.merged, sheet.rows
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


def _ask(grid: CellGrid, lead: str, names: list[str], other_way: str = "") -> NoReturn:
    grid.note_sheets(names)
    message = f"{lead} {listed(map(quoted, names[:30]), 'and')}"
    hint = f"pick one, as in: --sheet {quoted(names[0] if names else 'Cards')}{other_way}"
    grid.refuse(grid.at().error("which-sheet", message, hint))


def _refuse(grid: CellGrid, message: str, hint: str) -> NoReturn:
    grid.refuse(grid.at().error("not-a-list", message, hint))
