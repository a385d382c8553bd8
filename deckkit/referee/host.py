"""What hosting any game has in common: the loop, undo, help, marks and finding real cards."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import ClassVar, TypeVar

from deckkit.core.problems import Refusal
from deckkit.core.spelling import folded
from deckkit.referee.engine import Action, Event, IllegalAction, View
from deckkit.referee.narration import Clock, NamedFace, Narrator
from deckkit.referee.session import Session
from deckkit.referee.table import (
    COMMAND_KEYS,
    SPACE,
    Bit,
    Countdown,
    Prompts,
    Screen,
    ScreenText,
    text,
)

Option = TypeVar("Option")

_STYLES = {"good": "green", "bad": "red", "notice": "yellow"}
_MOST_CANDIDATES = 8
_BOTS_PAUSE = 0.5


class Undo(Exception):
    """Someone has asked, at any prompt, to take the last move back."""


class Back(Exception):
    """Someone has left a menu with nothing chosen."""


class Host(ABC):
    """Runs a game for the people at a table: asks for their moves, and says what happens."""

    NARRATOR: ClassVar[type[Narrator]] = Narrator
    HELP: ClassVar[str] = ""
    """For a game whose words have no `how_to_play`."""
    WORTH_A_PAUSE: ClassVar[Collection[str]] = ()
    """Bots' moves that people will want to see happen."""

    def __init__(
        self, session: Session, screen: Screen, prompts: Callable[[Callable[[str], None]], Prompts]
    ) -> None:
        """`prompts` is given the function that obeys the commands which work at any prompt."""
        self.session = session
        self.game = session.game
        self.seats = session.play.seats
        self.mode = session.play.mode
        self.narrator = self.NARRATOR(self.game)
        self.words = self.narrator.words
        self.screen = screen
        self.say = self.screen.say
        self.in_hand: list[tuple[str, str]] = []
        """Cards that one player is looking at, which they may mark."""
        self.ask = prompts(self._obey)
        self._due: Clock | None = None
        self._countdown: Countdown | None = None

    @abstractmethod
    def next_action(self, view: View) -> Action:
        """Ask the table what happens next."""

    @abstractmethod
    def show_table(self, view: View) -> None:
        """Show enough to pick the game up from, after an undo or a break."""

    def announce(self, event: Event) -> None:
        """Say what has happened. A game adds to this whatever is not a line of narration."""
        self._narrate(event)

    def face(self, key: str) -> ScreenText:
        return self.screen.colour(key)

    def introduce(self, move: Action, view: View) -> None:  # noqa: B027 (optional)
        """Show what a person's prompt would have shown, before a bot's move."""

    def sum_up(self, events: Sequence[Event], view: View) -> None:  # noqa: B027 (optional)
        """Show whatever these events, just announced, have changed."""

    def undoes_further(self, view: View) -> bool:
        """Whether an undo that has come back to this view should take back one more move."""
        return False

    def run(self) -> None:
        self.say(self.phrase("opening", title=self.game.title, names=self.words.listed(self.seats)))
        self.say((self.words("any_time"), "dim"))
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
        view = self.session.play.view(None)
        if (due := self.narrator.clock(view)) != self._due:
            self._due, self._countdown = due, None
        try:
            try:
                self._move(view)
            except Undo:
                self._undo()
        except (Back, Undo):
            pass
        except IllegalAction:
            self.warn("not_now")

    def _move(self, view: View) -> None:
        if move := self.session.bot_action():
            self.introduce(move, view)
            if self.screen.live and move["type"] in self.WORTH_A_PAUSE:
                time.sleep(_BOTS_PAUSE)
        self._announce(self._submit(move or self._next(view), by_bot=bool(move)))

    def _undo(self) -> None:
        try:
            events = self._submit({"type": "undo"})
        except IllegalAction:
            self.warn("nothing_to_undo")
            return
        if self.undoes_further(self.session.play.view(None)):
            self._submit({"type": "undo"})
        self._countdown = None
        self._narrate(events[0])
        self._recap()

    def _submit(self, action: Action, by_bot: bool = False) -> list[Event]:
        """If the log cannot be written, people can put that right and lose nothing they typed."""
        while True:
            try:
                return self.session.submit(action, by_bot)
            except Refusal as refusal:
                if not self.screen.live:
                    raise
                self.warn("not_saved")
                self.say((f"{refusal.message}; {refusal.hint}", "dim"))
                self.ask.key("", {SPACE: self.words("try_again")})

    def _next(self, view: View) -> Action:
        if view["phase"] == "over":
            self.ask.key("", {SPACE: self.words("finish")})
            raise EOFError
        if view["phase"] == "first":
            return {"seat": self.choose(self.words("who_first"), self.seats), "type": "go_first"}
        return self.next_action(view)

    def _announce(self, events: Sequence[Event]) -> None:
        for event in events:
            if event["type"] == "goes_first":
                self._narrate(event)
            else:
                self.announce(event)
        self.sum_up(events, self.session.play.view(None))

    def _narrate(self, event: Event) -> None:
        for parts, tone in self.narrator.tell(event):
            style = _STYLES.get(tone, "")
            bits = (self.face(p.key) if isinstance(p, NamedFace) else (p, style) for p in parts)
            self.say("  " if tone == "aside" else "", *bits)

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
            for line in self.words.all.get("how_to_play", self.HELP).splitlines():
                self.say(line)
            typed = (f"/{self.words(f'command_{each}')}" for each in COMMAND_KEYS.values())
            self.say(self.words("any_time"))
            self.say(self.words("while_typing", commands=" ".join(typed)))
        else:
            with suppress(Back):
                self._mark(command)

    def _mark(self, rating: str) -> None:
        if not (in_sight := self.in_hand or self.session.play.cards_in_sight()):
            self.warn("nothing_to_mark")
            return
        cards, words = self.game.cards, self.words
        names = [cards[k].texts.get(own, words("card_id", id=cards[k].id)) for k, own in in_sight]
        index = self.choose(words(f"which_{rating}"), range(len(names)), names, back=True)
        note = self.ask.line(words("note"), commands=False)
        self._submit({"type": "mark", "card": in_sight[index][0], "rating": rating, "note": note})
        self.say(words(f"marked_{rating}", text=names[index]))

    def phrase(self, key: str, **blanks: object) -> ScreenText:
        """Words in which whoever is to act, or the game's title, stands out."""
        bold = {name: (blanks[name], "bold") for name in ("seat", "title") if name in blanks}
        parts = self.words.parts(key, **blanks | bold)
        return text(*(part if isinstance(part, tuple) else str(part) for part in parts))

    def warn(self, key: str, **blanks: object) -> None:
        self.say((self.words(key, **blanks), "yellow"))

    def clock(self, afresh: bool = False) -> Countdown | None:
        """The narrator's clock, if one is due. It starts when it is first asked for."""
        if self._due and (afresh or not self._countdown):
            self._countdown = Countdown(self._due.seconds)
        return self._countdown

    def hand_over(self, seat: str, then: str) -> None:
        """Wait until only `seat` is looking. `then` is the key of the words for what follows."""
        self.ask.key(self.phrase("only_one_looks", seat=seat), {SPACE: self.words(then)})

    def can(self, kind: str) -> list[Action]:
        return [action for action in self.session.play.legal() if action["type"] == kind]

    def view_of(self, name: str) -> View:
        return self.session.play.view(self.seats.index(name))

    def agrees(self, question: Bit, yes: str, no: str, also_yes: Collection[str] = ()) -> bool:
        """Ask for a yes or a no, given the keys of their words. y and n work in any language."""
        yes_key, no_key = self.words("key_yes").lower(), self.words("key_no").lower()
        keys = {yes_key: self.words(yes), no_key: self.words(no)}
        unshown = {key: "" for key in ("y", "n", *also_yes) if key not in keys}
        key = self.ask.key(question, keys | unshown)
        return key == yes_key or key not in (no_key, "n")

    def verdict(self, question: Bit, yes: str = "stands", no: str = "fails") -> Action:
        stands, fails = self.can("verdict")
        return stands if self.agrees(question, yes, no) else fails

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
        keys = dict.fromkeys(numbered, self.words("choose_number"))
        number = self.ask.key(question, keys | ({SPACE: self.words("cancel")} if back else {}))
        if number not in numbered:
            raise Back
        return numbered[number]

    def find_card(
        self, question: str, among: Collection[str], clock: Countdown | None = None
    ) -> str:
        """A real card, by its id or the first letters of a text on it."""
        cards = self.game.cards
        while True:
            typed = self.ask.line(self.words("find_card", question=question), clock)
            found = self._cards_like(typed) if typed else []
            usable = [key for key in found if key in among]
            if len(usable) == 1:
                return usable[0]
            if 1 < len(usable) <= _MOST_CANDIDATES:
                names = [f"{next(iter(cards[k].texts.values()))} ({cards[k].id})" for k in usable]
                names.append(self.words("none_of_these"))
                if chosen := self.choose(self.words("which_one"), [*usable, ""], names):
                    return chosen
            elif usable:
                self.warn("many_cards", count=len(usable))
            else:
                self.warn("card_in_use" if found else "no_such_card")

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
