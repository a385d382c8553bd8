"""Art and logos, as they come out on the page."""

import io
import struct
import sys
import warnings
import zlib
from pathlib import Path

import pillow_heif
import pypdfium2
import pytest
from PIL import Image
from support.decks import codes, deck, errors, only, traits, write
from support.fonts import font_folder

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
LOOK = """format: 1
faces:
  trait-card:
    size: 63x88
    boxes:
      - {fill: "#00ff00"}
      - {top: 0, left: 0, width: 40, height: 40, image: art, fit: FIT}
      - {top: 60, text: "{trait}"}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'
HALVES = (
    '<rect width="10" height="10" fill="red"/><rect x="10" width="10" height="10" fill="#00f"/>'
)
# halves(), with a note to turn it clockwise, and a profile that exchanges red and green.
PHONE_PHOTO = Path(__file__).with_name("phone.heic").read_bytes()


def halves(mode="RGB"):
    picture = Image.new("RGB", (800, 400), RED)
    picture.paste(BLUE, (400, 0, 800, 400))
    return picture.convert(mode)


def with_art(name, fit="contain", copies=1):
    write(LOOK.replace("FIT", fit), "look.yaml")
    cards = [{"red": f"T{n}", "art": name} for n in range(copies)]
    return deck(cards, header="theme: look.yaml")


def seen(pdf, *points):
    """The colours at these places on the first card, to the nearest half."""
    page = pdf.pages[0]
    x, y = page.cuts[0][0], page.cuts[1][0]
    pixels = (
        page.patch(x + a, y + b, x + a + 1, y + b + 1, 72).getpixel((0, 0)) for a, b in points
    )
    return [tuple(min(255, 128 * round(level / 128)) for level in pixel) for pixel in pixels]


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.png", "RGB"),
        ("a.png", "P"),
        ("a.jpg", "RGB"),
        ("a.jpg", "CMYK"),
        ("a.webp", "RGB"),
        ("a.svg", ""),
    ],
)
def test_a_picture_is_contained_or_covers_its_box(printed, name, mode):
    halves(mode).save(name) if mode else write(SVG.format(HALVES), name)
    points = ((5, 20), (35, 20), (5, 3), (45, 20))
    assert seen(printed(with_art(name), "--only", "cards"), *points) == [RED, BLUE, GREEN, GREEN]
    assert seen(printed(with_art(name, "cover"), "--only", "cards"), *points) == [
        RED,
        BLUE,
        RED,
        GREEN,
    ]


def test_a_photo_is_turned_upright_and_keeps_no_secrets(printed):
    notes = Image.Exif()
    notes[0x010E] = "taken at home"
    for turn, points in ((6, ((20, 5), (20, 35))), (1, ((5, 20), (35, 20)))):
        notes[0x0112] = turn
        halves().save("a.jpg", exif=notes)
        pdf = printed(with_art("a.jpg"), "--only", "cards")
        assert seen(pdf, *points) == [RED, BLUE] and b"taken at home" not in pdf.bytes


def test_clear_and_sixteen_bit_pictures_keep_their_look(printed):
    picture = halves("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 400, 400))
    picture.save("a.png")
    assert seen(printed(with_art("a.png"), "--only", "cards"), (5, 20), (35, 20)) == [GREEN, BLUE]
    Image.new("I;16", (400, 400), 32768).save("a.png")
    assert seen(printed(with_art("a.png"), "--only", "cards"), (5, 20)) == [(128, 128, 128)]


def test_each_picture_is_stored_once_even_from_two_files(printed):
    for name in ("a.png", "b.png"):
        halves().save(name)
    pdf = printed(deck([{"red": "A", "art": "a.png"}, {"blue": "B", "art": "b.png", "copies": 12}]))
    assert pdf.bytes.count(b"/Subtype /Image") == 1


def test_under_two_hundred_dpi_warns_at_the_line():
    Image.new("RGB", (300, 300)).save("a.png")
    assert "190 dpi" in only(with_art("a.png"), "low-resolution").message
    Image.new("RGB", (315, 315)).save("a.png")
    assert "low-resolution" not in codes(with_art("a.png"))


def saved(kind):
    halves().save(file := io.BytesIO(), kind)
    return file.getvalue()


def enormous():
    header = b"IHDR" + struct.pack(">IIBBBBB", 11_000, 10_000, 8, 2, 0, 0, 0)
    png = saved("PNG")
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("gone.png", None, "unreadable-file"),
        ("../up.png", None, "outside-folder"),
        ("a.png", b"", "bad-image"),
        ("a.png", saved("PNG")[:-400], "bad-image"),
        ("a.jpg", saved("JPEG")[:-900], "bad-image"),
        ("a.webp", saved("WebP")[:-200], "bad-image"),
        ("a.heic", PHONE_PHOTO[:-200], "bad-image"),
        ("a.heic", PHONE_PHOTO[:60], "bad-image"),
        ("a.gif", saved("GIF"), "bad-image"),
        ("a.png", enormous(), "over-limit"),
        ("a.svg", b"<svg", "bad-image"),
        ("a.svg", b"<html/>", "bad-image"),
        ("a.svg", SVG.format("<flowRoot>Hi</flowRoot>").encode(), "bad-image"),
        ("a.svg", SVG.format('<image href="../up.png"/>').encode(), "outside-folder"),
        ("a.svg", SVG.format("<g>" * 99 + "</g>" * 99).encode(), "over-limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_missing_or_damaged_picture_is_an_error_at_its_line(name, content, code):
    if content is not None:
        Path(name).write_bytes(content)
    assert [(p.code, p.file, p.line) for p in errors(with_art(name))] == [(code, "deck.yaml", 7)]


def test_a_link_out_of_the_folder_is_not_followed(folder):
    halves().save("secret.png")
    path = deck([{"red": "A", "art": "a.png"}], name="mine/deck.yaml")
    (folder / "mine" / "a.png").symlink_to(folder / "secret.png")
    assert [problem.code for problem in errors(path)] == ["outside-folder"]


def test_a_theme_can_change_only_the_logo(printed):
    write(SVG.format(HALVES), "look/logo.svg")
    write("format: 1\nimages: {logo: logo.svg}\n", "look/mine.yaml")
    options = ("--only", "cards", "--layout", "duplex")
    plain = [page.picture(40) for page in printed(traits(1), *options).pages]
    front, back = printed(traits(1, "theme: look/mine.yaml"), *options).pages
    assert front.picture(40) == plain[0] and "Test" in back.text
    assert RED in {colour for _, colour in back.picture(40).getcolors(99_999)}
    Path("look/logo.svg").unlink()
    assert [(p.file, p.line) for p in errors("deck.yaml")] == [(str(Path("look/mine.yaml")), 2)]


def test_a_rule_sheet_can_show_a_picture(printed):
    halves().save("map.png")
    write("Here:\n\n![](map.png)\n", "rules.md")
    page = printed(traits(1, "rulesheet: rules.md"), "--only", "rules").pages[0]
    assert BLUE in {colour for _, colour in page.picture(40).getcolors(99_999)}


def test_art_that_the_theme_leaves_out_is_not_lost_in_silence():
    halves().save("a.png")
    path = with_art("a.png")
    write(LOOK.replace("image: art, fit: FIT", "fill: ink"), "look.yaml")
    assert only(path, "not-printed").line == 7


@pytest.mark.parametrize("kind", ["GIF", "TIFF", "BMP"])
def test_a_sound_picture_of_another_kind_is_not_called_damaged(kind):
    Path("a.png").write_bytes(saved(kind))
    assert f"is in {kind} format" in only(with_art("a.png"), "bad-image").message


def exif_with_a_broken_entry(endian):
    """EXIF data that says to turn a picture clockwise, and has a description past its own end."""
    entries = struct.pack(f"{endian}HHIHH", 0x0112, 3, 1, 6, 0)
    entries += struct.pack(f"{endian}HHII", 0x010E, 2, 20, 9999)
    mark = b"II" if endian == "<" else b"MM"
    return b"Exif\0\0" + mark + struct.pack(f"{endian}HIH", 42, 8, 2) + entries + bytes(4)


@pytest.mark.parametrize("endian", "<>")
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_damaged_exif_is_read_without_a_warning_or_a_change_of_filters(
    printed, monkeypatch, name, endian
):
    halves().save(name, exif=exif_with_a_broken_entry(endian))
    with monkeypatch.context() as patch:
        patch.delattr(warnings, "catch_warnings")
        assert not errors(with_art(name))
    assert seen(printed(with_art(name), "--only", "cards"), (20, 5), (20, 35)) == [RED, BLUE]


def test_the_limit_on_pixels_is_ours_whatever_pillow_has_been_told(monkeypatch):
    Image.new("RGB", (401, 399)).save("a.png")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert not errors(with_art("a.png"))


LOGO_ON_BOTH_SIDES = """format: 1
images: {logo: logo.png}
faces:
  trait-card:
    size: 63x88
    boxes:
      - {top: 5, width: 5, height: 5, image: logo}
      - {top: 30, text: "{trait}"}
  card-back:
    size: 63x88
    boxes:
      - {width: 55, height: 55, image: logo}
"""


def test_an_expansions_backs_are_as_sharp_as_its_bases_though_the_fronts_logo_is_small(printed):
    def dpi_of_backs(path):
        back = printed(path, "--only", "cards", "--layout", "duplex").pages[1]
        images = back.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        return {round(image.get_px_size()[0] / image.get_matrix().a * 72) for image in images}

    Image.new("RGB", (1500, 1500), RED).save("logo.png")
    write(LOGO_ON_BOTH_SIDES, "look.yaml")
    base = traits(1, "theme: look.yaml\nsize: 63x88")
    more = deck([{"red": "Ninjas"}], header="extends: deck.yaml", name="more.yaml", id="more")
    assert dpi_of_backs(more) == dpi_of_backs(base) == {693}


def test_a_phones_heic_is_upright_and_in_its_own_colours(printed):
    Path("a.heic").write_bytes(PHONE_PHOTO)
    pdf = printed(with_art("a.heic"), "--only", "cards")
    assert seen(pdf, (20, 5), (20, 35)) == [GREEN, BLUE]
    assert b"/DCTDecode" in pdf.bytes and b"taken at home" not in pdf.bytes
    assert "HEIF" not in Image.OPEN


def test_a_heics_thumbnail_does_not_stand_in_for_its_damaged_picture():
    pillow_heif.from_pillow(Image.new("RGB", (256, 128), RED)).save("a.heic", thumbnails=[64])
    # The picture's data comes first, and starts with its length.
    head, mark, data = Path("a.heic").read_bytes().partition(b"mdat")
    Path("a.heic").write_bytes(head + mark + b"\x7f" + data[1:])
    assert [problem.code for problem in errors(with_art("a.heic"))] == ["bad-image"]


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="pi-heif has no wheels")
def test_a_heic_needs_no_extra_on_earlier_pythons(printed, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setattr("deckkit.layout.pictures.files._known_pictures", {})
    Path("a.heic").write_bytes(PHONE_PHOTO)
    assert seen(printed(with_art("a.heic"), "--only", "cards"), (20, 5), (20, 35)) == [GREEN, BLUE]


def test_a_heic_without_the_extra_is_refused_with_the_ways_to_get_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    monkeypatch.setattr("deckkit.layout.pictures.files._known_pictures", {})
    Path("a.heic").write_bytes(PHONE_PHOTO)
    result = run("print", with_art("a.heic"))
    assert result.code == 1 and not list(Path().rglob("*.pdf"))
    assert 'needs deckkit\'s "heic" extra' in result.err and "save it as JPEG" in result.err
    for installer in ("uv tool install", "pipx install --force", "pip install"):
        assert f'{installer} ".[heic]"' in result.err


BOX = '<rect width="20" height="10" {}/>'


@pytest.mark.parametrize(
    "inside",
    [
        "<style>:root{--a:blue}</style>" + BOX.format('fill="var(--a)"'),
        '<g style="--a:var(--b);--b:#00f">' + BOX.format('style="fill:var(--a,red)"') + "</g>",
        '<g style="--a:red"/>' + BOX.format('fill="var(--a, rgb(0 0 255))"'),
        "<style>rect:not(.a){fill:blue!important}</style>" + BOX.format('style="fill:red"'),
        BOX.format('fill="oklch(45.2% 0.313 264.05)"'),
        BOX.format('color="blue" fill="currentcolor"'),
        '<linearGradient id="g"><stop stop-color="blue"/></linearGradient>'
        + BOX.format('style="fill:url(#g)"'),
        '<switch><foreignObject requiredExtensions="x"/>' + BOX.format('fill="blue"') + "</switch>",
    ],
)
def test_an_svgs_css_is_followed(printed, inside):
    write(SVG.format(inside), "a.svg")
    assert seen(printed(with_art("a.svg"), "--only", "cards"), (20, 20)) == [BLUE]


@pytest.mark.parametrize(
    ("inside", "named"),
    [
        ("<foreignObject><p>Hi</p></foreignObject>", "<foreignObject>"),
        ("<meshgradient/>", "<meshgradient>"),
        ("<style>@import 'a.css';</style>", "@import"),
        (BOX.format('fill="var(--a)"'), "var(--a)"),
        (BOX.format('style="--a:var(--a);fill:var(--a)"'), "var(--a)"),
        (BOX.format('fill="bleu"'), "bleu"),
        (BOX.format('fill="url(b.svg#a)"'), "b.svg"),
        (BOX.format('x="calc(1px + 2px)"'), "calc("),
        (BOX.format('style="transform:rotate(9deg)"'), "9deg"),
        ('<image href="data:image/png;base64,AAAA"/>', "damaged"),
    ],
)
def test_what_an_svg_would_lose_is_an_error(inside, named):
    write(SVG.format(inside), "a.svg")
    problem = only(with_art("a.svg"), "bad-image")
    assert named in problem.message and problem.line == 7


def lettered(printed, inside):
    """The art's box as printed, for an SVG with this inside."""
    write(SVG.format(f'<g font-size="8" transform="translate(1 8)">{inside}</g>'), "a.svg")
    page = printed(with_art("a.svg"), "--only", "cards").pages[0]
    x, y = page.cuts[0][0], page.cuts[1][0]
    return page.patch(x + 1, y + 1, x + 39, y + 39, 50)


def test_an_svgs_text_is_drawn_and_an_empty_one_needs_no_font(printed):
    blank = lettered(printed, '<text font-family="Gone"><tspan> </tspan></text><flowRoot/>')
    plain = lettered(printed, "<text>Hi</text>")
    assert len(blank.getcolors()) == 1 and plain != blank
    for same in (
        '<text font-family="Gone, sans-serif">H<tspan>i</tspan></text>',
        '<style>text{font:8px "inter"}</style><text>Hi</text>',
    ):
        assert lettered(printed, same) == plain
    assert lettered(printed, '<text font-weight="bold">Hi</text>') not in (plain, blank)


def test_an_svgs_text_needs_its_font_and_letters(printed, monkeypatch):
    named, hebrew = '<text font-family="Heebo">Hi</text>', "<text>אב</text>"
    for inside, code in ((named, "bad-font"), (hebrew, "missing-character")):
        write(SVG.format(inside), "a.svg")
        assert only(with_art("a.svg"), code).line == 7
    monkeypatch.setenv("DECKKIT_FONTS", str(font_folder("he")))
    others = (lettered(printed, ""), lettered(printed, "<text>Hi</text>"))
    assert lettered(printed, named) not in others
    assert lettered(printed, hebrew) == lettered(printed, named.replace("Hi", "אב"))
    assert "system-font" not in codes(with_art(write(SVG.format("<text>Hi</text>"), "b.svg").name))
    write(SVG.format(named), "a.svg")
    assert only(with_art("a.svg"), "system-font").line == 7


WIDE_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">'
    '<rect width="30" height="10" fill="currentColor"/></svg>'
)
ICONS_IN_TWO_INKS = """format: 1
images: {bar: bar.svg}
faces:
  trait-card:
    size: 63x88
    boxes:
      - {top: 5, height: 20, text: "{trait}", markup: true, size: 20, ink: "#ff0000"}
      - {top: 40, height: 20, text: "{trait}", markup: true, size: 10, ink: "#0000ff"}
"""


def pictures_on(page):
    """Each picture's width and height in points, and the colour at its middle."""
    found = []
    for image in page.page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        matrix, holder = image.get_matrix(), image.container
        while holder:
            matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
        x, y = matrix.on_point(0.5, 0.5)
        colour = page.picture(72).getpixel((x, page.page.get_height() - y))
        found.append((round(matrix.a), round(matrix.d), colour))
    return found


def test_an_icon_keeps_its_shape_and_takes_its_texts_ink(printed):
    write(WIDE_ICON, "bar.svg")
    write(ICONS_IN_TWO_INKS, "look.yaml")
    path = deck([{"red": "A :bar: B"}], header="theme: look.yaml\nsize: 63x88")
    page = printed(path, "--only", "cards").pages[0]
    assert pictures_on(page) == [(67, 22, RED), (34, 11, BLUE)]


@pytest.mark.parametrize(
    ("rules", "is_icon"),
    [
        ("Pay :bar: now.", True),
        ("Pay **![a bar](bar.svg)** now.", True),
        ("|Pay|now.|\n|-|-|\n|![](bar.svg)||", True),
        ("Pay now.\n![a bar](bar.svg)", False),
    ],
)
def test_a_picture_among_a_rule_sheets_words_is_an_icon(printed, rules, is_icon):
    write(WIDE_ICON, "bar.svg")
    write("format: 1\nimages: {bar: bar.svg}\n", "look.yaml")
    write(f"{rules}\n\nAt 1:30:00 type `:bar:`, not :red: or :star:.\n", "rules.md")
    page = printed(traits(1, "theme: look.yaml\nrulesheet: rules.md"), "--only", "rules").pages[0]
    ((width, height, _),) = pictures_on(page)
    assert (height < 15) == is_icon and width == pytest.approx(3 * height, abs=2)
    assert "Pay now. At 1:30:00 type :bar:, not or ." in page.text


@pytest.mark.parametrize(
    ("outer", "effect", "is_drawn"),
    [
        ('transform="scale(3)"', 'vector-effect="non-scaling-stroke"', False),
        ('transform="matrix(2 0 0 1 0 0)"', 'style="vector-effect:non-scaling-stroke"', False),
        ("", 'vector-effect="non-rotation"', False),
        ('transform="translate(1)"', 'vector-effect="non-scaling-stroke"', True),
        ('transform="scale(3)"', 'style="vector-effect:none"', True),
    ],
)
def test_a_vector_effect_that_would_be_drawn_wrongly_is_an_error(outer, effect, is_drawn):
    write(SVG.format(f'<g stroke="red" {outer}><path d="M0 0 5 5" {effect}/></g>'), "a.svg")
    found = ["vector-effect" in error.message for error in errors(with_art("a.svg"))]
    assert found == ([] if is_drawn else [True])


def test_a_mistyped_icon_in_a_rule_sheet_gets_a_suggestion():
    write("# Rules\n\nAt 12:30:45, take `:this:` and :red:\nand a :strr: too.\n", "rules.md")
    error = only(traits(header="rulesheet: rules.md"), "unknown-icon")
    assert error.line == 4 and ":strr:" in error.message and "star" in error.hint
