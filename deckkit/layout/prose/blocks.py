"""Running text before it is set: the blocks that rule sheets and the guide are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.core.problems import Place
from deckkit.frames import Frame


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
    """The kind of paragraph: body, note, h1, h2 or h3."""
    depth: int = 0
    marker: str = ""
    place: Place | None = None


class Panel(NamedTuple):
    blocks: Sequence["Block"]


class ProseTable(NamedTuple):
    """A table. Its first row is the heading."""

    rows: Sequence[Sequence[Para]]


class Figure(NamedTuple):
    frame: Frame


class Divider(NamedTuple):
    pass


Block = Para | Panel | ProseTable | Figure | Divider


def plain(text: str, kind: str = "body", marker: str = "", style: str = "regular") -> Para:
    return Para([StyledText(text, style)], kind, 1 if marker else 0, marker)


def words_of(blocks: Sequence[Block]) -> str:
    """The text of the blocks that are paragraphs."""
    inlines = (part for block in blocks if isinstance(block, Para) for part in block.inlines)
    return "".join(part.text for part in inlines if isinstance(part, StyledText))
