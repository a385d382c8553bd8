"""What tables have decided about pairs of answers, in this game and in others of its deck."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError
from deckkit.referee.chance import Ruling
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.log import LogEntry, logs_by_age, read_log


def rulings_in(steps: Iterable[LogEntry]) -> list[Ruling]:
    found = []
    for step in steps:
        match step.get("ruling"):
            case {"answer": str(answer), "other": str(other), "same": bool(same)}:
                found.append(Ruling(answer, other, same))
    return found


def rulings_beside(log: Path, game: ExportedGame) -> list[Ruling]:
    """The rulings of the deck's other games in the folder of `log`, oldest first."""
    found: list[Ruling] = []
    for path in logs_by_age(log.parent, "*.jsonl"):
        # They only suggest, so a log that cannot be read is no reason to stop a game.
        with suppress(DeckError):
            # Most logs have none, and searching one is far quicker than parsing it.
            if path.name != log.name and b'"ruling"' in read_bytes(path, most=MOST_BYTES):
                found += _rulings_of(path, game)
    return found


def _rulings_of(path: Path, game: ExportedGame) -> list[Ruling]:
    record = read_log(path)
    match record.header.get("game"):
        case {"id": str(deck), "language": game.language} if deck.split("+")[0] == game.base:
            standing: list[LogEntry] = []
            for _, entry in record.entries:
                if "undo" in entry:
                    del standing[-1:]
                elif "action" in entry:
                    standing.append(entry)
            return rulings_in(standing)
    return []
