"""A session with a clock: it takes phones' moves, and makes those of time, bots and absentees."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from deckkit.referee.engine import Action, Event, IllegalAction
from deckkit.referee.narration import Clock, Told
from deckkit.referee.phones.drafts import Drafts
from deckkit.referee.phones.screens import PhoneScreens, of_kind
from deckkit.referee.session import Session

_BOTS_PAUSE = 1.5
# What a phone sent as its clock ran out is still on its way.
_GRACE = 0.6
_MOST_TOLD = 6


class _Running(NamedTuple):
    clock: Clock
    move: str
    """The type of the move that its end makes."""
    ends: float


class LiveGame:
    def __init__(self, session: Session, screens: PhoneScreens, now: Callable[[], float]) -> None:
        self.session, self.screens, self._now = session, screens, now
        name = session.log.path.name if session.log else ""
        self.id = sha256(name.encode(errors="replace")).hexdigest()[:12]
        """Names the game, even after a restart, so that a phone knows which its draft is of."""
        self.drafts = Drafts()
        self.away: set[str] = set()
        """The seats that the game goes on without."""
        self.opinions: dict[tuple[str, str], tuple[str, str]] = {}
        """The latest rating and note, by person and card."""
        self.told: deque[Told] = deque(maxlen=_MOST_TOLD)
        self.legal: Sequence[Action] = ()
        self.awaited: list[str] = []
        """The seats without whose move the game cannot go on."""
        self.moment = ""
        """Names the state that a move was chosen in. One that comes too late is dropped."""
        self._running: _Running | None = None
        self._paused_at: float | None = None
        self._bots_move: Action | None = None
        self._changed_at = 0.0
        self._follow(session.history[-_MOST_TOLD:], is_new_moment=True)

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def pause(self, is_paused: bool) -> None:
        if is_paused and self._paused_at is None:
            self._paused_at = self._now()
        elif not is_paused and self._paused_at is not None:
            if running := self._running:
                self._running = running._replace(ends=running.ends + self._now() - self._paused_at)
            self._paused_at = None

    def clock(self) -> dict[str, float] | None:
        """The seconds that it has `left`, and had in `all`. Its `ends` does not change."""
        if not (running := self._running):
            return None
        left = max(0, running.ends - self._game_time())
        return {"left": left, "all": running.clock.seconds, "ends": running.ends}

    def legal_for(self, seat: str) -> list[Action]:
        withheld = self.screens.FOR_THE_HOST
        return [
            each for each in self.legal if each["seat"] == seat and each["type"] not in withheld
        ]

    def move(self, seat: str, action: Action, moment: str) -> None:
        """A phone's move. Raises IllegalAction for one that was never its own to make."""
        if action.get("seat", seat) != seat:
            raise IllegalAction("a phone moves only for its own seat")
        if (kind := action.get("type")) in ("undo", "mark", "write", *self.screens.FOR_THE_HOST):
            raise IllegalAction(f"a phone cannot {kind}")
        # A second tap, or a teammate's, finds the move made already.
        if (
            moment == self.moment
            and not self.is_paused
            and of_kind(self.legal_for(seat), str(kind))
        ):
            self._submit({**action, "seat": seat})

    def host_move(self, action: Action, moment: str) -> None:
        """A move that the host's screen offers."""
        if moment != self.moment or self.is_paused:
            return
        if action.get("type") == "time_up":
            for seat in self.session.play.seats:
                self.hand_in(seat)
        if moment == self.moment:
            self._submit(action)

    def undo(self, moment: str) -> None:
        if moment != self.moment:
            return
        events = self.session.submit({"type": "undo"})
        self.drafts.reopen()
        self._running = None
        self._follow(events, is_new_moment=True)
        # Or the clock would make the same move again while the table is still arguing.
        self.pause(self._running is not None)

    def hand_in(self, seat: str) -> None:
        """Take a seat's list as it stands."""
        if of_kind(self.legal_for(seat), "write"):
            with suppress(IllegalAction):
                self._submit(self._list_of(seat))

    def tick(self) -> float | None:
        """Make one move that is due, and give 0; or give the seconds until one will be, if any."""
        if self.is_paused or self.session.play.over:
            return None
        waits = []
        if action := self._unattended_move():
            pause = _BOTS_PAUSE if action["type"] in self.screens.WORTH_A_PAUSE else 0
            waits.append(self._changed_at + pause - self._now())
            if waits[-1] <= 0:
                self._submit(action, by_bot=True)
                return 0
        if running := self._running:
            waits.append(running.ends + _GRACE - self._now())
            if waits[-1] <= 0:
                self.host_move(of_kind(self.legal, running.move)[0], self.moment)
                return 0
        return min(waits, default=None)

    def _unattended_move(self) -> Action | None:
        people = set(self.session.play.seats) - set(self.session.bots)
        # With nobody left to see it, the game would play itself out in a moment.
        if people and people <= self.away:
            return None
        for seat in sorted(self.away):
            legal = self.legal_for(seat)
            if of_kind(legal, "write"):
                return self._list_of(seat)
            if action := self.screens.stand_in(legal):
                return action
        return self._bots_move

    def _list_of(self, seat: str) -> Action:
        entries = self.drafts.of_seat(seat, self.session.play.round)
        return {"seat": seat, "type": "write", "entries": entries}

    def _submit(self, action: Action, by_bot: bool = False) -> None:
        phase = self.session.play.phase
        events = self.session.submit(dict(action), by_bot)
        is_aside = all(event["type"] in self.screens.SIDE_EVENTS for event in events)
        self._follow(events, is_new_moment=not is_aside or phase != self.session.play.phase)

    def _follow(self, events: Sequence[Event], is_new_moment: bool) -> None:
        play = self.session.play
        self.told.extend(line for event in events for line in self.screens.narrator.tell(event))
        self.legal, self._bots_move = play.legal(), self.session.bot_action()
        self.awaited = [
            seat
            for seat in play.seats
            if of_kind(own := self.legal_for(seat), "write") or self.screens.stand_in(own)
        ]
        if is_new_moment:
            self.moment, self._changed_at = secrets.token_hex(6), self._now()
        due = None if play.over else self.screens.clock(play.view(None))
        if not due or not self._running or self._running.clock != due[0]:
            self._running = due and _Running(*due, self._game_time() + due[0].seconds)

    def _game_time(self) -> float:
        return self._now() if self._paused_at is None else self._paused_at
