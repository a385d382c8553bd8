"""Turns simulated games into a Report: figures side by side, and what they mean in words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil, hypot, sqrt
from typing import Any, TypeVar

from deckkit.core.problems import counted, listed
from deckkit.core.reports import Chart, DataTable, Report
from deckkit.playtest import column_scores, conclusions
from deckkit.playtest.contests import FEWEST_GAMES, standard_errors, verdicts
from deckkit.playtest.simulation import Measure, SimulationModel, SimulationRun, median_rounds
from deckkit.playtest.simulation_settings import RunSettings
from deckkit.playtest.tally import Estimate, share
from deckkit.referee.bots import USUAL_SKILL

Item = TypeVar("Item")

_FAIR_MARGIN = 0.03
# In standard errors. More than the usual two, since a finding is the oddest of a dozen figures.
_SIGNIFICANT_GAP = 2.7
# How often luck may seem to change any other measure. With false verdicts, that is under 1 in 20.
_FALSE_CHANGES = 0.01
_COLUMNS_IN_A_TABLE = 4
_LINES_IN_A_CHART = 12
_LENGTH = (Measure("rounds", "Rounds", False), Measure("minutes", "Minutes (estimated)", False))
_CAVEAT = "Bots can measure rules and balance. Only real games can say that a card is fun."
_UNFAIRNESS = (
    "Unfairness is how far a seat's wins typically are from a fair share, once the part that luck"
    " adds is taken off."
)


def report(settings: RunSettings, has_unused_answers: bool) -> Report:
    runs, model = settings.runs, settings.model
    sizes = [list(group) for _, group in groupby(runs, lambda run: run.players)]
    judged = verdicts(runs, settings.unmodelled)
    concluded = [*dict.fromkeys(conclusions.in_words(judged)), *settings.cautions()]
    findings = [f"{_title(run)}: {' '.join(_findings(run, model))}" for run in runs]
    findings += [*_other_changes(sizes, model), *settings.ways_to_compare()]
    if has_unused_answers:
        findings.append("The deck has answers, which these bots did not use. Add --answers to try.")
    assumptions = _assumptions(runs, model)
    sections = (
        {"Conclusions": concluded, "Findings": findings}
        if runs[0].choices
        else {"Findings": concluded + findings}
    )
    entries = [_as_json(run, model) | {"settings": settings.of(run)} for run in runs]
    data = entries[0] | {
        "seed": settings.seed,
        "findings": findings + concluded,
        "conclusions": concluded,
        "comparisons": list(map(conclusions.as_json, judged)),
        "not_modelled": settings.unmodelled,
        "assumptions": assumptions,
        "runs": entries,
    }
    tables = [table for same_size in sizes for table in _side_by_side(same_size, model)]
    return Report(
        listed(dict.fromkeys(run.game.title for run in runs), "and"),
        _intro(settings),
        [*tables, *_card_tables(sizes[-1], model, len(runs)), settings.table()],
        list(_charts(sizes)),
        sections | {"What the bots assume": assumptions},
        data,
    )


def _intro(settings: RunSettings) -> str:
    first = settings.runs[0]
    bots = "bots that use the deck's answers" if first.game.known else "bots"
    changes = f", with {listed(settings.changes, 'and')}" if settings.changes else ""
    return (
        f"{counted(first.games, 'game')} between {bots} for each column, from seed {settings.seed}"
        f"{changes}. Seat 1 moves first. Brackets hold 95% intervals."
    )


def _assumptions(runs: Sequence[SimulationRun], model: SimulationModel) -> list[str]:
    each = [model.assumptions(r.game, USUAL_SKILL if r.skill is None else r.skill) for r in runs]
    return [*dict.fromkeys(line for lines in each for line in lines), _CAVEAT]


def _in_parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    size = ceil(len(items) / ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]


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


def _unfairness(run: SimulationRun) -> Estimate | None:
    return column_scores.unfairness(run.tally, run.players, run.games)


def _side_by_side(runs: Sequence[SimulationRun], model: SimulationModel) -> Iterator[DataTable]:
    """The columns of one size of table, a few at a time so that they fit across a sheet."""
    players, parts = runs[0].players, _in_parts(runs, _COLUMNS_IN_A_TABLE)
    seats = [Measure(f"seat {seat}", f"Seat {seat + 1} wins") for seat in range(players)]
    for number, part in enumerate(parts, 1):
        rows = [
            [label, *(_shown(run.get(key, is_share), is_share) for run in part)]
            for key, label, is_share in (*seats, *_measures(runs, model))
        ]
        unfairness = (_shown(_unfairness(run), True).replace("%", "") for run in part)
        rows.insert(players, ["Unfairness (points)", *unfairness])
        title = f"{players} players" + (f", {number} of {len(parts)}" if len(parts) > 1 else "")
        columns = ["", *(run.name for run in part)]
        yield DataTable("measures", title, columns, rows, _UNFAIRNESS if number == 1 else "")


def _card_tables(
    runs: Sequence[SimulationRun], model: SimulationModel, columns: int
) -> Iterator[DataTable]:
    """Tables for each deck's first column only, since other rules would name the same cards."""
    decks = [next(group) for _, group in groupby(runs, lambda run: run.choices.get("deck"))]
    for run in decks:
        for table in model.tables(run):
            deck = f" ({run.choices['deck']})" if len(decks) > 1 else ""
            column = f"With {_title(run)}. " if columns > 1 else ""
            yield table._replace(title=table.title + deck, note=f"{column}{table.note}".strip())


def _charts(sizes: Sequence[Sequence[SimulationRun]]) -> Iterator[Chart]:
    is_compared = len(sizes[0]) > 1
    for runs in sizes:
        players = runs[0].players
        seats = [f"Seat {seat + 1}" for seat in range(players)]
        series = {run.name or "Wins": run.seat_wins for run in runs}
        title = f"Wins by seat, {players} players"
        yield Chart(title, seats, series, "share", 1 / players, "a fair share")
        if is_compared:
            yield _length_chart({run.name: run for run in runs}, f", {players} players")
    if not is_compared:
        for part in _in_parts([runs[0] for runs in sizes], _LINES_IN_A_CHART):
            yield _length_chart({_title(run): run for run in part})


def _length_chart(runs: Mapping[str, SimulationRun], of_what: str = "") -> Chart:
    seen = [int(rounds) for run in runs.values() for rounds in run.tally.counted("rounds")]
    step = max(1, (max(seen) - min(seen)) // 30)
    starts = range(max(0, min(seen) - 1), max(seen) + step, step)

    def point(run: SimulationRun, start: int) -> Estimate:
        games = sum(run.tally.counts["rounds", str(n)] for n in range(min(seen), start + 1))
        return share(games, run.games)

    series = {name: [point(run, start) for start in starts] for name, run in runs.items()}
    return Chart(f"Games that are over, by round{of_what}", list(map(str, starts)), series, "curve")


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
        # A seat that is very near the margin is taken to be a point from it.
        room = max(0.01, abs(abs(gap) / 100 - _FAIR_MARGIN))
        least = max(2 * run.games, fair * (1 - fair) * (_SIGNIFICANT_GAP / min(room, 0.02)) ** 2)
        needed = next(games for games in column_scores.round_numbers() if games >= least)
        question = "whether every seat is within 3 points of fair"
        yield f"{ends}. About {needed:,} games would tell {question}."
    rounds, minutes = (counted(round(run.value(f"{unit}s")), unit) for unit in ("round", "minute"))
    yield f"A game takes about {rounds}, or {minutes}."
    yield from model.findings(run)


def _other_changes(
    sizes: Sequence[Sequence[SimulationRun]], model: SimulationModel
) -> Iterator[str]:
    """What else differs from the first column beyond luck, beside fairness and length."""
    pairs = [(runs[0], other) for runs in sizes for other in runs[1:]]
    for number, (usual, other) in enumerate(pairs):
        if any(earlier.tally.sums == other.tally.sums for _, earlier in pairs[:number]):
            continue
        measures, changes = model.measures(usual.game), []
        enough = standard_errors(_FALSE_CHANGES, len(pairs) * len(measures))
        for key, label, is_share in measures:
            if min(run.tally.sums.get(key, [0])[0] for run in (usual, other)) < FEWEST_GAMES:
                continue
            (was, now), errors = zip(usual.tally.mean(key), other.tally.mean(key), strict=True)
            before, after = (format(each, ".1%" if is_share else ".1f") for each in (was, now))
            if abs(now - was) > enough * hypot(*errors) and before != after:
                changes.append(f"{label[0].lower()}{label[1:]} from {before} to {after}")
        if changes:
            effect = f"{other.name} changes {'; '.join(changes)}"
            yield f"{usual.players} players: against {usual.name}, {effect}."


def _as_json(run: SimulationRun, model: SimulationModel) -> dict[str, Any]:
    estimates = {m.key: run.get(m.key, m.is_share) for m in _measures([run], model)}
    estimates["unfairness"] = _unfairness(run)
    return {
        "name": run.name,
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
