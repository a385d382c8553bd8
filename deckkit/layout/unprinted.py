"""Warning of whatever a card has that neither of its sides would show."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from deckkit.core.problems import Diagnostic
from deckkit.deck.model import Card, CardField
from deckkit.layout.faces.card_text import CardText
from deckkit.layout.faces.stencils import Stencil
from deckkit.layout.hidden_repeats import HiddenRepeats
from deckkit.theme.model import HEX_CODE

# Beside its ink, these show a card's colour, unless a field has taken the name.
_COLOUR_VALUES = {"key", "name", "symbol"}


class UnprintedFields:
    def __init__(self, fields: Mapping[str, CardField], cards: Sequence[Card]) -> None:
        self.fields = fields
        self._checked: set[tuple[object, ...]] = set()
        self._repeats = HiddenRepeats()
        self._is_a_flag = cache(
            lambda key: len({card.texts[key].lower() for card in cards if key in card.texts}) == 1
        )

    def problems(self, card: Card, sides: tuple[Stencil, ...]) -> Iterator[Diagnostic]:
        """Cards that share their stencils lose the same things, so only the first is named."""
        if sides in self._checked or not all(side.is_whole for side in sides):
            return
        if not any(side.may_drop_words for side in sides):
            self._checked.add(sides)
        printed = {part for side in sides for part in side.printed_parts(card)}
        yield from self._repeats.problems(card, sides, printed)
        for key in (*card.texts, *(["art"] if card.art else [])):
            if key in card.places and (lost := self._lost(card, key, sides, printed)):
                message = f"the theme does not print {lost[0]} of card {card.id}"
                # A colour may be there only to sort by, so it can be silenced alone.
                is_colour = key in self.fields and self.fields[key].kind == "colour"
                code = "colour-not-printed" if is_colour else "not-printed"
                yield card.places[key].warning(code, message, lost[1])

    def _lost(
        self, card: Card, key: str, sides: tuple[Stencil, ...], printed: set[CardText]
    ) -> tuple[str, str] | None:
        """What is missing of one field, and the cure."""
        kind = self.fields[key].kind if key in self.fields else "image" if key == "art" else "text"
        missing = f"the {key}", "give it a box in the theme, or use another theme"
        if kind == "image":
            return self._lost_picture(key, sides, missing)
        tests = [side.drawing.tested[key] for side in sides if key in side.drawing.tested]
        # Boxes that are chosen by a field stand for it, if they can tell its values apart.
        if CardText(key) in printed or any(tests) or (tests and self._is_a_flag(key)):
            return None
        if any(key in side.drawing.paint_chooser.used for side in sides):
            return None
        if kind == "colour":
            word = card.texts[key].lower()
            if word not in sides[0].context.colours and not HEX_CODE.fullmatch(word):
                # It is no colour, and that is reported.
                return None
            return None if any(self._shows_colour(card, key, side) for side in sides) else missing
        items = [CardText(key, item) for item in range(card.texts[key].count("\n") + 1)]
        if not (lost := [item for item in items if item not in printed]):
            return None
        boxed = {part for side in sides for text in side.card_texts for part in text.card_parts}
        if CardText(key) in boxed or lost[0] in boxed:
            return (
                missing[0],
                "a shorter wording was used for it: shorten it, or enlarge its box",
            )
        if len(lost) < len(items):
            return (
                f"item {(lost[0].item or 0) + 1} in the {key}",
                "shorten the list, or give every item a box",
            )
        return missing

    def _lost_picture(
        self, key: str, sides: tuple[Stencil, ...], missing: tuple[str, str]
    ) -> tuple[str, str] | None:
        files = [(side, file) for side in sides if (file := side.values.get(key))]
        if not files:
            # It could not be read, and that is reported.
            return None
        if any(file in side.drawing.left_out or side.marked.shows(file) for side, file in files):
            return None
        if any(side.marked.has(file) for side, file in files):
            return missing[0], "its box is off the card, or under another box: move it"
        return missing

    def _shows_colour(self, card: Card, key: str, side: Stencil) -> bool:
        drawing = side.drawing
        used = {*drawing.paint_chooser.used, *drawing.text_builder.printed, *drawing.tested}
        is_the_cards_colour = card.texts[key].lower() == side.values.get("key")
        of_colour = _COLOUR_VALUES - set(self.fields) | {"colour"}
        return key in used or (is_the_cards_colour and not used.isdisjoint(of_colour))
