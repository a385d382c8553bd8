"""Walking a face's tree of boxes: its shapes and pictures are drawn, and its text boxes made."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckkit.core.placeholders import Condition
from deckkit.core.problems import DeckError, Place
from deckkit.core.units import MM, Size
from deckkit.frames import (
    Box,
    Frame,
    Gradient,
    Item,
    Outline,
    Picture,
    PictureFile,
    Placed,
    Shape,
    gradients,
    outlines,
)
from deckkit.frames.regions import UNMOVED, Bounds, Transform, corners
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import from_fields, positions, turns
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.faces.emoji_grounds import EmojiGrounds
from deckkit.layout.faces.paints import PaintChooser
from deckkit.layout.faces.questions import CardQuestions
from deckkit.layout.faces.stacks import Stacker
from deckkit.layout.faces.text_box import TextBox
from deckkit.layout.faces.text_box_builder import TextBoxBuilder, innermost_names, unknown_name
from deckkit.layout.faces.text_effects import NO_EFFECTS, TextEffects
from deckkit.layout.legibility.marks import Owner, marks
from deckkit.layout.legibility.repeats import REPEATS, RepeatLog
from deckkit.layout.pictures import placing
from deckkit.text.emoji import is_emoji
from deckkit.theme.boxes import BoxSpec

MOST_BOXES = 20_000
_TOUCHING = 0.01
# The share of a round box that an emoji leaves free on each side, to keep its corners.
_ROUND_MARGIN = 0.09
# What a theme is taken to leave free round a card, at the size that it was designed for.
_CLEAR_OF_TEXT = 3.2 * MM
# A condition may name these where they have no value, since boxes are shared between faces.
_OPTIONAL_VALUES = ("art", "blank", "dark", "direction", "kind", "logo", "number", "tags", "tile")


class FaceRequest(NamedTuple):
    """A face, and the piece that it is to be drawn for."""

    name: str
    size: Size
    bleed: float
    shape: str = "rectangle"
    is_card: bool = False
    needs_copyright: bool = False
    foot: float = 0
    """How much of the piece's foot the face leaves free, apart from what bleeds."""


class FaceDrawing:
    """One face at one size. `draw` draws another face, for use as an icon.

    Unless `may_turn`, a tall face that is drawn wide shrinks until its whole height fits.
    """

    def __init__(
        self,
        context: LayoutContext,
        request: FaceRequest,
        questions: CardQuestions,
        draw: Callable[[str, Values], Frame],
        may_turn: bool = True,
    ) -> None:
        name, size, bleed, self.piece_shape, is_card, _, self.foot = request
        designed = context.deck.theme.faces[name].size
        self.context = context
        self.name = name
        self.bleed = bleed
        # A picture in the rules is read along with them, whatever the deck's language.
        is_figure = name.endswith(("-example", "-figure"))
        self.mirrored = context.rules_mirrored if is_figure else context.mirrored
        self.size = size
        self.area = whole = Box(0, 0, size.width, size.height - self.foot)
        self.scale = _scale(self.area, designed, may_turn)
        # A small card's margins shrink with it, but a shop's safe zone does not.
        if context.options.safe and is_card:
            # Drawing it smaller shrinks its margins again, so the inset is found in a few steps.
            for _ in range(4):
                shortfall = context.options.safe - _CLEAR_OF_TEXT * self.scale
                self.area = whole.inset(max(0, shortfall))
                self.scale = _scale(self.area, designed, may_turn)
        self.mm = MM * self.scale
        # Inside a turned box, these two are in its coordinates, in which it is upright.
        self.drawn: list[Item] = []
        self.trim = Box(0, 0, *size)
        self.turns: list[turns.Turn] = []
        self.inherited = NO_EFFECTS
        """The turn and opacity that a text takes from the boxes around it."""
        self.effects: dict[TextBox, TextEffects] = {}
        self.owners: dict[int, Owner] = {}
        self.questions = questions
        self.paint_chooser = PaintChooser(context, questions)
        self.text_builder = TextBoxBuilder(
            context, name, is_card, self.scale, self.mirrored, self.paint_chooser, questions, draw
        )
        self.left_out: set[PictureFile] = set()
        """The pictures that are not drawn, to save ink."""
        self.tested: dict[str, bool] = {}
        """The values that choose between boxes, and whether what they say is ever compared."""
        self.repeat_log = RepeatLog()
        self.count = 0

    def boxes(
        self, boxes: Sequence[BoxSpec], outer: Box, values: Values, items: list[Item]
    ) -> None:
        for spec in boxes:
            if self.is_drawn(spec, values):
                self.box(spec, self.position(spec, outer), values, items)

    def is_drawn(self, spec: BoxSpec, values: Values) -> bool:
        self.count += 1
        if self.count > MOST_BOXES:
            message = f"this face draws more than the limit of {MOST_BOXES:,} boxes"
            raise DeckError([spec.place.error("over-limit", message, "use fewer repeats")])
        if not spec.when:
            return True
        if (name := spec.when.name) not in values and name not in _OPTIONAL_VALUES:
            known = [*_OPTIONAL_VALUES, *innermost_names(values)]
            raise unknown_name(self.name, spec.at("when"), "value", name, known)
        value = values.get(name)
        tested = value.key if isinstance(value, CardText) else name
        self.tested[tested] = self.tested.get(tested) or bool(spec.when.comparison)
        holds = self.questions.holds(spec.when, values)
        self.context.conditions.note(self.name, spec.at("when"), spec.when, values, holds)
        return holds

    def position(self, spec: BoxSpec, outer: Box) -> Box:
        box = positions.position(spec, outer, self.mm)
        if not spec.bleed:
            return box
        trim, margin = self.trim, self.area.x
        gaps = (box.x - trim.x, box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom)
        # In a turned box, any side may be the one at the foot.
        margins = [margin + (self.foot if self.turns else 0)] * 3 + [margin + self.foot]
        sides = zip(gaps, margins, strict=True)
        return box.grown(*(self.bleed + own if gap < own + _TOUCHING else 0 for gap, own in sides))

    def box(self, spec: BoxSpec, unmirrored: Box, values: Values, items: list[Item]) -> None:
        if not spec.boxes and self.is_counted(spec, values):
            # With no boxes inside it, it is the box itself that a designer means to repeat.
            for cell, cell_values in self.repeats(spec, unmirrored, values):
                self.box(spec._replace(each=None), cell, cell_values, items)
            return
        if not spec.rotate and spec.opacity == 1:
            self.contents(spec, unmirrored, values, items)
            return
        drawn, trim, inherited = self.drawn, self.trim, self.inherited
        turn: Transform = UNMOVED
        if spec.rotate:
            turn = turns.about_centre(self.mirror(unmirrored), self.mirror_angle(spec.rotate))
            self.trim = turns.around(trim, turns.about_centre(unmirrored, -spec.rotate))
        self.turns.append(turns.Turn(turn, drawn))
        self.drawn = []
        whole_turn = inherited.transform.inside(turn.placed(()))
        self.inherited = TextEffects(whole_turn, inherited.opacity * spec.opacity)
        inner: list[Item] = []
        self.contents(spec, turns.upright(unmirrored, spec.rotate), values, inner)
        self.turns.pop()
        self.drawn, self.trim, self.inherited = drawn, trim, inherited
        if inner:
            self.add(items, spec, turn.placed(inner, spec.opacity))

    def mirror(self, box: Box) -> Box:
        """Boxes change sides in a right-to-left deck. Their contents, such as arrows, do not."""
        return box._replace(x=self.size.width - box.right) if self.mirrored else box

    def mirror_angle(self, angle: float) -> float:
        return (-angle if self.mirrored else angle) % 360

    def contents(self, spec: BoxSpec, unmirrored: Box, values: Values, items: list[Item]) -> None:
        """Draw a box and those inside it, upright and opaque."""
        box, first_text = self.mirror(unmirrored), len(self.text_builder.texts)
        first_item = len(self.drawn)
        outline = self.outline(spec, box, values)
        fill, stroke, line, dash = self.paint_chooser.paints(spec, box, values)
        shape = Shape(outline or (), fill, stroke, line * self.mm, dash * self.mm)
        if gradient := self.gradient(spec, box, values):
            shape = shape._replace(fill=gradients.ink_along(gradient.inks, 0.5), gradient=gradient)
        if outline and spec.image is not None:
            # The picture goes over the box's fill, and under its stroke.
            if fill:
                self.add(items, spec, shape._replace(stroke=None))
            if picture := self.picture(spec, spec.image, box, values):
                self.add(items, spec, Placed(Frame(self.size, [picture]), clip=outline))
            shape = shape._replace(fill=None, gradient=None)
        if outline and (shape.fill or shape.stroke):
            self.add(items, spec, shape)
        if (
            self.foot
            and spec.bleed
            and not self.turns
            and box.bottom > self.trim.bottom - _TOUCHING
        ):
            # Only its paint runs on past the foot. What it holds moves up with the rest.
            box, unmirrored = (each.grown(0, 0, 0, -self.foot) for each in (box, unmirrored))
        if spec.text:
            self.text_builder.add(spec, spec.text, box, values)
        for text in self.text_builder.texts[first_text:]:
            self.note_effects(spec, text, values)
        if REPEATS in values:
            texts = self.text_builder.texts[first_text:]
            self.repeat_log.note(values, self.drawn[first_item:], texts)
        inner: list[Item] = []
        if spec.stack:
            for child, place, child_values in Stacker(self).placed(spec, unmirrored, values):
                self.box(child, place, child_values, inner)
        else:
            for cell, cell_values in self.repeats(spec, unmirrored, values):
                self.boxes(spec.boxes, cell, cell_values, inner)
        if spec.clip and outline:
            inner = [Placed(Frame(self.size, inner), clip=outline)]
        items += inner

    def gradient(self, spec: BoxSpec, box: Box, values: Values) -> Gradient | None:
        if not spec.gradient or not (inks := self.paint_chooser.gradient_inks(spec, values)):
            return None
        if spec.bleed:
            # It spans only what is inside the trim, so that it looks the same with any bleed.
            inside = Bounds.of(corners(box)).within(Bounds.of(corners(self.mirror(self.trim))))
            box = inside.box if inside else box
        if not spec.path and spec.shape not in ("rectangle", "piece"):
            box = outlines.square_in(box)
        if min(box.width, box.height) < _TOUCHING:
            return None
        angle = spec.gradient.angle
        return Gradient(inks, box, None if angle is None else self.mirror_angle(angle))

    def note_effects(self, spec: BoxSpec, text: TextBox, values: Values) -> None:
        effects = self.inherited
        if spec.outline:
            ink, line = self.paint_chooser.outline_ink(spec, text.ink, values), spec.outline.line
            effects = effects._replace(outline=ink, reach=line and line * self.mm)
        if effects != NO_EFFECTS:
            self.effects[text] = effects

    def add(self, items: list[Item], spec: BoxSpec, item: Item) -> None:
        if isinstance(item, Shape):
            self.owners[id(item)] = spec
        items.append(item)
        self.drawn.append(item)

    def repeats(self, spec: BoxSpec, box: Box, values: Values) -> Iterator[tuple[Box, Values]]:
        """Each place where a box's inner boxes are drawn, with the values that they have there."""
        entries = self.entries(spec, values)
        if not entries:
            return
        if spec.pattern:
            for number, cell in positions.tiles(box, spec.pattern * self.mm):
                if spec.clip or box.holds(cell):
                    yield cell, {**values, **entries[number % len(entries)], "tile": True}
            return
        if self.is_counted(spec, values):
            across = spec.across if "direction" in spec.places else box.width >= box.height
            gap = spec.gap * self.mm
            cells = positions.squares(box, len(entries), gap, across, spec.align, spec.valign)
        else:
            cells = positions.cells(box, len(entries), spec.gap * self.mm, spec.across)
        for index, cell in enumerate(cells):
            if spec.each is None:
                yield cell, values
            else:
                yield cell, {**values, **entries[index], "number": index + 1}

    def is_counted(self, spec: BoxSpec, values: Values) -> bool:
        """Whether a box repeats as often as a card's field says. A card may lack that field."""
        return isinstance(spec.each, str) and isinstance(values.get(spec.each, ""), CardText | None)

    def entries(self, spec: BoxSpec, values: Values) -> list[Values]:
        if not isinstance(spec.each, str):
            return [{}] * (spec.each or 1)
        entries = values.get(spec.each, "")
        if isinstance(entries, CardText):
            self.tested[entries.key] = True
            count = from_fields.count(self.context, self.questions, entries)
            return self.repeat_log.entries(spec, entries.key, count, values)
        if not isinstance(entries, list | None):
            known = [name for name, value in values.items() if isinstance(value, list | CardText)]
            known = [name for name in known if name != REPEATS]
            raise unknown_name(self.name, spec.at("each"), "list or number", spec.each, known)
        return entries or []

    def outline(self, spec: BoxSpec, box: Box, values: Values) -> Outline | None:
        shape, symbols = spec.shape, self.context.deck.theme.symbols
        if spec.path:
            return outlines.traced(spec.path, box, spec.mirror)
        if shape == "rectangle":
            return outlines.rectangle(box, spec.radius * self.mm)
        if shape == "piece" and shape not in symbols:
            return outlines.of_shape(self.piece_shape, box)
        if shape == "circle":
            return outlines.circle(box)
        if shape == "symbol" and "symbol" in values:
            shape = values["symbol"]
            self.paint_chooser.used.add("colour")
            if shape not in symbols:
                self.text_builder.character(shape, spec, box, values)
                return None
        if shape not in symbols:
            raise unknown_name(self.name, spec.at("shape"), "shape", shape, ["rectangle", *symbols])
        return outlines.traced(symbols[shape].path, outlines.square_in(box))

    def picture(self, spec: BoxSpec, name: str, box: Box, values: Values) -> Item | None:
        file = self.picture_file(name, spec.at("image"), values)
        if not file or not box.width or not box.height:
            return None
        usual = self.context.deck.theme.art_fit if name == "art" else "contain"
        cover = (spec.fit or usual) == "cover"
        if cover and spec.bleed and self.paint_chooser.low_ink and not file.emoji:
            self.left_out.add(file)
            return None
        x, y, width, height = self.mirror(self.trim)
        on_trim = box.moved(-x, -y)
        if file.emoji and (spec.path or spec.shape != "rectangle"):
            on_trim = on_trim.inset(_ROUND_MARGIN * min(box.width, box.height))
        picture = placing.placed(
            self.context, file, on_trim, cover, spec.focus, Size(width, height)
        )
        under = turns.beneath(self.turns, self.drawn)
        picture = Picture(picture.file, picture.box.moved(x, y))
        if file.emoji:
            return EmojiGrounds(marks(under, {})).noted(picture)
        return picture._replace(under=under)

    def picture_file(self, name: str, place: Place, values: Values) -> PictureFile | None:
        if "." in name or is_emoji(name):
            return self.context.art(name, place)
        file = values.get(name)
        if isinstance(file, PictureFile | None) and (name in values or name in _OPTIONAL_VALUES):
            self.context.conditions.note(self.name, place, Condition(name), values, bool(file))
            return file
        known = [key for key, value in values.items() if isinstance(value, PictureFile)]
        raise unknown_name(self.name, place, "image", name, [*known, "art", "a file's name"])


def _scale(area: Box, designed: Size, may_turn: bool) -> float:
    if may_turn:
        return min(min(area[2:]) / min(designed), max(area[2:]) / max(designed))
    return min(area.width / designed.width, area.height / designed.height)
