"""Imposition for a cutting machine: each piece has its own bleed and outline, and no crop marks.

Silhouette Studio does not keep a DXF's place on the page. So every sheet's cuts are centred on
the paper, where one command of that program puts them back.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckkit.core.problems import Refusal
from deckkit.core.units import MM, Size
from deckkit.frames import Box, Outline, outlines
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import CutLines, Part, Piece, card_outline
from deckkit.sheets import machine_marks
from deckkit.sheets.blocks import PieceBlock
from deckkit.sheets.grid import SLACK, Grid, best_grid
from deckkit.sheets.setup import BACK_BLEED, PageSetup
from deckkit.sheets.shaped_pieces import in_shape
from deckkit.sheets.sharing import PartGroup, cut_alike
from deckkit.sheets.sheet import Sheet, with_blanks

# The most with which eight poker cards fit between the marks on Letter.
CARD_BLEED = 0.75 * MM
_MANY = 1_000_000


def impose_for_machine(
    context: LayoutContext, parts: Sequence[Part], setup: PageSetup
) -> list[Sheet]:
    """Sheets of parts that are known to fit. Those with equal cuts have one `cut_file` number."""
    ready = [_one_sided(in_shape(p, context.options.disc_bleed, False), setup) for p in parts]
    stacks: list[list[PieceBlock]] = []
    shared: list[list[PieceBlock]] = []
    for group in cut_alike(ready, setup):
        whole, rest = _blocks(context, group, setup)
        stacks += ([block] for block in whole)
        if rest and (roomy := [each for each in shared if _fit([*each, rest], setup)]):
            roomy[0].append(rest)
        elif rest:
            shared.append([rest])
    own_sheets = len(stacks)
    stacks += shared
    sheets: list[Sheet] = []
    numbers: dict[CutLines, int] = {}
    for index, stack in enumerate(stacks):
        if 0 < index < own_sheets and stack[0].lies_like(stacks[index - 1][0]):
            sheets.append(sheets[-1].with_pieces(stack[0].pieces, stack[0].names))
            continue
        sheet, lines = _sheet(stack, setup, cut_empty_slots=index < own_sheets)
        sheet.cut_lines, sheet.cut_file = lines, numbers.setdefault(lines, len(numbers) + 1)
        sheets.append(sheet)
    return sheets


def machine_grid(context: LayoutContext, part: Part, setup: PageSetup) -> Grid | None:
    """The grid that takes a part on the fewest sheets. Its cells are just as large as the cuts."""
    bleed = _bleed(context, part, setup)
    # However few the cards, they get the fullest grid, so that decks of a size are cut alike.
    count = len(part.pieces) if part.small else _MANY
    cell, spacing = _cut_size(part), 2 * bleed + setup.gap
    rooms = machine_marks.rooms(setup, bleed)
    grids = (best_grid(cell, count, room, spacing, shortest=part.small) for room in rooms)
    return min(filter(None, grids), key=lambda grid: math.ceil(count / grid.capacity), default=None)


def _bleed(context: LayoutContext, part: Part, setup: PageSetup) -> float:
    if part.is_token or part.is_shaped:
        return context.options.disc_bleed
    return CARD_BLEED if setup.bleed is None else setup.bleed


def _cut_size(part: Part) -> Size:
    """The size of a piece's cut. A circle or a hexagon need not fill its frame."""
    return outlines.size_of(outlines.trim(part.shape, part.size)) if part.is_shaped else part.size


def _one_sided(part: Part, setup: PageSetup) -> Part:
    """A part that would be folded over, with its backs as pieces to glue behind the fronts."""
    if not setup.folds(part):
        return part
    if part.card_set:
        # Once cut out, nothing would tell which back belongs to which front.
        message = f"{part.name} needs its backs, and a cutting machine cannot cut a folded sheet"
        raise Refusal(message, "use --layout duplex or --split")
    sides = (side for piece in part.pieces for side in piece[:2] if side)
    return replace(part, pieces=tuple(map(Piece, sides)))


def _blocks(
    context: LayoutContext, group: PartGroup, setup: PageSetup
) -> tuple[list[PieceBlock], PieceBlock | None]:
    """The blocks that have a sheet each, and any last one that may share a sheet."""
    part = group.joined
    grid = machine_grid(context, part, setup)
    assert grid
    pieces, blocks = with_blanks(part, grid.capacity), []
    for at in range(0, len(pieces), grid.capacity):
        stop = at + grid.capacity
        names = [each.name for each in group.members_at(at, stop)]
        bleed = _bleed(context, part, setup)
        blocks.append(PieceBlock(part, pieces[at:stop], grid, bleed, names=names))
    # A last sheet of cards keeps the places of the others, and so needs no cut file of its own.
    if len(blocks) > 1 and not part.small:
        return blocks, None
    *whole, last = blocks
    if whole and len(last.pieces) == grid.capacity:
        return blocks, None
    return whole, last._replace(grid=grid.trimmed(len(last.pieces)))


def _between(blocks: Sequence[PieceBlock], setup: PageSetup) -> float:
    """The space between blocks. The backs of cards bleed further than their fronts."""
    return 2 * max(BACK_BLEED if setup.duplex else 0, *(b.bleed for b in blocks)) + setup.gap


def _size(blocks: Sequence[PieceBlock], setup: PageSetup) -> Size:
    widths, heights = zip(*(block.grid.size for block in blocks), strict=True)
    return Size(max(widths), sum(heights) + _between(blocks, setup) * (len(blocks) - 1))


def _fit(blocks: Sequence[PieceBlock], setup: PageSetup) -> bool:
    width, height = _size(blocks, setup)
    rooms = machine_marks.rooms(setup, max(block.bleed for block in blocks))
    return any(width <= room.width + SLACK and height <= room.height + SLACK for room in rooms)


def _sheet(
    blocks: Sequence[PieceBlock], setup: PageSetup, cut_empty_slots: bool
) -> tuple[Sheet, CutLines]:
    sheet, page = Sheet(), Box(0, 0, *setup.paper.size)
    y, unmarked = page.centred(*_size(blocks, setup)).y, replace(setup, marks="none")
    lines: list[CutLines] = []
    for block in blocks:
        box = page.centred(*block.grid.size)._replace(y=y)
        block.lay(sheet, box, setup.margins, unmarked)
        lines += _lines_of(
            block, box, block.grid.capacity if cut_empty_slots else len(block.pieces)
        )
        y = box.bottom + _between(blocks, setup)
    sheet.guides += machine_marks.registration_marks(setup)
    cuts, folds = (
        tuple(step for each in kind for step in each) for kind in zip(*lines, strict=True)
    )
    return sheet, CutLines(cuts, folds)


def _lines_of(block: PieceBlock, box: Box, slots: int) -> Iterator[CutLines]:
    part, grid = block.part, block.grid
    own = part.lines or CutLines(_outline(part))
    for index in range(slots):
        cell = grid.box(index).moved(box.x, box.y)
        yield CutLines(*(_placed(outline, part.size, cell, grid.angle) for outline in own))


def _outline(part: Part) -> Outline:
    if part.is_token or part.is_shaped:
        return outlines.trim(part.shape, part.size)
    return card_outline(Box(0, 0, *part.size))


def _placed(outline: Outline, size: Size, cell: Box, angle: int) -> Outline:
    """A piece's outline, in the middle of its cell. The angle is 0, or 90 for clockwise."""
    middle = cell.centred(0, 0)

    def moved(at: tuple[float, ...]) -> Iterator[float]:
        for x, y in zip(at[::2], at[1::2], strict=True):
            across, down = x - size.width / 2, y - size.height / 2
            if angle:
                across, down = -down, across
            # Rounded, so that sheets with the same cuts compare equal.
            yield from (round(middle.x + across, 4), round(middle.y + down, 4))

    return tuple((kind, tuple(moved(at))) for kind, at in outline)
