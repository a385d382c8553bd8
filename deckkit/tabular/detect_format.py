"""Which kind of file this is. Its content decides, since names are often wrong."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, NoReturn

from deckkit.core.files import text_from
from deckkit.core.problems import Source, quoted
from deckkit.deck.mojibake import garbled_file
from deckkit.tabular.delimited import read_delimited
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.parsed_data import parse_data

_ARCHIVES = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}
_OTHER_TEXTS = {
    r"(?i)\A\s*<(\?xml|!doctype|html|table|meta)\b": "a web page or XML file",
    r'\A\s*\{[^\[]*"doc_id"': "a shortcut to a Google document",
    r"\x00": "not plain text (it holds NUL characters)",
}
_DECK_KEYS = (r"(?m)^game: +\w", r"(?m)^cards:")
_FENCED = re.compile(r"```\w*(\r?\n.*)```", re.DOTALL)
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\s,;|]{0,20}")
SAVE_AS = "save or export it as .xlsx or .csv, or paste its words into a plain text file"


class SheetPolicy(NamedTuple):
    """What decides, where no option does, whether a workbook's sheets are sets."""

    takes_all: bool
    """Whether several sheets of cards are sets, and not a choice that the user must make."""
    is_a_set: Callable[[str], object]
    """Whether the deck has a set of this name already."""


def read_cells(
    grid: CellGrid,
    content: bytes,
    language: str,
    is_heading: Callable[[str], bool],
    read_data: Callable[[object], None],
    policy: SheetPolicy,
) -> list[CellGrid]:
    """Fill the grid from a file of any kind. `read_data` does so from the value of JSON or YAML.

    If a workbook has several sheets that are sets, each is returned as a grid instead.
    """
    if content.startswith(_ARCHIVES):
        from deckkit.tabular.workbooks import read_workbook

        sheets = read_workbook(grid, content, grid.options.sheet, policy)
        _note_sheet(grid)
        return sheets
    text = (
        _rich_text(grid, content)
        if content.startswith(b"{\\rtf")
        else _text(grid, content, language)
    )
    if not grid.options.as_typed and (fenced := _FENCED.fullmatch(text.strip())):
        grid.note("left out", "the ``` above and below", "--as-typed")
        text = fenced[1]
    if (data := parse_data(grid, text)) is not None:
        read_data(data)
    elif grid.options.sheet is not None:
        message = "this is a text file, so it has no sheets"
        grid.refuse(grid.at().error("which-sheet", message, "leave out --sheet"))
    else:
        read_delimited(grid, text, is_heading)
    return []


def _note_sheet(grid: CellGrid) -> None:
    if grid.sheet:
        grid.reading.sheet = grid.sheet
        others = ", ".join(map(quoted, grid.other_sheets))
        said = f"{quoted(grid.sheet)}, and not {others}" if others else quoted(grid.sheet)
        grid.note("sheet", said, "--sheet" if others else "")


def _rich_text(grid: CellGrid, content: bytes) -> str:
    from deckkit.tabular.rich_text import rtf_text

    grid.note("format", "rich text (RTF), without its styles")
    try:
        return rtf_text(content)
    except ValueError as error:
        grid.refuse(grid.at().error("not-a-list", str(error), SAVE_AS))


def _text(grid: CellGrid, content: bytes, language: str) -> str:
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, content):
            _refuse_kind(grid, kind)
    given = grid.options.encoding or ""
    text, encoding, _ = text_from(content, grid.source.name, language or "en", given)
    start = text[:20_000]
    for pattern, kind in _OTHER_TEXTS.items():
        if re.search(pattern, start):
            _refuse_kind(grid, kind)
    if all(re.search(key, start) for key in _DECK_KEYS):
        hint = "it needs no import; to get a spreadsheet of it, use deckkit export --to xlsx"
        grid.refuse(grid.at().error("not-a-list", "this file is already a deck", hint))
    _note_encoding(grid, text, encoding, is_known=bool(given or language))
    return text


def _note_encoding(grid: CellGrid, text: str, encoding: str, is_known: bool) -> None:
    grid.reading.encoding = encoding
    said = re.sub(r"^CP(?=125)", "Windows-", encoding.upper())
    word = None if text.isascii() else _ACCENTED_WORD.search(text)
    if word:
        said += f", as in {quoted(word[0])}"
    grid.note("encoding", said, "" if grid.options.encoding else "--encoding")
    if not word or encoding.startswith("utf") or grid.options.encoding:
        return
    hint = "if those letters are wrong, add --language or --encoding, as in: --encoding cp1250"
    for problem in garbled_file(Source(grid.source.name, text.split("\n"), encoding)):
        grid.refuse(replace(problem, hint=f"{problem.hint};\nor add --language or --encoding"))
    if not is_known:
        place = grid.at(text.count("\n", 0, word.start()) + 1)
        message = f"this file is not UTF-8, and is taken for {said}"
        grid.report(place.warning("guessed-encoding", message, hint))


def _refuse_kind(grid: CellGrid, kind: str) -> NoReturn:
    message = f"this is {kind}, which deckkit cannot import"
    grid.refuse(grid.at().error("not-a-list", message, SAVE_AS))
