"""The sheets of xlsx, xls and ods workbooks, with what calamine does not tell: styles and errors.

A sheet's XML is searched with patterns, since a parser's callbacks take several times as long.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from io import BytesIO, StringIO
from itertools import product
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from deckkit.core.limits import MOST_TYPED_BYTES
from deckkit.core.problems import quoted
from deckkit.tabular.grid import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, letters
from deckkit.tabular.number_formats import BUILT_IN

CellAddress = tuple[int, int]
"""A row's number, and a column counted from 0."""
_ATTRIBUTE = re.compile(r"""([\w-]++)\s*=\s*(["'])(.*?)\2|[\w-]+""", re.DOTALL)
# What follows "<c": the cell's column and row if they come first, its attributes, its content.
_XLSX_CELL = (
    rb'(?: r="([A-Z]+)(\d+)")?([^<>]*+)'
    rb"(?:(?<=/)>|>([^<]*+(?:<(?!/(?:\w++:)?c>)[^<]*+)*))"
)
# A cell above row 600,000 with a style given, and no formula, error, runs or string given.
_XLSX_PLAIN_CELL = (
    rb' r="[A-Z][1-5]?\d{1,5}"(?: s="(?:%b)")?(?: t="(?:s|n|inlineStr)")?>'
    rb"<(?:v>(?!(?:%b)<)|is><t\b)"
)
# A pattern tries its choices one by one, for each cell.
_MOST_CHOICES = 50
_FORMULA = re.compile(rb"<(?:\w+:)?f\b")
_VALUE = re.compile(rb"<(?:\w+:)?v\b[^<>]*+>([^<]*)")


class SheetTooLarge(Exception):
    """Its arguments are what is wrong, and the row and column at which to say so."""


class Style(NamedTuple):
    code: str = ""
    """The number format, or nothing for General."""
    fill: str = ""
    marked: bool = False
    """Whether any text is struck out, raised or lowered."""


PLAIN = Style()


@dataclass
class Sheet:
    name: str
    rows: list[list[Any]] = field(default_factory=list)
    styles: dict[CellAddress, Style] = field(default_factory=dict)
    faults: dict[CellAddress, str] = field(default_factory=dict)
    """A formula's error, or nothing if its result was never saved."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        if row > self.height or column >= self.width:
            self.height, self.width = max(self.height, row), max(self.width, column + 1)
            too_many = self.height * self.width > MOST_CELLS
            if too_many or self.height > MOST_ROWS or self.width > MOST_COLUMNS:
                far = f"sheet {quoted(self.name)} reaches cell {letters(column)}{row}"
                raise SheetTooLarge(far, row, column)


@lru_cache(maxsize=1024)
def _attributes(tag: bytes) -> dict[str, str]:
    """A tag's attributes, without their prefixes."""
    return {key: unescape(value) for key, _, value in _ATTRIBUTE.findall(tag.decode())}


def _code(number: int, codes: dict[int, str]) -> str:
    code = codes.get(number, "?")
    return "" if code.lower() in ("general", "@") else code


class ExcelBook:
    def __init__(self, content: bytes) -> None:
        self.values = CalamineWorkbook.from_filelike(BytesIO(content))
        self.visible = {
            sheet.name: sheet.visible == SheetVisibleEnum.Visible
            for sheet in self.values.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }

    def is_empty(self, name: str) -> bool:
        return not self.values.get_sheet_by_name(name).end

    def read(self, name: str) -> Sheet:
        sheet = Sheet(name)
        # calamine makes room for every cell up to the furthest, so a stray one must be found first.
        self.scan(sheet)
        values = self.values.get_sheet_by_name(name)
        if values.end:
            sheet.reach(values.end[0] + 1, values.end[1])
        sheet.rows = values.to_python(skip_empty_area=False)
        for (top, left), (bottom, _) in values.merged_cell_ranges or ():
            if bottom > top:
                sheet.merged.append((top + 1, bottom + 1, left))
        return sheet

    def scan(self, sheet: Sheet) -> None:
        raise NotImplementedError


@contextmanager
def _as_damage() -> Iterator[None]:
    """xlrd meets a damaged file with errors of many kinds, assertions among them."""
    try:
        yield
    except Exception as error:
        raise ValueError from error


class XlsBook(ExcelBook):
    def __init__(self, content: bytes) -> None:
        import xlrd

        super().__init__(content)
        with _as_damage():
            self.book = book = xlrd.open_workbook(
                file_contents=content,
                logfile=StringIO(),
                formatting_info=True,
                on_demand=True,
                ragged_rows=True,
                ignore_workbook_corruption=True,
            )
        # xlrd lists American formats for the built-in numbers, which end at 49.
        codes = {n: each.format_str or "?" for n, each in book.format_map.items() if n > 49}
        codes |= BUILT_IN
        self.marked = {n for n, f in enumerate(book.font_list) if f.struck_out or f.escapement}
        self.styles = []
        for xf in book.xf_list:
            rgb = book.colour_map.get(xf.background.pattern_colour_index)
            fill = f"#{bytes(rgb).hex()}" if rgb and xf.background.fill_pattern == 1 else ""
            self.styles.append(
                Style(_code(xf.format_key, codes), fill, xf.font_index in self.marked)
            )

    def scan(self, sheet: Sheet) -> None:
        import xlrd

        if end := self.values.get_sheet_by_name(sheet.name).end:
            sheet.reach(end[0] + 1, end[1])
        with _as_damage():
            cells = self.book.sheet_by_name(sheet.name)
        for row in range(cells.nrows):
            for column, kind in enumerate(cells.row_types(row)):
                if kind == xlrd.XL_CELL_ERROR:
                    error = xlrd.error_text_from_code.get(cells.cell_value(row, column), "#N/A")
                    sheet.faults[row + 1, column] = error
                elif kind != xlrd.XL_CELL_EMPTY:
                    style = self.styles[cells.cell_xf_index(row, column)]
                    runs = cells.rich_text_runlist_map.get((row, column), ())
                    if runs and any(font in self.marked for _, font in runs):
                        style = style._replace(marked=True)
                    if style != PLAIN:
                        sheet.styles[row + 1, column] = style


class XlsxBook(ExcelBook):
    def __init__(self, content: bytes, archive: ZipFile) -> None:
        super().__init__(content)
        self.archive = archive
        self.members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        links = self._tree("xl/_rels/workbook.xml.rels")
        targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
        book = self._tree("xl/workbook.xml")
        self.parts = {
            sheet.get("name"): targets.get(value, "")[1:].lower()
            for sheet in book.iterfind(".//{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id")
        }
        self.never_calculated = any(e.get("fullCalcOnLoad") in ("1", "true") for e in book)
        self.styles = self._styles()
        strings = self._part("xl/sharedstrings.xml")
        each = re.split(rb"<(?:\w+:)?si\b", strings)[1:] if _is_marked(strings) else []
        self.marked = {b"%d" % n for n, string in enumerate(each) if _is_marked(string)}

    def _part(self, name: str, most: int = -1) -> bytes:
        if name not in self.members:
            return b""
        with self.archive.open(self.members[name]) as file:
            return file.read(most)

    def _tree(self, name: str) -> Element:
        return fromstring(self._part(name, MOST_TYPED_BYTES) or b"<none/>")

    def _styles(self) -> dict[str, Style]:
        tree = self._tree("xl/styles.xml")
        codes = dict(BUILT_IN)
        for own in tree.iterfind("{*}numFmts/*"):
            codes[int(own.attrib["numFmtId"])] = own.attrib["formatCode"]
        fills = {
            str(n): colour.attrib
            for n, fill in enumerate(tree.iterfind("{*}fills/*"))
            for colour in fill.iterfind("*[@patternType='solid']/{*}fgColor")
        }
        palettes = self._palettes(tree) if fills else {}
        marked = {
            str(n)
            for n, font in enumerate(tree.iterfind("{*}fonts/*"))
            for mark in font.findall("{*}strike") + font.findall("{*}vertAlign")
            if mark.get("val") not in ("0", "false", "baseline")
        }
        styles = {}
        for n, xf in enumerate(tree.iterfind("{*}cellXfs/*")):
            colour = fills.get(xf.get("fillId", ""), {})
            rgb = next(filter(None, map(palettes.get, colour.items())), colour.get("rgb", ""))
            code = _code(int(xf.get("numFmtId", 0)), codes)
            styles[str(n)] = Style(code, _fill(rgb), xf.get("fontId") in marked)
        return styles

    def _palettes(self, styles: Element) -> dict[tuple[str, str], str]:
        from xlrd.formatting import excel_default_palette_b8 as usual

        indexed = [colour.get("rgb", "") for colour in styles.iterfind(".//{*}rgbColor")]
        indexed = indexed or [bytes(rgb).hex() for rgb in usual[:8] + usual]
        scheme = self._tree("xl/theme/theme1.xml").iterfind("*/{*}clrScheme/*/*")
        theme = [colour.get("lastClr") or colour.get("val", "") for colour in scheme]
        palettes = {("indexed", str(n)): rgb for n, rgb in enumerate(indexed[:64])}
        # A theme lists dark before light, twice, and cells count light before dark.
        return palettes | {("theme", str(n ^ (n < 4))): rgb for n, rgb in enumerate(theme)}

    def is_empty(self, name: str) -> bool:
        start = self._part(self.parts[name], 1 << 20)
        return len(start) < 1 << 20 and not re.search(rb"[<:](v|is|f)[\s>]", start)

    def scan(self, sheet: Sheet) -> None:
        xml = self._part(self.parts[sheet.name])
        if (count := xml.count(b"</c>")) > MOST_CELLS:
            raise SheetTooLarge(f"sheet {quoted(sheet.name)} has {count:,} cells", 1, 0)
        column_fills: dict[int, str] = {}
        for tag in re.findall(rb"col\s([^<>]*+)>", xml[: xml.find(b"sheetData")])[:MOST_COLUMNS]:
            span = _attributes(tag)
            if fill := self.styles.get(span.get("style", ""), PLAIN).fill:
                last = min(int(span["max"]), MOST_COLUMNS)
                column_fills |= dict.fromkeys(range(max(int(span["min"]) - 1, 0), last), fill)
        pattern = rb"<(?:\w++:)?(?:c\b%b|row\b([^<>]*+)>)" % _XLSX_CELL
        if not column_fills and self._is_regular(xml):
            plain = "|".join(
                [n for n, style in self.styles.items() if style == PLAIN][:_MOST_CHOICES]
            )
            plain_cell = _XLSX_PLAIN_CELL % (plain.encode(), b"|".join(self.marked))
            pattern = rb"<c\b(?!%b)%b" % (plain_cell, _XLSX_CELL)
        row, column, row_fill = 0, -1, ""
        for match in re.finditer(pattern, xml):
            name, number, tag, inner = match.group(1, 2, 3, 4)
            if tag is None:
                own = _attributes(match[5])
                row, column = int(own.get("r", row + 1)), -1
                row_fill = self.styles.get(own.get("s", ""), PLAIN).fill
                continue
            own = _attributes(tag)
            if "r" in own:
                _, name, number = re.split(rb"([A-Z]+)", own["r"].upper().encode())
            row, column = (int(number), _column(name)) if name else (row, column + 1)
            if not inner or inner.isspace():
                continue
            sheet.reach(row, column)
            style = self.styles.get(own.get("s", "0"), PLAIN)
            if (row_fill or column_fills) and own.get("s", "0") == "0":
                style = Style(style.code, row_fill or column_fills.get(column, ""), style.marked)
            kind = own.get("t", "n")
            if kind == "s":
                if self.marked and _value(inner) in self.marked:
                    style = style._replace(marked=True)
            elif kind == "inlineStr":
                if _is_marked(inner):
                    style = style._replace(marked=True)
            elif kind == "e":
                sheet.faults[row, column] = (_value(inner) or b"").decode()
            elif _FORMULA.search(inner):
                value = _value(inner)
                is_stand_in = not value or (value == b"0" and self.never_calculated)
                if value is None or (kind == "n" and is_stand_in):
                    sheet.faults[row, column] = ""
            if style != PLAIN:
                sheet.styles[row, column] = style

    def _is_regular(self, xml: bytes) -> bool:
        """Whether each cell names its place, within A to Z, and has only the style it names.

        The scan can then pass over plain cells, since calamine has room for all of them.
        """
        if len(self.marked) > _MOST_CHOICES or self.styles.get("0", PLAIN) != PLAIN:
            return False
        filled = "|".join(n for n, style in self.styles.items() if style.fill).encode()
        signs = rb'<c\b(?! r="(?:[A-Z]\d|[^<>]*/>))', rb":c\b", rb'<row [^<>]*\bs="(?:%b)"' % filled
        return not any(re.search(sign, xml) for sign in signs)


def _value(cell: bytes) -> bytes | None:
    return match[1].strip() if (match := _VALUE.search(cell)) else None


def _is_marked(xml: bytes) -> bool:
    mark = rb"""<(?:\w+:)?(?:strike|vertAlign)\b(?!\s+val=["'](?:0|false|baseline))"""
    return b"rPr" in xml and bool(re.search(mark, xml))


def _fill(rgb: str) -> str:
    return f"#{rgb[-6:].lower()}" if re.fullmatch("[0-9A-Fa-f]{6}", rgb[-6:]) else ""


@lru_cache(maxsize=2048)
def _column(name: bytes) -> int:
    return sum((letter - 64) * 26**n for n, letter in enumerate(name[:8][::-1])) - 1


_ODS_STYLE = re.compile(
    rb"<style:style\b([^<>]*+)>((?:\s*+<style:[\w-]+-properties\b[^<>]*+>(?:\s*</style:[\w-]+-properties>)?)*)"
)
# A row or column and its attributes; or a cell's attributes, and its bare text or its content.
_ODS_PART = re.compile(
    rb"<table:(?:table-(row|column)\b(?!-|s)([^<>]*+)>|(?:covered-)?table-cell\b([^<>]*+)"
    rb"(?:(?<=/)>|><text:p>([^<&]*+)</text:p></table:table-cell>|>(.*?)(?:</table:(?:covered-)?table-cell>|\Z)))",
    re.DOTALL,
)
_ODS_ASIDE = re.compile(
    rb"<(office:annotation|draw:[\w-]+)\b[^<>]*+(?<!/)>.*?(?:</\1>|\Z)", re.DOTALL
)
_ODS_PARAGRAPH = re.compile(rb"<text:p\b[^<>]*+(?:(?<=/)>|>(.*?)(?:</text:p>|\Z))", re.DOTALL)


class OdsBook:
    """An ods file holds each cell's text as it was shown, so calamine has nothing to add."""

    def __init__(self, archive: ZipFile) -> None:
        head, *tables = archive.read("content.xml").split(b"<table:table ")
        if b"</office:spreadsheet>" not in tables[-1]:
            raise EOFError
        named = archive.read("styles.xml") if "styles.xml" in archive.namelist() else b""
        self.properties: dict[str, dict[str, str]] = {}
        for tag, inner in _ODS_STYLE.findall(named + head):
            own = _attributes(tag)
            parent = self.properties.get(own.get("parent-style-name", ""), {})
            self.properties[own.get("name", "")] = parent | _attributes(inner)
        self.styles = {name: self._style(own) for name, own in self.properties.items()}
        self.tables, self.visible = {}, {}
        for table in tables:
            own = _attributes(table[: table.index(b">")])
            style = self.properties.get(own.get("style-name", ""), {})
            self.tables[own.get("name", "")] = table
            self.visible[own.get("name", "")] = style.get("display") != "false"

    @staticmethod
    def _style(own: dict[str, str]) -> Style:
        is_struck = own.get("text-line-through-style", "none") != "none"
        is_moved = not re.match(r"0%?( |$)", own.get("text-position", "0"))
        return Style("", _fill(own.get("background-color", "")), is_struck or is_moved)

    def is_empty(self, name: str) -> bool:
        return not re.search(rb"<text:p|:value-type|:formula", self.tables[name])

    def read(self, name: str) -> Sheet:
        sheet = Sheet(name)
        rows = sheet.rows
        column_styles: list[str] = []
        row = column = height = 0
        row_style = None
        for match in _ODS_PART.finditer(self.tables[name]):
            line, line_tag, tag, simple, inner = match.groups()
            own = _attributes(line_tag if line else tag)
            width = int(own.get("number-columns-repeated", 1))
            if line == b"column":
                room = MOST_COLUMNS - len(column_styles)
                column_styles += [own.get("default-cell-style-name", "")] * min(width, room)
                continue
            if line:
                row, column = row + (height or 1), 0
                height = int(own.get("number-rows-repeated", 1))
                row_style = own.get("default-cell-style-name")
                continue
            left, column = column, column + width
            text = self._text(inner) if simple is None else simple.decode()
            if not (text or "value-type" in own or "formula" in own):
                continue
            sheet.reach(row + height - 1, column - 1)
            style_name = (
                own.get("style-name") or row_style or "".join(column_styles[left : left + 1])
            )
            style = self.styles.get(style_name, PLAIN)
            if inner and self._has_marked_span(inner):
                style = style._replace(marked=True)
            is_fault = b'value-type="error"' in tag or (text is None and "value-type" not in own)
            if not text or (not text.strip("#") and own.get("value-type", "string") != "string"):
                # The cell's value is hidden, by its format or by a narrow column.
                text = next((own[key] for key in own if key.endswith("value")), "")
                style = style._replace(code=";;;")
            if (span := int(own.get("number-rows-spanned", 1))) > 1:
                sheet.merged.append((row, row + span - 1, left))
            if len(rows) < row:
                # Repeated rows share one list, so that the next cell is added to all of them.
                rows += [[]] * (row - 1 - len(rows)) + [[]] * height
            rows[-1] += [""] * (left - len(rows[-1])) + [text] * width
            if is_fault or style != PLAIN:
                for spot in product(range(row, row + height), range(left, column)):
                    sheet.styles[spot] = style
                    if is_fault:
                        sheet.faults[spot] = text
        return sheet

    def _has_marked_span(self, cell: bytes) -> bool:
        spans = re.findall(rb"<text:span\b([^<>]*+)", _ODS_ASIDE.sub(b"", cell))
        names = (_attributes(span).get("style-name", "") for span in spans)
        return any(self.styles.get(name, PLAIN).marked for name in names)

    @staticmethod
    def _text(cell: bytes | None) -> str | None:
        if not cell or not (paragraphs := _ODS_PARAGRAPH.findall(_ODS_ASIDE.sub(b"", cell))):
            return None
        return unescape(re.sub(rb"<([^<>]*+)>", _ods_space, b"\n".join(paragraphs)).decode())


def _ods_space(tag: re.Match[bytes]) -> bytes:
    if re.match(rb"text:s\b", tag[1]):
        return b" " * min(int(_attributes(tag[1]).get("c", 1)), 100)
    return {b"text:tab": b"\t", b"text:line-break": b"\n"}.get(tag[1].strip(b"/ "), b"")
