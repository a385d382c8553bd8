"""Edits applied to a tree of entries."""

from collections.abc import Iterable, Sequence
from typing import Any

from deckkit.core.limits import DEEPEST
from deckkit.yamlfile.editing import spacing
from deckkit.yamlfile.editing.edits import CannotEdit, Edit, Insert, KeyPath, Move, Put, Remove
from deckkit.yamlfile.editing.tree import YamlEntry
from deckkit.yamlfile.editing.writing import EntryWriter, as_data, drop_anchor, seems_cut_short
from deckkit.yamlfile.nodes import plain_key
from deckkit.yamlfile.size import TOO_DEEP


class Draft:
    """A file part-way through a batch of edits. The tree that it started from does not change."""

    def __init__(self, root: YamlEntry, writer: EntryWriter) -> None:
        self.root = root.opened()
        self.writer = writer
        self.less_used: set[object] = set()
        """Anchors that have lost an alias."""

    def apply(self, edit: Edit) -> None:
        if len(edit.path) > DEEPEST:
            raise CannotEdit(TOO_DEEP)
        if isinstance(edit, Put):
            self.put(edit.path, as_data(edit.value), edit.before)
        elif not edit.path:
            raise CannotEdit("this change names no entry")
        elif isinstance(edit, Remove):
            self.remove(edit.path)
        elif isinstance(edit, Insert):
            self.insert(edit.path, as_data(list(edit.values)))
        elif isinstance(edit, Move):
            self.move(edit.path, edit.to)
        else:
            self.rename(edit.path, edit.key)

    def put(self, path: KeyPath, data: Any, before: Sequence[str] = ()) -> None:
        found = self.find(path)
        if found and _same(self.current(found), data):
            return
        if not path:
            return self.replace(None, self.root, data)
        step = path[-1]
        holder = self.find(path[:-1])
        if isinstance(step, str) and (not holder or holder.data == ""):
            return self.put(path[:-1], {step: data})
        is_new_key = isinstance(step, str) and not found
        parent = self.reach(path[:-1], {str(step): data} if is_new_key else None)
        if isinstance(parent.data, list):
            index = _index(parent, path)
        else:
            key = _written_key(parent, str(step))
            if (own := _position(parent, key)) is None:
                names = {plain_key(name) for name in before}
                ahead = (n for n, e in enumerate(parent.entries) if plain_key(str(e.key)) in names)
                return self.writer.add(parent, next(ahead, len(parent.entries)), key, data)
            index = own
        self.replace(parent, parent.open(index), data)

    def replace(self, parent: YamlEntry | None, entry: YamlEntry, data: Any) -> None:
        """Make an open entry hold `data`, changing as little of it as will do."""
        if _same(self.current(entry), data):
            return
        if not (entry.entries and data and type(entry.data) is type(data)):
            self.unlink(entry)
            return self.writer.set_value(parent, entry, data)
        self.write_out_aliases({entry.anchor})
        if isinstance(data, dict):
            self.replace_keys(entry, data)
        else:
            self.replace_items(entry, data)

    def current(self, entry: YamlEntry) -> Any:
        """An entry's data, which in an open one has to be gathered again."""
        if entry.is_open and entry.is_collection:
            for child in entry.entries:
                self.current(child)
            entry.gather_data()
        return entry.data

    def replace_keys(self, parent: YamlEntry, data: dict[str, Any]) -> None:
        for index, (key, value) in enumerate(data.items()):
            if (found := _position(parent, key, index)) is None:
                self.writer.add(parent, index, key, value)
                continue
            if found != index:
                self.shift(parent, found, index)
            self.replace(parent, parent.open(index), value)
            # Dropping what has no place now saves shifting every later key past it.
            while index + 1 < len(parent.entries) and parent.entries[index + 1].key not in data:
                self.drop(parent, index + 1)
        while len(parent.entries) > len(data):
            self.drop(parent, len(parent.entries) - 1)

    def replace_items(self, parent: YamlEntry, data: list[Any]) -> None:
        start, old_end, new_end = 0, len(parent.entries), len(data)
        while start < min(old_end, new_end) and _same(parent.entries[start].data, data[start]):
            start += 1
        while start < min(old_end, new_end) and _same(
            parent.entries[old_end - 1].data, data[new_end - 1]
        ):
            old_end, new_end = old_end - 1, new_end - 1
        for index in range(start, new_end):
            if index < old_end:
                self.replace(parent, parent.open(index), data[index])
            else:
                self.writer.add(parent, index, None, data[index])
        for index in reversed(range(new_end, old_end)):
            self.drop(parent, index)

    def remove(self, path: KeyPath) -> None:
        if isinstance(path[-1], str) and not self.find(path):
            return
        parent = self.reach(path[:-1])
        if isinstance(parent.data, list):
            return self.drop(parent, _index(parent, path))
        key = self.own_key(parent, path)
        while (index := _position(parent, key)) is not None:
            self.drop(parent, index)

    def insert(self, path: KeyPath, items: list[Any]) -> None:
        holder = self.find(path[:-1])
        if not holder or holder.data == "":
            if path[-1] != 0:
                raise _missing(path)
            return self.put(path[:-1], items)
        parent = self.reach(path[:-1])
        index = _index(parent, path, room=1)
        if not parent.entries:
            return self.writer.fill(self.reach(path[:-2]) if path[:-1] else None, parent, items)
        for offset, item in enumerate(items):
            self.writer.add(parent, index + offset, None, item)

    def move(self, path: KeyPath, to: int) -> None:
        parent = self.reach(path[:-1])
        if (index := _index(parent, path)) != _index(parent, (*path[:-1], to)):
            self.shift(parent, index, to)

    def shift(self, parent: YamlEntry, index: int, to: int) -> None:
        if self.root.holds_alias:
            # An alias has to stay below its anchor.
            passed = parent.entries[min(index + 1, to) : max(index, to + 1)]
            moved = [parent.entries[index]]
            upper, lower = (moved, passed) if index < to else (passed, moved)
            if anchors := _anchors(upper):
                self.write_out_aliases(anchors & _aliased(lower))
        between = spacing.separator(parent, to, self.writer.newline)
        spacing.add(parent, to, spacing.take(parent, index).opened(), between)
        _protect_last_comment(parent)

    def rename(self, path: KeyPath, key: str) -> None:
        parent = self.reach(path[:-1])
        old = self.own_key(parent, path)
        if key != old and (key == "<<" or key in _keys(parent)):
            raise CannotEdit(f"there is already a key called {key}", "choose another name")
        if key != old and (index := _position(parent, old)) is not None:
            self.writer.set_key(parent, parent.open(index), key)

    def drop(self, parent: YamlEntry, index: int) -> None:
        self.unlink(parent.entries[index])
        spacing.take(parent, index)
        if parent.entries:
            _protect_last_comment(parent)
        else:
            self.writer.show_as_empty(parent)

    def find(self, path: KeyPath) -> YamlEntry | None:
        """The entry at `path`, only to be read. One that is not written there has only `data`."""
        entry = self.root
        for step in path:
            if entry.alias_of and not isinstance(entry.data, str):
                entry = _spread(entry.data)
            if isinstance(entry.data, dict):
                key = _written_key(entry, str(step))
                if (index := _position(entry, key)) is not None:
                    entry = entry.entries[index]
                elif key in (offered := entry.merged_in()):
                    entry = YamlEntry(data=offered[key], alias_of=True)
                else:
                    return None
            elif isinstance(step, int) and 0 <= step < len(entry.entries):
                entry = entry.entries[step]
            else:
                return None
        return entry

    def reach(self, path: KeyPath, gaining: dict[str, Any] | None = None) -> YamlEntry:
        """Open the list or mapping at `path`, so that a change to it shows nowhere else.

        `gaining` is the whole of that change, if it only adds keys.
        """
        entry = self.root
        for depth, step in enumerate(path, 1):
            parent = entry
            if isinstance(parent.data, dict):
                key = _written_key(parent, str(step))
                if (index := _position(parent, key)) is None:
                    if key not in (offered := parent.merged_in()):
                        raise _missing(path[:depth])
                    index = len(parent.entries)
                    self.writer.add(parent, index, key, offered[key])
            else:
                index = _index(parent, path[:depth])
            entry = parent.open(index)
            if entry.alias_of:
                self.write_out(parent, entry)
            if entry.anchor:
                self.write_out_aliases(
                    {entry.anchor}, None, gaining if depth == len(path) else None
                )
        if not entry.is_collection:
            raise CannotEdit(f"{_named(path)} is a text, and not a list or mapping")
        return entry

    def own_key(self, parent: YamlEntry, path: KeyPath) -> str:
        """The key that ends `path`, as written, once no `<<` can supply it."""
        key = _written_key(parent, str(path[-1]))
        if key not in _keys(parent):
            raise _missing(path)
        if key in (offered := parent.merged_in()):
            for name, value in offered.items():
                if _position(parent, name) is None:
                    self.writer.add(parent, len(parent.entries), name, value)
            for index in reversed(range(len(parent.entries))):
                if parent.entries[index].is_merge:
                    self.drop(parent, index)
        return key

    def unlink(self, entry: YamlEntry) -> None:
        """Part an entry's value from its aliases and anchors, before it leaves the file."""
        if self.root.holds_alias:
            self.less_used |= _aliased([entry])
            self.write_out_aliases(_anchors([entry]))

    def write_out(self, parent: YamlEntry, alias: YamlEntry) -> None:
        self.less_used.add(alias.alias_of)
        like = YamlEntry(data=alias.data, is_flow=True, entries=[YamlEntry()])
        self.writer.set_value(parent, alias, alias.data, like)
        self.current(alias)

    def write_out_aliases(
        self,
        anchors: set[object],
        parent: YamlEntry | None = None,
        gaining: dict[str, Any] | None = None,
    ) -> None:
        """Replace each alias of these anchors by a copy of its value.

        A `<<` stays, if its own mapping has all the keys that the anchor is `gaining`.
        """
        if not (anchors := anchors - {None}):
            return
        parent = parent or self.root
        for index, entry in enumerate(parent.entries):
            if entry.alias_of in anchors:
                alias = parent.open(index)
                if (
                    gaining
                    and alias.is_merge
                    and isinstance(alias.data, dict)
                    and all(_has_own(parent, key) for key in gaining)
                ):
                    alias.data = alias.data | gaining
                else:
                    self.write_out(parent, alias)
            elif entry.holds_alias and anchors & _aliased([entry]):
                self.write_out_aliases(anchors, parent.open(index), gaining)

    def drop_unused_anchors(self) -> None:
        """The reader takes an unused anchor on a text for that text's first word."""
        if self.less_used and (unused := self.less_used - _aliased([self.root])):
            _drop_anchors(self.root, unused)


def _drop_anchors(parent: YamlEntry, unused: set[object]) -> None:
    for index, entry in enumerate(parent.entries):
        if entry.anchor in unused and isinstance(entry.data, str):
            drop_anchor(parent.open(index))
        elif entry.holds_anchor and entry.entries and unused & _anchors([entry]):
            _drop_anchors(parent.open(index), unused)


def _anchors(entries: Iterable[YamlEntry]) -> set[object]:
    holders = (entry for entry in entries if entry.holds_anchor)
    return {inner.anchor for entry in holders for inner in entry.linked() if inner.anchor}


def _aliased(entries: Iterable[YamlEntry]) -> set[object]:
    holders = (entry for entry in entries if entry.holds_alias)
    return {inner.alias_of for entry in holders for inner in entry.linked() if inner.alias_of}


def _protect_last_comment(parent: YamlEntry) -> None:
    last = parent.entries[-1]
    if parent.is_flow and seems_cut_short(last.text, last.tail):
        parent.has_last_comma = True


def _same(old: Any, new: Any) -> bool:
    """Whether two values are equal, down to the order of their keys."""
    if isinstance(old, str) or old != new:
        return bool(old == new)
    return repr(old) == repr(new)


def _spread(data: Any) -> YamlEntry:
    pairs = data.items() if isinstance(data, dict) else ((None, item) for item in data)
    return YamlEntry(data=data, entries=[YamlEntry(k, data=v, alias_of=True) for k, v in pairs])


def _keys(mapping: YamlEntry) -> list[str]:
    own = [entry.key for entry in mapping.entries if entry.key is not None and not entry.is_merge]
    return [*own, *mapping.merged_in()]


def _written_key(mapping: YamlEntry, key: str) -> str:
    if _position(mapping, key) is not None or key in (keys := _keys(mapping)):
        return key
    return next((written for written in keys if plain_key(written) == plain_key(key)), key)


def _has_own(mapping: YamlEntry, key: str) -> bool:
    return _position(mapping, key) is not None


def _position(mapping: YamlEntry, key: str, start: int = 0) -> int | None:
    for index in range(start, len(mapping.entries)):
        if mapping.entries[index].key == key and not mapping.entries[index].is_merge:
            return index
    return None


def _index(parent: YamlEntry, path: KeyPath, room: int = 0) -> int:
    index, is_list = path[-1], isinstance(parent.data, list)
    if not (is_list and isinstance(index, int) and 0 <= index < len(parent.entries) + room):
        raise _missing(path)
    return index


def _named(path: KeyPath) -> str:
    steps = (f"item {step + 1}" if isinstance(step, int) else step for step in path)
    return ", ".join(steps) or "this file"


def _missing(path: KeyPath) -> CannotEdit:
    return CannotEdit(f"there is no {_named(path)}", "look at the file again; it may have changed")
