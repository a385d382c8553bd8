"""Statistics of many games, kept as running sums so that memory does not grow with them."""

import math
from collections import Counter
from typing import NamedTuple

Z = 1.96
"""How many standard errors a 95% interval reaches on each side."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(count: float, total: float) -> Estimate:
    """`count / total` with Wilson's interval, which holds for small samples and near 0 or 1."""
    if not total:
        return Estimate(0, 0, 1)
    value, correction = count / total, Z * Z / total
    middle = (value + correction / 2) / (1 + correction)
    spread = (
        Z
        * math.sqrt(max(0, value * (1 - value)) / total + correction / total / 4)
        / (1 + correction)
    )
    return Estimate(value, min(value, max(0, middle - spread)), max(value, min(1, middle + spread)))


class Tally:
    def __init__(self) -> None:
        self.sums: dict[str, list[float]] = {}
        """For each measure: the number of values, their sum, and the sum of their squares."""
        self.counts: Counter[tuple[str, str]] = Counter()
        """Counts for tables and charts, by kind and item, such as ("rounds", "12")."""

    def add(self, key: str, value: float) -> None:
        """Record a measure. Do so at most once a game, since only whole games are independent."""
        sums = self.sums.setdefault(key, [0, 0, 0])
        sums[0] += 1
        sums[1] += value
        sums[2] += value * value

    def absorb(self, other: "Tally") -> None:
        for key, sums in other.sums.items():
            self.sums[key] = [
                a + b for a, b in zip(self.sums.get(key, (0, 0, 0)), sums, strict=True)
            ]
        self.counts.update(other.counts)

    def counted(self, kind: str) -> dict[str, int]:
        """The count of each item of one kind."""
        return {item: count for (what, item), count in self.counts.items() if what == kind}

    def mean(self, key: str) -> tuple[float, float]:
        """A measure's mean, and the standard error of that mean."""
        count, total, squares = self.sums[key]
        mean = total / count
        return mean, math.sqrt(max(0, squares / count - mean * mean) / max(1, count - 1))

    def estimate(self, key: str, is_share: bool) -> Estimate | None:
        if key not in self.sums:
            return None
        count, total, squares = self.sums[key]
        if is_share and (total == squares or count < 2):
            return share(total, count)
        mean, error = self.mean(key)
        most = 1 if is_share else math.inf
        return Estimate(mean, max(0, mean - Z * error), min(most, mean + Z * error))
