"""A deck's figures."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from deckkit import games
from deckkit.deck.model import Deck
from deckkit.figures import Figures
from deckkit.layout.studio import Fit, Studio
from deckkit.progress import quietly

_TIGHTEST = 8


def stats(decks: Sequence[Deck]) -> list[Figures]:
    """For a base and its expansions, shuffled together."""
    cards = [card for deck in decks for card in deck.cards if card.copies]
    colours, tags = Counter(dict.fromkeys(decks[0].colours, 0)), Counter[str]()
    for card in cards:
        colours.update(dict.fromkeys(card.texts, card.copies))
        tags.update(dict.fromkeys(card.tags, card.copies))
    tightest = [
        (fit.size, str(fit.text), f"{Path(fit.text.place.source.name).name}:{fit.text.place.line}")
        for fit in sorted(_fits(decks), key=lambda fit: (fit.size, -fit.share))[:_TIGHTEST]
    ]
    if fields := decks[0].fields:
        keys = [key for key, field in fields.items() if field.kind == "colour"]
        own = (
            card.texts[k].lower()
            for card in cards
            for k in keys
            if k in card.texts
            for _ in range(card.copies)
        )
        colours = Counter(own)
    return [
        Figures("colours", "Cards by colour", ("Colour", "Cards"), list(colours.items())),
        Figures("tags", "Cards by tag", ("Tag", "Cards"), tags.most_common()),
        Figures("tightest", "The tightest texts", ("Points", "Text", "Where"), tightest),
        *games.stats(decks[0].game).figures(decks[0], cards),
    ]


def _fits(decks: Sequence[Deck]) -> list[Fit]:
    fits: list[Fit] = []
    for deck in decks:
        studio = Studio(deck)
        studio.fits = fits
        games.kit(deck.game).make(studio, quietly)
    return fits
