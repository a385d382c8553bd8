"""Images for print shops, and Tabletop Simulator."""

import csv
import json
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from support.decks import deck, topics, traits, write

import deckkit

DARK = (30, 34, 48)


def images(folder):
    return {path.name: Image.open(path).copy() for path in sorted(Path(folder).glob("*.png"))}


def quantities(folder):
    return list(csv.reader(Path(folder, "quantities.csv").read_text("utf-8").splitlines()))[1:]


def test_plain_images_are_exact_in_srgb_and_listed(run):
    cards = [
        {"red": "A", "id": "a/b", "copies": 3},
        {"blue": "B", "id": "A?B"},
        {"red": "C", "id": "=1"},
    ]
    assert run("export", deck(cards, header="size: poker"), "--to", "png").code == 0
    made = images("build/test/png")
    assert len(made) == 4 and {picture.size for picture in made.values()} == {(750, 1050)}
    back = made["back.png"]
    assert (
        "srgb" in back.info and round(back.info["dpi"][0]) == 300 and back.getpixel((0, 0)) == DARK
    )
    rows = quantities("build/test/png")
    assert [row[2:4] for row in rows] == [["a/b", "3"], ["A?B", "1"], ["'=1", "1"]]
    assert [made[row[0]].getpixel((375, 70)) for row in rows[:2]] == [(209, 67, 31), (31, 85, 189)]
    run("export", "--to", "png", "--dpi", "100")
    assert images("build/test/png")["back.png"].size == (250, 350)


@pytest.mark.parametrize(
    ("vendor", "size", "pixels"),
    [
        ("gamecrafter", "standard", (825, 1125)),
        ("gamecrafter", "mini", (600, 825)),
        ("gamecrafter", "business", (675, 1125)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "standard", (816, 1110)),
        ("mpc", "tarot", (897, 1497)),
    ],
)
def test_a_vendor_gets_its_size_with_real_bleed_and_text_in_the_safe_zone(
    run, vendor, size, pixels
):
    result = run("export", topics(1, f"size: {size}"), "--to", "png", "--vendor", vendor)
    assert result.code == 0 and "laid out at" in result.err and "ok   safe zone" in result.out
    made = images(f"build/test/{vendor}")
    front, back = (next(made[n] for n in made if word in n) for word in ("C000", "back"))
    assert front.size == back.size == pixels
    assert {back.getpixel(corner) for corner in ((0, 0), (-1, -1))} == {DARK}
    left, top, right, bottom = ImageChops.invert(front).getbbox()
    assert min(left, top, pixels[0] - right, pixels[1] - bottom) >= 71


def test_each_vendor_has_its_naming_and_only_known_pieces(run):
    deck([{"red": "A", "id": "X", "copies": 2}])
    assert "left out" in run("export", "--vendor", "mpc").err
    assert list(images("build/test/mpc")) == ["001-test-X.png", "002-test-X.png", "back.png"]
    run("export", "--vendor", "gamecrafter")
    assert {name: picture.width for name, picture in images("build/test/gamecrafter").items()} == {
        "back[back].png": 825,
        "test-X[face,2].png": 825,
        "tokens[back].png": 375,
        "tokens[face,18].png": 375,
    }


def test_a_size_that_the_vendor_does_not_cut_is_refused_naming_the_nearest(run, folder):
    result = run("export", traits(1, "size: euro"), "--vendor", "mpc")
    assert (
        result.code == 1 and "nearest is bridge" in result.err and not (folder / "build").exists()
    )
    assert run("export", "--vendor", "mpc", "--size", "57.1x88.9").code == 0


@pytest.mark.parametrize(
    "options",
    [
        "--to tts --vendor mpc",
        "--vendor mpx",
        "--to json --dpi 99",
        "--vendor mpc --dpi 99",
        "--to png --dpi 0",
        "--to tts --base-url here",
    ],
)
def test_options_that_do_not_go_together_are_wrong_usage(run, options):
    assert run("export", traits(), *options.split()).code == 2


def test_an_image_that_fails_does_not_look_ready(run):
    write(
        'format: 1\nfaces:\n  trait-card: {size: 63x88, boxes: [{text: "{trait}", align: left}]}\n',
        "a.yaml",
    )
    run("export", traits(1), "--vendor", "mpc")
    result = run("export", traits(1, "theme: a.yaml"), "--vendor", "mpc")
    assert result.code == 1 and "FAIL safe zone" in result.out and "Trait 000" in result.out
    assert list(images("build/test/mpc")) == ["back.png"]


def test_a_second_export_leaves_nothing_stale_and_touches_nothing_of_yours(run):
    run("export", traits(20), "--to", "png", "--dpi", 40)
    mine, edited = (
        write("mine", "build/test/png/mine.png"),
        write("ed", "build/test/png/test-C019.png"),
    )
    assert run("export", traits(2), "--to", "png", "--dpi", 40).code == 0
    left = sorted(path.name for path in mine.parent.glob("*.png"))
    assert left == ["back.png", "mine.png", "test-C000.png", "test-C001.png", "test-C019.png"]
    result = run("export", traits(20), "--to", "png", "--dpi", 40)
    assert (
        result.code == 1
        and edited.read_text() == "ed"
        and len(list(mine.parent.glob("*.png"))) == 5
    )
    assert not list(mine.parent.glob("*.tmp"))


def saved(run, *options):
    result = run("export", *options, "--to", "tts")
    assert result.code == 0, result.err
    (path,) = Path("build").glob("*/tts/[!.]*.json")
    assert Image.open(path.with_suffix(".png")).copy().size == (256, 256)
    things = {}
    for thing in json.loads(path.read_bytes())["ObjectStates"]:
        things.setdefault(thing["Name"], []).append(thing)
    return things, result.err


def fetched(url):
    return Image.open(next(Path("build").glob("*/tts")) / url.rpartition("/")[2]).copy()


@pytest.mark.parametrize("count", [1, 69, 70, 140])
def test_each_card_id_leads_to_the_cell_with_its_face(run, count):
    """Each card's face is a row of lamps that spell its number."""
    lamps = "".join(
        f'      - {{when: tags = b{n}, top: {11 * n}, height: 11, fill: "#000"}}\n'
        for n in range(8)
    )
    write(f"format: 1\nfaces:\n  trait-card:\n    size: 63x88\n    boxes:\n{lamps}", "lamps.yaml")
    cards = [
        {"red": str(n), "tags": [f"b{bit}" for bit in range(8) if n >> bit & 1]}
        for n in range(1, count + 1)
    ]
    things, _ = saved(run, deck(cards, header="theme: lamps.yaml"))
    (pile,) = things["CardCustom" if count == 1 else "DeckCustom"]
    inside = pile.get("ContainedObjects", [pile])
    assert len(inside) == count and pile.get("DeckIDs", [100]) == [
        card["CardID"] for card in inside
    ]
    sheets = {number: fetched(sheet["FaceURL"]) for number, sheet in pile["CustomDeck"].items()}
    for card in inside:
        number, cell = divmod(card["CardID"], 100)
        sheet, picture = card["CustomDeck"][str(number)], sheets[str(number)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        width, height = picture.width / columns, picture.height / rows
        assert width % 1 == height % 1 == 0 and max(picture.size) <= 4096 and sheet["BackIsHidden"]
        assert count == 1 or (2 <= columns <= 10 and 2 <= rows <= 7 and cell < columns * rows - 1)
        x, y = (cell % columns + 0.5) * width, cell // columns * height
        lit = [picture.getpixel((x, y + (bit + 0.5) * height / 8)) == (0, 0, 0) for bit in range(8)]
        assert sum(on << bit for bit, on in enumerate(lit)) == int(card["Nickname"])
        assert count == 1 or picture.getpixel((-3, -3)) == DARK


def test_the_whole_topic_game_is_on_the_table(run):
    things, said = saved(run, topics(2))
    assert "other players will not see" in said
    assert {name: len(own) for name, own in things.items()} == {
        "DeckCustom": 1,
        "Custom_Tile": 8,
        "Bag": 1,
        "Custom_Dice": 1,
        "Custom_PDF": 1,
    }
    chip = things["Custom_Tile"][0]["CustomImage"]
    assert [
        fetched(chip[side]).getpixel((225, 8)) for side in ("ImageURL", "ImageSecondaryURL")
    ] == [(0, 116, 92), (209, 67, 31)]
    assert len(things["Bag"][0]["ContainedObjects"]) == 40
    (die,) = things["Custom_Dice"]
    picture = fetched(die["CustomImage"]["ImageURL"])
    assert [face["Value"] for face in die["RotationValues"]][:2] == ["Red", "Blue"]
    assert [picture.getpixel((20, y)) for y in (20, 700, 1400)] == [
        (255, 255, 255),
        (31, 85, 189),
        (209, 67, 31),
    ]
    rules = things["Custom_PDF"][0]["CustomPDF"]["PDFUrl"]
    assert (
        rules.startswith("file:///") and Path("build/test/tts", rules.rpartition("/")[2]).is_file()
    )


def test_expansions_copies_and_hosted_pictures(run):
    traits(2)
    deck(
        [{"red": "[b]Bold", "copies": 2}], header="extends: deck.yaml", name="more.yaml", id="more"
    )
    things, said = saved(
        run, "deck.yaml", "--with", "more.yaml", "--base-url", "https://example.com/g/"
    )
    (pile,) = things["DeckCustom"]
    assert pile["DeckIDs"] == [100, 101, 102, 102] and "will not see" not in said
    assert pile["CustomDeck"]["1"]["FaceURL"].startswith("https://example.com/g/test-more-cards-1-")
    assert "[b]" not in pile["ContainedObjects"][2]["Nickname"]


@pytest.mark.parametrize("kind", ["png", "press", "tts"])
def test_a_custom_deck_exports_too(run, kind):
    run("new", "--game", "custom")
    assert "3 cards" in run("export", "--to", kind).out


def test_an_image_over_the_pixel_limit_is_the_same_error_from_either_door():
    path, said = traits(header="size: 280x280mm"), "at 1200 dpi a card is over the limit of 100"
    with pytest.raises(ValueError, match=said):
        deckkit.export_deck(path, to="png", dpi=1200)
    with pytest.raises(ValueError, match=said):
        deckkit.card_image(path, "C000", dpi=1200)
