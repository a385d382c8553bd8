"""What happened to each topic in a real game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.playtest.evidence import CardPlay
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.session import Session

UNIT = "topic"
COLUMNS = {"successes": "Matches or answers", "died": "Died at once", "disputed": "Disputed"}
TROUBLES = ("died", "disputed")


def answers_given(session: Session) -> Iterator[tuple[str, str]]:
    """What people wrote on their lists, and what they said in GO rounds that stood."""
    topics = (event["text"] for event in session.history if event["type"] == "topic")
    text, people = "", set(session.play.seats) - set(session.bots)
    for action in (step["action"] for step in session.steps):
        if action["type"] in ("roll", "draw"):
            text = next(topics, "")
        elif action["type"] == "write" and action["seat"] in people:
            yield from ((text, entry) for entry in dict.fromkeys(action["entries"]))
    said: list[tuple[str, str, str]] = []
    for event in session.history:
        match event:
            case {"type": "topic"}:
                text = event["text"]
            case {"type": "answered"}:
                said.append((event["seat"], text, event["text"]))
            case {"type": "ruled", "stands": False} if "entry" not in event:
                said.pop()
    yield from ((text, answer) for seat, text, answer in said if seat in people)


def card_plays(game: ExportedGame, events: Sequence[Event]) -> Iterator[CardPlay]:
    """A CardPlay for each round that was played to its end."""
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
                # A GO answer was counted when it was given; a list's entry only once it matched.
                if not event["stands"] and "entry" not in event:
                    counts["successes"] -= 1
            case "round_over":
                # A GO round in which only the roller has an answer is as dead as one with none.
                fewest = 1 if topic in game.colours else 2
                counts["died"] = int(counts["successes"] < fewest)
                yield CardPlay(card, topic, counts)
