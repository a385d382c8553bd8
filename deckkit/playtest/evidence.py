"""What happened to each card and text in real games, gathered from their logs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deckkit.core.spelling import folded
from deckkit.playtest.blame import WHOLE, TrialKey
from deckkit.playtest.tally import Estimate, share
from deckkit.referee.exported_game import ExportedGame
from deckkit.referee.session import Session

DISLIKED = "disliked"
"""The kind of trial that every play is, in any game: it fails if the card is marked a dud."""

CardText = tuple[str, str]
"""A card's key, and the key of one text on it."""


class CardPlay(NamedTuple):
    """One time that a card, or one text on it, was played."""

    card: str
    text_key: str
    counts: Counter[str]
    """Its game's own counts; `trouble`, if it went badly; and `tried`, if it had its chance."""


class Trial(NamedTuple):
    """Something that went well or badly, and the cards that may be why."""

    kind: str
    cards: Sequence[CardText]
    failed: bool
    answers: Sequence[str] = ()
    """What was said or written, which shows a designer why."""
    group: str = ""
    repeat: int = 1
    """Which failure in a row this is of much the same cards. The second tells half as much."""


class TroubleKind(NamedTuple):
    title: str
    """What is wrong with a card that has it, such as "too narrow"."""
    record: str
    """A card's record of it, with `{failed}`, `{passed}` and `{tried}`."""
    answers: str
    """What to call the answers of the trials that failed."""
    most_luck: float
    """The highest rate of failure that can pass for ordinary, however the rest of the deck does."""


class Playtest(NamedTuple):
    """What is worth counting in a game's real plays."""

    observe: Callable[[Session], Iterable[CardPlay | Trial]]
    unit: str
    """What the report calls the thing that is judged on its own, such as "card"."""
    columns: Mapping[str, str]
    """The heading for each count."""
    kinds: Mapping[str, TroubleKind]


@dataclass(eq=False)
class TextRecord:
    """The plays, marks and notes of one text of a card."""

    deck: str
    id: str
    text_key: str
    text: str
    file: str = ""
    line: int = 0
    """The text's line in `file`, or 0 if it is no longer in the deck."""
    counts: Counter[str] = field(default_factory=Counter)
    recent: Counter[str] = field(default_factory=Counter)
    """The counts for the text's present wording, which are the only ones that it is judged by."""
    notes: list[str] = field(default_factory=list)
    recent_notes: list[str] = field(default_factory=list)
    """Those that came with a dud mark on its present wording."""
    earlier: set[str] = field(default_factory=set)
    """Other wordings under which the text was played."""
    trials: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """How many of each kind its present wording has been in, by whether they failed."""
    answers: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Those of the trials of each kind that failed."""

    @classmethod
    def total(cls, records: "Sequence[TextRecord]") -> "TextRecord":
        """The sum of a card's records or a colour's, with the text and place of the first."""
        counts, recent = Counter[str](), Counter[str]()
        for record in records:
            counts.update(record.counts)
            recent.update(record.recent)
        notes = [note for record in records for note in record.notes]
        return replace(
            records[0], text_key="", counts=counts, recent=recent, notes=notes, earlier=set()
        )

    @property
    def trouble(self) -> Estimate:
        """The share of its plays that went badly. Each mark counts as one more play."""
        counts = self.recent
        marks = counts["dud"] + counts["great"]
        return share(counts["trouble"] + counts["dud"], counts["played"] + marks)

    def name_as(self, text: str) -> str:
        """Its name in a trial. Each wording has its own, and is blamed for its own failures."""
        return f"{self.deck}/{self.id}/{self.text_key}/{_words(text)}"


class _Wording(NamedTuple):
    record: TextRecord
    name: str
    is_present: bool


class Evidence:
    def __init__(self, game: ExportedGame, playtest: Playtest) -> None:
        self.game = game
        self.playtest = playtest
        self.decks: set[str] = set()
        self.records: dict[tuple[str, str, str], TextRecord] = {}
        self.games = Counter[str]()
        self.copies = 0
        """How many logs were left out, for repeating another."""
        self.trials = Counter[TrialKey]()
        self._by_text: dict[str, TextRecord] = {}
        self._wordings: dict[tuple[str, str, str, str], _Wording] = {}

    @property
    def games_by_people(self) -> int:
        return self.games["finished"] + self.games["unfinished"]

    def add_cards(self, game: ExportedGame, only: str = "") -> None:
        """Start a record for each text of the decks not yet seen, or of the deck `only`.

        Call this before adding a log that has those cards, so that they have their present wording.
        """
        new = {only} if only else set(game.id.split("+")) - self.decks
        self.decks |= new
        if not new:
            return
        for key, card in game.cards.items():
            if card.deck not in new:
                continue
            source = game.data.get("sources", {}).get(key, {"file": card.deck, "line": 1})
            for text_key, text in card.texts.items():
                line = source.get("lines", {}).get(text_key, source["line"])
                record = TextRecord(card.deck, card.id, text_key, text, source["file"], line)
                self.records[card.deck, card.id, text_key] = record
                self._by_text.setdefault(_words(text), record)

    def add(self, session: Session) -> None:
        """Count one game's plays and marks. If bots took part, only the marks count."""
        game, plays = session.game, Counter[CardText]()
        ending = "finished" if session.play.over else "unfinished"
        self.games["with_bots" if session.bots else ending] += 1
        observed = () if session.bots else self.playtest.observe(session)
        for seen in observed:
            if isinstance(seen, Trial):
                self._add_trial(game, seen)
            else:
                self._count(game, (seen.card, seen.text_key), {**seen.counts, "played": 1})
                plays[seen.card, seen.text_key] += 1
        marks = self._add_marks(session)
        for card in {*plays, *marks}:
            duds, greats = marks[card]["dud"], marks[card]["great"]
            for number in range(max(plays[card], duds + greats)):
                self._add_trial(game, Trial(DISLIKED, [card], failed=number < duds))

    def _add_marks(self, session: Session) -> defaultdict[CardText, Counter[str]]:
        """Only someone's last rating of a text counts, so that pressing again adds no weight."""
        game, ratings = session.game, {}
        for mark in session.marks:
            # A mark that names no text is on the whole card.
            keys = [mark["topic"]] if mark["topic"] else list(game.cards[mark["card"]].texts)
            for text_key in keys:
                ratings[card := (mark["card"], text_key), mark.get("by")] = mark["rating"]
                if mark["note"]:
                    record, _, is_present = self._wording(game, card)
                    if text_key == keys[0]:
                        record.notes.append(f"{mark['rating']}: {mark['note']}")
                    if is_present and mark["rating"] == "dud":
                        record.recent_notes.append(mark["note"])
        marks = defaultdict[CardText, Counter[str]](Counter)
        for (card, _), rating in ratings.items():
            self._count(game, card, {rating: 1})
            marks[card][rating] += 1
        return marks

    def _add_trial(self, game: ExportedGame, trial: Trial) -> None:
        wordings = {(each := self._wording(game, card)).name: each for card in trial.cards}
        key = TrialKey(trial.kind, trial.group, tuple(sorted(wordings)), trial.failed)
        self.trials[key] += max(1, WHOLE // trial.repeat)
        for record, _, is_present in wordings.values():
            if is_present:
                record.trials[trial.kind, trial.failed] += 1
                if trial.failed and trial.answers:
                    record.answers[trial.kind].update(filter(None, trial.answers))

    def _count(self, game: ExportedGame, card: CardText, counts: Mapping[str, int]) -> None:
        record, _, is_present = self._wording(game, card)
        for key, count in counts.items():
            record.counts[key] += count
            if is_present:
                record.recent[key] += count

    def _wording(self, game: ExportedGame, played: CardText) -> _Wording:
        """A text's record: by its card's id, so a rewording keeps its history, or by its words."""
        card, text_key = game.cards[played[0]], played[1]
        text, own = card.texts[text_key], (card.deck, card.id, text_key)
        if not (found := self._wordings.get((*own, text))):
            if not (record := self.records.get(own) or self._by_text.get(_words(text))):
                record = self.records[own] = self._by_text[_words(text)] = TextRecord(*own, text)
            if not (is_present := _words(text) == _words(record.text)):
                record.earlier.add(text)
            found = self._wordings[*own, text] = _Wording(record, record.name_as(text), is_present)
        return found


def _words(text: str) -> str:
    """A text, less what can change without making it another: case, accents and a final stop."""
    return " ".join(folded(text).split()).rstrip(".!?… ")
