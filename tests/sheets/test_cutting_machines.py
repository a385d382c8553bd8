"""`print --cut-file`: the SVG and the DXF are read back, and laid over the rendered PDF."""

import io
import json
import re
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import pytest
import resvg_py
from ezdxf.path import make_path
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from support import decks
from support.pdfs import Pdf
from support.sets import river

import deckkit

PER_MM = 8
DPI = 25.4 * PER_MM


def solid_deck(*sets):
    """Each set is a shape, a size and a count. Both sides are dark all over, and have a name."""
    faces, described = {}, {}
    for letter, (shape, size, count) in zip("abcd", sets, strict=False):
        for face, field in ((f"set{letter}", "word"), (f"set{letter}-back", "other")):
            name = {"text": f"{{{field}}}", "size": 7, "ink": "paper"}
            faces[face] = {"size": size, "boxes": [{"bleed": True, "fill": "#102060"}, name]}
        described[f"set{letter}"] = {
            "size": size,
            "shape": shape,
            "back": f"set{letter}-back",
            "fields": {"word": "text", "other": {"side": "back"}},
            "cards": [
                {"word": f"F{letter}{n:02}", "other": f"B{letter}{n:02}"} for n in range(count)
            ],
        }
    decks.write(json.dumps({"format": 1, "faces": faces}), "solid.yaml")
    header = "format: 1\ngame: custom\nid: solid\ntitle: Solid\ntheme: solid.yaml\n"
    return decks.write(f"{header}sets: {json.dumps(described)}\n")


def listed_pages(ranges):
    runs = [[int(end) for end in run.split("–")] for run in ranges.split(", ")]
    return [number for run in runs for number in range(run[0], run[-1] + 1)]


def machine_print(deck, **options):
    """The result, its first PDF, and the DXF that the notes give for each page's number."""
    result = deckkit.print_deck(deck, cut_file=True, **options)
    files = {}
    for note in result.notes:
        if found := re.match(r"Cut pages? (.+?)(?: of each copy)? with (\S+)\.svg", note):
            path = result.files[0].with_name(f"{found[2]}.dxf")
            files |= dict.fromkeys(listed_pages(found[1]), path)
    return result, Pdf(result.files[0]), files


def dxf_lines(path, layer="cut"):
    """Each line's points, in mm from the page's top left."""
    drawing = ezdxf.readfile(path)
    assert not drawing.audit().has_errors
    assert drawing.units == ezdxf.units.MM
    height = drawing.header["$LIMMAX"][1]
    lines = drawing.modelspace().query(f'*[layer=="{layer}"]')
    assert all(line.is_closed == (layer == "cut") for line in lines)
    return [[(p.x, height - p.y) for p in make_path(line).flattening(0.01)] for line in lines]


def bounds(*lines):
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def filled(lines, size):
    mask = Image.new("L", size)
    for line in lines:
        ImageDraw.Draw(mask).polygon([(x * PER_MM, y * PER_MM) for x, y in line], 255)
    return mask


@lru_cache(2)
def ink(page):
    return page.picture(DPI).convert("L").point(lambda level: 255 * (level < 200))


def beyond(mask, other):
    """Where a mask passes another by more than a quarter of a millimetre, if it does."""
    wider = other.filter(ImageFilter.BoxBlur(2)).point(lambda level: 255 * (level > 0))
    return ImageChops.subtract(mask, wider).getbbox()


def svg_filled(path, page, size):
    """The areas inside the SVG's cuts, as resvg draws them."""
    root = ElementTree.parse(path).getroot()
    in_mm = [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert in_mm == pytest.approx([page.width, page.height], abs=0.01)
    assert [float(number) for number in root.get("viewBox").split()] == [0, 0, *in_mm]
    text = path.read_text().replace('fill="none" stroke="#ff0000"', 'fill="#fff"')
    png = resvg_py.svg_to_bytes(svg_string=text, dpi=DPI)
    drawn = Image.open(io.BytesIO(bytes(png))).getchannel("A").crop((0, 0, *size))
    return drawn.point(lambda level: 255 * (level > 127))


def corners(page, inset=10):
    """The ink in the quiet zone of each corner, mirrored so that the corner is at the top left."""
    inked, side = ink(page), int((inset + 7.5) * PER_MM) - 2
    inked = inked.crop((0, 0, round(page.width * PER_MM), round(page.height * PER_MM)))
    turned = (inked, ImageOps.mirror(inked), ImageOps.flip(inked), inked.rotate(180))
    return [each.crop((0, 0, side, side)) for each in turned]


def check_marks(page, inset=10):
    def drawn(*boxes):
        mask = Image.new("L", found[0].size)
        for right, bottom in boxes:
            box = (inset - 0.5, inset - 0.5, inset + right, inset + bottom)
            mask.paste(255, [round(side * PER_MM) for side in box])
        return mask

    found = corners(page, inset)
    angle = drawn((6, 0.5), (0.5, 6))
    for seen, wanted in zip(found, (drawn((5.5, 5.5)), angle, angle, drawn()), strict=True):
        assert not beyond(seen, wanted) and not beyond(wanted, seen)


def check_sheet(page, path, inset=10):
    """What holds of any sheet. Gives its cuts."""
    check_marks(page, inset)
    for x, y, _, _ in page.marks:
        assert max(min(x, page.width - x), min(y, page.height - y)) < inset + 7, "a crop mark"
    cuts, size = dxf_lines(path), ink(page).size
    left, top, right, bottom = bounds(*cuts)
    assert (left, top) == pytest.approx((page.width - right, page.height - bottom), abs=0.02)
    assert min(left, top) > inset - 0.02
    ours, theirs = filled(cuts, size), svg_filled(path.with_suffix(".svg"), page, size)
    assert not beyond(ours, theirs) and not beyond(theirs, ours)
    return cuts


def check_solid_side(page, cuts, letter, bleed):
    """Each piece lies in the middle of a cut, and bleeds beyond it. Gives each one's cut."""
    found = {}
    for name in re.findall(letter + r"([a-d]\d\d)", page.text):
        x, y = page.find(letter + name).centre
        (found[name],) = [c for c in cuts if (b := bounds(c))[0] < x < b[2] and b[1] < y < b[3]]
        left, top, right, bottom = bounds(found[name])
        assert (x, y) == pytest.approx(((left + right) / 2, (top + bottom) / 2), abs=0.7)
    inked = ink(page)
    edges = Image.new("L", inked.size)
    for cut in found.values():
        points = [(x * PER_MM, y * PER_MM) for x, y in cut]
        ImageDraw.Draw(edges).line(points, 255, round(2 * bleed * PER_MM))
    assert not beyond(edges, inked)
    return found


def overleaf(cut, page, flip, offset):
    right, down = offset
    if (flip == "long") == (page.width < page.height):
        return [(page.width - x + right, y + down) for x, y in cut]
    return [(x + right, page.height - y + down) for x, y in cut]


def check_solid_print(sets, bleed=None, offset=(0, 0), flip="long", inset=10, **options):
    options |= {"layout": "duplex", "flip": flip, "back_offset": offset, "bleed": bleed}
    result, pdf, files = machine_print(
        solid_deck(*sets), only=[f"set{c}" for c in "abcd"[: len(sets)]], **options
    )
    assert list(files) and sorted(files) == list(range(1, len(pdf.pages), 2))
    assert {path for path in result.files if path.suffix == ".dxf"} == set(files.values())
    assert len({path.read_bytes() for path in files.values()}) == len(set(files.values()))
    sizes = {}
    for number, path in files.items():
        front, back = pdf.pages[number - 1 : number + 1]
        cuts = check_sheet(front, path, inset)
        found = check_solid_side(front, cuts, "F", bleed or 0.75)
        behind = {name: overleaf(cut, front, flip, offset) for name, cut in found.items()}
        assert check_solid_side(back, list(behind.values()), "B", bleed or 0.75) == behind
        square = [round(PER_MM * (inset + n)) for n in (-0.4, -0.4, 1, 1)]
        assert not any(corner.crop(square).getbbox() for corner in corners(back, inset))
        for name, cut in found.items():
            left, top, right, bottom = bounds(cut)
            sizes[name] = sorted((right - left, bottom - top))
    assert len(sizes) == sum(count for _, _, count in sets)
    for name, (short, long) in sizes.items():
        shape, size, _ = sets["abcd".index(name[0])]
        asked = sorted(map(float, size.split("x")))
        if shape == "hexagon":
            assert short / long == pytest.approx(3**0.5 / 2, abs=0.002)
            assert min(asked[0] - short, asked[1] - long) == pytest.approx(0, abs=0.02)
        else:
            assert [short, long] == pytest.approx(asked, abs=0.02)
    return files


@pytest.mark.parametrize(("sheet", "size"), [("a4", "63x88"), ("letter", "63.5x88.9")])
def test_eight_rounded_cards_to_a_sheet_and_one_file_for_all(sheet, size):
    files = check_solid_print([("rectangle", size, 9)], sheet=sheet)
    assert list(files) == [1, 3] and len(set(files.values())) == 1
    cuts = dxf_lines(files[1])
    assert len(cuts) == 8
    left, top, _, _ = bounds(cuts[0])
    nearest = min(((x - left) ** 2 + (y - top) ** 2) ** 0.5 for x, y in cuts[0])
    assert nearest == pytest.approx(3 * (2**0.5 - 1), abs=0.02)


def test_sets_of_each_shape_with_backs_that_drift():
    sets = [
        ("rectangle", "44x68", 3),
        ("hexagon", "46x40", 5),
        ("round", "19x19", 11),
        ("rectangle", "20x20", 4),
    ]
    assert len(check_solid_print(sets, sheet="letter", offset=(1.5, -1), flip="short")) <= 2


def test_a_wide_margin_moves_the_marks_in():
    check_solid_print([("rectangle", "63x88", 7)], margin="3,4,12,4", inset=13)
    result, pdf, _ = machine_print(decks.traits(), margin="3,4,12,4")
    assert "every inset 13 mm" in pdf.pages[0].text and "every inset 13 mm" in result.notes[-1]


@st.composite
def a_set(draw):
    shape = draw(st.sampled_from(["rectangle", "round", "hexagon"]))
    width = draw(st.integers(20, 110))
    height = {"round": width, "hexagon": round(width * 0.87)}.get(shape)
    return shape, f"{width}x{height or draw(st.integers(20, 130))}", draw(st.integers(1, 7))


# Each example renders several pages, so shrinking one would take minutes.
@settings(max_examples=4, phases=[Phase.generate])
@given(
    sets=st.lists(a_set(), min_size=1, max_size=3),
    sheet=st.sampled_from(["a4", "letter", "200x250"]),
    landscape=st.booleans(),
    bleed=st.sampled_from([None, 0.5, 2, 3]),
    gap=st.sampled_from([None, 3]),
    flip=st.sampled_from(["long", "short"]),
)
def test_any_sizes_are_cut_where_they_are_printed(sets, **options):
    check_solid_print(sets, **options)


def test_a_whole_kit_with_its_box_and_die():
    parts = "guide,rules,cards,chips,tokens,die,pads,box"
    result, pdf, files = machine_print(decks.topics(10), only=parts)
    assert all(path.is_file() and path.parent == pdf.path.parent for path in result.files)
    for number, path in files.items():
        page, file_number = pdf.pages[number - 1], path.stem.rpartition("-")[2]
        check_sheet(page, path)
        foot = page.find(f"Cut file {file_number} · page {number} of {len(pdf.pages)}")
        assert min(foot.left, page.width - foot.right) > 40
        assert re.search(rf"\b{number}\b\S* …-cut-{file_number} ", pdf.pages[0].text)
        assert "5 cm" not in page.text
    for part, count in (("Die", 12), ("Tuck box", 12)):
        page, path = pdf.pages[pdf.bookmarks[part] - 1], files[pdf.bookmarks[part]]
        assert len(dxf_lines(path, "fold")) >= count
        layers = {
            group.get("id"): len(group)
            for group in ElementTree.parse(path.with_suffix(".svg")).getroot()
        }
        assert layers == {name: len(dxf_lines(path, name)) for name in ("cut", "fold")}
    assert pdf.count("Chips: Glue each front to a back.") == 1
    assert pdf.bookmarks["Answer pads"] not in files
    assert pdf.pages[pdf.bookmarks["Answer pads"] - 1].marks


@pytest.mark.parametrize("part", ["die", "box"])
def test_a_net_is_cut_round_its_art(part):
    _, pdf, files = machine_print(decks.topics(40), only=part)
    (page,) = pdf.pages
    net, *others = dxf_lines(files[1])
    printed = page.picture(DPI).convert("L").point(lambda level: 255 * (level < 250))
    inside = filled([net], printed.size)
    for fold in dxf_lines(files[1], "fold"):
        line = Image.new("L", printed.size)
        ImageDraw.Draw(line).line([(x * PER_MM, y * PER_MM) for x, y in fold], 255)
        assert not beyond(line, inside)
    edge = Image.new("L", printed.size)
    ImageDraw.Draw(edge).line([(x * PER_MM, y * PER_MM) for x, y in net], 255)
    assert not beyond(edge, printed)
    art = printed.crop((0, 17 * PER_MM, printed.width, printed.height - 17 * PER_MM))
    seen = [side / PER_MM + skip for side, skip in zip(art.getbbox(), (0, 17) * 2, strict=True)]
    assert seen == pytest.approx(bounds(net, *others), abs=1)


def test_backs_that_would_fold_are_fed_by_hand():
    result, fronts, files = machine_print(river())
    assert [path.name for path in result.files[:2]] == [
        f"river-a4-duplex-machine-{side}.pdf" for side in ("fronts", "backs")
    ]
    assert "cannot be folded over for a cutting machine" in result.notes[0]
    assert sorted(files) == list(range(2, len(fronts.pages) + 1))
    for number, path in files.items():
        check_sheet(fronts.pages[number - 1], path)


def test_the_command_says_which_file_cuts_which_pages(run, printed):
    path = decks.traits(20)
    usual = printed(path, "--only", "cards")
    code, out, err = run("print", path, "--only", "cards", "--cut-file", "--sets", "2")
    name = "test-a4-cards-sets2-machine"
    assert code == 0 and f"{name}.pdf: 5 sheets of A4, with the cut files" in out
    assert f"Cut pages 1–5 with {name}-cut-1.svg or .dxf" in " ".join(err.split())
    assert {file.name for file in Path("build/test").glob("[!.]*")} == {
        usual.path.name,
        *(name + end for end in (".pdf", "-cut-1.svg", "-cut-1.dxf")),
    }
    assert "no cut file" in run("print", path, "--only", "rules", "--cut-file").err


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "Schnittdatei"), ("es", "Archivo de corte"), ("fr", "Fichier de découpe")],
)
def test_the_guide_is_in_the_decks_language(language, words):
    _, pdf, files = machine_print(decks.traits(header=f"language: {language}"))
    assert words in pdf.pages[0].text and "Silhouette Studio" in pdf.pages[0].text
    assert all(f"{words} " in pdf.pages[number - 1].text for number in files)
    assert not pdf.count("Cut file") and not pdf.count("registration marks")


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("--layout fold", "use --layout duplex or --split"),
        ("--stock avery-5371", "leave out --stock"),
        ("--marks lines", "leave out --marks"),
        ("--margin 90 --sheet a3", "use --margin 85 or less"),
        ("--size 195x280 --only cards", "leave out --cut-file"),
    ],
)
def test_what_a_machine_cannot_cut_is_refused_with_a_cure(run, flags, cure):
    code, _, err = run("print", decks.traits(), "--cut-file", *flags.split())
    assert code and cure in " ".join(err.split())
    assert not Path("build").exists()


def test_two_sided_tiles_need_both_sides_of_the_paper(run):
    code, _, err = run("print", river(), "--cut-file", "--layout", "fronts")
    assert code and "tiles needs its backs" in err and "--layout duplex" in err
