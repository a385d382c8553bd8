"""A report of a simulation or of real games, as a web page."""

import os
from pathlib import Path

from deckkit.core.files import read_bytes, write_atomically
from deckkit.core.problems import Refusal
from deckkit.core.reports import Report
from deckkit.playtest.page import SIGNATURE, page_bytes


def write_page(report: Report, path: Path) -> None:
    if os.path.exists(path) and (earlier := read_bytes(path)) and SIGNATURE.encode() not in earlier:
        message = f"{path} is not a page that deckkit wrote, and would be overwritten"
        raise Refusal(message, "move it, or name another .html file")
    write_atomically(path, page_bytes(report))
