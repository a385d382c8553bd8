import os
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright
from support.preview import BROWSER, FIREFOX, launch, launch_firefox
from support.studio import running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that need a browser, before `-m` chooses among them."""
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")


@pytest.fixture(scope="session")
def running_browser():
    """Gives the browser of a name, which is started when it is first asked for."""
    with sync_playwright() as playwright, ExitStack() as browsers:

        @cache
        def running_browser(name):
            program, start = (FIREFOX, launch_firefox) if name == "firefox" else (BROWSER, launch)
            if not program:
                stop = pytest.fail if os.environ.get("DECKKIT_NEED_BROWSER") else pytest.skip
                stop(f"{name} is not on PATH")
            return browsers.enter_context(start(playwright))

        yield running_browser


@pytest.fixture
def browser(request, running_browser):
    """Chromium, unless the test or DECKKIT_TEST_BROWSER asks for firefox."""
    usual = os.environ.get("DECKKIT_TEST_BROWSER", "chromium")
    yield (browser := running_browser(getattr(request, "param", usual)))
    # A page that was left open would go on trying to reach its server.
    for context in browser.contexts:
        context.close()


@pytest.fixture
def page(browser):
    """Its script must never fail, nor break its own security policy."""
    faults = []
    # With no graphics card, a spinner alone keeps a processor busy.
    options = {"reduced_motion": "reduce"} if browser.browser_type.name == "chromium" else {}
    with browser.new_page(**options) as page:
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        yield page
    assert faults == []


@pytest.fixture
def studio():
    """The studio, in the test's own folder."""
    with running() as studio:
        yield studio
