"""What happened to each trait card in a real game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.games.traits import bots
from deckkit.playtest.evidence import CardPlay
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.session import Session

UNIT = "card"
COLUMNS = {
    "successes": "Answered",
    "cleared": "Cleared",
    "stumped": "Stumped",
    "disputed": "Disputed",
}
TROUBLES = ("cleared", "stumped", "disputed")


class RowsOnTable:
    """The rows of cards on the table, rebuilt from a game's events."""

    def __init__(self) -> None:
        self.rows: dict[str, list[bots.Shown]] = {}

    def follow(self, event: Event) -> list[bots.Shown]:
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
    def cards(self) -> list[bots.Shown]:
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


def card_plays(game: ExportedGame, events: Sequence[Event]) -> Iterator[CardPlay]:
    """A CardPlay for each card's stay on the table. A turn with no answer stumps every card."""
    table, answered_row = RowsOnTable(), ""
    for event in events:
        kind, reason = event["type"], event.get("reason")
        if kind == "answered":
            answered_row = event["colour"]
        if reason in ("voted_down", "no_voucher") or event.get("response") == "challenge":
            for card in table.rows[answered_row]:
                card["disputed"] = 1
        elif reason in ("pass", "time_up"):
            for card in table.cards:
                card["stumped"] = 1
        for card in table.follow(event):
            yield _card_play(card, {"scored": "successes", "cleared": "cleared"}.get(kind))
    yield from (_card_play(card, None) for card in table.cards)


def _card_play(card: bots.Shown, outcome: str | None) -> CardPlay:
    counts = Counter(key for key in (*TROUBLES, "successes") if key == outcome or key in card)
    return CardPlay(card["card"], card["colour"], counts)
