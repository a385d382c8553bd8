"""A mapping that cannot be changed, for the parts of a theme that every deck shares."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

Value = TypeVar("Value")


class ReadOnlyMapping(Mapping[str, Value]):
    """A fixed copy of a mapping. Unlike a MappingProxyType, it lets a deck be pickled or copied."""

    def __init__(self, entries: Mapping[str, Value] | None = None) -> None:
        self._entries = dict(entries or {})

    def __getitem__(self, key: str) -> Value:
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"ReadOnlyMapping({self._entries!r})"
