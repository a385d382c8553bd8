"""A Kit to its numbered pages: the guide, the rules, and then the sheets to cut up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from deckkit.core.problems import Diagnostic, Refusal
from deckkit.core.units import MM, Size, mm
from deckkit.frames import Box, Frame, Item, Page, Placed
from deckkit.layout.context import LayoutContext
from deckkit.layout.evening import any_evening
from deckkit.layout.kit import Kit
from deckkit.layout.numbered_sets import in_sets
from deckkit.layout.prose.columns import ProseDocument, typeset
from deckkit.layout.rule_sheet import rules_document
from deckkit.sheets import machine_guide, ruler
from deckkit.sheets.boxes import box_contents, boxes
from deckkit.sheets.cut_files import CutFile, cut_files
from deckkit.sheets.effort import Effort, effort_of
from deckkit.sheets.guide import ContentsLine, guide, guide_title
from deckkit.sheets.imposition import impose, impose_on_fewest
from deckkit.sheets.precut import impose_on_stock
from deckkit.sheets.seams import seamless
from deckkit.sheets.setup import PageSetup
from deckkit.sheets.sheet import Sheet, around

_READING_SIZE = 10
_SMALLEST_READING_AREA = mm(70, 90)
_ROOMY_READING_AREA = 170 * MM * 220 * MM
# An evening's kit is offered only if it takes no more than this share of the whole kit's sheets.
_WORTH_OFFERING = 0.75

Strip = tuple[Box, int]
"""Where a ruler goes, and its angle."""


class Pagination(NamedTuple):
    pages: list[Page]
    """The pages to print. In duplex, every other one is a back."""
    effort: Effort
    warnings: list[str]
    """Warnings of what the paper or the margins do not quite allow."""
    problems: list[Diagnostic]
    """The problems met in setting the guide, rules and box."""
    rules: Mapping[str, Sequence[Frame]]
    """The text of each page of the rules that are printed, by their deck's id."""
    cut_files: Sequence[CutFile]


def paginate(kit: Kit, setup: PageSetup, wanted: Collection[str], sets: int = 1) -> Pagination:
    if list(wanted) == ["guide"] and not setup.stock:
        paginator = _Paginator(kit, setup, {*kit.usual_parts, "guide"}, sets)
        pages, warnings = paginator.pages()[: paginator.padded(len(paginator.guide))], []
        effort = Effort(len(pages) // paginator.sides)
    else:
        paginator = _Paginator(kit, setup, wanted, sets)
        pages, warnings = paginator.pages(), list(paginator.warnings)
        effort = paginator.effort(len(paginator.guide))
    rules = paginator.rules_by_deck if "rules" in wanted else {}
    problems = [problem for context in paginator.contexts for problem in context.problems]
    to_cut = [] if list(wanted) == ["guide"] else paginator.cut_files(len(paginator.guide))
    return Pagination(pages, effort, warnings, problems, rules, to_cut)


def reading_area(setup: PageSetup) -> Box:
    """The area for text on a page that is read, not cut. The page's ruler goes just below."""
    width, height = setup.paper.size
    least = (min(13 * MM, width / 16), min(11 * MM, height / 26)) * 2
    margins = map(max, setup.margins, (*least[:3], 7 * MM))
    area = Box(0, 0, width, height).grown(*(-margin for margin in margins))
    return area.grown(0, 0, 0, -ruler.height(_READING_SIZE) - 3 * MM)


class _Paginator:
    def __init__(self, kit: Kit, setup: PageSetup, wanted: Collection[str], sets: int) -> None:
        self.context = kit.new_context()
        self.contexts = [self.context]
        self.sets = sets
        self.setup = setup
        self.sides = 2 if setup.duplex else 1
        self.warnings: dict[str, None] = {}
        self.parts = [part for part in kit.parts if part.name in wanted]
        if "box" in wanted:
            box, notes = boxes(self.context, box_contents(kit, setup), setup)
            self.parts.append(box)
            self.warnings |= dict.fromkeys(notes)
        self.parts = in_sets(self.context, self.parts, sets)
        self.titles = {part.name: part.title for part in self.parts}
        if setup.stock:
            self.sheets = impose_on_stock(self.parts, setup.stock, setup)
        elif kit.is_evening or kit.is_rest:
            self.sheets = impose_on_fewest(self.context, self.parts, setup)
        else:
            self.sheets = impose(self.context, self.parts, setup)
        paper = setup.paper
        self.paper_names = [
            self.context.label("true_size", paper=paper.name),
            paper.name,
            paper.key,
        ]
        self.rulers: dict[tuple[float, float], ruler.Ruler] = {}
        self.rules_by_deck: dict[str, list[Frame]] = {}
        self.rulebooks: list[tuple[str, list[Frame]]] = []
        """The title and pages of each deck's rules."""
        if "rules" in wanted:
            for own in kit.kits_with_rules:
                self.add_rules(own, is_alone=not kit.members)
        self.rule_pages = sum(sets * self.padded(len(frames)) for _, frames in self.rulebooks)
        self.guide: list[Frame] = []
        self.guide_title = guide_title(self.context, kit)
        self.evening_sheets = self.count_evening(kit) if set(wanted) >= {*kit.usual_parts} else 0
        if "guide" in wanted:
            # Its page numbers depend on its own length, which on small paper may not be one page.
            assumed = 0
            while assumed < max(1, len(self.guide)):
                assumed = max(1, len(self.guide))
                crossed = any(sheet.crossed for sheet in self.sheets)
                usual_marks = "crosses" if crossed else "edges"
                marked = replace(setup, marks=setup.marks or usual_marks)
                entries = self.contents(assumed)
                files = self.cut_files(assumed)
                cutting = machine_guide.how_to_cut(self.context, files, self.parts, setup)
                effort = self.effort(assumed)
                document = guide(
                    self.context,
                    kit,
                    entries,
                    self.parts,
                    self.sheets,
                    marked,
                    sets,
                    effort,
                    cutting,
                )
                self.guide = self.typeset_pages(self.context, document)
        self.total = self.padded(len(self.guide)) + self.rule_pages + self.sides * len(self.sheets)

    def count_evening(self, kit: Kit) -> int:
        """How many sheets `--evening` would take; 0 if this is no whole kit with cards to spare."""
        deck = kit.deck
        if kit.is_rest or deck.chosen_from or deck.base:
            return 0
        if not kit.evening or deck.card_count <= kit.evening.cards:
            return 0
        evening = any_evening(kit)._replace(rest_command=kit.rest_command)
        area = reading_area(self.setup)
        if deck.theme.body_size or area.width * area.height < _ROOMY_READING_AREA:
            return _Paginator(evening, self.setup, kit.usual_parts, self.sets).total // self.sides
        # Here type shrinks to fit, so the guide and rules need not be set again to count them.
        parts = [replace(part, pieces=part.pieces * self.sets) for part in evening.parts]
        to_read = (self.padded(1) + self.rule_pages) // self.sides
        return to_read + len(impose_on_fewest(self.context, parts, self.setup))

    def effort(self, guide_pages: int) -> Effort:
        count = (self.padded(guide_pages) + self.rule_pages) // self.sides + len(self.sheets)
        effort = effort_of(count, self.sheets, self.parts, self.setup)
        is_offered = self.evening_sheets <= _WORTH_OFFERING * count
        return effort._replace(evening_sheets=self.evening_sheets if is_offered else 0)

    def add_rules(self, kit: Kit, is_alone: bool) -> None:
        assert kit.rules
        context, title = self.context, self.context.label("rules")
        if not is_alone:
            self.contexts.append(context := kit.new_context())
            title += f" · {context.curled(kit.deck.title)}"
        frames = self.typeset_pages(context, rules_document(context, kit.rules))
        self.rules_by_deck[kit.deck.id] = frames
        self.rulebooks.append((title, frames))

    def padded(self, pages: int) -> int:
        """A number of pages rounded up to whole sheets, so that fronts stay on odd pages."""
        return pages + -pages % self.sides

    def contents(self, guide_pages: int) -> list[ContentsLine]:
        before, entries = self.padded(guide_pages), []
        for title, frames in self.rulebooks:
            length = self.sets * self.padded(len(frames))
            last_blanks = -len(frames) % self.sides
            pages = range(before + 1, before + length - last_blanks + 1)
            entries.append(ContentsLine(title, None, pages, length // self.sides))
            before += length
        for part in self.parts:
            indexes = [index for index, sheet in enumerate(self.sheets) if part.name in sheet.parts]
            sides = range(1, self.sides + 1)
            numbers = [before + self.sides * index + side for index in indexes for side in sides]
            entries.append(ContentsLine(part.title, part, numbers, len(indexes)))
        if self.setup.by_hand:
            # Each file has a page for each sheet.
            return [e._replace(pages=sorted({(n + 1) // 2 for n in e.pages})) for e in entries]
        return entries

    def cut_files(self, guide_pages: int) -> list[CutFile]:
        before = self.padded(guide_pages) + self.rule_pages
        fronts = [before + self.sides * index for index in range(len(self.sheets))]
        return cut_files(self.sheets, [self.page_number(index) for index in fronts])

    def page_number(self, index: int) -> int:
        """For feeding by hand, each file has a page for each sheet."""
        return (index // 2 if self.setup.by_hand else index) + 1

    def page_words(self, index: int) -> str:
        page, pages = self.page_number(index), self.page_number(self.total - 1)
        return self.context.label("page", page=page, pages=pages)

    def typeset_pages(self, context: LayoutContext, document: ProseDocument) -> list[Frame]:
        area = Size(*reading_area(self.setup)[2:])
        if area.width < _SMALLEST_READING_AREA.width or area.height < _SMALLEST_READING_AREA.height:
            message = f"{self.setup.paper.name} paper has too little room for the {document.name}"
            hint = "use --sheet a5 or larger, a smaller --margin, or other parts with --only"
            raise Refusal(message, hint)
        return typeset(context, document, area)

    def pages(self) -> list[Page]:
        pages = list(self.reading_pages(self.guide_title, self.guide, 0))
        for title, frames in self.rulebooks:
            pages += self.reading_pages(title, frames, len(pages))
            for _ in range(1, self.sets):
                pages += [
                    page._replace(bookmarks=())
                    for page in self.reading_pages(title, frames, len(pages))
                ]
        not_bookmarked = dict(self.titles)
        # Sheets that differ only in their pieces have one list of used areas between them.
        for _, run in groupby(self.sheets, lambda sheet: id(sheet.used)):
            alike = list(run)
            # A machine's sensor could take a ruler for a mark.
            strip = None if alike[0].cut_file else self.front_strip(alike[0])
            back_strip = self.back_strip(alike[0]) if self.setup.duplex else None
            for sheet, backs in self.with_backs(alike):
                bookmarks = tuple(
                    not_bookmarked.pop(name) for name in sheet.parts if name in not_bookmarked
                )
                holds = tuple(self.titles[name] for name in sheet.parts)
                pages.append(Page(self.front(sheet, len(pages), strip), bookmarks, holds=holds))
                if self.setup.duplex:
                    pages.append(Page(self.back(sheet, backs, len(pages), back_strip)))
        return pages

    def with_backs(self, sheets: Sequence[Sheet]) -> Iterator[tuple[Sheet, Frame]]:
        """Each sheet and its backs. Neighbours with one list of backs get one frame of them."""
        for _, run in groupby(sheets, lambda sheet: id(sheet.backs)):
            first, *others = run
            backs = Frame(self.setup.paper.size, seamless(first.backs), shared=bool(others))
            yield from ((sheet, backs) for sheet in (first, *others))

    def reading_pages(self, title: str, frames: list[Frame], before: int) -> Iterator[Page]:
        area = reading_area(self.setup)
        strip = Box(area.x, area.bottom + 3 * MM, area.width, 0)
        for index in range(self.padded(len(frames))):
            items: list[Item] = []
            if index < len(frames):
                items.append(Placed(frames[index], area.x, area.y))
                name = title
            else:
                name = self.context.label("blank_side")
            items.append(self.caption(strip, 0, [name], before + index, _READING_SIZE))
            holds = (title,) if index < len(frames) else ()
            yield Page(Frame(self.setup.paper.size, items), () if index else (title,), holds=holds)

    def front(self, sheet: Sheet, index: int, strip: Strip | None) -> Frame:
        items: list[Item] = [*seamless(sheet.spots), *sheet.guides]
        if sheet.cut_file:
            items += self.foot_line(sheet, index, is_back=False)
        elif strip:
            titles = [self.titles[name] for name in sheet.parts]
            items.append(self.caption(*strip, titles, index, ruler.SMALL))
        return Frame(self.setup.paper.size, items)

    def back(self, sheet: Sheet, backs: Frame, index: int, strip: Strip | None) -> Frame:
        """A sheet's back page.

        It has no crop marks: cuts are made from the front, which alone is sure to be true.
        """
        items: list[Item] = [Placed(backs)]
        if sheet.cut_file:
            items += self.foot_line(sheet, index, is_back=True)
        elif strip:
            name = self.context.label("back_side" if backs.items else "blank_side")
            items.append(self.caption(*strip, [name], index, ruler.SMALL))
        return Frame(backs.size, items)

    def foot_line(self, sheet: Sheet, index: int, is_back: bool) -> list[Item]:
        page = self.page_words(index)
        return machine_guide.foot_line(self.context, sheet, page, self.setup, is_back)

    def front_strip(self, sheet: Sheet) -> Strip | None:
        """Where a front's ruler goes. It warns of anything that passes the margin."""
        used, area = around(sheet.used), self.setup.within_margins
        if self.setup.stock:
            if not area.holds(around([spot.box for spot in sheet.spots])):
                self.warn("the stock runs into the margin, where a printer may leave it blank")
        elif self.setup.marks not in ("none", "outline") and not area.holds(used):
            outcome = (
                "so cuts are marked with small crosses too"
                if sheet.crossed
                else "where a printer may leave them out"
            )
            self.warn(f"the crop marks run into the margin, {outcome}; a wider --margin makes room")
        if not (found := ruler.find_strip(used, area, self.setup.paper.size)):
            self.warn("some sheets have no room for a ruler; measure a card instead")
        elif not area.holds(found[0]) and not self.setup.stock:
            self.warn("the ruler runs into the margin, where a printer may leave it out")
        return found

    def back_strip(self, sheet: Sheet) -> Strip | None:
        area, paper = self.setup.within_margins, self.setup.paper.size
        if sheet.backs and not area.holds(around([spot.box for spot in sheet.backs])):
            cause = "some backs run"
            if any(self.setup.back_offset):
                cause = "the back offset moves some backs"
            self.warn(f"{cause} past the margin, where they may be cut off")
        # The caption must miss the backs, and all that is to be cut from the other side.
        fronts = sheet.spots[0]._replace(box=around(sheet.used)).overleaf(Frame(paper), self.setup)
        used = around([fronts.box, *(spot.window for spot in sheet.backs)])
        found = ruler.find_strip(used, area, paper)
        return found if found and area.holds(found[0]) else None

    def warn(self, message: str) -> None:
        self.warnings[message] = None

    def caption(
        self, strip: Box, angle: int, titles: Sequence[str], index: int, size: float
    ) -> Item:
        key = (strip.height if angle else strip.width, size)
        if key not in self.rulers:
            self.rulers[key] = ruler.Ruler(self.context, *key)
        page = self.page_words(index)
        names = [self.context.curled(self.context.deck.title), ", ".join(titles), page]
        upper = [" · ".join(names[first:]) for first in range(len(names))]
        return Placed(self.rulers[key].strip(upper, self.paper_names), strip.x, strip.y, angle)
