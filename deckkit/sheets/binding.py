"""A Kit to its numbered pages: the guide, the rules, and then the sheets to cut up."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from deckkit.layout.columns import Leaflet, typeset
from deckkit.layout.frames import Box, Frame, Item, Part, Placed
from deckkit.layout.kit import Kit
from deckkit.problems import Refusal
from deckkit.sheets import ruler
from deckkit.sheets.guide import Entry, guide
from deckkit.sheets.imposition import impose
from deckkit.sheets.paper import Setup
from deckkit.sheets.sheet import Page, Sheet, around, room_round
from deckkit.units import MM, Size, mm

_READING_SIZE = 10
_SMALLEST_READING_AREA = mm(70, 90)


class Binding(NamedTuple):
    pages: list[Page]
    sheets: int
    warnings: list[str]


def bind(kit: Kit, setup: Setup, wanted: Collection[str]) -> Binding:
    if list(wanted) == ["guide"]:
        binder = _Binder(kit, setup, kit.part_names)
        return Binding(binder.pages()[: len(binder.guide)], len(binder.guide), [])
    binder = _Binder(kit, setup, wanted)
    pages = binder.pages()
    return Binding(pages, len(pages), list(binder.warnings))


class _Binder:
    def __init__(self, kit: Kit, setup: Setup, wanted: Collection[str]) -> None:
        self.studio = kit.studio
        self.setup = setup
        self.parts = [part for part in kit.parts if part.name in wanted]
        self.titles = {part.name: part.title for part in self.parts}
        self.sheets = impose(self.studio, self.parts, setup)
        self.rulers: dict[tuple[float, float], ruler.Ruler] = {}
        self.warnings: dict[str, None] = {}
        self.rules = self.leaves(kit.rules) if "rules" in wanted else []
        self.guide: list[Frame] = []
        if "guide" in wanted:
            # Its page numbers depend on its own length, which on small paper may not be one page.
            assumed = 0
            while assumed < max(1, len(self.guide)):
                assumed = max(1, len(self.guide))
                folded = any(sheet.folded for sheet in self.sheets)
                self.guide = self.leaves(guide(self.studio, self.contents(assumed), setup, folded))

    def contents(self, before: int) -> list[Entry]:
        entries = []
        if self.rules:
            title = self.studio.label("rules")
            entries.append(Entry(title, 1, before + 1, before + len(self.rules), False))
        for part in self.parts:
            first, last = (before + len(self.rules) + 1 + index for index in self.span(part))
            entries.append(Entry(part.title, len(part.pieces), first, last, part.stiff))
        return entries

    def span(self, part: Part) -> tuple[int, int]:
        indexes = [index for index, sheet in enumerate(self.sheets) if part.name in sheet.parts]
        return indexes[0], indexes[-1]

    @property
    def reading_area(self) -> Box:
        """The text of a page that is read, not cut. Its ruler goes just below."""
        width, height = self.setup.paper.size
        least = (min(13 * MM, width / 16), min(11 * MM, height / 26)) * 2
        margins = map(max, self.setup.margins, (*least[:3], 7 * MM))
        area = Box(0, 0, width, height).grown(*(-margin for margin in margins))
        return area.grown(0, 0, 0, -ruler.height(_READING_SIZE) - 3 * MM)

    def leaves(self, leaflet: Leaflet) -> list[Frame]:
        area = Size(*self.reading_area[2:])
        if area.width < _SMALLEST_READING_AREA.width or area.height < _SMALLEST_READING_AREA.height:
            message = f"{self.setup.paper.name} paper has too little room for the {leaflet.name}"
            raise Refusal(message, "use --sheet a5 or larger, or choose other parts with --only")
        return typeset(self.studio, leaflet, area)

    def pages(self) -> list[Page]:
        pages: list[Page] = []
        for name, leaves in (("guide", self.guide), ("rules", self.rules)):
            for leaf in leaves:
                title = self.studio.label(name)
                area = self.reading_area
                strip = Box(area.x, area.bottom + 3 * MM, area.width, 0)
                foot = self.caption(strip, 0, [title], len(pages), _READING_SIZE)
                frame = Frame(self.setup.paper.size, [Placed(leaf, area.x, area.y), foot])
                pages.append(Page(frame, (title,) if leaf is leaves[0] else ()))
        unmarked = dict(self.titles)
        for sheet in self.sheets:
            bookmarks = tuple(unmarked.pop(name) for name in sheet.parts if name in unmarked)
            pages.append(Page(self.front(sheet, len(pages)), bookmarks))
        return pages

    def front(self, sheet: Sheet, index: int) -> Frame:
        items: list[Item] = [*(spot.placed() for spot in sheet.spots), *sheet.guides]
        used, area = around(sheet.used), self.setup.printable
        titles = [self.titles[name] for name in sheet.parts]
        if min(room_round(used, area)) < -0.01:
            self.warn("the crop marks run into the margin, where a printer may leave them out")
        if found := ruler.find_strip(used, area, self.setup.paper.size):
            items.append(self.caption(*found, titles, index, ruler.SMALL))
            if min(room_round(found[0], area)) < -0.01:
                self.warn("the ruler runs into the margin, where a printer may leave it out")
        else:
            self.warn("some sheets have no room for a ruler; measure a card instead")
        return Frame(self.setup.paper.size, items)

    def warn(self, message: str) -> None:
        self.warnings[message] = None

    def caption(
        self, strip: Box, angle: int, titles: Sequence[str], index: int, size: float
    ) -> Item:
        key = (strip.height if angle else strip.width, size)
        if key not in self.rulers:
            self.rulers[key] = ruler.Ruler(self.studio, *key)
        total = len(self.guide) + len(self.rules) + len(self.sheets)
        page = self.studio.label("page", page=index + 1, pages=total)
        names = [self.studio.deck.title, ", ".join(titles), page]
        upper = [" · ".join(names[first:]) for first in range(len(names))]
        paper = self.setup.paper
        lower = [self.studio.label("true_size", paper=paper.name), paper.name, paper.key]
        return Placed(self.rulers[key].strip(upper, lower), strip.x, strip.y, angle)
