"""Running deckkit, laying what it prints on a table, and saving the picture."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from deckkit.core.units import MM
from deckkit.export.showcase.drawing import draw_on
from deckkit.export.showcase.shadows import shadow_of
from deckkit.export.showcase.things import FlatPiece

PICTURES = Path(__file__).parents[1] / "pictures"
PER_MM = 8
TABLE = "#e3e5ec"


def run(*arguments):
    """Run deckkit, and return its exit code, output and errors."""
    line = [sys.executable, "-m", "deckkit", *arguments]
    # tests/support/manual.py puts what is typed in place of sys.stdin.
    typed = sys.stdin.read() if "--json" in arguments else ""
    done = subprocess.run(line, input=typed, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout, done.stderr


def open_pdf(path):
    return pypdfium2.PdfDocument(Path(path).read_bytes())


def printed(*arguments, command="print"):
    with tempfile.TemporaryDirectory() as folder:
        code, _, errors = run(command, *arguments, "--out", folder)
        assert code == 0, errors
        (path,) = Path(folder).rglob("*.pdf")
        return open_pdf(path)


def page(pdf, index, per_mm=PER_MM):
    return pdf[index].render(scale=per_mm / MM).to_pil().convert("RGBA")


def piece(kit, which, side="front"):
    """One side of a piece: by its id, or by its place among all the kit's pieces."""
    every = [(each, part.shape) for part in kit.parts for each in part.pieces]
    found, shape = (
        every[which] if isinstance(which, int) else next(e for e in every if e[0].name == which)
    )
    return FlatPiece(getattr(found, side), shape)


def card(kit, words, side="front"):
    """One side of the first card that has these words as one of its texts."""
    found = next(each for each in kit.deck.all_cards if words in each.texts.values())
    return piece(kit, found.id, side)


def new_table(width, height):
    return Image.new("RGBA", (width * PER_MM, height * PER_MM), TABLE)


def lay(table, piece, x, y, angle=0):
    draw_on(table, [piece._replace(x=x * MM, y=y * MM, angle=-angle)], PER_MM / MM)


def spread(width, height, *placed):
    """A table with pieces on it. Each comes with its centre in millimetres, and its angle."""
    table = new_table(width, height)
    for each in placed:
        lay(table, *each)
    return table


def row(*cards):
    """Cards of the standard size, side by side."""
    placed = [(each, 40 + 70 * index, 50) for index, each in enumerate(cards)]
    return spread(10 + 70 * len(cards), 102, *placed)


def side_by_side(*pictures, margin=7 * PER_MM):
    """Pages or screens on a table, each with a shadow."""
    width = sum(each.width + margin for each in pictures) + margin
    table = Image.new("RGBA", (width, max(each.height for each in pictures) + 2 * margin), TABLE)
    left = margin
    for picture in pictures:
        shape = Image.new("L", table.size)
        shape.paste(255, (left, margin + 6, left + picture.width, margin + 6 + picture.height))
        table.alpha_composite(shadow_of(shape, 9, 0.33))
        table.paste(picture, (left, margin))
        left += picture.width + margin
    return table


def save(picture, name, width):
    """Save it small: as a lossy WebP, or as a PNG of 256 colours."""
    picture = picture.convert("RGB")
    picture.thumbnail((width, 10 * width), Image.Resampling.LANCZOS)
    if name.endswith(".webp"):
        picture.save(PICTURES / name, quality=88, method=6)
    else:
        palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
        # Only this second step dithers, without which a gradient shows bands.
        picture.quantize(palette=palette).save(PICTURES / name, optimize=True)
