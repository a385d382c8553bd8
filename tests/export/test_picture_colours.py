"""The colours of pictures, as they reach home PDFs, images and press files."""

import struct
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageCms
from support.decks import codes, deck, only, write
from support.pdfs import tool

import deckkit
from deckkit.core import bundled

PRESS_PROFILE = (bundled.TEMPLATES / "profiles" / "ISOcoated_v2_300_bas.icc").read_bytes()
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_FOR_BLUE = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
# The header, and then one tag: a tone curve with no points, which is a straight line.
LINEAR_GREY = (
    struct.pack(">I4xI", 156, 0x02100000)
    + b"mntrGRAYXYZ "
    + SRGB[24:128]
    + struct.pack(">I4sII4s8x", 1, b"kTRC", 144, 12, b"curv")
)


def with_art(*names):
    """A deck with a card for each picture, which is an inch square in its middle."""
    art = "{left: 19, top: 31, width: 25.4, height: 25.4, image: art}"
    words = '{left: 9, top: 60, width: 40, height: 20, text: "{trait}"}'
    write(f"format: 1\nfaces:\n  trait-card: {{size: 63x88, boxes: [{art}, {words}]}}\n", "a.yaml")
    return deck([{"red": name, "art": name} for name in names], header="theme: a.yaml")


def inks_of_each(run, names, *options):
    """The four levels, from 0 to 255, that the press file stores for each picture of one colour."""
    result = run("export", with_art(*names), "--to", "press", "--only", "cards", *options)
    assert result.code == 0, result.out + result.err
    reader = pypdf.PdfReader(next(Path("build/test").glob("*/test-cards.pdf")))
    objects = (
        each for each in map(reader.get_object, sorted(reader.xref[0])) if isinstance(each, dict)
    )
    images = [each for each in objects if "/Width" in each and "/ImageMask" not in each]
    assert all(each["/ColorSpace"] == "/DeviceCMYK" and "/Decode" not in each for each in images)
    return [tuple(image.get_data()[:4]) for image in images]


def press_inks(run, name, *options):
    (inks,) = inks_of_each(run, [name], *options)
    return inks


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


@pytest.mark.parametrize(
    ("name", "mode", "colour", "profile", "seen"),
    [
        ("a.jpg", "L", 128, LINEAR_GREY, (188, 188, 188)),
        ("a.png", "L", 128, LINEAR_GREY, (188, 188, 188)),
        ("a.png", "I;16", 32768, LINEAR_GREY, (188, 188, 188)),
        ("a.png", "LA", (128, 128), LINEAR_GREY, (221, 221, 221)),
        ("a.png", "L", 128, SRGB, (128, 128, 128)),
        ("a.jpg", "RGB", (255, 0, 0), RED_FOR_BLUE, (0, 0, 255)),
        ("a.png", "RGBA", (255, 0, 0, 128), RED_FOR_BLUE, (127, 127, 255)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), PRESS_PROFILE, (0, 158, 232)),
        ("a.png", "L", 128, LINEAR_GREY[:140], (128, 128, 128)),
        ("a.png", "RGB", (255, 0, 0), LINEAR_GREY, (255, 0, 0)),
        ("a.jpg", "RGB", (255, 0, 0), b"damaged", (255, 0, 0)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), PRESS_PROFILE[:900], (0, 255, 255)),
    ],
    ids=range(12),
)
def test_a_profile_is_applied_unless_it_is_damaged(run, printed, name, mode, colour, profile, seen):
    Image.new(mode, (210, 210), colour).save(name, quality=100, icc_profile=profile)
    page = printed(with_art(name), "--only", "cards").pages[0]
    x, y = page.cuts[0][0] + 31, page.cuts[1][0] + 44
    assert page.patch(x, y, x + 1, y + 1, 72).getpixel((0, 0)) == pytest.approx(seen, abs=4)
    deckkit.export_deck("deck.yaml", to="png", dpi=75)
    with Image.open(next(Path("build").rglob("test-*.png"))) as card:
        assert card.getpixel((93, 130)) == pytest.approx(seen, abs=4)
    is_sound = profile in (SRGB, RED_FOR_BLUE, PRESS_PROFILE) or (
        profile == LINEAR_GREY and mode != "RGB"
    )
    assert ("colour-profile" in codes(with_art(name))) != is_sound
    if mode != "CMYK":
        plain = Image.new("RGB", (220, 220), seen)
        plain.convert("RGB" if "RGB" in mode else "L").save("plain.png")
        profiled, usual = inks_of_each(run, [name, "plain.png"])
        assert profiled == pytest.approx(usual, abs=4)


def test_a_grey_picture_is_black_ink_alone(run):
    for level in (0, 128, 255):
        Image.new("L", (210, 210), level).save(f"{level}.png")
    Image.new("RGB", (210, 210)).save("rgb.png")
    black, grey, white, in_rgb = inks_of_each(run, ["0.png", "128.png", "255.png", "rgb.png"])
    assert (black, white) == ((0, 0, 0, 255), (0, 0, 0, 0))
    assert grey[:3] == (0, 0, 0) and grey[3] == pytest.approx(160, abs=25)
    assert all(in_rgb)


def heic_with_codes(primaries, curve):
    """A HEIC of one colour, whose colours are described by codes and not by a profile."""
    content = Path(__file__).with_name("no-profile.heic").read_bytes()
    at = content.index(b"nclx") + 4
    Path("a.heic").write_bytes(
        content[:at] + struct.pack(">HH", primaries, curve) + content[at + 4 :]
    )
    return with_art("a.heic")


@pytest.mark.parametrize(("primaries", "seen"), [(1, (200, 100, 50)), (12, (215, 93, 31))])
def test_a_heics_colour_codes_are_applied(primaries, seen):
    path = heic_with_codes(primaries, 13)
    (card,) = deckkit.load(path).cards
    assert deckkit.card_image(path, card.id).getpixel((372, 520)) == pytest.approx(seen, abs=3)
    assert "colour-profile" not in codes(path)


def test_an_hdr_heic_gets_a_warning():
    assert "HDR" in only(heic_with_codes(9, 16), "colour-profile").message


@pytest.mark.parametrize(
    ("name", "mode", "level", "profile"),
    [("a.jpg", "L", 90, None), ("a.png", "L", 90, LINEAR_GREY), ("a.png", "I;16", 23000, None)],
    ids=range(3),
)
def test_a_grey_back_is_on_the_black_plate_alone_to_the_bleed(run, name, mode, level, profile):
    Image.new(mode, (600, 820), level).save(name, icc_profile=profile)
    path = deck([{"name": "A"}], "custom", f"back: {name}\nfields: [name]")
    assert run("export", path, "--to", "press", "--only", "cards").code == 0
    tool("gs", "-q", "-sDEVICE=tiff32nc", "-r50", "-o", "a.tif", "build/test/press/test-back.pdf")
    with Image.open("a.tif") as page:
        *colours, (least, most) = page.getextrema()
    assert colours == [(0, 0)] * 3 and 60 < least <= most < 230
