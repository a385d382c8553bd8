"""How many planted faults `report` finds, and how many sound cards it accuses.

It prints the tables in docs/accuracy.md. `--trials N` sets the trials in each row, and
`--seed N` the first of their seeds. With `--logs FOLDER`, it times a report on 1,000 logs instead,
which it first writes there.
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

from measuring import DECKKIT, cost

from deckkit import games
from deckkit.playtest.evidence import Evidence
from deckkit.playtest.focus import dealing_order
from deckkit.playtest.verdicts import verdicts_of
from deckkit.referee import chance

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import planted

# Matching the same few answers again and again would take most of the time.
chance.compare_answers = cache(chance.compare_answers)

STYLES = ("careful", "hasty", "aimless", "timid")
# The game, its cards, the games played, whether with --focus, and the trial's other settings.
ROWS = [
    *(("traits", 80, 20, False, {"style": style}) for style in STYLES),
    *(("traits", 80, 20, False, {"style": style, "faults": ()}) for style in STYLES),
    ("traits", 80, 20, False, {"noise": 0.05}),
    ("traits", 80, 20, False, {"noise": 0.3}),
    ("traits", 80, 20, False, {"noise": 0.3, "faults": ()}),
    ("traits", 80, 10, False, {}),
    ("traits", 80, 60, False, {}),
    ("traits", 160, 20, False, {}),
    ("traits", 160, 20, True, {}),
    ("topics", 10, 20, False, {}),
    ("topics", 10, 20, False, {"noise": 0.05}),
    ("topics", 10, 20, False, {"noise": 0.3}),
    ("topics", 10, 20, False, {"faults": ()}),
    ("topics", 25, 20, False, {}),
    ("topics", 25, 20, True, {}),
    ("topics", 80, 20, False, {}),
    ("topics", 80, 20, True, {}),
    ("topics", 80, 20, False, {"faults": ()}),
    ("topics", 80, 60, True, {}),
]


def one_trial(row, seed):
    kind, cards, count, focus, settings = row
    make = planted.trait_trial if kind == "traits" else planted.topic_trial
    trial = make(cards, seed=seed, **settings)
    evidence = Evidence(trial.game, games.playing(kind).playtest)
    evidence.add_cards(trial.game)
    for number in range(count):
        evidence.add(trial.play(number, **({"focus": dealing_order(evidence)} if focus else {})))
    found = Counter(("planted", fault) for fault in trial.faults.values())
    for record, verdict in verdicts_of(evidence).items():
        found[verdict.advice, trial.faults.get(record.text, "sound")] += 1
        found["judged"] += not verdict.is_thin
        found["texts"] += 1
    found["clean"] = int(not found["cut", "sound"])
    return found


def describe(row, found, trials):
    kind, cards, count, focus, settings = row
    faults = [fault for what, fault in filter(lambda k: len(k) == 2, found) if what == "planted"]
    total = sum(found["planted", fault] for fault in faults)
    cut, watched = (sum(found[what, fault] for fault in faults) for what in ("cut", "watch"))
    each = ", ".join(f"{f} {found['cut', f] / found['planted', f]:.0%}" for f in faults)
    return (
        f"{kind}, {cards} cards, {count} games{', focus' * focus} {settings or ''}\n   "
        + (f" cut {cut / total:.0%} ({each}), watched {watched / total:.0%};" if total else "")
        + f" sound cards cut in five trials {5 * found['cut', 'sound'] / trials:.1f},"
        f" trials with none cut {found['clean'] / trials:.0%},"
        f" watched a trial {found['watch', 'sound'] / trials:.1f};"
        f" judged {found['judged'] / found['texts']:.0%}"
    )


def time_report(folder):
    for trial in (planted.trait_trial(160), planted.topic_trial(120)):
        logs, deck = folder / trial.game.kind, folder / f"{trial.game.kind}.json"
        if not logs.exists():
            logs.mkdir(parents=True)
            deck.write_text(json.dumps(trial.game.data))
            for number in range(1000):
                # The referee waits for the disk after every move.
                with patch("os.fsync"):
                    trial.play(number, logs / f"{number}.jsonl")
        spent = cost([*DECKKIT, "report", logs, "--deck", deck])
        print(f"{trial.game.kind}: {spent.seconds:.1f} s, {spent.megabytes:.0f} MB")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("rows", type=int, nargs="*", help="which rows to run, counted from 0")
    parser.add_argument("--logs", type=Path)
    asked = parser.parse_args()
    if asked.logs:
        sys.exit(time_report(asked.logs))
    seeds = range(asked.seed, asked.seed + asked.trials)
    with ProcessPoolExecutor() as pool:
        for row in [ROWS[number] for number in asked.rows] or ROWS:
            found = sum(pool.map(partial(one_trial, row), seeds), Counter())
            print(describe(row, found, asked.trials), flush=True)
