"""How long simulating takes, and with --balance the figures in docs/playtesting.md."""

import json
import subprocess
import sys

from measuring import DECKKIT, cost

STARTERS = ("kitchen-table", "who-fits")


def speed():
    for deck in STARTERS:
        for games in (1000, 10_000):
            spent = cost([*DECKKIT, "simulate", deck, "--players", 4, "--games", games])
            print(f"{deck}, {games:,} games: {spent.seconds:.1f} s, {spent.megabytes:.0f} MB")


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


if __name__ == "__main__":
    balance() if "--balance" in sys.argv else speed()
