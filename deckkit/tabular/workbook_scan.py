"""What calamine does not tell about a sheet: how far it reaches, its formats and its errors.

calamine makes room for every cell up to the furthest, so one stray cell could use up the memory.
The scan comes first, and keeps nothing of ordinary cells.
"""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from xml.parsers import expat
from zipfile import ZipFile

from deckkit.tabular.grid import MOST_CELLS, MOST_COLUMNS, MOST_ROWS
from deckkit.tabular.number_formats import BUILT_IN

Attributes = dict[str, str]
CellAddress = tuple[int, int]
"""A row's number, and a column counted from 0."""


class SheetTooLarge(Exception):
    def __init__(self, sheet: str, spot: CellAddress) -> None:
        self.sheet, self.spot = sheet, spot


@dataclass
class SheetScan:
    name: str
    rows: int = 0
    columns: int = 0
    formats: dict[CellAddress, str] = field(default_factory=dict)
    shown: dict[CellAddress, str] = field(default_factory=dict)
    faults: dict[CellAddress, str] = field(default_factory=dict)
    """A formula's error, or nothing if its result was never saved."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)

    def reach(self, row: int, column: int) -> None:
        if row > self.rows or column >= self.columns:
            self.rows, self.columns = max(self.rows, row), max(self.columns, column + 1)
            too_many = self.rows * self.columns > MOST_CELLS
            if too_many or self.rows > MOST_ROWS or self.columns > MOST_COLUMNS:
                raise SheetTooLarge(self.name, (row, column))


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _walk(
    archive: ZipFile,
    member: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    def refuse(*_: object) -> None:
        raise ValueError("a workbook declares no entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = text, refuse
    names = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
    with archive.open(names[member.lower()]) as file:
        while chunk := file.read(1 << 20):
            parser.Parse(chunk)
    parser.Parse(b"", True)


def _elements(archive: ZipFile, member: str, *wanted: str) -> list[tuple[str, Attributes]]:
    found = []

    def start(tag: str, attributes: Attributes) -> None:
        if _local(tag) in wanted:
            found.append((_local(tag), {_local(key): value for key, value in attributes.items()}))

    _walk(archive, member, start)
    return found


class XlsxScanner:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
        targets = {link["Id"]: posixpath.join("/xl", link["Target"])[1:] for _, link in links}
        book = _elements(archive, "xl/workbook.xml", "sheet", "calcPr")
        self.members = {a["name"]: targets.get(a["id"], "") for tag, a in book if tag == "sheet"}
        self.never_calculated = any(a.get("fullCalcOnLoad") in ("1", "true") for _, a in book)
        self.formats = self._formats() if "xl/styles.xml" in archive.namelist() else {}

    def _formats(self) -> dict[str, str]:
        """The number format of each style that has one."""
        codes, in_cells = dict(BUILT_IN), False
        styles: list[str] = []
        tags = ("numFmt", "cellXfs", "cellStyleXfs", "xf")
        for tag, attributes in _elements(self.archive, "xl/styles.xml", *tags):
            if tag == "numFmt" and not styles:
                codes[attributes["numFmtId"]] = attributes["formatCode"][:255]
            elif tag == "xf" and in_cells:
                styles.append(codes.get(attributes.get("numFmtId", ""), "@"))
            elif tag != "xf":
                in_cells = tag == "cellXfs"
        return {
            str(n): code for n, code in enumerate(styles) if code.lower() not in ("@", "general")
        }

    def scan(self, name: str) -> SheetScan:
        self.found = SheetScan(name)
        self.row, self.column = 0, -1
        self.cell: Attributes = {}
        self.value = ""
        self.has_formula = self.has_value = False
        _walk(self.archive, self.members[name], self._start, self._end, self._text)
        return self.found

    def _start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            self.cell, self.value = attributes, ""
            self.has_formula = self.has_value = False
            if place := attributes.get("r"):
                column = place.rstrip("0123456789")
                self.row, self.column = int(place[len(column) :]), _column(column)
            else:
                self.column += 1
        elif tag in ("v", "is"):
            self.has_value, self.value = True, ""
        elif tag == "f":
            self.has_formula = True
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), -1

    def _text(self, text: str) -> None:
        self.value = text

    def _end(self, tag: str) -> None:
        if _local(tag) != "c" or not (self.has_value or self.has_formula):
            return
        spot, kind = (self.row, self.column), self.cell.get("t", "n")
        self.found.reach(*spot)
        value = self.value.strip() if self.has_value else ""
        if kind == "e":
            self.found.faults[spot] = value
        elif self.has_formula and (
            not self.has_value
            or (kind == "n" and (not value or (value == "0" and self.never_calculated)))
        ):
            self.found.faults[spot] = ""
        elif kind == "n" and (code := self.formats.get(self.cell.get("s", "0"))):
            self.found.formats[spot] = code


@lru_cache(maxsize=2048)
def _column(letters: str) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


class OdsScanner:
    """All sheets are in one file, which also holds each number as it was shown."""

    def __init__(self, archive: ZipFile) -> None:
        self.sheets: dict[str, SheetScan] = {}
        self.found = SheetScan("")
        self.row = self.column = self.height = self.cells = 0
        self.cell: Attributes = {}
        self.words: list[str] = []
        self.in_text = self.has_text = self.in_comment = False
        _walk(archive, "content.xml", self._start, self._end, self._text)

    def scan(self, name: str) -> SheetScan:
        return self.sheets[name]

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table:table":
            self.cells += self.found.rows * self.found.columns
            if self.cells > 2 * MOST_CELLS:
                raise SheetTooLarge(self.found.name, (self.found.rows, self.found.columns - 1))
            name = attributes.get("table:name", "")
            self.found = self.sheets[name] = SheetScan(name)
            self.row = self.height = 1
        elif tag == "table:table-row":
            self.column, self.height = 0, int(attributes.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.cell, self.words, self.has_text = attributes, [], False
        elif tag == "office:annotation":
            self.in_comment = True
        elif tag == "text:p":
            self.in_text = self.has_text = not self.in_comment

    def _text(self, text: str) -> None:
        if self.in_text:
            self.words.append(text)

    def _end(self, tag: str) -> None:
        if tag == "text:p":
            self.in_text = False
        elif tag == "office:annotation":
            self.in_comment = False
        elif tag == "table:table-row":
            self.row += self.height
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            width = int(self.cell.get("table:number-columns-repeated", 1))
            self._note_cell(width)
            self.column += width

    def _note_cell(self, width: int) -> None:
        kind, shown = self.cell.get("office:value-type"), "".join(self.words)
        if not (kind or shown or "table:formula" in self.cell):
            return
        self.found.reach(self.row + self.height - 1, self.column + width - 1)
        if (span := int(self.cell.get("table:number-rows-spanned", 1))) > 1:
            self.found.merged.append((self.row, self.row + span - 1, self.column))
        if self.cell.get("calcext:value-type") == "error" or not (kind or self.has_text):
            notes = self.found.faults
        elif kind != "string" and shown.strip("#"):
            notes = self.found.shown
        else:
            return
        for row in range(self.row, self.row + self.height):
            notes.update({(row, self.column + step): shown for step in range(width)})
