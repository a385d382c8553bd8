"""How unfair a column's games are, and how long, with the luck that is in each figure."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from deckkit.playtest.tally import Estimate, Tally, Z

_ROUND_NUMBERS = (10, 15, 20, 30, 40, 50, 70)


class ColumnScore(NamedTuple):
    """A figure of which less is better. The other fields give its variance: see `variance`."""

    value: float
    constant: float = 0
    slope: float = 0
    noise: float = 0

    def variance(self, games: int) -> float:
        return (self.constant + self.slope * max(0, self.value)) / games + self.noise / games**2


def length(tally: Tally, games: int) -> ColumnScore:
    minutes, error = tally.mean("minutes")
    return ColumnScore(minutes, constant=error**2 * games)


def squared_unfairness(tally: Tally, players: int, games: int) -> ColumnScore:
    """The mean, over the seats, of the squared gap between a seat's wins and a fair share.

    Luck adds each seat's sampling variance to its square, so that is taken off again. The result
    is right on average, which means that for a fair game it is often below zero.
    """
    seats = range(players)
    wins = [tally.mean(f"seat {seat}")[0] for seat in seats]
    gaps = [win - 1 / players for win in wins]
    covariance = _covariance(tally, wins, games)
    squares = sum(gap * gap for gap in gaps)
    luck = sum(covariance[seat, seat] for seat in seats)
    # The variance of one game's result in the direction of the gaps.
    along = (
        sum(gaps[a] * gaps[b] * each for (a, b), each in covariance.items()) / squares
        if squares
        else luck / (players - 1)
    )
    return ColumnScore(
        (squares - luck / games) / players,
        slope=4 * max(0, along) / players,
        noise=2 * sum(each * each for each in covariance.values()) / players**2,
    )


def _covariance(tally: Tally, wins: Sequence[float], games: int) -> dict[tuple[int, int], float]:
    """The covariance of each pair of seats' shares in one game's win."""
    sums = {(a, b): -games * wins[a] * wins[b] for a, b in product(range(len(wins)), repeat=2)}
    for text, times in tally.counted("winners").items():
        winners = list(map(int, text.split()))
        for pair in product(winners, winners):
            sums[pair] += times / len(winners) ** 2
    return {pair: total / max(1, games - 1) for pair, total in sums.items()}


def root(square: float) -> float:
    return math.sqrt(max(0, square))


def unfairness(tally: Tally, players: int, games: int) -> Estimate | None:
    """How far a seat's wins typically are from a fair share. One game says nothing of it.

    As with Wilson's, the interval holds each true value that would often give the one seen.
    """
    if games < 2:
        return None
    score = squared_unfairness(tally, players, games)
    seen, shift = max(0, score.value), Z * Z * score.slope / games / 2
    reach = math.sqrt(shift**2 + Z * Z * score.variance(games))
    return Estimate(root(seen), root(seen + shift - reach), root(seen + shift + reach))


def round_numbers() -> Iterator[int]:
    """100, 150, 200 and so on without end, for saying about how many games are needed."""
    return (number * 10**power for power in count(1) for number in _ROUND_NUMBERS)
