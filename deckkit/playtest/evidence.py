"""What real games say of each card and topic, and how sure that is."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deckkit.core.spelling import folded
from deckkit.playtest.tally import Estimate, at_least, share
from deckkit.referee.engine import Event
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.session import Session

FEWEST_PLAYS = 3
# Stricter than the usual 1 in 20, which in a deck of hundreds would condemn several by chance.
LUCK_TO_CUT = 0.01
LUCK_TO_WATCH = 0.1


class CardPlay(NamedTuple):
    """One time that a card, or a topic on it, was played."""

    card: str
    topic: str
    counts: Counter[str]


@dataclass
class TextRecord:
    deck: str
    id: str
    topic: str
    text: str
    file: str = ""
    line: int = 0
    """0 if it is no longer in the deck."""
    counts: Counter[str] = field(default_factory=Counter)
    recent: Counter[str] = field(default_factory=Counter)
    """Those counts that are of its present wording, and so the only ones that it is judged by."""
    notes: list[str] = field(default_factory=list)
    earlier: set[str] = field(default_factory=set)
    """Wordings that it had when it was played."""

    @classmethod
    def total(cls, records: "Sequence[TextRecord]") -> "TextRecord":
        """Of a card's topics, or a colour's. It stands where the first of them does."""
        counts = sum((record.counts for record in records), Counter[str]())
        recent = sum((record.recent for record in records), Counter[str]())
        notes = [note for record in records for note in record.notes]
        return replace(
            records[0], topic="", counts=counts, recent=recent, notes=notes, earlier=set()
        )

    @property
    def trials(self) -> tuple[int, int]:
        """The bad plays, and all of them. A mark weighs as much as one more."""
        counts = self.recent
        return counts["trouble"] + counts["dud"], counts["played"] + counts["dud"] + counts["great"]

    @property
    def trouble(self) -> Estimate:
        return share(*self.trials)

    def luck(self, usual: float) -> float:
        """How often an ordinary card would do this badly."""
        return at_least(*self.trials, usual)

    def advice(self, usual: float) -> str:
        counts, luck = self.recent, self.luck(usual)
        if max(counts["played"], counts["dud"]) >= FEWEST_PLAYS and luck < LUCK_TO_CUT:
            return "cut"
        if luck < LUCK_TO_WATCH or counts["dud"] > counts["great"]:
            return "watch"
        return "keep" if counts["played"] >= FEWEST_PLAYS or counts["great"] else "too few plays"


class Evidence:
    def __init__(self, game: ExportedGame) -> None:
        self.game = game
        self.decks: set[str] = set()
        self.records: dict[tuple[str, str, str], TextRecord] = {}
        self.games = Counter[str]()
        self._by_text: dict[str, TextRecord] = {}

    def lay_out(self, game: ExportedGame, only: str = "") -> None:
        """Take in the cards as they are now, before any log that has them is added."""
        new = {only} if only else set(game.id.split("+")) - self.decks
        self.decks |= new
        for key, card in game.cards.items() if new else ():
            source = game.data.get("sources", {}).get(key, {"file": card.deck, "line": 1})
            for topic, text in card.texts.items() if card.deck in new else ():
                record = TextRecord(card.deck, card.id, topic, text, source["file"], source["line"])
                self.records[card.deck, card.id, topic] = record
                self._by_text.setdefault(folded(text), record)

    def add(
        self,
        session: Session,
        card_plays: Callable[[ExportedGame, Sequence[Event]], Iterable[CardPlay]],
        troubles: Sequence[str],
    ) -> None:
        """Where bots played, only the people's marks are evidence."""
        game = session.game
        ending = "finished" if session.play.over else "unfinished"
        self.games["with_bots" if session.bots else ending] += 1
        for card, topic, counts in () if session.bots else card_plays(game, session.history):
            counts["played"], counts["trouble"] = 1, int(any(counts[key] for key in troubles))
            self._count(game, card, topic, counts)
        # A table's last word counts, and only once, however often the keys are pressed.
        ratings = {}
        for mark in session.marks:
            topic = mark["topic"] or next(iter(game.cards[mark["card"]].texts))
            ratings[mark["card"], topic] = mark["rating"]
            record = self._count(game, mark["card"], topic, Counter())
            record.notes += [f"{mark['rating']}: {mark['note']}"] * bool(mark["note"])
        for (card, topic), rating in ratings.items():
            self._count(game, card, topic, Counter([rating]))

    def _count(self, game: ExportedGame, key: str, topic: str, counts: Counter[str]) -> TextRecord:
        """A card is found by its id, so that a rewording keeps its history; else by its words."""
        card = game.cards[key]
        text, own = card.texts[topic], (card.deck, card.id, topic)
        record = self.records.get(own) or self._by_text.get(folded(text))
        if not record:
            record = self.records[own] = self._by_text[folded(text)] = TextRecord(*own, text)
        record.counts.update(counts)
        if folded(text) == folded(record.text):
            record.recent.update(counts)
        else:
            record.earlier.add(text)
        return record

    @property
    def usual_trouble(self) -> float:
        """Never under one in five, or a single dispute would stand out in a happy deck."""
        total = sum((record.counts for record in self.records.values()), Counter[str]())
        return max(0.2, total["trouble"] / max(1, total["played"]))
