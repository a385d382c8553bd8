"""Which files some work has read, and whether any of them has changed since."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path

from deckkit.core.files import Stamp, stamp, telling_of_reads

Stamps = dict[str, Stamp]
"""Files by their absolute paths, each as it was just before it was read. None if it was missing."""


def add_stamps(files: Stamps, paths: Iterable[Path]) -> None:
    """A file that is there already keeps its first stamp."""
    for path in paths:
        if (name := str(path.absolute())) not in files:
            files[name] = stamp(name)


def stamping_reads(files: Stamps) -> AbstractContextManager[None]:
    """Add each file that this thread reads. All of a deck's files are read by one function."""
    return telling_of_reads(lambda path: add_stamps(files, [path]))


def any_changed(files: Stamps) -> bool:
    return any(stamp(path) != was for path, was in files.items())
