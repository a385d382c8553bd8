"""Blanks and conditions, as written in labels, themes and rule sheets.

`{title}` is a blank. `{laps|turn|turns}` picks a word to suit a count. Other braces are plain
text, and what fills a blank is never read for blanks or markup again.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

Value = TypeVar("Value")

# A lower-case word. A deck's own field may be named in any script, with its marks.
_REST = r"[^\s\x00-/:-^`{-\xbf]*"
_NAME = rf"[^\W\dA-Z_]{_REST}"
BLANK = re.compile(rf"\{{({_NAME})(?:\|([^{{}}|]*)\|([^{{}}|]*))?\}}")
CONDITION = re.compile(rf"(not +)?([^\s\x00-`{{-\xbf]{_REST})(?: *(!?=) *([^\s{{}}]+))?")


def blanks(template: str) -> list[str]:
    return [match[1] for match in BLANK.finditer(template)]


def split(template: str, values: Mapping[str, Value]) -> list[str | Value]:
    """The template's own words, with the values of its blanks between them."""
    parts: list[str | Value] = []
    done = 0
    for match in BLANK.finditer(template):
        name, one, many = match.groups()
        parts.append(template[done : match.start()])
        if one is None:
            parts.append(values[name])
        else:
            parts.append(one if str(values[name]) == "1" else many)
        done = match.end()
    parts.append(template[done:])
    return [part for part in parts if part != ""]


def fill(template: str, values: Mapping[str, object]) -> str:
    return "".join(map(str, split(template, values)))


class Condition(NamedTuple):
    """A test of one value: `name`, `not name`, `name = word` or `name != word`."""

    name: str
    comparison: str = ""
    word: str = ""
    negated: bool = False

    def holds(self, values: Mapping[str, object]) -> bool:
        value = values.get(self.name)
        if not self.comparison:
            return bool(value) != self.negated
        # A card's tags are a tuple, which equals each one of them.
        several = value if type(value) is tuple else (value,)
        is_equal = self.word.lower() in (str(each).lower() for each in several)
        return (is_equal == (self.comparison == "=")) != self.negated


def parse_condition(text: str) -> Condition:
    match = CONDITION.fullmatch(text.strip())
    assert match, "conditions are checked when their file is read"
    negated, name, comparison, word = match.groups("")
    return Condition(name, comparison, word, bool(negated))
