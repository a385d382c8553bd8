"""A deck's figures."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from deckkit import games
from deckkit.core.progress import quietly
from deckkit.core.reports import DataTable
from deckkit.deck.model import Deck
from deckkit.layout.context import TextFit
from deckkit.layout.kit import measure_texts

_TIGHTEST = 8


def stats(decks: Sequence[Deck]) -> list[DataTable]:
    """For a base and its expansions, shuffled together."""
    cards = [card for deck in decks for card in deck.cards if card.copies]
    base, tags = decks[0], Counter[str]()
    colours = Counter(dict.fromkeys(() if base.fields else base.colours, 0))
    for card in cards:
        named = (card.texts[key].lower() for key in base.colour_fields if key in card.texts)
        for colour in named if base.fields else card.texts:
            colours[colour] += card.copies
        tags.update(dict.fromkeys(card.tags, card.copies))
    tightest = [
        (fit.size, str(fit.text), f"{Path(fit.text.place.source.name).name}:{fit.text.place.line}")
        for fit in sorted(_fits(decks), key=lambda fit: (fit.size, -fit.share))[:_TIGHTEST]
    ]
    return [
        DataTable("colours", "Cards by colour", ("Colour", "Cards"), list(colours.items())),
        DataTable("tags", "Cards by tag", ("Tag", "Cards"), tags.most_common()),
        DataTable("tightest", "The tightest texts", ("Points", "Text", "Where"), tightest),
        *games.stats(base.game).figures(base, cards),
    ]


def _fits(decks: Sequence[Deck]) -> list[TextFit]:
    fits: list[TextFit] = []
    for deck in decks:
        fits += measure_texts(deck, games.kit(deck.game).draw_kit, quietly)
    return fits
