"""The direction of each character, and the order in which a line's words are drawn (UAX #9)."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from deckkit.core.language import subtags

_RIGHT_TO_LEFT = ["ar", "he", "fa", "ur", "yi", "ps", "sd", "ug", "dv", "ckb", "iw", "syr"]
_MAY_RUN_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_PARAGRAPH_END = re.compile("(?<=[\n\r\x85\u2029])")
# python-bidi is older than isolates, and embeddings are the nearest thing that it knows.
_EMBEDDINGS = {"LRI": "LRE", "RLI": "RLE", "PDI": "PDF"}
_CLOSING_BRACKETS = dict(zip("([{（「『【", ")]}）」』】", strict=True))
MARKS = {False: "\u200e", True: "\u200f"}
"""The invisible direction marks, by whether they run right to left."""


class Levelled(Protocol):
    @property
    def level(self) -> int: ...


Part = TypeVar("Part", bound=Levelled)


def is_right_to_left(language: str) -> bool:
    code, *rest = subtags(language)
    return "latn" not in rest and (code in _RIGHT_TO_LEFT or not {"arab", "hebr"}.isdisjoint(rest))


def is_needed(text: str) -> bool:
    """Whether a text may hold anything that runs right to left."""
    return not text.isascii() and bool(_MAY_RUN_RIGHT_TO_LEFT.search(text))


def _known_class(character: str) -> str:
    """A character's bidi class, or nothing if it is newer than Python's tables."""
    # For those, Python 3.15 gives a default, by which a new emoji would be a left-to-right letter.
    return "" if unicodedata.category(character) == "Cn" else unicodedata.bidirectional(character)


def _letter_directions(text: str) -> list[bool]:
    """Whether each letter of a text runs right to left."""
    kinds = map(_known_class, text)
    return [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]


def has_letters(text: str) -> bool:
    return bool(_letter_directions(text))


def starts_right(text: str) -> bool:
    return next(iter(_letter_directions(text)), False)


def mostly_right(text: str) -> bool:
    """Whether most of a text's letters run right to left."""
    if not is_needed(text):
        return False
    directions = _letter_directions(text)
    return 2 * sum(directions) > len(directions)


def embedded(text: str, right_to_left: bool) -> str:
    return ("\u202b" if right_to_left else "\u202a") + text + "\u202c"


def paragraphs(text: str) -> list[str]:
    """A text cut after each new line, since no paragraph affects another's order (rule P1)."""
    return _PARAGRAPH_END.split(text)


def levels(text: str, right_to_left: bool) -> list[int]:
    """The bidi level of each character of a paragraph. Odd levels run right to left."""
    from bidi import algorithm

    base = int(right_to_left)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": _direction(base)}
    for index, character in enumerate(text):
        kind = _known_class(character) or _class_by_block(character)
        if kind == "FSI":
            kind = "RLI" if starts_right(text[index:].partition("\u2069")[0]) else "LRI"
        kind = _EMBEDDINGS.get(kind, kind)
        storage["chars"].append({"ch": character, "level": base, "type": kind, "index": index})
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    for run in storage["runs"]:
        _pair_brackets(storage["chars"][run["start"] :][: run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    known = {entry["index"]: entry["level"] for entry in storage["chars"]}
    found: list[int] = []
    for index in range(len(text)):
        # Joiners and controls have no level of their own, and stay with the letter before.
        found.append(known.get(index, found[-1] if found else base))
    return found


def _class_by_block(character: str) -> str:
    """The bidi class of a character newer than Python's tables, from what its block is kept for."""
    if is_needed(character):
        return "R"
    if "\U0001f000" <= character <= "\U0001fbff":
        return "ON"  # Emoji and other pictures.
    if "\u20a0" <= character <= "\u20cf":
        return "ET"  # Currency signs.
    return "L"


def _direction(level: int) -> str:
    return "R" if level % 2 else "L"


def _pair_brackets(run: list[dict[str, Any]], before: str) -> None:
    """Give both brackets of a pair one direction (rule N0, which python-bidi lacks).

    Without it, `(abc)` can be drawn as `abc))`.
    """
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for index, entry in enumerate(run):
        if entry["type"] == "ON" and entry["ch"] in _CLOSING_BRACKETS:
            opened.append(index)
        elif entry["type"] == "ON":
            for depth in reversed(range(len(opened))):
                if _CLOSING_BRACKETS[run[opened[depth]]["ch"]] == entry["ch"]:
                    pairs.append((opened[depth], index))
                    del opened[depth:]
                    break

    def strong_directions(entries: list[dict[str, Any]]) -> list[str]:
        kinds = (entry["type"] for entry in entries)
        return ["L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "EN", "AN")]

    for start, end in sorted(pairs):
        own = _direction(run[start]["level"])
        if inside := strong_directions(run[start + 1 : end]):
            direction = own if own in inside else [before, *strong_directions(run[:start])][-1]
            run[start]["type"] = run[end]["type"] = direction


def reordered(words: Sequence[Part]) -> list[Part]:
    """A line's words from left to right (rule L2)."""
    order = list(words)
    for level in range(max((word.level for word in order), default=0), 0, -1):
        start = 0
        for index in range(len(order) + 1):
            if index == len(order) or order[index].level < level:
                order[start:index] = order[start:index][::-1]
                start = index + 1
    return order
