"""A deck's figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import games
from deckkit.api.batch import Batch, Step, for_each_deck
from deckkit.api.checking import Checked, CheckOptions, drawer_of
from deckkit.core.progress import Progress, quietly
from deckkit.core.reports import DataTable
from deckkit.deck.model import Deck
from deckkit.layout.context import TextFit
from deckkit.layout.kit import measure_texts

_TIGHTEST = 8


class DeckStats(NamedTuple):
    id: str
    cards: int
    tables: list[DataTable]

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "cards": self.cards} | {t.key: t.as_json() for t in self.tables}


def count_decks(batch: Batch, progress: Progress, processes: int) -> Iterator[Step[DeckStats]]:
    def count(group: Sequence[Checked], _: Progress) -> DeckStats:
        decks = [checked.valid_kit().deck for checked in group]
        ids, cards = "+".join(deck.id for deck in decks), sum(deck.card_count for deck in decks)
        return DeckStats(ids, cards, _tables(decks))

    return for_each_deck(batch, count, CheckOptions(None, progress, processes))


def _tables(decks: Sequence[Deck]) -> list[DataTable]:
    """The figures of a base and its expansions, shuffled together."""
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
    writing = games.find(base.game).writing
    return [
        DataTable("colours", "Cards by colour", ("Colour", "Cards"), list(colours.items())),
        DataTable("tags", "Cards by tag", ("Tag", "Cards"), tags.most_common()),
        DataTable("tightest", "The tightest texts", ("Points", "Text", "Where"), tightest),
        *(writing().figures(base, cards) if writing else ()),
    ]


def _fits(decks: Sequence[Deck]) -> list[TextFit]:
    fits: list[TextFit] = []
    for deck in decks:
        fits += measure_texts(deck, drawer_of(deck), quietly)
    return fits
