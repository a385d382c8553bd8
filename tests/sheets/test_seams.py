"""Pieces that touch show no line between them, and none of each other's art."""

import pytest
from PIL import Image
from support.decks import traits, write
from support.pdfs import eroded, tool

DUPLEX = "--layout duplex"
DARK = '{bleed: true, fill: "#000"}'
PICTURE = "{bleed: true, image: ground.png, fit: cover}"


def print_cards(printed, boxes, options):
    faces = "".join(
        f"  {face}: {{size: 63x88, boxes: [{boxes}]}}\n" for face in ("trait-card", "card-back")
    )
    write(f"format: 1\nfaces:\n{faces}", "look.yaml")
    path = traits(8, "theme: look.yaml")
    return printed(path, "--only", "cards", *options.split())


def in_poppler(pdf, dpi):
    """The first two pages."""
    tool("pdftoppm", "-gray", "-r", dpi, "-l", 2, pdf.path, "page")
    for number in (1, 2):
        with Image.open(f"page-{number}.pgm") as picture:
            yield picture.copy()


def seam_pixels(picture):
    """How many pixels are not black, of those well inside the large black areas."""
    dark = picture.point(lambda level: 255 * (level < 250))
    return sum(picture.histogram(mask=eroded(dark, 3))[3:])


@pytest.mark.parametrize(
    ("boxes", "options"),
    [
        (DARK, DUPLEX),
        (DARK, f"{DUPLEX} --flip short --back-offset 0.3,-0.7"),
        (DARK, f"{DUPLEX} --landscape --bleed 1"),
        (DARK, f"{DUPLEX} --bleed 3"),
        (DARK, f"{DUPLEX} --gap 2"),
        (DARK, "--layout fold"),
        (DARK, f"{DUPLEX} --stock avery-c32011"),
        (PICTURE, DUPLEX),
    ],
)
def test_no_seam_shows_in_poppler(printed, boxes, options):
    Image.new("RGB", (350, 475)).save("ground.png")
    pdf = print_cards(printed, boxes, options)
    for dpi in (20, 37, 53, 72, 96):
        for page, picture in enumerate(in_poppler(pdf, dpi), 1):
            assert picture.getextrema()[0] == 0 and not seam_pixels(picture), (dpi, page)


@pytest.mark.parametrize("ground", ["", '{bleed: true, fill: "#fff"},', f"{PICTURE},"])
def test_no_bleed_shows_on_a_neighbour(printed, ground):
    Image.new("RGBA", (350, 475)).save("ground.png")
    stripe = '{bleed: true, bottom: 0, height: 10, fill: "#000"}'
    for page in print_cards(printed, ground + stripe, DUPLEX).pages:
        # The first row of cards ends 104.5 mm down.
        assert page.patch(20, 95, 190, 104.3).convert("L").getextrema() == (0, 0)
        assert page.patch(20, 104.8, 190, 110).convert("L").getextrema() == (255, 255)
