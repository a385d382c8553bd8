"""A theme's faces and their boxes, typed. Lengths are in millimetres at the face's own size."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from deckkit.core import placeholders
from deckkit.core.focus import Focus, bad_focus, read_focus
from deckkit.core.placeholders import Condition
from deckkit.core.problems import DeckError, Place
from deckkit.core.units import Size
from deckkit.theme.paints import (
    GradientSpec,
    OutlineSpec,
    Paint,
    Paintwork,
    read_gradient,
    read_opacity,
    read_outline,
    read_paintwork,
)
from deckkit.theme.read_only import ReadOnlyMapping
from deckkit.yamlfile.nodes import Table

SMALLEST_CARD_TEXT = 8
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HEIGHTS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Length(NamedTuple):
    amount: float
    is_percentage: bool
    """Whether `amount` is a percentage of the box around it, and not millimetres."""


class Extent(NamedTuple):
    """Where a box lies along one axis: left, width and right; or top, height and bottom."""

    before: Length | None
    length: Length | None
    after: Length | None


class TextSpec(NamedTuple):
    choices: tuple[tuple[str, Place], ...]
    """Alternative wordings, which may have blanks. The first that fits is used."""
    font: str
    size: float
    smallest: float
    leading: float
    align: float
    """The alignment of the lines: 0 for left, 0.5 for centre and 1 for right."""
    markup: bool
    paragraphs: bool
    """Whether its lines are paragraphs and bullets, with space between them."""
    blanks: bool
    """Whether a run of underscores is drawn as a rule to fill in."""
    same_size: bool
    """Whether every card of a set has the type size that the fullest one needs."""


class BoxSpec(NamedTuple):
    """One box of a face. docs/themes.md says what each of its keys means."""

    when: Condition | None
    horizontal: Extent
    vertical: Extent
    inset: Length | None
    aspect: float | None
    """The width over the height that it shrinks to, so that a drawing is not stretched."""
    bleed: bool
    shape: str
    path: str | None
    mirror: bool
    radius: float
    clip: bool
    paintwork: Paintwork
    low_ink: Paintwork | None
    gradient: GradientSpec | None
    opacity: float
    rotate: float
    """Degrees clockwise, from 0 up to 360."""
    image: str | None
    fit: str | None
    focus: Focus | None
    text: TextSpec | None
    outline: OutlineSpec | None
    overlap: bool
    """Whether its text, or that of a box around it, is meant to overlap other text."""
    valign: float
    """Where its content lies: 0 for the top, 0.5 for the middle and 1 for the bottom."""
    stack: str | None
    each: int | str | None
    across: bool
    align: float
    """Where the repeats for a number lie: 0 for the left, 0.5 for the centre, 1 for the right."""
    gap: float
    pattern: float | None
    use: str | None
    """The face whose boxes come first in `boxes`, once the theme is whole."""
    boxes: tuple["BoxSpec", ...]
    place: Place
    places: Mapping[str, Place]

    def at(self, key: str) -> Place:
        """Where the theme gives this key's value; failing that, where the box starts."""
        return self.places.get(key, self.place)

    @property
    def is_ground(self) -> bool:
        """Whether the box is a plain rectangle or circle, on which text might be set."""
        return self.path is None and self.shape in ("rectangle", "circle")


class Face(NamedTuple):
    """The design of one side of a printed thing."""

    size: Size
    """The size, in points, that the face is designed for. At another size its lengths scale."""
    boxes: tuple[BoxSpec, ...]


def every_box(boxes: tuple[BoxSpec, ...]) -> Iterator[BoxSpec]:
    for box in boxes:
        yield box
        yield from every_box(box.boxes)


def names_used(face: Face, palette: Container[str]) -> set[str]:
    """The names of the values that a face's boxes test, print, draw, paint with or repeat for."""
    names: set[object] = set()
    for box in every_box(face.boxes):
        names |= {box.when and box.when.name, box.image, box.each}
        paints = [*box.paintwork[:3], *(box.gradient.paints if box.gradient else ())]
        paints.append(box.outline.ink if box.outline else None)
        names |= {
            paint.name.strip("{}")
            for paint in paints
            if isinstance(paint, Paint) and paint.name not in palette and paint.name != "colour"
        }
        if box.text:
            for text, _ in box.text.choices:
                names.update(placeholders.blanks(text))
    return {name for name in names if isinstance(name, str)}


def read_boxes(face: Table) -> tuple[BoxSpec, ...]:
    """The boxes of a face that the theme schema has accepted."""
    return tuple(map(_box, face.get("boxes", ())))


def _box(table: Table, overlap: bool = False) -> BoxSpec:
    overlap = table.get("overlap", overlap)
    if "stack" in table:
        _check_sideways_rows(table.get("boxes", ()))
    return BoxSpec(
        when=placeholders.parse_condition(table["when"]) if "when" in table else None,
        horizontal=Extent(*(_length(table, key) for key in ("left", "width", "right"))),
        vertical=Extent(*(_length(table, key) for key in ("top", "height", "bottom"))),
        inset=_length(table, "inset"),
        aspect=table.get("aspect"),
        bleed=table.get("bleed", False),
        shape=table.get("shape", "rectangle"),
        path=table.get("path"),
        mirror=table.get("mirror", False),
        radius=table.get("radius", 0),
        clip=table.get("clip", False),
        paintwork=read_paintwork(table),
        low_ink=read_paintwork(table["low_ink"]) if "low_ink" in table else None,
        gradient=read_gradient(table),
        opacity=read_opacity(table),
        rotate=table.get("rotate", 0) % 360,
        image=table["image"].strip("{}") if "image" in table else None,
        fit=table.get("fit"),
        focus=_focus(table),
        text=_text(table) if "text" in table else None,
        outline=read_outline(table),
        overlap=overlap,
        valign=_HEIGHTS[table.get("valign", "middle")],
        stack=table.get("stack"),
        each=each.strip("{}") if isinstance(each := table.get("each"), str) else each,
        across=table.get("direction") == "across",
        align=_ALIGNMENTS[table.get("align", "centre")],
        gap=table.get("gap", 0),
        pattern=table.get("pattern"),
        use=table.get("use"),
        boxes=tuple(_box(inner, overlap) for inner in table.get("boxes", ())),
        place=table.place,
        places=ReadOnlyMapping(table.places),
    )


def _check_sideways_rows(rows: Iterable[Table]) -> None:
    """A stack measures a row by its lines, which says nothing of one whose lines run down."""
    for row in rows:
        has_content = "text" in row or "boxes" in row
        if has_content and row.get("rotate", 0) % 180 == 90 and "height" not in row:
            message = "a stack cannot tell how tall to make a box that is turned sideways"
            hint = "give this box a height, which is the length of its lines"
            raise DeckError([row.at("rotate").error("missing-key", message, hint)])


def _length(table: Table, key: str) -> Length | None:
    written = table.get(key)
    if isinstance(written, str):
        return Length(float(written.strip().removesuffix("%")), True)
    return None if written is None else Length(written, False)


def _focus(table: Table) -> Focus | None:
    if "focus" not in table:
        return None
    if not (focus := read_focus(table["focus"])):
        raise DeckError([bad_focus(table.at("focus"))])
    return focus


def _text(table: Table) -> TextSpec:
    return TextSpec(
        choices=tuple(table.several("text")),
        font=table.get("font", "bold"),
        size=table.get("size", 12),
        smallest=table.get("smallest", SMALLEST_CARD_TEXT),
        leading=table.get("leading", 1.14),
        align=_ALIGNMENTS[table.get("align", "centre")],
        markup=table.get("markup", False),
        paragraphs=table.get("paragraphs", False),
        blanks=table.get("blanks", False),
        same_size=table.get("same_size", False),
    )
