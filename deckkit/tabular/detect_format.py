"""Which kind of file this is. Its content decides, since names are often wrong."""

import re
from collections.abc import Callable
from pathlib import Path

from deckkit.core.files import read_bytes, read_text
from deckkit.core.problems import Source
from deckkit.deck.mojibake import garbled_file
from deckkit.tabular.delimited import read_delimited
from deckkit.tabular.grid import CellGrid
from deckkit.tabular.json_lists import read_json

_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
    rb"\{\\rtf": "a rich text (RTF) document",
}
_OTHER_TEXTS = {
    r"(?i)\A\s*<(\?xml|!doctype|html|table|meta)\b": "a web page or XML file",
    r'\A\s*\{[^\[]*"doc_id"': "a shortcut to a Google document",
    r"\x00": "not plain text (it holds NUL characters)",
}
_DECK_KEYS = (r"(?m)^game: +\w", r"(?m)^cards:")
SAVE_AS = "save or export it as .xlsx or .csv, or paste its words into a plain text file"


def read_grid(
    path: Path,
    language: str,
    sheet: str | None,
    known: Callable[[str], bool],
    game_keys: tuple[str, ...],
) -> CellGrid:
    """`known` says whether a word is a heading, which helps to find the separator."""
    grid = CellGrid(Source(str(path)), game_keys)
    if path.suffix.lower() == ".numbers" and path.is_dir():
        _refuse_kind(grid, "an Apple Numbers document")
    content = read_bytes(path)
    if content.startswith(_WORKBOOKS):
        from deckkit.tabular.workbooks import read_workbook

        read_workbook(grid, content, sheet)
    else:
        for start, kind in _OTHER_FILES.items():
            if re.match(start, content):
                _refuse_kind(grid, kind)
        decoded = read_text(path, language=language or "en")
        for problem in garbled_file(Source(str(path), decoded.text.split("\n"), decoded.encoding)):
            grid.refuse(problem)
        _read_text(grid, decoded.text, path, sheet, known)
    if not grid.rows:
        hint = "put a text on each row, and save the file"
        grid.refuse(grid.at().error("no-cards", "there is nothing in this file", hint))
    return grid


def _read_text(
    grid: CellGrid, text: str, path: Path, sheet: str | None, known: Callable[[str], bool]
) -> None:
    start = text[:20_000]
    for pattern, kind in _OTHER_TEXTS.items():
        if re.search(pattern, start):
            _refuse_kind(grid, kind)
    if all(re.search(key, start) for key in _DECK_KEYS):
        hint = "it needs no import; to get a spreadsheet of it, use deckkit export --to xlsx"
        grid.refuse(grid.at().error("not-a-list", "this file is already a deck", hint))
    suffix = path.suffix.lower()
    if read_json(grid, text, sheet, named_json=suffix == ".json"):
        return
    if sheet is not None:
        message = "this is a text file, so it has no sheets"
        grid.refuse(grid.at().error("which-sheet", message, "leave out --sheet"))
    read_delimited(grid, text, known, named_table=suffix in (".csv", ".tsv"))


def _refuse_kind(grid: CellGrid, kind: str) -> None:
    message = f"this is {kind}, which deckkit cannot import"
    grid.refuse(grid.at().error("not-a-list", message, SAVE_AS))
