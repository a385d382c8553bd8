"""Waiting for one of a deck's files to change, or for a missing one to turn up."""

import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from deckkit.core.file_stamps import Stamps, any_changed
from deckkit.core.problems import Diagnostic

_SETTLING_MS = 30
_LOOK_ANYWAY_MS = 500
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")


def named_by(problems: Iterable[Diagnostic]) -> Iterator[Path]:
    """Files that would mend errors by turning up. A missing one is reported where it is named."""
    for problem in problems:
        rest = problem.source[problem.column - 1 :]
        if problem.severity != "error" or problem.code == "text-too-long":
            continue
        if match := _QUOTED.match(rest):
            names = {match[1] or match[2] or ""}
        else:
            names = {rest.partition(" #")[0], re.split(r"[,\]}]", rest)[0]}
        suffixes = ("", ".yaml", ".yml") if problem.code == "no-such-base" else ("",)
        for name in filter(None, map(str.strip, names)):
            for suffix in suffixes:
                yield Path(problem.file).parent / (name.replace("\\", "/") + suffix)


def wait_for_change(files: Stamps, stop: threading.Event, at_rest: Callable[[], object]) -> None:
    """Return when one of the files has changed, or `stop` is set.

    Folders are watched, not files, for many editors save by renaming a new file over the old.

    An event only prompts a look at the stamps, and so does a quiet half second: some drives send
    no events. `at_rest` is called once, at the first such pause.
    """
    if any_changed(files):
        return
    rested = False
    for events in _events(_folders(files), stop):
        if any_changed(files):
            return
        if not events and not rested:
            rested = True
            at_rest()


def _events(folders: set[Path], stop: threading.Event) -> Iterator[object]:
    # A folder may vanish or be closed to us, or the system may have no watches left to give.
    with suppress(OSError, RuntimeError):
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_SETTLING_MS,
            debounce=_LOOK_ANYWAY_MS // 2,
            rust_timeout=_LOOK_ANYWAY_MS,
            yield_on_timeout=True,
            stop_event=stop,
        )
    while not stop.wait(_LOOK_ANYWAY_MS / 1000):
        yield None


def _folders(files: Stamps) -> set[Path]:
    """Where each file is, or the nearest folder on the way to where it should be."""
    links = (os.path.realpath(name) for name in files if os.path.islink(name))
    parents = {Path(name).parent for name in (*files, *links)}
    folders = set()
    for parent in parents:
        if nearest := next(filter(os.path.isdir, (parent, *parent.parents)), None):
            folders.add(nearest)
    return folders
