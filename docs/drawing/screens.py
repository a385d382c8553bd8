"""Screenshots: how to take one, and those that the reference pages show."""

import io
import re
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright
from support.preview import launch, serving
from support.studio import running
from support.table import table

from drawing.tabletop import run, save, side_by_side

_PICTURES_ARE_DRAWN = """() => [...document.images].every((image) => {
    const box = image.getBoundingClientRect();
    return !box.width || box.top > innerHeight || (image.complete && image.naturalWidth);
})"""


@contextmanager
def window(width, height):
    """A browser's page, drawn at twice the size so that it is sharp when reduced."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        size = {"width": width, "height": height}
        page = browser.new_page(viewport=size, device_scale_factor=2, locale="en-GB")
        page.set_default_timeout(60_000)
        yield page


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def choose(page, name):
    """Pick a radio button by its label, since the button itself is hidden."""
    page.locator("label").filter(has=page.get_by_role("radio", name=name)).first.click()


def screenshot(page):
    # Cards are asked for a moment after each change, and fade in.
    page.wait_for_timeout(4000)
    page.wait_for_function(_PICTURES_ARE_DRAWN)
    page.wait_for_timeout(1000)
    return _as_it_is(page)


def _as_it_is(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGBA")


def table_and_phone(screen, phone):
    # Both show the clock, so there is no wait between them.
    wide, tall = screenshot(screen), _as_it_is(phone)
    wide.thumbnail((wide.width, tall.height), Image.Resampling.LANCZOS)
    return side_by_side(wide, tall, margin=24)


def list_round(deck, seed, typed):
    """The table's screen during a list round, beside the phone on which `typed` is written."""
    with window(1280, 760) as screen, table(deck, "--seed", seed) as server:
        screen.goto(server.address)
        names = ("Mum", "Dad", "Mia", "Leo")
        phones = [server.open_phone(screen.context.browser, name) for name in names]
        press(screen, "Start the game")
        press(screen, "Roll the die")
        phones[0].get_by_label("An answer").press_sequentially(typed)
        press(phones[1], "finished")
        return table_and_phone(screen, phones[0])


def phones():
    save(list_round("kitchen-table", 2, "Scream\nA glass\nRun away\nIgnore"), "phones.png", 1500)


def studio():
    run("new", "deck.yaml", "--from", "kitchen-table", "--title", "Kitchen Table")
    with window(1200, 720) as page, running() as server:
        server.open(page, "write")
        press(page, "Animal homes", "gridcell")
        save(screenshot(page), "studio.png", 1200)


def preview():
    run("new", "deck.yaml", "--from", "kitchen-table", "--title", "Kitchen Table")
    text = Path("deck.yaml").read_text("utf-8").replace("Animal homes", "Animal homes " * 12)
    # Without its answers, the overlong topic is the deck's only problem.
    Path("deck.yaml").write_text(re.sub(r"(?m)^answers: .*\n", "", text), "utf-8")
    with window(860, 610) as page, serving("deck.yaml") as server:
        page.goto(server.address + "#lines=1")
        page.wait_for_selector("#tiles img.drawn")
        save(screenshot(page), "preview.png", 1000)


JOBS = (phones, studio, preview)
