"""Emoji that some prints, or some players, would not show as their writer saw them."""

import re
from collections.abc import Iterator

from deckkit.core.problems import Diagnostic
from deckkit.deck.model import Deck
from deckkit.text.emoji import asks_for_colour

# Flags, and the circles, squares and hearts that differ only in colour.
_NEEDS_COLOUR = (
    "[\U0001f1e6-\U0001f1ff]{2}|\U0001f3f4[\U000e0020-\U000e007f]+|[🔴🔵🟠-🟫💙-💜🧡🤎🩵-🩷🔶-🔹]"
)
_FIRST_PICTURE = "\U0001f000"


def check_emoji(deck: Deck) -> Iterator[Diagnostic]:
    for card in deck.all_cards:
        for key, text in (card.texts | {"art": card.art} if card.art else card.texts).items():
            if not text.isascii() and asks_for_colour(text) and (loss := _loss(deck, text)):
                yield card.places[key].warning("emoji-in-one-ink", *loss)


def _loss(deck: Deck, text: str) -> tuple[str, str] | None:
    """What is lost of a text's emoji, and the cure."""
    if deck.theme.emoji == "colour" and (emoji := _without_colour(text)):
        message = f"the colour font does not have {emoji}, so it is printed in one ink"
        return message, "for colour, use an older emoji"
    if found := re.search(_NEEDS_COLOUR, text):
        message = (
            f"{found[0]} relies on colour, so it may be mistaken in one ink, in grey"
            " or by a colour-blind player"
        )
        return message, "say it in words too"
    return None


def _without_colour(text: str) -> str:
    from deckkit.text.emoji_drawings import in_colour, in_one_ink
    from deckkit.text.shaping import clusters

    pictures = (each for each in clusters(text) if each >= _FIRST_PICTURE or "\u200d" in each)
    lacking = (each for each in pictures if asks_for_colour(each) and not in_colour(each))
    return next((each for each in lacking if in_one_ink(each, "")), "")
