"""The ways people mistype YAML, each in plain words and with the corrected line."""

import re
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import yaml

from deckkit.core.problems import Diagnostic, Place, Source

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

MOST = 50_000
"""Of one kind, in one run."""

_ENTRY = re.compile(r"(?P<lead> *(?:- +)*)(?P<key>[\w-]+ *:(?:[ \t]+|$))?(?P<value>.*)")
_COMMENT = re.compile(r"[ \t]+#[ \t].*$|[ \t]+$")
_BRACED_ENTRIES = re.compile(r"\{\s*([\w-]+:\s.*?)\s*\}")
_NEXT_BRACED_KEY = re.compile(r",\s*(?=[\w-]+:\s)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_BULLET = re.compile(r"( *)[–—•*·‐‑−][ \t\xa0]+(?=[\w-]+ *:)")
_ODD_COLON = re.compile(r"( *(?:- +)?[\w-]+)(?::[\xa0\u3000]|：)\s*")
_ODD_INDENT = re.compile(r"[ ]*(?:-[ ]*)?[\t\xa0\u3000][\s]*(?=[^\s#])")


class Slip(NamedTuple):
    """A slip at a line and column that count from 0. `mended` lets reading go on."""

    line: int
    column: int
    code: str
    message: str
    mended: str | None
    hint: str = ""
    sure: bool = True
    """Whether the mended line is the only thing that the writer can have meant."""
    inner_keys: tuple[str, ...] = ()
    """Words in the mended text that look like keys. If one is a key, the mending is not sure."""
    guessed_key: str = ""
    """A word that the mending makes into a key. Unless it is a known key, that is not sure."""

    def problem(self, source: Source, usual_keys: Collection[str] = ()) -> Diagnostic:
        def is_key(word: str) -> bool:
            starts = (line.lstrip(" -").startswith(f"{word}:") for line in source.lines[:2000])
            return word in usual_keys or any(starts)

        hint = self.hint or f"write the line as:\n{self.mended}"
        problem = Place(source, self.line + 1, self.column + 1).error(self.code, self.message, hint)
        if any(map(is_key, self.inner_keys)) or (self.guessed_key and not is_key(self.guessed_key)):
            return problem
        return problem.mending(self.mended) if self.sure else problem


def _until_enough(lines: list[str], found: list[Slip]) -> Iterator[tuple[int, str]]:
    return takewhile(lambda _: len(found) < MOST, enumerate(lines))


def control_characters(lines: list[str]) -> list[Slip]:
    """The control characters, which the parser refuses without saying on which line."""
    if not _CONTROL.search("".join(lines)):
        return []
    found: list[Slip] = []
    for number, line in _until_enough(lines, found):
        if match := _CONTROL.search(line):
            if match[0] == "\0":
                hint = "save it from a text editor as plain text, with the encoding UTF-8"
                return [Slip(number, 0, "encoding", "this is not a UTF-8 text file", None, hint)]
            message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
            mended = _CONTROL.sub("", line)
            found.append(Slip(number, match.start(), "control-character", message, mended))
    return found


def pasted(lines: list[str]) -> list[Slip]:
    """What word processors and chat windows leave behind. Some of it is even valid YAML."""
    if lines[0].startswith("{\\rtf"):
        hint = "save it as plain text; in TextEdit, choose Format, Make Plain Text"
        return [Slip(0, 0, "encoding", "this is a rich text (RTF) file", None, hint)]
    found: list[Slip] = []
    for number, line in _until_enough(lines, found):
        if line.startswith("```"):
            found.append(
                Slip(number, 0, "syntax", "``` is not part of a deck", "", "remove the line")
            )
        elif line.isascii() and "* " not in line:
            continue
        elif (match := _ODD_BULLET.match(line)) and not _in_block_text(lines, number):
            message = "a card starts with a plain dash (-), and this is another kind of bullet"
            found.append(
                Slip(number, match.end(1), "syntax", message, f"{match[1]}- {line[match.end() :]}")
            )
        elif (match := _ODD_COLON.match(line)) and not _in_block_text(lines, number):
            message = "a key needs a plain colon and a plain space after it"
            found.append(
                Slip(number, match.end(1), "syntax", message, f"{match[1]}: {line[match.end() :]}")
            )
    return found


def _in_block_text(lines: list[str], number: int) -> bool:
    """Whether a line is under `key: |` or `key: >`, where anything at all is text."""
    depth = len(_indent(lines[number]))
    outer = (lines[n] for n in _content_above(lines, number) if len(_indent(lines[n])) < depth)
    return bool(re.search(r": +[|>][-+0-9]* *(#.*)?$", next(outer, "")))


def swallowed(lines: list[str], number: int) -> Slip | None:
    """A card or key indented so far that YAML takes it for more of the text above."""
    line = lines[number]
    if not re.match(r"\s*(- |[^\W\d][\w-]*:(?!//))", line):
        return None
    message = "this line is indented too far, so it would become part of the text above"
    mended = " " * _expected_indent(lines, number) + line.lstrip()
    if mended == line:
        hint = "line it up with the others of its kind, or put the whole text in quotes"
        return Slip(number, len(_indent(line)), "indent", message, None, hint)
    return Slip(number, len(_indent(line)), "indent", message, mended, sure=False)


def in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def quote(lines: list[str], number: int, reason: str, column: int | None = None) -> Slip:
    """The line with its text put in quotes."""
    start, value, comment = _split(lines[number])
    if braced := _BRACED_ENTRIES.fullmatch(value):
        entries = (entry.split(":", 1) for entry in _NEXT_BRACED_KEY.split(braced[1]))
        value = "{" + ", ".join(f"{key}: {_safe(text.strip())}" for key, text in entries) + "}"
    elif column is not None and column > len(start) and re.fullmatch(r"\[.*\]", value):
        value = "[" + ", ".join(_safe(item.strip()) for item in value[1:-1].split(",")) + "]"
    elif len(value) > 2 and value[0] == value[-1] in "'\"" and value[1:-1].find(value[0] + " ") < 0:
        value = in_quotes(value[1:-1])
    else:
        value = in_quotes(value)
    at = len(start) if column is None else column
    # `red: Cats blue: Dogs` may be one text, or two keys that have lost their line break.
    inner_keys = () if braced else tuple(re.findall(r" ([\w-]+): ", value))
    return Slip(number, at, "needs-quotes", reason, start + value + comment, inner_keys=inner_keys)


def unclosed_quote(lines: list[str], number: int) -> Slip:
    start, value, comment = _split(lines[number])
    # A lone " was meant to be closed. A lone ' is an apostrophe, as in 'Tis.
    mended = start + in_quotes(value.removeprefix('"')) + comment
    message = "this text starts with a quote mark that is never closed"
    return Slip(number, len(start), "needs-quotes", message, mended)


def explain(error: yaml.YAMLError, lines: list[str]) -> list[Slip]:
    """What the writer did, given where the parser gave up."""
    if odd := _odd_indents(lines):
        return odd
    mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    stop = min(mark.line if mark else 0, len(lines) - 1)
    if "depth" in str(getattr(error, "problem", "")):
        hint = "look for brackets that are not closed"
        return [
            Slip(stop, 0, "over-limit", "this is nested deeper than the limit of 32", None, hint)
        ]
    context = str(getattr(error, "context", ""))
    began = opened.line if opened and "block" not in context.replace("block scalar", "") else stop
    suspects = [min(began, stop), *_content_above(lines, stop)[:1], stop]
    for number in dict.fromkeys(suspects):
        if slip := _missing_space(lines, number):
            return [slip]
        if number in (began, stop) and (slip := _unquoted(lines, number)):
            return [slip]
    if slip := _missing_colon(lines, min(began, stop)) or _misaligned(lines, stop):
        return [slip]
    hint = "lines read key: value, a card's keys line up, and a card starts with a dash"
    column = mark.column if mark and mark.line == stop else 0
    return [Slip(stop, column, "syntax", "this line does not follow from the last", None, hint)]


def _split(line: str) -> tuple[str, str, str]:
    """A line's indent and key, its value, and its comment."""
    match = _ENTRY.fullmatch(line)
    assert match
    start = match.start("value")
    comment = _COMMENT.search(line, start)
    end = comment.start() if comment else len(line)
    return line[:start], line[start:end], line[end:]


def _safe(text: str) -> str:
    """A value inside brackets, quoted if it needs to be."""
    if re.fullmatch(r"""\w[^,:#\[\]{}]*|"[^"]*"|'[^']*'|\[[\w ,-]*\]""", text):
        return text
    return in_quotes(text)


def _parses(line: str) -> bool:
    try:
        for _ in zip(range(1000), yaml.parse(line.strip(), Loader), strict=False):
            pass
    except yaml.YAMLError:
        return False
    return True


def _unquoted(lines: list[str], number: int) -> Slip | None:
    start, value, comment = _split(lines[number])
    if not value or not start.strip() or _parses(lines[number]):
        return None
    first = value[0]
    if first in "'\"" and value.count(first) == 1:
        return unclosed_quote(lines, number)
    if (closer := {"[": "]", "{": "}"}.get(first)) and closer not in value:
        message = f"the {first} here is never closed"
        return Slip(number, len(start), "syntax", message, start + value + closer + comment)
    if first == '"' and "\\" in value:
        reason = "a \\ inside double quotes is read as a command"
    elif first in "'\"":
        reason = "the quote marks here end the text too early"
    elif _BRACED_ENTRIES.fullmatch(value):
        reason = "a text inside { } that holds punctuation must be in quotes"
    elif first in "[]{}*&!|>%@`,?-":
        reason = f"a text cannot start with {first} unless it is in quotes"
    else:
        reason = "a text with a colon in it must be in quotes"
    return quote(lines, number, reason)


def _missing_space(lines: list[str], number: int) -> Slip | None:
    line = lines[number]
    match = re.match(r" *-(?=\w+:)| *(?:- +)?[^\W\d][\w-]*:(?=[^\s/])", line)
    if not match:
        return None
    what, end = "colon" if match[0].endswith(":") else "dash", match.end()
    message = f"a space is missing after the {what}"
    return Slip(number, end - 1, "syntax", message, f"{line[:end]} {line[end:]}")


def _missing_colon(lines: list[str], number: int) -> Slip | None:
    match = re.fullmatch(r"( *(?:- +)?)([\w-]+)(?: *[;=] *| +|$)([^:]*)", lines[number])
    if not match or match[2] == "-":
        return None
    mended = f"{match[1]}{match[2]}: {match[3]}".rstrip()
    message = "this line has no colon after its key"
    return Slip(number, match.end(2), "syntax", message, mended, guessed_key=match[2])


def _content_above(lines: list[str], number: int) -> list[int]:
    """The nearest lines above that are neither blank nor comments, nearest first."""
    above = range(number - 1, max(number - 60, -1), -1)
    return [n for n in above if lines[n].strip() and not lines[n].lstrip().startswith("#")]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _expected_indent(lines: list[str], number: int) -> int:
    above = [lines[n] for n in _content_above(lines, number)]
    if not above:
        return 0
    key_column = len(_ENTRY.match(above[0])["lead"])  # type: ignore[index]
    if _split(above[0])[0].rstrip().endswith(":") and not _split(above[0])[1]:
        return key_column + 2
    if lines[number].lstrip().startswith("-"):
        dashes = (line for line in above if line.lstrip().startswith("-"))
        return len(_indent(next(dashes, "  ")))
    return key_column


def _misaligned(lines: list[str], number: int) -> Slip | None:
    line = lines[number]
    mended = " " * _expected_indent(lines, number) + line.lstrip()
    if mended == line or not re.match(r"\s*(- |[\w-]+:)", line):
        return None
    message = "this line does not line up with those above it"
    sure = abs(len(mended) - len(line)) == 1
    return Slip(number, len(_indent(line)), "indent", message, mended, sure=sure)


def _odd_indents(lines: list[str]) -> list[Slip]:
    """Tabs, and the no-break spaces that come with text pasted from a web page."""
    if not re.search("[\t\xa0\u3000]", "".join(lines)):
        return []
    found: list[Slip] = []
    mended = list(lines)
    widths: dict[tuple[str, bool], int] = {}
    for number, line in _until_enough(lines, found):
        if not line[:1].isspace() and not line.startswith(("-", "#")) and line:
            widths.clear()
        if not (match := _ODD_INDENT.match(line)):
            continue
        rest = re.sub(r"^-\s+", "- ", line.lstrip())
        style = (_indent(line), rest.startswith("- "))
        if style not in widths:
            widths[style] = _expected_indent(mended, number) if style[0] else 0
        mended[number] = " " * widths[style] + rest
        what = "a tab" if "\t" in match[0] else "a no-break or wide space"
        message = f"this line is indented with {what}, and only plain spaces will do"
        found.append(Slip(number, 0, "indent", message, mended[number]))
    return found
