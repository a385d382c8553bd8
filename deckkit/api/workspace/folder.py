"""The one folder that may be read and written, and the names by which its files are known."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePath

from deckkit.core import bundled
from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.problems import Refusal, quoted
from deckkit.deck.deck_files import decks_in

_MOST_FOLDERS = 200
_LONGEST_STEM = 60
# Windows gives these names to devices, whatever follows the dot.
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def decks(self) -> list[str]:
        """The names of the decks here and in the folders directly inside, apart from deckkit's."""
        inner = (path for path in sorted(self.path.iterdir()) if os.path.isdir(path))
        shown = [path for path in inner if not path.name.startswith(".") and path.name != "build"]
        found = (path for each in (self.path, *shown[:_MOST_FOLDERS]) for path in decks_in(each))
        return [self.name_of(path) for path in found if self._holds(path) and os.path.isfile(path)]

    def file(self, name: str) -> Path:
        """The file that a name means. It need not exist, but must be the user's and under here."""
        return self.own(self.path / name)

    def own(self, path: Path) -> Path:
        """The same path, if it may be written."""
        if not self._holds(path):
            message = f"{quoted(path.name)} is outside this folder, or is part of deckkit"
            raise Refusal(message, "copy it into the folder, and use the copy")
        return Path(os.path.normpath(path))

    def name_of(self, path: Path) -> str:
        """A file's path from here, with / between its parts; only its name if it is elsewhere."""
        path = Path(os.path.normpath(path))
        is_here = path.is_relative_to(self.path)
        return path.relative_to(self.path).as_posix() if is_here else path.name

    def free_path(self, folder: Path, stem: str, suffix: str, content: bytes | None = None) -> Path:
        """A path in `folder` that no file has, or else one whose file is `content` already."""
        stem = re.sub(r"[^\w-]+", "-", stem)[:_LONGEST_STEM].strip("-") or "file"
        stem += "-file" if _DEVICE.fullmatch(stem) else ""
        paths = (self.own(folder / f"{name}{suffix}") for name in numbered(stem))
        return next(p for p in paths if not os.path.lexists(p) or is_file_with(p, content))

    def add_file(self, folder: Path, name: str, content: bytes) -> Path:
        """Keep a file under a safe form of its name. No other file is ever replaced."""
        given = Path(name.replace("\\", "/"))
        path = self.free_path(folder, given.stem, safe_suffix(given), content)
        if not os.path.lexists(path):
            write_atomically(path, content)
        return path

    def _holds(self, path: Path) -> bool:
        try:
            real = path.resolve()
        except (OSError, ValueError, RuntimeError):
            return False
        return real.is_relative_to(self.path) and not bundled.holds(real)


def numbered(name: str) -> Iterator[str]:
    """The names to try until one is free: `name`, `name-2`, `name-3` and so on."""
    yield name
    for number in count(2):
        yield f"{name}-{number}"


def safe_suffix(name: PurePath) -> str:
    """A file's ending in lower case; empty if it is more than a few letters or digits."""
    return name.suffix.lower() if re.fullmatch(r"\.\w{1,8}", name.suffix) else ""


def is_file_with(path: Path, content: bytes | None) -> bool:
    if content is None or not os.path.isfile(path) or path.stat().st_size != len(content):
        return False
    return read_bytes(path, most=len(content)) == content
