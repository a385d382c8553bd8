"""Parts to Sheets. This knows sizes, and never games."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckkit.layout.frames import Box, Frame, Part, Piece, Placed
from deckkit.layout.rows import Setter
from deckkit.layout.studio import Studio
from deckkit.problems import Refusal, listed
from deckkit.sheets import marks, ruler
from deckkit.sheets.grid import FOLD_GAP, Grid, best_grid
from deckkit.sheets.paper import BLOCK_BLEED, PAPERS, Margins, Setup, find_paper
from deckkit.sheets.sheet import Sheet, Spot, room_round
from deckkit.units import MM, Size

_HEADING_SIZE = 8
_UNDER_HEADING = 0.5 * MM
_BETWEEN_BLOCKS = 2 * MM


class _Block(NamedTuple):
    """As many of a part's pieces as go on one sheet."""

    part: Part
    pieces: Sequence[Piece]
    grid: Grid
    heading: Frame | None = None
    border: float = 0
    """Room kept all round for bleed and marks, when the sheet is shared."""

    @property
    def height(self) -> float:
        heading = self.heading.size.height + _UNDER_HEADING if self.heading else 0
        return heading + self.grid.size.height + 2 * self.border


def impose(studio: Studio, parts: Sequence[Part], setup: Setup) -> list[Sheet]:
    area = _shared_area(setup)
    stacks: list[list[_Block]] = []
    for part in parts:
        if (blocks := _blocks(studio, part, setup)) is None:
            raise _does_not_fit(studio, part, setup)
        for block in blocks:
            sharing = [*stacks[-1], block] if stacks and stacks[-1][0].part.small else []
            if part.small and sharing and _height(sharing) <= area.height:
                stacks[-1] = sharing
            else:
                stacks.append([block])
    return [_shared(s, setup) if s[0].part.small else _whole(s[0], setup) for s in stacks]


def _blocks(studio: Studio, part: Part, setup: Setup) -> list[_Block] | None:
    # A disc is cut square just outside its bleed, so that a punch and scissors both work.
    cell = Size(*(side + 2 * studio.bleed * part.round for side in part.size))
    room = Size(*setup.printable[2:])
    heading, border = None, 0.0
    if part.small:
        area = _shared_area(setup)
        advice = f"{studio.label('fold_over')} {part.advice}" if part.needs_back else part.advice
        heading = Setter(studio).caption(part.title, advice, area.width, _HEADING_SIZE)
        border = 1 * MM if part.outlined else marks.room_needed(0) + 1 * MM
        height = area.height - heading.size.height - _UNDER_HEADING
        room = Size(area.width - 2 * border, height - 2 * border)
    grid = best_grid(cell, len(part.pieces), room, 0, FOLD_GAP if part.needs_back else None)
    if grid is None:
        return None
    runs = [
        part.pieces[at : at + grid.capacity] for at in range(0, len(part.pieces), grid.capacity)
    ]
    # Only small parts close up: the cuts on a last sheet of cards fall where the others' do.
    return [
        _Block(part, run, grid.trimmed(len(run)) if part.small else grid, heading, border)
        for run in runs
    ]


def _shared_area(setup: Setup) -> Box:
    return setup.printable.grown(0, 0, 0, -ruler.strip_needed())


def _height(blocks: Sequence[_Block]) -> float:
    return sum(block.height for block in blocks) + _BETWEEN_BLOCKS * (len(blocks) - 1)


def _whole(block: _Block, setup: Setup) -> Sheet:
    sheet, area = Sheet(), setup.printable
    box = area.centred(*block.grid.size)
    left, top, right, bottom = room_round(box, area)
    # The marks leave the ruler its strip: the foot if that is deep enough, else the sides.
    strip = ruler.strip_needed()
    if bottom - strip >= marks.room_needed(BLOCK_BLEED) or bottom >= left:
        room = Margins(left, top - strip, right, bottom - strip)
    else:
        room = Margins(left - strip, top, right - strip, bottom)
    _lay(sheet, block, box, room, area)
    return sheet


def _shared(blocks: Sequence[_Block], setup: Setup) -> Sheet:
    sheet, area = Sheet(), _shared_area(setup)
    spare = min(8 * MM, (area.height - _height(blocks)) / (len(blocks) + 1))
    y = area.centred(0, _height(blocks) + spare * (len(blocks) - 1)).y
    if len(blocks) == 1 and blocks[0].grid.fold == "below":
        # With the fold across the middle of the paper, the paper's edges line it up.
        above = blocks[0].height - blocks[0].border - blocks[0].grid.size.height / 2
        middle = setup.paper.size.height / 2 - above
        y = middle if area.y <= middle <= area.bottom - blocks[0].height else y
    for block in blocks:
        assert block.heading
        sheet.guides.append(Placed(block.heading, area.centred(*block.heading.size).x, y))
        sheet.used.append(Box(area.x, y, area.width, block.height))
        width, height = block.grid.size
        y += block.height
        box = Box(area.centred(width, 0).x, y - block.border - height, width, height)
        _lay(sheet, block, box, Margins(*[block.border] * 4), setup.printable)
        y += _BETWEEN_BLOCKS + spare
    return sheet


def _lay(sheet: Sheet, block: _Block, box: Box, room: Margins, area: Box) -> None:
    """Put a block's pieces in `box`, with marks that go no further out than `room`."""
    grid, part = block.grid, block.part
    bleed = 0 if part.round else BLOCK_BLEED
    spots = list(_spots(block, box, bleed, area))
    sheet.parts.append(part.name)
    sheet.spots += spots
    sheet.used.append(box.inset(-bleed))
    if part.outlined:
        return
    if grid.fold:
        room = room._replace(**{"bottom" if grid.fold == "below" else "right": FOLD_GAP - 1.5 * MM})
    shape, reach = marks.edge_marks(grid, Box(box.x, box.y, *grid.fronts), bleed, room)
    sheet.guides.append(shape)
    sheet.used.append(reach)
    if grid.fold:
        sideways = grid.fold == "beside"
        axis = box.x + box.width / 2 if sideways else box.y + box.height / 2
        for spot, piece in zip(spots, block.pieces, strict=True):
            sheet.spots += [spot.behind(piece.back, axis, sideways)] if piece.back else []
        sheet.guides.append(marks.fold_line(grid, box, reach))
        sheet.folded = True


def _spots(block: _Block, box: Box, bleed: float, area: Box) -> Iterator[Spot]:
    grid, count = block.grid, len(block.pieces)
    size = block.part.size.turned() if grid.angle else block.part.size
    for index, piece in enumerate(block.pieces):
        cell = grid.box(index).moved(box.x, box.y)
        column = index % grid.columns
        # Neighbours share a cut, so a piece bleeds only where it has none.
        open_sides = (
            column == 0,
            index < grid.columns,
            column == grid.columns - 1 or index == count - 1,
            index + grid.columns >= count,
        )
        sides = zip(open_sides, room_round(cell, area), strict=True)
        window = cell.grown(*(max(0, min(bleed, room)) * is_open for is_open, room in sides))
        yield Spot(piece.front, cell.centred(*size), grid.angle, window)


def _does_not_fit(studio: Studio, part: Part, setup: Setup) -> Refusal:
    fitting = [
        key for key in PAPERS if _blocks(studio, part, replace(setup, paper=find_paper(key)))
    ]
    hints = [f"use --sheet {listed(fitting)}"] if fitting else []
    if part.name == "cards":
        hints.append(f"use cards no larger than {Size(*setup.printable[2:])}")
    else:
        hints.append("choose the other parts with --only")
    message = f"the {part.name} ({part.size}) will not fit on {setup.paper.name} paper"
    return Refusal(f"{message} inside its margins", "; or ".join(hints))
