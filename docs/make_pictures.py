"""Redraws the pictures in the docs from real output. Run it with `make pictures`."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

PICTURES = Path(__file__).parent / "pictures"
ROOT = Path(__file__).parent.parent
PER_MM = 8
TABLE = "#e3e5ec"


def printed(*arguments, command="print"):
    with tempfile.TemporaryDirectory() as folder:
        line = [sys.executable, "-m", "deckkit", command, *arguments, "--out", folder]
        subprocess.run(line, check=True, capture_output=True)
        (path,) = Path(folder).rglob("*.pdf")
        return pypdfium2.PdfDocument(path.read_bytes())


def page(pdf, index):
    return pdf[index].render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGBA")


def cut(sheet, x, y, width, height, radius):
    piece = sheet.crop([round(n * PER_MM) for n in (x, y, x + width, y + height)])
    mask = Image.new("L", piece.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *piece.size), radius * PER_MM, fill=255)
    piece.putalpha(mask)
    return piece


def card(pdf, number):
    """A standard card, cut from a sheet of A4."""
    row, column = divmod(number % 9, 3)
    return cut(page(pdf, number // 9), 10.5 + 63 * column, 16.5 + 88 * row, 63, 88, 3)


def lay(table, piece, x, y, angle=0):
    padded = Image.new("RGBA", (piece.width + 80, piece.height + 80))
    padded.paste(piece, (40, 40))
    padded = padded.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    shadow = Image.new("RGBA", padded.size, "#1e2230")
    shadow.putalpha(
        padded.getchannel("A").filter(ImageFilter.GaussianBlur(9)).point(lambda a: a // 3)
    )
    left, top = round(x * PER_MM - padded.width / 2), round(y * PER_MM - padded.height / 2)
    table.paste(shadow, (left, top + 6), shadow)
    table.paste(padded, (left, top), padded)


def save(picture, name, width):
    picture.thumbnail((width, 10 * width), Image.Resampling.LANCZOS)
    PICTURES.mkdir(exist_ok=True)
    picture.save(PICTURES / f"{name}.png", optimize=True)


def kit():
    topics, traits = (printed(name, "--only", "cards") for name in ("kitchen-table", "who-fits"))
    table = Image.new("RGB", (400 * PER_MM, 142 * PER_MM), TABLE)
    rules = page(printed("kitchen-table", "--only", "rules"), 0)
    lay(table, rules.resize((rules.width * 3 // 5, rules.height * 3 // 5)), 200, 98)
    for piece, x, y, angle in (
        (card(topics, 5), 39, 56, 7),
        (card(topics, 0), 103, 54, -3),
        (card(traits, 0), 292, 54, 6),
        (card(traits, 121), 357, 54, -8),
        (card(traits, 41), 326, 122, -1),
    ):
        lay(table, piece, x, y, angle)
    chips = page(printed("kitchen-table", "--only", "chips"), 0)
    lay(table, cut(chips, 25.8, 64.3, 38.1, 38.1, 19), 48, 116, 10)
    lay(table, cut(chips, 25.8, 154.5, 38.1, 38.1, 19), 94, 117, 172)
    save(table, "kit", 1400)


def sheets(name, *pages):
    """Whole pages, side by side."""
    table = Image.new("RGB", (224 * PER_MM * len(pages), 313 * PER_MM), TABLE)
    for index, picture in enumerate(pages):
        lay(table, picture, 112 + 224 * index, 156)
    save(table, name, 330 * len(pages))


def printing():
    def cards(*options, deck="who-fits"):
        return printed(deck, "--only", "cards", "--sample", "8", *options)

    duplex, folded = cards("--layout", "duplex"), cards("--layout", "fold")
    sheets("layouts", page(duplex, 0), page(duplex, 1), page(folded, 0))
    thrifty = cards("--low-ink", "--blanks", deck="kitchen-table")
    spaced, box = (
        cards("--bleed", "2", "--marks", "crosses"),
        printed("on-holiday", "--only", "box"),
    )
    sheets("options", page(thrifty, 0), page(spaced, 0), page(box, 0))
    front, back = (page(printed(command="calibrate"), side) for side in (0, 1))
    through = Image.blend(ImageOps.mirror(front), Image.new("RGBA", front.size, "white"), 0.6)
    drifted = ImageChops.offset(back, -2 * PER_MM, PER_MM)
    middle = (40, 88, 125, 110)
    save(cut(ImageChops.multiply(drifted, through), *middle, 0), "calibration", 560)


def gallery():
    """Each bundled theme, by way of a deck that is the starter's first cards in that theme."""
    for theme in sorted(path.stem for path in (ROOT / "templates" / "themes").glob("*.yaml")):
        table = Image.new("RGB", (290 * PER_MM, 102 * PER_MM), TABLE)
        with tempfile.TemporaryDirectory() as folder:
            kits = []
            for name in ("kitchen-table", "who-fits"):
                text = (ROOT / "decks" / f"{name}.yaml").read_text("utf-8")
                (path := Path(folder, f"{name}.yaml")).write_text(
                    f"theme: {theme}\n{text}", "utf-8"
                )
                kits.append(printed(str(path), "--only", "cards", "--layout", "duplex"))
        pieces = (card(kits[0], 0), card(kits[1], 0), card(kits[1], 9 * 26 + 4), card(kits[0], 9))
        for index, piece in enumerate(pieces):
            lay(table, piece, 40 + 70 * index, 50)
        save(table, f"theme-{theme}", 1000)


if __name__ == "__main__":
    gallery()
    kit()
    printing()
