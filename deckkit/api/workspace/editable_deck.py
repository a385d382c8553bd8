"""A deck with its own theme and rule sheet, as files to be changed and changed back."""

import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.api.workspace.folder import Folder
from deckkit.api.workspace.plain_data import with_plain_keys
from deckkit.api.workspace.stored_text import Conflict, StoredText
from deckkit.core.files import file_from, path_from
from deckkit.core.problems import Refusal
from deckkit.yamlfile.editor import Edit, Insert, Lines, Move, Put, Remove, Rename, with_lines
from deckkit.yamlfile.nodes import plain_key
from deckkit.yamlfile.writer import YamlWriter

# The edits are offered from here, since web/ may not import yamlfile/.
__all__ = ["Change", "Edit", "EditableDeck", "Insert", "Lines", "Move", "Put", "Remove", "Rename"]

_SETTINGS = {"theme": "theme", "rules": "rulesheet"}
"""The deck's setting that names each of its other files."""
_AFTER_SETTINGS = ("cards", "sets")
_MOST_STEPS, _MOST_LETTERS = 500, 100_000_000


class Change(NamedTuple):
    file: str
    """deck, theme or rules."""
    base: str
    """The version that it was made to; empty if the deck had no such file of its own."""
    edits: Sequence[Edit] = ()
    lines: Sequence[Lines] = ()
    text: str | None = None
    """The whole of a rule sheet."""


class Saved(NamedTuple):
    step: int
    """What to give `undo`."""
    versions: dict[str, str]
    """Each file's version with only this change. It is not the file's if others have changed it."""


class Notice(NamedTuple):
    """Work that clashed with someone else's, and where a copy of it is."""

    file: str
    copy: str
    step: int = 0
    """The step whose undoing puts the work back, if there is one."""


class Clashed(Exception):
    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice


class _FileChange(NamedTuple):
    file: StoredText
    before: str
    after: str


class EditableDeck:
    def __init__(self, folder: Folder, path: Path) -> None:
        self.folder, self.path = folder, path
        self.lock = threading.RLock()
        self.notices: list[Notice] = []
        self._stored: dict[Path, StoredText] = {path: StoredText(path)}
        self._steps: OrderedDict[int, list[_FileChange]] = OrderedDict()
        self._numbers = count(1)

    def files(self) -> dict[str, StoredText]:
        """The deck, and its theme and rules if those are the user's, all as they are now."""
        with self.lock:
            (deck := self._stored[self.path]).refresh()
            files, settings = {"deck": deck}, self.settings()
            for role, setting in _SETTINGS.items():
                if path := self._own_file(settings.get(setting)):
                    files[role] = self._stored_at(path)
            for file in files.values():
                self._keep_overwritten(file)
            return files

    def settings(self) -> dict[str, Any]:
        """The deck's top level as it is written; empty if it cannot be read."""
        with self.lock:
            parsed = self._stored[self.path].parsed()
        if not parsed or not isinstance(parsed.data, dict):
            return {}
        return {plain_key(key): value for key, value in parsed.data.items()}

    def contents(self) -> dict[str, Any]:
        """What each file holds: the rules' text, and the others' data unless it cannot be read."""
        with self.lock:
            return {
                role: file.text.replace("\r\n", "\n") if role == "rules" else _data(file)
                for role, file in self.files().items()
            }

    def change(self, changes: Sequence[Change], inherited_theme: str) -> Saved:
        """Save changes as one step. A deck that has no theme or rules of its own is given them."""
        with self.lock:
            files, savings, versions = self.files(), list[_FileChange](), dict[str, str]()
            new = {change.file for change in changes} - set(files)
            try:
                for change in changes:
                    if change.file not in files:
                        files[change.file] = self._start(change.file, inherited_theme)
                    file = files[change.file]
                    base = file.text_of(versions.get(change.file) or change.base or file.version)
                    text = _changed(file, base, change)
                    savings.append(_FileChange(file, *file.save(base, text)))
                    versions[change.file] = file.remember(text)
                savings += self._name_files(files["deck"], {role: files[role] for role in new})
            except Conflict as conflict:
                raise Clashed(self._keep_copy(conflict.file, conflict.text)) from None
            return Saved(self._record(savings), versions)

    def undo(self, step: int) -> int:
        """Take a step back, and keep what others have done since. Undoing the result redoes it."""
        with self.lock:
            if step not in self._steps:
                raise Refusal("that change is too long ago to undo", "change it back by hand")
            try:
                savings = [
                    _FileChange(file, *file.save(after, before))
                    for file, before, after in reversed(self._steps[step])
                ]
            except Conflict as conflict:
                message = f"{conflict.file.path.name} has since been changed at the same place"
                raise Refusal(message, "change it back by hand") from None
            return self._record(savings)

    def _own_file(self, name: object) -> Path | None:
        # A bundled theme's name has no dot.
        if isinstance(name, str) and "." in name:
            with suppress(Refusal):
                return self.folder.own(file_from(self.path.parent, name.strip()))
        return None

    def _stored_at(self, path: Path) -> StoredText:
        if path not in self._stored:
            self._stored[path] = StoredText(path)
        self._stored[path].refresh()
        return self._stored[path]

    def _start(self, role: str, inherited_theme: str) -> StoredText:
        name, text = f"{self.path.stem}-rules.md", ""
        if role == "theme":
            extends = YamlWriter().text(self.settings().get("theme") or inherited_theme)
            name, text = f"{self.path.stem}-look.yaml", f"format: 1\nextends: {extends}\n"
        return self._stored_at(self.folder.add_file(self.path.parent, name, text.encode()))

    def _name_files(self, deck: StoredText, new: Mapping[str, StoredText]) -> list[_FileChange]:
        """Name new files in the deck. It comes last, so that no deck names an unsaved file."""
        edits = [
            Put((_SETTINGS[role],), path_from(self.path.parent, file.path), _AFTER_SETTINGS)
            for role, file in new.items()
        ]
        if not edits:
            return []
        return [_FileChange(deck, *deck.save(deck.text, deck.edited(deck.text, edits)))]

    def _keep_overwritten(self, file: StoredText) -> None:
        if lost := file.overwritten:
            step = self._record([_FileChange(file, lost.ours, lost.before)])
            file.overwritten = None
            with suppress(Refusal):
                self.notices.append(self._keep_copy(file, lost.ours)._replace(step=step))

    def _keep_copy(self, file: StoredText, text: str) -> Notice:
        name = f"{file.path.stem}-studio{file.path.suffix}"
        copy = self.folder.add_file(file.path.parent / ".deckkit", name, text.encode())
        return Notice(self.folder.name_of(file.path), self.folder.name_of(copy))

    def _record(self, savings: list[_FileChange]) -> int:
        self._steps[number := next(self._numbers)] = savings
        letters = sum(len(each.before) for step in self._steps.values() for each in step)
        while len(self._steps) > 1 and (len(self._steps) > _MOST_STEPS or letters > _MOST_LETTERS):
            letters -= sum(len(each.before) for each in self._steps.popitem(last=False)[1])
        return number


def _changed(file: StoredText, base: str, change: Change) -> str:
    if change.text is not None:
        # A browser ends lines with \n, whatever the file had.
        return change.text.replace("\n", "\r\n") if "\r\n" in base else change.text
    return with_lines(base, change.lines) if change.lines else file.edited(base, change.edits)


def _data(file: StoredText) -> dict[str, Any] | None:
    parsed = None if file.fault else file.parsed()
    return with_plain_keys(parsed.data) if parsed and isinstance(parsed.data, dict) else None
