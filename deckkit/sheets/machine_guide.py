"""What a kit tells someone with a cutting machine: in its guide, and at the foot of each sheet."""

from collections.abc import Iterator, Sequence

from deckkit.core.units import MM, in_mm
from deckkit.frames import Box, Item, Placed
from deckkit.layout.context import LayoutContext
from deckkit.layout.parts import Part
from deckkit.layout.prose.blocks import Block, ProseTable, numbered, plain
from deckkit.layout.prose.rows import ProseSetter
from deckkit.sheets import machine_marks
from deckkit.sheets.cut_files import CutFile
from deckkit.sheets.guide import page_ranges
from deckkit.sheets.setup import PageSetup
from deckkit.sheets.sheet import Sheet, around

_FOOT_SIZE = 6
# The sensor looks only near the corners.
_FROM_THE_MARKS = 25 * MM


def how_to_cut(
    context: LayoutContext, files: Sequence[CutFile], parts: Sequence[Part], setup: PageSetup
) -> list[Block]:
    """The guide's section on cutting; nothing if no sheet is for a machine."""
    if not files:
        return []
    label = context.label
    rows = [[label("contents_pages"), label("machine_file"), label("machine_size")]]
    rows += ([page_ranges(file.pages), f"…{file.ending}", str(file.size)] for file in files)
    return [
        plain(label("how_to_cut"), "h2"),
        *numbered(_steps(context, files, parts, setup)),
        ProseTable([list(map(plain, row)) for row in rows]),
    ]


def _steps(
    context: LayoutContext, files: Sequence[CutFile], parts: Sequence[Part], setup: PageSetup
) -> Iterator[str]:
    label = context.label
    yield label("machine_open")
    yield label(
        "machine_marks",
        paper=str(setup.paper.size),
        length=in_mm(machine_marks.LENGTH),
        thickness=in_mm(machine_marks.THICKNESS),
        inset=in_mm(machine_marks.inset(setup)),
    )
    has_folds = any(file.lines.folds for file in files)
    yield label("machine_cut") + (f" {label('machine_folds')}" if has_folds else "")
    for part in parts:
        if not part.stiff:
            yield f"{part.title}: {label('cut_straight')}"
        elif part.outlined:
            yield f"{part.title}: {part.advice}"
        elif setup.folds(part):
            yield f"{part.title}: {label('machine_glue')}"


def foot_line(
    context: LayoutContext, sheet: Sheet, page: str, setup: PageSetup, is_back: bool
) -> list[Item]:
    """A side's page number and cut file, if there is room for them far from the marks."""
    paper = Box(0, 0, *setup.paper.size)
    width = paper.width - 2 * (machine_marks.inset(setup) + machine_marks.LENGTH + _FROM_THE_MARKS)
    if width < 30 * MM:
        return []
    name = f"{context.label('machine_file')} {sheet.cut_file}"
    line = ProseSetter(context).caption(
        context.label("back_side") if is_back else name, page, width, _FOOT_SIZE
    )
    box = paper.centred(*line.size)._replace(y=setup.printable.bottom - line.size.height)
    # The pieces are centred, so they reach as far down on either side of the paper.
    inked = [*sheet.used, *(spot.window for spot in sheet.backs if is_back)]
    return [Placed(line, box.x, box.y)] if box.y >= around(inked).bottom else []
