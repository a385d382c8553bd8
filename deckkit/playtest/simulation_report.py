"""Turns simulated games into a Report: figures side by side, and what they mean in words."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from typing import Any

from deckkit.core.problems import counted
from deckkit.core.reports import Chart, DataTable, Report
from deckkit.playtest.simulation import Measure, SimulationModel, SimulationRun, median_rounds
from deckkit.playtest.tally import Estimate, share

_FAIR_MARGIN = 0.03
# In standard errors. More than the usual two, since a finding is the oddest of a dozen figures.
_SIGNIFICANT_GAP = 2.7
_LENGTH = (Measure("rounds", "Rounds", False), Measure("minutes", "Minutes (estimated)", False))
_CAVEAT = "Bots can measure rules and balance. Only real games can say that a card is fun."


def report(
    runs: Sequence[SimulationRun], model: SimulationModel, seed: int, skill: float
) -> Report:
    first, tables, charts, findings = runs[0], list[DataTable](), [], list[str]()
    for players in dict.fromkeys(run.players for run in runs):
        same_size = [run for run in runs if run.players == players]
        tables.append(_side_by_side(same_size, model))
        seats = [f"Seat {seat + 1}" for seat in range(players)]
        series = {run.name or "Wins": run.seat_wins for run in same_size}
        charts.append(
            Chart(
                f"Wins by seat, {players} players",
                seats,
                series,
                "share",
                1 / players,
                "a fair share",
            )
        )
        findings += [f"{_title(run)}: {' '.join(_findings(run, model))}" for run in same_size]
        findings += [
            f"{players} players: {line}"
            for run in same_size[1:]
            for line in _differences(same_size[0], run, model)
        ]
    charts.append(_length_chart(runs))
    for run in same_size:
        tables += [
            table._replace(title=f"{table.title} ({_title(run)})") for table in model.tables(run)
        ]
    assumptions = [*model.assumptions(skill), _CAVEAT]
    entries = [_as_json(run, model) for run in runs]
    data = entries[0] | {
        "seed": seed,
        "findings": findings,
        "assumptions": assumptions,
        "runs": entries,
    }
    intro = f"{counted(first.games, 'game')} between bots for each column, from seed {seed}."
    intro += " Seat 1 moves first. Brackets hold 95% intervals."
    sections = {"Findings": findings, "What the bots assume": assumptions}
    return Report(first.game.title, intro, tables, charts, sections, data)


def _title(run: SimulationRun) -> str:
    return f"{run.players} players, {run.name}" if run.name else f"{run.players} players"


def _measures(runs: Sequence[SimulationRun], model: SimulationModel) -> list[Measure]:
    return [
        *_LENGTH,
        *dict.fromkeys(measure for run in runs for measure in model.measures(run.game)),
    ]


def _shown(estimate: Estimate | None, is_share: bool) -> str:
    if not estimate:
        return "-"
    value, low, high = (number * (100 if is_share else 1) for number in estimate)
    text = f"{value:.1f}%" if is_share else f"{value:.1f}"
    return f"{text} ({low:.1f}-{high:.1f})" if low < high else text


def _side_by_side(runs: Sequence[SimulationRun], model: SimulationModel) -> DataTable:
    seats = [Measure(f"seat {seat}", f"Seat {seat + 1} wins") for seat in range(runs[0].players)]
    rows = [
        [label, *(_shown(run.get(key, is_share), is_share) for run in runs)]
        for key, label, is_share in (*seats, *_measures(runs, model))
    ]
    return DataTable(
        "measures", f"{runs[0].players} players", ["", *(run.name for run in runs)], rows
    )


def _length_chart(runs: Sequence[SimulationRun]) -> Chart:
    seen = [int(of) for run in runs for what, of in run.tally.counts if what == "rounds"]
    step = max(1, (max(seen) - min(seen)) // 30)
    starts = range(max(0, min(seen) - 1), max(seen) + step, step)

    def point(run: SimulationRun, start: int) -> Estimate:
        games = sum(run.tally.counts["rounds", str(n)] for n in range(min(seen), start + 1))
        return share(games, run.games)

    series = {_title(run): [point(run, start) for start in starts] for run in runs}
    return Chart("Games that are over, by round", list(map(str, starts)), series, "curve")


def _findings(run: SimulationRun, model: SimulationModel) -> Iterator[str]:
    wins, fair = run.seat_wins, 1 / run.players
    ends = f"the first seat wins {wins[0].value:.0%}, the last {wins[-1].value:.0%}"
    worst = max(range(run.players), key=lambda seat: abs(wins[seat].value - fair))
    gap = 100 * (wins[worst].value - fair)
    if all(fair - _FAIR_MARGIN <= win.low and win.high <= fair + _FAIR_MARGIN for win in wins):
        yield f"{ends}. Every seat is within 3 points of a fair {fair:.0%}."
    elif abs(gap) / 100 > max(_FAIR_MARGIN, _SIGNIFICANT_GAP * sqrt(fair * (1 - fair) / run.games)):
        way = "over" if gap > 0 else "under"
        yield f"{ends}. Seat {worst + 1} is {abs(gap):.1f} points {way} a fair {fair:.0%}."
    else:
        yield f"{ends}. More games would tell whether every seat is within 3 points of fair."
    rounds, minutes = (counted(round(run.value(f"{unit}s")), unit) for unit in ("round", "minute"))
    yield f"A game takes about {rounds}, or {minutes}."
    yield from model.findings(run)


def _differences(
    usual: SimulationRun, other: SimulationRun, model: SimulationModel
) -> Iterator[str]:
    seats = (
        Measure("seat 0", "The first seat's wins"),
        Measure(f"seat {usual.players - 1}", "The last seat's wins"),
    )
    changes = []
    for key, label, is_share in (*seats, *_measures([usual], model)):
        if usual.games > 1 and key in usual.tally.sums and key in other.tally.sums:
            (was, now), errors = zip(usual.tally.mean(key), other.tally.mean(key), strict=True)
            style = ".1%" if is_share else ".1f"
            if (
                abs(now - was) > _SIGNIFICANT_GAP * hypot(*errors)
                and f"{was:{style}}" != f"{now:{style}}"
            ):
                changes.append(f"{label[0].lower()}{label[1:]} from {was:{style}} to {now:{style}}")
    effect = (
        f"changes {'; '.join(changes)}"
        if changes
        else "makes no difference that these games can show"
    )
    yield f"against {usual.name}, {other.name} {effect}."


def _as_json(run: SimulationRun, model: SimulationModel) -> dict[str, Any]:
    estimates = {m.key: run.get(m.key, m.is_share) for m in _measures([run], model)}
    return {
        "game": run.game.id,
        "players": run.players,
        "rules": run.game.rules,
        "games": run.games,
        "seat_wins": [win.value for win in run.seat_wins],
        "seat_wins_intervals": [win[1:] for win in run.seat_wins],
        "mean_rounds": run.value("rounds"),
        "median_rounds": median_rounds(run),
        "measures": {
            key: estimate._asdict() if estimate else None for key, estimate in estimates.items()
        },
        **{table.key: table.as_json() for table in model.tables(run)},
    }
