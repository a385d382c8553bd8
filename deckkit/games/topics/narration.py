"""The topic game's events in words, and its clocks."""

from collections.abc import Iterator
from pathlib import Path

from deckkit.referee.engine import Event, View
from deckkit.referee.narration import Clock, NamedFace, Narrator, Told

_COUNTDOWN = 5


class TopicNarrator(Narrator):
    FOLDER = Path(__file__).parent

    def heading(self, view: View) -> str:
        if view["tied"]:
            return self.words("tiebreak")
        return self.words("round", number=view["round"] + (view["phase"] in ("rolling", "first")))

    def clock(self, view: View) -> Clock | None:
        if view["phase"] == "writing":
            return Clock("writing", self.game.rules["seconds"], view["round"])
        return Clock("countdown", _COUNTDOWN, view["round"]) if view.get("counting") else None

    def tell_own(self, event: Event) -> Iterator[Told]:
        seat, line = event.get("seat"), self.line
        match event:
            case {"type": "rolled", "face": face}:
                yield line("rolled", seat=seat, face=NamedFace(face))
            case {"type": "lists_locked" | "reshuffled" as kind}:
                yield line(kind)
            case {"type": "read", "entry": entry}:
                yield line("read", seat=seat, entry=entry)
                for kind in ("same", "close"):
                    yield from (line(kind, "aside", **held) for held in event[kind])
                if not event["same"] and not event["close"]:
                    yield line("no_holder", "aside")
            case {"type": "claimed", "entry": entry}:
                yield line("claimed", "aside", seat=seat, entry=entry)
            case {"type": "ruled", "entry": entry, "stands": stands}:
                yield line("counts" if stands else "does_not_count", "aside", entry=entry)
            case {"type": "ruled", "stands": True}:
                yield line("answer_stands", seat=seat)
            case {"type": "challenged", "reason": reason}:
                yield line("objects", "notice", seat=seat, reason=self.words(f"reason_{reason}"))
            case {"type": "answered", "text": text} if text:
                yield line("says", seat=seat, text=text)
            case {"type": "matched"}:
                yield line("matched", "good", seat=seat)
            case {"type": "out", "reason": reason}:
                yield line("out", "bad", seat=seat, reason=self.words(f"reason_{reason}"))
            case {"type": "paid", "to": payee}:
                yield line("paid" if payee else "paid_pot", "aside", seat=seat, to=payee)
            case {"type": "took_pot", "tokens": tokens}:
                yield line("took_pot", "aside", seat=seat, count=tokens)
            case {"type": "eliminated"}:
                yield line("eliminated", "bad", seat=seat)
            case {"type": "round_over", "seat": _}:
                yield line("last_in", "good", seat=seat)
            case {"type": "tied", "seats": seats}:
                yield line("tied", names=self.words.listed(seats))
            case {"type": "game_over", "winners": [winner]}:
                yield line("wins", "good", seat=winner)
