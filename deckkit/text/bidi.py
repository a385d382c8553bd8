"""The direction of each character, and the order in which a line's words are drawn (UAX #9)."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from deckkit.core.language import subtags

_RIGHT_TO_LEFT = ["ar", "he", "fa", "ur", "yi", "ps", "sd", "ug", "dv", "ckb", "iw", "syr"]
_MAYBE = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# python-bidi is older than isolates, and embeddings are the nearest thing that it knows.
_EMBEDDINGS = {"LRI": "LRE", "RLI": "RLE", "PDI": "PDF", "": "L"}
_PAIRS = dict(zip("([{（「『【", ")]}）」』】", strict=True))
MARKS = {False: "\u200e", True: "\u200f"}
"""Letters with no shape, by whether they run right to left."""


class Levelled(Protocol):
    @property
    def level(self) -> int: ...


Part = TypeVar("Part", bound=Levelled)


def is_right_to_left(language: str) -> bool:
    code, *rest = subtags(language)
    return "latn" not in rest and (code in _RIGHT_TO_LEFT or not {"arab", "hebr"}.isdisjoint(rest))


def is_needed(text: str) -> bool:
    return not text.isascii() and bool(_MAYBE.search(text))


def _strong(text: str) -> list[bool]:
    """For each letter, whether it runs right to left."""
    kinds = map(unicodedata.bidirectional, text)
    return [kind != "L" for kind in kinds if kind in ("L", "R", "AL")]


def starts_right(text: str) -> bool:
    return next(iter(_strong(text)), False)


def mostly_right(text: str) -> bool:
    return is_needed(text) and 2 * sum(strong := _strong(text)) > len(strong)


def embedded(text: str, right_to_left: bool) -> str:
    return ("\u202b" if right_to_left else "\u202a") + text + "\u202c"


def levels(text: str, right_to_left: bool) -> list[int]:
    """Even levels run left to right, and odd ones right to left."""
    from bidi import algorithm

    base = int(right_to_left)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    for index, character in enumerate(text):
        kind = unicodedata.bidirectional(character)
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


def _pair_brackets(run: list[dict[str, Any]], before: str) -> None:
    """Rule N0, which python-bidi lacks: without it, `(abc)` can be drawn as `abc))`."""
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for index, entry in enumerate(run):
        if entry["type"] == "ON" and entry["ch"] in _PAIRS:
            opened.append(index)
        elif entry["type"] == "ON":
            for depth in reversed(range(len(opened))):
                if _PAIRS[run[opened[depth]]["ch"]] == entry["ch"]:
                    pairs.append((opened[depth], index))
                    del opened[depth:]
                    break

    def ways(entries: list[dict[str, Any]]) -> list[str]:
        kinds = (entry["type"] for entry in entries)
        return ["L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "EN", "AN")]

    for start, end in sorted(pairs):
        own = "LR"[run[start]["level"] % 2]
        if inside := ways(run[start + 1 : end]):
            way = own if own in inside else [before, *ways(run[:start])][-1]
            run[start]["type"] = run[end]["type"] = way


def reordered(bits: Sequence[Part]) -> list[Part]:
    """A line's words from left to right (rule L2)."""
    order = list(bits)
    for level in range(max((bit.level for bit in order), default=0), 0, -1):
        start = 0
        for index in range(len(order) + 1):
            if index == len(order) or order[index].level < level:
                order[start:index] = order[start:index][::-1]
                start = index + 1
    return order
