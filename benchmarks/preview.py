"""Seconds from saving a file until every picture in the browser's window is new.

    python benchmarks/preview.py [--large]

It needs the test extra, and Chromium on PATH. --large adds a deck of 16,000 cards.
"""

import argparse
import re
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from playwright.sync_api import sync_playwright
from support.preview import launch, serving

from deckkit.core import bundled

SAVES = 9
THEME_LINE = r"(?m)^theme: (.*)\n"
FIRST_PICTURE = "document.querySelector('#tiles img')?.dataset.picture ?? ''"
SETTLED = f"""was => ![was, ''].includes({FIRST_PICTURE})
    && [...document.querySelectorAll('#tiles img')]
    .filter(image => image.getBoundingClientRect().top < innerHeight)
    .every(image => image.complete && image.classList.contains('drawn'))"""
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def seconds(page, action):
    was, start = page.evaluate(FIRST_PICTURE), time.perf_counter()
    action()
    while not page.evaluate(SETTLED, was):
        time.sleep(0.01)
    page.evaluate(PAINTED)
    return time.perf_counter() - start


def starter(name):
    return (bundled.DECKS / f"{name}.yaml").read_text("utf-8")


def write_deck(text, folder):
    """With the files that it names, so that a starter keeps its own look and answers."""
    for name in set(re.findall(r"(?m)^\w+: ([\w-]+-files)/", text)):
        shutil.copytree(bundled.DECKS / name, Path(folder, name))
    Path(folder, "deck.yaml").write_text(text, "utf-8")
    return Path(folder, "deck.yaml")


def measure(browser, name, text, saves):
    """Prints its figures, and gives the median for a card's edit."""
    medians = {}
    with tempfile.TemporaryDirectory() as folder:
        deck, theme = write_deck(text, folder), Path(folder, "look.yaml")
        own = re.search(THEME_LINE, text)
        extends = own[1] if own else "classic"
        text = re.sub(THEME_LINE, "", text).replace("\ncards:\n", "\ntheme: look.yaml\ncards:\n")

        def edit_card(number):
            deck.write_text(re.sub("(- red: .*)", rf"\1 {number}", text, count=1), "utf-8")

        def edit_theme(number):
            palette = f'palette: {{ink: "#1e22{number + 40}"}}'
            theme.write_text(f"format: 1\nextends: {extends}\n{palette}\n")

        edit_card(0)
        edit_theme(0)
        with serving(deck) as server, browser.new_page() as page:
            page.set_viewport_size({"width": 1280, "height": 900})
            print(f"{name}, opening: {seconds(page, lambda: page.goto(server.address)):.2f}")
            for what, edit in (("card", edit_card), ("theme", edit_theme)):
                times = []
                for number in range(1, saves + 1):
                    time.sleep(1)
                    times.append(seconds(page, lambda edit=edit, number=number: edit(number)))
                median, worst = statistics.median(times), max(times)
                print(f"{name}, {what} edit: median {median:.2f}, worst {worst:.2f} of {saves}")
                medians[what] = median
    return medians["card"]


def trait_deck(count):
    colours = ("red", "blue", "green", "yellow")
    cards = "".join(f"  - {colours[n % 4]}: Trait number {n}\n" for n in range(count))
    return "format: 1\ngame: traits\nid: large\ntitle: Large\ncards:\n" + cards


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true")
    options = parser.parse_args()
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name in bundled.STARTERS:
            measure(browser, name, starter(name), SAVES)
        if options.large:
            measure(browser, "16,000 cards", trait_deck(16_000), 3)


if __name__ == "__main__":
    main()
