"""Language tags such as `pt-BR` (BCP 47), in any case and with hyphens or underscores."""

from collections.abc import Mapping
from typing import TypeVar

Value = TypeVar("Value")


def subtags(tag: str) -> list[str]:
    """The parts of a tag in lower case: `pt_BR` gives `pt` and `br`."""
    return tag.lower().replace("_", "-").split("-")


def primary(tag: str) -> str:
    """The language without its script or region: `pt_BR` gives `pt`."""
    return subtags(tag)[0]


def most_specific(table: Mapping[str, Value], tag: str, default: Value) -> Value:
    """The entry for `zh-hant-hk`, else for `zh-hant`, else for `zh`. Keys are in lower case."""
    parts = subtags(tag)
    for length in range(len(parts), 0, -1):
        if (key := "-".join(parts[:length])) in table:
            return table[key]
    return default
