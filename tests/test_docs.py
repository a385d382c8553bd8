"""The docs' examples run, and the docs name everything that users meet."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support.decks import errors, write

from deckkit.core import bundled

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda p: p.name)
def test_the_commands_run(run, page):
    """A block with a title is a file, which is written when the reader gets to it."""
    pattern = r'^```(?:sh|\w+ title="([^"]+)")\n(.*?)^```'
    for name, block in re.findall(pattern, page.read_text("utf-8"), re.M | re.S):
        if name:
            write(block, name)
            continue
        for program, *arguments in (shlex.split(line, True) for line in block.splitlines()):
            if program == "cp":
                shutil.copy(*arguments)
            else:
                result = run(*arguments)
                assert result.code == 0, f"{arguments}\n{result.out}{result.err}"


def test_the_example_decks_validate():
    decks = [block for page in PAGES for block in blocks(page, "yaml") if "\ngame: " in block]
    assert len(decks) >= 3
    assert [errors(write(text)) for text in decks] == [[]] * len(decks)


def test_the_python_examples_run(capsys):
    for block in (block for page in PAGES for block in blocks(page, "python")):
        exec(block)
    assert "who-fits Who Fits? traits" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    # The examples of a rule sheet's pictures are not links.
    text = re.sub(r"(?s)```markdown.*?```|`!\[[^`]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\w\]\((?!https:)([^)#]+)", text.replace("`]", "]"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_code_and_setting_is_documented():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "deckkit").rglob("*.py"))
    codes = set(re.findall(r'\.(?:error|warning)\(\s*"([a-z-]+)"', source))
    schema = json.loads((bundled.SCHEMAS / "deck.schema.json").read_bytes())
    settings = {*schema["properties"]}
    for name in ("card", "topicRules", "traitRules"):
        settings |= {*schema["$defs"][name]["properties"]}
    assert len(codes) > 25
    problems = (ROOT / "docs" / "problems.md").read_text("utf-8")
    assert [code for code in sorted(codes) if f"`{code}`" not in problems] == []
    assert [name for name in sorted(settings) if f"`{name}`" not in MANUAL] == []
