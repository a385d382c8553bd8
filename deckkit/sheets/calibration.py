"""The two-sided sheet from which a user reads a printer's drift, flip edge and margins.

The front has a square in the middle of the page. The back has slanting ladders of numbered dashes,
each that far to the right of, or below, where a side of the square should be. So the dash that lies
on the side, seen from the back, says how far the back must move to meet the front.
"""

from collections.abc import Iterator, Sequence

from deckkit.core import placeholders
from deckkit.core.problems import Refusal
from deckkit.core.units import MM, Size, in_mm
from deckkit.deck.labels import label_section
from deckkit.frames import Box, Frame, Item, Page, Placed, Shape, inks
from deckkit.frames.outlines import circle, polyline, rectangle
from deckkit.layout.context import LayoutContext
from deckkit.layout.prose import lines
from deckkit.layout.prose.blocks import Block, Para, StyledText, numbered, plain
from deckkit.layout.prose.rows import ProseSetter, stacked
from deckkit.sheets.setup import PageSetup

_MOST_DRIFT, _WIDEST_MARGIN = 7, 15
_CLEAR_OF_EDGES = 22 * MM
_HALF_SQUARE = 42 * MM
_RUNG = 2.6 * MM
_SPOT_AT = 15 * MM
_SMALLEST = (148, 205)


def calibration_pages(context: LayoutContext, setup: PageSetup, last_step: str = "") -> list[Page]:
    """`last_step` says how to save the numbers, for someone who is not to type a command."""
    if any(
        side < least * MM - 0.01
        for side, least in zip(sorted(setup.paper.size), _SMALLEST, strict=True)
    ):
        raise Refusal(f"{setup.paper.name} paper is too small to measure on", "use a5 or larger")
    sheet = _CalibrationSheet(context, setup)
    size, offset = setup.paper.size, setup.back_offset
    back = Frame(size, [Placed(Frame(size, list(sheet.back(last_step))), *offset)])
    return [Page(Frame(size, list(sheet.front()))), Page(back)]


class _CalibrationSheet:
    def __init__(self, context: LayoutContext, setup: PageSetup) -> None:
        self.context, self.setup = context, setup
        self.page = Box(0, 0, *setup.paper.size)
        self.x, self.y, _, _ = self.page.centred(0, 0)
        self.words = label_section("calibration", context.deck.language)

    def front(self) -> Iterator[Item]:
        square = self.page.centred(2 * _HALF_SQUARE, 2 * _HALF_SQUARE)
        yield Shape(rectangle(square), stroke=inks.BLACK, line=0.35 * MM)
        yield Shape(circle(self.spot(1, 1).centred(7 * MM, 7 * MM)), inks.BLACK)
        for edge in ("top", "right", "bottom", "left"):
            yield from self.margin_ladder(edge)
        above = [plain(self.words["front"], "h2"), plain(self.instruction("print"))]
        yield from self.prose(above, [plain(self.words["margins"])])

    def back(self, last_step: str) -> Iterator[Item]:
        yield from self.drift_scale(across=True)
        yield from self.drift_scale(across=False)
        is_landscape = self.setup.paper.is_landscape
        book, calendar = ("short", "long") if is_landscape else ("long", "short")
        for edge, ring in ((book, self.spot(-1, 1)), (calendar, self.spot(1, -1))):
            yield Shape(rectangle(ring.centred(24 * MM, 24 * MM), 12 * MM), stroke=inks.BLACK)
            yield from self.centred_word(edge, ring.x, ring.y + 17 * MM, 11, "bold")
        above = numbered(map(self.instruction, ("light", "drift", "flip")))
        words = [
            "deckkit calibrate",
            f"--save {self.words['name']}",
            "--back-offset X,Y",
            "--flip long",
            "--margin T,R,B,L",
        ]
        if is_landscape:
            words.append("--landscape")
        # Left to wrap, it would be broken at its hyphens.
        command = ("\n" if is_landscape else " ").join(words)
        below = [
            plain(self.instruction("again" if any(self.setup.back_offset) else "save"), marker="4.")
        ]
        below.append(Para([StyledText(command, "bold")], depth=1))
        if last_step:
            below = [plain(last_step, marker="4.")]
        yield from self.prose([plain(self.words["back"], "h2"), *above], below)

    def instruction(self, key: str) -> str:
        offset = ",".join(map(in_mm, self.setup.back_offset))
        blanks = {"paper": self.setup.paper.name, "offset": offset, "name": self.words["name"]}
        return placeholders.fill(self.words[key], blanks)

    def spot(self, right: int, down: int) -> Box:
        return Box(self.x + right * _SPOT_AT, self.y + down * _SPOT_AT, 0, 0)

    def drift_scale(self, across: bool) -> Iterator[Item]:
        """The numbered dashes for one axis: X along the square's left side, or Y along its top."""
        for half in range(-2 * _MOST_DRIFT, 2 * _MOST_DRIFT + 1):
            along, out = half * _RUNG, half / 2 * MM - _HALF_SQUARE
            dash = Box(out, along, 0, 0).centred(0.3 * MM, 0.8 * _RUNG)
            number = Frame(
                Size(7 * MM, _RUNG), self.centred_word(f"{half / 2:g}", 3.5 * MM, 2.1 * MM, 7)
            )
            # On the side away from where the square is most likely to show.
            label = Box(out + (4.5 if half >= 0 else -4.5) * MM, along, 0, 0).centred(*number.size)
            if not across:
                dash, label = (Box(box.y, box.x, box.height, box.width) for box in (dash, label))
            yield Shape(rectangle(dash.moved(self.x, self.y)), inks.BLACK)
            yield Placed(number, self.x + label.x, self.y + label.y, 0 if across else 270)
        aside, ahead = 11 * MM - _HALF_SQUARE, -20 * MM
        x, y = (aside, ahead) if across else (ahead, aside)
        yield from self.centred_word(
            "X" if across else "Y", self.x + x, self.y + y + 2 * MM, 18, "display"
        )

    def margin_ladder(self, edge: str) -> Iterator[Item]:
        """A numbered rung at each millimetre from one edge, to show a printer's margin."""
        width, height = self.setup.paper.size
        for rung in range(1, _WIDEST_MARGIN + 1):

            def point(along: float, inward: float, rung: int = rung) -> tuple[float, float]:
                along += (rung - (_WIDEST_MARGIN + 1) / 2) * 6 * MM
                return {
                    "top": (self.x + along, inward),
                    "bottom": (self.x + along, height - inward),
                    "left": (inward, self.y + along),
                    "right": (width - inward, self.y + along),
                }[edge]

            at = rung * MM + 0.15 * MM
            yield Shape(
                polyline(point(-2.2 * MM, at), point(2.2 * MM, at)),
                stroke=inks.BLACK,
                line=0.3 * MM,
            )
            x, y = point(0, at + 2.6 * MM)
            yield from self.centred_word(str(rung), x, y + 1 * MM, 8)

    def centred_word(
        self, text: str, x: float, baseline: float, size: float, style: str = "regular"
    ) -> list[Item]:
        word = self.context.typeface(style).word(text)
        return lines.drawn([word], x - word.width * size / 2, baseline, size, inks.BLACK)

    def prose(self, above: Sequence[Block], below: Sequence[Block]) -> Iterator[Item]:
        """Two passages of instructions, clear of the middle, where the square must show through."""
        area = self.page.inset(_CLEAR_OF_EDGES)
        rooms = [area._replace(height=self.y - _HALF_SQUARE - 10 * MM - area.y)]
        rooms.append(rooms[0].moved(0, area.height - rooms[0].height))
        if area.width > area.height:
            rooms = [area._replace(width=self.x - _HALF_SQUARE - 14 * MM - area.x)]
            rooms.append(rooms[0].moved(area.width - rooms[0].width, 0))
        setter = ProseSetter(self.context)
        for blocks, room in zip((above, below), rooms, strict=True):
            for size in (12, 11, 10, 9, 8, 7, 6):
                text = stacked(setter.rows(blocks, Size(*room[2:]), size), room.width)
                ems = 11.5 if area.width > area.height else 38
                if text.size.height <= room.height and ems * size <= room.width:
                    break
            yield Placed(text, room.x, room.centred(*text.size).y)
