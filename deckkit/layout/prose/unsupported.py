"""Markup that other programs read and deckkit does not, which would otherwise print as typed.

Each pattern is narrow, since prose may hold any of these characters.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.core.problems import nearest, quoted
from deckkit.layout.prose.parsing import break_kind, revealed


class Unsupported(NamedTuple):
    written: str
    message: str
    hint: str


_LACKED = ", which a rule sheet cannot have"
_PICTURE = "write a picture as ![Caption](map.png){width=40mm}"
_EMPHASIS = "write **bold** or *italics*"
_PANEL = "for a shaded panel, start each of its lines with >"
_RAISED = "type the character itself, such as ² or ₂"
_FOOTNOTE = "put the note in brackets, or in a panel, whose lines start with >"
_OWN_LINE = "put \\pagebreak or \\columnbreak on a line of its own"
_HTML_CURES = {
    "b strong i em u s del mark font small big span": _EMPHASIS,
    "img figure figcaption": _PICTURE,
    "h1 h2 h3 h4 h5 h6": "start a heading with ##",
    "ul ol li": "start each item of a list with - or 1.",
    "tr td th thead tbody": "write a table's rows as | a | b |, with |---|---| under the first",
    "hr": "write --- between two empty lines",
    "sup sub": _RAISED,
    "blockquote aside details": _PANEL,
    "p div center kbd pre": "remove it; an empty line starts a new paragraph",
}
_HTML_CURE = {tag: cure for tags, cure in _HTML_CURES.items() for tag in tags.split()}
_TAG = re.compile(
    r"</[A-Za-z]\w*>|<(?P<name>[A-Za-z]\w*)(?P<settings> +[\w-]+ *= *[^<>]{1,500})? */?>"
)
# In C:\Games and either\or, a letter or a colon comes first and no brace follows.
_COMMAND = re.compile(
    r"(?<![\w:.])\\(?:[A-Za-z]{2,}|n\b)|\\[A-Za-z]{2,}(?=\{)"
    r"|\\(?:newline|linebreak|pagebreak|newpage|columnbreak)\b"
)
_ANYWHERE = [
    (re.compile(pattern), what, cure)
    for pattern, what, cure in (
        (r"\[\^[^\]\s]{1,40}\]|\^\[[^\]]{1,500}\]", f"is a footnote{_LACKED}", _FOOTNOTE),
        (
            r"!\[[^\]]{0,500}\](?: ?\(|\[|\])",
            "cannot be read as a picture",
            f"{_PICTURE}; for a name with spaces, write ![](<my map.png>) or ![](card:old-pike)",
        ),
        (
            r"(?i)[{(\[] *:? *(?:width|height) *=|\{ *:? *(?:width|height)\b *[:\d]",
            "gives a size, but not in braces just after a picture",
            _PICTURE,
        ),
        (r"(?<!~)~~[^\s~](?:[^~]{0,500}[^\s~])?~~(?!~)", f"is struck-out text{_LACKED}", _EMPHASIS),
        (
            r"(?<![=\w])==\w(?:[^=]{0,500}[^\s=])?==(?!=)",
            f"is highlighted text{_LACKED}",
            _EMPHASIS,
        ),
        (r"(?<=\w)(?:\^\w+\^|~\d~)", f"is raised or lowered text{_LACKED}", _RAISED),
        (
            r"\$\$[^$]{0,500}[=^_+][^$]{0,500}\$\$",
            f"is a formula{_LACKED}",
            "write it in plain characters",
        ),
        (
            r"(?<![\w*])\*\*(?: [^*]{0,500}\w|\w[^*]{0,500} )\*\*(?![\w*])",
            "is not bold",
            "leave no space just inside the stars",
        ),
        (
            r"(?<![A-Za-z0-9*])\*\*[^\s*,.][^*]{0,500}\*\*(?=\w)",
            "is not bold",
            "put a space after the closing stars, or move the punctuation outside them",
        ),
        (r"(?i)<(?:page|column)[ _-]?break */?>", "is in the middle of a text", _OWN_LINE),
    )
]
_STARTING_A_LINE = [
    (re.compile(pattern), what, cure)
    for pattern, what, cure in (
        (r"#{2,6}[^\W\d]\w*|#[A-Z][a-z]+", "is not a heading", "put a space after the last #"),
        (
            r":::+ *[\w{].*|!!! [a-z]+(?= \"|$)|\[![A-Za-z]+\]",
            f"starts a kind of box{_LACKED}",
            _PANEL,
        ),
        (r"(?i)\[\[?_?toc_?\]\]?$", f"asks for a table of contents{_LACKED}", "remove it"),
        (r"\[[ xX]\](?= )", f"is a box to tick{_LACKED}", "remove it, to leave a plain list"),
        (r": +\w+", f"starts a definition{_LACKED}", "write **Term.** Its meaning"),
        (r"\{: [^{}]*\}", f"gives a style{_LACKED}", "remove it"),
        (
            r"\|?(?: *:?-+:? *\|)+ *:?-+:? *\|?$",
            "is a table's line of dashes, but not in a table",
            "give it as many cells as the row above it",
        ),
    )
]
_OPEN_STARS = re.compile(r"(?<![\w*])\*\*[^\W\d_]\w*")
_NOTE_STARS = re.compile(r"\w\*\*(?![\w*])")
_ROW = re.compile(r"\|.*\|")
_HEADING_SETTINGS = re.compile(r"\{ *[#.][A-Za-z][^{}]*\}(?<!\}\})$")
_DRAWN_CODE = ("mermaid", "math", "latex", "tex", "dot", "graphviz", "plantuml", "html", "svg")
_ALIGNED = re.compile(r"[^\s.!?:] {2,}\S|[\u2500-\u257f]|\+-+\+")
_MARKUP = re.compile(r"\*\*\w|!\[|\{[a-z_]+\}|^ *(?:[-*+]|#+|\d+\.) |(?<!\S):[a-z]\w+:", re.M)
_SETTING = re.compile(r"[a-z][\w-]*:(?: |$)")


def in_text(text: str, starts_line: bool) -> Iterator[Unsupported]:
    """What is unsupported in a run of words, whose escaped punctuation is hidden."""
    for tag in _TAG.finditer(text):
        # Prose has <name> and <insert name>, so an opening tag must be unmistakable.
        if not tag["name"] or tag["settings"] or tag["name"] in _HTML_CURE:
            name = re.findall(r"\w+", tag[0])[0].lower()
            cure = _HTML_CURE.get(name, "remove it, and use Markdown")
            yield _unsupported(tag[0], f"is HTML{_LACKED}", cure)
            break
    for command in _COMMAND.finditer(text):
        if break_kind(command[0]):
            yield _unsupported(command[0], "is in the middle of a text", _OWN_LINE)
        else:
            meant = nearest(command[0], ("\\pagebreak", "\\columnbreak", "\\newpage"))
            known = "the commands are \\pagebreak and \\columnbreak, and <br> starts a new line"
            cure = f"did you mean {meant}?" if meant else known
            yield _unsupported(command[0], "is an unknown command", cure)
    for pattern, what, cure in _ANYWHERE:
        if found := pattern.search(text):
            yield _unsupported(found[0], what, cure)
    if not starts_line:
        return
    for pattern, what, cure in _STARTING_A_LINE:
        if found := pattern.match(text):
            yield _unsupported(found[0], what, cure)


def unclosed_bold(texts: Sequence[str]) -> Iterator[tuple[int, Unsupported]]:
    """Stars that start bold and never end it, with the index of their text among a sheet's.

    In a sheet that marks a word with two stars, the same stars may start the note on that word.
    """
    if not any(map(_NOTE_STARS.search, texts)):
        for index, text in enumerate(texts):
            if found := _OPEN_STARS.search(text):
                yield (
                    index,
                    _unsupported(found[0], "starts bold that never ends", "close it with **"),
                )


def in_paragraph(written: str) -> Iterator[Unsupported]:
    rows = [line for line in map(str.strip, written.split("\n")) if _ROW.fullmatch(line)]
    if len(rows) > 1:
        cure = "under its first row, put a line such as |---|---|, with as many cells"
        yield _unsupported(rows[0], "starts rows that do not make a table", cure)


def in_heading(written: str) -> Iterator[Unsupported]:
    if (found := _HEADING_SETTINGS.search(written)) and written[found.start() - 1] != "\\":
        yield _unsupported(found[0], f"gives a heading a name or a style{_LACKED}", "remove it")


def in_fence(marks: str, language: str, content: str, is_closed: bool) -> Iterator[Unsupported]:
    """Fenced lines are printed as typed, but in the font of the other text."""
    if not is_closed:
        message = f"{marks} is never closed, so all that follows it would print as typed"
        yield Unsupported(marks, message, f"end it with a line of {marks}")
    elif language.strip("{=} ").lower() in _DRAWN_CODE:
        message = f"{language} would be printed as code, and not drawn"
        hint = f"save it as a picture, and {_PICTURE}; or remove the word {language}"
        yield Unsupported(language, message, hint)
    elif found := _ALIGNED.search(content):
        message = "these lines would not line up, since letters differ in width"
        yield Unsupported(found[0], message, "make it a table or a picture, or use single spaces")


def in_indented(content: str) -> Iterator[Unsupported]:
    if found := _MARKUP.search(content):
        message = f"this is indented by four spaces, so {quoted(found[0].strip())} prints as typed"
        hint = "remove the spaces; or, if that is meant, put it between two lines of ```"
        yield Unsupported(found[0], message, hint)


def at_the_top(lines: Sequence[str]) -> Iterator[Unsupported]:
    first, second, *rest = [*map(str.rstrip, lines), "", ""]
    if first == "---" and _SETTING.match(second) and ("---" in rest or "..." in rest):
        hint = "remove them: the title, version and authors come from the deck"
        yield Unsupported(first, "the settings between these lines of --- are not read", hint)


def footnote(name: str) -> Unsupported:
    return _unsupported(f"[{name}]", f"is a footnote{_LACKED}", _FOOTNOTE)


def _unsupported(written: str, what: str, cure: str) -> Unsupported:
    written = revealed(written)
    hint = f"{cure} (to print it as it is, put it in `backticks`)"
    return Unsupported(written, f"{quoted(written)} {what}", hint)
