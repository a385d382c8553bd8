"""Bots at a table. Each is told only its own seat's view, and what that seat may do."""

from collections.abc import Collection
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol

from deckkit.referee.engine import Action, Mode, Move, Play, View
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.words import Words

USUAL_SKILL = 0.5


class Bot(Protocol):
    AT_ANY_TIME: ClassVar[Collection[str]]
    """Moves that the bot makes without waiting for the seats before it."""
    FOR_PEOPLE: ClassVar[Collection[str]]
    """Moves that the bot leaves to any people at the table, who may first want a say."""

    def __init__(self, game: ExportedGame, random: Random, skill: float) -> None: ...

    def caveat(self, mode: Mode) -> str:
        """What people who play against this bot should know."""

    def act(self, kind: str, view: View) -> dict[str, Any]:
        """An action, without its seat. `kind` is the first of the moves that are due from it."""


def what_bots_know(game: ExportedGame, words: Words) -> list[str]:
    """Sentences that say where bots' answers come from, and where they have none."""
    known, lines = game.known, []
    if known.written:
        count = sum(text in known.written for text in game.texts)
        key = "bots_know_answers" if 10 * count >= 9 * len(game.texts) else "bots_know_some"
        lines.append(words(key, count=count, total=len(game.texts)))
    if known.learned:
        lines.append(words("bots_learned", count=len(known.learned), total=len(game.texts)))
    if not game.knows_most_answers:
        lines.append(words("bots_know_no_more" if known else "bots_know_nothing"))
    return lines


class BotSeats(NamedTuple):
    """The bots in one game, by seat."""

    bots: dict[int, Bot]
    alone: bool
    """Whether every seat is a bot's."""

    @classmethod
    def of(
        cls, kind: type[Bot], play: Play, names: Collection[str], random: Random, skill: float
    ) -> "BotSeats":
        bots = {
            seat: kind(play.game, random, skill)
            for seat, name in enumerate(play.seats)
            if name in names
        }
        return cls(bots, len(bots) == len(play.seats))

    def next_action(self, play: Play) -> Action | None:
        """The next action by a bot, or None if the game is over or is waiting for a person."""
        if play.phase in ("first", "over"):
            return None
        moves, bots = play.due_moves(), self.bots
        seat, kind = moves[0]
        if not self.alone:
            if seat not in bots:
                seat, kind = next(filter(self._needs_no_turn, moves), moves[0])
            if seat not in bots or kind in bots[seat].FOR_PEOPLE:
                return None
        return {"seat": play.seats[seat], **bots[seat].act(kind, play.bot_view(seat))}

    def _needs_no_turn(self, move: Move) -> bool:
        seat, kind = move
        return seat in self.bots and kind in self.bots[seat].AT_ANY_TIME
