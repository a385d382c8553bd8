"""Blanks and conditions, as written in labels, themes and rule sheets.

`{title}` is a blank. `{laps|turn|turns}` picks a word to suit a count. Labels and rule sheets may
also hold ICU plurals, such as `{laps, plural, one {# tura} few {# tury} other {# tur}}`. Other
braces are plain text, and what fills a blank is never read for blanks or markup again.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from deckkit.core.problems import Diagnostic, Place, quoted

Value = TypeVar("Value")

# A lower-case word. A deck's own field may be named in any script, with its marks.
_REST = r"[^\s\x00-/:-^`{-\xbf]*"
_NAME = rf"[^\W\dA-Z_]{_REST}"
BLANK = re.compile(rf"\{{({_NAME})(?:\|([^{{}}|]*)\|([^{{}}|]*))?\}}")
CONDITION = re.compile(rf"(not +)?([^\s\x00-`{{-\xbf]{_REST})(?: *(!?=) *([^\s{{}}]+))?")
_PLURAL = re.compile(rf"\{{ *({_NAME}) *, *plural\b")
_BLANK_OR_PLURAL = re.compile(f"{BLANK.pattern}|{_PLURAL.pattern}")
_NOT_TWO_FORMS = re.compile(rf"\{{({_NAME})(?:(?:\|[^{{}}|]*){{3,}}|\|[^{{}}|]*)\}}")
_SIMPLE_BLANK = re.compile(rf"\{{ *({_NAME}) *\}}")
_BRACE = re.compile(r"[{}]")
_CATEGORY = re.compile(r"zero|one|two|few|many|other|=[0-9.]+")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MOST_OPEN_BRACES = 8
# ICU returns only text, so a blank in a plural comes back as its name between two of these.
_BLANK_EDGE = "\0"


class BadPlural(ValueError):
    """An ICU plural that cannot be used. `opening` is how it starts, for finding its line."""

    def __init__(self, opening: str, reason: str) -> None:
        super().__init__(reason)
        self.opening, self.reason = opening, reason

    def problem(self, place: Place) -> Diagnostic:
        hint = (
            "write it on one line with no bold or italics, and with '' for an apostrophe, as in:\n"
            "{count, plural, one {# card} other {# cards}}"
        )
        return place.error("syntax", f"the plural {self.opening}, …}} {self.reason}", hint)


class _Plural(NamedTuple):
    """An ICU plural as it is written, with the names of its counts and of its other blanks."""

    opening: str
    pattern: str
    counts: list[str]
    blanks: list[str]


def blanks(template: str, plurals: bool = False) -> list[str]:
    """The names that a template needs values for. A malformed plural is left for `split`."""
    names: list[str] = []
    with suppress(BadPlural):
        for part in _parts(template, plurals):
            if isinstance(part, _Plural):
                names += part.counts + part.blanks
            elif not isinstance(part, str):
                names.append(part[1])
    return names


def split(template: str, values: Mapping[str, Value], language: str = "") -> list[str | Value]:
    """The template's own words, with the values of its blanks between them.

    Given a `language`, ICU plurals are read by its rules, and may raise BadPlural.
    """
    for found in _NOT_TWO_FORMS.finditer(template):
        if language and found[1] in values:
            reason = "must have two forms if it has bars, one for 1 and one for the rest"
            raise BadPlural(f"{{{found[1]}", reason)
    parts: list[str | Value] = []
    for part in _parts(template, plurals=bool(language)):
        if isinstance(part, str):
            parts.append(part)
        elif isinstance(part, _Plural):
            parts += _chosen_form(part, values, language)
        else:
            name, one, many = part.group(1, 2, 3)
            if one is None:
                parts.append(values[name])
            else:
                parts.append(one if str(values[name]) == "1" else many)
    return [part for part in parts if part != ""]


def fill(template: str, values: Mapping[str, object], language: str = "") -> str:
    """The template as one text, with its blanks filled."""
    return "".join(map(str, split(template, values, language)))


def _parts(template: str, plurals: bool) -> Iterator[str | re.Match[str] | _Plural]:
    """A template's plain texts, blanks and plurals, in order."""
    pattern = _BLANK_OR_PLURAL if plurals else BLANK
    done = 0
    while match := pattern.search(template, done):
        yield template[done : match.start()]
        if match[1]:
            yield match
            done = match.end()
        else:
            plural = _read_plural(template, match)
            yield plural
            done = match.start() + len(plural.pattern)
    yield template[done:]


def _read_plural(template: str, opening: re.Match[str]) -> _Plural:
    """The plural that starts at `opening`. Its braces hold a form and a blank by turns."""
    counts: list[str] = []
    names: list[str] = []
    depth, previous = 0, opening.start()
    for brace in _BRACE.finditer(template, opening.start()):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return _Plural(opening[0], template[opening.start() : brace.end()], counts, names)
        if depth > _MOST_OPEN_BRACES:
            raise BadPlural(opening[0], "is nested too deeply")
        if brace[0] == "{" and depth % 2 == 0:
            # ICU takes any word for a category, and would quietly never use a misspelt one.
            category = re.split(r"[\s,]", template[previous : brace.start()].rstrip())[-1]
            if not _CATEGORY.fullmatch(category):
                reason = f"has {quoted(category)} in place of zero, one, two, few, many or other"
                raise BadPlural(opening[0], reason)
        elif brace[0] == "{":
            if count := _PLURAL.match(template, brace.start()):
                counts.append(count[1])
            elif blank := _SIMPLE_BLANK.match(template, brace.start()):
                names.append(blank[1])
            else:
                raise BadPlural(opening[0], "has a { that starts neither a blank nor a plural")
        previous = brace.end()
    raise BadPlural(opening[0], "is not closed")


def _chosen_form(plural: _Plural, values: Mapping[str, Value], language: str) -> list[str | Value]:
    """The form that suits a plural's count, as words and the values of its blanks."""
    from icu4py.messageformat import MessageFormat

    for name in plural.counts + plural.blanks:
        if name not in values:
            raise BadPlural(plural.opening, f"names {name}, which is not a blank here")
    arguments: dict[str, Any] = {name: _BLANK_EDGE + name + _BLANK_EDGE for name in plural.blanks}
    for name in plural.counts:
        if not _NUMBER.fullmatch(count := str(values[name])):
            raise BadPlural(plural.opening, f"needs a number, but {name} is {quoted(count)}")
        arguments[name] = float(count)
    try:
        form = MessageFormat(plural.pattern.replace(_BLANK_EDGE, ""), language).format(arguments)
    except (ValueError, RuntimeError) as error:
        reason = "has no form for other" if "DEFAULT_KEYWORD" in str(error) else "is malformed"
        raise BadPlural(plural.opening, reason) from None
    pieces = form.split(_BLANK_EDGE)
    return [values[piece] if index % 2 else piece for index, piece in enumerate(pieces)]


def plural_forms(language: str) -> list[str]:
    """The forms that a language has for whole numbers, and `other`, which every plural needs."""
    from icu4py.messageformat import MessageFormat

    names = ("zero", "one", "two", "few", "many", "other")
    plural = MessageFormat(f"{{n, plural, {' '.join(f'{n} {{{n}}}' for n in names)}}}", language)
    used = {plural.format({"n": count}) for count in range(120)}
    return [name for name in names if name in used or name == "other"]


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
