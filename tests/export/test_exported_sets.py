"""Sets, and a back for each card, in images, print shops' files, press files and on a tabletop."""

import csv
import json
import math
import tracemalloc
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat
from support.decks import topics, traits, write
from support.pdfs import MM, Pdf, tool
from support.sets import BACK_COLOUR, SETS, river

import deckkit
from deckkit.core import workers
from deckkit.core.units import mm
from deckkit.export import page_images
from deckkit.export.tabletop_object import TableRows

SHOP_SETS = SETS.replace("44x68mm", "mini").replace("46x40mm", "2x1.75in")
AIDS = """\
sets:
  aids:
    size: tarot
    fields: [text]
    cards: [{id: aid, text: Your turn, copies: 2}]
  stars:
    size: 25.4mm
    shape: round
    fields: {value: number}
    cards: [{id: star, value: 1, copies: 3}]
"""
# Each side is a row of lamps that spell a number: the card's own on the front, and 100 more behind.
LAMPS = "format: 1\nfaces:\n" + "".join(
    f"  lamp-{side}:\n    size: 63x88\n    boxes:\n"
    + "".join(
        f'      - {{when: tags = {side}{n}, top: {11 * n}, height: 11, fill: "#000"}}\n'
        for n in range(8)
    )
    for side in ("front", "back")
)


def lamp_deck(count, copies=1):
    write(LAMPS, "lamps.yaml")
    cards = [
        {
            "id": f"c{n}",
            "name": str(n),
            "copies": copies,
            "tags": [
                f"{side}{bit}"
                for side, number in (("front", n), ("back", n + 100))
                for bit in range(8)
                if number >> bit & 1
            ],
        }
        for n in range(1, count + 1)
    ]
    looks = "size: poker, front: lamp-front, back: lamp-back, fields: [name]"
    sets = f"sets:\n  lamps: {{{looks}, cards: {json.dumps(cards)}}}\n"
    return river("theme: lamps.yaml\n", sets)


def lamps(picture):
    x, step = picture.width // 2, picture.height / 8
    grey = picture.convert("L")
    return sum((grey.getpixel((x, int((bit + 0.5) * step))) < 90) << bit for bit in range(8))


def exported(run, *arguments):
    result = run("export", *arguments)
    assert result.code == 0, result.out + result.err
    return result


def opened(folder, name):
    with Image.open(next(Path("build").glob(f"*/{folder}")) / name) as picture:
        return picture.copy()


def manifest(folder):
    text = next(Path("build").glob(f"*/{folder}/quantities.csv")).read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))


def press_files():
    return {file.stem.partition("-")[2]: Pdf(file) for file in Path("build").rglob("*.pdf")}


def table():
    (path,) = Path("build").glob("*/tts/[!.]*.json")
    return json.loads(path.read_bytes())["ObjectStates"]


def fetched(url):
    return opened("tts", url.rpartition("/")[2])


def is_back_colour(picture, within=4):
    ranges = zip(picture.convert("RGB").getextrema(), BACK_COLOUR, strict=True)
    return all(abs(level - wanted) <= within for levels, wanted in ranges for level in levels)


def test_images_have_every_set_and_each_different_back_once(run):
    assert "15 images for 6 cards and 21 tokens" in exported(run, river(), "--to", "png").out
    rows = {row["id"]: row for row in manifest("png")}
    assert [(row["part"], row["quantity"]) for row in rows.values()] == [
        *[("creatures", "1"), ("creatures", "2"), *[("quiz", "1")] * 3],
        *[("tiles", "3"), ("tiles", "2"), ("coins", "12"), ("coins", "4")],
    ]
    assert rows["otter"]["back"] == rows["heron"]["back"] == "creatures-back.png"
    assert rows["one"]["back"] == rows["one"]["file"] == "coins-river-one.png"
    deck = deckkit.load("river.yaml")
    for card_id, row in rows.items():
        for side, column in (("front", "file"), ("back", "back")):
            alone, file = deckkit.card_image(deck, card_id, side), opened("png", row[column])
            assert (alone.mode, alone.size) == (file.mode, file.size)
            assert max(most for _, most in ImageChops.difference(alone, file).getextrema()) < 16
    answers = {opened("png", rows[card]["back"]).tobytes() for card in ("rodent", "holt", "elver")}
    assert len(answers) == 3


@pytest.mark.parametrize(
    ("name", "share"), [("coins-river-one", math.pi / 4), ("tiles-river-bank-back", 0.747)]
)
def test_a_shaped_piece_is_clear_outside_its_shape(run, name, share):
    exported(run, river(), "--to", "png", "--only", "coins,tiles")
    picture = opened("png", f"{name}.png")
    assert picture.getpixel((0, 0))[3] == 0 and "srgb" in picture.info
    assert round(picture.info["dpi"][0]) == 300
    assert ImageStat.Stat(picture).mean[3] / 255 == pytest.approx(share, abs=0.005)


@pytest.mark.parametrize("target", ["png", "gamecrafter", "mpc"])
def test_the_manifest_pairs_each_front_with_its_back(run, monkeypatch, target):
    monkeypatch.setattr(page_images, "_MOST_PAGES", 4)
    exported(run, lamp_deck(3, copies=2), *(["--to"] if target == "png" else ["--vendor"]), target)
    rows = manifest(target)
    assert sum(int(row["quantity"]) for row in rows) == 6
    for row in rows:
        number = int(row["id"][1:])
        assert [lamps(opened(target, row[side])) for side in ("file", "back")] == [
            number,
            number + 100,
        ]
    names = {
        "png": ("lamps-river-c1.png", "lamps-river-c1-back.png"),
        "gamecrafter": ("lamps-river-c1[face,2].png", "lamps-river-c1[back].png"),
        "mpc": ("001-lamps-river-c1.png", "back-001-lamps-river-c1.png"),
    }
    assert (rows[0]["file"], rows[0]["back"]) == names[target]


def test_a_back_does_not_take_another_cards_name(run):
    cards = "[{id: a, q: A, r: B}, {id: a-back, q: C, r: D}, {id: z, q: E, r: B}]"
    exported(run, river(sets=f"fields: {{q: text, r: {{side: back}}}}\ncards: {cards}"), "--to=png")
    first, second, third = manifest("png")
    assert len({first["file"], first["back"], second["file"], second["back"]}) == 4
    assert third["back"] == first["back"] and len(list(Path("build").rglob("*.png"))) == 5


def test_a_shop_gets_a_product_for_each_set(run):
    said = exported(run, river(sets=SHOP_SETS), "--vendor", "gamecrafter").err
    pixels = {"creatures": (825, 1125), "quiz": (600, 825), "tiles": (675, 600)}
    for row in manifest("gamecrafter"):
        for side in ("file", "back"):
            picture = opened("gamecrafter", row[side])
            assert (picture.mode, picture.size) == ("RGB", pixels.get(row["part"], (300, 300)))
        if row["part"] != "creatures":
            assert row["back"] == row["file"].partition("[")[0] + "[back].png"
    assert "quiz: 3 cards with a back for each, at the mini size" in said
    assert "coins: 16 tokens with both sides alike, at the medium circle chit size" in said


def test_a_hexagon_on_its_corner_is_turned_to_the_shops(run):
    write(
        "format: 1\nfaces:\n  plain: {size: 25x25, boxes: [{shape: piece, fill: '#000'}]}\n",
        "a.yaml",
    )
    tiles = "sets:\n  tiles: {size: SIZE, shape: hexagon, front: plain, fields: [a], cards: [a: A]}"
    for size in ("27.5x31.75mm", "31.75x27.5mm", "31.75mm"):
        exported(run, river("theme: a.yaml\n", tiles.replace("SIZE", size)), "--vendor=gamecrafter")
        picture = opened("gamecrafter", manifest("gamecrafter")[0]["file"])
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert (right - left, bottom - top) == pytest.approx((375, 324), abs=3)


def test_a_set_that_the_shop_does_not_make_is_an_error_with_cures(run, folder):
    result = run("export", river(), "--vendor", "gamecrafter")
    assert result.code == 1 and not (folder / "build").exists()
    assert "river.yaml:13:" in result.err and "nearest is mini, 44.4 × 63.5 mm" in result.err
    assert "write size: 50.8x44.4mm; to leave it out, add --only creatures,coins" in result.err
    exported(run, river(), "--vendor", "gamecrafter", "--only", "creatures,coins")
    assert {row["part"] for row in manifest("gamecrafter")} == {"creatures", "coins"}
    assert (
        "knows no round piece from MakePlayingCards"
        in run("export", river(), "--vendor", "mpc").err
    )
    mended = SETS.replace("44x68mm", "44.4x63.5mm").replace("46x40mm", "50.8x44.4mm")
    exported(run, river(sets=mended), "--vendor", "gamecrafter")


def test_a_vendor_file_from_before_tokens_makes_coins_as_its_disc(run):
    vendor = Path(__file__).parent.parent / "stored" / "vendor.yaml"
    exported(run, traits(1, AIDS), "--vendor", vendor)
    sizes = {row["part"]: opened("vendor", row["file"]).size for row in manifest("vendor")}
    assert sizes == {
        "cards": (825, 1125),
        "aids": (900, 1500),
        "stars": (375, 375),
        "tokens": (375, 375),
    }


@pytest.mark.parametrize(
    "token", ["{size: 19x20mm, shape: round}", "{size: 19mm}", "{size: 9x9mm, shape: oval}"]
)
def test_a_slip_in_a_vendors_tokens_has_its_line(run, token):
    start = "format: 1\nname: Shop\ntakes: png\nsafe: 1mm\ncards: {a: {size: 63x88mm}}\n"
    result = run("export", river(), "--vendor", write(f"{start}tokens:\n  b: {token}", "shop.yaml"))
    assert result.code and "shop.yaml:7" in result.err


def test_press_files_pair_fronts_and_backs_at_each_size(run):
    report = exported(run, river(), "--to", "press").out
    files = press_files()
    sizes = {"creatures": (63, 88), "quiz": (44, 68), "tiles": (46, 40), "coins": (19, 19)}
    assert {name: len(pdf.pages) for name, pdf in files.items()} == {
        **{"creatures": 3, "creatures-back": 1, "quiz": 3, "quiz-backs": 3},
        **{"tiles": 5, "tiles-backs": 5, "coins": 16, "coins-backs": 16, "box": 1},
    }
    for name, pdf in files.items():
        assert f"river-{name}.pdf: passed" in report
        if size := sizes.get(name.partition("-")[0]):
            for page in pdf.reader.pages:
                for box, more in ((page.trimbox, 0), (page.bleedbox, 6)):
                    found = (box.width / MM - more, box.height / MM - more)
                    assert found == pytest.approx(size, abs=0.01)
    pairs = zip(files["tiles"].pages, files["tiles-backs"].pages, strict=True)
    assert [("Reeds" in a.text, "Marsh" in b.text, "Pool" in b.text) for a, b in pairs] == [
        *[(True, True, False)] * 3,
        *[(False, False, True)] * 2,
    ]


def test_one_file_for_a_shop_has_each_back_before_its_own_front(run):
    exported(run, lamp_deck(2, copies=2), "--vendor", "drivethrucards", "--only", "lamps")
    pages = press_files()["lamps"].pages
    assert [lamps(page.picture(30)) for page in pages] == [101, 1, 101, 1, 102, 2, 102, 2]


def plates(pdf):
    tool("gs", "-q", "-sDEVICE=tiffsep", "-r254", "-dLastPage=1", "-o", "plate.tif", pdf.path)
    found = {}
    for path in Path().glob("plate(*"):
        with Image.open(path) as plate:
            found[path.stem[6:-1]] = ImageChops.invert(plate)
        path.unlink()
    return found


@pytest.mark.parametrize(
    ("name", "bounds"), [("coins", (30, 30, 220, 220)), ("tiles", (30, 31, 490, 429))]
)
def test_a_shaped_piece_has_a_die_line_that_knocks_nothing_out(run, name, bounds):
    ground = "{bleed: true, fill: '#d02020'}"
    write(f"format: 1\nfaces:\n  token: {{size: 25x25, boxes: [{ground}]}}", "a.yaml")
    exported(run, river("theme: a.yaml\n"), "--to", "press", "--only", name)
    inks = plates(press_files()[name])
    assert inks["die-cut"].getbbox() == pytest.approx(bounds, abs=2)
    assert not inks["die-cut"].crop((25, 25, 50, 50)).getbbox()
    assert inks["Magenta"].getextrema()[0] > 100
    (backs,) = (pdf for part, pdf in press_files().items() if part != name)
    assert "die-cut" not in plates(backs)


@pytest.mark.parametrize("options", ["--to press", "--vendor gamecrafter"])
def test_preflight_measures_a_back_from_its_round_edge(run, monkeypatch, options):
    monkeypatch.setattr(page_images, "_MOST_PAGES", 1)
    corner = "{left: 3.6, top: 3.6, width: 5, height: 4, text: '{b}', size: 8}"
    write(f"format: 1\nfaces:\n  edge: {{size: 25.4x25.4, boxes: [{corner}]}}", "a.yaml")
    looks = "shape: round, back: edge, fields: {a: number, b: {side: back}}"
    path = river("theme: a.yaml\n", f"sets:\n  coins: {{{looks}, cards: [{{a: 1, b: X}}]}}")
    result = run("export", path, *options.split())
    (failed,) = Path("build").rglob("*.failed")
    assert result.code == 1 and "FAIL safe zone" in result.out and "back" in failed.name


def test_a_soft_back_stops_a_press_export_and_names_its_set(run):
    path = river()
    Image.new("RGB", (315, 440)).save("back.jpg")
    result = run("export", path, "--to", "press")
    assert result.code == 1 and "on the back of the creatures" in result.err


def test_sets_whose_files_would_have_one_name_are_refused(run):
    result = run("export", river(sets=SETS.replace("coins:", "quiz-backs:")), "--to", "press")
    assert result.code == 1 and "give it another name" in result.err


@pytest.mark.parametrize(
    "options",
    [
        "--to png",
        "--vendor gamecrafter",
        "--vendor mpc",
        "--to tts",
        "--to press",
        "--to press --bleed 5",
        "--vendor drivethrucards",
    ],
)
def test_a_picture_back_fills_the_bleed(run, options):
    exported(run, river(), "--only", "creatures", *options.split())
    if files := press_files():
        pdf = files.get("creatures-back", files["creatures"])
        page = pdf.pages[0].picture(100)
        # The last row and column are only partly on the page. Inks come back only roughly.
        page = page.crop((0, 0, page.width - 1, page.height - 1))
        assert is_back_colour(page, 40) and max(ImageStat.Stat(page).stddev) < 1
    else:
        (path,) = Path("build").rglob("*creatures-back*.png")
        assert is_back_colour(opened(path.parent.name, path.name))


def test_a_picture_back_fills_the_bleed_of_a_chit(run):
    sets = SETS.replace("shape: round", "shape: round\n    back: back.jpg")
    exported(run, river(sets=sets), "--only", "coins", "--vendor", "gamecrafter")
    assert is_back_colour(opened("gamecrafter", "coins-river-one[back].png"))


@pytest.mark.parametrize("count", [2, 71])
def test_a_back_sheet_has_each_back_in_the_cell_of_its_face(run, count):
    exported(run, lamp_deck(count), "--to", "tts")
    (pile,) = table()
    sheets = {
        number: [fetched(sheet[side]) for side in ("FaceURL", "BackURL")]
        for number, sheet in pile["CustomDeck"].items()
    }
    assert len(pile["ContainedObjects"]) == count
    for card in pile["ContainedObjects"]:
        number, cell = divmod(card["CardID"], 100)
        sheet, (faces, backs) = card["CustomDeck"][str(number)], sheets[str(number)]
        assert sheet["UniqueBack"] and faces.size == backs.size
        width, height = faces.width // sheet["NumWidth"], faces.height // sheet["NumHeight"]
        row, column = divmod(cell, sheet["NumWidth"])
        box = (column * width, row * height, (column + 1) * width, (row + 1) * height)
        own = int(card["Nickname"])
        assert (lamps(faces.crop(box)), lamps(backs.crop(box))) == (own, own + 100)


def test_each_set_is_on_the_table_and_no_tooltip_has_an_answer(run):
    exported(run, river(), "--to", "tts")
    creatures, quiz, *bags = things = table()
    assert [thing["Name"] for thing in things] == ["DeckCustom"] * 2 + ["Bag"] * 4
    assert (creatures["DeckIDs"], quiz["DeckIDs"]) == ([100, 101, 101], [200, 201, 202])
    assert not creatures["CustomDeck"]["1"]["UniqueBack"]
    assert quiz["Transform"]["scaleZ"] == pytest.approx(68 / 88, abs=0.001)
    assert (creatures["Transform"]["rotZ"], quiz["Transform"]["rotZ"]) == (180, 0)
    assert "Capybara" not in json.dumps(things) and "Marsh" not in json.dumps(things)
    assert [len(bag["ContainedObjects"]) for bag in bags] == [3, 2, 12, 4]
    hexagon, coin = (bags[index]["ContainedObjects"][0] for index in (0, 2))
    for tile, kind, width, sides in ((hexagon, 1, 46, 2), (coin, 2, 19, 1)):
        picture = tile["CustomImage"]
        urls = {picture["ImageURL"], picture["ImageSecondaryURL"]}
        assert picture["CustomTile"]["Type"] == kind and len(urls) == sides
        assert {fetched(url).size for url in urls} == {(round(width / 25.4 * 300),) * 2}
        assert tile["Transform"]["scaleX"] == pytest.approx(width / 50.8, abs=0.001)
    guids = [each["GUID"] for thing in things for each in (thing, *thing["ContainedObjects"])]
    assert len(set(guids)) == len(guids)


@given(st.lists(st.tuples(st.integers(10, 500), st.integers(10, 500)), min_size=2, max_size=30))
def test_sets_never_overlap_on_the_table(sizes):
    rows = TableRows()
    places = [rows.place({"Transform": {}}, mm(*size))["Transform"] for size in sizes]
    for (a, one), (b, other) in combinations(zip(places, sizes, strict=True), 2):
        assert any(
            abs(a[key] - b[key]) * 25.4 > (one[axis] + other[axis]) / 2
            for axis, key in enumerate(("posX", "posZ"))
        )


def test_many_kinds_of_square_token_share_a_bag(run):
    cards = json.dumps([{"value": n} for n in range(11)])
    sets = f"sets:\n  chits: {{size: 30x20mm, fields: [value], cards: {cards}}}"
    exported(run, river(sets=sets), "--to", "tts")
    (bag,) = table()
    pictures = [tile["CustomImage"] for tile in bag["ContainedObjects"]]
    assert len({picture["ImageURL"] for picture in pictures}) == 11
    assert pictures[0]["CustomTile"]["Type"] == 0
    assert fetched(pictures[0]["ImageURL"]).size == (354, 236)


def test_an_expansion_adds_to_its_bases_sets(run):
    river()
    more = """\
sets:
  creatures: {cards: [{id: vole, name: Vole, cost: 1, rule: Hide}]}
  quiz: {cards: [{id: swan, question: "A young swan?", answer: Cygnet}]}
"""
    write(f"format: 1\ngame: custom\nid: more\ntitle: More\nextends: river.yaml\n{more}", "m.yaml")
    both = ("river.yaml", "--with", "m.yaml", "--only", "creatures,quiz")
    exported(run, *both, "--to", "png")
    backs = {row["id"]: row["back"] for row in manifest("png")}
    assert (backs["vole"], backs["swan"]) == ("creatures-back.png", "quiz-more-swan-back.png")
    exported(run, *both, "--to", "press")
    assert "Cygnet" in press_files()["quiz-backs"].pages[3].text
    exported(run, *both, "--to", "tts")
    assert [len(pile["DeckIDs"]) for pile in table()] == [4, 4]


def test_two_expansions_sets_of_one_name_must_be_alike(run):
    traits(1)
    for name, size in (("a", "mini"), ("b", "tarot")):
        sets = f"sets: {{aids: {{size: {size}, fields: [text], cards: [text: {name}]}}}}"
        start = f"format: 1\ngame: traits\nid: {name}\ntitle: {name}\nextends: deck.yaml\n"
        write(start + sets, f"{name}.yaml")
    result = run("export", "deck.yaml", "--with", "a.yaml", "--with", "b.yaml", "--to", "png")
    assert result.code == 1 and "a and b differ in the size of their set aids" in result.err


def test_a_topic_deck_keeps_its_own_parts_beside_its_sets(run):
    exported(run, topics(2, AIDS), "--to", "press")
    assert set(press_files()) == {
        *("cards", "back", "aids", "aids-back", "stars", "stars-back"),
        *("rules", "box", "tokens", "die", "pads"),
    }
    exported(run, "--to", "tts")
    names = [thing["Name"] for thing in table()]
    kinds = ("DeckCustom", "Bag", "Custom_Dice", "Custom_PDF")
    assert [names.count(kind) for kind in kinds] == [2, 2, 1, 1]


def test_only_chooses_parts_and_leaves_the_rules_and_box_as_they_are(run):
    exported(run, topics(2, AIDS), "--to", "press")
    whole = {name: Path(pdf.path).read_bytes() for name, pdf in press_files().items()}
    for only in ("rules", "box"):
        exported(run, "--to", "press", "--only", only)
        found = {name: Path(pdf.path).read_bytes() for name, pdf in press_files().items()}
        assert found == {only: whole[only]}
    exported(run, "--to", "tts", "--only", "die")
    assert [thing["Name"] for thing in table()] == ["Custom_Dice"]
    exported(run, "--vendor", "gamecrafter", "--only", "chips")
    assert [row["part"] for row in manifest("gamecrafter")] == ["chips"]


def test_cards_are_chosen_from_any_set(run):
    exported(run, river(), "--vendor", "gamecrafter", "--card", "five,otter")
    assert [row["id"] for row in manifest("gamecrafter")] == ["otter", "five"]
    exported(run, river(), "--to", "png", "--only", "Quiz", "--sample", 2)
    assert [row["part"] for row in manifest("png")] == ["quiz"] * 2


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ("--to png --only coin", 1, "did you mean coins?"),
        ("--to png --only box", 1, "give --only creatures, quiz, tiles or coins"),
        ("--to json --only quiz", 2, "it is for --to png, press, tts or"),
    ],
)
def test_only_refuses_what_the_export_lacks(run, options, code, said):
    result = run("export", river(), *options.split())
    assert result.code == code and said in result.err


def picture_backs(count, mode, kind):
    random = Random(count)
    for n in range(count):
        noise = random.randbytes(len(mode) * 400 * 400)
        Image.frombytes(mode, (400, 400), noise).save(f"{n}.{kind}")
    cards = json.dumps([{"name": f"N{n}", "photo": f"{n}.{kind}"} for n in range(count)])
    fields = "{name: text, photo: {type: image, side: back}}"
    return river(sets=f"sets:\n  snaps: {{size: mini, fields: {fields}, cards: {cards}}}")


# A press's table for RGB pictures is very slow to make while memory is traced.
@pytest.mark.parametrize(
    ("options", "mode", "kind"),
    [({"vendor": "mpc"}, "RGB", "png"), ({"to": "press"}, "CMYK", "jpg")],
    ids=["images", "press"],
)
def test_only_a_few_backs_pictures_are_held_at_a_time(monkeypatch, options, mode, kind):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(page_images, "_MOST_PICTURE_PIXELS", 500_000)

    def peak(count):
        path = picture_backs(count, mode, kind)
        tracemalloc.start()
        try:
            deckkit.export_deck(path, only="snaps", **options)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    few, many = peak(9), peak(17)
    # Half of what the eight more would take, since Python's own tables may grow by a megabyte.
    assert many - few < 8 * 3 * 400 * 400 / 2
