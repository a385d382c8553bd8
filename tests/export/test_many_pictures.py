"""Decks with many pictures: each is decoded once, none is kept, and a damaged one stops all."""

import io
import tracemalloc
from pathlib import Path
from random import Random

import pypdf
import pytest
from PIL import Image, ImageFile
from support.decks import deck, errors

import deckkit
from deckkit.core import workers


def photos(count, seed, size=(640, 480), kind="jpg"):
    """Each seed gives pictures that no other test has had checked."""
    random = Random(seed)
    for n in range(count):
        noise = Image.frombytes("RGB", size, random.randbytes(3 * size[0] * size[1]))
        noise.save(f"{n}.{kind}", quality=95)
    return deck([{"id": f"C{n}", "red": f"T{n}", "art": f"{n}.{kind}"} for n in range(count)])


def cut_short(name):
    content = Path(name).read_bytes()
    Path(name).write_bytes(content[: len(content) // 2])


@pytest.mark.parametrize("kind", ["jpg", "png"])
def test_printing_decodes_each_picture_once(monkeypatch, kind):
    path, decoded, load = photos(3, 1, (1400, 300), kind), [], ImageFile.ImageFile.load

    def counting(picture):
        if picture.tile:
            decoded.append(picture.format)
        return load(picture)

    monkeypatch.setattr(ImageFile.ImageFile, "load", counting)
    deckkit.print_deck(path, only="cards")
    assert len(decoded) == 3


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("jpg", ""),
        ("png", ""),
        ("webp", ""),
        ("jpg", "--only rules"),
        ("png", "--split"),
        ("jpg", "--card C0"),
    ],
)
def test_damaged_pictures_name_their_cards_and_nothing_is_printed(run, kind, options):
    path = photos(4, 2, (320, 240), kind)
    cut_short(f"1.{kind}")
    cut_short(f"3.{kind}")
    result = run("print", path, *options.split())
    assert result.code == 1 and not Path("build").exists()
    for n in (1, 3):
        assert result.err.count(f"{n}.{kind} on card C{n} is damaged") == 1
    assert [(error.code, error.line) for error in errors(path)] == [
        ("bad-image", 7),
        ("bad-image", 9),
    ]


def test_a_damaged_picture_leaves_the_last_print_as_it_was(run):
    path = photos(2, 3)
    assert run("print", path).code == 0
    before = {file: file.read_bytes() for file in Path("build/test").iterdir()}
    cut_short("1.jpg")
    assert run("print", path).code == 1
    assert {file: file.read_bytes() for file in Path("build/test").iterdir()} == before


def test_print_reports_a_damaged_picture_along_with_other_errors(run):
    path = photos(3, 4)
    cut_short("0.jpg")
    Path("1.jpg").unlink()
    Image.new("1", (10_001, 10_000)).save("2.jpg", "PNG")
    said = run("print", path).err
    assert "0.jpg on card C0 is damaged" in said and "cannot read 1.jpg on card C1" in said
    assert "2.jpg on card C2 is over the limit" in said


def made(path, out, to):
    if to:
        return deckkit.export_deck(path, out, to=to, only="cards").files[0]
    return deckkit.print_deck(path, out, only="cards").files[0]


@pytest.mark.parametrize("to", ["", "press"])
def test_the_bytes_are_the_same_on_any_number_of_cores(monkeypatch, to):
    path, contents = photos(6, 5, (320, 300)), set()
    for count in (1, 4):
        monkeypatch.setattr(workers, "cores", lambda count=count: count)
        contents.add(made(path, str(count), to).read_bytes())
    assert len(contents) == 1


def test_printing_holds_only_a_few_pictures_at_a_time(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)
    made(photos(2, 7, kind="png"), "first", "")
    path = photos(48, 7, (500, 400), "png")
    tracemalloc.start()
    try:
        file = made(path, "second", "")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < file.stat().st_size / 2


def test_pixels_that_are_stored_without_loss_come_back_the_same():
    (file,) = deckkit.print_deck(photos(1, 6, (400, 300), "png"), only="cards").files
    (image,) = pypdf.PdfReader(io.BytesIO(file.read_bytes())).pages[0].images
    with Image.open("0.png") as given:
        assert image.image.tobytes() == given.tobytes()
