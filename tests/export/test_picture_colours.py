"""The colours of pictures, as they reach home PDFs, images and press files."""

from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops
from support.decks import deck, write

from deckkit.core import bundled

PRESS_PROFILE = (bundled.TEMPLATES / "profiles" / "ISOcoated_v2_300_bas.icc").read_bytes()


def with_art(name):
    """A deck of one card, whose art is an inch square in its middle."""
    art = "{left: 19, top: 31, width: 25.4, height: 25.4, image: art}"
    words = '{left: 9, top: 60, width: 40, height: 20, text: "{trait}"}'
    write(f"format: 1\nfaces:\n  trait-card: {{size: 63x88, boxes: [{art}, {words}]}}\n", "a.yaml")
    return deck([{"red": "A", "art": name}], header="theme: a.yaml")


def press_inks(run, name, *options):
    """The four levels, from 0 to 255, that the press file stores for a picture of one colour."""
    result = run("export", with_art(name), "--to", "press", *options)
    assert result.code == 0, result.out + result.err
    reader = pypdf.PdfReader(next(Path("build").rglob("*-cards.pdf")))
    objects = map(reader.get_object, reader.xref[0])
    (image,) = (each for each in objects if isinstance(each, dict) and "/Width" in each)
    assert image["/ColorSpace"] == "/DeviceCMYK" and "/Decode" not in image
    return tuple(image.get_data()[:4])


@pytest.mark.parametrize(
    ("inks", "side", "profile"),
    [
        ((0, 0, 0, 255), 400, None),
        ((0, 0, 0, 255), 1600, PRESS_PROFILE),
        ((255, 128, 127, 255), 400, b"damaged"),
    ],
    ids=range(3),
)
def test_a_cmyk_picture_keeps_its_inks_in_a_press_file(run, inks, side, profile):
    Image.new("CMYK", (side, side), inks).save("a.jpg", quality=100, icc_profile=profile)
    assert press_inks(run, "a.jpg") == inks


def test_a_cmyk_jpeg_without_adobes_mark_is_not_inverted(run):
    ImageChops.invert(Image.new("CMYK", (400, 400), (0, 40, 0, 255))).save("a.jpg", quality=100)
    content = Path("a.jpg").read_bytes()
    at = content.index(b"\xff\xee\x00\x0eAdobe")
    Path("a.jpg").write_bytes(content[:at] + content[at + 16 :])
    assert press_inks(run, "a.jpg") == (0, 40, 0, 255)


@pytest.mark.parametrize(
    ("inks", "options", "capped"),
    [
        ((255, 255, 255, 255), (), (170, 170, 170, 255)),
        ((255, 255, 255, 0), ("--vendor", "drivethrucards"), (178, 178, 178, 76)),
    ],
)
def test_a_cmyk_picture_is_brought_within_the_ink_limit(run, inks, options, capped):
    Image.new("CMYK", (400, 400), inks).save("a.jpg", quality=100)
    assert press_inks(run, "a.jpg", *options) == capped
