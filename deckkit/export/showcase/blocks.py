"""Drawing a box or a die in perspective, lit from the upper left."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from deckkit.core.units import MM
from deckkit.export.showcase.shadows import shadow_of
from deckkit.export.showcase.things import StandingBlock, Vector
from deckkit.frames import Frame
from deckkit.frames.regions import Point
from deckkit.pdf.raster import Pixels

# Pillow's polygons have jagged edges, so a block is drawn this many times too large.
_FINER = 3
# The pixels at a face's edge are part paper, and are left out.
_UNUSED_EDGE = 2
# The top left, top right, bottom right and bottom left of the front, the side and the top.
_CORNERS = (
    ((0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)),
    ((1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0)),
    ((0, 0, 1), (1, 0, 1), (1, 0, 0), (0, 0, 0)),
)
# For each of them: the light or shade on it, and how strong that is at its top and at its bottom.
_LIGHT = (("black", 0, 0.08), ("black", 0.2, 0.32), ("white", 0.07, 0.13))
# Each is how far it is cast and its blur, in the block's heights, and its opacity.
_SHADOWS = ((0.11, 0.034, 0.26), (0.03, 0.014, 0.34), (0, 0.004, 0.75))
# A smaller block has shadows as soft as one of this height, to match the pieces beside it.
_LEAST_HEIGHT = 50 * MM


def shadow_reach(block: StandingBlock) -> float:
    cast, blur, _ = _SHADOWS[0]
    return (cast + 3 * blur) * max(block.extent[1], _LEAST_HEIGHT)


def faces(block: StandingBlock, scale: float) -> list[tuple[Frame, Pixels]]:
    """The frames that `draw_block` needs, and the size to draw each at."""

    def pixels(length: float) -> int:
        return math.ceil(1.5 * scale * length) + 2 * _UNUSED_EDGE

    frames = (block.front, block.side, block.top)
    return [(frame, (pixels(frame.size.width), pixels(frame.size.height))) for frame in frames]


def draw_block(
    picture: Image.Image, block: StandingBlock, images: Sequence[Image.Image], scale: float
) -> None:
    _draw_shadows(picture, block, scale)
    box, fine = block.bounds, scale * _FINER
    left, top = math.floor(box.x * scale) - 1, math.floor(box.y * scale) - 1
    block = block._replace(x=block.x - left / scale, y=block.y - top / scale)
    size = (math.ceil(box.width * scale + 3) * _FINER, math.ceil(box.height * scale + 3) * _FINER)
    colours, covered = Image.new("RGB", size), Image.new("L", size)
    for image, corners, light in zip(images, _CORNERS, _LIGHT, strict=True):
        shape = Image.new("L", size)
        ImageDraw.Draw(shape).polygon([_scaled(block.point(*c), fine) for c in corners], 255)
        mapping = _picture_to_face(block, corners, image.size, fine)
        face = _lit(image, *light).transform(
            size, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BILINEAR
        )
        colours.paste(face, mask=shape)
        covered.paste(255, mask=shape)
    # Folds catch the light, which tells the faces of a dark box apart.
    pen, near = ImageDraw.Draw(colours, "RGBA"), _scaled(block.point(1, 0, 0), fine)
    for end in ((0, 0, 0), (1, 1, 0), (1, 0, 1)):
        pen.line([near, _scaled(block.point(*end), fine)], (255, 255, 255, 56), round(0.8 * fine))
    colours.putalpha(covered)
    body = colours.reduce(_FINER)
    # A faint shadow all round shows the edge of a white block on a white ground.
    outline = Image.new("L", picture.size)
    outline.paste(body.getchannel("A"), (left, top))
    picture.alpha_composite(shadow_of(outline, 0.3 * MM * scale, 0.2))
    picture.alpha_composite(body, (left, top))


def _draw_shadows(picture: Image.Image, block: StandingBlock, scale: float) -> None:
    width, height, depth = block.extent
    for cast, blur, opacity in _SHADOWS:
        right, before = 1 + cast * height / width, -blur * height / depth
        foot = ((0, 1, before), (right, 1, before), (right, 1, 1), (0, 1, 1))
        shape = Image.new("L", picture.size)
        ImageDraw.Draw(shape).polygon([_scaled(block.point(*at), scale) for at in foot], 255)
        picture.alpha_composite(
            shadow_of(shape, blur * max(height, _LEAST_HEIGHT) * scale, opacity)
        )


def _lit(face: Image.Image, light: str, at_top: float, at_bottom: float) -> Image.Image:
    strength = Image.linear_gradient("L").point(
        lambda level: round(255 * at_top + level * (at_bottom - at_top))
    )
    return Image.composite(Image.new("RGB", face.size, light), face, strength.resize(face.size))


def _scaled(point: Point, scale: float) -> Point:
    return point[0] * scale, point[1] * scale


def _picture_to_face(
    block: StandingBlock, corners: Sequence[Vector], size: Pixels, scale: float
) -> list[float]:
    """Pillow's eight coefficients, which take a pixel of the picture to one of a face's image."""
    origin, right, _, below = (
        (x * scale, y * scale, divisor) for x, y, divisor in (block.projected(*c) for c in corners)
    )
    across, down = ([a - b for a, b in zip(end, origin, strict=True)] for end in (right, below))
    # The matrix whose columns are across, down and origin goes the other way. This is its adjugate.
    *shares, divisor = _cross(down, origin), _cross(origin, across), _cross(across, down)
    rows = [
        (side - 2 * _UNUSED_EDGE) * value + _UNUSED_EDGE * under
        for side, row in zip(size, shares, strict=True)
        for value, under in zip(row, divisor, strict=True)
    ]
    return [value / divisor[2] for value in (*rows, *divisor[:2])]


def _cross(a: Sequence[float], b: Sequence[float]) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
