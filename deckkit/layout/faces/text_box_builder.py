"""A theme's boxes of text, to TextBoxes that are ready for a card's words."""

from collections.abc import Callable
from functools import partial

from deckkit.core import placeholders
from deckkit.core.placeholders import Condition
from deckkit.core.problems import DeckError, Place, quoted, suggest
from deckkit.frames import Box, Frame, Ink, PictureFile, inks
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces.card_text import CardList, CardText, Template
from deckkit.layout.faces.paints import PaintChooser
from deckkit.layout.faces.questions import CardQuestions
from deckkit.layout.faces.text_box import TextBox
from deckkit.layout.faces.typesetter import MARK_PICTURE
from deckkit.layout.pictures.icons import Icons, mark_icon, named_icons
from deckkit.text.fitting import TextRoom
from deckkit.theme.boxes import SMALLEST_CARD_TEXT, BoxSpec, TextSpec

_ONE_LINE = 1.4
_SMALLEST_PRINT = 4


class TextBoxBuilder:
    """Gathers the text boxes of one face. `draw` draws another face, for use as an icon."""

    def __init__(
        self,
        context: LayoutContext,
        name: str,
        is_card: bool,
        scale: float,
        mirrored: bool,
        paint_chooser: PaintChooser,
        questions: CardQuestions,
        draw: Callable[[str, Values], Frame],
    ) -> None:
        self.context, self.name, self.scale, self.mirrored = context, name, scale, mirrored
        self.paint_chooser, self.questions, self.draw = paint_chooser, questions, draw
        self.is_card = is_card
        self.texts: list[TextBox] = []
        self.printed: set[str] = set()
        """The names of the values that fill a blank."""

    def add(self, spec: BoxSpec, style: TextSpec, box: Box, values: Values) -> None:
        self.texts.append(self.text_box(spec, style, box, values))

    def text_box(self, spec: BoxSpec, style: TextSpec, box: Box, values: Values) -> TextBox:
        choices = [self.template(text, place, values) for text, place in style.choices]
        has_mark_picture = any(MARK_PICTURE in parts for parts in choices)
        smallest = style.smallest
        fields = {part.key for parts in choices for part in parts if isinstance(part, CardText)}
        if fields - {"id"}:
            smallest = max(smallest, SMALLEST_CARD_TEXT)
        header, ink = self.context.deck.header, self.paint_chooser.text_ink(spec, values)
        if self.context.options.for_shop and (least := inks.smallest_type(ink)) > smallest:
            # A box for one line of small print grows with its type.
            smallest, box = least, box.centred(box.width, max(box.height, _ONE_LINE * least))
        size = max(smallest, round(style.size * self.scale * 4) / 4)
        # On a card that is smaller than its face was designed for, the face's own words give way.
        gives_way = self.scale < 1 and not fields - {"id"} and not self.context.options.for_shop
        is_small_print = gives_way and style.size <= SMALLEST_CARD_TEXT
        may_shrink = gives_way and (is_small_print or smallest < SMALLEST_CARD_TEXT)
        return TextBox(
            choices,
            box,
            TextRoom(box.width, box.height, size, smallest, style.leading, spec.valign),
            self.context.typeface(style.font),
            ink,
            1 - style.align if self.mirrored else style.align,
            header.at("size") if self.scale < 1 and "size" in header else spec.at("text"),
            f"the {self.name.replace('-', ' ')}",
            spec,
            self.icons(ink) if style.markup else None,
            min(size, self.context.deck.theme.comfortable_size * min(1, self.scale)),
            spec.overlap or "tile" in values,
            is_small_print and self.is_card,
            _SMALLEST_PRINT if may_shrink else None,
            paragraphs=style.paragraphs,
            blanks=style.blanks,
            same_size=style.same_size,
            shared_size=self.context.shared_sizes.get(spec.place) if style.same_size else None,
            mark=mark_icon(self.context, ink) if has_mark_picture else None,
        )

    def icons(self, ink: Ink) -> Icons:
        if self.name == "colour-icon":
            return named_icons(self.context, ink, None)
        return named_icons(self.context, ink, partial(self.draw, "colour-icon"))

    def template(self, text: str, place: Place, values: Values) -> Template:
        known = {}
        for name, one, _ in (blank.groups() for blank in placeholders.BLANK.finditer(text)):
            value = known[name] = values.get(name, [])
            self.printed.add(name)
            if name == "mark" and self.context.deck.mark_picture:
                known[name] = MARK_PICTURE if self.context.values["mark_picture"] else value
            elif isinstance(value, CardList):
                known[name] = value.whole
            elif isinstance(value, list | PictureFile) or type(value) is tuple:
                raise unknown_name(self.name, place, "blank", name, innermost_names(values))
            if one is not None and isinstance(known[name], CardText):
                # The choice of a plural is part of the stencil.
                is_one = self.questions.holds(Condition(name, "=", "1"), values)
                text = _with_form(text, name, is_one)
        parts = placeholders.split(
            text, {name: "" if v is None else v for name, v in known.items()}
        )
        return [part if isinstance(part, str | CardText) else str(part) for part in parts]

    def character(self, symbol: str, spec: BoxSpec, box: Box, values: Values) -> None:
        """Add a text box for a symbol that is a letter or an emoji, about as large as a shape."""
        side = min(box.width, box.height)
        room = box.centred(1.3 * side, 1.7 * side)
        fill, stroke, _, _ = self.paint_chooser.paints(spec, box, values)
        is_tint = spec.paintwork.fill and spec.paintwork.fill.tint is not None
        # Text goes on top and is never trimmed, so it cannot serve as a pattern or watermark.
        if (ink := fill or stroke) and not is_tint and "tile" not in values:
            limits = TextRoom(room.width, room.height, 1.2 * side, 0.5 * side)
            face = self.context.symbol_typeface
            self.texts.append(
                TextBox(
                    [[symbol]],
                    room,
                    limits,
                    face,
                    ink,
                    0.5,
                    spec.place,
                    "a tab",
                    spec,
                    overlap=spec.overlap,
                )
            )


def _with_form(text: str, name: str, is_one: bool) -> str:
    """A wording with each `{name|one|many}` replaced by one of its forms."""
    return placeholders.BLANK.sub(
        lambda blank: (
            blank[2 if is_one else 3] if blank[1] == name and blank[2] is not None else blank[0]
        ),
        text,
    )


def unknown_name(face: str, place: Place, what: str, name: str, known: list[str]) -> DeckError:
    message = f"the face {face} has no {what} called {quoted(name)}"
    return DeckError([place.error("unknown-name", message, suggest(name, known))])


def innermost_names(values: Values) -> list[str]:
    """Names to suggest for a box: the last ones defined, so its card's own before the labels."""
    return [name for name, value in values.items() if not isinstance(value, list)][::-1][:12]
