"""Running text before it is set: the blocks that rule sheets and the guide are made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckkit.core.problems import Place
from deckkit.frames import Frame, Outline
from deckkit.layout.prose.picture_sizes import PictureSize


class StyledText(NamedTuple):
    text: str
    style: str = "regular"


Inline = StyledText | Frame
"""A run of words, or a Frame, which among words is an icon as tall as the type."""


class Phrase(NamedTuple):
    """The value of a blank that has icons in it."""

    parts: Sequence[str | Frame]

    def __str__(self) -> str:
        return "".join(part for part in self.parts if isinstance(part, str))


class Para(NamedTuple):
    inlines: Sequence[Inline]
    kind: str = "body"
    """The kind of paragraph: body, note, caption, h1, h2 or h3."""
    depth: int = 0
    marker: str = ""
    place: Place | None = None


class Panel(NamedTuple):
    blocks: Sequence["Block"]


class Figure(NamedTuple):
    frame: Frame
    """The picture, at the size that it has unless another is asked for."""
    size: PictureSize = PictureSize()
    caption: Para | None = None
    edge: Outline | None = None
    """Where a hairline is drawn round it."""

    @property
    def is_bare(self) -> bool:
        """Whether it is a picture with no size given, and not a card."""
        return not (self.edge or any(self.size))


class FigureLine(NamedTuple):
    """Figures side by side."""

    figures: Sequence[Figure]


class ProseTable(NamedTuple):
    """A table. Its first row is the heading."""

    rows: Sequence[Sequence[Para | FigureLine]]


class Divider(NamedTuple):
    pass


class Break(NamedTuple):
    kind: str
    """What it ends: page or column."""


Block = Para | Panel | ProseTable | FigureLine | Divider | Break


def plain(text: str, kind: str = "body", marker: str = "", style: str = "regular") -> Para:
    return Para([StyledText(text, style)], kind, 1 if marker else 0, marker)


def numbered(steps: Iterable[str]) -> list[Block]:
    return [plain(text, marker=f"{number}.") for number, text in enumerate(steps, 1)]


def words_of(blocks: Sequence[Block]) -> str:
    """The text of the blocks that are paragraphs."""
    inlines = (part for block in blocks if isinstance(block, Para) for part in block.inlines)
    return "".join(part.text for part in inlines if isinstance(part, StyledText))
