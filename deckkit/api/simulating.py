"""Games between bots, for each deck, house rule and size of table that is to be compared."""

import re
from collections.abc import Mapping, Sequence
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
from deckkit.playtest.simulation_settings import RunSettings
from deckkit.referee.bots import USUAL_SKILL
from deckkit.referee.exported_game import ExportedGame

_MOST_COLUMNS = 12
_MOST_PLAYERS = 30
_WITH_AND_WITHOUT = "export the base with the expansion, and name both the base and that file"
_OTHER_WAYS = {
    "players": "use --players 3,4",
    "with": _WITH_AND_WITHOUT,
    "expansions": _WITH_AND_WITHOUT,
    "deck": "name both decks after simulate",
}


@dataclass(frozen=True, kw_only=True)
class SimulationOptions:
    """The options of `deckkit simulate`, each named as its flag."""

    names: Sequence[str] = ()
    """The games to compare. With none, it is the one deck in this folder."""
    players: str = "4"
    games: int = simulation.USUAL_GAMES
    compare: Sequence[str] = ()
    rules: Sequence[str] = ()
    expansions: Sequence[str] = ()
    skill: float | None = None
    answers: bool = False
    seed: int = 1


class GameVariant(NamedTuple):
    choices: Mapping[str, str]
    """What sets it apart from the other variants, by setting; empty if there are none."""
    game: ExportedGame
    skill: float | None
    """None if its bots have none."""


class SimulationPlan(NamedTuple):
    """SimulationOptions that have been read, and found to go together."""

    options: SimulationOptions
    variants: list[GameVariant]
    player_counts: list[int]
    warnings: list[str]
    replaced: Mapping[str, Sequence[object]]
    """For each rule that `--rule` sets in every column, the decks' own values."""
    has_unused_answers: bool


def plan_simulation(options: SimulationOptions, processes: int = 1) -> SimulationPlan:
    check_skill(options.skill)
    counts = parsed("--players", _player_counts, options.players)
    names: Sequence[str | None] = options.names or [None]
    opened = [open_game(name, options.expansions, (), processes) for name in names]
    variants = _deck_variants(opened, options)
    compared = _compared(options.compare)
    for key, values in compared.items():
        variants = parsed("--compare", partial(_varied, variants, key), values)
    warnings = _seating_warnings(variants, counts)
    if options.skill is not None and variants[0].skill is None:
        warnings.append(f"--skill is {_only_for_skilled_bots()}")
    given = {_key(switch): f"--rule {switch}" for switch in options.rules}
    flags = given | ({} if options.skill is None else {"skill": "--skill"})
    warnings += [f"--compare {key} overrides {flags[key]}" for key in compared if key in flags]
    replaced = {key: [g.rules.get(key) for g in opened] for key in given if key not in compared}
    has_unused = not options.answers and not any(map(_lack_of_answers, opened))
    return SimulationPlan(options, variants, counts, warnings, replaced, has_unused)


def simulate(plan: SimulationPlan, progress: Progress, processes: int = 1) -> Report:
    options, first = plan.options, plan.variants[0].game
    rules, model = games.playing(first.kind).rules, _model(first)
    runs: list[simulation.SimulationRun] = []
    total = len(plan.player_counts) * len(plan.variants) * options.games
    for count, (choices, game, skill) in product(plan.player_counts, plan.variants):
        in_play = USUAL_SKILL if skill is None else skill
        table = simulation.SimulatedTable(
            rules, bot_of(game), model.observe, game, count, in_play, options.seed
        )
        for done, tally in simulation.simulate(table, options.games, processes):
            progress("Playing", len(runs) * options.games + done, total)
            if done == options.games:
                runs.append(simulation.SimulationRun(choices, game, count, done, tally, skill))
    settings = RunSettings(runs, model, options.seed, plan.replaced)
    return simulation_report.report(settings, plan.has_unused_answers)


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


def _deck_variants(opened: Sequence[ExportedGame], options: SimulationOptions) -> list[GameVariant]:
    """Each deck, under the options that are the same in every column."""
    ruled = [parsed("--rule", partial(with_house_rules, game), options.rules) for game in opened]
    kinds = {game.kind for game in opened}
    if len(kinds) > 1:
        titles = listed((f"a {game.title}" for game in games.every() if game.name in kinds), "and")
        raise Refusal(f"{titles} cannot be compared", "simulate each by itself")
    for game in opened:
        if options.answers and (lack := _lack_of_answers(game)):
            hint = "leave out --answers, or add to the deck's answers, as in docs/answers.md"
            raise Refusal(f"{game.id} {lack}", hint)
    skill = USUAL_SKILL if options.skill is None else options.skill
    return [
        GameVariant(
            {"deck": name} if len(opened) > 1 else {},
            game if options.answers else game.with_known({}),
            skill if games.playing(game.kind).bots_have_skill else None,
        )
        for name, game in zip(_deck_names(opened, options.names), ruled, strict=True)
    ]


def _deck_names(opened: Sequence[ExportedGame], files: Sequence[str]) -> Sequence[str]:
    """A name for each deck's column: its id, or failing that whatever tells the decks apart."""
    ids = [game.id for game in opened]
    numbered = [f"{name} ({number})" for number, name in enumerate(files, 1)]
    return next(names for names in (ids, files, numbered) if len(set(names)) == len(opened))


def _lack_of_answers(game: ExportedGame) -> str | None:
    if not any(map(game.known.has_any, game.texts)):
        return "has no answers for the bots to use"
    return _model(game).lack_of_answers(game)


def _only_for_skilled_bots() -> str:
    skilled = [g.title for g in games.every() if g.playing and g.playing().bots_have_skill]
    return f"only for the {listed(skilled)}'s bots"


def _key(switch: str) -> str:
    return switch.partition("=")[0].strip().lower().replace("-", "_")


def _compared(switches: Sequence[str]) -> dict[str, list[str]]:
    """The values in each `key=a,b`. A key that is given twice has all of its values."""
    values: dict[str, list[str]] = {}
    for switch in switches:
        values.setdefault(_key(switch), []).extend(switch.partition("=")[2].split(","))
    return values


def _varied(variants: Sequence[GameVariant], key: str, values: Sequence[str]) -> list[GameVariant]:
    """Each variant under each different value of one setting."""
    if key in _OTHER_WAYS:
        raise Refusal(f"{key} is not a house rule", _OTHER_WAYS[key])
    if len(values) < 2:
        raise _nothing_to_compare(key, values)
    varied: dict[tuple[str, ...], GameVariant] = {}
    for variant, value in product(variants, values):
        changed = _with_setting(variant, key, value)
        varied[tuple(changed.choices.values())] = changed
        if len(varied) > _MOST_COLUMNS:
            message = f"that is over the limit of {_MOST_COLUMNS} columns"
            raise Refusal(message, "compare fewer at once")
    if len(varied) <= len(variants):
        raise _nothing_to_compare(key, values)
    return list(varied.values())


def _nothing_to_compare(key: str, values: Sequence[str]) -> Refusal:
    switch = quoted(f"{key}={','.join(values)}".removesuffix("="))
    return Refusal(f"{switch} has nothing to compare", "give two values, as in target=10,14")


def _with_setting(variant: GameVariant, key: str, value: str) -> GameVariant:
    choices, game, skill = variant
    if key != "skill":
        game = with_house_rules(game, [f"{key}={value}"])
        return GameVariant({**choices, key: f"{key}={game.rules[key]}"}, game, skill)
    if skill is None:
        raise Refusal(f"skill is {_only_for_skilled_bots()}", "compare a house rule")
    if not re.fullmatch(r"0|0?\.[0-9]+|1(\.0*)?", value.strip()):
        raise Refusal(f"skill cannot be {quoted(value)}", "use a number from 0 to 1, such as 0.75")
    return GameVariant({**choices, key: f"skill={float(value):g}"}, game, float(value))


def _seating_warnings(variants: Sequence[GameVariant], counts: Sequence[int]) -> list[str]:
    """Raises Refusal for a table that cannot be seated at all."""
    warnings = []
    for (_, game, _), count in product(variants, counts):
        allowed = _model(game).PLAYERS
        if count not in allowed:
            message = f"this game takes {allowed[0]} to {allowed[-1]} players or teams, not {count}"
            raise Refusal(message, "change --players, counting each team as one")
        teams = [[str(seat)] for seat in range(count)]
        warnings += games.playing(game.kind).rules.seating(game, teams)[1]
    return list(dict.fromkeys(warnings))
