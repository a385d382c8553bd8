"""A face's boxes as their themes wrote them, for copying into the user's theme file."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from deckkit.api.workspace.simple_face import BoxData
from deckkit.core.files import path_from
from deckkit.core.placeholders import Condition
from deckkit.theme.boxes import BoxSpec
from deckkit.yamlfile.document import read_settings
from deckkit.yamlfile.nodes import Table


class BoxCopier:
    def __init__(self, theme_folder: Path) -> None:
        self.theme_folder = theme_folder
        self._tables = cache(_box_tables)

    def own_keys(self, spec: BoxSpec) -> BoxData:
        """One box, without those inside it."""
        source, line, column = spec.place
        table = self._tables(source.path)[line, column]
        box = {key: value for key, value in table.items() if key not in ("use", "boxes")}
        if spec.image and "." in spec.image:
            box["image"] = path_from(self.theme_folder, source.path.parent / spec.image)
        return box

    def boxes(
        self, specs: Sequence[BoxSpec], in_stack: bool, held: tuple[Condition, ...] = ()
    ) -> list[BoxData]:
        """Copies of boxes, with each `use` written out. `held` are the conditions around them."""
        found = []
        for spec in specs:
            when = spec.when
            # A part that is used in several places may have a box that cannot be drawn in this one.
            if when and when._replace(negated=not when.negated) in held:
                continue
            box = self.own_keys(spec)
            # Each entry of a list brings values of its own.
            inner_held = () if spec.each else (*held, when) if when else held
            inner = self.boxes(spec.boxes, bool(spec.stack), inner_held)
            # A box that says nothing only holds others, unless it is a row of a stack.
            if box or in_stack:
                found.append({**box, "boxes": inner} if inner else box)
            else:
                found += inner
        return found


def _box_tables(path: Path) -> dict[tuple[int, int], Table]:
    def inside(table: Table) -> Iterator[Table]:
        for box in table.get("boxes", ()):
            yield box
            yield from inside(box)

    faces = read_settings(path, "theme").table("faces").values()
    return {(box.place.line, box.place.column): box for face in faces for box in inside(face)}
