"""Lists that are still being typed. Those of a team's phones make one list."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.referee.engine import LONGEST_LIST, IllegalAction, free_text


class ListDraft(NamedTuple):
    round: int = -1
    entries: Sequence[str] = ()
    typing: str = ""
    """What is in the box, and not yet added. It counts too if time runs out."""
    is_finished: bool = False
    number: int = 0
    """The phone counts its drafts, since the network may deliver them in any order."""


class Drafts:
    def __init__(self) -> None:
        self._by_person: dict[str, ListDraft] = {}

    def of(self, person: str, round: int) -> ListDraft:
        draft = self._by_person.get(person)
        return draft if draft and draft.round == round else ListDraft(round)

    def keep(self, person: str, draft: ListDraft) -> None:
        if len(draft.entries) > LONGEST_LIST:
            raise IllegalAction(f"a list can have {LONGEST_LIST} answers")
        entries = [free_text(each, "an answer") for each in draft.entries]
        typing = free_text(draft.typing, "an answer")
        if draft.number >= self.of(person, draft.round).number:
            self._by_person[person] = draft._replace(entries=entries, typing=typing)

    def of_seat(self, seat: str, round: int) -> list[str]:
        drafts = [self.of(person, round) for person in seat.split("+")]
        entries = [text for draft in drafts for text in (*draft.entries, draft.typing) if text]
        return entries[:LONGEST_LIST]

    def reopen(self) -> None:
        """After an undo, a list that comes back is there to be added to."""
        for person, draft in self._by_person.items():
            self._by_person[person] = draft._replace(is_finished=False)
