"""Markdown to a tree, with page and column breaks, and with what was escaped still known.

In the tree's texts, punctuation that was escaped is hidden: another character stands for it, so
that no pattern takes it for markup. `revealed` gives the text as it is to be printed.
"""

import re
import threading
from collections.abc import Sequence
from string import punctuation
from typing import Any, NamedTuple

_BREAK = re.compile(
    r"[\\<{\[][<{\[ ]*(?:(?P<page>page[ _-]?break|new[ _-]?page|clearpage)"
    r"|col(?:umn)?[ _-]?break|new[ _-]?column)[>{}\]/ ]*"
    r"|\\(?:(?P<short>page)|column)"
    r"|<div style=.(?P<css>page-break-(?:after|before): *always);? *.> *</div>",
    re.IGNORECASE,
)
# Unicode keeps these 32 characters for a program's own use, and ASCII has 32 punctuation marks.
_HIDDEN = {mark: chr(0xFDD0 + index) for index, mark in enumerate(punctuation)}
_REVEALED = {ord(hidden): mark for mark, hidden in _HIDDEN.items()}
DEEPEST_LIST = 30
# A list and its item are a level each.
_MOST_LEVELS = 2 * DEEPEST_LIST + 4
# The parser's link encoder fills a shared table on first use, and is not thread-safe.
_PARSING = threading.Lock()


class ParsedMarkdown(NamedTuple):
    tree: Any
    definitions: dict[str, int]
    """The index of the line of each `[name]: address`. They are not in the tree."""
    too_deep: int | None
    """The index of the first line that is nested so deeply that the parser may drop the rest."""


def parse(lines: Sequence[str]) -> ParsedMarkdown:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    # With HTML off, `<insert name>` is text like any other.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _MOST_LEVELS}).enable("table")
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "break", _read_break, {"alt": interrupts})
    parser.core.ruler.before("text_join", "hide_escapes", _hide_escapes)
    found: dict[str, Any] = {}
    with _PARSING:
        tokens = parser.parse("\n".join(lines), found)
    definitions = {name: each["map"][0] for name, each in found.get("references", {}).items()}
    too_deep = (each.map[0] for each in tokens if each.map and each.level > 2 * DEEPEST_LIST + 1)
    return ParsedMarkdown(SyntaxTreeNode(tokens), definitions, next(too_deep, None))


def break_kind(line: str) -> str:
    """page or column, if the line is one of the ways to write that break; otherwise empty."""
    if not (match := _BREAK.fullmatch(line.strip())):
        return ""
    return "page" if match.lastgroup else "column"


def revealed(text: str, but: str = "") -> str:
    """A text with its escaped punctuation restored, apart from the marks in `but`."""
    return text.translate({code: mark for code, mark in _REVEALED.items() if mark not in but})


def _read_break(state: Any, line: int, last: int, only_asking: bool) -> bool:
    kind = break_kind(state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]])
    if kind and not only_asking:
        token = state.push("break", "", 0)
        token.info, token.map = kind, [line, line + 1]
        state.line = line + 1
    return bool(kind)


def _hide_escapes(state: Any) -> None:
    tokens = list(state.tokens)
    while tokens:
        token = tokens.pop()
        tokens += token.children or ()
        if token.type == "text_special":
            token.content = _HIDDEN.get(token.content, token.content)
            token.type = "text"
