"""A Markdown rule sheet to blocks of prose."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from urllib.parse import unquote

from deckkit.core.problems import Place, Refusal, Source
from deckkit.frames import Frame
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.prose import unsupported
from deckkit.layout.prose.blocks import (
    Block,
    Break,
    Divider,
    FigureLine,
    Inline,
    Panel,
    Para,
    ProseTable,
    StyledText,
)
from deckkit.layout.prose.figures import FigureSource, ShownCard, is_card, is_file
from deckkit.layout.prose.parsing import DEEPEST_LIST, parse, revealed
from deckkit.layout.prose.picture_sizes import PictureSize, leading_braces, read_size
from deckkit.layout.prose.source_lines import printed_lines
from deckkit.layout.prose.words import WordReader, line_with

_DEEPEST_INDENT = 4
_MOST_CHARACTERS = 200_000
_LINE_ENDS = ("softbreak", "hardbreak")


class MarkdownSheet:
    """A rule sheet that has been parsed. Its faults are reported to `context`."""

    def __init__(self, context: LayoutContext, source: Source, values: Values) -> None:
        self.context, self.source = context, source
        self.words = WordReader(context, values)
        self.lines = (
            list(printed_lines(context, source, self.words.values, self.words.check_name))
            if self._is_short_enough()
            else []
        )
        texts = [line.text for line in self.lines]
        self.tree, definitions, too_deep = parse(texts)
        if too_deep is not None:
            message = f"lists and panels are nested here past the limit of {DEEPEST_LIST} deep"
            place = Place(source, self.lines[too_deep].number)
            context.report(place.error("over-limit", message, "indent this less"))
        self.report(unsupported.at_the_top(texts), Place(source))
        for name, index in definitions.items():
            if name.startswith("^"):
                self.report([unsupported.footnote(name)], Place(source, self.lines[index].number))

    def card_addresses(self) -> dict[str, Place]:
        """The address of each card that it shows, and where that first stands."""
        found: dict[str, Place] = {}
        for node in self.tree.walk():
            if node.type == "image" and is_card(address := _address(node)):
                found.setdefault(address, line_with(address, self.place(node)))
        return found

    def blocks(self, figures: Mapping[str, Frame], cards: Mapping[str, ShownCard]) -> list[Block]:
        reader = _BlockReader(self, FigureSource(self.context, figures, cards))
        blocks = list(reader.blocks(self.tree, 0))
        runs = [node for node in self.tree.walk() if node.type == "text"]
        for index, found in unsupported.unclosed_bold([run.content for run in runs]):
            self.report([found], self.place(runs[index]))
        while blocks and isinstance(blocks[-1], Break):
            blocks.pop()
        return blocks

    def place(self, node: Any) -> Place:
        while not node.map:
            node = node.parent
        return Place(self.source, self.lines[node.map[0]].number)

    def report(self, found: Iterable[unsupported.Unsupported], place: Place) -> None:
        for written, message, hint in found:
            self.context.report(line_with(written, place).error("syntax", message, hint))

    def _is_short_enough(self) -> bool:
        if sum(map(len, self.source.lines)) <= _MOST_CHARACTERS:
            return True
        message = f"this rule sheet is over the limit of {_MOST_CHARACTERS:,} characters"
        self.context.report(Place(self.source).error("over-limit", message, "shorten it"))
        return False


class _BlockReader:
    def __init__(self, sheet: MarkdownSheet, figures: FigureSource) -> None:
        self.sheet, self.context, self.figures = sheet, sheet.context, figures
        self.sizes: dict[Any, PictureSize] = {}
        """By the node of each picture that has braces after it."""

    def blocks(self, parent: Any, depth: int) -> Iterator[Block]:
        for node in parent.children:
            place = self.sheet.place(node)
            match node.type:
                case "heading":
                    self.sheet.report(unsupported.in_heading(node.children[0].content), place)
                    yield from self.paragraphs(node, min(node.tag, "h3"), 0)
                case "paragraph":
                    self.sheet.report(unsupported.in_paragraph(node.children[0].content), place)
                    yield from self.paragraphs(node, "body", depth)
                case "bullet_list" | "ordered_list":
                    yield from self.list_items(node, min(depth + 1, _DEEPEST_INDENT))
                case "blockquote":
                    yield Panel(list(_without_panels(self.blocks(node, 0))))
                case "table":
                    rows = [row for part in node.children for row in part.children]
                    yield ProseTable(list(map(self.cells, rows)))
                case "hr":
                    yield Divider()
                case "break":
                    yield self.checked_break(node, place)
                case _:
                    yield self.as_typed(node, depth, place)

    def checked_break(self, node: Any, place: Place) -> Break:
        if any(each.type == "blockquote" for each in _around(node)):
            message = f"a panel is kept whole, so it cannot hold a {node.info} break"
            self.context.report(place.error("syntax", message, "remove the > before the break"))
        return Break(node.info)

    def as_typed(self, node: Any, depth: int, place: Place) -> Para:
        """Lines that are fenced, or indented by four spaces."""
        if node.type == "fence":
            start, stop = node.map
            is_closed = stop - start > 1 and node.markup in self.sheet.lines[stop - 1].text
            found = unsupported.in_fence(node.markup, node.info.strip(), node.content, is_closed)
        else:
            found = unsupported.in_indented(node.content)
        self.sheet.report(found, place)
        return Para([StyledText(node.content.rstrip())], "body", depth, "", place)

    def list_items(self, node: Any, depth: int) -> Iterator[Block]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number}." if node.type == "ordered_list" else "•"
            for block in self.blocks(item, depth):
                if marker and isinstance(block, Para) and not block.marker:
                    block, marker = block._replace(marker=marker), ""
                elif marker and isinstance(block, FigureLine) and not block.figures[0].is_bare:
                    yield Para([], "body", depth, marker)
                    marker = ""
                yield block

    def cells(self, row: Any) -> list[Para | FigureLine]:
        place = self.sheet.place(row)
        written = self.sheet.lines[row.map[0]].text.strip().strip("| ")
        if len(re.split(r"(?<!\\)\|", written)) > len(row.children):
            message = "this row has more cells than its table has columns, so some would be lost"
            self.context.report(place.error("syntax", message, "write a | that is text as \\|"))
        cells: list[Para | FigureLine] = []
        for cell in row.children:
            self.take_sizes(cell, place)
            parts = cell.children[0].children
            line = self.figure_line(parts, place) if self.is_figure_line(parts) else None
            icons = set(filter(_can_be_icon, _images(parts)))
            cells.append(line or Para(list(self.inlines(parts, place, icons)), place=place))
        return cells

    def paragraphs(self, node: Any, kind: str, depth: int) -> Iterator[Block]:
        """A paragraph or heading, which any line of cards or sized pictures divides."""
        place = self.sheet.place(node)
        self.take_sizes(node, place)
        waiting: list[Sequence[Any]] = []
        for line in _lines(node.children[0].children):
            if self.is_figure_line(line):
                yield from self.paragraph(waiting, kind, depth, place)
                waiting = []
                if figures := self.figure_line(line, place):
                    yield figures
            else:
                waiting.append(line)
        yield from self.paragraph(waiting, kind, depth, place)

    def paragraph(
        self, lines: Sequence[Sequence[Any]], kind: str, depth: int, place: Place
    ) -> Iterator[Block]:
        """A picture that shares its line with words is an icon. Any others follow, as figures."""
        parts = [part for line in lines for part in line]
        if parts and parts[-1].type in _LINE_ENDS:
            parts.pop()
        among_words = [image for line in lines if _has_words(line) for image in _images(line)]
        icons = set(filter(_can_be_icon, among_words))
        if inlines := list(self.inlines(parts, place, icons)):
            yield Para(inlines, kind, depth, "", place)
        for image in _images(parts):
            size = self.sizes.get(image, PictureSize())
            if image not in icons and (figure := self.figures.figure(_address(image), size, place)):
                yield FigureLine([figure])

    def take_sizes(self, block: Any, place: Place) -> None:
        """Read the braces after each picture, and take them out of the text."""
        for image in _images([block]):
            after = image.next_sibling
            if after and after.type == "text" and (braces := leading_braces(after.content)):
                after.token.content = after.content[len(braces) :]
                try:
                    self.sizes[image] = read_size(revealed(braces))
                except Refusal as refusal:
                    self.sizes[image] = PictureSize()
                    at = line_with(braces.strip(), place)
                    self.context.report(at.error("bad-value", refusal.message, refusal.hint))

    def is_figure_line(self, line: Sequence[Any]) -> bool:
        """Whether a line has only pictures, of which one is a card or has a size."""
        has_figure = any(each in self.sizes or is_card(_address(each)) for each in _images(line))
        return has_figure and not _has_words(line)

    def figure_line(self, line: Sequence[Any], place: Place) -> FigureLine | None:
        figures = []
        for image in _images(line):
            address, size = _address(image), self.sizes.get(image, PictureSize())
            at = line_with(address, place)
            words = list(self.inlines(image.children, at, set(_images(image.children))))
            if figure := self.figures.figure(address, size, at):
                caption = Para(words, "caption", place=at) if words else None
                figures.append(figure._replace(caption=caption))
        return FigureLine(figures) if figures else None

    def inlines(
        self, nodes: Sequence[Any], place: Place, icons: set[Any], style: str = "regular"
    ) -> Iterator[Inline]:
        """`icons` are the pictures that are drawn among the words."""
        for before, node in zip([None, *nodes], nodes, strict=False):
            if node.type == "text":
                starts_line = _is_in_paragraph(node) and (not before or before.type in _LINE_ENDS)
                self.sheet.report(unsupported.in_text(node.content, starts_line), place)
                yield from self.sheet.words.inlines(node.content, style, place)
            elif node in icons:
                yield from self.icon(node, place)
            elif node.type == "code_inline":
                yield StyledText(node.content, style)
            elif node.type in _LINE_ENDS:
                yield StyledText(" " if node.type == "softbreak" else "\n", style)
            elif node.type == "link":
                yield from self.link(node, place, icons, style)
            elif node.type != "image":
                yield from self.inlines(node.children, place, icons, _within(style, node.type))

    def link(self, node: Any, place: Place, icons: set[Any], style: str) -> Iterator[Inline]:
        """Paper cannot be clicked, so a link's address is printed, unless it is in this sheet."""
        address = node.attrs["href"]
        if is_card(address) or address.startswith("figure:"):
            message, hint = f"this is a link to {address}, not a picture", "put ! before its ["
            self.context.report(line_with(address, place).error("syntax", message, hint))
        yield from self.inlines(node.children, place, icons, style)
        if node.markup != "autolink" and not address.startswith("#"):
            yield StyledText(f" ({address})", style)

    def icon(self, image: Any, place: Place) -> Iterator[Frame]:
        address = _address(image)
        if image in self.sizes:
            message = f"{address} has a size, but among words a picture is as tall as the type"
            hint = "put it on a line of its own, or remove the braces"
            self.context.report(line_with(address, place).error("syntax", message, hint))
        elif icon := self.figures.icon(address, line_with(address, place)):
            yield icon


def _address(image: Any) -> str:
    return unquote(image.attrs["src"])


def _can_be_icon(image: Any) -> bool:
    return is_file(_address(image)) or is_card(_address(image))


def _images(nodes: Iterable[Any]) -> Iterator[Any]:
    """The pictures in and under some nodes, apart from those in another's caption."""
    for node in nodes:
        yield from [node] if node.type == "image" else _images(node.children)


def _has_words(nodes: Iterable[Any]) -> bool:
    return any(
        _has_words(node.children) if node.nester_tokens else node.content.strip()
        for node in nodes
        if node.type != "image"
    )


def _lines(nodes: Iterable[Any]) -> Iterator[list[Any]]:
    """The nodes of each line as it was typed, with the break that ends it."""
    line = []
    for node in nodes:
        line.append(node)
        if node.type in _LINE_ENDS:
            yield line
            line = []
    yield line


def _around(node: Any) -> Iterator[Any]:
    while node := node.parent:
        yield node


def _is_in_paragraph(text: Any) -> bool:
    """Whether a text is directly in one, and not in its bold, a heading or a table."""
    return bool(text.parent.type == "inline" and text.parent.parent.type == "paragraph")


def _without_panels(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from block.blocks if isinstance(block, Panel) else [block]


def _within(style: str, kind: str) -> str:
    """The style of the words inside a node of this kind."""
    is_bold, is_italic = "bold" in style or kind == "strong", "italic" in style or kind == "em"
    if is_bold:
        return "bold-italic" if is_italic else "bold"
    return "italic" if is_italic else "regular"
