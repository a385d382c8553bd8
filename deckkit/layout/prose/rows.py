"""Blocks of prose to ColumnRows: the strips that a column is stacked from."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from deckkit.core.units import Size
from deckkit.frames import Box, Frame, Item, Placed, Shape, outlines
from deckkit.layout.context import LayoutContext
from deckkit.layout.prose import lines
from deckkit.layout.prose.blocks import Block, Figure, Panel, Para, ProseTable, StyledText, words_of
from deckkit.text import bidi, breaking
from deckkit.text.shaping import Chunk, Word


class ColumnRow(NamedTuple):
    height: float
    items: list[Item]
    gap: float = 0
    """The space above the row, which is dropped at the top of a column."""
    keep: bool = False
    """Whether the row must stay in the same column as the next."""


class _ParagraphStyle(NamedTuple):
    scale: float
    style: str | None
    ink: str
    gap: float


_KINDS = {
    "body": _ParagraphStyle(1, None, "ink", 0.5),
    "note": _ParagraphStyle(1, None, "muted", 0.9),
    "h1": _ParagraphStyle(1.7, "display", "ink", 1.2),
    "h2": _ParagraphStyle(1.3, "display", "ink", 1.15),
    "h3": _ParagraphStyle(1.05, "bold", "ink", 0.8),
}
_LEADING = 1.3
_INDENT = 1.5


class ProseSetter:
    """Sets blocks at any size, cutting each paragraph into words only once."""

    def __init__(self, context: LayoutContext, mirrored: bool = False) -> None:
        self.context = context
        self.mirrored = mirrored
        self._chunks: dict[tuple[int, str | None], tuple[Para, list[Chunk], bool]] = {}

    def rows(self, blocks: Sequence[Block], column: Size, size: float) -> list[ColumnRow]:
        rows: list[ColumnRow] = []
        for block in blocks:
            if isinstance(block, Para):
                rows += self.paragraph(block, column.width, size)
            elif isinstance(block, Panel):
                rows += self.panel(block, column, size)
            elif isinstance(block, ProseTable):
                rows += self.table(block, column, size)
            elif isinstance(block, Figure):
                rows.append(_figure(block.frame, column, size))
            else:
                rows.append(ColumnRow(size / 2, [self.rule(column.width, size / 2)], size / 2))
        return rows

    def chunks(self, para: Para, style: str | None) -> tuple[list[Chunk], bool]:
        """A paragraph's words, and whether it runs right to left."""
        key = (id(para), style)
        if key not in self._chunks:
            text = words_of([para])
            right_to_left = bidi.is_needed(text) if self.mirrored else bidi.mostly_right(text)
            # The paragraph is kept too, so that its id cannot be reused.
            self._chunks[key] = (
                para,
                lines.chunks(self.context, para, style, right_to_left),
                right_to_left,
            )
        return self._chunks[key][1:]

    def paragraph(
        self, para: Para, width: float, body: float, style: str = ""
    ) -> Iterator[ColumnRow]:
        kind = _KINDS[para.kind]
        size, ink = body * kind.scale, self.context.palette[kind.ink]
        chunks, right_to_left = self.chunks(para, style or kind.style)
        right_to_left |= self.mirrored
        bullet = breaking.mixed(
            [breaking.Span(para.marker, self.context.typeface("bold"))],
            right_to_left and bool(para.marker),
        )
        (marker,) = lines.broken(bullet, inf)
        indent = para.depth * _INDENT + max(0, lines.length(marker) + 0.4 - _INDENT)
        broken = lines.broken(chunks, width / size - indent)
        gap_above = body * (0.28 if para.marker else kind.gap)

        def drawn(words: list[Word], inset: float, baseline: float) -> list[Item]:
            x = width - (inset + lines.length(words)) * size if right_to_left else inset * size
            return lines.drawn(words, x, baseline, size, ink)

        for index, words in enumerate(broken):
            baseline = size * max([1.0, *(word.above for word in words)])
            depth = size * max([_LEADING - 1, *(word.below for word in words)])
            items = drawn(words, indent, baseline)
            if para.marker and not index:
                inset = (para.depth - 1) * _INDENT + (0.25 if para.marker == "•" else 0)
                items = drawn(marker, inset, baseline) + items
            gap = 0 if index else gap_above
            # No heading at the foot of a column, and no line of a paragraph on its own.
            keep = bool(kind.style) or (len(broken) > 1 and index in (0, len(broken) - 2))
            yield ColumnRow(baseline + depth, items, gap, keep)

    def panel(self, panel: Panel, column: Size, size: float) -> list[ColumnRow]:
        pad = 0.85 * size
        inner = Size(column.width - 2 * pad, column.height - 2 * pad)
        content = stacked(self.rows(panel.blocks, inner, size), inner.width)
        if content.size.height > inner.height:
            return self.rows(panel.blocks, column, size)
        box = Box(0, 0, column.width, content.size.height + 1.8 * pad)
        edge = self.context.palette["muted"] if self.context.options.low_ink else None
        ground = Shape(outlines.rectangle(box.inset(0.3), 0.7 * size), self.context.shade, edge)
        return [ColumnRow(box.height, [ground, Placed(content, pad, 0.85 * pad)], size)]

    def table(self, table: ProseTable, column: Size, size: float) -> Iterator[ColumnRow]:
        widths = self.column_widths(table, column.width, size)
        for number, cells in enumerate(table.rows):
            style = "" if number else "bold"
            set_cells = [
                stacked(list(self.paragraph(cell, width - size, size, style)), width)
                for cell, width in zip(cells, widths, strict=True)
            ]
            height = max(cell.size.height for cell in set_cells) + 0.6 * size
            if height > column.height:
                yield from self.rows(cells, column, size)
                continue
            items: list[Item] = [self.rule(column.width, height, strong=not number)]
            for index, cell in enumerate(set_cells):
                x = size + sum(widths[index + 1 :]) if self.mirrored else sum(widths[:index])
                items.append(Placed(cell, x, 0.25 * size))
            yield ColumnRow(height, items, 0 if number else 0.4 * size, keep=not number)

    def column_widths(self, table: ProseTable, room: float, size: float) -> list[float]:
        """Narrow columns get all that they want, and the wide ones share what is left."""
        wanted = [
            size
            * (1.01 + max(self.unbroken_width(cell, not row) for row, cell in enumerate(cells)))
            for cells in zip(*table.rows, strict=True)
        ]
        widths, left = [0.0] * len(wanted), room
        for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
            widths[index] = min(wanted[index], left / (len(wanted) - done))
            left -= widths[index]
        return [width * room / sum(widths) for width in widths]

    def unbroken_width(self, cell: Para, heading: bool) -> float:
        """The width of a paragraph in ems, if it is broken only where it says to be."""
        unbroken = lines.broken(self.chunks(cell, "bold" if heading else None)[0], inf)
        return max(map(lines.length, unbroken))

    def rule(self, width: float, y: float, strong: bool = False) -> Shape:
        ink = self.context.palette["ink" if strong else "line"]
        return Shape(outlines.polyline((0, y), (width, y)), stroke=ink, line=0.8 if strong else 0.4)

    def caption(self, title: str, advice: str, width: float, size: float) -> Frame:
        """A heading and its advice, in a frame no wider than they need."""
        para = Para([StyledText(title, "display"), StyledText(" · "), StyledText(advice)])
        width = min(width, size * (self.unbroken_width(para, False) + 0.01))
        return stacked(list(self.paragraph(para, width, size)), width)


def _figure(frame: Frame, column: Size, size: float) -> ColumnRow:
    width, height = frame.size
    scale = min(1, column.width / width, column.height / height)
    placed = Placed(frame, (column.width - width * scale) / 2, scale=scale)
    return ColumnRow(height * scale + 0.25 * size, [placed], 0.7 * size)


def stacked(rows: Sequence[ColumnRow], width: float) -> Frame:
    items: list[Item] = []
    y = -rows[0].gap if rows else 0
    for row in rows:
        items.append(Placed(Frame(Size(width, row.height), row.items), 0, y + row.gap))
        y += row.gap + row.height
    return Frame(Size(width, y), items)
