"""`use`: putting one face's boxes in another."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckkit.core.problems import DeckError, Place, quoted, suggest
from deckkit.core.units import Size, mm
from deckkit.theme.boxes import BoxSpec, Face, every_box, read_boxes
from deckkit.yamlfile.nodes import Table

_MOST_USES = 2000
_DEEPEST = 16


class WrittenFace(NamedTuple):
    """A face as its theme has it, before the boxes of the faces that it uses are put in."""

    size: Size | None
    boxes: tuple[BoxSpec, ...]
    use: tuple[str, Place] | None
    """The face whose boxes come before its own, and whose size it has unless it gives one."""
    inherited: "WrittenFace | None"
    """The face that it replaces. That is the one meant when a face uses its own name."""

    @property
    def used_names(self) -> Iterator[str]:
        yield from self.use[:1] if self.use else ()
        yield from (box.use for box in every_box(self.boxes) if box.use)


def read_written_face(table: Table, inherited: WrittenFace | None = None) -> WrittenFace:
    """The face in a table that the theme schema has accepted."""
    return WrittenFace(
        mm(*map(float, table["size"].split("x"))) if "size" in table else None,
        read_boxes(table),
        (table["use"], table.at("use")) if "use" in table else None,
        inherited,
    )


def whole_faces(written: Mapping[str, WrittenFace]) -> dict[str, Face]:
    """Every face with the boxes that it uses.

    Names are looked up in the finished theme, so one that replaces a part changes all that use it.
    """
    joiner = _Joiner(written)
    return {name: joiner.face(((name, face),)) for name, face in written.items()}


_Chain = tuple[tuple[str, WrittenFace], ...]
"""The faces that use one another, by name, ending with the one in hand."""


class _Joiner:
    def __init__(self, written: Mapping[str, WrittenFace]) -> None:
        self.written, self.uses = written, 0

    def face(self, chain: _Chain, overlap: bool = False) -> Face:
        written = chain[-1][1]
        boxes = self._boxes(written.boxes, chain, overlap)
        if not written.use:
            assert written.size, "the schema asks for one or the other"
            return Face(written.size, boxes)
        used = self._used(*written.use, chain, overlap)
        return Face(written.size or used.size, used.boxes + boxes)

    def _boxes(
        self, boxes: tuple[BoxSpec, ...], chain: _Chain, overlap: bool
    ) -> tuple[BoxSpec, ...]:
        return tuple([self._box(box, chain, overlap) for box in boxes])

    def _box(self, box: BoxSpec, chain: _Chain, overlap: bool) -> BoxSpec:
        if not (box.boxes or box.use or overlap):
            return box
        inner = self._boxes(box.boxes, chain, overlap)
        if box.use:
            inner = self._used(box.use, box.at("use"), chain, overlap or box.overlap).boxes + inner
        elif not overlap and all(new is old for new, old in zip(inner, box.boxes, strict=True)):
            return box
        return box._replace(boxes=inner, overlap=overlap or box.overlap)

    def _used(self, name: str, place: Place, chain: _Chain, overlap: bool) -> Face:
        own_name, own = chain[-1]
        used = (own.inherited or own) if name == own_name else self.written.get(name)
        if not used:
            message = f"the theme has no face called {quoted(name)}"
            # A theme's own faces come last, and are the likeliest to be meant.
            hint = suggest(name, [each for each in reversed([*self.written]) if each != own_name])
            raise DeckError([place.error("unknown-name", message, hint)])
        if any(used is face for _, face in chain):
            message = f"the face {name} would be drawn inside itself"
            hint = "put the boxes that are shared in a face of their own, and use that"
            raise DeckError([place.error("bad-value", message, hint)])
        self.uses += 1
        if self.uses > _MOST_USES or len(chain) > _DEEPEST:
            message = f"faces use others past the limit of {_MOST_USES:,} times, or {_DEEPEST} deep"
            raise DeckError([place.error("over-limit", message, "repeat boxes with each instead")])
        return self.face((*chain, (name, used)), overlap)
