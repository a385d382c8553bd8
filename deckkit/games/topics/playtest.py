"""What happened to each topic in a real game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.playtest.evidence import CardPlay
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame

UNIT = "topic"
COLUMNS = {"successes": "Matches or answers", "died": "Died at once", "disputed": "Disputed"}
TROUBLES = ("died", "disputed")


def card_plays(game: ExportedGame, events: Sequence[Event]) -> Iterator[CardPlay]:
    """Each round that was played to its end."""
    card, topic, counts = "", "", Counter[str]()
    for event in events:
        match event["type"]:
            case "topic":
                card, topic, counts = event["card"], event["topic"], Counter()
            case "matched" | "answered":
                counts["successes"] += 1
            case "challenged" | "claimed" | "disputed":
                counts["disputed"] = 1
            case "ruled":
                counts["disputed"] = 1
                counts["successes"] -= not event["stands"] and "entry" not in event
            case "round_over":
                # A GO round in which only the roller has an answer is as dead as one with none.
                counts["died"] = int(counts["successes"] <= (topic not in game.colours))
                yield CardPlay(card, topic, counts)
