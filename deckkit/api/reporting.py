"""The logs of real games, set against the decks as they are now."""

import os
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from deckkit import games
from deckkit.api import checking, playing
from deckkit.core import bundled
from deckkit.core.files import read_bytes
from deckkit.core.limits import MOST_BYTES
from deckkit.core.problems import DeckError, Refusal, listed
from deckkit.core.progress import Progress, quietly
from deckkit.core.reports import Report
from deckkit.deck import deck_files
from deckkit.deck.model import Deck
from deckkit.export.json_game import game_data
from deckkit.playtest import advice
from deckkit.playtest.evidence import Evidence, Playtest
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
    for path, session, copies in _sessions(logs, warn, progress):
        game = session.game
        if chosen and not any(game.kind == ours.kind and _overlap(game, ours) for ours in chosen):
            warn(f"{path} is skipped: it is a game of {game.id}")
            continue
        first = chosen[0] if chosen else game
        if not (evidence := piles.get(f"{first.base} {first.kind}")):
            # The deck as it is now has the title and the colours that its author knows.
            deck = None if chosen else at_hand().get((game.base, game.kind))
            present = _as_game(deck) if deck else first
            evidence = piles[f"{first.base} {first.kind}"] = Evidence(present, _playtest(first))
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
        evidence.add(session)
        evidence.copies += copies
    if not piles:
        raise Refusal("none of those logs could be used", "see the warnings above")
    return {pile.game.base: advice.report(pile) for pile in piles.values()}


def evidence_for(game: ExportedGame, logs: Iterable[Path]) -> Evidence:
    """What these logs say of a game's cards. Damaged ones and other games' are passed over."""
    evidence = Evidence(game, _playtest(game))
    evidence.lay_out(game)
    different = sorted({path.resolve() for path in logs})
    for _, session, copies in _sessions(different, lambda _: None, quietly):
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
    """Each log's game, newest first, and how many copies it has. One is in memory at a time."""
    copies = _without_copies(logs)
    for done, path in enumerate(sorted(copies, key=lambda path: -_status(path)[0])):
        progress("Reading logs", done, len(copies))
        try:
            record = read_log(path)
            session = Session.replay(record, games.rules)
        except DeckError as error:
            problem = error.problems[0]
            warn(f"{path} is skipped, for line {problem.line}: {problem.message}")
            continue
        if record.torn:
            warn(f"the last line of {path} is cut short, so its game counts as far as that")
        yield path, session, copies[path]


def _without_copies(logs: Sequence[Path]) -> dict[Path, int]:
    """The logs that are no copy of another, even of a part of it; with how many copies each has."""
    copies: dict[Path, int] = {}
    beginnings: dict[bytes, Path] = {}
    for path in sorted(dict.fromkeys(logs), key=lambda path: -_status(path)[1]):
        with suppress(DeckError):
            so_far, own = sha256(), []
            # Only a last line that was cut short ends otherwise, and that is left out of its game.
            for line in read_bytes(path, most=MOST_BYTES).splitlines():
                if (entry := line.strip()).endswith(b"}"):
                    so_far.update(entry.removeprefix(BOM_UTF8))
                    own.append(so_far.digest()[:12])
            if own and (original := beginnings.get(own[-1])):
                copies[original] += 1
                continue
            beginnings |= dict.fromkeys(own, path)
        copies[path] = 0
    return copies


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
