"""Games between bots, for each deck, house rule and size of table that is to be compared."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from deckkit import games
from deckkit.core.problems import Refusal, quoted
from deckkit.core.progress import Progress
from deckkit.core.reports import Report
from deckkit.playtest import simulation, simulation_report
from deckkit.referee.bots import USUAL_SKILL
from deckkit.referee.exported_game import ExportedGame

_MOST_COLUMNS = 12


class GameVariant(NamedTuple):
    name: str
    """What sets it apart from the others; nothing, if there are none."""
    game: ExportedGame


def named(opened: Sequence[ExportedGame], files: Sequence[str]) -> list[GameVariant]:
    if len(opened) == 1:
        return [GameVariant("", opened[0])]
    if len({game.kind for game in opened}) > 1:
        raise Refusal("a topic game and a trait game cannot be compared", "simulate each by itself")
    ids = [game.id for game in opened]
    return list(map(GameVariant, ids if len(set(ids)) == len(ids) else files, opened))


def varied(contenders: Sequence[GameVariant], switch: str) -> list[GameVariant]:
    """Each of them under each value in `key=a,b`."""
    key, _, text = switch.partition("=")
    switches = [
        f"{key.strip()}={value}" for value in dict.fromkeys(map(str.strip, text.split(",")))
    ]
    if len(switches) < 2:
        raise Refusal(
            f"{quoted(switch)} has nothing to compare", "give two values, as in target=10,14"
        )
    if len(switches) * len(contenders) > _MOST_COLUMNS:
        raise Refusal(f"that is over the limit of {_MOST_COLUMNS} columns", "compare fewer at once")
    return [
        GameVariant(f"{name} {each}".strip(), game.with_rules([each]))
        for (name, game), each in product(contenders, switches)
    ]


def check(contenders: Sequence[GameVariant], counts: Sequence[int]) -> list[str]:
    """Any warnings. Raises Refusal for a table that cannot be seated."""
    warnings = []
    for (_, game), count in product(contenders, counts):
        allowed = games.study(game.kind).PLAYERS
        if count not in allowed:
            message = f"this game takes {allowed[0]} to {allowed[-1]} players or teams, not {count}"
            raise Refusal(message, "change --players, counting each team as one")
        warnings += games.rules(game.kind).seating(game, [[str(n)] for n in range(count)])[1]
    return list(dict.fromkeys(warnings))


def simulate(
    contenders: Sequence[GameVariant],
    counts: Sequence[int],
    number: int,
    seed: int,
    skill: float | None,
    workers: int | None,
    progress: Progress,
) -> Report:
    kind, skill = contenders[0].game.kind, USUAL_SKILL if skill is None else skill
    study, runs = games.study(kind), list[simulation.SimulationRun]()
    for count, (name, game) in product(counts, contenders):
        trial = simulation.SimulatedTable(
            games.rules(kind), games.bot(kind), study.observe, game, count, skill, seed
        )
        for done, tally in simulation.simulate(trial, number, workers):
            progress("Playing", len(runs) * number + done, len(counts) * len(contenders) * number)
            if done == number:
                runs.append(simulation.SimulationRun(name, game, count, number, tally))
    return simulation_report.report(runs, study, seed, skill)
