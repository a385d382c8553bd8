"""Reading many logs of games, where one that cannot be used is no reason to stop."""

import os
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from deckkit import games
from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError, Refusal
from deckkit.referee.log import read_log
from deckkit.referee.session import Session

Warn = Callable[[str], None]


def ignore(message: str) -> None:
    """The Warn for logs that nobody has asked about."""


def replay_each(logs: Iterable[Path], warn: Warn = ignore) -> Iterator[tuple[Path, Session]]:
    """The game in each log that can be replayed. One is in memory at a time."""
    for path in logs:
        try:
            record = read_log(path)
            session = Session.replay(record, games.rules)
        except DeckError as error:
            problem = error.problems[0]
            warn(f"{path} is skipped, for line {problem.line}: {problem.message}")
            continue
        except Refusal as refusal:
            warn(f"{path} is skipped: {refusal.message}")
            continue
        if record.torn:
            warn(f"the last line of {path} is cut short, so its game counts as far as that")
        yield path, session


def without_copies(logs: Iterable[Path]) -> dict[Path, int]:
    """The logs that are no copy of another, or of its start, and how many copies each has.

    The newest comes first.
    """
    copies: dict[Path, int] = {}
    beginnings: dict[bytes, Path] = {}
    for path in sorted(dict.fromkeys(logs), key=_size, reverse=True):
        with suppress(DeckError):
            own = _digests_of_beginnings(path)
            if own and (original := beginnings.get(own[-1])):
                copies[original] += 1
                continue
            beginnings |= dict.fromkeys(own, path)
        copies[path] = 0
    return {path: copies[path] for path in sorted(copies, key=_time_written, reverse=True)}


def _digests_of_beginnings(path: Path) -> list[bytes]:
    """A digest of a log's first line, one of its first two lines, and so on."""
    so_far, digests = sha256(), []
    for line in read_bytes(path, most=MOST_BYTES).splitlines():
        # Only a last line that was cut short ends otherwise, and that is left out of its game.
        if (entry := line.strip()).endswith(b"}"):
            so_far.update(entry.removeprefix(BOM_UTF8))
            digests.append(so_far.digest()[:12])
    return digests


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.exists(path) else 0


def _time_written(path: Path) -> float:
    return path.stat().st_mtime if os.path.exists(path) else 0
