"""Press files, their preflight, and a second opinion from Ghostscript's separations."""

import io
import re
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageCms, ImageMath
from pypdf.generic import NameObject, RectangleObject
from support.decks import deck, topics, traits, write
from support.pdfs import MM, Pdf, tool

import deckkit
from deckkit.core import bundled
from deckkit.core.units import mm
from deckkit.export.preflight import PressRequirements, check_pdf

CARDS = ("--only", "cards")


@pytest.fixture
def pressed(run):
    def pressed(path, *options):
        result = run("export", path, "--to", "press", *options)
        assert result.code == 0, result.out + result.err
        return {file.stem.removeprefix("test-"): Pdf(file) for file in Path("build").rglob("*.pdf")}

    return pressed


def separations(pdf, page=1):
    """Each plate's ink, from 0 to 255, at four pixels to the millimetre."""
    for old in Path().glob("plate*.tif"):
        old.unlink()
    pages = (f"-dFirstPage={page}", f"-dLastPage={page}")
    tool("gs", "-q", "-sDEVICE=tiffsep", "-r101.6", *pages, "-o", "plate.tif", pdf.path)
    plates = {re.search(r"\((.*)\)", path.name)[1]: path for path in Path().glob("plate(*")}
    return {
        name: Image.open(io.BytesIO(path.read_bytes())).point(lambda v: 255 - v)
        for name, path in plates.items()
    }


def heaviest(plates):
    total = ImageMath.lambda_eval(
        lambda p: p["Cyan"] + p["Magenta"] + p["Yellow"] + p["Black"],
        **{k: plates[k] for k in ("Cyan", "Magenta", "Yellow", "Black")},
    )
    return total.getextrema()[1] / 2.55


def cmyk(plates, x, y):
    return [
        round(plates[name].getpixel((4 * x, 4 * y)) / 2.55)
        for name in ("Cyan", "Magenta", "Yellow", "Black")
    ]


def reported_ink(name):
    report = next(Path("build").rglob("preflight.txt")).read_text("utf-8")
    return int(re.search(rf"{name}\.pdf.*?highest ink: (\d+)%", report, re.S)[1])


def test_cards_are_pdf_x_with_real_bleed_and_never_vary(pressed):
    files = pressed(deck([{"red": "A", "copies": 2}, {"blue": "B"}]))
    assert sorted(files) == ["back", "box", "cards", "rules", "tokens"]
    cards = files["cards"]
    page = cards.reader.pages[0]
    assert len(cards.pages) == 3 and cards.bytes.startswith(b"%PDF-1.4")
    assert [n / MM for n in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
    assert [n / MM for n in page.bleedbox] == pytest.approx([0, 0, 69, 94], abs=0.01)
    assert (
        cards.reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
        and "/ID" in cards.reader.trailer
    )
    (intent,) = cards.reader.root_object["/OutputIntents"]
    assert (
        intent["/OutputConditionIdentifier"] == "FOGRA39"
        and intent["/DestOutputProfile"]["/N"] == 4
    )
    assert sum(cmyk(separations(files["back"]), 0, 0)) > 200
    assert pressed("deck.yaml")["cards"].bytes == cards.bytes
    for file in files.values():
        tool("qpdf", "--check", file.path)


def test_small_dark_text_is_on_the_black_plate_alone(pressed):
    write(
        'format: 1\nfaces:\n  trait-card: {size: 63x88, boxes: [{text: "{trait}", size: 20}]}\n',
        "a.yaml",
    )
    plates = separations(pressed(traits(1, "theme: a.yaml"), *CARDS)["cards"])
    assert {name: plate.getextrema()[1] for name, plate in plates.items()} == {
        "Cyan": 0,
        "Magenta": 0,
        "Yellow": 0,
        "Black": 255,
    }


@pytest.mark.parametrize(("options", "limit"), [((), 300), (("--vendor", "drivethrucards"), 240)])
def test_ink_is_capped_in_pictures_too_and_ghostscript_agrees(pressed, options, limit):
    bands = [
        Image.linear_gradient("L").rotate(angle).point(lambda v: max(0, v - 60) // 3)
        for angle in (0, 90, 0)
    ]
    Image.merge("RGB", bands).resize((900, 590)).save("dark.jpg")
    cards = pressed(deck([{"red": "A", "art": "dark.jpg"}]), *CARDS, *options)["cards"]
    measured = max(heaviest(separations(cards, page + 1)) for page in range(len(cards.pages)))
    assert limit - 15 < measured <= limit + 0.8 and reported_ink("cards") == pytest.approx(
        measured, abs=2
    )


def test_drivethrucards_gets_its_page_size_and_backs_first(pressed):
    cards = pressed(traits(2), *CARDS, "--vendor", "drivethrucards")["cards"]
    assert ["Trait" in page.text for page in cards.pages] == [False, True, False, True]
    assert list(cards.reader.pages[0].mediabox) == [0, 0, 198, 270]


def test_drivethrucards_gets_a_box_with_no_bleed_or_die_lines(pressed):
    usual = pressed(traits(2), "--only", "box")["box"]
    pressed(traits(2), "--only", "box", "--vendor", "drivethrucards")
    box = Pdf("build/test/drivethrucards/test-box.pdf")
    assert box.reader.pages[0].mediabox == box.reader.pages[0].trimbox
    assert b"/Separation" not in box.bytes
    findings = check_pdf(io.BytesIO(usual.bytes), PressRequirements(None, 0, 0, 300, False))
    assert {f.check for f in findings if not f.passed} == {"boxes", "colour spaces"}


def test_the_die_and_pads_that_the_rules_promise_are_there(run, pressed):
    files = pressed(topics(1))
    assert "With an ordinary die" in files["die"].text and "Name" in files["pads"].text
    said = run("export", "--vendor", "mpc").err
    assert "leave out the rules, die, pads and box" in said


def test_a_custom_decks_box_does_not_say_to_print_it(pressed):
    text = pressed(deck([{"word": "A"}], "custom", "fields: [word]"))["box"].text
    assert "A card game" in text and "print" not in text


def test_thin_dark_lines_are_on_the_black_plate_alone(pressed):
    boxes = "[{inset: 9, stroke: ink, line: 0.8}, {top: 20, height: 0.5, fill: muted}]"
    write(f"format: 1\nfaces:\n  trait-card: {{size: 63x88, boxes: {boxes}}}\n", "a.yaml")
    plates = separations(pressed(traits(1, "theme: a.yaml"), *CARDS)["cards"])
    assert [name for name, plate in plates.items() if plate.getbbox()] == ["Black"]


@pytest.mark.parametrize("theme", ["classic", "parlour", "large-print", "playroom", "cocktail"])
def test_small_print_stays_large_enough_for_a_press(pressed, theme):
    page = pressed(traits(1, f"theme: {theme}"), "--size", "mini", *CARDS)["cards"].pages[0]
    assert page.find("C000").size >= 6 and min(page.sizes) >= 6
    assert theme != "classic" or page.find("Red").size == pytest.approx(7)


def test_too_little_bleed_and_what_a_new_size_spoils_are_noted(run):
    Image.new("RGB", (300, 300), "red").save("a.png")
    path = deck([{"red": "A", "art": "a.png"}])
    assert "--bleed" not in run("export", path, "--to", "press", *CARDS).err
    assert (
        "--bleed 0 is under the 3 mm" in run("export", "--to", "press", "--bleed", "0", *CARDS).err
    )
    assert "error: a.png would" in run("export", "--to", "press", "--size", "tarot").err
    assert "note: deck.yaml:6: a.png would" in run("export", "--to", "png", "--size", "tarot").err


def test_a_theme_gives_exact_values_and_their_tints(run, pressed):
    write("format: 1\ncmyk: {red: [0, 100, 50, 0], ink: [60, 40, 40, 100]}\n", "a.yaml")
    files = pressed(topics(1, "theme: a.yaml"), *CARDS)
    front = separations(files["cards"])
    assert [cmyk(front, 9, 9), cmyk(front, 59, 9)] == [[0, 100, 50, 0], [0, 14, 7, 0]]
    assert cmyk(separations(files["back"]), 1, 1) == [60, 40, 40, 100]
    write("format: 1\ncmyk: {ink: [100, 100, 100, 100]}\n", "a.yaml")
    result = run("export", "--to", "press", *CARDS)
    assert result.code == 1 and "FAIL highest ink: 400%" in result.out
    assert not list(Path("build").rglob("test-cards.pdf")) and list(Path("build").rglob("*.failed"))


def test_a_clear_picture_is_flattened_onto_what_is_under_it(pressed):
    picture = Image.new("RGBA", (900, 300), (255, 255, 255, 255))
    picture.paste((255, 255, 255, 128), (300, 0, 600, 300))
    picture.paste((0, 0, 0, 0), (600, 0, 900, 300))
    picture.save("logo.png")
    write("format: 1\nimages: {logo: logo.png}\n", "a.yaml")
    back = pressed(traits(1, "theme: a.yaml"), *CARDS)["back"]
    plates = separations(back)
    solid, half, clear = (cmyk(plates, x, 36) for x in (20, 34, 49))
    assert sum(solid) == 0 and 60 < sum(half) < 160 and clear == cmyk(plates, 1, 1)
    assert b"/SMask" not in back.bytes


def test_die_lines_are_a_spot_colour_that_overprints(pressed):
    files = pressed(topics(1), "--only", "chips,tokens,box")
    plates, process = separations(files["tokens"]), {"Cyan", "Magenta", "Yellow", "Black"}
    assert plates.keys() - process == {"die-cut"}
    assert separations(files["box"]).keys() - process == {"die-cut", "crease"}
    cut = [n for n, level in enumerate(plates["die-cut"].tobytes()) if level]
    yellow = plates["Yellow"].tobytes()
    assert cut and all(yellow[n] for n in cut)
    front, back = files["tokens"].pages
    mirrored = sorted(front.width - found.centre[0] for found in front.find_all("IN"))
    assert sorted(found.centre[0] for found in back.find_all("OUT")) == pytest.approx(
        mirrored, abs=0.5
    )


def test_your_own_profile_is_used_if_it_is_for_a_press(run, pressed):
    (own,) = (bundled.TEMPLATES / "profiles").glob("*.icc")
    (intent,) = pressed(traits(1), "--icc", own, *CARDS)["cards"].reader.root_object[
        "/OutputIntents"
    ]
    assert intent["/OutputConditionIdentifier"] == "Custom"
    Path("screen.icc").write_bytes(
        ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    )
    for name in ("screen.icc", write("no", "junk.icc")):
        assert "CMYK printer profile" in run("export", "--to", "press", "--icc", name).err


@pytest.fixture(scope="module")
def sound_cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    path = traits(1, name=folder / "deck.yaml")
    return deckkit.export_deck(path, folder, to="press", only="cards").files[0]


def drawing(operators):
    def spoil(writer):
        contents = writer.pages[0].get_contents()
        contents.set_data(contents.get_data() + operators)
        writer.pages[0].replace_contents(contents)

    return spoil


def unembed(writer):
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        font["/DescendantFonts"][0]["/FontDescriptor"].pop("/FontFile2")


def see_through(writer):
    for form in writer.pages[0]["/Resources"]["/XObject"].values():
        form.get_object()[NameObject("/Group")] = pypdf.generic.DictionaryObject()


def trim(*box):
    return lambda writer: setattr(
        writer.pages[0], "trimbox", RectangleObject([n * MM for n in box])
    )


@pytest.mark.parametrize(
    ("spoil", "failing"),
    [
        (lambda writer: None, set()),
        (lambda writer: writer.root_object.pop("/OutputIntents"), {"standard"}),
        (trim(3, 3, 66, 90.5), {"size"}),
        (lambda writer: writer.pages[0].pop("/BleedBox"), {"boxes"}),
        (unembed, {"fonts"}),
        (drawing(b" 1 0 0 rg"), {"colour spaces"}),
        (drawing(b" 1 1 1 0.01 K"), {"highest ink"}),
        (drawing(b" BT 0 0 0 1 k /F1 5.9 Tf ET"), {"smallest type"}),
        (drawing(b" BT 0 0 0 0 k /F1 6.8 Tf ET"), {"smallest type"}),
        (see_through, {"transparency"}),
        (trim(3, 5.5, 66, 93.5), {"safe zone", "boxes"}),
    ],
    ids=range(11),
)
def test_each_check_can_fail(sound_cards, spoil, failing):
    writer = pypdf.PdfWriter(clone_from=sound_cards)
    writer.pdf_header = "%PDF-1.4"
    spoil(writer)
    writer.write(file := io.BytesIO())
    findings = check_pdf(file, PressRequirements(mm(63, 88), 3 * MM, 3 * MM, 300))
    assert {finding.check for finding in findings if not finding.passed} == failing


def test_a_soft_picture_fails_the_preflight_of_images(run):
    Image.new("RGB", (150, 150), "red").save("a.png")
    cards = [{"red": "A", "art": "a.png"}, {"red": "B", "art": "a.png"}, {"red": "C"}]
    result = run("export", deck(cards), "--vendor", "gamecrafter")
    assert result.code == 1 and "FAIL lowest image resolution: 12" in result.out
    assert len(list(Path("build").rglob("*.failed"))) == 2


@pytest.mark.parametrize("header", ["# As it is.", "ignore: [low-resolution]"])
def test_a_soft_picture_stops_a_press_export_before_it_draws(run, header):
    Image.new("RGB", (150, 150), "red").save("a.png")
    cards = [{"red": "A"}, {"red": "B", "id": "soft", "art": "a.png"}]
    result = run("export", deck(cards, header=header), "--to", "press")
    assert result.code == 1 and not Path("build").exists()
    assert re.search(r"deck.yaml:8:\d+: error: a.png .* 12\d dpi on card soft", result.err)
    side = int(re.findall(r"use one of (\d+) ×", result.err)[-1])
    Image.new("RGB", (side, side), "red").save("a.png")
    assert run("export", "--to", "press", *CARDS).code == 0


def test_a_soft_logo_stops_a_press_export_too(run):
    Image.new("RGB", (30, 10), "red").save("logo.png")
    write("format: 1\nimages: {logo: logo.png}\n", "a.yaml")
    result = run("export", traits(1, "theme: a.yaml"), "--to", "press")
    assert re.search(r"a.yaml:2:\d+: error: logo.png .* on the (back|box)", result.err)
    assert result.code == 1 and not Path("build").exists()


@pytest.mark.parametrize("takes", ["press", "png"])
def test_the_lowest_resolution_is_the_vendors(run, takes):
    Image.new("RGB", (280, 280), "red").save("a.png")
    path = deck([{"red": "A", "art": "a.png"}])
    shop = (
        f"format: 1\nname: Shop\nsafe: 3mm\ntakes: {takes}\ncards: {{poker: {{size: 63x88mm}}}}\n"
    )
    assert run("export", path, *CARDS, "--vendor", write(shop, "shop.yaml")).code == 0
    result = run("export", path, *CARDS, "--vendor", write(f"{shop}least_dpi: 250\n", "shop.yaml"))
    assert result.code == 1 and "250" in result.out + result.err
    assert run("export", path, *CARDS, "--vendor", "drivethrucards").code == 1
