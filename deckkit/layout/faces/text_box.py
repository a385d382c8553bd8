"""A face's text boxes: filling their blanks, and fitting their words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from deckkit.core.problems import Place
from deckkit.deck.model import Card
from deckkit.frames import Box, Frame, Ink, Item
from deckkit.layout.context import LayoutContext, TextFit
from deckkit.layout.faces import text_problems
from deckkit.layout.faces.card_text import (
    CardText,
    Template,
    as_paragraphs,
    card_texts,
    words_of,
)
from deckkit.layout.faces.original_words import OriginalWords, original_words
from deckkit.layout.faces.short_texts import ShortTextSetter
from deckkit.layout.faces.typesetter import CutText, Typesetter
from deckkit.layout.pictures.icons import Icons
from deckkit.text import breaking
from deckkit.text.fitting import Fitted, TextRoom
from deckkit.text.shaping import Typeface
from deckkit.theme.boxes import BoxSpec

# A word is hyphenated rather than shrunk past this share of its size, unless it is still large.
_SHRUNK, _LARGE = 0.75, 14
# A card's text shrinks to this share of its size, at the least, to keep its brackets on one line.
_SHRUNK_FOR_BRACKETS = 0.8
_ANY_HEIGHT, _ROUNDING = 1e6, 0.01
_MISSING = attrgetter("word.missing")


class TextSetting(NamedTuple):
    """The wording that a box uses for one card, or the last that was tried."""

    template: Template
    cut: CutText
    fitted: Fitted | None
    """None if the text is empty, has a character that no font has, or is too long."""


@dataclass(frozen=True, eq=False)
class TextBox:
    choices: Sequence[Template]
    """Alternative wordings. The first that fits is used."""
    box: Box
    room: TextRoom
    face: Typeface
    ink: Ink
    align: float
    place: Place
    """Where a misfit of the theme's own words is reported: the theme's box, or the deck's size."""
    where: str
    spec: BoxSpec
    icons: Icons | None = None
    """The icons that the text may use, or None if the box has not opted in to markup."""
    comfortable: float = 0
    """The type size under which a card's own words get a warning."""
    overlap: bool = False
    """Whether the text is meant to overlap other text."""
    is_small_print: bool = False
    """Whether the text is left off, with a warning, from a card that has no room for it."""
    last_resort: float | None = None
    """A size under `smallest` that is tried if no wording fits."""
    paragraphs: bool = False
    blanks: bool = False
    same_size: bool = False
    shared_size: float | None = None
    """The type size of a box with `same_size`, once its set's cards have been measured."""
    has_room_for_original: bool = False
    """Whether it has been shortened, for the original's words to go beneath it."""
    mark: Frame | None = None
    """The set mark, if a wording has it and it is a picture."""

    @cached_property
    def card_parts(self) -> list[CardText]:
        """What any of its wordings takes from a card."""
        return [part for choice in self.choices for part in choice if isinstance(part, CardText)]

    @property
    def varies(self) -> bool:
        """Whether the text differs from card to card."""
        return bool(self.card_parts)

    def set(
        self, context: LayoutContext, card: Card | None = None
    ) -> tuple[Template, Sequence[Item]]:
        """The wording that is used, and its lines. There are none if a fault is reported."""
        if card and card.originals and (original := self._original(context, card, self.room)):
            return self._set_above(context, card, original)
        if card and context.fits is None and (quick := self._short_text_setter):
            template = self.choices[0]
            if lines := quick.lines(self._text(context, template, card)):
                return template, lines
        template, cut, fitted = self.setting(context, card)
        if template is not self.choices[0] and (fitted or not cut.text):
            text_problems.warn_of_missing_title(self, context, template)
        if not fitted:
            if cut.text:
                self._report_misfit(context, template, card, cut)
            return template, []
        if card and len(fitted.lines) > 1 and breaking.OPENING_BRACKET.search(cut.text):
            fitted = self._with_whole_brackets(context, cut, fitted)
        if self.icons is not None:
            text_problems.check_icons(self, context, template, card, self.icons)
        # Of the cards that share a size, only the one that forces it gets a warning.
        if fitted.size < self.comfortable and fitted.size != self.shared_size:
            text_problems.warn_small(context, template, card, fitted.size)
        if context.fits is not None:
            context.fits += self._measurements(template, card, fitted)
        return template, self.setter.drawn(fitted, self.box, self.ink)

    def setting(self, context: LayoutContext, card: Card | None) -> TextSetting:
        """The first wording that fits. Nothing is reported."""
        if card and card.originals and (original := self._original(context, card, self.room)):
            return self._above(original).setting(context, card)
        for room in self._rooms:
            for template in self.choices:
                if not (text := self._text(context, template, card)):
                    return TextSetting(template, CutText("", []), None)
                cut = self.setter.cut(context, text)
                if any(map(_MISSING, cut.chunks)):
                    return TextSetting(template, cut, None)
                cut, fitted = self._fitted(context, cut, room)
                if fitted:
                    return TextSetting(template, cut, fitted)
        return TextSetting(template, cut, None)

    def height(self, context: LayoutContext, card: Card | None, share: float) -> float:
        """The height that the first wording needs, with its type at this share of its size."""
        if not (text := self._text(context, self.choices[0], card)):
            return 0
        size = max(
            self.room.smallest,
            round(self.room.size * share * 2) / 2 if share < 1 else self.room.size,
        )
        room = self.room._replace(height=_ANY_HEIGHT, size=min(size, self.room.size))
        cut = self.setter.cut(context, text)
        fitted = self._at_shared_size(context, cut, room)[1] if self.shared_size else None
        if not fitted:
            fitted = self.setter.fit(cut, room)
            if not fitted or fitted.size < room.size:
                _, fitted = self._hyphenated(context, cut, fitted, room)
        # A text that no height would hold is given a line, so that its width takes the blame.
        height = fitted.height if fitted else 2 * room.smallest
        if card and card.originals and (original := self._original(context, card, room)):
            height = max(height + original.height, original.least_box)
        return height + _ROUNDING

    def _original(self, context: LayoutContext, card: Card, room: TextRoom) -> OriginalWords | None:
        if self.has_room_for_original:
            return None
        return original_words(context, card, self.card_parts, self.setter, room)

    def _above(self, original: OriginalWords) -> "TextBox":
        room = self.room._replace(height=self.room.height - original.height)
        box = self.box._replace(height=self.box.height - original.height)
        return replace(self, room=room, box=box, has_room_for_original=True)

    def _set_above(
        self, context: LayoutContext, card: Card, original: OriginalWords
    ) -> tuple[Template, Sequence[Item]]:
        upper = self._above(original)
        template, lines = upper.set(context, card)
        if not (own := upper.setting(context, card).fitted):
            return template, lines
        place, what = context.deck.header.at("show_original"), f"the original of card {card.id}"
        if not original.fitted:
            if context.drawable(original.cut.chunks, place, what):
                message = f"{what} does not fit beneath its translation on {self.where}"
                hint = "remove show_original; or make this text's box in the theme taller"
                context.report(place.error("text-too-long", message, hint))
            return template, lines
        top = (upper.room.height - own.height) * self.room.valign + own.height + original.gap
        box = self.box._replace(y=self.box.y + top, height=original.fitted.height)
        return template, [*lines, *original.setter.drawn(original.fitted, box, self.ink)]

    @cached_property
    def setter(self) -> Typesetter:
        longest_blank = self.room.width / self.room.size if self.blanks else None
        return Typesetter(
            self.face, self.align, self.icons, self.paragraphs, longest_blank, self.mark
        )

    @cached_property
    def _short_text_setter(self) -> ShortTextSetter | None:
        """None if even a plain text that fits may need more than to be broken into lines."""
        if self.icons is not None or self.mark or self.paragraphs or self.shared_size:
            return None
        if self.room.size < self.comfortable:
            return None
        return ShortTextSetter(self.face, self.room, self.box, self.align, self.ink)

    @cached_property
    def _rooms(self) -> list[TextRoom]:
        """The box with its usual limit of size, and then with its last resort."""
        if self.last_resort and self.last_resort < self.room.smallest:
            return [self.room, self.room._replace(smallest=self.last_resort)]
        return [self.room]

    def _text(self, context: LayoutContext, template: Template, card: Card | None) -> str:
        """A wording with the card's words in it, as it is printed."""
        if self.paragraphs:
            text = "".join([as_paragraphs(part, card) for part in template]).strip()
        elif len(template) == 1:
            text = words_of(template[0], card)
        else:
            text = "".join([words_of(part, card) for part in template])
        return context.curled(text)

    def _fitted(
        self, context: LayoutContext, cut: CutText, room: TextRoom
    ) -> tuple[CutText, Fitted | None]:
        if self.shared_size and (shared := self._at_shared_size(context, cut, room))[1]:
            return shared
        fitted = self.setter.fit(cut, room)
        if fitted and (
            fitted.size == room.size or fitted.size >= self._smallest_unhyphenated(room)
        ):
            return cut, fitted
        return self._hyphenated(context, cut, fitted, room)

    def _at_shared_size(
        self, context: LayoutContext, cut: CutText, room: TextRoom
    ) -> tuple[CutText, Fitted | None]:
        assert self.shared_size
        # A press may need larger type in one ink than in another.
        size = max(self.shared_size, self._rooms[-1].smallest)
        exact = room._replace(size=size, smallest=size)
        if fitted := self.setter.fit(cut, exact):
            return cut, fitted
        # The words are broken that were broken when the card was measured.
        limit = room._replace(smallest=max(size, self._smallest_unhyphenated(self.room)))
        parts = self.setter.hyphenated(context, cut, limit)
        return (parts, self.setter.fit(parts, exact)) if parts else (cut, None)

    def _smallest_unhyphenated(self, room: TextRoom) -> float:
        """The size that a word shrinks to before it is hyphenated instead."""
        return max(room.smallest, self.comfortable, min(_LARGE, _SHRUNK * room.size))

    def _hyphenated(
        self, context: LayoutContext, cut: CutText, whole: Fitted | None, room: TextRoom
    ) -> tuple[CutText, Fitted | None]:
        """The text with its widest words hyphenated, if that gives larger type.

        A fixed text, such as a title, is hyphenated only if it does not fit whole.
        """
        limit = room._replace(smallest=self._smallest_unhyphenated(room)) if self.varies else room
        if not (parts := self.setter.hyphenated(context, cut, limit)):
            return cut, whole
        broken = self.setter.fit(parts, room)
        if whole and (not broken or broken.size <= whole.size):
            return cut, whole
        return parts, broken

    def _with_whole_brackets(self, context: LayoutContext, cut: CutText, usual: Fitted) -> Fitted:
        """The text broken outside its brackets, if that costs no line and little of its size."""
        least = max(self.room.smallest, self.comfortable, round(_SHRUNK_FOR_BRACKETS * usual.size))
        least = usual.size if self.same_size else min(least, usual.size)
        room = self.room._replace(size=usual.size, smallest=least)
        whole = self.setter.fit(self.setter.cut(context, cut.text, whole_brackets=True), room)
        return whole if whole and len(whole.lines) <= len(usual.lines) else usual

    def _measurements(self, template: Template, card: Card | None, fitted: Fitted) -> list[TextFit]:
        area = sum(width for _, width, _ in fitted.lines) * fitted.size * self.room.leading
        share = area / (self.box.width * self.box.height)
        return [TextFit(fitted.size, share, text) for text in card_texts(template, card)]

    def _report_misfit(
        self, context: LayoutContext, template: Template, card: Card | None, cut: CutText
    ) -> None:
        if any(map(_MISSING, cut.chunks)):
            text_problems.report_characters(self, context, template, card, cut)
        elif self.is_small_print:
            text_problems.warn_left_off(self, context, cut.text)
        else:
            text_problems.report_length(
                replace(self, room=self._rooms[-1]), context, template, card, cut
            )
