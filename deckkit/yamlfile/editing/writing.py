"""New values in open entries, in the style of what is around them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from deckkit.core.limits import DEEPEST, MOST_CARDS
from deckkit.yamlfile import slips
from deckkit.yamlfile.editing import spacing
from deckkit.yamlfile.editing.edits import CannotEdit
from deckkit.yamlfile.editing.tree import BLANK, BREAKS, LINE_BREAK, YamlEntry, first_line
from deckkit.yamlfile.nodes import plain_key
from deckkit.yamlfile.size import TOO_DEEP, TOO_LONG_A_LIST
from deckkit.yamlfile.writer import YamlWriter

_WHOLE_NUMBER = re.compile("0|-?[1-9][0-9]*")
_COMMENT = re.compile(f"[ \t]*#[^{BREAKS}]*")
_COMMENT_OR_ANCHOR = re.compile(f"(#[^{BREAKS}]*)|[ \t]*(?:&[\\w-]+|!\\S*)")
_LONGEST_LIST_ON_A_LINE = 60


class Bare(str):
    """A number, or yes or no, which is written without quotes."""


class Quoted(str):
    """A text that is written in quotes, even if it is a whole number."""


def as_data(value: object, depth: int = 0) -> Any:
    """What the reader will make of `value`."""
    if depth > DEEPEST:
        raise CannotEdit(TOO_DEEP)
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return Bare(("yes" if value else "no") if isinstance(value, bool) else value)
    if isinstance(value, Mapping):
        return {str(key): as_data(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_data(item, depth + 1) for item in value]
    raise CannotEdit(f"{value!r} cannot be written", "give a text, number, list or mapping")


def drop_anchor(entry: YamlEntry) -> None:
    entry.space = _COMMENT_OR_ANCHOR.sub(lambda found: found[1] or "", entry.space)
    entry.anchor = None


def seems_cut_short(text: str, tail: str) -> bool:
    """Whether the reader would take the comment after an unquoted text for a part of it."""
    comment = first_line(tail)[0].strip(BLANK)
    return bool(comment) and bool(
        not (tail[0] in " \t" and comment.startswith("# "))
        or slips.ONLY_A_NUMBER.match(comment)
        or slips.ENDS_MID_PHRASE.search(text)
    )


class EntryWriter:
    def __init__(self, root: YamlEntry, newline: str, ascii_only: bool) -> None:
        self.root = root
        self.newline = newline
        self.writer = YamlWriter(ascii_only)
        self.steps: dict[type, int] = {}

    def add(
        self,
        parent: YamlEntry,
        index: int,
        key: str | None,
        data: Any,
        like: YamlEntry | None = None,
    ) -> None:
        """Add an entry in the style of `like`, or else of its neighbour."""
        if len(parent.entries) == MOST_CARDS:
            raise CannotEdit(TOO_LONG_A_LIST, "split it into smaller decks")
        entry = YamlEntry(is_open=True, tail="" if parent.is_flow else self.newline)
        between = ""
        if parent.entries:
            between = spacing.separator(parent, index, self.newline)
            # The settings at the top of a file are too unlike each other to be a guide.
            if not like and (key is None or parent.head or parent.is_flow):
                like = parent.entries[max(index - 1, 0)]
        if key is not None:
            self.set_key(parent, entry, key)
        elif not parent.is_flow:
            entry.head = "-"
            entry.space = like.space if like and not like.space.strip(" ") else ""
        self.set_value(parent, entry, data, like)
        spacing.add(parent, index, entry, between)

    def set_key(self, parent: YamlEntry, entry: YamlEntry, key: str) -> None:
        written = self.writer.key(key)
        if written.startswith("? ") and not parent.is_flow:
            written = written.rstrip() + self.newline + " " * parent.indent
        entry.key, entry.head = key, written + ":"
        if entry.text and not entry.space:
            entry.space = " "

    def set_value(
        self, parent: YamlEntry | None, entry: YamlEntry, data: Any, like: YamlEntry | None = None
    ) -> None:
        """Replace the value, keeping the comments beside it."""
        if entry.key == "<<" and not entry.is_merge and not isinstance(data, str):
            raise CannotEdit("<< cannot be a key", "choose another name")
        old_text, was_block = entry.text, entry.is_block
        if entry.is_block_text:
            _keep_header_comment(entry)
        drop_anchor(entry)
        if was_block:
            self._leave_block(entry)
        if entry.key is not None and not entry.head.endswith(":"):
            entry.head += ":"
        if entry.head and not entry.space:
            entry.space = " "
        entry.alias_of, entry.entries, entry.closing, entry.has_last_comma = None, [], "", False
        if isinstance(data, str):
            entry.data = str(data)
            self._write_text(parent, entry, data, "" if was_block else old_text)
            return
        entry.data, entry.is_flow = type(data)(), True
        entry.indent = parent.indent + 2 if parent else 2
        self.fill(parent, entry, data, like)

    def fill(
        self, parent: YamlEntry | None, entry: YamlEntry, data: Any, like: YamlEntry | None = None
    ) -> None:
        """Put `data` into an empty `[]` or `{}`, which becomes a block if that suits it."""
        if like and not (like.entries and type(like.data) is type(data)):
            like = None
        if data and _suits_block(parent, entry, data, like):
            self._enter_block(parent, entry, like)
        guides = {guide.key: guide for guide in like.entries[:50]} if like else {}
        pairs = data.items() if isinstance(data, dict) else ((None, item) for item in data)
        for index, (key, item) in enumerate(pairs):
            self.add(entry, index, key, item, guides.get(key))
        if data and like and like.is_flow and entry.is_flow and like.closing == " ":
            entry.entries[0].above = entry.closing = " "

    def quote_block_text(self, entry: YamlEntry) -> None:
        _keep_header_comment(entry)
        entry.text = self.writer.quoted(entry.data)

    def show_as_empty(self, entry: YamlEntry) -> None:
        if entry.is_block:
            self._leave_block(entry)
            entry.is_flow = True
        elif "#" not in entry.closing:
            entry.closing = ""
        entry.has_last_comma = False

    def _leave_block(self, entry: YamlEntry) -> None:
        """Make room for a value on the line of the key or dash."""
        below = entry.closing + entry.tail
        entry.closing = ""
        if not entry.head:
            entry.tail = self.newline + below
            return
        comment = _COMMENT.search(entry.space) or LINE_BREAK.search(entry.space)
        cut = comment.start() if comment else len(entry.space)
        entry.tail = (entry.space[cut:] or self.newline) + below
        entry.space = entry.space[:cut].rstrip(BLANK) + " "

    def _enter_block(
        self, parent: YamlEntry | None, entry: YamlEntry, like: YamlEntry | None
    ) -> None:
        entry.is_flow = False
        line_end, below = first_line(entry.tail)
        if not parent:
            entry.indent = 0
            if entry.space and entry.space[-1] not in BREAKS:
                entry.space = entry.space.rstrip(" ") + self.newline
            if not line_end.strip():
                entry.tail = below
            return
        if entry.key is None and not (entry.space + entry.tail).strip():
            entry.space = entry.space if entry.space.endswith(" ") else " "
            if not LINE_BREAK.search(entry.space):
                entry.indent, entry.tail = parent.indent + 1 + len(entry.space), ""
                return
        is_guide = like and like.key == entry.key and like.indent >= parent.indent + 1
        step = self._step(type(entry.data)) if entry.key is not None else 2
        entry.indent = like.indent if like and is_guide else parent.indent + step
        ending = line_end if "#" in line_end else line_end.lstrip(" \t")
        kept = entry.space.rstrip(" \t") if "#" in entry.space else entry.space.rstrip(BLANK)
        entry.space, entry.tail = kept + ending + below, ""

    def _step(self, kind: type) -> int:
        """How far this file indents a list or mapping below its key."""
        if not self.steps:
            for found, step in _steps(self.root):
                self.steps.setdefault(found, step)
            self.steps.setdefault(dict, self.steps.get(list) or 2)
            self.steps.setdefault(list, self.steps[dict])
        return self.steps[kind]

    def _write_text(self, parent: YamlEntry | None, entry: YamlEntry, text: str, old: str) -> None:
        if parent and old.startswith(("|", ">")) and self.writer.suits_block(text):
            margins = (line for line in LINE_BREAK.split(old)[1:] if line.strip(" "))
            line = next(margins, "")
            margin = " " * max(len(line) - len(line.lstrip(" ")), parent.indent + 1)
            line_end, below = first_line(entry.tail)
            comment = line_end.rstrip(BREAKS)
            lines = [margin + line if line else "" for line in text.removesuffix("\n").split("\n")]
            header = "|" if text.endswith("\n") else "|-"
            entry.text = self.newline.join([header + comment, *lines])
            entry.tail = line_end[len(comment) :] + below
            return
        is_bare = isinstance(text, Bare) or _WHOLE_NUMBER.fullmatch(text)
        was_quoted = old.startswith(("'", '"')) and len(old) > 2
        wants_quotes = isinstance(text, Quoted) or (was_quoted and not is_bare)
        if wants_quotes or seems_cut_short(text, entry.before_comma + entry.tail):
            entry.text = self.writer.quoted(text, prefer_single=old.startswith("'"))
        elif is_bare:
            entry.text = str(text)
        else:
            # With no key before it, the reader takes a full-width colon for a mistyped one.
            follows_key = entry.key is not None and not LINE_BREAK.search(entry.space)
            is_strict = not parent or parent.is_flow or ("：" in text and not follows_key)
            entry.text = self.writer.text(text, is_strict)


def _keep_header_comment(block_text: YamlEntry) -> None:
    if comment := _COMMENT.search(first_line(block_text.text)[0]):
        block_text.tail = comment[0] + block_text.tail


def _suits_block(
    parent: YamlEntry | None, entry: YamlEntry, data: Any, like: YamlEntry | None
) -> bool:
    if entry.closing or (parent and parent.is_flow):
        return False
    # A theme's boxes get a line each, so one that holds others cannot be on a single line.
    if parent and plain_key(parent.key or "") == "boxes" and isinstance(data, dict):
        if "boxes" in data or (like and any(each.key == "boxes" for each in like.entries)):
            return "boxes" in data
    elif plain_key(entry.key or "") == "boxes" and isinstance(data, list):
        return True
    if like or not parent:
        return not (like and like.is_flow)
    if isinstance(data, dict):
        return entry.key is not None or plain_key(parent.key or "") != "boxes"
    return (
        plain_key(entry.key or "") == "cards"
        or not all(isinstance(item, str) for item in data)
        or sum(len(item) + 2 for item in data) > _LONGEST_LIST_ON_A_LINE
    )


def _steps(parent: YamlEntry) -> Iterator[tuple[type, int]]:
    for entry in parent.entries[: 50 if isinstance(parent.data, dict) else 3]:
        if entry.is_block:
            if entry.key is not None:
                yield type(entry.data), entry.indent - parent.indent
            yield from _steps(entry)
