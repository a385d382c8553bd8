"""Each command's time and memory on a deck, and on one ten times as large. See docs/speed.md.

python benchmarks/growth.py [WORD ...]    # only the commands that have one of these words
"""

import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import DECKKIT, cost
from workload import translate, write_sets, write_traits_with_facets, write_workload

# A large deck, so that starting up does not hide the growth; and a usual one, for work with pixels.
LARGE, USUAL = 1600, 160
PREPARATIONS = (
    "export topics.yaml --to csv --out sheets",
    "export sets.yaml --to xlsx --out sheets",
    "import sheets/topics/topics.csv --game topics --out imported.yaml",
    "new french.yaml --edition topics.yaml --language fr",
    "print topics.yaml --out printed",
)
COMMANDS = {
    "validate topics.yaml traits.yaml": LARGE,
    "validate sets.yaml": LARGE,
    "validate french.yaml": LARGE,
    "print topics.yaml traits.yaml": LARGE,
    "print sets.yaml": LARGE,
    "print french.yaml": LARGE,
    "print facets.yaml --evening": LARGE,
    "print edited.yaml --changed --out printed": LARGE,
    "new build/german.yaml --edition topics.yaml --language de": LARGE,
    "import sheets/topics/topics.csv --game topics --out build/new.yaml": LARGE,
    "import sheets/sets/sets.xlsx --game custom --out build/new.yaml": LARGE,
    "import --update --out imported.yaml": LARGE,
    "diff topics.yaml edited.yaml": LARGE,
    "stats topics.yaml": LARGE,
    "stats facets.yaml": LARGE,
    "export topics.yaml traits.yaml": LARGE,
    "export sets.yaml --to xlsx": LARGE,
    "export french.yaml --to csv": LARGE,
    "simulate facets.yaml --games 100": LARGE,
    "export sets.yaml --to png": USUAL,
    "export topics.yaml --to press": USUAL,
    "export topics.yaml --to tts": USUAL,
}


def prepared(count, folder):
    write_workload(count, folder)
    write_traits_with_facets(count, folder)
    write_sets(count, max(2, count // 400), folder)
    for command in PREPARATIONS:
        cost([*DECKKIT, *shlex.split(command)], folder)
    translate(folder / "french.yaml")
    # About one card in fifteen changes, in the deck and in its sheet.
    text = (folder / "topics.yaml").read_text()
    (folder / "edited.yaml").write_text(text.replace("blue: K", "blue: Q"))
    sheet = folder / "sheets/topics/topics.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",Ka", b",Qa"))
    return folder


def main(words, scratch):
    folders, worst = {}, 0
    for command, count in COMMANDS.items():
        if words and not set(words) & set(command.split()):
            continue
        costs = []
        for size in (count, 10 * count):
            folders[size] = folders.get(size) or prepared(size, scratch / str(size))
            shutil.rmtree(folders[size] / "build", ignore_errors=True)
            costs.append(cost([*DECKKIT, *shlex.split(command)], folders[size]))
        less, more = costs
        time, memory = more.seconds / less.seconds, more.megabytes / less.megabytes
        worst = max(worst, time, memory)
        seconds = f"{less.seconds:5.2f} to {more.seconds:5.2f} s {time:4.1f}x"
        megabytes = f"{less.megabytes:4.0f} to {more.megabytes:4.0f} MB {memory:3.1f}x"
        print(f"{command[:58]:58} {count:5,} cards {seconds} {megabytes}", flush=True)
    print(f"The worst is {worst:.1f}x. Target 10x: {'met' if worst <= 10 else 'MISSED'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:], Path(scratch))
