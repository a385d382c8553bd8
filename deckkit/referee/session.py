"""A game in progress: its rules and its log, with undoing and marking."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from deckkit.core.problems import Place, Source
from deckkit.referee import log
from deckkit.referee.bots import USUAL_SKILL, Bot, BotSeats
from deckkit.referee.chance import KnownSpellings, RandomChance, RecordedChance, Ruling
from deckkit.referee.engine import Action, Event, IllegalAction, Mode, Play, free_text, one_of
from deckkit.referee.exported_game import ExportedGame, checked_game, damaged
from deckkit.referee.known_answers import KNOWN_KEYS
from deckkit.referee.log import Log, LogContents, LogEntry
from deckkit.referee.rulings import rulings_beside, rulings_in
from deckkit.referee.seats import MOST_PEOPLE

RATINGS = ("great", "dud")


class Session:
    def __init__(self, rules: type[Play], game: ExportedGame, header: LogEntry) -> None:
        self.rules = rules
        self.game = game
        self.header = header
        self.steps: list[LogEntry] = []
        """The actions that stand, each with what chance gave it."""
        self.marks: list[Event] = []
        self.log: Log | None = None
        self._earlier_rulings: list[Ruling] = []
        self.bot_seats: BotSeats | None = None
        self.play, self.history = self._replayed()

    @classmethod
    def begin(
        cls,
        rules: type[Play],
        game: ExportedGame,
        seats: Sequence[str],
        mode: Mode,
        seed: int,
        **notes: Any,
    ) -> "Session":
        chance = RandomChance(Random(f"{seed}"), game.language, order=notes.get("focus"))
        rules(game, seats, mode).start(chance)
        header = {"seats": list(seats), **mode._asdict(), "seed": seed, **notes}
        header |= {"chance": chance.outcomes, "game": game.with_known({}).data}
        # They are larger than all the rest, so a log has them only if its game uses them.
        if game.known and (mode.typed or notes.get("bots")):
            header["known"] = game.known_data
        return cls(rules, game, header)

    @classmethod
    def replay(
        cls,
        record: LogContents,
        rules_of: Callable[[str], type[Play] | None],
        to_play_on: bool = False,
    ) -> "Session":
        """The game in a log. Its known answers are slow to check, and only new moves need them."""
        header, number = record.header, 1
        place = Place(Source(str(record.path)))
        game = checked_game(header.get("game"), place)
        if to_play_on and isinstance(known := header.get("known"), dict):
            known = {key: known[key] for key in KNOWN_KEYS if key in known}
            game = checked_game(game.data | known, place)
        if not (rules := rules_of(game.kind)):
            damaged(place, "game is wrong")
        try:
            seats = header.get("seats")
            if not isinstance(seats, list) or not all(isinstance(seat, str) for seat in seats):
                raise ValueError("its players are missing")
            if fault := rules.fault(game):
                raise ValueError(fault)
            if not 1 < len({*seats}) == len(seats) <= MOST_PEOPLE:
                raise ValueError("wrong seats")
            if to_play_on and not _is_dealing_order(header.get("focus", {})):
                raise ValueError("its order of dealing cannot be read")
            session = cls(rules, game, header)
            # Undone actions are replayed only if they stand, so a long log of undos is still quick.
            standing: list[tuple[int, LogEntry]] = []
            for number, entry in record.entries:
                if "mark" in entry:
                    session.marks.append(session._mark(entry["mark"]))
                elif "undo" not in entry:
                    standing.append((number, entry))
                elif standing:
                    standing.pop()
                else:
                    raise ValueError("it undoes an action that is not there")
            for number, entry in standing:  # noqa: B007 (the line of any fault)
                session.history += session._redo(session.play, entry)
                session.steps.append(entry)
        except (IllegalAction, ValueError) as error:
            log.damaged(record.path, number, str(error))
        return session

    def keep_log(self, path: Path) -> None:
        self.use_log(Log.create(path, self.header))

    def use_log(self, opened: Log) -> None:
        self.log = opened
        if self.play.mode.typed:
            self._earlier_rulings = rulings_beside(opened.path, self.game)

    @property
    def bots(self) -> list[str]:
        named = self.header.get("bots")
        return [seat for seat in self.play.seats if isinstance(named, list) and seat in named]

    def seat_bots(self, kind: type[Bot]) -> None:
        random, skill = Random(f"{self.header.get('seed')} bots"), self.header.get("skill")
        skill = skill if isinstance(skill, float) and 0 <= skill <= 1 else USUAL_SKILL
        self.bot_seats = BotSeats.of(kind, self.play, self.bots, random, skill)

    @property
    def caveat(self) -> str:
        """What people should know of the bots that they play against, if there are any."""
        bots = self.bot_seats.bots.values() if self.bot_seats else ()
        return next((bot.caveat(self.play.mode) for bot in bots), "")

    def bot_action(self) -> Action | None:
        """What a bot would do now, if it is for one to move."""
        return self.bot_seats.next_action(self.play) if self.bot_seats else None

    def submit(self, action: object, by_bot: bool = False) -> list[Event]:
        """Take an action, an undo or a mark, and log it.

        IllegalAction changes nothing, and nor does the Refusal of a log that cannot be written.
        """
        if not isinstance(action, dict):
            raise IllegalAction("an action is a JSON object, such as one of those in legal")
        if action.get("type") == "undo":
            return self._undo()
        if action.get("type") == "mark":
            mark = self._mark(action)
            self._write({"mark": mark})
            self.marks.append(mark)
            return [mark]
        # Seeded by its place in the game, so that undoing a roll does not buy another.
        random = Random(f"{self.header.get('seed')} {len(self.steps)}")
        language, order = self.game.language, self.header.get("focus")
        chance = RandomChance(random, language, self._rulings, self._spellings, order)
        events = self.play.act(action, chance)
        entry: LogEntry = {"action": {k: v for k, v in action.items() if k in self.play.FIELDS}}
        if by_bot:
            entry["bot"] = True
        if chance.outcomes:
            entry["chance"] = chance.outcomes
        # Bots vote first, so a vote that a bot ends had no person in it.
        if chance.ruling and not by_bot:
            entry["ruling"] = chance.ruling._asdict()
        try:
            self._write(entry)
        except BaseException:
            # Only by acting is it known what to log, so the rules are wound back.
            self.play, self.history = self._replayed()
            raise
        self.steps.append(entry)
        self.history += events
        return events

    def _spellings(self) -> KnownSpellings:
        known, cards = self.game.known, self.game.cards
        in_play = () if known.cast else self.play.cards_in_sight()
        texts = (cards[card].texts.get(key, "") for card, key in in_play)
        return KnownSpellings(known.cast, [each for text in texts for each in known.of(text)])

    def _rulings(self) -> list[Ruling]:
        return self._earlier_rulings + rulings_in(self.steps)

    def _undo(self) -> list[Event]:
        """Go back to before a person's last move, since a bot would only make its own again."""
        by_people = [index for index, step in enumerate(self.steps) if not step.get("bot")]
        if not by_people:
            raise IllegalAction("there is nothing to undo")
        taken_back = self.steps[by_people[-1] :]
        self._write(*({"undo": True} for _ in taken_back))
        del self.steps[by_people[-1] :]
        undone = taken_back[0]["action"]
        self.play, self.history = self._replayed()
        return [{"type": "undone", "seat": undone["seat"], "action": undone["type"]}]

    def _mark(self, action: Any) -> Event:
        if not isinstance(action, dict):
            raise IllegalAction("a mark cannot be read")
        rating, in_sight = one_of(action, "rating", RATINGS), dict(self.play.cards_in_sight())
        if "card" not in action and len(in_sight) != 1:
            raise IllegalAction("say which card to mark, by its id under card")
        card = action["card"] if "card" in action else next(iter(in_sight))
        if not isinstance(card, str) or card not in self.game.cards:
            raise IllegalAction(
                "card must be the id of one of this game's cards; an expansion's is written deck/id"
            )
        key = in_sight.get(card, "")
        if action.get("topic"):
            key = one_of(action, "topic", self.game.cards[card].texts)
        note = free_text(action.get("note", ""), "a note")
        mark = {"type": "mark", "card": card, "topic": key, "rating": rating, "note": note}
        return mark | ({"by": free_text(action["by"], "a name")} if "by" in action else {})

    def _write(self, *entries: LogEntry) -> None:
        if self.log:
            self.log.append(*entries)

    def _replayed(self) -> tuple[Play, list[Event]]:
        mode = Mode(*(bool(self.header.get(key)) for key in Mode._fields))
        play = self.rules(self.game, self.header["seats"], mode)
        history = list(play.start(RecordedChance(self.header.get("chance"))))
        for entry in self.steps:
            history += self._redo(play, entry)
        return play, history

    def _redo(self, play: Play, entry: LogEntry) -> list[Event]:
        action: Action | None = entry.get("action")
        if not isinstance(action, dict):
            raise ValueError("this line holds no action")
        return play.act(action, RecordedChance(entry.get("chance", [])))


def _is_dealing_order(order: object) -> bool:
    return isinstance(order, dict) and all(
        isinstance(own, dict) and all(type(rank) is int for rank in own.values())
        for own in order.values()
    )
