"""The ways people mistype YAML, each in plain words and with the corrected line."""

import re
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import yaml

from deckkit.core.problems import Diagnostic, Place, Source
from deckkit.yamlfile.indents import (
    content_above,
    expected_indent,
    in_block_text,
    indent_of,
    runs_on,
    split_entry,
)

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

MOST = 50_000
"""Of one kind, in one run."""

ONLY_A_NUMBER = re.compile(r"# +[0-9]+ *$")
ENDS_MID_PHRASE = re.compile(
    r"(\b(a|[Tt]he|[Mm]y|[Yy]our|[Hh]is|[Oo]ur|their|is|are|was|[Nn]o\.?)|'s)$"
)
BRACED_ENTRIES = re.compile(r"\{\s*([\w-]+:\s.*?)\s*\}")
# Words that were meant to go between the empty quotes of a new edition.
_BESIDE_EMPTY_QUOTES = re.compile(r'"" *([^"]+)')
_NEXT_BRACED_KEY = re.compile(r",\s*(?=[\w-]+:\s)")
# Quoted texts are matched only so that what is within them is passed over.
_UNSPACED_KEY = re.compile(
    r"""(?<![^\s\[{,:])(?:"[^"]*"|'[^']*')|[{,] *(?P<key>[^\W\d][\w-]*):(?=[^\s/:=,}])"""
)
_IN_CURLY_QUOTES = re.compile(r"(?<=: )“(?=[^“”]*[,{}\[\]])([^“”]*)”(?= *(?:[,}]|$))")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
# These may stand for a quote mark, a dash or a line break that lost its encoding.
_TELLING_CONTROL = re.compile("[\x08\x0b\x0c\x0e-\x1f].*\\S|[\x13\x14\x18\x19\x1c\x1d\x80-\x9f]")
# A text that may be YAML which went wrong, so that quotes would put its syntax on a card.
_MAY_BE_SYNTAX = re.compile(
    r"""
    ^- | ^& | ^!! | ^!\S*\ +["'\[{]         # a list, an anchor or a tag
    | ^[|>][-+0-9]?(?:$|\ +[^\W\d])          # a block of text
    | ^\[(?:[^\]]*[,:"']|\]$) | ^\{[^}]*:    # a list or table in brackets
    | ^".*\\(?:["\\nt/_LNPrfvab]|x[0-9A-Fa-f]{2}|[uU][0-9A-Fa-f]{4})  # an escape that works
    | ,$                                     # an entry of a longer list
    | (?:^|\s)\#(?![0-9]|(?:[0-9A-Fa-f]{3}){1,2}$)  # a comment without its space
    """,
    re.VERBOSE,
)
_ELISION = re.compile(r"(?i)'(?:t(?:is|was|were|will|ill?)|em|n|cause|bout|round|[st]|\d\ds?)\b")
_ODD_BULLET = re.compile(r"( *)[–—•*·‐‑−][ \t\xa0]+(?=([\w-]+) *:)")
_ODD_COLON = re.compile(r"( *(?:- +)?([\w-]+))(?::[\xa0\u3000]|：)\s*")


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
            as_a_key = re.compile(rf"(?:^[ -]*|\{{ *|\{{.*, *){re.escape(word)}: ")
            others = (line for n, line in enumerate(source.lines[:2000]) if n != self.line)
            own = source.lines[self.line].lstrip(" -") if self.line < len(source.lines) else ""
            if word.lower() in usual_keys or own.startswith(f"{word}: "):
                return True
            return any(as_a_key.search(line[:500]) for line in others)

        hint = self.hint or f"write the line as:\n{self.mended}"
        if inner_key := next(filter(is_key, self.inner_keys), None):
            hint = (
                f"if {inner_key} is a key, it needs a colon and a space after it, and a line of its"
                f" own or a comma before it; if it is part of the text, {hint}"
            )
        problem = Place(source, self.line + 1, self.column + 1).error(self.code, self.message, hint)
        if inner_key or (self.guessed_key and not is_key(self.guessed_key)):
            return problem
        return problem.mending(self.mended) if self.sure else problem


def without_doubtful_mendings(
    problems: list[Diagnostic], list_keys: Collection[str]
) -> list[Diagnostic]:
    """The problems, less each mending that the file's schema puts in doubt.

    Quotes make `rules: target: 3` into YAML, but into a text where none is allowed. Under one of
    `list_keys`, what they would make into one text may be several.
    """
    misfits = ("bad-value", "empty-text", "unknown-key")
    wrong = {(p.file, p.line) for p in problems if p.code in misfits and p.mended is None}
    one_text = re.compile(rf"""(?i)\b(?:{"|".join(list_keys)}) *: +["'](?:\[|[^"']*,)""")

    def is_doubtful(problem: Diagnostic) -> bool:
        if problem.mended is None:
            return False
        if one_text.search(problem.mended) and not one_text.search(problem.source):
            return True
        return (problem.file, problem.line) in wrong

    return [problem.mending(None) if is_doubtful(problem) else problem for problem in problems]


def until_enough(lines: list[str], found: list[Slip]) -> Iterator[tuple[int, str]]:
    return takewhile(lambda _: len(found) < MOST, enumerate(lines))


def control_characters(lines: list[str]) -> list[Slip]:
    """The control characters, which the parser refuses without saying on which line."""
    if not _CONTROL.search("".join(lines)):
        return []
    found: list[Slip] = []
    for number, line in until_enough(lines, found):
        if match := _CONTROL.search(line):
            if match[0] == "\0":
                hint = "save it from a text editor as plain text, with the encoding UTF-8"
                return [Slip(number, 0, "encoding", "this is not a UTF-8 text file", None, hint)]
            message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
            mended = _CONTROL.sub("", line)
            slip = Slip(number, match.start(), "control-character", message, mended)
            found.append(slip._replace(sure=not _TELLING_CONTROL.search(line)))
    return found


def pasted(lines: list[str]) -> list[Slip]:
    """What word processors and chat windows leave behind. Some of it is even valid YAML."""
    if lines[0].startswith("{\\rtf"):
        hint = "save it as plain text; in TextEdit, choose Format, Make Plain Text"
        return [Slip(0, 0, "encoding", "this is a rich text (RTF) file", None, hint)]
    found: list[Slip] = []
    for number, line in until_enough(lines, found):
        if line.startswith("```"):
            slip = Slip(number, 0, "syntax", "``` is not part of a deck", "", "remove the line")
            found.append(slip._replace(sure=bool(re.fullmatch(r"`+ *\w* *", line))))
        elif line.isascii() and "* " not in line:
            continue
        elif (match := _ODD_BULLET.match(line)) and not in_block_text(lines, number):
            message = "a card starts with a plain dash (-), and this is another kind of bullet"
            mended = f"{match[1]}- {line[match.end() :]}"
            found.append(new_key(lines, number, match.end(1), message, mended, match[2]))
        elif (match := _ODD_COLON.match(line)) and not in_block_text(lines, number):
            message = "a key needs a plain colon and a plain space after it"
            mended = f"{match[1]}: {line[match.end() :]}"
            found.append(new_key(lines, number, match.end(1), message, mended, match[2]))
    return found


def new_key(
    lines: list[str], number: int, column: int, message: str, mended: str, key: str
) -> Slip:
    """A slip whose mending makes a word into a key, though it may be a word of the text above."""
    above = content_above(lines, number)
    sure = not (above and runs_on(lines, above[0]))
    return Slip(number, column, "syntax", message, mended, sure=sure, guessed_key=key)


def swallowed(lines: list[str], number: int) -> Slip | None:
    """A card or key indented so far that YAML takes it for more of the text above."""
    line = lines[number]
    if not re.match(r"\s*(- |[^\W\d][\w-]*:(?!//))", line):
        return None
    if slip := out_of_place(lines, number):
        return slip
    message = "this line is indented too far, so it would become part of the text above"
    mended = " " * expected_indent(lines, number) + line.lstrip()
    if mended == line:
        hint = "line it up with the others of its kind, or put the whole text in quotes"
        return Slip(number, len(indent_of(line)), "indent", message, None, hint)
    return Slip(number, len(indent_of(line)), "indent", message, mended, sure=False)


def out_of_place(lines: list[str], number: int) -> Slip | None:
    """A card or a group that was added at the end of the file, below a later setting."""
    line, above = lines[number], content_above(lines, number)
    start, value, _ = split_entry(line)
    is_card = start.lstrip().startswith("- ")
    if (
        not above
        or not (indent := indent_of(line))
        or not (is_card or (start.strip() and not value))
    ):
        return None
    setting, set_to, _ = split_entry(lines[above[0]])
    if not re.fullmatch(r"[\w-]+: +", setting) or set_to[:1] in "\"'[{|>&":
        return None
    # A card's kind is told by its first key.
    opening = re.match(r" *- +\{? *[\w-]*", line)
    alike = re.compile(re.escape(opening[0]) if opening else indent + r"[\w-]+: *$")
    if (last := next((n for n in range(above[0], -1, -1) if alike.match(lines[n])), None)) is None:
        return None
    message = f"this line is below {setting.rstrip(': ')}, away from the others of its kind"
    hint = f"move it up, with any lines that belong to it, to join those like line {last + 1}"
    return Slip(number, len(indent), "indent", message, None, hint)


def in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def quote(lines: list[str], number: int, reason: str, column: int | None = None) -> Slip:
    """The line with its text put in quotes."""
    line = lines[number]
    if slip := curly_quotes(line, number) or _key_without_space(line, number, column):
        return slip
    start, value, comment = split_entry(lines[number])
    # `red: Cats blue: Dogs` may be one text, or two keys that have lost their line break.
    inner_keys = re.findall(r"([\w-]+):(?: |$)", value)
    if braced := BRACED_ENTRIES.fullmatch(value):
        entries = [entry.split(":", 1) for entry in _NEXT_BRACED_KEY.split(braced[1])]
        texts = [text.strip() for _, text in entries]
        mended = "{" + ", ".join(f"{key}: {_safe(text.strip())}" for key, text in entries) + "}"
        changed = [text for text in texts if _safe(text) != text]
        sure = all(_is_only_text(text) and text[:1] not in "\"'“‘*[{" for text in changed)
        # In `{red: Cats, copies 2}`, it is a colon that is missing.
        inner_keys = re.findall(r"(?<=, )[\w-]+|(?<=,)[\w-]+|[\w-]+(?=:)", " ".join(changed))
    elif column is not None and column > len(start) and re.fullmatch(r"\[.*\]", value):
        mended = "[" + ", ".join(_safe(item.strip()) for item in value[1:-1].split(",")) + "]"
        sure = not re.search(r"""["'\[{&*:]|#(?![0-9])""", value[1:])
    elif beside := _BESIDE_EMPTY_QUOTES.fullmatch(value):
        mended, sure = in_quotes(beside[1]), _is_only_text(beside[1])
    elif len(value) > 2 and value[0] == value[-1] in "'\"" and value[1:-1].find(value[0] + " ") < 0:
        mended = in_quotes(value[1:-1])
        # Only an apostrophe shows that the outer marks are not the text's own, as in "Yes"/"No".
        sure = _is_only_text(value) and value[0] not in re.sub(r"\b'\b", "", value[1:-1])
    else:
        mended = in_quotes(value)
        sure = _is_only_text(value) and not re.fullmatch(r"""(["']).*\1""", value)
    if re.fullmatch(r"\*[\w-]+", value) and any(re.search(r"[:-] &\w", line) for line in lines):
        # It may be a misspelt alias.
        sure = False
    at = len(start) if column is None else column
    sure = sure and _is_whole_value(lines, number)
    mended = start + mended + comment
    return Slip(number, at, "needs-quotes", reason, mended, "", sure, tuple(inner_keys))


def curly_quotes(line: str, number: int) -> Slip | None:
    """In a line that cannot be read, curly quotes that were meant to do what straight ones do."""
    if not (found := _IN_CURLY_QUOTES.search(line)):
        return None
    message = "these quote marks are curly, and only straight ones keep a text together"
    mended = _IN_CURLY_QUOTES.sub(lambda each: in_quotes(each[1]), line)
    return Slip(number, found.start(), "needs-quotes", message, mended, sure=False)


def _key_without_space(line: str, number: int, column: int | None) -> Slip | None:
    """The slip in `{name: Otter, copies:5}`, where quotes would print the key on the card."""
    start, value, _ = split_entry(line)
    # A line that goes on with an earlier one's braces is told by where the reader stumbled.
    for found in _UNSPACED_KEY.finditer(line, len(start)):
        if found["key"] and (value.startswith("{") or found.start("key") == column):
            end = found.end()
            message, mended = "a space is missing after the colon", f"{line[:end]} {line[end:]}"
            return Slip(number, end - 1, "syntax", message, mended, guessed_key=found["key"])
    return None


def _is_only_text(value: str) -> bool:
    is_paired = all(value.count(opener) == value.count(closer) for opener, closer in ("[]", "{}"))
    return is_paired and not _MAY_BE_SYNTAX.search(value)


def _is_whole_value(lines: list[str], number: int) -> bool:
    """Whether what `split_entry` takes for a line's value is all of one text."""
    start, value, comment = split_entry(lines[number])
    if comment.strip():
        is_in_quotes = value[:1] in "\"'" and value[:1] in comment
        if is_in_quotes or ONLY_A_NUMBER.search(comment) or ENDS_MID_PHRASE.search(value):
            return False
    return bool(start.strip()) and not runs_on(lines, number)


def unclosed_quote(lines: list[str], number: int) -> Slip:
    start, value, comment = split_entry(lines[number])
    # A lone " was meant to be closed. A lone ' is an apostrophe, as in 'Tis.
    text = value.removeprefix('"')
    if value.startswith('"'):
        sure = not re.search(r"""["“”„«»\\]|'$""", text)
    else:
        sure = bool(_ELISION.match(value))
    sure = sure and _is_only_text(value) and _is_whole_value(lines, number)
    message = "this text starts with a quote mark that is never closed"
    mended = start + in_quotes(text) + comment
    return Slip(number, len(start), "needs-quotes", message, mended, sure=sure)


def _safe(text: str) -> str:
    """A value inside brackets, quoted if it needs to be."""
    if re.fullmatch(r"""\w[^,:#\[\]{}]*|"[^"]*"|'[^']*'|\[[\w ,-]*\]""", text):
        return text
    is_left_open = text.startswith('"') and text.count('"') == 1
    return in_quotes(text[1:] if is_left_open else text)
