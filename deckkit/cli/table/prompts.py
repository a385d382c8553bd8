"""Asking the table for a key or a line, against the clock if there is one."""

import math
import time
from collections.abc import Callable, Mapping

from rich.text import Text

from deckkit.cli.table.keyboard import BACKSPACE, ENTER, Keyboard
from deckkit.cli.table.screen import Bit, Screen, drawable, text
from deckkit.referee.engine import LONGEST_TEXT

SPACE = "space"
_COMMAND_KEYS = {"u": "undo", "?": "help", "+": "great", "-": "dud", "q": "quit"}
_BAR = 15


class TimeUp(Exception):
    pass


class Clock:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.ends = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return max(0, self.ends - time.monotonic())

    def shown(self) -> Text:
        full = math.ceil(_BAR * self.left / self.seconds)
        bar = drawable("█", "#") * full + drawable("░", ".") * (_BAR - full)
        return text((f"{math.ceil(self.left):>2} s {bar} ", "red" if self.left <= 5 else "cyan"))


class Prompts:
    def __init__(self, screen: Screen, keyboard: Keyboard, obey: Callable[[str], None]) -> None:
        """`obey` is given the commands that work at any prompt."""
        self.screen = screen
        self.keyboard = keyboard
        self.obey = obey

    def key(self, question: Bit, keys: Mapping[str, str], clock: Clock | None = None) -> str:
        """One of `keys`. Raises TimeUp when the clock runs out."""
        hints = [text((f"[{key}]", "bold cyan"), f" {does}") for key, does in keys.items() if does]
        prompt = Text("  ").join([text(question), *hints] if question else hints)
        room = self.screen.console.width - (_BAR + 7 if clock else 2)
        if prompt.cell_len > room or not self.keyboard.live:
            self.screen.row([text(question), *hints] if question else hints)
            prompt = text("> ")
        while True:
            key = self._key(prompt, clock) if self.keyboard.live else self._line(clock)
            key = self._edit(text(), clock, key) if key == "/" and self.keyboard.live else key
            key = SPACE if key in ("", " ", ENTER) else key.lower()
            if key in keys:
                return key
            if not self._command(_COMMAND_KEYS.get(key, key.removeprefix("/")), clock):
                shown = ", ".join(key for key, does in keys.items() if does)
                self.screen.say(
                    (f"That is not a choice here. Press {shown}, or ? for help.", "yellow")
                )

    def line(self, question: Bit, clock: Clock | None = None, commands: bool = True) -> str:
        """A line of text. Raises TimeUp when the clock runs out, with what was typed so far."""
        while True:
            if self.keyboard.live:
                line = self._edit(text(question, " "), clock)
            else:
                self.screen.say(question)
                line = self._line(clock)[:LONGEST_TEXT]
            word = "help" if line == "?" else line[1:].lower() if line.startswith("/") else ""
            if not commands or not self._command(word, clock):
                return line

    def _command(self, word: str, clock: Clock | None) -> bool:
        if word not in _COMMAND_KEYS.values():
            return False
        left = clock.left if clock else 0
        self.obey(word)
        if clock:
            clock.ends = time.monotonic() + left
        return True

    def _edit(self, prompt: Text, clock: Clock | None, typed: str = "") -> str:
        try:
            while (key := self._key(prompt + text(typed), clock)) != ENTER:
                typed = typed[:-1] if key == BACKSPACE else (typed + key)[:LONGEST_TEXT]
        except TimeUp:
            raise TimeUp(typed.strip()) from None
        self.screen.say(prompt, typed)
        return typed.strip()

    def _key(self, prompt: Text, clock: Clock | None) -> str:
        while not clock or clock.left:
            self.screen.status(clock.shown() + prompt if clock else prompt)
            if key := self.keyboard.key(min(clock.left, 0.2) if clock else None):
                self.screen.wipe()
                return key
        raise self._time_up()

    def _line(self, clock: Clock | None) -> str:
        if clock:
            self.screen.say(f"({math.ceil(clock.left)} seconds)")
        if (line := self.keyboard.line(clock.left if clock else None)) is None:
            raise self._time_up()
        return line

    def _time_up(self) -> TimeUp:
        self.screen.bell()
        self.screen.say(("Time!", "bold red"))
        self.keyboard.forget()
        return TimeUp("")
