"""What happened to each trait card in a real game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from deckkit.playtest.evidence import CardPlay, CardText, Playtest, Trial, TroubleKind
from deckkit.referee.engine import Event
from deckkit.referee.session import Session

KINDS = {
    "refused": TroubleKind(
        "unclear",
        "the table refused {failed} of {tried} {tried|answer|answers} to its row",
        "Refused",
        0.9,
    ),
    "cleared": TroubleKind(
        "too hard",
        "it was cleared away {failed} {failed|time|times}, and won {passed} {passed|time|times}",
        "",
        0.9,
    ),
    "stumped": TroubleKind(
        "blocks its row",
        "players passed, or took a shorter row, in {failed} of {tried} {tried|turn|turns}",
        "",
        0.95,
    ),
}

Shown = dict[str, Any]
"""A card as events show it, with a flag for each thing that has befallen it."""
Rows = dict[str, list[Shown]]


class RowsOnTable:
    """The rows of cards on the table, rebuilt from a game's events."""

    def __init__(self) -> None:
        self.rows: Rows = {}

    def follow(self, event: Event) -> list[Shown]:
        """Apply an event to the rows, and return the cards that it takes off the table."""
        kind, gone = event["type"], []
        if kind in ("laid", "revealed"):
            for card in event["cards"]:
                self.rows.setdefault(card["colour"], []).append(dict(card))
        elif kind in ("cleared", "scored"):
            row = self.rows[event["colour"]]
            gone = [row.pop([card["card"] for card in row].index(key)) for key in event["cards"]]
        elif kind in ("swept", "game_over"):
            gone, self.rows = self.cards, {}
        return gone

    @property
    def cards(self) -> list[Shown]:
        return [card for row in self.rows.values() for card in row]


def answers_given(session: Session) -> Iterator[tuple[str, str]]:
    """Each name that a person typed and scored with, once for each trait in its row."""
    name = ""
    for event in session.history:
        if event["type"] == "answered":
            name = event["name"]
        elif event["type"] == "scored" and event["seat"] not in session.bots:
            cards = (session.game.cards[key] for key in event["cards"])
            yield from ((card.texts[event["colour"]], name) for card in cards)


def observe(session: Session) -> Iterator[CardPlay | Trial]:
    """A CardPlay for each card's stay on the table, and a Trial for all that befell a row."""
    table, turn = RowsOnTable(), _Turn()
    for event in session.history:
        yield from turn.follow(event, table.rows)
        if not (gone := table.follow(event)):
            continue
        outcome = {"scored": "successes", "cleared": "cleared"}.get(event["type"])
        yield from (_card_play(card, outcome) for card in gone)
        if outcome:
            yield Trial("cleared", _texts(gone), outcome == "cleared")
    yield from (_card_play(card, None) for card in table.cards)


class _Turn:
    """Follows what each side does with the rows that it is offered."""

    def __init__(self) -> None:
        self.answer: Event = {}
        self.only_row = ""
        """The row that was cleared in this turn. The side may then answer no other."""
        self.failures = Counter[str]()
        """How often each row has stumped a side, since cards last left it."""

    def follow(self, event: Event, rows: Rows) -> Iterator[Trial]:
        kind, reason = event["type"], event.get("reason")
        if kind == "turn":
            self.only_row = ""
        elif kind == "answered":
            self.answer = event
            yield from self._chose(event["colour"], rows)
        elif event.get("response") == "challenge":
            _flag(rows[self.answer["colour"]], "disputed")
        elif reason in ("pass", "time_up"):
            for colour in self._open_rows(rows):
                yield self._offered(colour, rows, True)
            _flag([card for row in rows.values() for card in row], "stumped")
        elif kind == "scored" or reason in ("voted_down", "no_voucher"):
            row, failed = rows[self.answer["colour"]], kind != "scored"
            yield Trial("refused", _texts(row), failed, [self.answer["name"]])
            _flag(row, *(("tried", "refused", "disputed") if failed else ("tried",)))
        if kind == "cleared":
            self.only_row = event["colour"]
        if kind in ("cleared", "scored"):
            del self.failures[event["colour"]]
        elif kind == "swept":
            self.failures.clear()

    def _open_rows(self, rows: Rows) -> list[str]:
        return [self.only_row] if rows.get(self.only_row) else [key for key in rows if rows[key]]

    def _chose(self, chosen: str, rows: Rows) -> Iterator[Trial]:
        """A longer row would have scored more, so the side could think of nobody for it."""
        for colour in self._open_rows(rows):
            if colour == chosen or len(rows[colour]) > len(rows[chosen]):
                yield self._offered(colour, rows, colour != chosen)

    def _offered(self, colour: str, rows: Rows, failed: bool) -> Trial:
        # Two sound cards that nobody fits together fail every turn until the row is cleared.
        self.failures[colour] += failed
        repeat = self.failures[colour] if failed else 1
        return Trial("stumped", _texts(rows[colour]), failed, group=colour, repeat=repeat)


def _flag(cards: Sequence[Shown], *counts: str) -> None:
    for card in cards:
        card |= dict.fromkeys(counts, 1)


def _texts(cards: Sequence[Shown]) -> list[CardText]:
    return [(card["card"], card["colour"]) for card in cards]


def _card_play(card: Shown, outcome: str | None) -> CardPlay:
    counts = Counter(key for key in (*PLAYTEST.columns, "tried") if key == outcome or key in card)
    counts["tried"] |= outcome == "cleared"
    counts["trouble"] = int(any(counts[kind] for kind in KINDS))
    return CardPlay(card["card"], card["colour"], counts)


PLAYTEST = Playtest(
    observe,
    "card",
    {
        "successes": "Answered",
        "cleared": "Cleared",
        "stumped": "Stumped",
        "disputed": "Disputed",
        "refused": "Refused",
    },
    KINDS,
)
