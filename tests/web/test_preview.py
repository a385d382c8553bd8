"""`deckkit preview`, run as users run it, and looked at in a real browser."""

import json
import re
import signal
import socket
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from coloraide import Color
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from support.decks import deck, topics, traits, write
from support.pages import screenshot
from support.pdfs import Pdf
from support.preview import TOO_LONG, drawn, edit, fronts, serving, sound
from support.servers import PATIENCE

from deckkit.core import bundled
from deckkit.core.units import MM
from deckkit.pdf.raster import Rasteriser, page_image
from deckkit.web import address

THEME = 'format: 1\npalette: {ink: "#402020"}\n'


def test_a_save_fetches_only_the_picture_that_changed(page):
    path, asked = traits(4), []
    page.on("request", lambda request: asked.append(request.url))
    with serving() as server:
        page.goto(server.address)
        drawn(page, 4)
        assert all(url.startswith(server.address) for url in asked)
        asked.clear()
        edit(path, "cards:\n", "cards:\n  - red: Brand new\n")
        drawn(page, 5)
        expect(page.locator(".edited .face")).to_have_accessible_name(re.compile("Brand new"))
        (fetched,) = [url for url in asked if "/pictures/" in url]
        assert fronts(server.listing())[0] in fetched


def test_problems_are_beside_their_cards_and_a_bad_save_keeps_the_pictures(page):
    path = traits(4)
    with serving() as server:
        page.goto(server.address)
        drawn(page, 4)
        edit(path, "Trait 002", TOO_LONG)
        spoilt = page.locator("#tiles .unprintable")
        expect(spoilt).to_contain_text(re.compile("Not printable.*C002.*yaml:8.*not fit", re.S))
        expect(page.locator("#status")).to_have_text("1 error: will not print")
        page.get_by_label("Only those with problems").check()
        drawn(page, 1)
        page.get_by_label("Only those with problems").uncheck()
        page.get_by_label("Sheets", exact=True).check()
        expect(page.locator(".spoilt")).to_have_count(1)
        page.get_by_label("Cards", exact=True).check()

        write("cards: [\n")
        expect(page.get_by_role("alert")).to_contain_text("These pictures are from before it")
        drawn(page, 4)
        traits(3)
        drawn(page, 3)
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(spoilt).to_have_count(0)
    expect(page.get_by_role("alert")).to_contain_text("The preview has stopped")


def test_the_decks_warnings_fold_away_and_stay_as_they_are_left(page):
    path = traits(4, "language: nl\nignore: [a, b, c, d, e, f]")
    with serving() as server:
        page.goto(server.address)
        expect(page.locator("#tiles .face").first).to_be_in_viewport(ratio=1)
        expect(page.get_by_text("no translation for nl")).to_be_hidden()
        page.get_by_text(re.compile("warnings about the whole deck: no-translation")).click()
        edit(path, "language: nl", "language: pl\nsize: huge")
        expect(page.get_by_text("no translation for pl")).to_be_visible()
        expect(page.locator("#errors")).to_contain_text("huge")


def test_a_search_ignores_marks_that_leave_the_letter_the_same():
    deck([{"red": text} for text in ("عَلَى الشَّاطِئِ", "أفـلام", "שַׁבָּת", "Łódź", "かき")])
    with serving() as server:
        for words, found in (("الشاطئ", 1), ("افلام", 1), ("שבת", 1), ("lodz", 1), ("かぎ", 0)):
            assert server.listing(query=f"search={quote(words)}")["found"] == found


def test_card_text_is_never_markup(page):
    markup = "<img src=x onerror=alert(1)><b id=bold>"
    cards = [{"red": markup}, {"blue": markup + TOO_LONG}, {markup: "x"}]
    deck(cards, title=markup, header="colours: {red: {name: <b id=bold>}, blue: {}}")
    with serving() as server:
        page.goto(server.address)
        expect(page.locator("h1")).to_have_text(markup)
        expect(page.locator(".tile").nth(1)).to_contain_text(markup)
        assert page.locator("#bold, [onerror]").count() == 0


def test_search_filter_and_switches(page):
    with serving() as server:
        page.set_viewport_size({"width": 360, "height": 700})
        page.goto(server.address)
        expect(page.locator("h1")).to_have_text("Kitchen Table")
        page.get_by_label("Search").fill("PIZZA topp")
        drawn(page, 1)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.get_by_label("Deck", exact=True).select_option("who-fits.yaml")
        expect(page.get_by_text("No card matches")).to_be_visible()
        page.get_by_label("Search").fill("children's book")
        drawn(page, 1)
        page.get_by_label("Colour", exact=True).select_option("Blue")
        drawn(page, 0)
        page.get_by_label("Colour", exact=True).select_option("Red")
        drawn(page, 1)

        back = server.json("/listing?deck=1")["items"][0]["back"]
        page.get_by_label("Backs").check()
        expect(page.locator("#tiles img")).to_have_attribute("src", re.compile(back))
        expect(page.locator("#tiles .trim")).to_be_hidden()
        page.get_by_label("Trim and safe lines").check()
        page.reload()
        expect(page.locator("#tiles .trim")).to_be_visible()
        trim, safe = (page.locator(f"#tiles .{kind}") for kind in ("trim", "safe"))
        inset = float(safe.get_attribute("x")) - float(trim.get_attribute("x"))
        assert inset == pytest.approx(3 * MM)
        page.locator("#tiles .face").press("Enter")
        expect(page.locator("dialog img.drawn")).to_be_visible()


def test_each_sight_is_the_one_that_colours_are_checked_with(page):
    inks = {"red": "#d1431f", "blue": "#1f55bd", "green": "#008f78", "yellow": "#f5c400"}
    traits(4, f"colours: {json.dumps({key: {'hex': ink} for key, ink in inks.items()})}")

    with serving() as server:
        page.goto(server.address)
        drawn(page, 4)
        plain = screenshot(page.locator("#tiles"))
        pixels = plain.tobytes()
        starts = {ink: pixels.index(bytes.fromhex(ink[1:]) * 9) // 3 + 4 for ink in inks.values()}
        for sight in ("grey", "protan", "deutan", "tritan"):
            page.get_by_label("See as").select_option(sight)
            expect(page.locator("body")).to_have_attribute("data-sight", sight)
            seen = screenshot(page.locator("#tiles"))
            for ink, start in starts.items():
                channels = seen.getpixel(divmod(start, seen.width)[::-1])
                wanted = Color(ink).filter(sight.replace("grey", "grayscale")).clip()
                shown = Color("srgb", [value / 255 for value in channels])
                assert shown.delta_e(wanted, method="2000") < 2, (sight, ink)


def test_a_large_deck_comes_a_page_at_a_time(page):
    path, asked = traits(500), []
    page.on("request", lambda request: asked.append(request.url))
    with serving() as server:
        page.goto(server.address)
        expect(page.locator("#tiles img.drawn").first).to_be_visible()
        assert 0 < sum("/pictures/" in url for url in asked) < 30
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".caption b").first).to_have_text("C240")
        edit(path, "Trait 490", "Reworded")
        page.get_by_role("button", name="Show the edited card").click()
        expect(page.get_by_role("button", name="C490: Reworded")).to_be_in_viewport()


def test_the_sheets_are_those_that_print(run):
    options = ["--sheet", "letter", "--layout", "duplex", "--low-ink", "--size", "mini"]
    topics(3)
    assert run("print", *options).code == 0
    (pdf,) = Path("build").rglob("*.pdf")
    drawn = Rasteriser(pdf.read_bytes())
    pages = [drawn.image(index, (306, 396)) for index in range(len(Pdf(pdf).pages))]
    with serving(*options) as server:
        shown = [server.picture(name, 306) for name in fronts(server.listing(query="view=sheets"))]
    assert len(pages) > 4
    for ours, printed in zip(shown, pages, strict=True):
        assert ImageStat.Stat(printed).stddev[0] > 0
        assert not ImageChops.difference(ours, printed).getbbox()
    assert page_image(pdf.read_bytes(), (825, 1125)).size == (825, 1125)


def test_every_file_is_watched_even_one_that_is_missing():
    def copy_font(rise):
        # Both have the same glyphs and widths, so only the font's content tells them apart.
        with TTFont(bundled.TEMPLATES / "fonts" / "Inter-Bold.ttf") as font:
            font.recalcBBoxes = False
            font["glyf"]["E"].coordinates.translate((0, rise))
            Path("looks/fonts").mkdir(exist_ok=True)
            font.save("saving.tmp")
        Path("saving.tmp").replace("looks/fonts/own.ttf")

    def failing(code):
        def wanted(listing):
            problems = listing["unreadable"] or listing["deck"]["problems"]
            return code in [problem["code"] for problem in problems["shown"]]

        return wanted

    deck([{"red": "Extra"}], header="extends: ../base\nrulesheet: rules.md", name="more/deck.yaml")
    with serving("more/deck.yaml") as server:
        assert not server.listing(failing("no-such-base"))["deck"]
        traits(4, "theme: looks/look.yaml", name="base.yaml", id="base")
        server.listing(lambda listing: listing["deck"])
        rules = write("Take turns.", "more/rules.md")
        theme = write(THEME, "looks/look.yaml")
        before = fronts(server.listing(sound))

        write("palette: [", theme)
        assert fronts(server.listing(lambda listing: listing["unreadable"])) == before
        write(THEME + "fonts: {bold: fonts/own.ttf, display: fonts/own.ttf}", theme)
        server.listing(failing("unreadable-file"))
        copy_font(0)
        before = fronts(server.listing(sound))
        copy_font(-50)
        server.listing(lambda listing: sound(listing) and fronts(listing) != before)

        before = fronts(server.listing(query="view=sheets"))
        edit(rules, "turns", "cards")
        after = server.listing(lambda listing: fronts(listing) != before, "view=sheets")
        assert sum(new != old for new, old in zip(fronts(after), before, strict=True)) == 1


def test_every_card_whose_text_is_not_set_is_marked():
    cards = f"  - red: &long {TOO_LONG}\n  - blue: Fine\n  - green: *long\n  - just words\n"
    deck(cards + "  - red: Unused\n    copies: 0\n  - red: Twice\n    copies: 2\n  - blue: Last\n")
    with serving() as server:
        listing = server.listing()
    marks = [(item["printable"], bool(item["front"])) for item in listing["items"]]
    fine, spoilt, unused = (True, True), (False, True), (True, False)
    assert marks == [spoilt, fine, spoilt, unused, fine, fine]
    assert listing["deck"]["problems"]["shown"][0]["where"] == "deck.yaml:9"


def test_another_games_cards_with_their_art():
    def paint(ink):
        Image.new("RGB", (900, 900), ink).save("cat.png")

    def cats(listing):
        return dict(map(reversed, server.picture(fronts(listing)[0], 240).getcolors(10**6)))

    cards = [{"word": word, "team": "Red", "photo": "cat.png"} for word in ("Cat", "Kitten")]
    fields = "fields: {word: text, team: colour, photo: {type: image, optional: yes}}"
    deck([*cards, {"word": "Dog", "team": "blue"}], "custom", fields)
    with serving() as server:
        assert [item["printable"] for item in server.listing()["items"]] == [False, False, True]
        assert server.listing(query="colour=red")["found"] == 2
        paint((9, 200, 9))
        before = server.listing(sound)
        assert cats(before)[9, 200, 9] > 1000
        paint((200, 9, 9))
        after = server.listing(lambda listing: sound(listing) and fronts(listing) != fronts(before))
        assert cats(after)[200, 9, 9] > 1000
        assert fronts(after)[2] == fronts(before)[2]


def test_paper_that_is_too_small_is_a_problem_and_the_cards_still_show():
    traits(4)
    with serving("--sheet", "60x60") as server:
        listing = server.listing()
    assert (listing["deck"]["errors"], listing["deck"]["pages"]) == (1, 0)
    assert len(set(fronts(listing))) == 4


def test_the_server_gives_only_its_own_page_to_its_own_address():
    traits(4)
    with serving() as server:
        name = fronts(server.listing())[0]
        picture = f"/pictures/{server.json('/about')['run']}/{name}.png?width="
        for path in ("/", "/preview.js", "/listing", picture + "240"):
            response = server.get(path, Host=f"localhost:{server.port}")
            policy = response.getheader("Content-Security-Policy")
            assert response.status == 200
            assert "default-src 'none'" in policy and "unsafe" not in policy
            for host in ("example.test", "localhost.example.test", "127.0.0.1@example.test", ""):
                assert server.get(path, Host=host).status == 403
            assert server.get(path, "POST").status == 405
        assert server.get("/listing", **{"Sec-Fetch-Site": "cross-site"}).status == 403
        files = ["/deck.yaml", "/../deck.yaml", "/..%2fdeck.yaml", "/..%5cthemes%5cclassic.yaml"]
        files += [f"/{Path('deck.yaml').absolute().as_posix()}", picture.replace(name, "x") + "9"]
        numbers = [picture + "0", picture + "99999", "/listing?deck=1", "/listing?page=-1"]
        assert {server.get(path).status for path in [*files, *numbers]} == {404}


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_is_quiet_while_a_page_waits():
    traits(4)
    with serving() as server, socket.create_connection(("127.0.0.1", server.port)) as waiting:
        server.listing()
        state = server.json("/news")["state"]
        waiting.sendall(f"GET /news?seen={state} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        server.get("/")
        server.process.send_signal(signal.SIGINT)
        said = server.process.communicate(timeout=PATIENCE)
    assert said == ("", "Watching deck.yaml. Press Ctrl-C to stop.\n")
    assert server.process.returncode == 0


def test_a_busy_port(run):
    traits(4)
    with address.listen(0) as busy:
        host, port = busy.getsockname()
        with address.listen(None, usual=port) as other:
            assert other.getsockname()[0] == host == "127.0.0.1"
            assert other.getsockname()[1] != port
        result = run("preview", "--no-open", "--port", port)
    assert result.code == 1
    assert f"cannot listen on port {port}" in result.err
    assert "no such file" in run("preview", "--no-open", "absent.yaml").err
