"""What a cast says of a deck's traits: which fit too many or too few, and which rows can be won."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import reduce
from itertools import combinations
from math import comb
from operator import and_
from random import Random

from deckkit.core.reports import DataTable
from deckkit.deck.answers import DeckAnswers
from deckkit.deck.model import Card, Deck

FEWEST_FIT, MOST_FIT = 0.05, 0.5
"""A good trait fits between these shares of the cast."""
MOST_OF_A_COLOUR = 0.35
"""Someone who fits more of a colour than this is the answer to too many of its rows."""
ROW_LENGTHS = (2, 3, 4)
_MOST_ROWS_TRIED = 250_000
_NAMES_SHOWN = 3

Fitting = int
"""Who fits a trait: a bit for each member of the cast."""


def answer_figures(deck: Deck, cards: Sequence[Card], answers: DeckAnswers) -> Iterator[DataTable]:
    yield from _breadth_tables(cards, answers)
    bits = {names: 1 << place for place, names in enumerate(answers.cast)}
    fitting = {text: sum(bits[each] for each in who) for text, who in answers.by_text.items()}
    colours = {key: _texts_among(cards, key, fitting) for key in deck.colours}
    columns = [f"Row of {length}" for length in ROW_LENGTHS]
    yield DataTable(
        "answerable_rows",
        "Chance that someone in the cast fits a whole row",
        ("Colour", *columns),
        [
            (key, *(_answerable([fitting[text] for text in texts], n) for n in ROW_LENGTHS))
            for key, texts in colours.items()
        ],
        "For judged cards drawn at random. Players know more people than any cast has.",
        columns,
    )
    yield DataTable(
        "widest_names",
        "Who fits the most of each colour",
        ("Colour", "Name", "Traits", "Rows of 2", "Verdict"),
        [row for key in deck.colours for row in _widest(key, cards, answers)],
        f"Someone who fits over {MOST_OF_A_COLOUR:.0%} of a colour answers too many of its rows."
        " Swap some of their traits with other colours', or add some that they lack. Traits that"
        " are not judged are left out.",
        ("Traits", "Rows of 2"),
    )


def _texts_among(cards: Sequence[Card], colour: str, among: Container[str]) -> list[str]:
    """A colour's traits that are in `among`, once for each copy."""
    own = (card for card in cards if colour in card.texts and card.texts[colour] in among)
    return [card.texts[colour] for card in own for _ in range(card.copies)]


def _breadth_tables(cards: Sequence[Card], answers: DeckAnswers) -> Iterator[DataTable]:
    kinds = ("fits too many", "fits too few", "not judged", "about the players", "in range")
    counts, rows = Counter[str](), []
    for card in cards:
        for key, text in card.texts.items():
            who = answers.by_text.get(text)
            share = None if who is None else len(who) / len(answers.cast)
            kind = _breadth(share, text in answers.about_the_players)
            counts[kind] += 1
            if kind != "in range":
                rows.append((text, share, kind, card.places[key].briefly))
    yield DataTable(
        "answers",
        f"Traits against a cast of {len(answers.cast):,}",
        ("Kind", "Traits", "Share"),
        [(kind, counts[kind], counts[kind] / counts.total()) for kind in reversed(kinds)],
        f"A trait is in range if it fits {FEWEST_FIT:.0%} to {MOST_FIT:.0%} of the cast.",
        ("Share",),
    )
    yield DataTable(
        "out_of_range",
        "Traits to judge by eye",
        ("Text", "Fits", "Kind", "Where"),
        sorted(rows, key=lambda row: (kinds.index(row[2]), -abs((row[1] or 0) - FEWEST_FIT))),
        "One that fits nearly everyone gives cards away, and one that fits nobody blocks its row.",
        ("Fits",),
    )


def _breadth(share: float | None, is_about_the_players: bool) -> str:
    """What kind of trait fits this share of the cast, which is None if it has not been judged."""
    if share is None:
        return "about the players" if is_about_the_players else "not judged"
    if share > MOST_FIT:
        return "fits too many"
    return "fits too few" if share < FEWEST_FIT else "in range"


def _answerable(traits: Sequence[Fitting], length: int) -> float | None:
    """The share of rows that someone fits: of them all, or of a fixed sample if they are many."""
    if len(traits) < length:
        return None
    rows: Iterator[Sequence[Fitting]] = combinations(traits, length)
    if (count := comb(len(traits), length)) > _MOST_ROWS_TRIED:
        random, count = Random(0), _MOST_ROWS_TRIED // 5
        rows = (random.sample(traits, length) for _ in range(count))
    return sum(bool(reduce(and_, row)) for row in rows) / count


def _widest(colour: str, cards: Sequence[Card], answers: DeckAnswers) -> Iterator[Sequence[object]]:
    """The people who fit the most traits: all who fit too many, or else the first few."""
    texts = _texts_among(cards, colour, {*answers.by_text, *answers.about_the_players})
    counts = Counter(names[0] for text in texts for names in answers.by_text.get(text, ()))
    for place, (name, count) in enumerate(counts.most_common()):
        is_too_many = count / len(texts) > MOST_OF_A_COLOUR
        if is_too_many or place < _NAMES_SHOWN:
            pairs = comb(count, 2) / max(1, comb(len(texts), 2))
            yield colour, name, count / len(texts), pairs, "too many" if is_too_many else "fine"
