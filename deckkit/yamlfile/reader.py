"""YAML to nodes, with every scalar kept as the text that was typed.

PyYAML's loaders turn `No` into False and cut `My #1 fan` to `My`, so we build values from its
parser's events. A mistyped line is reported, mended in memory and read again, so that one run
finds every problem.
"""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple, NoReturn

import yaml

from deckkit.core.limits import DEEPEST, LONGEST_TEXT, MOST_CARDS
from deckkit.core.problems import DeckError, Diagnostic, Place, Source, quoted
from deckkit.yamlfile import slips
from deckkit.yamlfile.nodes import Items, Node, Table, copy_of
from deckkit.yamlfile.size import MOST_VALUES, TOO_LONG_A_LIST, TOO_MANY_VALUES, first_excess
from deckkit.yamlfile.slips import Loader, Slip
from deckkit.yamlfile.syntax_errors import explain

MOST_ALIASED = 1_000_000
# No deck comes near these, and they keep a refusal quick.
_MOST_KEYS, _LONGEST_VALUE = 5000, 100_000
# Each syntax error costs another reading of the file.
_MOST_READINGS = 200
_MOST_CHARACTERS_READ = 8_000_000
_HASH_WITHOUT_SPACE = re.compile(r"[ \t]+(#)(?![ \t])")
_SPACED_COMMENT = re.compile(r" (#) +\S")
_ODD_ESCAPE = re.compile(r"\\([NLPfvab_]|[tr][^\W\d])")
_LINE_WITH_A_KEY = re.compile(r"\s*(- +)?[\w-]+: ")


def read_yaml(source: Source, usual_keys: Collection[str] = ()) -> tuple[Node, list[Diagnostic]]:
    """The file's content and its typing slips. Raises DeckError if it cannot be read at all.

    `usual_keys` are words that are known to be keys even where the file has them nowhere else.
    """
    lines = list(source.lines)
    problems: list[Diagnostic] = []
    mended: Counter[int] = Counter()
    length = sum(map(len, lines)) + len(lines)
    found = slips.control_characters(lines)
    is_first_reading = True
    is_layout_guessed = False
    for _ in range(max(3, min(_MOST_READINGS, _MOST_CHARACTERS_READ // length))):
        for slip in found:
            problem = slip.problem(source, usual_keys)
            # A line is lined up with those above it, so it is no surer than they are.
            if slip.code == "indent" and is_layout_guessed:
                problem = problem.mending(None)
            if slip.code in ("indent", "syntax") and problem.mended is None:
                is_layout_guessed = True
            problems.append(problem)
            mended[slip.line] += 1
            if slip.mended is None or mended[slip.line] > 3:
                raise DeckError(problems)
            lines[slip.line] = slip.mended
        if len(found) >= slips.MOST:
            raise DeckError(problems)
        if is_first_reading:
            is_first_reading = False
            if found := slips.pasted(lines):
                continue
        builder = _Builder(source, lines)
        try:
            content = builder.document()
        except yaml.YAMLError as error:
            found = builder.first_unclosed_quote() or explain(error, lines, builder.bracket_line)
        except DeckError as error:
            raise DeckError(problems + error.problems) from None
        else:
            if not (found := builder.first_unclosed_quote() or builder.slips()):
                return content, problems + builder.problems
    raise DeckError(problems + [slip.problem(source).mending(None) for slip in found])


class _Anchored(NamedTuple):
    node: Node
    size: int
    depth: int


class _Builder:
    """One reading of a file."""

    def __init__(self, source: Source, lines: list[str]) -> None:
        self.source = source
        self.lines = lines
        self.text = "\n".join(lines)
        self.next_event = Loader(self.text).get_event
        self.problems: list[Diagnostic] = []
        self.found: dict[int, Slip] = {}
        self.unclosed_quotes: list[Slip] = []
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, list[Any]] = {}
        self.size = self.aliased = 0
        self.is_in_brackets = False
        self.bracket_line = 0
        """The line of the last outermost `[` or `{`."""
        self.lines_with_a_hash = {number for number, line in enumerate(lines) if "#" in line}

    def document(self) -> Node:
        if excess := first_excess(self.text):
            self.over_limit(*excess)
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return ""
        content = self.node(self.next_event(), 1)
        self.next_event()
        while isinstance(start := self.next_event(), yaml.DocumentStartEvent):
            if getattr(self.next_event(), "value", None) != "":
                self.refuse(
                    start,
                    "syntax",
                    "the --- here starts a second document",
                    "remove this line, or give each deck a file of its own",
                )
            self.next_event()
        return content

    def first_unclosed_quote(self) -> list[Slip]:
        # Everything after the first was read inside out, so only that one is certain.
        return self.unclosed_quotes[:1]

    def slips(self) -> list[Slip]:
        for events in self.unused_anchors.values():
            for event in events:
                self.needs_quotes(event, "an & at the start of a text would drop its first word")
        return list(self.found.values())

    def node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.ScalarEvent and not (event.style or event.tag or event.anchor):
            # Nearly every value is a plain text on one line, which can have nothing wrong with it.
            line = event.end_mark.line
            is_plain = event.start_mark.line == line and line not in self.lines_with_a_hash
            if is_plain and self.size < MOST_VALUES and len(event.value) <= _LONGEST_VALUE:
                self.size += 1
                return event.value  # type: ignore[no-any-return]
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.needs_quotes(event, "a ! at the start of a text would drop its first word")
        size_before = self.size
        self.size += 1
        if self.size > MOST_VALUES:
            self.over_limit(event, TOO_MANY_VALUES)
        node: Node
        if kind is yaml.ScalarEvent:
            node = self.scalar(event)
        else:
            self.check_depth(event, depth)
            read = self.table if kind is yaml.MappingStartEvent else self.items
            was_in_brackets = self.is_in_brackets
            if event.flow_style and not was_in_brackets:
                self.is_in_brackets, self.bracket_line = True, event.end_mark.line
            node = read(event, depth)
            self.is_in_brackets = was_in_brackets
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, self.size - size_before, _depth(node))
            # Only before a plain text can an anchor be that text's first word.
            if kind is yaml.ScalarEvent and not event.style and not self.is_key(event):
                self.unused_anchors.setdefault(event.anchor, []).append(event)
        return node

    def is_key(self, event: Any) -> bool:
        end = event.end_mark
        return bool(event.value) and self.lines[end.line].startswith(":", end.column)

    def scalar(self, event: Any) -> str:
        start, end = event.start_mark, event.end_mark
        text: str = event.value
        if len(text) > _LONGEST_VALUE:
            message = f"this text has {len(text):,} characters, over the limit of {LONGEST_TEXT:,}"
            self.refuse(event, "over-limit", message, "shorten it")
        if not event.style:
            line = self.lines[end.line] if end.line in self.lines_with_a_hash else ""
            if line and (unspaced := _HASH_WITHOUT_SPACE.match(line, end.column)):
                reason = "the # and everything after it would be dropped as a comment"
                slip = slips.quote(self.lines, end.line, reason, unspaced.start(1))
                # `Cats #add` may really be a comment, but `#1` or a lone `#ff0000` is not.
                sure = slip.sure and (not event.value or line[unspaced.end() :][:1].isdecimal())
                self.found.setdefault(end.line, slip._replace(sure=sure and start.line == end.line))
            elif line and (cut := _SPACED_COMMENT.match(line, end.column)):
                self.warn_if_cut_short(event, cut.start(1))
            for number in range(start.line + 1, end.line + 1):
                if swallowed := slips.swallowed(self.lines, number):
                    self.found.setdefault(number, swallowed)
        elif event.style in "'\"":
            later_lines = self.lines[start.line + 1 : end.line + 1]
            if any(map(_LINE_WITH_A_KEY.match, later_lines)):
                self.unclosed_quotes.append(slips.unclosed_quote(self.lines, start.line))
            elif event.style == '"' and start.line == end.line:
                typed = self.lines[start.line][start.column : end.column]
                if _ODD_ESCAPE.search(typed.replace("\\\\", "")):
                    self.needs_quotes(event, "a \\ inside double quotes is read as a command")
        elif not event.value:
            self.needs_quotes(event, f"a {event.style} on its own would leave this text empty")
        return text

    def warn_if_cut_short(self, event: Any, column: int) -> None:
        """Warn of a text such as `My # 1 fan`, which YAML reads as `My` and a comment."""
        line, start = self.lines[event.end_mark.line], event.start_mark
        is_numbered = slips.ONLY_A_NUMBER.match(line, column) and not event.value.isdecimal()
        if start.line == event.end_mark.line and (
            is_numbered or slips.ENDS_MID_PHRASE.search(event.value)
        ):
            mended = line[: start.column] + slips.in_quotes(line[start.column :].rstrip())
            self.problems.append(
                Place(self.source, start.line + 1, column + 1).warning(
                    "cut-by-comment",
                    f"the # starts a comment, so this text is only {quoted(event.value)}",
                    f"if the rest belongs to the text, write the line as:\n{mended}",
                )
            )

    def items(self, event: Any, depth: int) -> Items:
        items = Items(self.place(event))
        while type(item := self.next_event()) is not yaml.SequenceEndEvent:
            if len(items) == MOST_CARDS:
                self.over_limit(item, TOO_LONG_A_LIST)
            items.put(self.node(item, depth + 1), self.place(item))
        return items

    def table(self, event: Any, depth: int) -> Table:
        table = Table(self.place(event))
        merged: list[Any] = []
        count = 0
        while type(key_event := self.next_event()) is not yaml.MappingEndEvent:
            if (count := count + 1) > _MOST_KEYS:
                self.over_limit(
                    key_event, f"this passes the limit of {_MOST_KEYS:,} keys in one place"
                )
            key = self.node(key_event, depth + 1)
            value_event: Any = self.next_event()
            value = self.node(value_event, depth + 1)
            if not isinstance(key, str):
                self.needs_quotes(event, "brackets at the start of a text are read as a list")
            elif event.flow_style and not self.has_colon(key_event, value_event):
                reason = "inside { }, a comma ends the text"
                self.needs_quotes(key_event, reason if table else "{ } is read as a list of keys")
            elif key == "<<" and not isinstance(value, str):
                if isinstance(value, Items):
                    merged += value
                else:
                    merged.append(value)
            elif key in table:
                self.problems.append(self.repeated_key(table, key, key_event))
            else:
                table.put(key, value, self.place(key_event), self.place(value_event))
        for other in merged:
            if not isinstance(other, Table):
                continue
            for key in other:
                if key not in table:
                    table.take(other, key)
        return table

    def has_colon(self, key_event: Any, value_event: Any) -> bool:
        if getattr(value_event, "value", None) != "" or value_event.style:
            return True
        end = key_event.end_mark
        rest: str = self.lines[end.line][end.column : end.column + 200]
        return rest.lstrip().startswith(":")

    def repeated_key(self, table: Table, key: str, event: Any) -> Diagnostic:
        first, place = table.key_places[key].line, self.place(event)
        return place.error(
            "duplicate-key",
            f"{key} is written twice, on line {first} and on line {place.line}",
            "remove one of them; or, if a new card starts here, put a dash (-) before it",
        )

    def alias(self, event: Any, depth: int) -> Node:
        if not (anchored := self.anchors.get(event.anchor)):
            self.needs_quotes(event, "a text cannot start with * unless it is in quotes")
            return ""
        self.unused_anchors.pop(event.anchor, None)
        self.size += anchored.size
        self.aliased += anchored.size
        if self.aliased > MOST_ALIASED:
            message = f"the * aliases repeat more than the limit of {MOST_ALIASED:,} values"
            self.refuse(event, "over-limit", message, "use fewer aliases")
        self.check_depth(event, depth + anchored.depth - 1)
        return copy_of(anchored.node)

    def check_depth(self, event: Any, depth: int) -> None:
        if depth > DEEPEST:
            message = f"this is nested deeper than the limit of {DEEPEST}"
            self.refuse(event, "over-limit", message, "look for brackets that are not closed")

    def needs_quotes(self, event: Any, reason: str) -> None:
        mark = event.start_mark
        if mark.line not in self.found:
            self.found[mark.line] = slips.quote(self.lines, mark.line, reason, mark.column)

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        # Twice as quick as calling Place, and there is one for every value.
        return tuple.__new__(Place, (self.source, mark.line + 1, mark.column + 1))

    def over_limit(self, event: Any, message: str) -> NoReturn:
        self.refuse(event, "over-limit", message, "split it into smaller decks")

    def refuse(self, event: Any, code: str, message: str, hint: str) -> NoReturn:
        raise DeckError([self.place(event).error(code, message, hint)])


def _depth(node: Node) -> int:
    if isinstance(node, str):
        return 0
    children = node.values() if isinstance(node, Table) else node
    return 1 + max(map(_depth, children), default=0)
