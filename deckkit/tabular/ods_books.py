"""The sheets of an ods workbook, which holds each cell's text as it was shown."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from deckkit.tabular.grid import MOST_CELLS, MOST_COLUMNS
from deckkit.tabular.worksheet import PLAIN, SheetTooLarge, Style, Worksheet, fill_code

_SPACES = {"tab": "\t", "line-break": "\n"}
_MOST_SPACES = 100
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:"
_PARAGRAPH = _OFFICE + "text:1.0}p"
_PLAIN_TEXT = {"value-type": "string"}
_WITHIN_ROWS = {_OFFICE + "table:1.0}table-cell", _PARAGRAPH}


class OdsBook:
    def __init__(self, archive: ZipFile) -> None:
        self.visible: dict[str, bool] = {}
        self._sheets: dict[str, Worksheet] = {}
        self._properties: dict[str, dict[str, str]] = {}
        self._styles: dict[str, Style] = {}
        self._start_sheet()
        for member in ("styles.xml", "content.xml"):
            if member in archive.namelist():
                with archive.open(member) as file:
                    for _, element in iterparse(file):
                        if element.tag not in _WITHIN_ROWS:
                            self._take(element)

    def is_empty(self, name: str) -> bool:
        return not self._sheets[name].rows

    def read(self, name: str) -> Worksheet:
        return self._sheets[name]

    def _start_sheet(self) -> None:
        self._sheet, self._row = Worksheet(""), 1
        self._column_styles: list[str] = []
        self._styled_columns: set[int] = set()

    def _take(self, element: Element) -> None:
        """Use an element that has just ended. Rows are then emptied, to keep memory low."""
        match _local(element.tag):
            case "style":
                self._add_style(element)
            case "table-column":
                own = _attributes(element)
                count = min(_repeats(own, "number-columns-repeated"), MOST_COLUMNS)
                if len(self._column_styles) < MOST_COLUMNS:
                    name, first = own.get("default-cell-style-name", ""), len(self._column_styles)
                    self._column_styles += [name] * count
                    if self._styles.get(name, PLAIN) != PLAIN:
                        self._styled_columns.update(range(first, first + count))
            case "table-row":
                self._add_row(element)
                element.clear()
            case "table":
                own = _attributes(element)
                name = self._sheet.name = own.get("name", "")
                style = self._properties.get(own.get("style-name", ""), {})
                self._sheets[name], self.visible[name] = (
                    self._sheet,
                    style.get("display") != "false",
                )
                if sum(s.height * s.width for s in self._sheets.values()) > 2 * MOST_CELLS:
                    raise SheetTooLarge("its sheets together are too large", 1, 0)
                self._start_sheet()

    def _add_style(self, element: Element) -> None:
        own = _attributes(element)
        properties = dict(self._properties.get(own.get("parent-style-name", ""), {}))
        for group in element:
            properties |= _attributes(group)
        is_struck = properties.get("text-line-through-style", "none") != "none"
        is_moved = not re.match(r"0%?( |$)", properties.get("text-position", "0"))
        fill = fill_code(properties.get("background-color", ""))
        self._properties[own.get("name", "")] = properties
        self._styles[own.get("name", "")] = Style("", fill, is_struck or is_moved)

    def _add_row(self, element: Element) -> None:
        sheet, row = self._sheet, _attributes(element)
        numbers = range(self._row, self._row + _repeats(row, "number-rows-repeated"))
        self._row, column = numbers.stop, 0
        texts: list[str] = []
        has_usual_style = "default-cell-style-name" in row
        for cell in element:
            own = _attributes(cell)
            # Most cells are one plain text, and a large sheet has millions.
            is_simple = len(cell) == 1 and not len(cell[0]) and column == len(texts)
            is_unstyled = not has_usual_style and column not in self._styled_columns
            if is_simple and is_unstyled and own == _PLAIN_TEXT and (text := cell[0].text):
                texts.append(text)
                column += 1
                continue
            left, column = column, column + _repeats(own, "number-columns-repeated")
            paragraphs = [child for child in cell if _local(child.tag) == "p"]
            text = "\n".join("".join(_words(paragraph)) for paragraph in paragraphs)
            if not (text or "value-type" in own or "formula" in own):
                continue
            sheet.reach(numbers.stop - 1, column - 1)
            usual = row.get("default-cell-style-name") or "".join(
                self._column_styles[left : left + 1]
            )
            style = self._style(own.get("style-name") or usual, paragraphs)
            is_fault = own.get("value-type") == "error" or not (paragraphs or "value-type" in own)
            if not text or (not text.strip("#") and own.get("value-type", "string") != "string"):
                # The cell's value is hidden, by its format or by a narrow column.
                text = next((own[key] for key in own if key.endswith("value")), "")
                style = style._replace(code=";;;")
            if (span := int(own.get("number-rows-spanned", 1))) > 1:
                sheet.merged.append((numbers.start, numbers.start + span - 1, left))
            texts += [""] * (left - len(texts)) + [text] * (column - left)
            if is_fault:
                sheet.faults |= dict.fromkeys(product(numbers, range(left, column)), text)
            if style != PLAIN:
                sheet.styles |= dict.fromkeys(product(numbers, range(left, column)), style)
        if texts:
            sheet.reach(numbers.stop - 1, len(texts) - 1)
            sheet.rows += [[]] * (numbers.start - 1 - len(sheet.rows)) + [texts] * len(numbers)

    def _style(self, name: str, paragraphs: list[Element]) -> Style:
        style = self._styles.get(name, PLAIN)
        for span in (
            inner for paragraph in paragraphs if len(paragraph) for inner in paragraph.iter()
        ):
            if self._styles.get(_attributes(span).get("style-name", ""), PLAIN).marked:
                return style._replace(marked=True)
        return style


def _repeats(attributes: dict[str, str], key: str) -> int:
    if (count := int(attributes.get(key, 1))) < 1:
        raise ValueError("its cells would be lost, or put in the place of others")
    return count


def _words(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if (tag := _local(child.tag)) == "s":
            yield " " * min(int(_attributes(child).get("c", 1)), _MOST_SPACES)
        elif tag in _SPACES:
            yield _SPACES[tag]
        elif tag != "annotation":
            yield from _words(child)
        yield child.tail or ""


def _attributes(element: Element) -> dict[str, str]:
    """An element's attributes, without their namespaces. LibreOffice's own come last, and win."""
    return _without_namespaces(tuple(element.items()))


@lru_cache(maxsize=1024)
def _without_namespaces(pairs: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {_local(key): value for key, value in pairs}


@lru_cache(maxsize=256)
def _local(name: str) -> str:
    return name.rpartition("}")[2]
