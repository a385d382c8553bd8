"""The referee for programs: a line of JSON in, and a line of JSON out."""

import json
from collections.abc import Sequence

from deckkit.referee.engine import Event, IllegalAction
from deckkit.referee.exported_game import parse_json
from deckkit.referee.session import Session

PROTOCOL = 1
LONGEST_LINE = 1024 * 1024


def respond(session: Session, line: bytes) -> str:
    try:
        try:
            action = parse_json(line if len(line) <= LONGEST_LINE else b"")
        except ValueError:
            raise IllegalAction("a line must be one JSON object, of at most 1 MB") from None
        return report(session, [*session.submit(action), *let_bots_move(session)])
    except IllegalAction as refusal:
        return report(session, [], error=str(refusal))


def let_bots_move(session: Session) -> list[Event]:
    events = []
    while action := session.bot_action():
        events += session.submit(action, by_bot=True)
    return events


def report(session: Session, events: Sequence[Event], **extra: object) -> str:
    play = session.play
    return json.dumps(
        {
            "protocol": PROTOCOL,
            "events": events,
            "scores": play.scores(),
            "views": {name: play.view(seat) for seat, name in enumerate(play.seats)},
            "legal": play.legal(),
            "over": play.over,
            "winners": play.winners,
            **extra,
        }
    )
