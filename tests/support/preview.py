"""Running `deckkit preview`, and a browser to look at it in."""

import io
import json
import re
import shutil
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import expect

from support.decks import write
from support.servers import PATIENCE, send, started

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
BROWSER = next(filter(None, map(shutil.which, BROWSERS)), None)
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
UNWANTED_FEATURES = (
    # Chromium would load these for every window, which costs four times what a blank page does.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton,"
    # Playwright's own list, which ours replaces.
    "AutoDeElevate,AvoidUnnecessaryBeforeUnloadCheckSync,BlockOriginHeaderModificationOnRedirect,"
    "BoundaryEventDispatchTracksNodeRemoval,DestroyProfileOnBrowserClose,DialMediaRouteProvider,"
    "GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,"
    "ThirdPartyStoragePartitioning,Translate"
)
TOO_LONG = "Far too many words " * 40
expect.set_options(timeout=PATIENCE * 1000)


class Server:
    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        found = re.fullmatch(r"Preview at (http://127.0.0.1:(\d+)/)\n", line)
        assert found, line
        self.address, self.port = found[1], int(found[2])

    def get(self, path, method="GET", **headers):
        return send(self.port, method, path, None, headers)

    def json(self, path):
        return json.loads(self.get(path).content)

    def listing(self, wanted=lambda listing: True, query="", deck=0):
        """Waits for a reading of the deck that is as `wanted`."""
        seen = ""
        while True:
            news = self.json(f"/news?deck={deck}&seen={seen}")
            if news["edition"] and wanted(listing := self.json(f"/listing?deck={deck}&{query}")):
                return listing
            assert news["state"] != seen, "the change went unnoticed"
            seen = news["state"]

    def picture(self, name, width):
        response = self.get(f"/pictures/{self.json('/about')['run']}/{name}.png?width={width}")
        return Image.open(io.BytesIO(response.content))


@contextmanager
def serving(*arguments):
    with started("preview", "--port", 0, *arguments) as process:
        yield Server(process)


def launch_firefox(playwright):
    return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    flags = [*quiet, "--disable-gpu", "--disable-quic", "--force-color-profile=srgb"]
    flags.append(f"--disable-features={UNWANTED_FEATURES}")
    return playwright.chromium.launch(executable_path=BROWSER, args=flags)


def edit(path, old, new):
    """As editors do that write a new file and rename it over the old."""
    write(path.read_text("utf-8").replace(old, new), "saving.tmp").replace(path)


def fronts(listing):
    return [item["front"] for item in listing.get("items", ())]


def sound(listing):
    return bool(listing["deck"]) and not listing["deck"]["errors"] and not listing["unreadable"]


def drawn(page, count):
    expect(page.locator("#tiles .tile")).to_have_count(count)
    expect(page.locator("#tiles img.drawn")).to_have_count(count)
