"""A deck's figures."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from deckkit import games
from deckkit.api.batch import Batch, Step, for_each_deck
from deckkit.api.checking import Checked, CheckOptions, drawer_of
from deckkit.core.problems import Place
from deckkit.core.progress import Progress, quietly
from deckkit.core.reports import DataTable
from deckkit.deck.answers import answers_of
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.set_counts import pieces_in_words, pooled_sets
from deckkit.games.record import Writing
from deckkit.layout.context import TextFit
from deckkit.layout.kit import measure_texts

_TIGHTEST, _TIGHTEST_OF_A_SET = 8, 3


class DeckStats(NamedTuple):
    id: str
    cards: int
    """The pieces of every set, copies included."""
    summary: str
    tables: list[DataTable]

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "cards": self.cards} | {t.key: t.as_json() for t in self.tables}


def count_decks(batch: Batch, progress: Progress, processes: int) -> Iterator[Step[DeckStats]]:
    def count(group: Sequence[Checked], _: Progress) -> DeckStats:
        decks = [checked.valid_kit().deck for checked in group]
        sets = pooled_sets(decks)
        ids, cards = "+".join(deck.id for deck in decks), sum(each.count for each in sets)
        return DeckStats(ids, cards, pieces_in_words(decks), _tables(decks, sets))

    return for_each_deck(batch, count, CheckOptions(None, progress, processes))


def _tables(decks: Sequence[Deck], sets: Sequence[CardSet]) -> list[DataTable]:
    """The figures of a base and its expansions, shuffled together."""
    base, tags = decks[0], Counter[str]()
    for card in (card for each in sets for card in each.cards if card.copies):
        tags.update(dict.fromkeys(card.tags, card.copies))
    dealt = [card for deck in decks for card in deck.cards if card.copies]
    writing = games.find(base.game).writing
    has_sets = not all(each.is_own for each in sets)
    fits = _fits(decks)
    return [
        *(_set_tables(sets) if has_sets else ()),
        DataTable("colours", "Cards by colour", ("Colour", "Cards"), _colours(base, sets)),
        DataTable("tags", "Cards by tag", ("Tag", "Cards"), tags.most_common()),
        _tightest_by_set(fits, sets) if has_sets else _tightest(fits),
        *(_game_tables(writing(), decks, dealt) if writing and dealt else ()),
    ]


def _game_tables(
    writing: Writing, decks: Sequence[Deck], dealt: Sequence[Card]
) -> Iterator[DataTable]:
    yield from writing.figures(decks[0], dealt)
    if writing.answer_figures and (answers := answers_of(decks)).by_text:
        yield from writing.answer_figures(decks[0], dealt, answers)


def _set_tables(sets: Sequence[CardSet]) -> Iterator[DataTable]:
    rows = [
        (s.name, str(s.size), s.shape, sum(card.copies > 0 for card in s.cards), s.count)
        for s in sets
    ]
    yield DataTable("sets", "Cards by set", ("Set", "Size", "Shape", "Different", "Cards"), rows)
    fields = [
        (s.name, key, field.side, sum(card.copies for card in s.cards if key in card.texts))
        for s in sets
        if not s.is_own
        for key, field in s.fields.items()
    ]
    yield DataTable("set_fields", "The sets' fields", ("Set", "Field", "Side", "Cards"), fields)


def _colours(base: Deck, sets: Sequence[CardSet]) -> list[tuple[str, int]]:
    colours = Counter[str]()
    for card_set in sets:
        keys = [key for key, field in card_set.fields.items() if field.kind == "colour"]
        if not card_set.fields:
            colours.update(dict.fromkeys(base.colours, 0))
        for card in (card for card in card_set.cards if card.copies):
            named = (card.texts[key].lower() for key in keys if key in card.texts)
            for colour in named if card_set.fields else card.texts:
                colours[colour] += card.copies
    return list(colours.items())


def _tightest(fits: Sequence[TextFit]) -> DataTable:
    rows = list(map(_row, fits[:_TIGHTEST]))
    return DataTable("tightest", "The tightest texts", ("Points", "Text", "Where"), rows)


def _tightest_by_set(fits: Sequence[TextFit], sets: Sequence[CardSet]) -> DataTable:
    """A few of each set, since a token's small type says nothing of how a card's texts fit."""
    ranks = defaultdict[Place, list[int]](list)
    for rank, fit in enumerate(fits):
        ranks[fit.text.place].append(rank)
    rows = []
    for card_set in sets:
        places = {place for card in card_set.cards for place in card.places.values()}
        own = sorted(rank for place in places for rank in ranks[place])
        rows += [(*_row(fits[rank]), card_set.name) for rank in own[:_TIGHTEST_OF_A_SET]]
    return DataTable("tightest", "The tightest texts", ("Points", "Text", "Where", "Set"), rows)


def _row(fit: TextFit) -> tuple[float, str, str]:
    return fit.size, str(fit.text), fit.text.place.briefly


def _fits(decks: Sequence[Deck]) -> list[TextFit]:
    """Every text on a front or a back, tightest first."""
    fits: list[TextFit] = []
    for deck in decks:
        fits += measure_texts(deck, drawer_of(deck), quietly)
    return sorted(fits, key=lambda fit: (fit.size, -fit.share))
