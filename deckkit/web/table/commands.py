"""What a phone may ask for, and what only the host may."""

from collections.abc import Callable

from deckkit.referee.engine import IllegalAction
from deckkit.referee.phones.drafts import ListDraft
from deckkit.referee.phones.live_game import LiveGame
from deckkit.referee.phones.room import Person, Room
from deckkit.referee.phones.states import markable
from deckkit.web.asked import Asked


def _live(room: Room) -> LiveGame:
    if not room.live:
        raise IllegalAction("the game has not begun")
    return room.live


def _move(room: Room, person: Person, asked: Asked) -> None:
    _live(room).move(room.seat_of(person), asked.get("action", dict), asked.get("moment", str))


def _draft(room: Room, person: Person, asked: Asked) -> None:
    draft = ListDraft(
        asked.get("round", int),
        asked.get("entries", list),
        asked.get("typing", str, ""),
        asked.get("is_finished", bool, False),
        asked.get("number", int),
    )
    room.keep_draft(person, draft)


def _mark(room: Room, person: Person, asked: Asked) -> None:
    session, card = _live(room).session, asked.get("card", str)
    # Any other refusal would tell a phone which cards the deck has.
    if card not in dict(markable(room, person)):
        raise IllegalAction("that card is no longer in sight")
    rating, note = asked.get("rating", str), asked.get("note", str, "")
    mark = {"type": "mark", "card": card, "rating": rating, "note": note, "by": person.name}
    # One person's opinion counts once, however often they tap.
    if _live(room).opinions.get((person.name, card)) != (rating, note):
        session.submit(mark)
        _live(room).opinions[person.name, card] = rating, note


OF_A_PHONE: dict[str, Callable[[Room, Person, Asked], object]] = {
    "move": _move,
    "draft": _draft,
    "mark": _mark,
    "come-back": lambda room, person, _: room.set_away(person, False),
}


def _named(room: Room, asked: Asked) -> Person:
    return room.named(asked.get("name", str))


OF_THE_HOST: dict[str, Callable[[Room, Asked], object]] = {
    "move-up": lambda room, asked: room.move_up(_named(room, asked)),
    "team-up": lambda room, asked: room.team_up(_named(room, asked)),
    "remove": lambda room, asked: room.remove(_named(room, asked)),
    "away": lambda room, asked: room.set_away(_named(room, asked), asked.get("isAway", bool)),
    "bots": lambda room, asked: room.set_bots(asked.get("count", int)),
    "start": lambda room, _: room.start(),
    "again": lambda room, _: room.play_again(),
    "pause": lambda room, asked: _live(room).pause(asked.get("isPaused", bool)),
    "undo": lambda room, asked: _live(room).undo(asked.get("moment", str)),
    "move": lambda room, asked: _live(room).host_move(
        asked.get("action", dict), asked.get("moment", str)
    ),
}
