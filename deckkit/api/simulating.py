"""Games between bots, for each deck, house rule and size of table that is to be compared."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import NamedTuple

from deckkit import games
from deckkit.api.house_rules import with_house_rules
from deckkit.api.options import parsed
from deckkit.api.playing import bot_of, check_skill, open_game
from deckkit.core.problems import Refusal, listed, quoted
from deckkit.core.progress import Progress
from deckkit.core.reports import Report
from deckkit.playtest import simulation, simulation_report
from deckkit.referee.bots import USUAL_SKILL
from deckkit.referee.exported_game import ExportedGame

_MOST_COLUMNS = 12
_MOST_PLAYERS = 30


@dataclass(frozen=True, kw_only=True)
class SimulationOptions:
    """Each is named as its flag."""

    names: Sequence[str] = ()
    """The games to compare. With none, it is the one deck in this folder."""
    players: str = "4"
    games: int = 2000
    compare: Sequence[str] = ()
    rules: Sequence[str] = ()
    expansions: Sequence[str] = ()
    skill: float | None = None
    seed: int = 1


class GameVariant(NamedTuple):
    name: str
    """What sets it apart from the other variants; empty if there are none."""
    game: ExportedGame


class SimulationPlan(NamedTuple):
    """SimulationOptions that have been read, and found to go together."""

    options: SimulationOptions
    variants: list[GameVariant]
    player_counts: list[int]
    warnings: list[str]


def plan_simulation(options: SimulationOptions, processes: int = 1) -> SimulationPlan:
    check_skill(options.skill)
    counts = parsed("--players", _player_counts, options.players)
    names: Sequence[str | None] = options.names or [None]
    opened = [open_game(name, options.expansions, options.rules, processes) for name in names]
    variants = _named([game.with_known({}) for game in opened], options.names)
    for switch in options.compare:
        variants = parsed("--compare", partial(_varied, variants), switch)
    warnings = _seating_warnings(variants, counts)
    if options.skill is not None and not games.playing(opened[0].kind).bots_have_skill:
        skilled = [g.title for g in games.every() if g.playing and g.playing().bots_have_skill]
        warnings.append(f"--skill is only for the {listed(skilled)}'s bots")
    return SimulationPlan(options, variants, counts, warnings)


def simulate(plan: SimulationPlan, progress: Progress, processes: int = 1) -> Report:
    options, first = plan.options, plan.variants[0].game
    skill = USUAL_SKILL if options.skill is None else options.skill
    rules, model = games.playing(first.kind).rules, _model(first)
    runs: list[simulation.SimulationRun] = []
    total = len(plan.player_counts) * len(plan.variants) * options.games
    for count, (name, game) in product(plan.player_counts, plan.variants):
        table = simulation.SimulatedTable(
            rules, bot_of(game), model.observe, game, count, skill, options.seed
        )
        for done, tally in simulation.simulate(table, options.games, processes):
            progress("Playing", len(runs) * options.games + done, total)
            if done == options.games:
                runs.append(simulation.SimulationRun(name, game, count, options.games, tally))
    return simulation_report.report(runs, model, options.seed, skill)


def _model(game: ExportedGame) -> simulation.SimulationModel:
    if not (model := games.playing(game.kind).simulation):
        title = games.find(game.kind).title
        raise Refusal(f"the {title} cannot be simulated", "play it with people")
    return model


def _player_counts(text: str) -> list[int]:
    counts: list[int] = []
    for part in text.replace(" ", "").split(","):
        span = re.fullmatch(r"([0-9]{1,3})(?:(?:-|\.\.)([0-9]{1,3}))?", part)
        if not span or not 0 < int(span[1]) <= int(span[2] or span[1]) <= _MOST_PLAYERS:
            hint = "give a number such as 4, or a range such as 3-6"
            raise Refusal(f"{quoted(part)} is not a number of players", hint)
        counts += range(int(span[1]), int(span[2] or span[1]) + 1)
    return sorted(set(counts))


def _named(opened: Sequence[ExportedGame], files: Sequence[str]) -> list[GameVariant]:
    if len(opened) == 1:
        return [GameVariant("", opened[0])]
    kinds = {game.kind for game in opened}
    if len(kinds) > 1:
        titles = listed((f"a {game.title}" for game in games.every() if game.name in kinds), "and")
        raise Refusal(f"{titles} cannot be compared", "simulate each by itself")
    ids = [game.id for game in opened]
    return list(map(GameVariant, ids if len(set(ids)) == len(ids) else files, opened))


def _varied(variants: Sequence[GameVariant], switch: str) -> list[GameVariant]:
    """Each variant under each value in `key=a,b`."""
    key, _, text = switch.partition("=")
    values = dict.fromkeys(map(str.strip, text.split(",")))
    switches = [f"{key.strip()}={value}" for value in values]
    if len(switches) < 2:
        hint = "give two values, as in target=10,14"
        raise Refusal(f"{quoted(switch)} has nothing to compare", hint)
    if len(switches) * len(variants) > _MOST_COLUMNS:
        raise Refusal(f"that is over the limit of {_MOST_COLUMNS} columns", "compare fewer at once")
    return [
        GameVariant(f"{name} {each}".strip(), with_house_rules(game, [each]))
        for (name, game), each in product(variants, switches)
    ]


def _seating_warnings(variants: Sequence[GameVariant], counts: Sequence[int]) -> list[str]:
    """Raises Refusal for a table that cannot be seated at all."""
    warnings = []
    for (_, game), count in product(variants, counts):
        allowed = _model(game).PLAYERS
        if count not in allowed:
            message = f"this game takes {allowed[0]} to {allowed[-1]} players or teams, not {count}"
            raise Refusal(message, "change --players, counting each team as one")
        teams = [[str(seat)] for seat in range(count)]
        warnings += games.playing(game.kind).rules.seating(game, teams)[1]
    return list(dict.fromkeys(warnings))
