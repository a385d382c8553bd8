"""What the indents of a YAML file's lines show of its structure, even where it will not parse."""

import re

_ENTRY = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>[\w-]+ *:(?:[ \t]+|$))?(?P<value>.*)")
_COMMENT = re.compile(r"[ \t]+#[ \t].*$|[ \t]+$")


def split_entry(line: str) -> tuple[str, str, str]:
    """A line's indent and key, its value, and its comment."""
    match = _ENTRY.fullmatch(line)
    assert match
    start = match.start("value")
    comment = _COMMENT.search(line, start)
    end = comment.start() if comment else len(line)
    return line[:start], line[start:end], line[end:]


def runs_on(lines: list[str], number: int) -> bool:
    """Whether a line's value goes on below, or may: the next line is further in than its key."""
    start, value, _ = split_entry(lines[number])
    below = (line for line in lines[number + 1 : number + 60] if is_content(line))
    depth = column_of_key(lines[number])
    if not start.rstrip().endswith(":"):
        depth = len(indent_of(lines[number]))
    return bool(value) and len(indent_of(next(below, ""))) > depth


def in_block_text(lines: list[str], number: int) -> bool:
    """Whether a line is under `key: |` or `key: >`, where anything at all is text."""
    depth = len(indent_of(lines[number]))
    outer = (lines[n] for n in content_above(lines, number) if len(indent_of(lines[n])) < depth)
    for line in outer:
        if re.search(r"[:-] +[|>][-+0-9]* *(#.*)?$", line) and len(indent_of(line)) < depth:
            return True
        depth = min(depth, len(indent_of(line)))
    return False


def content_above(lines: list[str], number: int) -> list[int]:
    """The nearest lines above that are neither blank nor comments, nearest first."""
    above = range(number - 1, max(number - 60, -1), -1)
    return [n for n in above if is_content(lines[n])]


def is_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def column_of_key(line: str) -> int:
    return len(line) - len(re.sub(r"^ *(?:- +)*", "", line))


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def follows_bare_key(lines: list[str], number: int) -> bool:
    above = content_above(lines, number)
    start, value, _ = split_entry(lines[above[0]] if above else "")
    return start.rstrip().endswith(":") and not value


def expected_indent(lines: list[str], number: int) -> int:
    above = [lines[n] for n in content_above(lines, number)]
    if not above:
        return 0
    key_column = column_of_key(above[0])
    if follows_bare_key(lines, number):
        return key_column + 2
    if lines[number].lstrip().startswith("-"):
        dashes = (line for line in above if line.lstrip().startswith("-"))
        return len(indent_of(next(dashes, "  ")))
    return key_column


def open_levels(lines: list[str], number: int) -> set[int]:
    """Each indent at which a line would go on with a list or table that is open above it."""
    is_item = lines[number].lstrip().startswith("-")
    levels: set[int] = set()
    outer = 1 << 30
    for line in (lines[n] for n in content_above(lines, number)):
        indent, has_dash = len(indent_of(line)), line.lstrip().startswith("- ")
        if not is_item and column_of_key(line) <= outer:
            levels.add(column_of_key(line))
        elif is_item and has_dash and indent <= outer:
            levels.add(indent)
        outer = min(outer, indent)
    return levels
