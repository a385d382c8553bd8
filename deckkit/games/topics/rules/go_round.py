"""A GO round: answers aloud, round the table (T21 to T27)."""

from collections.abc import Sequence

from deckkit.games.topics.rules.rounds import Round, TokenBank
from deckkit.referee.chance import Chance
from deckkit.referee.engine import Action, Move, Play, View, Vote, free_text, one_of

FAULTS = ("off_topic", "repeat")


class GoRound(Round):
    kind = "go"

    def __init__(
        self,
        play: Play,
        bank: TokenBank | None,
        text: str,
        players: Sequence[int],
        first: int,
        clockwise: bool,
    ) -> None:
        super().__init__(play, bank, text, players, first)
        self.step = 1 if clockwise else -1
        self.counting = False
        self.accepted: list[str] = []
        # An answer earns nothing until play moves on, since until then it can be challenged (T26).
        self.pending: tuple[int, str] | None = None
        self.vote: Vote | None = None
        self.challenge_reason = ""

    @property
    def phase(self) -> str:
        return "voting" if self.vote else "speaking"

    def moves(self) -> list[Move]:
        if self.vote:
            return self.vote.moves()
        return [(self.turn, "answer"), (self.turn, "slip")]

    def interruptions(self) -> list[Move]:
        if self.vote:
            return []
        moves = [(self.after(self.turn), "time_up" if self.counting else "countdown")]
        moves += [(seat, "out_of_turn") for seat in self.still_in if seat != self.turn]
        if self.pending:
            moves += [(seat, "challenge") for seat in self._all_but(self.pending[0])]
        return moves

    def choices(self, seat: int, kind: str) -> Sequence[Action]:
        if kind == "challenge":
            return [{"reason": reason} for reason in FAULTS]
        return [{"text": "<answer>"}] if kind == "answer" else [{}]

    def perform(self, seat: int, action: Action, chance: Chance) -> None:
        match action["type"]:
            case "answer":
                self._answer(seat, free_text(action.get("text", ""), "an answer"), chance)
            case "countdown":
                self.counting = True
                self.play.tell("countdown", seat, speaker=self.play.seats[self.turn])
            case "slip" | "time_up" as reason:
                self.counting = False
                if self._move_on():
                    self.put_out(self.turn, reason)
            case "out_of_turn":
                if self._move_on():
                    self.put_out(seat, "out_of_turn")
            case "challenge":
                assert self.pending
                self.challenge_reason = one_of(action, "reason", FAULTS)
                self.vote, self.counting = Vote(self._all_but(self.pending[0])), False
                speaker = self.play.seats[self.pending[0]]
                self.play.tell("challenged", seat, speaker=speaker, reason=self.challenge_reason)
            case _:
                assert self.vote
                if (stands := self.vote.cast(seat, action)) is not None:
                    self._apply_vote(stands)

    def _answer(self, seat: int, text: str, chance: Chance) -> None:
        self.counting = False
        if not self._move_on():
            return
        if text and chance.is_repeat(text, self.accepted):
            self.put_out(seat, "repeat")
            return
        self.pending, self.turn = (seat, text), self.after(seat)
        self.play.tell("answered", seat, text=text)

    def _move_on(self) -> bool:
        """Accept the pending answer. Returns False if it took the pot and so won the game (T35)."""
        self._accept()
        return not self.ended

    def _accept(self) -> None:
        if self.pending:
            (seat, text), self.pending = self.pending, None
            if text:
                self.accepted.append(text)
            self.succeed(seat)

    def _apply_vote(self, stands: bool) -> None:
        assert self.pending
        speaker, self.vote = self.pending[0], None
        self.play.tell("ruled", speaker, stands=stands)
        if stands:
            self._accept()
        else:
            self.pending = None
            self.put_out(speaker, self.challenge_reason)

    def _all_but(self, speaker: int) -> list[int]:
        return [seat for seat in range(len(self.play.seats)) if seat != speaker]

    def view(self, seat: int | None) -> View:
        return {
            "direction": "clockwise" if self.step == 1 else "anticlockwise",
            "next": self.play.seats[self.after(self.turn)],
            "counting": self.counting,
            "accepted": list(self.accepted),
            "last_answer": self._last_answer(),
            "voters": self.play.names(self.vote.waiting) if self.vote else [],
        }

    def bot_view(self, seat: int) -> View:
        if self.vote:
            return self.play.view(seat)
        return {
            "round": self.play.round,
            "text": self.text,
            "turn": self.play.seats[self.turn],
            "accepted": self.accepted,
            "last_answer": self._last_answer(),
        }

    def _last_answer(self) -> dict[str, str] | None:
        if not self.pending:
            return None
        return {"seat": self.play.seats[self.pending[0]], "text": self.pending[1]}
