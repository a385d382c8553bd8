"""Finding the `[` or `{` that is not closed, which the parser notices only lines later."""

import re
from typing import NamedTuple

_CLOSERS = {"[": "]", "{": "}"}
_BEFORE_BRACKET = re.compile(
    r"""(\s*(?:-\s+)*)(?:(?:[\w<-][\w <.-]*|"[^"]*"|'[^']*'):\s+)?(?:&\S+\s+)?(?=[\[{])"""
)
# Brackets, and the quoted texts and comments in which they do not count.
_TOKEN = re.compile(
    r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|^\s*#.*|\s#\s.*|([\[\]{}])"""
)


class BracketFault(NamedTuple):
    """A bracket that lacks its partner, at a line and column that count from 0."""

    line: int
    column: int
    message: str
    hint: str


class _Opener(NamedTuple):
    line: int
    column: int
    bracket: str


def unmatched_bracket(lines: list[str], first: int) -> BracketFault | None:
    """The fault, if any, in a value that starts with a bracket on line `first`."""
    if not (before := _BEFORE_BRACKET.match(lines[first])):
        return None
    opened: list[_Opener] = []
    # Brackets that were open at a line whose indent says that they should have been closed.
    overdue: list[_Opener] = []
    for number in range(first, len(lines)):
        line = lines[number]
        if opened and not overdue and _is_outside(line, lines[opened[-1].line]):
            overdue = list(opened)
        if opened and line.lstrip().startswith("- "):
            break
        for token in _TOKEN.finditer(line, before.end() if number == first else 0):
            if token[1] in _CLOSERS:
                opened.append(_Opener(number, token.start(), token[1]))
            elif token[1] and token[1] != _CLOSERS[opened[-1].bracket]:
                return _never_closed(overdue or opened)
            elif token[1]:
                opened.pop()
                if not opened:
                    return _left_over(line, number, token.end())
    return _never_closed(overdue or opened)


def _is_outside(line: str, opening_line: str) -> bool:
    """Whether a line is too far left to be within a bracket that `opening_line` opens."""
    content = line.lstrip()
    if content[:1] in ("", "#") or opening_line.startswith(("[", "{")):
        return False
    indent = len(line) - len(content)
    if content[0] in "]}":
        return indent < len(opening_line) - len(opening_line.lstrip())
    return indent <= len(opening_line) - len(opening_line.lstrip())


def _never_closed(opened: list[_Opener]) -> BracketFault:
    last = opened[-1]
    closers = "".join(_CLOSERS[o.bracket] for o in reversed(opened[-32:]) if o.line == last.line)
    hint = f"end it with {closers}, or if the {last.bracket} is part of a text, put that in quotes"
    return BracketFault(last.line, last.column, f"the {last.bracket} here is never closed", hint)


def _left_over(line: str, number: int, end: int) -> BracketFault | None:
    if not (extra := re.compile(r"\s*([\]}])[\s\]}]*(?:#.*)?$").match(line, end)):
        return None
    message = f"the {extra[1]} here closes nothing"
    return BracketFault(number, extra.start(1), message, "remove it, or add its opening bracket")
