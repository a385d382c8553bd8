"""Asking the table for a key or a line, against the clock if there is one."""

import math
import time
from collections.abc import Callable, Mapping
from itertools import groupby

from rich.text import Text

from deckkit.cli.table.keyboard import BACKSPACE, ENTER, Keyboard
from deckkit.cli.table.screen import TerminalScreen, rich_text
from deckkit.referee.engine import LONGEST_TEXT
from deckkit.referee.table import SPACE, Bit, Countdown, TimeUp

_COMMAND_KEYS = {"u": "undo", "?": "help", "+": "great", "-": "dud", "q": "quit"}
_BAR = 15


class TerminalPrompts:
    """The referee's Prompts, at a keyboard."""

    def __init__(
        self, screen: TerminalScreen, keyboard: Keyboard, obey: Callable[[str], None]
    ) -> None:
        """`obey` is given the commands that work at any prompt."""
        self.screen = screen
        self.keyboard = keyboard
        self.obey = obey

    def key(self, question: Bit, keys: Mapping[str, str], clock: Countdown | None = None) -> str:
        groups = _grouped(keys)
        hints = [rich_text((f"[{key}]", "bold cyan"), f" {does}") for key, does in groups.items()]
        prompt = Text("  ").join([rich_text(question), *hints] if question else hints)
        room = self.screen.console.width - (_BAR + 7 if clock else 2)
        if prompt.cell_len > room or not self.keyboard.live:
            self.screen.row([rich_text(question), *hints] if question else hints)
            prompt = rich_text("> ")
        reminded = False
        while True:
            key = self._key(prompt, clock) if self.keyboard.live else self._line(clock)
            key = self._edit(rich_text(), clock, key) if key == "/" and self.keyboard.live else key
            key = SPACE if key in ("", " ", ENTER) else key.lower()
            if key in keys:
                return key
            if self._command(_COMMAND_KEYS.get(key, key.removeprefix("/")), clock):
                reminded = False
            elif not reminded:
                # Once is enough: a word typed by mistake must not scroll the game away.
                reminded = self.keyboard.live
                choices = f"Press {', '.join(groups)}, or ? for help."
                self.screen.say((f"That is not a choice here. {choices}", "yellow"))

    def line(self, question: Bit, clock: Countdown | None = None, commands: bool = True) -> str:
        while True:
            if self.keyboard.live:
                line = self._edit(rich_text(question, " "), clock)
            else:
                self.screen.say(question)
                line = self._line(clock)[:LONGEST_TEXT]
            if not commands or not self._command(_command_in(line), clock):
                return line

    def enter(self, request: str) -> None:
        while self.keyboard.live and self._key(rich_text(request), None) != ENTER:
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
            while (key := self._key(prompt + rich_text(typed), clock)) != ENTER:
                typed = typed[:-1] if key == BACKSPACE else (typed + key)[:LONGEST_TEXT]
        except TimeUp:
            raise TimeUp(typed.strip()) from None
        self.screen.say(prompt, typed)
        return typed.strip()

    def _key(self, prompt: Text, clock: Countdown | None) -> str:
        while not clock or clock.left:
            self.screen.status(self._time_left(clock) + prompt if clock else prompt)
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

    def _time_left(self, clock: Countdown) -> Text:
        full, drawable = math.ceil(_BAR * clock.left / clock.seconds), self.screen.drawable
        bar = drawable("█", "#") * full + drawable("░", ".") * (_BAR - full)
        return rich_text(
            (f"{math.ceil(clock.left):>2} s {bar} ", "red" if clock.left <= 5 else "cyan")
        )

    def _time_up(self) -> TimeUp:
        self.screen.bell()
        self.screen.say(("Time!", "bold red"))
        self.keyboard.forget()
        return TimeUp("")


def _command_in(line: str) -> str:
    """The command that a typed line gives, as `/undo` does; empty if it is an ordinary line."""
    if line == "?":
        return "help"
    return line[1:].lower() if line.startswith("/") else ""


def _grouped(keys: Mapping[str, str]) -> dict[str, str]:
    """The keys to show: those that say what they do, with a run that does the same as `1-3`."""
    shown = {}
    for does, same in groupby(keys, keys.__getitem__):
        first, *rest = same
        if does:
            shown[f"{first}-{rest[-1]}" if rest else first] = does
    return shown
