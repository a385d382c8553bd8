"""The logs of real games, set against the decks as they are now."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from deckkit import games
from deckkit.api import checking, playing
from deckkit.core import bundled
from deckkit.core.problems import DeckError, Refusal, listed
from deckkit.core.progress import Progress
from deckkit.core.reports import Report
from deckkit.deck import deck_files
from deckkit.deck.model import Deck
from deckkit.export.json_game import game_data
from deckkit.games.record import Playtest
from deckkit.playtest import advice
from deckkit.playtest.evidence import Evidence
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.log import read_log
from deckkit.referee.session import Session

Warn = Callable[[str], None]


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
    chosen = [game for name in named for game in _named(name)]
    at_hand = cache(_decks_at_hand)
    piles: dict[str, Evidence] = {}
    for path, session in _sessions(logs, warn, progress):
        game = session.game
        if chosen and not any(game.kind == ours.kind and _overlap(game, ours) for ours in chosen):
            warn(f"{path} is skipped: it is a game of {game.id}")
            continue
        first = chosen[0] if chosen else game
        evidence = piles.setdefault(f"{first.base} {first.kind}", Evidence(first))
        for ours in chosen:
            evidence.lay_out(ours)
        for deck_id in game.id.split("+"):
            if chosen or deck_id in evidence.decks:
                continue
            if deck := at_hand().get((deck_id, game.kind)):
                evidence.lay_out(_as_game(deck))
            else:
                warn(
                    f"the deck {deck_id} is not here, or has errors, so its cards and lines are"
                    f" those of {path.name}; name it with --deck"
                )
                evidence.lay_out(game, only=deck_id)
        playtest = _playtest(game)
        evidence.add(session, playtest.card_plays, playtest.troubles)
    if not piles:
        raise Refusal("none of those logs could be used", "see the warnings above")
    return {pile.game.base: _report(pile) for pile in piles.values()}


def _playtest(game: ExportedGame) -> Playtest:
    if not (playtest := games.playing(game.kind).playtest):
        title = games.find(game.kind).title
        raise Refusal(f"there is no report for the {title}", "name only other games' logs")
    return playtest


def _report(evidence: Evidence) -> Report:
    playtest = _playtest(evidence.game)
    return advice.report(evidence, playtest.unit, playtest.columns, playtest.troubles)


def _sessions(
    logs: Sequence[Path], warn: Warn, progress: Progress
) -> Iterator[tuple[Path, Session]]:
    """Each log's game, newest first. Only one is in memory at a time."""
    logs = sorted(_without_copies(logs), key=lambda path: -_status(path)[0])
    for done, path in enumerate(logs):
        progress("Reading logs", done, len(logs))
        try:
            record = read_log(path)
            session = Session.replay(record, games.rules)
        except DeckError as error:
            problem = error.problems[0]
            warn(f"{path} is skipped, for line {problem.line}: {problem.message}")
            continue
        if record.torn:
            warn(f"the last line of {path} is cut short, so its game counts as far as that")
        yield path, session


def _without_copies(logs: Sequence[Path]) -> Iterator[Path]:
    """The logs, less any that is a copy of another, even one made part of the way through."""
    beginnings = set[bytes]()
    for path in sorted(logs, key=lambda path: -_status(path)[1]):
        with suppress(DeckError):
            record = read_log(path)
            so_far, own = sha256(), []
            for entry in (record.header, *(entry for _, entry in record.entries)):
                so_far.update(json.dumps(entry).encode())
                own.append(so_far.digest()[:12])
            if own[-1] in beginnings:
                continue
            beginnings.update(own)
        yield path


def _status(path: Path) -> tuple[float, int]:
    """When a file was written, and its size."""
    return (path.stat().st_mtime, path.stat().st_size) if os.path.exists(path) else (0, 0)


def _overlap(played: ExportedGame, ours: ExportedGame) -> bool:
    """Whether a game was played with our deck, which may have been given another id since."""
    texts = {text for card in ours.cards.values() for text in card.texts.values()}
    shared = (text in texts for card in played.cards.values() for text in card.texts.values())
    return played.base == ours.base or any(shared)


def _named(name: str) -> list[ExportedGame]:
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


def _decks_at_hand() -> dict[tuple[str, str], Deck]:
    """The decks nearby, by id and game. A user's deck comes before a bundled one."""
    found: dict[tuple[str, str], Deck] = {}
    for path in (
        *deck_files.decks_here(),
        *deck_files.likely_decks(),
        *bundled.yaml_files(bundled.DECKS).values(),
    ):
        try:
            deck = checking.read(path)
        except DeckError:
            continue
        found.setdefault((deck.id, deck.game), deck)
    return found
