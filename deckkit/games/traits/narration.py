"""The trait game's events in words, and its clock."""

from collections.abc import Iterator
from pathlib import Path

from deckkit.referee.engine import Event, View
from deckkit.referee.narration import Clock, NamedFace, Narrator, Told

_SECONDS = 30


class TraitNarrator(Narrator):
    FOLDER = Path(__file__).parent

    def heading(self, view: View) -> str:
        return self.words("turn", number=view["round"], seat=view["turn"]) if view["round"] else ""

    def clock(self, view: View) -> Clock | None:
        return Clock("answering", _SECONDS, view["round"]) if view["timing"] else None

    def tell_own(self, event: Event) -> Iterator[Told]:
        seat, line = event.get("seat"), self.line
        match event:
            case {"type": "cleared", "cards": cards}:
                yield line("cleared", seat=seat, count=len(cards))
            case {"type": "answered", "colour": colour, "name": name}:
                yield line("tries", seat=seat, face=NamedFace(colour), name=name)
            case {"type": "scored", "cards": cards}:
                yield line("scored", "good", seat=seat, count=len(cards))
            case {"type": "failed", "reason": reason, "token": token}:
                key = "failed" if token else "failed_no_token"
                yield line(key, "bad", seat=seat, reason=self.words(f"reason_{reason}"))
            case {"type": "swept" | "reshuffled" as kind}:
                yield line(kind)
            case {"type": "game_over", "winners": winners, "reason": reason}:
                if f"ending_{reason}" in self.words.all:
                    yield line(f"ending_{reason}")
                yield line("wins", "good", names=self.words.listed(winners), count=len(winners))
