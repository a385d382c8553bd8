"""CSV, TSV and plain lists.

A comma is a separator only when headings or the shape of the rows say so. Otherwise each line is
one text, whatever it holds.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice

from deckkit.tabular.grid import HEADING_ROWS, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, CellGrid
from deckkit.tabular.pairs import split_pairs
from deckkit.tabular.reading import PAIR_MARKS, SEPARATORS

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 200_000
_FEWEST_ON_ONE_LINE = 5
_CLEAR_MAJORITY = 0.75
_QUOTED = r'"((?:[^"]++|"")*+)"'
_QUOTED_CELL = re.compile(rf"(?<![^\n\t;,| ]){_QUOTED}(?= *+(?:[\n\t;,|]|$))")
_THOUSANDS = re.compile(r"(?<=\d),\d{3}\b")
_LIST_LINE = re.compile(rf"\n*+(?: *+{_QUOTED}[ \t,;]*+$|[^\n]*+)", re.MULTILINE)
# Word puts a tab after each bullet or number.
_WORD_ITEM = re.compile(r"^\s?(?:[^\w\s]|\w{1,4}[.)])\t[^\t\n]*$", re.MULTILINE)
_LAST_ROW = 1_048_576
_RULED_LINE = re.compile(r"[-:| ]+")


def read_delimited(grid: CellGrid, text: str, known: Callable[[str], bool]) -> None:
    """`known` says whether a word is a heading, which helps to find the separator."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").lstrip("\ufeff")
    if text.count("\n") > 2 * _LAST_ROW:
        grid.over_limit(MOST_ROWS, f"{MOST_ROWS:,} rows")
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    if (given := grid.options.separator) is not None:
        separator = SEPARATORS.get(given, given)
    else:
        separator = _separator(text, declared[1] if declared else _SEPARATORS, known)
    grid.reading.separator = separator
    name = next((name for name, mark in SEPARATORS.items() if mark == separator), separator)
    said = name if separator else "none: each line is one text"
    grid.note("separator", said, "--separator" if given is None else "")
    if not separator or separator in PAIR_MARKS:
        _read_list(grid, text)
        if separator and grid.rows:
            split_pairs(grid, separator)
        return
    if text.count(separator) > 4 * MOST_CELLS:
        grid.over_limit(1, f"{MOST_CELLS:,} cells")
    for number, fields in enumerate(_records(text, separator), 1):
        if len(fields) > MOST_ROWS:
            grid.over_limit(number, f"{MOST_COLUMNS:,} columns")
        if fields and not (separator == "|" and _RULED_LINE.fullmatch("".join(fields))):
            grid.add(number, fields)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    stream = StringIO(text, newline="\n")
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    while True:
        start = stream.tell()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            stream.seek(start)
            yield _as_typed(stream.readline().rstrip("\n"), separator)


def _as_typed(line: str, separator: str) -> list[str]:
    """A line with stray quote marks, as in `"Big" things,red`. They are part of the text."""
    end = re.escape(separator)
    fields = re.finditer(f" *+{_QUOTED} *+{end}|([^{end}]*+){end}", line + separator)
    return [field[2] if field[1] is None else field[1].replace('""', '"') for field in fields]


def _separator(text: str, candidates: str, known: Callable[[str], bool]) -> str:
    """The mark between a table's columns, or "" if the text is a plain list."""
    sample = text.lstrip("\n")[:_SAMPLE_CHARACTERS]
    if marks := [mark for mark in candidates if _is_quoted_table(sample, mark)]:
        return marks[0]
    # What a quoted cell holds is no evidence, and Sniffer can take minutes over a run of quotes.
    sample = _QUOTED_CELL.sub(lambda cell: re.sub(r"[\n\t;,|]", "_", cell[1]), sample)
    sample = re.sub("[\"']", "", sample)
    lines = [line for line in sample.split("\n") if line.strip(candidates + " ")][:_SAMPLE_ROWS]
    marks = [mark for mark in candidates if _may_separate(mark, lines, known)]
    sniffer = csv.Sniffer()
    sniffer.preferred = marks
    try:
        return sniffer.sniff("\n".join(lines), "".join(marks)).delimiter
    except csv.Error:
        # Sniffer wants rows of one length, which a title or a short row spoils.
        return min(marks, key=lambda mark: sum(mark not in line for line in lines), default="")


def _is_quoted_table(sample: str, mark: str) -> bool:
    """Whether a text is as RFC 4180 has it: rows of one length, with a cell that needed quotes."""
    if f'{mark}"' not in sample and f'"{mark}' not in sample:
        return False
    try:
        rows = list(islice(csv.reader(StringIO(sample), delimiter=mark, strict=True), HEADING_ROWS))
    except csv.Error:
        return False
    rows = [row for row in rows if row]
    is_wide = any(len(row) - row.count("") > 1 for row in rows)
    return len(rows) > 1 and is_wide and len(set(map(len, rows))) == 1


def _may_separate(mark: str, lines: list[str], known: Callable[[str], bool]) -> bool:
    """Whether `mark` is more than a list's punctuation. Sniffer would split `Paris, France`."""
    sample = "\n".join(lines)
    filled = (list(filter(None, map(str.strip, line.split(mark)))) for line in lines)
    rows = [row[:MOST_COLUMNS] for row in filled if len(row) > 1]
    if not rows or mark == "\t":
        return bool(rows) and len(_WORD_ITEM.findall(sample)) * 2 <= len(lines)
    is_spaced = sample.count(f"{mark} ") * 2 > sample.count(mark)
    share = len(rows) / len(lines)
    for row in rows[:HEADING_ROWS]:
        names = sum(map(known, row))
        # "Red, green, blue" is a good text, so it takes two of these signs to make it headings.
        signs = [names == len(row), share > 0.5, not is_spaced]
        if (names and sum(signs) >= 2) or (names > 1 and share >= _CLEAR_MAJORITY):
            return True
    if len(lines) == 1:
        return len(rows[0]) >= _FEWEST_ON_ONE_LINE
    if is_spaced and mark != "|":
        # Prose puts a space after a comma, so it takes a column of colours or counts to be sure.
        ends = sum(known(row[-1]) or (row[-1].isdecimal() and len(row[-1]) < 3) for row in rows)
        return ends >= _CLEAR_MAJORITY * len(lines)
    alike = max(Counter(line.count(mark) for line in lines if mark in line).values())
    return alike >= _CLEAR_MAJORITY * len(lines) and mark in _THOUSANDS.sub("", sample)


def _read_list(grid: CellGrid, text: str) -> None:
    if grid.options.as_typed:
        for number, line in enumerate(text.split("\n"), 1):
            grid.add(number, [line])
        return
    sample = [line.strip() for line in text[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    trailing = sum(line.endswith((",", ";")) for line in sample) * 2 >= len(sample)
    leading = all(line.startswith((",", ";")) for line in sample[1:]) and len(sample) > 1
    mostly_quoted = sum(line.startswith('"') for line in sample) * 2 > len(sample)
    is_csv = mostly_quoted or grid.source.name.lower().endswith((".csv", ".tsv"))
    number = 1
    for match in _LIST_LINE.finditer(text):
        typed, inside = match[0].lstrip("\n"), match[1]
        number += len(match[0]) - len(typed)
        line = typed.lstrip(",;") if leading else typed
        if leading and (shifted := _LIST_LINE.fullmatch(line)):
            inside = shifted[1]
        if inside is not None and (is_csv or re.search('[,;"\n]', inside)):
            line = inside.replace('""', '"')
            if "\n" in line.strip():
                message = f"quote marks join {line.count(chr(10)) + 1} lines as one text"
                hint = "if they are separate texts, remove the first quote mark, or add --as-typed"
                message += f" in {grid.name(number)}"
                grid.report(grid.at(number).warning("doubtful-cell", message, hint))
        elif trailing or not line.strip(",; \t"):
            line = line.rstrip(",; \t")
        if line and line != typed:
            grid.changed(
                "quote marks or commas at the ends were dropped", typed.strip(), line.strip()
            )
        grid.add(number, [line])
