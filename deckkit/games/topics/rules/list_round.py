"""A list round: write in secret, then read in turn and hope to be matched (T10 to T20)."""

from collections.abc import Sequence
from typing import Any

from deckkit.games.topics.rules.reading import Reading
from deckkit.games.topics.rules.rounds import Round, TokenBank
from deckkit.referee.chance import Chance
from deckkit.referee.engine import (
    LONGEST_LIST,
    Action,
    IllegalAction,
    Move,
    Play,
    View,
    free_text,
    one_of,
)


class ListRound(Round):
    kind = "list"

    def __init__(
        self, play: Play, bank: TokenBank, text: str, players: Sequence[int], first: int
    ) -> None:
        super().__init__(play, bank, text, players, first)
        self.typed = play.mode.typed
        self.locked = False
        self.lists: dict[int, list[str]] = {}
        """Each seat's entries that are not yet struck. The referee never sees lists on paper."""
        self.reading: Reading | None = None

    @property
    def phase(self) -> str:
        if self.reading:
            return self.reading.phase
        return "reading" if self.locked else "writing"

    def moves(self) -> list[Move]:
        if self.reading:
            return self.reading.moves()
        if self.locked and self.typed:
            return [(self.turn, "read")]
        if self.locked:
            return [(self.turn, "matched"), (self.turn, "unmatched")]
        writes = [(seat, "write") for seat in self.players if self.typed and seat not in self.lists]
        return [*writes, (self.turn, "time_up")]

    def interruptions(self) -> list[Move]:
        return self.reading.interruptions() if self.reading else []

    def choices(self, seat: int, kind: str) -> Sequence[Action]:
        if self.reading:
            return self.reading.choices(seat, kind)
        if kind == "read":
            return [{"entry": entry} for entry in self.lists[seat]]
        return [{"entries": ["<answer>"]}] if kind == "write" else [{}]

    def perform(self, seat: int, action: Action, chance: Chance) -> None:
        match action["type"]:
            case "write":
                self.lists[seat] = _without_duplicates(action.get("entries"), chance)
                self.play.tell("wrote", seat)
                if len(self.lists) == len(self.players):
                    self._lock()
            case "time_up":
                self._lock()
            case "matched" | "unmatched" as kind:
                self._finish_turn(kind == "matched", {})
            case "read":
                entry = one_of(action, "entry", self.lists[seat], secret=True)
                self.lists[seat].remove(entry)
                self.reading = Reading(self.play, self.lists, seat, entry, chance)
            case _:
                assert self.reading
                if (matchers := self.reading.perform(seat, action, chance)) is not None:
                    self.reading = None
                    self._finish_turn(bool(matchers), {"with": self.play.names(matchers)})

    def _lock(self) -> None:
        self.locked = True
        self.lists = {seat: self.lists.get(seat, []) for seat in self.players}
        self.play.tell("lists_locked")
        self._skip_empty_lists()

    def _finish_turn(self, matched: bool, details: dict[str, Any]) -> None:
        reader = self.turn
        if matched:
            self.play.tell("matched", reader, **details)
            self.succeed(reader)  # T29
            self.turn = self.after(reader)
        else:
            self.put_out(reader, "unmatched")
        self._skip_empty_lists()

    def _skip_empty_lists(self) -> None:
        """Put out each player who is due to read and has no entries left (T18)."""
        while self.typed and not self.ended and not self.lists[self.turn]:
            self.put_out(self.turn, "empty_list")

    def view(self, seat: int | None) -> View:
        view = self.reading.view() if self.reading else {}
        if self.typed:
            view["written"] = self.play.names(sorted(self.lists))
        if seat in self.lists and self.typed:
            view["list"] = list(self.lists[seat])
        return view

    def bot_view(self, seat: int) -> View:
        if not self.typed or (self.reading and self.reading.phase != "matching"):
            return self.play.view(seat)
        return {"round": self.play.round, "text": self.text, "list": self.lists.get(seat)}


def _without_duplicates(entries: object, chance: Chance) -> list[str]:
    """A written list, without its blank and repeated entries (T11)."""
    if not isinstance(entries, list) or len(entries) > LONGEST_LIST:
        raise IllegalAction(f"entries must be a list of at most {LONGEST_LIST} texts")
    kept: list[str] = []
    for text in [free_text(entry, "an entry") for entry in entries]:
        if text and not (kept and chance.is_repeat(text, kept)):
            kept.append(text)
    return kept
