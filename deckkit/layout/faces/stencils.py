"""A theme's face, which is a tree of boxes, to a Stencil that makes Frames.

All that cards have in common is drawn and checked once. Only their own words are set card by card,
and those are checked again only if their boxes leave room for a fault.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from deckkit.core.problems import DeckError
from deckkit.core.units import Size
from deckkit.deck.model import Card
from deckkit.frames import Box, Frame, Item, Placed, outlines
from deckkit.frames.regions import Region
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import fault_reports, turns
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.faces.copyright_line import CopyrightLine, copyright_line
from deckkit.layout.faces.drawing import FaceDrawing, FaceRequest
from deckkit.layout.faces.emoji_grounds import EmojiGrounds
from deckkit.layout.faces.questions import CardQuestions
from deckkit.layout.faces.recording import RECORDED, RecordedDrawing
from deckkit.layout.faces.text_box import TextBox
from deckkit.layout.faces.text_effects import NO_EFFECTS
from deckkit.layout.legibility.faults import LOST, Fault, MarkedPiece
from deckkit.layout.legibility.marks import Owner, marks


class Stencil:
    """A face with all drawn that its cards share, and the text boxes that each card fills in.

    `card` is the first card that it is for, if any.
    """

    def __init__(
        self,
        context: LayoutContext,
        request: FaceRequest,
        values: Values,
        card: Card | None = None,
        may_turn: bool = True,
    ) -> None:
        self.context, self.request, self.values = context, request, values
        self.questions = CardQuestions(card)
        kind = FaceDrawing
        if (recorded := RECORDED.get()) is not None:
            kind = RecordedDrawing
            recorded.append(self)
        self.drawing = drawing = kind(
            context, request, self.questions, partial(draw, context), may_turn
        )
        items: list[Item] = []
        self.is_whole = True
        """False if a fault in the theme stopped the drawing."""
        try:
            boxes = context.deck.theme.faces[request.name].boxes
            drawing.boxes(boxes, drawing.area, {**context.values, **values}, items)
        except DeckError as error:
            context.report(error.problems[0])
            self.is_whole = False
        self.card_texts = [text for text in drawing.text_builder.texts if text.varies]
        self._beneath_text = tuple(items)
        for text in drawing.text_builder.texts:
            if not text.varies:
                lines = self._lines(text, None)
                drawing.owners.update(dict.fromkeys(map(id, lines), text))
                items += self._with_effects(text, lines)
        self.art = Frame(request.size, items, shared=True)
        trim = Region(outlines.trim(request.shape, request.size))
        self.marked = MarkedPiece(trim, list(marks(items, drawing.owners)))
        boxes_to_fill = [
            drawing.effects.get(text, NO_EFFECTS).empty_mark(text) for text in self.card_texts
        ]
        self.filled = self.marked.with_more(boxes_to_fill)
        """Its marks, with one for each box that a card is yet to fill."""
        self._is_clear = self.filled.is_plainly_clear(len(self.marked.marks))

    def check_art(self) -> None:
        """Report the faults of the texts that are the same on every card."""
        self._report(self.marked.faults(), None)

    def frame(self, card: Card, shared: bool) -> Frame:
        items: list[Item] = [Placed(self.art)]
        if self._is_clear:
            effects = self.drawing.effects
            for text in self.card_texts:
                lines = self._lines(text, card)
                items += self._with_effects(text, lines) if effects else lines
            return Frame(self.art.size, items, shared)
        owners: dict[int, Owner] = {}
        for text in self.card_texts:
            lines = self._lines(text, card)
            owners.update(dict.fromkeys(map(id, lines), text))
            items += self._with_effects(text, lines)
        whole = self.marked.with_more(list(marks(items[1:], owners)))
        self._report(whole.faults(len(self.marked.marks)), card)
        return Frame(self.art.size, items, shared)

    @cached_property
    def may_drop_words(self) -> bool:
        """Whether a box's wordings differ in what they take from the card, apart from its id."""
        return any(
            part.key != "id" and part not in choice
            for text in self.card_texts
            for choice in text.choices
            for part in text.card_parts
        )

    def printed_parts(self, card: Card) -> set[CardText]:
        """Which of a card's texts are on its face."""
        if not self.may_drop_words:
            return {part for text in self.card_texts for part in text.card_parts}
        trial = self.context.for_a_trial()
        used = (text.set(trial, card)[0] for text in self.card_texts)
        return {part for template in used for part in template if isinstance(part, CardText)}

    def _lines(self, text: TextBox, card: Card | None) -> Sequence[Item]:
        lines = text.set(self.context, card)[1]
        # Markup brings in other typefaces, and icons.
        if not (text.face.has_emoji or (text.icons is not None and self.context.has_emoji)):
            return lines
        turn = self.drawing.effects.get(text, NO_EFFECTS).transform
        return [self._emoji_grounds.noted(line, turn) for line in lines]

    @cached_property
    def _emoji_grounds(self) -> EmojiGrounds:
        return EmojiGrounds(marks(self._beneath_text, {}))

    def _with_effects(self, text: TextBox, lines: Sequence[Item]) -> Sequence[Item]:
        effects = self.drawing.effects.get(text)
        return effects.applied(lines, text.room.size) if effects else lines

    def _report(self, faults: Iterable[Fault], card: Card | None) -> None:
        for fault in faults:
            is_due_to_size = partial(self._is_due_to_size, card)
            fault_reports.report(
                self.context, self.request.size, fault, self.card_texts, card, is_due_to_size
            )

    def _is_due_to_size(self, card: Card | None, code: str) -> Size | None:
        """The size that the face was designed for, if it has no fault with this code there."""
        designed = own_size(self.context, self.request.name)
        if self.request.size == designed:
            return None
        trial = self.context.for_a_trial()
        stencil = Stencil(
            trial, self.request._replace(size=designed), self.values, card or self.questions.card
        )
        stencil.check_art()
        if card:
            stencil.frame(card, False)
        return None if any(problem.code == code for problem in trial.problems) else designed


def own_size(context: LayoutContext, name: str) -> Size:
    """The size that a face was designed for."""
    return context.deck.theme.faces[name].size


def draw(
    context: LayoutContext,
    name: str,
    values: Values | None = None,
    size: Size | None = None,
    bleed: float | None = None,
    shape: str = "rectangle",
) -> Frame:
    """The Frame of a face that has no card's words on it."""
    bleed = context.options.bleed if bleed is None else bleed
    request = FaceRequest(name, size or own_size(context, name), bleed, shape)
    return checked_stencil(context, request, values or {}).art


def checked_stencil(
    context: LayoutContext, request: FaceRequest, values: Values, card: Card | None = None
) -> Stencil:
    if request.needs_copyright:
        stencil = _with_copyright(context, request, values, card)
    else:
        stencil = _fitted_stencil(context, request, values, card)
    stencil.check_art()
    return stencil


def _with_copyright(
    context: LayoutContext, request: FaceRequest, values: Values, card: Card | None
) -> Stencil:
    """The face as it is, if it prints the line itself; or else moved up, with the line beneath."""
    if "copyright" not in values and "copyright" in context.deck.theme.names_used(request.name):
        stencil = _fitted_stencil(context, request, values, card)
        if "copyright" in stencil.drawing.text_builder.printed:
            return stencil
    if not (line := copyright_line(context, request.size)):
        return _fitted_stencil(context, request, values, card)
    return above_line(context, request, values, card, line)


def above_line(
    context: LayoutContext,
    request: FaceRequest,
    values: Values,
    card: Card | None,
    line: CopyrightLine,
) -> Stencil:
    """The face moved up, with the line beneath it."""
    for foot in line.feet:
        stencil = _fitted_stencil(context, request._replace(foot=foot), values, card)
        drawn = stencil.filled.marks
        if not line.meets_text(drawn) and not line.crosses_an_edge(drawn):
            break
    if line.meets_text(drawn):
        message = f"the face {request.name} has words where the copyright line goes, at its foot"
        hint = 'move them up; or give the face a box with text: "{copyright}"'
        context.report(context.deck.header.at("copyright").error("text-overlap", message, hint))
    items = (*stencil.art.items, *line.drawn(context, drawn))
    stencil.art = Frame(request.size, items, shared=True)
    return stencil


def _fitted_stencil(
    context: LayoutContext, request: FaceRequest, values: Values, card: Card | None
) -> Stencil:
    stencil = Stencil(context, request, values, card)
    designed, size = own_size(context, request.name), request.size
    is_turned = (size.width > size.height) != (designed.width > designed.height)
    if is_turned and not stencil.card_texts and _has_too_little_room(stencil):
        stencil = Stencil(context, request, values, card, may_turn=False)
    return stencil


def _has_too_little_room(stencil: Stencil) -> bool:
    face = Box(0, 0, *stencil.art.size)
    for text in stencil.drawing.text_builder.texts:
        box = turns.around(text.box, stencil.drawing.effects.get(text, NO_EFFECTS).transform)
        if not (face.holds(box) or text.spec.bleed or text.overlap):
            return True
    return any(fault.kind != "contrast" or fault.amount < LOST for fault in stencil.marked.faults())
