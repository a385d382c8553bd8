"""The pages of `simulate` and `report`: on a phone, in the dark and on paper."""

from pathlib import Path

import pytest
from PIL import ImageColor
from support.decks import topics
from support.games import Table
from support.pages import screenshot
from support.pdfs import Pdf, squeezed

from deckkit.api.pages import write_page
from deckkit.api.playing import open_game
from deckkit.core.reports import Chart, DataTable, Report

TWELVE = "--compare target=2,3,4 --compare rows=keep,discard --compare fair_turns=off,on"
COLOURS = {"Snow": "#ffffff", "Sun": "#f5c400", "Coal": "#000000"}
# Each piece of text that is drawn, with its size and whether it is all inside its panel.
TEXTS = """() => [...document.querySelectorAll("main *")].flatMap(element =>
  [...element.childNodes].filter(node => node.nodeType === 3 && node.data.trim()).flatMap(node => {
    const range = new Range(); range.selectNode(node);
    const box = range.getBoundingClientRect();
    const panel = element.closest("section, figure").getBoundingClientRect();
    const inside = box.left >= panel.left && box.right <= Math.min(panel.right, innerWidth);
    const size = parseFloat(getComputedStyle(element).fontSize);
    return box.width ? [{text: node.data, size, inside}] : [];
  }))"""
# For each cell that is shown, its column's heading if that is shown too, or else its own label.
LABELS = """() => [...document.querySelectorAll("td[data-label]")].filter(td => td.offsetWidth)
  .slice(1).map(td => {
    const heading = td.closest("table").rows[0].cells[td.cellIndex];
    const label = getComputedStyle(td, "::before").content;
    return heading.offsetWidth > 0 || label !== "none" || td.cellIndex < 2;
  })"""


def simulation(run, arguments=f"who-fits --games 3 {TWELVE}"):
    assert run("simulate", *arguments.split(), "--jobs", 1, "--html=page.html").code == 0


def report(run):
    """Of 200 cards, whose 1,000 topics are mostly unplayed."""
    header = "die: [red, red, red, red, red, red]\nrules: {first: chosen}\n"
    game = open_game(str(topics(200, header)))
    cards = list(game.cards)
    for number in range(30):
        table = Table(game, physical=True, seed=number)
        table.session.keep_log(Path(f"build/games/{number}.jsonl"))
        table.do("Ann go_first")
        for card, matches in ((cards[0], 0), (cards[1 + number], 2), (cards[50 + number], 3)):
            table.do(f"{table['turn']} roll", face="red", card=card).do(f"{table['turn']} time_up")
            for kind in ["matched"] * matches + ["unmatched"] * 2:
                table.do(f"{table['turn']} {kind}")
    assert run("report", "--html=page.html").code == 0


def awkward(run):
    """A report with more columns, and longer words, than any real one."""
    columns = ("Advice", "Text", "Why", *(f"Count{n}" for n in range(12)), "Where")
    rows = [
        ["watch", text, "It went badly, in many words. " * 4, *range(1000, 1012), f"{'W' * 70}:12"]
        for text in ("Donaudampfschifffahrtskapitän" * 3, "厨房里的东西" * 6, "WWW MMM")
    ]
    tables = [
        DataTable("wide", "Wide", columns, rows, "A <note> on the table."),
        DataTable("two", "Two", ("Text", "Where"), [[row[1], row[-1]] for row in rows]),
    ]
    bars = {"Trouble": [(0.5, 0.4, 0.6)] * 3}
    charts = [
        Chart("Colours", list(COLOURS), bars, "share", 0.2, colours=list(COLOURS.values())),
        Chart("Worst", [row[1] for row in rows], bars, "ranking", 0.2),
    ]
    sections = {"Findings": [f'Cut "A: b" (deck.yaml:3): {"x" * 200}.']}
    write_page(Report("Title", "Intro.", tables, charts, sections, {}), Path("page.html"))


PAGES = pytest.mark.parametrize("make", [simulation, report, awkward])


@pytest.fixture(scope="module")
def pages_made():
    return {}


@pytest.fixture
def write_once(run, pages_made):
    """Writes the page that a function makes, which is run only for the first test that asks."""

    def write_once(make):
        if make not in pages_made:
            make(run)
            pages_made[make] = Path("page.html").read_bytes()
        Path("page.html").write_bytes(pages_made[make])

    return write_once


def visit(page, width=390):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(Path("page.html").resolve().as_uri())


def printed(page):
    page.pdf(path="page.pdf", format="A4")
    return Pdf("page.pdf")


def contrast(*colours):
    def luminance(colour):
        parts = [(v / 255 + 0.055) ** 2.4 / 1.055**2.4 if v > 10 else v / 3294 for v in colour]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@PAGES
def test_every_word_and_column_can_be_read_at_any_width(write_once, page, make):
    write_once(make)
    visit(page, 1280)
    cells = page.locator("td:not(:empty):visible").count()
    for width in (320, 390, 600, 800, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        texts = page.evaluate(TEXTS)
        assert [each for each in texts if each["size"] < 12 or not each["inside"]] == []
        assert page.locator("td:not(:empty):visible").count() == cells > 20
        assert set(page.evaluate(LABELS)) == {True}


def test_two_columns_stay_side_by_side_on_a_phone(run, page):
    simulation(run, "who-fits --games 3 --compare fair_turns=off,on")
    visit(page)
    off, on = (page.get_by_role("columnheader").nth(n).bounding_box() for n in (1, 2))
    assert off["y"] == on["y"] and on["x"] + on["width"] < 390


@PAGES
def test_every_column_is_printed_on_a_few_sheets(write_once, page, make):
    write_once(make)
    visit(page)
    page.emulate_media(color_scheme="dark")
    pdf = printed(page)
    assert len(pdf.pages) <= (7 if make is simulation else 4)
    # Chromium would sooner shrink a page than cut it off.
    assert min(size for sheet in pdf.pages for size in sheet.sizes) >= 7
    assert max(pdf.pages[0].picture().convert("L").histogram()[:128]) < 100_000
    text = squeezed(pdf.text)
    for table in page.locator("table").all():
        cells = table.locator("tbody:first-of-type td").all_text_contents()
        assert [cell for cell in cells if squeezed(cell) not in text] == []


def test_a_long_table_says_what_is_left_off_and_can_be_printed_whole(write_once, page):
    write_once(report)
    visit(page)
    section = page.locator("section:has(details)").last
    rows, last = section.locator("tbody tr").count(), section.locator("tbody tr").last
    assert rows > 900 and not last.is_visible()
    assert squeezed(f"first 20 of {rows:,} rows; {rows - 20:,} are left off") in squeezed(
        printed(page).text
    )
    section.get_by_text(f"Show all {rows:,} rows").last.click()
    assert last.is_visible()
    whole = squeezed(printed(page).text)
    assert squeezed(last.locator("td").first.text_content()) in whole
    assert squeezed(f"{rows - 20:,} are left off") not in whole


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("is_forced", [False, True])
def test_charts_show_in_light_dark_and_forced_dark(run, page, scheme, is_forced):
    page.emulate_media(color_scheme=scheme)
    if is_forced:
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    awkward(run)
    visit(page)
    figure = page.locator("figure").first
    shot, corner = screenshot(figure), figure.bounding_box()
    ground = shot.getpixel((20, 4))
    assert (contrast(ground, (0, 0, 0)) < 2) == (is_forced or scheme == "dark")
    for bar, colour in zip(figure.locator(".bar").all(), COLOURS.values(), strict=True):
        box = bar.evaluate("bar => bar.getBoundingClientRect().toJSON()")
        x, y = round(box["x"] - corner["x"]), round(box["y"] - corner["y"] + 12)
        across = [shot.getpixel((x + step, y)) for step in range(-3, round(box["width"] * 0.7))]
        assert across[12] == ImageColor.getrgb(colour)
        # Its edge shows against the page, and its whisker against the bar.
        assert max(contrast(ground, pixel) for pixel in across[:8]) > 2
        assert max(contrast(across[12], pixel) for pixel in across[12:]) > 3
    label = screenshot(figure.get_by_text("Snow"))
    assert max(contrast(ground, pixel) for _, pixel in label.getcolors(10_000)) > 7


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_of_twelve_columns_has_a_colour_that_shows(write_once, page, scheme):
    write_once(simulation)
    page.emulate_media(color_scheme=scheme)
    visit(page)
    ground = screenshot(page.locator("figure").first).getpixel((20, 4))
    fills = set(page.locator(".bar").evaluate_all("all => all.map(b => b.getAttribute('fill'))"))
    assert len(fills) == 12 and min(contrast(ground, ImageColor.getrgb(f)) for f in fills) >= 3


def test_notes_conclusions_and_settings_are_on_the_page(run, page):
    awkward(run)
    visit(page)
    assert page.get_by_text("A <note> on the table.").is_visible()
    assert page.locator("b").all_inner_texts() == ['Cut "A: b" (deck.yaml:3):']
    simulation(run, "who-fits --games 30 --rule timer=off --compare target=3,9")
    visit(page)
    top = page.locator("section").first.inner_text()
    assert "target=3 is shorter than target=9, beyond luck" in top and "not model timer" in top
    assert "off" in page.get_by_role("row").filter(has_text="set by --rule").inner_text()
