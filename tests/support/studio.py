"""Running `deckkit studio`, and what the tests of its pages share."""

import base64
import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
import yaml
from playwright.sync_api import expect

from support.servers import send, started

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async (options) => {
    const usual = { preload: false, resultTypes: ["violations"] };
    const { violations } = await axe.run({ ...usual, ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html.slice(0, 200)]));
}"""


class Studio:
    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        found = re.fullmatch(r"(http://127.0.0.1:(\d+)/\?key=([\w-]+))(#\S*)?\n", line)
        assert found, line
        self.address, self.port, self.key = found[1], int(found[2]), found[3]

    def request(self, method, path, body=None, **headers):
        return send(self.port, method, path, body, {"X-Deckkit-Key": self.key, **headers})

    def get(self, route, /, **query):
        return json.loads(self.request("GET", f"/api/{route}?{urlencode(query)}").content)

    def post(self, route, /, **values):
        return json.loads(self.request("POST", f"/api/{route}", json.dumps(values)).content)

    def open(self, page, view="", deck="deck.yaml"):
        """Go to the first screen, or to a view of a deck once it has been checked."""
        page.goto(f"{self.address}#/{view}/{quote(deck, safe='')}" if view else self.address)
        if view:
            settled(page)
        return page


@contextmanager
def running(*arguments):
    with started("studio", "--port", 0, *arguments) as process:
        yield Studio(process)


def settled(page):
    """Wait until every change is saved, and the deck has been checked."""
    expect(page.locator(".saving")).to_have_text("Saved")
    expect(page.locator(".verdict")).not_to_have_text("Checking…")


def written_cards(name="deck.yaml"):
    """A deck's cards as its file has them, with every value a text."""
    return yaml.load(Path(name).read_text("utf-8"), yaml.BaseLoader)["cards"]


def open_dialog(page, opener, name, set_name=""):
    """Open a dialog as the grid does, but with a deck that the test can reach as `window.deck`."""
    page.evaluate(
        """async ([opener, name, set]) => {
            if (window.deck?.name !== name) {
                window.deck?.close();
                window.deck = new (await import("/deck.js")).Deck(name);
                await deck.open();
            }
            const dialogs = await import("/write/structure.js");
            dialogs[opener](deck, deck.outline.sets.find((each) => each.name === set));
        }""",
        [opener, name, set_name],
    )


def drop(locator, *paths):
    """Drop files on the middle of an element, as from a file manager."""
    locator.evaluate(
        """(target, files) => {
            const dataTransfer = new DataTransfer();
            for (const [name, content] of files) {
                const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
            }
            const { x, y, width, height } = target.getBoundingClientRect();
            const at = { clientX: x + width / 2, clientY: y + height / 2 };
            target.dispatchEvent(
                new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, ...at }),
            );
        }""",
        [[Path(path).name, base64.b64encode(Path(path).read_bytes()).decode()] for path in paths],
    )


def paste_text(page, text):
    page.evaluate(
        """(text) => {
            const paste = new Event("paste", { bubbles: true, cancelable: true });
            paste.clipboardData = { types: ["text/plain"], getData: () => text };
            document.activeElement.dispatchEvent(paste);
        }""",
        text,
    )
    settled(page)


def barriers(page):
    """What axe finds that would keep someone from using the page, in light and in dark."""
    if not AXE.is_file():
        pytest.skip("axe-core is not installed: make test installs it")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = []
    # Only the colours differ between the two, so one needs only the rules about colour.
    for scheme, options in (("dark", {"runOnly": COLOUR_RULES}), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        found += [(scheme, *violation) for violation in page.evaluate(VIOLATIONS, options)]
    return found
