"""One entry read aloud: who else holds it, the votes on near matches, and what is struck."""

from collections.abc import Sequence

from deckkit.referee.chance import Chance, Held, Ruling
from deckkit.referee.engine import Action, Move, Play, View, Vote, one_of


class Reading:
    def __init__(
        self, play: Play, lists: dict[int, list[str]], reader: int, entry: str, chance: Chance
    ) -> None:
        self.play, self.lists, self.reader, self.entry = play, lists, reader, entry
        self.phase = "matching"
        self.vote: Vote | None = None
        self.objectors: set[int] = set()
        """The seats that have used their one claim or dispute."""
        self.involved = {reader}
        """The seats whose own answers have been in doubt, and so have no vote (T19)."""
        # T14 and T20: every list is searched, and each entry compared only with the one read.
        self.matches, self.doubts = chance.find_matches(entry, lists, reader)
        self._prefer_sure_matches()
        same, close = self._as_json(self.matches), self._as_json(self.doubts)
        play.tell("read", reader, entry=entry, same=same, close=close)

    def _prefer_sure_matches(self) -> None:
        """A seat with the exact wording strikes that (T15), and one with a match needs no vote."""
        if self._has_choice_of_strikes():
            exact = {seat for seat, text in self.matches if self._is_exact(text)}
            self.matches = [
                (s, text) for s, text in self.matches if s not in exact or self._is_exact(text)
            ]
        if self.doubts:
            sure = {seat for seat, _ in self.matches}
            self.doubts = [pair for pair in self.doubts if pair[0] not in sure]

    def _has_choice_of_strikes(self) -> bool:
        """Whether any seat has more than one matching entry."""
        return len(dict(self.matches)) < len(self.matches)

    def _is_exact(self, text: str) -> bool:
        return text.casefold() == self.entry.casefold()

    def _as_json(self, pairs: Sequence[Held]) -> list[dict[str, str]]:
        return [{"seat": self.play.seats[seat], "entry": text} for seat, text in pairs]

    def moves(self) -> list[Move]:
        if self.vote:
            return self.vote.moves()
        if self.phase == "striking":
            return [(seat, "strike") for seat in self._undecided()]
        return [(self.reader, "settle")]

    def interruptions(self) -> list[Move]:
        """The matcher only suggests, so each seat may claim a match or dispute one, once (T19)."""
        if self.phase != "matching":
            return []
        return [
            (seat, kind)
            for seat in range(len(self.play.seats))
            for kind in ("claim", "dispute")
            if seat not in self.objectors and self._texts(seat, kind)
        ]

    def _texts(self, seat: int, kind: str) -> list[str]:
        """The entries that a seat can claim, dispute or strike."""
        if kind == "strike":
            return [text for holder, text in self.matches if holder == seat]
        if kind == "dispute":
            others = (text for holder, text in self.matches if holder != seat)
            return list(dict.fromkeys(text for text in others if not self._is_exact(text)))
        if seat == self.reader or self._texts(seat, "strike"):
            return []
        return [text for text in self.lists.get(seat, ()) if (seat, text) not in self.doubts]

    def choices(self, seat: int, kind: str) -> Sequence[Action]:
        return [{}] if kind == "settle" else [{"entry": text} for text in self._texts(seat, kind)]

    def perform(self, seat: int, action: Action, chance: Chance) -> list[int] | None:
        """Carry out an action. Returns the seats that matched, or None until that is settled."""
        kind = action["type"]
        if self.vote:
            if (stands := self.vote.cast(seat, action)) is None:
                return None
            if self.vote.has_opinion:
                chance.remember(Ruling(self.entry, self.doubts[0][1], stands))
            self._apply_vote(stands)
        elif kind != "settle":
            text = one_of(action, "entry", self._texts(seat, kind), secret=True)
            if kind != "strike":
                self._object(seat, kind, text)
                return None
            self.matches = [pair for pair in self.matches if pair[0] != seat or pair[1] == text]
        return self._advance()

    def _object(self, seat: int, kind: str, text: str) -> None:
        self.objectors.add(seat)
        if kind == "claim":
            self.doubts.append((seat, text))
        else:
            # One vote decides a wording for all who wrote it, whatever their capitals.
            disputed = [pair for pair in self.matches if pair[1].casefold() == text.casefold()]
            self.doubts += disputed
            self.matches = [pair for pair in self.matches if pair not in disputed]
        self.play.tell("claimed" if kind == "claim" else "disputed", seat, entry=text)

    def _holders(self, doubt: Held) -> list[Held]:
        """Everyone who wrote a doubtful wording."""
        wording = doubt[1].casefold()
        return [
            (s, text) for s, own in self.lists.items() for text in own if text.casefold() == wording
        ]

    def _apply_vote(self, stands: bool) -> None:
        holders, self.vote = self._holders(self.doubts[0]), None
        self.play.tell("ruled", self.reader, entry=self.doubts[0][1], stands=stands)
        if stands:
            sure = {seat for seat, text in self.matches if self._is_exact(text)} | {self.reader}
            self.matches += [
                pair for pair in holders if pair[0] not in sure and pair not in self.matches
            ]
        self.doubts = [pair for pair in self.doubts if pair not in holders]

    def _advance(self) -> list[int] | None:
        """Ask for the next vote or strike. If none is due, strike the matches and say whose."""
        if self.doubts and self.play.mode.impartial:
            self.involved |= {seat for doubt in self.doubts for seat, _ in self._holders(doubt)}
        while self.doubts:
            involved = self.involved | {seat for seat, _ in self._holders(self.doubts[0])}
            if voters := [seat for seat in range(len(self.play.seats)) if seat not in involved]:
                self.phase, self.vote = "voting", Vote(voters)
                return None
            self._apply_vote(stands=True)
        if self._has_choice_of_strikes():
            self.phase = "striking"
            return None
        for seat, text in self.matches:
            self.lists[seat].remove(text)
        return sorted(dict(self.matches))

    def _undecided(self) -> list[int]:
        """The seats that have several matching entries, and must pick one to strike."""
        return [seat for seat in self.lists if len(self._texts(seat, "strike")) > 1]

    def view(self) -> View:
        return {
            "entry": self.entry,
            "same": self._as_json(self.matches),
            "close": self._as_json(self.doubts),
            "voters": self.play.names(self.vote.waiting) if self.vote else [],
        }
