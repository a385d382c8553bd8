"""How long simulating takes, and the figures in docs/accuracy.md."""

import argparse
import json
import os
import statistics
import subprocess
from pathlib import Path
from random import Random

from measuring import DECKKIT, cost

from deckkit import games
from deckkit.api.playing import bot_of, open_game
from deckkit.playtest import simulation, simulation_report
from deckkit.playtest.simulation_settings import RunSettings
from deckkit.playtest.tally import Tally

STARTERS = ("kitchen-table", "who-fits")
CHECKOUT = Path(__file__).resolve().parents[1]


def speed():
    for deck in STARTERS:
        for options in ("--games 1000", "--games 10000", "--games 1000 --answers"):
            spent = cost([*DECKKIT, "simulate", deck, "--players", 4, *options.split()])
            print(f"{deck} {options}: {spent.seconds:.1f} s, {spent.megabytes:.0f} MB")


def compare(other, count, repeats):
    """The medians of this checkout and another, which take turns so that noise falls on both."""
    for deck in STARTERS:
        spent = [
            [seconds_in(checkout, deck, count) for checkout in (CHECKOUT, other)]
            for _ in range(repeats)
        ]
        for clock in ("wall", "processor"):
            ours, theirs = (statistics.median(pair[n][clock] for pair in spent) for n in (0, 1))
            print(
                f"{deck}, {clock} time: {ours:.1f} s against {theirs:.1f} s, {ours / theirs:.2f}x"
            )


def seconds_in(checkout, deck, count):
    before = os.times()
    # Python looks for deckkit in the working folder first.
    wall = cost([*DECKKIT, "simulate", deck, "--players", 4, "--games", count], checkout).seconds
    after = os.times()
    user = after.children_user - before.children_user
    return {"wall": wall, "processor": user + after.children_system - before.children_system}


def balance():
    for options in (
        "kitchen-table --players 3,4,6,8 --games 4000",
        "kitchen-table --players 6 --games 4000 --rule elimination=off",
        "who-fits --players 2-6 --games 4000",
        "who-fits --players 3-6 --games 4000 --rule fair_turns=on",
        "who-fits --players 3-6 --games 4000 --rule fair_turns=on --skill 0.75",
        "who-fits --players 6 --games 4000 --skill 0.75",
    ):
        print(options)
        command = [*DECKKIT, "simulate", *options.split(), "--format", "json"]
        for run in json.loads(subprocess.run(command, capture_output=True).stdout)["runs"]:
            wins = " ".join(f"{100 * share:.1f}" for share in run["seat_wins"])
            keys = ("rounds", "minutes", "ties", "eliminated", "sitting_out")
            found = {k: round(m["value"], 3) for k in keys if (m := run["measures"].get(k))}
            print(f"  {run['players']}: wins {wins}; median {run['median_rounds']}; {found}")


def luck(lots=240, lot=25, reports=1000):
    """How often columns of the same rules, with different luck, are said to differ in anything.

    Each column is made of lots of real games, which no other column of its report has.
    """
    for deck, rules in (("kitchen-table", []), ("who-fits", []), ("who-fits", ["fair_turns=on"])):
        game = open_game(deck, rules=rules).with_known({})
        playing, random, played = games.playing(game.kind), Random(1), []
        for seed in range(lots):
            table = simulation.SimulatedTable(
                playing.rules, bot_of(game), playing.simulation.observe, game, 4, 0.5, seed
            )
            played += [tally for _, tally in simulation.simulate(table, lot, 1)]
        for columns, each in ((2, 2), (2, 8), (2, 80), (6, 8)):
            wrong = 0
            for _ in range(reports):
                drawn, runs = random.sample(played, columns * each), []
                for column in range(columns):
                    total = Tally()
                    for tally in drawn[column::columns]:
                        total.absorb(tally)
                    choices = {"luck": f"luck={column}"}
                    runs.append(simulation.SimulationRun(choices, game, 4, each * lot, total))
                settings = RunSettings(runs, playing.simulation, 1, {})
                said = " ".join(simulation_report.report(settings, False).data["findings"])
                wrong += "beyond luck" in said or " changes " in said
            print(deck, *rules, f"{columns} columns of {each * lot}: {wrong / reports:.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--against", type=Path, metavar="CHECKOUT", help="time another release too")
    job.add_argument("--balance", action="store_true", help="what the bots find of the starters")
    job.add_argument("--luck", action="store_true", help="how often luck is taken for a finding")
    parser.add_argument("--games", type=int, default=10_000, help="for --against")
    parser.add_argument("--repeats", type=int, default=3, help="for --against")
    asked = parser.parse_args()
    if asked.against:
        if not (asked.against / "deckkit" / "__main__.py").is_file():
            parser.error(f"{asked.against} is not a checkout of deckkit")
        compare(asked.against, asked.games, asked.repeats)
    elif asked.balance:
        balance()
    elif asked.luck:
        luck()
    else:
        speed()


if __name__ == "__main__":
    main()
