"""Events in words, and the clocks that run. The terminal and the phones both show these."""

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple

from deckkit.referee.engine import Event, View
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.words import Words

Tone = Literal["", "good", "bad", "aside", "notice"]


class NamedFace(NamedTuple):
    """A colour, or another face of the die, to be shown as such among words."""

    key: str


class Told(NamedTuple):
    """One line of narration."""

    parts: list[str | NamedFace]
    tone: Tone = ""


class Clock(NamedTuple):
    """A time limit. It keeps running from move to move, for as long as an equal one is due."""

    name: str
    seconds: float
    round: int


class Narrator:
    """Puts events into words. This base tells only what happens in every game."""

    FOLDER: ClassVar[Path | None] = None
    """The game's folder, which has its `words/`."""

    def __init__(self, game: ExportedGame) -> None:
        self.game = game
        self.words = Words(game, self.FOLDER)

    def tell(self, event: Event) -> list[Told]:
        """What to say of an event; nothing, for one that the table can see for itself."""
        if event["type"] == "goes_first":
            return [self.line("goes_first", seat=event["seat"])]
        if event["type"] == "undone":
            key = f"undone_{event['action']}"
            what = self.words(key if key in self.words.all else "undone_move", seat=event["seat"])
            return [self.line("undone", "notice", what=what)]
        return list(self.tell_own(event))

    def line(self, key: str, tone: Tone = "", **blanks: object) -> Told:
        parts = self.words.parts(key, **blanks)
        return Told([part if isinstance(part, NamedFace) else str(part) for part in parts], tone)

    def tell_own(self, event: Event) -> Iterator[Told]:
        return iter(())

    def heading(self, view: View) -> str:
        """Which round or turn it is."""
        return ""

    def clock(self, view: View) -> Clock | None:
        """The clock whose end is a `time_up`, if one is running."""
        return None
