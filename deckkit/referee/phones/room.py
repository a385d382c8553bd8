"""Who is in the room, at which seat, and the game that they are playing."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from unicodedata import normalize

from deckkit.core.problems import Refusal
from deckkit.referee import seats
from deckkit.referee.engine import Mode
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.phones.drafts import ListDraft
from deckkit.referee.phones.live_game import LiveGame
from deckkit.referee.phones.screens import PhoneScreens
from deckkit.referee.session import Session

MOST_PEOPLE, LONGEST_NAME = 24, 20
# With no vowel, it spells nothing; and none of these is taken for a digit.
_CODE_LETTERS, _CODE_LENGTH = "CDFHJKMNPQRTVWXY", 5

Begin = Callable[[str, int], tuple[Session, list[str]]]
"""Starts a game for these names and so many bots, and gives any warnings. May raise Refusal."""


class TurnedAway(Exception):
    """Its text is for the person who tried to join, in the game's language."""


@dataclass
class Person:
    name: str
    digest: str = ""
    """The digest of the token that their phone holds; empty if they have no phone here."""
    joins_previous: bool = False
    """Whether they are to share a seat with the person before them."""


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Room:
    def __init__(
        self,
        game: ExportedGame,
        screens: type[PhoneScreens],
        begin: Begin,
        now: Callable[[], float],
    ) -> None:
        self.game, self._screens, self._begin, self.now = game, screens, begin, now
        self.words = screens(game, Mode()).words
        self.code = new_code()
        self.people: list[Person] = []
        self.bots = 0
        self.live: LiveGame | None = None
        self.warnings: list[str] = []

    def take_over(self, session: Session) -> LiveGame:
        """Play this game. Anyone in it who is not in the room yet has a place kept for them."""
        known = {person.name: person.digest for person in self.people}
        self.people = [
            Person(name, known.get(name, ""), bool(index))
            for seat in session.play.seats
            if seat not in session.bots
            for index, name in enumerate(seat.split("+"))
        ]
        self.bots = len(session.bots)
        self.live = LiveGame(session, self._screens(self.game, session.play.mode), self.now)
        return self.live

    def join(self, name: str) -> str:
        """The token for a phone that has given the room's code. Raises TurnedAway."""
        name = " ".join(normalize("NFC", name).split())
        person = next((p for p in self.people if p.name.casefold() == name.casefold()), None)
        if person and person.digest:
            raise TurnedAway(self.words("name_taken"))
        if not person:
            self.people.append(person := self._newcomer(name))
        token = secrets.token_urlsafe(18)
        person.digest = _digest(token)
        self.set_away(person, False)
        return token

    def _newcomer(self, name: str) -> Person:
        if self.live:
            free = self.words.listed(each.name for each in self.people if not each.digest)
            raise TurnedAway(
                self.words("free_seats", names=free) if free else self.words("game_begun")
            )
        if len(self.people) + self.bots >= MOST_PEOPLE:
            raise TurnedAway(self.words("room_full"))
        try:
            is_one_name = len(name) <= LONGEST_NAME and seats.teams(name) == [[name]]
        except Refusal:
            is_one_name = False
        if not is_one_name:
            raise TurnedAway(self.words("bad_name"))
        return Person(name)

    def holder_of(self, token: str) -> Person | None:
        digest = _digest(token)
        return next((p for p in self.people if secrets.compare_digest(p.digest, digest)), None)

    def named(self, name: str) -> Person:
        if not (person := next((each for each in self.people if each.name == name), None)):
            raise Refusal("that player has left the room", "")
        return person

    def seat_of(self, person: Person) -> str:
        names = self.live.session.play.seats if self.live else ()
        return next((seat for seat in names if person.name in seat.split("+")), "")

    def move_up(self, person: Person) -> None:
        if not self.live and (index := self.people.index(person)):
            self.people.insert(index - 1, self.people.pop(index))
            self.people[0].joins_previous = False

    def team_up(self, person: Person) -> None:
        if not self.live and person is not self.people[0]:
            person.joins_previous = not person.joins_previous

    def set_bots(self, count: int) -> None:
        if not self.live:
            self.bots = max(0, min(count, MOST_PEOPLE - len(self.people)))

    def remove(self, person: Person) -> None:
        """Shut a phone out. In a game, its place is kept for another phone to take."""
        person.digest = ""
        if not self.live:
            self.people.remove(person)
            if self.people:
                self.people[0].joins_previous = False
        elif not any(each.digest for each in self._team_of(person)):
            self.set_away(person, True)

    def set_away(self, person: Person, is_away: bool) -> None:
        if self.live and is_away:
            self.live.away.add(self.seat_of(person))
        elif self.live:
            self.live.away.discard(self.seat_of(person))

    def start(self) -> None:
        """Raises Refusal if these people cannot play."""
        if not self.live:
            names = "".join(("+" if p.joins_previous else ",") + p.name for p in self.people)
            self.start_with(names[1:])

    def start_with(self, names: str) -> LiveGame:
        session, self.warnings = self._begin(names, self.bots)
        return self.take_over(session)

    def play_again(self) -> None:
        if self.live and self.live.session.play.over:
            self.live, self.warnings = None, []
            self.people = [person for person in self.people if person.digest]

    def keep_draft(self, person: Person, draft: ListDraft) -> None:
        """A seat's list is handed in once each of its phones has finished."""
        if not (live := self.live) or draft.round != live.session.play.round:
            return
        live.drafts.keep(person.name, draft)
        writers = [each for each in self._team_of(person) if each.digest]
        if all(live.drafts.of(each.name, draft.round).is_finished for each in writers):
            live.hand_in(self.seat_of(person))

    def _team_of(self, person: Person) -> list[Person]:
        names = self.seat_of(person).split("+")
        return [each for each in self.people if each.name in names]
