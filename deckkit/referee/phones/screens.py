"""What a game shows on the host's screen and on each phone, as plain data for the pages."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar

from deckkit.referee.engine import Action, Mode, View
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.narration import Clock, Narrator

Shown = dict[str, Any]
"""templates/table/types.d.ts has the shape of each."""


def button(label: str, action: Action, tone: str = "", **more: object) -> Shown:
    """A `tone` is main, good, bad or quiet."""
    return {"label": label, "action": action, "tone": tone, **more}


def buttons(options: Iterable[Shown], title: str = "") -> list[Shown]:
    """A group of buttons; or no group, if there are none."""
    return [{"kind": "buttons", "title": title, "options": own}] if (own := list(options)) else []


def of_kind(legal: Sequence[Action], *kinds: str) -> list[Action]:
    return [action for action in legal if action["type"] in kinds]


class PhoneScreens(ABC):
    """A phone's screen is made from its seat's view and legal moves alone, so it has no secret."""

    NARRATOR: ClassVar[type[Narrator]]
    SIDE_EVENTS: ClassVar[Collection[str]] = ()
    """Events after which a move that another seat has in hand is still as good."""
    WORTH_A_PAUSE: ClassVar[Collection[str]] = ()
    """Bots' moves that people will want to see happen."""
    AT_ONCE: ClassVar[Collection[str]] = ()
    """The phases in which several seats act, and those who have done so wait for the rest."""
    FOR_THE_HOST: ClassVar[Collection[str]] = ("verdict", "time_up")
    """Moves that the rules give to some seat, and that no phone may make."""

    def __init__(self, game: ExportedGame, mode: Mode) -> None:
        self.game, self.mode = game, mode
        self.narrator = self.NARRATOR(game)
        self.words = self.narrator.words

    @abstractmethod
    def board(self, view: View) -> Shown:
        """What everyone may see. `view` is nobody's in particular."""

    @abstractmethod
    def phone(self, view: View, legal: Sequence[Action]) -> Shown:
        """A seat's `prompt`, if it has its own, and its `controls`."""

    @abstractmethod
    def host_controls(self, view: View, legal: Sequence[Action]) -> list[Shown]:
        """Everyone sees these, so they must hold nothing of a seat's own."""

    @abstractmethod
    def stand_in(self, legal: Sequence[Action]) -> Action | None:
        """The least that a seat whose players have left must do, for the game to go on."""

    def clock(self, view: View) -> tuple[Clock, str] | None:
        """The clock that is running, and the type of the move that its end makes."""
        return (clock, "time_up") if (clock := self.narrator.clock(view)) else None

    def cards_to_mark(self, view: View) -> list[tuple[str, str]]:
        """Those that only this seat can see: each card's key, and the key of its text."""
        return []

    def ballots(self, legal: Sequence[Action], kind: str, yes: str, no: str) -> list[Shown]:
        labels = {"yes": (yes, "good"), "no": (no, "bad"), "abstain": ("abstain", "quiet")}
        return buttons(
            button(self.words(labels[each["stands"]][0]), each, labels[each["stands"]][1])
            for each in of_kind(legal, kind)
        )
