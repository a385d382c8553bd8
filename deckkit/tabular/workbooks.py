"""Excel and OpenDocument workbooks: choosing a sheet, and reading its cells as they are shown."""

import datetime
import zlib
from io import BytesIO
from typing import NoReturn
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from deckkit.core.problems import listed, quoted
from deckkit.tabular.detect_format import SAVE_AS
from deckkit.tabular.grid import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, CellDoubt, CellGrid, letters
from deckkit.tabular.headings import plainly
from deckkit.tabular.number_formats import formatted, plain
from deckkit.tabular.workbook_scan import OdsScanner, SheetScan, SheetTooLarge, XlsxScanner

MOST_UNPACKED = 256 * 1024 * 1024
_OTHER_ARCHIVES = {
    "word/": "a Word document",
    "ppt/": "a PowerPoint presentation",
    "index/": "an Apple Numbers or Pages document",
    "index.zip": "an Apple Numbers or Pages document",
    "xl/workbook.bin": "a binary (.xlsb) workbook",
}
_DAMAGE = (
    *(BadZipFile, CalamineError, ExpatError, zlib.error),
    *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
)
_NOT_CARDS = ("read me", "readme", "instructions", "about", "help", "how to use")
_AS_TEXT = "to print something else, format the cell as text and type it again"
Scanner = XlsxScanner | OdsScanner | None


def read_workbook(grid: CellGrid, content: bytes, wanted: str | None) -> None:
    try:
        scanner = _scanner(grid, content)
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        sheet, scan = _choose(grid, book, scanner, wanted)
        _read_cells(grid, sheet, scan, has_formats=scanner is not None)
    except SheetTooLarge as far:
        row, column = far.spot
        message = (
            f"sheet {quoted(far.sheet)} reaches cell {letters(column)}{row}, past the limit of"
            f" {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells"
        )
        hint = "if that cell is a stray, delete it; or copy the cards to a new workbook"
        grid.refuse(grid.at(row, column).error("over-limit", message, hint))
    except PasswordError:
        _refuse(grid, "this workbook has a password", "save a copy without one")
    except _DAMAGE:
        if "WordDocument".encode("utf-16-le") in content:
            _refuse(grid, "this is a Word document, which deckkit cannot import", SAVE_AS)
        if "EncryptedPackage".encode("utf-16-le") in content:
            _refuse(grid, "this workbook has a password", "save a copy without one")
        hint = "open it in your spreadsheet program, and save it again as .xlsx or .csv"
        _refuse(grid, "this workbook is damaged or incomplete", hint)


def _scanner(grid: CellGrid, content: bytes) -> Scanner:
    if not content.startswith(b"PK"):
        return None
    archive = ZipFile(BytesIO(content))
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
        message = f"unpacked, this file is over the limit of {MOST_UNPACKED >> 20} MB"
        grid.refuse(grid.at().error("over-limit", message, "copy the cards to a new workbook"))
    # The sizes above are only what the file claims, until this has checked them.
    if archive.testzip():
        raise BadZipFile
    names = [name.lower().replace("\\", "/") for name in archive.namelist()]
    if "xl/workbook.xml" in names:
        return XlsxScanner(archive)
    kind = "a zip archive"
    if "mimetype" in names:
        if b"spreadsheet" in archive.read("mimetype"):
            if b"encryption-data" in archive.read("META-INF/manifest.xml"):
                raise PasswordError
            return OdsScanner(archive)
        kind = "a document but not a spreadsheet"
    for start, other in _OTHER_ARCHIVES.items():
        kind = other if any(name.startswith(start) for name in names) else kind
    _refuse(grid, f"this is {kind}, which deckkit cannot import", SAVE_AS)


def _choose(
    grid: CellGrid, book: CalamineWorkbook, scanner: Scanner, wanted: str | None
) -> tuple[CalamineSheet, SheetScan]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets]
    visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]

    def opened(name: str) -> tuple[CalamineSheet, SheetScan]:
        scan = scanner.scan(name) if scanner else SheetScan(name)
        sheet = book.get_sheet_by_name(name)
        if sheet.end:
            scan.reach(sheet.end[0] + 1, sheet.end[1])
        return sheet, scan

    if wanted is not None:
        choices = {str(number): name for number, name in enumerate(visible, 1)}
        choices |= {name.strip().casefold(): name for name in names}
        if name := choices.get(wanted.strip().casefold()):
            return opened(name)
        _ask(grid, f"there is no sheet {quoted(wanted)}; this workbook has", names)
    first, filled = None, []
    for name in sorted(visible, key=lambda name: plainly(name) in _NOT_CARDS):
        if first and plainly(name) in _NOT_CARDS:
            message = f"the sheet {quoted(name)} is left out"
            grid.report(grid.at().warning("sheet-skipped", message, "to read it, use --sheet"))
            continue
        sheet, scan = opened(name)
        if scan.faults or _has_text(sheet):
            first = first or (sheet, scan)
            filled.append(name)
    if len(filled) > 1:
        _ask(grid, "several sheets could hold the cards:", filled)
    if first:
        return first
    if hidden := [name for name in names if name not in visible and _has_text(opened(name)[0])]:
        _ask(grid, "only hidden sheets hold anything:", hidden)
    hint = "put a text on each row, and save the file"
    grid.refuse(grid.at().error("no-cards", "there is nothing in this workbook", hint))


def _has_text(sheet: CalamineSheet) -> bool:
    return bool(sheet.end) and any(str(cell).strip() for row in sheet.iter_rows() for cell in row)


def _read_cells(grid: CellGrid, sheet: CalamineSheet, scan: SheetScan, has_formats: bool) -> None:
    grid.merged = scan.merged or [
        (top + 1, bottom + 1, left)
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()
        if bottom > top
    ]
    rows = sheet.to_python(skip_empty_area=False)
    for (number, column), shown in (scan.shown | scan.faults).items():
        rows += [[] for _ in range(number - len(rows))]
        rows[number - 1] += [""] * (column + 1 - len(rows[number - 1]))
        rows[number - 1][column] = shown or "#N/A"
    for spot, error in scan.faults.items():
        if error:
            doubt = CellDoubt(
                True, f"shows the error {error}", "mend its formula, or retype it as text"
            )
        else:
            hint = "open the workbook in a spreadsheet program, and save it again"
            doubt = CellDoubt(True, "is a formula whose result was not saved", hint)
        grid.doubts[spot] = doubt
    for number, values in enumerate(rows, 1):
        cells = []
        for column, value in enumerate(values):
            if not isinstance(value, str):
                code = scan.formats.get((number, column), "" if has_formats else None)
                value, doubt_of_it = _shown(value, code)
                if doubt_of_it:
                    grid.doubts[number, column] = CellDoubt(False, doubt_of_it, _AS_TEXT)
            cells.append(value)
        grid.add(number, cells)


def _shown(value: object, code: str | None) -> tuple[str, str]:
    """A cell's text, and any doubt of it. `code` is its number format, or None if unknown."""
    text = plain(value)
    if isinstance(value, datetime.time) and "AM/PM" in (code or ""):
        _, _, minutes = text.partition(":")
        return f"{(value.hour - 1) % 12 + 1}:{minutes} {'AM' if value.hour < 12 else 'PM'}", ""
    if isinstance(value, datetime.date | datetime.timedelta):
        return text, f"was saved as a date or time, and is imported as {text}"
    if isinstance(value, bool) or not isinstance(value, int | float) or code == "":
        return text, ""
    if code and (shown := formatted(value, code)):
        return shown, ""
    if code is None and value == int(value):
        return text, ""
    return text, f"has a number format that deckkit cannot copy, and is imported as {text}"


def _ask(grid: CellGrid, lead: str, names: list[str]) -> NoReturn:
    message = f"{lead} {listed(map(quoted, names[:30]), 'and')}"
    hint = f"pick one, as in: --sheet {quoted(names[0] if names else 'Cards')}"
    grid.refuse(grid.at().error("which-sheet", message, hint))


def _refuse(grid: CellGrid, message: str, hint: str) -> NoReturn:
    grid.refuse(grid.at().error("not-a-list", message, hint))
