"""The logs of real games, set against the decks as they are now."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from deckkit import games
from deckkit.api import checking, playing
from deckkit.api.game_logs import Warn, ignore, replay_each, without_copies
from deckkit.core import bundled
from deckkit.core.problems import DeckError, Refusal, listed
from deckkit.core.progress import Progress, quietly
from deckkit.core.reports import Report
from deckkit.deck import deck_files
from deckkit.deck.model import Deck
from deckkit.export.json_game import game_data
from deckkit.playtest import advice
from deckkit.playtest.evidence import Evidence, Playtest
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.session import Session


def find_logs(paths: Sequence[Path]) -> list[Path]:
    found = [
        log
        for path in paths
        for log in (sorted(path.rglob("*.jsonl")) if os.path.isdir(path) else [path])
    ]
    if not any(map(os.path.lexists, found)):
        hint = "name the .jsonl files that deckkit play writes, or a folder of them"
        raise Refusal(f"there are no game logs at {listed(map(str, paths[:3]))}", hint)
    return found


def review(
    logs: Sequence[Path],
    named: Sequence[str],
    warn: Warn,
    progress: Progress,
) -> dict[str, Report]:
    """A report for each base deck, by its id."""
    chosen = [game for name in named for game in _games_named(name)]
    nearby = _NearbyDecks()
    gathered: dict[tuple[str, str], Evidence] = {}
    for path, session, copies in _sessions(logs, warn, progress):
        game = session.game
        if chosen and not any(_was_played_with(game, ours) for ours in chosen):
            warn(f"{path} is skipped: it is a game of {game.id}")
            continue
        first = chosen[0] if chosen else game
        if not (evidence := gathered.get((first.base, first.kind))):
            # The deck as it is now has the title and the colours that its author knows.
            deck = None if chosen else nearby.find(game.base, game.kind)
            present = _as_game(deck) if deck else first
            evidence = gathered[first.base, first.kind] = Evidence(present, _playtest(first))
        for ours in chosen:
            evidence.add_cards(ours)
        for deck_id in game.id.split("+"):
            if chosen or deck_id in evidence.decks:
                continue
            if deck := nearby.find(deck_id, game.kind):
                evidence.add_cards(_as_game(deck))
            else:
                warn(
                    f"the deck {deck_id} is not here, or has errors, so its cards and lines are"
                    f" those of {path.name}; name it with --deck"
                )
                evidence.add_cards(game, only=deck_id)
        evidence.add(session)
        evidence.copies += copies
    if not gathered:
        raise Refusal("none of those logs could be used", "see the warnings above")
    return {each.game.base: advice.report(each) for each in gathered.values()}


def evidence_for(game: ExportedGame, logs: Iterable[Path]) -> Evidence:
    """What these logs say of a game's cards. Damaged ones and other games' are passed over."""
    evidence = Evidence(game, _playtest(game))
    evidence.add_cards(game)
    different = sorted({path.resolve() for path in logs})
    for _, session, copies in _sessions(different, ignore, quietly):
        played = session.game
        if played.kind == game.kind and not evidence.decks.isdisjoint(played.id.split("+")):
            evidence.add(session)
            evidence.copies += copies
    return evidence


def _playtest(game: ExportedGame) -> Playtest:
    if not (playtest := games.playing(game.kind).playtest):
        title = games.find(game.kind).title
        raise Refusal(f"there is no report for the {title}", "name only other games' logs")
    return playtest


def _sessions(
    logs: Sequence[Path], warn: Warn, progress: Progress
) -> Iterator[tuple[Path, Session, int]]:
    """Each different log's game, newest first, and how many copies it has."""
    copies = without_copies(logs)
    for done, log in enumerate(copies):
        progress("Reading logs", done, len(copies))
        for path, session in replay_each([log], warn):
            yield path, session, copies[path]


def _was_played_with(played: ExportedGame, ours: ExportedGame) -> bool:
    """Whether a game was played with our deck, which may have been given another id since."""
    if played.kind != ours.kind:
        return False
    return played.base == ours.base or not set(ours.texts).isdisjoint(played.texts)


def _games_named(name: str) -> list[ExportedGame]:
    if playing.is_export(name):
        return [playing.open_game(name)]
    return [
        _as_game(deck)
        for path in deck_files.find_decks(name)
        for deck in checking.read(path).lineage
    ]


def _as_game(deck: Deck) -> ExportedGame:
    data = game_data([checking.completed(deck)])
    file = deck.path.name if deck.path.parent == bundled.DECKS else str(deck.path)
    for source in data["sources"].values():
        source["file"] = file
    return ExportedGame(data)


class _NearbyDecks:
    """The decks in this folder, and then the bundled ones. Each is read only when it is needed."""

    def __init__(self) -> None:
        self._unread = self._read_each()
        self._found: dict[tuple[str, str], Deck] = {}

    def find(self, deck_id: str, game: str) -> Deck | None:
        while (deck_id, game) not in self._found and (deck := next(self._unread, None)):
            self._found.setdefault((deck.id, deck.game), deck)
        return self._found.get((deck_id, game))

    @staticmethod
    def _read_each() -> Iterator[Deck]:
        starters = bundled.yaml_files(bundled.DECKS).values()
        for path in (*deck_files.decks_here(), *deck_files.likely_decks(), *starters):
            with suppress(DeckError):
                yield checking.read(path)
