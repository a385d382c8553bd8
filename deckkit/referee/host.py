"""What hosting any game has in common: the loop, undo, help, marks and finding real cards."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from deckkit.core.problems import listed
from deckkit.core.spelling import folded
from deckkit.referee.engine import Action, Event, IllegalAction
from deckkit.referee.session import Session
from deckkit.referee.table import SPACE, Bit, Countdown, Prompts, Screen, text

Option = TypeVar("Option")
View = dict[str, Any]

_ANY_TIME = (
    "At any prompt: u undo, + great card, - dud card, ? help, q save and quit.",
    "Where you are typing, write /undo, /great, /dud, /help or /quit.",
)
_MOST_CANDIDATES = 8
_BOTS_PAUSE = 0.5


class Undo(Exception):
    """Someone has asked, at any prompt, to take the last move back."""


class Back(Exception):
    """Someone has left a menu with nothing chosen."""


class Host(ABC):
    """Runs a game for the people at a table: asks for their moves, and says what happens."""

    HELP: ClassVar[str]
    WORTH_A_PAUSE: ClassVar[Collection[str]] = ()
    """Bots' moves that people will want to see happen."""
    UNDONE: ClassVar[Mapping[str, str]] = {}
    """What to call each type of action when it is undone. `{}` is the seat that took it."""

    def __init__(
        self, session: Session, screen: Screen, prompts: Callable[[Callable[[str], None]], Prompts]
    ) -> None:
        """`prompts` is given the function that obeys the commands which work at any prompt."""
        self.session = session
        self.game = session.game
        self.seats = session.play.seats
        self.mode = session.play.mode
        self.screen = screen
        self.say = self.screen.say
        self.in_hand: list[tuple[str, str]] = []
        """Cards that one player is looking at, which they may mark."""
        self.ask = prompts(self._obey)

    @abstractmethod
    def next_action(self, view: View) -> Action:
        """Ask the table what happens next."""

    @abstractmethod
    def announce(self, event: Event) -> None: ...

    @abstractmethod
    def show_table(self, view: View) -> None:
        """Show enough to pick the game up from, after an undo or a break."""

    def introduce(self, move: Action, view: View) -> None:  # noqa: B027 (optional)
        """Show what a person's prompt would have shown, before a bot's move."""

    def sum_up(self, events: Sequence[Event], view: View) -> None:  # noqa: B027 (optional)
        """Show whatever these events, just announced, have changed."""

    def undoes_further(self, view: View) -> bool:
        """Whether an undo that has come back to this view should take back one more move."""
        return False

    def run(self) -> None:
        self.say((self.game.title, "bold"), " with ", listed(self.seats, "and"))
        self.say((_ANY_TIME[0], "dim"))
        if self.session.caveat:
            self.say((self.session.caveat, "yellow"))
        if self.session.steps:
            self._recap()
        else:
            self._announce(self.session.history)
        while True:
            try:
                self._step()
            except EOFError:
                return

    def _step(self) -> None:
        play = self.session.play
        if move := self.session.bot_action():
            self.introduce(move, play.view(None))
            if self.screen.live and move["type"] in self.WORTH_A_PAUSE:
                time.sleep(_BOTS_PAUSE)
            self._announce(self.session.submit(move, by_bot=True))
            return
        try:
            try:
                action = self._next(play.view(None))
            except Undo:
                action = {"type": "undo"}
            events = self.session.submit(action)
            if action["type"] == "undo" and self.undoes_further(self.session.play.view(None)):
                self.session.submit(action)
            self._announce(events)
        except Back:
            pass
        except IllegalAction as refusal:
            self.say((f"{str(refusal)[0].upper()}{str(refusal)[1:]}.", "yellow"))

    def _next(self, view: View) -> Action:
        if view["phase"] == "over":
            self.ask.key("", {SPACE: "finish"})
            raise EOFError
        if view["phase"] == "first":
            return {"seat": self.choose("Who goes first?", self.seats), "type": "go_first"}
        return self.next_action(view)

    def _announce(self, events: Sequence[Event]) -> None:
        for event in events:
            if event["type"] == "undone":
                what = self.UNDONE.get(event["action"], "{}'s last move").format(event["seat"])
                self.say((f"Undone: {what}.", "yellow"))
                self._recap()
            elif event["type"] == "goes_first":
                self.say(f"{event['seat']} goes first.")
            else:
                self.announce(event)
        self.sum_up(events, self.session.play.view(None))

    def _recap(self) -> None:
        if self.session.play.over:
            self.announce(self.session.history[-1])
        elif self.session.play.phase != "first":
            self.show_table(self.session.play.view(None))

    def _obey(self, command: str) -> None:
        if command == "undo":
            raise Undo
        if command == "quit":
            raise EOFError
        if command == "help":
            for line in (*self.HELP.splitlines(), *_ANY_TIME):
                self.say(line)
        else:
            with suppress(Back):
                self._mark(command)

    def _mark(self, rating: str) -> None:
        if not (in_sight := self.in_hand or self.session.play.cards_in_sight()):
            self.say("There is no card to mark yet.")
            return
        cards = self.game.cards
        names = [cards[key].texts.get(own, f"card {cards[key].id}") for key, own in in_sight]
        index = self.choose(f"Which is {rating}?", range(len(names)), names, back=True)
        note = self.ask.line("Note (or just Enter):", commands=False)
        mark = {"type": "mark", "card": in_sight[index][0], "rating": rating, "note": note}
        self.session.submit(mark)
        self.say(f'Marked "{names[index]}" as {rating}.')

    def can(self, kind: str) -> list[Action]:
        return [action for action in self.session.play.legal() if action["type"] == kind]

    def view_of(self, name: str) -> View:
        return self.session.play.view(self.seats.index(name))

    def verdict(self, question: Bit, yes: str, no: str) -> Action:
        key = self.ask.key(question, {"y": yes, "n": no})
        return self.can("verdict")[key == "n"]

    def choose(
        self,
        question: str,
        options: Sequence[Option],
        names: Sequence[Bit] = (),
        ask: bool = False,
        back: bool = False,
    ) -> Option:
        """One of `options`, by its number. If there is only one, it is asked for only if `ask`."""
        if len(options) == 1 and not ask:
            return options[0]
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        shown = zip(numbered, names or map(str, options), strict=True)
        self.screen.row([text((f"[{n}]", "bold cyan"), " ", name) for n, name in shown], "  ")
        if len(options) <= 9:
            keys = dict.fromkeys(numbered, "choose") | ({SPACE: "never mind"} if back else {})
            number = self.ask.key(question, keys)
        else:
            allowed = [*numbered, ""] if back else list(numbered)
            while (number := self.ask.line(f"{question} Type its number:")) not in allowed:
                self.say((f"Type a number from 1 to {len(options)}.", "yellow"))
        if number not in numbered:
            raise Back
        return numbered[number]

    def find_card(
        self, question: str, among: Collection[str], clock: Countdown | None = None
    ) -> str:
        """A real card, by its id or the first letters of a text on it."""
        cards = self.game.cards
        while True:
            typed = self.ask.line(f"{question} (id or first letters):", clock)
            found = self._cards_like(typed) if typed else []
            usable = [key for key in found if key in among]
            if len(usable) == 1:
                return usable[0]
            if 1 < len(usable) <= _MOST_CANDIDATES:
                names = [f"{next(iter(cards[k].texts.values()))} ({cards[k].id})" for k in usable]
                if chosen := self.choose("Which one?", [*usable, ""], [*names, "None of these"]):
                    return chosen
            elif usable:
                self.say((f"{len(usable)} cards start like that. Type a little more.", "yellow"))
            elif found:
                self.say(("That card is already on the table or scored.", "yellow"))
            else:
                self.say(("No card has that id or starts like that. Try again.", "yellow"))

    def _cards_like(self, typed: str) -> list[str]:
        def bare(words: str) -> str:
            return "".join(filter(str.isalnum, folded(words))) or words

        def misread(code: str) -> str:
            return code.upper().translate(str.maketrans("018", "OIB"))

        cards, start = self.game.cards.values(), bare(typed)
        by_text = {card.key: list(map(bare, card.texts.values())) for card in cards}
        return (
            [card.key for card in cards if card.id.upper() == typed.upper()]
            or [card.key for card in cards if misread(card.id) == misread(typed)]
            or [key for key, texts in by_text.items() if any(t.startswith(start) for t in texts)]
            or [c.key for c in cards if len(typed) > 2 and misread(c.id).startswith(misread(typed))]
        )
