"""A sheet's cut lines as SVG and as DXF, in millimetres on a page of the paper's size."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckkit.core.units import MM, Size
from deckkit.frames import Outline, outlines
from deckkit.layout.parts import CutLines
from deckkit.sheets.sheet import Sheet


class CutFile(NamedTuple):
    number: int
    lines: CutLines
    pages: list[int]
    """The numbers of the fronts that it cuts."""

    @property
    def ending(self) -> str:
        """What its name adds to that of the PDF."""
        return f"-cut-{self.number}"

    @property
    def size(self) -> Size:
        """The size of all its cuts together."""
        return outlines.size_of(self.lines.cuts)


class _Layer(NamedTuple):
    name: str
    colour: str
    dxf_colour: int


# In the order of CutLines. Silhouette Studio's free edition tells them apart only by colour.
_LAYERS = (_Layer("cut", "#ff0000", 1), _Layer("fold", "#0000ff", 5))


def cut_files(sheets: Sequence[Sheet], page_numbers: Sequence[int]) -> list[CutFile]:
    files: dict[int, CutFile] = {}
    for sheet, page in zip(sheets, page_numbers, strict=True):
        if sheet.cut_lines:
            number = sheet.cut_file
            files.setdefault(number, CutFile(number, sheet.cut_lines, [])).pages.append(page)
    return list(files.values())


def svg(lines: CutLines, paper: Size) -> bytes:
    width, height = map(_mm, paper)
    rows = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg"'
        ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
    ]
    for (name, colour, _), outline in zip(_LAYERS, lines, strict=True):
        if not outline:
            continue
        rows.append(f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}">')
        for path in _paths(outline):
            steps = " ".join(kind + " ".join(map(_mm, at)) for kind, at in path)
            rows.append(f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="0.1"/>')
        rows.append("</g>")
    return "\n".join([*rows, "</svg>", ""]).encode()


def dxf(lines: CutLines, paper: Size) -> bytes:
    """A DXF file of release 12, with y running up from the foot of the page.

    Each outline is one polyline, since Silhouette Studio leaves a corner where a line meets an arc.
    """
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009"]
    tags += [9, "$INSUNITS", 70, 4, 9, "$MEASUREMENT", 70, 1]  # Millimetres, and metric.
    tags += [9, "$LIMMIN", 10, 0, 20, 0, 9, "$LIMMAX", 10, _mm(paper.width), 20, _mm(paper.height)]
    tags += [0, "ENDSEC", 0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LTYPE", 70, 1]
    tags += [0, "LTYPE", 2, "CONTINUOUS", 70, 0, 3, "Solid", 72, 65, 73, 0, 40, 0, 0, "ENDTAB"]
    tags += [0, "TABLE", 2, "LAYER", 70, len(_LAYERS)]
    for name, _, colour in _LAYERS:
        tags += [0, "LAYER", 2, name, 70, 0, 62, colour, 6, "CONTINUOUS"]
    tags += [0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for (name, _, colour), outline in zip(_LAYERS, lines, strict=True):
        for path in _paths(outline):
            closed = int(path[-1][0] == "Z")
            tags += [0, "POLYLINE", 8, name, 62, colour, 66, 1, 10, 0, 20, 0, 30, 0, 70, closed]
            for x, y, bulge in _vertices(path):
                tags += [0, "VERTEX", 8, name, 10, _mm(x), 20, _mm(paper.height - y), 30, 0]
                tags += [42, f"{bulge:.6f}"] if bulge else []
            tags += [0, "SEQEND", 8, name]
    tags += [0, "ENDSEC", 0, "EOF"]
    pairs = zip(tags[::2], tags[1::2], strict=True)
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in pairs).encode()


def _paths(outline: Outline) -> Iterator[Outline]:
    """Each stroke of the blade, less any step of no length, at which it would swivel."""
    starts = [index for index, (kind, _) in enumerate(outline) if kind == "M"]
    for start, stop in zip(starts, [*starts[1:], len(outline)], strict=False):
        path = [outline[start]]
        for kind, at in outline[start + 1 : stop]:
            if kind != "L" or not _same_point(at, path[-1][1][-2:]):
                path.append((kind, at))
        yield tuple(path)


def _vertices(path: Outline) -> list[tuple[float, float, float]]:
    """A path's corners, each with the bulge of the arc after it. All our curves are arcs."""
    vertices: list[tuple[float, float, float]] = []
    for kind, at in path:
        if kind == "C":
            x, y, _ = vertices[-1]
            (ax, ay), (bx, by) = (at[0] - x, at[1] - y), (at[4] - x, at[5] - y)
            # The angle from the chord to the tangent is half of the arc's.
            vertices[-1] = (x, y, math.tan(math.atan2(bx * ay - by * ax, ax * bx + ay * by) / 2))
        if at:
            vertices.append((at[-2], at[-1], 0))
        elif _same_point(vertices[0][:2], vertices[-1][:2]):
            vertices.pop()
    return vertices


def _same_point(first: Sequence[float], second: Sequence[float]) -> bool:
    return math.dist(first, second) < 0.001 * MM


def _mm(length: float) -> str:
    return f"{length / MM:.3f}".rstrip("0").rstrip(".")
