"""Starting and resuming a refereed game."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from deckkit import games
from deckkit.api.game_logs import replay_each
from deckkit.api.house_rules import with_house_rules
from deckkit.api.learning import with_learned_answers
from deckkit.api.options import OptionError, parsed
from deckkit.core.problems import Place, Refusal, Source
from deckkit.referee import seats
from deckkit.referee.bots import Bot
from deckkit.referee.chance import DealingOrder
from deckkit.referee.engine import Mode
from deckkit.referee.exported_game import ExportedGame, damaged, nothing_to_deal, read_game
from deckkit.referee.host import Host
from deckkit.referee.log import Log, logs_by_age, read_log
from deckkit.referee.session import Session
from deckkit.referee.words import Words


@dataclass(frozen=True, kw_only=True)
class PlayOptions:
    """The options of `deckkit play`, each named as its flag."""

    game: str | None = None
    players: str | None = None
    bots: int = 0
    skill: float | None = None
    expansions: Sequence[str] = ()
    rules: Sequence[str] = ()
    typed: bool = False
    physical: bool = False
    focus: bool = False
    seed: int | None = None
    log: Path | None = None
    out: Path = Path("build")

    def __post_init__(self) -> None:
        check_skill(self.skill)
        if self.bots and self.physical:
            raise OptionError("--physical", "bots cannot hold real cards")
        if self.focus and self.physical:
            message = (
                "the referee does not deal real cards; deckkit report lists those to put on top"
            )
            raise OptionError("--focus", message)


class Seating(NamedTuple):
    names: list[str]
    bots: list[str]
    warnings: list[str]


def check_skill(skill: float | None) -> None:
    if skill is not None and not 0 <= skill <= 1:
        raise OptionError("--skill", "use a number from 0 to 1")


def is_export(name: str) -> bool:
    return name.lower().endswith(".json")


def open_game(
    name: str | None, expansions: Sequence[str] = (), rules: Sequence[str] = (), processes: int = 1
) -> ExportedGame:
    """An export, or a deck that is exported on the way, with these house rules in force."""
    if name and is_export(name):
        game = _open_export(name, expansions)
    else:
        # Imported here, so that an export is played without loading YAML or fonts.
        from deckkit.api.checking import load_together
        from deckkit.api.finding import deck_to_play
        from deckkit.export.json_game import game_with_answers

        decks = load_together(name or deck_to_play(expansions), expansions, processes)
        game = ExportedGame(game_with_answers(decks))
        games.playing(game.kind)
        if not game.cards:
            raise Refusal(*nothing_to_deal(game))
    return parsed("--rule", partial(with_house_rules, game), rules)


def _open_export(name: str, expansions: Sequence[str]) -> ExportedGame:
    if expansions:
        hint = "give the base deck's .yaml file or bundled id, or add --with when you export"
        raise Refusal("an expansion cannot be added to a game that is already exported", hint)
    game = read_game(Path(name))
    rules = games.rules(game.kind)
    if fault := rules.fault(game) if rules else "game is wrong":
        damaged(Place(Source(name)), fault)
    return game


def seat(game: ExportedGame, names: str, bots: int = 0) -> Seating:
    """The seats for a list of names, followed by those of any bots."""
    if bots:
        bot_of(game)
    words = words_of(game)
    people = seats.teams(names, words)
    added = seats.bot_names(bots, people)
    rules = games.playing(game.kind).rules
    teams, warnings = rules.seating(game, people + [[name] for name in added])
    if not all([name] in teams for name in added):
        raise Refusal(words("bot_in_team"), words("fewer_bots"))
    return Seating(["+".join(team) for team in teams], added, warnings)


def begin(
    game: ExportedGame, seating: Seating, options: PlayOptions, may_type: bool = False
) -> Session:
    """`may_type` is whether people are at a keyboard, and can be asked to type for the bots."""
    seed = secrets.randbelow(1_000_000_000) if options.seed is None else options.seed
    notes: dict[str, object] = (
        {"bots": seating.bots, "skill": options.skill} if seating.bots else {}
    )
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"
    log = options.log or options.out / game.base / "games" / f"{stamp}.jsonl"
    if options.focus:
        notes["focus"] = _dealing_order(game, options.out, log.parent)
    if seating.bots:
        game = with_learned_answers(game, log.parent)
    # Bots that know words can only match a list that they are told.
    is_typed = options.typed or bool(seating.bots and may_type and game.knows_most_answers)
    rules, mode = games.playing(game.kind).rules, Mode(is_typed, options.physical)
    session = Session.begin(rules, game, seating.names, mode, seed, **notes)
    _seat_bots(session)
    session.keep_log(log)
    return session


def _dealing_order(game: ExportedGame, out: Path, log_folder: Path) -> DealingOrder:
    """The order for `--focus`, from the logs that `report` reads and those beside the new one."""
    from deckkit.api.reporting import evidence_for
    from deckkit.playtest.focus import dealing_order

    return dealing_order(evidence_for(game, [*out.rglob("*.jsonl"), *log_folder.glob("*.jsonl")]))


def resume(path: Path, options: PlayOptions) -> tuple[Session, list[str]]:
    """The game in a log, and any warnings."""
    if options.rules or options.expansions or (options.log and options.log != path):
        raise OptionError("--resume", "a game keeps its own cards, rules and log")
    record = read_log(path)
    session = Session.replay(record, games.rules, to_play_on=True)
    _seat_bots(session)
    session.use_log(Log.reopen(record))
    words, warnings = words_of(session.game), []
    if record.torn:
        warnings.append(words("log_torn"))
    if any((options.game, options.players, options.bots, options.focus, options.seed is not None)):
        warnings.append(words("log_decides"))
    return session, warnings


def latest_unfinished(out: Path, game: ExportedGame | None = None) -> tuple[Path, Session] | None:
    """The game logged under `out` that was last left unfinished: of this deck, or of any."""
    logs = logs_by_age(out, f"{game.base if game else '*'}/games/*.jsonl")
    for path, session in replay_each(reversed(logs)):
        if not session.play.over:
            return path, session
    return None


def log_to_resume(options: PlayOptions, processes: int = 1) -> Path:
    """The log that is meant by a `--resume` that names none."""
    if options.log:
        return options.log
    game = open_game(options.game, processes=processes) if options.game else None
    if not (found := latest_unfinished(options.out, game)):
        message = (
            f"there is no unfinished game{f' of {game.base}' if game else ''} in {options.out}"
        )
        raise Refusal(message, "name its log, as in --resume game.jsonl; or leave out --resume")
    return found[0]


def words_of(game: ExportedGame) -> Words:
    return Words(game, games.find(game.kind).format.folder)


def host_of(session: Session) -> type[Host]:
    return games.playing(session.game.kind).host


def bot_of(game: ExportedGame) -> type[Bot]:
    if not (bot := games.playing(game.kind).bot):
        raise Refusal(f"the {games.find(game.kind).title} has no bots", "play it with people")
    return bot


def _seat_bots(session: Session) -> None:
    if session.bots:
        session.seat_bots(bot_of(session.game))
