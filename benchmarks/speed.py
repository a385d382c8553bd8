"""deckkit against Typst, and against its own simpler cases. See docs/speed.md.

python benchmarks/speed.py [start] [1600] [16000] [png] [pictures] [backs] [editions]
"""

import compileall
import shutil
import sys
import tempfile
from pathlib import Path

from measuring import DECKKIT, cost, median
from workload import translate, write_quiz, write_workload

DECKS = ("topics.yaml", "traits.yaml")
PRINT = [*DECKKIT, "print", *DECKS, "--sheet", "a4", "--layout", "duplex", "--only", "cards"]
EMPTY = """
import jsonschema, typer, yaml
from reportlab.pdfgen import canvas
def nothing(sheet: str = "a4"): pass
typer.run(nothing)
"""
TYPST = """
import sys, typst
source, out = sys.argv[1:]
inputs = {"table": open("cards.csv").read(), "format": out[-3:]}
typst.compile(source, out, format=out[-3:], ppi=300, sys_inputs=inputs, ignore_system_fonts=True)
"""


def script(name):
    return Path(__file__).with_name(name).resolve()


def typst(out):
    return [sys.executable, "-c", TYPST, script("rival.typ"), out]


def paired(rounds, *runs):
    """The median cost of each command in its folder, taking turns, from an empty build/."""
    costs = [[] for _ in runs]
    for _ in range(rounds):
        for own, (command, folder) in zip(costs, runs, strict=True):
            shutil.rmtree(folder / "build", ignore_errors=True)
            (folder / "build").mkdir()
            own.append(cost(command, folder))
    return list(map(median, costs))


def show(work, ours, theirs, unit, target):
    verdict = "met" if ours <= target * theirs else "MISSED"
    figures = f"{ours:8.2f} {theirs:8.2f} {unit:2} {ours / theirs:6.2f}x"
    print(f"{work:38} {figures}  target {target}x: {verdict}", flush=True)


def main(wanted, scratch):
    folders = {count: scratch / str(count) for count in (160, 1600, 16_000)}
    for count, folder in folders.items():
        write_workload(count, folder)
    small, middling, large = folders.values()
    if "start" in wanted:
        ours, empty = paired(15, (PRINT, small), ([sys.executable, "-c", EMPTY], small))
        show("160 cards, PDF / an empty command", ours.seconds, empty.seconds, "s", 1.15)
    if "1600" in wanted:
        ours, theirs = paired(9, (PRINT, middling), (typst("build/all.pdf"), middling))
        show("1,600 cards, PDF / Typst", ours.seconds, theirs.seconds, "s", 0.85)
    if "16000" in wanted:
        theirs, ours = paired(3, (typst("typst.pdf"), large), (PRINT, large))
        show("16,000 cards, PDF / Typst", ours.seconds, theirs.seconds, "s", 0.3)
        show("  memory", ours.megabytes, theirs.megabytes, "MB", 0.1)
        size = sum(path.stat().st_size for path in large.glob("build/*/*.pdf"))
        show("  files", size / 1e6, (large / "typst.pdf").stat().st_size / 1e6, "MB", 1)
    if "png" in wanted:
        export = [*DECKKIT, "export", *DECKS, "--to", "png"]
        ours, theirs = paired(9, (export, small), (typst("build/{p}.png"), small))
        show("160 cards, PNG / Typst", ours.seconds, theirs.seconds, "s", 0.6)
    if "pictures" in wanted:
        pictures(scratch / "54 photos", scratch / "200 photos")
    if "backs" in wanted:
        backs(scratch / "quiz")
    if "editions" in wanted:
        for count, rounds in ((160, 9), (1600, 9), (16_000, 3)):
            editions(count, folders[count], rounds)


def editions(count, folder, rounds):
    names = [f"fr-{name}" for name in DECKS]
    for name, original in zip(names, DECKS, strict=True):
        cost([*DECKKIT, "new", folder / name, "--edition", folder / original, "--language", "fr"])
        translate(folder / name)
    for work, options in (("validate", []), ("print", PRINT[-6:])):
        runs = (([*DECKKIT, work, *decks, *options], folder) for decks in (DECKS, names))
        original, edition = paired(rounds, *runs)
        show(
            f"{count:,} cards, {work} an edition / its original",
            edition.seconds,
            original.seconds,
            "s",
            1.3,
        )


def backs(folder):
    write_quiz(16_000, folder)
    runs = (
        ([*DECKKIT, "print", name, "--sheet", "a4", "--layout", "duplex"], folder)
        for name in ("one.yaml", "own.yaml")
    )
    one, own = paired(3, *runs)
    show("16,000 cards, own backs / one back", own.seconds, one.seconds, "s", 2.2)
    show("  memory", own.megabytes, one.megabytes, "MB", 2.2)


def pictures(some, many):
    # In a process of its own, since a command's peak memory starts at that of its parent.
    for count, folder in ((54, some), (200, many)):
        cost([sys.executable, script("art_workload.py"), count, folder])
    printing, press = (
        [*DECKKIT, "print", "art.yaml"],
        [*DECKKIT, "export", "art.yaml", "--to", "press"],
    )
    least = [sys.executable, script("art_floor.py"), "."]
    floor, printed, pressed = paired(5, (least, some), (printing, some), (press, some))
    show("54 photos, PDF / the floor", printed.seconds, floor.seconds, "s", 2.5)
    show("54 photos, press / the floor", pressed.seconds, floor.seconds, "s", 7)
    show("  memory / 300 MiB", pressed.megabytes, 300 * 2**20 / 1e6, "MB", 1)
    more_printed, more_pressed = paired(1, (printing, many), (press, many))
    show("memory of PDF, 200 photos / 54", more_printed.megabytes, printed.megabytes, "MB", 1.2)
    show("memory of press, 200 photos / 54", more_pressed.megabytes, pressed.megabytes, "MB", 1.2)


if __name__ == "__main__":
    # As pip does on installing, which it cannot for a checkout.
    compileall.compile_dir(Path(__file__).parent.parent / "deckkit", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        everything = ("start", "1600", "16000", "png", "pictures", "backs", "editions")
        main(sys.argv[1:] or everything, Path(scratch))
