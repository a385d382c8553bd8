"""What an import understood and what could be chosen instead, in words that need no flags."""

import re
from dataclasses import replace
from typing import Any

from deckkit import games
from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.import_draft import ImportDraft
from deckkit.api.workspace.placed_problems import plain_problem
from deckkit.api.workspace.samples import count_in_words, known_problems
from deckkit.core.problems import Diagnostic, counted
from deckkit.deck.model import Deck
from deckkit.tabular.grid import letters
from deckkit.tabular.reading import PAIR_MARKS, SEPARATORS, ColumnUse, Finding
from deckkit.tabular.survey import MOST_VALUES, SeenColumn

_LONGEST_SHOWN = 80
_HINTS = {
    "which-column": "tick those that you want under Columns to print; or choose another game",
    "which-sheet": "choose a sheet under How it is read",
    "merged-repeat": "they make one card, unless you tick Keep repeated rows",
    "guessed-encoding": "if those letters are wrong, choose its language or its alphabet",
    "left-over": "they are kept in the game's file, but not shown or printed",
    "new-colour": "you can change that under Look",
    "row-skipped": "if it is a card, change Headings, or tick Keep everything as typed",
}
_ABOUT_HEADINGS = "if that is wrong, change Headings under How it is read"
_FOR_THE_TERMINAL = re.compile(r"--[a-z]|\bunder (meta|fields|colours)\b|deckkit export")
_KINDS = {"text": "words", "number": "a number", "list": "a list", "image": "a picture"}
_SETTINGS = {
    "colour": "Each card's colour",
    "copies": "How many copies",
    "art": "Each card's picture",
    "facet": "Groups of texts that clash",
    "id": "Each card's code",
    "tags": "Tags, not printed",
    "note": "Notes, not printed",
}
_LEADS = {"left out": "Left out: ", "set": "A set: ", "format": "Read as ", "sheet": "Sheet "}
_SHOWN_AS_CONTROLS = ("encoding", "separator", "headings", "key", "sets", "cards")


def reading(folder: Folder, draft: ImportDraft) -> dict[str, Any]:
    """How a list was read and what else could be chosen, as plain data for a page."""
    grid, survey, deck = draft.grid, draft.survey, draft.deck
    # The list of columns says as much.
    warnings = [each for each in grid.warnings() if "under meta" not in each.message]
    if survey.title and survey.title == draft.title:
        warnings = [each for each in warnings if f"{survey.title}:" not in each.message]
    notes = [*warnings, *_to_fix(deck)] if deck else draft.errors
    separator = grid.reading.separator
    names = {mark: name for name, mark in SEPARATORS.items()}
    return {
        "game": draft.game,
        "title": draft.title,
        "language": deck.language if deck else "",
        "summary": deck and _summary(draft, deck),
        "findings": _findings(draft) if deck else [],
        "problems": [plain_problem(_without_flags(each), folder.path) for each in notes],
        "hasUnfinished": bool(deck and _has_unfinished(deck))
        or any(each.code == "left-over" for each in warnings),
        "separator": None if separator is None else names.get(separator, separator),
        "encoding": grid.reading.encoding,
        "sheets": survey.sheets,
        "sheet": grid.reading.sheet or "",
        "hasSets": bool(deck and deck.sets),
        "topRows": [[number, words[:_LONGEST_SHOWN]] for number, words in survey.top_rows],
        "headingRow": survey.heading_row,
        "columns": [
            _column(each, grid.reading.columns) | {"isBack": each.name in survey.backs}
            for each in survey.columns.values()
        ],
    }


def _summary(draft: ImportDraft, deck: Deck) -> str:
    rows, unit = draft.grid.reading.rows, draft.grid.unit
    unit = "line" if draft.grid.reading.separator in ("", *PAIR_MARKS) and unit == "row" else unit
    sets = f" in {len(deck.all_sets)} sets" if len(deck.all_sets) > 1 else ""
    return f"{counted(rows, unit)} {'makes' if rows == 1 else 'make'} {count_in_words(deck)}{sets}"


def _has_unfinished(deck: Deck) -> bool:
    if games.writing(deck.game).most_texts < 2:
        return False
    whole = len(deck.colours) + len(deck.format.text_keys)
    return any(len(card.texts) < whole for card in deck.cards)


def _to_fix(deck: Deck) -> list[Diagnostic]:
    """The deck's own faults, which do not stop it being made."""
    problems = known_problems(deck)
    notes = []
    if errors := [each for each in problems if each.severity == "error"]:
        first = errors[0].message.replace("this card", "a card")
        message = f"{counted(len(errors), 'thing')} to fix before printing: {first}"
        hint = "nothing is lost: make the game, and each is marked where you can put it right"
        notes.append(replace(errors[0], severity="warning", message=message, hint=hint))
    hint = "it can be printed as it is, or topped up from a starter in the next step"
    hint = "it can be topped up from a starter in the next step" if errors else hint
    return notes + [replace(each, hint=hint) for each in problems if each.code == "too-few-cards"]


def _without_flags(problem: Diagnostic) -> Diagnostic:
    if not _FOR_THE_TERMINAL.search(problem.hint) and problem.code != "left-over":
        return problem
    clauses = [each.strip() for each in re.split(r"[;\n]|, or ", problem.hint)]
    kept = "; ".join(each for each in clauses if each and not _FOR_THE_TERMINAL.search(each))
    if "--no-header" in problem.hint or "--header" in problem.hint:
        kept = _ABOUT_HEADINGS
    elif "--game" in problem.hint:
        kept = "choose another kind of game"
    elif "--as-typed" in problem.hint:
        kept = "to print it, tick Keep everything as typed"
    elif "--separator" in problem.hint:
        kept = "if that is wrong, change what the columns are split at"
    return replace(problem, hint=_HINTS.get(problem.code, kept))


def _findings(draft: ImportDraft) -> list[str]:
    reading = draft.grid.reading
    headings = {
        found[1]: use.heading or f"column {use.letter}"
        for use in reading.columns
        if (found := re.fullmatch(r"the \w+ field (.*)", use.use))
    }
    said = [_finding(each, headings) for each in reading.findings]
    if draft.survey.title and draft.title == draft.survey.title:
        said.insert(0, f"The first line names your game: {draft.title}")
    return [*filter(None, dict.fromkeys(said))]


def _finding(finding: Finding, headings: dict[str, str]) -> str:
    """`headings` has what the file calls each field."""
    subject, text, _ = finding
    if subject in ("card top", "back", "lists"):
        name = text.split()[-1 if subject == "card top" else 0]
        before, _, after = text.rpartition(name) if subject == "card top" else text.partition(name)
        text = before + headings.get(name, name) + after
    if subject in _SHOWN_AS_CONTROLS or subject.startswith("column "):
        return ""
    if subject == "back" and text.endswith("on the front"):
        return f"{text}; to move it, choose Back beside its column"
    if subject == "colours":
        return f"Colours are shared out among {text.partition('shared among ')[2]}"
    return _LEADS.get(subject, "") + text.replace("the deck's own cards", "the game's cards")


def _column(column: SeenColumn, uses: list[ColumnUse]) -> dict[str, Any]:
    letter = letters(column.number)
    use = next((each.use for each in uses if each[:2] == (letter, column.heading)), "")
    words, is_printed = _use(use)
    has_few = len(column.values) <= MOST_VALUES
    return {
        "name": column.name,
        "title": column.heading or f"Column {letter}",
        "examples": ", ".join(column.values[:3])[:_LONGEST_SHOWN],
        "values": column.values if has_few else [],
        "use": words,
        "printed": is_printed,
        "isSetting": use.startswith("the cards' ") and "not printed" not in words,
    }


def _use(use: str) -> tuple[str, bool]:
    """What a column is for, and whether it is among those that are picked to print."""
    if found := re.fullmatch(r"the (\w+) field .*", use):
        kind = _KINDS.get(found[1])
        return (f"On the card, as {kind}" if kind else _SETTINGS["colour"]), True
    if found := re.fullmatch(r"the (.*)texts", use):
        return f"The {found[1].replace('go ', 'GO ')}words", True
    if use.startswith("the cards' "):
        return _SETTINGS.get(use.split()[-1], "A setting of each card"), False
    return use and "Kept, but not printed", False
