"""Straight quotes to a language's quotation marks, apostrophes, and signs for feet and inches.

Each straight quote is first judged by its neighbours. Where those leave it in doubt, as after the
12 of `"a 12" pizza"`, it closes a quotation only if no later mark is there to do so.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple
from unicodedata import category

from deckkit.text.quote_marks import NARROW_SPACE, Pair, quote_marks

_APOSTROPHE, _FEET, _INCHES = "’", "′", "″"
# Marks that are curly already are kept, but a straight one may close them or lie inside them.
_MARK = re.compile("[\"'„“”«»]")
_HEIGHT = re.compile(r"(?<=\d)' ?\d{1,2}(?:[.,]\d+| ?[¼½¾]| \d/\d)?(?!\w)(\"|'')?")
_SHORTENED = re.compile(r"'(?:\d0s|(?:bout|cause|em|n|ne|nen|s|t|till?|tis|twas)(?!'))\b", re.I)
_AND = re.compile(r"(?<=\w[ -])(?<!\ban )(?<!\bthe )(?<!\bletter )'n'(?=[ -]\w)", re.I)
# Hebrew abbreviations and some letters are written with signs that are typed as quotes.
_HEBREW_SIGN = re.compile(r"(?<=[א-ת])(?:\"(?=[א-ת]\b)|'(?=[א-ת]))")
# Scripts in which a quote has letters on both sides.
_UNSPACED_LETTERS = "\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af\uff01-\uff65"
_UNSPACED = re.compile(f"[{_UNSPACED_LETTERS}]")
_LETTER = rf"[^\W{_UNSPACED_LETTERS}]"
_IN_A_WORD = re.compile(rf"{_LETTER}\**(')(?=\**{_LETTER})")
_SPACES = " \xa0" + NARROW_SPACE


class _Role(Enum):
    OPENS = auto()
    CLOSES = auto()
    MAY_CLOSE = auto()
    """It closes a quotation, or else is a sign of length or an apostrophe."""
    EITHER = auto()
    """It closes a quotation if one is open, and otherwise opens one."""


class _Mark(NamedTuple):
    at: int
    typed: str
    role: _Role

    @property
    def is_single(self) -> bool:
        return self.typed == "'"


def curled(text: str, language: str) -> str:
    return curled_parts([text], language)[0] if '"' in text or "'" in text else text


def curled_parts(parts: Sequence[str], language: str) -> list[str]:
    """A text in several parts with its quotes curled. A quotation may run across parts."""
    text = "".join(parts)
    printed = list(text)
    signs = _signs(text)
    for at, sign in signs.items():
        printed[at] = sign
    _pair_up(text, _marks(text, signs), printed, *quote_marks(language))
    return ["".join(printed[a:b]) for a, b in pairwise([0, *accumulate(map(len, parts))])]


def _signs(text: str) -> dict[int, str]:
    """What prints for each straight quote that is surely no quotation mark, by its index."""
    signs = {found.start(): found[0] for found in _HEBREW_SIGN.finditer(text)}
    for found in _AND.finditer(text):
        signs[found.start()] = signs[found.end() - 1] = _APOSTROPHE
    for found in _SHORTENED.finditer(text):
        signs[found.start()] = _APOSTROPHE
    for found in _IN_A_WORD.finditer(text):
        signs.setdefault(found.start(1), _APOSTROPHE)
    for found in _HEIGHT.finditer(text):
        if found[1] or found[0][1] != " ":
            signs[found.start()] = _FEET
        if found[1] == "''":
            signs |= {found.start(1): _INCHES, found.start(1) + 1: ""}
    return signs


def _marks(text: str, signs: dict[int, str]) -> list[_Mark]:
    """The other quotes, each with the role that its neighbours give it."""
    marks: list[_Mark] = []
    for found in _MARK.finditer(text):
        if (at := found.start()) in signs:
            continue
        left, right = _neighbour(text, at, -1), _neighbour(text, at, 1)
        follows_opening = bool(marks) and marks[-1].at == left and marks[-1].role is _Role.OPENS
        before = text[left] if left >= 0 and not follows_opening else " "
        after = text[right] if right < len(text) else " "
        if right + 1 < len(text) and after in ".:" and text[right + 1] not in " \n\"'":
            # An ellipsis, a fraction or an icon's name is the start of some words.
            after = "…" if _is_before_words(before) else after
        marks.append(_Mark(at, found[0], _role(found[0], before, after)))
    return marks


def _neighbour(text: str, at: int, step: int) -> int:
    """The index of the next character on one side, apart from the stars of markup."""
    for beside in range(at + step, at + 5 * step, step):
        if not 0 <= beside < len(text) or text[beside] != "*":
            break
    return beside


def _is_before_words(character: str) -> bool:
    return character.isspace() or character in "¿¡/" or category(character) in ("Ps", "Pd")


def _role(typed: str, before: str, after: str) -> _Role:
    at_start = _is_before_words(before)
    at_end = after.isspace() or after in ".,:;!?" or category(after) == "Pe"
    if at_start:
        return _Role.EITHER if at_end else _Role.OPENS
    if _UNSPACED.match(before) or _UNSPACED.match(after):
        return _Role.MAY_CLOSE if before.isdigit() else _Role.EITHER
    if before.isnumeric() or (typed == "'" and before in "snSN" and not after.isalnum()):
        return _Role.MAY_CLOSE
    return _Role.EITHER if after.isalnum() else _Role.CLOSES


def _closers_to_come(marks: Sequence[_Mark], roles: Sequence[_Role]) -> list[int]:
    """For each mark, how many later ones of its kind have these roles and nothing to close."""
    spare, counts = {False: 0, True: 0}, []
    for mark in reversed(marks):
        counts.append(count := spare[mark.is_single])
        if mark.role in roles:
            spare[mark.is_single] = count + 1
        elif mark.role is _Role.OPENS:
            spare[mark.is_single] = max(0, count - 1)
    return counts[::-1]


def _pair_up(text: str, marks: list[_Mark], printed: list[str], outer: Pair, inner: Pair) -> None:
    """Put each mark's own form into `printed`."""
    sure = _closers_to_come(marks, [_Role.CLOSES])
    possible = _closers_to_come(marks, [_Role.CLOSES, _Role.MAY_CLOSE, _Role.EITHER])
    # The quotations that are open, by whether they began with a single quote.
    opened: dict[bool, list[Pair]] = {False: [], True: []}
    for mark, sure_closers, possible_closers in zip(marks, sure, possible, strict=True):
        at, typed, role = mark
        own = opened[mark.is_single]
        if role is _Role.EITHER:
            role = _Role.CLOSES if own else _Role.OPENS
        elif role is _Role.MAY_CLOSE and len(own) > sure_closers:
            role = _Role.CLOSES
        if role is _Role.OPENS and own and text[at - 1] == "\n":
            # A quotation of several paragraphs opens again with each.
            own.pop()
        is_nested = not mark.is_single and len(own) % 2
        if typed not in "\"'":
            if role is _Role.OPENS:
                own.append(inner if is_nested else outer)
            elif own:
                own.pop()
        elif role is _Role.OPENS and (possible_closers or not mark.is_single):
            own.append(inner if mark.is_single or is_nested else outer)
            _put(printed, at, own[-1].opening, 1)
        elif role is _Role.CLOSES and (own or not mark.is_single):
            _put(printed, at, (own.pop() if own else outer).closing, -1)
        elif mark.is_single:
            is_length = text[at - 1 : at].isnumeric() and not text[at + 1 : at + 2].isalnum()
            printed[at] = _FEET if is_length else _APOSTROPHE
        else:
            printed[at] = _INCHES


def _put(printed: list[str], at: int, mark: str, inwards: int) -> None:
    """A mark that has a space of its own takes the place of one that was typed."""
    printed[at] = mark
    beside = at + inwards
    if NARROW_SPACE in mark and 0 <= beside < len(printed) and printed[beside] in _SPACES:
        printed[beside] = ""
