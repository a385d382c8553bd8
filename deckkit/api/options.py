"""Reading the values of options, which come as a flag's text or as Python's own values."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from math import inf
from pathlib import Path
from typing import Any, TypeVar

from deckkit.core.problems import Refusal, listed, quoted, suggest
from deckkit.core.units import MM, parse_length

Given = TypeVar("Given")
Value = TypeVar("Value")

# As a deck's own `language` must be.
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")
_LONGEST_TAG = 35

FileName = str | os.PathLike[str]
Length = str | float
"""Millimetres, or a text with its unit, such as "0.125in"."""
Lengths = Length | Sequence[Length]
"""One or more lengths. In a text, they have commas between."""
Words = str | Sequence[str]
"""One or more words. In a text, they have commas between."""


class OptionError(ValueError):
    """An option's value is wrong, or does not go with the other options."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(option, message)
        self.option = option
        """The option's name on the command line, such as `--low-ink`."""
        self.message = message

    def __str__(self) -> str:
        return f"{self.option}: {self.message}"


def flag_of(name: str) -> str:
    """The command line's name for a keyword: `--low-ink` for `low_ink`."""
    return "--" + name.rstrip("_").replace("_", "-")


def parsed(option: str, parse: Callable[[Given], Value], given: Given) -> Value:
    """What `parse` makes of an option's value, with any Refusal blamed on that option."""
    try:
        return parse(given)
    except Refusal as refusal:
        raise OptionError(option, f"{refusal.message}; {refusal.hint}") from None


def check_switches(options: Any) -> None:
    """Refuse anything but True or False in a dataclass's bool fields, where "no" would be true."""
    for field in fields(options):
        if field.type is bool and not isinstance(getattr(options, field.name), bool):
            raise OptionError(flag_of(field.name), "give True or False")


def text_of(option: str, given: object) -> str:
    """A text, or the name of a file."""
    if not isinstance(given, str | os.PathLike):
        raise OptionError(option, f"give a text, and not {type(given).__name__}")
    return os.fsdecode(given)


def path_of(option: str, given: object) -> Path:
    return Path(text_of(option, given))


def choice(option: str, given: object, choices: Sequence[str]) -> str:
    word = text_of(option, given).strip().lower()
    if word not in choices:
        raise OptionError(option, f"there is no {quoted(word)}; {suggest(word, choices)}")
    return word


def several(given: Any) -> list[Any]:
    """The values of an option that takes either one or a list of them."""
    if given is None:
        return []
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes)
    return list(given) if is_list else [given]


def words(option: str, given: Words | None) -> list[str]:
    if given is not None and not (given := several(given)):
        # It would mean "everything", which a list that came out empty does not.
        raise OptionError(option, "the list is empty; give at least one, or None for no choice")
    return [word.strip() for each in several(given) for word in str(each).split(",")]


def whole_number(option: str, given: object, least: int, most: int | None = None) -> int:
    if isinstance(given, float):
        raise OptionError(option, "give an int, and not a float")
    digits = str(given).strip()
    if not (digits.isdecimal() and len(digits) < 19 and least <= int(digits) <= (most or inf)):
        span = f"a whole number of {least} or more" if most is None else f"{least} to {most}"
        raise OptionError(option, f"use {span}")
    return int(digits)


def lengths(
    option: str, given: Lengths, counts: tuple[int, ...], least: float, most: float
) -> list[float]:
    """One of `counts` lengths, each from `least` to `most` millimetres, in points."""
    text = ",".join(
        f"{each:f}" if isinstance(each, float) else str(each) for each in several(given)
    )
    found = [parse_length(word) for word in text.split(",")]
    good = [n for n in found if n is not None and least * MM - 1e-6 <= n <= most * MM + 1e-6]
    if len(good) == len(found) and len(good) in counts:
        return good
    what = "a length"
    if counts != (1,):
        what = f"{listed(map(str, counts))} lengths, with commas between, each"
    hint = f"give {what} from {least:g} to {most:g} mm; write decimals as 1.5, inches as 0.1in"
    raise OptionError(option, f"{quoted(text)} will not do; {hint}")


def length(option: str, given: Length, least: float, most: float) -> float:
    return lengths(option, given, (1,), least, most)[0]


def card_thickness(given: Length | None) -> str | float:
    """`plain`, `sleeved`, or one card's thickness in points."""
    word = "plain" if given is None else str(given).lower()
    if given is None or word in ("plain", "sleeved"):
        return word
    return length("--thickness (or plain, or sleeved)", given, 0.05, 5)


def language_tag(given: object, hint: str) -> str:
    """A language's tag, such as pt-BR, which may have been typed as pt_BR."""
    tag = text_of("--language", given).strip().replace("_", "-")
    if len(tag) > _LONGEST_TAG or not _LANGUAGE_TAG.fullmatch(tag):
        raise OptionError("--language", hint)
    return tag
