"""The faults that are found in a face's frames, as problems that name the box and its cure."""

from collections.abc import Callable, Sequence

from deckkit.core import bundled
from deckkit.core.problems import Place, quoted
from deckkit.core.units import MM, Size, in_mm
from deckkit.deck.model import Card
from deckkit.frames import Ink, inks
from deckkit.layout.context import LayoutContext
from deckkit.layout.faces.card_text import card_texts
from deckkit.layout.faces.text_box import TextBox
from deckkit.layout.legibility.faults import Fault
from deckkit.layout.legibility.marks import Mark, TextMark
from deckkit.theme.boxes import BoxSpec

_CODES = {
    "outside": "text-off-card",
    "clipped": "text-off-card",
    "overlap": "text-overlap",
    "covered": "text-hidden",
    "contrast": "text-hidden",
}
_WAY_BACK = {"left": "right", "right": "left", "top": "down", "bottom": "up"}
# With less contrast than this, not even a watermark can be seen.
_UNSEEN = 1.03


def report(
    context: LayoutContext,
    size: Size,
    fault: Fault,
    card_boxes: Sequence[TextBox],
    card: Card | None,
    right_size: Callable[[str], Size | None],
) -> None:
    """Report a fault on a face of this size, whose `card_boxes` print a card's own words.

    `right_size` gives a size at which the face has no problem with some code, if one is known.
    """
    text = fault.text_mark.owner
    assert isinstance(text, TextBox)
    is_needed = _is_only_print(text, card_boxes)
    if fault.kind == "contrast" and not (fault.is_lost and (is_needed or fault.amount < _UNSEEN)):
        if not text.overlap:
            _warn_of_contrast(context, text, fault)
        return
    if text.overlap and not is_needed:
        return
    code, is_bundled = _CODES[fault.kind], bundled.holds(text.spec.place.source.path)
    header = context.deck.header
    place = header.at("size" if "size" in header else "theme") if is_bundled else text.spec.place
    if context.has_reported(place, code):
        return
    message, hint = _wording(fault, text, card)
    if is_bundled:
        hint = "use another size of card, or another theme"
        if fault.kind == "contrast":
            place, hint = header.at("theme"), "give the palette's two inks more contrast"
    elif designed := right_size(code):
        hint = (
            f"the face is designed for {designed}, where this does not happen, and is drawn at"
            f" {size}. Print at that size; or give this box and its neighbours their places and"
            " sizes as shares, such as top: 80%, which suit any size"
        )
    context.report(place.error(code, message, hint))


def _wording(fault: Fault, text: TextBox, card: Card | None) -> tuple[str, str]:
    """A fault's message and hint."""
    what = _named(fault.text_mark, card)
    if fault.kind == "outside":
        distance, way = fault.amount + 3 * MM, _WAY_BACK[fault.detail]
        past = in_mm(max(fault.amount, 0.1 * MM))
        message = f"{what} runs {past} mm past the edge of {text.where}, at the {fault.detail}"
        return message, f"move its box about {distance / MM:.0f} mm {way}"
    if fault.kind == "clipped":
        return f"{what} is cut off on {text.where}", "keep it inside the box that clips it"
    if isinstance(fault.other, TextMark):
        message = f"{what} is printed over {_named(fault.other, card)} on {text.where}"
        hint = (
            f"move or shrink this box or {_other_box(fault.other, text)}, so that they lie apart;"
            " if it is meant, add overlap: true to this one"
        )
        return message, hint
    if fault.kind == "covered":
        return f"{what} is covered on {text.where}", f"move {_other_box(fault.other, text)}"
    message = f"{what} cannot be seen on {text.where}: it is {_ink(fault)} on {fault.detail}"
    if _is_too_faint(fault):
        return message, "raise the opacity of this box, or of the boxes around it"
    hint = f"give it another ink, such as ink: {_better_ink(fault.detail)}"
    if fault.is_on_a_picture:
        hint += "; or add outline: true"
    if fault.other:
        hint += f"; or move it off {_other_box(fault.other, text)}"
    return message, hint


def _warn_of_contrast(context: LayoutContext, text: TextBox, fault: Fault) -> None:
    message = (
        f"text in {_ink(fault)} on {fault.detail} is hard to read on {text.where}:"
        f" its contrast is {fault.amount:.1f} to 1"
    )
    is_bundled = bundled.holds(text.spec.place.source.path)
    place: Place = context.deck.header.at("theme") if is_bundled else text.spec.at("ink")
    hint = f"make one lighter or darker, for {inks.READABLE} to 1 or more"
    if fault.is_on_a_picture:
        hint = "it lies on a picture: add outline: true, or give its box a fill"
    if _is_too_faint(fault):
        hint = "raise its opacity; or if it is a watermark, add overlap: true"
    context.report(place.warning("weak-contrast", message, hint))


def _ink(fault: Fault) -> str:
    ink, opacity = fault.text_mark.ink or "an icon", fault.text_mark.opacity
    return f"{ink} at {opacity:.0%} opacity" if opacity < 1 else ink


def _is_too_faint(fault: Fault) -> bool:
    """Whether a text's opacity, rather than its ink, is why it lacks contrast."""
    ink, opacity = fault.text_mark.ink, fault.text_mark.opacity
    if not ink or opacity < 0.25:
        return True
    return opacity < 1 and inks.contrast(ink, fault.detail) >= inks.READABLE


def _is_only_print(text: TextBox, card_boxes: Sequence[TextBox]) -> bool:
    """Whether a box has some of a card's own words that no other box has."""
    elsewhere = {part for other in card_boxes if other is not text for part in other.card_parts}
    return any(part.key != "id" and part not in elsewhere for part in text.card_parts)


def _named(text_mark: TextMark, card: Card | None) -> str:
    words = quoted(text_mark.words.strip()) if text_mark.text else _what_is_drawn(text_mark)
    if isinstance(text_mark.owner, TextBox) and (
        own := card_texts(text_mark.owner.choices[0], card)
    ):
        return f"{words} ({own[0].what})"
    return words


def _what_is_drawn(mark: TextMark) -> str:
    """What to call a mark that has no letters."""
    has_blanks = isinstance(mark.owner, TextBox) and mark.owner.blanks
    return "a blank or an icon" if has_blanks else "an icon"


def _other_box(mark: Mark | None, text: TextBox) -> str:
    spec = mark.owner if mark else None
    spec = spec.spec if isinstance(spec, TextBox) else spec
    if spec is text.spec:
        return "its repeats"
    return f"the box on line {spec.place.line}" if isinstance(spec, BoxSpec) else "the picture"


def _better_ink(ground: Ink) -> str:
    return f'"{inks.readable_on(ground, inks.PAPER, inks.BLACK)}"'
