"""What `stats` says of a deck for the topic game."""

from collections.abc import Iterator, Sequence
from statistics import median

from deckkit.core.reports import DataTable
from deckkit.deck.answers import DeckAnswers
from deckkit.deck.model import Card, Deck

FEWEST_ANSWERS = {"list": 8, "GO": 20}


def figures(deck: Deck, cards: Sequence[Card]) -> Iterator[DataTable]:
    different, laps = len(cards), deck.rules["laps"]
    yield DataTable(
        "games_before_repeat",
        "Games before a card comes up again",
        ("Players", "Cards a game", "Games"),
        [(players, players * laps, different // (players * laps)) for players in (3, 4, 6, 8)],
        "If you keep the used cards aside between games. A tiebreak takes one more card, and a"
        " game in which players are eliminated takes fewer.",
    )


def answer_figures(deck: Deck, cards: Sequence[Card], answers: DeckAnswers) -> Iterator[DataTable]:
    counts: dict[str, list[int | None]] = {kind: [] for kind in FEWEST_ANSWERS}
    few = []
    for card in cards:
        for key, text in card.texts.items():
            kind = "list" if key in deck.colours else "GO"
            count = len(answers.by_text[text]) if text in answers.by_text else None
            counts[kind].append(count)
            if (count or 0) < FEWEST_ANSWERS[kind]:
                few.append((text, kind, count, card.places[key].briefly))
    rows = []
    for kind, every in counts.items():
        known = [count for count in every if count is not None]
        enough = sum(count >= FEWEST_ANSWERS[kind] for count in known)
        rows.append((kind, len(every), len(known), enough, median(known) if known else None))
    yield DataTable(
        "answers",
        "Topics with answers",
        ("Kind", "Topics", "With any", "With enough", "Median answers"),
        rows,
        "Enough is {list} for a list, and {GO} for GO.".format(**FEWEST_ANSWERS),
    )
    yield DataTable(
        "few_answers",
        "Topics with few answers",
        ("Text", "Kind", "Answers", "Where"),
        sorted(few, key=lambda row: (row[2] is None, row[2] or 0)),
        "A dash means that none are written yet. If more are hard to think of, replace the topic.",
    )
