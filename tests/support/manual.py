"""Following a page of the docs as its reader would. `make pictures` does so too.

What a fenced block asks of the reader is on its first line:

    sh                  run these commands
    yaml title="FILE"   save this as the file (in any language)
    yaml add="FILE"     add this at the end of the file
    diff change="FILE"  replace each line marked - with the line marked + after it
    text output         each of these lines is part of what the last commands said

Any other block is only shown, as are the commands that start a server.
"""

import io
import json
import re
import shlex
import shutil
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parents[2]
WALKTHROUGHS = ROOT / "docs" / "walkthroughs"
_BLOCK_OR_HEADING = re.compile(r"^```([^\n]*)\n(.*?)^```|^## ([^\n]+)", re.M | re.S)
# What the players of the expansion's walk-through do on their phones.
_RATING = {"type": "mark", "rating": "dud", "card": "school-days/UGCKZO", "note": "Everybody fits"}


def blocks(page, kind):
    """The text of each block whose first line is just `kind`."""
    found = _BLOCK_OR_HEADING.findall(page.read_text("utf-8"))
    return [text for first_line, text, heading in found if first_line == kind and not heading]


def follow(page, run):
    """Do what the page says in the current folder, yielding each heading once its part is done.

    `run` takes deckkit's arguments, and returns its exit code, output and errors.
    """
    section, said = "", ""
    for first_line, text, heading in _BLOCK_OR_HEADING.findall(page.read_text("utf-8")):
        if heading:
            yield section
            section = heading
        elif first_line == "sh":
            said = "".join(_run_line(line, run) for line in text.splitlines())
        elif first_line == "text output":
            for line in text.splitlines():
                assert line.split() and _one_line(line) in _one_line(said), f"{line}\n\n{said}"
        elif edit := re.fullmatch(r'\w+ (title|add|change)="(.+)"', first_line):
            _edit_file(Path(edit[2]), edit[1], text)
    yield section


def _one_line(text):
    return " ".join(text.split())


def _run_line(line, run):
    program, *arguments = shlex.split(line, comments=True)
    if program == "cp":
        shutil.copy(*arguments)
        return ""
    assert program == "deckkit", line
    typed = ""
    if "--phones" in arguments:
        arguments.remove("--phones")
        arguments += ["--json", "--players", "Ann,Bo,Cy"]
        typed = json.dumps(_RATING) + "\n"
    with patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")):
        code, out, err = run(*arguments)
    assert code == 0, f"{line}\n{out}{err}"
    return out + err


def _edit_file(path, action, text):
    if action == "add":
        text = path.read_text("utf-8") + text
    elif action == "change":
        lines, text = text.splitlines(keepends=True), path.read_text("utf-8")
        for old, new in zip(lines[::2], lines[1::2], strict=True):
            assert (old[0], new[0], text.count(old[1:])) == ("-", "+", 1), old
            text = text.replace(old[1:], new[1:])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
