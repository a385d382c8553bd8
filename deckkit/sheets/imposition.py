"""Imposition: laying a kit's Parts out on Sheets. It knows sizes, and never games."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckkit.core.problems import Refusal, listed
from deckkit.core.units import MM, Size
from deckkit.deck.labels import can_say
from deckkit.frames import Box, Frame, Placed
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Part, Piece
from deckkit.layout.prose.rows import ProseSetter
from deckkit.sheets import marks, ruler
from deckkit.sheets.blocks import UNDER_HEADING, PieceBlock
from deckkit.sheets.grid import FOLD_GAP, best_grid
from deckkit.sheets.machine_sheets import impose_for_machine, machine_grid
from deckkit.sheets.paper import PAPERS, Margins, find_paper
from deckkit.sheets.setup import BLOCK_BLEED, PageSetup
from deckkit.sheets.shaped_pieces import in_shape
from deckkit.sheets.sharing import BETWEEN_BLOCKS, PartGroup, cut_alike, stack_height, stacked
from deckkit.sheets.sheet import Sheet, room_round, with_blanks

_HEADING_SIZE = 8
_LEAST_SCALE = 0.5


def impose_on_fewest(
    context: LayoutContext, parts: Sequence[Part], setup: PageSetup
) -> list[Sheet]:
    """As `impose`, but the last cards share a sheet with other parts if that saves one."""
    return min((impose(context, parts, setup, shares) for shares in (False, True)), key=len)


def impose(
    context: LayoutContext, parts: Sequence[Part], setup: PageSetup, cards_share: bool = False
) -> list[Sheet]:
    """A part-filled sheet of cards may be shared in a deck with sets, or with `cards_share`."""
    if setup.cut_file and (stiff := [part for part in parts if part.stiff]):
        for part in stiff:
            if not machine_grid(context, part, setup):
                raise _does_not_fit(context, part, setup)
        by_hand = impose(context, [part for part in parts if not part.stiff], setup)
        return impose_for_machine(context, stiff, setup) + by_hand
    shaped = [in_shape(part, context.options.disc_bleed, setup.marks != "none") for part in parts]
    shaped = [_made_to_fit(context, part, setup) for part in shaped]
    cards_share |= bool(context.deck.sets)
    groups = [_blocks(context, group, setup, cards_share) for group in cut_alike(shaped, setup)]
    stacks = [
        [stack[0].alone] if len(stack) == 1 and stack[0].alone else stack
        for stack in stacked(groups, _shared_area(setup).height)
    ]
    _move_lone_reference(stacks)
    if context.deck.sets:
        # Whole sheets of cards come first, and what goes on plain paper last.
        stacks.sort(key=lambda stack: (not stack[0].part.stiff, bool(stack[0].heading)))
    sheets: list[Sheet] = []
    for index, stack in enumerate(stacks):
        if stack[0].heading:
            sheets.append(_shared_sheet(stack, setup))
        elif index and stack[0].lies_like(stacks[index - 1][0]):
            sheets.append(sheets[-1].with_pieces(stack[0].pieces, stack[0].names))
        else:
            sheets.append(_sheet_of_one_block(stack[0], setup))
    return sheets


def fits(context: LayoutContext, part: Part, setup: PageSetup) -> bool:
    if setup.cut_file and part.stiff:
        needs_folding = part.card_set and setup.folds(part)
        return not needs_folding and machine_grid(context, part, setup) is not None
    return _largest_block(context, part, setup) is not None


def papers_that(suffice: Callable[[PageSetup], bool], setup: PageSetup) -> list[str]:
    """The names of the standard papers on which `setup` would pass the test `suffice`."""
    return [key for key in PAPERS if suffice(replace(setup, paper=find_paper(key)))]


def _made_to_fit(context: LayoutContext, part: Part, setup: PageSetup) -> Part:
    """A reference card can do without its heading, and what is only written on can be smaller."""
    if (part.stiff and not part.is_reference) or fits(context, part, setup):
        return part
    if part.is_reference:
        return replace(part, small=False)
    room = setup.printable.inset(marks.room_needed(BLOCK_BLEED))[2:]
    scale = min(side / own for side, own in zip(sorted(room), sorted(part.size), strict=True))
    if scale < _LEAST_SCALE:
        return part
    size = Size(*(scale * side for side in part.size))
    sides = {side for piece in part.pieces for side in piece[:2] if side}
    smaller = {side: Frame(size, [Placed(side, scale=scale)]) for side in sides}
    pieces = (Piece(smaller[a], b and smaller[b], name) for a, b, name in part.pieces)
    return replace(part, pieces=tuple(pieces))


def _move_lone_reference(stacks: list[list[PieceBlock]]) -> None:
    """A reference card that found no sheet to share takes a spare slot among the cards, if any."""
    lone = next((stack for stack in stacks if stack[0].part.is_reference), None)
    if not lone or len(lone) > 1:
        return
    reference = lone[0]
    # Its face is its back too, so that it cannot hide in a pile.
    extra = [piece._replace(back=piece.front) for piece in reference.pieces]
    for stack in stacks:
        block = stack[0]
        if not block.part.is_cards or block.heading or block.part.size != reference.part.size:
            continue
        cards = [piece for piece in block.pieces if piece not in block.part.blanks]
        if len(cards) + len(extra) <= block.grid.capacity:
            pieces = [*cards, *extra, *block.pieces[len(cards) + len(extra) :]]
            stack[0] = block._replace(pieces=pieces, names=[*block.names, *reference.names])
            stacks[:] = [each for each in stacks if each is not lone]
            return


def _blocks(
    context: LayoutContext, group: PartGroup, setup: PageSetup, cards_share: bool
) -> list[PieceBlock]:
    """A group's pieces, in blocks of as many as go on a sheet."""
    part = group.joined
    if not (whole := _largest_block(context, part, setup)):
        raise _does_not_fit(context, part, setup)
    grid, blocks = whole.grid, list[PieceBlock]()
    pieces = with_blanks(part, grid.capacity)
    for at in range(0, len(pieces), grid.capacity):
        run, members = pieces[at : at + grid.capacity], group.members_at(at, at + grid.capacity)
        # Only small parts close up: the cuts on a last sheet of cards fall where the others' do.
        own_grid = grid.trimmed(len(run)) if part.small else grid
        block = whole._replace(pieces=run, grid=own_grid, names=[each.name for each in members])
        may_share = cards_share and part.is_cards and len(run) < grid.capacity
        if may_share and (shared := _ready_to_share(context, block, members, setup)):
            block = shared._replace(alone=block if blocks else None)
        blocks.append(block)
    return blocks


def _ready_to_share(
    context: LayoutContext, block: PieceBlock, members: Sequence[Part], setup: PageSetup
) -> PieceBlock | None:
    """A part-filled sheet of cards, closed up under a heading, if it fits on a sheet like that."""
    title = ", ".join(each.title for each in members)
    # Only a deck with sets is asked to translate this.
    has_advice = context.deck.sets or can_say(context.deck, "cut_straight")
    advice = context.label("cut_straight") if has_advice else ""
    part = replace(block.part, title=title, advice=advice, pieces=tuple(block.pieces))
    found = _largest_block(context, part, setup, headed=True)
    if not found or found.grid.capacity < len(part.pieces):
        return None
    grid = found.grid.trimmed(len(part.pieces))
    return found._replace(grid=grid, names=block.names)


def _largest_block(
    context: LayoutContext, part: Part, setup: PageSetup, headed: bool = False
) -> PieceBlock | None:
    """All of a part's pieces, with the grid that takes them on the fewest sheets."""
    is_cut_by_marks = part.stiff and not part.outlined
    cell, bleed, whole_bleed = part.size, 0.0, 0.0
    if part.is_shaped:
        # Its bleed is inside its cell. So a disc can be cut square, or with a punch or scissors.
        cell = Size(*(side + 2 * context.options.disc_bleed for side in part.size))
    elif is_cut_by_marks:
        bleed = BLOCK_BLEED if setup.bleed is None else setup.bleed
        # A bleed that was asked for is always whole. The usual one gives way to the margin.
        whole_bleed = setup.bleed or 0
    spacing = 2 * whole_bleed + (setup.gap if is_cut_by_marks else 0)
    folds = setup.folds(part)
    area = setup.printable.inset(whole_bleed)
    heading, border = None, 0.0
    if part.small or headed:
        area = _shared_area(setup)
        advice = f"{context.label('fold_over')} {part.advice}" if folds else part.advice
        heading = ProseSetter(context).caption(
            part.title, advice, max(area.width, 20 * MM), _HEADING_SIZE
        )
        border = 1 * MM
        if not part.outlined:
            border += marks.room_needed(0 if part.is_shaped else max(bleed, BLOCK_BLEED))
        area = area.inset(border).grown(0, -heading.size.height - UNDER_HEADING, 0, 0)
    fold_gap = max(FOLD_GAP, whole_bleed + 3.5 * MM) if folds else None
    shortest = bool(heading and (part.card_set or part.is_reference))
    grid = best_grid(cell, len(part.pieces), Size(*area[2:]), spacing, fold_gap, shortest)
    if grid is None:
        return None
    return PieceBlock(part, part.pieces, grid, bleed, heading, border)


def _shared_area(setup: PageSetup) -> Box:
    return setup.printable.grown(0, 0, 0, -ruler.strip_needed())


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
    sheet, area = Sheet(shared=len(blocks) > 1, cuts=len(blocks) - 1), _shared_area(setup)
    spare = min(8 * MM, (area.height - stack_height(blocks)) / (len(blocks) + 1))
    y = area.centred(0, stack_height(blocks) + spare * (len(blocks) - 1)).y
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
        y += BETWEEN_BLOCKS + spare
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
    elif part.card_set and setup.folds(part) and fits_with(layout="duplex"):
        hints.append("use --layout duplex or --split")
    if setup.cut_file and fits_with(cut_file=False):
        hints.append("leave out --cut-file")
    room = Size(*setup.printable.inset(setup.bleed or 0)[2:])
    if part.name != "cards":
        hints.append("choose the other parts with --only")
    elif not (setup.folds(part) or setup.cut_file) and min(room) > 20 * MM:
        hints.append(f"use cards no larger than {room}")
    folded = (
        " with their backs"
        if setup.layout == "fold" or (part.card_set and setup.folds(part))
        else ""
    )
    message = f"the {part.name} ({part.size}) will not fit{folded} on {setup.paper.name} paper"
    limits = "a cutting machine's marks" if setup.cut_file and part.stiff else "its margins"
    return Refusal(f"{message} inside {limits}", "; or ".join(hints) or "use larger paper")
