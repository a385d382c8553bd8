"""Asking the table for a key or a line, against the clock if there is one."""

import math
import time
from collections.abc import Callable, Mapping
from itertools import groupby

from rich.text import Text

from deckkit.cli.table.keyboard import BACKSPACE, ENTER, Keyboard
from deckkit.cli.table.screen import Bit, Screen, drawable, text
from deckkit.referee.engine import LONGEST_TEXT

SPACE = "space"
_COMMAND_KEYS = {"u": "undo", "?": "help", "+": "great", "-": "dud", "q": "quit"}
_BAR = 15


class TimeUp(Exception):
    pass


class Countdown:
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

    def key(self, question: Bit, keys: Mapping[str, str], clock: Countdown | None = None) -> str:
        """One of `keys`. Raises TimeUp when the clock runs out."""
        groups = _grouped(keys)
        hints = [text((f"[{key}]", "bold cyan"), f" {does}") for key, does in groups.items()]
        prompt = Text("  ").join([text(question), *hints] if question else hints)
        room = self.screen.console.width - (_BAR + 7 if clock else 2)
        if prompt.cell_len > room or not self.keyboard.live:
            self.screen.row([text(question), *hints] if question else hints)
            prompt = text("> ")
        reminded = False
        while True:
            key = self._key(prompt, clock) if self.keyboard.live else self._line(clock)
            key = self._edit(text(), clock, key) if key == "/" and self.keyboard.live else key
            key = SPACE if key in ("", " ", ENTER) else key.lower()
            if key in keys:
                return key
            if self._command(_COMMAND_KEYS.get(key, key.removeprefix("/")), clock):
                reminded = False
            elif not reminded:
                # Once is enough: a word typed by mistake must not scroll the topic away.
                reminded = self.keyboard.live
                choices = f"Press {', '.join(groups)}, or ? for help."
                self.screen.say((f"That is not a choice here. {choices}", "yellow"))

    def line(self, question: Bit, clock: Countdown | None = None, commands: bool = True) -> str:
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

    def enter(self, request: str) -> None:
        """Wait for Enter, so that the rest of a word being typed is not taken for commands."""
        while self.keyboard.live and self._key(text(request), None) != ENTER:
            pass

    def _command(self, word: str, clock: Countdown | None) -> bool:
        if word not in _COMMAND_KEYS.values():
            return False
        left = clock.left if clock else 0
        self.obey(word)
        if clock:
            clock.ends = time.monotonic() + left
        return True

    def _edit(self, prompt: Text, clock: Countdown | None, typed: str = "") -> str:
        try:
            while (key := self._key(prompt + text(typed), clock)) != ENTER:
                typed = typed[:-1] if key == BACKSPACE else (typed + key)[:LONGEST_TEXT]
        except TimeUp:
            raise TimeUp(typed.strip()) from None
        self.screen.say(prompt, typed)
        return typed.strip()

    def _key(self, prompt: Text, clock: Countdown | None) -> str:
        while not clock or clock.left:
            self.screen.status(clock.shown() + prompt if clock else prompt)
            if key := self.keyboard.key(min(clock.left, 0.2) if clock else None):
                self.screen.wipe()
                return key
        raise self._time_up()

    def _line(self, clock: Countdown | None) -> str:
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


def _grouped(keys: Mapping[str, str]) -> dict[str, str]:
    """The keys to show: those that say what they do, with a run that does the same as `1-3`."""
    shown = {}
    for does, same in groupby(keys, keys.__getitem__):
        first, *rest = same
        if does:
            shown[f"{first}-{rest[-1]}" if rest else first] = does
    return shown
