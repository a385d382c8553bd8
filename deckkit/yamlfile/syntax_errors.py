"""The slip behind each of the parser's errors, which name only the place where it gave up."""

import re

import yaml

from deckkit.yamlfile.brackets import unmatched_bracket
from deckkit.yamlfile.indents import (
    content_above,
    expected_indent,
    follows_bare_key,
    in_block_text,
    indent_of,
    is_content,
    open_levels,
    split_entry,
)
from deckkit.yamlfile.size import TOO_DEEP
from deckkit.yamlfile.slips import (
    BRACED_ENTRIES,
    Loader,
    Slip,
    curly_quotes,
    new_key,
    out_of_place,
    quote,
    unclosed_quote,
    until_enough,
)

# Quoted texts and other comments are matched only so that a code within them is left as it is.
_COLOUR_CODE = re.compile(
    r"""
    (?P<lead>[\[,]\ *|:\ +)(?P<code>\#(?:[0-9A-Fa-f]{3}){1,2})(?=\ *[,\]}])
    | (?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'[^']*') | (?:^|\s)\#.*
    """,
    re.VERBOSE,
)
_ODD_INDENT = re.compile(r"[ ]*(?:-[ ]*)?[\t\xa0\u3000][\s]*(?=[^\s#])")


def explain(error: yaml.YAMLError, lines: list[str], bracket_line: int) -> list[Slip]:
    """What the writer did, given where the parser gave up and where it last entered brackets."""
    mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    stop = min(mark.line if mark else 0, len(lines) - 1)
    if "depth" in str(getattr(error, "problem", "")):
        hint = "look for brackets that are not closed"
        return [Slip(stop, 0, "over-limit", TOO_DEEP, None, hint)]
    context = str(getattr(error, "context", ""))
    began = opened.line if opened and "block" not in context.replace("block scalar", "") else stop
    if slip := curly_quotes(lines[stop], stop):
        return [slip]
    if "flow" in context:
        for number in range(bracket_line, stop + 1):
            if slip := _bare_colour_codes(lines[number], number):
                return [slip]
    for number in sorted({bracket_line, min(began, stop), stop}):
        if fault := unmatched_bracket(lines, number):
            return [Slip(fault.line, fault.column, "syntax", fault.message, None, fault.hint)]
    if odd := _odd_indents(lines):
        return odd
    if slip := out_of_place(lines, stop) or _heading_too_far_left(lines, stop):
        return [slip]
    suspects = [min(began, stop), *content_above(lines, stop)[:1], stop]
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


def _bare_colour_codes(line: str, number: int) -> Slip | None:
    """In brackets, the comment that `#aaa` starts hides the closing bracket too."""
    codes = [found for found in _COLOUR_CODE.finditer(line) if found["code"]]
    if not codes:
        return None
    mended = _COLOUR_CODE.sub(lambda m: f'{m["lead"]}"{m["code"]}"' if m["code"] else m[0], line)
    message = "a colour code must be in quotes, or its # starts a comment"
    # Where the brackets run on over several lines, it may really be a comment.
    sure = _parses(mended) and bool(re.search(r"[\[{]", line[: codes[0].start("code")]))
    return Slip(number, codes[0].start("code"), "needs-quotes", message, mended, sure=sure)


def _parses(line: str) -> bool:
    try:
        for _ in zip(range(1000), yaml.parse(line.strip(), Loader), strict=False):
            pass
    except yaml.YAMLError:
        return False
    return True


def _unquoted(lines: list[str], number: int) -> Slip | None:
    start, value, _ = split_entry(lines[number])
    if not value or not start.strip() or _parses(lines[number]):
        return None
    first = value[0]
    if first in "'\"" and value.count(first) == 1:
        return unclosed_quote(lines, number)
    if first == '"' and "\\" in value:
        reason = "a \\ inside double quotes is read as a command"
    elif first in "'\"":
        reason = "the quote marks here end the text too early"
    elif BRACED_ENTRIES.fullmatch(value):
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
    key = re.findall(r"\w[\w-]*", line)[0]
    slip = new_key(lines, number, end - 1, message, f"{line[:end]} {line[end:]}", key)
    return slip._replace(sure=slip.sure and line[end] not in ":=")


def _missing_colon(lines: list[str], number: int) -> Slip | None:
    match = re.fullmatch(r"( *(?:- +)?)([\w-]+)(?: *[;=] *| +|$)([^:]*)", lines[number])
    if not match or match[2] == "-":
        return None
    mended = f"{match[1]}{match[2]}: {match[3]}".rstrip()
    message = "this line has no colon after its key"
    # `blue cheese` may be the rest of the text above.
    is_marked = re.match(r" *[;=]| +[0-9]+ *$", lines[number][match.end(2) :])
    sure = bool(is_marked) or not (match[3] or match[1])
    return Slip(number, match.end(2), "syntax", message, mended, sure=sure, guessed_key=match[2])


def _misaligned(lines: list[str], number: int) -> Slip | None:
    line = lines[number]
    mended = " " * expected_indent(lines, number) + line.lstrip()
    if mended == line or not re.match(r"\s*(- |[\w-]+:)", line):
        return None
    message = "this line does not line up with those above it"
    levels = open_levels(lines, number) | {len(indent_of(mended))}
    near = {level for level in levels if abs(level - len(indent_of(line))) <= 1}
    sure = near == {len(indent_of(mended))}
    slip = Slip(number, len(indent_of(line)), "indent", message, mended, sure=sure)
    is_after_every_card = not any(later.lstrip().startswith("-") for later in lines[number:])
    if sure or not is_after_every_card or not indent_of(line) or not indent_of(mended):
        return slip
    hint = "if it is a setting of the whole file, remove the spaces before it; if not, write"
    return slip._replace(hint=f"{hint} the line as:\n{mended}")


def _heading_too_far_left(lines: list[str], number: int) -> Slip | None:
    """A heading that lost its indent. The parser stumbles only at the next one, which is right."""
    indent = indent_of(lines[number])
    heading = re.compile(r"[\w-]+: *")
    if not indent or not heading.fullmatch(lines[number], len(indent)):
        return None
    above = (n for n in range(number - 1, -1, -1) if is_content(lines[n]))
    outer = (n for n in above if len(indent_of(lines[n])) <= len(indent))
    wrong, sibling = next(outer, None), next(outer, None)
    if wrong is None or sibling is None or indent_of(lines[wrong]) == indent:
        return None
    if not heading.fullmatch(lines[wrong].lstrip()) or indent_of(lines[sibling]) != indent:
        return None
    message = f"this line does not line up with line {sibling + 1} and line {number + 1}"
    return Slip(wrong, 0, "indent", message, indent + lines[wrong].lstrip(), sure=False)


def _odd_indents(lines: list[str]) -> list[Slip]:
    """Tabs, and the no-break spaces that come with text pasted from a web page."""
    if not re.search("[\t\xa0\u3000]", "".join(lines)):
        return []
    found: list[Slip] = []
    mended = list(lines)
    widths: dict[tuple[str, bool], int] = {}
    for number, line in until_enough(lines, found):
        if not line[:1].isspace() and not line.startswith(("-", "#")) and line:
            widths.clear()
        if not (match := _ODD_INDENT.match(line)):
            continue
        if line.startswith(" ") and in_block_text(mended, number):
            continue
        rest = re.sub(r"^-\s+", "- ", line.lstrip())
        style = (indent_of(line), rest.startswith("- "))
        sure = bool(re.match(r"- |[\w-]+ *:", rest))
        if style not in widths:
            widths[style] = expected_indent(mended, number) if style[0] else 0
            # A tab has no width, so it cannot choose among several levels.
            levels = open_levels(mended, number) - {0, widths[style]}
            if style[0] and levels and not follows_bare_key(mended, number):
                sure = False
        mended[number] = " " * widths[style] + rest
        what = "a tab" if "\t" in match[0] else "a no-break or wide space"
        message = f"this line is indented with {what}, and only plain spaces will do"
        found.append(Slip(number, 0, "indent", message, mended[number], sure=sure))
    return found
