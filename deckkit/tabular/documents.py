"""Lists and tables that were typed in a word processor, and saved as .docx."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from deckkit.core.problems import counted, listed
from deckkit.tabular.grid import MOST_COLUMNS, CellDoubt, CellGrid, Row

MARKED = CellDoubt(
    False,
    "has text that is struck out, raised or lowered, and is imported as ordinary text",
    "delete what is struck out, and type characters such as ² and ₂ themselves",
)
MOST_TAGS = 2_000_000
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = [_W + name for name in ("t", "tab", "ptab", "br", "cr", "noBreakHyphen")]
_MARKS = [_W + name for name in ("strike", "dstrike", "vertAlign")]
_HEADINGS = "w:p[w:pPr/w:pStyle[starts-with(@w:val, 'Heading') or contains(@w:val, 'itle')]]"
_UNREAD = {
    # Deleted text, tab stops and a tracked change's former style need no warning.
    **dict.fromkeys((".//w:del[*]", ".//w:moveFrom[*]", ".//w:tabs", ".//w:rPrChange"), ""),
    ".//w:rt": "phonetic guides",
    ".//w:txbxContent[.//w:t]": "text boxes",
    ".//w:footnoteReference": "footnotes",
    ".//w:endnoteReference": "endnotes",
    ".//w:commentReference": "comments",
    ".//m:oMath": "equations",
    ".//w:sym": "characters from symbol fonts",
    ".//w:altChunk": "embedded documents",
    ".//w:r[w:t][w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]]": "hidden text",
}


def read_document_file(grid: CellGrid, content: bytes, wanted: str | None = None) -> None:
    """A .docx file's paragraphs and table. `wanted` is the number of one of several tables."""
    document = _open(grid, content)
    body = document.element.body
    unread = _drop_unread(document)
    blocks = list(_children(body, "p", "tbl"))
    tables = [b for b in blocks if b.tag == _W + "tbl" and _text(b).strip()]
    choices = {str(number): table for number, table in enumerate(tables, 1)}
    grid.note_sheets(choices)
    if len(tables) > 1 if wanted is None else wanted.strip() not in choices:
        message = f"this document has {counted(len(tables), 'table')}"
        hint = "pick one by its number, as in: --sheet 1" if tables else "leave out --sheet"
        grid.refuse(grid.at().error("which-sheet", message, hint))
    if wanted and len(tables) > 1:
        if any(block.tag == _W + "p" and _text(block).strip() for block in blocks):
            unread.append("paragraphs outside the table")
        blocks = [choices[wanted.strip()]]
    if unread:
        message = f"these parts of the document are not read: {listed(unread, 'and')}"
        hint = "if they hold cards, type those with the others"
        grid.report(grid.at().warning("text-skipped", message, hint))
    grid.unit = "row" if tables else "paragraph"
    headings = set() if grid.options.as_typed else set(body.xpath(_HEADINGS))
    if len(headings) * 2 > len(blocks):
        headings.clear()
    number = 0
    for block in blocks:
        if block.tag == _W + "tbl":
            for row in _children(block, "tr"):
                number += 1
                _read_row(grid, number, row)
        elif (text := _text(block)).strip():
            number += 1
            if block in headings:
                grid.set_aside(Row(number, [text.strip()]), "a title")
                continue
            grid.add(number, [text])
            if _is_marked(block):
                grid.doubts[number, 0] = MARKED


def count_tags(archive: ZipFile) -> int:
    """How many XML tags a document has, found far sooner than by parsing it."""
    parts = (name for name in archive.namelist() if name.endswith((".xml", ".rels")))
    return sum(archive.read(name).count(b"<") for name in parts)


def _open(grid: CellGrid, content: bytes) -> Any:
    import docx

    try:
        # The whole document is held as a tree, which takes far more room than its text.
        if count_tags(ZipFile(BytesIO(content))) > MOST_TAGS:
            message = f"this document is over the limit of {MOST_TAGS:,} XML tags"
            grid.refuse(grid.at().error("over-limit", message, "split it into smaller files"))
        document = docx.Document(BytesIO(content))
        if document.element.body is not None:
            return document
    except (AttributeError, LookupError, SyntaxError, TypeError, ValueError):
        pass
    message = "this Word document is damaged, or is not an ordinary .docx file"
    hint = "open it in your word processor, and save it again as .docx"
    grid.refuse(grid.at().error("not-a-list", message, hint))


def _drop_unread(document: Any) -> list[str]:
    """Takes out of a document what is no part of its lines, and names any of it that is text."""
    body, unread = document.element.body, []
    for path, name in _UNREAD.items():
        if (found := body.xpath(path)) and name:
            unread.append(name)
        for element in found:
            element.getparent().remove(element)
    for link in document.part.rels.values():
        if (
            link.reltype.endswith(("/header", "/footer"))
            and _text(link.target_part.element).strip()
        ):
            unread.append("headers or footers")
            break
    # Deleting the end of a paragraph joins it to the next.
    for paragraph in body.xpath(".//w:p[w:pPr/w:rPr/w:del]"):
        if (following := paragraph.getnext()) is not None and following.tag == paragraph.tag:
            following.insert(0, paragraph)
            paragraph.tag = _W + "smartTag"
    return unread


def _children(parent: Any, *names: str) -> Iterator[Any]:
    """An element's children of these kinds, including those wrapped in a content control."""
    for child in parent.iterchildren(*(_W + n for n in (*names, "sdt", "sdtContent", "customXml"))):
        if child.tag.removeprefix(_W) in names:
            yield child
        else:
            yield from _children(child, *names)


def _read_row(grid: CellGrid, number: int, row: Any) -> None:
    cells = [""] * _columns(row.find(f"{_W}trPr/{_W}gridBefore"), 0)
    for cell in _children(row, "tc"):
        column, merge = len(cells), cell.find(f"{_W}tcPr/{_W}vMerge")
        if _is_marked(cell):
            grid.doubts[number, column] = MARKED
        if merge is not None and merge.get(_W + "val") == "restart":
            grid.merged.append((number, number, column))
        elif merge is not None:
            for index in range(len(grid.merged) - 1, -1, -1):
                if grid.merged[index][2] == column:
                    grid.merged[index] = (grid.merged[index][0], number, column)
                    break
        cells += [_text(cell)] + [""] * (_columns(cell.find(f"{_W}tcPr/{_W}gridSpan"), 1) - 1)
        if len(cells) > MOST_COLUMNS:
            grid.over_limit(number, f"{MOST_COLUMNS:,} columns")
    grid.add(number, cells)


def _columns(setting: Any, usual: int) -> int:
    """How many columns a setting of a row or cell counts."""
    written = None if setting is None else setting.get(_W + "val")
    return usual if written is None else min(int(written), MOST_COLUMNS)


def _text(element: Any) -> str:
    parts = element.iter(_W + "p", *_CHARACTERS)
    return "".join("\n" if part.tag == _W + "p" else str(part) for part in parts)


def _is_marked(element: Any) -> bool:
    return any(m.get(_W + "val") not in ("0", "false", "baseline") for m in element.iter(*_MARKS))
