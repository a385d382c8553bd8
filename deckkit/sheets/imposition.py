"""Imposition: laying a kit's Parts out on Sheets. It knows sizes, and never games."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckkit.core.problems import Refusal, listed
from deckkit.core.units import MM, Size
from deckkit.frames import Box, Placed
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Part
from deckkit.layout.prose.rows import ProseSetter
from deckkit.sheets import marks, ruler
from deckkit.sheets.blocks import UNDER_HEADING, PieceBlock
from deckkit.sheets.grid import FOLD_GAP, best_grid
from deckkit.sheets.paper import PAPERS, Margins, find_paper
from deckkit.sheets.setup import BLOCK_BLEED, PageSetup
from deckkit.sheets.sheet import Sheet, room_round, with_blanks

_HEADING_SIZE = 8
_BETWEEN_BLOCKS = 2 * MM


def impose(context: LayoutContext, parts: Sequence[Part], setup: PageSetup) -> list[Sheet]:
    area = _shared_area(setup)
    stacks: list[list[PieceBlock]] = []
    for part in parts:
        if not (whole := _largest_block(context, part, setup)):
            raise _does_not_fit(context, part, setup)
        for block in _split_into_sheets(whole):
            if shared := _stack_with_room(stacks, block, area.height):
                shared.append(block)
            else:
                stacks.append([block])
    sheets: list[Sheet] = []
    for index, stack in enumerate(stacks):
        if stack[0].part.small:
            sheets.append(_shared_sheet(stack, setup))
        elif index and stack[0].lies_like(stacks[index - 1][0]):
            sheets.append(sheets[-1].with_fronts(stack[0].pieces))
        else:
            sheets.append(_sheet_of_one_block(stack[0], setup))
    return sheets


def fits(context: LayoutContext, part: Part, setup: PageSetup) -> bool:
    return _largest_block(context, part, setup) is not None


def papers_that(suffice: Callable[[PageSetup], bool], setup: PageSetup) -> list[str]:
    """The names of the standard papers on which `setup` would pass the test `suffice`."""
    return [key for key in PAPERS if suffice(replace(setup, paper=find_paper(key)))]


def _stack_with_room(
    stacks: Sequence[list[PieceBlock]], block: PieceBlock, height: float
) -> list[PieceBlock] | None:
    """The first stack of blocks whose sheet `block` can share. Only small parts share."""
    if not block.part.small:
        return None
    for stack in stacks:
        may_share = stack[0].part.small and stack[-1].part is not block.part
        if may_share and _height([*stack, block]) <= height:
            return stack
    return None


def _largest_block(context: LayoutContext, part: Part, setup: PageSetup) -> PieceBlock | None:
    """All of a part's pieces, with the grid that takes them on the fewest sheets."""
    is_card = part.stiff and not part.small
    bleed = whole_bleed = 0.0
    if is_card:
        bleed = BLOCK_BLEED if setup.bleed is None else setup.bleed
        # A bleed that was asked for is always whole. The usual one gives way to the margin.
        whole_bleed = setup.bleed or 0
    spacing = 2 * whole_bleed
    if is_card or part.round:
        spacing += setup.gap
    cell = part.size
    if part.round:
        # A disc is cut square just outside its bleed, so that a punch and scissors both work.
        cell = Size(*(side + 2 * context.options.disc_bleed for side in part.size))
    has_back = part.stiff and part.pieces[0].back is not None
    folds = has_back and (setup.layout == "fold" or (part.needs_back and not setup.duplex))
    area = setup.printable.inset(whole_bleed)
    heading, border = None, 0.0
    if part.small:
        area = _shared_area(setup)
        advice = f"{context.label('fold_over')} {part.advice}" if folds else part.advice
        heading = ProseSetter(context).caption(
            part.title, advice, max(area.width, 20 * MM), _HEADING_SIZE
        )
        border = 1 * MM if part.outlined else marks.room_needed(0) + 1 * MM
        area = area.inset(border).grown(0, -heading.size.height - UNDER_HEADING, 0, 0)
    fold_gap = max(FOLD_GAP, whole_bleed + 3.5 * MM) if folds else None
    grid = best_grid(cell, len(part.pieces), Size(*area[2:]), spacing, fold_gap)
    if grid is None:
        return None
    return PieceBlock(part, part.pieces, grid, bleed, heading, border)


def _split_into_sheets(whole: PieceBlock) -> list[PieceBlock]:
    part, grid = whole.part, whole.grid
    pieces = with_blanks(part, grid.capacity)
    runs = [pieces[at : at + grid.capacity] for at in range(0, len(pieces), grid.capacity)]
    # Only small parts close up: the cuts on a last sheet of cards fall where the others' do.
    return [
        whole._replace(pieces=run, grid=grid.trimmed(len(run)) if part.small else grid)
        for run in runs
    ]


def _shared_area(setup: PageSetup) -> Box:
    return setup.printable.grown(0, 0, 0, -ruler.strip_needed())


def _height(blocks: Sequence[PieceBlock]) -> float:
    return sum(block.height for block in blocks) + _BETWEEN_BLOCKS * (len(blocks) - 1)


def _sheet_of_one_block(block: PieceBlock, setup: PageSetup) -> Sheet:
    sheet, area = Sheet(), setup.printable
    box = area.centred(*block.grid.size)
    left, top, right, bottom = room_round(box, area)
    # The marks leave the ruler its strip: the foot if that is deep enough, else the sides.
    strip = ruler.strip_needed()
    if bottom - strip >= marks.room_needed(block.clearance) or bottom >= left:
        room = Margins(left, top - strip, right, bottom - strip)
    else:
        room = Margins(left - strip, top, right - strip, bottom)
    block.lay(sheet, box, room, setup)
    return sheet


def _shared_sheet(blocks: Sequence[PieceBlock], setup: PageSetup) -> Sheet:
    sheet, area = Sheet(), _shared_area(setup)
    spare = min(8 * MM, (area.height - _height(blocks)) / (len(blocks) + 1))
    y = area.centred(0, _height(blocks) + spare * (len(blocks) - 1)).y
    if len(blocks) == 1 and blocks[0].grid.fold == "below":
        # With the fold across the middle of the paper, the paper's edges line it up.
        above = blocks[0].height - blocks[0].border - blocks[0].grid.size.height / 2
        middle = setup.paper.size.height / 2 - above
        if area.y <= middle <= area.bottom - blocks[0].height:
            y = middle
    for block in blocks:
        assert block.heading
        sheet.guides.append(Placed(block.heading, area.centred(*block.heading.size).x, y))
        sheet.used.append(Box(area.x, y, area.width, block.height))
        width, height = block.grid.size
        y += block.height
        box = Box(area.centred(width, 0).x, y - block.border - height, width, height)
        block.lay(sheet, box, Margins(*[block.border] * 4), setup)
        y += _BETWEEN_BLOCKS + spare
    return sheet


def _does_not_fit(context: LayoutContext, part: Part, setup: PageSetup) -> Refusal:
    def fits_with(**changes: object) -> bool:
        return fits(context, part, replace(setup, **changes))  # type: ignore[arg-type]

    papers = papers_that(lambda other: fits(context, part, other), setup)
    hints = [f"use --sheet {listed(papers)}"] if papers else []
    for margin in range(int(max(setup.margins) / MM), -1, -1):
        if fits_with(margins=Margins(*[margin * MM] * 4)):
            hints.append(f"use --margin {margin}, if your printer can")
            break
    if setup.bleed:
        for bleed in range(int(setup.bleed / MM), -1, -1):
            if fits_with(bleed=bleed * MM):
                hints.append(f"use --bleed {bleed}")
                break
    if setup.layout == "fold" and fits_with(layout="duplex"):
        hints.append("use --layout duplex or fronts")
    room = Size(*setup.printable.inset(setup.bleed or 0)[2:])
    if part.name != "cards":
        hints.append("choose the other parts with --only")
    elif setup.layout != "fold" and min(room) > 20 * MM:
        hints.append(f"use cards no larger than {room}")
    folded = " with their backs" if setup.layout == "fold" else ""
    message = f"the {part.name} ({part.size}) will not fit{folded} on {setup.paper.name} paper"
    return Refusal(f"{message} inside its margins", "; or ".join(hints) or "use larger paper")
