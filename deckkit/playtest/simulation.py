"""Thousands of games between bots, played through the referee's own rules."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple, Protocol

from deckkit.core.reports import DataTable
from deckkit.core.workers import map_in_processes
from deckkit.playtest.tally import Estimate, Tally
from deckkit.referee.bots import Bot, BotSeats
from deckkit.referee.chance import SimulatedChance
from deckkit.referee.engine import Event, Mode, Play
from deckkit.referee.exported_game import ExportedGame

USUAL_GAMES = 2000
# How many games a worker plays at a time. It is fixed, and batches are added up in order, so that
# the result is the same on any number of cores.
_BATCH = 100


class Measure(NamedTuple):
    key: str
    label: str
    is_share: bool = True


class SimulationModel(Protocol):
    """What a game's bots assume, and what is worth measuring of its play."""

    PLAYERS: range

    def assumptions(self, game: ExportedGame, skill: float) -> list[str]:
        """Here and below, `game` has answers only if the bots are to use them."""

    def unmodelled(self, game: ExportedGame) -> Mapping[str, str]:
        """The house rules that change nothing between bots, each with the reason."""

    def caveats(self, game: ExportedGame) -> Mapping[str, str]:
        """What to bear in mind when a house rule is changed, or when `deck` is."""

    def kit_settings(self, game: ExportedGame) -> Mapping[str, Any]:
        """What else of a deck affects its games, beside its cards and house rules."""

    def lack_of_answers(self, game: ExportedGame) -> str | None:
        """Why the bots cannot play with the answers that a game has, if they cannot."""

    def measures(self, game: ExportedGame) -> list[Measure]: ...

    def observe(self, play: Any, events: Sequence[Event], tally: Tally) -> None:
        """Add one finished game."""

    def findings(self, run: "SimulationRun") -> Iterable[str]: ...

    def tables(self, run: "SimulationRun") -> Iterable[DataTable]: ...


class SimulatedTable(NamedTuple):
    """One table to simulate. It crosses to other processes, so it holds only what can."""

    rules: type[Play]
    bot: type[Bot]
    observe: Callable[[Any, Sequence[Event], Tally], None]
    game: ExportedGame
    players: int
    skill: float
    seed: int


class SimulationRun(NamedTuple):
    choices: Mapping[str, str]
    """For each setting that is compared, this column's value as it is named: `rows=keep`."""
    game: ExportedGame
    players: int
    games: int
    tally: Tally
    skill: float | None = None
    """None if this game's bots have none."""

    @property
    def name(self) -> str:
        return " ".join(self.choices.values())

    def get(self, key: str, is_share: bool = True) -> Estimate | None:
        return self.tally.estimate(key, is_share)

    def value(self, key: str) -> float:
        return estimate.value if (estimate := self.get(key, False)) else 0

    @property
    def seat_wins(self) -> list[Estimate]:
        """Each seat's share of the wins, from the first mover. A shared win is split."""
        return [estimate for seat in range(self.players) if (estimate := self.get(f"seat {seat}"))]


def simulate(table: SimulatedTable, games: int, workers: int) -> Iterator[tuple[int, Tally]]:
    """How many games are done so far, and their tally."""
    total, starts = Tally(), range(0, games, _BATCH)
    for start, tally in zip(
        starts, map_in_processes(partial(_batch_player, table, games), starts, workers), strict=True
    ):
        total.absorb(tally)
        yield min(games, start + _BATCH), total


def _batch_player(table: SimulatedTable, games: int) -> Callable[[int], Tally]:
    """The function that plays one batch, given the number of its first game."""
    # Bots have no names to go by, and seats are counted from whoever starts.
    game = table.game.with_rules({"first": "random"})

    def batch(start: int) -> Tally:
        tally = Tally()
        for number in range(start, min(games, start + _BATCH)):
            _play(table, game, Random(f"{table.seed} {number}"), tally)
        return tally

    return batch


def _play(table: SimulatedTable, game: ExportedGame, random: Random, tally: Tally) -> None:
    seats = [str(seat) for seat in range(table.players)]
    play = table.rules(game, seats, Mode(typed=True))
    chance = SimulatedChance(random, game.has_copies)
    bot_seats = BotSeats.of(table.bot, play, seats, random, table.skill)
    events = list(play.start(chance))
    while action := bot_seats.next_action(play):
        events += play.act(action, chance)
    has_won = [seats[seat] in play.winners for seat in play.round_from(play.first)]
    for order, won in enumerate(has_won):
        tally.add(f"seat {order}", won / len(play.winners))
    tally.counts["winners", " ".join(str(order) for order, won in enumerate(has_won) if won)] += 1
    tally.add("rounds", play.round)
    tally.counts["rounds", str(play.round)] += 1
    table.observe(play, events, tally)


def median_rounds(run: SimulationRun) -> int:
    counts = sorted((int(of), count) for of, count in run.tally.counted("rounds").items())
    games_over = list(accumulate(count for _, count in counts))
    return counts[bisect_left(games_over, run.games / 2)][0]
