"""The docs' examples run, their links lead somewhere, and they name everything that users meet."""

import json
import re

import pytest
from markdown_it import MarkdownIt
from support.decks import errors, write
from support.manual import ROOT, WALKTHROUGHS, blocks, follow

from deckkit.core import bundled

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)
PICTURES = ROOT / "docs" / "pictures"
MOST_PICTURE_BYTES = 160_000


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def inline(page, kind):
    return [each for token in tokens(page) for each in token.children or () if each.type == kind]


def targets(page):
    """The file and the anchor of each link and picture that is not on the web."""
    links = [each.attrs["href"] for each in inline(page, "link_open")]
    pictures = [each.attrs["src"] for each in inline(page, "image")]
    for target in links + pictures:
        if not target.startswith("https:"):
            file, _, anchor = target.partition("#")
            yield ((page.parent / file).resolve() if file else page), anchor


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    found, every = [], tokens(page)
    for index, token in enumerate(every):
        if token.type == "heading_open":
            words = "".join(each.content for each in every[index + 1].children)
            found.append(re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
    repeats = {f"{name}-{number}" for name in found for number in range(1, found.count(name))}
    return {*found, *repeats}


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=name_of)
def test_a_page_can_be_followed(run, page):
    assert list(follow(page, run))


def test_a_page_that_promises_other_output_fails(run, folder):
    write("```sh\ndeckkit new a.yaml\n```\n```text output\nWrote b.yaml\n```\n", "page.md")
    with pytest.raises(AssertionError, match="Wrote b"):
        list(follow(folder / "page.md", run))


def test_the_example_decks_validate():
    decks = [block for page in PAGES for block in blocks(page, "yaml") if "\ngame: " in block]
    assert decks
    assert [errors(write(text)) for text in decks] == [[]] * len(decks)


def test_the_python_examples_run(capsys):
    for block in (block for page in PAGES for block in blocks(page, "python")):
        exec(block)
    assert "who-fits Who Fits? traits" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(WALKTHROUGHS.glob("*.md")) < set(PAGES)
    assert set(PAGES[1:]) - {file for file, _ in targets(PAGES[0])} == set()


def test_every_picture_is_shown_described_and_small():
    shown = {file for page in PAGES for file, _ in targets(page)}
    files = set(PICTURES.iterdir())
    assert files - shown == set()
    assert [file.name for file in files if file.stat().st_size > MOST_PICTURE_BYTES] == []
    pictures = [each for page in PAGES for each in inline(page, "image")]
    assert [each.attrs["src"] for each in pictures if not each.content] == []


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
