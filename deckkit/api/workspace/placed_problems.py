"""Problems with the key that each belongs to, so that a page can show it at its cell."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from deckkit.api.workspace.editable_deck import EditableDeck
from deckkit.api.workspace.plain_data import plain_path
from deckkit.core.files import lines_and_breaks
from deckkit.core.problems import Diagnostic
from deckkit.yamlfile.editor import YamlText

MOST_SHOWN = 2000
_ANOTHER_LINE = re.compile(r"on line (\d{1,9})$")


def placed_problems(deck: EditableDeck, problems: Sequence[Diagnostic]) -> list[dict[str, Any]]:
    """Problems as plain data, errors first. They must be those of the files as they are now."""
    with deck.lock:
        files = deck.files()
        roles = {str(file.path): role for role, file in files.items()}
        parsed = {role: file.parsed() for role, file in files.items() if role != "rules"}
        lines = lines_and_breaks(files["deck"].text)[::2] if problems else []
    placed = []
    for problem in errors_first(problems)[:MOST_SHOWN]:
        role = roles.get(os.path.normpath(problem.file), "")
        text = parsed.get(role) if problem.line else None
        if text and role == "deck":
            problem = replace(problem, message=_by_card(problem.message, text, lines))
        placed.append(
            {
                **plain_problem(problem, deck.folder.path),
                "file": role,
                "fileName": deck.folder.name_of(Path(problem.file)) if problem.file else "",
                "path": plain_path(text.path_at(problem.line, problem.column)) if text else [],
                "mended": problem.mended if role else None,
            }
        )
    return placed


def errors_first(problems: Sequence[Diagnostic]) -> list[Diagnostic]:
    return sorted(problems, key=lambda each: each.severity != "error")


def _by_card(message: str, text: YamlText, lines: Sequence[str]) -> str:
    """The message with another card named by its number, since a grid has no lines."""

    def card_on(found: re.Match[str]) -> str:
        number = int(found[1])
        path = text.path_at(number, len("".join(lines[number - 1 : number]))) if number else ()
        cards = [step for key, step in pairwise(path) if str(key).lower() == "cards"]
        return f"on card {cards[0] + 1}" if cards and isinstance(cards[0], int) else found[0]

    return _ANOTHER_LINE.sub(card_on, message)


def plain_problem(problem: Diagnostic, folder: Path) -> dict[str, Any]:
    """A problem as plain data. Its words name files from the folder, and not in full."""
    prefix = f"{folder}{os.sep}"
    return {
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.message.replace(prefix, ""),
        "hint": problem.hint.replace(prefix, ""),
        "line": problem.line,
        "source": problem.source,
    }
