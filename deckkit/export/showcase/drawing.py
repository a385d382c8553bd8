"""Things to pixels: each cut to its shape, with its shadow, on a transparent ground."""

import math
from collections.abc import Generator, Sequence
from contextlib import closing

from PIL import Image, ImageChops

from deckkit.core.units import INCH, MM, Size
from deckkit.export.page_images import page_runs
from deckkit.export.showcase import blocks
from deckkit.export.showcase.shadows import shadow_of
from deckkit.export.showcase.things import FlatPiece, Group, StandingBlock, bounds_of, moved_to
from deckkit.frames import Box, Frame, Page, Placed, Shape, inks
from deckkit.pdf.raster import Pixels, Rasteriser

# A deck's pictures are stored at no more than this.
_MOST_DPI = 600
# Each is a blur, a drop and an opacity: a wide shadow, and a close one that shows a white edge.
_SHADOWS = ((1.8 * MM, 1.2 * MM, 0.26), (0.3 * MM, 0.12 * MM, 0.34))
_SHADOW_REACH = 7 * MM
# In pixels. Those on the trim itself are part paper, and would show as a pale fringe.
_CUT_INSIDE = 1.5
_SHEET = 0.5 * MM
_PAPER_EDGES = ("#efeeea", "#c4c3bf")


def picture_of(things: Group, most: Pixels) -> Image.Image:
    """An RGBA picture of the things and the whole of their shadows, as large as fits in `most`."""
    box = bounds_of(things)
    reaches = [blocks.shadow_reach(each) for each in things if isinstance(each, StandingBlock)]
    margin = max(_SHADOW_REACH, *reaches, 0.04 * max(box.width, box.height))
    whole = Size(box.width + 2 * margin, box.height + 2 * margin)
    scale = min(most[0] / whole.width, most[1] / whole.height, _MOST_DPI / INCH)
    picture = Image.new("RGBA", (round(whole.width * scale), round(whole.height * scale)))
    draw_on(picture, moved_to(things, margin, margin), scale)
    return picture


def draw_on(picture: Image.Image, things: Group, scale: float) -> None:
    """Draw on an RGBA picture, at `scale` pixels to the point."""
    wanted = [
        _flat_frames(each, scale) if isinstance(each, FlatPiece) else blocks.faces(each, scale)
        for each in things
    ]
    images = _images([each for own in wanted for each in own])
    for thing, own in zip(things, wanted, strict=True):
        drawn = [next(images) for _ in own]
        if isinstance(thing, FlatPiece):
            _draw_flat(picture, thing, drawn[0], ImageChops.invert(drawn[1].convert("L")), scale)
        else:
            blocks.draw_block(picture, thing, drawn, scale)
    images.close()


def _images(frames: Sequence[tuple[Frame, Pixels]]) -> Generator[Image.Image, None, None]:
    for run in page_runs([Page(frame) for frame, _ in frames]):
        with closing(Rasteriser(run.pdf)) as pages:
            for page, index in enumerate(run.indexes):
                yield pages.image(page, frames[index][1])


def _pixel_box(piece: FlatPiece, scale: float) -> tuple[int, int, int, int]:
    """The left, top, width and height of the pixels that a piece and its shadow may touch."""
    box = piece.bounds.inset(-_SHADOW_REACH)
    left, top = math.floor(box.x * scale), math.floor(box.y * scale)
    return left, top, math.ceil(box.right * scale) - left, math.ceil(box.bottom * scale) - top


def _flat_frames(piece: FlatPiece, scale: float) -> list[tuple[Frame, Pixels]]:
    """A piece's face, and its shape in black. The PDF turns them, so that type stays sharp."""
    left, top, width, height = _pixel_box(piece, scale)
    page = Box(left / scale, top / scale, width / scale, height / scale)
    at = piece.turned_frame.moved(-page.x, -page.y)
    cut = Shape(piece.outline(_CUT_INSIDE / scale / piece.scale), inks.BLACK)
    placed = (
        Placed(frame, at.x, at.y, piece.angle, scale=piece.scale)
        for frame in (piece.frame, Frame(piece.frame.size, [cut]))
    )
    return [(Frame(Size(page.width, page.height), [each]), (width, height)) for each in placed]


def _draw_flat(
    picture: Image.Image, piece: FlatPiece, face: Image.Image, shape: Image.Image, scale: float
) -> None:
    body = Image.new("RGBA", face.size)
    face.putalpha(shape)
    if depth := round(piece.thickness * scale):
        edge = Image.merge("RGB", [band.point(lambda v: v * 0.62) for band in face.split()[:3]])
        for drop in range(depth, 0, -1):
            if piece.is_pile:
                between = drop / scale % _SHEET < 0.4 * _SHEET
                edge = Image.new("RGB", face.size, _PAPER_EDGES[between])
            edge.putalpha(shape)
            body.alpha_composite(edge, (0, drop))
    body.alpha_composite(face)
    corner, covered = _pixel_box(piece, scale)[:2], body.getchannel("A")
    for blur, fall, opacity in _SHADOWS:
        fallen = ImageChops.offset(covered, 0, round(fall * scale))
        picture.alpha_composite(shadow_of(fallen, blur * scale, opacity), corner)
    picture.alpha_composite(body, corner)
