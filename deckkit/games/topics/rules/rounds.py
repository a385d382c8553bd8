"""What list rounds and GO rounds share: who is in, and who pays whom."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from deckkit.referee.chance import Chance
from deckkit.referee.engine import Action, Move, Play, View


class TokenBank:
    """The seats' tokens and the pot, which together always come to the same total (T33)."""

    def __init__(self, seats: int, each: int) -> None:
        self.tokens = [each] * seats
        self.total = each * seats
        self.sole_holder: int | None = None
        """The seat that holds every token, if one does."""
        self.pot = 0
        self.eliminated: set[int] = set()
        self.gainers: list[int] = []
        """The seats that have gained tokens, in the order in which they did."""

    def give(self, seat: int, count: int) -> None:
        self.tokens[seat] += count
        self.gainers.append(seat)
        if self.tokens[seat] == self.total:
            self.sole_holder = seat


class Round(ABC):
    kind: str

    def __init__(
        self, play: Play, bank: TokenBank | None, text: str, players: Sequence[int], first: int
    ) -> None:
        """A round with no `bank` is the tiebreak, in which nobody pays (T38)."""
        self.play = play
        self.bank = bank
        self.text = text
        self.players = list(players)
        self.still_in = list(players)
        self.turn = first
        self.step = 1
        self.successes: list[int] = []
        self.ended = len(players) == 1
        """Whether only one player is still in (T9), or one holds every token (T35)."""

    @property
    @abstractmethod
    def phase(self) -> str: ...

    @abstractmethod
    def moves(self) -> list[Move]: ...

    @abstractmethod
    def interruptions(self) -> list[Move]: ...

    @abstractmethod
    def choices(self, seat: int, kind: str) -> Sequence[Action]: ...

    @abstractmethod
    def perform(self, seat: int, action: Action, chance: Chance) -> None: ...

    @abstractmethod
    def view(self, seat: int | None) -> View: ...

    @abstractmethod
    def bot_view(self, seat: int) -> View: ...

    def after(self, seat: int) -> int:
        """The next player still in, whichever way the round runs."""
        seats = len(self.play.seats)
        while (seat := (seat + self.step) % seats) not in self.still_in:
            pass
        return seat

    def succeed(self, seat: int) -> None:
        self.successes.append(seat)
        self.award_pot(seat)

    def award_pot(self, seat: int) -> None:
        """Give a seat any tokens that are waiting in the pot (T31)."""
        if self.bank and self.bank.pot:
            self.play.tell("took_pot", seat, tokens=self.bank.pot)
            self._give(seat, self.bank.pot, self.bank)
            self.bank.pot = 0

    def put_out(self, seat: int, reason: str) -> None:
        self.still_in.remove(seat)
        self.ended |= len(self.still_in) == 1
        self.play.tell("out", seat, reason=reason)
        if self.turn == seat:
            self.turn = self.after(seat)
        if self.bank and self.bank.tokens[seat]:
            self._pay(seat, self.bank)

    def _give(self, seat: int, count: int, bank: TokenBank) -> None:
        bank.give(seat, count)
        self.ended |= bank.sole_holder is not None

    def _pay(self, seat: int, bank: TokenBank) -> None:
        """Pay a token to the latest to succeed who is still in, or the pot (T28, T30 to T32)."""
        play = self.play
        payee = next(filter(self.still_in.__contains__, reversed(self.successes)), None)
        if payee is None and play.rules["no_payee"] == "waive":
            return
        bank.tokens[seat] -= 1
        if payee is None:
            bank.pot += 1
        else:
            self._give(payee, 1, bank)
        play.tell("paid", seat, to=None if payee is None else play.seats[payee])
        if not bank.tokens[seat] and play.rules["elimination"] == "on":
            bank.eliminated.add(seat)
            play.tell("eliminated", seat)
