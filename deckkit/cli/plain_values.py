"""Converting the usual values of options, without loading pydantic.

Typer passes every value through pydantic, which takes as long to load as a small deck does to
print. Here the values that are plainly right are converted, and all others are left to Typer, so
its messages stay as they are. This uses parts of Typer that are not a promised interface.
"""

import os
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Any


class PlainValues:
    """Stands in for the object with which Typer converts one parameter's value."""

    def __init__(self, typers_own: Callable[[], Any]) -> None:
        self._typers_own = typers_own

    def coerce(self, value: Any, param: Any, ctx: Any) -> Any:
        kind, is_ranged = param.type_descriptor.annotation, param.type_descriptor.is_ranged
        if value is None:
            return () if param.multiple or param.nargs == -1 else None
        if kind == list[str] and isinstance(value, list | tuple):
            return list(value)
        if kind in (str, bool, int) and type(value) is kind and not is_ranged:
            return value
        if kind is Path and "\0" not in str(value) and _is_readable_or_absent(value):
            return Path(value)
        if isinstance(kind, type) and issubclass(kind, Enum):
            for choice in kind:
                if value in (choice, choice.value):
                    return choice
        return self._typers_own().coerce(value, param=param, ctx=ctx)


def convert_plainly(param: Any) -> None:
    converter = PlainValues(lambda: type(param).get_runtime_param(param))
    param.get_runtime_param = lambda: converter


def _is_readable_or_absent(path: str | Path) -> bool:
    return not os.path.exists(path) or os.access(path, os.R_OK)
