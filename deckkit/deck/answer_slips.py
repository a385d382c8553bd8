"""Slips that people make in a file of answers, whose keys are whole phrases."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from deckkit.core.problems import Diagnostic, Place, Source, quoted
from deckkit.yamlfile.slips import in_quotes

_UNSAFE_KEY = re.compile(r"^[#&*!|>%@`\[\]{},]|^[-?] |: | #")
# A # with a space after it starts a real comment.
_UNSAFE_ANSWERS = re.compile(r"""^(?!["'\[|>#])(?:(?! # ).)*?(: |:$| #\S)|^#\S""")
_AND_SO_ON = re.compile(r"(?i)(etc|and so on|…)?\.*")
_MOST_WORDS, _MOST_COLONS = 4, 8
# Ten times the texts that a file may have, so one with more is about to be refused.
_MOST_LINES_TRIED = 50_000


def with_quotes(
    source: Source, is_on_a_card: Callable[[str], bool]
) -> tuple[list[Diagnostic], bytes | None]:
    """An error for each card's line that YAML would misread; and if any, the file with them mended.

    YAML cannot know where a key with a colon in it ends, but the deck's cards do.
    """
    lines, problems = list(source.lines), []
    with_colons = (number for number, line in enumerate(lines) if ":" in line)
    for number in islice(with_colons, _MOST_LINES_TRIED):
        line = lines[number]
        if line.count(":") < 2 and "#" not in line and not _UNSAFE_KEY.match(line.lstrip()):
            continue
        written = line.strip()
        indent = line[: len(line) - len(line.lstrip())]
        ends = [found.start() for found in re.finditer(":( |$)", written)][:_MOST_COLONS]
        if not (end := next((end for end in ends[::-1] if is_on_a_card(written[:end])), 0)):
            continue
        key, answers = written[:end], written[end + 1 :].strip()
        key = in_quotes(key) if _UNSAFE_KEY.search(key) else key
        answers = in_quotes(answers) if _UNSAFE_ANSWERS.search(answers) else answers
        if len(key) + len(answers) > end + len(written[end + 1 :].strip()):
            lines[number] = f"{indent}{key}: {answers}"
            message = "without quotes, a colon or another sign in this line would be misread"
            hint = f"write the line as:\n{lines[number]}"
            problems.append(
                Place(source, number + 1, len(indent) + 1).error("needs-quotes", message, hint)
            )
    return problems, "\n".join(lines).encode(errors="replace") if problems else None


def odd_answer(answer: str, place: Place, is_alone: bool) -> Iterator[Diagnostic]:
    """A warning for an answer that looks like a slip. `is_alone` if its card has no other."""
    if _AND_SO_ON.fullmatch(answer):
        yield place.warning("odd-answer", f"{quoted(answer)} is taken for an answer", "remove it")
    elif answer.count(", ") > 1:
        hint = "give each answer a line of its own, or put them all after the colon"
        yield place.warning("odd-answer", f"{quoted(answer)} is taken for one answer", hint)
    elif is_alone and answer.count(" ") >= _MOST_WORDS:
        hint = "put commas between answers"
        yield place.warning("odd-answer", f"{quoted(answer)} is taken for one answer", hint)
