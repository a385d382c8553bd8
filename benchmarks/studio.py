"""The studio's time from a finished edit to its redrawn card, and how smoothly its grid scrolls.

    python benchmarks/studio.py

It needs the test extra, and Chromium on PATH. docs/speed.md says how each is measured.
"""

import statistics
import tempfile
import time
from contextlib import contextmanager

import preview  # It puts the tests' support on the path.
from playwright.sync_api import sync_playwright
from support.preview import launch
from support.studio import running, settled

from deckkit.core import bundled

# A paste is a whole edit at once. Typing would let the card be drawn before the edit had ended.
EDIT = """async (text) => {
    const picture = () => document.querySelector(".write-card img")?.src;
    const frame = () => new Promise(requestAnimationFrame);
    const [was, start] = [picture(), performance.now()];
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    do await frame();
    while (picture() === was || document.querySelector(".saving").textContent !== "Saved");
    await frame();
    return (performance.now() - start) / 1000;
}"""
SCROLL = """async () => {
    const grid = document.querySelector(".grid");
    const gaps = [];
    for (let last = await new Promise(requestAnimationFrame); gaps.length < 300; ) {
        grid.scrollTop += 132;
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


@contextmanager
def opened(browser, text):
    with tempfile.TemporaryDirectory() as folder:
        preview.write_deck(text, folder)
        window = {"viewport": {"width": 1280, "height": 900}}
        with running(folder) as studio, browser.new_page(**window) as page:
            studio.open(page, "write").wait_for_selector(".write-card img")
            yield page


def edit_seconds(page, edits):
    times = []
    for number in range(edits):
        settled(page)
        time.sleep(1)
        times.append(page.evaluate(EDIT, f"Another wording {number}"))
    return statistics.median(times), max(times)


def measure(browser):
    decks = {name: preview.starter(name) for name in bundled.STARTERS}
    for name, text in {**decks, "1,600 cards": preview.trait_deck(1600)}.items():
        theirs = preview.measure(browser, f"preview of {name}", text, preview.SAVES)
        with opened(browser, text) as page:
            median, worst = edit_seconds(page, preview.SAVES)
        verdict = "met" if median <= theirs / 3 else "MISSED"
        print(f"{name}: {median:.3f} s, worst {worst:.3f}; {median / theirs:.2f}x: {verdict}")
    start = time.perf_counter()
    with opened(browser, preview.trait_deck(16_000)) as page:
        print(f"16,000 cards, started and checked: {time.perf_counter() - start:.1f} s")
        gaps = page.evaluate(SCROLL)
        late = sum(gap > 25 for gap in gaps)
        print(
            f"16,000 cards, scrolling: {late} of {len(gaps)} frames late, worst {max(gaps):.0f} ms"
        )
        print("16,000 cards: {:.3f} s, worst {:.3f}".format(*edit_seconds(page, 3)))


if __name__ == "__main__":
    with sync_playwright() as playwright, launch(playwright) as browser:
        measure(browser)
