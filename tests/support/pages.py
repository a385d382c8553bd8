"""What a user does on any of the pages, and ways to see what came of it."""

import io
import time
from pathlib import Path

from PIL import Image

from support.servers import PATIENCE


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def choose_files(control, files):
    """Click a control that asks for files, and give it these."""
    with control.page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(files)


def downloaded(control):
    """Click a control, and give the path of the file that it downloads."""
    with control.page.expect_download() as coming:
        control.click()
    coming.value.save_as(path := Path("downloads", coming.value.suggested_filename))
    return path


def screenshot(locator):
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def wait_until(page, is_done):
    """Wait for something that the page does not show, such as a file's content."""
    deadline = time.monotonic() + PATIENCE
    while not is_done():
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(100)


def wait_for_words(page, name, words, is_there=True):
    """Wait until a file has these words, or no longer has them."""
    path = Path(name)
    wait_until(page, lambda: (path.exists() and words in path.read_text("utf-8")) == is_there)
