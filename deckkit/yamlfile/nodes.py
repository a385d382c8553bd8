"""Mappings and lists that remember where each entry was written."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from deckkit.core.problems import Diagnostic, Place

_SPELLINGS = {"colors": "colours", "license": "licence", "counterclockwise": "anticlockwise"}


class Table(dict[str, Any]):
    __slots__ = ("key_places", "place", "places", "rejected")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.key_places: dict[str, Place] = {}
        self.places: dict[str, Place] = {}
        self.rejected: tuple[str, ...] = ()

    def put(self, key: str, value: Any, key_place: Place, place: Place) -> None:
        self[key] = value
        self.key_places[key] = key_place
        self.places[key] = place

    def take(self, other: "Table", key: str) -> None:
        self.put(key, other[key], other.key_places[key], other.places[key])

    def respell(self, spelling: Callable[[str], str]) -> list[Diagnostic]:
        """Rename every key, keeping their order. Two that turn out to be one are a problem."""
        entries = [(key, self[key], self.key_places[key], self.places[key]) for key in self]
        self.clear()
        problems = []
        for key, value, key_place, place in entries:
            if (name := spelling(key)) in self:
                message = f"{key} and {name} (line {self.key_places[name].line}) are one key"
                problems.append(key_place.error("duplicate-key", message, "remove one of them"))
            else:
                self.put(name, value, key_place, place)
        return problems

    def reject(self, key: str) -> None:
        """Drop an entry whose fault is reported, so that it is not reported again as missing."""
        self.pop(key, None)
        self.rejected += (key,)

    def at(self, key: str) -> Place:
        """Where a value was written, or failing that, where it belongs."""
        return self.places.get(key, self.place)

    def table(self, key: str) -> "Table":
        """The table under `key`; an empty one if it was left out."""
        value = self.get(key)
        return value if isinstance(value, Table) else Table(self.at(key))

    def several(self, key: str) -> list[tuple[Any, Place]]:
        """The values under a key that takes either one or a list."""
        value = self.get(key)
        if isinstance(value, Items):
            return list(zip(value, value.places, strict=True))
        return [] if value is None else [(value, self.at(key))]


class Items(list[Any]):
    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []

    def put(self, value: Any, place: Place) -> None:
        self.append(value)
        self.places.append(place)


Node = str | Table | Items


def copy_of(node: Node) -> Node:
    if isinstance(node, Table):
        table = Table(node.place)
        for key, value in node.items():
            table.put(key, copy_of(value), node.key_places[key], node.places[key])
        return table
    if isinstance(node, Items):
        items = Items(node.place)
        for value, place in zip(node, node.places, strict=True):
            items.put(copy_of(value), place)
        return items
    return node


@lru_cache(256)
def plain_key(key: str) -> str:
    """A key as the schemas spell it."""
    key = key.lower()
    return _SPELLINGS.get(key, key)
