"""Text to a tree of entries. The parser finds the values, and what lies between is shared out."""

import re
from typing import Any, NoReturn

import yaml

from deckkit.core.limits import DEEPEST, MOST_CARDS
from deckkit.yamlfile.editing.edits import CannotEdit
from deckkit.yamlfile.editing.tree import YamlEntry
from deckkit.yamlfile.reader import MOST_ALIASED
from deckkit.yamlfile.size import (
    MOST_VALUES,
    TOO_DEEP,
    TOO_LONG_A_LIST,
    TOO_MANY_VALUES,
    first_excess,
)
from deckkit.yamlfile.slips import Loader

_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)
_ODD_BREAK = re.compile("\r(?!\n)|[\x85\u2028\u2029]")
_NOTHING = r"(?:[ \t\r\n]|#.*)*+"
_SKIP = re.compile(_NOTHING)
_COLON = re.compile(_NOTHING + ":")
_COMMA = re.compile(_NOTHING + ",")
_ANCHOR_AND_TAG = re.compile(rf"(?:{_NOTHING}(?:&[\w-]+|!\S*))*")
_COMMENT = re.compile(r"[ \t]*#[^\r\n]*")
_REST_OF_LINE = re.compile(r"[ \t]*(?:#.*)?\r?\n")
_COMMENT_LINE = re.compile(r"( *)#.*\n")
_UP_TO_BLANK_LINE = re.compile(r"(?s:.*)^[ \t]*\r?\n", re.MULTILINE)
_KEEPS_BLANK_LINES = re.compile(r"[|>]\d?\+")


def parsed(text: str, newline: str) -> YamlEntry:
    """The tree of `text`, with `newline` added if its last line has none."""
    try:
        return _Parser(text, newline).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise CannotEdit(f"this file is not valid YAML{where}", "correct that first") from None
    except UnicodeError:
        raise CannotEdit("this text has half of a character", "type it again") from None


class _Parser:
    def __init__(self, text: str, newline: str) -> None:
        # `scanned` has the same offsets as `text`, but every line ends in \n, as for the reader.
        self.text, self.scanned = text, _ODD_BREAK.sub("\n", text)
        if excess := first_excess(self.scanned):
            self.refuse(*excess)
        self.next_event = Loader(self.scanned).get_event
        if text and not self.scanned.endswith("\n"):
            self.text += newline
            self.scanned += _ODD_BREAK.sub("\n", newline)
        self.at = 0
        self.anchors: dict[str, tuple[YamlEntry, int, int]] = {}
        """Each anchor's entry, size and depth."""
        self.size = self.aliased = self.deepest = self.anchor_count = 0

    def document(self) -> YamlEntry:
        root = YamlEntry()
        self.next_event()
        if isinstance(start := self.next_event(), yaml.StreamEndEvent):
            root.space = self.text
            return root
        self.at = start.end_mark.index if start.explicit else 0
        prefix = self.text[: self.at]
        self.value(root, self.next_event(), 1, 0)
        root.space = prefix + root.space
        if not root.text:
            root.space += self.take(self.end_of(_SKIP))
        root.tail = self.text[self.at :]
        self.next_event()
        while isinstance(start := self.next_event(), yaml.DocumentStartEvent):
            if getattr(self.next_event(), "value", None) != "":
                self.refuse(start, "the --- here starts a second document")
            self.next_event()
        return root

    def take(self, end: int) -> str:
        start, self.at = self.at, end
        return self.text[start:end]

    def end_of(self, pattern: re.Pattern[str], start: int | None = None) -> int:
        start = self.at if start is None else start
        return found.end() if (found := pattern.match(self.scanned, start)) else start

    def line_start(self, index: int) -> int:
        return self.scanned.rfind("\n", 0, index) + 1

    def value(self, entry: YamlEntry, event: Any, depth: int, indent: int) -> None:
        kind, start = type(event), event.start_mark.index
        if kind is yaml.AliasEvent:
            return self.alias(entry, event, depth)
        size, deepest, self.deepest = self.size, self.deepest, depth - 1
        self.size += 1
        if self.size > MOST_VALUES:
            self.refuse(event, TOO_MANY_VALUES)
        lead_end = self.at
        if event.anchor or event.tag:
            lead_end = self.end_of(_ANCHOR_AND_TAG, start)
            start = self.end_of(_SKIP, lead_end)
        if kind is yaml.ScalarEvent:
            is_written = event.value or event.style
            entry.space = self.take(start if is_written else lead_end)
            entry.text = self.take(self.end_of_scalar(event)) if is_written else ""
            entry.data = event.value
        else:
            self.collection(entry, event, lead_end, depth, indent)
        if event.anchor:
            entry.anchor, entry.holds_anchor = object(), True
            self.anchor_count += 1
            self.anchors[event.anchor] = entry, self.size - size, self.deepest - depth + 1
        self.deepest = max(deepest, self.deepest)

    def end_of_scalar(self, event: Any) -> int:
        end: int = event.end_mark.index
        if event.style not in ("|", ">"):
            return end
        written = self.scanned[self.at : end]
        if _KEEPS_BLANK_LINES.match(written) or event.value.rstrip("\n").endswith(" "):
            return self.at + len(written.removesuffix("\n").removesuffix("\r"))
        spaces = written[len(written.rstrip(" \r\n")) :]
        return end - len(spaces.lstrip(" "))

    def alias(self, entry: YamlEntry, event: Any, depth: int) -> None:
        if event.anchor not in self.anchors:
            self.refuse(event, "a text cannot start with * unless it is in quotes")
        target, size, height = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            self.refuse(event, f"the * aliases repeat more than {MOST_ALIASED:,} values")
        self.reach(event, depth + height - 1)
        entry.space = self.take(event.start_mark.index)
        entry.text = self.take(event.end_mark.index)
        entry.data, entry.alias_of, entry.holds_alias = target.data, target.anchor, True

    def reach(self, event: Any, depth: int) -> None:
        if depth > DEEPEST:
            self.refuse(event, TOO_DEEP)
        self.deepest = max(self.deepest, depth)

    def collection(
        self, parent: YamlEntry, event: Any, lead_end: int, depth: int, indent: int
    ) -> None:
        self.reach(event, depth)
        parent.data = {} if type(event) is yaml.MappingStartEvent else []
        parent.is_flow = bool(event.flow_style)
        first = self.end_of(_SKIP, lead_end)
        # A single pair in a list, as in [a: b], needs no brackets.
        has_brackets = parent.is_flow and self.scanned[first] in "[{"
        if parent.is_flow:
            parent.indent, start = indent, first
        else:
            line_start = self.line_start(first)
            parent.indent = first - line_start
            if line_start < lead_end:
                start = first
            elif depth > 1:
                start = self.end_of(_REST_OF_LINE, lead_end)
            else:
                header = _UP_TO_BLANK_LINE.match(self.scanned, lead_end, first)
                start = self.end_of(_REST_OF_LINE, lead_end) if lead_end else 0
                start = header.end() if header else start
        parent.space = self.take(start)
        self.at += has_brackets
        anchor_count, aliased = self.anchor_count, self.aliased
        while type(event := self.next_event()) not in _ENDS:
            if len(parent.entries) == MOST_CARDS:
                self.refuse(event, TOO_LONG_A_LIST)
            entry = self.entry(parent, event, depth + 1)
            parent.entries.append(entry)
            if has_brackets:
                self.flow_tail(parent, entry)
            elif not parent.is_flow:
                self.block_tail(parent, entry)
        if has_brackets:
            parent.closing = self.take(event.start_mark.index)
            self.at += 1
        parent.text = self.text[start : self.at]
        parent.holds_anchor = self.anchor_count > anchor_count
        parent.holds_alias = self.aliased > aliased
        parent.gather_data()

    def entry(self, parent: YamlEntry, event: Any, depth: int) -> YamlEntry:
        entry = YamlEntry()
        start = self.end_of(_SKIP)
        entry.above = self.take(start)
        if not parent.is_flow:
            entry.above = entry.above.rstrip(" ")
        if isinstance(parent.data, dict):
            if not hasattr(event, "value"):
                self.refuse(event, "the key here is not a text")
            # An alias of a key cannot be followed, and must not be taken for an earlier value's.
            self.anchors.pop(event.anchor, None)
            self.size += 1
            entry.key = event.value
            entry.head = self.take(self.end_of(_COLON, event.end_mark.index))
            event = self.next_event()
        elif not parent.is_flow:
            entry.head = self.take(start + 1)
        self.value(entry, event, depth, parent.indent + 2)
        return entry

    def flow_tail(self, parent: YamlEntry, entry: YamlEntry) -> None:
        comma = self.take(self.end_of(_COMMA))
        entry.before_comma, parent.has_last_comma = comma[:-1], bool(comma)
        entry.tail = self.take(self.end_of(_COMMENT))

    def block_tail(self, parent: YamlEntry, entry: YamlEntry) -> None:
        end = self.at if entry.is_block else self.end_of(_REST_OF_LINE)
        while (line := _COMMENT_LINE.match(self.scanned, end)) and len(line[1]) > parent.indent:
            end = line.end()
        entry.tail = self.take(end)

    def refuse(self, event: Any, message: str) -> NoReturn:
        raise CannotEdit(f"line {event.start_mark.line + 1}: {message}", "correct that first")
