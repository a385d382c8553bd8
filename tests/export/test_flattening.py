"""Press files of faces with opacity, gradients, turns and outlines: flat, and alike in looks."""

import io
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageCms
from support.faces import NAME, PrintedCard, one_card
from support.pdfs import Pdf, eroded, tool
from support.themes import themed

import deckkit
from deckkit.core import bundled

# Colours that a press can match.
SAND, TEAL, BRICK, SLATE = "#e0c8a0", "#4f8f98", "#b0604c", "#606880"
PROFILE = bundled.TEMPLATES / "profiles" / "ISOcoated_v2_300_bas.icc"


def pictures():
    photo = Image.new("RGB", (830, 1130), TEAL)
    photo.paste(SAND, (0, 0, 400, 700))
    photo.save("photo.png")
    badge = Image.new("RGBA", (600, 600))
    badge.paste((176, 96, 76, 128), (0, 0, 600, 300))
    badge.save("badge.png")


def pressed(path, only="cards"):
    """The cards' file, which has this name only if it passed its preflight."""
    deckkit.export_deck(path, to="press", only=only, force=True)
    return Pdf(next(Path("build").rglob("test-cards.pdf")))


def plates(pdf):
    """The first card as Ghostscript separates it, at ten pixels to the millimetre."""
    tool("gs", "-q", "-sDEVICE=tiff32nc", "-r254", "-dLastPage=1", "-o", "inks.tif", pdf.path)
    return Image.open(io.BytesIO(Path("inks.tif").read_bytes())).crop((30, 30, 660, 910))


def share_that_differs(path):
    """How much of a card differs between its press file and its home print, edges apart."""
    proof = ImageCms.profileToProfile(
        plates(pressed(path)),
        str(PROFILE),
        ImageCms.createProfile("sRGB"),
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        "RGB",
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    difference = ImageChops.difference(proof, PrintedCard(path).patch(0, 0, 63, 88))
    # The name at the foot is small type, which a press prints in black alone.
    differs = difference.crop((0, 0, 630, 750)).point(lambda level: 255 * (level >= 12))
    return max(band.histogram()[255] for band in eroded(differs, 2).split()) / (630 * 750)


def images_in(pdf):
    return pdf.bytes.count(b"/Subtype /Image")


INKS = st.sampled_from([SAND, TEAL, BRICK, SLATE])
PLAIN_BOXES = st.fixed_dictionaries(
    {"fill": INKS | st.lists(INKS, min_size=2, max_size=3)},
    optional={
        "width": st.sampled_from(["40%", "70%"]),
        "height": st.sampled_from(["40%", "70%"]),
        "left": st.sampled_from([0, "25%"]),
        "shape": st.sampled_from(["circle", "star"]),
        "opacity": st.sampled_from([0.3, 0.7, 0]),
        "rotate": st.sampled_from([90, 180, 25]),
        "image": st.sampled_from(["photo.png", "badge.png"]),
        "stroke": INKS,
        "line": st.just(2),
        "clip": st.just(True),
    },
)
BOXES = st.builds(
    lambda box, inner: box | {"boxes": inner}, PLAIN_BOXES, st.lists(PLAIN_BOXES, max_size=2)
)


@settings(max_examples=5, phases=[Phase.generate])
@given(boxes=st.lists(BOXES, min_size=2, max_size=3))
def test_any_boxes_pass_preflight_and_look_as_they_do_at_home(boxes):
    pictures()
    assert share_that_differs(one_card(*boxes, NAME)) < 0.0005


@pytest.mark.parametrize(
    "ground", [f"fill: '{SAND}'", f"fill: ['{SAND}', '{TEAL}']", "image: photo.png, fit: cover"]
)
def test_see_through_outlined_text_looks_the_same_and_is_found_once(ground):
    pictures()
    style = f"size: 50, ink: paper, outline: {{ink: '{BRICK}', line: 1}}, opacity: 0.8, rotate: 20"
    path = one_card(f"{{inset: 1, {ground}}}", f'{{height: 25, text: "{{name}}", {style}}}')
    assert share_that_differs(path) < 0.0005
    pdf = Pdf("build/test/press/test-cards.pdf")
    assert pdf.count("Otter") == pdf.reader.pages[0].extract_text().count("Otter") == 1


def test_a_clear_picture_in_a_turned_box_is_merged_with_what_is_really_under_it():
    pictures()
    badge = "{rotate: 180, boxes: [{width: 40, height: 40, image: badge.png, rotate: 30}]}"
    path = one_card(f"{{right: 50%, fill: '{TEAL}'}}", badge, NAME)
    assert share_that_differs(path) < 0.0005


def test_on_a_flat_ink_nothing_becomes_a_picture():
    path = one_card(
        f"{{bleed: true, fill: '{SAND}'}}",
        f"{{bleed: true, fill: '{TEAL}', opacity: 0.2}}",
        f"{{inset: 9, fill: ['{BRICK}', paper], opacity: 0.5, bottom: 50%}}",
        '{top: 60, height: 20, text: "{name}", opacity: 0.8, outline: paper, rotate: 5}',
    )
    assert images_in(pressed(path)) == 0


def test_exact_inks_reach_the_plates_through_gradients_and_opacity():
    path = one_card(
        "{top: 0, height: 20, fill: [accent, paper], angle: 90}",
        "{top: 30, height: 20, fill: accent, opacity: 0.25}",
        NAME,
    )
    with Path("look.yaml").open("a") as look:
        look.write("cmyk: {accent: [0, 100, 0, 0]}\n")
    inks = plates(pressed(path))
    found = [inks.getpixel(point) for point in ((2, 100), (315, 100), (315, 400))]
    assert found == [pytest.approx((0, level, 0, 0), abs=3) for level in (255, 128, 64)]


def test_cards_that_share_their_art_share_its_merged_picture():
    def images(count):
        boxes = ["{fill: [accent, paper]}", "{height: 9, fill: ink, opacity: 0.5}", NAME]
        cards = [{"name": f"Otter {n}"} for n in range(count)]
        return images_in(pressed(themed(cards, "[name]", boxes)))

    assert images(6) == images(1) > 0


def test_merged_text_is_still_held_to_the_safe_zone(run):
    edge = '{top: 0.5, height: 6, text: "{name}", opacity: 0.8}'
    result = run("export", one_card("{fill: [paper, accent]}", edge), "--to", "press")
    assert result.code == 1 and "FAIL safe zone" in result.out + result.err


def test_preflight_counts_the_ink_of_a_gradient():
    pressed(one_card("{height: 9, fill: ['#000', paper]}", NAME))
    report = next(Path("build").rglob("preflight.txt")).read_text("utf-8")
    assert int(report.partition("highest ink: ")[2].partition("%")[0]) > 250


def test_a_box_has_its_turned_words_once_and_is_see_through_once():
    front = ["{bleed: true, fill: '#000', opacity: 0.2}", "{text: Lid, rotate: 9, outline: 0.4}"]
    pressed(one_card(NAME, box_front=front), "cards,box")
    box = Pdf(next(Path("build").rglob("test-box.pdf")))
    x, y = box.pages[0].find("Lid").centre
    assert box.pages[0].patch(x, y + 15, x + 1, y + 16).convert("L").getpixel((0, 0)) > 190
