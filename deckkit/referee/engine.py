"""What the rules of every game have in common.

A Play is the state of a game. An action moves it on and gives events. It has no clock, prompt or
generator: time-outs and votes are actions, and luck comes from the Chance that it is handed.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from deckkit.core.limits import LONGEST_ANSWER
from deckkit.core.problems import listed, quoted
from deckkit.referee.chance import Chance
from deckkit.referee.exported_game import ExportedGame

Action = Mapping[str, Any]
Event = dict[str, Any]
View = dict[str, Any]
Move = tuple[int, str]
"""A seat, and a type of action that it may take."""

LONGEST_LIST = 200
"""The most answers that a player may write in one go."""
_YES_OR_NO = ("yes", "no")
BALLOTS = (*_YES_OR_NO, "abstain")


class IllegalAction(Exception):
    """An action that the rules refuse. It is raised before anything has changed."""


class Mode(NamedTuple):
    typed: bool = False
    """Whether lists are given to the referee, rather than kept on paper."""
    physical: bool = False
    """Whether the cards and die are real, so that the referee is told what they show."""
    impartial: bool = True
    """Whether a seat with a doubtful answer is kept from voting on another's. It was not in the
    games of logs that lack this key, and those must replay as they were played."""


class Vote:
    """A vote on whether an answer stands. It stands on a tie."""

    def __init__(self, voters: Sequence[int]) -> None:
        self.waiting = list(voters)
        self.lead = 0
        """The votes for yes, less those for no."""
        self.has_opinion = False
        """Whether anyone has done more than abstain."""

    def moves(self) -> list[Move]:
        # A verdict is the whole table's, for when counting hands is quicker than entering votes.
        return [*((seat, "vote") for seat in self.waiting), (self.waiting[0], "verdict")]

    def cast(self, seat: int, action: Action) -> bool | None:
        """Count a vote or a verdict. Returns whether the answer stands, or None until all vote."""
        is_verdict = action["type"] == "verdict"
        ballot = one_of(action, "stands", _YES_OR_NO if is_verdict else BALLOTS)
        self.has_opinion |= ballot != "abstain"
        if is_verdict:
            return ballot == "yes"
        self.lead += {"yes": 1, "no": -1}.get(ballot, 0)
        self.waiting.remove(seat)
        return None if self.waiting else self.lead >= 0


class Play(ABC):
    FIELDS: ClassVar[tuple[str, ...]]
    """The keys that this game reads from an action."""

    def __init__(self, game: ExportedGame, seats: Sequence[str], mode: Mode) -> None:
        self.game = game
        self.rules = game.rules
        self.seats = list(seats)
        self.mode = mode
        self.phase = "first"
        self.round = 0
        self.first = 0
        self.winners: list[str] = []
        self.events: list[Event] = []
        self._due_moves: list[Move] = []

    @staticmethod
    def fault(game: ExportedGame) -> str | None:
        """Why an export that suits the schema still cannot be played, if it cannot."""
        return None

    @staticmethod
    @abstractmethod
    def seating(game: ExportedGame, teams: list[list[str]]) -> tuple[list[list[str]], list[str]]:
        """The seats for these people, and any warnings. Raises Refusal if they cannot play."""

    @abstractmethod
    def set_up(self, chance: Chance) -> None: ...

    def claim_to_start(self, name: str) -> Any:
        """A sort key for a player's name. Under `first: name`, the lowest key starts."""
        return name.casefold()

    @abstractmethod
    def begin_round(self, seat: int) -> None: ...

    @abstractmethod
    def moves(self) -> list[Move]:
        """The moves that the game is waiting for, the most pressing first."""

    def interruptions(self) -> list[Move]:
        """The moves that are allowed but never waited for, such as a challenge."""
        return []

    @abstractmethod
    def choices(self, seat: int, kind: str) -> Sequence[Action]:
        """The ways to make a move, each as the fields that its action has beside seat and type."""

    @abstractmethod
    def perform(self, seat: int, action: Action, chance: Chance) -> None: ...

    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What a seat may see, or what everyone may see if `seat` is None."""

    def bot_view(self, seat: int) -> View:
        """What a seat's bot needs for its next move. It must tell no more than `view` does.

        For speed, a game may give less, and need not copy it. So a bot must not keep or change it.
        """
        return self.view(seat)

    @abstractmethod
    def cards_in_sight(self) -> list[tuple[str, str]]:
        """What can be marked great or dud: each card's key, and the key of the text in play."""

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def start(self, chance: Chance) -> list[Event]:
        self.events = []
        self.set_up(chance)
        first = self.rules.get("first", "random")
        if first != "chosen":
            candidates = list(range(len(self.seats)))
            if first == "name":
                claims = [min(map(self.claim_to_start, seat.split("+"))) for seat in self.seats]
                candidates = [seat for seat in candidates if claims[seat] == min(claims)]
            self._start_with(chance.pick(candidates))
        return self.events

    def act(self, action: Action, chance: Chance) -> list[Event]:
        name, kind = action.get("seat"), action.get("type")
        seat = self.seats.index(name) if name in self.seats else -1
        move = (seat, kind)
        if move not in (self._due_moves or self.due_moves()) and move not in self.open_moves():
            raise IllegalAction(self._why_refused(seat, str(kind)))
        earlier, self.events = self.events, []
        try:
            if kind == "go_first":
                self._start_with(seat)
            else:
                self.perform(seat, action, chance)
        except IllegalAction:
            self.events = earlier
            raise
        self._due_moves = []
        return self.events

    def _why_refused(self, seat: int, kind: str) -> str:
        """`seat` is -1 if the action names none of the seats."""
        if self.over:
            return "the game is over"
        if seat < 0:
            return f"an action needs a seat, which is {listed(self.seats)}"
        own = dict.fromkeys(move for mover, move in self.open_moves() if mover == seat)
        may = f"can only {listed(own)}" if own else "has nothing to do"
        return f"{self.seats[seat]} {may} just now, so {quoted(kind)} is refused"

    def legal(self) -> list[Action]:
        return [
            {"seat": self.seats[seat], "type": kind, **details}
            for seat, kind in self.open_moves()
            for details in self._choices(seat, kind)
        ]

    def open_moves(self) -> list[Move]:
        """Every move that can be made now."""
        if self.phase in ("first", "over"):
            return self.due_moves()
        return self.due_moves() + self.interruptions()

    def due_moves(self) -> list[Move]:
        """`moves`, in any phase. They are kept until the next action, since `act` asks again."""
        if self.phase == "first":
            return [(seat, "go_first") for seat in range(len(self.seats))]
        if not self._due_moves and self.phase != "over":
            self._due_moves = self.moves()
        return self._due_moves

    def _choices(self, seat: int, kind: str) -> Sequence[Action]:
        if kind in ("vote", "verdict"):
            ballots = BALLOTS if kind == "vote" else _YES_OR_NO
            return [{"stands": ballot} for ballot in ballots]
        return self.choices(seat, kind)

    def _start_with(self, seat: int) -> None:
        self.first = seat
        self.tell("goes_first", seat)
        self.begin_round(seat)

    def tell(self, kind: str, seat: int | None = None, **details: Any) -> None:
        """Record something that the whole table sees."""
        if seat is None:
            self.events.append({"type": kind, **details})
        else:
            self.events.append({"type": kind, "seat": self.seats[seat], **details})

    def finish(self, winners: Sequence[int], reason: str) -> None:
        self.phase = "over"
        self.winners = self.names(winners)
        self.tell("game_over", winners=self.winners, reason=reason)

    def names(self, seats: Sequence[int]) -> list[str]:
        return [self.seats[seat] for seat in seats]

    def round_from(self, seat: int) -> list[int]:
        """Every seat once, starting with `seat` and going left."""
        return [*range(seat, len(self.seats)), *range(seat)]


def one_of(action: Action, key: str, options: Collection[str], secret: bool = False) -> str:
    value = action.get(key)
    if not isinstance(value, str) or value not in options:
        choices = "one that legal lists" if secret or len(options) > 12 else listed(options)
        raise IllegalAction(f"{key} must be {choices}")
    return value


def free_text(value: object, what: str) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_ANSWER:
        raise IllegalAction(f"{what} must be a text of at most {LONGEST_ANSWER} characters")
    return " ".join(value.split())
