"""The reference card: a turn in brief, on one card of the deck's size.

No deck asks for it, so it is left out wherever ours would be untrue or unreadable.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from deckkit.core import bundled
from deckkit.core.problems import has_errors
from deckkit.deck.labels import has_own_rulesheet, has_worded, is_bundled
from deckkit.frames import Box
from deckkit.layout.context import LayoutContext, Values
from deckkit.layout.faces import stencils
from deckkit.layout.faces.drawing import FaceRequest
from deckkit.layout.parts import REFERENCE, CutLines, Part, Piece, card_outline

_FACE = "reference-card"
_SMALLEST_TYPE = 5
_HEADED = re.compile(r"([^:：]+?)\s*[:：]\s*(.+)", re.S)


def reference_card(
    context: LayoutContext,
    steps: Sequence[Sequence[str]],
    numbers: Sequence[str] = (),
    **blanks: int,
) -> Part | str:
    """The card, or why the deck has none. Each step is the keys of its sentences' labels.

    `numbers` are for the first steps, where some are alternatives, as 2a and 2b are.
    """
    deck = context.deck
    if deck.own_rules:
        steps = [*steps, ["reference_own_rules"]]
    keys = [key for step in steps for key in step]
    is_worded = has_worded(deck, keys)
    unworded = ", ".join(key for key in keys if not deck.label_place(key))
    if REFERENCE in deck.sets:
        return f"its set {REFERENCE} has that name"
    if has_own_rulesheet(deck) and not is_worded:
        return f"ours may not agree with its own rule sheet; under labels, write {unworded}"
    if not is_bundled(deck.language) and not is_worded:
        return f"deckkit has none in {deck.language}; under labels, translate {unworded}"
    texts = (" ".join(context.label(key, **blanks) for key in step) for step in steps)
    values = {
        "heading": context.label("reference_heading"),
        "steps": list(map(_step, texts, _numbers(numbers))),
    }
    request, trial = FaceRequest(_FACE, deck.size, context.options.bleed), context.for_a_trial()
    stencil = stencils.checked_stencil(trial, request, values)
    is_readable = not has_errors(trial.problems) and not _is_too_small(trial, stencil)
    # A fault is the user's to mend only in their own words, or in their own face at its own size.
    is_at_own_size = deck.size == stencils.own_size(context, _FACE)
    if any(map(deck.label_place, keys)) or (
        _has_own_face(context) and (is_readable or is_at_own_size)
    ):
        stencil = stencils.checked_stencil(context, request, values)
    elif not is_readable:
        return f"its words cannot be read on a card of {deck.size} in this theme"
    return Part(
        REFERENCE,
        context.label("reference_title"),
        (Piece(stencil.art, name=REFERENCE),),
        context.label("reference_advice"),
        small=True,
        outlined=True,
        lines=CutLines(card_outline(Box(0, 0, *deck.size))),
    )


def _numbers(first: Sequence[str]) -> Iterator[str]:
    yield from first
    yield from map(str, count(len({number[0] for number in first}) + 1))


def _step(text: str, number: str) -> Values:
    lead, words = found.groups() if (found := _HEADED.fullmatch(text)) else ("", text)
    return {"step": number, "lead": lead, "words": words}


def _has_own_face(context: LayoutContext) -> bool:
    boxes = context.deck.theme.faces[_FACE].boxes
    return any(not bundled.holds(box.place.source.path) for box in boxes)


def _is_too_small(context: LayoutContext, stencil: stencils.Stencil) -> bool:
    settings = (text.setting(context, None) for text in stencil.drawing.text_builder.texts)
    return any(each.fitted and each.fitted.size < _SMALLEST_TYPE for each in settings)
